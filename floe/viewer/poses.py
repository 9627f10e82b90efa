"""The ways in which the game holds and moves people and creatures, each as a loop."""

import math
from collections.abc import Callable

from floe.kit.creatures import stances, sumo_stances
from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.stances import Stance
from floe.render.crowd import Pose
from floe.render.throng import Column
from floe.view.motion import smooth

LOOP_S = 4.0
# Whole strides to a loop, so that it joins up.
STEPS_A_S = 6 * math.tau / LOOP_S

# From the time, a pose and a mood, or a stance and a face.
Manner = Callable[[float], tuple[Pose, str]]
Move = Callable[[float], tuple[Stance, Face]]


def _in_turn(face: Face, *held: Stance) -> Move:
    """Holds each stance, then eases into the next."""

    def move(time: float) -> tuple[Stance, Face]:
        index, share = divmod(time / LOOP_S % 1 * len(held), 1)
        return held[int(index)].towards(held[(int(index) + 1) % len(held)], smooth(share * 3 - 2)), face

    return move


def _treading(stance: Stance, face: Face) -> Move:
    return lambda time: (sumo_stances.treading(stance, time * STEPS_A_S, 1), face)


def _both_sides(*held: Stance) -> tuple[Stance, ...]:
    return *held, *map(sumo_stances.other_side, held)


MANNERS: dict[str, Manner] = {
    "standing": lambda time: (Pose(), ""),
    "walking": lambda time: (Pose(step=time * STEPS_A_S, stride=1), ""),
    "carrying": lambda time: (Pose(step=time * STEPS_A_S, stride=1, carry=1), ""),
    "waving": lambda time: (Pose(wave=1), ""),
    "working": lambda time: (Pose(work=1), ""),
    "sitting": lambda time: (Pose(sit=1), ""),
    "eating": lambda time: (Pose(sit=1, eat=1), ""),
    "glancing": lambda time: (Pose(glance=math.sin(time / LOOP_S * math.tau)), ""),
    "bored": lambda time: (Pose(), "bored"),
    "cross": lambda time: (Pose(), "cross"),
    "crying": lambda time: (Pose(), "crying"),
}
# The columns of a fan's row that are set to one.
FAN_MANNERS: dict[str, tuple[Column, ...]] = {
    "standing": (),
    "walking": (Column.STRIDE,),
    "sitting": (Column.SIT,),
    "eating": (Column.SIT, Column.BOWL),
    "cheering": (Column.CHEER,),
    "sulking": (Column.GLOOM,),
}
MOVES: dict[str, Move] = {
    "standing": lambda time: (stances.standing(time), Face.CALM),
    "walking": lambda time: (stances.walking(time * STEPS_A_S), Face.CALM),
    "talking": lambda time: (stances.gesturing(stances.standing(time), time), stances.speaking(time)),
    "sitting": lambda time: (stances.sitting(time), Face.SERENE),
    "clapping": _in_turn(Face.SERENE, sumo_stances.SQUAT, sumo_stances.CLAP, sumo_stances.SHOWING_PALMS),
    "stamping": _in_turn(Face.FIERCE, *_both_sides(sumo_stances.LEG_UP, sumo_stances.STAMPED)),
    "salting": _in_turn(Face.SLY, sumo_stances.SCOOPING, sumo_stances.WINDING_UP, sumo_stances.THROWING),
    "charging": _in_turn(Face.ROARING, sumo_stances.CROUCH, sumo_stances.CHARGING),
    "slapping": _in_turn(Face.FIERCE, *_both_sides(sumo_stances.SLAPPING) * 4),
    "driving": _treading(sumo_stances.DRIVING, Face.STRAINING),
    "teetering": lambda time: (sumo_stances.teetering(time), Face.SHOCKED),
    "falling": _in_turn(Face.DAZED, sumo_stances.FLUNG, sumo_stances.ON_HIS_BACK, sumo_stances.SAT_DOWN),
    "puffing": _in_turn(Face.STRAINING, sumo_stances.READY, sumo_stances.FLEXING._replace(puff=1)),
    "cheering": _in_turn(Face.GLAD, sumo_stances.CHEERING, sumo_stances.FLEXING),
    "bowing": _in_turn(Face.GLUM, sumo_stances.SLUMPED, sumo_stances.BOWING),
}
