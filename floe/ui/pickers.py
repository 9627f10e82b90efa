"""Widgets that pick one of many: tabs, named chips and colour swatches. Each gives the name now chosen."""

from collections.abc import Mapping

from floe.kit.palette import Color
from floe.render.canvas import CENTRE
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.panel import Column
from floe.ui.text import label
from floe.ui.widgets import SMALL

_CHIP_HEIGHT, _SWATCH, _GAP = 40, 40, 8
_SWATCHES_A_ROW = 9


def tabs(ui: Ui, name: str, rect: Rect, titles: Mapping[str, str], chosen: str) -> str:
    """Number keys open them too."""
    names = list(titles)
    picked = widgets.choice(ui, name, rect, list(titles.values()), names.index(chosen))
    return chosen if picked is None else names[picked]


def chips(
    ui: Ui, name: str, column: Column, options: Mapping[str, str], chosen: str, *, main: bool = False
) -> str:
    """Takes one row of the column, or two if there are more than five. The chosen one may be `main`."""
    across = len(options) if len(options) <= 5 else -(-len(options) // 2)
    rows = [column.next(_CHIP_HEIGHT, gap=_GAP) for _ in range(0, len(options), across)]
    cells = [cell for row in rows for cell in row.columns(across, _GAP)]
    picked = chosen
    for (option, text), cell in zip(options.items(), cells, strict=False):
        is_chosen = option == chosen
        touch = ui.touch(f"{name} {option}", cell, main=main and is_chosen)
        widgets.face(ui, f"{name} {option}", cell, touch, ui.skin.ink if is_chosen else ui.skin.well, 14, 0)
        label(
            ui, text, cell.x, cell.y, SMALL + 1, ui.skin.paper if is_chosen else "", CENTRE, cell.width - 10
        )
        picked = option if widgets.answer(ui, touch) else picked
    return picked


def swatches(ui: Ui, name: str, column: Column, options: Mapping[str, Color], chosen: str) -> str:
    """An option with no colour is struck through."""
    cells = column.next(_SWATCH, gap=_GAP).columns(max(len(options), _SWATCHES_A_ROW), 0)
    picked = chosen
    for (option, color), cell in zip(options.items(), cells, strict=False):
        spot = Rect.centred(cell.x, cell.y, _SWATCH, _SWATCH)
        touch, is_chosen = ui.touch(f"{name} {option}", spot), option == chosen
        shown = widgets.face(
            ui,
            f"{name} {option}",
            spot,
            touch,
            ui.skin.ink if is_chosen else ui.skin.well,
            lift=0,
            radius=_SWATCH,
        )
        if is_chosen:
            ui.canvas.panel(spot.x, spot.y, shown.width - 7, shown.width - 7, ui.skin.paper)
        size = shown.width - ui.ease(f"{name} {option} rim", 12 if is_chosen else 5)
        ui.canvas.panel(spot.x, spot.y, size, size, color or ui.skin.paper)
        if not color:
            ui.canvas.panel(spot.x, spot.y, size - 6, 4, ui.skin.danger, turn=-0.785)
        picked = option if widgets.answer(ui, touch) else picked
    return picked
