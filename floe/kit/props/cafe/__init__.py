"""The Harbour Café."""

from types import ModuleType

from floe.kit.props.cafe import building, dishes, furniture, houses, icons, kitchen, quayside, sizzle

FAMILIES: tuple[ModuleType, ...] = (building, dishes, furniture, houses, icons, kitchen, quayside, sizzle)
