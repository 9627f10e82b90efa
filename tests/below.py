"""The verbs of the cellar, and games to start from."""

from functools import cache

from floe.lab.bots import play
from floe.lab.steady import steady
from floe.save.snapshot import capture, restore
from floe.sim.cellar.balance import BOSSES, PRACTICE
from floe.sim.cellar.cookery import STIR_BEAT_MS, Step
from floe.sim.cellar.events import Decided
from floe.sim.cellar.lines import LinePad
from floe.sim.cellar.map import BAR, BOWL, ledge
from floe.sim.cellar.offer import DEAL, is_knocking
from floe.sim.cellar.ring import Phase, RingGong, ring_at
from floe.sim.core.commands import Climb
from floe.sim.core.goods import make
from floe.sim.core.shop import reach
from floe.sim.core.units import MINUTE_MS, dollars
from floe.sim.core.world import BUY_IN, BUYOUT
from tests.story import Story, market, rules_with

OPPONENTS = (PRACTICE, *BOSSES)
CHIP = dollars(1000)


def bout_of(game):
    return ring_at(game.cellar).bout(game.cellar)


def campaign(moment, *settings):
    """A fresh copy of the steady bot's game: `knocking`, `deal`, `cellar`, `buyout`, or just after the gong
    was rung for an opponent."""
    return restore(_campaign_saves()[moment], rules_with(*settings))


@cache
def _campaign_saves():
    game, saves = market("premium_menu"), {}
    moments = {
        "knocking": lambda: is_knocking(game.site),
        DEAL: lambda: game.world.upgrades.has(DEAL),
        "cellar": lambda: game.is_below,
        **{name: lambda name=name: bout_of(game).called == name for name in OPPONENTS},
        BUYOUT: lambda: game.world.upgrades.has(BUYOUT),
    }
    for moment, has_come in moments.items():
        while not has_come():
            assert game.now < 150 * MINUTE_MS
            play(game, steady, 250)
        saves[moment] = capture(game)
    return saves


def perfect(judge, step):
    """The moves of a step of the cooking game."""
    if step is Step.SEASON:
        return tuple(next(ms for ms in range(3000) if judge.level_after(ms) >= aim) for aim in judge.targets)
    if step is Step.STIR:
        return tuple(round(judge.stir_aim(beat * STIR_BEAT_MS) * 1000) for beat in range(50))
    return (0,) * judge.moves_in(step)


class Below(Story):
    """At the foot of the ladder with big arms, boots, no money, and a bare restaurant overhead."""

    def __init__(self, *settings, beaten=0):
        """`beaten` counts the sparring partner."""
        self.given_a_restaurant(*settings, owning=("bigger_arms", "snow_boots"))
        reach(self.site, DEAL)
        self.own(BUY_IN)
        self.climb()
        self.beat(*OPPONENTS[:beaten])
        self.run(0.01)
        self.log.clear()

    def climb(self):
        self.walk_to("ladder_pad" if self.is_below else "open_hatch")
        assert self.send(Climb()) is None

    def beat(self, *opponents):
        for opponent in opponents:
            reach(self.site, opponent)

    def put(self, stock, good, count):
        make(self.site, self.site.stocks[stock], good, count)

    def fill_the_ledge(self, count):
        for good in self.site.jobs["pot"].ingredients:
            self.put(ledge(good), good, count)

    def ring_the_gong(self):
        self.walk_to("gong_pad")
        assert self.send(RingGong()) is None

    def run_to(self, phase):
        return self.run_until(lambda: self.bout.phase is phase)

    def fight(self, bowls):
        """Call the next opponent, hand his crowd so many bowls at the bell, and give the outcome."""
        self.ring_the_gong()
        self.run_to(Phase.ENTRY)
        self.run_to(Phase.SOUP)
        if bowls:
            self.put(BAR, BOWL, bowls)
        self.run_to(Phase.RESULT)
        return self.heard(Decided)[-1]

    def spot(self, place):
        """Any pad that is there now, by its name, or a tile by its upgrade."""
        pad = self.site.jobs.get(place) or self.site.jobs.get(f"tile {place}")
        return pad.at if pad else place

    def line(self, name):
        return next(pad.line for pad in self.site.jobs_of(LinePad) if pad.line.name == name)

    @property
    def ring(self):
        return ring_at(self.cellar)

    @property
    def bout(self):
        return bout_of(self.game)
