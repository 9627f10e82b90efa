"""What is played with at the tables."""

from types import ModuleType

from floe.kit.props.tables import blackjack, card_faces, pieces

FAMILIES: tuple[ModuleType, ...] = (blackjack, card_faces, pieces)
