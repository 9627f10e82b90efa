"""Al's long bar, the wall of bottles behind it, and the club's name over that."""

from random import Random

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD, GREEN
from floe.kit.props.arena.oddments import BRASS, ZINC, drum, plank
from floe.kit.props.club.style import (
    CHERRY,
    FROSTED,
    IRON,
    LEATHER,
    LIQUORS,
    NEON_AMBER,
    NEON_PINK,
    NEON_TEAL,
    PALE_IRON,
    SOOT,
    WALNUT,
    cocktail,
    framed,
    glowing,
    lit_bottle,
    neon,
    pedestal,
    polished,
    round_top,
    table_lamp,
    upright,
)
from floe.kit.props.forms import paired, tube
from floe.kit.props.pictures import collage, line, oblong
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

WALL_M, _TOP = 4.2, 1.05
_LAMPS_X, _LAMP_Z = (-2.75, -0.7, 3.0), 2.35


def brickwork(kit: Kit, width: float, seed: int) -> Mesh:
    """The club's back wall, with its face at y = 0."""
    dice, colors = Random(seed), ("54405c", "4a3a58", "5e4660", "443650")
    bricks = [
        oblong(0.56, 0.24, dice.choice(colors)).at(x, -0.004, 0.17 + 0.29 * row)
        for row in range(3, 14)
        for x in np.arange(-width / 2 + 0.3 + 0.3 * (row % 2), width / 2 - 0.28, 0.61).tolist()
        if kit.high or dice.random() < 0.4
    ]
    cornice = plank(kit, width, 0.34, 0.16, IRON).at(0, 0.02, WALL_M - 0.06)
    return join(plank(kit, width, 0.16, WALL_M, "382c46").at(y=0.08), *bricks, cornice)


def _shelf(kit: Kit, width: float, dice: Random) -> Mesh:
    places = np.arange(-width / 2 + 0.15, width / 2, 0.24 if kit.high else 0.33).tolist()
    bottles = (lit_bottle(kit, dice.uniform(0.3, 0.46), dice.choice(LIQUORS)).at(x, 0, 0.05) for x in places)
    strip = glowing(plank(kit, width, 0.03, 0.035, NEON_AMBER).at(0, -0.16, 0.005))
    return join(plank(kit, width, 0.3, 0.05, CHERRY), strip, *bottles)


@prop(
    "back_bar",
    place="undertow",
    signs=[Sign("club_name", (0, -0.14, 3.62), 0.78, 5.2, "ffd4ee")],
    spots={"light": (-1.7, -0.2, 3.6), "light_2": (0, -0.2, 3.6), "light_3": (1.7, -0.2, 3.6)},
)
def back_bar(kit: Kit) -> Mesh:
    dice = Random(7)
    door = collage(oblong(0.8, 0.62, SOOT), oblong(0.72, 0.54, CHERRY)).at(0, -0.505, 0.48)
    cupboards = join(
        plank(kit, 7.6, 0.5, 0.92, WALNUT).at(y=-0.25),
        polished(plank(kit, 7.7, 0.56, 0.06, CHERRY).at(0, -0.28, 0.92)),
        *(door.at(x) for x in np.linspace(-3.2, 3.2, 8).tolist()),
    )
    glints = join(
        *(
            line([(x, -0.6), (x + 0.6, 0.7)], width, "7c8cc0")
            for x, width in ((-1, 0.2), (-0.65, 0.07), (0.5, 0.12))
        )
    )
    silver = glowing(oblong(2.9, 1.7, "5c70a8").fade("8a5490", 0.6, -0.9)), glowing(glints)
    mirror = framed(kit, 3.02, 1.82, oblong(3.02, 1.82, GOLD), *silver).at(0, -0.05, 2.03)
    shelves = [_shelf(kit, 1.9, dice).at(x, -0.17, z) for x in (-2.7, 2.7) for z in (1.2, 1.8, 2.4)]
    shelves.append(_shelf(kit, 2.9, dice).at(0, -0.3, 1.0))
    posts = paired(plank(kit, 0.2, 0.3, WALL_M, IRON).at(3.85, -0.1))
    return join(brickwork(kit, 8, 1), cupboards, mirror, *shelves, posts, _name_board(kit))


def _name_board(kit: Kit) -> Mesh:
    """In a pink tube, with a teal wave running out either side."""
    cap = np.add(kit.arc(0.42, -90, 90, 6), (2.5, 3.62))
    outline = np.vstack([(0, 3.2), (2.4, 3.2), cap, (2.4, 4.04), (0, 4.04)])
    along = np.linspace(3.0, 3.7, 9)
    waves = [
        neon(kit, upright(np.stack([along, z + 0.06 * np.sin(along * 14)], -1), -0.08), NEON_TEAL, 0.028)
        for z in (3.48, 3.74)
    ]
    board = glowing(plank(kit, 5.3, 0.1, 0.8, "701c58").at(0, -0.06, 3.22))
    return join(board, paired(neon(kit, upright(outline, -0.13), NEON_PINK, 0.045), *waves))


