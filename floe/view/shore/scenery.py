"""The shore's scenery, with its land and sea, and the sky over it as the seasons pass."""

import math
from collections.abc import Collection, Iterator, Sequence, Set

import numpy as np

from floe.render.ground_map import TEXELS, texel_centres
from floe.render.renderer import Renderer
from floe.render.stage import Level
from floe.sim.core.geometry import Box, Point
from floe.sim.core.seasons import Season
from floe.sim.core.world import Upgrades
from floe.sim.shore import Shore
from floe.view.land import Landscape
from floe.view.pieces import mapped
from floe.view.scenery import Scenery
from floe.view.sky import SEASON_S, Sky
from floe.view.terrain import Terrain
from floe.view.wilds import Wilds
from floe.view.yard import fingerprint_of

_FOAM_S = 0.6
# The next stage is made ready once no more than this many of the first stage's upgrades are left to buy.
_NEARLY_BUILT = 3
# What is under a roof is built once the player is this near to seeing it.
_NEAR_A_ROOF_M = 8
_QUIET_WORK_S, _HURRIED_WORK_S = 0.001, 0.005


class ShoreScenery(Scenery):
    """It is the level that is drawn until another is entered."""

    def __init__(self, renderer: Renderer, shore: Shore, first_stage: Collection[str]) -> None:
        """What needs any upgrade but those of `first_stage` is not built until it is nearly due."""
        named = {name for feature in (*shore.floors, *shore.walls, *shore.props) for name in feature.needed}
        self._shore, self._first_stage = shore, named.intersection(first_stage)
        self._later_stages = named - self._first_stage
        made_from = f"shore {fingerprint_of(shore)} {sorted(self._later_stages)}"
        pantry = renderer.library.pantry.made_from(made_from)
        self.land, self._sky = Landscape(shore), Sky()
        wilds = Wilds(shore, self.land, renderer.library, self._later_stages, pantry)
        pieces = [*mapped(shore, renderer.library), *wilds.pieces()]
        super().__init__(renderer, Level("shore"), shore, pieces, shore.middles[0], made_from=made_from)
        to_sea = pantry.kept("coast", lambda: self.land.to_sea(*texel_centres(TEXELS)))
        self._terrain = Terrain(renderer, self._level, to_sea)
        # The salon's games say nothing of how far the market has got.
        self._first_stage &= {name for one in pieces if not one.seen_from for name in one.when.needed}
        # The paths in use and the covered boxes that the ground was last laid for.
        self._laid: tuple[Sequence[bool], Sequence[Box]] | None = None
        # The work left to do on what is seen from each box.
        self._furnishing: dict[Box, Iterator[float]] = {}
        renderer.stage.set_level(self._level)

    def build(self) -> Iterator[float]:
        joinery = self._new_joinery()
        is_later = np.array(
            [one.is_outlying or bool(one.when.needed & self._later_stages) for one in self._pieces]
        )
        is_open = np.array([one.seen_from is None for one in self._pieces])
        share = 0.5 if self._needs_later_stages() else 1
        yield from (done * share for done in joinery.join(np.flatnonzero(is_open & ~is_later).tolist()))
        later = joinery.join(np.flatnonzero(is_open & is_later).tolist())
        if self._needs_later_stages():
            yield from (share + done * (1 - share) for done in later)
        self._put_up(joinery)
        self._preparing = later
        self._furnishing = {
            room: joinery.join([number for number, box in self._roofed if box == room])
            for room in {box for _, box in self._roofed}
        }
        self._terrain.build(self.land.sea(self._renderer.profile.kit))
        self._laid = None
        self.show(self._upgrades, animated=not self._comings.is_settled)

    def finish(self, upgrades: Upgrades) -> Iterator[float]:
        """Do what showing these upgrades at once would have to wait for, yielding the share done."""
        self._upgrades = upgrades
        if self._preparing and (self._needs_later_stages() or self._is_nearly_built()):
            yield from self._preparing

    def show(self, upgrades: Upgrades, *, animated: bool = False) -> None:
        self._upgrades = upgrades
        if not animated and (self._needs_later_stages() or self._is_nearly_built()):
            self._prepare(math.inf)
        super().show(upgrades, animated=animated)
        if not animated:
            self._ring_with_foam(0)
        self._lay_ground()

    def reload(self, props: Set[str]) -> None:
        super().reload(props)
        if self._terrain.forget_foam(props):
            self._ring_with_foam(0)

    def set_sky(self, season: Season, *, dusk: bool, raining: bool, at_once: bool = False) -> None:
        is_new_season = season is not self._sky.season
        self._sky.head_for(season, dusk=dusk, raining=raining)
        if at_once and not self._sky.is_settled:
            self._sky.advance(math.inf)
            self._refresh(at_once=True)
            self._ring_with_foam(0)
        elif is_new_season:
            self._ring_with_foam(SEASON_S)

    def animate(self, dt: float, player: Point) -> None:
        is_due = self._needs_later_stages()
        if is_due or self._is_nearly_built():
            self._prepare(_HURRIED_WORK_S if is_due else _QUIET_WORK_S)
        self._furnish(player)
        self._terrain.animate(dt)
        super().animate(dt, player)

    @property
    def _seasons(self) -> Sequence[float]:
        return self._sky.seasons

    @property
    def _lamps_are_lit(self) -> bool:
        return self._sky.dusk > 0

    def _set_mood(self) -> None:
        sky = self._sky
        self._renderer.stage.mood.blend(sky.seasons, sky.dusk, sky.rain)

    def _rooms(self) -> list[Box]:
        return [floor.box for floor in self._shore.floors if floor.indoors and floor.stands(self._upgrades)]

    def _furnish(self, player: Point) -> None:
        """A little each frame on the way there, and all that is left on arriving."""
        for room, work in list(self._furnishing.items()):
            seconds = math.inf if room.holds(player) or self._player_jumped else _HURRIED_WORK_S
            if room.grown(_NEAR_A_ROOF_M).holds(player) and not self._yard.work(work, seconds):
                del self._furnishing[room]
                self._lift_roofs()

    def _needs_later_stages(self) -> bool:
        return not self._later_stages.isdisjoint(self._upgrades.levels)

    def _is_nearly_built(self) -> bool:
        return len(self._first_stage.difference(self._upgrades.levels)) <= _NEARLY_BUILT

    def _advance(self, dt: float) -> None:
        if self._sky.is_settled and self._comings.is_settled:
            return
        was_turning = self._sky.is_turning
        self._sky.advance(dt)
        has_settled = self._move_pieces(
            dt, hold_arrivals=bool(self._preparing) and self._needs_later_stages()
        )
        if has_settled or (was_turning and not self._sky.is_turning):
            self._survey()
            self._ring_with_foam(_FOAM_S)
            self._lay_ground()

    def _lay_ground(self) -> None:
        floors = (floor for floor in self._shore.floors if floor.deck or floor.indoors)
        covered = [floor.box for floor in floors if self.is_in_place(floor)]
        if (layout := (self.land.paths_in_use(self._upgrades), covered)) != self._laid:
            self._laid = layout
            self._terrain.set_ground(self.land.ground(self._renderer.profile.kit, *layout))

    def _ring_with_foam(self, seconds: float) -> None:
        placed = zip(self._shore.props, self._pieces, self._comings.grown, strict=False)
        low = [
            (one, piece) for one, piece, grown in placed if one.z is not None and one.z <= 0 and grown == 1
        ]
        widths = [(one, piece.width_in(self._sky.season)) for one, piece in low]
        self._terrain.ring_with_foam([(one, width) for one, width in widths if width], seconds)
