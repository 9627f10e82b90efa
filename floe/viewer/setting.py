"""The circumstances in which a subject is shown."""

from dataclasses import dataclass
from enum import StrEnum, auto

from floe.sim.core.seasons import Season

# The pose of a model as it was built, which every subject has.
AT_REST = "rest"


class Light(StrEnum):
    DAY = auto()
    DUSK = auto()
    NIGHT = auto()
    CELLAR = auto()


class Context(StrEnum):
    ALONE = auto()
    CARRIED = auto()
    STACKED = auto()
    BELT = auto()


class Graphics(StrEnum):
    HIGH = auto()
    LOW = auto()
    BOTH = auto()


class Guide(StrEnum):
    """What can be drawn with a subject to judge it by."""

    GRID = auto()
    PIVOT = auto()
    BOUNDS = auto()
    SPOTS = auto()
    PERSON = auto()
    WIREFRAME = auto()
    NORMALS = auto()
    BACK_FACES = auto()


# These are drawn from the mesh, so they need a pose that no shader bends.
TRACED = frozenset((Guide.WIREFRAME, Guide.NORMALS, Guide.BACK_FACES))


@dataclass(frozen=True)
class Setting:
    season: Season = Season.WINTER
    light: Light = Light.DAY
    context: Context = Context.ALONE
    # A subject that has no such pose takes its first.
    pose: str = ""
    guides: frozenset[Guide] = frozenset()
    # Without it the subject's shadow falls on nothing, and a photograph has no backdrop.
    ground: bool = True
