"""The carpenter's bench, the tools on it and the rack of them over it."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, CREAM, DARK_WOOD, LOG, NAVY, PALE_WOOD, RED, ROPE, STEEL, WOOD
from floe.kit.props.brush import brushed
from floe.kit.props.chanko.parts import SUMI, flat, lashing, lid, slab
from floe.kit.props.farm import straw_hat
from floe.kit.props.forms import cutout, paired
from floe.kit.props.house_style import DEEP_VERMILION, HINOKI, INDIGO, PAPER, paper_lantern, pole
from floe.kit.props.pictures import oblong
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_TOP_Z, _RACK_Y, _RAIL_Z = 0.6, 0.54, 1.72


@prop("craft_bench", place="cellar", spots={"top": (0, 0, _TOP_Z), "light": (-1.42, _RACK_Y, 1.42)})
def craft_bench(kit: Kit) -> Mesh:
    top = slab(kit, 2.6, 1.1, 0.22, "8a5238", 0.04).at(0, -0.05, _TOP_Z - 0.22).fade("5e3830", _TOP_Z, 0.3)
    leg = slab(kit, 0.3, 0.96, _TOP_Z - 0.22, DARK_WOOD, 0.03).at(0.95, -0.05)
    tenon = oblong(0.16, 0.1, LOG).at(0.95, -0.604, _TOP_Z - 0.11)
    stretcher = slab(kit, 2.3, 0.12, 0.12, WOOD).at(0, -0.4, 0.12)
    tools = join(
        _plane(kit).at(-0.85, -0.25, h=-62),
        _pull_saw(kit).at(-0.05, -0.36, 0.012, h=8, p=-90),
        _chisels(kit).at(0.88, -0.2, h=-6),
        _mallet(kit).at(0.2, 0.08, 0.08, h=-105),
        _ink_pot(kit).at(-0.45, 0.15),
        _whetstone(kit).at(-0.98, 0.22, h=10),
        *kit.fine(shaving(kit).at(-0.55, -0.12), shaving(kit).at(-1.15, -0.42, h=70)),
    )
    return join(top, paired(leg, tenon), stretcher, tools.at(z=_TOP_Z), _rack(kit).at(y=_RACK_Y))


def shaving(kit: Kit) -> Mesh:
    return kit.ring(0.045, 0.014, HINOKI, 6, sweep=290).at(z=0.055, p=90, s=(1, 1, 2.2))


def _plane(kit: Kit) -> Mesh:
    blade = kit.box(0.13, 0.025, 0.17, BLACK_IRON, 0).at(0, 0.02, 0.05, p=-35)
    return join(kit.box(0.19, 0.46, 0.09, HINOKI, 0.015), flat(0.14, 0.07, SUMI).at(0, -0.02, 0.093), blade)


def _pull_saw(kit: Kit) -> Mesh:
    """Upright, along X."""
    blade = cutout([(0, -0.05), (0.48, -0.11), (0.48, 0.11), (0, 0.05)], 0.012, STEEL).made_of(Material.GLOSS)
    wraps = [lashing(kit, 0.028).at(x, r=90) for x in (-0.06, -0.2, -0.34)]
    return join(blade, pole(kit, (-0.42, 0, 0), (0.02, 0, 0), 0.03, RED), *kit.fine(*wraps))


def _chisels(kit: Kit) -> Mesh:
    chisel = join(
        pole(kit, (0, 0, 0.08), (0, 0.19, 0.08), 0.028, DEEP_VERMILION),
        flat(0.045, 0.2, STEEL).at(0, -0.09, 0.075),
    )
    tray = join(slab(kit, 0.56, 0.5, 0.055, PALE_WOOD), flat(0.49, 0.43, DARK_WOOD).at(z=0.058))
    return join(tray, *(chisel.at(x) for x in (-0.17, -0.06, 0.06, 0.17)))


def _mallet(kit: Kit) -> Mesh:
    head = kit.rod((-0.14, 0.2, 0), (0.14, 0.2, 0), 0.085, LOG, 8)
    return join(head, pole(kit, (0, -0.26, -0.05), (0, 0.2, 0), 0.028, PALE_WOOD))


def _ink_pot(kit: Kit) -> Mesh:
    reel = kit.rod((0.1, -0.02, 0.13), (0.1, 0.02, 0.13), 0.085, RED, 10)
    well = lid(kit, 0.06, SUMI, 8).at(-0.08, 0, 0.104)
    return join(kit.box(0.36, 0.17, 0.1, NAVY, 0.04), well, reel)


def _whetstone(kit: Kit) -> Mesh:
    return join(slab(kit, 0.38, 0.19, 0.04, DARK_WOOD), slab(kit, 0.3, 0.13, 0.07, "7fb0a8").at(z=0.04))


def _rack(kit: Kit) -> Mesh:
    post = pole(kit, (1.22, 0, 0), (1.22, 0, _RAIL_Z + 0.12), 0.055, DARK_WOOD)
    heights = (1.12, _RAIL_Z)
    rails = [pole(kit, (-1.5, -0.06, z), (1.36, -0.06, z), 0.04, WOOD) for z in heights]
    knots = [lashing(kit, 0.07).at(1.22, -0.02, z) for z in heights]
    square = join(oblong(0.05, 0.56, STEEL).at(z=-0.28), oblong(0.28, 0.05, STEEL).at(0.115, 0, -0.025))
    hammer = join(
        pole(kit, (0, 0, -0.5), (0, 0, 0), 0.025, PALE_WOOD),
        kit.box(0.22, 0.08, 0.09, STEEL, 0.015).at(z=-0.05),
    )
    loops = [kit.ring(0.15, 0.028, ROPE, 10).at(x, x, -0.2, p=90, s=(0.85, 1.4, 1)) for x in (0, -0.035)]
    notice = join(oblong(0.3, 0.98, RED), oblong(0.25, 0.93, CREAM).at(y=-0.005))
    hung = join(
        _long_saw(kit).at(-0.98),
        square.at(-0.6, 0, -0.05, r=24),
        hammer.at(0.3, -0.03, -0.5, r=200),
        join(loops[0], *kit.fine(loops[1])).at(-0.18),
        straw_hat(kit, 0.3).at(0.66, 0, -0.3, p=84),
        join(notice, brushed("火の用心", 0.2, DEEP_VERMILION).at(y=-0.011)).at(1.1, -0.02, -0.44),
    )
    lantern = paper_lantern(kit, 0.15, PAPER).at(-1.42, -0.06, 1.42)
    boards = [
        slab(kit, 2.4, 0.03, 0.26, (INDIGO, NAVY)[row % 2], 0).at(z=0.68 + row * 0.265) for row in range(4)
    ]
    return join(paired(post, *kit.fine(*knots)), *rails, *boards, hung.at(0, -0.12, _RAIL_Z), lantern)


def _long_saw(kit: Kit) -> Mesh:
    blade = cutout([(-0.05, -0.24), (-0.11, -0.98), (0.12, -0.92), (0.06, -0.24)], 0.012, STEEL)
    tooth = cutout([(0, 0.03), (-0.04, -0.03), (0, -0.03)], 0.01, STEEL)
    teeth = [tooth.at(-0.028 + z * 0.081, 0, z) for z in np.linspace(-0.32, -0.94, 9)]
    handle = pole(kit, (0, 0, -0.26), (0, 0, 0.06), 0.035, WOOD)
    return join(join(blade, *kit.fine(*teeth)).made_of(Material.GLOSS), handle)
