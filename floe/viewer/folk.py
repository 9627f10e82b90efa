"""People as subjects: one for each job, a fight fan, and each piece of the wardrobe on its wearer."""

import dataclasses
import math
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product

import numpy as np
from msgspec.structs import replace

from floe.kit import fans
from floe.kit.fans import Part, fan_looks, fan_mesh
from floe.kit.mesh import COLOR, LIMB, Mesh
from floe.kit.palette import NAVY, OURS, rgb
from floe.kit.people import SEAT_M
from floe.kit.shapes import Kit
from floe.kit.wardrobe import MOODS, PLAYER, SWATCHES, Appearance, Look, Role, dress, dressed, dyed, mix
from floe.render.library import Library
from floe.render.movers import copy_at
from floe.render.renderer import Renderer
from floe.render.throng import COLUMNS, Column
from floe.sim.core.seasons import Season
from floe.viewer.poses import FAN_MANNERS, LOOP_S, MANNERS, STEPS_A_S
from floe.viewer.setting import AT_REST
from floe.viewer.subject import ABOUT_TURN, ModelSubject, Subject

PEOPLE, WARDROBE = "people", "wardrobe"
_POSES = {**dict.fromkeys(MANNERS, LOOP_S), AT_REST: 0}
_MOST_RANK, _TRIED_ON = 8, 40


class PersonSubject(Subject):
    heading, is_posed_by_shader = ABOUT_TURN, True

    def __init__(self, library: Library, name: str, appearance: Appearance, role: Role) -> None:
        super().__init__(name, PEOPLE)
        self._library, self._appearance, self._role = library, appearance, role

    def look(self, season: Season) -> Look:
        return dress(self._appearance, self._role, season)

    def mesh(self, kit: Kit, season: Season = Season.WINTER) -> Mesh:
        return dressed(self.look(season), kit, self._library.rigged)

    @property
    def poses(self) -> Mapping[str, float]:
        return _POSES

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        _act(renderer, self.look(season), pose, time)
        return None


class PieceSubject(ModelSubject):
    """At rest it is alone, in its wearer's colours."""

    heading, is_posed_by_shader = ABOUT_TURN, True

    def __init__(self, library: Library, name: str) -> None:
        super().__init__(library, name)
        self.place = WARDROBE

    def mesh(self, kit: Kit, season: Season = Season.WINTER) -> Mesh:
        return dyed(self._library.rigged(self.name, kit), _wearer(self.name))

    @property
    def poses(self) -> Mapping[str, float]:
        return _POSES

    def outline(self, kit: Kit, season: Season, pose: str) -> Mesh:
        return dressed(_wearer(self.name), kit, self._library.rigged) if pose in MANNERS else self.mesh(kit)

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        _act(renderer, _wearer(self.name), pose, time)
        return None


class FanSubject(Subject):
    """A shader paints the face and the clothes, so at rest there is only the bare body."""

    heading, headroom = ABOUT_TURN, 1.2
    is_always_below = is_posed_by_shader = True

    def __init__(self) -> None:
        super().__init__("fight_fan", PEOPLE)

    def mesh(self, kit: Kit, season: Season = Season.WINTER) -> Mesh:
        mesh, colors = fan_mesh(kit, fine=True), {Part.HEAD: SWATCHES["skin"]["honey"], Part.LEG: NAVY}
        parts = mesh.vertices[:, LIMB].astype(int)
        mesh.vertices[:, COLOR] = np.array([rgb(colors.get(part, OURS)) for part in Part])[parts]
        return mesh.keeping(~np.isin(parts[mesh.triangles[:, 0]], (Part.BOWL, Part.CREST)))

    @property
    def poses(self) -> Mapping[str, float]:
        return {**dict.fromkeys(FAN_MANNERS, LOOP_S), AT_REST: 0}

    def perform(self, renderer: Renderer, season: Season, pose: str, time: float) -> Mesh | None:
        row = np.zeros((1, COLUMNS))
        row[:, Column.LOOK :] = fan_looks(1, np.random.default_rng(2))
        row[0, [Column.HEADING, Column.SIZE, Column.TEAM, Column.STEP]] = math.pi, 1, 1, time * STEPS_A_S
        row[0, list(FAN_MANNERS[pose])] = 1
        renderer.throng.add(row)
        if Column.SIT in FAN_MANNERS[pose]:
            _seat(renderer, fans.SEAT_M)
        return None


def people(library: Library) -> Iterator[PersonSubject]:
    yield PersonSubject(library, "player", PLAYER, Role.CUSTOMER)
    for role in Role:
        if role not in (Role.FITTING, Role.BELOW):
            yield PersonSubject(library, role.name.lower(), mix(role.value), role)


def _act(renderer: Renderer, look: Look, pose: str, time: float) -> None:
    held, mood = MANNERS[pose](time)
    renderer.crowd.add(look, dataclasses.replace(held, heading=math.radians(ABOUT_TURN)), mood)
    if held.sit:
        _seat(renderer, SEAT_M * look.height)


def _seat(renderer: Renderer, height: float) -> None:
    """The restaurant's stool, cut down so that feet stay on the ground."""
    _, top = renderer.library.mesh("stool", renderer.profile.kit).bounds()
    renderer.movers.add("stool", copy_at(0, 0, 0, s=(1, 1, height / max(float(top[2]), height))))


def _wearer(piece: str) -> Look:
    """Someone who wears it in the game, or else the player, with it on over plain clothes."""
    plain = dress(PLAYER, Role.FITTING, Season.SPRING)
    return _wearers().get(piece) or replace(plain, pieces=(*plain.pieces, piece))


@cache
def _wearers() -> dict[str, Look]:
    looks = [dress(mix(seed), Role.FITTING, Season.SPRING) for seed in range(_TRIED_ON)]
    looks += [replace(looks[0], expression=expression) for expression in MOODS.values()]
    for seed, role, season in product(range(_TRIED_ON), Role, Season):
        looks.append(dress(mix(seed), role, season, rank=seed % (_MOST_RANK + 1)))
    # The first to wear a piece is kept, and those have no hat to hide it.
    return {piece: replace(look, height=1) for look in reversed(looks) for piece in look.showing()}
