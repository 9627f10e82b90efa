"""The order: its dish, and its ingredients as numbered steps, each ticked or crossed as it is laid."""

import math

from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE, RIGHT
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import Ingredient, Station
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.shift.style import RIGHT_GREEN, cook_mark
from floe.ui.text import label
from floe.view.shift.scene import icon_of

# It is drawn at this size about its middle, and scaled to fit.
_CARD = Rect.centred(0, 0, 380, 150)
_STEPS = Rect(-176, -22, 352, 86)
_STEP_WIDTH, _STEP_GAP = 100, 24


def next_step(shift: Shift) -> Station | None:
    """What to work next, unless a slip must come off first."""
    board, wanted = tuple(shift.world.board), shift.kitchen.recipe.sequence
    if board != wanted[: len(board)]:
        return None
    return wanted[len(board)] if len(board) < len(wanted) else "board"


def draw_order(ui: Ui, space: Rect, shift: Shift) -> None:
    world, recipe, words = shift.world, shift.kitchen.recipe, ui.words
    shake = ui.ease("shift card shake", 0, 6)
    scale = min(space.width / _CARD.width, space.height / _CARD.height)
    scale *= 1 - 0.14 * ui.ease("shift card dealt", 0, 12)
    with ui.canvas.layer(space.x + math.sin(ui.time * 42) * 12 * shake, space.y, scale):
        widgets.plate(ui, _CARD, radius=24)
        ui.canvas.icon(icon_of(world.order), _CARD.left + 40, _CARD.top + 27, 54)
        title = words("shift.order", recipe=words(f"shift.recipes.{world.order}"))
        label(ui, title, _CARD.left + 72, _CARD.top + 27, 24, room=236)
        worth = words("shift.points", points=shift.kitchen.worth)
        label(ui, worth, _CARD.right - 16, _CARD.top + 28, 18, ui.skin.danger, RIGHT, 50)
        count = len(recipe.sequence)
        width = min(_STEPS.width, count * (_STEP_WIDTH + _STEP_GAP) - _STEP_GAP)
        cells = _STEPS._replace(left=-width / 2, width=width).columns(count, _STEP_GAP)
        for slot, (ingredient, cell) in enumerate(zip(recipe.sequence, cells, strict=True)):
            _step(ui, cell, slot, ingredient, shift)
            if slot:
                ui.canvas.arrowhead(cell.left - _STEP_GAP / 2, cell.y, 15, ui.skin.faint, 0)
        if len(world.board) > count:
            _verdict(ui, cells[-1].right + 6, cells[-1].bottom - 8, is_right=False)


def _step(ui: Ui, cell: Rect, slot: int, ingredient: Ingredient, shift: Shift) -> None:
    board, is_next = shift.world.board, next_step(shift) == ingredient
    is_laid = slot < len(board)
    is_right = is_laid and board[slot] == ingredient
    widgets.plate(ui, cell, "d5ecc8" if is_right else "fad2c8" if is_laid else ui.skin.well, 16, lift=0)
    if is_next:
        ui.canvas.panel(cell.x, cell.y, cell.width + 4, cell.height + 4, ui.skin.ink, 18, border=3.5)
    bob = math.sin(ui.time * 6) * 2 * is_next
    ui.canvas.icon(icon_of(ingredient), cell.x, cell.y - 11 + bob, min(60, cell.width))
    name = ui.words(f"shift.ingredients.{ingredient}")
    label(ui, name, cell.x, cell.bottom - 15, 17, align=CENTRE, room=cell.width - 10)
    label(ui, str(slot + 1), cell.left + 14, cell.top + 14, 16, ui.skin.faint, CENTRE)
    if is_laid:
        _verdict(ui, cell.right - 11, cell.top + 12, is_right)
    elif shift.world.is_coop:
        cook_mark(ui, shift.cook_at(ingredient), cell.right - 11, cell.top + 12, 23)


def _verdict(ui: Ui, x: float, y: float, is_right: bool) -> None:
    """A tick on a disc, or a cross on a square."""
    canvas, slant = ui.canvas, math.pi / 4
    canvas.panel(x, y, 26, 26, RIGHT_GREEN if is_right else ui.skin.danger, 13 if is_right else 6)
    if is_right:
        canvas.panel(x - 4.2, y + 2, 9, 4, WHITE, turn=slant)
        canvas.panel(x + 2.2, y, 15, 4, WHITE, turn=-slant)
    else:
        canvas.panel(x, y, 18, 4, WHITE, turn=slant)
        canvas.panel(x, y, 18, 4, WHITE, turn=-slant)
