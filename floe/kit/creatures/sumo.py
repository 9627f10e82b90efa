"""What every wrestler has: a belly, a belt, a topknot and four stout limbs."""

import math

import numpy as np

from floe.kit.creatures.anatomy import Build, Joint, on, swaying
from floe.kit.creatures.forms import Egg, limb, strand
from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, Color
from floe.kit.props.forms import paired
from floe.kit.recipe import Spot
from floe.kit.shapes import Kit

HAIR = "332a40"
_FLARE = 0.5
BELLY = Egg((0, 0, 1.0), (0.67, 0.62, 0.57))
SUMO = Build(
    shoulder=(0.49, 0.02, 1.28),
    wrist=(0.97, 0.08, 0.85),
    hip=(0.3, 0, 0.68),
    ankle=(0.36, 0, 0.13),
    neck=(0, 0.06, 1.48),
    girth=0.63,
)


def shaded(color: Color, share: float = 0.8) -> Color:
    return bytes(round(channel * share) for channel in bytes.fromhex(color)).hex()


def belt(kit: Kit, belly: Egg, color: Color, low: float = 0.62, high: float = 0.95) -> Mesh:
    """Wound three times round, with a knot behind and tassels in front."""
    wide, deep, tall = belly.radii

    def out(z: float, by: float) -> tuple[float, float]:
        return math.sqrt(1 - ((z - belly.middle[2]) / tall) ** 2) + by, z

    levels = np.linspace(low, high, 7 if kit.high else 2)
    # It hangs straighter than the belly curves, so that it shows from above.
    winds = [out(z, 0.045 + 0.025 * (index % 2) + _FLARE * (high - z)) for index, z in enumerate(levels)]
    band = kit.lathe([out(low, -0.05), *winds, out(high + 0.015, -0.03)], color, 24).at(s=(wide, deep, 1))
    front, back, floor = winds[0][0] * deep, -out(high, 0.1)[0] * deep, belly.middle[2] - tall
    under = [(0, front - 0.14, low + 0.03), (0, 0, floor + 0.02), (0, 0.14 - front, low + 0.03)]
    knot = [
        (0, back + 0.06, low + 0.1, 0.06),
        (0, back - 0.03, high - 0.05, 0.1),
        (0, back, high + 0.1, 0.07),
    ]
    tassel = strand(
        kit, [(0, 0, 0, 0.022), (0, 0.05, -0.12, 0.028), (0, 0.06, -0.22, 0.036)], shaded(color), 5, 1
    )
    tassels = (
        swaying(tassel, (0, 0, 0), 0.35).at(0, front + 0.015, low + 0.05).at(h=turn)
        for turn in ((-36, -18, 0, 18, 36) if kit.high else (-26, 0, 26))
    )
    return join(
        band,
        strand(kit, [(*point, 0.07) for point in under], color, 6, 2).at(s=(2.6, 1, 1)),
        strand(kit, knot, shaded(color, 0.9), 8, 2).at(s=(1.4, 1, 1)),
        *tassels,
    )


def topknot(kit: Kit, at: Spot, color: Color = HAIR, tie: Color = CREAM, size: float = 1) -> Mesh:
    """Folded forwards, and fanned at the end like a ginkgo leaf."""
    knots = [(0, -0.16, -0.04, 0.075), (0, -0.15, 0.1, 0.07), (0, -0.02, 0.15, 0.06), (0, 0.07, 0.14, 0.06)]
    fan = Egg((0, 0.14, 0.13), (0.17, 0.11, 0.08)).solid(kit, color, 10)
    cord = kit.ring(0.066, 0.026, tie, 10).at(0, -0.02, 0.15, p=90)
    return join(strand(kit, knots, color, 8, 2), fan, cord).at(*at, s=size)


def arm(kit: Kit, build: Build, color: Color, thick: float = 1) -> Mesh:
    """The right one, with a mitten of a hand."""
    radii = np.multiply((0.215, 0.185, 0.135), thick).tolist()
    palm = kit.ball(0.165 * thick, color, 10).at(z=-0.09, s=(0.85, 1, 1))
    thumb = kit.ball(0.065 * thick, color, 6).at(-0.03, 0.15 * thick, -0.04)
    hand = at_wrist(build, join(palm, *kit.fine(thumb)))
    return on(Joint.ARM, join(limb(kit, build.shoulder, build.wrist, radii, color), hand))


def at_wrist(build: Build, part: Mesh) -> Mesh:
    """Hang a part from the right wrist, with its -Z running on from the arm."""
    out, _, up = np.subtract(build.wrist, build.shoulder)
    return on(Joint.ARM, part.at(*build.wrist, r=-math.degrees(math.atan2(out, -up))))


def legs(kit: Kit, build: Build, color: Color, thick: float = 1, feet: Color | None = None) -> Mesh:
    x, y, _ = build.ankle
    leg = limb(kit, build.hip, build.ankle, [0.27 * thick, 0.215 * thick, 0.12 * thick], color)
    foot = Egg((x, y + 0.08 * thick, 0.08), (0.165 * thick, 0.24 * thick, 0.09)).solid(kit, feet or color, 10)
    toe = kit.ball(0.052 * thick, feet or color, 5)
    toes = (
        toe.at(x + aside * thick, y + (0.29 - abs(aside) / 3) * thick, 0.06) for aside in (-0.09, 0, 0.09)
    )
    return paired(on(Joint.LEG, leg), on(Joint.FOOT, join(foot, *kit.fine(*toes))))
