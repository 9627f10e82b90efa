"""The sushi counter: mirrors a shift, and animates its events."""

from collections.abc import Mapping

from floe.content.text import Words
from floe.render.renderer import Renderer


def icon_of(name: str) -> str:
    """The icon of an ingredient or a recipe."""
    return f"sushi_{name}"


class ShiftScene:
    def __init__(self, renderer: Renderer, words: Words) -> None:
        self._renderer, self._words = renderer, words
        # The targets under the pointer or the focus, and the place on the board that is.
        self.lit: set[str] = set()
        self.lit_place: int | None = None
        # In co-op, the player (0 or 1) whom each target belongs to.
        self.owners: Mapping[str, int] = {}

    def hear(self, event: object) -> None:
        pass

    def draw(self, shift: object | None, dt: float) -> None:
        """With no shift, the counter waits behind a menu."""
        self._renderer.flush()

    def leave(self) -> None:
        pass
