"""The staff's portraits, taken when they are first wanted."""

import numpy as np

from floe.kit.mesh import Mesh
from floe.kit.wardrobe import Look, dressed
from floe.render.album import Album
from floe.render.profile import HIGH
from floe.render.renderer import Renderer
from floe.sim.cafe.world import Employee
from floe.view.cafe.looks import look_of

_ACROSS = 5
# Where a bust is cut off, and how many degrees they turn from the camera.
_CHEST_M, _TURNED = 0.6, 14


class Portraits(Album):
    def __init__(self, renderer: Renderer) -> None:
        super().__init__(renderer.stage.window, _ACROSS)
        self._library = renderer.library
        self._wanted: dict[str, Look] = {}

    def of(self, employee: Employee) -> str | None:
        """Its name in the album, once it has been taken."""
        name = f"{employee.role} {employee.look}"
        if self.look_up(name):
            return name
        self._wanted[name] = look_of(employee)
        return None

    def take_those_wanted(self) -> None:
        if self._wanted:
            self.photograph({name: self._bust(look) for name, look in self._wanted.items()})
            self._wanted = {}

    def _bust(self, look: Look) -> Mesh:
        whole = dressed(look, HIGH.kit, self._library.rigged)
        whole = whole.at(z=-_CHEST_M * look.height, h=180 + _TURNED)
        is_above = whole.points[whole.triangles, 2].max(axis=1) > 0
        return whole.keeping(is_above).shifted(lambda points: np.minimum(points, 0) * (0, 0, -1))
