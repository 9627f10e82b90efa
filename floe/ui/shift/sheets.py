"""The cream sheet that each of Sushi Chef's menus is laid out on."""

from abc import ABC, abstractmethod

from floe.input.intent import Action
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.shift.style import zoom
from floe.ui.text import label
from floe.ui.widgets import EDGE
from floe.view.shift.layout import Layout

PADDING, GAP = 26, 16
_HEADING_HEIGHT, _FOOT = 70, 46
# On a low screen a sheet has all of it, with its rows closer and its heading smaller.
_LOW_GAP, _LOW_HEADING_HEIGHT, _LOW_BUTTON = 6, 48, 46

# How far down the score and the clock reach.
_PILLS = 104
_SLIM, _SLIM_PADDING = 436, 14


class Rows:
    """Hands out a sheet's rows, from the top down. Sizes are given as they are in a wide window."""

    def __init__(self, sheet: Rect, scale: float, is_low: bool) -> None:
        self.scale, self._is_low = scale, is_low
        padding = (PADDING if sheet.width > _SLIM * scale else _SLIM_PADDING) * scale
        self._left, self._width = sheet.left + padding, sheet.width - 2 * padding
        self.top = sheet.top + (_LOW_HEADING_HEIGHT if is_low else _HEADING_HEIGHT) * scale

    def next(self, height: float, gap: float = GAP) -> Rect:
        rect = Rect(self._left, self.top, self._width, height * self.scale)
        self.top += (height + (_LOW_GAP if self._is_low else gap)) * self.scale
        return rect

    def button(self, height: float) -> Rect:
        return self.next(min(height, _LOW_BUTTON) if self._is_low else height)

    def pair(self, height: float) -> list[Rect]:
        return self.next(height).columns(2, GAP * self.scale)


class Sheet(ABC):
    name: str
    width: float
    height: float
    # It waits this long before it appears, and as long again before it takes a press.
    wait_s = 0.0

    def __init__(self) -> None:
        self._age_s: float | None = None
        # What its rows took in the frame before.
        self._taken = self.height

    @property
    def age_s(self) -> float:
        return self._age_s or 0

    def heading(self, ui: Ui) -> str:
        return ui.words(f"shift.menu.{self.name}")

    @abstractmethod
    def fill(self, ui: Ui, rows: Rows) -> None: ...

    @abstractmethod
    def back(self) -> None: ...

    def draw(self, ui: Ui, layout: Layout, live: bool) -> None:
        """Under the chef's chin, or as far above that as it needs."""
        name = f"shift {self.name}"
        if self._age_s is None:
            ui.forget(name)
            ui.jolt(f"{name} shown", 0)
        self._age_s = self.age_s + ui.dt
        if self.age_s < self.wait_s:
            return
        scale, shown = zoom(layout), ui.ease(f"{name} shown", 1, 14)
        tall, room = (
            (self._taken, ui.height - EDGE) if ui.is_shallow else (self.height + _FOOT, ui.height - _PILLS)
        )
        # On a narrow screen it is the rows that give, and not the letters.
        widest = ui.width - 2 * EDGE
        scale = min(scale, max(1, widest / self.width), room / tall)
        width, height = (
            min(self.width * scale, widest),
            (self._taken if ui.is_cramped else self.height) * scale,
        )
        top = min(layout.card.top, ui.height - height - (EDGE / 2 if ui.is_shallow else _FOOT * scale))
        rect = Rect((ui.width - width) / 2, top, width, height)
        is_live = live and self.age_s >= 2 * self.wait_s
        with ui.scope(name, live=is_live), ui.canvas.layer(y=24 * (1 - shown), opacity=shown):
            widgets.card(ui, rect, 30 * scale)
            down, size = (26, 26) if ui.is_shallow else (38, 31)
            label(
                ui,
                self.heading(ui),
                rect.x,
                top + down * scale,
                size * scale,
                "",
                CENTRE,
                width - 2 * PADDING,
            )
            self.fill(ui, rows := Rows(rect, scale, ui.is_shallow))
            self._taken = (rows.top - top) / scale + EDGE
            if ui.take(Action.BACK):
                ui.cues.append("effect/ui_back")
                self.back()
