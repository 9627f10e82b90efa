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
from floe.sim.core.events import Bought
from floe.sim.core.goods import make
from floe.sim.core.lane import Arrivals
from floe.sim.core.rating import leave_review
from floe.sim.core.shop import Tile, grant
from floe.sim.core.units import TICK_MS, dollars
from floe.sim.core.world import STAGE_UP
from floe.sim.game import Game
from floe.sim.restaurant.dining import Bookings, Course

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
RESTAURANT_TILES = (
    "rice_terrace",
    "more_seats",
    "second_chef",
    "farmer",
    "porter",
    "second_terrace",
    "garden_tables",
    "third_chef",
    "more_tables",
    "third_terrace",
    "kiosk",
    "premium_menu",
)
MARKET_STARTS = ["new", "rich", "half-built", "built"]
RESTAURANT_STARTS = ["opening", "restaurant", "garden_tables", "premium_menu"]


@cache
def rules_with(*settings):
    return load_rulebook(load_balance(settings=settings))


def rated(stars):
    """Twenty reviews with this mean."""
    total = round(stars * 20)
    return [total // 20 + (index < total % 20) for index in range(20)]


def reloaded(game, rules=None):
    """The game as it comes back from the bytes of a save."""
    return restore(decode(encode(capture(game))), rules or game.rules)


def market(start, *settings):
    """A fresh copy of a `new`, `rich` (new, with money and fame), `half-built` or `built` market.

    Or of a game that is `opening` (paying for the gold tile), or has just bought that or a later tile.
    """
    return restore(_saved(start), rules_with(*settings))


@cache
def _stage_2_saves():
    game, saves = Game.new(rules_with(), seed=1), {}
    while not (game.world.stage == 2 and game.is_built):
        assert game.now < 7_200_000
        for event in play(game, steady, 1000):
            if isinstance(event, Bought) and event.upgrade in (STAGE_UP, *RESTAURANT_TILES):
                saves[event.upgrade] = capture(game)
        if "opening" not in saves and STAGE_UP in game.world.upgrades.part_paid:
            saves["opening"] = capture(game)
    return saves


@cache
def _saved(start):
    if start not in MARKET_STARTS:
        return _stage_2_saves()[start]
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
            self.hush()

    def given_a_restaurant(self, *settings, owning=(), quiet=True):
        """Start again in stage 2, with an empty kitchen and none of the market's machines or crew."""
        self.given(*settings, quiet=quiet)
        self.own(STAGE_UP, *owning)
        if quiet:
            self.hush()

    def hush(self):
        """Nobody comes until the story sends them."""
        for job in (*self.site.jobs_of(Arrivals), *self.site.jobs_of(Bookings)):
            (sender,) = job.actors(self.site)
            sender.wakes, sender.awaits = None, ()

    def reload(self, *settings):
        self.game = reloaded(self.game, rules_with(*settings))

    # Setting the scene.

    def stock(self, name, slices=0, bags=0, boxes=0):
        for good, count in {"slice": slices, "rice": bags, "box": boxes}.items():
            if count:
                make(self.site, self.site.stocks[name], good, count)

    def stock_the_kitchen(self, plates):
        """With the fish for just so many."""
        self.stock("line_fish", slices=plates)
        self.stock("line_rice", bags=-(-plates // 2))

    def ripen(self, field, clumps=None):
        """These are ripe, or all of them, and the rest will not be for an hour."""
        crop = self.site.place.crops[field]
        crop[:] = [
            self.now + 3_600_000 * (clumps is not None and one not in clumps) for one in range(len(crop))
        ]

    def give(self, amount):
        self.world.books.earned += dollars(amount)
        self.world.wallet.cash += dollars(amount)
        self.site.signal("cash")

    def rate(self, *stars):
        """Fill the last twenty reviews with these, in turn."""
        for index in range(20):
            leave_review(
                self.site, self.site.place.next_id, stars[index % len(stars)], self.rules.balance.rating
            )

    def own(self, *upgrades, levels=1):
        for upgrade in upgrades * levels:
            grant(self.site, upgrade, "tile" if upgrade in self.rules.tiles else "level", 0)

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

    def diner(self, wants, outdoors=False):
        """Someone comes to the first free seat, and the story goes on once they have sat down."""
        (diner,) = self.party(1, wants, outdoors)
        return diner

    def party(self, size, wants, outdoors=False):
        dining = self.site.jobs["diners"]
        free = dining.free_seats(self.site)
        seats = [name for name, seat in dining.seats.items() if name in free and bool(seat.table) == outdoors]
        party = [dining.admit(self.site, seats[index], wants) for index in range(size)]
        self.run_until(lambda: all(diner.course is not Course.ARRIVING for diner in party))
        return party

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
        if place in shore.tiles:
            return shore.tile_at(place, self.upgrades)
        return shore.pads[place].at if place in shore.pads else place

    def count(self, stock):
        return self.site.stocks[stock].count

    def goods(self, stock):
        return self.site.stocks[stock].goods

    def tally(self, entry):
        return self.world.books.tally.get(entry, 0)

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
        """But for the landmarks."""
        return [tile.upgrade for tile in self.site.jobs_of(Tile) if not tile.is_landmark]
