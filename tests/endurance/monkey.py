"""Random hands on the keyboard, the mouse, two gamepads and the window's edge.

They come in as the engine's own events, so all of the input code is in play.
"""

import contextlib
from unittest.mock import patch

import panda3d.core as p3

from floe.input.controls import BUTTONS, CONTROLS, EDITING_KEYS, FIXED_KEYS, KEYS, SHIFT_KEYS, SHORTCUT_KEYS
from floe.render.window import Window
from tests.app.booth import FakePad

_ANY_KEY = sorted({*KEYS, *EDITING_KEYS, *SHIFT_KEYS, *SHORTCUT_KEYS, *"/?²", "f5"})
_KEYS = [*(control.key for control in CONTROLS.values() if control.key), *FIXED_KEYS, *"eee1234567890"]
_WALKING = ("w", "a", "s", "d")
_CHARACTERS = "aeZ 0.-/\\%{}<&'\"\x01éßя寿🐟\u202e"
_SIZES = [(1280, 720), (540, 960), (3840, 2160), (1, 1), (2000, 40), (40, 2000), (320, 180), (900, 720)]
_FRAMES_S = (0, 1 / 240, 1 / 60, 1 / 60, 0.05, 0.05, 0.1, 0.1, 0.25, 0.5)


class Monkey:
    def __init__(self, dice, window, ui):
        self._dice, self._ui, self._send = dice, ui, window.base.messenger.send
        self.size, self.pointer, self.pads = dice.choice(_SIZES[:2]), None, [FakePad()]
        self._releases, self._is_dragging = [], False
        # Each has habits of its own. One that never walks stays at its table for long enough to play.
        self._walks = dice.random() < 0.4
        deeds = {self._key: 6, self._press_widget: 8, self._click: 2, self._drag: 1, self._scroll: 1}
        deeds |= {self._pad_button: 4, self._tilt: 1, self._type: 1, self._any_key: 1, self._shortcut: 0.5}
        deeds |= {self._resize: 0.4, self._plug: 0.1, self._stray: 1}
        self._deeds = {deed: often * dice.choice((0.1, 1, 1, 3)) for deed, often in deeds.items()}

    def act(self):
        """Gives the length of the frame that follows."""
        dice, due = self._dice, self._releases
        self._releases = [(frames - 1, release) for frames, release in due if frames]
        for frames, release in due:
            if not frames:
                release()
        if self._is_dragging and self.pointer:
            self.pointer = tuple(part + dice.gauss(0, 0.08) for part in self.pointer)
        for deed in dice.choices([*self._deeds], [*self._deeds.values()], k=dice.choice((0, 0, 1, 1, 1, 3))):
            deed()
        return 6 if dice.random() < 0.003 else dice.choice(_FRAMES_S)

    def let_go(self):
        for _, release in self._releases:
            release()

    def _hold(self, release, frames=None):
        frames = self._dice.choice((0, 1, 1, 1, 2, 12)) if frames is None else frames
        self._releases.append((frames - 1, release)) if frames else release()

    def _button(self, name, frames=None):
        self._send("button down", [name])
        self._hold(lambda: self._send("button up", [name]), frames)

    def _strike(self, key, frames=None):
        if self._walks or key not in _WALKING:
            self._send("key down", [key])
            self._hold(lambda: self._send("key up", [key]), frames)
            self._button(key, 0)
            if len(key) == 1:
                self._send("character", [key])

    def _key(self):
        self._strike(self._dice.choice(_KEYS))

    def _any_key(self):
        self._strike(self._dice.choice(_ANY_KEY))

    def _shortcut(self):
        self._strike("lcontrol", 1)
        self._strike(self._dice.choice("zzyav"))

    def _type(self):
        for character in self._dice.choices(_CHARACTERS, k=self._dice.choice((1, 3, 40))):
            self._send("character", [character])

    def _press_widget(self):
        if self._ui.widgets:
            rect = self._dice.choice(list(self._ui.widgets.values()))
            across = rect.left + rect.width * self._dice.random()
            self.pointer = across / self._ui.width, rect.y / self._ui.height
            self._button("mouse1", self._dice.choice((0, 0, 0, 1, 8)))

    def _stray(self):
        self.pointer = None if self._dice.random() < 0.2 else (self._dice.random(), self._dice.random())

    def _click(self):
        self._stray()
        self._button(self._dice.choice(("mouse1", "mouse1", "mouse1", "mouse2", "mouse3")))

    def _drag(self):
        self._stray()
        self._is_dragging, frames = True, self._dice.randint(2, 10)
        self._button(self._dice.choice(("mouse1", "mouse1", "mouse3")), frames)
        self._hold(lambda: setattr(self, "_is_dragging", False), frames)

    def _scroll(self):
        for _ in range(self._dice.choice((1, 1, 30))):
            self._button(self._dice.choice(("wheel_up", "wheel_down", "wheel_down")), 0)

    def _pad_button(self):
        if self.pads:
            pad, button = self._dice.choice(self.pads), self._dice.choice([*BUTTONS, "face_a"])
            pad.down.add(button)
            self._hold(lambda: pad.down.discard(button), self._dice.choice((1, 1, 1, 12)))

    def _tilt(self):
        if self.pads:
            pad = self._dice.choice(self.pads)
            stick = self._dice.choice(("tilt", "right_tilt")) if self._walks else "right_tilt"
            setattr(pad, stick, (self._dice.uniform(-1, 1), self._dice.uniform(-1, 1)))
            self._hold(lambda: setattr(pad, stick, (0, 0)), self._dice.randint(1, 20))

    def _plug(self):
        self.pads = [FakePad() for _ in range(self._dice.randrange(3))]

    def _resize(self):
        any_size = self._dice.randint(1, 2600), self._dice.randint(1, 1500)
        self.size = self._dice.choice([*_SIZES, any_size, any_size])


@contextlib.contextmanager
def monkey_at(devices, window, ui, dice):
    monkey = Monkey(dice, window, ui)
    devices._listen(p3.ButtonThrower("monkey"))
    with (
        patch.object(Window, "size", property(lambda _: monkey.size)),
        patch.object(devices, "_read_pointer", lambda: monkey.pointer),
        patch.object(devices.gamepads, "find", lambda: monkey.pads),
        patch.object(devices, "read", lambda: type(devices).read(devices)),
    ):
        try:
            yield monkey
        finally:
            monkey.let_go()
            devices.read()


def go_wild(booth, dice, frames, stops_to_load=False):
    """A loading screen takes seconds, so a short trial ends at one."""
    app, shell = booth.app, booth.app.shell
    with monkey_at(shell.devices, shell.window, shell.ui, dice) as monkey:
        for _ in range(frames):
            booth.lines = []
            app.frame(monkey.act())
            if not stops_to_load and (app.loading.is_busy or app.graphics.is_busy):
                break
    assert app.keeper.flush()
