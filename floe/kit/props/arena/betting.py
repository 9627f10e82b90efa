"""The edges of the arena: where bets are laid, sake is stacked and slips are dropped."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    BLACK_IRON,
    CREAM,
    DARK_WOOD,
    GOLD,
    INK,
    LOG,
    NAVY,
    OURS,
    PINK,
    RED,
    ROPE,
    TEAL,
    THEIRS,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.arena.oddments import (
    BAIZE,
    BRASS,
    CHIP_COLORS,
    MAHOGANY,
    OLD_WOOD,
    SLATE,
    TARRED_WOOD,
    VELVET,
    beer,
    chip_stack,
    chip_stacks,
    crate,
    drum,
    keg,
    plank,
    storm_lantern,
)
from floe.kit.props.arena.scrawls import CHALK, chalk_puffer, puffer_crest, tally
from floe.kit.props.forms import paired, tube
from floe.kit.props.house_style import (
    CASK_M,
    INDIGO,
    LIT_PAPER,
    PAPER,
    RED_PAPER,
    VERMILION,
    paper_lantern,
    sake_cask,
)
from floe.kit.props.pictures import (
    collage,
    disc,
    fish_picture,
    line,
    lying,
    oblong,
    polygon,
    print_lines,
    star,
)
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_CASK_PITCH_M = 0.68


@prop("sake_wall", place="cellar")
def sake_wall(kit: Kit) -> Mesh:
    """For an east wall. Its labels are turned towards the camera."""
    casks = [
        sake_cask(kit, color, collage(disc(kit, 0.125, CREAM, 10), star(0.095, color, 5, 0.55)))
        for color in (VERMILION, INDIGO, BAIZE)
    ]
    rows = [
        casks[(place + 2 * row) % 3].at(
            (place - (count - 1) / 2) * _CASK_PITCH_M, 0, 0.1 + row * CASK_M, h=42
        )
        for row, count in enumerate((4, 3, 2))
        for place in range(count)
    ]
    return join(kit.box(4 * _CASK_PITCH_M + 0.1, 0.74, 0.1, DARK_WOOD), *rows)


@prop(
    "cashiers_window",
    place="cellar",
    signs=[Sign("cashier", (0, -0.72, 2.24), 0.32, 1.4, GOLD)],
    spots={"light": (0, -0.7, 1.5)},
)
def cashiers_window(kit: Kit) -> Mesh:
    body = kit.box(1.9, 1.1, 2.05, "2f6f73").fade(NAVY, 1.6, -1)
    boards = [plank(kit, 0.03, 1.11, 0.8, NAVY).at(x, 0, 0.05) for x in np.linspace(-0.66, 0.66, 5)]
    corners = paired(*(kit.box(0.14, 0.14, 2.05, MAHOGANY).at(0.92, y) for y in (-0.52, 0.52)))
    roof = join(
        kit.box(2.15, 1.35, 0.12, TARRED_WOOD).at(z=2.02), kit.box(1.7, 0.08, 0.5, BRASS).at(0, -0.65, 2)
    )
    fascia = oblong(1.58, 0.39, VELVET).at(0, -0.7, 2.25)
    glow = oblong(1.5, 0.95, PAPER).fade(LIT_PAPER, 0.3, -0.5).made_of(Material.GLOW)
    window = collage(glow, _clerk(kit)).at(0, -0.56, 1.4)
    bars = [
        tube(kit, [(x, -0.6, 1.15 if abs(x) < 0.3 else 0.9), (x, -0.6, 1.9)], 0.02, BRASS, 4)
        for x in np.linspace(-0.63, 0.63, 6)
    ]
    sill = kit.box(1.9, 0.42, 0.09, WOOD).at(0, -0.7, 0.84)
    bell = kit.ball(0.09, BRASS, 8, 0).made_of(Material.GLOSS).at(-0.6, -0.76, 0.93)
    bills = [_bill(kit, kind).at(-0.96, y, z, h=-90, s=0.75) for kind, y, z in ((0, 0, 1.4), (2, 0.05, 0.6))]
    on_top = (crate(kit, 0.6, 0.5, 0.34).at(0.45, 0.2, 2.14, h=12), beer(kit).at(-0.5, 0.1, 2.14))
    trade = (
        sill,
        bell,
        chip_stacks(kit, (4, 2, 3)).at(0.6, -0.76, 0.93, s=0.8),
        puffer_crest(kit, 0.26, GOLD).at(0, -0.57, 0.42),
    )
    return join(body, *kit.fine(*boards), corners, roof, fascia, window, *bars, *trade, *bills, *on_top)


def _clerk(kit: Kit) -> Mesh:
    """A shadow on the blind, in an eyeshade."""
    shape = join(
        polygon(kit.arc(0.42, 0, 180, 10) * (1, 0.75), TARRED_WOOD).at(z=-0.475),
        disc(kit, 0.24, TARRED_WOOD, 14).at(z=-0.03),
    )
    eyes = paired(disc(kit, 0.045, WHITE, 8).at(0.065, 0, -0.06)).made_of(Material.GLOW)
    shade = polygon([(-0.32, 0.02), (0.32, 0.02), (0.2, 0.14), (-0.2, 0.14)], BAIZE)
    return collage(shape, join(eyes, shade))


def _bill(kit: Kit, kind: int) -> Mesh:
    """A poster: a bout, the house, or a fish that is wanted."""
    rivals = join(_wrestler(kit, OURS).at(-0.15), _wrestler(kit, THEIRS).at(0.15))
    paper, ink, picture = (
        (CREAM, RED, collage(star(0.3, GOLD, 9, 0.65), rivals)),
        (VERMILION, CREAM, puffer_crest(kit, 0.23, GOLD)),
        (ROPE, DARK_WOOD, fish_picture(kit, 0.48, TEAL)),
    )[kind]
    words = join(oblong(0.5, 0.08, ink).at(z=0.35), print_lines(0.44, 2, 0.08, ink).at(z=-0.29))
    return collage(oblong(0.66, 0.88, paper), join(picture.at(z=0.03), words))


def _wrestler(kit: Kit, color: Color) -> Mesh:
    body = join(disc(kit, 0.135, color, 10).at(z=-0.06), disc(kit, 0.075, color, 8).at(z=0.11))
    return collage(body, join(oblong(0.23, 0.05, NAVY).at(z=-0.12), disc(kit, 0.035, INK, 6).at(z=0.2)))


@prop("fight_bills", place="cellar", spots={"light": (0, -0.3, 1.85)})
def fight_bills(kit: Kit) -> Mesh:
    """A hoarding, pasted over many times."""
    heights = (1.55, 1.68, 1.6, 1.72, 1.58, 1.66, 1.52)
    boards = [
        plank(kit, 0.3, 0.06, top, (OLD_WOOD, DARK_WOOD)[place % 2]).at((place - 3) * 0.315)
        for place, top in enumerate(heights)
    ]
    scraps = join(
        oblong(0.5, 0.4, PINK).at(-0.3, 0, 0.5, r=8), oblong(0.45, 0.5, TEAL).at(0.45, 0, 0.48, r=-6)
    )
    bills = [
        _bill(kit, kind).at(x, -0.045, z, r=lean)
        for kind, x, z, lean in ((1, -0.72, 1, -5), (0, 0, 1.05, 2), (2, 0.72, 0.95, 6))
    ]
    bracket = kit.cord([(0, 0.05, 1.5), (0, 0.05, 2.2), (0, -0.3, 2.2)], 0.025, BLACK_IRON)
    return join(
        *boards,
        scraps.at(y=-0.037),
        *bills,
        bracket,
        paper_lantern(kit, 0.16, RED_PAPER, 8).at(0, -0.3, 1.88),
    )


@prop(
    "odds_board",
    place="cellar",
    signs=[
        Sign("odds", (0, -0.07, 1.62), 0.26, 1.1, GOLD),
        Sign("odds_house", (0, -0.07, 1.33), 0.2, 1.25, CHALK),
        Sign("odds_you", (0, -0.07, 1.09), 0.2, 1.25, PINK),
    ],
)
def odds_board(kit: Kit) -> Mesh:
    legs = paired(kit.box(0.09, 0.09, 1.9, WOOD).at(0.75), kit.box(0.11, 0.55, 0.09, DARK_WOOD).at(0.75))
    chalked = join(
        tally(9, 0.2).at(-0.6, 0, -0.52),
        chalk_puffer(kit, 0.11).at(0.36, 0, -0.42),
        line([(-0.4, 0.27), (0.4, 0.28)], 0.02, CHALK),
    )
    slate = join(
        kit.box(1.5, 0.08, 1.32, LOG).at(z=-0.66), collage(oblong(1.38, 1.2, SLATE), chalked).at(y=-0.045)
    )
    return join(legs, slate.at(z=1.2), plank(kit, 1.4, 0.16, 0.04, WOOD).at(0, -0.08, 0.52))


@prop("dice_keg", place="cellar", spots={"light": (0.22, 0.2, 1.15)})
def dice_keg(kit: Kit) -> Mesh:
    """A side game between fights."""
    top = join(kit.cone(0.58, 0.58, 0.07, DARK_WOOD, 14), drum(kit, 0.5, 0.075, BAIZE, 14)).at(z=0.82)
    die = join(kit.box(0.12, 0.12, 0.12, WHITE, 0.02), lying(disc(kit, 0.03, RED, 6), 0.124))
    game = (
        die.at(-0.1, -0.22, h=20),
        die.at(0.1, -0.28, h=65),
        chip_stacks(kit, (3, 2)).at(-0.24, 0.12, s=0.8),
        storm_lantern(kit).at(0.22, 0.2),
    )
    seats = (crate(kit, 0.44, 0.44, 0.42).at(0.88, 0.1, h=20), beer(kit).at(0.88, 0.1, 0.44))
    return join(keg(kit), top, join(*game).at(z=0.895), *seats)


@prop("empties", place="cellar")
def empties(kit: Kit) -> Mesh:
    def case(color: Color) -> Mesh:
        return join(kit.box(0.56, 0.42, 0.32, color), oblong(0.3, 0.09, CREAM).at(0, -0.215, 0.19))

    necks = [beer(kit).at(x, y, 0.18) for x in (-0.17, 0, 0.17) for y in (-0.09, 0.09)]
    full = join(case(GOLD), *necks[:: 1 if kit.high else 2])
    return join(
        case(RED).at(-0.3),
        full.at(-0.28, 0, 0.32, h=-12),
        full.at(0.33, -0.03, h=8),
        beer(kit).at(0.1, -0.42, 0.055, h=30, r=90),
    )


def _litter(kit: Kit, seed: int, reach: float) -> Mesh:
    rng = np.random.default_rng(seed)
    slips = [
        collage(oblong(0.14, 0.22, color), oblong(0.09, 0.03, NAVY).at(z=0.05))
        for color in (CREAM, PINK, CREAM, "ffd98a")
    ]
    things = [lying(slips[place % 4], 0.02 + place * 0.001) for place in range(9)]
    things += [chip_stack(kit, 1, CHIP_COLORS[seed % 4]), *kit.fine(beer(kit, "3f9a5c").at(z=0.06, r=90))]
    return join(*(thing.at(h=rng.uniform(0, 360)).at(*rng.uniform(-reach, reach, 2)) for thing in things))


@prop("losing_slips", place="cellar")
def losing_slips(kit: Kit) -> Mesh:
    return _litter(kit, 2, 0.9)


@prop("torn_bill", place="cellar")
def torn_bill(kit: Kit) -> Mesh:
    return join(lying(_bill(kit, 0).at(s=(0.7, 1, 0.7)), 0.02), _litter(kit, 5, 0.8).at(0.9, 0.3))
