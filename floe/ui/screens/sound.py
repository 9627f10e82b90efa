"""The sound's settings. Like the rest, they are changed in place."""

from typing import Protocol

from floe.render.canvas import CENTRE
from floe.save.settings import Settings
from floe.ui import widgets
from floe.ui.frame import Ui
from floe.ui.panel import Column, Panel
from floe.ui.text import label
from floe.ui.widgets import SMALL

_ROW, _INNER_ROW, _INDENT, _GAP, _LOUDEST = 43, 38, 22, 8, 10
_RESTARTED_S = 3.0


class AudioControl(Protocol):
    @property
    def is_audible(self) -> bool: ...

    def restart(self) -> None: ...


class SoundPanel(Panel):
    name, width = "sound", 470

    def __init__(self, settings: Settings, audio: AudioControl) -> None:
        super().__init__()
        self._settings, self._audio, self._restarted_at = settings, audio, float("-inf")

    def fill(self, ui: Ui, column: Column) -> None:
        chosen, words = self._settings, ui.words
        chosen.effects_volume, chosen.effects_muted = _bus(
            ui, column, "effects", "speaker", chosen.effects_volume, chosen.effects_muted
        )
        chosen.ambience_volume, chosen.ambience_muted = _bus(
            ui, column, "ambience", "leaf", chosen.ambience_volume, chosen.ambience_muted
        )
        chosen.music_volume, chosen.music_muted = _bus(
            ui, column, "music", "note", chosen.music_volume, chosen.music_muted
        )
        chosen.mute_unfocused = widgets.switch(
            ui,
            "unfocused",
            column.next(_ROW, gap=_GAP),
            words("sound.unfocused"),
            chosen.mute_unfocused,
            "moon",
        )
        restart = widgets.row(ui, "restart", column.next(_ROW, gap=_GAP), "restart", words("sound.restart"))
        if widgets.answer(ui, restart):
            self._audio.restart()
            self._restarted_at = ui.time
        note = column.next(18)
        label(ui, words(f"sound.{self._state(ui)}"), note.x, note.y, SMALL, ui.skin.faint, CENTRE, note.width)

    def _state(self, ui: Ui) -> str:
        if not self._audio.is_audible:
            return "silent"
        return "restarted" if ui.time - self._restarted_at < ui.to_read(_RESTARTED_S) else "advice"


def _bus(ui: Ui, column: Column, name: str, icon: str, step: int, muted: bool) -> tuple[int, bool]:
    """Gives the new step, and whether it is now muted."""
    line, icon = column.next(_ROW, gap=_GAP - 2), "speaker_off" if muted else icon
    step = widgets.slider(ui, name, line, ui.words(f"sound.{name}"), step, _LOUDEST, icon)
    line = column.next(_INNER_ROW, _INDENT, _GAP + 6)
    return step, widgets.switch(ui, f"mute {name}", line, ui.words(f"sound.mute_{name}"), muted)
