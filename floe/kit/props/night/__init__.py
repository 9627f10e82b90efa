"""The hatch and the harbour by night."""

from types import ModuleType

FAMILIES: tuple[ModuleType, ...] = ()
