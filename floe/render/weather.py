"""Whatever falls from the sky. The shader picks it from the mood."""

import panda3d.core as p3

from floe.render.geometry import never_cull, sprite_node
from floe.render.shaders import program

_ORDER = 9


class Weather:
    def __init__(self, unshadowed: p3.NodePath) -> None:
        self.node = never_cull(sprite_node("weather", program("weather", "sprite"), _ORDER))
        self.node.reparent_to(unshadowed)
        self._roofless = p3.PTA_float.empty_array(1)
        self.node.set_shader_input("roofless", self._roofless)

    def set_roofless(self, share: float) -> None:
        """The more of a room can be seen, the less falls between it and the camera."""
        self._roofless[0] = share
