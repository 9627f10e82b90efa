"""Harry's office."""

from random import Random

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GOLD, INK, NAVY, RED
from floe.kit.props.arena.oddments import BRASS, MAHOGANY, ZINC, chip_stacks, drum, plank
from floe.kit.props.club.style import (
    BOTTLE_GREEN,
    CHERRY,
    FROSTED,
    HONEY,
    IRON,
    LEATHER,
    SOOT,
    WALNUT,
    bentwood_chair,
    carpet,
    framed,
    glowing,
    papers,
    pedestal,
    polished,
    round_top,
    woven,
)
from floe.kit.props.forms import around, cutout, paired, tube
from floe.kit.props.pictures import collage, disc, line, lying, oblong, print_lines
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

_TOP, _OLIVE = 0.85, "6c8c78"
_BINDINGS = ("b03840", "2f7a5c", NAVY, "c89048", "7c4c88")


def _ledger(kit: Kit) -> Mesh:
    page = collage(oblong(0.27, 0.38, CREAM), print_lines(0.2, 5, 0.06, "8c90b0").at(z=0.12))
    return join(plank(kit, 0.62, 0.43, 0.03, _BINDINGS[0]), paired(lying(page, 0.04).at(0.145)))


def _adding_machine(kit: Kit) -> Mesh:
    keys = (
        drum(kit, 0.024, 0.03, CREAM, 5).at(x, y, 0.14)
        for x in (-0.09, -0.03, 0.03, 0.09)
        for y in (-0.12, -0.05, 0.02)
    )
    roll = join(
        tube(kit, [(-0.08, 0.14, 0.2), (0.08, 0.14, 0.2)], 0.06, CREAM),
        oblong(0.13, 0.2, CREAM).at(0, 0.1, 0.32, p=-15),
    )
    crank = tube(kit, [(0.15, 0, 0.08), (0.22, 0, 0.1), (0.22, -0.1, 0.28)], 0.016, BRASS, 4)
    return join(polished(kit.box(0.32, 0.38, 0.14, IRON)), *kit.fine(*keys, crank), roll)


def _bankers_lamp(kit: Kit) -> Mesh:
    hood = [(-0.1, 0), (0.1, 0), (0.08, 0.07), (0, 0.11), (-0.08, 0.07)]
    yoke = paired(tube(kit, [(0, 0, 0.24), (0.19, 0, 0.27), (0.19, 0, 0.38)], 0.014, BRASS, 4))
    shade = join(
        cutout(hood, 0.34, BOTTLE_GREEN).at(h=90), plank(kit, 0.35, 0.21, 0.02, "ffe0a0").at(z=-0.02)
    )
    chain = tube(kit, [(0.1, -0.08, 0.33), (0.1, -0.08, 0.19)], 0.008, BRASS, 3)
    return join(pedestal(kit, 0.11, 0.26), polished(yoke), glowing(shade).at(z=0.34), *kit.fine(chain))


@prop(
    "harry_desk",
    place="undertow",
    spots={
        "seat": (0, 1.05, 0.55),
        "focus": (0, -2, 0),
        "top": (0, -0.2, _TOP),
        "cash_box": (0.8, -0.14, _TOP),
    },
)
def harry_desk(kit: Kit) -> Mesh:
    panel = collage(oblong(0.56, 0.52, BRASS), oblong(0.5, 0.46, CHERRY), disc(kit, 0.05, BRASS, 8)).at(
        0.83, -0.535, 0.42
    )
    corner = polished(plank(kit, 0.16, 0.16, 0.11, BRASS).at(1.18, 0.53, _TOP - 0.105))
    body = join(
        paired(kit.box(0.74, 1.06, _TOP - 0.1, MAHOGANY).at(0.83), panel),
        plank(kit, 1, 0.06, 0.55, WALNUT).at(0, -0.42, 0.2),
    )
    top = join(
        polished(kit.box(2.5, 1.2, 0.1, CHERRY).at(z=_TOP - 0.1)),
        lying(oblong(2.1, 0.86, "2a6850"), _TOP + 0.003),
    )
    things = (
        _bankers_lamp(kit).at(-0.98, 0.3, h=20),
        _ledger(kit).at(-0.05, 0.22, 0.005, h=4),
        _adding_machine(kit).at(-0.85, -0.22, h=15),
        papers(7, 0.7, 0.25, 3).at(0.65, 0.33),
    )
    chair = join(
        pedestal(kit, 0.35, 0.42, IRON),
        polished(
            kit.box(0.95, 0.75, 0.14, "7c3038", 0.06).at(z=0.41),
            kit.box(1.05, 0.18, 1.2, "7c3038", 0.09).at(0, 0.5, 0.45),
        ),
    )
    return join(body, top, around(paired(corner), 2), join(*things).at(z=_TOP), chair.at(y=1.05))


