"""The wrestlers and the sea creatures."""

from types import ModuleType

FAMILIES: tuple[ModuleType, ...] = ()
