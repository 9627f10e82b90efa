"""The audience's tables, the booths, the lounge, and what else stands about the club's floor."""

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD, PINK
from floe.kit.props.arena.oddments import BAIZE, BRASS, beer, crate, keg, plank
from floe.kit.props.club.style import (
    CHERRY,
    DEEP_PLUSH,
    HONEY,
    LEATHER,
    LIQUORS,
    PLUSH,
    SOOT,
    WALNUT,
    bentwood_chair,
    carpet,
    cocktail,
    globe,
    pedestal,
    polished,
    round_top,
    table_lamp,
)
from floe.kit.props.forms import paired, tube
from floe.kit.props.pictures import collage, disc, line, lying, oblong, star
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_TOP = 0.72


@prop(
    "club_table",
    place="undertow",
    spots={
        "seat_1": (-0.75, -0.1, 0.45),
        "seat_2": (0.75, -0.1, 0.45),
        "focus": (0, 1.2, 0),
        "top": (0, 0, _TOP),
        "light": (0, 0.1, _TOP + 0.25),
    },
)
def club_table(kit: Kit) -> Mesh:
    cloth = kit.lathe([(0.47, _TOP - 0.26), (0.42, _TOP), (0.42, _TOP), (0, _TOP)], "2c8c94", 16).fade(
        "20485c", _TOP, 0.3
    )
    things = (
        table_lamp(kit).at(y=0.1),
        cocktail(kit, LIQUORS[0]).at(-0.22, -0.14),
        cocktail(kit, LIQUORS[3]).at(0.22, -0.12),
    )
    return join(
        pedestal(kit, 0.26, 0.6),
        cloth,
        join(*things).at(z=_TOP),
        paired(bentwood_chair(kit).at(0.75, -0.1, h=30)),
    )


def _bench(kit: Kit) -> Mesh:
    """The one at +X, with its fluted back."""
    flutes = (kit.box(0.16, 0.34, 0.62, LEATHER, 0.07).at(1.14, y, 0.42) for y in (-0.51, -0.17, 0.17, 0.51))
    back = flutes if kit.high else [plank(kit, 0.16, 1.36, 0.62, LEATHER).at(1.14, 0, 0.42)]
    frame = join(plank(kit, 0.08, 1.46, 1.08, WALNUT).at(1.255), plank(kit, 0.66, 1.42, 0.3, WALNUT).at(0.9))
    capping = plank(kit, 0.1, 1.5, 0.04, BRASS).at(1.245, 0, 1.08)
    return join(frame, polished(kit.box(0.64, 1.38, 0.16, LEATHER, 0.06).at(0.86, 0, 0.29), *back, capping))


@prop(
    "club_booth",
    place="undertow",
    spots={
        "seat_1": (-0.82, 0, 0.45),
        "seat_2": (0.82, 0, 0.45),
        "focus": (0, 0, 0),
        "top": (0, 0, _TOP + 0.02),
        "light": (0, 0.45, _TOP + 0.27),
    },
)
def club_booth(kit: Kit) -> Mesh:
    top = polished(kit.box(0.74, 1.25, 0.06, CHERRY).at(z=_TOP - 0.04))
    things = join(
        table_lamp(kit).at(y=0.45),
        cocktail(kit, LIQUORS[2]).at(-0.2, -0.4),
        cocktail(kit, LIQUORS[4]).at(0.2, -0.3),
    )
    return join(paired(_bench(kit)), pedestal(kit, 0.24, _TOP - 0.04), top, things.at(z=_TOP + 0.02))


_RAIL_POSTS = ((-2.05, 1.55), (-0.9, 1.55), (0.7, 1.55), (1.85, 1.55))


@prop(
    "club_lounge",
    place="undertow",
    spots={
        "corner": (1.3, 0.55, 0),
        "focus": (-3, -1, 0),
        **{f"light_{number + 1}": (*post, 1.1) for number, post in enumerate(_RAIL_POSTS)},
    },
)
def club_lounge(kit: Kit) -> Mesh:
    """A carpet behind a brass rail, which has a gap in its middle."""
    post = join(pedestal(kit, 0.12, 0.95), globe(kit, 0.11, "ffd080").at(z=0.93))
    ends = (_RAIL_POSTS[:2], _RAIL_POSTS[2:])
    rails = (tube(kit, [(*a, z), (*b, z)], 0.03, BRASS) for a, b in ends for z in (0.45, 0.82))
    barrels = (keg(kit).at(1.55, -1.0), keg(kit, 0.7).at(0.8, -1.1), keg(kit, 0.6).at(1.55, -1.0, 0.82))
    return join(
        carpet(4.0, 3.0, BAIZE, "1f6048"), *(post.at(*at) for at in _RAIL_POSTS), polished(*rails), *barrels
    )


