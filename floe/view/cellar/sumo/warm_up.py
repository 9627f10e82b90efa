"""Before the fight: the walk in, the salt and the stamping, and then the crouch."""

import math
from functools import cache

from floe.kit.creatures import sumo_stances as sumo
from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.stances import standing
from floe.view.cellar.sumo.aisle import WALK_M_PER_S, aisle_length, in_aisle
from floe.view.cellar.sumo.marks import EAST, HOME_M, Hit, Hits, Mark, Trick, Wrestler
from floe.view.motion import bearing, smooth

SEATING_S = 5.0
# Long enough for the last opponent to clear the aisle.
AISLE_CLEAR_S = 2.6
ARRIVES_S, _ROUTINE_S = 8.0, 12.0
_STAMPS_S = (9.2, 11.0)
# The moments of the routine at which he has both feet down, and is going nowhere.
_RESTS_S = (0.0, 1.9, 3.1, 6.2, 7.9, 9.7, _ROUTINE_S)
_SALT_OUT_M, _SALT_NORTH_M = 2.05, 1.95
_SHOWING_OFF_HITS: dict[Trick, Hits] = {
    Trick.NONE: ((0.5, Hit.SLAP), (0.9, Hit.SLAP)),
    Trick.INK: ((0.9, Hit.INK),),
    Trick.SIDEWAYS: ((0.7, Hit.SNAP), (1.2, Hit.SNAP)),
    Trick.QUAKE: ((1.1, Hit.QUAKE),),
    Trick.LUNGE: ((1.0, Hit.SNAP),),
    Trick.PUFF: ((0.35, Hit.INFLATE),),
}


def waiting(who: Wrestler, seconds: float) -> Mark:
    """With nobody to fight, he waves now and then."""
    wave = smooth(3 * math.sin(seconds * 0.9) - 1)
    stance = standing(seconds)._replace(left_foot=sumo.READY.left_foot, right_foot=sumo.READY.right_foot)
    waving = stance._replace(left_hand=(0.7 + 0.2 * math.sin(seconds * 9), 0.2, 0.7), trunk=(0, -0.1, 0))
    return who.mark(HOME_M, stance.towards(waving, wave), Face.GLAD if wave > 0.3 else Face.CALM)


def warming_up(who: Wrestler, seconds: float) -> Mark:
    """`seconds` count from the start of the bout."""
    if seconds >= ARRIVES_S:
        return who.following(_routine(who), (seconds - ARRIVES_S) % _ROUTINE_S)
    pace = max(WALK_M_PER_S, aisle_length() / (ARRIVES_S - AISLE_CLEAR_S))
    to_go = (ARRIVES_S - seconds) * pace
    mark = waiting(who, seconds) if who.side == EAST else in_aisle(who, to_go, Face.CALM, is_leaving=False)
    return mark.towards(_routine(who)[0][1], smooth(1 - to_go / 0.8))


def next_rest(seconds: float) -> float:
    """When he will have finished the walk, the throw or the stamp that he is in the middle of."""
    into = (seconds - ARRIVES_S) % _ROUTINE_S
    return ARRIVES_S if seconds < ARRIVES_S else seconds - into + next(at for at in _RESTS_S if at >= into)


