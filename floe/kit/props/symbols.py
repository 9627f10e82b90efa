"""Icons for the interface: ratings, buttons, settings and notices."""

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, GREEN, LOG, NAVY, PURPLE, RED, TEAL, WHITE, Color
from floe.kit.props.relief import cushion, dot, posed, star_outline, stroke, tile
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

SLATE = "7090c8"
PALE_SLATE = "a3bbe3"
AMBER = "ffa41f"
SKY = "4db2f0"

# It points up.
ARROW = [(-0.13, -0.5), (0.13, -0.5), (0.13, -0.06), (0.37, -0.06), (0, 0.34), (-0.37, -0.06), (-0.13, -0.06)]


def plump_star(kit: Kit) -> Mesh:
    return _star(kit, GOLD).fade(AMBER, 0.2, -0.5)


def _star(kit: Kit, color: Color) -> Mesh:
    outline = star_outline(0.45, 0.22)
    ridges = kit.lathe([(0.45, 0), (0, 0.15)], color, 10, star=0.51).facet(0.7).at(h=90).at(y=-0.065, p=90)
    return join(cushion(kit, outline, color), ridges)


def _bar(kit: Kit, color: Color, radius: float = 0.13) -> Mesh:
    return stroke(kit, [(-0.37, 0), (0.37, 0)], radius, color)


def _tick(kit: Kit, corners: list[tuple[float, float]], color: Color) -> Mesh:
    return join(stroke(kit, corners[:2], 0.13, color), stroke(kit, corners[1:], 0.13, color))


def _loudspeaker(kit: Kit) -> Mesh:
    outline = [(-0.28, -0.11), (-0.1, -0.11), (0.14, -0.33), (0.14, 0.33), (-0.1, 0.11), (-0.28, 0.11)]
    return cushion(kit, outline, SLATE)


def _exclamation(kit: Kit, color: Color) -> Mesh:
    stem = stroke(kit, [(0, 0.2), (0, -0.02)], (0.075, 0.06), color)
    return join(stem, dot(kit, 0.075, color).at(z=-0.21))


@prop("icon_star", place="icons")
def star(kit: Kit) -> Mesh:
    return posed(plump_star(kit))


@prop("icon_star_empty", place="icons")
def star_empty(kit: Kit) -> Mesh:
    return posed(_star(kit, PALE_SLATE))


@prop("icon_gear", place="icons")
def gear(kit: Kit) -> Mesh:
    wheel = kit.ring(0.265, 0.125, SLATE, 20).at(p=90)
    tooth = kit.box(0.2, 0.16, 0.22, SLATE, 0.05).at(z=0.29)
    return posed(wheel, *(tooth.at(r=turn) for turn in range(0, 360, 45)))


@prop("icon_lock", place="icons")
def lock(kit: Kit) -> Mesh:
    body = tile(kit, 0.8, 0.6, GOLD, 0.12).fade(AMBER, 0.2, -0.4)
    shackle = stroke(kit, [(0.22, -0.2), *arc(0.22, 0, 180), (-0.22, -0.2)], 0.075, "94a8cc").at(z=0.42)
    keyhole = join(dot(kit, 0.09, DARK_WOOD).at(z=0.05), stroke(kit, [(0, 0), (0, -0.12)], 0.045, DARK_WOOD))
    return posed(body, shackle, keyhole.at(y=-0.12))


@prop("icon_check", place="icons")
def check(kit: Kit) -> Mesh:
    return posed(_tick(kit, [(-0.36, -0.02), (-0.11, -0.28), (0.37, 0.3)], GREEN))


@prop("icon_close", place="icons")
def close(kit: Kit) -> Mesh:
    return posed(*(_bar(kit, SLATE, 0.11).at(r=turn) for turn in (-45, 45)))


@prop("icon_chevron", place="icons")
def chevron(kit: Kit) -> Mesh:
    return posed(_tick(kit, [(-0.18, 0.38), (0.2, 0), (-0.18, -0.38)], SLATE))


@prop("icon_plus", place="icons")
def plus(kit: Kit) -> Mesh:
    return posed(_bar(kit, SLATE), _bar(kit, SLATE).at(r=90))


@prop("icon_play", place="icons")
def play(kit: Kit) -> Mesh:
    return posed(cushion(kit, arc(0.42, 0, 240, 2), GREEN, 0.12))


@prop("icon_pause", place="icons")
def pause(kit: Kit) -> Mesh:
    return posed(*(tile(kit, 0.3, 0.92, SLATE, 0.11).at(x) for x in (-0.24, 0.24)))


@prop("icon_speaker", place="icons")
def speaker(kit: Kit) -> Mesh:
    sound = [stroke(kit, arc(radius, -44, 44, 6), 0.052, SKY).at(0.16) for radius in (0.24, 0.43)]
    return posed(_loudspeaker(kit), *sound)


@prop("icon_speaker_off", place="icons")
def speaker_off(kit: Kit) -> Mesh:
    cross = [_bar(kit, RED).at(0.47, r=turn, s=0.45) for turn in (-45, 45)]
    return posed(_loudspeaker(kit), *cross)


