"""The hearth room, the prep hall, the grow room and the workshop."""

from types import ModuleType

FAMILIES: tuple[ModuleType, ...] = ()
