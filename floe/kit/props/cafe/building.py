"""The café's walls and door. A span is one tile long, stands behind y = 0, and shows the room its front."""

from collections.abc import Callable

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, GOLD, NAVY, PINK, RED, WHITE, Color
from floe.kit.props.cafe.measures import LOW_WALL_M, TALL_WALL_M, TILE_M, WALL_M
from floe.kit.props.cafe.style import (
    BRASS,
    BRICK,
    CANDLELIGHT,
    COPPER,
    DEEP_PETROL,
    HARBOUR_BLUE,
    OAK,
    OCHRE,
    PETROL,
    PLASTER,
    ROSE,
    SAGE,
    SLATE_BOARD,
    TERRACOTTA,
    WALNUT,
    awning,
    block,
    flame,
    mat,
    posy,
    stick,
)
from floe.kit.props.dock import life_ring
from floe.kit.props.forms import cutout, paired, tube
from floe.kit.props.pictures import collage, disc, fish_picture, line, oblong, polygon, rounded_oblong, waves
from floe.kit.recipe import Prop, Sign, Spot, prop
from floe.kit.shapes import Kit

_DADO_M, _EYE_M = 0.9, 1.65
_DOOR_M = 2.0
_SKY, _CHINA_BLUE, _COIR = "b5e2f5", "3c68b8", "c99a5b"

Hanging = Callable[[Kit], Mesh]


def _coping() -> Mesh:
    return block(TILE_M, WALL_M + 0.14, 0.12, WALNUT).at(0, WALL_M / 2, TALL_WALL_M)


def _tall_wall(kit: Kit) -> Mesh:
    plaster = block(TILE_M, WALL_M, TALL_WALL_M, PLASTER).fade("f2cfa0", TALL_WALL_M, 0).at(y=WALL_M / 2)
    panels = join(*(oblong(0.4, 0.52, DEEP_PETROL).at(x, 0, 0.48) for x in (-TILE_M / 4, TILE_M / 4)))
    wainscot = collage(oblong(TILE_M, _DADO_M, PETROL).at(z=_DADO_M / 2), panels).at(y=-0.012)
    pennants = [
        polygon([(-0.12, 0), (0, -0.2), (0.12, 0)], color).at(
            (at - 1) * TILE_M / 3, -0.075, TALL_WALL_M + 0.04
        )
        for at, color in enumerate((RED, GOLD, PETROL))
    ]
    return join(
        plaster,
        *pennants,
        wainscot,
        block(TILE_M, 0.1, 0.06, CREAM).at(z=_DADO_M),
        _coping(),
        *kit.fine(block(TILE_M, 0.06, 0.12, CREAM), block(TILE_M, 0.08, 0.1, WALNUT).at(z=TALL_WALL_M - 0.1)),
    )


def _span(name: str, signs: tuple[Sign, ...] = (), **spots: Spot) -> Callable[[Hanging], Prop]:
    """A tall span, with something hung on it at eye level."""

    def hang(hanging: Hanging) -> Prop:
        named = prop(f"cafe_{name}_span", "cafe", signs, spots)
        return named(lambda kit: join(_tall_wall(kit), hanging(kit).at(0, -0.012, _EYE_M)))

    return hang


def _framed(width: float, height: float, color: Color, *layers: Mesh) -> Mesh:
    return join(block(width, 0.06, height, color).at(z=-height / 2), collage(*layers).at(y=-0.036))


@_span("window")
def window(kit: Kit) -> Mesh:
    glass = oblong(0.7, 1.0, "5fb0ea").fade("c8ecf8", 0.5, -0.6).made_of(Material.GLOSS)
    bars = join(oblong(0.045, 1.0, WHITE), oblong(0.7, 0.045, WHITE).at(z=0.16))
    drape = polygon([(0.27, -0.08), (0.33, -0.5), (0.5, -0.5), (0.5, 0.6), (0.1, 0.6)], BRICK).at(y=-0.07)
    sill = block(0.92, 0.26, 0.05, WHITE).at(z=-0.6)
    geranium = join(stick(0.06, 0.085, 0.12, TERRACOTTA, 6), posy(kit, 0.13, (RED, PINK), 5).at(z=0.12))
    candle = join(stick(0.03, 0.03, 0.18, CREAM), flame(0.07).at(z=0.18))
    on_the_sill = join(geranium.at(-0.12), *kit.fine(candle.at(0.17))).at(0, -0.09, -0.55)
    rail = oblong(1.04, 0.04, BRASS).at(0, -0.08, 0.6)
    return join(_framed(0.82, 1.12, WHITE, glass, bars), paired(drape), rail, sill, on_the_sill)


@_span("lamp", light=(0, -0.26, 1.86))
def lamp(kit: Kit) -> Mesh:
    arm = tube(kit, [(0, 0, 0.3), (0, -0.1, 0.52), (0, -0.22, 0.52), (0, -0.24, 0.4)], 0.018, BRASS, 4)
    shade = kit.lathe([(0.2, 0.27), (0.13, 0.39), (0, 0.44)], COPPER, 10).made_of(Material.GLOSS)
    bulb = kit.ball(0.11, CANDLELIGHT, 8).at(z=0.22).made_of(Material.GLOW)
    cameo = collage(disc(kit, 0.15, WHITE, 12), disc(kit, 0.1, _CHINA_BLUE, 10)).at(z=-0.25)
    return join(arm, join(shade, bulb).at(y=-0.24), cameo)


