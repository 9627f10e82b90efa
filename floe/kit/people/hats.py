"""Everything worn on the head. A hat is built on z = 0, at least 0.29 wide at the rim and 0.17 high."""

from functools import partial

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import GOLD, WHITE
from floe.kit.people.anatomy import FUR, HEAD_Z, SHADED, SIDES, Limb, Piece, Slot, on_crown, on_head
from floe.kit.recipe import Recipe
from floe.kit.shapes import Kit

TOQUE_RANKS = 9
_STRAW = "f6d488"


def hood(kit: Kit) -> Mesh:
    tuft = kit.ball(0.085, FUR, 7)
    tufts = [tuft.at(0.305, 0, 0.02 * (index % 2)).at(h=index * 24) for index in range(15)]
    trim = join(*tufts) if kit.high else kit.ring(0.31, 0.085, FUR, 16)
    shell = kit.lathe(kit.arc(0.375, -22, 90, 6), WHITE, 16).slot(Slot.TOP).at(p=90)
    return join(shell, trim.at(y=0.15, p=90)).at(0, -0.02, 1.06, s=(1.05, 1, 0.98)).limb(Limb.HEAD)


def hood_down(kit: Kit) -> Mesh:
    bag = kit.ball(0.19, SHADED, 8).at(0, -0.24, 0.66, s=(1.1, 0.55, 0.8)).slot(Slot.TOP)
    return join(bag, kit.ring(0.22, 0.045, FUR, 6, sweep=150).at(h=195).at(0, -0.1, 0.75))


def earmuffs(kit: Kit) -> Mesh:
    muffs = [kit.ball(0.115, FUR, 8).at(side * 0.37, 0.04, 1.03, s=(0.75, 1, 1)) for side in SIDES]
    return join(_arch(kit, 0.025).slot(Slot.KNIT), *muffs).limb(Limb.HEAD)


def hairband(kit: Kit) -> Mesh:
    wing = kit.lathe([(0, 0), (0.075, 0.11), (0, 0.15)], WHITE, 7).at(s=(1, 0.6, 1))
    bow = join(*(wing.at(r=side * 90) for side in SIDES), *kit.fine(kit.ball(0.04, SHADED, 6)))
    return join(_arch(kit, 0.032), bow.at(z=0.4).at(0, 0.07, HEAD_Z, r=-32)).slot(Slot.HAT).limb(Limb.HEAD)


def headband(kit: Kit) -> Mesh:
    """Low enough to show under a hat."""
    band = kit.lathe([(0.3, -0.042), (0.352, -0.034), (0.338, 0.036), (0.28, 0.046)], WHITE, 16)
    tied = join(band.at(s=(1.06, 1, 1) if kit.high else (1.13, 1.08, 1)), _knot(kit).at(y=-0.38))
    return tied.at(0, -0.02, 1.135, p=14).slot(Slot.BELT).limb(Limb.HEAD)


def headband_hooded(kit: Kit) -> Mesh:
    brow = kit.ring(0.285, 0.046, WHITE, 10, sweep=130).at(0, 0.035, 1.2, h=25, s=(1, 1, 1.15))
    back = kit.ring(0.375, 0.05, WHITE, 12, sweep=220).at(h=160).at(0, -0.02, 1.2, s=(1.02, 0.97, 1.2))
    return join(brow, back, _knot(kit).at(0, -0.42, 1.2)).slot(Slot.BELT).limb(Limb.HEAD)


def towel(kit: Kit) -> Mesh:
    folded = join(kit.box(0.3, 0.22, 0.07, FUR), kit.box(0.27, 0.2, 0.06, FUR).at(z=0.055))
    return on_head(folded.at(p=-90), 0, 80, 0.315)


def bobble_hat(kit: Kit) -> Mesh:
    knit = join(_dome(kit, 0.3, 0.3), _roll(kit, 0.29, 0.058, "e6e0e6")).slot(Slot.KNIT)
    return join(knit, kit.ball(0.1, FUR, 8).at(z=0.35))


def trapper_hat(kit: Kit) -> Mesh:
    brow = kit.box(0.4, 0.15, 0.19, FUR, 0.06, 2).at(0, 0.29, -0.01, p=14)
    flaps = [kit.ball(0.15, FUR, 8).at(side * 0.33, 0.04, -0.14, s=(0.5, 1, 1.3)) for side in SIDES]
    return join(_dome(kit, 0.325, 0.32).slot(Slot.HAT), brow, *flaps)


def baseball_cap(kit: Kit) -> Mesh:
    peak = _peak(kit, FUR).at(0, 0.25, 0.01, p=-6, s=(1, 1.05, 1))
    badge = kit.ball(0.055, FUR, 7).at(0, 0.275, 0.13, p=28, s=(1, 0.3, 1))
    return join(
        _dome(kit, 0.32, 0.27).slot(Slot.HAT), peak, *kit.fine(badge, kit.ball(0.035, FUR, 5).at(z=0.27))
    )


def flat_cap(kit: Kit) -> Mesh:
    crown = kit.lathe([(0.3, -0.02), (0.345, 0.06), (0.3, 0.15), (0.17, 0.2), (0, 0.21)], WHITE, 16)
    swept = crown.shifted(lambda points: points[:, 2:] * (0, 0.3, 0))
    return join(swept, _peak(kit, SHADED).at(y=0.24, p=-10, s=(1.05, 0.85, 1))).slot(Slot.HAT)


def beret(kit: Kit) -> Mesh:
    felt = kit.lathe([(0.295, -0.02), (0.385, 0.07), (0.35, 0.15), (0.2, 0.21), (0, 0.22)], WHITE, 16)
    slouched = felt.shifted(lambda points: points[:, 2:] * (0.35, 0, 0) - points[:, :1] * (0, 0, 0.08))
    return join(slouched, *kit.fine(kit.cone(0.02, 0.016, 0.07, SHADED, 5).at(0.07, 0, 0.21))).slot(Slot.HAT)


