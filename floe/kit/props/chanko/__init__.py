"""The hearth room, the prep hall, the grow room and the workshop."""

from types import ModuleType

from floe.kit.props.chanko import ingredients

FAMILIES: tuple[ModuleType, ...] = (ingredients,)
