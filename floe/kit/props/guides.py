"""What shows the player where to go and where to stand."""

from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, WHITE
from floe.kit.props.relief import cushion
from floe.kit.props.symbols import AMBER, ARROW
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

ARROW_HEIGHT = 0.9


@prop("guide_arrow", place="guides")
def guide_arrow(kit: Kit) -> Mesh:
    """Its tip is the origin. It is thick, so that it still shows when it spins edge-on."""
    arrow = cushion(kit, ARROW, GOLD, 0.09).at(r=180).shifted(lambda points: points * (0, 0.7, 0))
    low, high = arrow.bounds()
    standing = arrow.at(z=-low[2]).at(s=ARROW_HEIGHT / (high[2] - low[2]))
    return standing.fade(AMBER, ARROW_HEIGHT, 0).made_of(Material.GLOSS)


@prop("pad_disc", place="guides")
def pad_disc(kit: Kit) -> Mesh:
    """Circles are for doing something."""
    face = kit.cone(0.78, 0.78, 0.03, WHITE, 32).slot(TINTED)
    return join(face, kit.ring(0.78, 0.05, CREAM, 32).at(z=0.02))


@prop("tile_plate", place="guides")
def tile_plate(kit: Kit) -> Mesh:
    """Squares are for buying."""
    plate = kit.box(1.7, 1.7, 0.08, WHITE, 0.04).at(z=-0.05).slot(TINTED)
    across, along = kit.box(0.45, 0.1, 0.05, CREAM, 0.025), kit.box(0.1, 0.45, 0.05, CREAM, 0.025)
    bracket = join(across.at(0.62, 0.8, 0.01), along.at(0.8, 0.62, 0.01))
    return join(plate, *(bracket.at(h=heading) for heading in (0, 90, 180, 270)))
