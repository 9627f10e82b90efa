"""The cooking game."""

from types import ModuleType

FAMILIES: tuple[ModuleType, ...] = ()
