"""Pictures from above that give contact shade, shelter from snow, and the distance to shore."""

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import Floats
from floe.render.geometry import card_node, never_cull, writable
from floe.render.pantry import Pantry
from floe.render.passes import DEPTH_REACH_M, depth_camera, flat_camera, offscreen
from floe.render.shaders import program
from floe.render.window import Window

SPAN_M, TEXELS = 96, 768


class GroundMap:
    """Baked on the GPU and never read back, so baking again after a purchase does not stall the frame."""

    def __init__(self, window: Window, surveyed: p3.NodePath, scene: p3.NodePath, pantry: Pantry) -> None:
        self._above, depth = offscreen(window, "from above", TEXELS, order=-30)
        camera = depth_camera(self._above, surveyed, SPAN_M)
        camera.set_p(-90)
        self._baker, baked = offscreen(window, "ground map", TEXELS, order=-20, color_bits=16, depth_bits=0)
        # Past its edge the noise goes on, where clamping would draw it out in streaks.
        baked.wrap_u = baked.wrap_v = p3.SamplerState.WM_mirror

        studio = p3.NodePath("ground map")
        quad = never_cull(card_node("ground map"))
        quad.reparent_to(studio)
        quad.set_shader(program("fullscreen", "ground_map"))
        noise = paint(p3.Texture("noise"), pantry.kept("noise", _noise))
        quad.set_shader_inputs(
            from_above=depth, noise=noise, ground_span=float(SPAN_M), depth_reach=float(DEPTH_REACH_M)
        )
        flat_camera(self._baker, studio, 2)
        scene.set_shader_inputs(ground_map=baked, ground_span=float(SPAN_M))
        self.bake()

    def bake(self) -> None:
        """Take the picture again during the next frame."""
        for buffer in (self._above, self._baker):
            buffer.active = buffer.one_shot = True


def texel_centres(texels: int) -> tuple[Floats, Floats]:
    """A row of x and a column of y, for a map of this many texels a side."""
    axis = (np.arange(texels, dtype=np.float32) + 0.5) / texels * SPAN_M - SPAN_M / 2
    return axis[None, :], axis[:, None]


def texels_near(x: float, y: float, reach: float, texels: int) -> tuple[slice, slice]:
    """The rows and columns of a square round a point."""
    south, north, west, east = (
        max(0, round(((middle + side) / SPAN_M + 0.5) * texels))
        for middle in (y, x)
        for side in (-reach, reach)
    )
    return slice(south, north), slice(west, east)


def paint(texture: p3.Texture, values: Floats) -> p3.Texture:
    """Fill a texture with a square of numbers: one a texel, or blue, green, red and alpha."""
    if texture.get_x_size() != len(values):
        layout = p3.Texture.F_r32 if values.ndim == 2 else p3.Texture.F_rgba32
        texture.setup_2d_texture(len(values), len(values), p3.Texture.T_float, layout)
        texture.wrap_u = texture.wrap_v = p3.SamplerState.WM_clamp
    writable(texture.modify_ram_image())[:] = writable(np.ascontiguousarray(values, np.float32))
    texture.keep_ram_image = False
    return texture


def _noise() -> Floats:
    """Blotches about a metre across, centred on one half."""
    frequency = np.fft.fftfreq(TEXELS)[:, None] ** 2 + np.fft.rfftfreq(TEXELS) ** 2
    white = np.random.default_rng(1).standard_normal((TEXELS, TEXELS), np.float32)
    smooth = np.fft.irfft2(np.fft.rfft2(white) * np.exp(-160 * frequency))
    return np.asarray(0.5 + smooth / smooth.std() * 0.16, np.float32)
