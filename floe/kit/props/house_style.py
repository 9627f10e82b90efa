"""The colours and small parts that the whole sushi house shares."""

from collections.abc import Iterable

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, GREEN, LOG, NAVY, RED, SALMON, WHITE, Color
from floe.kit.props.forms import band, cutout, tube
from floe.kit.props.pictures import collage, disc, oblong, rounded_oblong, star
from floe.kit.props.relief import star_outline
from floe.kit.recipe import Spot
from floe.kit.shapes import Kit, Point3

VERMILION, DEEP_VERMILION = "ea4b35", "b8352f"
INDIGO, PALE_INDIGO = "34497f", "5b78b5"
HINOKI, HINOKI_SHADE = "f3d7a4", "d9b07a"
PAPER, LIT_PAPER, RED_PAPER = "ffdfa6", "ffc46e", "ff5c3c"
BAMBOO, DRY_BAMBOO, MOSS, DEEP_MOSS = "86c05a", "d8c070", "7fb35c", "4c9257"
NORI = "24443f"
GRANITE = ("a3a8bc", "959cb4", "b2b4c4")

# The belt's centre line: half the length of its straights, and the radius of its bends.
BELT_REACH, BELT_RADIUS = 4.2, 1.26
# The height of a cask of sake.
CASK_M = 0.6


def lights(places: Iterable[Spot]) -> dict[str, Spot]:
    """Name the spots "light", "light_2" and so on."""
    return {f"light_{count}" if count > 1 else "light": at for count, at in enumerate(places, 1)}


def belt_plan(kit: Kit) -> Floats:
    east = np.add(kit.arc(BELT_RADIUS, -90, 90, 16), (BELT_REACH, 0))
    return np.vstack([east, -east, east[:1]])


def paper_lantern(kit: Kit, radius: float, color: Color = RED_PAPER, sides: int = 10) -> Mesh:
    """Centred on its glow. Its cord ends two radii above."""
    shoulder = [(1, 0.28), (0.87, 0.76), (0.5, 1.1)] if kit.high else [(1, 0.28), (0.58, 1.1)]
    upper = kit.lathe(shoulder, color, sides)
    belt = kit.lathe([(1, -0.28), (1, 0.28)], RED_PAPER if color == PAPER else PAPER, sides)
    cap = kit.lathe([(0.56, 1.04), (0.54, 1.28), (0, 1.28)], NAVY, sides)
    paper = join(upper, belt, upper.at(r=180)).made_of(Material.GLOW)
    cord = tube(kit, [(0, 0, 1.2), (0, 0, 2)], 0.06, NAVY, 3)
    tassel = kit.lathe([(0.16, -1.75), (0.05, -1.25)], GOLD, 5)
    return join(paper, cap, cord, *kit.fine(cap.at(r=180), tassel)).at(s=radius)


def pole(kit: Kit, start: Point3, end: Point3, radius: float, color: Color = DRY_BAMBOO) -> Mesh:
    return tube(kit, np.array([start, end]), radius, color, 5)


def sake_cask(kit: Kit, color: Color, mark: Mesh) -> Mesh:
    """Wrapped in straw, with the picture `mark` on a label that faces -Y."""
    profile = [(0.28, 0), (0.335, 0.1), (0.335, 0.5), (0.29, CASK_M), (0.23, CASK_M)]
    straw = kit.lathe(profile if kit.high else [(0.33, 0), (0.33, CASK_M), (0.23, CASK_M)], "f3dfa8", 12)
    lid = kit.lathe([(0.235, CASK_M - 0.005), (0, CASK_M - 0.005)], LOG, 12)
    ropes = [band(kit, 0.325, 0.06, "c9a05c", 12).at(z=z) for z in (0.08, 0.52)]
    label = kit.lathe([(0.343, 0.14), (0.343, 0.46)], color, 4, sweep=120).at(h=-150)
    return join(straw.facet(0.4), lid, label, mark.at(0, -0.35, 0.3), *kit.fine(*ropes))


