"""Panels of plain options: the display, comfort and the sticks. Like the rest, they are changed in place."""

from typing import NamedTuple, get_args

from floe.render.canvas import CENTRE
from floe.save.settings import FrameCap, GameSpeed, ReadingTime, RenderScale, UiScale
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, Panel
from floe.ui.text import height_of, paragraph, wrap
from floe.ui.widgets import SMALL

_ROW, _GAP = 43, 8


class Option(NamedTuple):
    """A field of the settings. With no `steps`, it is a switch."""

    setting: str
    icon: str
    steps: tuple[int, ...] = ()
    # The words under `options.units` for a step.
    unit: str = "percent"


_ONE_TO_TEN = tuple(range(1, 11))
PAGES = {
    "display": (
        Option("fullscreen", "sparkle"),
        Option("ui_scale", "book", get_args(UiScale)),
        Option("render_scale", "snowflake", get_args(RenderScale)),
        Option("frame_cap", "clock", get_args(FrameCap), "frames"),
        Option("vsync", "restart"),
    ),
    "comfort": (
        Option("game_speed", "clock", get_args(GameSpeed)),
        Option("reduced_motion", "leaf"),
        Option("reduced_flashes", "sun"),
        Option("reading_time", "book", get_args(ReadingTime)),
        Option("pause_unfocused", "pause"),
        Option("gambling_and_drinking", "dice"),
    ),
    "handling": (
        Option("toggle_buy", "cash"),
        Option("toggle_cooking", "pot"),
        Option("toggle_walk", "boots"),
        Option("buy_button", "mouse"),
        Option("dead_zone", "gamepad", _ONE_TO_TEN, "step"),
        Option("stick_sensitivity", "gamepad", _ONE_TO_TEN, "step"),
    ),
}


class Options(Panel):
    """Each row says under it what it does."""

    width = 500

    def __init__(self, page: str) -> None:
        super().__init__()
        self.name = page

    def title(self, ui: Ui) -> str:
        return ui.words(f"options.{self.name}")

    def fill(self, ui: Ui, column: Column) -> None:
        for option in PAGES[self.name]:
            _offer(ui, column.next(_ROW, gap=3), option)
            lines = wrap(ui, ui.words(f"options.{option.setting}.does"), SMALL, column.width - 16)
            note = column.next(height_of(lines, SMALL), gap=_GAP + 2)
            paragraph(ui, lines, note.x, note.top + 2, SMALL, ui.skin.faint, CENTRE)


def _offer(ui: Ui, rect: Rect, option: Option) -> None:
    setting, icon, steps, unit = option
    name, text, now = (
        setting.replace("_", " "),
        ui.words(f"options.{setting}.name"),
        getattr(ui.settings, setting),
    )
    if steps:
        names = [ui.words(f"options.units.{unit if step else 'none'}", step=step) for step in steps]
        setattr(
            ui.settings, setting, steps[widgets.stepper(ui, name, rect, text, names, steps.index(now), icon)]
        )
    else:
        setattr(ui.settings, setting, widgets.switch(ui, name, rect, text, now, icon))
