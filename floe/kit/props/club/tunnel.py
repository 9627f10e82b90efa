"""The tunnel to the club, and the doors at its end."""

import numpy as np

from floe.kit.mesh import TINTED, Mesh, join
from floe.kit.palette import DARK_WOOD, RED, WHITE
from floe.kit.props.arena.oddments import (
    BRASS,
    MAHOGANY,
    OLD_WOOD,
    TARRED_WOOD,
    ZINC,
    beer,
    crate,
    drum,
    plank,
)
from floe.kit.props.club.style import IRON, NEON_PINK, PALE_IRON, SOOT, glowing, neon, polished, upright
from floe.kit.props.dungeon.walls import LOW_M
from floe.kit.props.forms import around, paired, tube
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_ROOF_M, _COPPER, _VERDIGRIS = 2.45, "c87850", "4f9a94"
LEAF_M, _LEAF_HEIGHT_M = 1.0, 2.1


def _boarding(kit: Kit, rows: int, height: float) -> Mesh:
    rise, colors = height / rows, (OLD_WOOD, DARK_WOOD, "86604c")
    boards = (plank(kit, 1, 0.16, rise - 0.025, colors[row % 3]).at(z=row * rise) for row in range(rows))
    return join(plank(kit, 1, 0.1, height - 0.04, SOOT), *boards)


@prop("shored_span", place="undertow")
def shored_span(kit: Kit) -> Mesh:
    return _boarding(kit, 3, LOW_M)


@prop("shored_post", place="undertow")
def shored_post(kit: Kit) -> Mesh:
    return plank(kit, 0.18, 0.26, LOW_M + 0.12, TARRED_WOOD)


@prop("piped_span", place="undertow")
def piped_span(kit: Kit) -> Mesh:
    runs = ((0.62, 0.085, _VERDIGRIS), (1.3, 0.06, _COPPER), (1.48, 0.04, ZINC))
    pipes = [tube(kit, [(-0.5, -0.17, z), (0.5, -0.17, z)], radius, color) for z, radius, color in runs]
    collars = (
        tube(kit, [(-0.04, -0.17, z), (0.04, -0.17, z)], radius + 0.025, IRON) for z, radius, _ in runs
    )
    return join(_boarding(kit, 6, 2.1), polished(*pipes), *kit.fine(*collars))


@prop(
    "tunnel_frame",
    place="undertow",
    spots={"bulb": (0.35, 0, _ROOF_M - 0.14), "drip": (-0.4, 0, _ROOF_M - 0.14)},
)
def tunnel_frame(kit: Kit) -> Mesh:
    """`caged_bulb` hangs from it."""
    brace = plank(kit, 0.1, 0.12, 0.62, DARK_WOOD).at(1.08, 0, _ROOF_M - 0.55, r=-45)
    post = join(kit.box(0.2, 0.22, _ROOF_M - 0.1, TARRED_WOOD).at(1.12), brace)
    straps = paired(plank(kit, 0.1, 0.23, 0.2, IRON).at(1.12, 0, _ROOF_M - 0.15))
    return join(paired(post), kit.box(2.7, 0.2, 0.18, OLD_WOOD).at(z=_ROOF_M - 0.14), straps)


@prop("caged_bulb", place="undertow")
def caged_bulb(kit: Kit) -> Mesh:
    """Hanging from the origin. Its glass takes a tint, which is how it flickers."""
    bar = tube(kit, [(0.07, 0, -0.2), (0.15, 0, -0.33), (0.12, 0, -0.47), (0, 0, -0.53)], 0.012, IRON, 3)
    cap = kit.lathe([(0.11, -0.22), (0.02, -0.12), (0.015, 0)], IRON, 8)
    return join(cap, around(bar, 5), glowing(kit.ball(0.105, WHITE, 8).at(z=-0.35)).slot(TINTED))


