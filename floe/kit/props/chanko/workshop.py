"""What stands about the workshop."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    BLACK_IRON,
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    LOG,
    PALE_WOOD,
    RED,
    STEEL,
    TEAL,
    Color,
)
from floe.kit.props.brush import brushed
from floe.kit.props.chanko.bench import shaving
from floe.kit.props.chanko.parts import CEDAR, SUMI, flat, jar, mound, slab, tub
from floe.kit.props.dock import WATER, glass_float
from floe.kit.props.forms import cutout, paired, tube
from floe.kit.props.house_style import (
    CASK_M,
    HINOKI,
    HINOKI_SHADE,
    INDIGO,
    VERMILION,
    noren,
    paper_lantern,
    pole,
    sake_cask,
)
from floe.kit.props.pictures import disc, oblong
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_DOOR_LANTERN, _LANTERN_RED = (-1.17, -0.42, 1.6), "d8201c"


@prop("tansu", place="cellar")
def tansu(kit: Kit) -> Mesh:
    body = slab(kit, 1.3, 0.56, 0.95, "8f3f30", 0.025)
    pull = kit.ring(0.06, 0.014, BLACK_IRON, 6, sweep=180).at(y=-0.025, p=-90)
    drawers = []
    for x, z, width in ((0, 0.19, 1.16), (0, 0.48, 1.16), (-0.3, 0.77, 0.56), (0.3, 0.77, 0.56)):
        pulls = paired(pull.at(0.36, 0, 0.03)) if width > 1 else pull.at(z=-0.02)
        lock = disc(kit, 0.085 if width > 1 else 0.05, BLACK_IRON, 10).at(y=-0.006)
        drawers.append(join(oblong(width, 0.25, "c9693e"), lock, *kit.fine(pulls)).at(x, -0.285, z))
    corners = paired(*(slab(kit, 0.13, 0.58, 0.07, BLACK_IRON, 0).at(0.595, 0, z) for z in (0, 0.45, 0.89)))
    daruma = join(
        kit.ball(0.15, RED).at(z=0.15, s=(1, 1, 1.15)).made_of(Material.GLOSS),
        disc(kit, 0.085, CREAM, 10).at(0, -0.148, 0.21, p=-18),
        paired(disc(kit, 0.022, SUMI, 6).at(0.036, -0.152, 0.225, p=-18)),
    )
    on_top = join(daruma.at(-0.32, h=-24), jar(kit, 0.3, TEAL).at(0.36, 0.05))
    return join(body, *drawers, *kit.fine(corners), on_top.at(z=0.95))


@prop("branded_crates", place="cellar")
def branded_crates(kit: Kit) -> Mesh:
    def crate(color: Color) -> Mesh:
        batten = slab(kit, 0.07, 0.58, 0.43, DARK_WOOD, 0.012).at(0.33)
        gaps = [flat(0.6, 0.015, DARK_WOOD).at(0, y, 0.423) for y in (-0.1, 0.1)]
        brand = brushed("魚", 0.3, SUMI).at(0, -0.283, 0.21)
        return join(slab(kit, 0.7, 0.55, 0.42, color), brand, *kit.fine(paired(batten), *gaps))

    return join(
        crate(LOG).at(-0.39, h=-4),
        crate(HINOKI_SHADE).at(0.39, h=3),
        crate(PALE_WOOD).at(0.05, 0.03, 0.43, h=-12),
    )


@prop("straw_casks", place="cellar")
def straw_casks(kit: Kit) -> Mesh:
    def cask(color: Color) -> Mesh:
        return sake_cask(kit, color, brushed("米", 0.22, CREAM)).at(h=-26)

    return join(cask(VERMILION).at(-0.35), cask(INDIGO).at(0.35), cask(TEAL).at(z=CASK_M))


@prop("timber_and_net", place="cellar")
def timber_and_net(kit: Kit) -> Mesh:
    colors = (DARK_WOOD, HINOKI, "9a5238", PALE_WOOD)
    stack = [(y, z) for z in range(3) for y in range(3 - z // 2)]
    boards = [
        slab(kit, 2.0 - 0.14 * ((y + z) % 3), 0.2, 0.13, colors[(y + 2 * z) % 4], 0.015).at(
            0, y * 0.21 - 0.26, z * 0.135
        )
        for y, z in stack
    ]
    frame = join(
        paired(pole(kit, (1.0, 0.3, 0), (1.0, 0.3, 1.6), 0.045, DARK_WOOD)),
        pole(kit, (-1.12, 0.27, 1.5), (1.12, 0.27, 1.5), 0.035),
    )
    cells, drop = (9, 4) if kit.high else (5, 2)

    def knot(column: float, row: float) -> tuple[float, float, float]:
        x, down = 1.7 * (column / cells - 0.5), row / drop
        return x * (1 - 0.1 * down), 0.24 - 0.22 * down**2, 1.5 - down * (1.0 - 0.4 * x * x)

    strands = [
        tube(kit, [knot(column + (row + side) % 2, row / 2) for row in range(2 * drop + 1)], 0.013, TEAL, 3)
        for column in range(cells)
        for side in (0, 1)
    ]
    floats = [
        glass_float(kit, color).at(*knot(share * cells, drop), s=0.8)
        for share, color in ((0.1, GOLD), (0.5, RED), (0.9, GREEN))
    ]
    return join(*boards, frame, *strands, *floats)


@prop("trestles", place="cellar")
def trestles(kit: Kit) -> Mesh:
    rng = np.random.default_rng(2)
    legs = [
        pole(kit, (x, y * 1.2, 0), (0, y, 0.48), 0.04, DARK_WOOD) for x in (-0.2, 0.2) for y in (-0.26, 0.26)
    ]
    trestle = join(*legs, slab(kit, 0.13, 0.76, 0.1, DARK_WOOD).at(z=0.44))
    beam = slab(kit, 2.3, 0.28, 0.24, HINOKI).at(z=0.54).fade(HINOKI_SHADE, 0.78, 0.5)
    marks = join(flat(2.2, 0.012, SUMI), flat(0.2, 0.11, DARK_WOOD).at(-0.8, z=0.002)).at(z=0.783)
    saw = join(
        cutout([(-0.3, -0.06), (0.28, -0.12), (0.28, 0.12), (-0.3, 0.06)], 0.012, STEEL),
        pole(kit, (-0.66, 0, 0), (-0.28, 0, 0), 0.03, RED),
    )
    dust = [
        mound(kit, radius, 0.06, HINOKI).at(x, y) for x, y, radius in ((0.9, -0.1, 0.42), (0.1, 0.3, 0.3))
    ]
    places = rng.uniform(-1, 1, (14, 3)) * (1.3, 0.75, 180)
    curls = [
        (shaving(kit) if kit.high else flat(0.13, 0.05, HINOKI).at(z=0.02)).at(x, y, h=turn)
        for x, y, turn in places
    ]
    sheet = flat(3.1, 1.5, "2f6f78").at(0.1, 0, 0.008)
    offcut = slab(kit, 0.3, 0.26, 0.22, HINOKI_SHADE).at(1.35, 0.2, h=20)
    return join(
        sheet, paired(trestle.at(0.62)), beam, marks, saw.at(0.9, 0, 0.84, h=90, r=20), *dust, *curls, offcut
    )


@prop("whetstone_bucket", place="cellar")
def whetstone_bucket(kit: Kit) -> Mesh:
    stones = [
        kit.box(0.12, 0.06, 0.3, color, 0.012).at(x, 0.05, 0.2, p=-18, r=x * 200)
        for x, color in ((-0.07, "7fb0a8"), (0.08, "d98a70"))
    ]
    return join(tub(kit, 0.25, 0.34, CEDAR, BLACK_IRON, WATER, 12), *stones)


@prop("workshop_noren", place="cellar", spots={"light": _DOOR_LANTERN})
def workshop_noren(kit: Kit) -> Mesh:
    """On two canes, which stand on a doorway's posts."""
    canes = [pole(kit, (x, 0, 1.3), (x, -0.2, 2.32), 0.03) for x in (-0.92, 0.92)]
    rod = pole(kit, (-0.98, -0.2, 2.25), (0.98, -0.2, 2.25), 0.028)
    arm = pole(kit, (-0.92, -0.05, 1.96), (-1.2, -0.45, 2.0), 0.025, BLACK_IRON)
    lantern = paper_lantern(kit, 0.2, _LANTERN_RED).at(*_DOOR_LANTERN)
    return join(*canes, rod, noren(kit, 4, 1.6, 0.36).at(0, -0.2, 2.24), arm, lantern)
