"""What grows, lies and floats round the harbour."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join, skin
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    ICE,
    LOG,
    NAVY,
    PALE_WOOD,
    RED,
    SNOW,
    STONE,
    TEAL,
    WHITE,
    WINDOW,
    WOOD,
    Color,
)
from floe.kit.props.foliage import blossoms, clump, studded
from floe.kit.props.forms import around, band, paired, patch, tube
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

NEEDLE_SHADE, ROCK_LIGHT, ROCK_FOOT = "9898a8", "b4b9cc", "666d8f"
TIP_LIGHTNESS = 110
FLOE_TOP, FLOE_SIDE, FLOE_SHELF = "f2faff", "5cc0ee", "a4e2f7"
CARROT, STRAW, DARK_STRAW = "ff8a2e", "f2c66b", "c98f4a"

# (radius, z, height)
PINE_TIERS = [(1.15, 0.5, 1.45), (0.92, 1.25, 1.3), (0.68, 1.95, 1.1), (0.44, 2.6, 0.85)]
# (heading, lean, length)
REED_BLADES = [
    (0, 4, 0.62),
    (40, 22, 0.5),
    (95, 34, 0.38),
    (150, 16, 0.55),
    (200, 30, 0.44),
    (255, 20, 0.52),
    (310, 36, 0.36),
]


def _boughs(kit: Kit, profile: list[tuple[float, float]], lifts: list[float], color: Color) -> Mesh:
    """A star-shaped skirt. Each ring of the profile rises by its lift in the notches."""
    sides = 16 if kit.high else 12
    rise = np.outer(lifts, np.arange(sides + 1) % 2).reshape(-1, 1)
    return kit.lathe(profile, color, sides, star=0.165).shifted(lambda _: rise * (0, 0, 1))


def _blossom(kit: Kit, radius: float, height: float) -> Mesh:
    """Flowers that sit on a tier's boughs."""
    petals, flowers = blossoms(kit, 0.18), []
    count = round(radius * (15 if kit.high else 7))
    for index in range(count):
        out = (0.84, 0.62, 0.74)[index % 3]
        flower = petals[index % len(petals)].at(r=42, s=1.1 - index % 2 * 0.3)
        flowers.append(flower.at(radius * out * 0.94, 0, height * (1 - out) + 0.08).at(h=index * 360 / count))
    return join(*flowers)


def _pine_tier(kit: Kit, radius: float, height: float, shade: float) -> Mesh:
    needles = [(0, 0.25), (radius * 0.95, -0.06), (radius, 0.04), (radius * 0.5, height * 0.5), (0, height)]
    snow = [(radius * 0.66, height * 0.2), (radius * 0.81, height * 0.21), (radius * 0.78, height * 0.31)]
    snow += [(radius * 0.5, height * 0.6), (0, height + 0.14)]
    if kit.high:
        green = _boughs(kit, needles, [0, 0.14, 0.12, 0, 0], WHITE)
        white = _boughs(kit, snow, [0.16, 0.16, 0.14, 0, 0], SNOW)
    else:
        green = _boughs(kit, [(radius, -0.02), needles[-1]], [0.14, 0], WHITE)
        white = _boughs(kit, [snow[1], *snow[3:]], [0.18, 0, 0], SNOW)
    # The tips are lighter, and so are gold in autumn.
    reach = np.hypot(*green.points[:, :2].T) / radius
    green = green.slot(
        shade + TIP_LIGHTNESS * (1 if kit.high else 0.4) * np.clip(reach * 2 - 1, 0, 1) ** 2
    ).made_of(Material.FOLIAGE)
    foliage = green.fade(NEEDLE_SHADE, 0.1, height).facet(0.8)
    return join(foliage, white.made_of(Material.SNOWCAP), _blossom(kit, radius, height))


def _pine(kit: Kit, tone: float) -> Mesh:
    trunk = kit.cone(0.2, 0.14, 1.1, DARK_WOOD, 7).at(z=-0.2)
    tiers = [
        _pine_tier(kit, radius, height, shade=tone**2 * 110 + level * 22).at(z=z, h=level * 37)
        for level, (radius, z, height) in enumerate(PINE_TIERS)
    ]
    return join(trunk, *tiers)


@prop("pine", place="nature")
def pine(kit: Kit) -> Mesh:
    return _pine(kit, tone=0.5)


