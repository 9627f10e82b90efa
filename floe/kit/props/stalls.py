"""The two counters where slices are sold."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, ICE, NAVY, PALE_WOOD, RED, SNOW, TEAL, WOOD, Color
from floe.kit.props.dock import BULB_LIGHT, ice_chips, lantern
from floe.kit.props.forms import around, cutout, paired
from floe.kit.props.goods import FISH_BLUE, FISH_RED, lying_fish, painted_fish
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit

LIGHT_TEAL, TEAL_SHADE = "3bb5b0", "23707f"
ICE_TOP, AWNING_PITCH = 0.9, 17

# The middle of the bottom edge of each price board's face.
STALL_BOARD, DRIVE_UP_BOARD = (0.7, 0.06, 2.52), (0, 1.04, 2.2)


def _on_board(board: tuple[float, float, float], height: float) -> tuple[float, float, float]:
    x, y, z = board
    return x, y - 0.02, z + height


def _counter(kit: Kit, width: float, depth: float, boards: int) -> Mesh:
    """Painted boards under a pale top, with a flat bed of ice. Its long side runs along X."""
    pitch = (width - 0.25) / boards
    planks = [
        kit.box(pitch - 0.01, depth - 0.22, 0.72, (LIGHT_TEAL, TEAL)[board % 2]).at(
            (board - (boards - 1) / 2) * pitch
        )
        for board in range(boards)
    ]
    top = kit.box(width, depth, 0.12, PALE_WOOD, 0.04).at(z=0.7)
    bed = kit.box(width - 0.25, depth - 0.2, 0.12, ICE, 0.04).at(z=ICE_TOP - 0.12).made_of(Material.GLOSS)
    rim = ice_chips(kit, round(width * 15), width - 0.4, 0.02).at(0, depth / 2 - 0.08, ICE_TOP - 0.03)
    return join(join(*planks).fade(TEAL_SHADE, 0.5, -0.2), top, bed, *kit.fine(around(rim, 2)))


def _awning(kit: Kit, stripes: int, stripe_width: float, depth: float, color: Color) -> Mesh:
    """Its origin is the middle of its front edge, and it rises towards +Y."""
    radius, strips = stripe_width / 2, []
    for paint in (color, CREAM):
        cloth = kit.box(stripe_width + 0.005, depth, 0.07, paint).at(y=depth / 2).at(p=AWNING_PITCH)
        scallop = kit.lathe(
            [(0, 0), (radius, 0), (radius, 0.05), (radius - 0.015, 0.06), (0, 0.06)], paint, 10, 180
        )
        strips.append(join(cloth, scallop.at(h=180).at(0, 0.04, 0.03, p=90, s=(1, 1.3, 1))))
    return join(
        *(strips[stripe % 2].at((stripe - (stripes - 1) / 2) * stripe_width) for stripe in range(stripes))
    )


def _price_board(kit: Kit, width: float, height: float) -> Mesh:
    """Its origin is the middle of its face's bottom edge."""
    face = kit.box(width, 0.06, height, NAVY, 0.02).at(y=0.03)
    frame = kit.box(width + 0.12, 0.09, height + 0.12, PALE_WOOD).at(0, 0.065, -0.06)
    snow = kit.box(width * 0.7, 0.14, 0.09, SNOW, 0.045, 2).at(width * 0.12, 0.065, height + 0.04)
    return join(face, frame, snow.made_of(Material.SNOWCAP))