@_span("shelf")
def shelf(kit: Kit) -> Mesh:
    boards = [block(0.96, 0.3, 0.05, OAK).at(z=z) for z in (-0.36, 0.14)]
    plate = collage(disc(kit, 0.14, _CHINA_BLUE, 12), disc(kit, 0.1, WHITE, 10))
    plates = [plate.at(x, -0.04, 0.33) for x in (-0.31, 0, 0.31)]
    jars = []
    for x, height, color in ((-0.34, 0.26, OCHRE), (-0.12, 0.19, BRICK), (0.1, 0.3, SAGE), (0.33, 0.2, ROSE)):
        lid = kit.lathe([(0.08, height), (0.06, height + 0.04), (0, height + 0.05)], CREAM, 6)
        jar = (
            join(stick(0.075, 0.075, height, color, 6), lid) if kit.high else block(0.14, 0.1, height, color)
        )
        jars.append(jar.at(x, -0.075, -0.31).made_of(Material.GLOSS))
    return join(*boards, *plates, *jars)


@_span("seascape")
def seascape(kit: Kit) -> Mesh:
    sails = join(
        polygon([(0.02, -0.07), (0.2, -0.07), (0.02, 0.22)], WHITE),
        polygon([(-0.16, -0.07), (-0.01, -0.07), (-0.01, 0.17)], CREAM),
        polygon([(-0.13, -0.17), (0.15, -0.17), (0.22, -0.09), (-0.2, -0.09)], BRICK),
    )
    sea = join(waves(kit, 0.72, 0.12, PETROL, 4).at(z=-0.28), disc(kit, 0.07, GOLD, 10).at(-0.24, 0, 0.16))
    return _framed(0.86, 0.7, BRASS, oblong(0.72, 0.56, HARBOUR_BLUE), sea, sails).at(z=0.05)


@_span("prints")
def prints(kit: Kit) -> Mesh:
    cross = join(oblong(0.42, 0.06, WHITE), oblong(0.06, 0.3, WHITE).at(-0.06))
    flag = _framed(0.5, 0.38, OAK, oblong(0.42, 0.3, RED), cross)
    fish = _framed(0.58, 0.42, WALNUT, oblong(0.5, 0.34, CREAM), fish_picture(kit, 0.42, PETROL))
    return join(flag.at(-0.2, 0, 0.32), fish.at(0.16, 0, -0.18))


@_span("life_ring")
def hung_ring(kit: Kit) -> Mesh:
    ring = life_ring(kit)
    low, high = ring.bounds()
    return ring.at(*-(low + high) / 2).at(0, -0.06, 0.05)


@_span("pans")
def pans(kit: Kit) -> Mesh:
    hung = []
    for x, radius in ((-0.3, 0.17), (0.05, 0.14), (0.34, 0.11)):
        pan = kit.lathe([(radius, 0), (radius * 0.85, 0.06), (0, 0.06)], COPPER, 10).at(p=90)
        hung.append(join(pan.at(z=-radius), oblong(0.04, 0.3, WALNUT).at(0, -0.04, 0.14)).at(x, 0, 0.08))
    return join(block(0.96, 0.06, 0.07, OAK).at(z=0.32), join(*hung).made_of(Material.GLOSS))


@_span("menu", (Sign("cafe_menu", (0, -0.07, _EYE_M + 0.38), 0.24, 0.7, CREAM),))
def menu(kit: Kit) -> Mesh:
    chalk = []
    for row, color in enumerate((GOLD, PINK, SAGE, _SKY)):
        scrawl = [(-0.33 + 0.07 * step, 0.018 * (-1) ** step) for step in range(8 - row % 2 * 2)]
        dish = line(scrawl, 0.03, color) if kit.high else oblong(0.46, 0.035, color).at(-0.1)
        chalk.append(join(dish, oblong(0.1, 0.04, WHITE).at(0.28)).at(z=0.12 - 0.17 * row))
    return _framed(0.98, 1.22, OAK, oblong(0.86, 1.1, SLATE_BOARD), join(*chalk)).at(z=0.02)


@prop("cafe_lintel_span", place="cafe")
def lintel_span(kit: Kit) -> Mesh:
    """It carries a tall wall over a hatch."""
    return join(block(TILE_M, WALL_M, 0.3, PLASTER).at(0, WALL_M / 2, TALL_WALL_M - 0.3), _coping())


