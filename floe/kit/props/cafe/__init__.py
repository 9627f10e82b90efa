"""The Harbour Café."""

from types import ModuleType

from floe.kit.props.cafe import (
    building,
    dishes,
    flooring,
    furniture,
    houses,
    icons,
    kitchen,
    quayside,
    sizzle,
)

FAMILIES: tuple[ModuleType, ...] = (
    building,
    dishes,
    flooring,
    furniture,
    houses,
    icons,
    kitchen,
    quayside,
    sizzle,
)
