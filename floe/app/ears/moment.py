"""Reads, from what is on the screen, all that the campaign's music follows."""

from floe.app.playing import Playing
from floe.audio.conductor import Moment
from floe.sim.core.events import Bought
from floe.sim.core.geometry import distance
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.world import STAGE_UP
from floe.ui.cooking.panel import CookingPanel
from floe.ui.panel import Panel
from floe.view.shore import her_house
from floe.view.shore.scene import STAGE_UP_S, ShoreScene

# The cut-scenes that lead into Mr. Fugu's offer.
_PITCHES = ("whisper", "again")
# The club's doors open without a word, and its band is the point of it.
_FIRST_SIGHT = "smoke"
# A few seconds' walk, in which the ballad can be made ready.
_NEAR_M = 10


class MomentReader:
    def __init__(self) -> None:
        self._at_statue_s = self._fanfare_left_s = 0.0

    def read(self, playing: Playing | None, panel: Panel | None, dt: float) -> Moment:
        if playing is None:
            self._at_statue_s = self._fanfare_left_s = 0
            return Moment()
        game, scene = playing.game, playing.scene
        season, left_ms = game.season()
        door = game.area.pads.get(her_house.PAD)
        self._keep_time(playing, dt)
        return Moment(
            stage=game.world.stage,
            built=game.tiles_built / max(1, len(game.stage_rules.tiles)),
            season=season,
            season_left_s=left_ms / 1000,
            is_below=game.is_below,
            bosses_beaten=game.bosses_beaten,
            is_cooking=isinstance(panel, CookingPanel),
            is_near_her_house=door is not None and distance(door.at, scene.player) < _NEAR_M,
            song_s=scene.her_house.song_s if isinstance(scene, ShoreScene) else None,
            is_ballad_muted=playing.settings.ballad_muted,
            at_statue_s=self._at_statue_s,
            is_in_a_fanfare=self._fanfare_left_s > 0,
            is_pitching=playing.story.name in _PITCHES,
            is_in_a_scene=playing.director is not None and playing.story.name != _FIRST_SIGHT,
            is_held=panel is not None,
        )

    def _keep_time(self, playing: Playing, dt: float) -> None:
        is_at_statue = any(pad.name != her_house.PAD for pad in pads_underfoot(playing.game.site, "visit"))
        self._at_statue_s = self._at_statue_s + dt if is_at_statue else 0
        self._fanfare_left_s -= dt
        if any(isinstance(event, Bought) and event.upgrade == STAGE_UP for event in playing.events):
            self._fanfare_left_s = STAGE_UP_S
