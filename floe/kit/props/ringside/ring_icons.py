"""Icons for fight night: its money, its people and its pads."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    INK,
    LOG,
    OURS,
    PALE_WOOD,
    RED,
    TEAL,
    THEIRS,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.forms import paired
from floe.kit.props.icons import BRIGHT_STEEL, DEEP_RED, PALE_GOLD, SKINS, megaphone
from floe.kit.props.relief import cushion, dot, posed, star_outline, stroke, tile
from floe.kit.props.symbols import AMBER, SKY, SLATE
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

PUFFER = "ffcf4d"


def bust(kit: Kit, skin: Color, coat: Color, hair: Color = DARK_WOOD) -> Mesh:
    """A head 0.3 in radius, centred on the origin, over its shoulders."""
    eyes = [dot(kit, 0.04, INK, 8).at(x, -0.14, -0.06, s=(1, 1, 1.3)) for x in (-0.115, 0.115)]
    shoulders = kit.box(0.6, 0.3, 0.34, coat, 0.15, steps=2).at(0, 0.1, -0.55)
    return join(dot(kit, 0.3, skin), *eyes, kit.ball(0.32, hair, 10, start=20).at(s=(1, 0.6, 1)), shoulders)


def _puffer(kit: Kit) -> Mesh:
    """Swimming to the left."""
    spines = cushion(kit, star_outline(0.47, 0.36, 14), WOOD, 0.01)
    body = dot(kit, 0.41, PUFFER, 18).fade(CREAM, 0, -0.2)
    eye = join(dot(kit, 0.125, WHITE), dot(kit, 0.075, INK, 8).at(-0.02, -0.05)).at(-0.14, -0.19, 0.11)
    lips = [dot(kit, 0.06, RED, 8).at(-0.4, -0.12, z, s=(1.5, 1, 0.85)) for z in (-0.02, -0.11)]
    fin = cushion(kit, [(-0.1, 0), (0.08, -0.17), (0.08, 0.17)], OURS, 0.035)
    freckles = [dot(kit, 0.032, WOOD, 6).at(x, -0.17, z) for x, z in ((0.08, 0.26), (0.22, 0.16))]
    fins = join(fin.at(0.5, 0.05, s=1.1), fin.at(0.13, -0.21, -0.08, r=20, s=0.6))
    return join(spines, body, eye, *lips, *freckles, fins).at(-0.05)


@prop("icon_fugu", place="icons")
def fugu(kit: Kit) -> Mesh:
    return posed(_puffer(kit))


@prop("icon_chip", place="icons")
def chip(kit: Kit) -> Mesh:
    disc = kit.cone(0.5, 0.5, 0.14, RED, 24).at(p=90)
    notch = tile(kit, 0.17, 0.15, CREAM, 0.02).at(0, -0.135, 0.42)
    inlay = kit.cone(0.33, 0.33, 0.15, "8f2530", 20).at(p=90)
    notches = [notch.at(r=turn) for turn in range(0, 360, 60)]
    return posed(disc, *notches, inlay, _puffer(kit).at(y=-0.16, s=0.58))


@prop("icon_gong", place="icons")
def gong(kit: Kit) -> Mesh:
    post = stroke(kit, [(0.46, -0.48), (0.46, 0.42)], 0.06, RED)
    beam = stroke(kit, [(-0.54, 0.48), (-0.3, 0.43), (0.3, 0.43), (0.54, 0.48)], 0.065, RED).at(y=-0.04)
    cord = stroke(kit, [(0.16, 0.2), (0.16, 0.4)], 0.025, CREAM)
    plate = join(
        kit.cone(0.33, 0.33, 0.04, AMBER, 20).at(p=90),
        kit.ring(0.32, 0.05, GOLD, 20).at(y=-0.04, p=90),
        dot(kit, 0.14, PALE_GOLD).at(y=-0.05),
    )
    return posed(paired(post, cord), beam, plate.at(z=-0.08))


@prop("icon_watch_eye", place="icons")
def watch_eye(kit: Kit) -> Mesh:
    lid = arc(0.62, 40, 140, 8) - (0, 0.37)
    white = cushion(kit, np.vstack([lid, -lid]), WHITE, 0.03)
    lids = [stroke(kit, lid * side * 1.05, 0.05, SLATE).at(y=-0.06) for side in (1, -1)]
    lashes = [stroke(kit, [(0, 0.68), (0, 0.8)], 0.04, SLATE).at(z=-0.37, r=turn) for turn in (-25, 0, 25)]
    iris = join(
        dot(kit, 0.23, TEAL, 16), dot(kit, 0.12, INK).at(y=-0.09), dot(kit, 0.05, WHITE).at(0.07, -0.15, 0.07)
    )
    return posed(white, *lids, *lashes, iris.at(y=-0.02))


@prop("icon_talk", place="icons")
def talk(kit: Kit) -> Mesh:
    tail = cushion(kit, [(-0.14, -0.16), (0.18, 0.1), (-0.08, 0.12)], SKY, 0.04).at(-0.18, z=-0.38)
    dots = [dot(kit, 0.09, WHITE).at(x, -0.14) for x in (-0.26, 0, 0.26)]
    return posed(cushion(kit, arc(1, 0, 340, 17) * (0.4, 0.26), SKY, 0.12), tail, *dots)


@prop("icon_exclaim", place="icons")
def exclaim(kit: Kit) -> Mesh:
    stem = stroke(kit, [(0, 0.34), (0, -0.04)], (0.17, 0.1), RED)
    return posed(stem, dot(kit, 0.14, RED).at(z=-0.37)).at(r=6)


@prop("icon_ladder", place="icons")
def ladder(kit: Kit) -> Mesh:
    rail = stroke(kit, [(0.28, -0.48), (0.23, 0.48)], 0.07, LOG)
    rungs = [stroke(kit, [(-0.3, z), (0.3, z)], 0.055, PALE_WOOD).at(y=-0.06) for z in (-0.3, 0, 0.3)]
    return posed(paired(rail), *rungs).at(r=10)


@prop("icon_hammer", place="icons")
def hammer(kit: Kit) -> Mesh:
    head = kit.box(0.66, 0.3, 0.32, BRIGHT_STEEL, 0.07).at(z=0.16).fade(SLATE, 0.45, 0.05)
    handle = stroke(kit, [(0, -0.55), (0, 0.5)], 0.075, LOG)
    return posed(head, handle, stroke(kit, [(0, -0.55), (0, -0.3)], 0.095, RED)).at(r=35)


@prop("icon_muscle", place="icons")
def muscle(kit: Kit) -> Mesh:
    tan = SKINS[2]
    upper = stroke(kit, [(0.32, -0.24), (-0.28, -0.28)], (0.19, 0.16), tan)
    fore = stroke(kit, [(-0.29, -0.28), (-0.3, 0), (-0.22, 0.28)], (0.16, 0.15, 0.1), tan)
    biceps = kit.ball(0.25, tan, 12).at(0.13, -0.03, -0.13, s=(1.1, 0.8, 1))
    fist = kit.box(0.36, 0.28, 0.28, tan, 0.11, 2).at(-0.12, 0, 0.22, r=12)
    band = tile(kit, 0.28, 0.12, OURS).at(-0.25, -0.12, 0.14, r=14)
    sleeve = kit.box(0.18, 0.46, 0.48, OURS, 0.07).at(0.44, 0, -0.47)
    return posed(upper, fore, biceps, fist, band, sleeve)


@prop("icon_crowd", place="icons")
def crowd(kit: Kit) -> Mesh:
    behind = [bust(kit, SKINS[1], THEIRS, INK).at(x, 0.4, 0.24, s=0.8) for x in (-0.36, 0.36)]
    return join(*behind, bust(kit, SKINS[0], OURS).at(z=-0.08, s=0.9))


@prop("icon_bell", place="icons")
def bell(kit: Kit) -> Mesh:
    profile = [(0, -0.3), (0.46, -0.3), (0.44, -0.22), (0.32, -0.08), (0.28, 0.18), (0.18, 0.35), (0, 0.4)]
    body = kit.lathe(profile, GOLD, 16).fade(AMBER, 0.2, -0.4)
    loop = kit.ring(0.07, 0.035, AMBER, 10).at(z=0.45, p=90)
    return join(body, loop, kit.ball(0.12, DEEP_RED).at(z=-0.35)).at(r=14).made_of(Material.GLOSS)


@prop("icon_price_tag", place="icons")
def price_tag(kit: Kit) -> Mesh:
    card = cushion(
        kit, [(-0.24, -0.44), (0.24, -0.44), (0.24, 0.2), (0, 0.44), (-0.24, 0.2)], PALE_WOOD, 0.05
    )
    string = stroke(kit, [(0, 0.29), (0.06, 0.48), (0.2, 0.56), (0.3, 0.48)], 0.03, RED).at(y=-0.08)
    tag = posed(card, dot(kit, 0.06, WOOD).at(0, -0.05, 0.28), string, chip(kit).at(0, -0.08, -0.14, s=0.52))
    return tag.at(r=35)


@prop("icon_megaphone_street", place="icons")
def megaphone_street(kit: Kit) -> Mesh:
    return join(bust(kit, SKINS[1], OURS, INK).at(-0.42, 0.3), megaphone(kit).at(0.12, -0.3, 0.02, s=0.8))


@prop("icon_cellar_crew", place="icons")
def cellar_crew(kit: Kit) -> Mesh:
    band = tile(kit, 0.66, 0.14, WHITE, 0.06).at(0, -0.15, 0.12)
    hand = join(bust(kit, SKINS[2], TEAL), band, dot(kit, 0.05, RED, 8).at(0, -0.22, 0.12))
    zigzag = [(0.14, 0.4), (-0.2, -0.06), (-0.02, -0.06), (-0.14, -0.4), (0.2, 0.06), (0.02, 0.06)]
    return join(hand, posed(cushion(kit, zigzag, GOLD, 0.035)).at(0.42, -0.35, -0.14))
