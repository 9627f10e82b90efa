"""The hatch and the harbour by night."""

from types import ModuleType

from floe.kit.props.night import hatchway, lighthouse

FAMILIES: tuple[ModuleType, ...] = (hatchway, lighthouse)
