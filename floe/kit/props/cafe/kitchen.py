"""Where the café's food is cooked, handed over and paid for."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, CREAM, GOLD, LANTERN, NAVY, STEEL, WHITE
from floe.kit.props.cafe.measures import COUNTER_TOP_M as TOP_M
from floe.kit.props.cafe.measures import TILE_M, WALL_M
from floe.kit.props.cafe.style import (
    BRASS,
    BRICK,
    CANDLELIGHT,
    COPPER,
    DEEP_PETROL,
    OAK,
    OCHRE,
    PETROL,
    WALNUT,
    awning,
    block,
    bud,
    mat,
    stick,
)
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.pictures import collage, disc, lying, oblong, polygon, print_lines
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_RAIL, _PAN, _POT = (0, 0.34, 1.3), (-0.2, -0.14, TOP_M + 0.03), (0.24, 0.17, TOP_M + 0.02)
_MARBLE, _NOTE = "eef0f4", "7ecb8f"


def _cupboard(kit: Kit, paint: str, panel: str, top: str) -> Mesh:
    doors = around(paired(oblong(0.34, 0.42, panel).at(0.21, -0.476, 0.4)), 4)
    worktop = kit.box(1.06, 1.06, 0.09, top).at(z=TOP_M - 0.09)
    knobs = paired(disc(kit, 0.03, BRASS, 6).at(0.09, -0.484, 0.5))
    return join(
        block(0.94, 0.94, TOP_M - 0.08, paint),
        doors,
        worktop,
        *kit.fine(knobs, block(0.97, 0.97, 0.1, WALNUT)),
    )


@prop("cafe_pass", "cafe", spots={"top": (0, 0, TOP_M), "plates": (0, -0.1, TOP_M), "tickets": _RAIL})
def serving_pass(kit: Kit) -> Mesh:
    _, y, z = _RAIL
    posts = paired(stick(0.03, 0.03, z - TOP_M + 0.2, BRASS, 5).at(0.47, y, TOP_M))
    rail = tube(kit, [(-0.47, y, z), (0.47, y, z)], 0.018, BRASS, 4)
    shade = kit.lathe([(0.13, 0), (0.08, 0.1), (0, 0.13)], COPPER, 8)
    bulb = kit.lathe([(0, -0.07), (0.08, -0.03), (0.09, 0.02)], CANDLELIGHT, 6).made_of(Material.GLOW)
    bell = join(kit.ball(0.07, GOLD, 8, start=0), *kit.fine(bud(0.025, GOLD).at(z=0.07))).at(0.3, 0.42, TOP_M)
    brass = join(posts, rail, bell, paired(shade.at(0.47, y, z + 0.18))).made_of(Material.GLOSS)
    return join(_cupboard(kit, PETROL, DEEP_PETROL, _MARBLE), brass, paired(bulb.at(0.47, y, z + 0.18)))


@prop("cafe_stove", "cafe", spots={"pan": _PAN, "steam": (*_POT[:2], 1.15)})
def stove(kit: Kit) -> Mesh:
    enamel = kit.box(1.0, 0.9, TOP_M - 0.16, BRICK, 0.06).at(z=0.1).made_of(Material.GLOSS)
    hob = kit.box(1.06, 0.98, 0.07, BLACK_IRON).at(z=TOP_M - 0.07)
    fire = oblong(0.44, 0.2, LANTERN).fade(GOLD, 0.1, -0.1).made_of(Material.GLOW)
    oven = collage(oblong(0.74, 0.38, CREAM), oblong(0.52, 0.27, BLACK_IRON), fire).at(0, -0.456, 0.35)
    knobs = [disc(kit, 0.04, BRASS, 8).at(x, -0.456, 0.62) for x in (-0.3, -0.1, 0.1, 0.3)]
    tiles = [oblong(0.13, 0.13, PETROL).at(x, -0.046, 0.15, r=45) for x in (-0.34, 0, 0.34)]
    splashback = join(kit.box(1.02, 0.08, 0.3, CREAM), *tiles).at(0, 0.45, TOP_M)
    burner = lying(
        collage(
            disc(kit, 0.17, STEEL, 10),
            disc(kit, 0.13, LANTERN, 10).made_of(Material.GLOW),
            disc(kit, 0.08, NAVY, 8),
        )
    )
    pot = kit.lathe(
        [(0.17, 0), (0.19, 0.24), (0.21, 0.25), (0.21, 0.25), (0.05, 0.3), (0.05, 0.35), (0, 0.35)],
        COPPER,
        10,
    )
    towel = collage(oblong(0.24, 0.36, WHITE), oblong(0.24, 0.05, PETROL).at(z=-0.1)).at(
        -0.507, 0, 0.5, h=-90
    )
    return join(
        enamel,
        hob,
        oven,
        splashback,
        around(block(0.12, 0.12, 0.12, BLACK_IRON).at(0.37, 0.37), 4),
        burner.at(*_PAN[:2], TOP_M + 0.004),
        pot.made_of(Material.GLOSS).at(*_POT),
        *kit.fine(*knobs, towel),
    )


@prop("cafe_hatch", "cafe", spots={"sill": (0, 0.3, TOP_M)})
def hatch(kit: Kit) -> Mesh:
    """Its back fills a gap in a wall of either height."""
    wall = (TILE_M + WALL_M) / 2
    sill = join(
        block(TILE_M, 0.3, TOP_M - 0.08, OCHRE), kit.box(0.96, 0.5, 0.08, OAK).at(0, 0.08, TOP_M - 0.081)
    )
    posts = paired(kit.box(0.09, 0.22, 2.2, CREAM, 0.02).at(0.505))
    eave = awning(kit, 1.3, 0.36, 0.26, PETROL).at(z=2.42)
    gables = paired(polygon([(-0.36, 2.16), (0.36, 2.16), (0, 2.42)], CREAM).at(0.6, h=90))
    cup = join(stick(0.04, 0.06, 0.15, WHITE, 6), kit.lathe([(0.065, 0.15), (0, 0.17)], WALNUT, 6))
    cups = [cup.at(x, y, TOP_M) for x, y in ((-0.38, -0.35), (-0.24, -0.39))]
    bag = block(0.2, 0.13, 0.26, "d9ae78").at(0.34, -0.32, TOP_M, h=15)
    booth = join(sill, posts, eave, eave.at(h=180), gables).at(y=wall)
    return join(_cupboard(kit, OCHRE, "dd9a30", _MARBLE), booth, bag, *kit.fine(*cups))


@prop("cafe_pan", place="cafe")
def pan(kit: Kit) -> Mesh:
    outside = kit.lathe([(0.15, 0), (0.2, 0.07), (0.18, 0.07)], COPPER, 10)
    inside = kit.lathe([(0.18, 0.07), (0.14, 0.02), (0, 0.02)], BLACK_IRON, 10)
    morsels = around(bud(0.055, GOLD, 5).at(0.065, 0, 0.02), 3)
    return join(
        join(outside, inside).made_of(Material.GLOSS),
        morsels,
        block(0.05, 0.24, 0.035, WALNUT).at(0, -0.3, 0.05),
    )


@prop("cafe_ticket", place="cafe")
def ticket(kit: Kit) -> Mesh:
    writing = join(
        oblong(0.14, 0.04, BRICK).at(z=0.08), *kit.fine(print_lines(0.09, 3, 0.035, NAVY).at(z=0.02))
    )
    slip = collage(oblong(0.14, 0.2, WHITE), writing).at(0, -0.002, 0.1)
    return join(slip, slip.at(h=180))


@prop("cafe_cash", place="cafe")
def cash(kit: Kit) -> Mesh:
    note = join(mat(0.3, 0.16, _NOTE), *kit.fine(lying(disc(kit, 0.05, CREAM, 6), 0.003)))
    coins = [
        kit.lathe([(0.07, 0), (0.07, height), (0.07, height), (0, height)], GOLD, 8).at(x, y)
        for x, y, height in ((-0.05, 0.04, 0.1), (0.08, 0.05, 0.05))
    ]
    return join(
        note.at(0, -0.05, 0.005, h=-15), note.at(0, -0.04, 0.012, h=20), join(*coins).made_of(Material.GLOSS)
    )
