"""The row along the top, with the name, the score, the lives and the clock, and the line of help below."""

from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE
from floe.sim.shift.world import ShiftWorld
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.shift.style import CORAL, zoom
from floe.ui.text import label
from floe.view.shift.layout import Layout
from floe.view.shift.scene import icon_of

HURRY_S = 10
_EDGE, _GAP, _HEIGHT = 16, 8, 48
_BANNER_WIDTH, _SCORE_WIDTH, _LIVES_WIDTH, _CLOCK_WIDTH = 262, 124, 84, 96
_ROW_WIDTH = _SCORE_WIDTH + _LIVES_WIDTH + _CLOCK_WIDTH + _HEIGHT + 3 * _GAP
_HELP_HEIGHT, _LOW_HELP_HEIGHT = 30, 22
# Where only a part of the help fits at a time, each is shown for this long.
_TURN_S = 5


def draw_pills(ui: Ui, layout: Layout, world: ShiftWorld) -> bool:
    """True when the pause button is pressed."""
    needed = _BANNER_WIDTH + _ROW_WIDTH + 3 * _EDGE
    beside_the_chef = (ui.width - layout.chef.right + layout.chef.width / 5) / (_ROW_WIDTH + _EDGE)
    scale = min(zoom(layout), ui.width / needed, zoom(layout) if layout.is_tall else beside_the_chef)
    # On a cramped screen the score takes the name's place.
    scale = zoom(layout) if ui.is_cramped else scale
    y, right = _EDGE + _HEIGHT / 2 + 4 - 12 * ui.is_low, ui.width / scale - _EDGE - _HEIGHT - _GAP
    clock = Rect(right - _CLOCK_WIDTH, y - _HEIGHT / 2, _CLOCK_WIDTH, _HEIGHT)
    lives = clock._replace(left=clock.left - _GAP - _LIVES_WIDTH, width=_LIVES_WIDTH)
    score = clock._replace(
        left=_EDGE if ui.is_cramped else lives.left - _GAP - _SCORE_WIDTH, width=_SCORE_WIDTH
    )
    with ui.canvas.layer(scale=scale):
        if not ui.is_cramped:
            _banner(ui, Rect(_EDGE, y - 29, _BANNER_WIDTH, 58))
        counted = round(ui.ease("shift score", world.score, 12))
        _pill(ui, "score", score, "star", ui.words.figure(counted))
        if (seconds := world.seconds_left) is None:
            _pill(
                ui,
                "clock",
                lives._replace(width=clock.right - lives.left),
                "book",
                ui.words("shift.practice"),
            )
        else:
            lives = lives._replace(left=score.right + _GAP) if ui.is_cramped else lives
            _pill(ui, "lives", lives, "heart" if world.lives else "broken_heart", str(world.lives))
            _pill(ui, "clock", clock, "clock", str(seconds), is_urgent=seconds <= HURRY_S)
        _combo(ui, score, world.combo)
    x = ui.width - (_EDGE + _HEIGHT / 2) * scale
    return widgets.round_button(ui, "pause", x, y * scale, "pause", _HEIGHT * scale)


def draw_help(ui: Ui, layout: Layout, text: str) -> None:
    """In a tall window, each half has a line of its own."""
    if not text:
        return
    scale = zoom(layout)
    lines = text.split(" · ", 1) if layout.is_tall else [text]
    if ui.is_cramped:
        parts = text.split(" · ", 1)
        lines = [parts[int(ui.time / ui.to_read(_TURN_S)) % len(parts)]]
    size, room, spacing = 16 * scale, ui.width - 4 * _EDGE, 18 * scale
    width = min(room, max(ui.canvas.width(line, size) for line in lines))
    height = _HELP_HEIGHT + spacing * (len(lines) - 1) + 6 * layout.is_tall
    height, foot = (_LOW_HELP_HEIGHT, 2) if ui.is_low or ui.is_slim else (height, 6)
    rect = Rect.centred(ui.width / 2, ui.height - height / 2 - foot, width + 2 * _EDGE, height)
    widgets.plate(ui, rect, "4a2c1c", 16, lift=0, opacity=0.72)
    for index, line in enumerate(lines):
        y = rect.y + (index - (len(lines) - 1) / 2) * spacing - 1
        label(ui, line, rect.x, y, size, ui.skin.paper, CENTRE, room)


def _banner(ui: Ui, rect: Rect) -> None:
    widgets.plate(ui, rect, radius=rect.height)
    ui.canvas.icon(icon_of("tuna_nigiri"), rect.left + 38, rect.y - 2, 50)
    label(ui, ui.words("shift.banner"), rect.left + 70, rect.y - 2, 29, room=rect.width - 92)


def _pill(ui: Ui, name: str, rect: Rect, icon: str, text: str, is_urgent: bool = False) -> None:
    with ui.canvas.layer(rect.x, rect.y, 1 + 0.16 * ui.ease(f"shift {name} bump", 0, 8)):
        here = Rect.centred(0, 0, rect.width, rect.height)
        widgets.plate(ui, here, CORAL[0] if is_urgent else "", rect.height)
        ui.canvas.icon(icon, here.left + 26, -2, 32)
        label(ui, text, 15, -2, 24, WHITE if is_urgent else "", CENTRE, rect.width - 58)


def _combo(ui: Ui, under: Rect, combo: int) -> None:
    if combo < 2:
        return
    # On a tiny screen it keeps to the left of the order.
    key, under = ("shift.brief_combo", under._replace(width=68)) if ui.is_tiny else ("shift.combo", under)
    with ui.canvas.layer(under.x, under.bottom + 24, 1 + 0.3 * ui.ease("shift combo bump", 0, 8)):
        widgets.plate(ui, Rect.centred(0, 0, under.width, 30), ui.skin.accent, lift=0.6)
        label(ui, ui.words(key, combo=combo), 0, -2, 18, align=CENTRE, room=under.width - 16)
