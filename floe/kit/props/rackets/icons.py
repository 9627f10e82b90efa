"""Eddie's coin, Harry's IOU and the morning paper."""

import numpy as np

from floe.kit.creatures.anatomy import Face, jointed, stilled
from floe.kit.creatures.cast import CAST
from floe.kit.mesh import Floats, Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, NAVY, RED, WHITE, Color
from floe.kit.props.icons import PALE_GOLD
from floe.kit.props.pictures import oblong, print_lines
from floe.kit.props.relief import cushion, dot, posed, star_outline, stroke, tile
from floe.kit.props.symbols import AMBER, SLATE
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

# How far up his model the coin is centred.
_LIKENESS_M = 1.66
_BEADS, _UNDER_THE_RIM = 20, 0.45


def _tucked_in(points: Floats) -> Floats:
    flat = points * (1, 0, 1)
    out = np.linalg.norm(flat, axis=1, keepdims=True)
    return np.asarray(flat * (_UNDER_THE_RIM / np.maximum(out, _UNDER_THE_RIM) - 1))


def _coin(kit: Kit, face: Face, enamel: Color, heading: float, tilt: float) -> Mesh:
    whole = stilled(jointed(CAST["eddie"], Kit(kit.high)), face)
    whole = whole.at(z=-_LIKENESS_M, h=heading).at(p=-4).at(y=-0.5, r=tilt, s=0.66)
    out = np.hypot(whole.points[:, :1], whole.points[:, 2:])
    inside = whole.keeping(out[whole.triangles, 0].min(axis=1) < _UNDER_THE_RIM)
    likeness = inside.shifted(_tucked_in)
    rim = (
        kit.lathe([(0.5, 0), (0.49, 0.04), (0.42, 0.04), (0.405, 0)], GOLD, 48)
        .at(p=90)
        .fade(AMBER, 0.3, -0.6)
    )
    field = kit.lathe([(0.42, 0), (0, 0)], enamel, 32).at(p=90)
    beads = [dot(kit, 0.017, PALE_GOLD, 6).at(x, -0.05, z) for x, z in arc(0.455, 0, 360, _BEADS)[:-1]]
    sparkle = cushion(kit, star_outline(0.035, 0.015), PALE_GOLD, 0.005)
    stars = [sparkle.at(x, -0.02, z) for x, z in ((-0.31, -0.14), (0.31, -0.14))]
    # The rim stands in front, and so trims his shoulders.
    return join(field, likeness, join(rim, *beads, *stars).at(y=-1).made_of(Material.GLOSS))


# They are portraits, and so are photographed large enough to fill the screen.
@prop("icon_portrait_coin_grin", place="icons")
def coin_grin(kit: Kit) -> Mesh:
    return _coin(kit, Face.GLAD, "17807f", 168, -5)


@prop("icon_portrait_coin_grimace", place="icons")
def coin_grimace(kit: Kit) -> Mesh:
    return _coin(kit, Face.GLUM, "b02434", 192, 7)


@prop("icon_iou", place="icons")
def iou(kit: Kit) -> Mesh:
    """A hammerhead, seen from above."""
    body = stroke(kit, [(0, 0.26), (0, 0.02), (0.04, -0.2), (0.14, -0.36)], (0.13, 0.16, 0.11, 0.04), SLATE)
    hammer = stroke(kit, [(-0.32, 0.3), (0, 0.36), (0.32, 0.3)], (0.1, 0.12, 0.1), SLATE)
    eye = join(dot(kit, 0.075, WHITE, 8), dot(kit, 0.04, NAVY, 8).at(y=-0.03))
    fin = cushion(kit, [(0, 0.13), (-0.3, -0.09), (0, -0.03), (0.3, -0.09)], SLATE, 0.035)
    tail = fin.at(0.16, 0, -0.4, r=-35, s=0.65)
    return posed(body, hammer, fin, tail, *(eye.at(x, -0.1, 0.31) for x in (-0.33, 0.33)))


@prop("icon_newspaper", place="icons")
def newspaper(kit: Kit) -> Mesh:
    photograph = join(oblong(0.32, 0.34, SLATE), dot(kit, 0.1, GOLD, 8).at(y=-0.01))
    page = join(
        oblong(0.74, 0.15, RED).at(z=0.24),
        photograph.at(-0.21, z=-0.11),
        print_lines(0.35, 4, 0.095, NAVY).at(0.195, z=0.035),
    )
    return posed(
        tile(kit, 0.9, 0.76, "d9cdb8").at(0.05, 0.05, -0.05), tile(kit, 0.9, 0.76, CREAM), page.at(y=-0.045)
    ).at(r=-8)
