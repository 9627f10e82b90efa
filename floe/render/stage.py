"""The 3D picture: its buffer, camera, light and shadows."""

import math
from functools import partial
from typing import NamedTuple

import numpy as np
import panda3d.core as p3
from numpy.typing import NDArray

from floe.kit.mesh import Floats
from floe.kit.palette import rgb
from floe.render.backlog import Backlog
from floe.render.geometry import card_node
from floe.render.ground_map import GroundMap
from floe.render.lamps import Lamps
from floe.render.mood import Mood
from floe.render.pantry import Pantry
from floe.render.passes import DEPTH_MASK, EYE_MASK, shade_textured
from floe.render.profile import Profile
from floe.render.shaders import program
from floe.render.shadows import Shadows
from floe.render.window import Window

FIELD_OF_VIEW = 26
_NEAR_M, _FAR_M = 2, 200
_USUAL_DISTANCE_M = 25
# The second is `CAVE_DARK` in `shaders/common.glsl`.
_CAVE_DARK = "120f22"
_SHADOW_SPAN_PER_DISTANCE = 1.4
_WIDESCREEN = 16 / 9


class Pane(NamedTuple):
    """A part of the window, in pixels from its top left."""

    left: int
    top: int
    width: int
    height: int


class Level:
    """The nodes of one storey of the world, of which the stage draws one at a time."""

    def __init__(self, name: str, *, is_underground: bool = False) -> None:
        self.is_underground = is_underground
        self.seen, self.surveyed = p3.NodePath(name), p3.NodePath(f"{name} from above")
        self.unshadowed = self.seen.attach_new_node("casts no shadow")
        self.unshadowed.hide(DEPTH_MASK)


