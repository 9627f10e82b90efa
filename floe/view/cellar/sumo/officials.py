"""The referee and the drummers."""

import math

from floe.kit.creatures import sumo_stances as sumo
from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.stances import Stance, speaking, standing
from floe.sim.cellar.ring import Phase
from floe.view.camera import TO_CAMERA
from floe.view.cellar.beats import BOW_S, PARTING_S, Beat, Moment
from floe.view.cellar.sumo.marks import Mark, hump
from floe.view.motion import smooth

_REFEREE_NORTH_M = 2.3
_FLOURISH_EVERY_S, _FLOURISH_STROKES = 5.0, 6
_FAN_AT_REST = (0.55, 0.35, 0.42)
AT_REST = Stance(right_hand=_FAN_AT_REST)


def referee(phase: Phase, seconds: float, moment: Moment) -> Mark:
    stance, face, heading = standing(seconds)._replace(right_hand=_FAN_AT_REST), Face.CALM, TO_CAMERA
    x, lift = 0.6 + 0.9 * moment.lead, 0.0
    if phase is Phase.SEATING:
        stance = stance.towards(sumo.SQUAT._replace(right_hand=(0.1, 1, 0.05)), smooth(seconds - 1.5))
        face = Face.SLY
    elif phase is Phase.FIGHT:
        # He keeps out of their way, shouting them on.
        heading += 0.2 - 0.6 * moment.lead
        fan = (0.6, 0.45, 0.45 + 0.3 * math.sin(seconds * 11))
        stance = sumo.treading(sumo.READY._replace(right_hand=fan, trunk=(0.12, 0, 0)), seconds * 11, 0.8)
        face, lift = speaking(seconds), 0.1 * moment.heat * abs(math.sin(seconds * 5.5))
        face = Face.SHOCKED if moment.beat is Beat.FINISH else face
    elif phase is Phase.RESULT:
        # The fan goes up on the winner's side.
        pointing = smooth(seconds / 0.3) * smooth((BOW_S - seconds) / 0.3)
        heading += pointing * (1.2 if moment.lead > 0 else -0.2)
        stance = stance.towards(sumo.READY._replace(right_hand=(0.5, 0.6, 0.8)), pointing)
        stance = stance.towards(sumo.BOWING, 0.7 * smooth(hump((seconds - BOW_S) / (PARTING_S - BOW_S))))
        face = Face.TALKING if seconds < BOW_S else Face.SERENE
    return Mark(x, _REFEREE_NORTH_M, heading, stance, face, lift)


def drumbeats(phase: Phase, seconds: float) -> float:
    """How many strokes there have been in this phase. They quicken for the face-off, and stop for the bow."""
    match phase:
        case Phase.SEATING:
            return seconds + 0.5 * seconds * seconds
        case Phase.FIGHT:
            return 3 * seconds
        case Phase.RESULT:
            return 6 * min(seconds, BOW_S / 2)
    # Now and then, so as not to fight the music.
    rounds, into = divmod(seconds, _FLOURISH_EVERY_S)
    return _FLOURISH_STROKES * rounds + min(3 * into, _FLOURISH_STROKES)


def drumming(beats: float) -> Stance:
    """The hands take turns, and each lands on a whole beat."""

    def hand(lag: int) -> tuple[float, float, float]:
        raised = abs(math.sin((beats + lag) * math.pi / 2)) ** 1.5
        return 0.05 + 0.45 * raised, 0.62 - 0.25 * raised, -0.4 + 1.2 * raised

    rock = math.cos(beats * math.pi)
    return sumo.READY._replace(
        left_hand=hand(1),
        right_hand=hand(0),
        hips=(0, 0, -0.12 * abs(rock)),
        trunk=(0.05, 0, 0.14 * rock),
        head=(0.1 * abs(rock) - 0.05, 0, 0),
    )
