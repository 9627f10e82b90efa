"""What the studio needs to know of whatever it shows."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from floe.kit.assets import Kind
from floe.kit.creatures.cast import CAST
from floe.kit.gltf import Clip, Model
from floe.kit.inspection import Report, inspect, inspect_model, inspect_recipe
from floe.kit.mesh import Mesh
from floe.kit.recipe import Prop, Sign, Spot
from floe.kit.shapes import Kit
from floe.render.library import OUTSIDE, Library
from floe.render.profile import HIGH, LOW
from floe.render.renderer import Renderer
from floe.sim.core.seasons import Season
from floe.viewer.framing import axes
from floe.viewer.poses import LOOP_S, MOVES
from floe.viewer.setting import AT_REST

# People, creatures and all that travels are built facing +Y, which is away from the camera.
ABOUT_TURN = 180
_LONGEST_ITEM_M = 1.2


class Subject(ABC):
    """Its mesh is as it was built, and the studio turns it by `heading`."""

    heading: float = 0
    # How much taller than at rest its poses can make it.
    headroom: float = 1
    is_always_below = is_posed_by_shader = False

    def __init__(self, name: str, place: str) -> None:
        self.name, self.place = name, place

    @abstractmethod
    def mesh(self, kit: Kit, season: Season = Season.WINTER) -> Mesh: ...

    @property
    def poses(self) -> Mapping[str, float]:
        """The seconds that each lasts. It is first shown in the first."""
        return {AT_REST: 0}

    @property
    def signs(self) -> Sequence[Sign]:
        return ()

    @property
    def spots(self) -> Mapping[str, Spot]:
        return {}

    @property
    def model(self) -> Model | None:
        """If it comes from a file."""
        return None

    @property
    def is_item(self) -> bool:
        """Could be carried, stacked or put on the belt."""
        return False

    def turned(self, spot: Spot) -> Spot:
        """Where one of its spots is in the studio."""
        x, y, z = (np.array(spot) @ axes(self.heading, 0)).tolist()
        return x, y, z

    def outline(self, kit: Kit, season: Season, pose: str) -> Mesh:
        """About the room that a pose takes."""
        return self.mesh(kit, season)

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        """Either draws this frame of a pose that is not at rest, or gives the mesh to draw."""
        return self.mesh(renderer.profile.kit, season)

    def report(self, season: Season = Season.WINTER) -> Report:
        high = self.mesh(HIGH.kit, season)
        return inspect(high, self.mesh(LOW.kit, season), Prop(self.name, self.place, lambda _: high, (), {}))


class ModelSubject(Subject):
    """Whatever the library has under a name, from a recipe or a file."""

    def __init__(self, library: Library, name: str) -> None:
        super().__init__(name, library.assets[name].place)
        self._library = library
        if name in library.props and library.props[name].travels:
            self.heading = ABOUT_TURN

    def mesh(self, kit: Kit, season: Season = Season.WINTER) -> Mesh:
        return self._library.mesh(self.name, kit)

    @property
    def poses(self) -> Mapping[str, float]:
        return {AT_REST: 0, **{name: clip.seconds for name, clip in self._clips().items()}}

    @property
    def signs(self) -> Sequence[Sign]:
        prop = self._library.props.get(self.name)
        return prop.signs if prop else ()

    @property
    def spots(self) -> Mapping[str, Spot]:
        return self._library.spots(self.name)

    @property
    def model(self) -> Model | None:
        return self._library.model(self.name, HIGH.kit)

    @property
    def is_item(self) -> bool:
        if self._library.assets[self.name].kind is not Kind.PROP:
            return False
        return self.place == "goods" or _is_small(self.mesh(HIGH.kit))

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        return self._clips()[pose].pose(time)

    def report(self, season: Season = Season.WINTER) -> Report:
        asset = self._library.assets[self.name]
        high, low = (self._library.model(self.name, profile.kit) for profile in (HIGH, LOW))
        if not (high or low):
            return inspect_recipe(asset)
        return inspect_model(high, None if low is high else low, None if asset.place == OUTSIDE else asset)

    def _clips(self) -> dict[str, Clip]:
        """A file may give two the same name, or none."""
        named: dict[str, Clip] = {}
        for number, clip in enumerate(self.model.clips if self.model else (), 1):
            is_taken = clip.name in ("", AT_REST, *named)
            named[f"{clip.name} {number}".strip() if is_taken else clip.name] = clip
        return named


class CreatureSubject(ModelSubject):
    heading, headroom, is_posed_by_shader = ABOUT_TURN, 1.2, True

    @property
    def poses(self) -> Mapping[str, float]:
        return {**dict.fromkeys(MOVES, LOOP_S), AT_REST: 0}

    @property
    def spots(self) -> Mapping[str, Spot]:
        size = CAST[self.name].size
        return {name: (x * size, y * size, z * size) for name, (x, y, z) in super().spots.items()}

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        renderer.creatures.add(self.name, (0, 0, 0), math.radians(self.heading), *MOVES[pose](time))
        return None


@lru_cache(maxsize=1)
def _is_small(mesh: Mesh) -> bool:
    """This is asked every frame, of a mesh that may be huge."""
    return bool(np.ptp(mesh.points, axis=0).max() <= _LONGEST_ITEM_M)
