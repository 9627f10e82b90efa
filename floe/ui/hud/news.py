"""Toasts along the top of the screen, and the banner for a milestone."""

import math
from collections import deque
from collections.abc import Collection
from dataclasses import dataclass

from floe.kit.palette import GOLD, GREEN, PINK, PURPLE, RED, TEAL
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.corner import corner_extent, trophy_room
from floe.ui.text import height_of, label, paragraph, wrapped
from floe.ui.widgets import EDGE, MARGIN, MEDIUM, SECOND_ROW, SMALL
from floe.view.motion import clamp

TOAST_S, BANNER_S = 4.0, 4.0
_AT_ONCE, _REMEMBERED = 2, 20
_TOAST_ROOM, _CORNER, _BANNER_WIDTH, _BANNER_HEIGHT = 440, 156, 480, 140
# With less than this beside an open list, news waits for it to close.
_LEAST_ROOM, _LEAST_WHEN_CRAMPED, _CROSS = 400, 250, 68
_CONFETTI = (RED, GOLD, TEAL, PINK, GREEN, PURPLE)


@dataclass
class Toast:
    icon: str
    text: str
    detail: str = ""
    cue: str = ""
    seconds: float = TOAST_S
    age: float = 0


@dataclass
class Banner:
    # The key of its three lines: `over`, `text` and `under`.
    words: str
    age: float = 0
    # The confetti does not wait for a reader.
    falling_s: float = 0


class News:
    def __init__(self) -> None:
        self.toasts: deque[Toast] = deque()
        # The latest first, for someone who reads at their own pace.
        self.told: deque[Toast] = deque(maxlen=_REMEMBERED)
        self.banner: Banner | None = None
        # Where the toasts were last drawn, which arrows keep out of.
        self.extents: list[Rect] = []
        # How far down the top of the screen is taken, and how far in its right side.
        self.inset = (0.0, 0.0)
        self._hushed_s = 0.0

    @property
    def is_hushed(self) -> bool:
        return self._hushed_s > 0

    def hush(self, seconds: float, then: Banner) -> None:
        """Keep everything back until a show is over."""
        self._hushed_s, self.banner = seconds, then

    def post(self, toast: Toast) -> None:
        if all(toast.text != waiting.text for waiting in self.toasts):
            self.toasts.append(toast)
            self.told.appendleft(toast)

    def interrupt(self, toast: Toast, instead_of: Collection[Toast | None]) -> None:
        """Ahead of other news, and in place of what it makes out of date."""
        self.told.appendleft(toast)
        outdated = set(map(id, instead_of))
        self.toasts = deque([toast, *(other for other in self.toasts if id(other) not in outdated)])

    def move_on(self) -> None:
        """News stays with the game and the level that it came from. Warnings are about the device."""
        self.toasts = deque(toast for toast in self.toasts if toast.icon == "warning")
        self.banner, self._hushed_s, self.inset = None, 0, (0, 0)

    def draw(self, ui: Ui, clear_of: float = 0, held: bool = False) -> None:
        """Toasts keep right of `clear_of`, given room. A show or a banner waits while the game is `held`."""
        self.extents = []
        if self.is_hushed:
            self._hushed_s -= 0 if held else ui.dt
            return
        corner = corner_extent(ui).width if trophy_room(ui) else _CORNER
        top, right = max(MARGIN - 1.0, self.inset[0]), ui.width - max(corner, self.inset[1])
        if ui.is_narrow:
            top, right = max(top, SECOND_ROW), ui.width - max(MARGIN, self.inset[1])
        clear_of *= not ui.is_slim
        if held and ui.is_shallow:
            # A panel can spare only its title.
            top, clear_of, right = EDGE, 0, ui.width - _CROSS
        if self.inset[1] and right - clear_of < (_LEAST_WHEN_CRAMPED if ui.is_narrow else _LEAST_ROOM):
            return
        # A banner has the screen to itself.
        for toast in list(self.toasts)[: 0 if self.banner else 1 if ui.is_low or ui.is_slim else _AT_ONCE]:
            if not toast.age and toast.cue:
                ui.cues.append(toast.cue)
            toast.age = ui.aged(toast.age, toast.seconds)
            self.extents.append(_draw_toast(ui, toast, top, clear_of, right))
            top = self.extents[-1].bottom
        self.toasts = deque(toast for toast in self.toasts if toast.age < toast.seconds)
        if self.banner and not held:
            self.banner.age = ui.aged(self.banner.age, BANNER_S)
            self.banner.falling_s += ui.dt
            _draw_banner(ui, self.banner, min(ui.width / 2, max(248, ui.width - self.inset[1] - 250)))
            self.banner = self.banner if self.banner.age < BANNER_S else None


def _draw_toast(ui: Ui, toast: Toast, top: float, clear_of: float, right: float) -> Rect:
    """Gives the room that it takes, which shrinks as it leaves."""
    room = min(_TOAST_ROOM, right - clear_of - 96)
    heading, lines = wrapped(ui, toast.text, MEDIUM, room), wrapped(ui, toast.detail, SMALL, room)
    widths = [
        ui.canvas.width(line, size) for size, some in ((MEDIUM, heading), (SMALL, lines)) for line in some
    ]
    under = height_of(heading, MEDIUM) + (7 if lines else 11)
    width, height = max(widths, default=0) + 84, under + (height_of(lines, SMALL) + 9 if lines else 13)
    there = clamp((toast.seconds - toast.age) * 4)
    x = max(min(ui.width / 2, right - width / 2), clear_of + 12 + width / 2)
    with ui.canvas.layer(x, top + height / 2, ui.popped(toast.age * 4), there):
        widgets.card(ui, Rect.centred(0, 0, width, height))
        ui.canvas.icon(toast.icon, 33 - width / 2, -2, 40)
        paragraph(ui, heading, 62 - width / 2, under - height_of(heading, MEDIUM) - height / 2, MEDIUM)
        paragraph(ui, lines, 62 - width / 2, under - height / 2, SMALL, ui.skin.faint)
    return Rect(x - width / 2, top, width, (height + 10) * there)


def _draw_banner(ui: Ui, banner: Banner, middle: float) -> None:
    fade, fallen = clamp((BANNER_S - banner.age) * 4), banner.falling_s
    for scrap in range(0 if ui.settings.reduced_motion else 70):
        across, speed = scrap * 0.618 % 1, 170 + scrap * 37 % 130
        x, y = (across * ui.width + 22 * math.sin(fallen * 3 + scrap), fallen * speed - scrap * 53 % 260)
        ui.canvas.panel(
            x, y, 13, 8, _CONFETTI[scrap % len(_CONFETTI)], 2, opacity=fade, turn=fallen * 5 + scrap
        )
    size = min(1, (ui.width - 2 * EDGE) / _BANNER_WIDTH) * ui.popped(banner.age * 3)
    down = ui.height * (0.55 if ui.is_cramped else 0.3)
    with ui.canvas.layer(middle, down, size, fade):
        widgets.card(ui, Rect.centred(0, 0, _BANNER_WIDTH, _BANNER_HEIGHT), radius=30)
        ui.canvas.icon("trophy", -186, -2, 76)
        label(ui, ui.words(f"{banner.words}.over"), 38, -42, MEDIUM, ui.skin.main, CENTRE, 350)
        label(ui, ui.words(f"{banner.words}.text"), 38, -4, 38, align=CENTRE, room=350)
        label(ui, ui.words(f"{banner.words}.under"), 38, 38, SMALL + 2, ui.skin.faint, CENTRE, 350)
