"""Draws the matchbook: on its mark, or held up before the camera with the room dimmed behind it."""

import math

from floe.render.canvas import CENTRE
from floe.render.movers import copy_at
from floe.render.stagecraft import Stagecraft
from floe.view.camera import Aim
from floe.view.motion import Vector, ahead, mix, shortest_turn
from floe.view.show import Show
from floe.view.story.director import Director

MATCHBOOK = "matchbook"
SIZE = 0.36
_HELD_SIZE, _HELD_M, _SHADE_M, _DIMMED = 0.62, 2.8, 3.5, 0.8
_UNITS_A_LINE = 20


def draw_staged(show: Show, director: Director, craft: Stagecraft, aim: Aim) -> None:
    craft.shade(_before(aim, _SHADE_M), _SHADE_M, "120e1f", _DIMMED * director.dial("dim"))
    held, handling = director.dial("in_hand"), director.handling
    turn = director.dial("book_turn") + held * math.degrees(shortest_turn(math.radians(handling.turn)))
    # It tips about its own width, which is the other way round from behind.
    tipped = (handling.tilt - aim.pitch) * math.cos(math.radians(turn))
    at = mix(director.actors[MATCHBOOK].at, _before(aim, _HELD_M), held)
    tilt = director.dial("book_tilt") * (1 - held) + tipped * held
    draw_matchbook(show, at, aim.heading + turn, tilt, SIZE + (_HELD_SIZE - SIZE) * held)


def draw_matchbook(show: Show, at: Vector, heading: float, pitch: float, size: float = SIZE) -> None:
    decals, cos, sin = show.renderer.decals, math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
    show.renderer.movers.add(MATCHBOOK, copy_at(*at, heading, pitch, s=size))
    for sign in show.renderer.library.props[MATCHBOOK].signs:
        (_, out, up), text = sign.at, show.words(f"signs.{sign.text}", **show.words.names)
        east, north = ahead(math.radians(heading), size * (out * cos - up * sin))
        spot = (at[0] + east, at[1] + north, at[2] + size * (out * sin + up * cos))
        height = size * min(sign.size, sign.width / decals.width(text, 1))
        decals.lay_in_world(
            spot, heading + sign.heading, 90 + (-pitch if sign.heading else pitch), height / _UNITS_A_LINE
        )
        decals.text(text, 0, 0, _UNITS_A_LINE, sign.color, CENTRE)


def _before(aim: Aim, metres: float) -> Vector:
    """On the camera's line of sight."""
    back, pitch = aim.distance - metres, math.radians(aim.pitch)
    east, north = ahead(math.radians(aim.heading), -back * math.cos(pitch))
    return aim.x + east, aim.y + north, aim.z + back * math.sin(pitch)
