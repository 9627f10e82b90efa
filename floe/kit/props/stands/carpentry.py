"""Parts that the stands share. Each stand is built as the north one: x along it, and y back."""

from collections.abc import Iterable

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, OURS, THEIRS, Color
from floe.kit.props.forms import mirrored, patch
from floe.kit.props.house_style import lights, pole
from floe.kit.props.pictures import collage, fish_picture, oblong
from floe.kit.props.stands.seating import CORNER, Side
from floe.kit.recipe import Spot
from floe.kit.shapes import Kit

TEAMS = {Side.NORTH: OURS, Side.WEST: THEIRS}
CRIMSON, LACQUER = "c93a44", "3b2f4a"


def sided(side: Side, *parts: Mesh) -> Mesh:
    """The west stand is the north one's reflection in their corner."""
    mesh = join(*parts)
    return mesh if side is Side.NORTH else mirrored(mesh).at(h=90)


def lamps(side: Side, places: Iterable[Spot]) -> dict[str, Spot]:
    """The `light` spots of a mesh that is `sided`."""
    on_the_map = (side.place(*place) for place in places)
    return lights((x - CORNER[0], y - CORNER[1], z) for x, y, z in on_the_map)


def top(x: tuple[float, float], y: tuple[float, float], z: float, color: Color) -> Mesh:
    return patch([(x[0], y[0], z), (x[1], y[0], z), (x[1], y[1], z), (x[0], y[1], z)], color)


def front(x: tuple[float, float], y: float, z: tuple[float, float], color: Color) -> Mesh:
    return patch([(x[0], y, z[0]), (x[1], y, z[0]), (x[1], y, z[1]), (x[0], y, z[1])], color)


def slab(x: tuple[float, float], y: tuple[float, float], z: tuple[float, float], color: Color) -> Mesh:
    """A plain box between these bounds."""
    box = Kit(high=False).box(x[1] - x[0], y[1] - y[0], z[1] - z[0], color)
    return box.at(sum(x) / 2, sum(y) / 2, z[0])


def zabuton(kit: Kit, color: Color, width: float = 0.42) -> Mesh:
    """A square floor cushion, with a tuft in its middle."""
    profile = [(0.66, 0), (0.72, 0.08), (0.52, 0.2), (0, 0.18)] if kit.high else [(0.7, 0.04), (0, 0.2)]
    tuft = top((-0.06, 0.06), (-0.06, 0.06), 0.2, GOLD)
    return join(kit.lathe(profile, color, 4).at(h=45), *kit.fine(tuft)).at(s=width)


def nobori(kit: Kit, color: Color, height: float = 2.4) -> Mesh:
    """A tall banner on a pole, with a fish on it. It can be seen from both sides."""
    drop, width = height * 0.62, 0.5
    cloth = collage(
        oblong(width, drop, color),
        join(
            oblong(width, drop * 0.1, CREAM).at(z=-drop * 0.36),
            oblong(width, drop * 0.05, CREAM).at(z=drop * 0.4),
            *kit.fine(fish_picture(kit, drop * 0.55, CREAM).at(z=drop * 0.03, r=90)),
        ),
    )
    both = join(cloth, oblong(width, drop, color).at(h=180)).at(width / 2 + 0.04, 0, height - drop / 2 - 0.08)
    flag = both.made_of(Material.FLAG).slot(np.clip((height - both.points[:, 2]) / drop, 0, 1) * 200)
    arm = pole(kit, (0, 0, height - 0.06), (width + 0.08, 0, height - 0.06), 0.02, DARK_WOOD)
    return join(pole(kit, (0, 0, 0), (0, 0, height + 0.1), 0.03, DARK_WOOD), flag, *kit.fine(arm))