def _books(kit: Kit, count: int, seed: int) -> Mesh:
    """A pile."""
    dice = Random(seed)
    book = [
        join(plank(kit, 0.36, 0.27, 0.08, color), oblong(0.32, 0.045, CREAM).at(0, -0.138, 0.04))
        for color in _BINDINGS
    ]
    return join(*(dice.choice(book).at(z=0.081 * row, h=dice.uniform(-18, 18)) for row in range(count)))


@prop("inky_desk", place="undertow", spots={"seat": (0, 0.9, 0.6), "focus": (0, -2, 0), "top": (0, 0, _TOP)})
def inky_desk(kit: Kit) -> Mesh:
    legs = around(paired(plank(kit, 0.09, 0.09, _TOP - 0.05, WALNUT).at(0.75, 0.35)), 2)
    top = join(
        kit.box(1.7, 0.9, 0.07, HONEY).at(z=_TOP - 0.07),
        plank(kit, 1.55, 0.75, 0.16, CHERRY).at(z=_TOP - 0.23),
    )
    things = (
        _ledger(kit).at(y=0.1),
        _books(kit, 3, 1).at(-0.62, -0.2),
        _adding_machine(kit).at(0.6, 0, h=170),
        drum(kit, 0.06, 0.1, INK, 6).at(0.2, -0.28),
    )
    stool = join(pedestal(kit, 0.25, 0.52, IRON), drum(kit, 0.32, 0.1, LEATHER, 12).at(z=0.5))
    return join(legs, top, join(*things).at(z=_TOP), stool.at(y=0.9), _books(kit, 6, 2).at(-0.45, -0.25))


@prop("debtors_chairs", place="undertow")
def debtors_chairs(kit: Kit) -> Mesh:
    """With a box of tissues between them."""
    tissue = kit.lathe([(0.02, 0.1), (0.08, 0.22)], CREAM, 6, star=0.4)
    table = join(pedestal(kit, 0.16, 0.52), round_top(kit, 0.24, 0.56, CHERRY))
    tissues = join(plank(kit, 0.26, 0.15, 0.11, "70b8d8"), tissue).at(z=0.56)
    return join(paired(bentwood_chair(kit).at(0.64, h=180)), table, tissues)


@prop("harry_carpet", place="undertow")
def harry_carpet(kit: Kit) -> Mesh:
    coins = woven([disc(kit, 0.1, "6c9858", 8), disc(kit, 0.09, "2a644c", 4)], 6.6, 5.4, 0.85)
    return join(carpet(6.6, 5.4, "35785c", "245040"), coins, papers(9, 3.6, 1.2, 5).at(0.3, -0.2, 0.028))


@prop("green_pendant", place="undertow", spots={"light": (0, 0, 2.55)})
def green_pendant(kit: Kit) -> Mesh:
    shade = kit.lathe([(0.36, 0), (0.26, 0.14), (0.06, 0.24)], BOTTLE_GREEN, 14)
    rim = kit.lathe([(0.365, -0.03), (0.365, 0.01)], "ffe0a0", 14)
    return join(
        glowing(shade, rim),
        tube(kit, [(0, 0, 0.2), (0, 0, 0.62), (0, 0.3, 0.66), (0, 2.1, 0.55)], 0.016, BRASS, 4),
    ).at(z=2.55)


@prop("iou_board", place="undertow", signs=[Sign("iou_board", (0, -0.06, 0.42), 0.2, 1.3, INK)])
def iou_board(kit: Kit) -> Mesh:
    dice = Random(4)
    slip = collage(
        oblong(0.24, 0.26, CREAM),
        join(print_lines(0.16, 2, 0.07, "8c90b0"), disc(kit, 0.022, RED, 5).at(z=0.09)),
    )
    slips = (
        slip.at(x, 0, z + dice.uniform(-0.03, 0.03), r=dice.uniform(-12, 12))
        for x in np.linspace(-0.6, 0.6, 5).tolist()
        for z in (0.1, -0.3)
    )
    return framed(kit, 1.6, 1.15, oblong(1.6, 1.15, "d0a068"), join(*slips), frame=WALNUT)


