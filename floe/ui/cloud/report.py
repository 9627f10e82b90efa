"""The form for a bug or an idea."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from floe.cloud.protocol import ATTACHMENT_DAYS, MOST_NOTE_LETTERS
from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE
from floe.render.photo import Photo, Scribble
from floe.ui import widgets
from floe.ui.cloud.doodle import CRAYONS, Doodle, draw_picture, fitted
from floe.ui.fields.field import Field
from floe.ui.fields.form import Form, say
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, Panels
from floe.ui.widgets import GAP, SMALL

KINDS: tuple[Literal["bug", "idea"], ...] = ("bug", "idea")
_NARROW, _WIDE, _BOX = 560, 840, 216
# The window takes this long to hold a frame with no panel in it.
_SHUTTER_FRAMES = 3


@dataclass
class Draft:
    """Its kind and its note outlast the form."""

    kind: Literal["bug", "idea"] = "bug"
    note: Field = field(default_factory=lambda: Field("note", MOST_NOTE_LETTERS, has_lines=True))
    photo: Photo | None = None
    scribbles: list[Scribble] = field(default_factory=list)
    with_picture: bool = True
    with_state: bool = True
    # With no server, it is saved as a file.
    is_for_a_file: bool = False
    is_sending: bool = False
    # Why it was not taken.
    problem: str = ""


class ReportForm(Form):
    name, width, shade = "report", _WIDE, 0.5

    def __init__(
        self, panels: Panels, draft: Draft, photograph: Callable[[], Photo], send: Callable[[], None]
    ) -> None:
        super().__init__(panels)
        self._draft, self._photograph, self._send = draft, photograph, send
        self._unseen_frames, self._shows_contents = 0, False

    @property
    def is_unseen(self) -> bool:
        return self._draft.photo is None and self._unseen_frames < _SHUTTER_FRAMES

    def draw(self, ui: Ui) -> None:
        if self.is_unseen:
            self._unseen_frames += 1
            return
        self._draft.photo = self._draft.photo or self._photograph()
        self.width = _NARROW if ui.is_upright or ui.is_narrow else _WIDE
        super().draw(ui)

    def fill(self, ui: Ui, column: Column) -> None:
        draft, words, is_wide = self._draft, ui.words, self.width == _WIDE
        if ui.intent.pointer_pressed and self.extent.height and not self.extent.holds(ui.pointer):
            ui.cues.append("effect/ui_back")
            self.close()
        self._draw_the_kinds(ui, column.next(44, gap=12))
        boxes = (
            column.next(_BOX, gap=12).columns(2, GAP) if is_wide else [column.next(_BOX) for _ in range(2)]
        )
        self.field(ui, draft.note, boxes[0], main=True)
        if draft.photo:
            self._draw_the_picture(ui, boxes[1], draft.photo)
        halves = Rect(column.left, column.top, column.width, 0).columns(2, GAP)
        sides = [Column(half.left, half.top, half.width) for half in halves] if is_wide else [column] * 2
        draft.with_state = _tick(ui, sides[0], "state", draft.with_state)
        draft.with_picture = _tick(ui, sides[1], "picture", draft.with_picture)
        column.top = max(side.top for side in sides)
        self._draw_the_contents(ui, column)
        say(ui, column, draft.problem, color=ui.skin.danger, align=CENTRE)
        cancel, send = column.next().columns(2, GAP)
        if widgets.button(ui, "cancel", cancel, words("cloud.cancel")):
            self.close()
        deed = "sending" if draft.is_sending else "save" if draft.is_for_a_file else "send"
        is_ready = bool(draft.note.text.strip()) and not draft.is_sending
        if widgets.button(ui, "send", send, words(f"report.{deed}"), "main", enabled=is_ready):
            self._send()

    def _draw_the_kinds(self, ui: Ui, line: Rect) -> None:
        names = [ui.words(f"report.{kind}.name") for kind in KINDS]
        if (picked := widgets.choice(ui, "kind", line, names, KINDS.index(self._draft.kind))) is not None:
            self._draft.kind = KINDS[picked]
        for icon, cell in zip(("bug", "bulb"), line.columns(2, GAP), strict=True):
            ui.canvas.panel(cell.x - 46, cell.y, 36, 36, ui.skin.well)
            ui.canvas.icon(icon, cell.x - 46, cell.y - 1, 32)

    def _draw_the_picture(self, ui: Ui, box: Rect, photo: Photo) -> None:
        draft, touch = self._draft, ui.touch("picture", box)
        widgets.face(ui, "picture", box, touch, ui.skin.well, 14, lift=0)
        rect = fitted(photo, Rect.centred(box.x, box.y, box.width - 16, box.height - 16))
        with ui.canvas.layer(opacity=1 if draft.with_picture else 0.3):
            draw_picture(ui, photo, rect, draft.scribbles, CRAYONS[draft.kind])
        text = ui.words(f"report.{draft.kind}.draw")
        width = ui.canvas.width(text, 17) + 58
        tag = Rect(box.right - width - 4, box.bottom - 42, width, 38)
        widgets.plate(ui, tag, WHITE)
        ui.canvas.panel(tag.x, tag.y, tag.width, tag.height, CRAYONS[draft.kind], border=3)
        ui.canvas.icon(f"crayon_{draft.kind}", tag.left + 24, tag.y, 27)
        ui.canvas.text(text, tag.left + 43, tag.y - 1, 17, "2d3f63")
        if widgets.answer(ui, touch):
            self.panels.open(Doodle(photo, draft.scribbles, draft.kind))

    def _draw_the_contents(self, ui: Ui, column: Column) -> None:
        draft, words = self._draft, ui.words
        parts = ["note", *["picture"] * draft.with_picture, *["state"] * draft.with_state]
        title = words("report.saved_contents" if draft.is_for_a_file else "report.sent_contents")
        summary = words(f"report.summary.{'_'.join(parts)}")
        beside, under = ("", summary) if ui.is_slim else (summary, "")
        if widgets.fold(ui, "contents", column.next(40), "", title, beside, self._shows_contents):
            self._shows_contents = not self._shows_contents
        say(ui, column, under, SMALL, ui.skin.faint)
        if self._shows_contents:
            keys = [*parts[1:], "always", "never", "file" if draft.is_for_a_file else "expiry"]
            lines = (words(f"report.contents.{key}", days=ATTACHMENT_DAYS) for key in keys)
            say(ui, column, "\n".join(lines), SMALL, ui.skin.faint)


def _tick(ui: Ui, column: Column, name: str, is_on: bool) -> bool:
    is_on = widgets.tick_box(ui, f"with {name}", column.next(40), ui.words(f"report.with_{name}"), is_on)
    say(ui, column, "" if is_on else ui.words(f"report.without_{name}"), SMALL, ui.skin.danger)
    return is_on
