"""The heat map's key."""

from floe.render.canvas import CENTRE, RIGHT
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.ui.widgets import MARGIN, SMALL
from floe.view.cafe.markings import HEAT_SIZES, HEATS

_WIDTH, _HEIGHT, _TOP, _SWATCH = 200, 96, 84, 30
_UNDER_THE_CLOCK = 146
# What it takes of the right side.
LEGEND_ROOM = MARGIN + _WIDTH


def draw_legend(ui: Ui, *, is_empty: bool, is_building: bool) -> bool:
    """True if its cross is clicked."""
    has_a_clock_over_it = ui.is_slim and not (ui.is_tiny and is_building)
    rect = Rect(
        ui.width - MARGIN - _WIDTH, _UNDER_THE_CLOCK if has_a_clock_over_it else _TOP, _WIDTH, _HEIGHT
    )
    widgets.card(ui, rect, 18)
    title = ui.words("cafe_build.heat.empty" if is_empty else "cafe_build.heat.title")
    label(ui, title, rect.x, rect.top + 18, SMALL + 1, align=CENTRE, room=_WIDTH - 40)
    row = Rect(rect.left + 14, rect.top + 34, _WIDTH - 28, _SWATCH)
    for cell, color, size in zip(row.columns(len(HEATS), 2), HEATS, HEAT_SIZES, strict=True):
        ui.canvas.panel(cell.x, cell.y, _SWATCH * size, _SWATCH * size, color, 5)
    label(ui, ui.words("cafe_build.heat.least"), row.left, rect.bottom - 18, SMALL - 1, ui.skin.faint)
    label(ui, ui.words("cafe_build.heat.most"), row.right, rect.bottom - 18, SMALL - 1, ui.skin.faint, RIGHT)
    return widgets.round_button(ui, "hide heat", rect.left + 2, rect.top + 2, "close", 30)
