"""Standing outside her house: the crooner that the player turns into, and where he has got to in his song."""

import math
from functools import cached_property

from floe.audio.music.lyrics import Lyrics, SungLine
from floe.audio.music.tune import load_tune
from floe.render.crowd import Pose
from floe.view.camera import TO_CAMERA
from floe.view.show import Floater, Show

PAD = "her_house"
# He turns from her window for this many syllables at the end of each couplet, and then he sobs.
_SYLLABLES_IN_DESPAIR = 3


class HerHouse:
    def __init__(self, show: Show) -> None:
        self._show = show
        # When the player stepped into the circle, while they are in it.
        self._since: float | None = None

    @property
    def song_s(self) -> float | None:
        """How far into the ballad he is. The words and the music both follow this clock."""
        return None if self._since is None else self._show.time - self._since

    @cached_property
    def lyrics(self) -> Lyrics:
        return Lyrics(load_tune("ballad").score)

    def draw(self, crooner: Pose) -> float | None:
        """Gives which way he faces: her window, and now and then away from it in despair."""
        show = self._show
        was_here, is_here = self._since is not None, PAD in show.game.player.pads
        if is_here != was_here:
            self._since = show.time if is_here else None
            show.effects.dust((crooner.x, crooner.y, 0.7))
            show.cues.append(("effect/build", (crooner.x, crooner.y, 0.0)))
        if (song_s := self.song_s) is None:
            return None
        if show.every(0.22):
            show.effects.tears((crooner.x, crooner.y, 1.2))
        line = self.lyrics.line_at(song_s)
        in_despair = line is None or self._sing(crooner, line, song_s)
        return TO_CAMERA - 0.7 if in_despair else math.radians(25)

    def _sing(self, crooner: Pose, line: SungLine, song_s: float) -> bool:
        """Gives whether it has become too much for him."""
        show, last_frame_s = self._show, song_s - self._show.dt
        if any(last_frame_s < start_s <= song_s for start_s in line.syllables_s[::-2]):
            show.floaters.append(Floater((crooner.x - 0.5, crooner.y + 0.3, 1.6), icon="note"))
        ends_couplet = line.number % 2 == 1
        if ends_couplet and last_frame_s < line.end_s <= song_s:
            show.cues.append(("effect/sob", (crooner.x, crooner.y, 0.0)))
        return ends_couplet and song_s >= line.syllables_s[-_SYLLABLES_IN_DESPAIR]
