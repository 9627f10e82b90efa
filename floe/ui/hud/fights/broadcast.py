"""The look that the fight's panels share, and how they keep clear of the player."""

import math

from floe.kit.palette import CREAM, OURS, THEIRS, Color
from floe.ui.frame import Rect, Ui
from floe.ui.widgets import EDGE, MARGIN
from floe.view.motion import clamp

SEAL = "d2322d"
# The teams' colours, light enough for figures on the dark paper.
OUR_INK, THEIR_INK = "ffb066", "c9a3ff"
CHAMPION = "champion"
_STAMP_S = 0.18


def portrait(ui: Ui, who: str, rect: Rect, radius: float = 14) -> None:
    """A bust that stands on the foot of a plate in his team's colour."""
    canvas, size = ui.canvas, min(rect.width, rect.height)
    canvas.panel(rect.x, rect.y, rect.width, rect.height, OURS if who == CHAMPION else THEIRS, radius)
    canvas.panel(rect.x, rect.y, size * 0.86, size * 0.86, CREAM, size, opacity=0.22)
    canvas.icon(f"portrait_{who}", rect.x, rect.bottom - size * 0.44, size)


def seal(ui: Ui, width: float, height: float, color: Color = SEAL, radius: float = 14) -> None:
    """Centred on the origin, and a little askew, as a hand would press it."""
    turn = math.radians(-3)
    ui.canvas.panel(0, 0, width, height, color, radius, lift=0.7, turn=turn)
    ui.canvas.panel(0, 0, width - 11, height - 11, CREAM, radius - 5, border=2.5, turn=turn)


def stamping(ui: Ui, age: float) -> tuple[float, float]:
    """The scale and the opacity of a seal that comes down on the paper."""
    down = clamp(age / _STAMP_S)
    return 1 if ui.settings.reduced_motion else 1 + 1.1 * (1 - down * down), down


def lower_third(ui: Ui, width: float, height: float, floor: float, ceiling: float, player: Rect) -> Rect:
    """Just above the `floor`, to the left if the player is there, and failing that under the `ceiling`."""
    rect = Rect((ui.width - width) / 2, floor - MARGIN - height, width, height)
    if ui.is_shallow:
        return rect._replace(top=rect.top + MARGIN - EDGE)
    places = (rect, rect._replace(left=min(MARGIN, rect.left)))
    return next((one for one in places if not one.overlaps(player)), rect._replace(top=ceiling + MARGIN))
