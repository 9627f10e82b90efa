"""Everything that is drawn over a running café, but for Build's own tools."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from floe.input.intent import Action
from floe.sim.cafe.game import Cafe
from floe.sim.core.events import Event
from floe.ui import widgets
from floe.ui.cafe.wording import dkk
from floe.ui.frame import Rect, Ui
from floe.ui.hud.news import News
from floe.ui.hud.overheads import draw_overheads
from floe.ui.text import label
from floe.view.show import Show

TABS = ("build", "staff", "dishes", "stats", "perks")


@dataclass(frozen=True)
class CafeDoors:
    pause: Callable[[], None]
    # The player has already confirmed it.
    new_cafe: Callable[[], None]


class CafeHud:
    def __init__(self, cafe: Cafe, news: News, doors: CafeDoors, lessons: list[str] | None) -> None:
        """`lessons` are the tutorial's steps that are done, which it adds to. With None there is none."""
        self._cafe, self._news, self._doors, self.lessons = cafe, news, doors, lessons
        self.speed, self.tab = 1, ""
        self.free = Rect(0, 0, 0, 0)
        self.clear_of = 0.0

    @property
    def is_building(self) -> bool:
        return self.tab == "build"

    @property
    def has_the_keys(self) -> bool:
        return self.tab not in ("", "build")

    def open(self, tab: str) -> None:
        self.tab = tab

    def slide(self, ui: Ui) -> tuple[float, float]:
        return 0, 0

    def hear(self, events: Iterable[Event]) -> None:
        pass

    def draw(self, ui: Ui, show: Show | None, live: bool) -> None:
        if show:
            draw_overheads(ui, show, [])
        self.free = Rect(20, 80, ui.width - 40, ui.height - 170)
        with ui.scope("cafe", live=live, walking=True):
            widgets.card(ui, Rect(20, 19, 200, 50))
            label(ui, dkk(ui.words, self._cafe.world.till), 40, 44, 28)
            if ui.take(Action.BOOKS):
                self.tab = "" if self.tab else "build"
            if self.tab and ui.take(Action.BACK):
                self.tab = ""
            if ui.take(Action.PAUSE):
                self._doors.pause()