@prop("cafe_low_span", place="cafe")
def low_span(kit: Kit) -> Mesh:
    wall = block(TILE_M, WALL_M, LOW_WALL_M - 0.07, OCHRE).fade("dd9230", LOW_WALL_M, -0.1)
    timbers = [block(0.08, WALL_M + 0.03, LOW_WALL_M - 0.07, WALNUT).at(x) for x in (-0.51, 0.51)]
    cap = block(TILE_M, WALL_M + 0.08, 0.07, CREAM).at(z=LOW_WALL_M - 0.07)
    return join(wall, cap, *kit.fine(*timbers, block(TILE_M, WALL_M + 0.05, 0.09, WALNUT))).at(y=WALL_M / 2)


@prop("cafe_flower_span", place="cafe")
def flower_span(kit: Kit) -> Mesh:
    colors = ((RED, WHITE), (PINK, GOLD), (WHITE, RED))
    flowers = [
        posy(kit, 0.17, pair, 6).at(0.27 * (at - 1), 0, 0.17, h=at * 70) for at, pair in enumerate(colors)
    ]
    return join(low_span(kit), join(block(0.88, 0.22, 0.19, PETROL), *flowers).at(0, WALL_M + 0.12, 0.16))


@prop("cafe_tall_post", place="cafe")
def tall_post(kit: Kit) -> Mesh:
    cap = kit.box(0.42, 0.42, 0.14, CREAM).at(z=TALL_WALL_M + 0.04)
    return join(kit.box(0.3, 0.3, TALL_WALL_M + 0.05, WALNUT), cap)


@prop("cafe_low_post", place="cafe", spots={"light": (0, 0, 0.88)})
def low_post(kit: Kit) -> Mesh:
    glass = stick(0.11, 0.13, 0.24, CANDLELIGHT).made_of(Material.GLOW).at(z=0.74)
    roof = stick(0.19, 0, 0.14, PETROL).facet().at(z=0.98)
    return join(kit.box(0.3, 0.3, 0.68, WALNUT), kit.box(0.36, 0.36, 0.07, CREAM).at(z=0.67), glass, roof)


@prop("cafe_doorway", place="cafe", spots={"light": (-0.72, 0.3, 1.6)})
def doorway(kit: Kit) -> Mesh:
    """An open doorway under an awning, in the place of a span."""
    frame = join(
        paired(kit.box(0.11, 0.24, _DOOR_M, CREAM).at(0.55)), kit.box(1.3, 0.26, 0.14, CREAM).at(z=_DOOR_M)
    )
    lantern = join(
        stick(0.08, 0.11, 0.22, CANDLELIGHT).made_of(Material.GLOW), stick(0.16, 0, 0.12, NAVY).at(z=0.22)
    )
    bracket = block(0.2, 0.03, 0.03, NAVY).at(-0.66, 0.28, 1.83)
    canopy = awning(kit, 1.5, 0.75, 0.3, BRICK, 7).at(0, WALL_M, _DOOR_M + 0.2, h=180)
    stripes = [mat(0.86, 0.06, BRICK).at(y=y, z=0.005) for y in (-0.2, 0.2)]
    doormat = join(mat(1, 0.66, _COIR), *stripes).at(0, 0.62, 0.015)
    step = block(TILE_M, WALL_M + 0.06, 0.02, OAK).at(y=WALL_M / 2)
    return join(frame.at(y=WALL_M / 2), lantern.at(-0.72, 0.3, 1.5), bracket, canopy, doormat, step)


@prop("cafe_door", place="cafe")
def door(kit: Kit) -> Mesh:
    """A stable door's lower half, which hides nobody. It is hinged at the origin."""
    porthole = collage(disc(kit, 0.17, BRASS, 12), disc(kit, 0.125, _SKY, 12)).at(0, -0.032, 0.68)
    face = join(porthole, oblong(0.72, 0.26, DEEP_PETROL).at(0, -0.032, 0.26))
    top = kit.box(0.98, 0.1, 0.06, CREAM, 0.02).at(z=0.98)
    return join(block(0.98, 0.06, 0.95, PETROL).at(z=0.04), face, face.at(h=180), top).at(0.5)


@prop("cafe_sign", "cafe", (Sign("cafe_name", (0.25, -0.085, 0.42), 0.48, 2.6, CREAM),))
def sign(kit: Kit) -> Mesh:
    """It stands on a tall wall."""
    outline = [(-1.75, 0.06), (1.75, 0.06), (1.85, 0.4), (1.75, 0.74), (0, 0.88), (-1.75, 0.74), (-1.85, 0.4)]
    face = rounded_oblong(kit, 3.44, 0.56, 0.14, DEEP_PETROL).at(0, -0.066, 0.41)
    cup = join(
        polygon([(-0.09, -0.13), (0.09, -0.13), (0.16, 0.07), (-0.16, 0.07)], CREAM),
        line(kit.arc(0.07, -90, 90, 4), 0.035, CREAM).at(0.14, 0, -0.02),
        oblong(0.38, 0.035, GOLD).at(z=-0.16),
        *(line([(x, 0.1), (x + 0.02, 0.15), (x, 0.21)], 0.03, GOLD) for x in (-0.06, 0.04)),
    )
    feet = paired(block(0.12, 0.1, 0.08, WALNUT).at(1.3))
    return join(cutout(outline, 0.12, BRASS), face, cup.at(-1.38, -0.074, 0.4), feet)
