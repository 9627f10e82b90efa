"""A cut-scene's letterbox, fades, lines and choices, and the controls that move it on."""

import math
from collections.abc import Callable, Mapping

from floe.input.intent import Action, Device
from floe.kit.palette import CREAM, GOLD, Color
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.story.hand import draw_hand
from floe.ui.text import LINE_SPACING, height_of, label, wrap
from floe.ui.widgets import GAP, MARGIN, MEDIUM, SMALL
from floe.view.motion import clamp
from floe.view.story.director import Director

DARK, BAR_HEIGHT = "120e1f", 58
_BOX, _NARRATION = "241b38", "d9cdf2"
_BOX_WIDTH, _BOX_HEIGHT, _PORTRAIT, _TEXT = 800, 104, 112, 22
_SLIM_PORTRAIT, _SLIM_TEXT = 72, 20
_CHOICE_WIDTH, _CHOICE_HEIGHT = 230, 50
# So that a press meant for the line cannot answer the question in it.
_CHOICES_WAIT_S = 0.35

# Draws itself, given how far along it is from 0 to 1.
Card = Callable[[Ui, float], None]


def veil(ui: Ui, color: Color, opacity: float) -> None:
    if opacity > 0.004:
        ui.canvas.panel(ui.width / 2, ui.height / 2, ui.width + 4, ui.height + 4, color, 0, opacity=opacity)


def draw_scene(
    ui: Ui, director: Director, cards: Mapping[str, Card], pause: Callable[[], None], *, live: bool
) -> None:
    """While it is not `live`, a panel is open over it."""
    ui.cover(Rect(0, 0, ui.width, ui.height))
    beat = director.beat
    veil(ui, "fff6e0", director.dial("flash"))
    veil(ui, DARK, max(director.dial("black"), 0.66 * ui.ease("story card", bool(beat.card), 3)))
    _iris(ui, director.dial("iris"))
    bars = director.dial("bars")
    if beat.card:
        between_the_bars = Rect(0, BAR_HEIGHT * bars, ui.width, ui.height - 2 * BAR_HEIGHT * bars)
        with ui.cropped(between_the_bars):
            cards[beat.card](ui, clamp(director.age / beat.s))
    for y in (0, ui.height):
        ui.canvas.panel(ui.width / 2, y, ui.width + 4, 2 * BAR_HEIGHT * bars, DARK, 0, opacity=bars > 0)
    with ui.scope("story", live=live):
        is_asking = bool(director.choices) and director.ready_for >= _CHOICES_WAIT_S
        if beat.says:
            box = _line(ui, director)
            if is_asking:
                _choices(ui, director, box)
        elif beat.hands:
            draw_hand(ui, director, BAR_HEIGHT)
        elif beat.card and director.ready_for >= 0:
            _go_on(ui, ui.width / 2, ui.height - BAR_HEIGHT / 2)
        if not is_asking:
            ui.forget("story")
        is_on_a_button = bars > 0.5 and _corner(ui, director, pause)
        if ui.take(Action.PAUSE):
            ui.intent.pressed.clear()
            pause()
        elif ui.take(Action.MAIN) or (
            live and ui.intent.pointer_pressed and not (is_on_a_button or beat.hands)
        ):
            if director.awaits_player:
                ui.cues.append("effect/ui_move")
            director.press()


def _iris(ui: Ui, shut: float) -> None:
    if shut > 0.99:
        veil(ui, DARK, 1)
    elif shut > 0:
        reach = math.hypot(ui.width, ui.height) / 2 + 2
        ui.canvas.ring(ui.width / 2, ui.height / 2, reach, reach * shut**0.7, DARK)


