"""Pictures of the model that is being viewed, taken with no window."""

from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from floe.content.files import BadInputError
from floe.content.text import load_words
from floe.render.canvas import screen_canvas
from floe.render.window import Window
from floe.save.output import check_outputs, check_picture_name, write_output
from floe.viewer import pictures
from floe.viewer.batch.turntable import turntable_files, write_turntable
from floe.viewer.framing import View, seen_from
from floe.viewer.panes import Panes
from floe.viewer.setting import Graphics, Setting
from floe.viewer.studio import UNUSED_WINDOW, Pixels
from floe.viewer.viewing import Viewing

_SHOT_SIZE, _TURNTABLE_SIZE = (1280, 720), (512, 512)


@dataclass(frozen=True)
class Shoot:
    viewing: Viewing
    setting: Setting
    graphics: Graphics
    view: View
    time: float

    def save(
        self, shot: Path | None, turntable: Path | None, size: tuple[int, int] | None, frames: int
    ) -> None:
        """Whichever are named. With neither, it needs no OpenGL."""
        if not (shot or turntable):
            return
        self._check(shot, turntable, size or _TURNTABLE_SIZE, frames)
        with closing(Window(UNUSED_WINDOW, offscreen=True)) as window:
            panes = Panes(window, screen_canvas(window), self.viewing.library, load_words())
            panes.show(self.viewing.subject, self.setting, self.graphics)
            if shot:
                write_output(shot, pictures.encode(self._shot(panes, *(size or _SHOT_SIZE)), shot.suffix))
            if turntable:
                write_turntable(panes.in_use[0], size or _TURNTABLE_SIZE, turntable, frames)

    def _shot(self, panes: Panes, width: int, height: int) -> Pixels:
        width //= len(panes.in_use)
        return panes.photograph(
            (width, height), seen_from(self.view, panes.in_use[0].points, width / height), self.time
        )

    def _check(self, shot: Path | None, turntable: Path | None, size: tuple[int, int], frames: int) -> None:
        """Before anything is drawn or written."""
        is_transparent, model = not self.setting.ground, self.viewing.subject.model
        if shot and is_transparent and shot.suffix.lower() != ".png":
            raise BadInputError(f"{shot}: a picture's name must end in .png, to be transparent.")
        if shot:
            check_picture_name(shot)
        if turntable and self.graphics is Graphics.BOTH:
            raise BadInputError("A turntable shows one level of graphics. Name --graphics high or low.")
        turns = turntable_files(turntable, size, frames, transparent=is_transparent) if turntable else []
        check_outputs([shot, *turns], list(model.files) if model else [])