def crest(kit: Kit, radius: float) -> Mesh:
    """The house's emblem, a roll of sushi seen end on."""
    fillings = ((-0.14, -0.1, 0.3, SALMON), (0.22, 0.2, 0.2, GREEN))
    filling = [
        disc(kit, radius * size, paint, 6).at(x * radius, 0, z * radius) for x, z, size, paint in fillings
    ]
    nori, rice = (
        rounded_oblong(kit, radius * 1.9, radius * 1.9, radius * 0.7, NORI),
        disc(kit, radius * 0.72, WHITE, 12),
    )
    return collage(nori, rice, *filling)


def noren(kit: Kit, panels: int, width: float, drop: float, color: Color = INDIGO) -> Mesh:
    """A split curtain facing -Y, hanging from z = 0."""
    pitch = width / panels
    cloth = kit.box(pitch - 0.025, 0.02, drop, color, 0).at(z=-drop)
    hem = oblong(pitch - 0.025, drop * 0.1, CREAM).at(0, -0.015, -drop * 0.86)
    spot = disc(kit, min(pitch, drop) * 0.22, CREAM, 10).at(0, -0.015, -drop * 0.42)
    panel = join(cloth, hem, *kit.fine(spot))
    return join(*(panel.at((place - (panels - 1) / 2) * pitch) for place in range(panels)))


def gold_star(kit: Kit, radius: float) -> Mesh:
    """Upright and facing -Y, with a raised middle that catches the light."""
    bright = star(radius, GOLD)
    face = bright.shifted(lambda points: (np.abs(points).sum(axis=1) < 1e-6)[:, None] * (0, -radius * 0.3, 0))
    body = cutout(np.roll(star_outline(radius, radius / 2), -1, axis=0), radius / 4, GOLD)
    return join(face.facet().at(y=-radius / 8 - 0.003), *kit.fine(body)).made_of(Material.GLOW)


def tea_cup(kit: Kit, color: Color) -> Mesh:
    cup = kit.lathe([(0.04, 0), (0.055, 0.1), (0.04, 0.1)], color, 7).made_of(Material.GLOSS)
    return join(cup, kit.lathe([(0.042, 0.098), (0, 0.098)], BAMBOO, 7))


def bottle(kit: Kit, height: float, color: Color, cap: Color = RED) -> Mesh:
    glass = kit.lathe([(0.27, 0), (0.32, 0.3), (0.13, 0.72)], color, 7)
    stopper = kit.lathe([(0.12, 0.7), (0.2, 0.76), (0.17, 0.96), (0, 1)], cap, 7)
    return join(glass, stopper).at(s=height).made_of(Material.GLOSS)


def plate_stack(kit: Kit, colors: Iterable[Color]) -> Mesh:
    dish = [(0.1, 0), (0.17, 0.05), (0.12, 0.045), (0, 0.045)]
    plates = [kit.lathe(dish, color, 10).at(z=level * 0.045) for level, color in enumerate(colors)]
    return join(*plates).made_of(Material.GLOSS)


def panelled_counter(kit: Kit, width: float, depth: float, height: float, color: Color = INDIGO) -> Mesh:
    """A slatted vermilion body under a hinoki top, with a curtain along its front."""
    plinth = kit.box(width - 0.16, depth - 0.16, 0.1, NAVY, 0)
    body = kit.box(width - 0.12, depth - 0.12, height - 0.18, VERMILION).at(z=0.09)
    top = kit.box(width, depth, 0.1, HINOKI, 0.035).at(z=height - 0.1)
    slat = kit.box(width - 0.08, 0.06, height - 0.22, HINOKI_SHADE, 0).at(z=0.11)
    slats = [slat.at(y=y) for y in np.linspace(0.17 - depth / 2, depth / 2 - 0.17, round(depth * 5))]
    curtain = noren(kit, round(width / 0.42), width - 0.2, height * 0.52, color)
    shaded = body.fade(DEEP_VERMILION, height, 0)
    return join(plinth, shaded, top, curtain.at(0, 0.035 - depth / 2, height - 0.1), *kit.fine(*slats))
