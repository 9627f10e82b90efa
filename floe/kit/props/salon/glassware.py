"""What is poured, carried and drunk from in the salon."""

from floe.kit.mesh import TINTED, Mesh, join
from floe.kit.palette import GOLD, RED, STEEL, WHITE, Color
from floe.kit.props.salon.style import BRASS, CHAMPAGNE, CRYSTAL, shiny
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

# A flute's bowl starts this far above its foot, and is this deep.
STEM_M, BOWL_M = 0.1, 0.18


def bottle(kit: Kit, color: Color, height: float = 0.34) -> Mesh:
    body = kit.lathe([(0.06, 0), (0.06, 0.55 * height), (0.022, 0.75 * height), (0.022, height)], color, 6)
    return shiny(body, kit.lathe([(0.028, 0.88 * height), (0.028, height), (0, height)], GOLD, 5))


def coupe(kit: Kit, drink: Color = CHAMPAGNE) -> Mesh:
    glass = kit.lathe([(0.05, 0), (0.012, 0.02), (0.012, 0.09), (0.09, 0.17)], CRYSTAL, 7)
    return shiny(glass, kit.lathe([(0.085, 0.165), (0, 0.165)], drink, 7))


@prop("flute", place="salon")
def flute(kit: Kit) -> Mesh:
    """The bowl is its far side alone, from any side, so that the drink shows in it."""
    top = STEM_M + BOWL_M
    stem = kit.lathe([(0.045, 0), (0.01, 0.015), (0.01, STEM_M - 0.01), (0.026, STEM_M)], CRYSTAL, 8)
    inside = kit.lathe([(0.05, top), (0.048, STEM_M + 0.06), (0.026, STEM_M)], CRYSTAL, 10)
    rim = kit.lathe([(0.052, top - 0.012), (0.052, top)], WHITE, 10)
    return shiny(stem, inside, rim)


@prop("flute_fill", place="salon")
def flute_fill(kit: Kit) -> Mesh:
    """It stands on the stem, and is squashed as it is drunk."""
    depth = BOWL_M - 0.03
    drink = kit.lathe([(0.022, 0), (0.043, 0.06), (0.045, depth)], "f09a2a", 10).fade("ffc24d", 0, depth)
    return shiny(drink, kit.lathe([(0.045, depth), (0, depth + 0.008)], "fff6d8", 10))


@prop("salver", place="salon")
def salver(kit: Kit) -> Mesh:
    return shiny(kit.lathe([(0, 0), (0.24, 0), (0.28, 0.035), (0.25, 0.02), (0, 0.02)], BRASS, 16))


@prop("cocktail", place="salon")
def cocktail(kit: Kit) -> Mesh:
    glass = kit.lathe([(0.05, 0), (0.012, 0.02), (0.012, 0.1), (0.03, 0.12)], CRYSTAL, 7)
    drink = kit.lathe([(0.02, 0.11), (0.09, 0.2), (0.09, 0.2), (0, 0.2)], WHITE, 8).slot(TINTED)
    return shiny(glass, drink, kit.ball(0.028, RED, 5).at(0.05, 0, 0.22))


@prop("shaker", place="salon")
def shaker(kit: Kit) -> Mesh:
    outline = [(0, 0), (0.055, 0), (0.075, 0.19), (0.04, 0.25), (0.035, 0.3), (0, 0.3)]
    return shiny(kit.lathe(outline, STEEL, 10), kit.lathe([(0.078, 0.16), (0.08, 0.19)], BRASS, 10))


@prop("bar_cloth", place="salon")
def bar_cloth(kit: Kit) -> Mesh:
    return join(kit.lathe([(0.1, 0), (0.06, 0.14), (0, 0.19)], WHITE, 8, star=0.35))
