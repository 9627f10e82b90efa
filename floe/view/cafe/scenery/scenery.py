"""All of the café that stands still, for a room of any size and at any hour."""

import math
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from msgspec.structs import replace

from floe.content.text import Words
from floe.render.lamps import Lamp
from floe.render.renderer import Renderer
from floe.render.stage import Level
from floe.sim.cafe import room
from floe.sim.cafe.clock import TimeOfDay
from floe.sim.cafe.room import Bounds, opening_room
from floe.sim.core.geometry import Box
from floe.sim.core.map import Placing
from floe.sim.core.seasons import Season
from floe.view.cafe.scenery import life
from floe.view.cafe.scenery.daylight import Daylight
from floe.view.cafe.scenery.growth import Growth, as_upgrades
from floe.view.cafe.scenery.layout import Layout
from floe.view.cafe.scenery.plot import NORTH_M, WEST_M, floor_box
from floe.view.cafe.scenery.premises import lay_out_premises
from floe.view.cafe.scenery.town import lay_out_town
from floe.view.cafe.scenery.waterfront import Waterfront
from floe.view.land import SEA_LEVEL
from floe.view.motion import Vector
from floe.view.pieces import in_world
from floe.view.scenery import Scenery
from floe.view.signs import letter

# A candle beside a street lamp.
_CANDLE_POOL, _CANDLE_HALO = 0.8, 0.5
# The room's own light and shelter reach to the outside of its walls.
_EAVES_M = 0.25
# In tiles. The town round a smaller room is the same.
_LEAST_PLOT = 30


class CafeScenery(Scenery):
    def __init__(self, renderer: Renderer, words: Words, most_side: int) -> None:
        """It can show a room of up to `most_side` tiles each way."""
        layout, most_side = Layout(renderer.library), max(most_side, _LEAST_PLOT)
        lay_out_premises(layout, most_side)
        lay_out_town(layout, most_side)
        pieces = [piece for piece, _ in layout.tied]
        self._growth = Growth(layout.tied)
        made_from = f"cafe {most_side}"
        super().__init__(renderer, Level("cafe"), None, pieces, (WEST_M, NORTH_M), self._growth, made_from)
        self._words, self._sky, self._waterfront = words, Daylight(), Waterfront(renderer, self._level)
        placings = [(number, piece.placing) for number, piece in enumerate(pieces) if piece.placing]
        self._afloat = [(number, one) for number, one in placings if one.z == SEA_LEVEL]
        self._lettered = [(number, one) for number, one in placings if renderer.library.props[one.prop].signs]
        self._candles: list[Vector] = []
        self._time, self._has_the_time = 0.0, False
        self.fit(opening_room().bounds, ())

    @property
    def season(self) -> Season:
        return self._sky.season

    def build(self) -> Iterator[float]:
        joinery = self._new_joinery()
        yield from joinery.join(range(len(self._pieces)))
        self._put_up(joinery)
        self._waterfront.build()
        self.show(self._upgrades)

    def enter(self) -> None:
        super().enter()
        self._renderer.weather.set_roofless(1)

    def fit(self, bounds: Bounds, hatches: Iterable[room.Piece], *, animated: bool = False) -> None:
        upgrades = as_upgrades(bounds, hatches)
        if upgrades == self._upgrades and animated:
            return
        self._floor = floor_box(bounds)
        self._growth.slide(bounds, animated=animated)
        goals = self._growth.goals
        afloat = [replace(one, at=tuple(np.add(one.at, goals[number, :2]))) for number, one in self._afloat]
        self._waterfront.fit(self._floor, afloat, animated=animated)
        self.show(upgrades, animated=animated)

    def set_lamps(self, lamps: Iterable[Vector]) -> None:
        """Those of the furniture."""
        self._candles = list(lamps)
        if self.is_entered:
            self._light_lamps()

    def set_time(self, time: TimeOfDay, *, at_once: bool = False) -> None:
        self._sky.follow(time)
        if (at_once or not self._has_the_time) and not self._sky.is_settled:
            self._sky.advance(math.inf)
            self._refresh(at_once=True)
        self._has_the_time = True

    def draw(self, dt: float) -> None:
        """Call it after the camera has been aimed, and before the renderer is flushed."""
        self._time += dt
        self._waterfront.animate(dt)
        self.animate(dt, (WEST_M, NORTH_M))
        boats = ((number, one, self._now_at(number, one)) for number, one in self._afloat if one.bobs)
        life.draw_boats(self._renderer, boats, self._time)
        life.draw_gulls(self._renderer, self._floor, self._time)
        for number, placing in self._lettered:
            if self._growth.grown[number] == 1:
                for sign in self._renderer.library.props[placing.prop].signs:
                    at = self._now_at(number, placing, sign.at)
                    letter(self._renderer.decals, placing, sign, at, self._words(f"signs.{sign.text}"))

    @property
    def _seasons(self) -> Sequence[float]:
        return self._sky.seasons

    def _set_mood(self) -> None:
        self._sky.colour(self._renderer.stage.mood)

    def _rooms(self) -> list[Box]:
        return [self._floor.grown(_EAVES_M)]

    def _now_at(self, number: int, placing: Placing, point: Vector = (0, 0, 0)) -> Vector:
        (x, y, z), (east, north, _) = in_world(placing, point), self._growth.slid[number].tolist()
        return x + east, y + north, z

    def _advance(self, dt: float) -> None:
        sky = self._sky
        if not sky.is_settled:
            was_turning, was_lit = sky.is_turning, sky.dusk > 0
            sky.advance(dt)
            if was_turning or was_lit != (sky.dusk > 0):
                self._refresh(at_once=was_turning and not sky.is_turning)
            elif self.is_entered:
                self._set_mood()
        super()._advance(dt)

    def _light_lamps(self) -> None:
        """Pools wait where their lamps are going, as they are dear to move."""
        pools: list[Lamp] = []
        halos: list[Lamp] = []
        if self._sky.dusk > 0:
            for number, piece in self._lit:
                if self._growth.standing[number]:
                    for lamps, shift in ((pools, self._growth.goals), (halos, self._growth.slid)):
                        east, north, _ = shift[number].tolist()
                        lamps += [(x + east, y + north, z, 1) for x, y, z in piece.lamps]
            pools += [(*candle, _CANDLE_POOL) for candle in self._candles]
            halos += [(*candle, _CANDLE_HALO) for candle in self._candles]
        self._renderer.stage.lamps.set_pools(pools)
        self._renderer.stage.lamps.set_halos([(lamp, "") for lamp in halos])
