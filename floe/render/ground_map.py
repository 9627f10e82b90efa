"""One picture from above that gives contact shade, shelter from snow, and the distance to shore."""

from collections.abc import Callable

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Floats
from floe.render.geometry import card_node, never_cull
from floe.render.passes import DEPTH_REACH_M, depth_camera, flat_camera, offscreen
from floe.render.shaders import program
from floe.render.window import Window

SPAN_M, TEXELS = 80, 640


class GroundMap:
    """Baked on the GPU and never read back, so baking again after a purchase does not stall the frame."""

    def __init__(self, window: Window, still_things: p3.NodePath, scene: p3.NodePath) -> None:
        self._above, depth = offscreen(window, "from above", TEXELS, order=-30)
        camera = depth_camera(self._above, scene, SPAN_M)
        camera.set_p(-90)
        camera.node().scene = still_things
        self._baker, baked = offscreen(window, "ground map", TEXELS, order=-20, color_bits=16)
        self._water = p3.Texture("water")
        self._noise = _noise()
        self.set_shore(lambda x, y: np.ones_like(x))

        studio = p3.NodePath("ground map")
        quad = never_cull(card_node("ground map"))
        quad.reparent_to(studio)
        quad.set_shader(program("fullscreen", "ground_map"))
        quad.set_shader_inputs(
            from_above=depth, water=self._water, ground_span=float(SPAN_M), depth_reach=float(DEPTH_REACH_M)
        )
        flat_camera(self._baker, studio, 2)
        scene.set_shader_inputs(ground_map=baked, ground_span=float(SPAN_M))

    def set_shore(self, to_water_edge: Callable[[Floats, Floats], Floats]) -> None:
        axis = (np.arange(TEXELS, dtype=np.float32) + 0.5) / TEXELS * SPAN_M - SPAN_M / 2
        distance = to_water_edge(axis[None, :], axis[:, None])
        bgr = np.zeros((TEXELS, TEXELS, 3), np.float32)
        bgr[..., 2], bgr[..., 1] = distance, self._noise
        self._water.setup_2d_texture(TEXELS, TEXELS, p3.Texture.T_float, p3.Texture.F_rgb32)
        self._water.set_ram_image(bgr.tobytes())
        self.bake()

    def bake(self) -> None:
        """Take the picture again during the next frame."""
        for buffer in (self._above, self._baker):
            buffer.active = buffer.one_shot = True


def _noise() -> Floats:
    """Blotches about a metre across, centred on one half."""
    frequency = np.fft.fftfreq(TEXELS)[:, None] ** 2 + np.fft.rfftfreq(TEXELS) ** 2
    white = np.random.default_rng(1).standard_normal((TEXELS, TEXELS), np.float32)
    smooth = np.fft.irfft2(np.fft.rfft2(white) * np.exp(-160 * frequency))
    return np.asarray(0.5 + smooth / smooth.std() * 0.16)
