"""What stands on the café's quay, and floats beside it."""

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join, skin
from floe.kit.palette import BLACK_IRON, CREAM, GOLD, NAVY, PINK, PURPLE, RED, ROPE, STEEL, WHITE, WOOD, Color
from floe.kit.props.cafe.measures import TILE_M
from floe.kit.props.cafe.style import (
    BRICK,
    CANDLELIGHT,
    DEEP_PETROL,
    OAK,
    OCHRE,
    PETROL,
    SLATE_BOARD,
    WALNUT,
    block,
    gem,
    mat,
    posy,
    stick,
)
from floe.kit.props.foliage import clump, in_flower
from floe.kit.props.forms import band, cutout, paired, patch, tube
from floe.kit.props.pictures import collage, heart, oblong
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_GRANITE, _WET_STONE, _WEED = "e2d5c8", "8d87a0", "3f7a78"
# From stern to stem, as (y, half the beam, height of the gunwale).
_SHEER = [(-1, 0.55, 0.62), (-0.6, 0.92, 0.54), (0, 1, 0.52), (0.55, 0.75, 0.6), (1, 0.02, 0.78)]


@prop("cafe_quay_span", place="cafe")
def quay_span(kit: Kit) -> Mesh:
    """The edge, with the water in front of it."""
    wall = oblong(TILE_M, 1.3, _WET_STONE).at(0, -0.3, -0.65).fade(_WEED, -0.2, -1.1)
    fender = block(0.16, 0.12, 1.1, WALNUT).at(0, -0.36, -1.2).fade(_WEED, -0.3, -1.1)
    coping = kit.box(TILE_M - 0.02 * kit.high, 0.42, 0.22, _GRANITE, 0.035).at(0, -0.17, -0.16)
    return join(wall, coping.snowy(0.6), *kit.fine(fender))


@prop("cafe_quay_corner", place="cafe")
def quay_corner(kit: Kit) -> Mesh:
    pier = block(0.9, 0.9, 1.4, _WET_STONE).at(z=-1.3).fade(_WEED, -0.2, -1.1)
    return join(pier, kit.box(1, 1, 0.2, _GRANITE, 0.05).at(z=0.1).snowy(0.6))


@prop("cafe_street_lamp", place="cafe", spots={"light": (0, 0, 2.3)})
def street_lamp(kit: Kit) -> Mesh:
    post = kit.lathe([(0.15, 0), (0.12, 0.35), (0.055, 0.5), (0.04, 2.02), (0.12, 2.1)], DEEP_PETROL, 8)
    glass = stick(0.13, 0.21, 0.38, CANDLELIGHT, 6).made_of(Material.GLOW).at(z=2.1)
    hood = join(
        stick(0.28, 0.03, 0.2, DEEP_PETROL, 6).facet().snowy(0.9), *kit.fine(gem(0.05, GOLD).at(z=0.19))
    )
    basket = join(stick(0.05, 0.24, 0.16, WALNUT, 6), posy(kit, 0.25, (PINK, WHITE, RED), 9).at(z=0.15))
    return join(post, glass, hood.at(z=2.48), *kit.fine(basket.at(z=1.3)))


def _bicycle(kit: Kit, paint: Color) -> Mesh:
    tyre = kit.lathe([(0.24, 0), (0.3, -0.03), (0.3, 0.03), (0.24, 0)], BLACK_IRON, 14).at(p=90)
    spokes = [tube(kit, [(-0.25, 0, 0), (0.25, 0, 0)], 0.008, STEEL, 3).at(r=r) for r in (0, 60, 120)]
    wheel = join(tyre, *kit.fine(*spokes)).at(z=0.3)
    rear, crank, saddle, head, front = (
        (-0.42, 0, 0.3),
        (-0.05, 0, 0.28),
        (-0.2, 0, 0.76),
        (0.3, 0, 0.88),
        (0.42, 0, 0.3),
    )
    bars = [(rear, crank), (crank, saddle), (rear, (-0.17, 0, 0.66)), (crank, (0.33, 0, 0.7)), (head, front)]
    frame = join(*(tube(kit, bar, 0.028, paint, 4) for bar in bars)).made_of(Material.GLOSS)
    handlebars = tube(kit, [(0.2, -0.22, 0.9), (0.3, 0, 0.88), (0.2, 0.22, 0.9)], 0.02, STEEL, 4)
    basket = join(block(0.24, 0.28, 0.18, OAK), *kit.fine(posy(kit, 0.13, (GOLD, WHITE), 5).at(z=0.18)))
    seat = block(0.22, 0.13, 0.05, WALNUT).at(*saddle)
    return join(wheel.at(-0.42), wheel.at(0.42), frame, handlebars, seat, basket.at(0.48, 0, 0.64)).at(p=-7)


@prop("cafe_bicycle", place="cafe")
def bicycle(kit: Kit) -> Mesh:
    return _bicycle(kit, RED)


@prop("cafe_bicycles", place="cafe")
def bicycles(kit: Kit) -> Mesh:
    return join(_bicycle(kit, OCHRE).at(-0.2, -0.16, h=8), _bicycle(kit, PETROL).at(0.25, 0.16, h=4))


@prop("cafe_flower_tub", place="cafe")
def flower_tub(kit: Kit) -> Mesh:
    tub = kit.lathe([(0.27, 0), (0.35, 0.38), (0.3, 0.38)], WOOD, 10).facet(0.6)
    hoops = [band(kit, radius, 0.04, NAVY).at(z=z) for radius, z in ((0.285, 0.1), (0.33, 0.3))]
    return join(tub, posy(kit, 0.36, (PINK, GOLD, WHITE, PURPLE, RED), 14).at(z=0.36), *kit.fine(*hoops))


