"""The verbs that tests are told in. Places go by their names on the map, and money is in cents."""

from functools import cache

from floe.content.balance import load_balance
from floe.content.rulebook import load_rulebook
from floe.lab.bots import play
from floe.lab.presets import start_game
from floe.lab.steady import steady
from floe.save.format import decode, encode
from floe.save.snapshot import capture, restore
from floe.sim.core.commands import HoldBuy, WalkTo
from floe.sim.core.goods import make
from floe.sim.core.lane import Arrivals
from floe.sim.core.rating import leave_review
from floe.sim.core.shop import Tile, grant
from floe.sim.core.units import TICK_MS, dollars
from floe.sim.game import Game

TILES = (
    "bigger_arms",
    "auto_harpoon",
    "casino_boat",
    "runner",
    "snow_boots",
    "drive_up",
    "second_runner",
    "ice_net",
    "third_runner",
)


@cache
def rules_with(*settings):
    return load_rulebook(load_balance(settings=settings))


def reloaded(game, rules=None):
    """The game as it comes back from the bytes of a save."""
    return restore(decode(encode(capture(game))), rules or game.rules)


def market(start, *settings):
    """A fresh copy of a `new`, `rich` (new, with money and fame), `half-built` or `built` market."""
    return restore(_saved(start), rules_with(*settings))


@cache
def _saved(start):
    if start == "built":
        return capture(start_game("market-built", rules_with(), seed=1))
    story = Story(quiet=False)
    if start == "rich":
        story.give(20_000)
        story.rate(5)
    while start == "half-built" and not story.upgrades.has("drive_up"):
        assert story.now < 3_600_000
        play(story.game, steady, 1000)
    return capture(story.game)


class Story:
    """Whatever is not a verb here, such as `send` or `position`, is the game's own."""

    def __init__(self, quiet=True):
        self.given(quiet=quiet)

    def __getattr__(self, name):
        return getattr(self.game, name)

    def given(self, *settings, quiet=True):
        """Start again, with some of the balance changed."""
        self.game, self.log = Game.new(rules_with(*settings), seed=1), []
        if quiet:
            for arrivals in self.site.jobs_of(Arrivals):
                arrivals.actors(self.site)[0].wakes = None

    def reload(self, *settings):
        self.game = reloaded(self.game, rules_with(*settings))

    # Setting the scene.

    def stock(self, name, slices):
        make(self.site, self.site.stocks[name], "slice", slices)

    def give(self, amount):
        self.world.books.earned += dollars(amount)
        self.world.wallet.cash += dollars(amount)
        self.site.signal("cash")

    def rate(self, *stars):
        """Fill the last twenty reviews with these, in turn."""
        for index in range(20):
            leave_review(self.site, 0, stars[index % len(stars)], self.rules.balance.rating)

    def own(self, *upgrades, levels=1):
        for upgrade in upgrades * levels:
            grant(self.site, upgrade, "tile" if upgrade in TILES else "level", 0)

    def set_off(self, lane, wants=0):
        """Send someone down a lane, once the last has left room."""
        job = self.site.jobs[lane]
        self.run_until(lambda: all(job.metres(one, self.now) >= job.spacing_m for one in self.crew(lane)))
        return job.admit(self.site, wants)

    def customer(self, wants, at="walk_up"):
        """Someone comes, and the story goes on once they have reached the queue."""
        visitor = self.set_off(self.rules.shore.counters[at].lane, wants)
        self.run_until(lambda: visitor.joined is not None)
        return visitor

    # Playing.

    def run(self, seconds):
        self.log += self.game.advance(round(seconds * 1000))

    def run_until(self, condition, within=120):
        """Gives the seconds that it took."""
        began = self.now
        while not condition():
            assert self.now - began < within * 1000, f"still waiting after {within} s"
            self.log += self.game.advance(TICK_MS)
        return (self.now - began) / 1000

    def walk_to(self, place):
        """A pad, a tile or a point. Gives the seconds that it took."""
        assert self.send(WalkTo(*self.spot(place))) is None
        took = self.run_until(lambda: self.player.is_still(self.now))
        self.run(0.01)
        return took

    def hold_buy(self, on, seconds=2):
        self.walk_to(on)
        self.send(HoldBuy(True))
        self.run(seconds)

    # Looking.

    def spot(self, place):
        shore = self.rules.shore
        return shore.pads[place].at if place in shore.pads else shore.tiles.get(place, place)

    def count(self, stock):
        return self.site.stocks[stock].count

    def cash_at(self, till):
        return sum(self.site.place.tills[till])

    def crew(self, job):
        return self.site.crews[job]

    def lane_of(self, counter):
        return self.site.jobs[self.rules.shore.counters[counter].lane]

    def heard(self, kind):
        """The events of one kind so far."""
        return [event for event in self.log if isinstance(event, kind)]

    def times_of(self, kind, seconds):
        """Run on, and give the millisecond of each event of one kind."""
        times = []
        self.log += self.game.advance(0)
        for _ in range(round(seconds * 1000)):
            now, events = self.now, self.game.advance(1)
            times += [now for event in events if isinstance(event, kind)]
            self.log += events
        return times

    @property
    def cash(self):
        return self.world.wallet.cash

    @property
    def upgrades(self):
        return self.world.upgrades

    @property
    def last_review(self):
        return self.world.reviews[-1]

    @property
    def on_offer(self):
        return [tile.upgrade for tile in self.site.jobs_of(Tile)]
