"""Haircuts and whiskers. Each cut is also made to fit under a hat, so none ever pokes through one."""

import math
from collections.abc import Sequence
from functools import cache, partial

import numpy as np

from floe.kit.mesh import Floats, Mesh, join, skin
from floe.kit.palette import WHITE
from floe.kit.people.anatomy import CROWN, CROWN_TILT, HEAD_Z, SIDES, Limb, Piece, Slot, on_head, round_head
from floe.kit.recipe import Recipe
from floe.kit.shapes import Kit

# Pairs of degrees: round from the nose, and up. The other half of the head is the same.
Edge = Sequence[tuple[float, float]]

_CROPPED: Edge = [(0, 42), (45, 32), (68, 6), (90, 0), (112, -26), (180, -44)]
_FRAMING: Edge = [(0, 42), (45, 26), (68, -38), (180, -46)]
_UNDERSIDE = "cfc4d0"
_INSIDE_A_HAT_M = 0.27


def fringe(kit: Kit) -> Mesh:
    lock = _lump(kit, 0.125, 8)
    return join(
        *(on_head(lock.at(r=a * 0.9, s=(1, 0.45, 0.62)), -a, 36 - abs(a) * 0.16, 0.28) for a in (-34, 2, 36))
    )


def parting(kit: Kit) -> Mesh:
    lock = _lump(kit, 0.17, 9)
    long_side = on_head(lock.at(r=-24, s=(1.15, 0.36, 0.54)), 22, 35, 0.28)
    return join(long_side, on_head(lock.at(r=42, s=(0.85, 0.34, 0.46)), -38, 30, 0.28))


def front_curls(kit: Kit) -> Mesh:
    curl = _lump(kit, 0.082, 7)
    return join(*(on_head(curl, a, 37 - abs(a) * 0.22, 0.275) for a in (-48, -17, 17, 48)))


def short(kit: Kit) -> Mesh:
    return join(_cap(kit, _CROPPED), fringe(kit))


def quiff(kit: Kit) -> Mesh:
    wave = _lump(kit, 0.15, 10)
    crest = on_head(wave.at(r=-14, s=(1.3, 1.15, 0.85)), 4, 50, 0.34)
    return join(_cap(kit, _CROPPED), crest, on_head(wave.at(r=30, s=(0.8, 0.55, 0.55)), -32, 42, 0.3))


def curls(kit: Kit) -> Mesh:
    rings = ((68, (0, 120, 240)), (36, (80, 130, 180, 230, 280)), (2, (100, 152, 208, 260)))
    curl = _lump(kit, 0.135, 7).at(s=(1, 0.8, 1))
    lumps = [on_head(curl, a, up, 0.28) for up, turns in rings for a in turns]
    if not kit.high:
        return join(_cap(kit, _CROPPED).facet(), front_curls(kit), *lumps[:4], lumps[7])
    return join(_cap(kit, _CROPPED, 12), front_curls(kit), *lumps)


def bald(kit: Kit) -> Mesh:
    return _wrap(kit, (68, 292), [(68, -4), (112, -26), (180, -42)], [(68, 14), (100, 26), (180, 14)])


def long(kit: Kit) -> Mesh:
    fall = _lump(kit, 0.27, 10).at(0, -0.19, 0.84, s=(1.12, 0.66, 1.1))
    tresses = [_lump(kit, 0.085, 7).at(side * 0.3, 0.04, 0.85, r=side * 6, s=(0.9, 1, 2)) for side in SIDES]
    return join(_cap(kit, _FRAMING), parting(kit), fall, *kit.fine(*tresses))


def bob(kit: Kit) -> Mesh:
    return join(_cap(kit, _FRAMING, flare=0.06), fringe(kit))


def ponytail(kit: Kit) -> Mesh:
    tail = kit.lathe([(0, -0.42), (0.085, -0.3), (0.12, -0.16), (0.085, -0.03), (0, 0.03)], WHITE, 8)
    return join(_cap(kit, _CROPPED), parting(kit), tail.at(0, -0.35, 1.2, p=-20, r=10))


def bun(kit: Kit, up_by: float = 62) -> Mesh:
    return join(_cap(kit, _CROPPED), parting(kit), on_head(kit.ball(0.14, WHITE, 9), 180, up_by, 0.39))


def moustache(kit: Kit) -> Mesh:
    half = _lump(kit, 0.06, 7)
    return join(*(on_head(half.at(r=side * 10, s=(1.3, 0.4, 0.42)), side * 13, -15, 0.305) for side in SIDES))


def beard(kit: Kit) -> Mesh:
    return _wrap(kit, (-80, 80), [(0, -72), (80, -38)], [(0, -31), (20, -27), (48, -23), (80, 2)], 0.05)


