"""Which music is wanted, with how many layers, and how loudly."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from floe.sim.core.seasons import Season

CLUB_TUNE = "back_booth"
STATUE_WAIT_S = 3.0
_STATUE_GAIN = 0.6
# The next season's band is made ready this long before its turn.
_SEASON_CUED_S = 15
# The drums, the tune and the drone of the cellar join once so many bosses are beaten.
_BOSSES_FOR_A_LAYER = (2, 4, 5)
_PIECES_FOR_A_LAYER = (14, 20, 32, 50)
_COMBOS_FOR_A_LAYER = (1, 3, 6)
_BEHIND_THE_MENUS = 0.6
# What is left of the music under a cut-scene's lines, and behind the pause menu.
_UNDER_A_SCENE, _UNDER_THE_PAUSE = 0.4, 0.5
_WORLD_STEPS_BACK_TO = 1 / 3


class Earshot(NamedTuple):
    """How much of a place's own band reaches the player. With no gain, it is only made ready."""

    gain: float = 0
    # How much it takes from the stage's music.
    covers: float = 0
    # From 0, through a shut door, to 1.
    clarity: float = 1


@dataclass(frozen=True, slots=True)
class Moment:
    """All that the music follows. As it stands, it is the title screen."""

    stage: int = 1
    # The share of the stage's tiles.
    built: float = 1
    season: Season = Season.WINTER
    season_left_s: float = math.inf
    is_below: bool = False
    bosses_beaten: int = 0
    is_cooking: bool = False
    is_near_her_house: bool = False
    # How far into the ballad its lyrics are, while it is sung.
    song_s: float | None = None
    is_ballad_muted: bool = False
    # How long the player has stood on the statue's pad.
    at_statue_s: float = 0
    # The yacht's band and the Undertow's, when they are near.
    lounge: Earshot | None = None
    club: Earshot | None = None
    # Where the Undertow's has got to, until the device has it and keeps its own time.
    club_s: float | None = None
    # The stage-up's, or the one that ends a shift.
    is_in_a_fanfare: bool = False
    is_pitching: bool = False
    is_in_a_scene: bool = False
    # Any panel holds the game still. The pause menu also quietens it.
    is_held: bool = False
    is_paused: bool = False
    # In the café, the most furniture that it has had.
    cafe_pieces: int | None = None
    # In Sushi Chef. There is a combo only during a shift.
    is_at_the_counter: bool = False
    combo: int | None = None


class Request(NamedTuple):
    """A tune to play this frame. With no gain it is only made ready; with no tune it only covers others."""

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
    # Its layers come and go within a second or so. The price is that a longer stall leaves a gap.
    is_nimble: bool = False
    # For a tune that may be heard through a door: how much of all but its lows gets through.
    clarity: float | None = None

    def cued(self) -> "Request":
        return self._replace(gain=0, covers=0)

    def layers_of(self, most: int) -> int:
        return min(most, self.layers or 1 + int(self.grown * most))


def _pause(moment: Moment) -> Iterator[Request]:
    if moment.is_paused:
        yield Request(covers=1 - _UNDER_THE_PAUSE)


def _cooking(moment: Moment) -> Iterator[Request]:
    rush = Request("gloop_rush", rise_s=0, fall_s=1.2, from_the_top=True)
    if moment.is_below:
        yield rush if moment.is_cooking else rush.cued()


def _story(moment: Moment) -> Iterator[Request]:
    if moment.is_pitching or moment.is_in_a_fanfare:
        yield Request()
    elif moment.is_in_a_scene:
        yield Request(covers=1 - _UNDER_A_SCENE)


def _ballad(moment: Moment) -> Iterator[Request]:
    """It lasts as long as the rain. Its lyrics hold still with the game, so it waits too."""
    ballad = Request("ballad", rise_s=0.3, fall_s=1.5, from_the_top=True, clock_s=moment.song_s)
    if moment.song_s is not None:
        yield ballad._replace(gain=0) if moment.is_held or moment.is_ballad_muted else ballad
    elif moment.is_near_her_house:
        yield ballad.cued()


def _statue(moment: Moment) -> Iterator[Request]:
    song = Request("korki", _STATUE_GAIN, rise_s=3, from_the_top=True)
    if moment.at_statue_s:
        yield song if moment.at_statue_s >= STATUE_WAIT_S else song.cued()


def _lounge(moment: Moment) -> Iterator[Request]:
    """The sax and the vibes join once the stage is built."""
    if heard := moment.lounge:
        is_built = moment.built == 1 or moment.stage > 2
        yield Request("five_oclock", heard.gain, heard.covers, layers=1 + is_built, rise_s=1, fall_s=1)


def _club(moment: Moment) -> Iterator[Request]:
    """It plays on out of earshot, so it is joined wherever it has got to."""
    if heard := moment.club:
        band = Request(CLUB_TUNE, heard.gain, heard.covers, rise_s=1, fall_s=1, clock_s=moment.club_s)
        yield band._replace(clarity=heard.clarity)


def _place(moment: Moment) -> Iterator[Request]:
    if moment.is_at_the_counter:
        gain = _BEHIND_THE_MENUS if moment.combo is None else 1
        layers = _layers_for(moment.combo or 0, _COMBOS_FOR_A_LAYER)
        yield Request("sushi_chef", gain, layers=layers, rise_s=1, fall_s=0.8, is_nimble=True)
    elif moment.cafe_pieces is not None:
        yield Request("cafe", layers=_layers_for(moment.cafe_pieces, _PIECES_FOR_A_LAYER), fall_s=1.2)
    else:
        yield from _stage(moment)


def _layers_for(count: int, needed: tuple[int, ...]) -> int:
    return 1 + sum(count >= least for least in needed)


def _stage(moment: Moment) -> Iterator[Request]:
    if moment.is_below:
        layers = _layers_for(moment.bosses_beaten, _BOSSES_FOR_A_LAYER)
        yield Request("gloop_ring", layers=layers, fall_s=1.2)
    elif moment.stage == 1:
        yield Request("market", grown=moment.built, fall_s=1.2)
    else:
        band = Request(moment.season.value, grown=moment.built if moment.stage == 2 else 1)
        yield band
        if moment.season_left_s < _SEASON_CUED_S:
            seasons = list(Season)
            yield band._replace(tune=seasons[(seasons.index(moment.season) + 1) % len(seasons)].value).cued()


# Each has its say over those that follow.
_RULES: tuple[Callable[[Moment], Iterator[Request]], ...] = (
    _pause,
    _cooking,
    _story,
    _ballad,
    _statue,
    _lounge,
    _club,
    _place,
)


def programme(moment: Moment) -> Iterator[Request]:
    """What is to be heard, or kept ready. A tune that is left out fades away."""
    room = 1.0
    for rule in _RULES:
        for request in rule(moment):
            if request.tune:
                yield request._replace(gain=request.gain * room)
            room *= 1 - request.covers


def world_gain(moment: Moment) -> float:
    """What is left of the ambience."""
    return _WORLD_STEPS_BACK_TO if moment.is_cooking or moment.is_paused else 1
