"""Tommy's card room and Eddie's private one."""

from itertools import cycle

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD, GREEN, INK, PINK, RED, WHITE, Color
from floe.kit.props.arena.oddments import BRASS, MAHOGANY, SLATE, ZINC, chip_stacks, crate, drum, plank
from floe.kit.props.club.style import (
    BOTTLE_GREEN,
    CHERRY,
    DEEP_PLUSH,
    HONEY,
    LEATHER,
    NEON_PINK,
    NEON_TEAL,
    PLUSH,
    SOOT,
    WALNUT,
    carpet,
    cocktail,
    drape,
    framed,
    globe,
    glowing,
    neon,
    pedestal,
    polished,
    round_top,
    upright,
    woven,
)
from floe.kit.props.forms import paired, tube
from floe.kit.props.pictures import collage, disc, heart, line, lying, oblong, polygon, print_lines
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_TABLE_M = 0.78


def _suits(kit: Kit, black: Color = INK, red: Color = RED) -> list[Mesh]:
    stalk = polygon([(-0.08, -0.26), (0.08, -0.26), (0, 0)], black)
    spade = join(heart(kit, 0.4, black).at(z=0.04, r=180), stalk)
    clover = join(
        *(disc(kit, 0.1, black, 10).at(x, 0, z) for x, z in ((0, 0.12), (-0.1, -0.03), (0.1, -0.03))), stalk
    )
    diamond = polygon([(0, -0.26), (0.18, 0), (0, 0.26), (-0.18, 0)], red)
    return [spade, heart(kit, 0.42, red), clover, diamond]


@prop("tommy_screen", place="undertow", spots={"seat": (0, -0.45, 0.5), "focus": (0, -3, 0)})
def tommy_screen(kit: Kit) -> Mesh:
    """Four aces, hinged together, and his stool."""
    leaves = []
    for place, suit in enumerate(_suits(kit)):
        pips = join(suit.at(z=0.25), *(suit.at(x, 0, z, s=0.3) for x, z in ((-0.22, 0.62), (0.22, -0.62))))
        face = collage(oblong(0.66, 1.6, "f0e0c0"), pips).at(0, -0.03, 1.02)
        leaf = join(
            plank(kit, 0.78, 0.05, 1.8, MAHOGANY).at(z=0.1),
            paired(plank(kit, 0.06, 0.05, 0.1, BRASS).at(0.36)),
            face,
        )
        leaves.append(leaf.at(0.75 * place - 1.125, 0.42, h=(16, -16)[place % 2]))
    return join(
        *leaves, join(pedestal(kit, 0.25, 0.42), drum(kit, 0.32, 0.1, LEATHER, 12).at(z=0.4)).at(y=-0.45)
    )


@prop("tommy_carpet", place="undertow")
def tommy_carpet(kit: Kit) -> Mesh:
    dropped = (
        lying(collage(oblong(0.2, 0.28, CREAM), suit.at(s=0.3)), 0.034).at(x, y, h=turn)
        for suit, (x, y, turn) in zip(
            _suits(kit), ((-1.6, -0.9, 20), (1.5, -0.4, -50), (1.75, -0.55, 10), (-1.9, 0.4, 80)), strict=True
        )
    )
    pips = [suit.at(s=0.6) for suit in _suits(Kit(high=False), "642c44", "c87848")]
    return join(carpet(5.2, 4.2, "943c3c", "5c3050"), woven(pips, 5.2, 4.2, 0.95), *dropped)


@prop("card_bunting", place="undertow")
def card_bunting(kit: Kit) -> Mesh:
    """Worn-out cards, pegged to a string between two nails. For a wall to its north."""
    along = np.linspace(-1, 1, 9)
    string = np.stack([along * 1.2, 0.22 * (along**2 - 1)], -1)
    cards = (
        collage(oblong(0.2, 0.28, CREAM), suit.at(s=0.32)).at(z=-0.14).at(x, -0.07, z, r=-18 * x)
        for suit, (x, z) in zip(cycle(_suits(kit)), string[1:-1].tolist())
    )
    return join(tube(kit, upright(string, -0.05), 0.012, HONEY, 3), *cards)


@prop(
    "tommy_crates",
    place="undertow",
    signs=[
        Sign(text, (0, -0.47 + 0.25 * z, z), 0.2, 0.7, PLUSH, tilt=76)
        for text, z in (("lady_1", 0.88), ("lady_2", 0.68))
    ],
)
def tommy_crates(kit: Kit) -> Mesh:
    """His first pitch, kept for luck, with its sign propped against it."""
    sign = join(plank(kit, 0.82, 0.03, 1.08, CREAM), heart(kit, 0.34, RED).at(0, -0.02, 0.3)).at(
        0, -0.43, p=-14
    )
    return join(
        crate(kit, 0.95, 0.7, 0.8).at(y=0.18),
        sign,
        crate(kit, 0.5, 0.5, 0.42).at(-0.1, -1.15, h=20),
        crate(kit, 0.45, 0.45, 0.36).at(0.1, 0.2, 0.82, h=-25),
    )


