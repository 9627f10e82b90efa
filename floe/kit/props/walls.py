"""Walls in pieces: a span is one metre along X, and the game stretches it from post to post."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import LOG, NAVY, ROPE, SNOW, WOOD
from floe.kit.props.foliage import clump
from floe.kit.props.forms import band, tube
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, sagging

RAIL_HEIGHTS = (0.32, 0.66)
ROPE_HEIGHT = 0.46

LUMP_PROFILE = [(0.36, -0.04), (0.32, 0.15), (0.23, 0.27), (0.12, 0.33), (0, 0.35)]


@prop("fence_post", place="dock")
def fence_post(kit: Kit) -> Mesh:
    lashing = [band(kit, 0.125, 0.07, ROPE, 8).at(z=z) for z in RAIL_HEIGHTS]
    return join(kit.cone(0.13, 0.12, 0.9, WOOD), kit.snow_cap(0.15).at(z=0.91), *kit.fine(*lashing))


@prop("fence_span", place="dock")
def fence_span(kit: Kit) -> Mesh:
    return join(*(tube(kit, [(-0.5, 0, z), (0.5, 0, z)], 0.075, LOG, 8) for z in RAIL_HEIGHTS)).snowy()


@prop("kerb_span", place="dock")
def kerb_span(kit: Kit) -> Mesh:
    return kit.box(1, 0.2, 0.16, WOOD, 0.025).snowy(0.57)


@prop("rope_post", place="dock")
def rope_post(kit: Kit) -> Mesh:
    post = kit.lathe([(0.12, 0), (0.095, 0.1), (0.09, 0.52)], WOOD, 10)
    head = kit.lathe([(0.09, 0.51), (0.125, 0.53), (0.12, 0.58), (0, 0.6)], NAVY, 10)
    knot = band(kit, 0.09, 0.09, ROPE).at(z=ROPE_HEIGHT)
    return join(post, head, knot, kit.snow_cap(0.1, 0.5).at(z=0.6))


@prop("rope_span", place="dock")
def rope_span(kit: Kit) -> Mesh:
    line = sagging((-0.5, 0, ROPE_HEIGHT), (0.5, 0, ROPE_HEIGHT), 8 if kit.high else 4, sag=0.17)
    return tube(kit, line, 0.035, ROPE)


@prop("bank_span", place="dock")
def bank_span(kit: Kit) -> Mesh:
    lump = kit.lathe(LUMP_PROFILE if kit.high else LUMP_PROFILE[::2], SNOW, 8 if kit.high else 12)
    # The lumps reach past the span's ends, so that neighbours run into one ridge.
    ridge = join(lump.at(-0.24, 0.02, s=(1.45, 1, 1)), lump.at(0.27, -0.04, h=-10, s=(1.35, 0.9, 0.86)))
    # The low hedge that the snow has buried.
    hedge = (
        clump(kit, 140, 11, is_dome=True).at(-0.24, 0.02, s=(0.38, 0.25, 0.27)),
        clump(kit, 200, 10, is_dome=True).at(0.27, -0.04, h=-10, s=(0.35, 0.22, 0.23)),
    )
    return join(ridge.made_of(Material.SNOWCAP), *hedge)
