"""The pieces that people are made of. `shaders/people.vert` poses them, and has the same joints."""

from dataclasses import dataclass
from enum import IntEnum

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, INK, PALE_WOOD, RED, WHITE, WOOD
from floe.kit.recipe import Recipe
from floe.kit.shapes import Kit

FUR, BOOT, LIP = "fff6e6", "6b4230", "7a3030"
COAT_PROFILE = [(0, 0.27), (0.27, 0.27), (0.295, 0.34), (0.275, 0.52), (0.22, 0.7), (0.12, 0.82)]
HEAD_Z, HEAD_SHAPE = 1.05, (1.08, 1, 0.95)
SIDES = (-1, 1)


class Limb(IntEnum):
    LEG = 1
    ARM = 2
    HEAD = 3
    EYE = 4


class Slot(IntEnum):
    """A look's colours, in order. The mesh's own colour multiplies its slot's."""

    COAT = 1
    KNIT = 2
    SKIN = 3
    HAIR = 4
    TROUSERS = 5
    ACCENT = 6


@dataclass(frozen=True)
class Piece:
    recipe: Recipe
    # Small pieces skip the shadow pass.
    casts: bool = False


def body(kit: Kit) -> Mesh:
    coat = kit.lathe(COAT_PROFILE, WHITE, 14).fade("c8bcd0", 0.55, 0.2).slot(Slot.COAT)
    hem = kit.ring(0.275, 0.048, FUR).at(z=0.3)
    zip_line = kit.rod((0, 0.293, 0.34), (0, 0.235, 0.68), 0.013, FUR, 4)
    pocket = kit.box(0.11, 0.04, 0.09, "d0c8d0", 0.02).at(y=0.275, z=0.39).slot(Slot.COAT)
    details = kit.fine(hem, zip_line, pocket.at(h=-36), pocket.at(h=36))
    legs = [_leg(kit).at(side * 0.125) for side in SIDES]
    arms = [_arm(kit).at(side * 0.215, 0, 0.7, r=-side * 32) for side in SIDES]
    eyes = [_on_face(_eye(kit), side * 22, -3, 0.293) for side in SIDES]
    return join(coat, *details, *legs, *arms, *eyes, _head(kit))


def hood(kit: Kit) -> Mesh:
    tuft = kit.ball(0.085, FUR, 7)
    tufts = [tuft.at(0.305, 0, 0.02 * (index % 2)).at(h=index * 24) for index in range(15)]
    trim = join(*tufts) if kit.high else kit.ring(0.31, 0.085, FUR)
    shell = kit.ball(0.375, WHITE, 14, start=-22).slot(Slot.COAT).at(p=90)
    return join(shell, trim.at(y=0.15, p=90)).at(0, -0.02, 1.06, s=(1.05, 1, 0.98)).limb(Limb.HEAD)


def hair_and_scarf(kit: Kit) -> Mesh:
    """What shows when the hood is down."""
    hair = kit.ball(0.318, WHITE, 16, start=-15).at(0, -0.015, 1.06, p=62, s=(1.07, 1, 1)).slot(Slot.HAIR)
    ear = kit.ball(0.06, WHITE, 7).at(s=(0.7, 0.8, 1)).slot(Slot.SKIN)
    head = join(hair, *kit.fine(*(ear.at(side * 0.335, 0.06, 0.99) for side in SIDES))).limb(Limb.HEAD)
    wrap = kit.ring(0.18, 0.075, WHITE, 12).at(z=0.77)
    loose_end = kit.box(0.12, 0.05, 0.26, WHITE, 0.025).at(0.1, 0.29, 0.5, p=14)
    return join(head, join(wrap, loose_end).slot(Slot.KNIT))


def bobble_hat(kit: Kit) -> Mesh:
    knit = join(kit.ball(0.3, WHITE, 14, start=0), kit.ring(0.29, 0.058, "e6e0e6")).slot(Slot.KNIT)
    return _on_crown(join(knit, kit.ball(0.1, FUR, 8).at(z=0.35)))


