"""Panels that open over the game and hold it still."""

from abc import ABC, abstractmethod

from floe.input.intent import Action, Intent
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.scrolling import Scroll
from floe.ui.text import label
from floe.ui.widgets import GAP, LARGE, MARGIN, ROW_HEIGHT

PADDING, TITLE_HEIGHT = 24, 68
# Room for the ring round a row that has the focus.
_RIM = 8
_SHADE = "1b2747"
# The room, in units from the middle, that the player needs beside a panel.
_PLAYER_ROOM = 70
# What goes under the player takes no more than this share of the window's height.
UNDERNEATH = 0.6


class Column:
    """Hands out the rows of a panel, from the top down."""

    def __init__(self, left: float, top: float, width: float) -> None:
        self.left, self.top, self.width = left, top, width

    def next(self, height: float = ROW_HEIGHT, indent: float = 0, gap: float = GAP - 2) -> Rect:
        rect = Rect(self.left + indent, self.top, self.width - indent, height)
        self.top += height + gap
        return rect


class Panel(ABC):
    name: str
    width: float = 440
    # Enlarged, it narrows as far as this, which the slimmest screen has room for, and then shrinks.
    least_width: float = 430
    # Otherwise it sits at the right, and the view slides so that the player stays in sight.
    is_centred = False
    has_cross = True
    # Walking, or a click on the world, closes it and any panels under it.
    can_walk_off = False
    # The player is its subject, so on a slim screen it goes under them.
    shows_the_player = False
    # How much it dims the game.
    shade = 0.32
    # It moves by itself, so the game may not rest under it.
    is_lively = False

    def __init__(self) -> None:
        self.is_open = True
        self._height, self.extent = 0.0, Rect(0, 0, 0, 0)
        self._scroll = Scroll("panel scroll")

    @property
    def is_unseen(self) -> bool:
        """It holds the game, but the HUD is drawn as if it were not there."""
        return False

    def title(self, ui: Ui) -> str:
        return ui.words(f"{self.name}.title")

    @abstractmethod
    def fill(self, ui: Ui, column: Column) -> None: ...

    def close(self) -> None:
        self.is_open = False

    def draw(self, ui: Ui) -> None:
        with ui.magnified(self._enlargement(ui)):
            self._draw_enlarged(ui)

    def _enlargement(self, ui: Ui) -> float:
        beside = 2 * _PLAYER_ROOM + MARGIN if self.can_walk_off and not ui.is_slim else 0
        return ui.fit(min(self.least_width, self.width) + MARGIN + beside, 1)

    def _draw_enlarged(self, ui: Ui) -> None:
        """Its height is whatever its rows took in the frame before, or else they scroll."""
        self.dim_the_game(ui)
        if not self._height:
            ui.jolt(f"{self.name} shown", 0)
        shown = ui.ease(f"{self.name} shown", 1) if self._height else 0
        width, height = min(self.width, ui.width - MARGIN), min(self._height, ui.height - MARGIN)
        top = (ui.height - height) / 2
        if self.rise(ui):
            height = min(height, UNDERNEATH * ui.height)
            top = ui.height - MARGIN / 2 - height
        top = ui.ease(f"{self.name} top", top, 20 if shown > 0.9 else 999)
        middle = (ui.width - width) / 2
        rect = Rect(middle if self.is_centred else max(middle, 2 * (middle - MARGIN)), top, width, height)
        self.extent = rect
        ui.cover(rect if self.can_walk_off else Rect(0, 0, ui.width, ui.height))
        with ui.scope(self.name), ui.canvas.layer(y=24 * (1 - shown), opacity=shown):
            widgets.plate(ui, rect, radius=28)
            label(ui, self.title(ui), rect.x, top + 38, LARGE, align=CENTRE, room=width - 130)
            body = Rect(rect.left, top + TITLE_HEIGHT - _RIM, width, max(0, height - TITLE_HEIGHT - _RIM))
            with self._scroll.over(ui, body, max(0, self._height - TITLE_HEIGHT - _RIM)) as start:
                column = Column(rect.left + PADDING, start + _RIM, width - 2 * PADDING)
                self.fill(ui, column)
            self._height = column.top - start - _RIM + TITLE_HEIGHT + PADDING - GAP + 6
            self.offer_to_close(ui, rect.right - 38, top + 38)

    def dim_the_game(self, ui: Ui) -> None:
        ui.canvas.panel(
            ui.width / 2, ui.height / 2, ui.width + 4, ui.height + 4, _SHADE, 0, opacity=self.shade
        )

    def offer_to_close(self, ui: Ui, x: float, y: float) -> None:
        crossed = self.has_cross and widgets.round_button(ui, "close", x, y, "close", 36, ui.skin.well)
        if crossed or ui.take(Action.BACK):
            ui.cues.append("effect/ui_back")
            self.close()

    def slide(self, ui: Ui) -> float:
        taken = (self.width + 2 * MARGIN) * self._enlargement(ui)
        return 0 if self.is_centred or ui.is_slim else slide_clear_of(ui, min(taken, ui.width - _PLAYER_ROOM))

    def rise(self, ui: Ui) -> float:
        """How far up the window the player goes, in window heights."""
        return UNDERNEATH / 2 if self.shows_the_player and ui.is_slim else 0


class FittedPanel(Panel):
    """Unless it is enlarged, it shrinks rather than scrolls. In a tall window it grows, up to `most_zoom`."""

    is_centred, most_zoom = True, 1.55

    def _enlargement(self, ui: Ui) -> float:
        widest = min(self.most_zoom if ui.height > ui.width else 1, (ui.width - MARGIN) / self.width)
        fitted = min(widest, (ui.height - MARGIN) / max(self._height, 1))
        return max(fitted, super()._enlargement(ui)) if ui.settings.ui_scale > 100 else fitted


def slide_clear_of(ui: Ui, taken: float) -> float:
    """How far the view slides, in window heights, to keep the player clear of this much of the right side."""
    return -max(taken / 3, taken + _PLAYER_ROOM - ui.width / 2) / ui.height


class Panels:
    """A stack, of which only the top is drawn."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui
        self._stack: list[Panel] = []

    @property
    def top(self) -> Panel | None:
        self._stack = [panel for panel in self._stack if panel.is_open]
        return self._stack[-1] if self._stack else None

    @property
    def names(self) -> list[str]:
        return [panel.name for panel in self._stack if panel.is_open]

    def open(self, panel: Panel) -> None:
        self._ui.forget(panel.name)
        self._ui.cues.append("effect/ui_open")
        self._stack.append(panel)

    def let_walk_off(self, intent: Intent) -> None:
        clicks_the_world = intent.pointer_pressed and not self._ui.covers(intent.pointer)
        if (top := self.top) and top.can_walk_off and (intent.sets_off or clicks_the_world):
            self._ui.cues.append("effect/ui_back")
            self.close_all()

    def close_all(self) -> None:
        self._stack.clear()