@prop("neon_heart", place="undertow", spots={"light": (0, -0.1, 0)})
def neon_heart(kit: Kit) -> Mesh:
    lobe = np.add(kit.arc(0.2, 160, -40, 8), (0.19, 0.12))
    return paired(neon(kit, upright(np.vstack([lobe, (0, -0.38)]), -0.06), NEON_PINK))


@prop("club_sconce", place="undertow", spots={"light": (0, -0.2, 0.2)})
def club_sconce(kit: Kit) -> Mesh:
    arm = tube(kit, [(0, 0, -0.15), (0, -0.16, -0.12), (0, -0.2, 0.02)], 0.025, BRASS, 4)
    return join(disc(kit, 0.1, BRASS, 8).at(0, -0.01, -0.15), arm, globe(kit, 0.14, "ffc078").at(y=-0.2))


@prop("tommy_cabinet", place="undertow")
def tommy_cabinet(kit: Kit) -> Mesh:
    """Fresh packs, and a house of cards."""
    doors = paired(
        collage(oblong(0.5, 0.6, SOOT), oblong(0.44, 0.54, CHERRY), disc(kit, 0.03, BRASS, 6).at(-0.15)).at(
            0.28, -0.28, 0.45
        )
    )
    tent = paired(plank(kit, 0.012, 0.17, 0.26, CREAM).at(0.1, r=-22))
    floors = [
        tent.at(0.22 * (place - (2 - row) / 2), 0, 0.25 * row) for row in range(3) for place in range(3 - row)
    ]
    decks = (plank(kit, 0.22 * (2 - row), 0.17, 0.01, RED).at(z=0.24 + 0.25 * row) for row in range(2))
    packs = (
        plank(kit, 0.16, 0.22, 0.05, (RED, "3060b0")[row % 2]).at(0.44, 0, 0.05 * row, h=14 * row)
        for row in range(4)
    )
    return join(
        kit.box(1.25, 0.55, 0.88, WALNUT), doors, join(join(*floors, *decks).at(-0.15), *packs).at(z=0.88)
    )


def _telephone(kit: Kit) -> Mesh:
    cup = kit.ball(0.055, CREAM, 6, start=0).at(0.13, 0, 0.14)
    receiver = join(paired(cup), tube(kit, [(-0.13, 0, 0.19), (0, 0, 0.215), (0.13, 0, 0.19)], 0.025, CREAM))
    dial = collage(disc(kit, 0.06, BRASS, 10), disc(kit, 0.025, INK, 6)).at(0, -0.125, 0.08, p=-25)
    return polished(kit.cone(0.14, 0.08, 0.15, CREAM, 8), receiver, dial)


@prop("eddie_table", place="undertow", spots={"top": (0, -0.2, _TABLE_M)})
def eddie_table(kit: Kit) -> Mesh:
    fight_card = collage(
        oblong(0.3, 0.4, CREAM),
        join(oblong(0.24, 0.07, RED).at(z=0.13), print_lines(0.22, 4, 0.06, INK).at(z=0.03)),
    )
    carnation = join(
        kit.lathe([(0.04, 0), (0.055, 0.06), (0.02, 0.18)], ZINC, 6),
        tube(kit, [(0, 0, 0.15), (0.02, 0, 0.32)], 0.01, GREEN, 3),
        kit.lathe([(0.01, 0.3), (0.085, 0.37), (0, 0.41)], PINK, 10, star=0.3).at(0.02),
    )
    things = (
        _telephone(kit).at(-0.5, 0.1, h=-10),
        lying(fight_card, 0.004).at(-0.05, 0.15, h=8),
        chip_stacks(kit, (7, 4, 5)).at(0.45, -0.15, s=0.7),
        carnation.at(0.52, 0.32),
        cocktail(kit, GOLD).at(0.25, 0.5),
    )
    foot = kit.lathe([(0.45, 0), (0.12, 0.15), (0.2, 0.45), (0.12, _TABLE_M - 0.05)], MAHOGANY, 10)
    return join(foot, round_top(kit, 0.82, _TABLE_M, MAHOGANY), join(*things).at(z=_TABLE_M))


