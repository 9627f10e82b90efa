"""Sees a report through: what it is made of, its form, and what the player is told afterwards."""

import logging
import traceback
from collections.abc import Callable
from typing import TYPE_CHECKING

from floe.app.folder import has_a_save
from floe.app.online import evidence
from floe.cloud.client.cloud import Cloud
from floe.cloud.client.notices import Delivery
from floe.cloud.client.worker import Reply
from floe.cloud.protocol import REPORTS_AN_HOUR, CloudError, Reason, Report, ServerInfo
from floe.render.photo import Photo
from floe.save.recent import RecentPlay
from floe.ui.cloud import wording
from floe.ui.cloud.doodle import CRAYONS
from floe.ui.cloud.report import Draft, ReportForm
from floe.ui.cloud.thanks import Thanks
from floe.ui.hud.news import Toast
from floe.ui.screens.notice import Notice
from floe.view.motion import approach

if TYPE_CHECKING:
    from floe.app.switchboard import Switchboard

log = logging.getLogger(__name__)

_NEWS_AFTER_S, _READING_S = 3, 8


class Reporter:
    def __init__(self, app: "Switchboard", cloud: Callable[[], Cloud]) -> None:
        self._app, self._cloud = app, cloud
        self.errors, self.draft, self._recent = evidence.ErrorLog(), Draft(), RecentPlay()
        self._form: ReportForm | None = None
        self._state: dict[str, str] = {}
        self._save = self._replay = b""
        self._about: Reply[ServerInfo] | None = None
        self._sending: tuple[Report, Reply[Delivery]] | None = None
        self._visit_s = self._frame_s = self._played_s = 0.0
        # Only someone who played before there were reports is told of them.
        self._owes_news = not app.settings.reports_known and has_a_save(app.keeper.folder)
        app.settings.reports_known = not self._owes_news

    def follow(self) -> None:
        """Each frame, once the rules have run."""
        if (mode := self._app.mode) and mode.is_played:
            self._recent.follow(mode.game)

    def update(self, dt: float) -> None:
        self._visit_s += dt
        self._frame_s = approach(self._frame_s or dt, dt, 1, dt)
        if self._owes_news:
            self._tell_the_news(dt)
        self.listen()

    def listen(self) -> None:
        """For the server's answers."""
        if self._about and (info := self._about.value):
            self._about = None
            if not info.reports_open:
                self.draft.problem = wording.why(self._app.words, CloudError(Reason.REPORTS_CLOSED))
        if self._sending and self._sending[1].is_done:
            (report, reply), self._sending, self.draft.is_sending = self._sending, None, False
            if reply.error:
                self._refused(reply.error)
            elif reply.value:
                self._delivered(report, reply.value)

    def open(self, photo: Photo | None = None) -> None:
        """With no `photo`, the form takes one."""
        app, cloud, was = self._app, self._cloud(), self.draft
        self._owes_news, app.settings.reports_known = False, True
        self.draft = Draft(
            was.kind, was.note, photo, is_for_a_file=not cloud.address, is_sending=was.is_sending
        )
        self._about = cloud.about() if cloud.address else None
        self._gather()
        self._form = ReportForm(app.panels, self.draft, lambda: Photo(app.shell.window), self._send)
        app.panels.open(self._form)

    def open_about(self, error: BaseException, photo: Photo, with_picture: bool) -> None:
        """With the error written in, after any note that was under way."""
        self.errors.latest.append("".join(traceback.format_exception(error)))
        note, self.draft.kind = self.draft.note, "bug"
        written = self._app.words("report.crashed", error=f"{type(error).__name__}: {error}"[:300])
        note.replace(f"{note.text}\n{written}".lstrip())
        self.open(photo)
        self.draft.with_picture = with_picture

    def _gather(self) -> None:
        """After a crash any part may fail, and the report goes with those before it."""
        app, self._state, self._save, self._replay = self._app, {}, b"", b""
        try:
            if app.mode and app.mode.is_played:
                self._replay = self._recent.replay(app.mode.game)
            self._save = evidence.save_of(app)
            self._state = evidence.state_of(app, self._visit_s)
        except Exception:
            log.exception("The game's state could not all be gathered for a report.")

    def _send(self) -> None:
        draft, details = self.draft, evidence.details_of(self._app, self._frame_s)
        report = Report(draft.kind, draft.note.text, details, list(self.errors.latest))
        if draft.with_picture and draft.photo:
            report.picture = draft.photo.as_jpeg(draft.scribbles, CRAYONS[draft.kind])
        if draft.with_state:
            report.state, report.save, report.replay = self._state, self._save, self._replay
        draft.is_sending, draft.problem = True, ""
        self._sending = report, self._cloud().report(report)

    @property
    def _is_form_open(self) -> bool:
        return self._form is not None and self._form is self._app.panels.top

    def _refused(self, error: CloudError) -> None:
        words = self._app.words
        self.draft.problem = (
            words("report.too_often", most=REPORTS_AN_HOUR, wait=wording.minutes(words, error.wait_s))
            if error.reason is Reason.TOO_OFTEN
            else wording.why(words, error)
        )
        self._app.ui.cues.append("effect/ui_deny")
        if not self._is_form_open:
            self._app.news.post(Toast("warning", words("report.refused"), self.draft.problem, "", _READING_S))

    def _delivered(self, report: Report, delivery: Delivery) -> None:
        """Someone who has gone back to the game is not stopped, unless there is a file to be shown."""
        app, words, was_open = self._app, self._app.words, self._is_form_open
        if self.draft.note.text == report.note:
            self.draft.note.replace("")
        if was_open and self._form:
            self._form.close()
        thanks = words(f"report.{report.kind}.thanks")
        if delivery.file:
            app.panels.open(Notice(words("report.file.title"), words("report.file.text", path=delivery.file)))
        elif not was_open:
            app.news.post(Toast("check", thanks, words("report.waiting.text") * delivery.is_waiting))
        elif delivery.is_waiting:
            app.panels.open(Notice(words("report.waiting.title"), words("report.waiting.text")))
        if was_open:
            app.panels.open(Thanks(report.kind))

    def _tell_the_news(self, dt: float) -> None:
        app = self._app
        if app.mode and app.mode.is_played and not (app.panels.top or app.mode.is_engrossing):
            self._played_s += dt
        if self._played_s >= _NEWS_AFTER_S:
            self._owes_news, app.settings.reports_known = False, True
            text, detail = app.words("report.news.title"), app.words("report.news.text")
            app.news.post(Toast("bug", text, detail, "effect/news", _READING_S))
