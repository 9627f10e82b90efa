"""The small parts that the kitchen's rooms share. On Low they keep only the faces that the camera sees."""

from collections.abc import Iterable

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, LOG, PALE_WOOD, ROPE, WOOD, Color
from floe.kit.props.brush import brushed
from floe.kit.props.dock import EMBER
from floe.kit.props.forms import band, paired, patch
from floe.kit.props.house_style import HINOKI
from floe.kit.props.pictures import oblong
from floe.kit.recipe import Spot
from floe.kit.shapes import Kit

SOOT, SUMI = "3a2c3a", "33283a"
CEDAR, BARK, CLAY, BRICK, COPPER = "d99560", "8a5a3c", "d9a273", "c0644a", "e58a4e"
SALT, SOIL, REED = "f4f6ff", "5c3f36", "e8c987"


def numbered(name: str, places: Iterable[Spot]) -> dict[str, Spot]:
    return {f"{name}_{count}": at for count, at in enumerate(places, 1)}


def flat(width: float, depth: float, color: Color) -> Mesh:
    """A rectangle lying on z = 0."""
    return oblong(width, depth, color).at(p=-90)


def slab(kit: Kit, width: float, depth: float, height: float, color: Color, bevel: float = 0.02) -> Mesh:
    """A box that is never turned more than a little, so that Low can leave off its back and underside."""
    if kit.high:
        return kit.box(width, depth, height, color, bevel)
    x, y = width / 2, depth / 2
    side = patch([(-x, y, 0), (-x, -y, 0), (-x, -y, height), (-x, y, height)], color)
    front = oblong(width, height, color).at(0, -y, height / 2)
    return join(flat(width, depth, color).at(z=height), front, paired(side))


def lid(kit: Kit, radius: float, color: Color, sides: int = 12) -> Mesh:
    """A circle lying on z = 0, with the corners of a lathe of as many sides."""
    return kit.lathe([(radius, 0), (0, 0)], color, sides)


def lashing(kit: Kit, radius: float) -> Mesh:
    return band(kit, radius, radius * 1.1, ROPE, 6)


def tub(
    kit: Kit, radius: float, height: float, wood: Color, hoop: Color, filling: Color, sides: int = 14
) -> Mesh:
    """Hooped staves, full to a little under the rim."""
    staves = kit.lathe([(radius * 0.88, 0), (radius, height)], wood, sides).facet(0.9)
    inner = radius - min(0.05, radius / 6)
    rim = kit.lathe([(radius, height), (inner, height)], PALE_WOOD, sides)
    well = kit.lathe([(inner, height), (inner, height - 0.04)], DARK_WOOD, sides)
    hoops = [
        kit.lathe(
            [(radius * (0.895 + 0.12 * up) + 0.006, height * up) for up in (low, low + 0.11)], hoop, sides
        )
        for low in ((0.16, 0.68) if kit.high else (0.6,))
    ]
    top = lid(kit, inner, filling, sides).at(z=height - 0.04 * kit.high)
    return join(staves.fade(DARK_WOOD, height * 0.8, -height), rim, top, *hoops, *kit.fine(well))


def mound(kit: Kit, radius: float, height: float, color: Color, sides: int = 10) -> Mesh:
    outline = [(radius, 0), (radius * 0.62, height * 0.68), (0, height)]
    return kit.lathe(outline if kit.high else outline[::2], color, sides)


def log(kit: Kit, length: float, radius: float, color: Color = BARK) -> Mesh:
    """Lying along Y, with its sawn end towards -Y."""
    bark = kit.lathe([(radius, 0), (radius, length)], color, 7).facet(0.6)
    end = lid(kit, radius, PALE_WOOD, 7).at(z=length)
    heart = lid(kit, radius * 0.5, LOG, 6).at(z=length + 0.004)
    return join(bark, end, *kit.fine(heart)).at(y=length / 2, p=90)


def flame(kit: Kit, height: float) -> Mesh:
    outline = [(0.2, 0), (0.33, 0.26), (0.17, 0.6), (0, 1)]
    tongue = kit.lathe(outline if kit.high else outline[1::2], GOLD, 6).fade(EMBER, 0.1, 1)
    return tongue.at(s=height).made_of(Material.GLOW)


def fire_mouth(kit: Kit, width: float, height: float) -> Mesh:
    """A glowing arch facing -Y, with its sill at z = 0."""
    arch = np.insert(kit.arc(1, 0, 180, 6) * (width / 2, height), 1, 0, axis=1)
    glow = patch(arch * 0.8, GOLD).fade(EMBER, 0, height * 0.6).made_of(Material.GLOW)
    return join(patch(arch, SOOT), glow.at(y=-0.006))


def jar(kit: Kit, height: float, glaze: Color, cover: Color = ROPE) -> Mesh:
    """Glazed, with a cloth tied over its mouth."""
    outline = [(0.26, 0), (0.41, 0.3), (0.43, 0.58), (0.24, 0.84)]
    pot = kit.lathe(outline if kit.high else [outline[0], (0.45, 0.5), outline[3]], glaze, 10)
    zigzag = np.tile(np.arange(11) % 2, 2)[:, None] * (0, 0, -0.09)
    slip = kit.lathe([(0.428, 0.4), (0.436, 0.5)], CREAM, 10)
    frill = [(0.37, 0.76), (0.25, 0.87), (0.28, 0.96), (0, 1)]
    cloth = (
        kit.lathe(frill, cover, 12, star=0.1) if kit.high else kit.lathe([(0.32, 0.82), (0, 1)], cover, 10)
    )
    tie = band(kit, 0.245, 0.06, DARK_WOOD).at(z=0.87)
    glazed = join(pot, slip.shifted(lambda _: zigzag)) if kit.high else pot
    return join(glazed.made_of(Material.GLOSS), cloth, *kit.fine(tie)).at(s=height)


def table(kit: Kit, width: float, depth: float, height: float, top: Color = HINOKI, leg: float = 0.1) -> Mesh:
    post = slab(kit, leg, leg, height - 0.08, DARK_WOOD).at(width / 2 - leg)
    legs = paired(post.at(y=leg - depth / 2), post.at(y=depth / 2 - leg))
    apron = slab(kit, width - leg * 1.6, depth - leg * 1.6, 0.1, WOOD, 0).at(z=height - 0.18)
    return join(legs, slab(kit, width, depth, 0.08, top, 0.03).at(z=height - 0.08), *kit.fine(apron))


def name_board(kit: Kit, character: str, size: float, color: Color = HINOKI) -> Mesh:
    """Centred on the origin, facing -Y."""
    frame = slab(kit, size, 0.05, size, DARK_WOOD).at(z=-size / 2)
    face = oblong(size * 0.88, size * 0.88, color).at(y=-0.03)
    return join(frame, face, brushed(character, size * 0.7, SUMI).at(y=-0.036))
