"""One frame of the interface: its size, the pointer, and which widget has the focus.

The kit is immediate: a screen draws its widgets every frame and each call says whether it was used,
so no widget can fall out of step with the game.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from floe.cloud.client.notices import Status
from floe.content.text import Words
from floe.input.intent import Action, Device, Intent
from floe.render.canvas import Canvas
from floe.render.rect import Rect as Rect
from floe.save.settings import Settings
from floe.ui.naming import Naming
from floe.ui.skins import SKINS
from floe.view.motion import approach, overshoot

# Everything is laid out in units that give any window at least this much room, until the player enlarges it.
LEAST_WIDTH, LEAST_HEIGHT = 900, 720
# At the most, that halves it. With less than this, a screen wraps, folds or scrolls.
_ROOMY = (899, 500)
# Any narrower, and there is room for only one column.
_SLIM = 560
# With this much more height than width, a list goes under the player and not beside them.
_TALL = 1.3
# The longest that a message takes to settle, and to leave.
_COMES_S, _GOES_S = 1.5, 0.3
_DIRECTIONS = {Action.UP: (0, -1), Action.DOWN: (0, 1), Action.LEFT: (-1, 0), Action.RIGHT: (1, 0)}


@dataclass(slots=True)
class Touch:
    """What is being done to a widget."""

    focused: bool = False
    hovered: bool = False
    held: bool = False
    used: bool = False


class Ui:
    def __init__(self, canvas: Canvas, words: Words, key_label: Callable[[str], str]) -> None:
        self.canvas, self.words, self.key_label, self.skin = canvas, words, key_label, SKINS["market"]
        self.naming = Naming(words, key_label, canvas.glyphs.has)
        # The app puts the player's own here.
        self.settings = Settings()
        self.width, self.height = float(LEAST_WIDTH), float(LEAST_HEIGHT)
        self.time = self.dt = 0.0
        self.intent = Intent()
        self.pointer: tuple[float, float] | None = None
        self.cues: list[str] = []
        # Where each widget that can be used was last drawn, by name.
        self.widgets: dict[str, Rect] = {}
        # How the cloud stands, which every gear shows.
        self.cloud = Status.OFF
        # The field that has the keys in this frame, the one that will in the next, and the arrows it lets by.
        self.typing = self._typing_next = ""
        self._arrows_let_by: dict[str, Action] = {}
        self._covered: list[Rect] = []
        self._grabbed = ""
        self._zoom = 1.0
        # The part of a scrolled list that is in sight, while one is being drawn.
        self._in_sight: Rect | None = None
        self._eased: dict[str, float] = {}
        self._scope: _Scope | None = None
        self._scopes: dict[str, _Scope] = {}

    def begin(self, window: tuple[int, int], intent: Intent, dt: float, *, growth: float = 1) -> None:
        """With a `growth` under 1, a large window gives more room as well as larger widgets."""
        scale = min(window[0] / LEAST_WIDTH, window[1] / LEAST_HEIGHT)
        scale = min(scale, scale**growth) * self.settings.ui_scale / 100
        self.width, self.height = window[0] / scale, window[1] / scale
        self.canvas.fill_screen(self.width, self.height)
        self.intent, self.dt, self.time = intent, dt, self.time + dt
        self.pointer = self._in_units(intent.pointer)
        self.widgets, self._covered = {}, []
        self.typing, self._typing_next = self._typing_next, ""
        if self.typing and intent.device is not Device.GAMEPAD:
            arrows = {action for key, action in self._arrows_let_by.items() if key in intent.typed}
            # Any action may have been bound to a letter.
            has_letters = any(len(key) == 1 for key in intent.typed)
            intent.pressed &= set() if has_letters else {Action.BACK, Action.NEXT, Action.FULLSCREEN, *arrows}
            intent.held, intent.digit = set(), 0

    @property
    def is_narrow(self) -> bool:
        return self.width < _ROOMY[0]

    @property
    def is_slim(self) -> bool:
        return self.width < _SLIM

    @property
    def is_low(self) -> bool:
        return self.height < _ROOMY[1]

    @property
    def is_cramped(self) -> bool:
        return self.is_narrow or self.is_low

    @property
    def is_upright(self) -> bool:
        return self.height > self.width

    @property
    def is_tall(self) -> bool:
        return self.height > _TALL * self.width

    @property
    def is_tiny(self) -> bool:
        """There is room for a panel neither beside the player nor under them."""
        return self.is_slim and not self.is_tall

    @property
    def is_shallow(self) -> bool:
        """A card along the foot comes right up to the player."""
        return self.is_low or self.is_tiny

    def type_in(self, field: str, *, keeps_up: bool, keeps_down: bool) -> None:
        """In the next frame keys are the field's, but for Esc, Tab and any arrow that it does not keep."""
        arrows = (("arrow_up", Action.UP, keeps_up), ("arrow_down", Action.DOWN, keeps_down))
        self._typing_next = field
        self._arrows_let_by = {key: action for key, action, is_kept in arrows if not is_kept}

    def end(self) -> None:
        if not self.intent.pointer_held:
            self._grabbed = ""
        self.canvas.flush()

    def cover(self, rect: Rect) -> None:
        """Clicks here, in the layer that is being painted, are the interface's and never reach the world."""
        self._covered.append(self.canvas.placed(rect))

    def covers(self, pointer: tuple[float, float] | None) -> bool:
        point = pointer and (pointer[0] * self.width * self._zoom, pointer[1] * self.height * self._zoom)
        return any(rect.holds(point) for rect in self._covered)

    @contextmanager
    def scope(self, name: str, *, live: bool = True, walking: bool = False) -> Iterator[None]:
        """Widgets that share a focus. While the player is `walking`, directions move them and not it."""
        outer, scope = self._scope, self._scopes.setdefault(name, _Scope())
        self._scope = scope if live else None
        if live:
            before = scope.focus
            scope.navigate(self.intent.pressed, walking)
            if scope.focus != before:
                self.cues.append("effect/ui_move")
        try:
            yield
        finally:
            if live:
                scope.settle()
            self._scope = outer

    def fit(self, width: float, height: float) -> float:
        """What shrinks something of this size until it fits the screen, if it must."""
        return min(1, self.width / width, self.height / height)

    @contextmanager
    def cropped(self, rect: Rect) -> Iterator[None]:
        """What is above or below it is neither seen nor clicked, but can take the focus."""
        outer, self._in_sight = self._in_sight, rect
        try:
            with self.canvas.between(rect.top, rect.bottom):
                yield
        finally:
            self._in_sight = outer

    @contextmanager
    def magnified(self, factor: float) -> Iterator[None]:
        """What is drawn inside comes out larger, as if on a screen of fewer units."""
        outer = self.width, self.height, self.pointer, self.widgets, self._zoom
        self._zoom *= factor
        self.width, self.height = self.width / factor, self.height / factor
        self.pointer, self.widgets = self._in_units(self.intent.pointer), {}
        try:
            with self.canvas.layer(scale=factor):
                yield
        finally:
            widgets = self.widgets
            self.width, self.height, self.pointer, self.widgets, self._zoom = outer
            self.widgets |= {name: rect.scaled(factor) for name, rect in widgets.items()}

    @property
    def focus(self) -> str:
        """The name of the widget that has it, in the scope that is being drawn."""
        return self._scope.focus if self._scope else ""

    @focus.setter
    def focus(self, name: str) -> None:
        if self._scope:
            self._scope.focus = name

    @property
    def focus_at(self) -> Rect | None:
        """Once that widget has been drawn."""
        return self._scope.rects.get(self.focus) if self._scope else None

    def forget(self, scope: str) -> None:
        """Next time, start from the main button again."""
        self._scopes.pop(scope, None)

    def touch(
        self,
        name: str,
        rect: Rect,
        *,
        main: bool = False,
        digit: int = 0,
        focusable: bool = True,
        slides: bool = False,
    ) -> Touch:
        """A widget that `slides` keeps left and right for itself."""
        seen = rect.between(self._in_sight.top, self._in_sight.bottom) if self._in_sight else rect
        # While it slides in, it is already worked from where it will rest.
        self._covered.append(seen if self._zoom == 1 else seen.scaled(self._zoom))
        scope, intent = self._scope, self.intent
        if scope is None:
            return Touch()
        if seen.height > 0:
            self.widgets[name] = seen
        hovered, by_digit = seen.holds(self.pointer), 0 < digit == intent.digit
        if hovered and intent.pointer_pressed:
            self._grabbed = name
        if focusable:
            scope.enrol(name, rect, main, slides)
            # A nudged mouse must not turn someone's typing into presses of a button.
            is_pointed_at = intent.pointer_pressed or (intent.pointer_moved and not self.typing)
            if by_digit or (hovered and is_pointed_at):
                scope.focus = name
        focused, grabbed = focusable and scope.focus == name, self._grabbed == name
        used = (
            by_digit
            or (grabbed and hovered and intent.pointer_released)
            or (focused and self.take(Action.MAIN))
        )
        held = (grabbed and (intent.pointer_held or intent.pointer_pressed)) or (
            focused and Action.MAIN in intent.held
        )
        return Touch(focused, hovered, held, used)

    def take(self, action: Action) -> bool:
        """Use up a press, so that nothing drawn later acts on it too."""
        if self._scope is None or action not in self.intent.pressed:
            return False
        self.intent.pressed.discard(action)
        if action is Action.BACK:
            self.intent.pressed.discard(Action.PAUSE)  # Esc is both
        elif action is Action.MAIN:
            self.intent.pressed.discard(Action.STILL)  # and so is Space
        return True

    def ease(self, name: str, goal: float, rate: float = 16, start: float | None = None) -> float:
        """A number that follows its goal smoothly from frame to frame, unless motion is reduced."""
        if rate and self.settings.reduced_motion:
            self.jolt(name, goal)
        value = self._eased.get(name, goal if start is None else start)
        self._eased[name] = value = approach(value, goal, rate, self.dt)
        return value

    def popped(self, share: float) -> float:
        """How far something has sprung into place, which is all the way if motion is reduced."""
        return 1 if self.settings.reduced_motion else overshoot(share)

    def aged(self, age: float, lasts: float, comes: float = _COMES_S) -> float:
        """A message's age a frame later. Between its coming and its going, it waits for a slow reader."""
        still = lasts - comes - _GOES_S
        if not 0 < age - comes < still < math.inf:
            return age + self.dt
        return age + self.dt * still / (still + self.to_read(lasts) - lasts)

    def to_read(self, seconds: float) -> float:
        """How long this player gets for words that are usually up for so long."""
        return seconds * self.settings.reading_time / 100

    def jolt(self, name: str, value: float = 1) -> None:
        self._eased[name] = value

    def button(self, control: str) -> str:
        """What to call a control on the device in hand."""
        return self.naming.control(control, self.intent.device)

    def main_button(self) -> str:
        return self.button("main")

    def prompt(self, key: str) -> str:
        """Of the lines under this key, the one for the device in hand."""
        return self.naming.line(f"{key}.{self.intent.device}", self.intent.device)

    def _in_units(self, pointer: tuple[float, float] | None) -> tuple[float, float] | None:
        return (pointer[0] * self.width, pointer[1] * self.height) if pointer else None


