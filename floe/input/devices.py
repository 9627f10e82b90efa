"""Reads the keyboard, the mouse and any gamepads into one intent a frame."""

import math
from typing import Any, cast

import panda3d.core as p3
from direct.showbase.DirectObject import DirectObject

from floe.input.bindings import Bindings
from floe.input.controls import EDITING_KEYS, SHIFT_KEYS, SHORTCUT_KEYS, SHORTCUTS, TYPING_SHORTCUTS
from floe.input.gamepad import Gamepads
from floe.input.intent import Action, Device, Intent, Stroke
from floe.render.window import Window


class Devices:
    def __init__(self, window: Window) -> None:
        self._window = window.on_screen
        self.bindings = Bindings()
        self.gamepads = Gamepads(bindings=self.bindings)
        # Asking the system what a key is called is slow.
        self._labels: dict[str, str] = {}
        self._next = Intent()
        self._keys: set[str] = set()
        self._pointer: tuple[float, float] | None = None
        self._pointer_held = False
        self._other_buttons: set[str] = set()
        self._has_focus = True
        self._listener = DirectObject()
        if self._window:
            self._listen(cast(Any, window.base.buttonThrowers)[0].node())

    def read(self) -> Intent:
        intent, actions = self._next, self.bindings.keys.actions
        self._mind_the_focus()
        # A tap that began and ended between two frames still counts as held for one.
        intent.held = intent.pressed | {action for key in self._keys for action in actions.get(key, ())}
        right = (Action.RIGHT in intent.held) - (Action.LEFT in intent.held)
        up = (Action.UP in intent.held) - (Action.DOWN in intent.held)
        intent.move = (right / (math.hypot(right, up) or 1), up / (math.hypot(right, up) or 1))
        pointer = self._read_pointer()
        intent.pointer, intent.pointer_held = pointer, self._pointer_held
        intent.pointer_moved = None not in (pointer, self._pointer) and pointer != self._pointer
        intent.second_held |= bool(self._other_buttons)
        intent.shift_held = self._is_down(SHIFT_KEYS)
        self._pointer = pointer
        if self._has_focus:
            self.gamepads.read_into(intent)
        self._next = Intent(device=intent.device)
        return intent

    def label(self, key: str) -> str:
        """What is printed on the key in this position: Z for W on a French keyboard."""
        if key not in self._labels:
            layout = self._window.get_keyboard_map() if self._window else p3.ButtonMap()
            mapped = layout.get_mapped_button(key)
            self._labels[key] = layout.get_mapped_button_label(key) or (mapped.name if mapped else key)
        return self._labels[key].upper()

    def close(self) -> None:
        self._listener.ignore_all()

    def _listen(self, thrower: p3.ButtonThrower) -> None:
        """These events name the button whatever modifiers are down."""
        thrower.set_modifier_buttons(p3.ModifierButtons())
        thrower.raw_button_down_event, thrower.raw_button_up_event = "key down", "key up"
        thrower.button_down_event, thrower.button_up_event = "button down", "button up"
        thrower.keystroke_event, thrower.button_repeat_event = "character", "button repeat"
        self._listener.accept("character", self._character)
        self._listener.accept("button repeat", self._editing_key)
        self._listener.accept("key down", self._key_down)
        self._listener.accept("key up", self._keys.discard)
        self._listener.accept("button down", self._button, [True])
        self._listener.accept("button up", self._button, [False])

    def _key_down(self, key: str) -> None:
        if key in self._keys:
            return  # the system's auto-repeat
        self._keys.add(key)
        self._labels.clear()  # the player may have just changed layout
        if self._is_down(SHORTCUT_KEYS):
            return
        self._next.strokes.append(Stroke(key))
        self._next.pressed.update(actions := self.bindings.keys.actions.get(key, ()))
        self._next.sets_off |= self.bindings.is_for_walking(key)
        if actions or key.isdecimal():
            self._next.device = Device.KEYS
        if len(key) == 1 and key.isdecimal():
            self._next.digit = int(key)

    def _button(self, down: bool, button: str) -> None:
        if button == "mouse1":
            self._pointer_held = down
            self._next.pointer_pressed |= down
            self._next.pointer_released |= not down
            self._next.device = Device.MOUSE
        elif button in ("mouse2", "mouse3"):
            self._other_buttons.add(button) if down else self._other_buttons.discard(button)
            self._next.second_held |= down
        elif down and button in SHORTCUTS and self._is_down(SHORTCUT_KEYS):
            self._next.pressed.add(Action.REDO if self._is_down(SHIFT_KEYS) else SHORTCUTS[button])
        elif down and button in TYPING_SHORTCUTS and self._is_down(SHORTCUT_KEYS):
            self._next.typed.append(TYPING_SHORTCUTS[button])
        elif down:
            self._next.scroll += (button == "wheel_down") - (button == "wheel_up")
            self._editing_key(button)

    def _is_down(self, keys: tuple[str, ...]) -> bool:
        return not self._keys.isdisjoint(keys)

    def _character(self, character: str) -> None:
        # A Mac reports the letter of a Command shortcut as well.
        if character.isprintable() and not self._is_down(("lmeta", "rmeta")):
            self._next.typed.append(character)

    def _editing_key(self, button: str) -> None:
        if button in EDITING_KEYS:
            self._next.typed.append(button)

    def _mind_the_focus(self) -> None:
        """A key that is let go in another window is never reported to this one."""
        has_focus = self._window is None or bool(self._window.get_properties().foreground)
        if self._has_focus and not has_focus:
            self._next.lost_focus = True
            self._keys.clear()
            self._other_buttons.clear()
            self._pointer_held = False
        self._has_focus = has_focus

    def _read_pointer(self) -> tuple[float, float] | None:
        if self._window is None:
            return None
        pointer, width, height = (
            self._window.get_pointer(0),
            self._window.get_x_size(),
            self._window.get_y_size(),
        )
        if not (pointer.in_window or self._pointer_held or self._other_buttons):
            return None
        return pointer.x / max(width, 1), pointer.y / max(height, 1)
