"""A panel beside the room, with its pages. The café runs on while it is open."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping

from floe.input.intent import Action
from floe.render.canvas import CENTRE
from floe.sim.cafe.game import Cafe
from floe.ui import pickers, widgets
from floe.ui.cafe.dock import dock_extent
from floe.ui.cafe.parts import BODY, badge, column_in, offer, prose
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column
from floe.ui.scrolling import Scroll
from floe.ui.text import label
from floe.ui.widgets import EDGE, GAP, LARGE, MARGIN, PILL_HEIGHT

WIDTH, _MOST_HEIGHT, _TALL_WIDTH, _TALL_HEIGHT = 500, 760, 680, 640
_PADDING, _HEAD, _CHIP, _TITLE = 18, 62, 88, 92
# Pages are laid out for this much height, and scroll in less. The rim is for the ring round the focus.
_PAGE_HEIGHT, _RIM = 460, 6
_SCOPE = "cafe panel"


class Page(ABC):
    def __init__(self, cafe: Cafe, sheet: "Sheet") -> None:
        self.cafe, self.sheet = cafe, sheet

    @abstractmethod
    def fill(self, ui: Ui, area: Rect) -> None: ...


class Question(Page):
    """Asked before anything that cannot be undone. The focus starts on the safe answer."""

    def __init__(
        self, asker: Page, title: str, texts: list[str], answer: str, then: Callable[[], object]
    ) -> None:
        super().__init__(asker.cafe, asker.sheet)
        self._title, self._texts, self._answer, self._then = title, texts, answer, then

    def fill(self, ui: Ui, area: Rect) -> None:
        column = column_in(area._replace(top=area.top + 16), 20)
        ui.canvas.icon("warning", area.x, column.next(72).y, 68)
        label(ui, self._title, area.x, column.next(36).y, LARGE - 2, align=CENTRE, room=column.width)
        for text in self._texts:
            prose(ui, column, text, BODY + 1, ui.skin.ink, CENTRE)
        column.next(4)
        no, yes = column.next(52).columns(2, GAP)
        if offer(ui, "cancel", no, ui.words("cafe.pages.keep"), color=ui.skin.well, main=True):
            self.sheet.go_back()
        if offer(ui, "confirm", yes, self._answer, color=ui.skin.danger):
            self.sheet.turn_to(self.sheet.page)
            self._then()


def sheet_extent(ui: Ui) -> Rect:
    """Beside the room, or in a tall window under it. On a tiny screen it hides the room."""
    floor = ui.height - EDGE if ui.is_shallow else dock_extent(ui).top - GAP + 2
    if ui.is_tall:
        width, height = min(_TALL_WIDTH, ui.width - 2 * EDGE), min(_TALL_HEIGHT, floor * 0.62)
        return Rect((ui.width - width) / 2, floor - height, width, height)
    top = MARGIN + PILL_HEIGHT + GAP - 3
    left, width = (EDGE, ui.width - 2 * EDGE) if ui.is_slim else (ui.width - MARGIN - WIDTH, WIDTH)
    return Rect(left, top, width, min(floor - top, _MOST_HEIGHT))


class Sheet:
    def __init__(
        self, ui: Ui, cafe: Cafe, tab: str, pages: Mapping[str, Callable[[Cafe, "Sheet"], Page]]
    ) -> None:
        self._ui, self.tab = ui, tab
        self.pages = {name: make(cafe, self) for name, make in pages.items()}
        self.page = next(iter(pages))
        # What has been opened from that page, the latest last.
        self._trail: list[Page] = []
        self._is_turned, self._scroll = False, Scroll("cafe scroll")

    def turn_to(self, page: str) -> None:
        self.page, self._trail = page, []
        self.refocus()

    def go_on(self, page: Page) -> None:
        self._trail.append(page)
        self.refocus()

    def go_back(self) -> None:
        self._trail.pop()
        self.refocus()

    def refocus(self) -> None:
        """What it shows has changed, so the focus starts again from the main button."""
        self._is_turned = True

    def draw(self, badges: Mapping[str, int]) -> bool:
        """False when it has been closed."""
        ui = self._ui
        if self._is_turned:
            self._is_turned, self._scroll = False, Scroll("cafe scroll")
            ui.forget(_SCOPE)
            ui.jolt("cafe page", 0)
        rect, shown = sheet_extent(ui), ui.ease("cafe panel", 1)
        area = Rect(
            rect.left + _PADDING, rect.top + _HEAD, rect.width - 2 * _PADDING, rect.height - _HEAD - _PADDING
        )
        with ui.scope(_SCOPE), ui.canvas.layer(y=28 * (1 - shown), opacity=shown):
            widgets.card(ui, rect)
            page = self._trail[-1] if self._trail else self.pages[self.page]
            in_sight = Rect(rect.left, area.top - _RIM, rect.width + 7, area.height + 2 * _RIM)
            height = max(area.height, _PAGE_HEIGHT)
            with (
                self._scroll.over(ui, in_sight, height + 2 * _RIM) as top,
                ui.canvas.layer(opacity=ui.ease("cafe page", 1, 20)),
            ):
                page.fill(ui, area._replace(top=top + _RIM, height=height))
            # After the page, so that its own main button has the focus first.
            is_crossed = self._head(ui, rect, badges)
            is_backed = ui.take(Action.BACK)
        if is_backed and self._trail:
            ui.cues.append("effect/ui_back")
            self.go_back()
            return True
        return not (is_crossed or is_backed)

    def _head(self, ui: Ui, rect: Rect, badges: Mapping[str, int]) -> bool:
        words, y, left = ui.words, rect.top + 32, rect.left + _PADDING
        ui.canvas.icon(words(f"cafe.tabs.{self.tab}.icon"), left + 18, y - 1, 38)
        width = _CHIP * len(self.pages)
        if rect.right - 62 - width > left + 44 + _TITLE:
            label(ui, words(f"cafe.tabs.{self.tab}.name"), left + 44, y, LARGE - 3, room=_TITLE)
        if len(self.pages) > 1:
            row = Column(rect.right - 62 - width, y - 20, width)
            cells = Rect(row.left, row.top, width, 40).columns(len(self.pages), 8)
            titles = {name: words(f"cafe.pages.{name}") for name in self.pages}
            if (picked := pickers.chips(ui, "page", row, titles, self.page, main=True)) != self.page:
                self.page, self._trail = picked, []
                ui.jolt("cafe page", 0)
            for name, cell in zip(self.pages, cells, strict=True):
                if badges.get(name) and name != self.page:
                    badge(ui, cell.right - 6, cell.top + 3, badges[name])
        return widgets.round_button(ui, "close", rect.right - 35, y, "close", 36, ui.skin.well)
