"""The market's advertising campaigns."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import (
    CREAM,
    DARK_WOOD,
    GOLD,
    ICE,
    IRON,
    NAVY,
    PALE_WOOD,
    PINK,
    PURPLE,
    RED,
    SALMON,
    SNOW,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    Color,
)
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.goods import FISH_BLUE, FISH_RED, painted_fish, slice_
from floe.kit.props.pictures import (
    collage,
    disc,
    fish_picture,
    heart,
    oblong,
    polygon,
    print_lines,
    rounded_oblong,
    slice_picture,
    star,
    waves,
)
from floe.kit.props.quay import packing_case
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

SKY, SHALLOWS, DEEP_SEA, SUNSHINE, LAMPLIGHT = "8fdcf2", "35b5d6", "1f7fc0", "ffe07a", "fff0b8"
A_BOARD_X, A_BOARD_LEAN = -0.25, 14


@prop(
    "posters",
    place="market",
    signs=[
        Sign("poster_fish", (-0.97, -0.2, 0.34), 0.24, 0.66, NAVY),
        Sign("poster_slice", (0, -0.2, 0.34), 0.24, 0.66, CREAM),
        Sign("poster_heart", (0.97, -0.2, 0.34), 0.24, 0.66, CREAM),
    ],
)
def posters(kit: Kit) -> Mesh:
    fish = _poster(kit, GOLD, CREAM, fish_picture(kit, 0.72, FISH_BLUE))
    fillet = _poster(kit, TEAL, CREAM, slice_picture(kit, 0.56).at(r=-18))
    love = _poster(kit, RED, PINK, heart(kit, 0.5, CREAM))
    return join(fish.at(-0.97), fillet, love.at(0.97))


def _poster(kit: Kit, paper: Color, burst: Color, picture: Mesh) -> Mesh:
    board = kit.box(0.86, 0.04, 1, WHITE, 0.015).at(0, -0.14, 0.15)
    artwork = collage(star(0.33, burst, points=12, waist=0.8), picture).at(z=0.14)
    pins = paired(disc(kit, 0.025, NAVY, 8).at(0.33, 0, 0.4))
    return join(board, collage(oblong(0.79, 0.93, paper), join(artwork, *kit.fine(pins))).at(0, -0.165, 0.65))


@prop("flyer", place="market")
def flyer(kit: Kit) -> Mesh:
    sheet = oblong(0.25, 0.33, GOLD)
    body = polygon([(-0.1, 0), (-0.06, -0.05), (0, -0.05), (0.05, 0), (0, 0.05), (-0.06, 0.05)], FISH_BLUE)
    tail = polygon([(0.03, 0), (0.1, -0.05), (0.1, 0.05)], FISH_BLUE)
    front = collage(sheet, join(join(body, tail).at(z=0.06), print_lines(0.18, 2, 0.055, RED).at(z=-0.055)))
    return join(front, sheet.at(h=180)).at(z=0.004, p=-90)


@prop(
    "flyer_stand",
    place="market",
    signs=[Sign("flyer_stand", (A_BOARD_X, -0.245, 0.36), 0.25, 0.54, RED, tilt=90 - A_BOARD_LEAN)],
)
def flyer_stand(kit: Kit) -> Mesh:
    legs = paired(kit.box(0.07, 0.06, 1.15, WOOD, 0.02).at(0.35))
    board = kit.box(0.7, 0.04, 0.95, CREAM, 0.015).at(z=0.17)
    picture = collage(disc(kit, 0.27, GOLD), fish_picture(kit, 0.58, FISH_BLUE)).at(0, -0.025, 0.8)
    leaf = join(legs, board, picture).at(y=-0.29, p=-A_BOARD_LEAN)
    hinge = kit.rod((-0.41, 0, 1.12), (0.41, 0, 1.12), 0.05, DARK_WOOD).snowy()
    sheet = flyer(kit)
    box = join(
        kit.box(0.42, 0.48, 0.3, TEAL), kit.box(0.29, 0.37, 0.12, CREAM, 0).at(z=0.28), sheet.at(z=0.405)
    )
    dropped = [
        sheet.at(x, y, 0.02, h=h) for x, y, h in ((0.2, -0.5, 30), (0.62, -0.48, -25), (-0.3, -0.56, 75))
    ]
    return join(join(around(leaf, 2), hinge).at(A_BOARD_X), box.at(0.46, h=-12), *dropped)


@prop("radio", place="market", spots={"speaker": (-0.17, -0.22, 0.76)})
def radio(kit: Kit) -> Mesh:
    cabinet = kit.box(0.9, 0.36, 0.6, RED, 0.12, 3).made_of(Material.GLOSS)
    speaker = collage(disc(kit, 0.17, NAVY), print_lines(0.24, 4, 0.06, GOLD).at(z=0.09))
    dial = collage(oblong(0.26, 0.14, SUNSHINE).made_of(Material.GLOW), oblong(0.025, 0.14, RED).at(0.04))
    face = join(
        kit.box(0.76, 0.06, 0.46, CREAM).at(0, 0.036, -0.23),
        speaker.at(-0.17),
        kit.ring(0.175, 0.022, GOLD, 16).at(-0.17, p=90),
        dial.at(0.2, 0, 0.09),
        *(kit.cone(0.055, 0.045, 0.06, TEAL, 8).at(x, 0.01, -0.1, p=90) for x in (0.13, 0.28)),
    )
    handle = tube(kit, [(-0.24, 0, 0.58), (-0.2, 0, 0.72), (0.2, 0, 0.72), (0.24, 0, 0.58)], 0.033, CREAM)
    aerial = _aerial(kit, 0.68).at(0.31, 0.06, 0.55, r=12)
    wireless = join(cabinet, face.at(0, -0.2, 0.3), handle, aerial)
    return join(packing_case(kit, 0.6, WOOD).at(s=(1.35, 1, 0.8)), wireless.at(z=0.46))


def _aerial(kit: Kit, length: float) -> Mesh:
    return join(kit.cone(0.025, 0.018, length, IRON, 6), kit.ball(0.06, GOLD, 8).at(z=length))


@prop(
    "giant_phone",
    place="market",
    signs=[Sign("phone_post", (0, -0.11, 0.84), 0.22, 0.76, NAVY)],
    spots={"likes": (-0.24, -0.14, 0.54)},
)
def giant_phone(kit: Kit) -> Mesh:
    stand = join(kit.box(1.1, 0.6, 0.12, WOOD, 0.05), kit.box(0.8, 0.3, 0.14, PALE_WOOD, 0.04).at(z=0.1))
    strut = kit.rod((0, 0.25, 0.1), (0, 0.05, 1.2), 0.045, WOOD)
    case = kit.box(1.06, 0.36, 1.92, PURPLE, 0.18, 3).at(z=0.18, s=(1, 0.42, 1)).made_of(Material.GLOSS)
    bezel = rounded_oblong(kit, 0.94, 1.78, 0.13, NAVY)
    screen = rounded_oblong(kit, 0.87, 1.69, 0.1, CREAM).made_of(Material.GLOW)
    notch = rounded_oblong(kit, 0.3, 0.08, 0.035, NAVY).at(z=0.82)
    display = collage(bezel, screen, join(notch, _post(kit))).at(0, -0.081, 1.14)
    return join(stand, strut, case, display)


def _post(kit: Kit) -> Mesh:
    author = join(disc(kit, 0.07, SALMON).at(-0.31), print_lines(0.4, 2, 0.06, IRON).at(0, 0, 0.03)).at(
        z=0.68
    )
    sea = waves(kit, 0.79, 0.14, SHALLOWS, 4).at(z=-0.36)
    photo = collage(oblong(0.79, 0.72, SKY), sea, fish_picture(kit, 0.66, FISH_RED).at(z=0.06, r=14)).at(
        z=0.21
    )
    small_hearts = [heart(kit, 0.17, PINK).at(x, 0, -0.6) for x in (0.08, 0.29)]
    return join(author, photo, heart(kit, 0.34, RED).at(-0.22, 0, -0.6), *small_hearts)


@prop(
    "billboard",
    place="market",
    signs=[
        Sign("billboard_top", (0.98, -0.1, 2.5), 0.5, 1.45, RED),
        Sign("billboard_middle", (0.98, -0.1, 2.03), 0.6, 1.45, NAVY),
        Sign("billboard_slogan", (0, -0.11, 1.27), 0.32, 3.4, CREAM),
    ],
)
def billboard(kit: Kit) -> Mesh:
    legs = paired(
        kit.box(0.2, 0.2, 2.6, DARK_WOOD).at(1.4, 0.16), kit.rod((1.4, 0.7, 0), (1.4, 0.2, 1.6), 0.06, WOOD)
    )
    brace = kit.box(2.8, 0.08, 0.14, WOOD).at(0, 0.16, 0.5)
    board = kit.box(4, 0.14, 2.05, RED, 0.06).at(z=0.95)
    sun = star(0.72, GOLD, points=14, waist=0.8).at(-0.85, 0, 0.18)
    seas = [waves(kit, 3.78, *sea).at(z=-0.915) for sea in ((0.5, SHALLOWS, 7), (0.38, DEEP_SEA, 10))]
    picture = collage(oblong(3.78, 1.83, CREAM), sun, *seas).at(0, -0.076, 1.975)
    fish = painted_fish(kit).at(-0.95, -0.16, 2.16, h=90, p=14, s=(1.5, 2.35, 2.35))
    lamps = [_billboard_lamp(kit).at(x, 0, 2.98) for x in (-1.55, 0, 1.55)]
    snow = [
        kit.box(1.2, 0.22, 0.14, SNOW, 0.07, 2).at(x, 0, 2.96).made_of(Material.SNOWCAP)
        for x in (-0.78, 0.78)
    ]
    drifts = paired(kit.snow_cap(0.3, 0.45).at(1.4, 0.16, 0.03))
    return join(legs, brace, board, picture, fish, *lamps, *snow, drifts)


def _billboard_lamp(kit: Kit) -> Mesh:
    arm = tube(kit, [(0, 0, 0), (0, -0.04, 0.17), (0, -0.2, 0.21)], 0.025, NAVY, 5)
    shade = kit.ball(0.15, TEAL, 10, start=0).made_of(Material.GLOSS)
    bulb = kit.ball(0.1, LAMPLIGHT, 7).at(z=-0.03).made_of(Material.GLOW)
    return join(arm, join(shade, bulb).at(0, -0.24, 0.08))


@prop("newspaper_box", place="market", signs=[Sign("newspaper", (0, -0.33, 0.92), 0.22, 0.5, NAVY)])
def newspaper_box(kit: Kit) -> Mesh:
    legs = paired(*(kit.box(0.08, 0.08, 0.24, NAVY, 0.02).at(0.26, y) for y in (-0.2, 0.2)))
    cabinet = kit.box(0.7, 0.56, 1, TEAL, 0.07, 2).at(z=0.2).made_of(Material.GLOSS)
    door = kit.box(0.62, 0.05, 0.74, GOLD, 0.02).at(0, -0.275, 0.36)
    handle = kit.box(0.26, 0.07, 0.05, STEEL, 0.02).at(0, -0.3, 0.27)
    coin_box = kit.box(0.24, 0.26, 0.16, STEEL).at(0.18, -0.06, 1.19)
    slot = oblong(0.03, 0.09, NAVY).at(0.18, -0.196, 1.27)
    page = _front_page(kit).at(0, -0.305, 0.73)
    snow = kit.snow_cap(0.2, 0.45).at(-0.13, 0.04, 1.22, s=(1, 1.2, 1))
    return join(legs, cabinet, door, handle, coin_box, slot, page, snow, _bundle(kit).at(-0.6, -0.08, h=10))


def _front_page(kit: Kit) -> Mesh:
    photo = collage(oblong(0.29, 0.26, SKY), fish_picture(kit, 0.27, FISH_RED)).at(-0.095, 0, -0.14)
    column = print_lines(0.16, 5, 0.056, IRON).at(0.16, 0, -0.03)
    return collage(oblong(0.54, 0.66, WHITE), join(photo, column, oblong(0.48, 0.03, RED).at(z=0.05)))


def _bundle(kit: Kit) -> Mesh:
    papers = [
        kit.box(0.38, 0.48, 0.07, (WHITE, CREAM)[layer % 2], 0.02).at(z=layer * 0.07, h=turn)
        for layer, turn in enumerate((6, -5, 4, 0))
    ]
    page = _front_page(kit).at(z=0.285, p=-90, s=0.68)
    twine = kit.box(0.43, 0.03, 0.305, WOOD, 0).at(y=0.08)
    return join(*papers, page, twine)


@prop("blogger_table", place="market", spots={"flash": (0.42, 0.12, 1.24)})
def blogger_table(kit: Kit) -> Mesh:
    pedestal = kit.lathe([(0.26, 0), (0.24, 0.05), (0.06, 0.1), (0.05, 0.5)], DARK_WOOD)
    cloth = kit.cone(0.44, 0.41, 0.16, PINK, 20).at(z=0.44)
    plate = kit.lathe([(0.22, 0), (0.33, 0.05), (0.31, 0.06), (0.24, 0.03), (0, 0.03)], WHITE, 18).at(z=0.6)
    lemon = kit.ball(0.06, GOLD, 8, start=0).at(0.1, -0.19, 0.635)
    table = join(pedestal, cloth, plate, slice_(kit).at(z=0.63, h=20, s=0.8), lemon).at(-0.24, -0.06)
    camera = join(_tripod(kit, 0.85), _camera(kit).at(z=0.85, p=14)).at(0.52, 0.2, h=-58)
    reflector = join(kit.ring(0.3, 0.03, NAVY, 18).at(p=90), around(disc(kit, 0.3, SUNSHINE), 2))
    stand = join(_tripod(kit, 0.4).at(s=(0.55, 0.55, 1)), kit.cone(0.022, 0.022, 0.45, IRON, 6).at(z=0.4))
    return join(table, camera, join(stand, reflector.at(z=1.12, p=-8)).at(-0.52, 0.4, h=12))


def _tripod(kit: Kit, height: float) -> Mesh:
    return around(kit.rod((0.27, 0, 0), (0.02, 0, height), 0.028, IRON, 6), 3)


def _camera(kit: Kit) -> Mesh:
    body = join(kit.box(0.44, 0.2, 0.22, NAVY, 0.04), kit.box(0.45, 0.21, 0.08, STEEL).at(z=0.2))
    barrel = join(kit.cone(0.11, 0.125, 0.17, IRON, 14), kit.ring(0.115, 0.02, WHITE).at(z=0.17))
    glass = kit.ball(0.1, SHALLOWS, 10, start=0).at(z=0.17, s=(1, 1, 0.35)).made_of(Material.GLOSS)
    flash = join(
        kit.box(0.18, 0.13, 0.15, NAVY),
        oblong(0.13, 0.09, LAMPLIGHT).at(0, -0.07, 0.08).made_of(Material.GLOW),
    )
    shutter = kit.cone(0.035, 0.035, 0.04, RED, 6).at(0.16, 0, 0.28)
    return join(body, join(barrel, glass).at(0, -0.08, 0.12, p=90), flash.at(z=0.28), shutter)


@prop(
    "television",
    place="market",
    signs=[Sign("commercial", (-0.17, -0.425, 1.45), 0.22, 1.02, NAVY)],
    spots={"screen": (-0.17, -0.43, 1.12)},
)
def television(kit: Kit) -> Mesh:
    legs = paired(*(kit.rod((0.76, y * 1.3, 0), (0.6, y, 0.56), 0.055, DARK_WOOD) for y in (-0.22, 0.22)))
    cabinet = kit.box(1.8, 0.72, 1.3, WOOD, 0.14, 3).at(z=0.47)
    fascia = kit.box(1.64, 0.08, 1.14, CREAM, 0.04).at(0, -0.345, 0.55)
    knob = join(kit.cone(0.1, 0.085, 0.06, RED), kit.box(0.03, 0.16, 0.09, CREAM, 0))
    knobs = [knob.at(h=turn).at(0.63, -0.38, z, p=90) for z, turn in ((1.48, 30), (1.22, -50))]
    grille = print_lines(0.22, 5, 0.075, DARK_WOOD).at(0.63, -0.39, 0.98)
    ears = join(kit.ball(0.17, NAVY, start=0), paired(_aerial(kit, 0.85).at(z=0.08, r=30))).at(z=1.76)
    snow = [
        kit.snow_cap(radius, 0.35).at(x, 0.03, 1.79, s=(1.25, 1, 1))
        for x, radius in ((-0.52, 0.27), (0.54, 0.22))
    ]
    return join(legs, cabinet, fascia, _sea_screen(kit).at(-0.17, -0.39, 1.12), *knobs, grille, ears, *snow)


def _sea_screen(kit: Kit) -> Mesh:
    near, far = (waves(kit, 1.16, *sea).at(z=-0.46) for sea in ((0.14, DEEP_SEA, 4), (0.56, SHALLOWS, 6)))
    bubbles = [
        disc(kit, radius, ICE, 10).at(x, 0, z)
        for x, z, radius in ((-0.45, -0.15, 0.035), (-0.39, -0.03, 0.025), (0.44, -0.1, 0.04))
    ]
    picture = collage(rounded_oblong(kit, 1.16, 0.92, 0.1, ICE), far, join(near, *bubbles))
    return collage(rounded_oblong(kit, 1.27, 1.03, 0.11, NAVY), picture.made_of(Material.GLOW))
