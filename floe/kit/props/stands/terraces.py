"""The raked terraces, their walls and the fans' tunnels. Each prop's origin is the corner where they meet."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, ROPE, WOOD, Color
from floe.kit.props.dock import barrel, rope_coil
from floe.kit.props.forms import patch
from floe.kit.props.house_style import INDIGO, PAPER, RED_PAPER, VERMILION, noren, paper_lantern, pole
from floe.kit.props.pictures import collage, disc, fish_picture, lying, oblong
from floe.kit.props.stands.carpentry import CRIMSON, TEAMS, front, lamps, nobori, sided, slab, top, zabuton
from floe.kit.props.stands.seating import (
    AISLE_M,
    AISLES,
    BENCH_M,
    DEPTH_M,
    END_M,
    LENGTH_M,
    RISE_M,
    ROW_M,
    ROWS,
    SIT_M,
    TUNNEL_M,
    TUNNEL_ROWS,
    TUNNELS,
    VENUES,
    WALK_M,
    Side,
    seats,
    stretches,
    tread,
)
from floe.kit.recipe import Spot, prop
from floe.kit.shapes import Kit

_TREAD, _RISER, _STAIR = "7a6a6c", "54464f", "b3a39c"
_PLANKS = ("b9845a", "a9764f", "c49367", "b07c52", "b9845a", "a9764f", "6f9c98", "b5675a")
_BOARDS = ("7d5640", "8a6047", "73503d")
_TUNNEL_LIGHT, _TUNNEL_DEPTH = "f2a548", "8f3f24"
_TOP_M = tread(ROWS - 1)
_WALL_M, _DOOR_M, _PARAPET_M, _LAMP_M = _TOP_M + 2.4, 1.9, 0.55, 1.75
_LAMP_ROWS = (1, 7, 13)


def _lamp_posts(side: Side) -> list[Spot]:
    """The foot of each. They line the aisles and the corner, but leave the tunnels' mouths clear."""
    aisles = [
        (aisle + AISLE_M / 2 * edge, row)
        for aisle, edge in zip(AISLES[side], (1, -1), strict=True)
        for row in _LAMP_ROWS
    ]
    corner = [(-row * ROW_M + 1.5, row) for row in _LAMP_ROWS[1:]]
    return [(along, row * ROW_M, tread(row)) for along, row in aisles + corner]


def _lights(side: Side) -> dict[str, Spot]:
    posts = [(x, y, z + _LAMP_M) for x, y, z in _lamp_posts(side)]
    mouths = [(tunnel, -0.1, 1.2) for tunnel in TUNNELS if side is Side.NORTH]
    return lamps(side, posts + mouths)


@prop("north_stand", place="cellar", spots=_lights(Side.NORTH))
def north_stand(kit: Kit) -> Mesh:
    return join(_stand(kit, Side.NORTH), *(_tunnel(kit).at(along) for along in TUNNELS))


@prop("west_stand", place="cellar", spots=_lights(Side.WEST))
def west_stand(kit: Kit) -> Mesh:
    return _stand(kit, Side.WEST)


def _stand(kit: Kit, side: Side) -> Mesh:
    rng = np.random.default_rng(side)
    lamp = join(
        pole(kit, (0, 0, 0), (0, 0, _LAMP_M - 0.15), 0.04, DARK_WOOD),
        paper_lantern(kit, 0.19, sides=8).at(z=_LAMP_M),
    )
    return sided(
        side,
        *(part for row in range(ROWS) for part in _row(kit, side, row, rng)),
        *_back_wall(kit, side),
        *_end_wall(kit, side),
        *(lamp.at(*foot) for foot in _lamp_posts(side)),
        *_litter(kit, side, rng),
    )


def _row(kit: Kit, side: Side, row: int, rng: np.random.Generator) -> Iterator[Mesh]:
    near, far, z = row * ROW_M, (row + 1) * ROW_M, tread(row)
    for index, (start, end) in enumerate(stretches(side, row, aisles=False)):
        # The first stretch is mitred into the other stand.
        is_mitred = index == 0 and start < WALK_M
        starts = (-near, -far) if is_mitred else (start, start)
        corners = [(starts[0], near, z), (end, near, z), (end, far, z), (starts[1], far, z)]
        yield patch(corners, _TREAD)
        yield front((starts[0], end), near, (max(0, z - RISE_M), z), _RISER)
    for aisle in AISLES[side]:
        across, half = (aisle - AISLE_M / 2, aisle + AISLE_M / 2), near + ROW_M / 2
        yield top(across, (near, half), z + 0.01, _STAIR)
        yield front(across, half, (z, z + RISE_M / 2), _RISER)
        yield top(across, (half, far), z + RISE_M / 2, _STAIR)
    for start, end in stretches(side, row):
        planks = max(1, round((end - start) / (2.2 if kit.high else 4.5)))
        joints = np.linspace(start, end, planks + 1) + np.pad(rng.uniform(-0.6, 0.6, planks - 1), 1)
        for left, right in pairwise(joints):
            yield _bench(kit, (left + 0.015, right - 0.015), near + SIT_M, z, str(rng.choice(_PLANKS)))