def trapper_hat(kit: Kit) -> Mesh:
    crown = kit.ball(0.32, WHITE, 14, start=0).slot(Slot.ACCENT)
    brow = kit.box(0.4, 0.1, 0.17, FUR, 0.05).at(0, 0.27, 0.02, p=12)
    flaps = [kit.ball(0.15, FUR, 8).at(side * 0.31, 0.04, -0.14, s=(0.5, 1, 1.3)) for side in SIDES]
    return _on_crown(join(crown, brow, *flaps))


def earmuffs(kit: Kit) -> Mesh:
    band = kit.ring(0.345, 0.025, WHITE, 10, sweep=180).at(0, 0.02, 1.06, p=90).slot(Slot.KNIT)
    bun = kit.ball(0.14, WHITE).at(0, -0.17, 1.41).slot(Slot.HAIR)
    muffs = [kit.ball(0.115, FUR).at(side * 0.35, 0.02, 1.04, s=(0.75, 1, 1)) for side in SIDES]
    return join(band, bun, *muffs).limb(Limb.HEAD)


def crew_uniform(kit: Kit) -> Mesh:
    """A sou'wester and an apron."""
    outline = [(0.26, 0.02), (0.43, -0.04), (0.44, -0.01), (0.3, 0.09), (0.27, 0.22), (0.15, 0.31), (0, 0.33)]
    hat = _on_crown(kit.lathe(outline, WHITE, 14).slot(Slot.ACCENT).at(z=0.04, p=6))
    apron = kit.lathe([(0.325, 0.24), (0.315, 0.4), (0.29, 0.54), (0.24, 0.69)], CREAM, 8, sweep=110).at(h=35)
    return join(hat, apron)


def headband(kit: Kit) -> Mesh:
    """Worn with the hood: across the brow, and knotted round the back."""
    brow = kit.ring(0.285, 0.046, WHITE, 10, sweep=130).at(0, 0.035, 1.2, h=25, s=(1, 1, 1.15))
    back = kit.ring(0.375, 0.05, WHITE, 12, sweep=220).at(h=160).at(0, -0.02, 1.2, s=(1.02, 0.97, 1.2))
    knot = kit.ball(0.08, WHITE, 8).at(0, -0.42, 1.2)
    tail = kit.box(0.1, 0.04, 0.3, WHITE, 0.02)
    tails = [tail.at(0, -0.44, 1.2, p=25, r=side * 135) for side in SIDES]
    return join(brow, back, knot, *tails).slot(Slot.ACCENT).limb(Limb.HEAD)


def back_basket(kit: Kit) -> Mesh:
    weave = kit.lathe([(0, 0), (0.17, 0), (0.23, 0.4), (0.2, 0.4), (0.18, 0.3), (0, 0.3)], PALE_WOOD).facet(
        0.7
    )
    hoops = [kit.ring(radius, 0.025, WOOD, 12).at(z=z) for radius, z in ((0.2, 0.16), (0.225, 0.4))]
    straps = [
        kit.ring(0.2, 0.025, DARK_WOOD, 8).at(side * 0.15, 0, 0.6, r=90, s=(1, 1.35, 1)) for side in SIDES
    ]
    return join(join(weave, *hoops).at(0, -0.4, 0.32, s=(1.15, 0.85, 1)), *kit.fine(*straps))


def snow_boots(kit: Kit) -> Mesh:
    shoe = join(
        kit.box(0.21, 0.32, 0.19, RED, 0.075, 2).at(y=0.04), kit.box(0.23, 0.35, 0.04, GOLD).at(y=0.04)
    )
    boot = join(shoe, kit.ring(0.09, 0.045, FUR, 8).at(z=0.2)).limb(Limb.LEG)
    return join(*(boot.at(side * 0.13, 0, -0.005) for side in SIDES))


def smile(kit: Kit) -> Mesh:
    return _on_face(_lip(kit).at(h=205).at(p=90), 0, -16, 0.295).limb(Limb.HEAD)


