"""The choice of difficulty, with what the chosen level comes to."""

from typing import Literal, Protocol, get_args

from floe.render.canvas import CENTRE
from floe.sim.balance import Balance
from floe.sim.cafe.till import kroner
from floe.sim.cellar.balance import BOSSES
from floe.sim.core.difficulty import DIFFICULTIES, Difficulty
from floe.ui import widgets
from floe.ui.cafe.wording import price
from floe.ui.fields.form import say
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, Panel
from floe.ui.text import height_of, label, paragraph, wrap
from floe.ui.widgets import MEDIUM, SMALL

WhichGame = Literal["campaign", "cafe", "shift"]

_CHOICE, _GAP, _ICON_ROOM = 50, 8, 44


class DifficultyControl(Protocol):
    @property
    def chosen(self) -> Difficulty: ...

    @property
    def game(self) -> WhichGame | None:
        """The one that is being played."""

    @property
    def balance(self) -> Balance:
        """As the chosen level has it."""

    def choose(self, difficulty: Difficulty) -> None: ...


def name_of(ui: Ui, difficulty: Difficulty) -> str:
    return ui.words(f"difficulty.{difficulty}.name")


def icon_of(ui: Ui, difficulty: Difficulty) -> str:
    return ui.words(f"difficulty.{difficulty}.icon")


class DifficultyPanel(Panel):
    name, width = "difficulty", 470

    def __init__(self, control: DifficultyControl) -> None:
        super().__init__()
        self._control = control

    def fill(self, ui: Ui, column: Column) -> None:
        control = self._control
        cells = [cell for _ in range(2) for cell in column.next(_CHOICE, gap=_GAP).columns(2, _GAP)]
        for digit, (level, cell) in enumerate(zip(DIFFICULTIES, cells, strict=True), 1):
            if _offer(ui, level, cell, digit, is_chosen=level == control.chosen):
                control.choose(level)
        column.next(0, gap=4)
        say(ui, column, ui.words(f"difficulty.{control.chosen}.does"), align=CENTRE)
        for game in [control.game] if control.game else get_args(WhichGame):
            _tell_the_figures(ui, column, game, control.balance)
        small_print = ui.words(f"difficulty.small_print.{control.game or 'title'}")
        say(ui, column, small_print, SMALL, ui.skin.faint, CENTRE)


def _offer(ui: Ui, level: Difficulty, rect: Rect, digit: int, is_chosen: bool) -> bool:
    touch, skin = ui.touch(level, rect, main=is_chosen, digit=digit), ui.skin
    widgets.face(ui, level, rect, touch, skin.ink if is_chosen else skin.well, 14, lift=0)
    ui.canvas.icon(icon_of(ui, level), rect.left + 27, rect.y, 34)
    ink = skin.paper if is_chosen else skin.ink
    label(ui, name_of(ui, level), rect.left + 50, rect.y - 1, MEDIUM - 2, ink, room=rect.width - 82)
    if is_chosen:
        ui.canvas.icon("check", rect.right - 20, rect.y, 22)
    return widgets.answer(ui, touch)


def _tell_the_figures(ui: Ui, column: Column, game: WhichGame, balance: Balance) -> None:
    text = ui.words(f"difficulty.figures.{game}.text", **_figures(ui, game, balance))
    lines = wrap(ui, text, SMALL, column.width - _ICON_ROOM - 10)
    rect = column.next(max(36, height_of(lines, SMALL) + 8), gap=6)
    ui.canvas.icon(ui.words(f"difficulty.figures.{game}.icon"), rect.left + _ICON_ROOM / 2, rect.y, 30)
    paragraph(ui, lines, rect.left + _ICON_ROOM + 4, rect.y - height_of(lines, SMALL) / 2, SMALL)


def _figures(ui: Ui, game: WhichGame, balance: Balance) -> dict[str, object]:
    if game == "shift":
        return {"seconds": round(balance.shift.length_s), "lives": balance.shift.lives}
    if game == "cafe":
        cost = price(ui.words, kroner(balance.cafe.dishes["soup"].ingredients))
        return {"seconds": round(balance.cafe.guests.patience_s), "cost": cost}
    bell_s = balance.cellar.opponents[BOSSES[0]].bell_s
    return {"seconds": round(balance.market.counters["walk_up"].patience_s), "bell": round(bell_s)}
