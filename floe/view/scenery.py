"""All that stands still, and the sky over it, as upgrades are bought and the seasons pass."""

import math
import time
from collections import defaultdict
from collections.abc import Collection, Iterator

import numpy as np

from floe.render.renderer import Renderer
from floe.sim.core.geometry import Point
from floe.sim.core.map import Feature, Placing
from floe.sim.core.seasons import Season
from floe.sim.core.world import Upgrades
from floe.sim.shore import Shore
from floe.view.comings import Comings
from floe.view.joinery import Joinery
from floe.view.land import Landscape
from floe.view.motion import Vector, clamp, smooth
from floe.view.pieces import in_world, mapped
from floe.view.sky import SEASON_S, Sky
from floe.view.terrain import Terrain
from floe.view.wilds import Wilds

_FADE_S, _FOAM_S = 0.45, 0.6
_SURVEY_GAP_S = 0.7
# The next stage is made ready once no more than this many of the first stage's upgrades are left to buy.
_NEARLY_BUILT = 3
_QUIET_WORK_S, _HURRIED_WORK_S = 0.001, 0.005


class Scenery:
    def __init__(self, renderer: Renderer, shore: Shore, first_stage: Collection[str]) -> None:
        """What needs any upgrade but those of `first_stage` is not built until it is nearly due."""
        self._renderer, self._shore = renderer, shore
        named = {name for feature in (*shore.floors, *shore.walls, *shore.props) for name in feature.needed}
        self._first_stage = named.intersection(first_stage)
        self._later_stages = named - self._first_stage
        self._placings: defaultdict[str, list[Placing]] = defaultdict(list)
        for placing in shore.props:
            self._placings[placing.prop].append(placing)
        self.land = Landscape(shore)
        wilds = Wilds(shore, self.land, renderer.library, self._later_stages)
        self._pieces = [*mapped(shore, renderer.library), *wilds.pieces()]
        self._numbers = {id(piece.when): number for number, piece in enumerate(self._pieces)}
        self._lit = [(number, piece) for number, piece in enumerate(self._pieces) if piece.lamps]
        self._comings, self._sky = Comings(self._pieces, shore.middles[0]), Sky()
        self._terrain = Terrain(renderer, self.land)
        self._joinery: Joinery | None = None
        # The rest of the work on the later stages, until it is done.
        self._preparing: Iterator[float] | None = None
        self._upgrades = Upgrades()
        # For each box that something fades over, from 0 with the player outside it to 1.
        self._faded = {piece.fades_over: 0.0 for piece in self._pieces if piece.fades_over}
        self._arriving: set[tuple[str, int]] = set()
        self._in_place: list[bool] = []
        self._player_jumped, self._since_survey_s = True, 0.0

    def build(self) -> Iterator[float]:
        """Make the meshes for the renderer's profile, yielding the share done. The old stay up till then."""
        joinery = Joinery(self._renderer.stage, self._pieces, self._comings)
        is_later = np.array(
            [one.is_outlying or bool(one.when.needed & self._later_stages) for one in self._pieces]
        )
        share = 0.5 if self._needs_later_stages() else 1
        yield from (done * share for done in joinery.join(np.flatnonzero(~is_later).tolist()))
        later = joinery.join(np.flatnonzero(is_later).tolist())
        if self._needs_later_stages():
            yield from (share + done * (1 - share) for done in later)
        if self._joinery:
            self._joinery.take_down()
        self._joinery, self._preparing = joinery, later
        joinery.put_up()
        self._terrain.build()
        self.show(self._upgrades)

    def show(self, upgrades: Upgrades, *, animated: bool = False) -> None:
        self._upgrades = upgrades
        if not animated:
            self._player_jumped = True
            if self._needs_later_stages() or self._is_nearly_built():
                self._prepare(math.inf)
        self._comings.show(upgrades, animated=animated)
        self._refresh(at_once=not animated)
        self._lay_ground()

    def set_sky(self, season: Season, *, dusk: bool, raining: bool, at_once: bool = False) -> None:
        is_new_season = season is not self._sky.season
        self._sky.head_for(season, dusk=dusk, raining=raining)
        if at_once and not self._sky.is_settled:
            self._sky.advance(math.inf)
            self._refresh(at_once=True)
        elif is_new_season:
            self._ring_with_foam(SEASON_S)

    def animate(self, dt: float, player: Point) -> None:
        """Call it after the camera has been aimed: it draws only what is in view."""
        is_due = self._needs_later_stages()
        if is_due or self._is_nearly_built():
            self._prepare(_HURRIED_WORK_S if is_due else _QUIET_WORK_S)
        self._terrain.animate(dt)
        self._fade(dt, player)
        if self._comings.moving.any() or not self._sky.is_settled:
            self._advance(dt, is_ready=not (is_due and self._preparing))
        if self._joinery:
            self._joinery.cull()

    def is_in_place(self, feature: Feature) -> bool:
        """Built, done arriving, and in season."""
        number = self._numbers.get(id(feature))
        if number is not None and self._in_place:
            return self._in_place[number]
        return feature.stands(self._upgrades) and (feature.needs, feature.level) not in self._arriving

    def placings(self, prop: str) -> list[Placing]:
        return self._placings[prop]

    def spot(self, name: str) -> Vector:
        """`prop.spot`, on the first such prop."""
        prop, _, spot = name.partition(".")
        return in_world(self.placings(prop)[0], self._renderer.library.props[prop].spots[spot])

    def _needs_later_stages(self) -> bool:
        return not self._later_stages.isdisjoint(self._upgrades.levels)

    def _is_nearly_built(self) -> bool:
        return len(self._first_stage.difference(self._upgrades.levels)) <= _NEARLY_BUILT

    def _prepare(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        if self._preparing and not any(time.perf_counter() > until for _ in self._preparing):
            self._preparing = None

    def _advance(self, dt: float, *, is_ready: bool) -> None:
        was_moving, was_turning = int(self._comings.moving.sum()), self._sky.is_turning
        self._sky.advance(dt)
        self._comings.advance(dt, hold_arrivals=not is_ready)
        self._refresh(at_once=False)
        self._since_survey_s += dt
        moving = int(self._comings.moving.sum())
        is_time = not moving or self._since_survey_s > _SURVEY_GAP_S
        if (moving < was_moving and is_time) or (was_turning and not self._sky.is_turning):
            self._survey(_FOAM_S)
            self._lay_ground()

    def _refresh(self, *, at_once: bool) -> None:
        """Bring what is drawn into step with the sky and with what is coming and going."""
        sky, comings, seasons = self._sky, self._comings, self._sky.seasons
        self._renderer.stage.mood.blend(seasons, sky.dusk, sky.rain)
        there = comings.there(seasons)
        self._in_place = (there & comings.standing & ~comings.moving).tolist()
        arriving = (self._pieces[number].when for number in np.flatnonzero(comings.standing & comings.moving))
        self._arriving = {(when.needs, when.level) for when in arriving}
        if self._joinery:
            self._joinery.pose(seasons)
        if at_once:
            self._survey(0)
        self._light_lamps()

    def _survey(self, foam_s: float) -> None:
        """Bring the rooms, the contact shade and the foam up to date with what stands."""
        stage, self._since_survey_s = self._renderer.stage, 0
        boxes = [floor.box for floor in self._shore.floors if floor.indoors and floor.stands(self._upgrades)]
        stage.lamps.set_rooms([(box.west, box.south, box.east, box.north) for box in boxes])
        self._ring_with_foam(foam_s)
        if self._joinery:
            self._joinery.survey()
        stage.ground_map.bake()

    def _lay_ground(self) -> None:
        floors = (floor for floor in self._shore.floors if floor.deck or floor.indoors)
        self._terrain.lay_ground(self._upgrades, [floor.box for floor in floors if self.is_in_place(floor)])

    def _ring_with_foam(self, seconds: float) -> None:
        placed = zip(self._shore.props, self._pieces, self._comings.grown, strict=False)
        low = [
            (one, piece) for one, piece, grown in placed if one.z is not None and one.z <= 0 and grown == 1
        ]
        widths = [(one, piece.width_in(self._sky.season)) for one, piece in low]
        self._terrain.ring_with_foam([(one, width) for one, width in widths if width], seconds)

    def _fade(self, dt: float, player: Point) -> None:
        step, self._player_jumped = 1 if self._player_jumped else dt / _FADE_S, False
        before = self._faded
        self._faded = {
            box: clamp(share + (step if box.holds(player) else -step)) for box, share in before.items()
        }
        for box, veil in self._joinery.veils.items() if self._joinery else ():
            veil.set_opacity(1 - smooth(self._faded[box]))
        if self._faded != before:
            self._renderer.weather.set_roofless(max(self._faded.values()))
            self._light_lamps()

    def _light_lamps(self) -> None:
        """A lamp on something that has faded keeps its pool and loses its halo."""
        lamps, grown = self._renderer.stage.lamps, self._comings.grown
        there = self._comings.there(self._sky.seasons)
        lit = [
            (piece, float(grown[number]) ** 4)
            for number, piece in self._lit
            if there[number] and self._sky.dusk
        ]
        lamps.set_pools([(*lamp, strength) for piece, strength in lit for lamp in piece.lamps])
        seen = [
            (piece, strength * (1 - self._faded[piece.fades_over] if piece.fades_over else 1))
            for piece, strength in lit
        ]
        lamps.set_halos([(*lamp, strength) for piece, strength in seen if strength for lamp in piece.lamps])
