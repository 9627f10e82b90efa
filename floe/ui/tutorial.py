"""Shows a new player one idea at a time. It only watches the game, and each idea is learnt by doing it."""

from dataclasses import dataclass

from floe.sim.cellar.offer import MET, Hatch, is_knocking
from floe.sim.core import events as ev
from floe.sim.core.commands import BuyLevel
from floe.sim.core.pads import CashPad, GoodsPad, Pad, pad_that
from floe.sim.core.shop import Menu, Tile
from floe.sim.core.units import Money
from floe.sim.core.world import ARMS, BUYOUT, World
from floe.sim.game import Game
from floe.sim.restaurant.farm import Field
from floe.sim.restaurant.map import RICE
from floe.ui import first_night

LOOP = ("fish", "pick_up", "put_down", "collect")
# Each buying lesson, cheapest first. A tile's lesson has the tile's name.
GOALS = ("bigger_arms", "first_level", "auto_harpoon")
BASICS = LOOP + GOALS
RATING_TIP = "rating"
# The new ideas of stage 2, and the way on from the ending.
RICE_LESSON, REGISTER_LESSON, DEED_LESSON = "rice", "register", "deed"
_A_FIRST_CATCH = 6


@dataclass(frozen=True)
class Goal:
    upgrade: str
    price: Money
    pad: Pad


@dataclass(frozen=True)
class Step:
    """Where the arrow points, and the key under `tutorial` of what to say there."""

    says: str
    pad: Pad


def lessons_implied_by(world: World) -> list[str]:
    """For a save that no tutorial has watched: anyone who has bought something knows the basics."""
    basics = list(BASICS) if world.upgrades.levels else []
    return basics + [RICE_LESSON] * world.upgrades.has("farmer")


class Tutorial:
    def __init__(self, game: Game, known: list[str]) -> None:
        self._game = game
        self.known = list(dict.fromkeys(known))
        if game.world.stage == 3:
            self.watch()

    @property
    def is_complete(self) -> bool:
        return all(lesson in self.known for lesson in BASICS)

    @property
    def finished(self) -> list[str]:
        """The chapters that are over, each by the key of its banner."""
        chapters = {"tutorial.complete": BASICS, "tutorial.night": first_night.FIRST_NIGHT}
        return [name for name, lessons in chapters.items() if all(one in self.known for one in lessons)]

    def learn(self, *lessons: str) -> None:
        self.known += [lesson for lesson in lessons if lesson not in self.known]

    def hear(self, event: ev.Event) -> None:
        """Doing a later step of the loop shows that the earlier ones are known too."""
        if self._game.is_below:
            self.learn(*first_night.taught_by(event))
        elif isinstance(event, ev.Moved) and ARMS in (event.source, event.target):
            self.learn(*LOOP[: 2 if event.target == ARMS else 3])
            if (event.source, event.target) == (ARMS, RICE):
                self.learn(RICE_LESSON)
        elif isinstance(event, ev.Collected):
            self.learn(*LOOP, *[REGISTER_LESSON] * (self._game.world.stage == 2))

    def watch(self) -> None:
        """Learn whatever shows in the world itself, however far ahead of its turn it was done."""
        game, upgrades = self._game, self._game.world.upgrades
        if game.world.stage == 3:
            self.learn(*BASICS, *first_night.shown_by(game))
            if (deed := self._deed_step()) and deed.pad.is_underfoot(game.site):
                self.learn(DEED_LESSON)
        if self.is_complete:
            return
        caught = game.site.stocks[self._pile().source].count
        if caught >= _A_FIRST_CATCH or (caught and not self._fishing().is_underfoot(game.site)):
            self.learn("fish")
        self.learn(*(BASICS if game.world.stage > 1 else filter(upgrades.has, GOALS)))
        if any(map(upgrades.has, game.rules.balance.market.tracks)):
            self.learn("first_level")

    def goal(self) -> Goal | None:
        """What to save up for: the next buying lesson, the next tile, or the sum that brings Mr. Fugu."""
        site, upgrades = self._game.site, self._game.world.upgrades
        if any(lesson not in self.known for lesson in LOOP):
            return None
        for_sale = sorted(
            (tile for tile in site.jobs_of(Tile) if not tile.is_landmark), key=lambda tile: tile.price
        )
        tiles = {tile.upgrade: Goal(tile.upgrade, tile.owed(upgrades), tile) for tile in for_sale}
        for lesson in (lesson for lesson in GOALS if lesson not in self.known):
            if lesson in tiles:
                return tiles[lesson]
            if lesson == "first_level":
                menu = site.jobs_of(Menu)[0]
                price, track = min((BuyLevel(track).price(site), track) for track in menu.tracks)
                return Goal(track, price, menu)
        if tiles or is_knocking(site):
            return next(iter(tiles.values()), None)
        return next((Goal(MET, hatch.knocks_from, hatch) for hatch in site.jobs_of(Hatch)), None)

    def step(self) -> Step | None:
        if self._game.world.stage == 3:
            stop = first_night.next_stop(self._game, self.known)
            return self._deed_step() or (Step(*stop) if stop else None)
        if self.is_complete:
            return self._rice_step() or self._register_step()
        if goal := self.goal():
            affordable = goal.price <= self._game.world.wallet.cash
            return Step("menu" if isinstance(goal.pad, Menu) else "tile", goal.pad) if affordable else None
        return self._loop_step() if "collect" not in self.known else None

    def _rice_step(self) -> Step | None:
        site = self._game.site
        if RICE_LESSON in self.known or not site.jobs_of(Field) or self._game.world.upgrades.has("porter"):
            return None
        if "rice" in site.stocks[ARMS].goods:
            return Step("rice_in", next(pad for pad in site.jobs_of(GoodsPad) if pad.target == RICE))
        ripest = max(site.jobs_of(Field), key=lambda field: bool(field.ripe(site)))
        return Step("rice" if ripest.ripe(site) else "rice_green", ripest)

    def _register_step(self) -> Step | None:
        """It is out of sight of the kitchen line. Whoever has a farmer has found it."""
        site, world = self._game.site, self._game.world
        if REGISTER_LESSON in self.known or world.stage != 2 or world.upgrades.has("farmer"):
            return None
        return next(
            (Step("register", pad) for pad in site.jobs_of(CashPad) if site.place.tills[pad.till]), None
        )

    def _deed_step(self) -> Step | None:
        game = self._game
        if DEED_LESSON in self.known or not (game.is_below and game.world.upgrades.has(BUYOUT)):
            return None
        return Step("deed", pad_that(game.site, "talk"))

    def _loop_step(self) -> Step:
        """If what a step needs has gone, into the bin perhaps, it leads back to the step before."""
        site = self._game.site
        counter = next(pad for pad in site.jobs_of(GoodsPad) if pad.source == ARMS)
        cash = site.jobs_of(CashPad)[0]
        if site.place.tills[cash.till]:
            return Step("collect", cash)
        if "put_down" in self.known and (site.stocks[counter.target].count or site.holdings()):
            return Step("wait", cash)
        if site.stocks[ARMS].count:
            return Step("put_down", counter)
        if "fish" in self.known and site.stocks[self._pile().source].count:
            return Step("pick_up", self._pile())
        return Step("fish", self._fishing())

    def _pile(self) -> GoodsPad:
        return next(pad for pad in self._game.site.jobs_of(GoodsPad) if pad.target == ARMS)

    def _fishing(self) -> Pad:
        return pad_that(self._game.site, "tend")
