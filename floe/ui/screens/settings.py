"""The settings. They are changed in place; the app notices, applies and stores them."""

import webbrowser
from collections.abc import Callable
from typing import NamedTuple, Protocol, get_args

from floe.cloud.client.notices import Status
from floe.content.text import Words
from floe.render.canvas import CENTRE
from floe.save.settings import Graphics, Settings
from floe.ui import widgets
from floe.ui.cloud.wording import in_a_word
from floe.ui.frame import Ui
from floe.ui.panel import Column, Panel
from floe.ui.screens.difficulty import DifficultyControl, DifficultyPanel, icon_of, name_of
from floe.ui.screens.options import Options
from floe.ui.screens.reading import PAGES, the_page
from floe.ui.screens.rebinding import Rebinding
from floe.ui.text import height_of, label, paragraph, wrap
from floe.ui.widgets import SMALL

_GRAPHICS: tuple[Graphics, ...] = get_args(Graphics)
_ROW, _INNER_ROW, _INDENT, _GAP = 43, 38, 22, 8
# A second press sooner than the first of these is a double click; later than the second, a new first press.
RESTART_BETWEEN_S = (0.7, 6.0)
TELL_OF_SUPPORT_AFTER_MIN = 10


class GraphicsControl(Protocol):
    choice: Graphics

    @property
    def in_use(self) -> str: ...

    def choose(self, choice: Graphics) -> None: ...


class Extras(NamedTuple):
    """The rows that only some modes have."""

    show_controls: Callable[[], None] | None = None
    restart: Callable[[], None] | None = None
    show_look: Callable[[], None] | None = None


class CloudDoors(Protocol):
    def open_account(self) -> None: ...

    def open_report(self) -> None: ...


def support_link(words: Words) -> str:
    """Empty unless the content files name a web page."""
    return link if (link := words("support.link")).startswith("https://") else ""


