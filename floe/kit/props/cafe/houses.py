"""The narrow, gabled houses of the quay. Each has its front on y = 0."""

from functools import partial

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, NAVY, PINK, RED, WHITE, WINDOW, Color
from floe.kit.props.cafe.style import (
    BRASS,
    BRICK,
    HARBOUR_BLUE,
    OCHRE,
    PETROL,
    ROSE,
    SAGE,
    WALNUT,
    awning,
    block,
    posy,
)
from floe.kit.props.forms import cutout, paired, patch
from floe.kit.props.pictures import collage, disc, oblong, polygon
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

HOUSE_WIDTH_M, HOUSE_DEPTH_M = 3.3, 4.8
_HALF = HOUSE_WIDTH_M / 2
_GROUND_FLOOR_M, _STOREY_M, _ROOF_M = 1.95, 1.3, 1.7
_PANTILES, _SLATES = ("cf5a3c", "dc6d48"), ("54618c", "62719e")
_UNLIT_GLASS, _PLINTH = "6f9cc4", "77708a"

# Its paint, its door's, its roof, how many floors it has upstairs, and whether its gable is stepped.
_HOUSES = (
    (OCHRE, PETROL, _PANTILES, 1, False),
    (HARBOUR_BLUE, BRICK, _PANTILES, 2, False),
    (BRICK, NAVY, _SLATES, 1, True),
    ("fbe9cf", PETROL, _PANTILES, 2, True),
    (SAGE, BRICK, _PANTILES, 1, False),
    (ROSE, PETROL, _SLATES, 2, False),
    ("f08c44", NAVY, _PANTILES, 1, True),
)


def _window(kit: Kit, width: float, height: float, *, is_lit: bool) -> Mesh:
    glass = oblong(width, height, WINDOW if is_lit else _UNLIT_GLASS)
    glass = glass.fade("ffe0a0", -height, height).made_of(Material.GLOW) if is_lit else glass
    bars = join(oblong(0.045, height, WHITE), oblong(width, 0.045, WHITE).at(z=height / 6))
    # The layers are set well apart, as these are seen from far off.
    panes = collage(oblong(width + 0.14, height + 0.14, WHITE), glass, *kit.fine(bars)).at(s=(1, 3, 1))
    sill = block(width + 0.22, 0.16, 0.06, WHITE).at(z=-height / 2 - 0.1)
    return join(panes.at(y=-0.02), *kit.fine(sill))


def _shop_front(kit: Kit, door: Color, number: int) -> Mesh:
    leaf = collage(oblong(0.86, 1.6, WHITE), oblong(0.7, 1.5, door).at(z=-0.05)).at(s=(1, 3, 1))
    fittings = join(
        oblong(0.4, 0.4, WINDOW).made_of(Material.GLOW).at(z=0.35), disc(kit, 0.04, BRASS, 6).at(0.24)
    )
    entrance = join(leaf, *kit.fine(fittings.at(y=-0.03))).at(-0.9, -0.04, 0.8)
    flowers = [posy(kit, 0.17, (RED, PINK, WHITE), 5).at(x, 0, 0.16) for x in (-0.4, 0, 0.4)]
    trough = join(block(1.25, 0.22, 0.18, WALNUT), *flowers).at(0.55, -0.13, 0.38)
    dressing = [awning(kit, 1.7, 0.45, 0.25, door).at(0.55, 0, 1.9)] if number % 2 else kit.fine(trough)
    return join(entrance, _window(kit, 1.3, 0.85, is_lit=True).at(0.55, 0, 1.12), *dressing)


def _roof(kit: Kit, tiles: tuple[Color, Color], front: float) -> Mesh:
    courses, back, slope = 6 if kit.high else 2, HOUSE_DEPTH_M + 0.1, []
    for course in range(courses):
        (x0, z0), (x1, z1) = (
            ((_HALF + 0.08) * (1 - at / courses), _ROOF_M * at / courses) for at in (course, course + 1)
        )
        if kit.high:
            lip = [(x0, front, z0), (x0, back, z0), (x0, back, z0 + 0.06), (x0, front, z0 + 0.06)]
            slope.append(patch(lip, tiles[0]).fade(WALNUT, z0 + 0.2, z0))
            z0 += 0.06
        slope.append(
            patch([(x0, front, z0), (x0, back, z0), (x1, back, z1), (x1, front, z1)], tiles[course % 2])
        )
    chimney = join(block(0.42, 0.6, 1.1, "b8604a"), *kit.fine(block(0.52, 0.7, 0.1, CREAM).at(z=1.1)))
    return join(paired(*slope).snowy(0.9), chimney.at(-0.5, 2.9, 0.9).snowy(0.9))


def _gable(kit: Kit, paint: Color, *, is_stepped: bool) -> Mesh:
    corners = [(-_HALF, 0), (_HALF, 0), (0, _ROOF_M)]
    ends = join(polygon(corners, paint), polygon(corners, paint).at(y=HOUSE_DEPTH_M, h=180))
    if not is_stepped:
        board = [(0, _ROOF_M - 0.12), (_HALF + 0.08, -0.12), (_HALF + 0.08, 0.08), (0, _ROOF_M + 0.08)]
        return join(
            ends, paired(cutout(board, 0.1, WHITE) if kit.high else polygon(board, WHITE)).at(y=-0.16)
        )
    steps = []
    for step in range(4):
        width = HOUSE_WIDTH_M - 0.86 * step
        coping = block(width + 0.08, 0.3, 0.06, CREAM).at(z=0.5)
        steps.append(join(block(width, 0.24, 0.5, paint), *kit.fine(coping)).at(0, 0.11, 0.5 * step))
    return join(ends, *steps)


def _house(kit: Kit, number: int) -> Mesh:
    paint, door, tiles, storeys, is_stepped = _HOUSES[number]
    eaves, windows = _GROUND_FLOOR_M + _STOREY_M * storeys, []
    for storey in range(storeys):
        z = _GROUND_FLOOR_M + _STOREY_M * storey + 0.66
        for bay, x in enumerate((-1, 0, 1)):
            windows.append(_window(kit, 0.52, 0.72, is_lit=(number + storey + 2 * bay) % 3 > 0).at(x, 0, z))
    # Only the left flank is ever seen, or the right when it is turned to face west.
    for z in (1.15, eaves - 0.64):
        for y in (1.3, 3.5) if kit.high else (1.3,):
            windows.append(paired(_window(kit, 0.6, 0.72, is_lit=y < 3).at(_HALF, y, z, h=90)))
    walls = block(HOUSE_WIDTH_M, HOUSE_DEPTH_M, eaves, paint).at(y=HOUSE_DEPTH_M / 2)
    trim = (
        block(HOUSE_WIDTH_M + 0.04, HOUSE_DEPTH_M + 0.04, 0.3, _PLINTH).at(y=HOUSE_DEPTH_M / 2),
        block(HOUSE_WIDTH_M, 0.1, 0.08, CREAM).at(z=_GROUND_FLOOR_M),
    )
    attic = _window(kit, 0.46, 0.55, is_lit=number % 2 == 0).at(0, -0.01, 0.6)
    top = join(
        _gable(kit, paint, is_stepped=is_stepped), _roof(kit, tiles, 0.2 if is_stepped else -0.16), attic
    )
    return join(walls, _shop_front(kit, door, number), *windows, top.at(z=eaves), *kit.fine(*trim))


SERIES = tuple(
    prop(f"cafe_house_{number + 1}", "cafe")(partial(_house, number=number)) for number in range(len(_HOUSES))
)
