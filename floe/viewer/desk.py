"""The state of the viewer's window, and all that its buttons and keys can do to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from floe.content.files import BadInputError, status
from floe.content.text import Words
from floe.kit.gltf import encode_model
from floe.kit.shapes import Kit
from floe.render.model_files import Report
from floe.save.output import write_output
from floe.viewer.contexts import SCENES
from floe.viewer.folk import WARDROBE, PersonSubject
from floe.viewer.framing import View
from floe.viewer.layout import suited
from floe.viewer.orbit import Orbit
from floe.viewer.setting import AT_REST, TRACED, Context, Graphics, Guide, Setting
from floe.viewer.subject import ModelSubject
from floe.viewer.viewing import Viewing

Option = TypeVar("Option")

FRAME_S = 1 / 30
_NOTICE_S, _S_A_LETTER = 1.5, 0.07


@dataclass
class Notice:
    text: str
    is_bad: bool
    seconds_left: float


def after(option: Option, options: Sequence[Option]) -> Option:
    return options[(options.index(option) + 1) % len(options)]


class Desk:
    def __init__(
        self, viewing: Viewing, words: Words, setting: Setting, graphics: Graphics, view: View, folder: Path
    ) -> None:
        """Exports and pictures are saved in `folder`."""
        self.viewing, self.words, self.graphics, self.folder = viewing, words, graphics, folder
        # As it was asked for, which is kept from one subject to the next.
        self.wanted, self.orbit = setting, Orbit(view)
        self.time, self.is_playing = 0.0, True
        self.has_panels, self.has_sheet, self.is_typing, self.wants_picture = True, False, False, False
        self.notice: Notice | None = None
        # What is under the pointer: the name of a command, or why it cannot be used.
        self.hint = self.why_not = ""
        for report in viewing.library.reports.values():
            self._tell_of_error(report)

    @property
    def setting(self) -> Setting:
        return suited(self.wanted, self.viewing.subject)

    @property
    def seconds(self) -> float:
        """The length of whatever is playing, or zero."""
        setting = self.setting
        scene = SCENES.get(setting.context)
        return scene.seconds if scene else self.viewing.subject.poses[setting.pose]

    def advance(self, dt: float, *, flutters: bool) -> None:
        """A model at rest that `flutters` has flags, bulbs or water, for which time goes on."""
        if seconds := self.seconds:
            self.time = (self.time + dt) % seconds if self.is_playing else min(self.time, seconds)
        elif flutters and self.is_playing:
            self.time += dt
        self.orbit.advance(dt)
        if self.notice:
            self.notice.seconds_left -= dt
            self.notice = self.notice if self.notice.seconds_left > 0 else None
        for report in self.viewing.poll(dt):
            if report.is_removed:
                self.tell(self.words("viewer.notices.removed", file=report.path.name))
            elif not report.error:
                self.tell(self.words("viewer.notices.reloaded", file=report.path.name))
            self._tell_of_error(report)

    def tell(self, text: str, *, is_bad: bool = False) -> None:
        self.notice = Notice(text, is_bad, _NOTICE_S + _S_A_LETTER * len(text))

    def toggle(self, guide: Guide) -> None:
        """Turning one on also leaves any pose or context in which it could not be seen."""
        setting, subject = self.setting, self.viewing.subject
        if guide in setting.guides:
            self.wanted = replace(self.wanted, guides=self.wanted.guides - {guide})
            return
        self.wanted = replace(
            self.wanted,
            guides=self.wanted.guides | {guide},
            context=self.wanted.context if guide is Guide.GRID else Context.ALONE,
            pose="" if guide in TRACED and subject.is_posed_by_shader else self.wanted.pose,
        )

    def put_in(self, context: Context) -> None:
        if self.viewing.subject.is_item:
            self.wanted, self.time = replace(self.wanted, context=context), 0
        else:
            self.tell(self.words("viewer.why_not.context"))

    def strike(self, pose: str) -> None:
        hides_traces = pose != AT_REST and self.viewing.subject.is_posed_by_shader
        guides = self.wanted.guides - TRACED if hides_traces else self.wanted.guides
        self.wanted, self.time = replace(self.wanted, pose=pose, context=Context.ALONE, guides=guides), 0

    def play_or_pause(self) -> None:
        """From rest, it starts the first pose that moves."""
        moving = [pose for pose, seconds in self.viewing.subject.poses.items() if seconds]
        if moving and not self.seconds and self.setting.context is Context.ALONE:
            self.strike(moving[0])
            self.is_playing = True
        else:
            self.is_playing = not self.is_playing

    def scrub_to(self, time: float) -> None:
        self.time, self.is_playing = min(max(time, 0), self.seconds), False

    def export(self) -> None:
        """Then the file is shown, so that it is watched. Nobody's work is ever written over."""
        viewing, subject = self.viewing, self.viewing.subject
        path = self.folder / (subject.name + (".low.glb" if self.graphics is Graphics.LOW else ".glb"))
        if isinstance(subject, PersonSubject):
            self.has_panels = True
            viewing.shelf.narrow(WARDROBE, subject.name)
        elif not isinstance(subject, ModelSubject):
            self.tell(self.words("viewer.why_not.export"))
        elif viewing.shown.path:
            self.tell(self.words("viewer.notices.is_a_file", path=viewing.shown.path))
        elif status(path):
            viewing.open_file(path)
            self.tell(self.words("viewer.notices.already_there", path=path))
        else:
            self._export_to(path, subject.name)

    def _tell_of_error(self, report: Report) -> None:
        """Trouble with the chosen model is shown for as long as it lasts, and needs no notice."""
        if report.error and self.viewing.trouble:
            self.notice = None
        elif report.error:
            text = self.words("viewer.notices.broken", file=report.path.name, reason=report.error.rstrip("."))
            self.tell(text, is_bad=True)

    def _export_to(self, path: Path, name: str) -> None:
        asset = self.viewing.library.assets[name]
        try:
            write_output(
                path,
                encode_model(name, asset.model(Kit(high=self.graphics is not Graphics.LOW)), asset.legend),
            )
        except BadInputError as error:
            self.tell(str(error), is_bad=True)
        else:
            self.viewing.open_file(path)
            self.tell(self.words("viewer.notices.exported", path=path))
