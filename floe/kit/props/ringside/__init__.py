"""The icons of the cellar."""

from types import ModuleType

from floe.kit.props.ringside import kanji, kitchen_icons, ring_icons, venue_icons

FAMILIES: tuple[ModuleType, ...] = (kanji, kitchen_icons, ring_icons, venue_icons)
