"""The café's icons."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import COLOR, SLOT, TINTED, Floats, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, GREEN, INK, NAVY, PINK, RED, WHITE, WOOD, Color, rgb
from floe.kit.props import icons as market
from floe.kit.props.cafe import dishes, furniture, kitchen
from floe.kit.props.cafe.style import BRICK, CHAIR_PAINTS, LEAF, OAK, PETROL, WALNUT
from floe.kit.props.forms import around, mirrored, paired
from floe.kit.props.icons import BRIGHT_STEEL, DEEP_RED, PALE_GOLD, SKINS
from floe.kit.props.relief import cushion, dot, posed, stroke, tile, turned
from floe.kit.props.symbols import AMBER, PALE_SLATE, SKY, SLATE, plump_star
from floe.kit.recipe import Prop, Recipe, prop
from floe.kit.shapes import Kit, arc

_TALLEST_M = 1.4
_PIECES = (
    furniture.table,
    furniture.chair,
    furniture.planter,
    furniture.lacquer_table,
    furniture.lacquer_chair,
    furniture.fugu_lantern,
    kitchen.serving_pass,
    kitchen.stove,
    kitchen.hatch,
)


class _CloseUpKit(Kit):
    """Rounder than High, for a prop that fills an icon."""

    def lathe(
        self, profile: ArrayLike, color: Color, sides: int = 12, sweep: float = 360, star: float = 0
    ) -> Mesh:
        return super().lathe(profile, color, 2 * sides, sweep, star)

    def arc(self, radius: float, start: float, end: float, steps: int) -> Floats:
        return arc(radius, start, end, 2 * steps)


def _icon(name: str) -> Callable[[Recipe], Prop]:
    return prop(f"icon_{name}", "icons")


def _close_up(name: str, subject: Prop, heading: float, pitch: float) -> Prop:
    def pose(kit: Kit) -> Mesh:
        mesh = subject(_CloseUpKit(high=True))
        painted = mesh.vertices.copy()
        painted[painted[:, SLOT] == TINTED, COLOR] *= rgb(CHAIR_PAINTS[0])
        # What is tall is squashed, or it would be too thin to make out.
        squash = min(1, _TALLEST_M / mesh.bounds()[1][2])
        return turned(replace(mesh, vertices=painted).at(s=(1, 1, squash)), h=heading, p=pitch)

    return _icon(name)(pose)


SERIES = (
    *(_close_up(f"piece_{piece.name.removeprefix('cafe_')}", piece, -24, 22) for piece in _PIECES),
    *(
        _close_up(dish.name, dish, -14, 48)
        for dish in vars(dishes).values()
        if isinstance(dish, Prop) and dish.name.startswith("dish_")
    ),
)


def _cloche(kit: Kit) -> Mesh:
    dome = join(kit.ball(0.36, BRIGHT_STEEL, 16, start=0), kit.ball(0.07, GOLD, 8).at(z=0.4))
    return join(dome, kit.cone(0.44, 0.5, 0.07, SLATE, 18).at(z=-0.07)).made_of(Material.GLOSS)


def _face(kit: Kit, color: Color) -> Mesh:
    eyes = paired(dot(kit, 0.045, INK, 8).at(0.14, -0.19, 0.07, s=(1, 1, 1.3)))
    return join(
        dot(kit, 0.42, color, 18), eyes, stroke(kit, arc(0.2, 215, 325, 6), 0.03, INK).at(0, -0.2, 0.02)
    )


def _print(kit: Kit, width: float, rows: int) -> Mesh:
    return join(*(tile(kit, width, 0.05, PALE_SLATE, 0.02).at(0, -0.04, -0.13 * row) for row in range(rows)))


@prop("icon_cafe", place="icons")
def cafe(kit: Kit) -> Mesh:
    cup = kit.lathe([(0.18, 0.04), (0.33, 0.18), (0.39, 0.48), (0.37, 0.51), (0.34, 0.46)], PETROL, 18)
    coffee = kit.lathe([(0.35, 0.46), (0, 0.46)], WALNUT, 18)
    handle = stroke(kit, arc(0.14, -100, 100, 6), 0.05, PETROL).at(0.38, 0, 0.3)
    saucer = kit.lathe([(0.3, -0.03), (0.54, 0.07), (0.5, 0.08), (0, 0.03)], CREAM, 18)
    wisp = stroke(
        kit, [(0, 0.62), (0.05, 0.72), (0, 0.82), (0.04, 0.92)], (0.03, 0.045, 0.04, 0.02), PALE_SLATE
    )
    return turned(cup, coffee, handle, saucer, wisp.at(-0.13), wisp.at(0.1), h=0, p=22).made_of(
        Material.GLOSS
    )


@_icon("krone")
def krone(kit: Kit) -> Mesh:
    """A Danish coin has a hole in it, and hearts round that."""
    face = kit.lathe([(0.44, 0.03), (0.12, 0.03)], AMBER, 28).at(p=90)
    rims = [
        kit.ring(radius, thickness, GOLD, 28).at(p=90) for radius, thickness in ((0.43, 0.07), (0.12, 0.04))
    ]
    outline = [(0, -0.045), (0.05, 0.02), (0.03, 0.04), (0, 0.02), (-0.03, 0.04), (-0.05, 0.02)]
    heart = cushion(kit, outline, PALE_GOLD, 0.025).at(0, -0.04, 0.265)
    return posed(face, *rims, *(heart.at(r=turn) for turn in (0, 120, 240)))


@_icon("reputation")
def reputation(kit: Kit) -> Mesh:
    return join(posed(_face(kit, GOLD)), market.heart(kit).at(0.32, -0.3, -0.28, r=12, s=0.45))


@_icon("standing")
def standing(kit: Kit) -> Mesh:
    """A rosette."""
    ribbon = cushion(kit, [(-0.09, -0.36), (0, -0.27), (0.09, -0.36), (0.09, 0.2), (-0.09, 0.2)], BRICK, 0.03)
    pleats = [dot(kit, 0.12, PETROL, 8).at(0.28, -0.04).at(r=36 * turn) for turn in range(10)]
    middle = join(dot(kit, 0.25, CREAM, 16).at(y=-0.06), plump_star(kit).at(y=-0.2, s=0.36))
    return posed(paired(ribbon.at(0.17, 0.04, -0.32, r=-18)), *pleats, middle)


@_icon("fame")
def fame(kit: Kit) -> Mesh:
    """A star in laurels."""
    leaf = stroke(kit, [(0, 0), (0.02, 0.1), (0.05, 0.22)], (0.03, 0.065, 0.015), LEAF)
    bough = [leaf.at(0.44).at(r=turn) for turn in (82, 56, 30, 4, -22)]
    return posed(paired(*bough), plump_star(kit).at(0, -0.05, 0.04, s=0.68))


@_icon("waiter")
def waiter(kit: Kit) -> Mesh:
    wing = cushion(kit, [(-0.1, 0), (0.12, -0.1), (0.12, 0.1)], RED, 0.04).at(0.14)
    bow_tie = posed(paired(wing), dot(kit, 0.075, DEEP_RED).at(y=-0.05))
    return join(turned(_cloche(kit), h=0, p=14), bow_tie.at(0, -0.5, -0.26))


@_icon("notice")
def notice(kit: Kit) -> Mesh:
    card = join(
        tile(kit, 0.56, 0.62, CREAM), _print(kit, 0.38, 3).at(z=0.06), dot(kit, 0.07, RED).at(0, -0.06, 0.25)
    )
    return posed(tile(kit, 0.9, 0.84, WOOD, 0.06), card.at(y=-0.07, r=-7))


@_icon("advert")
def advert(kit: Kit) -> Mesh:
    """A newspaper."""
    page = join(
        tile(kit, 0.86, 0.74, CREAM),
        tile(kit, 0.68, 0.12, NAVY, 0.02).at(0, -0.04, 0.23),
        tile(kit, 0.3, 0.34, RED, 0.02).at(-0.19, -0.04, -0.1),
        _print(kit, 0.3, 3).at(0.19, 0, 0.03),
    )
    return posed(tile(kit, 0.86, 0.74, PALE_SLATE).at(0.06, 0.08, -0.05, r=6), page).at(r=-6)


@_icon("recruiter")
def recruiter(kit: Kit) -> Mesh:
    """A briefcase."""
    handle = stroke(kit, arc(0.17, 0, 180, 6), 0.05, WALNUT).at(z=0.3)
    flap = tile(kit, 0.94, 0.32, "a4623c", 0.06).at(0, -0.08, 0.16)
    return posed(tile(kit, 0.9, 0.66, WOOD, 0.1), handle, flap, plump_star(kit).at(0, -0.18, 0, s=0.36))


@_icon("idea")
def idea(kit: Kit) -> Mesh:
    glass = kit.lathe([(0.13, -0.4), (0.16, -0.28), *arc(0.3, -45, 90, 7)], GOLD, 16).fade(
        PALE_GOLD, -0.2, 0.4
    )
    cap = kit.cone(0.11, 0.15, 0.18, SLATE, 12).at(z=-0.56)
    ray = stroke(kit, [(0, 0.41), (0, 0.52)], 0.04, AMBER)
    return posed(glass, cap, *(ray.at(r=turn) for turn in (-80, -40, 0, 40, 80)))


def _turning_back(kit: Kit) -> Mesh:
    shaft = stroke(
        kit, [(-0.12, -0.34), *np.add(arc(0.27, -90, 90, 8), (0.1, -0.07)), (-0.15, 0.2)], 0.095, SLATE
    )
    return join(shaft, cushion(kit, arc(0.19, 60, 300, 2) * (0.9, 1.15), SLATE, 0.06).at(-0.24, -0.04, 0.2))


@_icon("undo")
def undo(kit: Kit) -> Mesh:
    return posed(_turning_back(kit))


@_icon("redo")
def redo(kit: Kit) -> Mesh:
    return posed(mirrored(_turning_back(kit)))


@_icon("heat")
def heat(kit: Kit) -> Mesh:
    """Floor tiles, hottest in the middle."""
    rows = ((SKY, GOLD, AMBER), (GOLD, RED, RED), (SKY, AMBER, GOLD))
    squares = [
        tile(kit, 0.3, 0.3, color).at(0.33 * across, 0, -0.33 * down)
        for down, row in enumerate(rows)
        for across, color in enumerate(row)
    ]
    return posed(*squares)


@_icon("perk_cushions")
def cushions(kit: Kit) -> Mesh:
    corners = (
        np.array([(-1, -1), (0, -0.86), (1, -1), (0.86, 0), (1, 1), (0, 0.86), (-1, 1), (-0.86, 0)]) * 0.27
    )
    tassels = [dot(kit, 0.07, GOLD).at(0.57).at(r=45 + 90 * turn) for turn in range(4)]
    return posed(cushion(kit, corners, PINK, 0.15), *tassels, dot(kit, 0.07, CREAM).at(y=-0.16)).at(r=10)


@_icon("perk_long_arms")
def long_arms(kit: Kit) -> Mesh:
    sleeve = stroke(kit, [(-0.5, -0.42), (-0.2, -0.42), (0.06, -0.3), (0.2, -0.08)], 0.11, PETROL)
    hand = join(dot(kit, 0.125, WHITE).at(0.2, -0.05, -0.08), dot(kit, 0.12, SKINS[0]).at(0.23, -0.1, 0.02))
    return join(posed(sleeve, hand), turned(_cloche(kit), h=0, p=10).at(0.2, -0.1, 0.17, s=0.7))


@_icon("perk_big_tray")
def big_tray(kit: Kit) -> Mesh:
    tray = kit.lathe([(0.4, -0.03), (0.46, 0.04), (0.42, 0.04), (0.4, 0), (0, 0)], BRIGHT_STEEL, 20)
    load = [
        dish(kit).at(0.21).at(h=90 + 120 * at)
        for at, dish in enumerate((dishes.pancakes, dishes.soup, dishes.salad))
    ]
    return turned(tray.made_of(Material.GLOSS), *load, h=0, p=40)


@_icon("perk_sharp_knives")
def sharp_knives(kit: Kit) -> Mesh:
    blade = cushion(kit, [(-0.14, -0.14), (0.25, -0.11), (0.56, 0.07), (-0.14, 0.07)], BRIGHT_STEEL, 0.03)
    knife = join(blade, stroke(kit, [(-0.5, 0.02), (-0.2, 0.02)], 0.07, WOOD)).at(r=-45)
    return posed(knife, mirrored(knife).at(y=-0.1))


@_icon("perk_good_shoes")
def good_shoes(kit: Kit) -> Mesh:
    upper = cushion(
        kit, [(-0.3, -0.12), (0.4, -0.12), (0.38, -0.04), (0.08, 0.06), (-0.05, 0.2), (-0.3, 0.16)], RED, 0.09
    )
    laces = [
        stroke(kit, [(x, z), (x - 0.06, z - 0.08)], 0.025, WHITE).at(y=-0.1)
        for x, z in ((0.07, 0.18), (0.17, 0.11))
    ]
    dashes = [stroke(kit, [(-0.66, z), (-0.5, z)], 0.035, SKY) for z in (-0.1, 0.08)]
    return posed(upper, tile(kit, 0.92, 0.13, CREAM, 0.06).at(0.05, -0.05, -0.2), *laces, *dashes).at(r=-14)


@_icon("perk_tip_jar")
def tip_jar(kit: Kit) -> Mesh:
    jar = kit.lathe(
        [(0, 0), (0.3, 0), (0.36, 0.08), (0.36, 0.5), (0.27, 0.6), (0.3, 0.68), (0.24, 0.68), (0, 0.6)],
        "a8e0ee",
        16,
    )
    label = market.heart(kit).at(0, -0.37, 0.3, s=0.42)
    return join(
        turned(jar.fade(GOLD, 0.5, 0.08).made_of(Material.GLOSS), label, h=0, p=14),
        krone(kit).at(0, -0.15, 0.82, s=0.45),
    )


@_icon("perk_trolley")
def trolley(kit: Kit) -> Mesh:
    shelves = [kit.box(0.9, 0.5, 0.07, OAK).at(z=z) for z in (0.18, 0.55)]
    leg = join(kit.cone(0.035, 0.035, 0.55, GOLD, 6).at(z=0.1), dot(kit, 0.1, NAVY).at(z=0.06))
    handle = stroke(kit, [(0.42, 0.6), (0.5, 0.8), (0.6, 0.84)], 0.035, GOLD)
    legs = paired(leg.at(0.38, -0.22), leg.at(0.38, 0.22))
    return turned(*shelves, legs, handle, _cloche(kit).at(-0.05, 0, 0.67, s=0.68), h=-14, p=16)


@_icon("perk_fugus_suppliers")
def fugus_suppliers(kit: Kit) -> Mesh:
    slats = [kit.box(0.9, 0.56, 0.17, color).at(z=z) for z, color in ((0, WOOD), (0.19, OAK))]
    carrot = join(
        stroke(kit, [(0, 0), (0, 0.3)], (0.05, 0.1), AMBER),
        around(stroke(kit, [(0, 0.36), (0.08, 0.52)], 0.04, GREEN), 3),
    )
    produce = [
        kit.ball(0.2, GREEN).at(-0.22, 0, 0.46),
        kit.ball(0.14, RED).at(0.05, -0.12, 0.42),
        carrot.at(0.24, 0.05, 0.28, r=16),
    ]
    seal = join(dot(kit, 0.14, DEEP_RED), plump_star(kit).at(y=-0.08, s=0.2)).at(0, -0.3, 0.18)
    return turned(*slats, *produce, seal, h=-14, p=16)
