"""A prop is a named recipe, with the places on it that the game letters or animates."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from floe.kit.mesh import Mesh
from floe.kit.palette import Color
from floe.kit.shapes import Kit
from floe.kit.stand_ins import stand_in

Recipe = Callable[[Kit], Mesh]
Spot = tuple[float, float, float]


@dataclass(frozen=True)
class Sign:
    """A line of lettering. The words are in `content/text/`, under `signs`, so no mesh spells a name."""

    text: str
    at: Spot  # the middle of the line, a centimetre or two proud of the surface
    size: float
    width: float  # longer words shrink to fit
    color: Color
    heading: float = 0  # 0 faces -Y and -90 faces -X
    tilt: float = 90  # 90 is upright and 0 lies flat


@dataclass(frozen=True)
class Prop:
    name: str
    place: str
    recipe: Recipe
    signs: Sequence[Sign]
    spots: Mapping[str, Spot]
    # Its front is +Y, which is away from the camera.
    travels: bool = False

    def __call__(self, kit: Kit) -> Mesh:
        return stand_in(kit, self.name) or self.recipe(kit)


def prop(
    name: str,
    place: str,
    signs: Sequence[Sign] = (),
    spots: Mapping[str, Spot] | None = None,
    *,
    travels: bool = False,
) -> Callable[[Recipe], Prop]:
    """Name a recipe for the catalogue.

    Its origin is on the ground. Scenery shows its front to -Y; things that travel point along +Y.
    """
    return lambda recipe: Prop(name, place, recipe, signs, spots or {}, travels)
