"""Eddie's coin, tossed as the gong is rung. Until it tips, it moves alike whichever way it will fall."""

import math
from typing import NamedTuple

from floe.input.intent import Action, Device
from floe.kit.palette import CREAM, GOLD, INK
from floe.render.canvas import CENTRE
from floe.sim.undertow.events import CoinTossed
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.fights.broadcast import SEAL, seal, stamping
from floe.ui.panel import Column, Panel
from floe.ui.tables.layout import upright_zoom
from floe.ui.text import label, wrapped
from floe.ui.widgets import MEDIUM
from floe.view.motion import clamp, overshoot, smooth, swing

GRIN, GRIMACE = "portrait_coin_grin", "portrait_coin_grimace"
HOLDS = "17807f"
# From the toss: it is down on its edge, has stopped spinning, begins to tip, lies flat, and is explained.
_DOWN_S, _STILL_S, TIPS_S, _FLAT_S, TOLD_S = 1.0, 2.8, 3.1, 3.3, 4.3
_TUMBLES, _SPINS = 4, 5.25
_SIZE, _THICKNESS, _LAYERS, _RISE = 290, 20, 7, 150
_WORDS_HEIGHT, _COIN_ROOM = 256, 360
_MILLING, _DARK = "b9741a", "120d22"


class Lie(NamedTuple):
    """In turns, where a whole number shows the grin."""

    tumbled: float
    spun: float
    # Up from where it comes to rest, and its lean in radians.
    height: float
    lean: float

    @property
    def face(self) -> str:
        return GRIN if math.cos(math.tau * (self.tumbled + self.spun)) > 0 else GRIMACE


def lie_at(age: float, is_caught: bool) -> Lie:
    if age < _DOWN_S:
        flown = age / _DOWN_S
        return Lie(_TUMBLES * flown, 0, _RISE * (1 - flown) * (7 * flown - 2.4), 0)
    if age < TIPS_S:
        spent = clamp((age - _DOWN_S) / (_STILL_S - _DOWN_S))
        bounce = 26 * abs(swing(age - _DOWN_S, 2.2, 0.22))
        return Lie(0, _SPINS * (1 - (1 - spent) ** 2), bounce, 0.1 * spent * math.sin((TIPS_S - age) * 15))
    tipped = clamp((age - TIPS_S) / (_FLAT_S - TIPS_S)) ** 2 / 4
    return Lie(0, _SPINS + (tipped if is_caught else -tipped), 0, 0.14 * swing(age - _FLAT_S, 7, 0.2))