def warm_up_hits(who: Wrestler, seconds: float) -> Hits:
    """Those of the round of the routine that he is in."""
    began = ARRIVES_S + max(0, (seconds - ARRIVES_S) // _ROUTINE_S) * _ROUTINE_S
    stamp = Hit.QUAKE if who.trick is Trick.QUAKE else Hit.STAMP
    hits = (
        *_SHOWING_OFF_HITS[who.trick],
        (4.3, Hit.SALT),
        (6.9, Hit.SLAP),
        *((at, stamp) for at in _STAMPS_S),
    )
    return [(began + time, hit) for time, hit in hits]


def since_a_stamp(seconds: float) -> float:
    """Endless, before the first."""
    landed = (seconds - ARRIVES_S - at for at in _STAMPS_S)
    return min((since % _ROUTINE_S for since in landed if since >= 0), default=math.inf)


def crouching(who: Wrestler, seconds: float) -> Mark:
    """The face-off, while the fans take their seats."""
    puff = smooth((seconds - 2.4) / 0.35) * (who.trick is Trick.PUFF)
    stance = sumo.SQUAT.towards(sumo.CROUCH, smooth((seconds - 1.8) / 1.2))
    quiver = 0.012 * math.sin(seconds * 40) * smooth(seconds - 3.5)
    face = Face.SERENE if seconds < 1.8 else Face.SLY if seconds < 3.4 else Face.FIERCE
    return who.mark(crouch_m(who, puff), stance._replace(puff=puff, squash=quiver), face, to_camera=0)


def crouch_hits(who: Wrestler) -> Hits:
    return ((2.4, Hit.INFLATE),) if who.trick is Trick.PUFF else ()


def crouch_m(who: Wrestler, puff: float) -> float:
    """How far from the middle he squares up."""
    return who.girth(puff / 2) + 0.75


def _showing_off(who: Wrestler) -> list[tuple[float, Mark]]:
    flex, squat = who.mark(HOME_M, sumo.FLEXING, Face.ROARING), who.mark(HOME_M, sumo.SQUAT, Face.SLY)
    match who.trick:
        case Trick.INK:
            filled = who.mark(HOME_M, sumo.FLEXING._replace(trunk=(-0.3, 0, 0), squash=-0.1), Face.STRAINING)
            spat = who.mark(HOME_M, sumo.SHOWING_PALMS._replace(squash=0.12, sway=1), Face.SLY)
            return [(0.75, filled), (0.9, spat), (1.5, spat)]
        case Trick.SIDEWAYS:
            raised = flex._replace(stance=sumo.CHEERING._replace(trunk=(0, 0.2, 0), sway=1.5))
            return [(0.5, raised), (0.7, flex), (1.0, raised), (1.2, flex), (1.5, flex)]
        case Trick.QUAKE:
            leap = who.mark(HOME_M, sumo.CHEERING._replace(sway=1.5), Face.ROARING)._replace(lift=0.9)
            landed = who.mark(HOME_M, sumo.STAMPED._replace(sway=2), Face.ROARING)
            return [(0.35, squat), (0.85, leap), (1.1, landed), (1.6, squat)]
        case Trick.LUNGE:
            coiled = who.mark(HOME_M + 0.2, sumo.CROUCH, Face.FIERCE, 0.5)
            sprung = who.mark(HOME_M - 0.55, sumo.CHARGING, Face.ROARING, 0.5)._replace(lift=0.3)
            return [(0.6, coiled), (0.85, sprung), (1.05, sprung._replace(lift=0, face=Face.FIERCE))]
        case Trick.PUFF:
            blown_up = flex._replace(stance=sumo.SHOWING_PALMS._replace(puff=1))
            return [(0.35, squat), (0.65, blown_up), (1.5, blown_up)]
    slap = who.mark(HOME_M, sumo.DRUMMING_BELLY._replace(squash=0.05), Face.GLAD)
    wide = who.mark(HOME_M, sumo.SHOWING_PALMS._replace(hips=(0, 0, -0.1)), Face.GLAD)
    return [(0.3, wide), (0.5, slap), (0.7, wide), (0.9, slap), (1.4, flex._replace(face=Face.GLAD))]


@cache
def _routine(who: Wrestler) -> list[tuple[float, Mark]]:
    ready, squat = who.mark(HOME_M, sumo.READY), who.mark(HOME_M, sumo.SQUAT, Face.SLY)
    at_the_tub = Mark(who.side * _SALT_OUT_M, _SALT_NORTH_M, bearing(who.side, 1), sumo.READY)
    thrower = at_the_tub._replace(heading=who.facing(0.7))
    thrown = thrower._replace(stance=sumo.THROWING, face=Face.GLAD if who.side == EAST else Face.ROARING)
    keys = [
        (0.0, ready),
        *_showing_off(who),
        (1.9, ready),
        (3.1, at_the_tub),
        (3.5, at_the_tub._replace(stance=sumo.SCOOPING)),
        (4.1, thrower._replace(stance=sumo.WINDING_UP)),
        (4.35, thrown),
        (4.9, thrown),
        (6.2, ready),
        (6.65, who.mark(HOME_M, sumo.SHOWING_PALMS, Face.SERENE)),
        (6.9, who.mark(HOME_M, sumo.CLAP, Face.SERENE)),
        (7.5, who.mark(HOME_M, sumo.SHOWING_PALMS)),
    ]
    for lands, leg_up in zip(_STAMPS_S, (sumo.LEG_UP, sumo.other_side(sumo.LEG_UP)), strict=True):
        raised, landed = who.mark(HOME_M, leg_up), who.mark(HOME_M, sumo.STAMPED, Face.FIERCE)
        keys += [(lands - 1.3, squat), (lands - 0.5, raised), (lands - 0.18, raised), (lands, landed)]
    return [*keys, (11.4, squat), (_ROUTINE_S, ready)]
