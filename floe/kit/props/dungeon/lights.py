"""What lights the cellar: lanterns, sconces, and things that glow of themselves."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import GOLD, NAVY, WINDOW
from floe.kit.props.dungeon.walls import DARK_TIMBER, LOW_M
from floe.kit.props.forms import around, tube
from floe.kit.props.house_style import LIT_PAPER
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_GLOWS = ("30c8b0", "3898d8")
# Each of a clump: where it is on the wall, and its size.
_SHELVES = ((0, 0, 1.1), (0.22, 0.22, 0.75), (-0.16, 0.36, 0.6), (0.16, -0.24, 0.55))


@prop("rail_lantern", place="cellar", spots={"light": (0, 0, LOW_M + 0.32)})
def rail_lantern(kit: Kit) -> Mesh:
    """A paper box that stands on a low wall."""
    paper = kit.box(0.25, 0.25, 0.34, WINDOW, 0.02).at(z=0.14).made_of(Material.GLOW)
    stiles = around(kit.box(0.035, 0.035, 0.4, DARK_TIMBER, 0).at(0.125, 0.125, 0.1), 4)
    roof = kit.lathe([(0.28, 0.48), (0.27, 0.52), (0.07, 0.62), (0, 0.68)], NAVY, 4).facet().at(h=45)
    return join(kit.box(0.36, 0.36, 0.14, DARK_TIMBER, 0.02), paper, roof, *kit.fine(stiles)).at(z=LOW_M)


@prop("sconce", place="cellar", spots={"light": (0, -0.4, 2.25)})
def sconce(kit: Kit) -> Mesh:
    plate = kit.box(0.13, 0.05, 0.34, GOLD, 0.02).at(0, -0.17, 1.8)
    arm = tube(kit, [(0, -0.17, 1.98), (0, -0.3, 1.9), (0, -0.4, 1.96), (0, -0.4, 2.1)], 0.022, GOLD)
    shade = kit.lathe([(0.04, 0), (0.12, 0.08), (0.12, 0.18), (0.16, 0.3), (0, 0.26)], LIT_PAPER)
    return join(join(plate, arm).made_of(Material.GLOSS), shade.at(0, -0.4, 2.08).made_of(Material.GLOW))


@prop("shelf_fungi", place="cellar")
def shelf_fungi(kit: Kit) -> Mesh:
    """They glow, and grow out of a wall that is behind them."""
    shelves = (
        kit.lathe([(0.2, 0), (0.17, 0.05), (0, 0.09)], _GLOWS[number % 2], 10).at(x, -0.16, z, p=12, s=size)
        for number, (x, z, size) in enumerate(_SHELVES)
    )
    return join(*shelves).made_of(Material.GLOW)
