"""What a subject stands on and in front of: a round slice of the game's ground, or only its own shadow."""

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import DARK_WOOD, WHITE, WOOD
from floe.kit.shapes import Kit, arc
from floe.render.geometry import card_node, mesh_node, never_cull, sprite_node
from floe.render.shaders import program
from floe.render.stage import Stage

_SIDES = 96
_CELLAR_FLOOR = "c4a488"
_SHADOW_ORDER = 3


class Plinth:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._backdrop = never_cull(card_node("backdrop"))
        self._backdrop.reparent_to(stage.unshadowed)
        self._backdrop.set_shader(program("backdrop", "backdrop"))
        self._backdrop.set_bin("background", 0)
        self._backdrop.set_depth_write(False)
        self._root = stage.unshadowed.attach_new_node("plinth")
        self._outdoors, self._indoors = (mesh_node(_slice(top), "plinth") for top in (_turf(), _floor()))
        self._shadow = sprite_node("shadow", program("scenery", "shadow_alone"), _SHADOW_ORDER)
        self._shadow.set_p(-90)
        self._shadow.set_scale(2)
        self._shadow.set_two_sided(False, 1)
        self._shadow.flatten_light()
        for node in (self._outdoors, self._indoors, self._shadow):
            node.reparent_to(self._root)
        self.fit_profile()

    def fit_profile(self) -> None:
        self._stage.shade(self._root, "scenery")

    def lay(self, top: p3.Point3, radius: float, *, is_solid: bool, is_indoors: bool) -> None:
        self._root.set_pos(top)
        self._root.set_scale(radius)
        shown = self._shadow if not is_solid else self._indoors if is_indoors else self._outdoors
        for node in (self._outdoors, self._indoors, self._shadow):
            node.unstash() if node is shown else node.stash()

    def show_backdrop(self, is_shown: bool) -> None:
        self._backdrop.unstash() if is_shown else self._backdrop.stash()

    def give_way(self, eye: p3.Point3) -> None:
        """To a camera that looks up from below."""
        self._root.hide() if eye.z < self._root.get_z() else self._root.show()


def _top(color: str) -> Mesh:
    return Kit(high=True).lathe([(0.985, 0), (0, 0)], color, _SIDES)


def _turf() -> Mesh:
    return _top(WHITE).made_of(Material.GROUND).snowy(1)


def _floor() -> Mesh:
    return _top(_CELLAR_FLOOR)


def _slice(top: Mesh) -> Mesh:
    """One metre in radius, in a turned wooden rim."""
    kit = Kit(high=True)
    rim = kit.lathe([(1.005, -0.05), *np.add(arc(0.015, 0, 180, 6), (0.99, -0.012))], WOOD, _SIDES)
    foot = kit.lathe([(1.02, -0.075), (1.02, -0.055), (1, -0.05)], DARK_WOOD, _SIDES)
    return join(top, rim, foot)