class Stage:
    def __init__(self, window: Window, profile: Profile, pantry: Pantry | None = None) -> None:
        self.window, self.profile, self.mood = window, profile, Mood()
        self.level: Level | None = None
        self.backlog = Backlog()
        self._pane: Pane | None = None
        # What the player has asked to be spared: shakes and swoops, and flashes.
        self.is_steady = self.is_flashless = False
        # The picture's pixels, where it has fewer than the window.
        self._coarse: tuple[int, int] | None = None
        self._on_both_levels: list[tuple[p3.NodePath, str]] = []
        self.scene = p3.NodePath("scene")
        self.scene.set_antialias(p3.AntialiasAttrib.M_multisample)
        # What stands still also shapes the ground map.
        self.still = self.scene.attach_new_node("still")
        # Seen by the ground map alone.
        self.surveyed = p3.NodePath("surveyed")
        self.still.instance_to(self.surveyed)
        self.unshadowed = self.scene.attach_new_node("casts no shadow")
        self.unshadowed.hide(DEPTH_MASK)

        self._lens, self._opening = p3.PerspectiveLens(), (0.0, 0.0)
        self._lens.set_near_far(_NEAR_M, _FAR_M)
        self.camera = self.scene.attach_new_node(p3.Camera("world", self._lens))
        self.camera.node().camera_mask = EYE_MASK
        self._frame = p3.PTA_LVecBase4f.empty_array(5)
        self._look_through(p3.Mat4(p3.Mat4.ident_mat()))
        # The distance as a multiple of the usual one, and never less than that.
        self.pulled_back = 1.0
        for node in (self.scene, self.surveyed):
            node.set_shader_input("opacity", 1.0)
            node.set_shader_input("frame", self._frame)
            self.mood.light(node)

        self.ground_map = GroundMap(window, self.surveyed, self.scene, pantry or Pantry())
        self.lamps = Lamps(self.scene, self.unshadowed)
        self.picture = card_node("world")
        self.picture.reparent_to(window.base.render2d)
        self.picture.set_bin("background", 0)
        self._open_buffers()

    @property
    def size(self) -> tuple[int, int]:
        return (self._pane.width, self._pane.height) if self._pane else self.window.size

    def set_pane(self, pane: Pane) -> None:
        """Fill only this from now on, with a picture that is transparent where nothing is drawn."""
        is_resized, self._pane = self._pane is None or self.size != pane[2:], pane
        width, height = self.window.size
        self.picture.set_scale(pane.width / width, 1, pane.height / height)
        middle_x, middle_y = pane.left + pane.width / 2, pane.top + pane.height / 2
        self.picture.set_pos(2 * middle_x / width - 1, 0, 1 - 2 * middle_y / height)
        if is_resized:
            self.window.engine.remove_window(self._buffer)
            self._open_picture()

    def set_resolution(self, share: float) -> None:
        """Of the window's, along each side. Call it again whenever the window may have been resized."""
        width, height = self.window.size
        coarse = (math.ceil(width * share), math.ceil(height * share)) if share < 1 else None
        if coarse != self._coarse:
            self._coarse, was_active = coarse, self._buffer.active
            self.window.engine.remove_window(self._buffer)
            self._open_picture()
            self._buffer.active = was_active

    def set_profile(self, profile: Profile) -> None:
        self._shadows.destroy()
        self.window.engine.remove_window(self._buffer)
        self.profile = profile
        self._on_both_levels.clear()
        self._open_buffers()

    def set_level(self, level: Level | None) -> None:
        if self.level:
            self.level.seen.detach_node()
            self.level.surveyed.detach_node()
        self.level = level
        if level:
            level.seen.reparent_to(self.scene)
            level.surveyed.reparent_to(self.surveyed)
        self._frame[4] = p3.UnalignedLVecBase4f(self._is_underground, 0, 0, 0)
        self._paint_backdrop()
        for node, vertex in self._on_both_levels:
            node.set_shader(self._surface(vertex))
        shade_textured(self.camera, partial(self._surface, textured=True))

    def close_in(self, share: float) -> None:
        """Let the dark creep in from the edges of the picture, until the level next changes."""
        self._frame[4] = p3.UnalignedLVecBase4f(self._is_underground, share, 0, 0)

    def shade(self, node: p3.NodePath, vertex: str) -> None:
        """For what is drawn on either level. Each has its own program, as one with both is far slower."""
        self._on_both_levels.append((node, vertex))
        node.set_shader(self._surface(vertex))

    def _surface(self, vertex: str, *, textured: bool = False) -> p3.Shader:
        high, underground = self.profile.kit.high, self._is_underground
        return program(vertex, "surface", high=high, underground=underground, textured=textured)

    def set_visible(self, visible: bool) -> None:
        self._buffer.active = self._shadows.buffer.active = visible

    def compile_ahead(self, *shaders: p3.Shader) -> None:
        """With the next frame, rather than in the middle of whatever first needs them."""
        for shader in shaders:
            shader.prepare(self.window.output.get_gsg().get_prepared_objects())

    def aim(
        self, focus: p3.Point3, heading: float, pitch: float, distance: float, field: float = FIELD_OF_VIEW
    ) -> None:
        """Look at `focus` from `distance` away and `pitch` degrees above. `field` is in degrees too."""
        width, height = self.size
        aspect = width / height
        # A window narrower than it is tall gains height rather than losing its sides.
        half_height = math.tan(math.radians(field / 2)) / min(aspect, 1)
        if (half_height, aspect) != self._opening:
            self._opening = half_height, aspect
            self._lens.set_fov(*(2 * math.degrees(math.atan(half_height * side)) for side in (aspect, 1)))
        self.camera.set_hpr(heading, -pitch, 0)
        turned = self.camera.get_quat()
        self.camera.set_pos(focus - turned.get_forward() * distance)
        self._look_through(self.scene.get_mat(self.camera) * self._lens.get_projection_mat())
        self.pulled_back = pulled_back = max(1, distance / _USUAL_DISTANCE_M)
        self._frame[1] = p3.UnalignedLVecBase4f(focus.x, focus.y, focus.z, pulled_back)
        self._frame[3] = p3.UnalignedLVecBase4f(*(self._coarse or (width, height)), 0, 0)
        span = distance * _SHADOW_SPAN_PER_DISTANCE * max(1, aspect / _WIDESCREEN, 1 / aspect)
        self.cast_shadows(focus + turned.get_up() * 3 * pulled_back, span)

    def cast_shadows(self, centre: p3.Point3, span: float) -> None:
        """Over this square alone, until the camera is next aimed."""
        self._shadows.cover(centre, span, self.mood.to_sun)

    def set_depths(self, near: float, far: float) -> None:
        """The metres between which the camera sees, once it is next aimed."""
        self._lens.set_near_far(near, far)

    def set_moment(self, time: float, hero: tuple[float, float, float]) -> None:
        """`hero` is the point that see-through scenery opens up for."""
        eye = self.camera.get_pos()
        self._frame[0] = p3.UnalignedLVecBase4f(eye.x, eye.y, eye.z, time)
        self._frame[2] = p3.UnalignedLVecBase4f(*hero, self.is_flashless)
        self._paint_backdrop()

    def project(self, x: float, y: float, z: float) -> tuple[float, float]:
        """Where a point appears, from (0, 0) at the top left to (1, 1), or beyond if off screen."""
        # A frame asks a hundred times, and plain numbers are quicker than the engine's vectors.
        xx, xy, xz, x0, yx, yy, yz, y0, wx, wy, wz, w0, near = self._projection
        depth = wx * x + wy * y + wz * z + w0
        depth = 2 * (depth if depth > near else near)
        return 0.5 + (xx * x + xy * y + xz * z + x0) / depth, 0.5 - (yx * x + yy * y + yz * z + y0) / depth

    def sides_of_view(self) -> Floats:
        """Four planes, as rows that give the metres inside when multiplied by (x, y, z, 1)."""
        numbers, planes = self._projection, []
        wx, wy, wz, w0 = numbers[8:12]
        for x, y, z, at in (numbers[:4], numbers[4:8]):
            for side in (1, -1):
                a, b, c = wx + side * x, wy + side * y, wz + side * z
                length = math.hypot(a, b, c)
                planes.append((a / length, b / length, c / length, (w0 + side * at) / length))
        return np.array(planes)

    def ground_under(self, across: float, down: float) -> tuple[float, float]:
        """The point at height zero that `project` would put there."""
        near, far = p3.Point3(), p3.Point3()
        self._lens.extrude(p3.Point2(across * 2 - 1, 1 - down * 2), near, far)
        eye, ray = self.camera.get_pos(), self.scene.get_relative_vector(self.camera, far - near)
        reach = eye.z / max(-ray.z, 1e-3)
        return eye.x + ray.x * reach, eye.y + ray.y * reach

    def pixels(self) -> NDArray[np.uint8]:
        """The last picture as rows x columns x premultiplied RGBA, top row first."""
        picture = self.picture.get_texture()
        self.window.engine.extract_texture_data(picture, self.window.output.get_gsg())
        rows = np.frombuffer(bytes(picture.get_ram_image_as("RGBA")), np.uint8)
        picture.clear_ram_image()
        return rows.reshape(picture.get_y_size(), picture.get_x_size(), 4)[::-1]

    @property
    def _is_underground(self) -> bool:
        return bool(self.level and self.level.is_underground)

    def _look_through(self, to_screen: p3.LMatrix4f) -> None:
        x, y, w = to_screen.get_col(0), to_screen.get_col(1), to_screen.get_col(3)
        # Unpacking one of the engine's vectors ends by raising an error, which takes longer than all of this.
        self._projection = x.x, x.y, x.z, x[3], y.x, y.y, y.z, y[3], w.x, w.y, w.z, w[3], self._lens.near

    def _paint_backdrop(self) -> None:
        backdrop = (*(rgb(_CAVE_DARK) if self._is_underground else self.mood.haze), 1)
        self._buffer.set_clear_color((0, 0, 0, 0) if self._pane else backdrop)

    def _open_buffers(self) -> None:
        self._open_picture()
        self._shadows = Shadows(self.window, self.scene, self.profile.shadow_texels)
        shade_textured(self.camera, partial(self._surface, textured=True))

    def _open_picture(self) -> None:
        """The world has a buffer of its own, so that antialiasing can change while the window stays open."""
        wanted, picture = p3.FrameBufferProperties(), p3.Texture("world")
        wanted.set_rgba_bits(8, 8, 8, 8 if self._pane else 0)
        wanted.depth_bits, wanted.multisamples = 24, self.profile.samples
        follow_window = (0, 0)
        size = self.size if self._pane else self._coarse or follow_window
        self._buffer = self.window.output.make_texture_buffer("world", *size, picture, False, wanted)
        self._buffer.sort = -5
        self._paint_backdrop()
        self._buffer.make_display_region().camera = self.camera
        self.picture.set_texture(picture)
