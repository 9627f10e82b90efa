"""Icons for the things of the market: goods, tools, vehicles and ways to draw a crowd."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    INK,
    LOG,
    PALE_WOOD,
    PINK,
    PURPLE,
    RED,
    SALMON,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props import goods
from floe.kit.props.forms import netting
from floe.kit.props.relief import cushion, dot, posed, stroke, tile, turned
from floe.kit.props.symbols import AMBER, ARROW, SKY, SLATE, plump_star
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, arc

BRIGHT_STEEL = "a9c6ee"
DEEP_RED = "c93c3c"
PALE_GOLD = "ffe58a"
FISH_BLUE = "3a98f0"
TWINE = "e0b672"
FUR = "dbe7fb"
SKINS = ("ffcfa6", "d99a6c", "f2b98a")


def _slice(kit: Kit) -> Mesh:
    return turned(goods.slice_(kit).at(s=(1.85, 2.1, 2.3)), h=25, p=52)


def _fish(kit: Kit) -> Mesh:
    """Plumper than life, side on, swimming to the right."""
    return goods.painted_fish(kit, FISH_BLUE).at(h=-90, s=(1, 1, 1.3))


def _head(kit: Kit, skin: Color) -> Mesh:
    eyes = [dot(kit, 0.036, INK, 8).at(x, -0.14, -0.06, s=(1, 1, 1.3)) for x in (-0.115, 0.115)]
    return join(dot(kit, 0.3, skin, 12).at(s=(1.04, 1, 0.98)), *eyes)


def _bobble_hat(kit: Kit, color: Color) -> Mesh:
    crown = kit.ball(0.3, color, 8, start=20).at(s=(1, 0.65, 1.15))
    brim = tile(kit, 0.64, 0.12, color, 0.05).at(0, -0.17, 0.11)
    return join(crown, brim, dot(kit, 0.085, FUR, 8).at(z=0.39))


@prop("icon_slice", place="icons")
def slice_(kit: Kit) -> Mesh:
    return _slice(kit)


@prop("icon_fillet_star", place="icons")
def fillet_star(kit: Kit) -> Mesh:
    return join(_slice(kit), posed(plump_star(kit)).at(0.3, -0.6, 0.42, r=12, s=0.72))


@prop("icon_fish", place="icons")
def fish(kit: Kit) -> Mesh:
    return _fish(kit).at(r=-30)


@prop("icon_hook", place="icons")
def hook(kit: Kit) -> Mesh:
    steel = "b7d1f7"
    bend = arc(0.24, 0, -180) - (0.04, 0.2)
    wire = stroke(kit, [(0.2, 0.2), *bend, (-0.28, -0.12)], 0.075, steel)
    barb = cushion(kit, [(-0.07, -0.06), (0.15, -0.08), (-0.05, 0.19)], steel, 0.035).at(-0.26, -0.04, -0.08)
    bobber = join(dot(kit, 0.22, RED, 18), stroke(kit, [(0, 0.2), (0, 0.27)], 0.05, GOLD))
    return posed(wire, barb, bobber.at(0.2, -0.04, 0.28)).at(r=14)


@prop("icon_coin", place="icons")
def coin(kit: Kit) -> Mesh:
    disc = kit.lathe([(0, -0.03), (0.44, -0.03), (0.44, 0.03), (0.44, 0.03), (0, 0.03)], AMBER, 28).at(p=90)
    rim = kit.ring(0.43, 0.075, GOLD, 28).at(p=90)
    return posed(disc, rim, tile(kit, 0.15, 0.44, PALE_GOLD, 0.06).at(y=-0.03))


@prop("icon_cash", place="icons")
def cash(kit: Kit) -> Mesh:
    bundle = kit.box(1, 0.58, 0.13, GREEN, 0.04).fade(goods.DEEP_GREEN, 0.1, 0.04)
    stack = [bundle.at(z=level * 0.15, h=turn) for level, turn in enumerate((-7, 5, 0))]
    print_ = kit.box(0.82, 0.4, 0.02, goods.PALE_GREEN, 0.01).at(z=0.42)
    band = kit.box(0.24, 0.66, 0.48, PALE_GOLD).at(z=-0.02)
    return turned(*stack, print_, band, h=22, p=42)


@prop("icon_backpack", place="icons")
def backpack(kit: Kit) -> Mesh:
    sack = kit.box(0.72, 0.4, 0.84, "f58a3c", 0.18, steps=3)
    flap = kit.box(0.75, 0.46, 0.36, RED, 0.15, steps=2).at(z=0.52)
    pouch = kit.box(0.48, 0.14, 0.27, GOLD, 0.06).at(0, -0.21, 0.1)
    pockets = [kit.box(0.18, 0.24, 0.36, RED, 0.07).at(x, z=0.08) for x in (-0.4, 0.4)]
    handle = stroke(kit, arc(0.13, 0, 180, 5), 0.04, WOOD).at(z=0.86)
    buckle = tile(kit, 0.15, 0.2, CREAM).at(0, -0.23, 0.54)
    return turned(sack, flap, pouch, *pockets, handle, buckle, h=-14, p=8)


@prop("icon_harpoon", place="icons")
def harpoon(kit: Kit) -> Mesh:
    shaft = stroke(kit, [(0, -0.6), (0, 0.3)], 0.075, LOG)
    head = cushion(kit, [(0, -0.05), (0.24, -0.16), (0, 0.38), (-0.24, -0.16)], BRIGHT_STEEL, 0.04)
    ridge = stroke(kit, [(0, -0.1), (0, 0.28)], (0.075, 0.03), "dceaff").at(y=-0.03)
    binding = [stroke(kit, [(-0.06, z), (0.06, z)], 0.058, RED).at(y=-0.05) for z in (0.06, -0.04)]
    return posed(join(shaft, join(head, ridge).at(z=0.32), *binding).at(r=45))


@prop("icon_yacht", place="icons")
def yacht(kit: Kit) -> Mesh:
    hull = cushion(kit, [(-0.36, -0.1), (0.27, -0.1), (0.46, 0.1), (-0.43, 0.08)], RED, 0.07).at(z=-0.2)
    rail = stroke(kit, [(-0.46, -0.06), (0.49, -0.04)], 0.045, CREAM).at(y=-0.07)
    cabin = cushion(kit, [(-0.24, -0.16), (0.25, -0.16), (0.15, 0.12), (-0.24, 0.12)], "dce9fb", 0.04)
    windows = [tile(kit, 0.15, 0.14, SKY, 0.02).at(x, -0.04, 0.01) for x in (-0.13, 0.06)]
    roof = stroke(kit, [(-0.28, 0.17), (0.19, 0.17)], 0.05, RED)
    funnel = tile(kit, 0.17, 0.24, GOLD).at(-0.09, 0.02, 0.27)
    across = np.linspace(-0.46, 0.46, 13)
    wave = stroke(kit, np.stack([across, 0.028 * np.cos(across * 20.5)], -1), 0.065, "5cc4f5")
    return posed(hull, rail, join(cabin, *windows, roof, funnel).at(-0.04, z=0.1), wave.at(0, -0.1, -0.37))


@prop("icon_runner", place="icons")
def runner(kit: Kit) -> Mesh:
    coat = stroke(kit, [(-0.02, -0.12), (0.08, 0.05)], (0.16, 0.14), RED)
    hat = kit.ball(0.32, WOOD, 12, start=10).at(s=(1, 0.6, 1))
    head = join(_head(kit, SKINS[0]).at(h=22), hat).at(0.19, -0.08, 0.3, r=-10, s=0.7)
    legs = [[(0, -0.17), (0.23, -0.25), (0.2, -0.45)], [(-0.04, -0.2), (-0.16, -0.36), (-0.37, -0.33)]]
    arms = [[(0.1, 0), (0.3, -0.07), (0.42, 0.04)], [(0.02, 0.06), (-0.18, 0.08), (-0.27, -0.05)]]
    limbs = [
        *(stroke(kit, leg, 0.08, AMBER) for leg in legs),
        *(stroke(kit, arm, 0.065, RED) for arm in arms),
    ]
    rush = [stroke(kit, [(-0.44, z), (x, z)], 0.035, "7ad4f5") for x, z in ((-0.16, 0.38), (-0.26, 0.24))]
    return posed(coat, head, *limbs, *rush)


@prop("icon_boots", place="icons")
def boots(kit: Kit) -> Mesh:
    def boot(color: Color) -> Mesh:
        leg = kit.box(0.4, 0.3, 0.7, color, 0.1)
        toe = kit.box(0.7, 0.32, 0.34, color, 0.16, steps=2).at(0.15)
        sole = kit.box(0.74, 0.35, 0.11, PALE_WOOD, 0.04).at(0.15, z=-0.03)
        fur = kit.box(0.52, 0.4, 0.22, FUR, 0.1, steps=2).at(z=0.58)
        laces = [tile(kit, 0.19, 0.06, GOLD, 0.025).at(0.12, -0.15, z) for z in (0.37, 0.48)]
        return join(leg, toe, sole, fur, *laces)

    return turned(boot(DEEP_RED).at(0.3, 0.45, 0.06), boot(RED), h=-8, p=10)


@prop("icon_snowmobile", place="icons")
def snowmobile(kit: Kit) -> Mesh:
    track = stroke(kit, [(-0.38, -0.26), (-0.06, -0.26)], 0.12, SLATE)
    wheels = [dot(kit, 0.06, CREAM, 8).at(x, -0.12, -0.26) for x in (-0.37, -0.22, -0.07)]
    ski = stroke(kit, [(0.13, -0.34), (0.38, -0.34), (0.48, -0.31), (0.53, -0.22)], 0.045, GOLD)
    strut = stroke(kit, [(0.22, -0.1), (0.3, -0.32)], 0.04, BRIGHT_STEEL)
    chassis = stroke(kit, [(-0.4, -0.08), (0.1, -0.08)], 0.09, RED).at(y=-0.06)
    cowl = cushion(kit, [(-0.13, -0.1), (0.2, -0.1), (0.17, 0.02), (-0.06, 0.12)], RED, 0.08).at(0.19, -0.09)
    seat = stroke(kit, [(-0.39, 0.08), (-0.28, 0.04), (-0.08, 0.04)], 0.07, GOLD)
    screen = stroke(kit, [(0.24, 0.14), (0.12, 0.36)], (0.09, 0.045), "7ad4f5")
    handlebar = stroke(kit, [(0.1, 0.14), (0, 0.25), (-0.1, 0.26)], 0.035, BRIGHT_STEEL)
    lamp = dot(kit, 0.06, PALE_GOLD, 8).at(0.37, -0.18, -0.01)
    return posed(track, *wheels, ski, strut, chassis, cowl, seat, screen, handlebar, lamp).at(r=-12)


@prop("icon_net", place="icons")
def net(kit: Kit) -> Mesh:
    hoop = kit.ring(0.35, 0.055, RED, 16)
    bag = netting(kit, [(0.04, -0.66), (0.24, -0.52), (0.34, -0.26), (0.33, 0)], 6, 0.032, TWINE)
    handle = stroke(kit, [(0.4, 0), (0.68, 0.1)], 0.07, LOG)
    catch = _fish(kit).at(-0.02, z=-0.05, r=-100, s=0.95)
    return turned(hoop, bag, handle, catch, h=0, p=24).at(r=-16)


@prop("icon_bin", place="icons")
def bin_(kit: Kit) -> Mesh:
    can = kit.cone(0.3, 0.37, 0.68, "93b1df", 16)
    ribs = [stroke(kit, [(x * 0.85, 0.14), (x, 0.5)], 0.035, "5a78b0") for x in (-0.18, 0, 0.18)]
    lid = kit.lathe([(0, 0), (0.43, 0), (0.45, 0.05), (0.41, 0.11), (0.2, 0.16), (0, 0.17)], BRIGHT_STEEL, 16)
    grip = stroke(kit, arc(0.11, 0, 180, 5), 0.04, SLATE).at(z=0.16)
    return turned(can, join(*ribs).at(y=-0.35), join(lid, grip).at(z=0.69, r=-6), h=0, p=12)


@prop("icon_stall", place="icons")
def stall(kit: Kit) -> Mesh:
    counter = kit.box(0.84, 0.4, 0.3, "4cc9c0")
    top = kit.box(0.94, 0.48, 0.08, PALE_WOOD).at(z=0.29)
    posts = [kit.box(0.08, 0.08, 0.5, LOG).at(x, z=0.3) for x in (-0.37, 0.37)]
    awning = [
        stroke(kit, [(x * 0.8, 0.98), (x, 0.76)], (0.09, 0.11), color).at(y=-0.2)
        for x, color in zip(np.linspace(-0.4, 0.4, 5), (RED, CREAM, RED, CREAM, RED), strict=True)
    ]
    wares = [kit.box(0.22, 0.2, 0.11, SALMON, 0.04).at(x, -0.08, 0.37) for x in (-0.14, 0.14)]
    return turned(counter, top, *posts, *awning, *wares, h=-10, p=8)


@prop("icon_megaphone", place="icons")
def megaphone(kit: Kit) -> Mesh:
    cone = kit.lathe([(0.14, -0.26), (0.2, 0), (0.34, 0.3)], GOLD, 16)
    throat = kit.lathe([(0.33, 0.3), (0, 0.15)], DEEP_RED, 16)
    lip = kit.ring(0.34, 0.05, RED, 16).at(z=0.3)
    driver = kit.capsule(0.16, 0.16, 0.06, RED, 10).at(z=-0.32)
    grip = stroke(kit, [(-0.17, -0.1), (-0.13, -0.38)], 0.075, SLATE)
    shout = [stroke(kit, [(0.56, 0), (0.68, 0)], 0.042, AMBER).at(r=turn) for turn in (-28, 0, 28)]
    return join(join(cone, throat, lip, driver).at(r=90).at(h=-20), grip, *shout).at(r=-20)


@prop("icon_headband", place="icons")
def headband(kit: Kit) -> Mesh:
    hair = kit.ball(0.32, DARK_WOOD, 12, start=20).at(s=(1, 0.6, 1))
    band = tile(kit, 0.66, 0.15, RED, 0.07).at(0, -0.15, 0.11)
    badge = dot(kit, 0.048, WHITE, 8).at(0, -0.22, 0.11)
    tail = stroke(kit, [(0, 0), (0.11, 0), (0.17, 0)], (0.035, 0.06, 0.045), RED)
    tails = [tail.at(0.32, -0.1, 0.11, r=turn) for turn in (-55, 45)]
    smile = stroke(kit, arc(0.1, 225, 315, 4), 0.016, INK).at(0, -0.125, -0.09)
    return join(_head(kit, SKINS[2]), hair, band, badge, *tails, smile)


@prop("icon_customers", place="icons")
def customers(kit: Kit) -> Mesh:
    def bust(skin: Color, coat: Color, hat: Color) -> Mesh:
        shoulders = kit.box(0.56, 0.3, 0.34, coat, 0.15, steps=2).at(0, 0.1, -0.53)
        return join(_head(kit, skin), shoulders, _bobble_hat(kit, hat))

    behind = bust(SKINS[1], GOLD, GREEN).at(0.29, 0.4, 0.12, r=8, s=0.92)
    return join(behind, bust(SKINS[0], PURPLE, RED).at(-0.22, r=-6))


@prop("icon_up", place="icons")
def up(kit: Kit) -> Mesh:
    return posed(cushion(kit, ARROW, GREEN, 0.1).fade("8fe86a", -0.6, 0.6))


@prop("icon_mitten", place="icons")
def mitten(kit: Kit) -> Mesh:
    palm = kit.box(0.52, 0.22, 0.82, RED, 0.11, 3).at(z=-0.36)
    fingers = kit.ball(0.27, RED, 14).at(z=0.3, s=(1, 0.5, 1))
    thumb = kit.capsule(0.11, 0.11, 0.22, RED).at(-0.2, 0, -0.08, r=-42)
    cuff = kit.box(0.62, 0.3, 0.24, CREAM, 0.1, 2).at(z=-0.5)
    return posed(join(palm, fingers, thumb, cuff).at(r=12))


@prop("icon_horn", place="icons")
def horn(kit: Kit) -> Mesh:
    flare = kit.lathe([(0.06, -0.2), (0.08, 0.08), (0.15, 0.28), (0.31, 0.44)], GOLD, 16)
    throat = kit.lathe([(0.3, 0.44), (0, 0.25)], "d9821a", 16)
    lip = kit.ring(0.31, 0.04, GOLD, 16).at(z=0.44)
    bulb = kit.lathe([*kit.arc(0.22, -90, 45, 6), (0.08, 0.25), (0, 0.26)], RED, 14).at(z=-0.42)
    coil = kit.ring(0.13, 0.048, AMBER, 14).at(0.03, -0.03, -0.13, p=90)
    return join(join(flare, throat, lip, bulb).at(r=90), coil).at(h=-22).at(r=-35).made_of(Material.GLOSS)


@prop("icon_note", place="icons")
def note(kit: Kit) -> Mesh:
    violet = "ad8cf5"
    stem = stroke(kit, [(0.115, 0.02), (0.115, 0.62)], 0.068, violet)
    quaver = join(dot(kit, 0.16, violet, 16).at(r=-20, s=(1.15, 1, 0.95)), stem)
    beam = stroke(kit, [(-0.11, 0.27), (0.35, 0.38)], 0.1, violet)
    return posed(quaver.at(-0.28, z=-0.36), quaver.at(0.27, z=-0.24), beam)


@prop("icon_heart", place="icons")
def heart(kit: Kit) -> Mesh:
    lobe = arc(0.12, -45, 140, 7) + np.array([0.21, 0.15])
    outline = np.vstack([(0, -0.25), lobe, (0, 0.09), lobe[::-1] * (-1, 1)])
    return posed(cushion(kit, outline, "ff5c78", 0.16).fade(PINK, 0, 0.9))


@prop("icon_snowflake", place="icons")
def snowflake(kit: Kit) -> Mesh:
    frost = "6cc6fa"
    spoke = stroke(kit, [(0, -0.46), (0, 0.46)], 0.055, frost)
    twig = kit.box(0.085, 0.08, 0.21, frost, 0.035)
    fork = join(twig.at(r=-55), twig.at(r=55)).at(z=0.25)
    spokes = [spoke.at(r=turn) for turn in (0, 60, 120)]
    return posed(
        *spokes, *(fork.at(r=turn) for turn in range(0, 360, 60)), dot(kit, 0.13, "b5e6ff").at(y=-0.03)
    )


@prop("icon_trophy", place="icons")
def trophy(kit: Kit) -> Mesh:
    profile = [(0.2, 0.14), (0.07, 0.24), (0.07, 0.35), (0.23, 0.46), (0.31, 0.66), (0.33, 0.92)]
    cup = kit.lathe(profile, GOLD, 16).fade(AMBER, 0.7, 0.2)
    hollow = kit.lathe([(0.33, 0.92), (0, 0.8)], "e08f1a", 16)
    lip = kit.ring(0.32, 0.035, PALE_GOLD, 16).at(z=0.92)
    handle = stroke(kit, arc(0.16, -110, 100, 7), 0.045, AMBER).at(0.31, z=0.67)
    plinth = kit.box(0.52, 0.4, 0.16, WOOD, 0.04)
    return turned(cup, hollow, lip, handle, handle.at(h=180), plinth, h=0, p=14).made_of(Material.GLOSS)
