"""The moment after a report has gone: a swatter for a bug, and a bulb for an idea."""

import math

from floe.input.intent import Action
from floe.kit.palette import CREAM, GOLD, NAVY, WHITE
from floe.render.canvas import CENTRE
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column, Panel
from floe.view.motion import clamp, overshoot, smooth, swing

# When the swatter lands, or the bulb stays on.
STRIKES_S = 0.9
_SWING_S, _LASTS_S, _FADE_S = 0.22, 2.4, 0.25
_CUES = {"bug": {"swish": STRIKES_S - _SWING_S, "smack": STRIKES_S}, "idea": {"bulb": STRIKES_S}}
_SWATTER, _HEAD_TO_MIDDLE, _HEAD_TO_HAND = 380, 90, 330
_ROOM = (800, 500)


class Thanks(Panel):
    name, is_centred, is_lively = "thanks", True, True

    def __init__(self, kind: str) -> None:
        super().__init__()
        self._kind, self._age = kind, 0.0

    def draw(self, ui: Ui) -> None:
        # Saving the report may have made this frame a long one.
        before, self._age = self._age, self._age + min(ui.dt, 0.1)
        ui.cues += [f"effect/{cue}" for cue, at in _CUES[self._kind].items() if before < at <= self._age]
        screen, shown = Rect(0, 0, ui.width, ui.height), clamp((_LASTS_S - self._age) / _FADE_S)
        ui.cover(screen)
        size = ui.fit(*_ROOM)
        ui.canvas.panel(screen.x, screen.y, ui.width + 4, ui.height + 4, NAVY, 0, opacity=0.6 * shown)
        with ui.scope(self.name), ui.canvas.layer(screen.x, screen.y - 40 * size, size, shown):
            self.fill(ui, Column(0, 0, 0))
            if self._age >= _LASTS_S or ui.take(Action.BACK):
                self.close()

    def fill(self, ui: Ui, column: Column) -> None:
        since = self._age - STRIKES_S
        (_swat if self._kind == "bug" else _light_up)(ui, since)
        if since > 0:
            with ui.canvas.layer(0, 190, overshoot(since * 4)):
                ui.canvas.text(ui.words(f"report.{self._kind}.thanks"), 0, 0, 64, CREAM, CENTRE, outline=NAVY)


def _swat(ui: Ui, since: float) -> None:
    canvas = ui.canvas
    if since < 0:
        x, y = 480 * since, 26 * math.sin(since * 11)
        canvas.icon("bug", x, y, 130, turn=math.pi / 2 + 0.3 * math.sin(since * 42))
    else:
        _rays(ui, 110 + 60 * smooth(since * 5), 30, WHITE, clamp(1.4 - since * 2))
        canvas.icon("bug", 0, 6, 130, squash=(1.5, 0.5 + 0.15 * swing(since, 4, 0.5)))
        for star in range(3):
            angle = since * 5 + star * math.tau / 3
            canvas.icon("star", 62 * math.cos(angle), 14 * math.sin(angle) - 52, 34, opacity=clamp(since * 3))
    # It turns about the hand that holds it, below and to the right.
    raised = clamp(-since / _SWING_S) ** 0.5 if since < 0 else smooth((since - 0.3) * 2.5)
    rest, turn = -1.0, -1.0 + 1.1 * raised
    x = -_HEAD_TO_HAND * math.sin(rest) + (_HEAD_TO_HAND - _HEAD_TO_MIDDLE) * math.sin(turn)
    y = _HEAD_TO_HAND * math.cos(rest) - (_HEAD_TO_HAND - _HEAD_TO_MIDDLE) * math.cos(turn)
    canvas.icon("swatter", x, y, _SWATTER, turn=turn, opacity=clamp((since + STRIKES_S) * 5))


def _light_up(ui: Ui, since: float) -> None:
    """It stutters once before it catches."""
    is_lit = since > 0 or (-0.45 < since < -0.33 and not ui.settings.reduced_flashes)
    if since > 0:
        for radius in (170, 135, 100):
            size = 2 * radius * overshoot(since * 4)
            ui.canvas.panel(0, -24, size, size, GOLD, size, opacity=0.16)
        _rays(ui, 150 + 8 * math.sin(since * 7), 44 * clamp(since * 6), GOLD, 1)
    size = 220 * overshoot((since + STRIKES_S) * 4) * (1 + 0.12 * swing(max(since, 0), 3, 0.5))
    ui.canvas.icon("bulb", 0, 0, size, grey=not is_lit)


def _rays(ui: Ui, reach: float, length: float, color: str, opacity: float) -> None:
    for ray in range(7):
        angle = math.radians(-195 + 35 * ray)
        x, y = reach * math.cos(angle), reach * math.sin(angle) - 20
        ui.canvas.panel(x, y, length, 10, color, turn=angle, opacity=opacity)