@prop("cafe_lime_tree", place="cafe")
def lime_tree(kit: Kit) -> Mesh:
    crown = join(clump(kit, 110, 26, 0.55), in_flower(kit, 18, 0.16)).snowy(0.7)
    boughs = [
        crown.at(z=2.2, s=0.85),
        crown.at(-0.45, -0.2, 1.75, h=80, s=0.58),
        crown.at(0.5, 0, 1.8, h=200, s=0.55),
    ]
    return join(stick(0.14, 0.08, 1.8, WALNUT, 6), block(0.7, 0.7, 0.12, _GRANITE), *boughs)


@prop("cafe_board", "cafe", (Sign("cafe_open", (0, -0.125, 0.66), 0.2, 0.46, CREAM, tilt=78),))
def board(kit: Kit) -> Mesh:
    slate = collage(oblong(0.52, 0.7, SLATE_BOARD), heart(kit, 0.22, PINK).at(z=-0.14)).at(0, -0.026, 0.5)
    leaf = join(block(0.62, 0.04, 0.92, OAK), slate).at(y=-0.22, p=-12)
    return join(leaf, leaf.at(h=180))


def _hull(kit: Kit, length: float, beam: float, floor: float) -> Mesh:
    """Its paint is tinted. It floats at z = 0, and points along +Y."""
    y, half, top = np.array(_SHEER).T
    y, half = y * length / 2, half * beam / 2

    def strake(color: Color, *edges: tuple[float, float, float]) -> Mesh:
        """Each edge is a share of the beam, a share of the gunwale's height and a rise."""
        rows = [np.stack([half * out, y * (0.86 + 0.14 * out), top * up + z], -1) for out, up, z in edges]
        stern = [row[:1] * (0, 1, 1) for row in rows]
        return paired(skin(np.array([np.vstack(pair) for pair in zip(stern, rows, strict=True)]), color))

    return join(
        strake(WHITE, (0.55, 0, -0.2), (0.9, 0.5, 0), (1, 1, -0.1)).slot(TINTED).made_of(Material.GLOSS),
        strake(CREAM, (1, 1, -0.1), (1.03, 1, 0), (0.86, 1, 0)),
        strake(WOOD, (0.86, 1, 0), (0.75, 0, floor)),
        strake(OAK, (0.75, 0, floor), (0, 0, floor)),
    )


@prop("cafe_rowing_boat", place="cafe", travels=True)
def rowing_boat(kit: Kit) -> Mesh:
    thwarts = [block(width, 0.24, 0.04, CREAM).at(0, y, 0.4) for y, width in ((-0.6, 0.95), (0.3, 0.95))]
    oar = join(tube(kit, [(0, -0.7, 0), (0, 0.6, 0)], 0.025, ROPE, 4), mat(0.13, 0.4, BRICK).at(y=0.75))
    return join(_hull(kit, 2.6, 1.25, 0.2), *thwarts, paired(oar.at(0.2, -0.1, 0.48, h=5)))


@prop("cafe_sailing_boat", place="cafe", travels=True)
def sailing_boat(kit: Kit) -> Mesh:
    mast = stick(0.06, 0.035, 3.9, WOOD, 6).at(0, 0.5, 0.4)
    boom = tube(kit, [(0, 0.5, 1.2), (0, -1.8, 1.25)], 0.04, WOOD, 4)
    mainsail = cutout([(-1.7, 1.3), (0.44, 1.27), (0.44, 3.9), (-0.8, 3.3)], 0.02, CREAM).at(h=90)
    jib = cutout([(0.62, 1.05), (2.2, 0.9), (0.58, 3.7)], 0.02, BRICK).at(h=90)
    pennant = cutout([(-0.1, 4.18), (0.46, 4.05), (0.46, 4.3)], 0.01, RED).at(h=90)
    portholes = [paired(oblong(0.2, 0.14, NAVY).at(0.41, y, 0.24, h=90)) for y in (-0.3, 0.3)]
    cabin = join(block(0.8, 1.3, 0.4, WHITE), block(0.9, 1.4, 0.06, PETROL).at(z=0.4), *kit.fine(*portholes))
    return join(_hull(kit, 4.6, 1.7, 0.42), mast, boom, mainsail, jib, pennant, cabin.at(0, -0.4, 0.42))


@prop("cafe_flying_gull", place="cafe", travels=True)
def flying_gull(kit: Kit) -> Mesh:
    """Its wings are raised, so that flattening it beats them."""
    body = kit.lathe([(0, -0.3), (0.09, -0.02), (0.06, 0.14), (0.065, 0.2), (0, 0.27)], WHITE, 6).at(p=-90)
    beak = stick(0.025, 0, 0.1, GOLD, 3).at(y=0.25, p=-90)
    arm = patch([(0.04, -0.1, 0.02), (0.32, -0.05, 0.17), (0.3, 0.14, 0.17), (0.04, 0.11, 0.02)], "e6edf8")
    hand = patch([(0.32, -0.05, 0.17), (0.66, -0.12, 0.2), (0.3, 0.14, 0.17)], "e6edf8").fade(
        NAVY, 0.175, 0.205
    )
    tail = patch([(0, -0.15, 0.03), (-0.09, -0.38, 0.02), (0.09, -0.38, 0.02)], WHITE)
    return join(body, beak, paired(arm, hand), tail)
