"""The casino yacht's salon: all of it but the games."""

from types import ModuleType

from floe.kit.props.salon import bar, furnishings, glassware, icons, room

FAMILIES: tuple[ModuleType, ...] = (bar, furnishings, glassware, icons, room)