def _bench(kit: Kit, x: tuple[float, float], y: float, z: float, color: Color) -> Mesh:
    edge, seat = y - 0.16, z + BENCH_M
    plank = (
        top(x, (edge, y + 0.18), seat, color),
        front(x, edge, (seat - 0.08, seat), color).fade(DARK_WOOD, seat, z),
    )
    legs = [
        front((leg - 0.05, leg + 0.05), edge + 0.03, (z, seat), DARK_WOOD) for leg in (x[0] + 0.2, x[1] - 0.2)
    ]
    return join(*plank, *kit.fine(*legs))


def _back_wall(kit: Kit, side: Side) -> Iterator[Mesh]:
    """The dock's piles, boarded between and hung with banners, with a lit door at the head of each aisle."""
    span = (-DEPTH_M, LENGTH_M)
    for course, (low, high) in enumerate(pairwise(np.linspace(_TOP_M, _WALL_M, 7))):
        yield front(span, DEPTH_M, (low, high), _BOARDS[course % len(_BOARDS)])
    yield slab(span, (DEPTH_M + 0.01, DEPTH_M + 0.25), (0, _WALL_M), _BOARDS[2])
    yield slab(span, (DEPTH_M - 0.15, DEPTH_M + 0.4), (_WALL_M, _WALL_M + 0.18), WOOD)
    pile = kit.lathe([(0.22, 0), (0.2, _WALL_M + 0.45), (0, _WALL_M + 0.47)], DARK_WOOD, 8)
    lashing = kit.lathe([(0.23, _WALL_M - 0.5), (0.23, _WALL_M - 0.3)], ROPE, 8)
    piles = np.linspace(*span, 11)
    for along in piles:
        if all(abs(along - aisle) > 0.8 for aisle in AISLES[side]):
            yield join(pile, *kit.fine(lashing)).at(along, DEPTH_M + 0.13)
    for bay, along in enumerate((piles[1:] + piles[:-1]) / 2):
        if all(abs(along - aisle) > 1.6 for aisle in AISLES[side]):
            yield _wall_banner(kit, TEAMS[side] if bay % 2 else INDIGO).at(
                along, DEPTH_M - 0.03, _WALL_M - 0.85
            )
    for aisle in AISLES[side]:
        yield (
            front((aisle - 0.5, aisle + 0.5), DEPTH_M - 0.02, (_TOP_M, _TOP_M + _DOOR_M), _TUNNEL_LIGHT)
            .fade(_TUNNEL_DEPTH, _TOP_M, _TOP_M + _DOOR_M)
            .made_of(Material.GLOW)
        )
        yield _door_frame(kit, 1.1).at(aisle, DEPTH_M - 0.12, _TOP_M)


def _wall_banner(kit: Kit, color: Color) -> Mesh:
    hem = oblong(1.7, 0.12, CREAM).at(z=-0.5)
    return collage(
        oblong(1.7, 1.35, color),
        join(disc(kit, 0.36, CREAM, 14).at(z=0.1), hem),
        disc(kit, 0.22, color, 10).at(z=0.1),
    )


def _door_frame(kit: Kit, width: float) -> Mesh:
    post = kit.box(0.16, 0.2, _DOOR_M, DARK_WOOD)
    lintel = kit.box(width + 0.4, 0.26, 0.2, VERMILION).at(z=_DOOR_M)
    curtain = noren(kit, 3, width - 0.16, 0.42).at(0, -0.04, _DOOR_M)
    return join(post.at(-width / 2), post.at(width / 2), lintel, curtain)


