"""What can be put in the studio: a prop, a person or a creature."""

import math
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from floe.kit.creatures.cast import CAST
from floe.kit.mesh import COLOR, SLOT, Mesh, join
from floe.kit.palette import WHITE, rgb
from floe.kit.people import PIECES
from floe.kit.recipe import Sign, Spot
from floe.kit.shapes import Kit
from floe.kit.wardrobe import PLAYER, Appearance, Look, Role, dress, mix
from floe.render.library import Library
from floe.render.renderer import Renderer
from floe.sim.core.seasons import Season
from floe.viewer.poses import LOOP_S, MANNERS, MOVES
from floe.viewer.setting import AT_REST

PEOPLE = "people"
# People and creatures are built facing +Y, which is away from the camera.
ABOUT_TURN = 180


class Subject(ABC):
    """Its mesh is as it was built, and the studio turns it by `heading`."""

    heading: float = 0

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

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        """Either draws this frame of a pose, or gives the mesh to draw."""
        return self.mesh(renderer.profile.kit, season)


class PropSubject(Subject):
    def __init__(self, library: Library, name: str) -> None:
        super().__init__(name, library.props[name].place)
        self._library = library

    def mesh(self, kit: Kit, season: Season = Season.WINTER) -> Mesh:
        return self._library.mesh(self.name, kit)

    @property
    def signs(self) -> Sequence[Sign]:
        return self._library.props[self.name].signs

    @property
    def spots(self) -> Mapping[str, Spot]:
        return self._library.props[self.name].spots


class CreatureSubject(PropSubject):
    heading = ABOUT_TURN

    @property
    def poses(self) -> Mapping[str, float]:
        return {**dict.fromkeys(MOVES, LOOP_S), AT_REST: 0}

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        if pose not in MOVES:
            return super().perform(renderer, season, pose, time)
        renderer.creatures.add(self.name, (0, 0, 0), math.radians(self.heading), *MOVES[pose](time))
        return None


class PersonSubject(Subject):
    heading = ABOUT_TURN

    def __init__(self, name: str, appearance: Appearance, role: Role, rank: int = 0) -> None:
        super().__init__(name, PEOPLE)
        self._appearance, self._role, self._rank = appearance, role, rank

    def look(self, season: Season) -> Look:
        return dress(self._appearance, self._role, season, rank=self._rank)

    def mesh(self, kit: Kit, season: Season = Season.WINTER) -> Mesh:
        return _dummy(self.look(season), kit)

    @property
    def poses(self) -> Mapping[str, float]:
        return {**dict.fromkeys(MANNERS, LOOP_S), AT_REST: 0}

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        if pose not in MANNERS:
            return super().perform(renderer, season, pose, time)
        held, mood = MANNERS[pose](time)
        renderer.crowd.add(self.look(season), replace(held, heading=math.radians(self.heading)), mood)
        return None


def subjects(library: Library) -> dict[str, Subject]:
    """Every prop, creature and person, by name."""
    props = [(CreatureSubject if name in CAST else PropSubject)(library, name) for name in library.props]
    return {subject.name: subject for subject in (*props, *_people())}


def _people() -> list[PersonSubject]:
    roles = [role for role in Role if role not in (Role.FITTING, Role.BELOW)]
    return [
        PersonSubject("player", PLAYER, Role.CUSTOMER),
        *(PersonSubject(role.name.lower(), mix(role.value), role) for role in roles),
    ]


@lru_cache(maxsize=32)
def _dummy(look: Look, kit: Kit) -> Mesh:
    pieces = [PIECES[name] for name in look.showing()]
    mesh = join(*(piece.recipe(kit) for piece in pieces if kit.high or not piece.high_only))
    palette = np.array([rgb(color) for color in (WHITE, *look.colors)])
    mesh.vertices[:, COLOR] *= palette[mesh.vertices[:, SLOT].astype(int)]
    return mesh.slot(0).limb(0).at(s=look.height)
