"""Mr. Fugu's matchbook. It is a metre tall, so that its lettering can be placed, and is drawn far smaller."""

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD
from floe.kit.props.arena.oddments import ZINC, plank
from floe.kit.props.arena.scrawls import puffer_crest
from floe.kit.props.club.style import glowing
from floe.kit.props.pictures import collage, oblong
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_RED, _GILT, _FACE = "b00010", "e08c00", 0.062


@prop(
    "matchbook",
    place="undertow",
    signs=[
        Sign("matchbook_front_1", (0, -0.1, 0.3), 0.09, 0.56, GOLD),
        Sign("matchbook_front_2", (0, -0.1, 0.19), 0.14, 0.58, GOLD),
        *(
            Sign(f"matchbook_back_{row + 1}", (0, 0.1, 0.27 - 0.13 * row), 0.095, 0.56, CREAM, heading=180)
            for row in range(3)
        ),
    ],
)
def matchbook(kit: Kit) -> Mesh:
    """Centred on the origin. It makes its own light, since it is looked at away from any lamp."""
    cover = collage(oblong(0.72, 0.84, _GILT), oblong(0.68, 0.8, _RED))
    front = collage(cover, puffer_crest(kit, 0.2, _GILT).at(0, -0.005, -0.13))
    striker = collage(oblong(0.62, 0.15, "503030"), oblong(0.12, 0.018, ZINC))
    back = collage(cover, striker.at(0, -0.005, -0.27)).at(y=-_FACE).at(h=180)
    match = join(
        plank(kit, 0.055, 0.03, 0.1, "c8a878").at(z=0.44),
        kit.ball(0.042, "e05888", 6).at(z=0.56, s=(1, 0.75, 1.35)),
    )
    matches = (match.at(x) for x in np.linspace(-0.31, 0.31, 8).tolist())
    return glowing(kit.box(0.8, 0.12, 0.92, _RED, 0.02).at(z=-0.46), front.at(y=-_FACE), back, *matches)
