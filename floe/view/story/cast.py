"""Draws a scene's actors on their marks, and turns the names of their gestures into poses."""

import math
from collections.abc import Callable

from floe.kit.creatures import stances
from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.stances import Stance
from floe.kit.palette import GOLD, PURPLE, RED, TEAL
from floe.kit.wardrobe import Look
from floe.view.camera import TO_CAMERA
from floe.view.figure import Figure
from floe.view.flights import Flight
from floe.view.motion import Vector, ahead, approach
from floe.view.show import Show
from floe.view.story.director import Actor, Director
from floe.view.story.matchbook import MATCHBOOK

CHEF = "chef"
_STEPS_A_METRE, _GESTURE_RATE, _HOP_S = 4.5, 7, 0.32
# How much brighter the spotlight makes a creature.
_SPOTLIT = 0.4


def _waving(stance: Stance, time: float) -> Stance:
    return stance._replace(right_hand=(0.7 + 0.2 * math.sin(time * 9), 0.3, 0.7))


def _with_both_hands(stance: Stance, hand: Vector, head: Vector, bow: float = 0) -> Stance:
    return stance._replace(left_hand=hand, right_hand=hand, head=head, trunk=(bow, 0, 0))


def _rubbing_hands(stance: Stance, time: float) -> Stance:
    rub = 0.1 * math.sin(time * 13)
    return stance._replace(left_hand=(-0.45, 0.85 + rub, -0.1), right_hand=(-0.45, 0.85 - rub, -0.1))


def _laughing(stance: Stance, time: float) -> Stance:
    shake = 0.04 * math.sin(time * 19)
    return _with_both_hands(stance, (0, 0.6, -0.4), (shake - 0.2, 0, 0), -0.08)._replace(squash=shake / 2)


def _shaking(stance: Stance, time: float) -> Stance:
    shake = math.sin(time * 22)
    return stance._replace(right_hand=(0.7, 0.5 + 0.2 * shake, 0.55 + 0.35 * shake), sway=0.9)


# A creature's gestures: each a change to how it stands, and its face between words.
GESTURES: dict[str, tuple[Callable[[Stance, float], Stance], Face]] = {
    "": (lambda stance, _: stance, Face.CALM),
    "flourish": (lambda stance, _: stances.spreading_arms(stance), Face.GLAD),
    "offer": (lambda stance, _: stance._replace(right_hand=(0.3, 1, -0.1), head=(0, 0.14, 0)), Face.SLY),
    "bow": (lambda stance, _: stance._replace(hat=1, trunk=(0.16, 0, 0)), Face.SERENE),
    "puff": (lambda stance, _: stances.spreading_arms(stance, 0.6)._replace(puff=1), Face.SLY),
    "float": (lambda stance, time: _waving(stance, time)._replace(puff=1), Face.SERENE),
    "weep": (lambda stance, _: stance._replace(head=(0.1, -0.1, 0), right_hand=(-0.1, 0.7, 0.6)), Face.GLUM),
    "preside": (lambda _, time: stances.gesturing(stances.sitting(time), time), Face.SLY),
    "slide": (
        lambda _, time: stances.sitting(time)._replace(right_hand=(0, 1.15, -0.2), trunk=(0.15, 0, 0)),
        Face.SLY,
    ),
    "wave": (_waving, Face.GLAD),
    "shrug": (lambda stance, _: _with_both_hands(stance, (0.7, 0.45, 0.1), (0, 0.2, 0)), Face.SERENE),
    "point": (
        lambda stance, _: stance._replace(right_hand=(-0.1, 1.1, 0.15), trunk=(0.08, 0, 0.15)),
        Face.SLY,
    ),
    "lean_in": (lambda stance, _: _with_both_hands(stance, (0.2, 0.9, 0), (-0.22, 0.08, 0), 0.24), Face.SLY),
    "rub_hands": (_rubbing_hands, Face.SLY),
    "shake": (_shaking, Face.GLAD),
    "pour": (lambda stance, _: stance._replace(left_hand=(0.4, 0.6, -0.2), trunk=(0.16, 0, 0)), Face.CALM),
    "drink": (lambda stance, _: stance._replace(right_hand=(-0.42, 1, 0.4), head=(-0.3, 0, 0)), Face.SERENE),
    "laugh": (_laughing, Face.GLAD),
    "recoil": (lambda stance, _: _with_both_hands(stance, (0.4, 0.5, 0.5), (0, 0, 0), -0.16), Face.SHOCKED),
}
# The chef is a person, and has these in place of those.
CHEF_GESTURES = ("", "startle", "wave", "climb")


