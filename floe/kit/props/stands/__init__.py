"""Where the fans sit."""

from types import ModuleType

from floe.kit.props.stands import terraces, venues

FAMILIES: tuple[ModuleType, ...] = (terraces, venues)
