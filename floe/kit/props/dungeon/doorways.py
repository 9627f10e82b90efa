"""The frame that every doorway has, and the locked gate to the grow room."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import GOLD, INK, IRON, STEEL
from floe.kit.props.dungeon.walls import BLOCKS, DARK_TIMBER, RAIL, TIMBER, coursed
from floe.kit.props.forms import paired, tube
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, sagging

DOOR_WIDTH_M, DOOR_HEIGHT_M = 1.8, 1.35


@prop("door_frame", place="cellar")
def door_frame(kit: Kit) -> Mesh:
    """Open at the top: from the camera, a lintel would lie across whatever is behind the door."""
    post = kit.box(0.3, 0.38, DOOR_HEIGHT_M, TIMBER, 0.03).fade(DARK_TIMBER, 1.0, -1).at(z=-0.04)
    cap = kit.box(0.38, 0.46, 0.09, RAIL, 0.025).at(z=DOOR_HEIGHT_M - 0.06)
    straps = [kit.box(0.32, 0.4, 0.06, IRON, 0).at(z=z) for z in (0.25, 1.0)]
    sill = kit.box(DOOR_WIDTH_M, 0.4, 0.05, TIMBER, 0.02).at(z=-0.042)
    return join(paired(join(post, cap, *kit.fine(*straps)).at(DOOR_WIDTH_M / 2 + 0.02)), sill)


@prop("iron_gate", place="cellar")
def iron_gate(kit: Kit) -> Mesh:
    shaft = coursed(kit, 0.36, 0.4, 1.7, 5, seed=1) if kit.high else kit.box(0.36, 0.4, 1.7, BLOCKS[1])
    pier = join(shaft, kit.box(0.48, 0.52, 0.12, BLOCKS[0]).at(z=1.69))
    finial = kit.ball(0.14, BLOCKS[2], 8).at(z=1.92)
    spike = kit.lathe([(0.02, 0), (0.055, 0.05), (0, 0.2)], STEEL, 4)
    bars = []
    for x in np.linspace(0.06, 0.72, 4).tolist():
        top = 2 - 0.75 * x * x
        bars += [tube(kit, [(x, 0, 0.05), (x, 0, top)], 0.028, IRON), spike.at(x, 0, top)]
    rails = [kit.box(0.8, 0.06, 0.07, IRON, 0).at(0.42, 0, z) for z in (0.22, 1.35)]
    leaf = join(*bars, *rails).made_of(Material.GLOSS)
    chain = tube(kit, sagging((-0.3, -0.06, 1.36), (0.3, -0.06, 1.36), 6, 0.2), 0.03, STEEL)
    return join(paired(leaf, join(pier, finial).at(0.98)), chain, _padlock(kit).at(0, -0.1, 0.76))


def _padlock(kit: Kit) -> Mesh:
    shackle = kit.ring(0.1, 0.028, STEEL, 10).at(z=0.3, p=90)
    keyhole = kit.box(0.045, 0.02, 0.12, INK, 0).at(0, -0.065, 0.07)
    return join(kit.box(0.32, 0.13, 0.27, GOLD, 0.04), shackle, keyhole).made_of(Material.GLOSS)
