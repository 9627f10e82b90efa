"""The takeout kiosk on the road, and the premium menu's display."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BOARDS, CREAM, DARK_WOOD, GOLD, ICE, NAVY, SNOW, WOOD
from floe.kit.props.dishes import BLACK_LACQUER, box, nigiri
from floe.kit.props.dock import BULB_LIGHT, ice_chips
from floe.kit.props.forms import paired
from floe.kit.props.goods import painted_fish
from floe.kit.props.house_style import (
    HINOKI,
    INDIGO,
    PALE_INDIGO,
    VERMILION,
    gold_star,
    lights,
    noren,
    panelled_counter,
    paper_lantern,
)
from floe.kit.props.pictures import print_lines
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

TUNA = "2c4f96"
COUNTER_TOP = 0.8
# The arch stands at the north end, where it hides neither the stock nor the lane.
ARCH_X, ARCH_Y = 0.52, 1.3


@prop(
    "kiosk",
    place="restaurant",
    signs=[
        Sign("kiosk", (ARCH_X, ARCH_Y - 0.1, 3.26), size=0.34, width=1.36, color=GOLD),
        Sign("kiosk_price", (ARCH_X, ARCH_Y - 0.1, 2.86), size=0.46, width=1.36, color=CREAM),
    ],
    spots={"stock": (0.9, -0.2, COUNTER_TOP)}
    | lights((ARCH_X + x, ARCH_Y - 0.42, 1.72) for x in (-0.72, 0.72)),
)
def kiosk(kit: Kit) -> Mesh:
    boards = [
        kit.box(2.8, 0.365, 0.06, BOARDS[row % 4], 0.015).at(0, y, -0.03)
        for row, y in enumerate(np.linspace(-1.31, 1.31, 8))
    ]
    counter = panelled_counter(kit, 0.96, 1.9, COUNTER_TOP).at(0.9, -0.2)
    return join(*boards, counter, _arch(kit).at(ARCH_X, ARCH_Y), _store(kit).at(-0.8, 1.1))


def _arch(kit: Kit) -> Mesh:
    post = kit.box(0.13, 0.13, 2.6, VERMILION).at(0.72)
    shoe = kit.box(0.18, 0.18, 0.3, NAVY).at(0.72)
    lantern = paper_lantern(kit, 0.17).at(0.72, -0.42, 1.72)
    tiles = [kit.box(0.2, 0.74, 0.08, (INDIGO, PALE_INDIGO)[at % 2]).at(at * 0.195 - 0.78) for at in range(9)]
    canopy = join(*tiles).at(0, -0.2, 2.17, p=22)
    curtain = noren(kit, 3, 1.1, 0.34, VERMILION).at(0, -0.5, 2.06)
    return join(paired(post, shoe, lantern), canopy, curtain, _sign_board(kit).at(z=2.52))


def _sign_board(kit: Kit) -> Mesh:
    frame = kit.box(1.72, 0.13, 1.04, VERMILION, 0.04)
    face = kit.box(1.48, 0.16, 0.88, NAVY, 0).at(z=0.08)
    bulb = kit.ball(0.05, BULB_LIGHT, 5).made_of(Material.BULB)
    bulbs = [paired(bulb.slot(row % 3).at(0.8, -0.07, 0.12 + row * 0.2)) for row in range(5)]
    snow = paired(kit.box(0.3, 0.16, 0.09, SNOW, 0.045).at(0.68, 0, 1.02)).made_of(Material.SNOWCAP)
    return join(frame, face, *bulbs, snow, nigiri(kit).at(z=1.04, h=90, s=3))


def _store(kit: Kit) -> Mesh:
    """A low shelf of folded boxes."""
    spare = box(kit)
    stacks = [
        spare.at(x, 0, 0.6 + level * 0.105, h=90)
        for x, count in ((-0.2, 3), (0.2, 2))
        for level in range(count)
    ]
    return join(kit.box(0.9, 0.6, 0.6, WOOD).fade(DARK_WOOD, 0.6, 0), *kit.fine(*stacks))


@prop("premium_display", place="restaurant")
def premium_display(kit: Kit) -> Mesh:
    body = kit.box(1.46, 0.68, 0.5, BLACK_LACQUER).at(z=0.08)
    ledges = [kit.box(1.6, 0.8, 0.09, GOLD).at(z=z) for z in (0, 0.56)]
    pillars = [paired(kit.cone(0.055, 0.055, 0.5, GOLD, 8).at(0.72, y, 0.08)) for y in (-0.33, 0.33)]
    stars = [gold_star(kit, 0.13).at(x, -0.35, 0.3) for x in (-0.34, 0, 0.34)]
    ice = kit.box(1.44, 0.64, 0.06, ICE).at(z=0.64)
    tuna = painted_fish(kit, TUNA).at(-0.1, -0.08, 0.95, h=90, r=14, s=(2, 1.85, 1.6))
    stand = join(body, *ledges, *pillars, ice).made_of(Material.GLOSS)
    chips = ice_chips(kit, 26, 1.3, 0.54).at(z=0.7)
    return join(stand, *stars, tuna, _gold_menu(kit).at(0.42, 0.3, 0.65), *kit.fine(chips))


def _gold_menu(kit: Kit) -> Mesh:
    stem = kit.box(0.07, 0.05, 0.6, BLACK_LACQUER, 0)
    frame = kit.box(0.6, 0.06, 0.7, VERMILION, 0.02).at(z=0.5)
    leaf = kit.box(0.52, 0.07, 0.62, GOLD, 0).at(z=0.54).made_of(Material.GLOW)
    rods = paired(kit.ball(0.05, HINOKI, 6).at(0.28, 0, 1.2))
    return join(stem, frame, leaf, print_lines(0.36, 4, 0.12, DARK_WOOD).at(0, -0.04, 1.03), *kit.fine(rods))
