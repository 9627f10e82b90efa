"""The icons of the cellar."""

from types import ModuleType

FAMILIES: tuple[ModuleType, ...] = ()
