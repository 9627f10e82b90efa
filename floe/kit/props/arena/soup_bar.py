"""The round soup bar, with a way through it from the hatch on the east to the flap on the west."""

import math

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join, skin
from floe.kit.palette import (
    BLACK_IRON,
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    LOG,
    RED,
    ROPE,
    SALMON,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.arena.oddments import (
    LANTERN_RED,
    OLD_WOOD,
    SLATE,
    TARRED_WOOD,
    ZINC,
    beer,
    crate,
    drum,
    plank,
)
from floe.kit.props.arena.scrawls import CHALK, puffer_crest
from floe.kit.props.forms import around, mirrored, paired, tube
from floe.kit.props.house_style import INDIGO, PAPER, lights, paper_lantern
from floe.kit.props.pictures import collage, disc, oblong, polygon
from floe.kit.recipe import Sign, Spot, prop
from floe.kit.shapes import Kit, arc, sagging

RADIUS, TOP, BOWLS = 2.0, 0.85, 30
_INNER, _WALL, _ZINC_M, _WHEEL_M = 1.42, 1.88, 0.07, 0.68
# Stretches of the top, in degrees from east: where its outer edge starts and ends, and then its inner.
Stretch = tuple[float, float, float, float]
_NORTH, _SOUTH, _FLAP = (-4, 184, -5.6, 185.6), (221, 319, 238, 302), (184.5, 220.5, 186.3, 237)
_FLAP_HINGE, _DOOR_HINGE = (-1.7, -0.15, TOP), (-1.86, -0.17, 0)
_POT, _WHEEL, _POST = (0, 0.6), (-0.42, 0.55, 3.35), (-1.5, 1.5)
_BOARD, _BOARD_HEADING = (-1.6, 1.36, 2.15), -24
_STAVES = (WOOD, OLD_WOOD, LOG, "a86a40")


def _bowl_spots() -> dict[str, Spot]:
    """A zigzag along the front, and then round the back."""
    angles = [*np.linspace(303, 237, 9), *np.linspace(176, 24, BOWLS - 9)]
    places = [((1.84, 1.58)[index % 2], math.radians(angle)) for index, angle in enumerate(angles)]
    return {
        f"bowl_{number}": (radius * math.cos(angle), radius * math.sin(angle), TOP)
        for number, (radius, angle) in enumerate(places, 1)
    }


def _on_board(text: str, right: float, rise: float, size: float, color: Color) -> Sign:
    (x, y, z), turn = _BOARD, math.radians(_BOARD_HEADING)
    at = (x - 0.025 + right * math.cos(turn), y - 0.055 + right * math.sin(turn), z + rise)
    return Sign(text, at, size, 1 - 2 * right, color, _BOARD_HEADING)


@prop(
    "soup_bar",
    place="cellar",
    signs=[_on_board("soup", 0, 0.17, 0.26, CHALK), _on_board("soup_price", 0.15, -0.15, 0.34, GOLD)],
    spots={
        **_bowl_spots(),
        **lights([(-0.9, 0.15, 2.9), (0.25, 0.3, 2.9)]),
        "pot": (*_POT, 1.0),
        "way": (-1.7, -0.7, TOP),
        "flap": _FLAP_HINGE,
        "half_door": _DOOR_HINGE,
    },
)
def soup_bar(kit: Kit) -> Mesh:
    counters = [
        join(_top(kit, stretch), _front(kit, *stretch[:2]), _back(kit, stretch))
        for stretch in (_NORTH, _SOUTH)
    ]
    lifted = mirrored(bar_flap(kit)).at(-_FLAP_HINGE[0], *_FLAP_HINGE[1:], p=-98)
    duckboards = [
        plank(kit, 2 * math.sqrt(1.7**2 - y * y), 0.2, 0.025, _STAVES[row % 4]).at(y=y)
        for row, y in enumerate(np.linspace(-1.2, 1.2, 11))
    ]
    inside = (_stove(kit).at(*_POT), _beer_crate(kit).at(0.95, 0.3, h=20), _spare_bowls(kit).at(-0.95, 0.35))
    return join(*counters, lifted, *duckboards, *inside, _stools(kit), _post(kit))


@prop("bar_flap", place="cellar")
def bar_flap(kit: Kit) -> Mesh:
    """From its hinge, which runs along X."""
    x, y, z = _FLAP_HINGE
    hinges = paired(plank(kit, 0.09, 0.3, 0.015, BLACK_IRON).at(0.15, -0.15))
    boards = _slab(kit, _FLAP, (RADIUS - 0.04, _INNER + 0.04), TOP - 0.1, TOP - _ZINC_M, LOG)
    batten = plank(kit, 0.48, 0.1, 0.03, DARK_WOOD).at((RADIUS + _INNER) / 2, 0, TOP - 0.13)
    leaf = join(_top(kit, _FLAP), boards, batten.at(h=194), batten.at(h=214))
    return join(leaf.at(-x, -y, -z), hinges)


@prop("bar_half_door", place="cellar")
def bar_half_door(kit: Kit) -> Mesh:
    """From its hinge, which stands upright."""
    x, y, _ = _DOOR_HINGE
    return _front(kit, *_FLAP[:2]).at(-x, -y)


@prop("bar_stew", place="cellar")
def bar_stew(kit: Kit) -> Mesh:
    broth = kit.lathe([(0.5, 0), (0, 0.01)], "f0a040", 16).made_of(Material.GLOSS)
    morsels = [
        kit.ball(0.085, (SALMON, CREAM, GREEN, DARK_WOOD, WHITE)[place % 5], 5, 0)
        .at(0.115 * (place + 0.6) ** 0.5, s=(1.2, 0.9, 0.7))
        .at(h=place * 137.5)
        for place in range(11)
    ]
    return join(broth, *morsels)


def _round(kit: Kit, radius: float, start: float, end: float, z: float, span: float = 0) -> Floats:
    """Points along the bar. Two arcs of the same `span` have as many points as each other."""
    steps = max(2, round((span or end - start) / (8 if kit.high else 16)))
    return np.insert(arc(radius, start, end, steps), 2, z, axis=1)


def _slab(
    kit: Kit, stretch: Stretch, radii: tuple[float, float], foot: float, head: float, color: Color
) -> Mesh:
    """A curved block, closed at both ends."""
    span = stretch[1] - stretch[0]
    outer, inner = (
        [_round(kit, radius, *ends, z, span) for z in (foot, head)]
        for radius, ends in zip(radii, (stretch[:2], stretch[2:]), strict=True)
    )
    rows = np.stack([*outer, *inner[::-1], outer[0]])
    first, last = (np.arange(4) * rows.shape[1] + column for column in (0, rows.shape[1] - 1))
    ends = [corners[list(three)] for corners in (first, last[::-1]) for three in ((0, 1, 2), (0, 2, 3))]
    return skin(rows, color, caps=ends).facet()


def _top(kit: Kit, stretch: Stretch) -> Mesh:
    """Zinc, in sheets that have each been battered their own way."""
    sheet = _slab(kit, stretch, (RADIUS, _INNER), TOP - _ZINC_M, TOP, ZINC)
    seam = plank(kit, RADIUS - _INNER, 0.025, 0.004, "8494ac").at((RADIUS + _INNER) / 2, 0, TOP)
    dent = kit.lathe([(0.08, TOP + 0.003), (0, TOP + 0.003)], "9cabc0", 6).at(s=(1, 1.5, 1))
    angles = np.arange(stretch[2] + 18, stretch[3] - 8, 27)
    wear = [
        join(seam, dent.at(1.6 + index % 3 * 0.11, 0.2)).at(h=angle) for index, angle in enumerate(angles)
    ]
    bead = tube(kit, _round(kit, RADIUS - 0.01, *stretch[:2], TOP - 0.015), 0.03, "d5dde8", 4)
    return join(sheet, *kit.fine(*wear, bead)).made_of(Material.GLOSS)


def _back(kit: Kit, stretch: Stretch) -> Mesh:
    return _slab(kit, stretch, (_WALL - 0.05, _INNER + 0.08), 0, TOP - _ZINC_M, TARRED_WOOD)


def _front(kit: Kit, start: float, end: float) -> Mesh:
    """Staves in two hoops, and under the lip a straw rope and a cloth in panels."""
    count = round((end - start) / (7 if kit.high else 14))
    pitch = (end - start) / count
    width = math.radians(pitch) * _WALL - 0.015
    staves = [
        plank(kit, 0.06, width, TOP - _ZINC_M, _STAVES[index * 3 % 4])
        .at(_WALL - 0.03)
        .at(h=start + pitch * (index + 0.5))
        for index in range(count)
    ]
    hoops = [
        skin(np.stack([_round(kit, _WALL + 0.02, start, end, z) for z in (low, low + 0.06)]), BLACK_IRON)
        for low in (0.07, 0.27)
    ]
    rope = tube(kit, _round(kit, RADIUS - 0.03, start, end, TOP - 0.12), 0.045, "e6c172", 5)
    panels = round((end - start) / 16)
    step = (end - start) / panels
    cloths = [
        _cloth(kit, math.radians(step) * 1.95 - 0.03, index)
        .at(0, -1.95, TOP - 0.14, p=-8)
        .at(h=90 + start + step * (index + 0.5))
        for index in range(panels)
    ]
    return join(*staves, *hoops, rope, *cloths)


def _cloth(kit: Kit, width: float, index: int) -> Mesh:
    """Every other panel has met a cigarette."""
    cloth, hem = oblong(width, 0.3, INDIGO).at(z=-0.15), oblong(width, 0.035, CREAM).at(z=-0.25)
    if index % 2:
        burn = collage(disc(kit, 0.055, LOG, 7), disc(kit, 0.035, INK, 6)).at(
            0.08 - index % 3 * 0.09, 0, -0.13
        )
        return collage(cloth, join(hem, burn))
    tassel = polygon([(0, 0.03), (-0.05, -0.2), (0.05, -0.2)], ROPE)
    return collage(cloth, join(hem, tassel))


def _stove(kit: Kit) -> Mesh:
    fire = kit.lathe([(0.4, 0.05), (0.4, 0.42)], "ff7a2e", 12).fade(GOLD, 0.4, 0).made_of(Material.GLOW)
    bars = around(plank(kit, 0.1, 0.13, 0.45, BLACK_IRON).at(0.41), 8)
    belly = [(0.4, 0.4), (0.57, 0.6), (0.57, 0.9), (0.62, 0.98), (0.54, 1), (0.5, 0.9)]
    pot = kit.lathe(belly, "c9703f", 16).made_of(Material.GLOSS)
    hollow = kit.lathe([(0.5, 0.9), (0.48, 0.68), (0, 0.64)], TARRED_WOOD, 16)
    handles = paired(kit.ring(0.11, 0.028, BLACK_IRON, 8).at(0.63, 0, 0.86))
    ladle = kit.rod((0.1, 0.1, 0.7), (0.5, 0.42, 1.3), 0.028, "f0cd96", 5)
    return join(drum(kit, 0.48, 0.1, BLACK_IRON, 12), fire, bars, pot, hollow, ladle, *kit.fine(handles))


def _beer_crate(kit: Kit) -> Mesh:
    bottles = [beer(kit).at(x, y, 0.2) for x in (-0.13, 0, 0.13) for y in (-0.08, 0.08)]
    return join(kit.box(0.48, 0.36, 0.32, GOLD), oblong(0.3, 0.1, RED).at(0, -0.185, 0.17), *bottles)


def _spare_bowls(kit: Kit) -> Mesh:
    bowls = [
        kit.lathe([(0.08, 0), (0.16, 0.1), (0, 0.05)], (RED, CREAM)[level % 2], 8).at(z=0.42 + level * 0.06)
        for level in range(4)
    ]
    return join(crate(kit, 0.44, 0.44, 0.4), *bowls)


def _stools(kit: Kit) -> Mesh:
    upturned = [(0.24, 0), (0.24, 0.04), (0.22, 0.04), (0.18, 0.42), (0.15, 0.42), (0.15, 0.39), (0, 0.39)]
    buckets = [
        kit.lathe(upturned, color, 10).facet(0.4).at(2.24).at(h=angle)
        for angle, color in ((55, ZINC), (100, RED), (152, "2fa6a6"), (172, ZINC), (288, RED))
    ]
    return join(*buckets, crate(kit, 0.42, 0.5, 0.4).at(2.25).at(h=240))


def _post(kit: Kit) -> Mesh:
    x, y = _POST
    hook = (_WHEEL[0], _WHEEL[1], 4.05)
    bends = [
        (x - 0.03, y, 0),
        (x + 0.03, y, 1.2),
        (x - 0.05, y + 0.03, 2.3),
        (x + 0.06, y - 0.03, 3.2),
        (x + 0.12, y - 0.08, 4.05),
    ]
    trunk = kit.cord(bends, 0.085, DARK_WOOD, 6)
    arm = kit.rod((x - 0.1, y + 0.07, 3.8), (hook[0] + 0.15, hook[1] - 0.1, 4.1), 0.06, DARK_WOOD, 6)
    brace = kit.rod(bends[3], (x + 0.65, y - 0.45, 3.93), 0.04, OLD_WOOD, 5)
    slings = [
        tube(kit, [hook, (hook[0] + east, hook[1] + north, _WHEEL[2])], 0.016, ROPE, 3)
        for east, north in arc(_WHEEL_M, 0, 240, 2)
    ]
    board = join(kit.box(1.3, 0.08, 0.82, LOG).at(z=-0.41), oblong(1.16, 0.68, SLATE).at(y=-0.045))
    nails = paired(disc(kit, 0.025, ZINC, 6).at(0.52, -0.05, 0.28))
    chip = collage(disc(kit, 0.15, CREAM, 12), puffer_crest(kit, 0.11, GOLD)).at(-0.36, -0.05, -0.15)
    garland = tube(kit, sagging(bends[3], (-0.95, 0.95, 3.35), 4, 0.15), 0.012, ROPE, 3)
    return join(
        trunk, arm, brace, *slings, join(board, nails, chip).at(*_BOARD, h=_BOARD_HEADING), *kit.fine(garland)
    )


@prop("bar_lanterns", place="cellar")
def bar_lanterns(kit: Kit) -> Mesh:
    """From the bar's middle. They hang where, from the camera, they clear the bowls and the sake."""
    spokes = around(tube(kit, [(0, 0, 0), (_WHEEL_M, 0, 0)], 0.03, LOG, 4), 8)
    lanterns = [
        paper_lantern(kit, 0.19, (LANTERN_RED, PAPER)[place % 2], 8)
        .at(_WHEEL_M, 0, -0.4)
        .at(h=place * 60 + 28)
        for place in range(6)
    ]
    return join(
        kit.ring(_WHEEL_M, 0.055, WOOD, 20),
        drum(kit, 0.12, 0.16, BLACK_IRON, 8).at(z=-0.06),
        spokes,
        *lanterns,
    ).at(*_WHEEL)
