"""The top right of the café's HUD: its clock, and how fast that runs."""

import math

from floe.input.intent import Action
from floe.render.canvas import CENTRE, RIGHT
from floe.sim.cafe.clock import time_of_day
from floe.sim.cafe.game import Cafe
from floe.ui import widgets
from floe.ui.cafe import explanations
from floe.ui.cafe.onlooker import Onlooker
from floe.ui.cafe.parts import BODY, FINE, HEADING
from floe.ui.cafe.status import Hints
from floe.ui.cafe.wording import hour_and_minute
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.ui.widgets import GAP, MARGIN, PILL_HEIGHT, SECOND_ROW

SPEEDS = (0, 1, 2, 4)
_CLOCK, _BUTTON, _ROOM_FOR_ALL = 176, 44, 724


class Tempo:
    def __init__(self, cafe: Cafe, hints: Hints) -> None:
        self._cafe, self._hints = cafe, hints
        self.speed = self._resumes_at = 1
        # Someone who is watching a bot sets its speed on their own badge.
        self._is_the_players = not isinstance(cafe, Onlooker)

    def toggle(self) -> None:
        """Pause, or go on as fast as before."""
        self.speed, self._resumes_at = (0, self.speed) if self.speed else (self._resumes_at, 1)

    def take_keys(self, ui: Ui) -> None:
        if not self._is_the_players:
            return
        if ui.take(Action.STILL):
            ui.cues.append("effect/ui_press")
            self.toggle()
        if step := ui.take(Action.FASTER) - ui.take(Action.SLOWER):
            index = SPEEDS.index(self.speed) + step
            is_there = 0 <= index < len(SPEEDS)
            self.speed = SPEEDS[index] if is_there else self.speed
            ui.cues.append("effect/ui_press" if is_there else "effect/ui_deny")

    def draw(self, ui: Ui, right: float, focusable: bool, *, has_clock: bool) -> float:
        """Gives the left edge of its top row. A slim screen that `has_clock` has it under that."""
        if self._is_the_players:
            # Where there is room for only one speed beside the pause, pressing it goes on to the next.
            speeds = (0, self.speed or self._resumes_at) if ui.width < _ROOM_FOR_ALL else SPEEDS
            width = len(speeds) * _BUTTON + 10
            self._speeds(ui, Rect(right - width, MARGIN - 1, width, PILL_HEIGHT), speeds, focusable)
            right -= width + GAP
        if ui.is_slim:
            if has_clock:
                self._clock(ui, Rect(ui.width - GAP - _CLOCK, SECOND_ROW - 1, _CLOCK, PILL_HEIGHT))
            return right + GAP
        clock = Rect(right - _CLOCK, MARGIN - 1, _CLOCK, PILL_HEIGHT)
        self._clock(ui, clock)
        return clock.left

    def _clock(self, ui: Ui, rect: Rect) -> None:
        words, time = ui.words, time_of_day(self._cafe.house.rules.clock, self._cafe.now)
        widgets.card(ui, rect)
        ui.canvas.icon("clock", rect.left + 27, rect.y - 2, 34)
        if self.speed:
            label(ui, hour_and_minute(words, time), rect.left + 50, rect.top + 19, HEADING, room=56)
        else:
            with ui.canvas.layer(opacity=0.75 + 0.25 * math.sin(ui.time * 4)):
                paused = words("cafe.hud.paused")
                label(ui, paused, rect.left + 50, rect.top + 19, HEADING, ui.skin.danger, room=58)
        day = words("cafe.hud.day", day=time.day)
        label(ui, day, rect.right - 18, rect.top + 20, FINE, ui.skin.faint, RIGHT, 46)
        widgets.bar(ui, Rect(rect.left + 50, rect.top + 33, rect.width - 68, 6), time.share)
        at = (min(rect.left, ui.width - MARGIN - explanations.WIDTH), rect.bottom + GAP)
        self._hints.offer(ui, "clock", rect, explanations.of_the_clock, at)

    def _speeds(self, ui: Ui, rect: Rect, speeds: tuple[int, ...], focusable: bool) -> None:
        skin = ui.skin
        widgets.card(ui, rect)
        chosen = rect.left + 5 + (ui.ease("cafe speed", speeds.index(self.speed), 24) + 0.5) * _BUTTON
        ui.canvas.panel(chosen, rect.y - 1, 40, 40, skin.main if self.speed else skin.danger)
        for index, speed in enumerate(speeds):
            cell = Rect(rect.left + 5 + index * _BUTTON, rect.top + 2, _BUTTON, _BUTTON)
            touch = ui.touch(f"speed {SPEEDS[index]}", cell, focusable=focusable)
            ink = skin.on_main if speed == self.speed else skin.ink
            if touch.focused or touch.hovered:
                ui.canvas.panel(cell.x, cell.y, 46, 46, skin.accent, border=3)
            if speed:
                label(ui, ui.words("cafe.hud.speed", speed=speed), cell.x, cell.y, BODY + 1, ink, CENTRE)
            else:
                for side in (-4.5, 4.5):
                    ui.canvas.panel(cell.x + side, cell.y, 5, 16, ink, 2)
            if widgets.answer(ui, touch):
                goes_on = speeds != SPEEDS and speed == self.speed != 0
                self._choose(SPEEDS[SPEEDS.index(speed) % (len(SPEEDS) - 1) + 1] if goes_on else speed)

    def _choose(self, speed: int) -> None:
        if speed:
            self.speed = speed
        else:
            self.toggle()
