"""How loud each layer of the crowd is. It follows from the bout's times, so a loaded save is right."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from floe.sim.cellar.ring import LOCAL, Bout, Phase, Ring
from floe.view.cellar.beats import (
    BOW_S,
    CLASH_S,
    FIGHT_S,
    FINISH_S,
    GRAPPLE_S,
    RESULT_S,
    STRAW,
    Beat,
    Moment,
    moment,
)
from floe.view.cellar.sumo.script import script_seconds
from floe.view.cellar.sumo.warm_up import ARRIVES_S, SEATING_S, since_a_stamp
from floe.view.motion import clamp, smooth

# Seconds from the charge, and a level.
Curve = Sequence[tuple[float, float]]

_BOWING_S, _OVER_S = FIGHT_S + BOW_S, FIGHT_S + RESULT_S
_CROUCHED_S = 3 - SEATING_S
# The murmur of a house that is filing in or out, and the chant of one that is ready.
_THINNED, _READY = 0.55, 0.6
_MURMUR: Curve = (
    (-SEATING_S, 0.8),
    (_CROUCHED_S, 0.07),
    (0, 0.07),
    (1, 0.4),
    (_BOWING_S, 0.4),
    (_OVER_S, _THINNED),
)
_SHOUTS: Curve = ((-SEATING_S, 0.6), (_CROUCHED_S, 0), (0, 0), (1, 0.75), (FIGHT_S, 0.75), (_OVER_S, 0))
_CHANT: Curve = ((-SEATING_S, _READY), (0.7 - SEATING_S, _READY), (_CROUCHED_S, 0))
_RUMBLE: Curve = ((0, 0), (CLASH_S, 1), (1.1, 1), (GRAPPLE_S + 1, 0.38), (FINISH_S + 1, 0.38), (_BOWING_S, 0))
# How much a lead adds to the rumble.
_SUSPENSE: Curve = ((GRAPPLE_S, 0), (GRAPPLE_S + 1, 0.55), (FINISH_S, 0.55), (FIGHT_S + 1, 0))
_CHEER: Curve = ((FINISH_S, 0), (FINISH_S + 0.9, 0.62), (FIGHT_S + 0.5, 0.55), (_BOWING_S + 1.5, 0))
_UPSET: Curve = ((FINISH_S, 0), (FINISH_S + 0.9, 1), (_BOWING_S, 0.9), (_OVER_S, 0))
_GLOATING: Curve = ((FINISH_S, 0), (FINISH_S + 1.5, 0.4), (_BOWING_S, 0))
_APPLAUSE: Curve = ((FIGHT_S, 0), (_BOWING_S, 1), (_BOWING_S + 1.2, 1), (_OVER_S, 0))

_STEPPING_UP_S, _BUILT_S, _STAMP_LIFT, _STAMP_RINGS_S = 3, 17, 0.4, 0.8
# The first boss brings this many, and no local's house is as loud as a boss's.
_FULL_VOICE, _LOCAL_VOICE = 160, 0.8
_NEXT = dict(pairwise((Phase.SOUP, Phase.SEATING, Phase.FIGHT, Phase.RESULT, Phase.SOUP)))


class Din(NamedTuple):
    """Each from 0 to 1."""

    murmur: float = 0
    shouts: float = 0
    chant: float = 0
    roaring: float = 0
    cheering: float = 0
    clapping: float = 0


def brought_up_to(bout: Bout, ring: Ring, now: int) -> Bout:
    """The cellar's clock lags while the player is on the shore, but a local's bouts run like clockwork."""
    while now > bout.phase_ends and bout.phase in _NEXT:
        phase, began = _NEXT[bout.phase], bout.phase_ends
        bout = replace(bout, phase=phase, phase_began=began, phase_ends=began + ring.lengths[phase])
        if phase is Phase.SOUP:
            bout = replace(bout, opponent=LOCAL, crowd=ring.local_crowd, number=bout.number + 1, began=began)
    return bout


def house_voice(bout: Bout) -> float:
    """How much of the full crowd this house is."""
    if bout.phase is Phase.EMPTY:
        return 0
    return clamp(math.cbrt(bout.crowd / _FULL_VOICE)) * (_LOCAL_VOICE if bout.is_local else 1)


def din_of(bout: Bout, now: float) -> Din:
    seconds, voice = script_seconds(bout, now), house_voice(bout)
    match bout.phase:
        case Phase.SEATING:
            layers = _fighting(bout, now, seconds - SEATING_S)
        case Phase.FIGHT:
            layers = _fighting(bout, now, seconds)
        case Phase.RESULT:
            layers = _fighting(bout, now, seconds + FIGHT_S)
        case _:
            layers = _warming_up(seconds)
    # One fan shouts as loudly in a small house, where they are most of what is heard.
    return Din(*(level * voice for level in layers))._replace(shouts=layers.shouts * math.sqrt(voice))


def outcry(bout: Bout, fight: Moment) -> tuple[str, float] | None:
    """What everyone does together as this beat begins, and how loudly."""
    is_ahead = fight.lead > 0
    match fight.beat:
        case Beat.CHARGE:
            return "effect/crowd_roar", 1
        case Beat.EDGE if not is_ahead:
            return "effect/crowd_gasp", 1
        case Beat.FINISH if is_ahead:
            return "effect/crowd_cheer", 0.7 if bout.is_local else 1
        case Beat.FINISH:
            return "effect/crowd_groan", 1
        case Beat.BOW:
            return "effect/crowd_applause", 0.8
    return None


def _warming_up(seconds: float) -> Din:
    filled = smooth(seconds / ARRIVES_S)
    built = _READY * smooth((seconds - _STEPPING_UP_S) / (_BUILT_S - _STEPPING_UP_S))
    stamp = math.exp(-since_a_stamp(seconds) / _STAMP_RINGS_S)
    return Din(_THINNED + 0.25 * filled, 0.6 * filled, built + _STAMP_LIFT * stamp, 0.25 * stamp)


def _fighting(bout: Bout, now: float, seconds: float) -> Din:
    edge = clamp(abs(moment(bout, now).lead) / STRAW) ** 2
    cheer = _CHEER if bout.is_local else _UPSET if bout.is_won else _GLOATING
    return Din(
        _along(_MURMUR, seconds),
        _along(_SHOUTS, seconds),
        _along(_CHANT, seconds),
        _along(_RUMBLE, seconds) + edge * _along(_SUSPENSE, seconds),
        _along(cheer, seconds),
        _along(_APPLAUSE, seconds),
    )


def _along(curve: Curve, seconds: float) -> float:
    index = min(max(bisect_right(curve, (seconds, 0)), 1), len(curve) - 1)
    (start, first), (end, last) = curve[index - 1], curve[index]
    return first + (last - first) * smooth((seconds - start) / (end - start))
