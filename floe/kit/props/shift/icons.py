"""The ingredients and the dishes, posed for the order card."""

from floe.kit.props.dishes import nigiri
from floe.kit.recipe import prop

_NAMES = (
    "rice",
    "nori",
    "avocado",
    "salmon",
    "tuna",
    "shrimp",
    "salmon_roll",
    "tuna_nigiri",
    "avocado_roll",
    "shrimp_roll",
)
SERIES = [
    prop(f"icon_sushi_{name}", place="icons")(lambda kit: nigiri(kit).at(h=60).at(p=35)) for name in _NAMES
]