class SettingsPanel(Panel):
    name, width = "settings", 470

    def __init__(
        self,
        settings: Settings,
        graphics: GraphicsControl,
        difficulty: DifficultyControl | None,
        show_sound: Callable[[], None],
        show: Callable[[Panel], None],
        extras: Extras,
        cloud: CloudDoors,
        unfolded: str = "",
    ) -> None:
        super().__init__()
        self._settings, self._picture, self._show_sound = settings, graphics, show_sound
        self._show_controls, self._restart, self._show_look = extras
        self._cloud, self._difficulty = cloud, difficulty
        self._unfolded, self._armed_at = unfolded, float("-inf")
        self._show, self._browser_failed = show, False

    def fill(self, ui: Ui, column: Column) -> None:
        settings, words = self._settings, ui.words
        self._heading(ui, column, "you")
        if self._difficulty:
            self._level(ui, column, self._difficulty)
        if self._show_look and self._door(ui, column, "look", "shirt", words("settings.look")):
            self._show_look()
        if self._door(ui, column, "account", "cloud", words("account.row"), in_a_word(words, ui.cloud)):
            self._cloud.open_account()
        self._heading(ui, column, "senses")
        if self._section(ui, column, "graphics", "sparkle", words(f"settings.{self._picture.choice}")):
            self._graphics(ui, column)
        if self._door(ui, column, "display", "sun", words("options.display")):
            self._show(Options("display"))
        is_muted = settings.effects_muted and settings.ambience_muted and settings.music_muted
        icon, state = ("speaker_off", words("settings.muted")) if is_muted else ("speaker", "")
        if widgets.fold(
            ui, "sound", column.next(_ROW, gap=_GAP), icon, words("settings.sound"), state, False
        ):
            self._show_sound()
        self._game(ui, column)
        self._heading(ui, column, "about")
        report = words("report.sign_in" if ui.cloud is Status.SIGNED_OUT else "report.title")
        if self._door(ui, column, "report", "bug", report):
            self._cloud.open_report()
        if link := support_link(words):
            self._support(ui, column, link)
        for page, icon in PAGES.items():
            if self._door(ui, column, page, icon, words(f"{page}.title")):
                self._show(the_page(words, page))

    def _level(self, ui: Ui, column: Column, control: DifficultyControl) -> None:
        level, text = control.chosen, ui.words("difficulty.title")
        if self._door(ui, column, "difficulty", icon_of(ui, level), text, name_of(ui, level)):
            self._show(DifficultyPanel(control))

    def _game(self, ui: Ui, column: Column) -> None:
        self._heading(ui, column, "game")
        if self._section(ui, column, "controls", "gamepad"):
            self._controls(ui, column)
        if self._door(ui, column, "comfort", "heart", ui.words("options.comfort")):
            self._show(Options("comfort"))
        if self._show_controls:
            line, text = column.next(_ROW, gap=_GAP), ui.words("settings.time_away")
            self._settings.time_away = widgets.switch(
                ui, "time away", line, text, self._settings.time_away, "moon"
            )
        if self._restart:
            self._restart_button(ui, column, self._restart)

    def _support(self, ui: Ui, column: Column, link: str) -> None:
        if self._door(ui, column, "support", "cafe", ui.words("support.row")):
            # Whoever has found it needs no telling.
            self._settings.minutes_played = TELL_OF_SUPPORT_AFTER_MIN
            self._browser_failed = not webbrowser.open(link)
        if self._browser_failed:
            lines = wrap(ui, ui.words("support.failed", link=link), SMALL, column.width - _INDENT)
            note = column.next(height_of(lines, SMALL), _INDENT)
            paragraph(ui, lines, note.left, note.top, SMALL, ui.skin.faint)

    def _door(self, ui: Ui, column: Column, name: str, icon: str, text: str, value: str = "") -> bool:
        """A row that opens a panel of its own. One with no icon is inside a section."""
        line = column.next(_ROW, gap=_GAP) if icon else column.next(_INNER_ROW, _INDENT, _GAP)
        return widgets.fold(ui, name, line, icon, text, value, False)

    def _heading(self, ui: Ui, column: Column, name: str) -> None:
        line = column.next(18, gap=4)
        label(ui, ui.words(f"settings.{name}"), line.left + 4, line.y, SMALL, ui.skin.faint)

    def _section(self, ui: Ui, column: Column, name: str, icon: str, value: str = "") -> bool:
        """One is open at a time, to keep the panel short."""
        is_open = self._unfolded == name
        if widgets.fold(
            ui, name, column.next(_ROW, gap=_GAP), icon, ui.words(f"settings.{name}"), value, is_open
        ):
            self._unfolded = "" if is_open else name
        return is_open

    def _graphics(self, ui: Ui, column: Column) -> None:
        picture, names = self._picture, [ui.words(f"settings.{name}") for name in _GRAPHICS]
        line = column.next(_INNER_ROW, _INDENT, _GAP)
        if (
            picked := widgets.choice(ui, "graphics", line, names, _GRAPHICS.index(picture.choice))
        ) is not None:
            picture.choose(_GRAPHICS[picked])
        note = column.next(18, _INDENT)
        in_use = ui.words(f"settings.{picture.choice}_note", using=ui.words(f"settings.{picture.in_use}"))
        label(ui, in_use, note.x, note.y, SMALL, ui.skin.faint, CENTRE, note.width)

    def _controls(self, ui: Ui, column: Column) -> None:
        if self._show_controls and self._door(ui, column, "how to play", "", ui.words("controls.title")):
            self._show_controls()
        if self._door(ui, column, "rebinding", "", ui.words("rebinding.title")):
            self._show(Rebinding())
        if self._door(ui, column, "handling", "", ui.words("options.handling")):
            self._show(Options("handling"))

    def _restart_button(self, ui: Ui, column: Column, restart: Callable[[], None]) -> None:
        soonest, latest = RESTART_BETWEEN_S
        waited, is_signed_in = ui.time - self._armed_at, ui.cloud not in (Status.OFF, Status.SIGNED_OUT)
        if waited > latest:
            if widgets.answer(
                ui,
                widgets.row(
                    ui, "restart", column.next(_ROW, gap=_GAP), "restart", ui.words("settings.restart")
                ),
            ):
                self._armed_at = ui.time
        elif widgets.button(
            ui,
            "restart",
            column.next(_ROW, gap=_GAP),
            ui.words("cloud.restart_sure" if is_signed_in else "settings.restart_sure"),
            "danger",
            enabled=waited >= soonest,
        ):
            restart()
