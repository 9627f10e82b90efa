"""Where the fans sit."""

from types import ModuleType

FAMILIES: tuple[ModuleType, ...] = ()