def _pendant(kit: Kit) -> Mesh:
    shade = kit.lathe([(0.24, 0), (0.19, 0.14), (0.04, 0.24)], "f08828", 10)
    flex = tube(kit, [(0, 0, 0.22), (0, 0, 0.6)], 0.014, IRON, 3)
    return join(glowing(shade), flex)


@prop(
    "bar_lamps",
    place="undertow",
    spots={f"light_{number + 1}": (x, 0, _LAMP_Z) for number, x in enumerate(_LAMPS_X)},
)
def bar_lamps(kit: Kit) -> Mesh:
    """Placed where the bar is. They hang from brackets in the wall behind it."""
    bracket = tube(kit, [(0, 0.5, 2.95), (0, 2.3, 2.95)], 0.022, IRON, 4)
    return join(*(join(_pendant(kit).at(0, 0.5, _LAMP_Z), bracket).at(x) for x in _LAMPS_X))


@prop(
    "club_bar",
    place="undertow",
    spots={"barman": (1.2, 1, 0.25), "focus": (1.2, -2, 0), "top": (1.6, -0.1, _TOP)},
)
def club_bar(kit: Kit) -> Mesh:
    ribs = (
        plank(kit, 0.12, 0.06, _TOP - 0.08, PALE_IRON).at(x, -0.36)
        for x in np.linspace(-3.5, 3.5, 11).tolist()
    )
    body = join(
        plank(kit, 7.1, 0.7, _TOP - 0.08, SOOT), plank(kit, 0.5, 1.5, _TOP - 0.08, SOOT).at(3.3, 1.05)
    )
    top = polished(
        kit.box(7.3, 0.92, 0.09, CHERRY, 0.04).at(z=_TOP - 0.09),
        kit.box(0.62, 1.4, 0.09, CHERRY, 0.04).at(3.34, 1.13, _TOP - 0.092),
    )
    tubes = (
        neon(kit, [(-3.55, -0.42, z), (3.55, -0.42, z)], color)
        for z, color in ((0.72, NEON_AMBER), (0.5, NEON_PINK))
    )
    rail = polished(tube(kit, [(-3.5, -0.52, 0.18), (3.5, -0.52, 0.18)], 0.035, BRASS))
    duckboard = plank(kit, 6.5, 1.3, 0.25, WALNUT).at(-0.25, 1.05)
    return join(body, *ribs, top, *tubes, rail, duckboard, _on_the_bar(kit).at(z=_TOP))


def _on_the_bar(kit: Kit) -> Mesh:
    tap = join(
        polished(tube(kit, [(0, 0, 0), (0, 0, 0.3), (0, 0.14, 0.33)], 0.035, BRASS)),
        kit.capsule(0.02, 0.04, 0.14, CREAM, 6).at(z=0.36),
    )
    till = join(
        polished(kit.box(0.5, 0.42, 0.24, BRASS), kit.box(0.44, 0.2, 0.2, BRASS).at(0, -0.08, 0.22)),
        oblong(0.3, 0.1, CREAM).at(0, -0.185, 0.33),
    )
    shaker = polished(kit.lathe([(0.06, 0), (0.085, 0.22), (0.04, 0.3), (0, 0.33)], ZINC, 8))
    limes = join(
        drum(kit, 0.15, 0.06, FROSTED),
        *(kit.ball(0.055, GREEN, 6).at(x, y, 0.1) for x, y in ((-0.06, 0), (0.05, 0.04), (0.03, -0.06))),
    )
    drinks = (
        cocktail(kit, color).at(x, -0.22) for x, color in zip((-0.6, 0.5, 2.7), LIQUORS[1:], strict=False)
    )
    return join(
        *(tap.at(x, 0.2) for x in (-1.95, -1.7, -1.45)),
        till.at(3.3, 0.9, h=-90),
        shaker.at(2.3, 0.2),
        *kit.fine(limes.at(-0.1, 0.2)),
        *drinks,
    )


@prop("club_stool", place="undertow", spots={"seat": (0, 0, 0.68), "focus": (0, 1, 0)})
def club_stool(kit: Kit) -> Mesh:
    cushion = kit.lathe([(0.25, 0.56), (0.29, 0.62), (0.24, 0.68), (0, 0.69)], LEATHER, 12)
    return join(
        pedestal(kit, 0.22, 0.58), polished(cushion), *kit.fine(kit.ring(0.17, 0.018, BRASS, 10).at(z=0.25))
    )


@prop(
    "high_table",
    place="undertow",
    spots={
        "stand_1": (-0.8, 0.15, 0),
        "stand_2": (0.8, 0.15, 0),
        "focus": (0, -0.2, 0),
        "top": (0, 0, _TOP),
        "light": (0, 0.1, _TOP + 0.25),
    },
)
def high_table(kit: Kit) -> Mesh:
    things = (
        table_lamp(kit).at(y=0.1),
        cocktail(kit, LIQUORS[1]).at(-0.22, -0.14),
        cocktail(kit, LIQUORS[2]).at(0.22, -0.12),
    )
    return join(pedestal(kit, 0.3, _TOP - 0.05), round_top(kit, 0.42, _TOP, CHERRY), join(*things).at(z=_TOP))
