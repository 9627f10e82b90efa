"""What each venue adds to the stands. Those on the terraces share their origin."""

from collections.abc import Iterator

import numpy as np

from floe.kit.mesh import TINTED, Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, OURS, PALE_WOOD, TEAL, THEIRS, WHITE, Color
from floe.kit.props.dock import bunting
from floe.kit.props.house_style import HINOKI, INDIGO, PAPER, VERMILION, lights, paper_lantern, pole
from floe.kit.props.pictures import collage, disc, lying, oblong
from floe.kit.props.stands.carpentry import CRIMSON, LACQUER, front, lamps, nobori, sided, slab, top, zabuton
from floe.kit.props.stands.seating import BENCH_M, ROW_M, SIT_M, VENUES, Block, Side, seats, tread
from floe.kit.recipe import Spot, prop
from floe.kit.shapes import Kit

_BENCHES, _BLEACHERS, _UPPER_TIER, _STALLS = VENUES
_TATAMI, _STRAW = "c9cf8a", "cdb070"
_BOX_M, _BOX_FLOOR_M, _DECK_M = 1.36, 0.14, 0.9
_DRUMMERS = {"drummer_1": (-0.65, 0.35, _DECK_M), "drummer_2": (0.65, 0.35, _DECK_M)}


def _floor_seats(z: float) -> dict[str, Spot]:
    places = [(x, y, z) for y in (-0.3, 0.36) for x in (-0.32, 0.32)]
    return {f"seat_{number}": place for number, place in enumerate(places, 1)}


def _edges(block: Block, margin: float = 0.05) -> tuple[float, float]:
    return block.middle - block.width / 2 - margin, block.middle + block.width / 2 + margin


def _lantern_row(block: Block, count: int) -> list[Spot]:
    back, z = block.rows * ROW_M, tread(block.rows) + 1.55
    return [(float(along), back, z) for along in np.linspace(*_edges(block, -0.5), count)]


def _furnished(kit: Kit, block: Block, rows: range, paint: Color, cloth: Color) -> Iterator[Mesh]:
    """Painted benches over the plain ones, with a cushion on each seat."""
    for row in rows:
        y, z = row * ROW_M + SIT_M, tread(row)
        yield slab(_edges(block), (y - 0.2, y + 0.2), (z, z + BENCH_M + 0.01), paint)
    cushion = zabuton(kit, cloth).at(s=(1, 0.85, 1))
    for side, row, along in seats():
        if row in rows and block.holds(side, row, along):
            yield cushion.at(along, row * ROW_M + SIT_M, tread(row) + BENCH_M)


def _curtain(x: tuple[float, float], y: float, z: tuple[float, float], colors: tuple[Color, Color]) -> Mesh:
    """Festival stripes."""
    edges = np.linspace(*x, round((x[1] - x[0]) / 0.3) + 1)
    return join(*(front((edges[n], edges[n + 1]), y, z, colors[n % 2]) for n in range(len(edges) - 1)))


@prop("cushioned_benches", place="cellar")
def cushioned_benches(kit: Kit) -> Mesh:
    return join(*_furnished(kit, _BENCHES, range(_BENCHES.rows), PALE_WOOD, CRIMSON))


@prop("bleachers", place="cellar")
def bleachers(kit: Kit) -> Mesh:
    """Painted boards between two banners, under a string of flags."""
    (left, right), back, z = _edges(_BLEACHERS, 0.15), _BLEACHERS.rows * ROW_M, tread(_BLEACHERS.rows)
    banners = nobori(kit, OURS).at(left, back, z), nobori(kit, OURS).at(right, back, z)
    flags = bunting(kit, (left, back, z + 2.45), (right, back, z + 2.45))
    return join(*_furnished(kit, _BLEACHERS, range(_BLEACHERS.rows), TEAL, OURS), *banners, flags)


@prop("upper_tier", place="cellar", spots=lamps(Side.NORTH, _lantern_row(_UPPER_TIER, 7)[::3]))
def upper_tier(kit: Kit) -> Mesh:
    """Lacquered benches, and two rows more behind a rail, under a beam of lanterns."""
    block, lower = _UPPER_TIER, _BLEACHERS.rows
    (left, right), back, z = _edges(block), block.rows * ROW_M, tread(block.rows)
    rail_y, rail_z = lower * ROW_M, tread(lower)
    post = kit.box(0.14, 0.14, 2.1, VERMILION)
    lanterns = [paper_lantern(kit, 0.17, PAPER, 8).at(*place) for place in _lantern_row(block, 7)]
    return join(
        *_furnished(kit, block, range(lower), LACQUER, OURS),
        *_furnished(kit, block, range(lower, block.rows), VERMILION, GOLD),
        _curtain((left, right), rail_y - 0.01, (rail_z - 0.05, rail_z + 0.3), (CRIMSON, CREAM)),
        _curtain((left, right), back - 0.01, (z - 0.05, z + 0.45), (INDIGO, CREAM)),
        *(
            slab((left, right), (y - 0.04, y + 0.03), (high, high + 0.06), VERMILION)
            for y, high in ((rail_y, rail_z + 0.3), (back, z + 0.45))
        ),
        *(post.at(along, back, z - 0.2) for along in (left, block.middle - 1.45, block.middle + 1.45, right)),
        kit.box(block.width + 0.7, 0.16, 0.14, VERMILION).at(block.middle, back, z + 1.88),
        *lanterns,
        *(nobori(kit, OURS, 1.6).at(along, back, z + 2) for along in (left, right)),
    )