@prop(
    "eddie_banquette",
    place="undertow",
    spots={
        "seat": (0, 1.2, 0.5),
        "guard_1": (-2.15, 0.5, 0),
        "guard_2": (2.1, 0.3, 0),
        "focus": (-0.5, -5, 0),
    },
)
def eddie_banquette(kit: Kit) -> Mesh:
    """Placed where his table is, and curved round it."""
    seat = kit.box(0.42, 0.7, 0.2, PLUSH, 0.07).at(0, 1.27, 0.3)
    bay = join(plank(kit, 0.44, 0.78, 0.3, DEEP_PLUSH).at(y=1.36), seat)
    backs = [
        join(
            kit.box(0.46, 0.22, 1.0 - abs(turn) / 170, PLUSH, 0.1, 2),
            *kit.fine(disc(kit, 0.025, GOLD, 6).at(0, -0.115, 0.45)),
        )
        .at(0, 1.68, 0.3)
        .at(h=turn)
        for turn in range(-45, 46, 15)
    ]
    return join(*(bay.at(z=0.001 * (turn % 2), h=turn) for turn in range(-45, 46, 15)), *backs)


@prop(
    "eddie_odds",
    place="undertow",
    signs=[
        Sign(f"eddie_odds_{row + 1}", (0, -0.06, z), size, 1.6, color)
        for row, (z, size, color) in enumerate(((0.3, 0.21, GOLD), (0.03, 0.16, WHITE), (-0.18, 0.16, PINK)))
    ],
)
def eddie_odds(kit: Kit) -> Mesh:
    tally = join(
        *(oblong(0.015, 0.13, WHITE).at(0.05 * mark) for mark in range(4)),
        line([(-0.04, -0.05), (0.2, 0.05)], 0.015, WHITE),
    )
    return framed(
        kit,
        1.8,
        0.95,
        oblong(1.8, 0.95, SLATE),
        join(*(tally.at(x, 0, -0.38) for x in (-0.7, -0.35, 0))),
        frame=HONEY,
    )


@prop("eddie_champagne", place="undertow")
def eddie_champagne(kit: Kit) -> Mesh:
    pail = polished(kit.lathe([(0, 0.6), (0.16, 0.6), (0.23, 0.92), (0.2, 0.9)], ZINC, 10))
    ice = glowing(kit.lathe([(0.21, 0.88), (0.1, 0.95), (0, 0.93)], "88b8d0", 8, star=0.2).facet())
    bottle = join(
        kit.lathe([(0.08, 0), (0.08, 0.25), (0.035, 0.38)], BOTTLE_GREEN, 8),
        drum(kit, 0.04, 0.14, GOLD, 6).at(z=0.37),
    )
    return join(pedestal(kit, 0.2, 0.62, ZINC), pail, ice, polished(bottle).at(z=0.78, r=16))


@prop("eddie_carpet", place="undertow")
def eddie_carpet(kit: Kit) -> Mesh:
    fan = _scallop(0.3, 5, "7c48a8", "a87890").at(z=-0.14)
    return join(carpet(6.2, 4.9, "582e80", "38204c"), woven([fan], 6.2, 4.9, 1.0))


def _scallop(radius: float, ribs: int, *colors: Color) -> Mesh:
    """Fanned out from the origin, in each colour by turns."""
    half = radius * np.tan(np.radians(75 / ribs))
    outline = [(0, 0), (half, radius * 0.88), (0, radius), (-half, radius * 0.88)]
    turns = np.linspace(-75, 75, 2 * ribs + 1)[1::2].tolist()
    return join(*(polygon(outline, color).at(r=turn) for turn, color in zip(turns, cycle(colors))))


@prop("eddie_shell", place="undertow")
def eddie_shell(kit: Kit) -> Mesh:
    """Gilt, and edged in neon. It stands behind his banquette, where it gives him a halo."""
    shell = collage(_scallop(1.0, 9, SOOT), _scallop(0.94, 9, GOLD, HONEY))
    back = shell.at(y=0.02, h=180)
    return join(
        polished(shell, back), neon(kit, upright(kit.arc(0.97, 15, 165, 12), -0.03), NEON_TEAL, 0.028)
    )


@prop("club_curtain", place="undertow")
def club_curtain(kit: Kit) -> Mesh:
    """Tied back, for a wall to its north."""
    pole = polished(tube(kit, [(-0.4, -0.1, 2.42), (0.4, -0.1, 2.42)], 0.03, BRASS))
    return join(drape(kit, 0.7, 2.4).at(y=-0.1), pole, plank(kit, 0.74, 0.22, 0.06, GOLD).at(0, -0.1, 1.05))
