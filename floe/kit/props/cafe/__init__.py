"""The Harbour Café."""

from types import ModuleType

from floe.kit.props.cafe import building, houses, plain, quayside

FAMILIES: tuple[ModuleType, ...] = (building, houses, plain, quayside)