@prop("pine_dark", place="nature")
def pine_dark(kit: Kit) -> Mesh:
    return _pine(kit, tone=0.05)


@prop("pine_light", place="nature")
def pine_light(kit: Kit) -> Mesh:
    return _pine(kit, tone=1)


@prop("bush", place="nature")
def bush(kit: Kit) -> Mesh:
    berry = kit.lathe([(0.1, 0.02), (0.11, 0.15), (0, 0.24)], RED, 4).made_of(Material.GLOSS)
    berries = studded([berry], 7, 80).at(h=25)
    middle = join(clump(kit, 140, 26, 0.6), *kit.fine(berries)).at(z=0.25, s=0.41)
    sides = [
        clump(kit, tone, 13).at(x, y, size * 0.6, h=x * 100, s=size)
        for x, y, size, tone in ((0.42, -0.12, 0.29, 180), (-0.36, -0.1, 0.25, 110))
    ]
    snow = [kit.snow_cap(0.36, 0.6).at(z=0.55), kit.snow_cap(0.25, 0.6).at(0.42, -0.12, 0.39)]
    return join(middle, *sides, *snow)


def _hewn(reaches: list[float], tiers: list[tuple[float, float]], color: Color) -> Mesh:
    """A flat-topped block with a corner at each of `reaches`. A tier is (share of the reach, z)."""
    plan = arc(1, 0, 360, len(reaches)) * np.array([*reaches, reaches[0]])[:, None]
    rings = np.array([np.insert(plan * share, 2, z, axis=1) for share, z in tiers])
    return join(skin(rings, color).facet(), patch([(0, 0, tiers[-1][1]), *rings[-1]], color))


@prop("rock", place="nature")
def rock(kit: Kit) -> Mesh:
    """A tilted boulder, and what has split off it."""
    tiers = [(0.95, -0.25), (1, 0.16), (0.82, 0.38), (0.5, 0.47)] if kit.high else [(1.1, -0.2), (0.62, 0.44)]
    boulder = _hewn([0.44, 0.36, 0.42, 0.46, 0.33, 0.4], tiers, STONE).at(-0.07, 0.04, p=6, r=-13)
    shard = _hewn(
        [0.24, 0.19, 0.23, 0.17, 0.2], [(1.1, -0.2), (1, 0.12), (0.55, 0.25)][:: 1 if kit.high else 2], STONE
    )
    pebble = _hewn([0.13, 0.1, 0.12, 0.09], [(1.3, -0.08), (0.6, 0.12)], STONE).at(-0.1, -0.4, h=20)
    stones = join(boulder, shard.at(0.32, -0.17, r=14), *kit.fine(pebble))
    return stones.fade(ROCK_LIGHT, 0.15, 0.55).fade(ROCK_FOOT, 0.15, -0.2).snowy(0.8)


@prop("floe", place="nature", spots={"top": (0, 0, 0.28)})
def floe(kit: Kit) -> Mesh:
    """A crust of snow on blue ice, which spreads into a shelf at the waterline."""
    reaches = [1, 0.9, 0.97, 0.74, 0.9, 0.96, 1, 0.86, 0.92, 0.76, 0.94]
    shelf = _hewn(reaches[2:] + reaches[:2], [(1.04, -0.3), (1.08, 0.05)], FLOE_SHELF)
    ice = _hewn(reaches, [(0.98, 0), (0.93, 0.19)], ICE).fade(FLOE_SIDE, 0.22, 0)
    crust = _hewn(reaches, [(0.97, 0.17), *[(0.97, 0.23)] * kit.high, (0.87, 0.285)], FLOE_TOP)
    block = _hewn([0.2, 0.15, 0.19, 0.14, 0.17], [(1, 0), (0.9, 0.26), (0.5, 0.34)], FLOE_TOP).fade(
        FLOE_SIDE, 0.3, -0.1
    )
    ridge = [block.at(-0.5, 0.42, 0.2, r=-16), *kit.fine(block.at(-0.24, 0.58, 0.2, h=70, r=14, s=0.7))]
    return join(join(shelf, ice, *ridge).made_of(Material.GLOSS), crust)