@prop(
    "lounge_table",
    place="undertow",
    spots={
        "seat_1": (-0.8, 0.15, 0.45),
        "seat_2": (0.8, 0.15, 0.45),
        "focus": (0, 0, 0),
        "top": (0, 0, _TOP),
    },
)
def lounge_table(kit: Kit) -> Mesh:
    dominoes = (
        plank(kit, 0.13, 0.07, 0.02, CREAM).at(x, y, h=turn)
        for x, y, turn in ((-0.14, -0.2, 0), (0, -0.2, 5), (0.11, -0.17, 90), (0.14, -0.05, 20))
    )
    things = join(beer(kit).at(-0.15, 0.2), beer(kit, "3f8a5a").at(0.1, 0.25), *kit.fine(*dominoes))
    chairs = paired(bentwood_chair(kit).at(0.8, 0.15, h=100))
    return join(
        pedestal(kit, 0.3, _TOP - 0.05), round_top(kit, 0.52, _TOP, CHERRY), things.at(z=_TOP), chairs
    )


@prop(
    "club_easel",
    place="undertow",
    signs=[
        Sign(text, (0, -0.235 + 0.176 * (z - 0.5), z), size, 0.78, color, tilt=80)
        for text, z, size, color in (
            ("bill_1", 1.55, 0.15, CREAM),
            ("bill_2", 1.32, 0.27, PINK),
            ("bill_3", 1.12, 0.11, CREAM),
            ("bill_4", 0.95, 0.16, GOLD),
        )
    ],
)
def club_easel(kit: Kit) -> Mesh:
    stars = join(*(star(0.07, GOLD).at(x, 0, -0.42) for x in (-0.2, 0, 0.2)))
    bill = join(
        plank(kit, 1, 0.04, 1.22, BRASS).at(z=-0.61), collage(oblong(0.92, 1.14, SOOT), stars).at(y=-0.025)
    )
    legs = (
        paired(tube(kit, [(0.42, -0.24, 0), (0.1, 0.1, 1.9)], 0.03, HONEY, 4)),
        tube(kit, [(0, 0.5, 0), (0, 0.1, 1.8)], 0.03, HONEY, 4),
    )
    return join(*legs, bill.at(0, -0.08, 1.13, p=-10))


@prop("kelp_urn", place="undertow")
def kelp_urn(kit: Kit) -> Mesh:
    urn = polished(
        kit.lathe([(0.2, 0), (0.13, 0.1), (0.32, 0.36), (0.27, 0.52), (0.31, 0.56), (0, 0.5)], BRASS, 10)
    )
    share, fronds = np.linspace(0, 1, 8 if kit.high else 5), []
    for number, height in enumerate((1.3, 0.9, 1.1, 0.7, 1.0)):
        path = np.stack(
            [0.06 + 0.25 * share**2 + 0.05 * np.sin(share * 9 + number), share * 0, 0.5 + share * height], -1
        )
        color = ("3fae70", "2f8f68", "6cc070")[number % 3]
        fronds.append(tube(kit, path, 0.085 * np.sin(0.4 + share * 2.7), color, 4).at(h=72 * number))
    return join(urn, *fronds)


@prop("undertow_rug", place="undertow")
def undertow_rug(kit: Kit) -> Mesh:
    """Round, with a whirlpool woven in."""
    rings = ((1.75, DEEP_PLUSH), (1.62, BRASS), (1.56, "2c4468"))
    turn = np.linspace(0.6, 3.4 * np.pi, 34 if kit.high else 20)
    arm = line(
        np.stack([np.cos(turn), np.sin(turn)], -1) * turn[:, None] * 0.125,
        0.16 * np.sin(turn / 3.5) + 0.02,
        "40a8b0",
    )
    weave = collage(*(disc(kit, radius, color, 32) for radius, color in rings), join(arm, arm.at(r=180)))
    return lying(weave, 0.012)


@prop("club_runner", place="undertow")
def club_runner(kit: Kit) -> Mesh:
    return carpet(1.5, 3.6, PLUSH, DEEP_PLUSH)


@prop("bar_stock", place="undertow")
def bar_stock(kit: Kit) -> Mesh:
    bottles = (
        beer(kit, color).at(x, 0, 0.52) for x, color in ((-0.2, "3f8a5a"), (0, "9a5a22"), (0.2, "3f8a5a"))
    )
    return join(crate(kit, 0.75, 0.6, 0.5), *bottles, keg(kit, 0.75).at(0.8, 0.05))
