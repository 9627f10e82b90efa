"""What is caught, carried and paid. These are drawn hundreds of times, so every triangle counts."""

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join, skin
from floe.kit.palette import CREAM, GREEN, INK, SALMON, WHITE, Color
from floe.kit.props.forms import cutout, paired, patch
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

FISH_BLUE, FISH_RED, BELLY = "3f86c9", "f2695c", "f2f8ff"
DEEP_SALMON, FAT, FISH_SKIN = "f4553a", "ffe3cf", "e4ecf7"
DEEP_GREEN, PALE_GREEN = "3fa857", "a5eba8"
COIN_FACE, COIN_RIM, COIN_MARK = "ffb62e", "ffd75e", "ffe58a"

FISH_PROFILE = [
    (0, -0.3),
    (0.04, -0.28),
    (0.115, -0.1),
    (0.15, 0.08),
    (0.125, 0.22),
    (0.065, 0.32),
    (0, 0.345),
]
TAIL_FIN = [(-0.39, 0), (-0.46, -0.16), (-0.36, -0.12), (-0.24, 0), (-0.36, 0.12), (-0.46, 0.16)]
BACK_FIN = [(-0.1, 0.1), (0.14, 0.13), (0.02, 0.235), (-0.09, 0.24)]
SIDE_FIN = [(0, 0), (-0.14, 0.02), (-0.11, -0.07)]


@prop("slice", place="goods")
def slice_(kit: Kit) -> Mesh:
    if not kit.high:
        return _plain_slice().made_of(Material.GLOSS)
    flesh = kit.box(0.54, 0.34, 0.083, SALMON, 0.028).at(z=0.02).fade(DEEP_SALMON, 0.1, 0)
    underside = kit.box(0.53, 0.33, 0.03, FISH_SKIN, 0.012)
    fat = _fat_line()
    return join(flesh, underside, *(fat.at(x) for x in (-0.14, 0, 0.14))).made_of(Material.GLOSS)


def _fat_line() -> Mesh:
    """A ribbon that slants across the flesh and dips over both its edges."""
    half = [(0.171, 0.076), (0.143, 0.105)]
    path = [(-y, z) for y, z in half] + half[::-1]
    return skin(np.array([[(y / 4 + x, y, z) for x in (-0.014, 0.014)] for y, z in path]), FAT)


def _plain_slice() -> Mesh:
    """The same fillet in 24 triangles."""
    corners = [(-0.27, -0.17), (0.27, -0.17), (0.27, 0.17), (-0.27, 0.17), (-0.27, -0.17)]
    floor, seam, top = (np.insert(corners, 2, z, axis=1) for z in (0, 0.026, 0.101))
    flesh = join(skin(np.stack([seam, top]), SALMON).facet(), patch(top[:4], SALMON))
    underside = join(skin(np.stack([floor, seam]), FISH_SKIN).facet(), patch(floor[3::-1], FISH_SKIN))
    fat = patch([(-0.06, -0.17, 0), (-0.025, -0.17, 0), (0.06, 0.17, 0), (0.025, 0.17, 0)], FAT)
    lines = [fat.at(x, z=0.105) for x in (-0.09, 0.09)]
    return join(flesh.fade(DEEP_SALMON, 0.1, 0), underside, *lines)


@prop("fish", place="goods", travels=True)
def fish(kit: Kit) -> Mesh:
    body = _fish_body(kit)
    is_back = body.points[:, 2] > -0.001
    tinted = join(body.slot(is_back * TINTED), _fins(kit, WHITE).slot(TINTED))
    return join(tinted, paired(_eye(kit))).made_of(Material.GLOSS)


def painted_fish(kit: Kit, back_color: Color = FISH_BLUE) -> Mesh:
    """Posed like `fish`, in a colour of its own: for crates and signs."""
    body = _fish_body(kit).fade(back_color, -0.055, 0.066)
    return join(body, _fins(kit, back_color), paired(_eye(kit))).made_of(Material.GLOSS)


def lying_fish(kit: Kit, back_color: Color = FISH_BLUE) -> Mesh:
    """A painted fish resting on its side at z = 0."""
    return painted_fish(kit, back_color).at(z=0.08, r=90)


def _fish_body(kit: Kit) -> Mesh:
    profile = FISH_PROFILE if kit.high else [FISH_PROFILE[ring] for ring in (0, 2, 3, 4, 6)]
    return kit.lathe(profile, BELLY, 10 if kit.high else 12).at(p=-90).at(s=(0.6, 1, 1.1))


def _fins(kit: Kit, color: Color) -> Mesh:
    upright = [cutout(outline, 0.03, color).at(h=90) for outline in (TAIL_FIN, BACK_FIN)]
    side = cutout(SIDE_FIN, 0.012, color).at(0.085, 0.11, -0.03, h=105)
    return join(*upright, *kit.fine(paired(side)))


def _eye(kit: Kit) -> Mesh:
    white = kit.lathe(
        [(0.04, 0), (0.034, 0.022), (0, 0.03)] if kit.high else [(0.045, 0.012), (0, 0.03)], WHITE, 8
    )
    pupil = kit.lathe([(0.024, 0.026), (0, 0.038)], INK, 8)
    return join(white, pupil).at(0.056, 0.215, 0.03, h=18, r=85)


@prop("bill", place="goods")
def bill(kit: Kit) -> Mesh:
    notes = kit.box(0.44, 0.24, 0.056, GREEN, 0.014).fade(DEEP_GREEN, 0.05, 0)
    engraving = patch([(-0.18, -0.08, 0), (0.18, -0.08, 0), (0.18, 0.08, 0), (-0.18, 0.08, 0)], PALE_GREEN)
    wrapper = kit.box(0.1, 0.246, 0.06, CREAM, 0)
    return join(notes, wrapper, *kit.fine(engraving.at(z=0.058)))


@prop("coin", place="goods")
def coin(kit: Kit) -> Mesh:
    rim = [(0.095, -0.016), (0.13, -0.028), (0.13, 0.028), (0.095, 0.016)]
    edge = kit.lathe(rim if kit.high else rim[1:3], COIN_RIM, 12 if kit.high else 16).facet(0.5)
    radius, height = rim[3 if kit.high else 2]
    face = kit.lathe([(radius, height), (0, height)], COIN_FACE, 12 if kit.high else 16)
    mark = kit.box(0.036, 0.064, 0.11, COIN_MARK, 0).at(z=-0.055)
    return join(join(edge, face, face.at(p=180)).at(p=90), mark).made_of(Material.GLOSS)


@prop("tray", place="goods")
def tray(kit: Kit) -> Mesh:
    floor = kit.box(0.62, 0.46, 0.045, "e6e6e6", 0.015)
    long_lip, short_lip = kit.box(0.66, 0.035, 0.04, WHITE, 0), kit.box(0.035, 0.43, 0.04, WHITE, 0)
    lips = join(long_lip.at(y=0.2325, z=0.02), short_lip.at(0.3125, z=0.02))
    whole = join(floor, lips, lips.at(h=180)) if kit.high else kit.box(0.66, 0.5, 0.06, WHITE)
    return whole.slot(TINTED)