@prop(
    "stall",
    place="market",
    signs=[Sign("walk_up_price", _on_board(STALL_BOARD, 0.55), size=0.42, width=1.35, color=CREAM)],
    spots={"stock": (0.55, 0, ICE_TOP), "stars": _on_board(STALL_BOARD, 0.18), "light": (-1.64, -0.2, 1.7)},
)
def stall(kit: Kit) -> Mesh:
    colors = (FISH_BLUE, FISH_RED, FISH_BLUE)
    display = [
        lying_fish(kit, color).at(-1.32 + place * 0.3, 0, ICE_TOP + 0.03, h=172, p=-3)
        for place, color in enumerate(colors)
    ]
    crushed_ice = ice_chips(kit, 50, 0.95, 0.85).at(-1.04, 0, ICE_TOP)
    post = kit.box(0.14, 0.14, 2.55, WOOD).at(1.64, 0.55)
    arm = kit.rod((1.64, 0.55, 2.14), (1.64, -0.32, 2.14), 0.038, DARK_WOOD)
    braces = [kit.rod((1.64, 0.55, 1.8), (1.64, y, z), 0.04, WOOD) for y, z in ((0.1, 2.41), (1, 2.68))]
    frame = paired(post, arm, *braces, lantern(kit).at(1.64, -0.2, 1.7))
    return join(_counter(kit, 3.45, 1.25, 8), *display, *kit.fine(crushed_ice), frame, _stall_roof(kit))


def _stall_roof(kit: Kit) -> Mesh:
    drifts = ((-1.3, 0.38), (-0.7, 0.3), (-0.1, 0.36), (0.6, 0.28), (1.28, 0.38))
    snow = [
        kit.snow_cap(radius, 0.3).at(x, 1.27 - radius * 0.8, 0.08, s=(1.35, 0.85, 1)) for x, radius in drifts
    ]
    awning = join(_awning(kit, 9, 0.41, 1.25, RED), join(*snow).at(p=AWNING_PITCH)).at(0, -0.08, 2.36)
    stilts = paired(kit.box(0.08, 0.06, 0.6, DARK_WOOD, 0).at(0.5, 0.14, -0.08))
    board = join(_price_board(kit, 1.5, 0.8), stilts).at(*STALL_BOARD)
    poles = [kit.rod((x, 0.4, 2.52), (x, 0.4, 3), 0.03, DARK_WOOD) for x in (-1.35, -0.9)]
    return join(awning, board, *poles, painted_fish(kit).at(-1.1, 0.4, 3.12, h=90, s=1.9))


@prop(
    "drive_up",
    place="market",
    signs=[
        Sign("drive_up", _on_board(DRIVE_UP_BOARD, 0.64), size=0.27, width=1.16, color=GOLD),
        Sign("drive_up_price", _on_board(DRIVE_UP_BOARD, 0.27), size=0.42, width=1.16, color=CREAM),
    ],
    spots={"stock": (0, -0.04, ICE_TOP)},
)
def drive_up(kit: Kit) -> Mesh:
    """The arch stands at the north end, where it hides neither the stock nor the lane."""
    counter = _counter(kit, 2.4, 1.2, 6).at(h=90)
    post = kit.box(0.13, 0.13, 2.2, CREAM).at(0.535, 1.13)
    stripes = [kit.box(0.14, 0.14, 0.17, RED, 0.02).at(0.535, 1.13, z) for z in (0.98, 1.32, 1.66)]
    canopy = _awning(kit, 5, 0.28, 0.5, TEAL).at(0, 0.7, 1.94)
    board = join(_price_board(kit, 1.3, 0.84), *_bulbs(kit, 1.36, 0.84)).at(*DRIVE_UP_BOARD)
    chevron = cutout(
        [(0.02, 0), (-0.08, -0.15), (0.04, -0.15), (0.14, 0), (0.04, 0.15), (-0.08, 0.15)], 0.03, GOLD
    )
    chevrons = [chevron.at(x, -1.08, 0.36) for x in (-0.27, -0.03, 0.21)]
    bell = join(kit.ball(0.08, GOLD, 8, start=0), kit.ball(0.025, RED, 5).at(z=0.09)).made_of(Material.GLOSS)
    return join(counter, paired(post, *stripes), canopy, board, *chevrons, bell.at(0.5, -1.12, 0.85))


def _bulbs(kit: Kit, width: float, height: float) -> list[Mesh]:
    """A column of chasing bulbs up each side of a board."""
    bulb = kit.ball(0.05, BULB_LIGHT, 6).made_of(Material.BULB)
    return [paired(bulb.slot(row % 3).at(width / 2, -0.01, height * row / 4)) for row in range(5)]