@prop("gilded_stalls", place="cellar", spots=lamps(Side.WEST, _lantern_row(_STALLS, 3)))
def gilded_stalls(kit: Kit) -> Mesh:
    """The west stand's best rows, in front of a gold screen."""
    (left, right), back, z = _edges(_STALLS), _STALLS.rows * ROW_M, tread(_STALLS.rows)
    places = _lantern_row(_STALLS, 3)
    return sided(
        Side.WEST,
        *_furnished(kit, _STALLS, range(_STALLS.rows), LACQUER, GOLD),
        slab((left, right), (back - 0.03, back + 0.03), (z - 0.1, z + 0.45), GOLD).made_of(Material.GLOSS),
        slab((left, right), (back - 0.05, back + 0.05), (z + 0.45, z + 0.52), LACQUER),
        *(pole(kit, (x, y, z), (x, y, high), 0.04, GOLD) for x, y, high in places),
        *(paper_lantern(kit, 0.2, PAPER, 8).at(*place) for place in places),
    )


@prop("ringside_mat", place="cellar", spots=_floor_seats(0.03))
def ringside_mat(kit: Kit) -> Mesh:
    half = _BOX_M / 2 - 0.04
    weave = [top((-half, half), (y - 0.015, y + 0.015), 0.035, "b3955a") for y in np.linspace(-0.45, 0.45, 5)]
    hems = [top((x - 0.04, x + 0.04), (-half, half), 0.04, INDIGO) for x in (-half, half)]
    return join(top((-half, half), (-half, half), 0.03, _STRAW), *hems, *kit.fine(*weave))


@prop("vip_box", place="cellar", spots=_floor_seats(_BOX_FLOOR_M + 0.05))
def vip_box(kit: Kit) -> Mesh:
    """Four cushions on tatami, inside a low rail that is open at the back."""
    half, rail = _BOX_M / 2, 0.5
    corners = [(-half, half), (-half, -half), (half, -half), (half, half)]
    knob = kit.lathe([(0.03, 0), (0.065, 0.05), (0, 0.14)], GOLD, 6).made_of(Material.GLOSS)
    post = join(kit.box(0.07, 0.07, rail, VERMILION, 0), *kit.fine(knob.at(z=rail)))
    rails = [
        pole(kit, (*corners[n], rail - 0.08), (*corners[n + 1], rail - 0.08), 0.03, VERMILION)
        for n in range(3)
    ]
    cushions = [zabuton(kit, CRIMSON, 0.47).at(x, y, _BOX_FLOOR_M) for x, y, _ in _floor_seats(0).values()]
    drape = collage(oblong(_BOX_M, 0.3, THEIRS), disc(kit, 0.1, GOLD, 10)).at(0, -half - 0.01, 0.25)
    return join(
        slab((-half, half), (-half, half), (0, _BOX_FLOOR_M - 0.01), LACQUER),
        top((0.05 - half, half - 0.05), (0.05 - half, half - 0.05), _BOX_FLOOR_M, _TATAMI),
        *(post.at(x, y) for x, y in corners),
        *rails,
        *cushions,
        drape,
    )


@prop("taiko_stand", place="cellar", spots={**_DRUMMERS, **lights([(0, 0.7, 2.75)])})
def taiko_stand(kit: Kit) -> Mesh:
    """A striped platform with a drum for each of two drummers, who face -Y."""
    x, y = (-1.3, 1.3), (-0.75, 0.75)
    skirt = _curtain(x, y[0] - 0.01, (0.05, _DECK_M - 0.1), (CRIMSON, CREAM))
    flank = _curtain(y, x[0] - 0.01, (0.05, _DECK_M - 0.1), (CRIMSON, CREAM)).at(h=-90)
    post = kit.box(0.1, 0.1, 2.25, VERMILION).at(z=_DECK_M)
    return join(
        slab(x, y, (0, _DECK_M - 0.1), DARK_WOOD),
        kit.box(2.72, 1.62, 0.1, HINOKI).at(z=_DECK_M - 0.1),
        skirt,
        flank,
        *(_drum(kit).at(at_x, at_y - 0.62, z) for at_x, at_y, z in _DRUMMERS.values()),
        *(post.at(side, 0.72) for side in x),
        kit.box(3, 0.12, 0.12, VERMILION).at(0, 0.72, _DECK_M + 2.15),
        *(paper_lantern(kit, 0.16, sides=8).at(along, 0.7, 2.75) for along in (-0.85, 0, 0.85)),
    )


def _drum(kit: Kit) -> Mesh:
    shell = kit.lathe([(0.28, 0.1), (0.37, 0.26), (0.37, 0.42), (0.32, 0.54)], "a8452f", 14).made_of(
        Material.GLOSS
    )
    hide = kit.lathe([(0.335, 0.5), (0.32, 0.6), (0.29, 0.61), (0, 0.61)], CREAM, 14)
    crest = lying(collage(disc(kit, 0.17, CRIMSON, 12), disc(kit, 0.07, GOLD, 8)), 0.615)
    tacks = [disc(kit, 0.018, NAVY, 4).at(0, -0.34, 0.54).at(h=turn) for turn in range(0, 360, 24)]
    feet = [kit.box(0.8, 0.1, 0.12, LACQUER, 0).at(h=turn) for turn in (45, -45)]
    return join(shell, hide, crest, *feet, *kit.fine(*tacks))


@prop("thrown_cushion", place="cellar")
def thrown_cushion(kit: Kit) -> Mesh:
    half = zabuton(kit, WHITE, 0.5).at(z=-0.03)
    return join(half, half.at(r=180)).slot(TINTED)
