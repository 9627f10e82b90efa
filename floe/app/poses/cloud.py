"""The cloud's screens, with a stand-in for the server: a picture makes no connection."""

import math
import time
from functools import partial
from typing import TypeVar

from floe.app.app import App
from floe.app.poses.pose import Pose, opening
from floe.cloud.client.cloud import Cloud
from floe.cloud.client.notices import Conflict, Status, Summary
from floe.cloud.client.worker import Reply
from floe.cloud.protocol import Account, Board, LinkCode, Row, ServerInfo, SlotName
from floe.render.photo import Photo
from floe.ui.cloud.doodle import Doodle
from floe.ui.cloud.report import KINDS
from floe.ui.cloud.thanks import Thanks
from floe.ui.fields.keyboard import Keyboard

T = TypeVar("T")

_NAMES = "Cod Father,Sole Trader,Zoë,Reel Deal,Kelpie,Old Salt,,Gill,Eel Pie,Nori,Sprat".split(",")  # noqa: SIM905


class _Rehearsal(Cloud):
    def __init__(self, app: App, status: Status) -> None:
        super().__init__(app.keeper.folder)
        self.address, self._status, self._began = "https://floe.example.org", status, time.time()

    @property
    def status(self) -> Status:
        return self._status

    @property
    def account(self) -> Account | None:
        return None if self._status is Status.SIGNED_OUT else Account("1", _NAMES[4], False, 2)

    @property
    def synced_at(self) -> float:
        return self._began

    @property
    def conflicts(self) -> dict[SlotName, Conflict]:
        here = Summary(1, 184_000, 14, 1_260_000, self._began)
        there = Summary(2, 2_630_000, 31, 3_850_000, self._began - 3 * 3600)
        return {"market": Conflict("market", here, there)} if self._status is Status.CONFLICT else {}

    def about(self) -> Reply[ServerInfo]:
        return _answered(ServerInfo("", reports_open=True))

    def link_code(self) -> Reply[LinkCode]:
        return _answered(LinkCode("KM4T-9WPD", 600))

    def scores(self) -> Reply[Board]:
        top = [
            Row(rank, _NAMES[rank * 3 % len(_NAMES)], int(9e9 * 0.62**rank), 3 - rank // 8, rank == 5)
            for rank in range(1, 21)
        ]
        return _answered(Board(top, top[4]))


def _answered(value: T) -> Reply[T]:
    reply: Reply[T] = Reply()
    reply.fill(lambda: value)
    return reply


def _rehearse(app: App, status: Status) -> None:
    app.online.use(_Rehearsal(app, status))


def _account(status: Status, app: App) -> None:
    _rehearse(app, status)
    app.online.open_account()


def _chooser(app: App) -> None:
    _rehearse(app, Status.CONFLICT)
    app.online.open_chooser("market")


def _scoreboard(app: App) -> None:
    _rehearse(app, Status.SYNCED)
    app.open_scoreboard()


def _report(app: App) -> Photo:
    _rehearse(app, Status.SYNCED)
    # The second of them shows the first, on a window that keeps two.
    app.frame(0)
    app.frame(0)
    reporter, photo = app.online.reporter, Photo(app.shell.window)
    reporter.open(photo)
    reporter.draft.note.replace(app.words("report.example"))
    turns = [step * 0.2 for step in range(35)]
    ring = [
        (0.5 + (0.1 + at / 400) * math.cos(at) / photo.aspect, 0.48 + 0.13 * math.sin(at)) for at in turns
    ]
    reporter.draft.scribbles.append(ring)
    return photo


def _doodle(app: App) -> None:
    photo = _report(app)
    app.panels.open(Doodle(photo, app.online.reporter.draft.scribbles, "bug"))


def _keyboard(app: App) -> None:
    _report(app)
    app.panels.open(Keyboard(app.online.reporter.draft.note, app.words("fields.note.title")))


POSES: dict[str, Pose] = {
    "server": lambda app: app.online.open_account(),
    "sign-in": partial(_account, Status.SIGNED_OUT),
    "account": partial(_account, Status.SYNCED),
    "chooser": _chooser,
    "scoreboard": _scoreboard,
    "report": _report,
    "doodle": _doodle,
    "keyboard": _keyboard,
    **{f"thanks-{kind}": opening(Thanks, kind) for kind in KINDS},
}