@prop("office_clock", place="undertow")
def office_clock(kit: Kit) -> Mesh:
    """It is always nearly time."""
    ticks = join(*(oblong(0.025, 0.06, INK).at(z=0.23).at(r=30 * hour) for hour in range(12)))
    hands = join(line([(0, 0), (-0.01, 0.15)], 0.035, INK), line([(0, 0), (-0.11, 0.19)], 0.022, RED))
    return join(
        polished(drum(kit, 0.35, 0.06, BRASS, 16).at(p=90)),
        collage(disc(kit, 0.3, CREAM, 16), ticks, hands).at(y=-0.065),
    )


@prop("harry_files", place="undertow")
def harry_files(kit: Kit) -> Mesh:
    """Three cabinets under two shelves of ledgers, for a wall 0.3 to its north."""
    dice = Random(8)
    drawer = collage(
        oblong(0.5, 0.33, "84a48c"),
        join(oblong(0.18, 0.07, CREAM).at(z=0.07), oblong(0.2, 0.035, BRASS).at(z=-0.06)),
    )
    cabinet = join(kit.box(0.6, 0.56, 1.25, _OLIVE), *(drawer.at(0, -0.285, z) for z in (0.24, 0.63, 1.02)))
    shelves = []
    for z in (1.7, 2.35):
        spines = (
            join(
                plank(kit, 0.13, 0.24, dice.uniform(0.34, 0.44), dice.choice(_BINDINGS)),
                oblong(0.08, 0.08, GOLD).at(0, -0.125, 0.22),
            ).at(x, 0.16, z + 0.05)
            for x in np.linspace(-0.8, 0.8, 12).tolist()
        )
        shelves += [plank(kit, 1.9, 0.32, 0.05, CHERRY).at(0, 0.14, z), *spines]
    return join(
        *(cabinet.at(x) for x in (-0.62, 0, 0.62)), *shelves, papers(4, 1.4, 0.2, 6).at(0, -0.1, 1.25)
    )


@prop("harry_safe", place="undertow")
def harry_safe(kit: Kit) -> Mesh:
    door = collage(
        oblong(0.72, 0.9, GOLD),
        oblong(0.66, 0.84, SOOT),
        disc(kit, 0.13, ZINC, 12).at(z=0.18),
        disc(kit, 0.06, IRON, 8).at(z=0.18),
    )
    spokes = around(tube(kit, [(0, 0, 0), (0.18, 0, 0)], 0.025, BRASS, 4), 3).at(0, -0.45, 0.45, p=90)
    return join(
        polished(kit.box(0.9, 0.8, 1.2, IRON, 0.07, 2), spokes),
        door.at(0, -0.405, 0.62),
        chip_stacks(kit, (7, 4, 5)).at(z=1.2),
    )


@prop("harry_hat_stand", place="undertow")
def harry_hat_stand(kit: Kit) -> Mesh:
    hook = tube(kit, [(0, 0, 1.45), (0.18, 0, 1.5), (0.26, 0, 1.68)], 0.02, BRASS, 4)
    hat = join(
        drum(kit, 0.27, 0.025, "8088a0", 12),
        kit.cone(0.17, 0.14, 0.19, "8088a0"),
        kit.lathe([(0.173, 0.03), (0.165, 0.08)], INK),
    )
    umbrella = kit.lathe([(0, 0), (0.08, 0.7), (0.015, 0.66), (0.015, 0.95)], NAVY, 6)
    return join(
        pedestal(kit, 0.24, 1.8, WALNUT),
        around(hook, 4),
        hat.at(-0.22, -0.06, 1.64, r=-28),
        umbrella.at(0.1, -0.24, 0.62),
    )


@prop("harry_cooler", place="undertow")
def harry_cooler(kit: Kit) -> Mesh:
    """Somebody lives in it."""
    jar = kit.lathe([(0.08, 0.9), (0.22, 1.02), (0.22, 1.38), (0.14, 1.46), (0, 1.46)], "4cb0dc", 12)
    lodger = collage(
        join(disc(kit, 0.06, GOLD, 8), disc(kit, 0.05, GOLD, 3).at(0.09)),
        disc(kit, 0.013, INK, 5).at(-0.025, 0, 0.01),
    )
    tap = plank(kit, 0.06, 0.1, 0.07, RED).at(0, -0.22, 0.68)
    return join(kit.box(0.42, 0.4, 0.92, FROSTED), glowing(jar), lodger.at(0, -0.225, 1.2).at(h=-20), tap)