@prop("steam_valve", place="undertow", spots={"leak": (0.1, -0.16, 1.3)})
def steam_valve(kit: Kit) -> Mesh:
    """On the pipes, for a wall to its north."""
    wheel = join(
        kit.ring(0.17, 0.025, RED, 10), around(tube(kit, [(0, 0, 0), (0.17, 0, 0)], 0.018, RED, 3), 4)
    )
    gauge = join(drum(kit, 0.12, 0.06, BRASS), drum(kit, 0.09, 0.065, WHITE)).at(0, -0.04, 1.75, p=90)
    riser = polished(tube(kit, [(0, -0.08, 0), (0, -0.08, 1.7)], 0.06, _COPPER))
    return join(riser, wheel.at(0, -0.2, 0.95, p=90), gauge)


@prop("tunnel_stores", place="undertow")
def tunnel_stores(kit: Kit) -> Mesh:
    bottles = (beer(kit, "3f8a5a").at(x, y, 0.52) for x, y in ((-0.12, 0.05), (0.1, -0.08), (0.14, 0.14)))
    return join(crate(kit, 0.55, 0.8, 0.5), *bottles, crate(kit, 0.45, 0.5, 0.35).at(0.02, -0.72, h=12))


@prop(
    "club_doors",
    place="undertow",
    signs=[Sign("club_doors", (0, -0.19, _LEAF_HEIGHT_M + 0.27), 0.26, 1.8, "ffb0dc")],
    spots={"hinge_1": (-LEAF_M, 0, 0), "hinge_2": (LEAF_M, 0, 0)},
)
def club_doors(kit: Kit) -> Mesh:
    """The frame. Each of its two leaves is a `club_door_leaf`."""
    collars = (plank(kit, 0.34, 0.42, 0.14, PALE_IRON).at(z=z) for z in (0, 1, _LEAF_HEIGHT_M - 0.14))
    post = join(kit.box(0.24, 0.32, _LEAF_HEIGHT_M, IRON), *collars).at(LEAF_M + 0.12)
    lintel = kit.box(2.7, 0.34, 0.5, SOOT).at(z=_LEAF_HEIGHT_M)
    tube_light = neon(
        kit, upright([(-1.2, _LEAF_HEIGHT_M + 0.06), (1.2, _LEAF_HEIGHT_M + 0.06)], -0.19), NEON_PINK
    )
    sill = glowing(plank(kit, 2 * LEAF_M, 0.26, 0.03, NEON_PINK))
    return join(paired(post), lintel, tube_light, sill)


@prop("club_door_leaf", place="undertow")
def club_door_leaf(kit: Kit) -> Mesh:
    """Hinged at the origin, and shut when it runs along +X. Both faces are alike."""
    pitch, height = LEAF_M / 4, _LEAF_HEIGHT_M - 0.08
    boards = (
        plank(kit, pitch - 0.012, 0.12, height, (MAHOGANY, "9c5238")[place % 2]).at((place - 1.5) * pitch)
        for place in range(4)
    )
    rivet = kit.lathe([(0.035, 0), (0, 0.035)], ZINC, 5).at(p=90)
    rivets = around(join(*(rivet.at(x, -0.085, 0.08) for x in np.linspace(-0.38, 0.38, 4))), 2)
    strap = join(plank(kit, LEAF_M - 0.01, 0.17, 0.16, IRON), *kit.fine(rivets))
    porthole = join(kit.ring(0.19, 0.04, BRASS, 12), glowing(drum(kit, 0.17, 0.01, NEON_PINK, 12)))
    pull = kit.ring(0.1, 0.024, BRASS, 10).at(p=90)
    fittings = (
        around(porthole.at(0, -0.07, 1.42, p=90), 2),
        *(pull.at(0.33, y, 0.95) for y in (-0.09, 0.09)),
    )
    return join(*boards, *(strap.at(z=z) for z in (0.12, 0.62, 1.78)), *fittings).at(LEAF_M / 2, 0, 0.07)