@prop("snowman", place="nature")
def snowman(kit: Kit) -> Mesh:
    body, head = kit.ball(0.42, SNOW, 14).at(z=0.3), kit.ball(0.29, SNOW, 14).at(z=0.88)
    scarf = join(
        kit.ring(0.23, 0.07, RED).at(z=0.68),
        kit.box(0.12, 0.05, 0.26, RED, 0.02).at(0.17, -0.38, 0.44, h=22, p=-28),
    )
    nose = kit.cone(0.05, 0, 0.26, CARROT).at(0, -0.26, 0.9, p=85)
    hat = join(kit.cone(0.19, 0.14, 0.24, TEAL), band(kit, 0.18, 0.07, CREAM).at(z=0.04)).at(
        0, 0.04, 1.1, p=-12
    )
    coal = kit.ball(0.035, NAVY, 6)
    arm, twig = (
        kit.rod((0.3, 0, 0.5), (0.72, 0, 0.85), 0.022, DARK_WOOD),
        kit.rod((0.58, 0, 0.73), (0.6, 0, 0.9), 0.016, DARK_WOOD),
    )
    buttons = kit.fine(coal.at(0, -0.385, 0.46), coal.at(0, -0.415, 0.3))
    sides = paired(coal.at(0.11, -0.24, 0.99), arm, *kit.fine(twig))
    return join(body, head, scarf, nose, hat, sides, *buttons).made_of(Material.SNOWCAP)


def sawn_log(kit: Kit, radius: float, length: float, bark: Color, sides: int = 9) -> Mesh:
    """Standing on z = 0, with its pale cut face on top."""
    trunk = kit.cone(radius, radius, length, bark, sides).facet(0.7)
    face = kit.lathe([(radius * 0.8, length + 0.004), (0, length + 0.004)], PALE_WOOD, sides)
    growth_ring = kit.lathe([(radius * 0.48, length + 0.008), (radius * 0.38, length + 0.008)], LOG, sides)
    return join(trunk, face, *kit.fine(growth_ring))


@prop("stump", place="nature")
def stump(kit: Kit) -> Mesh:
    root = tube(kit, [(0.15, 0, 0.2), (0.32, 0, 0.04), (0.48, 0, -0.03)], [0.12, 0.1, 0.03], DARK_WOOD, 5)
    snow = kit.snow_cap(0.16, 0.45).at(0.1, 0.09, 0.41)
    return join(sawn_log(kit, 0.29, 0.4, DARK_WOOD), around(root.facet(0.7), 5), snow)


@prop("log_pile", place="nature")
def log_pile(kit: Kit) -> Mesh:
    logs = [sawn_log(kit, 0.15, 0.9, bark, 8).at(y=0.45, p=90) for bark in (WOOD, DARK_WOOD)]
    stacked = [
        logs[(row + place) % 2].at(
            (place - (count - 1) / 2) * 0.3, (place + row) % 3 * 0.04 - 0.04, 0.145 + row * 0.25
        )
        for row, count in enumerate((4, 3, 2))
        for place in range(count)
    ]
    stakes = paired(kit.rod((0.63, 0, 0), (0.65, 0, 0.55), 0.035, LOG))
    return join(*stacked, stakes, kit.snow_cap(0.32, 0.4).at(0, 0.05, 0.78, s=(1, 1.25, 1)))


@prop("reeds", place="nature")
def reeds(kit: Kit) -> Mesh:
    blades = []
    for heading, lean, length in REED_BLADES if kit.high else REED_BLADES[::2]:
        path = [(0, 0, -0.03), (0, 0, length * 0.55), (length * 0.2, 0, length)]
        blade = tube(kit, path, [0.025, 0.035, 0], STRAW, 3).fade(DARK_STRAW, 0.3, 0)
        blades.append(blade.at(0.04, r=lean).at(h=heading))
    return join(*blades)


@prop("buoy", place="nature")
def buoy(kit: Kit) -> Mesh:
    hull = kit.lathe([(0.25, -0.15), (0.38, 0), (0.37, 0.14), (0.22, 0.22)], RED, 14)
    stripe = kit.lathe([(0.22, 0.22), (0.165, 0.46)], CREAM, 14)
    neck = kit.lathe([(0.165, 0.46), (0.11, 0.7), (0, 0.7)], RED, 14)
    lamp = kit.ball(0.1, WINDOW, 8).at(z=0.78).made_of(Material.GLOW)
    hood = kit.cone(0.14, 0.02, 0.11, NAVY).at(z=0.85)
    fender = band(kit, 0.37, 0.08, GOLD, 14).at(z=0.07)
    return join(join(hull, stripe, neck).made_of(Material.GLOSS), lamp, hood, fender).at(r=6)
