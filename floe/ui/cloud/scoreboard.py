"""The twenty who have held the most cash."""

from collections.abc import Callable

from floe.cloud.client.cloud import Cloud
from floe.cloud.protocol import BOARD_ROWS, MOST_CENTS, MOST_NAME_LETTERS, Board, Row, Score
from floe.kit.palette import GOLD, NAVY, STEEL
from floe.render.canvas import CENTRE, RIGHT
from floe.ui import widgets
from floe.ui.cloud import wording
from floe.ui.fields.form import say
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, FittedPanel
from floe.ui.text import label, legible
from floe.ui.widgets import GAP, SMALL

_NARROW, _WIDE, _ROW, _ROW_GAP = 560, 860, 34, 4
_MEDALS = {1: GOLD, 2: STEEL, 3: "e0a070"}


class Scoreboard(FittedPanel):
    name, width = "scoreboard", _NARROW

    def __init__(
        self, cloud: Cloud, best_here: Score | None, is_unranked: bool, sign_in: Callable[[], None]
    ) -> None:
        """`is_unranked` is of the game on the screen."""
        super().__init__()
        self._cloud, self._best_here, self._is_unranked, self._sign_in = (
            cloud,
            best_here,
            is_unranked,
            sign_in,
        )
        self._reply = cloud.scores()

    def draw(self, ui: Ui) -> None:
        is_long = self._reply.value and len(self._reply.value.top) > BOARD_ROWS // 2
        self.width = _WIDE if is_long and not (ui.is_upright or ui.is_narrow) else _NARROW
        super().draw(ui)

    def fill(self, ui: Ui, column: Column) -> None:
        words, reply = ui.words, self._reply
        say(ui, column, words("scoreboard.text"), SMALL, ui.skin.faint, CENTRE)
        if reply.value:
            self._draw_the_board(ui, column, reply.value)
        elif reply.error:
            say(ui, column, wording.why(words, reply.error), color=ui.skin.danger, align=CENTRE)
            if widgets.button(ui, "again", column.next().columns(3, 0)[1], words("cloud.again")):
                self._reply = self._cloud.scores()
        else:
            say(ui, column, words("scoreboard.waiting"), align=CENTRE)
        if self._best_here and not (reply.value and reply.value.you):
            best = Row(0, words("scoreboard.here"), self._best_here.best_cents, self._best_here.stage, True)
            _draw_row(ui, column.next(_ROW), best)
        if self._is_unranked:
            say(ui, column, words("scoreboard.unranked"), SMALL, ui.skin.faint, CENTRE)
        line = column.next()
        button = Rect.centred(line.x, line.y, 300, line.height)
        if self._cloud.account:
            if widgets.button(ui, "ok", button, words("notice.ok"), "main"):
                self.close()
        elif widgets.button(ui, "sign in", button, words("scoreboard.sign_in"), "main"):
            self.close()
            self._sign_in()

    def _draw_the_board(self, ui: Ui, column: Column, board: Board) -> None:
        if not board.top:
            say(ui, column, ui.words("scoreboard.empty"), align=CENTRE)
        across = 2 if self.width == _WIDE else 1
        down = -(-len(board.top) // across)
        for first in range(down):
            cells = column.next(_ROW, gap=_ROW_GAP).columns(across, GAP)
            for row, cell in zip(board.top[first::down], cells, strict=False):
                _draw_row(ui, cell, row)
        column.next(0)
        if board.you and not any(row.is_you for row in board.top):
            _draw_row(ui, column.next(_ROW), board.you)


def _draw_row(ui: Ui, rect: Rect, row: Row) -> None:
    """The player's own has a rim and an arrow."""
    words, left = ui.words, rect.left + 50
    widgets.plate(ui, rect, ui.skin.well, 11, lift=0)
    if row.is_you:
        ui.canvas.panel(rect.x, rect.y, rect.width, rect.height, ui.skin.accent, 11, border=3)
        ui.canvas.arrowhead(rect.left - 11, rect.y, 20, ui.skin.accent, 0)
    if medal := _MEDALS.get(row.rank):
        ui.canvas.panel(rect.left + 25, rect.y, 26, 26, medal)
    if row.rank:
        label(ui, str(row.rank), rect.left + 25, rect.y, 16, NAVY if medal else ui.skin.faint, CENTRE, 38)
    cash = words.cash(min(max(row.best_cents, 0), MOST_CENTS))
    label(ui, cash, rect.right - 12, rect.y, 18, align=RIGHT, room=80)
    icon, stage = wording.stage_of(words, row.stage)
    stage_room = 130 if rect.width > 450 else 0
    x = rect.right - 112 - stage_room
    ui.canvas.icon(icon, x, rect.y - 1, 28)
    if stage_room:
        label(ui, stage, x + 20, rect.y, SMALL - 1, ui.skin.faint, room=stage_room - 8)
    name = legible(ui, row.name)[:MOST_NAME_LETTERS].strip() or words("scoreboard.nameless")
    label(ui, _cut_short(ui, name, (x - 22 - left) * 1.3), left, rect.y, 18, room=x - 22 - left)


def _cut_short(ui: Ui, name: str, room: float) -> str:
    """Rather than shrink it past reading."""
    width = ui.canvas.width(name, 18)
    return name if width <= room else name[: int(len(name) * room / width) - 1] + "..."
