"""A report's picture, large, with a crayon."""

import math
from collections.abc import Sequence
from itertools import pairwise

from floe.input.intent import Action, Device
from floe.kit.palette import NAVY, WHITE, Color
from floe.render.canvas import CENTRE
from floe.render.photo import SCRIBBLE_WIDTH, Photo, Scribble
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.panel import Column, Panel
from floe.ui.text import height_of, label, paragraph, wrap_evenly
from floe.ui.widgets import GAP, LARGE, MARGIN, ROW_HEIGHT
from floe.view.motion import clamp

CRAYONS: dict[str, Color] = {"bug": "ff2d20", "idea": "ffd21f"}
_MOST_POINTS, _LEAST_STEP = 3000, 4
_UNITS_A_SECOND, _SCRATCH_S = 320, 0.22
_HEAD, _FOOT = 84, ROW_HEIGHT + 2 * MARGIN
_TALL_ZOOM = 1.5
_WIDTH = 600


class Doodle(Panel):
    name, is_centred = "doodle", True

    def __init__(self, photo: Photo, kept: list[Scribble], kind: str) -> None:
        """Done puts its lines in `kept`."""
        super().__init__()
        self._photo, self._kept, self._kind, self._scribbles = photo, kept, kind, list(kept)
        self._tip, self._is_down, self._scratched_at = (0.5, 0.5), False, 0.0

    def draw(self, ui: Ui) -> None:
        with (
            ui.magnified(clamp(ui.width / _WIDTH, 1, _TALL_ZOOM) if ui.is_upright else 1),
            ui.scope(self.name, walking=True),
        ):
            screen = Rect(0, 0, ui.width, ui.height)
            ui.cover(screen)
            ui.canvas.panel(screen.x, screen.y, ui.width + 4, ui.height + 4, NAVY, 0, opacity=0.94)
            self.fill(ui, Column(MARGIN, 0, ui.width - 2 * MARGIN))

    def fill(self, ui: Ui, column: Column) -> None:
        words, head = ui.words, column.next(_HEAD, gap=0)
        label(ui, words(f"report.{self._kind}.draw"), head.x, 30, LARGE, WHITE, CENTRE, head.width)
        size = 15 if ui.is_slim else 17
        lines = wrap_evenly(ui, ui.prompt("doodle"), size, head.width)
        paragraph(ui, lines, head.x, 62 - height_of(lines, size) / 2, size, WHITE, CENTRE)
        rect = fitted(self._photo, column.next(ui.height - _HEAD - _FOOT, gap=MARGIN))
        touch = ui.touch("picture", rect, main=True)
        self._scribble(ui, rect, touch)
        widgets.plate(ui, Rect.centred(rect.x, rect.y, rect.width + 8, rect.height + 8), WHITE, 6, lift=0)
        draw_picture(ui, self._photo, rect, self._scribbles, CRAYONS[self._kind])
        if touch.hovered if ui.intent.device is Device.MOUSE else touch.focused:
            x, y = rect.left + self._tip[0] * rect.width, rect.top + self._tip[1] * rect.height
            ui.canvas.icon(f"crayon_{self._kind}", x + 23, y - 23, 56)
        undo, clear, done = Rect.centred(head.x, column.next().y, min(520, head.width), ROW_HEIGHT).columns(
            3, GAP
        )
        has_lines = bool(self._scribbles)
        if widgets.button(ui, "undo", undo, words("doodle.undo"), enabled=has_lines) or ui.take(Action.UNDO):
            self._scribbles, self._is_down = self._scribbles[:-1], False
        if widgets.button(ui, "clear", clear, words("doodle.clear"), enabled=has_lines):
            self._scribbles, self._is_down = [], False
        if widgets.button(ui, "done", done, words("doodle.done"), "main"):
            self._kept[:] = self._scribbles
            self.close()
        if ui.take(Action.BACK):
            ui.cues.append("effect/ui_back")
            self.close()

    def _scribble(self, ui: Ui, rect: Rect, touch: Touch) -> None:
        intent, (x, y) = ui.intent, self._tip
        if ui.pointer and (intent.pointer_moved or intent.pointer_pressed or intent.pointer_held):
            x, y = (ui.pointer[0] - rect.left) / rect.width, (ui.pointer[1] - rect.top) / rect.height
        elif touch.focused:
            step = _UNITS_A_SECOND * ui.dt
            x, y = x + intent.move[0] * step / rect.width, y - intent.move[1] * step / rect.height
        self._tip, was_down = (clamp(x), clamp(y)), self._is_down
        # The press that opened it may still be held.
        is_fresh = intent.pointer_pressed or touch.used
        self._is_down = (
            touch.held and (was_down or is_fresh) and sum(map(len, self._scribbles)) < _MOST_POINTS
        )
        if not self._is_down:
            return
        if not was_down:
            self._scribbles.append([self._tip])
        elif math.dist(self._scribbles[-1][-1], self._tip) * rect.width >= _LEAST_STEP:
            self._scribbles[-1].append(self._tip)
        else:
            return
        if ui.time - self._scratched_at >= _SCRATCH_S:
            self._scratched_at = ui.time
            ui.cues.append("effect/crayon")


def fitted(photo: Photo, room: Rect) -> Rect:
    width = min(room.width, room.height * photo.aspect)
    return Rect.centred(room.x, room.y, width, width / photo.aspect)


def draw_picture(ui: Ui, photo: Photo, rect: Rect, scribbles: Sequence[Scribble], color: Color) -> None:
    ui.canvas.snapshot(photo, "whole", rect.x, rect.y, rect.height, photo.aspect)
    thick = max(2.5, SCRIBBLE_WIDTH * max(rect.width, rect.height))
    for scribble in scribbles:
        points = [(rect.left + x * rect.width, rect.top + y * rect.height) for x, y in scribble]
        for (x, y), (to_x, to_y) in pairwise([points[0], *points]):
            length, turn = math.hypot(to_x - x, to_y - y), math.atan2(to_y - y, to_x - x)
            ui.canvas.panel((x + to_x) / 2, (y + to_y) / 2, length + thick, thick, color, turn=turn)
