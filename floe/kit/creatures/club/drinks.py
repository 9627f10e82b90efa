"""The glass that Al serves, and the icons of what goes in it."""

from floe.kit.creatures.club.tailor import GLASS, cocktail, tumbler
from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import GREEN, RED, WHITE
from floe.kit.recipe import prop
from floe.kit.shapes import Kit


@prop("club_highball", place="cellar")
def club_highball(kit: Kit) -> Mesh:
    """The drink takes each copy's tint."""
    drink = kit.lathe([(0.06, 0.025), (0.08, 0.21)], GLASS, 10).slot(TINTED)
    top = kit.lathe([(0.08, 0.21), (0.085, 0.25), (0.07, 0.25), (0, 0.2)], WHITE, 10)
    straw = kit.rod((0, 0, 0.15), (0.06, 0.05, 0.34), 0.009, RED, 4)
    return join(kit.cone(0.06, 0.06, 0.025, WHITE), drink, top, straw).made_of(Material.GLOSS)


@prop("icon_drink_tonic", place="icons")
def icon_drink_tonic(kit: Kit) -> Mesh:
    return join(tumbler(kit, GREEN), kit.rod((0, 0, 0.1), (0.07, 0, 0.28), 0.012, RED)).at(p=12)


@prop("icon_drink_special", place="icons")
def icon_drink_special(kit: Kit) -> Mesh:
    return join(cocktail(kit, "ff5fa8"), kit.ball(0.035, RED).at(0.08, 0, 0.25)).at(p=28)


@prop("icon_drink_for_gus", place="icons")
def icon_drink_for_gus(kit: Kit) -> Mesh:
    handle = kit.ring(0.05, 0.014, GLASS).at(0.1, 0, 0.07, p=90)
    return join(tumbler(kit, "f0a63c"), handle, kit.ball(0.085, WHITE).at(z=0.18, s=(1, 1, 0.5))).at(p=12)
