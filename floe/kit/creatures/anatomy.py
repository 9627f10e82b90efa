"""The jointed body that every creature shares. Creatures face +Y, and are modelled with straight limbs.

A vertex's tag holds its joint, the part of a face that it belongs to, and how loosely it hangs.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import LIMB, SLOT, TAKES_SNOW, Mesh
from floe.kit.recipe import Recipe, Spot
from floe.kit.shapes import Kit

if TYPE_CHECKING:
    from floe.kit.creatures.stances import Stance


class Joint(IntEnum):
    """`shaders/creatures.vert` has the same list. A limb's side is the side that it is modelled on."""

    BODY = 0
    HEAD = auto()
    HAT = auto()
    ARM = auto()
    # Goes where the hand does, but stays upright.
    CARRIED = auto()
    LEG = auto()
    FOOT = auto()


class Part(IntEnum):
    """What is shown only some of the time. `shaders/creatures.vert` blinks between the first two."""

    OPEN_EYES = 1
    SHUT_EYES = auto()
    GLAD_EYES = auto()
    GLARING_EYES = auto()
    SQUEEZED_EYES = auto()
    WIDE_EYES = auto()
    DIZZY_EYES = auto()
    OWN_MOUTH = auto()
    OPEN_MOUTH = auto()
    GRITTED_MOUTH = auto()
    ROUND_MOUTH = auto()
    SAD_MOUTH = auto()
    LUGGAGE = auto()
    # These two always show, in each copy's own colours.
    TINTED_HIDE = auto()
    TINTED_CLOTH = auto()
    # Modelled over the first pair, and posed apart from it.
    SPARE_ARMS = auto()


class Face(IntEnum):
    """A bit for each part that it shows."""

    CALM = 1 << Part.OPEN_EYES | 1 << Part.OWN_MOUTH
    TALKING = 1 << Part.OPEN_EYES | 1 << Part.OPEN_MOUTH
    SERENE = 1 << Part.SHUT_EYES | 1 << Part.OWN_MOUTH
    GLAD = 1 << Part.GLAD_EYES | 1 << Part.OPEN_MOUTH
    SLY = 1 << Part.GLARING_EYES | 1 << Part.OWN_MOUTH
    FIERCE = 1 << Part.GLARING_EYES | 1 << Part.GRITTED_MOUTH
    ROARING = 1 << Part.GLARING_EYES | 1 << Part.OPEN_MOUTH
    STRAINING = 1 << Part.SQUEEZED_EYES | 1 << Part.GRITTED_MOUTH
    SHOCKED = 1 << Part.WIDE_EYES | 1 << Part.ROUND_MOUTH
    DAZED = 1 << Part.DIZZY_EYES | 1 << Part.ROUND_MOUTH
    GLUM = 1 << Part.SHUT_EYES | 1 << Part.SAD_MOUTH


TINTS = 1 << Part.TINTED_HIDE | 1 << Part.TINTED_CLOTH
# Added to a joint: the vertex stands out along its normal with a puff, instead of swaying.
BRISTLES = 16
# In the order in which `shaders/creatures.vert` takes them.
_ATTACHMENTS = ("shoulder", "wrist", "hip", "ankle", "neck", "brim")


@dataclass(frozen=True)
class Build:
    """Where the joints are on the right side. Elbows and knees are halfway along their limbs."""

    shoulder: Spot
    wrist: Spot
    hip: Spot
    ankle: Spot
    neck: Spot
    # From the middle to the front of the belly.
    girth: float
    # Where the hand takes hold of the hat.
    brim: Spot = (0, 0, 0)
    # The share of an arm that its elbow is spread over: 1 makes a tentacle.
    suppleness: float = 0.4
    # How much each grows in a full puff.
    head_swell: float = 0
    body_swell: float = 0

    @property
    def attachments(self) -> Mapping[str, Spot]:
        return {name: getattr(self, name) for name in _ATTACHMENTS}


@dataclass(frozen=True, eq=False)
class Creature:
    recipe: Recipe
    build: Build
    size: float = 1
    # Adapts every stance to an odd body.
    carriage: Callable[["Stance"], "Stance"] | None = None
    # Extras make do with the dark patch under their feet.
    casts: bool = True


@lru_cache(maxsize=4)
def jointed(creature: Creature, kit: Kit) -> Mesh:
    """With every face at once, and before its size is applied."""
    return creature.recipe(kit)


def showing(mesh: Mesh, parts: int) -> Mesh:
    """Without the parts whose bits are not set."""
    part = mesh.vertices[mesh.triangles[:, 0], SLOT].astype(int)
    return mesh.keeping((parts | TINTS | 1) >> part & 1 > 0)


def parts_for(body: Mesh) -> dict[Face, int]:
    """What each face shows. A body that lacks some eyes or a mouth makes do with its calm ones."""
    present = set(np.unique(body.vertices[:, SLOT]).tolist())
    shown = {part: part if part in present else _calm(part) for part in Part}
    return {face: sum(1 << shown[part] for part in Part if face >> part & 1) for face in Face}


def _calm(part: Part) -> Part:
    return Part.OPEN_EYES if part < Part.OWN_MOUTH else Part.OWN_MOUTH


def stilled(body: Mesh, face: Face) -> Mesh:
    """With one face, and without the tags that move it."""
    return showing(body, parts_for(body)[face]).slot(0).limb(0).snowy(0)


def on(joint: Joint, mesh: Mesh) -> Mesh:
    vertices = mesh.vertices.copy()
    vertices[:, LIMB] = vertices[:, LIMB] // BRISTLES * BRISTLES + joint
    return Mesh(vertices, mesh.triangles)


def swaying(mesh: Mesh, root: ArrayLike, amount: float = 1) -> Mesh:
    """Still at `root`, and loosest at the point farthest from it."""
    away = np.linalg.norm(mesh.points - np.asarray(root), axis=1)
    return _loose(mesh, (away / away.max()) ** 2 * amount)


def bristling(mesh: Mesh, amount: ArrayLike) -> Mesh:
    return _loose(mesh.limb(BRISTLES), amount)


def _loose(mesh: Mesh, amount: ArrayLike) -> Mesh:
    vertices = mesh.vertices.copy()
    vertices[:, TAKES_SNOW] = np.multiply(amount, 255)
    return Mesh(vertices, mesh.triangles)