class _Scope:
    def __init__(self) -> None:
        self.focus = ""
        self.rects: dict[str, Rect] = {}
        self._sliders: set[str] = set()
        self._main = ""

    def enrol(self, name: str, rect: Rect, main: bool, slides: bool) -> None:
        self.rects[name] = rect
        if main:
            self._main, self.focus = name, self.focus or name
        if slides:
            self._sliders.add(name)

    def settle(self) -> None:
        if self.focus not in self.rects:
            self.focus = self._main if self._main in self.rects else next(iter(self.rects), "")

    def navigate(self, pressed: set[Action], walking: bool) -> None:
        """Move the focus among the widgets of the frame before."""
        rects, self.rects = self.rects, {}
        if self.focus not in rects:
            return
        directions = [] if walking else [way for action, way in _DIRECTIONS.items() if action in pressed]
        if directions and not (directions[0][0] and self.focus in self._sliders):
            self.focus = _neighbour(rects, self.focus, *directions[0])
        elif step := (Action.NEXT in pressed) - (Action.PREVIOUS in pressed):
            names = list(rects)
            self.focus = names[(names.index(self.focus) + step) % len(names)]


def _neighbour(rects: dict[str, Rect], start: str, right: int, down: int) -> str:
    """The nearest widget that way: along the same row, or in the next row up or down."""
    here, reachable = rects[start], []
    for name, there in rects.items():
        ahead = (there.x - here.x) * right + (there.y - here.y) * down
        same_row = abs(there.y - here.y) < here.height / 2
        if ahead > 1 and same_row == bool(right):
            reachable.append((ahead + abs(there.x - here.x) / 100, name))
    return min(reachable, default=(0, start))[1]
