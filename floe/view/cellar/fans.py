"""The fans: this bout's house and any that is still leaving, with what they call out and throw."""

import numpy as np

from floe.kit.palette import GOLD, OURS, THEIRS, Color
from floe.kit.props.stands.carpentry import CRIMSON
from floe.sim.cellar.ring import Bout, Phase, Ring, ring_at
from floe.sim.core.events import Bought, Event
from floe.view.cellar.beats import Beat, Moment, moment
from floe.view.cellar.house.evening import Evening
from floe.view.cellar.house.hall import Hall
from floe.view.cellar.house.house import House
from floe.view.cellar.house.shouts import Shouts
from floe.view.flights import Flight
from floe.view.motion import Vector
from floe.view.show import Show

_CHIP, _CUSHION = "fugu_chip", "thrown_cushion"
_TOSSED_SIZE = {_CHIP: 1.8, _CUSHION: 1.2}
_GOING_HOME = Moment(Beat.BOW, 0, 0)
_CUSHION_GAP_S, _CUSHIONS_A_THROW = 0.1, 0.003
_COUNTER_M, _RING_M = 0.95, 0.6
# How far from a fan at the bar towards its middle their chip lands.
_ONTO_THE_COUNTER = 0.25


class Fans:
    def __init__(self, show: Show) -> None:
        self._show, self._shouts = show, Shouts(show)
        self._hall = self._survey()
        self.house: House | None = None
        self._leaving: list[House] = []
        self._drawn_at, self._has_begun = show.now / 1000, False
        for prop in (_CHIP, _CUSHION):
            show.renderer.movers.prepare(prop)
        show.renderer.stage.compile_ahead(show.renderer.throng.shader)

    def hear(self, event: Event) -> None:
        if isinstance(event, Bought):
            game, props = self._show.game, self._show.renderer.library.props
            built = (one for one in game.area.props if one.is_built_by(event.upgrade, game.world.upgrades))
            if any("seat_1" in props[one.prop].spots for one in built):
                self._hall = self._survey()

    def draw(self) -> None:
        show, now, ring = self._show, self._show.now / 1000, ring_at(self._show.game.cellar)
        bout = ring.bout(show.game.cellar)
        # No new crowd is let in while the game is held, or its size would give a coin's fall away.
        if show.dt or not self._has_begun:
            self._follow(ring, bout, now)
        self._has_begun = True
        self._leaving = [house for house in self._leaving if now < house.evening.over]
        if seconds := show.winding_s:
            for house in filter(None, (*self._leaving, self.house)):
                house.evening.wind_down(now, seconds)
        if show.dial("hush") or not show.is_within_sight(self._hall.ring.real, self._hall.ring.imag):
            self._drawn_at = now
            return
        for house in self._leaving:
            show.renderer.throng.add(house.rows(now, show.dt, _GOING_HOME, show.lull))
        if self.house:
            fight = moment(bout, show.now)
            show.renderer.throng.add(self.house.rows(now, show.dt, fight, show.lull))
            self._shouts.draw(self.house, bout.opponent, fight)
            self._pay(self.house, now)
            if (
                fight.beat is Beat.FINISH
                and fight.lead == 1
                and not (bout.is_local or show.lull)
                and show.every(_CUSHION_GAP_S)
            ):
                self._throw_cushions(self.house)
        self._drawn_at = now

    def _survey(self) -> Hall:
        game = self._show.game
        return Hall(game.rules.cellar, self._show.renderer.library.props, game.world.upgrades)

    def _follow(self, ring: Ring, bout: Bout, now: float) -> None:
        if self.house and self.house.evening.number != bout.number:
            self.house.evening.dismiss(now)
            self._leaving.append(self.house)
            self.house = None
        if self.house:
            self.house.evening.follow(ring, bout)
        elif bout.crowd and bout.phase is not Phase.EMPTY:
            self.house = House(Evening(self._hall, ring, bout), self._hall.ring, now)

    def _pay(self, house: House, now: float) -> None:
        """A boss's fans settle up after the fight."""
        show, served = self._show, house.evening.served
        for fan in np.flatnonzero((self._drawn_at < served) & (served <= now)).tolist():
            x, y, z = house.head(fan)
            show.effects.glint((x, y, z))
            show.cues.append(("effect/slurp", (x, y, z)))
            if house.evening.is_local:
                counter = complex(x, y) + (self._hall.floor.bar - complex(x, y)) * _ONTO_THE_COUNTER
                self._toss(_CHIP, (x, y, z - 0.4), (counter.real, counter.imag, _COUNTER_M), 0.55, 1.0, GOLD)

    def _throw_cushions(self, house: House) -> None:
        dice, crowd = self._show.effects.dice, house.evening.crowd
        for _ in range(1 + round(crowd * _CUSHIONS_A_THROW)):
            fan = dice.randrange(crowd)
            target = self._hall.ring + complex(dice.uniform(-3, 3), dice.uniform(-3, 3))
            metres = abs(target - house.where.places[fan])
            end, tint = (target.real, target.imag, _RING_M), dice.choice((OURS, OURS, CRIMSON, THEIRS))
            self._toss(_CUSHION, house.head(fan), end, 0.9 + metres * 0.05, 1.5 + metres * 0.12, tint)

    def _toss(
        self, prop: str, start: Vector, end: Vector, seconds: float, height: float, tint: Color
    ) -> None:
        spin = (720, self._show.effects.dice.choice((-360, 25, 360)), 0)
        self._show.flights.launch(
            Flight(prop, start, lambda: end, seconds, height, spin=spin, size=_TOSSED_SIZE[prop], tint=tint)
        )
