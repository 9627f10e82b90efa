"""One subject under the game's own light, with a camera on it. The window and the batch commands share it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

import numpy as np
import panda3d.core as p3
from numpy.typing import NDArray

from floe.content.text import Words, load_words
from floe.kit.mesh import Floats, Mesh
from floe.kit.shapes import arc
from floe.render.library import Library
from floe.render.passes import casts_shadow, shadowed_node
from floe.render.profile import HIGH, Profile
from floe.render.renderer import Renderer, screen_canvas
from floe.render.stage import Pane
from floe.render.window import Window
from floe.view.camera import Aim
from floe.view.pieces import is_lamp
from floe.viewer.framing import View, seen_from
from floe.viewer.lettering import letter
from floe.viewer.lighting import light, season_shown
from floe.viewer.plinth import Plinth
from floe.viewer.setting import Light, Setting
from floe.viewer.subjects import Subject

Pixels = NDArray[np.uint8]

_NOWHERE = (0, 0, -1e4)
_UNUSED_WINDOW = (64, 64)


class Studio:
    def __init__(self, renderer: Renderer, words: Words) -> None:
        self.renderer, self.stage, self._words = renderer, renderer.stage, words
        renderer.weather.node.stash()
        self.stage.set_visible(True)
        self._plinth = Plinth(self.stage)
        self._root = self.stage.still.attach_new_node("subject")
        self.stage.shade(self._root, "scenery")
        casts_shadow(self._root, "scenery")
        self._subject: Subject | None = None
        self._setting = Setting()
        self._drawn: Mesh | None = None
        # All that a camera should take in.
        self.points: Floats = np.zeros((1, 3))

    def set_profile(self, profile: Profile) -> None:
        if profile is not self.renderer.profile:
            self.renderer.set_profile(profile)
            self.stage.shade(self._root, "scenery")
            self._plinth.fit_profile()

    def show(self, subject: Subject, setting: Setting) -> None:
        self._subject, self._setting = subject, setting
        mesh = subject.mesh(self.renderer.profile.kit, season_shown(setting))
        self.points = mesh.at(h=subject.heading).points
        self._root.set_h(subject.heading)
        self._put_up(None)
        low, high = self.points.min(axis=0), self.points.max(axis=0)
        x, y, _ = (low + high) / 2
        reach = np.hypot(self.points[:, 0] - x, self.points[:, 1] - y).max()
        radius = float(max(1.3 * reach, 0.55 * (high - low)[2], 1e-4))
        # What hangs well below its pivot stands clear, and what is only bedded in stays so.
        floor = low[2] if low[2] < -0.15 * (high - low)[2] else -0.002 * radius
        is_indoors = setting.light is Light.CELLAR
        self._plinth.lay(p3.Point3(x, y, floor), radius, is_solid=setting.ground, is_indoors=is_indoors)
        if setting.ground:
            rim = np.add(np.pad(arc(radius, 0, 360, 16), ((0, 0), (0, 1))), (x, y, floor))
            self.points = np.vstack([self.points, rim])
        lamps = [spot for name, spot in subject.spots.items() if is_lamp(name)]
        light(self.stage, setting, subject.name, lamps, radius + float(max(abs(x), abs(y))) + 1)
        self.stage.ground_map.bake()

    def draw(self, aim: Aim, time: float = 0) -> None:
        """Make ready the next frame."""
        stage, subject, setting = self.stage, self._subject, self._setting
        middle = self.points.mean(axis=0)
        size = float(np.linalg.norm(np.ptp(self.points, axis=0)))
        away = float(np.linalg.norm(middle - aim[:3]))
        stage.set_depths(aim.distance / 20, aim.distance + away + 3 * size)
        stage.aim(p3.Point3(*aim[:3]), aim.heading, aim.pitch, aim.distance)
        stage.cast_shadows(p3.Point3(*middle), 2 * size)
        stage.set_moment(time, _NOWHERE)
        self._plinth.give_way(stage.camera.get_pos())
        if subject:
            pose = setting.pose or next(iter(subject.poses))
            self._put_up(subject.perform(self.renderer, season_shown(setting), pose, time))
            letter(self.renderer.decals, self._words, subject)
        self.renderer.flush()

    def photograph(self, size: tuple[int, int], camera: View | Aim = View.CLOSE, time: float = 0) -> Pixels:
        """Rows x columns x RGBA, top row first. It is transparent where a setting with no ground is bare."""
        self.stage.set_pane(Pane(0, 0, *size))
        aim = seen_from(camera, self.points, size[0] / size[1]) if isinstance(camera, View) else camera
        self.draw(aim, time)
        self.stage.window.engine.render_frame()
        return _with_straight_alpha(self.stage.pixels())

    def _put_up(self, mesh: Mesh | None) -> None:
        if mesh is not self._drawn:
            self._drawn = mesh
            self._root.node().remove_all_children()
            if mesh and self._subject:
                shadowed_node(self._root, "subject", mesh, mesh)


@contextmanager
def open_studio(profile: Profile = HIGH, library: Library | None = None) -> Iterator[Studio]:
    """With no window, and no need of a display. Given no library, it has the recipes alone."""
    with closing(Window(_UNUSED_WINDOW, offscreen=True)) as window:
        yield Studio(Renderer(window, profile, screen_canvas(window), library or Library()), load_words())


def _with_straight_alpha(premultiplied: Pixels) -> Pixels:
    """A halo adds light and hides nothing, which a PNG cannot say: there it covers as much as it adds."""
    pixels = premultiplied.copy()
    partly = pixels[..., 3] < 255
    alpha = pixels[partly].max(axis=1, keepdims=True)
    pixels[partly] = np.hstack([pixels[partly][:, :3] * 255.0 / np.maximum(alpha, 1) + 0.5, alpha])
    return pixels
