"""Everything that draws, gathered for the view and the UI."""

from collections.abc import Collection

from floe.render.canvas import Canvas
from floe.render.creatures import Creatures
from floe.render.crowd import Crowd
from floe.render.icons import IconAtlas
from floe.render.library import Library
from floe.render.movers import Movers
from floe.render.particles import Particles
from floe.render.profile import Profile
from floe.render.stage import Stage
from floe.render.throng import Throng
from floe.render.weather import Weather
from floe.render.window import Window


class Renderer:
    def __init__(
        self,
        window: Window,
        profile: Profile,
        screen: Canvas,
        library: Library,
        icons: IconAtlas | None = None,
    ) -> None:
        """A second renderer can share the `icons` of the first."""
        self.library = library
        self.icons = icons or IconAtlas(window, library.icons(), library.pantry)
        self.stage = Stage(window, profile, library.pantry)
        self.stage.set_visible(False)
        # Lettering and icons that lie in the world.
        self.decals = Canvas(self.stage.unshadowed, screen.glyphs)
        for canvas in (screen, self.decals):
            canvas.use_icons(self.icons)
        self.weather = Weather(self.stage.unshadowed)
        self._fit_profile()

    @property
    def profile(self) -> Profile:
        return self.stage.profile

    def set_profile(self, profile: Profile) -> None:
        self.stage.backlog.clear()
        for layer in self._layers():
            layer.root.remove_node()
        self.stage.set_profile(profile)
        self._fit_profile()

    def reload(self, names: Collection[str]) -> None:
        """Take up the library's new meshes for these names. Call it between frames."""
        self.stage.backlog.clear()
        for layer in (self.movers, self.crowd, self.creatures):
            layer.reload(names)
        self.icons.update(self.library.icons(among=names))

    def leave_the_place(self) -> None:
        """Its level, props and creatures leave the memory, until they are next asked for."""
        self.stage.backlog.clear()
        self.stage.set_level(None)
        for layer in (self.movers, self.creatures):
            layer.reload(self.library.assets)
        self.library.let_go_of_all()

    def flush(self) -> None:
        """Hand this frame's copies, people, particles and decals to the GPU."""
        for layer in self._layers():
            layer.flush()
        self.stage.backlog.work()
        self.decals.set_light(self.stage.mood.unlit)
        self.decals.flush()

    def _layers(self) -> tuple[Movers | Crowd | Throng | Creatures | Particles, ...]:
        return self.movers, self.crowd, self.throng, self.creatures, self.particles

    def _fit_profile(self) -> None:
        self.movers = Movers(self.stage, self.library)
        self.crowd = Crowd(self.stage, self.library)
        self.throng = Throng(self.stage)
        self.creatures = Creatures(self.stage, self.library)
        self.particles = Particles(self.stage)
        self.weather.node.set_instance_count(self.profile.falling)
