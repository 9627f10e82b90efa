"""The colours and the small pieces that all of Sushi Chef's screens share."""

import math

from floe.input.intent import Device
from floe.input.shift import Binding
from floe.kit.palette import WHITE, Color
from floe.render.canvas import CENTRE
from floe.sim.shift.stations import FIRST
from floe.ui import widgets
from floe.ui.frame import LEAST_WIDTH, Rect, Ui
from floe.ui.text import label
from floe.view.shift.layout import Layout

# A button's face, and the darker edge under it.
Paint = tuple[Color, Color]
CORAL: Paint = ("d53e33", "9f2c26")
TEAL: Paint = ("178482", "0f5e5e")
PURPLE: Paint = ("845cd4", "5f3fa6")
CREAM: Paint = ("f6e6c8", "d9c096")
COOKS = (TEAL[0], PURPLE[0])
RIGHT_GREEN = "2e9e57"

_TALL_ZOOM = 1.45
_DPAD_TURNS = {"dpad_right": 0, "dpad_down": 1, "dpad_left": 2, "dpad_up": 3}


def zoom(layout: Layout) -> float:
    """Until it is enlarged, a tall window has so many units that the usual sizes are too small to read."""
    return 1 + (_TALL_ZOOM - 1) * min(1, layout.size[0] / LEAST_WIDTH) ** 2 * layout.is_tall


def big_button(
    ui: Ui, name: str, rect: Rect, text: str, paint: Paint, *, note: str = "", main: bool = False
) -> bool:
    """It stands on an edge of its own colour, and sinks onto it. A `note` goes under its text."""
    touch, (color, edge), depth = ui.touch(name, rect, main=main), paint, rect.height * 0.09
    radius, ink = rect.height * 0.32, ui.skin.ink if paint is CREAM else WHITE
    sunk = ui.ease(f"{name} sunk", 0.8 if touch.held else -0.3 if touch.focused else 0, 24) * depth
    if touch.focused:
        ring = rect.width + 14, rect.height + 14 - sunk
        ui.canvas.panel(rect.x, rect.y + sunk / 2, *ring, ui.skin.ink, radius + 7, border=3.5)
    top = Rect(rect.left, rect.top + sunk, rect.width, rect.height - depth)
    widgets.plate(ui, top._replace(top=rect.top + depth), edge, radius, lift=0)
    widgets.plate(ui, top, color, radius, lift=0)
    size = max(rect.height * (0.33 if note else 0.4), 17)
    label(ui, text, top.x, top.y - size * (0.4 if note else 0.04), size, ink, CENTRE, rect.width - 24)
    if note:
        label(ui, note, top.x, top.y + size * 0.62, size * 0.62, ink, CENTRE, rect.width - 24)
    return widgets.answer(ui, touch)


def cook_mark(ui: Ui, cook: int, x: float, y: float, size: float) -> None:
    """A circle with a 1, or a diamond with a 2."""
    for side, color in ((size + 4, WHITE), (size, COOKS[cook])):
        if cook == FIRST:
            ui.canvas.panel(x, y, side, side, color, side)
        else:
            ui.canvas.panel(x, y, side * 0.86, side * 0.86, color, side * 0.14, turn=math.pi / 4)
    label(ui, str(cook + 1), x, y - size * 0.03, size * 0.68, WHITE, CENTRE)


class Badges:
    """Shows what works a station, on the device that its cook has in hand."""

    def __init__(self, ui: Ui) -> None:
        self._ui = ui

    def name(self, binding: Binding, device: Device) -> str:
        naming = self._ui.naming
        return naming.button(binding.button) if device is Device.GAMEPAD else naming.key(binding.key)

    def width(self, binding: Binding, device: Device, size: float) -> float:
        if _is_an_arrow(binding, device):
            return size
        return max(size, self._ui.canvas.width(self.name(binding, device), size * 0.58) + size * 0.45)

    def draw(self, binding: Binding, device: Device, x: float, y: float, size: float) -> None:
        ui = self._ui
        if not _is_an_arrow(binding, device):
            widgets.keycap(ui, self.name(binding, device), x, y, size)
            return
        ui.canvas.panel(x, y, size, size, ui.skin.ink, size * 0.26)
        ui.canvas.arrowhead(x, y, size * 0.62, ui.skin.paper, _DPAD_TURNS[binding.button] * math.pi / 2)


def _is_an_arrow(binding: Binding, device: Device) -> bool:
    return device is Device.GAMEPAD and binding.button in _DPAD_TURNS
