"""Her house, with its picket fence, and the golden scooter."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    NAVY,
    PINK,
    PURPLE,
    RED,
    STONE,
    TEAL,
    WHITE,
    WINDOW,
    WOOD,
    Color,
)
from floe.kit.props.buildings import corner_boards, pitched, ridge_snow, roof_slope
from floe.kit.props.dock import lantern
from floe.kit.props.forms import around, cutout, paired, tube
from floe.kit.props.pictures import collage, disc, heart, oblong, polygon
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

ROSES, SLATES, BRICK = ("f4a0b0", "ee92a5"), ("6b4f7d", "80629a"), "c4705e"
CURTAIN, SHADOW, LEAVES, MARBLE, OLD_GOLD = "ff9a86", "c9703f", "4fa862", "c5c8d8", "e0981f"
WALLS = (3.7, 2.6, 2.1)
PORCH_LAMP, CANDLE = (1.62, -1.55, 1.45), (0.6, -0.37, 0.36)


def _posy(kit: Kit, color: Color) -> Mesh:
    petals = kit.lathe([(0.03, -0.03), (0.095, 0.02), (0, 0.02)], color, 10 if kit.high else 6, star=0.3)
    return join(petals, *kit.fine(kit.lathe([(0.035, 0.02), (0, 0.05)], GOLD, 5))).at(p=35)


def _window_box(kit: Kit, width: float) -> Mesh:
    greenery = kit.box(width - 0.06, 0.2, 0.14, LEAVES, 0.06).at(z=0.12)
    places = np.linspace(0.1 - width / 2, width / 2 - 0.1, round(width / 0.19))
    flowers = [
        _posy(kit, (RED, WHITE, PURPLE)[index % 3]).at(x, -0.07, 0.26 + index % 2 * 0.03)
        for index, x in enumerate(places)
    ]
    return join(kit.box(width, 0.24, 0.17, WHITE, 0.02), greenery, *flowers)


def _shuttered(kit: Kit, width: float, height: float, view: Mesh) -> Mesh:
    """A window on z = 0, with `view` drawn on its lit pane."""
    frame = kit.box(width + 0.16, 0.1, height + 0.16, WHITE).at(z=-0.08)
    pane = collage(oblong(width, height, WINDOW).made_of(Material.GLOW), view).at(0, -0.056, height / 2)
    slats = [oblong(0.18, 0.03, "238585").at(0, -0.04, z) for z in np.linspace(0.14, height - 0.14, 5)]
    shutter = join(kit.box(0.27, 0.07, height, TEAL, 0.02), *kit.fine(*slats)).at(width / 2 + 0.22, -0.02)
    return join(frame, pane, paired(shutter), _window_box(kit, width + 0.2).at(0, -0.15, -0.34))


def _glazing_bars(width: float, height: float) -> Mesh:
    return collage(oblong(0.05, height, WHITE), oblong(width, 0.05, WHITE))


def _figure_behind_curtains(kit: Kit) -> Mesh:
    shoulders = polygon(kit.arc(0.25, 0, 180, 8) * (1, 1.3), SHADOW).at(z=-0.45)
    figure = join(shoulders, disc(kit, 0.17, SHADOW).at(z=0.01), disc(kit, 0.085, SHADOW).at(0.09, 0, 0.2))
    drape = polygon(
        [(0.55, -0.1), (0.55, 0.45), (0.08, 0.45), (0.22, 0.14), (0.43, -0.12), (0.37, -0.45), (0.55, -0.45)],
        CURTAIN,
    )
    return collage(figure.made_of(Material.GLOW), paired(drape))


def _porch(kit: Kit) -> Mesh:
    door = join(kit.box(0.9, 0.1, 1.6, WHITE), kit.box(0.7, 0.15, 1.5, TEAL)).at(z=0.12)
    fanlight = heart(kit, 0.3, WINDOW).made_of(Material.GLOW).at(0, -0.082, 1.25)
    knob = kit.ball(0.05, GOLD, 6).at(0.24, -0.11, 0.85)
    slope = kit.box(0.7, 0.45, 0.07, SLATES[1], 0.02).at(0.29, -0.2, 1.88, r=26).snowy(1)
    step = kit.box(1.05, 0.36, 0.14, MARBLE).at(y=-0.18)
    return join(door, fanlight, knob, slope, slope.at(y=-0.41, h=180), step)


@prop("her_house", place="road", spots={"smoke": (-1.0, 0.45, 4.05), "light": PORCH_LAMP})
def her_house(kit: Kit) -> Mesh:
    width, depth, height = WALLS
    footing = kit.box(width + 0.18, depth + 0.18, 0.16, STONE)
    siding = [kit.box(width, depth, 0.22, ROSES[row % 2]).at(z=row * 0.21) for row in range(10)]
    gable = cutout([(-1.84, height), (1.84, height), (0, 3.45)], depth - 0.06, ROSES[0])
    laps = [oblong(2.6 * (3.4 - z), 0.025, "d97f94").at(0, -1.275, z) for z in np.arange(2.31, 3.3, 0.21)]
    roof = pitched(roof_slope(kit, 2.6, 3.05, *SLATES).at(1.0, 0, 2.69, r=36))
    bargeboard = kit.box(2.58, 0.07, 0.15, WHITE, 0.02).at(0.96, -1.53, 2.63, r=36)
    attic = collage(
        disc(kit, 0.32, WHITE), disc(kit, 0.25, WINDOW).made_of(Material.GLOW), _glazing_bars(0.5, 0.5)
    )
    her_window = _shuttered(kit, 1.1, 0.9, _figure_behind_curtains(kit)).at(-0.75, -depth / 2, 0.85)
    side_window = _shuttered(kit, 0.8, 0.7, _glazing_bars(0.8, 0.7)).at(-width / 2, 0, 0.75, h=-90)
    stack = join(kit.box(0.48, 0.48, 1.2, BRICK), kit.box(0.6, 0.6, 0.14, CREAM).at(z=1.15).snowy(1))
    chimney = join(stack, kit.cone(0.13, 0.11, 0.18, DARK_WOOD, 8).at(z=1.28)).at(-1.0, 0.45, 2.55)
    lamp = join(kit.box(0.05, 0.3, 0.05, NAVY, 0).at(0, 0.12, 0.3), lantern(kit).at(s=0.75))
    return join(
        footing,
        *siding,
        corner_boards(kit, *WALLS),
        gable,
        *kit.fine(*laps),
        roof,
        ridge_snow(kit, 2.9).at(z=3.47),
        bargeboard,
        bargeboard.at(y=-3.065, h=180),
        attic.at(0, -1.29, 2.62),
        her_window,
        side_window,
        _porch(kit).at(0.95, -depth / 2),
        chimney,
        lamp.at(*PORCH_LAMP),
    )


@prop("picket_span", place="road")
def picket_span(kit: Kit) -> Mesh:
    picket = cutout([(-0.07, 0.03), (0.07, 0.03), (0.07, 0.55), (0, 0.66), (-0.07, 0.55)], 0.04, WHITE)
    rails = [kit.box(1, 0.05, 0.07, CREAM, 0).at(0, 0.04, z) for z in (0.15, 0.41)]
    return join(*(picket.at(x) for x in np.linspace(-0.375, 0.375, 4)), *rails)


@prop("picket_post", place="road")
def picket_post(kit: Kit) -> Mesh:
    return join(kit.box(0.14, 0.14, 0.58, WHITE, 0.02), kit.ball(0.08, WHITE, 7).at(z=0.62))


def golden_scooter(kit: Kit, stout: float = 1) -> Mesh:
    """Side-on, heading for +X. `stout` thickens it, to be read when small."""
    tyre = kit.lathe(
        [
            (0, -0.04),
            (0.1, -0.04),
            (0.12, -0.07),
            (0.18, -0.04),
            (0.18, 0.04),
            (0.12, 0.07),
            (0.1, 0.04),
            (0, 0.04),
        ],
        OLD_GOLD,
        12,
    )
    wheel = join(tyre, kit.lathe([(0.085, 0.04), (0, 0.09)], "ffe58a", 8)).at(z=0.18, p=90)
    deck = kit.box(0.66, 0.24, 0.09 * stout, GOLD, 0.035).at(-0.03, 0, 0.15)
    neck = tube(kit, [(0.25, 0, 0.2), (0.31, 0, 0.36), (0.44, 0, 0.47)], 0.05 * stout, GOLD)
    stem = tube(kit, [(0.5, 0, 0.18), (0.33, 0, 1.15)], 0.045 * stout, GOLD)
    mudguard = tube(kit, np.insert(kit.arc(0.235, 15, 140, 5), 1, 0, axis=1), 0.04 * stout, GOLD)
    grip = kit.lathe([(0.03, 0), (0.03, 0.13), (0.048, 0.14), (0.048, 0.3), (0, 0.31)], GOLD, 6).at(
        r=90, s=(stout, stout, 1)
    )
    handlebar = paired(grip).at(0.33, 0, 1.15, h=-55)
    lamp = kit.ball(0.07 * stout, "ffe58a", 6).at(0.42, 0, 0.98)
    parts = (wheel.at(0.5), wheel.at(-0.48), deck, neck, stem, mudguard.at(-0.48, 0, 0.18), handlebar, lamp)
    return join(*parts).made_of(Material.GLOSS)


def _bouquet(kit: Kit) -> Mesh:
    leaves = around(kit.ball(0.09, LEAVES, 5).at(0.06, 0, 0.2), 3)
    blooms = [(-0.09, -0.05, 0.29, PINK), (0.08, -0.06, 0.3, WHITE), (0, 0.03, 0.37, RED)]
    return join(
        kit.cone(0.07, 0.1, 0.17, WOOD, 7),
        leaves,
        *(_posy(kit, paint).at(x, y, z) for x, y, z, paint in blooms),
    )


@prop(
    "scooter_statue",
    place="road",
    signs=[
        Sign("statue", (0, -0.335, 0.86), 0.36, 0.98, NAVY),
        Sign("statue_motto", (0, -0.335, 0.6), 0.15, 0.98, NAVY),
    ],
    spots={"light": CANDLE},
)
def scooter_statue(kit: Kit) -> Mesh:
    """The plinth is tall enough for its plaque to be read over the flowers."""
    base = kit.box(1.5, 0.9, 0.14, STONE, 0.04).snowy(0.55)
    step = kit.box(1.4, 0.68, 0.2, "dcdeea", 0.04).at(z=0.14).snowy(0.55)
    block = kit.box(1.3, 0.58, 0.88, MARBLE, 0.04).at(z=0.32)
    cornice = kit.box(1.44, 0.62, 0.1, "dcdeea", 0.04).at(z=1.18).snowy(0.55)
    plaque = collage(oblong(1.2, 0.68, OLD_GOLD), oblong(1.12, 0.6, "ffeeb0")).at(0, -0.305, 0.77)
    wax = kit.cone(0.06, 0.06, 0.17, CREAM, 8).at(z=-0.22)
    flame = kit.lathe([(0, -0.05), (0.04, 0), (0, 0.11)], WINDOW, 6).made_of(Material.GLOW)
    return join(
        base,
        step,
        block,
        cornice,
        plaque,
        golden_scooter(kit, 1.15).at(z=1.28, s=1.1),
        join(wax, flame).at(*CANDLE),
        _bouquet(kit).at(-0.6, -0.35, 0.14),
        _bouquet(kit).at(-0.68, 0.05, 0.14, h=-60, s=0.8),
    )
