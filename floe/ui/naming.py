"""What each control's key or button is called, for prompts."""

from collections.abc import Callable
from string import Formatter

from floe.content.text import Words
from floe.input.bindings import Bindings
from floe.input.controls import WALKING
from floe.input.intent import Device


class Naming:
    def __init__(
        self, words: Words, key_label: Callable[[str], str], can_show: Callable[[str], bool]
    ) -> None:
        self._words, self._key_label, self._can_show = words, key_label, can_show
        self.bindings = Bindings()

    def key(self, key: str) -> str:
        """As it is printed, unless the font lacks that letter."""
        if name := self._words.lines.get(f"keys.{key}"):
            return name
        printed = self._key_label(key)
        return printed if printed and all(map(self._can_show, printed)) else key.upper()

    def button(self, button: str) -> str:
        return self._words(f"buttons.{button}")

    def control(self, name: str, device: Device) -> str:
        """Someone at the mouse is told the key. `ways` is all four directions."""
        layout = self.bindings.buttons if device is Device.GAMEPAD else self.bindings.keys
        if name == "ways":
            if layout.is_pad and layout.changes.keys().isdisjoint(WALKING):
                return self._words("buttons.dpad")
            return " ".join(self.control(way, device) for way in WALKING)
        if (bound := layout.inputs.get(name)) is None:
            return self._words(f"{'buttons' if layout.is_pad else 'keys'}.fixed.{name}")
        return self.button(bound) if layout.is_pad else self.key(bound)

    def line(self, key: str, device: Device) -> str:
        """One whose blanks are controls."""
        line = self._words(key)
        blanks = (blank for _, blank, _, _ in Formatter().parse(line) if blank)
        return line.format_map({blank: self.control(blank, device) for blank in blanks})
