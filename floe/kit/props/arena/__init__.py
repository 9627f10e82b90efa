"""The ring, the soup bar, the landing and the office."""

from types import ModuleType

FAMILIES: tuple[ModuleType, ...] = ()