def goatee(kit: Kit) -> Mesh:
    return on_head(_lump(kit, 0.062, 7).at(s=(1, 0.65, 1)), 0, -43, 0.305)


def _lump(kit: Kit, radius: float, sides: int) -> Mesh:
    if kit.high:
        return kit.ball(radius, WHITE, sides)
    return kit.lathe([(0, -radius), (radius * 1.15, 0), (0, radius)], WHITE, 5).at(p=90)


def _levels(edge: Edge, turns: Floats) -> Floats:
    from_nose, levels = zip(*edge, strict=True)
    return np.asarray(np.interp(np.abs((turns + 180) % 360 - 180), from_nose, levels))


def _cap(kit: Kit, hairline: Edge, sides: int = 16, flare: float = 0) -> Mesh:
    """From the hairline to the crown. `flare` swells it at the jaw."""
    turns = (
        np.linspace(0, 360, sides + 1) if kit.high else np.array([0, 45, 70, 125, 180, 235, 290, 315, 360])
    )
    if kit.high:
        # A hairline falls steeply at the temples, where one long edge would cut into the head.
        turns = np.union1d(turns, (52, 60, 300, 308))
    rises = np.array([0, 0.03, 0.2, 0.4, 0.6, 0.8, 1] if kit.high else [0, 0.33, 0.66, 1])[:, None]
    levels = _levels(hairline, turns) * (1 - rises) + 90 * rises
    out = (0.328 if kit.high else 0.35) + flare * np.clip((15 - levels) / 50, 0, 1)
    if kit.high:
        out[0] = 0.305
    else:
        # The widest faces are at the nape, where the scalp would show through them.
        out[:2, 3:6] += 0.025
    points = round_head(turns, levels, out)
    return skin(points, WHITE, np.subtract(points, (0, 0, HEAD_Z)))


def _wrap(kit: Kit, between: tuple[float, float], low: Edge, high: Edge, depth: float = 0.04) -> Mesh:
    """A padded strip round part of the head."""
    turns = np.linspace(*between, 11 if kit.high else 6)
    rises = np.array([0, 0.15, 0.5, 0.85, 1] if kit.high else [0, 0.6, 1])[:, None]
    levels = _levels(low, turns) * (1 - rises) + _levels(high, turns) * rises
    out = 0.292 + depth * 1.15 * np.sqrt(4 * rises * (1 - rises)) * np.ones_like(turns)
    out[:, [0, -1]] = 0.292
    return skin(round_head(turns, levels, out), WHITE)


@cache
def _dyed(cut: Recipe, kit: Kit) -> Mesh:
    return cut(kit).fade(_UNDERSIDE, 1.2, 0.7).slot(Slot.HAIR).limb(Limb.HEAD)


def _under_a_hat(cut: Recipe, kit: Kit) -> Mesh:
    """Whatever is above the rim is pressed down inside it."""
    mesh, tilt = _dyed(cut, kit), math.radians(CROWN_TILT)
    up, offsets = np.array([0, -math.sin(tilt), math.cos(tilt)]), mesh.points - CROWN
    heights = (offsets @ up)[:, None]
    level = offsets - heights * up
    reach = np.maximum(np.linalg.norm(level, axis=1, keepdims=True), _INSIDE_A_HAT_M)
    pressed = mesh.shifted(lambda _: (level * _INSIDE_A_HAT_M / reach + 0.01 * up - offsets) * (heights > 0))
    return Mesh(pressed.vertices, mesh.triangles[(heights[mesh.triangles, 0] <= 0).any(axis=1)])


# Each cut: bare, as it is worn with a hat, and what a hood leaves showing.
_CUTS: dict[str, tuple[Recipe, Recipe, Recipe | None]] = {
    "short": (short, short, fringe),
    "quiff": (quiff, short, parting),
    "curls": (curls, curls, front_curls),
    "bald": (bald, bald, None),
    "long": (long, long, parting),
    "ponytail": (ponytail, ponytail, parting),
    "bun": (bun, partial(bun, up_by=-18), parting),
    "bob": (bob, bob, fringe),
}
PIECES = {
    **{f"{name}_hair": Piece(partial(_dyed, bare)) for name, (bare, _, _) in _CUTS.items()},
    **{f"{name}_hair_hatted": Piece(partial(_under_a_hat, low)) for name, (_, low, _) in _CUTS.items()},
    **{f"{name}_hair_hooded": Piece(partial(_dyed, front)) for name, (_, _, front) in _CUTS.items() if front},
    **{whiskers.__name__: Piece(partial(_dyed, whiskers)) for whiskers in (moustache, beard, goatee)},
}
