"""The cellar's scenery: lit rooms in dark rock, where no season reaches."""

import math
from collections.abc import Iterator, Sequence

from floe.render.renderer import Renderer
from floe.render.stage import Level
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box
from floe.view.cellar.bedrock import bedrock
from floe.view.cellar.hollows import hollows
from floe.view.cellar.house.hall import survey_stands
from floe.view.cellar.kerb import kerbs
from floe.view.cellar.lighting import TO_THE_LAMPS, washes, with_own_glow
from floe.view.cellar.masonry import built
from floe.view.pieces import placed
from floe.view.scenery import Scenery

# Summer is the season that lays nothing on a prop.
_SUMMER = (0, 0, 1, 0)
_QUIET_WORK_S = 0.002


class CellarScenery(Scenery):
    """None of its meshes is made until it is prepared or entered."""

    def __init__(self, renderer: Renderer, cellar: Cellar) -> None:
        library, self._cellar = renderer.library, cellar
        pieces = [with_own_glow(placed(placing, library)) for placing in cellar.props]
        pieces += [*built(cellar, library), *kerbs(cellar), *bedrock(cellar)]
        super().__init__(renderer, Level("cellar", is_underground=True), cellar, pieces, cellar.middle)

    @property
    def is_built(self) -> bool:
        return self._joinery is not None

    def build(self) -> Iterator[float]:
        yield from (0 for _ in survey_stands())
        joinery = self._new_joinery()
        yield from joinery.join(range(len(self._pieces)))
        self._put_up(joinery)
        self.show(self._upgrades)

    def prepare(self, seconds: float = _QUIET_WORK_S) -> None:
        """Build a little of it, so that the way down need not wait. Once it is built, this costs nothing."""
        if not self.is_built:
            self._preparing = self._preparing or self.build()
            self._prepare(seconds)

    def rebuild(self) -> Iterator[float]:
        """For a new profile. If it has yet to be needed, any start that was made is thrown away."""
        self._preparing = None
        return self.build() if self.is_built else iter(())

    def enter(self) -> None:
        self.prepare(math.inf)
        super().enter()

    @property
    def _seasons(self) -> Sequence[float]:
        return _SUMMER

    def _set_mood(self) -> None:
        stage = self._renderer.stage
        stage.mood.blend(_SUMMER, dusk=1, rain=0)
        stage.mood.move_sun(TO_THE_LAMPS)

    def _rooms(self) -> list[Box]:
        return [room.box for room in hollows(self._cellar).values() if room.stands(self._upgrades)]

    def _survey(self) -> None:
        super()._survey()
        if self.is_entered:
            self._renderer.stage.lamps.set_washes(washes(self._cellar, self._upgrades))
