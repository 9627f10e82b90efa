"""Crockery and the shapes of food, for a plate whose radius is 1."""

from collections.abc import Sequence

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import WHITE, Color
from floe.kit.props.cafe.style import LEAF, PALE_LEAF, bud
from floe.kit.props.foliage import leaf
from floe.kit.shapes import Kit

# Where food lies on a plate, and in a bowl.
WELL, BRIM = 0.1, 0.55
LEMON = "ffe14a"
_SIDES = 12


def plate(kit: Kit, rim: Color, well: Color = WHITE) -> Mesh:
    edge = [(0.85, 0), (1, 0.17), (0.82, WELL)]
    china = join(
        kit.lathe(edge if kit.high else edge[1:], rim, _SIDES), pool(kit, 0.82, well, _SIDES).at(z=WELL)
    )
    return china.made_of(Material.GLOSS)


def bowl(kit: Kit, color: Color, filling: Color) -> Mesh:
    outside = [(0.45, 0), *[(0.75, 0.25)] * kit.high, (0.88, BRIM + 0.08)]
    lip = kit.lathe([outside[-1], (0.76, BRIM)], WHITE, _SIDES)
    return join(kit.lathe(outside, color, _SIDES), lip, pool(kit, 0.76, filling, _SIDES).at(z=BRIM)).made_of(
        Material.GLOSS
    )


def pool(kit: Kit, radius: float, color: Color, sides: int = 8) -> Mesh:
    return kit.lathe([(radius, 0), (0, 0)], color, sides)


def lump(kit: Kit, radius: float, color: Color, sides: int = 6) -> Mesh:
    """A dome that rests at z = 0."""
    if not kit.high:
        return bud(radius * 1.15, color, 4 if radius < 0.3 else 6)
    return kit.lathe(kit.arc(radius, -10, 90, 2), color, sides).at(z=radius * 0.17)


def round_of(kit: Kit, radius: float, height: float, side: Color, top: Color, sides: int = 10) -> Mesh:
    """A cake, a pancake or a slice."""
    edge = [(radius * 0.94, 0), *[(radius, height / 2)] * kit.high, (radius * 0.88, height)]
    return join(kit.lathe(edge, side, sides), pool(kit, radius * 0.88, top, sides).at(z=height))


def ringed(morsels: Sequence[Mesh], count: int, radius: float, z: float, start: float = 0) -> Mesh:
    """Morsels in turn, evenly round a circle."""
    turns = (start + 360 * place / count for place in range(count))
    return join(
        *(morsels[place % len(morsels)].at(radius, 0, z).at(h=turn) for place, turn in enumerate(turns))
    )


def sprig(kit: Kit, size: float) -> Mesh:
    leaves = [leaf(size, color) for color in (LEAF, PALE_LEAF)]
    return ringed(leaves, 3 if kit.high else 1, size * 0.4, 0)


def lemon_slice(kit: Kit) -> Mesh:
    return round_of(kit, 0.24, 0.08, LEMON, "fff3a0", 6).at(p=25) if kit.high else bud(0.24, LEMON)
