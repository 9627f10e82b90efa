"""The Harbour Café."""

from types import ModuleType

from floe.kit.props.cafe import plain

FAMILIES: tuple[ModuleType, ...] = (plain,)
