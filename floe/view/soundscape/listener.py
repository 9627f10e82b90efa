"""All that the player hears from where they stand, but for the effects and the stage's music."""

import math
from random import Random

from floe.audio.conductor import Earshot
from floe.sim.cellar.ring import Bout, Ring, bout_at, ring_at
from floe.sim.game import Game
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW
from floe.view.cellar.beats import Beat, moment
from floe.view.motion import smooth
from floe.view.soundscape.aboard import Aboard
from floe.view.soundscape.above import Above
from floe.view.soundscape.below import Below
from floe.view.soundscape.club import Club
from floe.view.soundscape.din import Din, brought_up_to, din_of, house_voice, outcry
from floe.view.soundscape.placing import LISTENING_EVERY_S, Output, Placed, call

# Seconds to rise and to fall. A crowd is quick to flare up, and slower to settle.
_PLACE_GLIDE_S, _CROWD_GLIDE_S = (1.5, 1.5), (0.2, 0.9)
# Quieter than this, a loop is not worth a voice.
_FAINTEST = 0.015
# With less of the crowd than the first, no word of it is clear. With more than the second, all are.
_MUFFLED, _CLEAR = 0.12, 0.5
_LAYERS = [f"ambience/crowd_{layer}" for layer in Din._fields]


class Listener:
    def __init__(self, game: Game, mixer: Output) -> None:
        self.game, self._mixer = game, mixer
        self._above, self._below = Above(game), Below(game.rules.cellar)
        self._aboard, self.club = Aboard(game), Club(game.rules.cellar)
        # The yacht's band and the Undertow's, for whoever asks for the music.
        self.lounge_band: Earshot | None = None
        self.club_band: Earshot | None = None
        # The crowd holds its breath while a coin is in the air, or its noise would tell its size.
        self.is_hushed = False
        self._dice = Random(game.now)
        self._loops: list[tuple[str, Placed, tuple[float, float]]] = []
        self._beat: tuple[int, Beat] | None = None
        self._waited_s = LISTENING_EVERY_S

    @property
    def is_invited(self) -> bool:
        """Until the matchbook has been taken, the Undertow keeps quiet."""
        upgrades = self.game.world.upgrades
        return self.game.is_below and (upgrades.has(MATCHBOOK) or upgrades.has(UNDERTOW))

    def update(self, dt: float, night: float = 0) -> None:
        self._waited_s += dt
        if self._waited_s >= LISTENING_EVERY_S:
            self._listen(min(self._waited_s, 1), night)
            self._waited_s = 0
        for name, (gain, pan), (rise_s, fall_s) in self._loops:
            self._mixer.loop(name, gain, pan=pan, rise_s=rise_s, fall_s=fall_s)

    def _listen(self, seconds: float, night: float) -> None:
        at = self.game.position
        self.lounge_band = None if self.game.is_below else self._aboard.band(at)
        self.club_band = self.club.band(at) if self.is_invited else None
        if self.game.is_below:
            place = {**self.club.room_tone(at), "ambience/hearth": self._below.fire(at)}
            crowd = self._crowd(self._below.crowd(at) * self.club.of_the_ring(at))
        else:
            place, callers = self._above.listen(at, night, self._aboard.indoors(at))
            place |= self._aboard.room_tone(at)
            crowd = self._crowd(self._above.crowd(at))
            for caller in callers:
                if self._dice.random() < caller.calls_a_minute * seconds / 60:
                    call(self._mixer, caller.cue, caller.placed, self._dice)
        self._loops = [(name, one, _PLACE_GLIDE_S) for name, one in place.items() if one.gain >= _FAINTEST]
        # A silent layer is still asked for, so that it is ready the moment the crowd erupts.
        self._loops += [(name, one, _CROWD_GLIDE_S) for name, one in crowd.items()]

    def _crowd(self, reach: float) -> dict[str, Placed]:
        """The less of it that reaches the player, the more of that has come through rock."""
        cellar, now = self.game.cellar, self.game.now
        if not cellar.jobs_of(Ring):
            return {}
        reach *= not self.is_hushed
        bout = brought_up_to(bout_at(cellar), ring_at(cellar), now)
        din = din_of(bout, now)
        clear = smooth((reach - _MUFFLED) / (_CLEAR - _MUFFLED))
        direct, muffled = reach * math.sqrt(clear), reach * math.sqrt(1 - clear)
        self._cry_out(bout, direct)
        layers = zip(_LAYERS, din, strict=True) if self.game.is_below else ()
        return {
            **{name: Placed(level * direct) for name, level in layers},
            "ambience/crowd_far_murmur": Placed(muffled * max(din.murmur, din.chant)),
            "ambience/crowd_far_roar": Placed(muffled * max(din.roaring, din.cheering)),
        }

    def _cry_out(self, bout: Bout, reach: float) -> None:
        """Not for a beat that was under way when a save was opened, or after time away."""
        fight = moment(bout, self.game.now)
        was, self._beat = self._beat, (bout.number, fight.beat)
        if reach and was and was[0] == bout.number and was != self._beat and (cry := outcry(bout, fight)):
            cue, gain = cry
            self._mixer.play(
                cue, pan=0, gain=gain * reach * house_voice(bout), semitones=self._dice.uniform(-0.7, 0.7)
            )