def _end_wall(kit: Kit, side: Side) -> Iterator[Mesh]:
    """Boards that step up with the rows, with banners along their top."""
    for bay, row in enumerate(range(0, ROWS, 2)):
        y, z = (row * ROW_M, min(ROWS, row + 2) * ROW_M), tread(row + 1) + _PARAPET_M
        yield slab((END_M, LENGTH_M), y, (0, z), _BOARDS[bay % len(_BOARDS)])
        yield slab((END_M - 0.05, LENGTH_M + 0.07), y, (z, z + 0.09), WOOD)
        yield slab((END_M - 0.03, LENGTH_M + 0.09), (y[0] - 0.08, y[0] + 0.08), (0, z + 0.22), DARK_WOOD)
        if bay % 2:
            yield nobori(kit, TEAMS[side], 2.1).at(END_M + 0.1, y[0], z, h=90 if side is Side.WEST else 180)
        if bay and side is Side.WEST:
            bill = collage(
                oblong(0.55, 0.72, (CREAM, GOLD, PAPER)[bay % 3]),
                disc(kit, 0.17, (CRIMSON, NAVY)[bay % 2], 10).at(z=0.1),
            )
            yield bill.at(r=bay * 5 % 13 - 6).at(LENGTH_M + 0.01, sum(y) / 2, z - 0.6, h=90)


def _tunnel(kit: Kit) -> Mesh:
    """A boarded passage that runs in under the terraces, lit from within."""
    half, depth, roof = TUNNEL_M / 2, TUNNEL_ROWS * ROW_M, _DOOR_M + 0.1
    walls = [
        slab((x - 0.05, x + 0.05), (0, depth), (0, roof), _BOARDS[0]) for x in (0.05 - half, half - 0.05)
    ]
    boards = pairwise(np.linspace(0, depth, 13 if kit.high else 5))
    lid = [top((-half, half), y, roof + 0.01, _BOARDS[number % 3]) for number, y in enumerate(boards)]
    inside = join(
        slab((half - 0.12, half - 0.1), (0.1, 2.4), (0, roof - 0.02), _TUNNEL_LIGHT),
        front((-half, half), 2.4, (0, roof), _TUNNEL_LIGHT),
    )
    floor = top((-half, half), (0, 2.4), 0.02, _TUNNEL_LIGHT)
    glow = join(inside.fade(_TUNNEL_DEPTH, 0, roof), floor).made_of(Material.GLOW)
    ribs = [front((half - 0.24, half - 0.1), y, (0, roof), DARK_WOOD) for y in (0.55, 1.1, 1.65)]
    sills = [top((-half, half), (y - 0.05, y + 0.05), 0.03, WOOD) for y in (0.05, 0.55, 1.1, 1.65)]
    lanterns = [paper_lantern(kit, 0.14, RED_PAPER, 8).at(x, -0.25, _DOOR_M - 0.3) for x in (-half, half)]
    battens = [slab((x - 0.07, x + 0.07), (0.1, depth), (roof, roof + 0.09), WOOD) for x in (-half, half)]
    crest = collage(disc(kit, 0.3, GOLD, 14), disc(kit, 0.24, NAVY, 14), fish_picture(kit, 0.4, CREAM))
    stowed = rope_coil(kit).at(0.1, 1.5, roof), barrel(Kit(high=False)).at(-0.3, 4.6, roof, s=0.8)
    frame = _door_frame(kit, TUNNEL_M - 0.12)
    return join(
        *walls,
        *lid,
        *battens,
        glow,
        *ribs,
        *sills,
        frame,
        crest.at(0, -0.15, roof + 0.25),
        *lanterns,
        *kit.fine(*stowed),
    )


def _litter(kit: Kit, side: Side, rng: np.random.Generator) -> Iterator[Mesh]:
    """What the last crowd left on the plain benches: cushions, bottles and betting slips."""
    plain = [seat for seat in seats() if seat.side is side and seat.venue == len(VENUES)]
    bottle = kit.lathe([(0.05, 0), (0.055, 0.15), (0.02, 0.2), (0.02, 0.27)], "3f9a6a", 5)
    for number, index in enumerate(rng.permutation(len(plain))[: 130 if kit.high else 42]):
        _, row, along = plain[index]
        y, z, turn = row * ROW_M, tread(row), float(rng.uniform(-25, 25))
        if number % 3 == 0:
            color = (TEAMS[side], INDIGO, TEAMS[side], CRIMSON)[number % 4]
            yield zabuton(kit, color, 0.38).at(along, y + SIT_M, z + BENCH_M, h=turn)
        elif number % 6 == 1:
            yield bottle.at(along + 0.26, y + SIT_M, z + BENCH_M)
        else:
            yield lying(oblong(0.2, 0.12, CREAM)).at(along, y + SIT_M, z + BENCH_M + 0.01, h=turn * 4)