class CoinToss(Panel):
    name, width, is_centred = "coin", 640, True
    is_lively = True

    def __init__(self, tossed: CoinTossed, opponent: str) -> None:
        super().__init__()
        self._tossed, self._opponent, self.age = tossed, opponent, 0.0
        self._outcome = "caught" if tossed.is_caught else "holds"
        self._cues = [(0.0, "coin_toss"), (_DOWN_S, "coin_spin"), (_FLAT_S, "coin_land")]
        self._cues.append((TOLD_S, f"fix_{self._outcome}"))

    def draw(self, ui: Ui) -> None:
        self.age += ui.dt
        while self._cues and self._cues[0][0] <= self.age:
            ui.cues.append(f"effect/{self._cues.pop(0)[1]}")
        with ui.magnified(upright_zoom(ui)):
            self._draw_the_toss(ui)

    def _draw_the_toss(self, ui: Ui) -> None:
        screen = Rect(0, 0, ui.width, ui.height)
        ui.cover(screen)
        dark = 0.86 * smooth(self.age * 4)
        ui.canvas.panel(screen.x, screen.y, ui.width + 4, ui.height + 4, _DARK, 0, opacity=dark)
        # The words keep their size, and the coin takes what they leave.
        words_top = min(screen.y + 58, ui.height - _WORDS_HEIGHT)
        size = min(1, words_top / _COIN_ROOM)
        with ui.canvas.layer(screen.x, words_top - 168 * size, size):
            self._spotlight(ui)
            draw_coin(ui, lie_at(self.age, self._tossed.is_caught))
        if self.age >= TOLD_S:
            with ui.scope(self.name):
                self.fill(ui, Column(screen.x - self.width / 2, words_top, self.width))

    def fill(self, ui: Ui, column: Column) -> None:
        told_s, stamp = self.age - TOLD_S, column.next(84, gap=8 if ui.is_cramped else 18)
        with ui.canvas.layer(stamp.x, stamp.y, *stamping(ui, told_s)):
            self._stamp(ui)
        size = MEDIUM - 2 if ui.is_cramped else MEDIUM + 2
        with ui.canvas.layer(opacity=clamp(told_s * 4 - 0.6)):
            for line in (row for said in self._meaning(ui) for row in wrapped(ui, said, size, ui.width - 40)):
                label(ui, line, stamp.x, column.next(size + 6, gap=2).y, size, CREAM, CENTRE)
            button = Rect.centred(stamp.x, column.next(62 if ui.is_cramped else 84).y, 240, 52)
            is_pressed = widgets.button(ui, "carry on", button, ui.words("coin.carry_on"), "main")
            if ui.intent.device is not Device.MOUSE:
                widgets.keycap(ui, ui.main_button(), button.right - 8, button.top, 26)
        # A click anywhere will do, as it comes up, so that it does not also send the player walking.
        if is_pressed or ui.take(Action.BACK) or ui.intent.pointer_released:
            ui.cues += ["effect/ui_press"] * (not is_pressed)
            self.close()

    def _spotlight(self, ui: Ui) -> None:
        lit = overshoot((self.age - _FLAT_S) * 3)
        for ring in range(5):
            size = _SIZE * (1 + 0.13 * ring) * smooth(self.age * 2)
            ui.canvas.panel(0, 0, size, size, GOLD, size, opacity=0.035)
        for ray in range(16 * (lit > 0)):
            turn, reach = ray * math.tau / 16 + self.age * 0.25, _SIZE * (0.3 + 0.29 * lit)
            color = "ff5a4a" if self._tossed.is_caught else "4fe0d0"
            at = reach * math.cos(turn), reach * math.sin(turn)
            ui.canvas.panel(*at, 54 if ray % 2 else 30, 10, color, opacity=0.85, turn=turn)

    def _stamp(self, ui: Ui) -> None:
        is_caught, text = self._tossed.is_caught, ui.words(f"coin.{self._outcome}")
        indent = 76 * is_caught
        width = ui.canvas.width(text, 46) + indent
        seal(ui, width + 80, 84, SEAL if is_caught else HOLDS)
        if is_caught:
            ui.canvas.icon("newspaper", 32 - width / 2, 2, 66)
        ui.canvas.text(text, indent / 2, -1, 46, CREAM, CENTRE, outline=INK)

    def _meaning(self, ui: Ui) -> list[str]:
        words, tossed = ui.words, self._tossed
        lines = [words(f"coin.{self._outcome}_why", fans=tossed.fans, name=words(f"names.{self._opponent}"))]
        if tossed.is_caught and (fights := tossed.scandal_fights):
            lines.append(
                words(
                    "coin.scandal" if fights > 1 else "coin.short_scandal",
                    percent=tossed.percent,
                    fights=fights,
                )
            )
        return lines


def draw_coin(ui: Ui, lie: Lie) -> None:
    """Its edge is the same picture, darkened and stacked behind."""
    angle = math.tau * (lie.tumbled + lie.spun)
    open_by, depth = max(abs(math.cos(angle)), 0.03), math.copysign(1, math.cos(angle)) * math.sin(angle)
    squash = (1.0, open_by) if lie.tumbled else (open_by, 1.0)
    across, down = (0.0, 1.0) if lie.tumbled else (math.cos(lie.lean), math.sin(lie.lean))
    for layer in range(_LAYERS, -1, -1):
        back = _THICKNESS * depth * (layer / _LAYERS - 0.5)
        x, y, tint = back * across, back * down - lie.height, _MILLING if layer else "ffffff"
        ui.canvas.icon(lie.face, x, y, _SIZE, turn=lie.lean, tint=tint, squash=squash)
