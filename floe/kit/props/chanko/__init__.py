"""The hearth room, the prep hall, the grow room and the workshop."""

from types import ModuleType

from floe.kit.props.chanko import (
    bench,
    grotto,
    hearth,
    ingredients,
    larder,
    lifts,
    machines,
    underfoot,
    workshop,
)

FAMILIES: tuple[ModuleType, ...] = (
    bench,
    grotto,
    hearth,
    ingredients,
    larder,
    lifts,
    machines,
    underfoot,
    workshop,
)
