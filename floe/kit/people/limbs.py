"""Arms, legs and feet."""

from floe.kit.mesh import Mesh, join
from floe.kit.palette import GOLD, RED, WHITE
from floe.kit.people.anatomy import FUR, SHADED, SIDES, Limb, Piece, Slot, in_hand
from floe.kit.recipe import Recipe
from floe.kit.shapes import Kit

_PLAIN_SHOE, _WELLY = "6b4230", "3f9a55"


def parka_arm(kit: Kit) -> Mesh:
    sleeve = _from_shoulder(kit, 0.088, 0.08, 0.25).slot(Slot.TOP)
    cuff = kit.ring(0.066, 0.03, FUR, 7).at(z=-0.235)
    return join(sleeve, *kit.fine(cuff))


def sleeved_arm(kit: Kit) -> Mesh:
    cuff = kit.lathe([(0.05, -0.262), (0.074, -0.255), (0.076, -0.215), (0.06, -0.21)], SHADED, 8)
    return join(_from_shoulder(kit, 0.082, 0.068, 0.25), *kit.fine(cuff)).slot(Slot.TOP)


def bare_arm(kit: Kit) -> Mesh:
    return _from_shoulder(kit, 0.066, 0.052, 0.28).slot(Slot.SKIN)


def short_sleeved_arm(kit: Kit) -> Mesh:
    forearm = kit.lathe([(0.052, -0.28), (0.064, -0.06)], WHITE, 8)
    sleeve = _from_shoulder(kit, 0.082, 0.088, 0.11).slot(Slot.TOP)
    return join(sleeve, forearm.slot(Slot.SKIN))


def trouser_leg(kit: Kit) -> Mesh:
    return kit.lathe([(0.074, 0.08), (0.102, 0.38)], WHITE, 9).slot(Slot.TROUSERS)


def bare_leg(kit: Kit) -> Mesh:
    return kit.lathe([(0.056, 0.06), (0.078, 0.36)], WHITE, 8).slot(Slot.SKIN)


def shorts_leg(kit: Kit) -> Mesh:
    cloth = kit.lathe([*[(0.05, 0.215)] * kit.high, (0.102, 0.21), (0.11, 0.38)], WHITE, 9)
    return join(bare_leg(kit), cloth.slot(Slot.TROUSERS))


def shoe(kit: Kit) -> Mesh:
    sole = kit.lathe([(0, 0), (1, 0), (1.03, 0.04), (0.8, 0.05)], FUR, 10).at(
        0, 0.033, -0.004, s=(0.088, 0.138, 1)
    )
    return join(_foot(kit, 0.155, 0.115), *kit.fine(sole))


def winter_boot(kit: Kit) -> Mesh:
    return join(_foot(kit, 0.17, 0.14), *kit.fine(kit.ring(0.075, 0.032, FUR, 8).at(z=0.16)))


def welly(kit: Kit) -> Mesh:
    shaft = kit.lathe([(0.082, 0.08), (0.106, 0.23), (0.06, 0.235)], _WELLY, 9)
    return join(kit.box(0.17, 0.25, 0.13, _WELLY, 0.06, 2).at(y=0.03), shaft)


def bare_foot(kit: Kit) -> Mesh:
    return kit.box(0.13, 0.2, 0.09, WHITE, 0.045, 2).at(y=0.035).slot(Slot.SKIN)


def snow_boot(kit: Kit) -> Mesh:
    boot = join(kit.box(0.21, 0.32, 0.19, RED, 0.075, 2), kit.box(0.23, 0.35, 0.04, GOLD))
    if not kit.high:
        # Without its bevels a box is a brick.
        toe = kit.lathe([(0.115, 0.04), (0.105, 0.13), (0.05, 0.2)], RED, 10)
        boot = join(toe, kit.lathe([(0.12, 0), (0.12, 0.04), (0.1, 0.04)], GOLD, 10)).at(s=(1, 1.5, 1))
    return join(boot.at(0, 0.04, -0.005), kit.ring(0.09, 0.045, FUR, 8).at(z=0.195))


def _from_shoulder(kit: Kit, shoulder: float, wrist: float, length: float) -> Mesh:
    if not kit.high:
        return kit.lathe([(wrist, -length), (shoulder * 1.1, 0.02), (0, shoulder)], WHITE, 5)
    end = [(0, -length), (wrist, -length), (wrist, 0.01 - length)]
    return kit.lathe([*end, *kit.arc(shoulder, 0, 90, 3)], WHITE, 8)


def _hand(kit: Kit, radius: float) -> Mesh:
    return kit.ball(radius, WHITE, 8 if kit.high else 4).at(z=-0.31, s=1 if kit.high else 1.2)


def _foot(kit: Kit, width: float, height: float) -> Mesh:
    foot = kit.box(width, 0.245, height, WHITE if kit.high else _PLAIN_SHOE, 0.062, 2).at(y=0.033)
    return foot.slot(Slot.SHOES) if kit.high else foot


def _arms(arm: Recipe, casts: bool = True) -> Piece:
    def both(kit: Kit) -> Mesh:
        one = arm(kit)
        return join(*(in_hand(one, side) for side in SIDES))

    return Piece(both, casts)


def _legs(leg: Recipe, casts: bool = True) -> Piece:
    def both(kit: Kit) -> Mesh:
        one = leg(kit).limb(Limb.LEG)
        return join(*(one.at(side * 0.125) for side in SIDES))

    return Piece(both, casts)


PIECES = {
    "parka_sleeves": _arms(parka_arm),
    "long_sleeves": _arms(sleeved_arm),
    "short_sleeves": _arms(short_sleeved_arm),
    "bare_arms": _arms(bare_arm),
    "hands": _arms(lambda kit: _hand(kit, 0.07).slot(Slot.SKIN), casts=False),
    "mittens": _arms(lambda kit: _hand(kit, 0.085).slot(Slot.KNIT), casts=False),
    "trousers": _legs(trouser_leg),
    "shorts": _legs(shorts_leg),
    "bare_legs": _legs(bare_leg),
    "shoes": _legs(shoe, casts=False),
    "winter_boots": _legs(winter_boot, casts=False),
    "wellies": _legs(welly, casts=False),
    "bare_feet": _legs(bare_foot, casts=False),
    "snow_boots": _legs(snow_boot, casts=False),
}
