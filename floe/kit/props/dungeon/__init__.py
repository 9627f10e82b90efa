"""The cellar's walls, floors, doorways and rock."""

from types import ModuleType

FAMILIES: tuple[ModuleType, ...] = ()
