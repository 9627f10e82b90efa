"""What is shown over the stage between the steps, and above and below it throughout."""

import math
from collections.abc import Sequence

from floe.input.intent import Device
from floe.kit.palette import GOLD
from floe.render.canvas import CENTRE, LEFT
from floe.sim.cellar.cookery import MOST_STARS, Step
from floe.ui import widgets
from floe.ui.cooking.act import Act, color_of
from floe.ui.cooking.kitchen import DEEP_SHADE, STAGE, disc
from floe.ui.frame import Rect, Ui
from floe.ui.text import height_of, label, paragraph, wrap_evenly
from floe.view.motion import clamp, overshoot

# When each star of a rating lands.
STAR_TIMES_S = (0.3, 0.6, 0.9)
_DEVICE_ICONS = {Device.KEYS: "keyboard", Device.MOUSE: "mouse", Device.GAMEPAD: "gamepad"}
_MOST_DOTS, _DOT_GAP, _ROOM_FOR_A_NAME = 12, 15, 150


def name_of(ui: Ui, step: Step) -> str:
    return ui.words(f"cooking.steps.{step.name.lower()}.name")


def progress(ui: Ui, row: Rect, icons: Sequence[str], stars: Sequence[int], current: Step | None) -> None:
    for step, cell in zip(Step, row.columns(len(Step), row.height / 5), strict=True):
        size = min(1, cell.height / 48)
        is_done, is_current = step < len(stars), step is current
        widgets.plate(ui, cell, ui.skin.well, 16, lift=0)
        if is_current:
            ui.canvas.panel(cell.x, cell.y, cell.width, cell.height, ui.skin.main, 16, border=3)
        ui.canvas.icon(
            icons[step], cell.left + 25 * size, cell.y, 36 * size, grey=0 if is_done or is_current else 0.7
        )
        color = ui.skin.ink if is_done or is_current else ui.skin.faint
        if cell.width > _ROOM_FOR_A_NAME:
            label(ui, name_of(ui, step), cell.left + 46 * size, cell.y, 19, color, room=60)
        for star in range(MOST_STARS):
            _star(ui, cell.right - (62 - 21 * star) * size, cell.y, 24 * size, is_done and star < stars[step])


def say(ui: Ui, row: Rect, text: str, align: float = LEFT) -> None:
    """On one line, or on two smaller ones."""
    size = 20 if ui.canvas.width(text, 20) <= row.width else 17
    lines = wrap_evenly(ui, text, size, row.width)
    paragraph(ui, lines, row.left + row.width * align, row.y - height_of(lines, size) / 2, size, align=align)


def hint(ui: Ui, row: Rect, act: Act, *, is_folded: bool) -> None:
    """How to play, and a dot for each move. Folded, the dots go over the words."""
    moves = act.judge.moves_in(act.step)
    if is_folded:
        words, dots = (
            row.between(row.top + 16, row.bottom + 4),
            (row.x + (moves + 1) * _DOT_GAP / 2, row.top + 10),
        )
    else:
        words, dots = row._replace(width=row.width - 18 - _MOST_DOTS * _DOT_GAP), (row.right, row.y)
    ui.canvas.icon(_DEVICE_ICONS[ui.intent.device], words.left + 20, words.y, 36)
    say(ui, words._replace(left=words.left + 48, width=words.width - 48), _how(ui, act.step))
    for move in range(moves if moves <= _MOST_DOTS else 0):
        is_made = move < len(act.scores)
        color = color_of(act.scores[move]) if is_made else ui.skin.well
        disc(ui.canvas, dots[0] - (moves - move) * _DOT_GAP, dots[1], 6, color)


