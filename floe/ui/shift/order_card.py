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
from floe.view.shift.layout import KNIFE, Layout
from floe.view.shift.scene import icon_of

# It is drawn at this size about its middle, and scaled to fit. On a cramped screen it keeps its letters'
# size instead, at no less than this width, and grows up over the chef.
_CARD, _LEAST_WIDTH, _LOW_HEIGHT = Rect.centred(0, 0, 380, 150), 262, 124
_STEP_WIDTH, _STEP_GAP, _OVER_THE_LABELS = 100, 24, 29


def next_step(shift: Shift) -> Station | None:
    """What to work next, unless a slip must come off first."""
    board, wanted = tuple(shift.world.board), shift.kitchen.recipe.sequence
    if board != wanted[: len(board)]:
        return None
    return wanted[len(board)] if len(board) < len(wanted) else "board"


def is_lifted(ui: Ui, layout: Layout) -> bool:
    """Where it would hide the knife and the rice, it goes above their labels, and takes the chef's place."""
    return ui.is_slim and not layout.is_tall


def right_of_the_order(ui: Ui, layout: Layout) -> float:
    space = layout.card
    return 0 if is_lifted(ui, layout) else max(space.right, space.x + _LEAST_WIDTH / 2 * ui.is_cramped)


def draw_order(ui: Ui, layout: Layout, shift: Shift) -> float:
    """Gives its top."""
    world, recipe, words = shift.world, shift.kitchen.recipe, ui.words
    shake, space = ui.ease("shift card shake", 0, 6), layout.card
    if is_lifted(ui, layout):
        space = space._replace(top=layout.targets[KNIFE].bottom - _OVER_THE_LABELS - space.height)
    card, scale, y = _CARD, min(space.width / _CARD.width, space.height / _CARD.height), space.y
    is_small = ui.is_cramped and scale < 1
    if is_small:
        card, scale = Rect.centred(0, 0, max(_LEAST_WIDTH, space.width), max(_LOW_HEIGHT, space.height)), 1
        y = space.bottom - card.height / 2
    scale *= 1 - 0.14 * ui.ease("shift card dealt", 0, 12)
    with ui.canvas.layer(space.x + math.sin(ui.time * 42) * 12 * shake, y, scale):
        widgets.plate(ui, card, radius=24)
        name, (head, size, gap) = (
            words(f"shift.recipes.{world.order}"),
            (42, 20, 12) if is_small else (53, 24, _STEP_GAP),
        )
        ui.canvas.icon(icon_of(world.order), card.left + head * 0.75, card.top + head / 2, head)
        title = name if is_small else words("shift.order", recipe=name)
        label(
            ui, title, card.left + head * 1.36, card.top + head / 2, size, room=card.width - head * 1.36 - 64
        )
        worth = words("shift.points", points=shift.kitchen.worth)
        label(ui, worth, card.right - 16, card.top + head / 2 + 1, 18, ui.skin.danger, RIGHT, 46)
        count = len(recipe.sequence)
        width = min(card.width - gap - 4, count * (_STEP_WIDTH + gap) - gap)
        cells = Rect(-width / 2, card.top + head, width, card.height - head - 11).columns(count, gap)
        for slot, (ingredient, cell) in enumerate(zip(recipe.sequence, cells, strict=True)):
            _step(ui, cell, slot, ingredient, shift)
            if slot:
                ui.canvas.arrowhead(cell.left - gap / 2, cell.y, min(15, gap), ui.skin.faint, 0)
        if len(world.board) > count:
            _verdict(ui, cells[-1].right + 6, cells[-1].bottom - 8, is_right=False)
    return min(space.top, y - card.height * scale / 2)


def _step(ui: Ui, cell: Rect, slot: int, ingredient: Ingredient, shift: Shift) -> None:
    board, is_next = shift.world.board, next_step(shift) == ingredient
    is_laid = slot < len(board)
    is_right = is_laid and board[slot] == ingredient
    color = "d5ecc8" if is_right else "fad2c8" if is_laid else ui.skin.well
    widgets.plate(ui, cell, color, 16, lift=0)
    if is_next:
        ui.canvas.panel(cell.x, cell.y, cell.width + 4, cell.height + 4, ui.skin.ink, 18, border=3.5)
    bob = math.sin(ui.time * 6) * 2 * is_next
    ui.canvas.icon(icon_of(ingredient), cell.x, cell.y - 11 + bob, min(60, cell.width, cell.height - 24))
    name = ui.words(f"shift.ingredients.{ingredient}")
    label(ui, name, cell.x, cell.bottom - 15, 17, align=CENTRE, room=cell.width - 6)
    # In a narrow cell the number lies on the picture.
    ui.canvas.panel(cell.left + 14, cell.top + 15, 18, 18, color)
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
