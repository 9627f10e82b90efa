"""Names the worker, or the piece of the kitchen, that a click would open."""

from floe.kit.palette import NAVY, WHITE
from floe.render.canvas import CENTRE
from floe.sim.cafe.room import Piece
from floe.sim.cafe.world import Worker
from floe.ui.cafe.wording import given_name, role_name
from floe.ui.frame import Ui
from floe.ui.hud.overheads import on_screen
from floe.ui.text import label
from floe.ui.widgets import SMALL
from floe.view.cafe.scene import CafeScene

_OVER_A_HEAD_M, _OVER_A_PIECE_M, _HEIGHT = 2.0, 1.4, 28


def draw_name_tag(ui: Ui, scene: CafeScene, subject: Piece | Worker) -> None:
    words = ui.words
    if isinstance(subject, Worker):
        employee, at = scene.cafe.house.employee(subject), scene.over(subject, _OVER_A_HEAD_M)
        name, role = given_name(words, employee.name), role_name(words, employee).lower()
        text = words("cafe.hud.worker", name=name, role=role)
    else:
        text, at = words(f"cafe.pieces.{subject.kind}.name"), scene.spot(subject.at, _OVER_A_PIECE_M)
    x, y = on_screen(ui, scene.show, at)
    ui.canvas.panel(x, y - _HEIGHT / 2, ui.canvas.width(text, SMALL) + 24, _HEIGHT, NAVY, lift=0.8, tail=6)
    label(ui, text, x, y - _HEIGHT / 2 - 1, SMALL, WHITE, CENTRE)
