"""The boat that rides at anchor off the dock. Its bow points along +Y."""

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join, skin
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, PALE_WOOD, RED, ROPE, SNOW, TEAL, WINDOW, WOOD
from floe.kit.props.dock import barrel, fish_crate, lantern, life_ring
from floe.kit.props.forms import cutout, paired, patch, tube
from floe.kit.props.pictures import disc, lying, oblong, rounded_oblong
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, sagging

# The starboard gunwale as (x, y), from the transom to the stem.
_GUNWALE = [
    (0.5, -2),
    (0.72, -1.85),
    (0.86, -1.2),
    (0.9, -0.3),
    (0.86, 0.5),
    (0.7, 1.2),
    (0.4, 1.78),
    (0.03, 2.15),
]
# Each strake's lower and upper edge, as (share of the gunwale's width, z), and its paint.
_STRAKES = (
    ((0.62, -0.3), (0.84, 0.12), NAVY),
    ((0.86, 0.1), (0.92, 0.3), "d9483f"),
    ((0.94, 0.28), (0.97, 0.48), RED),
    ((0.99, 0.46), (1, 0.62), CREAM),
)
_DECK_Z, _LAMP = 0.4, (0, -0.2, 2.14)
_MASTHEAD = (0, 0.6, 2.6)


@prop("fishing_boat", place="market", spots={"light": _LAMP}, travels=True)
def fishing_boat(kit: Kit) -> Mesh:
    cargo = [barrel(kit).at(0.05, 1.2, _DECK_Z, s=0.62), fish_crate(kit).at(0, -1.55, _DECK_Z, s=0.7)]
    fender = kit.capsule(0.09, 0.09, 0.16, GOLD, 6)
    fenders = paired(*(fender.at(x, y, 0.24) for x, y in ((0.94, -0.9), (0.96, -0.2), (0.92, 0.5))))
    house = _wheelhouse(kit).at(0, -0.55, _DECK_Z)
    return join(_hull(kit), house, _rig(kit), cargo[0], *kit.fine(cargo[1], fenders))


def _outline(width: float, z: float, sheer: float = 1) -> Floats:
    """Once round the hull. It is shorter where it is narrower, and rises towards the bow."""
    starboard = np.array(_GUNWALE)
    x, y = np.vstack([starboard, starboard[::-1] * (-1, 1), starboard[:1]]).T
    rise = np.where(y > 0, 0.085, 0.02) * y**2 * sheer
    return np.column_stack([x * width, y * (0.5 + width / 2), z + rise])


def _hull(kit: Kit) -> Mesh:
    strakes = [
        skin(np.stack([_outline(width, z, max(z, 0) / 0.62) for width, z in edges]), paint)
        for *edges, paint in _STRAKES
    ]
    cap = skin(
        np.stack([_outline(1, 0.6), _outline(1.06, 0.64), _outline(1, 0.7), _outline(0.86, 0.68)]), WOOD
    )
    lining = skin(np.stack([_outline(0.86, 0.68), _outline(0.84, _DECK_Z, 0)]), TEAL)
    deck = patch(_outline(0.85, _DECK_Z, 0)[:-1], PALE_WOOD)
    seams = [
        lying(oblong(0.02, 3.3 - abs(x) * 1.6, WOOD), _DECK_Z + 0.005).at(x, -0.1)
        for x in (-0.45, -0.15, 0.15, 0.45)
    ]
    stem = kit.box(0.12, 0.14, 0.45, DARK_WOOD).at(0, 2.1, 0.8, p=-14)
    return join(*strakes, cap.snowy(), lining, deck, stem, *kit.fine(*seams))


def _wheelhouse(kit: Kit) -> Mesh:
    cabin = kit.box(0.92, 1.05, 1.02, CREAM, 0.06)
    skirt = kit.box(0.95, 1.08, 0.22, TEAL, 0)
    roof = kit.box(1.14, 1.32, 0.12, TEAL, 0.05).at(0, 0.04, 1)
    snow = kit.box(1.04, 1.2, 0.2, SNOW, 0.1, 2).at(0, 0.04, 1.06).made_of(Material.SNOWCAP)
    pane = rounded_oblong(kit, 0.28, 0.3, 0.06, WINDOW).at(y=-0.008).made_of(Material.GLOW)
    window = join(rounded_oblong(kit, 0.37, 0.39, 0.09, WOOD), pane).at(z=0.72)
    porthole = join(disc(kit, 0.09, WINDOW, 10).at(0, -0.008, 0.66).made_of(Material.GLOW))
    door = join(oblong(0.44, 0.86, RED).at(z=0.43), porthole).at(y=-0.546)
    windows = paired(window.at(0.2, 0.53, h=180), window.at(0.466, 0.26, h=90))
    buoys = paired(life_ring(kit).at(0.5, -0.22, 0.42, h=90, s=0.62))
    stack = [(0.15, 0), (0.14, 0.3)], [(0.14, 0.3), (0.135, 0.42)], [(0.16, 0.42), (0.15, 0.52), (0, 0.5)]
    funnel = join(*(kit.lathe(part, paint, 10) for part, paint in zip(stack, (GOLD, RED, NAVY), strict=True)))
    return join(cabin, skirt, roof, snow, windows, door, funnel.at(0, -0.28, 1.1, p=6), *kit.fine(buoys))


def _rig(kit: Kit) -> Mesh:
    mast = tube(kit, [(0, 0.6, _DECK_Z), _MASTHEAD, (0, 0.6, 2.68)], (0.06, 0.045, 0), WOOD)
    gaff = tube(kit, [(0, 0.6, 2.52), (0, -0.3, 2.48)], 0.03, WOOD, 5)
    stay = sagging((0, 0.6, 2.5), (0, 2.16, 1.22), 6, sag=0.1)
    flags = [
        cutout([(-0.1, 0.08), (0, -0.24), (0.1, -0.08)], 0.012, paint).at(x, y, z, h=90)
        for (x, y, z), paint in zip(stay[1:-1].tolist(), (RED, GOLD, TEAL, CREAM, RED), strict=True)
    ]
    return join(mast, gaff, tube(kit, stay, 0.014, ROPE, 3), *flags, lantern(kit).at(*_LAMP, s=0.8))
