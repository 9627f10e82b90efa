"""The ring, the soup bar, the landing and the office."""

from types import ModuleType

from floe.kit.props.arena import betting, desk, door, gong, landing, office, ring, soup_bar

FAMILIES: tuple[ModuleType, ...] = (betting, desk, door, gong, landing, office, ring, soup_bar)
