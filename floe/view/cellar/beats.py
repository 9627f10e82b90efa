"""The course of a fight, worked out from the bout alone, for the wrestlers, the crowd and the rope."""

from bisect import bisect_right
from enum import StrEnum
from typing import NamedTuple

from floe.sim.cellar.ring import Bout, Phase
from floe.view.motion import clamp, smooth

# Seconds into a fight of the usual length. One of another length is played faster or slower.
CLASH_S, GRAPPLE_S, COMEBACK_S, FINISH_S, FIGHT_S = 0.45, 2.4, 9.4, 13.0, 15.0
# The same for a result.
BOW_S, PARTING_S, RESULT_S = 3.0, 4.4, 7.0
# With this much lead, a heel is on the straw.
STRAW = 0.85
# A crowd split this far from evenly makes a walkover.
_WALKOVER = 0.35


class Beat(StrEnum):
    WARM_UP = "warm_up"
    HUSH = "hush"
    CHARGE = "charge"
    PUSH = "push"
    EDGE = "edge"
    FINISH = "finish"
    BOW = "bow"


class Moment(NamedTuple):
    beat: Beat
    # How worked up the crowd is, from 0 to 1.
    heat: float
    # From -1, with the champion out of the ring, to 1, with his opponent out.
    lead: float


def moment(bout: Bout, now: float) -> Moment:
    winner = 1 if bout.is_won else -1
    match bout.phase:
        case Phase.SEATING:
            return Moment(Beat.HUSH, 0.2 * (1 - phase_share(bout, now)), 0)
        case Phase.FIGHT:
            seconds = phase_share(bout, now) * FIGHT_S
            lead = winner * winners_lead(closeness(bout), seconds)
            if seconds < GRAPPLE_S:
                return Moment(Beat.CHARGE, 0.9 - 0.4 * seconds / GRAPPLE_S, lead)
            if seconds >= FINISH_S:
                return Moment(Beat.FINISH, 1, lead)
            return Moment(Beat.EDGE if abs(lead) > 0.65 else Beat.PUSH, 0.45 + 0.55 * abs(lead), lead)
        case Phase.RESULT:
            seconds = phase_share(bout, now) * RESULT_S
            heat = 1 - 0.8 * smooth((seconds - BOW_S / 2) / (RESULT_S - BOW_S))
            return Moment(Beat.FINISH if seconds < BOW_S else Beat.BOW, heat, winner)
    return Moment(Beat.WARM_UP, 0.2, 0)


def phase_share(bout: Bout, now: float) -> float:
    return clamp((now - bout.phase_began) / max(1, bout.phase_ends - bout.phase_began))


def closeness(bout: Bout) -> float:
    """From 0 for a walkover to 1 for a crowd split down the middle. A local always makes a show of it."""
    if bout.is_local:
        return (1, 0.55, 0.8, 1, 0.35)[bout.number % 5]
    return 1 - clamp(abs(len(bout.fed) / bout.crowd - 0.5) / _WALKOVER)


def winners_lead(close: float, seconds: float) -> float:
    """He gains ground, loses as much as the fight is close, and comes back."""
    first, setback = 0.6 - 0.25 * close, 0.15 - (STRAW + 0.15) * close
    times = (CLASH_S, GRAPPLE_S, 4.3, 5.0, 7.6, COMEBACK_S, 11.8, FINISH_S, FINISH_S + 0.7)
    leads = (0, -0.12 * close, first, first, setback, setback, STRAW, STRAW, 1)
    index = min(max(bisect_right(times, seconds), 1), len(times) - 1)
    share = smooth((seconds - times[index - 1]) / (times[index] - times[index - 1]))
    return leads[index - 1] + (leads[index] - leads[index - 1]) * share
