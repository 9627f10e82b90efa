"""What shows a new player the way."""

from floe.kit.mesh import Material, Mesh
from floe.kit.palette import GOLD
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
