"""The words of the two landmarks: the statue's story, and the ballad outside her house."""

from floe.audio.music.lyrics import SungLine
from floe.input.intent import Action, Device
from floe.render.canvas import CENTRE
from floe.save.settings import Settings
from floe.sim.core.pads import pads_underfoot
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.scrolling import Scroll
from floe.ui.text import height_of, label, paragraph, wrapped
from floe.ui.widgets import EDGE, LARGE, MARGIN, MEDIUM, SECOND_ROW, SMALL
from floe.view.motion import clamp
from floe.view.scene import Scene
from floe.view.shore import her_house
from floe.view.shore.scene import ShoreScene

STORY_WIDTH = 380
_TEXT, _PARAGRAPH_GAP = 16, 9
_BALLAD_WIDTH, _HEAD = 540, 72


def _place_the_ballad(ui: Ui) -> Rect:
    y = ui.height - (50 if ui.is_shallow else 150)
    return Rect.centred(ui.width / 2, y, min(_BALLAD_WIDTH, ui.width - 2 * EDGE), 84)


class Landmarks:
    def __init__(self, scene: Scene, settings: Settings) -> None:
        self._scene, self._settings = scene, settings
        self._dismissed = self.story_is_open = False
        self._scroll, self.extent = Scroll("story scroll"), Rect(0, 0, 0, 0)
        self.ballad_at: Rect | None = None

    @property
    def extents(self) -> list[Rect]:
        return [self.extent] * self.story_is_open + ([self.ballad_at] if self.ballad_at else [])

    def draw(self, ui: Ui) -> None:
        """A story that is closed stays closed until the player next steps on its pad."""
        visiting = [pad.name for pad in pads_underfoot(self._scene.show.game.site, "visit")]
        at_statue = any(pad != her_house.PAD for pad in visiting)
        self._dismissed &= at_statue
        was_open, self.story_is_open = self.story_is_open, at_statue and not self._dismissed
        if self.story_is_open and not was_open:
            ui.jolt("story shown", 0)
            ui.cues.append("effect/ui_open")
        if self.story_is_open:
            with ui.canvas.layer(opacity=ui.ease("story shown", 1, 8)):
                self._story(ui)
        self.ballad_at = None
        if isinstance(self._scene, ShoreScene) and (song_s := self._scene.her_house.song_s) is not None:
            self.ballad_at = rect = _place_the_ballad(ui)
            self._ballad(ui, rect, self._scene.her_house.lyrics.line_at(song_s), song_s)
            self._mute_button(ui, rect.right - 38, rect.y)

    def _story(self, ui: Ui) -> None:
        verses = [
            wrapped(ui, verse, _TEXT, STORY_WIDTH - 48) for verse in ui.words("statue.story").splitlines()
        ]
        length = 20 + sum(height_of(lines, _TEXT) + _PARAGRAPH_GAP for lines in verses)
        # On a slim screen it goes under the cash.
        ceiling = SECOND_ROW if ui.is_slim else EDGE
        height = min(_HEAD + length, ui.height - EDGE - ceiling)
        left = (ui.width - STORY_WIDTH) / 2 if ui.is_slim else ui.width - MARGIN - STORY_WIDTH
        self.extent = rect = Rect(left, max(ceiling, (ui.height - height) / 2), STORY_WIDTH, height)
        widgets.card(ui, rect)
        ui.canvas.icon("scooter", rect.left + 48, rect.top + 40, 52)
        label(ui, ui.words("statue.title"), rect.left + 84, rect.top + 42, LARGE, room=STORY_WIDTH - 150)
        with self._scroll.over(ui, rect.between(rect.top + _HEAD, rect.bottom - EDGE), length - EDGE) as top:
            for lines in verses:
                paragraph(ui, lines, rect.left + 24, top + 6, _TEXT)
                top += height_of(lines, _TEXT) + _PARAGRAPH_GAP
        crossed = widgets.round_button(ui, "close", rect.right - 34, rect.top + 36, "close", 34, ui.skin.well)
        if crossed or ui.take(Action.BACK):
            self._dismissed = True
            ui.cues.append("effect/ui_back")

    def _ballad(self, ui: Ui, rect: Rect, line: SungLine | None, song_s: float) -> None:
        """While the band plays alone, a note stands in for the words."""
        lines, words = ui.words("ballad.lines").splitlines(), ui.words
        # A slim screen gives the heart's room to the words.
        indent = 16 if ui.is_slim else 75
        room = rect.width - indent - 75
        with ui.canvas.layer(opacity=clamp(song_s * 2)):
            widgets.card(ui, rect, color=ui.skin.ink)
            if not ui.is_slim:
                ui.canvas.icon("broken_heart", rect.left + 42, rect.y - 2, 50)
        with ui.canvas.layer(rect.left + indent + room / 2, rect.y, opacity=clamp(song_s * 2)):
            credit = words("ballad.credit", title=words("ballad.title"), singer=words("ballad.singer"))
            label(ui, credit, 0, -20, SMALL, ui.skin.accent, CENTRE, room)
            if line is None:
                ui.canvas.icon("note", 0, 13, 28)
                return
            with ui.canvas.layer(opacity=clamp(min(song_s - line.shown_s, line.hidden_s - song_s) * 4)):
                label(ui, lines[line.number % len(lines)], 0, 11, MEDIUM + 2, ui.skin.paper, CENTRE, room)

    def _mute_button(self, ui: Ui, x: float, y: float) -> None:
        settings = self._settings
        icon = "speaker_off" if settings.ballad_muted else "speaker"
        if widgets.round_button(ui, "mute", x, y, icon, 46) or ui.take(Action.MAIN):
            settings.ballad_muted = not settings.ballad_muted
        if ui.intent.device is not Device.MOUSE:
            width = widgets.keycap(ui, ui.main_button(), x + 20, y - 20, 22)
            ui.canvas.panel(x + 20, y - 20, width + 2, 24, ui.skin.paper, 7, border=2)
