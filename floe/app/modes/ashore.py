"""What the campaign and the title screen have in common: a sitting on the island."""

import gc
from collections.abc import Iterator
from typing import Generic, TypeVar

from floe.app.ears.ashore import AshoreEars
from floe.app.host import Host
from floe.app.island import Island
from floe.app.modes.mode import Mode
from floe.app.sitting import Sitting
from floe.sim.game import Game, Rulebook

S = TypeVar("S", bound=Sitting)

# Of the loading bar, when a later stage has to be built too.
_FIRST_STAGE_SHARE = 0.5


class Ashore(Mode[Game], Generic[S]):
    def __init__(self, host: Host, sitting: S) -> None:
        super().__init__(host, sitting.game)
        self.sitting, self._ears = sitting, AshoreEars(host.sound, sitting)

    @classmethod
    def prepare(cls, host: Host, game: Game) -> Iterator[float]:
        first = 0 if Island in host.sceneries else 1 if game.world.stage == 1 else _FIRST_STAGE_SHARE
        building = host.sceneries.build(Island, lambda: Island(host.renderer, host.rules, host.words))
        yield from (done * first for done in building)
        later = (first + done * (1 - first) for done in host.sceneries[Island].work_left(game))
        if (share := next(later, None)) is not None:
            yield share
            yield from later
            gc.freeze()  # as for the rest, in `Sceneries`

    @classmethod
    def loading_line(cls, game: Game) -> str:
        return "cellar" if game.is_below else "scenery"

    def simulate(self, dt: float) -> None:
        self.sitting.simulate(dt)

    def draw(self, dt: float) -> None:
        panel, camera = self.host.panels.top, self.sitting.scene.camera
        camera.slide = panel.slide(self.host.ui) if panel else self._slide()
        camera.rise = panel.rise(self.host.ui) if panel else self._rise()
        self.sitting.draw(dt, self.is_held)

    def sound(self, dt: float) -> None:
        self._ears.listen(self.host.panels.top, dt)

    def rebalance(self, rules: Rulebook) -> None:
        self.sitting.rebalance(rules)

    def set_afresh(self) -> None:
        self.sitting.set_afresh()

    def _slide(self) -> float:
        return 0

    def _rise(self) -> float:
        return 0
