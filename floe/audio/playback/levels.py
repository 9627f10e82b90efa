"""How loud things are, and how they get there."""

from dataclasses import dataclass

from floe.audio.synth import amplitude

TOP_STEP, USUAL_STEP, _DB_A_STEP = 10, 7, 2
# Short enough to feel instant, and long enough not to click.
_MUTING_S = 0.08
_DUCKING_S = 0.6


@dataclass(slots=True)
class Fader:
    """Moves evenly along a scale on which equal steps sound about equal, and arrives."""

    _place: float = 0

    @property
    def gain(self) -> float:
        return self._place**2

    def move(self, gain: float, seconds: float, dt: float) -> None:
        """`seconds` is how long the whole way, between silence and full, would take."""
        most = dt / seconds if seconds > 0 else 1
        self._place += max(-most, min(most, min(1, max(0, gain)) ** 0.5 - self._place))


class Bus:
    """The player sets its step and its mute, and the game ducks it."""

    def __init__(self) -> None:
        self.step, self.is_muted, self.ducked_to = USUAL_STEP, False, 1.0
        self._mute: Fader | None = None
        self._duck = Fader(1)

    @property
    def gain(self) -> float:
        """The engine cannot amplify, so sounds are made for the top step and turned down from there."""
        heard = self._mute.gain if self._mute else not self.is_muted
        return amplitude((max(1, min(TOP_STEP, self.step)) - TOP_STEP) * _DB_A_STEP) * heard * self._duck.gain

    @property
    def is_off(self) -> bool:
        return self.is_muted and not self.gain

    def update(self, dt: float) -> None:
        self._mute = self._mute or Fader(not self.is_muted)
        self._mute.move(not self.is_muted, _MUTING_S, dt)
        self._duck.move(self.ducked_to, _DUCKING_S, dt)
