"""Which music is wanted, with how many layers, and how loudly."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from floe.sim.core.seasons import Season

STATUE_WAIT_S = 3.0
_STATUE_GAIN = 0.6
# The drums, the tune and the drone of the cellar join once so many bosses are beaten.
_BOSSES_FOR_A_LAYER = (2, 4, 5)
# What is left of the music under a cut-scene's lines, and behind the pause menu.
_UNDER_A_SCENE, _UNDER_THE_PAUSE = 0.4, 0.5
_WORLD_STEPS_BACK_TO = 1 / 3


@dataclass(frozen=True, slots=True)
class Moment:
    """All that the music follows. As it stands, it is the title screen."""

    stage: int = 1
    # The share of the stage's tiles.
    built: float = 1
    season: Season = Season.WINTER
    is_below: bool = False
    bosses_beaten: int = 0
    is_cooking: bool = False
    # How far into the ballad its lyrics are, while it is sung.
    song_s: float | None = None
    # How long the player has stood on the statue's pad.
    at_statue_s: float = 0
    is_staging_up: bool = False
    is_pitching: bool = False
    is_in_a_scene: bool = False
    # Any panel holds the game still. The pause menu also quietens it.
    is_held: bool = False
    is_paused: bool = False


class Request(NamedTuple):
    """A tune to play this frame. With no tune, it only covers the others."""

    tune: str = ""
    gain: float = 1
    # How much it takes from all that come after it.
    covers: float = 1
    # The tune's layers are spread evenly from 0 to 1, unless a count is given.
    grown: float = 1
    layers: int = 0
    rise_s: float = 2.0
    fall_s: float = 2.0
    # Otherwise it carries on from where it last faded away.
    from_the_top: bool = False
    # Where it has to be, to keep step with something on the screen.
    clock_s: float | None = None

    def layers_of(self, most: int) -> int:
        return min(most, self.layers or 1 + int(self.grown * most))


def _pause(moment: Moment) -> Request | None:
    return Request(covers=1 - _UNDER_THE_PAUSE) if moment.is_paused else None


def _cooking(moment: Moment) -> Request | None:
    return Request("gloop_rush", rise_s=0, fall_s=1.2, from_the_top=True) if moment.is_cooking else None


def _story(moment: Moment) -> Request | None:
    if moment.is_pitching or moment.is_staging_up:
        return Request()
    return Request(covers=1 - _UNDER_A_SCENE) if moment.is_in_a_scene else None


def _ballad(moment: Moment) -> Request | None:
    """It lasts as long as the rain. Its lyrics hold still with the game, so it waits too."""
    if moment.song_s is None:
        return None
    return Request() if moment.is_held else Request("ballad", rise_s=0.3, fall_s=1.5, clock_s=moment.song_s)


def _statue(moment: Moment) -> Request | None:
    if moment.at_statue_s < STATUE_WAIT_S:
        return None
    return Request("korki", _STATUE_GAIN, rise_s=3, from_the_top=True)


def _stage(moment: Moment) -> Request:
    if moment.is_below:
        layers = 1 + sum(moment.bosses_beaten >= needed for needed in _BOSSES_FOR_A_LAYER)
        return Request("gloop_ring", layers=layers, fall_s=1.2)
    if moment.stage == 1:
        return Request("market", grown=moment.built, fall_s=1.2)
    return Request(moment.season.value, grown=moment.built if moment.stage == 2 else 1)


# Each has its say over those that follow. A new place's tune is one more of these.
_RULES: tuple[Callable[[Moment], Request | None], ...] = (_pause, _cooking, _story, _ballad, _statue, _stage)


def programme(moment: Moment) -> Iterator[Request]:
    """What is to be heard. A tune that is left out fades away."""
    room = 1.0
    for rule in _RULES:
        if room > 0 and (request := rule(moment)):
            if request.tune:
                yield request._replace(gain=request.gain * room)
            room *= 1 - request.covers


def world_gain(moment: Moment) -> float:
    """What is left of the ambience."""
    return _WORLD_STEPS_BACK_TO if moment.is_cooking or moment.is_paused else 1
