"""What lies about on the dock."""

from floe.kit.mesh import Mesh, join
from floe.kit.palette import NAVY, WOOD
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

BARREL_PROFILE = [(0.28, 0), (0.35, 0.25), (0.35, 0.5), (0.29, 0.76), (0.25, 0.76), (0.25, 0.7), (0, 0.7)]


@prop("barrel", place="dock")
def barrel(kit: Kit) -> Mesh:
    staves = kit.lathe(BARREL_PROFILE, WOOD).facet(0.8)
    hoops = [kit.ring(0.335, 0.025, NAVY, sides=12).at(z=z) for z in (0.18, 0.58)]
    return join(staves, *hoops, kit.snow_cap(0.27).at(z=0.74))