@prop("icon_sparkle", place="icons")
def sparkle(kit: Kit) -> Mesh:
    outline = star_outline(0.4, 0.14, tips=4)
    big = cushion(kit, outline, GOLD, 0.05).fade(AMBER, 0.2, -0.5).at(-0.1, z=-0.06)
    middling = cushion(kit, outline, PURPLE, 0.07).at(0.3, z=0.3, s=0.46)
    return posed(big, middling, dot(kit, 0.085, SKY).at(0.32, z=-0.35))


@prop("icon_gamepad", place="icons")
def gamepad(kit: Kit) -> Mesh:
    body = tile(kit, 0.84, 0.46, SLATE, 0.16)
    grips = [stroke(kit, [(s * 0.28, 0.05), (s * 0.37, -0.26)], (0.18, 0.14), SLATE) for s in (-1, 1)]
    cross = [tile(kit, 0.27, 0.1, WHITE, 0.03).at(-0.23, -0.18, 0.02, r=turn) for turn in (0, 90)]
    buttons = [dot(kit, 0.075, GOLD).at(0.17, -0.18, -0.04), dot(kit, 0.075, RED).at(0.3, -0.18, 0.08)]
    return posed(body, *grips, *cross, *buttons)


@prop("icon_keyboard", place="icons")
def keyboard(kit: Kit) -> Mesh:
    key = tile(kit, 0.165, 0.15, WHITE, 0.03)
    keys = [key.at(x, -0.07, z) for x in (-0.315, -0.105, 0.105, 0.315) for z in (0.2, 0.005)]
    space_bar = tile(kit, 0.58, 0.14, GOLD, 0.03).at(0, -0.07, -0.19)
    return posed(tile(kit, 1, 0.72, SLATE, 0.08), *keys, space_bar)


@prop("icon_mouse", place="icons")
def mouse(kit: Kit) -> Mesh:
    body = cushion(kit, [(-0.03, -0.18), (0.03, -0.18), (0.03, 0.18), (-0.03, 0.18)], SLATE, 0.31)
    button = np.vstack([(-0.06, -0.09), (0.07, -0.09), arc(0.18, 0, 90, 4) - (0.11, 0.03)])
    right = cushion(kit, button, WHITE, 0.035).at(0.145, -0.15, 0.19)
    left = cushion(kit, button[::-1] * (-1, 1), GOLD, 0.035).at(-0.145, -0.15, 0.19)
    return posed(body.at(s=(1, 0.5, 1)), left, right)


@prop("icon_restart", place="icons")
def restart(kit: Kit) -> Mesh:
    loop = stroke(kit, arc(0.35, 55, 335, 18), 0.1, SLATE)
    head = cushion(kit, arc(0.19, 0, 240, 2) * (0.9, 1.15), SLATE, 0.06).at(0.27, -0.04, 0.23, r=45)
    return posed(loop, head)


@prop("icon_door", place="icons")
def door(kit: Kit) -> Mesh:
    frame = tile(kit, 0.74, 1, LOG, 0.06)
    light = tile(kit, 0.54, 0.86, "ffe49a", 0.02).at(0, -0.05, -0.04)
    leaf = cushion(kit, [(-0.15, -0.39), (0.15, -0.51), (0.15, 0.26), (-0.15, 0.36)], RED, 0.04)
    knob = dot(kit, 0.06, GOLD).at(-0.03, -0.17, -0.12)
    return posed(frame, light, leaf.at(-0.11, -0.12, -0.02), knob)


@prop("icon_home", place="icons")
def home(kit: Kit) -> Mesh:
    walls = cushion(kit, [(-0.3, -0.4), (0.3, -0.4), (0.3, 0.05), (0, 0.32), (-0.3, 0.05)], "f2c98a", 0.06)
    roof = [stroke(kit, [(side * 0.43, 0), (0, 0.39)], 0.1, RED).at(y=-0.06) for side in (-1, 1)]
    chimney = tile(kit, 0.15, 0.3, SLATE).at(0.28, 0.02, 0.3)
    return posed(walls, *roof, chimney, tile(kit, 0.26, 0.4, TEAL, 0.06).at(0, -0.04, -0.26))


@prop("icon_info", place="icons")
def info(kit: Kit) -> Mesh:
    letter = join(stroke(kit, [(0, 0.02), (0, -0.24)], 0.08, WHITE), dot(kit, 0.09, WHITE).at(z=0.24))
    return posed(dot(kit, 0.5, "3fa3ec", 28).at(s=(1, 0.5, 1)), letter.at(y=-0.13))


@prop("icon_warning", place="icons")
def warning(kit: Kit) -> Mesh:
    board = cushion(kit, arc(0.48, 90, 330, 2), GOLD, 0.11).fade(AMBER, 0.3, -0.5)
    return posed(board, _exclamation(kit, NAVY).at(0, -0.11, 0.06))


@prop("icon_clock", place="icons")
def clock(kit: Kit) -> Mesh:
    case = kit.ring(0.42, 0.085, RED, 26).at(p=90)
    dial = kit.cone(0.4, 0.4, 0.03, CREAM, 20).at(p=90)
    hands = [stroke(kit, [(0, 0), tip], 0.045, NAVY).at(y=-0.05) for tip in ((0, 0.23), (0.16, -0.09))]
    return posed(case, dial, *hands)
