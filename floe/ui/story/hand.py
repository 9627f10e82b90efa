"""The controls for something that is held up to be looked at: turn it about, and pocket it."""

from floe.kit.palette import CREAM
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.view.story.director import Director

# In degrees: for each unit that it is dragged, and for each second of a key or the stick.
_DRAGGED, _PUSHED = 0.55, 170


def draw_hand(ui: Ui, director: Director, bar_height: float) -> None:
    intent, handling = ui.intent, director.handling
    button = Rect.centred(ui.width / 2, ui.height - bar_height - 44, 220, 52)
    above = Rect(0, bar_height, ui.width, button.top - bar_height - 4)
    is_gripped = ui.touch("turn it", above, focusable=False).held
    x, y = ui.pointer or (0, 0)
    # Where the pointer was a frame ago.
    from_x, from_y = ui.ease("hand x", x, 0), ui.ease("hand y", y, 0)
    ui.jolt("hand x", x)
    ui.jolt("hand y", y)
    right, up = intent.move if any(intent.move) else intent.look
    if is_gripped and ui.pointer:
        pull = 0 if intent.pointer_pressed else _DRAGGED
        handling.hold((x - from_x) * pull, (y - from_y) * pull, ui.dt)
    elif right or up:
        handling.hold(right * _PUSHED * ui.dt, -up * _PUSHED * ui.dt, ui.dt)
    hint = ui.words(f"way_in.turn_it.{intent.device}")
    label(ui, hint, ui.width / 2, ui.height - bar_height / 2, widgets.MEDIUM, CREAM, CENTRE)
    if widgets.button(ui, "pocket", button, ui.words("way_in.pocket"), "main"):
        director.press()
