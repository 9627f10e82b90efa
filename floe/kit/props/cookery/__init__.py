"""The cooking game."""

from types import ModuleType

from floe.kit.props.cookery import ingredients, utensils

FAMILIES: tuple[ModuleType, ...] = (ingredients, utensils)