def straight_face(kit: Kit) -> Mesh:
    return _on_face(kit.rod((-0.04, 0, 0), (0.04, 0, 0), 0.01, LIP, 4), 0, -22, 0.295).limb(Limb.HEAD)


def scowl(kit: Kit) -> Mesh:
    mouth = _on_face(_lip(kit).at(h=25).at(p=90), 0, -28, 0.295)
    brow = kit.rod((-0.055, 0, 0), (0.055, 0, 0), 0.016, INK, 4)
    brows = [_on_face(brow.at(r=-side * 28), -side * 21, 11, 0.3) for side in SIDES]
    return join(mouth, *brows).limb(Limb.HEAD)


PIECES = {
    "body": Piece(body, casts=True),
    "hood": Piece(hood, casts=True),
    "hair_and_scarf": Piece(hair_and_scarf),
    "bobble_hat": Piece(bobble_hat, casts=True),
    "trapper_hat": Piece(trapper_hat),
    "earmuffs": Piece(earmuffs),
    "crew_uniform": Piece(crew_uniform, casts=True),
    "headband": Piece(headband),
    "back_basket": Piece(back_basket),
    "snow_boots": Piece(snow_boots),
    "smile": Piece(smile),
    "straight_face": Piece(straight_face),
    "scowl": Piece(scowl),
}


def _head(kit: Kit) -> Mesh:
    skull = kit.ball(0.3, WHITE, 16).at(z=HEAD_Z, s=HEAD_SHAPE)
    nose = _on_face(kit.ball(0.028, "ffdfd2", 7), 0, -10)
    cheek = kit.ball(0.052, "ffb0a8", 8).at(s=(1, 0.25, 0.7))
    cheeks = [_on_face(cheek, side * 37, -16, 0.29) for side in SIDES]
    lock = kit.ball(0.125, WHITE, 9)
    fringe = [
        _on_face(lock.at(r=a * 0.9, s=(1, 0.45, 0.62)), -a, 36 - abs(a) * 0.16, 0.275) for a in (-34, 2, 36)
    ]
    skin = join(skull, *kit.fine(nose, *cheeks)).slot(Slot.SKIN)
    return join(skin, join(*fringe).slot(Slot.HAIR)).limb(Limb.HEAD)


def _eye(kit: Kit) -> Mesh:
    glint = kit.ball(0.013, WHITE, 5).at(-0.01, 0.016, 0.021)
    return join(kit.ball(0.04, INK, 8).at(s=(0.85, 0.45, 1.3)), *kit.fine(glint)).limb(Limb.EYE)


def _lip(kit: Kit) -> Mesh:
    return kit.ring(0.042, 0.01, LIP, 6, sweep=130)


def _leg(kit: Kit) -> Mesh:
    trousers = kit.cone(0.075, 0.09, 0.26, WHITE, 7).at(z=0.1).slot(Slot.TROUSERS)
    boot = kit.box(0.17, 0.25, 0.14, BOOT, 0.065, 2).at(y=0.03)
    return join(trousers, boot, *kit.fine(kit.ring(0.075, 0.032, FUR, 8).at(z=0.16))).limb(Limb.LEG)


def _arm(kit: Kit) -> Mesh:
    sleeve = kit.capsule(0.078, 0.088, 0.2, WHITE).at(z=-0.2).slot(Slot.COAT)
    mitten = kit.ball(0.085, WHITE, 8).at(z=-0.31).slot(Slot.KNIT)
    return join(sleeve, mitten, *kit.fine(kit.ring(0.066, 0.03, FUR, 8).at(z=-0.235))).limb(Limb.ARM)


def _on_face(part: Mesh, round_by: float, up_by: float, out: float = 0.3) -> Mesh:
    return part.at(y=out).at(h=round_by, p=up_by).at(z=HEAD_Z, s=HEAD_SHAPE)


def _on_crown(hat: Mesh) -> Mesh:
    return hat.at(0, -0.05, 1.2, p=20, s=(1.05, 1, 0.9)).limb(Limb.HEAD)
