"""The dot on the gear. Each state has a shape of its own as well as a colour."""

from floe.cloud.client.notices import Status
from floe.kit.palette import NAVY, WHITE
from floe.render.canvas import CENTRE
from floe.ui.frame import Ui

_COLORS = {
    Status.SIGNED_OUT: "8b93ad",
    Status.SYNCING: "3fa3ec",
    Status.SYNCED: "36a854",
    Status.OFFLINE: "64739a",
    Status.CONFLICT: "ffb62e",
    Status.TROUBLE: "e04a3f",
}


def draw_dot(ui: Ui, status: Status, x: float, y: float, scale: float = 1) -> None:
    """With no server there is none."""
    if status is Status.OFF:
        return
    canvas = ui.canvas
    with canvas.layer(x, y, scale):
        canvas.panel(0, 0, 24, 24, WHITE)
        canvas.panel(0, 0, 20, 20, _COLORS[status])
        match status:
            case Status.SIGNED_OUT:
                canvas.panel(0, 0, 13, 13, WHITE)
            case Status.SYNCING:
                canvas.ring(0, 0, 6.5, 2.5, WHITE, 0.15 + ui.time % 0.85)
            case Status.SYNCED:
                canvas.panel(-3.2, 1.8, 6.5, 2.8, WHITE, turn=0.8)
                canvas.panel(1.6, 0, 11.5, 2.8, WHITE, turn=-0.85)
            case Status.OFFLINE:
                canvas.panel(0, 0, 12, 3.2, WHITE)
            case Status.CONFLICT:
                canvas.text("?", 0, 0, 17, NAVY, CENTRE)
            case Status.TROUBLE:
                canvas.text("!", 0, 0, 17, WHITE, CENTRE)


def dot_the_gear(ui: Ui, x: float, y: float) -> None:
    """Given the middle of its button."""
    draw_dot(ui, ui.cloud, x + 18, y + 17)
