"""The six things that go on the board. Each has an outline of its own, and is a little over a metre wide."""

from functools import cache

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join, skin
from floe.kit.palette import INK, SALMON, Color
from floe.kit.props.forms import tube
from floe.kit.props.pictures import line, lying
from floe.kit.props.shift.parts import PLACE, banded, heap_of_rice, slab
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

SEAWEED, SEAWEED_SHEEN = "21483a", "2f5c45"
SALMON_FAT, TUNA, TUNA_SINEW = "ffe2cc", "c92f48", "e8707c"
AVOCADO_SKIN, AVOCADO, AVOCADO_HEART = "35602c", "8fc944", "e9ee92"
SHELL, SHELL_BAND, TAIL = "ff9a7c", "fff0e4", "f0503a"


@cache
def fillet(kit: Kit, size: tuple[float, float, float], flesh: Color, fat: Color, streaks: int) -> Mesh:
    """A soft-edged slice along X, with chevrons of fat."""
    middles = np.linspace(-0.36, 0.36, streaks)
    xs = np.r_[-0.5, -0.49, -0.45, np.stack([middles - 0.014, middles + 0.014], -1).ravel(), 0.45, 0.49, 0.5]
    girth = (1 - np.abs(2 * xs) ** 10) ** 0.4
    section = arc(1, 270, -90, 16 if kit.high else 8)
    across, up = (np.sign(section) * np.abs(section) ** 0.55).T[:, :, None]
    bent = xs + 0.07 * np.abs(across) * np.cos(xs * np.pi)
    points = np.stack([bent, across * girth / 2, (up * girth + 1) / 2], -1) * size
    colors = [flesh] * 3 + [fat, flesh] * streaks + [flesh] * 2
    return banded(points, colors).made_of(Material.GLOSS)


def shrimp_tail(kit: Kit) -> Mesh:
    """A fan that lies flat and points along +X."""
    blade = kit.ball(1, TAIL, 8).at(0.17, s=(0.2, 0.075, 0.04))
    return join(*(blade.at(h=heading) for heading in (-32, 0, 32))).made_of(Material.GLOSS)


def shrimp_joint(kit: Kit, radius: float) -> Mesh:
    """One ring of shell, along Z, with its pale edge on top."""
    shell = kit.lathe([(0, -0.9), (0.75, -0.7), (1, -0.1), (1, 0.3)], SHELL, 12).fade(TAIL, 0.6, -1.6)
    edge = kit.lathe([(1, 0.3), (0.9, 0.62), (0, 0.9)], SHELL_BAND, 12)
    return join(shell, edge).at(s=radius).made_of(Material.GLOSS)


@prop("shift_rice", place=PLACE)
def rice(kit: Kit) -> Mesh:
    return heap_of_rice(kit, (0.49, 0.42, 0.38), 90)


@prop("shift_nori", place=PLACE)
def nori(kit: Kit) -> Mesh:
    """A crisp sheet that lifts at its edges."""
    xs, ys = np.meshgrid(np.linspace(-0.52, 0.52, 16), np.linspace(-0.46, 0.46, 5))
    top = np.stack([xs, ys, 0.045 + 0.3 * xs**2 + 0.025 * np.sin(ys * 7 + xs * 4)], -1)
    sheet = banded(top, [SEAWEED_SHEEN if strip % 3 == 1 else SEAWEED for strip in range(15)])
    thickness = np.array((0, 0, 0.03))
    front = skin(np.stack([top[0] - thickness, top[0]]), SEAWEED_SHEEN)
    return join(sheet, front, skin((top - thickness)[::-1], SEAWEED))


@prop("shift_avocado", place=PLACE)
def avocado(kit: Kit) -> Mesh:
    """A half, with its stone."""
    rind = kit.lathe([*kit.arc(0.42, -90, 0, 5) * (1, 0.6), (0.41, 0.015), (0.385, 0.015)], AVOCADO_SKIN, 28)
    flesh = kit.lathe([(0.385, 0.015), (0.28, 0.03), (0, 0.031)], AVOCADO, 28).fade(
        AVOCADO_HEART, 0.016, 0.03
    )

    def to_a_pear(points: Floats) -> Floats:
        neck = np.maximum(points[:, :1], 0) / 0.42
        return np.hstack([neck * 0.26, -points[:, 1:2] * 0.42 * np.sin(neck * np.pi / 2), neck * 0])

    stone = kit.ball(0.18, "a8602f", 16, start=-10).at(-0.04, 0, 0.03).made_of(Material.GLOSS)
    return join(join(rind, flesh).shifted(to_a_pear), stone).at(-0.1, -0.05, 0.25, h=28)


@prop("shift_salmon", place=PLACE)
def salmon(kit: Kit) -> Mesh:
    """Cut on the slant."""
    slice_ = fillet(kit, (1.04, 0.6, 0.2), SALMON, SALMON_FAT, 5)
    return slice_.shifted(lambda points: points[:, [1, 0, 0]] * (0.35, 0.12, 0))


@prop("shift_tuna", place=PLACE)
def tuna(kit: Kit) -> Mesh:
    """A square-cut block."""
    block = slab(kit, 1.02, 0.6, 0.3, TUNA, 0.1).fade("a81c3c", 0.3, -0.1)
    sinew = line(np.add(arc(0.42, -32, 32, 6), (-0.42, 0)), 0.022, TUNA_SINEW)
    sinews = [lying(sinew, 0.304).at(x) for x in (-0.24, 0.03, 0.3)]
    return join(block, *sinews).made_of(Material.GLOSS)


@prop("shift_shrimp", place=PLACE)
def shrimp(kit: Kit) -> Mesh:
    """Curled on its side."""
    angles, radii = np.linspace(185, -15, 7), np.linspace(0.22, 0.11, 7)
    joints = [
        shrimp_joint(kit, radius).at(p=90).at(0.34, 0, 0.2).at(h=angle)
        for angle, radius in zip(angles, radii, strict=True)
    ]
    tail = shrimp_tail(kit).at(0.32, -0.14, 0.2, h=-130)
    eye = kit.ball(0.04, INK, 8).at(-0.38, -0.08, 0.385).made_of(Material.GLOSS)
    feelers = [
        tube(kit, [(-0.36, -0.18, 0.25), (-0.34, -0.33, 0.25), (x, y, 0.25)], 0.012, TAIL, 4)
        for x, y in ((-0.16, -0.42), (-0.48, -0.44))
    ]
    return join(*joints, tail, eye, *feelers).at(0.03)


INGREDIENTS = {
    "rice": rice,
    "nori": nori,
    "avocado": avocado,
    "salmon": salmon,
    "tuna": tuna,
    "shrimp": shrimp,
}
