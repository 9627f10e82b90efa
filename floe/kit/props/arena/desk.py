"""Mr. Fugu's desk, what he keeps on it, and what he leaves."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, INK, LOG, NAVY, RED, TEAL, WHITE
from floe.kit.props.arena.oddments import (
    BAIZE,
    BRASS,
    ENAMEL,
    MAHOGANY,
    TARRED_WOOD,
    VELVET,
    ZINC,
    chip_stacks,
    drum,
    plank,
)
from floe.kit.props.arena.scrawls import puffer_crest
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.house_style import LIT_PAPER
from floe.kit.props.pictures import collage, disc, lying, oblong, polygon, print_lines, star
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

TOP = 0.78
_SEAT, _LAMP = (0, 1.15, 0.42), (-1.02, 0.22)


@prop(
    "fugu_desk",
    place="cellar",
    spots={"seat": _SEAT, "top": (0, 0, TOP), "light": (_LAMP[0], _LAMP[1] - 0.1, TOP + 0.35)},
)
def fugu_desk(kit: Kit) -> Mesh:
    panel = collage(oblong(0.56, 0.44, BRASS), oblong(0.5, 0.38, "a3563c")).at(0, -0.485, 0.39)
    pedestal = join(
        kit.box(0.76, 0.96, 0.62, MAHOGANY).at(z=0.08), plank(kit, 0.82, 1.02, 0.1, TARRED_WOOD), panel
    )
    apron = join(
        plank(kit, 1, 0.1, 0.56, "733a2e").at(0, -0.38, 0.14),
        puffer_crest(kit, 0.22, GOLD).at(0, -0.44, 0.38),
    )
    top = kit.box(2.6, 1.1, 0.1, "a3563c", 0.04).at(z=TOP - 0.1).made_of(Material.GLOSS)
    leather = lying(collage(oblong(1.5, 0.82, BRASS), oblong(1.42, 0.74, BAIZE)), TOP + 0.002)
    return join(
        paired(pedestal.at(0.86)),
        apron,
        top,
        leather,
        _lamp(kit).at(*_LAMP, TOP, h=10),
        _chair(kit).at(*_SEAT[:2]),
    )


def _lamp(kit: Kit) -> Mesh:
    stand = kit.lathe([(0.14, 0), (0.12, 0.04), (0.025, 0.08), (0.025, 0.42)], BRASS, 8).made_of(
        Material.GLOSS
    )
    shade = kit.capsule(0.11, 0.11, 0.3, ENAMEL).at(-0.15, -0.04, 0.46, r=90).made_of(Material.GLOW)
    glow = plank(kit, 0.38, 0.2, 0.04, LIT_PAPER).at(0, -0.06, 0.36).made_of(Material.GLOW)
    return join(stand, shade, glow)


def _chair(kit: Kit) -> Mesh:
    seat = kit.box(1.3, 0.95, 0.26, VELVET, 0.1, 2).at(z=_SEAT[2] - 0.26)
    back = kit.box(1.4, 0.24, 1.5, VELVET, 0.12, 2).at(0, 0.56, 0.25, p=-5)
    arm = kit.box(0.22, 0.9, 0.5, "94263c", 0.1, 2).at(0.74, 0.08, 0.2)
    stud = kit.lathe([(0.035, 0), (0, 0.03)], GOLD, 5).at(p=90)
    studs = [
        stud.at(x, 0.42 + z * 0.085, z)
        for z, row in ((1.5, (-0.4, 0, 0.4)), (1.25, (-0.2, 0.2)), (1, (-0.4, 0, 0.4)))
        for x in row
    ]
    feet = around(paired(drum(kit, 0.07, 0.2, TARRED_WOOD, 6).at(0.6, 0.36)), 2)
    return join(seat, back, paired(arm, kit.ball(0.09, GOLD, 6).at(0.6, 0.69, 1.78)), *kit.fine(*studs, feet))


@prop("fugu_desk_things", place="cellar", spots={"cigar": (0.52, -0.32, TOP + 0.1)})
def fugu_desk_things(kit: Kit) -> Mesh:
    """Placed where the desk is."""
    page = collage(oblong(0.28, 0.38, CREAM), print_lines(0.2, 4, 0.07, LOG).at(z=0.11))
    ledger = join(plank(kit, 0.66, 0.44, 0.03, RED), paired(lying(page, 0.04).at(0.15)))
    cigar = join(
        kit.rod((0, 0, 0.06), (0.22, 0, 0.08), 0.025, DARK_WOOD, 5),
        kit.ball(0.028, "ff7a2e", 5).at(0, 0, 0.06).made_of(Material.GLOW),
    )
    things = (
        ledger.at(-0.05, 0.02, h=6),
        join(drum(kit, 0.11, 0.045, ZINC, 8), cigar).at(0.52, -0.32),
        chip_stacks(kit, (7, 4, 9, 3, 5)).at(0.98, 0.12),
        _telephone(kit).at(-0.88, -0.27, h=-15),
    )
    return join(*things).at(z=TOP + 0.008)


def _telephone(kit: Kit) -> Mesh:
    body = kit.lathe([(0.19, 0), (0.18, 0.06), (0.1, 0.17), (0, 0.17)], RED, 8)
    handset = join(
        tube(kit, [(-0.17, 0, 0.21), (0, 0, 0.25), (0.17, 0, 0.21)], 0.032, RED),
        paired(kit.ball(0.065, RED, 6).at(0.18, 0, 0.19)),
    )
    dial = collage(disc(kit, 0.07, CREAM, 10), disc(kit, 0.025, INK, 6)).at(0, -0.15, 0.12, p=-38)
    return join(body, handset, dial).made_of(Material.GLOSS)


@prop(
    "cafe_deed",
    place="cellar",
    signs=[Sign("deed", (0, 0.14, TOP + 0.15), 0.2, 0.75, NAVY, tilt=14)],
    spots={"seal": (0.3, -0.2, TOP + 0.1)},
)
def cafe_deed(kit: Kit) -> Mesh:
    """Placed where the desk is: the deed, the key, and a cup of coffee."""
    ribbons = paired(polygon([(0, 0), (0.02, -0.2), (0.1, -0.16)], TEAL))
    seal = collage(ribbons, star(0.1, RED, 10, 0.8), disc(kit, 0.05, GOLD, 8)).at(0.3, 0, -0.18)
    sheet = collage(oblong(1, 0.7, "fff0c8"), join(print_lines(0.5, 4, 0.075, LOG).at(-0.15, 0, -0.03), seal))
    rolls = paired(kit.rod((0.52, 0, -0.37), (0.52, 0, 0.37), 0.05, CREAM))
    bow = kit.ring(0.07, 0.022, BRASS, 10)
    key = join(
        bow,
        kit.rod((0.07, 0, 0), (0.36, 0, 0), 0.022, BRASS, 5),
        plank(kit, 0.08, 0.09, 0.02, BRASS).at(0.31, -0.05),
    )
    cup = kit.lathe([(0.17, 0), (0.06, 0.02), (0.11, 0.15), (0.095, 0.15)], WHITE, 10)
    coffee = join(
        cup,
        kit.lathe([(0.1, 0.135), (0, 0.135)], DARK_WOOD, 10),
        kit.ring(0.04, 0.014, WHITE, 8).at(0.12, 0, 0.09, p=90),
    )
    return join(
        join(sheet, rolls).at(z=0.1, p=-76),
        key.at(0.75, -0.3, 0.03, h=25).made_of(Material.GLOSS),
        coffee.at(0.95, 0.2),
    ).at(z=TOP)
