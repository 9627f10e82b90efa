"""A window with the interface in it: enough to show a loading bar or a message, before or after the game."""

import time
from collections.abc import Callable, Iterator

from floe.content.text import load_words
from floe.input.devices import Devices
from floe.render.canvas import screen_canvas
from floe.render.window import Window
from floe.ui.frame import Ui
from floe.ui.panel import Panels
from floe.ui.screens.loading import draw_loading
from floe.ui.screens.notice import Notice

LOADING_FRAME_S = 0.08
_NOTICE_FRAME_S = 1 / 30


class Shell:
    def __init__(
        self, size: tuple[int, int], *, offscreen: bool = False, sound: bool = False, vsync: bool = True
    ) -> None:
        self.words = load_words()
        self.window = Window(size, self.words("game.title"), offscreen=offscreen, sound=sound, vsync=vsync)
        self.devices = Devices(self.window)
        self.ui = Ui(screen_canvas(self.window), self.words, self.devices.label)
        self.ui.naming.bindings = self.devices.bindings

    def load(self, steps: Iterator[tuple[float, str]]) -> None:
        """Run the steps behind the loading screen. Each gives the share done, and what it is at."""
        drawn_at = time.perf_counter() - LOADING_FRAME_S
        for share, doing in steps:
            if (elapsed := time.perf_counter() - drawn_at) >= LOADING_FRAME_S:
                self.draw_loading(share, doing, elapsed)
                drawn_at = time.perf_counter()

    def draw_loading(self, share: float, doing: str, dt: float) -> None:
        self.ui.begin(self.window.size, self.devices.read(), dt)
        draw_loading(self.ui, share, doing)
        self.ui.end()
        self.window.step()

    def tell(self, title: str, text: str, seconds: float) -> None:
        """Show a message alone, until it is closed or the time is up."""
        panels = Panels(self.ui)
        panels.open(Notice(title, text))
        self.show(panels, seconds)

    def show(self, panels: Panels, seconds: float, each_frame: Callable[[], None] = lambda: None) -> None:
        """Until all are closed. The time runs out only while the first of them is on top."""
        first, until = panels.top, time.monotonic() + seconds
        self.window.is_closing = False
        while (panel := panels.top) and not self.window.is_closing and time.monotonic() < until:
            self.ui.begin(self.window.size, self.devices.read(), _NOTICE_FRAME_S)
            panel.draw(self.ui)
            each_frame()
            if panel is not first:
                until = time.monotonic() + seconds
            self.ui.end()
            self.window.step()
            time.sleep(_NOTICE_FRAME_S)

    def close(self) -> None:
        self.devices.close()
        self.window.close()
