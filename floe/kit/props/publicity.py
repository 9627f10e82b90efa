"""The restaurant's eight campaigns."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    GREEN,
    IRON,
    NAVY,
    PINK,
    PURPLE,
    RED,
    SALMON,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.dishes import nigiri, plate
from floe.kit.props.forms import around, cutout, paired, tube
from floe.kit.props.hall import DEPTH, WIDTH
from floe.kit.props.house_style import (
    HINOKI,
    INDIGO,
    PAPER,
    RED_PAPER,
    VERMILION,
    bottle,
    crest,
    gold_star,
    lights,
    paper_lantern,
)
from floe.kit.props.pictures import collage, fish_picture, heart, oblong, print_lines, slice_picture, star
from floe.kit.props.sushi_bar import stool
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

SLATE, LENS, SCREEN = "35504f", "7fd6f5", "bfefff"
LANTERN_XS = (-6.95, -4.85, -2.75, 2.75, 4.85, 6.95)
CRITIC_SEAT = (0, 0.72, 0.42)

# Each flag is three rows of three cells, and each digit picks one of its colours.
FLAG_PATTERNS = ("010 111 010", "000 111 222", "012 012 012", "101 020 101", "102 111 201", "200 010 002")
FLAG_COLORS = (
    (TEAL, CREAM, GOLD),
    (PINK, WHITE, PURPLE),
    (GOLD, PURPLE, TEAL),
    (SALMON, INDIGO, CREAM),
    (PURPLE, GOLD, WHITE),
    (GREEN, PURPLE, PINK),
    (RED, TEAL, CREAM),
)


@prop(
    "menu_board",
    place="restaurant",
    signs=[Sign("menu_board", (0, -0.125, 1.08), size=0.28, width=0.7, color=CREAM, tilt=77)],
)
def menu_board(kit: Kit) -> Mesh:
    frame = kit.box(0.92, 0.06, 1.14, WOOD).at(z=0.2)
    legs = paired(kit.box(0.08, 0.06, 0.24, WOOD, 0).at(0.42))
    dishes = (fish_picture(kit, 0.3, PINK), slice_picture(kit, 0.25))
    rows = [
        join(dish.at(-0.19), print_lines(0.3, 2, 0.08, CREAM).at(0.18, 0, 0.04)).at(z=z)
        for dish, z in zip(dishes, (0.76, 0.46), strict=True)
    ]
    chalk = collage(oblong(0.78, 1, SLATE).at(z=0.77), join(*rows)).at(y=-0.035)
    leaf = join(frame, legs, chalk).at(y=-0.32, p=-13)
    return join(around(leaf, 2), nigiri(kit).at(z=1.3, h=90, s=1.7))


@prop("eave_lanterns", place="restaurant", spots=lights((x, 0, 2.4) for x in LANTERN_XS))
def eave_lanterns(kit: Kit) -> Mesh:
    posts = [kit.box(0.09, 0.09, 3.1, DARK_WOOD, 0).at(x) for x in (1.75, 7.95)]
    feet = [kit.box(0.2, 0.2, 0.18, NAVY, 0).at(x) for x in (1.75, 7.95)]
    beam = kit.box(6.3, 0.11, 0.1, VERMILION, 0.02).at(4.85, 0, 3.06)
    lanterns = [
        paper_lantern(kit, 0.36, color, 12).at(x, 0, 2.4)
        for x, color in zip(LANTERN_XS[3:], (RED_PAPER, PAPER, RED_PAPER), strict=True)
    ]
    return paired(*posts, *feet, beam, *lanterns)


def _tripod(kit: Kit, spread: float, hub: float, top: float, radius: float) -> Mesh:
    legs = around(tube(kit, [(0, spread, 0), (0, 0, hub)], radius, NAVY), 3)
    column = tube(kit, [(0, 0, hub - 0.1), (0, 0, top)], radius, STEEL)
    return join(legs, column, kit.cone(radius * 2.2, radius * 2.2, 0.1, NAVY, 8).at(z=hub - 0.07))


@prop("ring_light", place="restaurant", spots={"light": (0, -0.1, 1.55)})
def ring_light(kit: Kit) -> Mesh:
    halo = kit.ring(0.38, 0.065, WHITE, 20).at(z=1.55, p=90).made_of(Material.GLOW)
    phone = kit.box(0.27, 0.05, 0.46, PINK, 0.024).at(z=1.32)
    screen = collage(oblong(0.22, 0.39, SCREEN), heart(kit, 0.18, RED)).at(0, -0.03, 1.55)
    likes = [
        heart(kit, width, color).at(x, 0, z, r=lean)
        for x, z, width, lean, color in ((0.46, 1.98, 0.24, 16, RED), (0.28, 2.2, 0.17, -12, PINK))
    ]
    lit = join(around(screen, 2), *likes).made_of(Material.GLOW)
    return join(_tripod(kit, 0.38, 0.55, 1.33, 0.028), halo, phone, lit)


@prop("critic_table", place="restaurant", spots={"seat": CRITIC_SEAT})
def critic_table(kit: Kit) -> Mesh:
    """The critic sits behind the table, facing -Y."""
    cloth = kit.lathe([(0.46, 0.26), (0.42, 0.58), (0.39, 0.62), (0.36, 0.62), (0, 0.62)], WHITE, 16)
    hem = kit.lathe([(0.472, 0.22), (0.46, 0.3)], VERMILION, 16)
    foot = kit.cone(0.26, 0.1, 0.3, DARK_WOOD, 8)
    notebook = join(kit.box(0.15, 0.2, 0.03, NAVY, 0), kit.box(0.02, 0.2, 0.05, GOLD, 0).at(0.02, h=25))
    setting = join(
        plate(kit).at(-0.05, 0.05), notebook.at(0.27, -0.1), bottle(kit, 0.22, TEAL, CREAM).at(-0.2, -0.26)
    )
    stick = kit.rod((0.33, 0.3, 0.5), (0.55, 0.5, 1.72), 0.025, WOOD)
    card = join(kit.box(1.42, 0.05, 0.42, CREAM), kit.box(1.34, 0.06, 0.34, INDIGO, 0).at(z=0.04))
    stars = [gold_star(kit, 0.13).at(x, -0.04, 0.2) for x in np.linspace(-0.52, 0.52, 5)]
    placard = join(card, *stars).at(0.55, 0.5, 1.7, p=-14)
    return join(cloth, hem, foot, setting.at(z=0.62), stick, placard, stool(kit).at(*CRITIC_SEAT[:2]))


@prop(
    "magazine_rack",
    place="restaurant",
    signs=[Sign("magazine_rack", (0, 0.1, 1.48), size=0.26, width=0.95, color=CREAM)],
)
def magazine_rack(kit: Kit) -> Mesh:
    side = [(-0.3, 0), (0.24, 0), (0.24, 1.34), (0.1, 1.34), (-0.3, 0.25)]
    cheeks = paired(cutout(side, 0.06, WOOD).at(0.58, h=90))
    back = kit.box(1.14, 0.05, 1.34, DARK_WOOD, 0).at(y=0.21)
    header = kit.box(1.24, 0.12, 0.34, VERMILION).at(0, 0.18, 1.31)
    pictures = (crest(kit, 0.11), fish_picture(kit, 0.27, NAVY), star(0.12, WHITE))
    shelves = []
    for row, colors in enumerate(((TEAL, GOLD, RED), (PURPLE, PINK, GREEN))):
        covers = [
            _magazine(kit, color, pictures[(at + row) % 3]).at(at * 0.36 - 0.36, p=-14)
            for at, color in enumerate(colors)
        ]
        ledge = kit.box(1.12, 0.14, 0.08, HINOKI, 0.02).at(0, -0.01, -0.05)
        shelves.append(join(*covers, ledge).at(0, row * 0.2 - 0.2, 0.25 + row * 0.54))
    return join(cheeks, back, header, *shelves)


def _magazine(kit: Kit, color: Color, picture: Mesh) -> Mesh:
    cover = join(oblong(0.26, 0.07, WHITE).at(z=0.4), picture.at(z=0.2))
    return join(kit.box(0.32, 0.03, 0.47, color, 0), cover.at(y=-0.02))


@prop("tv_camera", place="restaurant")
def tv_camera(kit: Kit) -> Mesh:
    wheel = kit.cone(0.07, 0.07, 0.06, RED, 8).at(-0.03, 0.46, 0.07, r=90)
    dolly = around(join(wheel, kit.box(0.08, 0.5, 0.05, IRON, 0).at(0, 0.25, 0.12)), 3)
    body = kit.box(0.38, 0.66, 0.42, CREAM, 0.06).at(z=1.02)
    stripe = kit.box(0.39, 0.5, 0.11, RED, 0).at(z=1.17)
    barrel = kit.lathe([(0.13, 0), (0.13, 0.2), (0.21, 0.36), (0.18, 0.36), (0.12, 0.26)], NAVY, 12)
    glass = kit.lathe([(0.13, 0.27), (0, 0.3)], LENS, 12).made_of(Material.GLOSS)
    lens = join(barrel, glass).at(0, 0.32, 1.23, p=-90)
    monitor = join(
        kit.box(0.32, 0.12, 0.24, NAVY), oblong(0.25, 0.17, SCREEN).at(0, -0.065, 0.12).made_of(Material.GLOW)
    )
    microphone = kit.capsule(0.055, 0.055, 0.26, IRON, 6).at(0.1, 0.12, 1.49, p=-84)
    tally = kit.ball(0.055, RED, 6).at(-0.1, 0.2, 1.47).made_of(Material.BULB)
    handles = paired(kit.rod((0.12, -0.2, 1.05), (0.26, -0.58, 0.86), 0.028, NAVY))
    stand = join(dolly, _tripod(kit, 0.42, 0.66, 0.9, 0.04).at(z=0.15))
    return join(stand, body, stripe, lens, monitor.at(0, -0.22, 1.43), microphone, tally, handles)


@prop("guide_stars", place="restaurant")
def guide_stars(kit: Kit) -> Mesh:
    steps = [kit.box(0.74, 0.74, 0.12, NAVY), kit.box(0.68, 0.68, 0.09, GOLD).at(z=0.8)]
    column = kit.box(0.54, 0.54, 0.7, CREAM).at(z=0.11)
    book = join(kit.box(0.34, 0.07, 0.44, VERMILION, 0.02), star(0.11, GOLD).at(0, -0.04, 0.24))
    places = ((-0.5, 1.46, 0.27, -14), (0, 1.8, 0.33, 0), (0.5, 1.46, 0.27, 14))
    stars = [gold_star(kit, radius).at(x, 0, z, p=-14, r=lean) for x, z, radius, lean in places]
    stems = [
        tube(kit, [(0, 0.05, 0.88), (x * 0.3, 0.05, 1.2), (x, 0.05, z)], 0.022, GOLD) for x, z, _, _ in places
    ]
    return join(*steps, column, book.at(0, -0.29, 0.24), *stars, *stems)


@prop("world_flags", place="restaurant")
def world_flags(kit: Kit) -> Mesh:
    """Its origin is the middle of the hall. They fly from the two tall walls, where they hide nothing."""
    north = [(x, DEPTH / 2 - 0.2) for x in np.linspace(-8.1, -3.6, 5)]
    east = [(WIDTH / 2 - 0.2, y) for y in np.linspace(0.3, -6.7, 6)]
    pole = join(kit.cone(0.03, 0.025, 1, DARK_WOOD, 6), kit.ball(0.065, GOLD, 6).at(z=1.03))
    standards = []
    for at, (x, y) in enumerate(north + east):
        flag = _flag(FLAG_PATTERNS[at % len(FLAG_PATTERNS)], FLAG_COLORS[at % len(FLAG_COLORS)])
        standards.append(join(pole, flag.at(z=0.96)).at(x, y, 2.45))
    return join(*standards)


def _flag(pattern: str, colors: tuple[Color, Color, Color]) -> Mesh:
    """It flies towards -X. The cells lie side by side, since layers would cross as it flutters."""
    width, height = 0.26, 0.19
    cells = [
        oblong(width, height, colors[int(digit)]).at(-(column + 0.5) * width, 0, -(row + 0.5) * height)
        for row, digits in enumerate(pattern.split())
        for column, digit in enumerate(digits)
    ]
    cloth = join(*cells)
    return cloth.made_of(Material.FLAG).slot(np.clip(-cloth.points[:, 0] / (3 * width), 0, 1) * 255)
