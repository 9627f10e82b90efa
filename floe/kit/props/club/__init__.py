"""The Undertow: its tunnel, the club and the Family's rooms."""

from types import ModuleType

from floe.kit.props.club import plain

FAMILIES: tuple[ModuleType, ...] = (plain,)
