"""Icons for the cellar's kitchen: its machines and its hires."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    LOG,
    OURS,
    PALE_WOOD,
    RED,
    TEAL,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.forms import paired
from floe.kit.props.icons import DEEP_RED, FUR, SKINS, TWINE
from floe.kit.props.relief import cushion, dot, posed, stroke, tile, turned
from floe.kit.props.ringside.ring_icons import bust
from floe.kit.props.symbols import SKY, SLATE
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

CAST_IRON = "5b6c96"
SOIL = "8a5a3c"
TUNA = "e0505e"
GLOWING = "6ff0d8"


def _steam(kit: Kit, *across: float) -> Mesh:
    wisp = stroke(kit, [(0, 0), (0.05, 0.09), (-0.03, 0.2), (0.03, 0.3)], (0.03, 0.05, 0.05, 0.025), FUR)
    return join(*(wisp.at(x) for x in across))


def _mushroom(kit: Kit, cap: Color) -> Mesh:
    dome = kit.ball(0.24, cap, 10, start=-10).at(z=0.26, s=(1, 1, 0.8))
    spots = [dot(kit, 0.045, CREAM, 6).at(x, -0.2, z) for x, z in ((-0.09, 0.33), (0.08, 0.36))]
    return join(kit.cone(0.1, 0.075, 0.28, CREAM, 8), dome, *spots)


def _rice(kit: Kit, radius: float) -> Mesh:
    return kit.ball(radius, WHITE, 8, start=0).at(s=(1, 1, 0.85))


def _bowl(kit: Kit) -> Mesh:
    dish = kit.lathe([(0.16, 0), (0.17, 0.06), (0.34, 0.18), (0.4, 0.38)], RED, 14)
    return join(dish, kit.cone(0.38, 0.38, 0.02, GOLD).at(z=0.35), kit.ring(0.39, 0.03, CREAM).at(z=0.38))


def _hire(kit: Kit, skin: Color, coat: Color, work: Mesh) -> Mesh:
    """One of the crew, with what they look after in front of them."""
    band = tile(kit, 0.66, 0.13, WHITE, 0.06).at(0, -0.15, 0.12)
    return join(bust(kit, skin, coat), band, work.at(0.36, -0.6, -0.58))


@prop("icon_pot", place="icons")
def pot(kit: Kit) -> Mesh:
    belly = kit.lathe([(0, 0), (0.3, 0.02), (0.46, 0.2), (0.44, 0.44)], CAST_IRON, 16).made_of(Material.GLOSS)
    stew = join(kit.cone(0.42, 0.42, 0.02, OURS, 14), kit.ring(0.44, 0.05, SLATE, 16)).at(z=0.44)
    bits = [
        kit.ball(0.085, color, 6).at(x, y, 0.47)
        for x, y, color in ((-0.2, -0.08, GREEN), (0.02, -0.18, CREAM), (0.2, 0, GOLD))
    ]
    ear = kit.ring(0.09, 0.035, SLATE, 8).at(0.52, z=0.36)
    return turned(belly, stew, *bits, paired(ear), _steam(kit, -0.14, 0.14).at(z=0.62), h=0, p=26)


@prop("icon_rack", place="icons")
def rack(kit: Kit) -> Mesh:
    shelf = join(kit.box(0.9, 0.36, 0.08, TWINE), *(_rice(kit, 0.16).at(x, z=0.08) for x in (-0.2, 0.2)))
    post = kit.box(0.1, 0.3, 0.95, WOOD).at(0.45)
    return turned(paired(post), shelf.at(z=0.16), shelf.at(z=0.58), h=-10, p=14)


@prop("icon_barrel", place="icons")
def barrel(kit: Kit) -> Mesh:
    staves = kit.lathe([(0.32, 0), (0.41, 0.25), (0.41, 0.5), (0.35, 0.72)], LOG, 12).facet(0.8)
    hoops = [kit.ring(0.39, 0.035, CAST_IRON).at(z=z) for z in (0.17, 0.56)]
    salt = _rice(kit, 0.35).at(z=0.71, s=(1, 1, 0.4))
    return turned(staves, *hoops, salt, kit.box(0.36, 0.2, 0.14, TUNA, 0.04).at(z=0.8, r=-14), h=0, p=20)


@prop("icon_bed", place="icons")
def bed(kit: Kit) -> Mesh:
    box = join(kit.box(1, 0.5, 0.24, LOG), kit.box(0.88, 0.4, 0.27, SOIL))
    crop = [_mushroom(kit, RED).at(x, 0, 0.26, s=size) for x, size in ((-0.18, 1.25), (0.27, 0.85))]
    return turned(box, *crop, h=-10, p=16)


@prop("icon_steam_basket", place="icons")
def steam_basket(kit: Kit) -> Mesh:
    tier = join(kit.cone(0.44, 0.44, 0.22, PALE_WOOD, 16), kit.ring(0.44, 0.04, LOG, 16))
    lid = join(kit.cone(0.46, 0.1, 0.14, TWINE, 16), kit.ring(0.44, 0.04, LOG, 16)).at(z=0.46)
    return turned(tier, tier.at(z=0.23), lid, _steam(kit, -0.22, 0, 0.22).at(z=0.68), h=0, p=16)


@prop("icon_smokehouse", place="icons")
def smokehouse(kit: Kit) -> Mesh:
    hut = cushion(kit, [(-0.3, -0.4), (0.3, -0.4), (0.3, 0.05), (0, 0.26), (-0.3, 0.05)], WOOD, 0.06)
    roof = stroke(kit, [(0.43, 0), (0, 0.33)], 0.08, SLATE).at(y=-0.06)
    fire = tile(kit, 0.42, 0.4, GOLD).at(0, -0.05, -0.2).fade(OURS, -0.1, -0.4)
    fillet = stroke(kit, [(0.09, -0.08), (0.09, -0.26)], (0.035, 0.065), DEEP_RED).at(y=-0.1)
    puffs = [dot(kit, size, FUR).at(x, 0, z) for x, z, size in ((0.28, 0.46, 0.09), (0.42, 0.56, 0.12))]
    return posed(hut, paired(roof, fillet), fire, tile(kit, 0.14, 0.3, DARK_WOOD).at(0.26, z=0.24), *puffs)


@prop("icon_grow_shelf", place="icons")
def grow_shelf(kit: Kit) -> Mesh:
    crop = [_mushroom(kit, GLOWING).at(x, z=0.07, s=0.78) for x in (-0.2, 0.2)]
    shelf = join(kit.box(0.9, 0.34, 0.08, "9b7ede"), *crop)
    post = kit.box(0.09, 0.3, 1, CAST_IRON).at(0.46)
    return turned(paired(post), shelf.at(z=0.05), shelf.at(z=0.55), h=-10, p=10)


@prop("icon_washer", place="icons")
def washer(kit: Kit) -> Mesh:
    basket = join(kit.cone(0.2, 0.3, 0.22, TWINE), _rice(kit, 0.26).at(z=0.22))
    return _hire(kit, SKINS[0], SKY, turned(basket, h=0))


@prop("icon_salter", place="icons")
def salter(kit: Kit) -> Mesh:
    return _hire(kit, SKINS[1], TEAL, barrel(kit).at(s=0.66))


@prop("icon_picker", place="icons")
def picker(kit: Kit) -> Mesh:
    return _hire(kit, SKINS[2], GREEN, _mushroom(kit, RED).at(s=1.25))


@prop("icon_attendant", place="icons")
def attendant(kit: Kit) -> Mesh:
    return _hire(kit, SKINS[0], OURS, turned(_bowl(kit), h=0, p=26).at(z=0.04, s=0.8))


@prop("icon_cook", place="icons")
def cook(kit: Kit) -> Mesh:
    puffs = [dot(kit, 0.17, WHITE).at(x, -0.1, z) for x, z in ((-0.19, 0.3), (0, 0.37), (0.19, 0.3))]
    return join(_hire(kit, SKINS[1], CREAM, pot(kit).at(z=0.04, s=0.62)), *puffs)