def straw_hat(kit: Kit) -> Mesh:
    return join(_brim(kit, 0.49, -0.03, _STRAW), _dome(kit, 0.3, 0.26, _STRAW), _ribbon(kit, Slot.KNIT))


def wide_hat(kit: Kit) -> Mesh:
    felt = join(_brim(kit, 0.52, -0.02), _dome(kit, 0.3, 0.23)).slot(Slot.HAT)
    petal = kit.ball(0.06, WHITE, 6).slot(Slot.TOP)
    flower = [petal.at(0.19 + x, 0.25 - x, 0.1 + z) for x, z in ((-0.04, 0), (0.04, 0), (0, 0.07))]
    return join(felt, _ribbon(kit, Slot.TOP), *kit.fine(*flower))


def top_hat(kit: Kit) -> Mesh:
    pipe = kit.lathe([(0.285, 0), (0.255, 0.16), (0.28, 0.43), (0.26, 0.45), (0, 0.45)], WHITE, 16)
    return _upright(join(join(pipe, _brim(kit, 0.4, 0.02)).slot(Slot.HAT), _ribbon(kit, Slot.TRIM)))


def bowler(kit: Kit) -> Mesh:
    return join(
        join(_dome(kit, 0.295, 0.33), _brim(kit, 0.38, 0.035)).slot(Slot.HAT), _ribbon(kit, Slot.TRIM)
    )


def pillbox(kit: Kit) -> Mesh:
    """Pinned on top of the hair, to one side."""
    pin = kit.ball(0.04, GOLD, 6).at(0, 0.165, 0.11)
    box = join(kit.cone(0.175, 0.165, 0.19, WHITE, 12).slot(Slot.HAT), *kit.fine(pin))
    return box.at(z=0.27).at(z=HEAD_Z, p=-4, r=24).limb(Limb.HEAD)


def souwester(kit: Kit) -> Mesh:
    outline = [(0.26, 0.02), (0.43, -0.04), (0.44, -0.01), (0.3, 0.09), (0.27, 0.22), (0.15, 0.31), (0, 0.33)]
    return kit.lathe(outline, WHITE, 14).slot(Slot.HAT).at(z=0.01, p=4)


def toque(kit: Kit, rank: int) -> Mesh:
    top = 0.15 + 0.055 * rank
    band = kit.lathe([(0.305, -0.02), (0.285, top)], WHITE, 16).facet(0.6)
    puff = kit.lathe(
        [(0.28, -0.01), (0.36, 0.06), (0.35, 0.14), (0.22, 0.21), (0, 0.23)], WHITE, 16, star=0.09 * kit.high
    )
    return _upright(join(band, puff.at(z=top)))


def _upright(hat: Mesh) -> Mesh:
    """Lean a tall hat forwards from its rim, or it would seem about to fall off."""
    return hat.shifted(lambda points: np.maximum(points[:, 2:], 0) * (0, 0.24, 0))


def _dome(kit: Kit, radius: float, height: float, color: str = WHITE) -> Mesh:
    return kit.lathe(kit.arc(1, -4, 90, 5) * (radius, height), color, 16)


def _roll(kit: Kit, radius: float, thickness: float, color: str) -> Mesh:
    return kit.lathe(np.add(kit.arc(thickness, -110, 110, 4 if kit.high else 2), (radius, 0)), color, 16)


def _brim(kit: Kit, radius: float, curl: float, color: str = WHITE) -> Mesh:
    edge = [(radius - 0.015, curl - 0.018), (radius, curl), (radius - 0.02, curl + 0.018)]
    return kit.lathe([(0.25, -0.02), *(edge if kit.high else edge[1:2]), (0.25, 0.03)], color, 16)


def _ribbon(kit: Kit, slot: Slot) -> Mesh:
    return kit.lathe([(0.312, 0.015), (0.29, 0.105), *[(0.25, 0.11)] * kit.high], WHITE, 16).slot(slot)


def _peak(kit: Kit, color: str) -> Mesh:
    return kit.lathe([(0, -0.02), (0.23, -0.01), *[(0.23, 0.012)] * kit.high, (0, 0.03)], color, 12)


def _arch(kit: Kit, thickness: float) -> Mesh:
    return kit.ring(0.335, thickness, WHITE, 10, sweep=180).at(0, 0.04, HEAD_Z, p=86, s=(1.08, 1, 1.3))


def _knot(kit: Kit) -> Mesh:
    tail = kit.box(0.1, 0.04, 0.28, WHITE, 0.02)
    return join(
        *kit.fine(kit.ball(0.075, WHITE, 7)), *(tail.at(y=-0.02, p=-25, r=side * 135) for side in SIDES)
    )


def _worn(hat: Recipe) -> Piece:
    return Piece(lambda kit: on_crown(hat(kit)), casts=True)


# These cover the crown, so the hair under them is pressed flat.
CROWNING = {
    **{
        hat.__name__: _worn(hat)
        for hat in (
            bobble_hat,
            trapper_hat,
            baseball_cap,
            flat_cap,
            beret,
            straw_hat,
            wide_hat,
            top_hat,
            bowler,
            souwester,
        )
    },
    **{f"toque_{rank}": _worn(partial(toque, rank=rank)) for rank in range(TOQUE_RANKS)},
}
PIECES = {
    **CROWNING,
    "hood": Piece(hood, casts=True),
    "hood_down": Piece(hood_down, high_only=True),
    **{
        small.__name__: Piece(small)
        for small in (earmuffs, hairband, headband, headband_hooded, pillbox, towel)
    },
}