class _Performer:
    def __init__(self, actor: Actor) -> None:
        facing = TO_CAMERA if actor.facing is None else math.radians(actor.facing)
        self.figure, self.stance = Figure(actor.at[:2], facing), stances.standing(0)
        self.act, self.act_s, self.walked = actor.act, 0.0, 0.0

    def follow(self, actor: Actor, dt: float, *, is_cut: bool) -> None:
        pose, facing = self.figure.pose, None if actor.facing is None else math.radians(actor.facing)
        self.walked += math.dist((pose.x, pose.y), actor.at[:2])
        if is_cut or actor.act == "climb":
            self.figure.move(actor.at[:2], 0)
        self.figure.move(actor.at[:2], dt, facing=facing)
        pose.z = actor.at[2]
        self.act, self.act_s = actor.act, self.act_s + dt if actor.act == self.act else 0


class Cast:
    def __init__(self) -> None:
        self._performers: dict[str, _Performer] = {}

    def draw(self, show: Show, director: Director, chef: Look, dt: float) -> None:
        known, self._performers = self._performers, {}
        for name, actor in director.actors.items():
            if name == MATCHBOOK:
                continue
            self._performers[name] = performer = known.get(name) or _Performer(actor)
            performer.follow(actor, dt, is_cut=director.dial("black") > 0.99)
            if name == CHEF:
                self._draw_chef(show, performer, chef, dt)
            else:
                self._draw_creature(show, director, name, dt)

    def _draw_chef(self, show: Show, chef: _Performer, look: Look, dt: float) -> None:
        pose = chef.figure.pose
        pose.wave = approach(pose.wave, chef.act == "wave", 12, dt)
        pose.work = approach(pose.work, chef.act == "climb", 20, dt)
        if chef.act == "climb":
            pose.step, pose.stride = pose.step + 18 * dt, 0.7
        if chef.act == "startle" and chef.act_s < _HOP_S:
            pose.z += 0.22 * math.sin(math.pi * chef.act_s / _HOP_S)
        show.renderer.crowd.add(look, pose)

    def _draw_creature(self, show: Show, director: Director, name: str, dt: float) -> None:
        performer, time = self._performers[name], director.time
        pose, (gesture, face) = performer.figure.pose, GESTURES[performer.act]
        stance = gesture(stances.standing(time), time)
        if director.beat.who == name and director.ready_for < 0:
            face = Face.TALKING if stances.speaking(time) is Face.TALKING else face
            stance = stance if performer.act else stances.gesturing(stance, time)
        performer.stance = stance = performer.stance.towards(stance, approach(0, 1, _GESTURE_RATE, dt))
        stance = stance.towards(stances.walking(performer.walked * _STEPS_A_METRE), min(1, 1.6 * pose.stride))
        has_luggage = director.dial("suitcase") > 0
        show.renderer.creatures.add(
            name,
            (pose.x, pose.y, pose.z),
            pose.heading,
            stances.carrying(stance) if has_luggage else stance,
            face,
            dark=director.dial("shade") - _SPOTLIT * director.dial("spotlight"),
            luggage=has_luggage,
            floor=0 if has_luggage else None,
        )
        if performer.act == "weep" and show.every(0.7):
            east, north = ahead(pose.heading, 0.45)
            show.effects.tears((pose.x + east, pose.y + north, pose.z + 1.45))
        if has_luggage and (pose.stride > 0.3 or pose.z > 0.1) and show.every(0.22):
            _drop_a_chip(show, performer.figure)


def _drop_a_chip(show: Show, figure: Figure) -> None:
    """The suitcase is too full to shut."""
    pose, dice = figure.pose, show.effects.dice
    east, north = ahead(pose.heading + math.pi / 2, 0.75)
    start = (pose.x + east, pose.y + north, pose.z + 0.5)
    floor = (start[0] + dice.uniform(-0.6, 0.6), start[1] + dice.uniform(-0.6, 0.6), 0.02)
    tint = dice.choice((GOLD, RED, PURPLE, TEAL))
    show.flights.launch(Flight("fugu_chip", start, lambda: floor, 0.6, 0.35, spin=(90, 540, 0), tint=tint))
