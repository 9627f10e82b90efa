"""The ingredients and the dishes, posed for the order card."""

from functools import partial

from floe.kit.mesh import Mesh
from floe.kit.props.relief import turned
from floe.kit.props.shift.dishes import DISHES
from floe.kit.props.shift.ingredients import INGREDIENTS
from floe.kit.recipe import Recipe, prop
from floe.kit.shapes import Kit


def _posed(recipe: Recipe, pitch: float, kit: Kit) -> Mesh:
    return turned(recipe(kit), h=0, p=pitch)


SERIES = [
    *(prop(f"icon_sushi_{name}", "icons")(partial(_posed, one, 58)) for name, one in INGREDIENTS.items()),
    *(prop(f"icon_sushi_{name}", "icons")(partial(_posed, food, 36)) for name, (food, *_) in DISHES.items()),
]