def _line(ui: Ui, director: Director) -> Rect:
    """It is wrapped whole, so that no word jumps to the next row while it is typed. Gives its box."""
    who, canvas, width = director.beat.who, ui.canvas, min(_BOX_WIDTH, ui.width - MARGIN)
    face, size = (_SLIM_PORTRAIT, _SLIM_TEXT) if ui.is_slim else (_PORTRAIT, _TEXT)
    indent = face + 34 - 10 * ui.is_slim if who else 36
    rows, left_to_type = wrap(ui, director.line, size, width - 64 - indent), director.typed
    height = max(_BOX_HEIGHT, height_of(rows, size) + 2 * MARGIN)
    box = Rect.centred(ui.width / 2, ui.height - 18 - height / 2, width, height)
    widgets.plate(ui, box, _BOX, 22)
    canvas.panel(box.x, box.y, box.width, box.height, GOLD, 22, border=2.5)
    left = box.left + indent
    if who:
        nod = 2 * abs(math.sin(director.time * 11)) * (director.ready_for < 0)
        canvas.icon(f"portrait_{who}", box.left + 16 + face / 2, box.y - 7 - nod, face)
        name = ui.words(f"names.{who}")
        width = canvas.width(name, MEDIUM - 1) + 30
        canvas.panel(left - 4 + width / 2, box.top, width, 30, GOLD)
        label(ui, name, left - 4 + width / 2, box.top - 1, MEDIUM - 1, DARK, CENTRE)
    for index, row in enumerate(rows):
        y = box.y + 2 + (index - (len(rows) - 1) / 2) * size * LINE_SPACING
        label(ui, row[: max(0, left_to_type)], left, y, size, CREAM if who else _NARRATION)
        left_to_type -= len(row) + 1
    if director.ready_for >= 0 and not director.choices:
        _go_on(ui, box.right - 34, box.bottom - 28)
    return box


def _go_on(ui: Ui, x: float, y: float) -> None:
    y += 2.5 * math.sin(ui.time * 6)
    if ui.intent.device is Device.MOUSE:
        ui.canvas.arrowhead(x, y, 28, GOLD, math.pi / 2)
    else:
        _key(ui, ui.main_button(), x, y)


def _key(ui: Ui, text: str, x: float, y: float) -> None:
    width = clamp(ui.canvas.width(text, SMALL) + 8, 26, 46)
    ui.canvas.panel(x, y, width, 26, GOLD, 7)
    label(ui, text, x, y, SMALL, DARK, CENTRE, width - 4)


def _choices(ui: Ui, director: Director, box: Rect) -> None:
    choices = director.choices
    width = min(len(choices) * (_CHOICE_WIDTH + GAP) - GAP, box.width)
    row = Rect.centred(0, 0, width, _CHOICE_HEIGHT)._replace(left=box.right - width, top=box.top - 66)
    shown = ui.popped((director.ready_for - _CHOICES_WAIT_S) * 5)
    with ui.canvas.layer(y=20 * (1 - shown), opacity=clamp(shown)):
        for index, (choice, rect) in enumerate(zip(choices, row.columns(len(choices), GAP), strict=True)):
            text = ui.words(f"story.choices.{choice.says}")
            if widgets.button(ui, choice.says, rect, text, "plain" if index else "main", digit=index + 1):
                director.choose(choice)


def _corner(ui: Ui, director: Director, pause: Callable[[], None]) -> bool:
    """True while the pointer is on one of its buttons."""
    y, can_skip = BAR_HEIGHT / 2, not director.choices
    corner = Rect(ui.width - MARGIN - 160, y - 19, 160, 38)
    if widgets.round_button(ui, "pause", corner.right - 19, y, "pause", 38, _NARRATION):
        pause()
    if can_skip:
        rect = corner._replace(width=110)
        touch = ui.touch("skip", rect, focusable=False)
        touch.used |= ui.take(Action.FOLD)
        widgets.face(ui, "skip", rect, touch, _BOX, 19, lift=0)
        _key(ui, ui.button("fold"), rect.left + 26, y)
        label(ui, ui.words("story.skip"), rect.left + 48, y - 1, MEDIUM - 2, CREAM, room=54)
        if widgets.answer(ui, touch):
            director.skip()
            ui.jolt("story cut")
    return corner.holds(ui.pointer)


def draw_cut(ui: Ui) -> None:
    """Fades in from the jump that a skip makes."""
    veil(ui, DARK, ui.ease("story cut", 0, 7))