def title_card(ui: Ui, act: Act, age: float) -> None:
    canvas, step = ui.canvas, act.step
    with canvas.layer(scale=0.6 + 0.4 * overshoot(age * 3.5), opacity=clamp(age * 8)):
        canvas.panel(0, 34, 590, 304, ui.skin.paper, 28, lift=1.4)
        canvas.panel(0, 34, 574, 288, ui.skin.well, 21, border=3)
        canvas.panel(0, -128, 116, 116, ui.skin.main, 58, lift=1)
        disc(canvas, 0, -129, 49, ui.skin.ink)
        canvas.icon(act.icon, 0, -130, 88, turn=0.14 * math.sin(ui.time * 4))
        number = ui.words("cooking.step", number=step + 1, steps=len(Step))
        label(ui, number, -264, -86, 19, ui.skin.faint, room=190)
        label(ui, name_of(ui, step), 0, -36, 52, ui.skin.accent, CENTRE, 520)
        label(ui, ui.words(f"cooking.steps.{step.name.lower()}.goal"), 0, 14, 23, align=CENTRE, room=530)
        canvas.panel(0, 66, 540, 48, ui.skin.well, 16)
        width = label(ui, _how(ui, step), 22, 66, 19, align=CENTRE, room=470)
        canvas.icon(_DEVICE_ICONS[ui.intent.device], -width / 2 - 2, 66, 36)


def folded_title_card(ui: Ui, act: Act, age: float) -> None:
    """It leaves how to play to the line under the stage."""
    canvas, step = ui.canvas, act.step
    with canvas.layer(scale=0.6 + 0.4 * overshoot(age * 3.5), opacity=clamp(age * 8)):
        canvas.panel(0, 0, 400, 220, ui.skin.paper, 22, lift=1.4)
        canvas.icon(act.icon, -150, -62, 68, turn=0.14 * math.sin(ui.time * 4))
        label(
            ui, ui.words("cooking.step", number=step + 1, steps=len(Step)), 0, -88, 17, ui.skin.faint, CENTRE
        )
        label(ui, name_of(ui, step), 0, -52, 44, ui.skin.accent, CENTRE, 220)
        say(ui, Rect.centred(0, 4, 376, 44), ui.words(f"cooking.steps.{step.name.lower()}.goal"), CENTRE)


def rating(ui: Ui, stars: int, age: float) -> None:
    canvas = ui.canvas
    dim(ui, age)
    rays(ui, 0, -20, 195 * clamp(age * 2), stars / MOST_STARS)
    for star, lands in enumerate(STAR_TIMES_S):
        x, y, turn = star_at(star)
        size = (136 if star == 1 else 112) * overshoot(age * 5)
        _star(ui, x, y, size, is_won=False, turn=turn)
        if star < stars and age > lands:
            share = (age - lands) * 4
            canvas.icon("star", x, y, size * overshoot(share), turn=turn + clamp(1 - share))
    with canvas.layer(0, 92, overshoot((age - STAR_TIMES_S[-1]) * 4)):
        word = ui.words("cooking.rating").split("|")[stars]
        canvas.text(word, 0, 0, 58, ui.skin.accent if stars else ui.skin.ink, CENTRE, DEEP_SHADE)


def star_at(star: int) -> tuple[float, float, float]:
    """Its place in a rating, and its tilt."""
    side = star - 1
    return side * 122, -52 + 26 * abs(side), side * 0.22


def rays(ui: Ui, x: float, y: float, reach: float, strength: float) -> None:
    for ray in range(8):
        turn, length = ray * math.pi / 8 + ui.time * 0.3, 2 * reach * (1 if ray % 2 else 0.85)
        ui.canvas.panel(x, y, length, 26, GOLD, opacity=0.16 * strength, turn=turn)


def _star(ui: Ui, x: float, y: float, size: float, is_won: bool, turn: float = 0) -> None:
    ui.canvas.icon("star", x, y, size, grey=not is_won, opacity=1 if is_won else 0.28, turn=turn)


def _how(ui: Ui, step: Step) -> str:
    is_toggled = ui.settings.toggle_cooking and step in (Step.THROW, Step.SEASON)
    return ui.prompt(f"cooking.steps.{step.name.lower()}{'.toggled' if is_toggled else ''}")


def dim(ui: Ui, age: float) -> None:
    ui.canvas.panel(0, 0, STAGE.width, STAGE.height, "24161a", 18, opacity=0.8 * clamp(age * 6))
