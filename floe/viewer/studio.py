"""One subject under the game's own light, with a camera on it. The window and the batch commands share it."""

import math
from collections.abc import Iterator
from contextlib import closing, contextmanager

import numpy as np
import panda3d.core as p3
from numpy.typing import NDArray

from floe.content.text import Words, load_words
from floe.kit.mesh import Floats, Mesh
from floe.render.canvas import screen_canvas
from floe.render.crowd import Pose
from floe.render.ground_map import SPAN_M
from floe.render.library import Library
from floe.render.passes import casts_shadow, shadowed_node
from floe.render.profile import HIGH, LOW, Profile
from floe.render.renderer import Renderer
from floe.render.stage import Pane
from floe.render.window import Window
from floe.view.camera import Aim
from floe.view.pieces import is_lamp
from floe.viewer.contexts import player_in
from floe.viewer.framing import View, seen_from
from floe.viewer.guides import Guides
from floe.viewer.layout import lay_out, suited
from floe.viewer.lettering import letter
from floe.viewer.lighting import light
from floe.viewer.marks import Marks
from floe.viewer.plinth import Plinth
from floe.viewer.setting import AT_REST, Guide, Light, Setting
from floe.viewer.subject import Subject

Pixels = NDArray[np.uint8]

_NOWHERE = (0, 0, -1e4)
UNUSED_WINDOW = (64, 64)


class Studio:
    def __init__(self, renderer: Renderer, words: Words) -> None:
        self.renderer, self.stage, self._words = renderer, renderer.stage, words
        renderer.weather.node.stash()
        self._plinth, self._guides = Plinth(self.stage), Guides(self.stage)
        self._marks = Marks(self.stage, renderer.decals.glyphs, words)
        self._root = self.stage.scene.attach_new_node("subject")
        casts_shadow(self._root, "scenery")
        self._surveyed = self.stage.surveyed.attach_new_node("subject from above")
        self._root.instance_to(self._surveyed)
        self._drawn: Mesh | None = None
        self._baked: Mesh | None = None
        self._shade()

    @property
    def points(self) -> Floats:
        """All that a camera should take in."""
        return self.layout.points

    def set_profile(self, profile: Profile) -> None:
        if profile is not self.renderer.profile:
            self.renderer.set_profile(profile)
            self._shade()

    def show(self, subject: Subject, setting: Setting) -> None:
        """Nothing can be drawn until something is shown."""
        self._subject = subject
        self._setting = setting = suited(setting, subject)
        self.layout = layout = lay_out(subject, setting)
        self._still = subject.mesh(self.renderer.profile.kit, setting.season)
        self._root.set_h(subject.heading)
        is_still = setting.pose == AT_REST and not layout.scene
        self._put_up(None)
        self._put_up(self._still if is_still else None)
        self._survey(self._still if is_still and layout.reach < SPAN_M / 2 else None)
        is_indoors = setting.light is Light.CELLAR
        self._plinth.lay(
            p3.Point3(*layout.ground), layout.radius, is_solid=setting.ground, is_indoors=is_indoors
        )
        self._guides.lay_grid(layout.ground, layout.radius, is_shown=Guide.GRID in setting.guides)
        spots = {} if layout.scene else subject.spots
        lamps = [subject.turned(spot) for name, spot in spots.items() if is_lamp(name)]
        light(self.stage, setting, subject.name, lamps, layout.reach + 1)

    def draw(self, aim: Aim, time: float = 0, *, backdrop: bool = True) -> None:
        """Make ready the next frame."""
        renderer, subject, setting, layout = self.renderer, self._subject, self._setting, self.layout
        self._aim(aim)
        self.stage.set_moment(time, _NOWHERE)
        self._plinth.show_backdrop(backdrop)
        if layout.scene:
            layout.scene.draw(renderer, setting, time)
        else:
            if setting.pose != AT_REST:
                self._put_up(subject.perform(renderer, setting.season, setting.pose, time))
            letter(renderer.decals, self._words, subject)
        if Guide.PERSON in setting.guides:
            renderer.crowd.add(player_in(setting), Pose(*layout.bystander, heading=math.pi))
        self._mark()
        renderer.flush()

    def photograph(self, size: tuple[int, int], camera: View | Aim = View.CLOSE, time: float = 0) -> Pixels:
        """Rows x columns x RGBA, top row first. It is transparent where a setting with no ground is bare."""
        self.stage.set_pane(Pane(0, 0, *size))
        self.stage.set_visible(True)
        aim = seen_from(camera, self.points, size[0] / size[1]) if isinstance(camera, View) else camera
        self.draw(aim, time, backdrop=self._setting.ground)
        self.stage.window.engine.render_frame()
        return _with_straight_alpha(self.stage.pixels())

    def _shade(self) -> None:
        self.stage.shade(self._root, "scenery")
        self._plinth.fit_profile()

    def _survey(self, mesh: Mesh | None) -> None:
        """Contact shade is baked, so only what stands still has it, and only if it fits the map."""
        self._surveyed.unstash() if mesh else self._surveyed.stash()
        if mesh is not self._baked:
            self._baked = mesh
            self.stage.ground_map.bake()

    def _aim(self, aim: Aim) -> None:
        """The depths and the shadows fit the subject, be it a crumb or a mountain."""
        stage, (x, y, z), radius = self.stage, self.layout.ground, self.layout.radius
        stage.set_depths(aim.distance / 20, aim.distance + math.dist(aim[:3], (x, y, z)) + 5 * radius + 2)
        stage.aim(p3.Point3(*aim[:3]), aim.heading, aim.pitch, aim.distance)
        stage.cast_shadows(p3.Point3(x, y, z + radius / 2), 4 * radius)
        self._plinth.give_way(stage.camera.get_pos())

    def _put_up(self, mesh: Mesh | None) -> None:
        if mesh is self._drawn:
            return
        self._drawn = mesh
        self._root.node().remove_all_children()
        self._guides.trace(mesh, self._subject.heading, self._setting)
        if mesh:
            # As in the game, the Low mesh casts the shadow.
            casting = self._subject.mesh(LOW.kit, self._setting.season) if mesh is self._still else mesh
            shadowed_node(self._root, "subject", mesh, casting)

    def _mark(self) -> None:
        marks, guides = self._marks, self._setting.guides
        marks.begin(self._subject.heading)
        if Guide.BOUNDS in guides:
            marks.bounds(*(self._drawn or self._still).bounds())
        if Guide.PIVOT in guides:
            marks.pivot()
        if Guide.SPOTS in guides:
            marks.spots(self._subject.spots)
        marks.end()


@contextmanager
def open_studio(profile: Profile = HIGH, library: Library | None = None) -> Iterator[Studio]:
    """With no window, and no need of a display. Given no library, it has the recipes alone."""
    with closing(Window(UNUSED_WINDOW, offscreen=True)) as window:
        yield Studio(Renderer(window, profile, screen_canvas(window), library or Library()), load_words())


def _with_straight_alpha(premultiplied: Pixels) -> Pixels:
    """A halo adds light and hides nothing, which a PNG cannot say: there it covers as much as it adds."""
    pixels = premultiplied.copy()
    partly = pixels[..., 3] < 255
    alpha = pixels[partly].max(axis=1, keepdims=True)
    pixels[partly] = np.hstack([pixels[partly][:, :3] * 255.0 / np.maximum(alpha, 1) + 0.5, alpha])
    return pixels
