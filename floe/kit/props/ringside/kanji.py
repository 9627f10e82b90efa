"""Kanji in brush strokes, since the font has none. They are white, so that the interface can ink them."""

import numpy as np

from floe.kit.mesh import Material, Mesh, join, skin, unit
from floe.kit.palette import WHITE
from floe.kit.props.pictures import disc
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

# Where the brush goes on a page 100 square, y running down, and half its width there.
Stroke = tuple[tuple[float, float, float], ...]

WIN: tuple[Stroke, ...] = (
    ((14, 12, 5), (15, 45, 4.2), (13, 72, 3.6), (4, 95, 1)),
    ((15, 14, 3), (34, 11, 3.4)),
    ((34, 11, 4.6), (34, 50, 3.8), (34, 91, 4.6)),
    ((34, 92, 4), (23, 85, 1)),
    ((16, 36, 2.6), (32, 34, 2.6)),
    ((15, 58, 2.6), (32, 56, 2.6)),
    ((48, 9, 2), (53, 15, 3.4), (55, 20, 4)),
    ((87, 7, 4.2), (83, 14, 3), (77, 21, 1)),
    ((48, 30, 3.4), (68, 28, 2.6), (88, 26, 3.6)),
    ((43, 45, 3.6), (68, 43, 2.6), (95, 41, 3.8)),
    ((68, 4, 4.4), (65, 30, 3.6), (56, 51, 3), (41, 66, 0.8)),
    ((73, 44, 1.5), (82, 55, 3), (92, 62, 4.8), (100, 64, 1)),
    ((51, 70, 3.2), (80, 67, 3)),
    ((80, 67, 4.4), (79, 82, 3.6), (75, 95, 4.2)),
    ((75, 95, 4), (65, 89, 1)),
    ((66, 56, 3.8), (62, 75, 3.4), (54, 88, 2.6), (43, 97, 0.8)),
)
LOSE: tuple[Stroke, ...] = (
    ((43, 3, 5), (33, 19, 4), (13, 36, 1)),
    ((38, 15, 2.6), (66, 12, 3.4)),
    ((66, 12, 4.8), (61, 22, 3.6), (53, 32, 2.2)),
    ((27, 33, 4.8), (28, 55, 3.8), (28, 77, 4.4)),
    ((28, 34, 3), (74, 31, 3.4)),
    ((74, 31, 5.2), (74, 55, 4.2), (74, 77, 5)),
    ((29, 48, 2.6), (72, 46, 2.6)),
    ((29, 61, 2.6), (72, 59, 2.6)),
    ((29, 75, 3), (72, 73, 3)),
    ((41, 83, 5), (29, 91, 3.6), (10, 98, 0.8)),
    ((60, 82, 1.8), (75, 88, 4), (86, 95, 5.4)),
)
ENTER: tuple[Stroke, ...] = (
    ((48, 33, 5), (39, 57, 5.4), (24, 77, 4), (3, 92, 1)),
    ((27, 13, 4.4), (45, 13, 4.2)),
    ((45, 13, 4.4), (54, 43, 4), (69, 70, 5.6), (86, 86, 8), (100, 89, 1)),
)
PLACE: tuple[Stroke, ...] = (
    ((5, 38, 4), (20, 36, 3), (35, 34, 3.6)),
    ((20, 10, 5), (20, 40, 3.8), (20, 68, 3.8)),
    ((5, 75, 5), (20, 69, 3.6), (36, 60, 1)),
    ((49, 8, 4), (50, 38, 3.4)),
    ((50, 9, 2.6), (82, 7, 3)),
    ((82, 7, 4.4), (80, 37, 3.8)),
    ((51, 23, 2.2), (80, 21, 2.2)),
    ((51, 36, 2.4), (80, 34, 2.4)),
    ((38, 50, 3.6), (66, 48, 2.6), (96, 46, 3.8)),
    ((56, 50, 3.6), (48, 63, 3), (35, 74, 0.8)),
    ((51, 63, 2.4), (90, 61, 3)),
    ((90, 61, 4.4), (88, 80, 3.6), (82, 95, 4.2)),
    ((82, 95, 4), (72, 90, 1)),
    ((64, 64, 3.2), (55, 78, 2.8), (40, 89, 0.8)),
    ((77, 64, 3.2), (67, 83, 2.8), (50, 97, 0.8)),
)


def _brushed(kit: Kit, stroke: Stroke) -> Mesh:
    line = np.array(stroke, float) * (0.01, -0.01, 0.011)
    for _ in range(3):
        cuts = np.stack([line[:-1] * 0.75 + line[1:] * 0.25, line[:-1] * 0.25 + line[1:] * 0.75], 1)
        line = np.vstack([line[0], cuts.reshape(-1, 3), line[-1]])
    left = unit(np.gradient(line[:, :2], axis=0))[:, ::-1] * (-1, 1) * line[:, 2:]
    edges = np.stack([line[:, :2] - left, line[:, :2] + left])
    tips = [disc(kit, width, WHITE, 10).at(x, 0, z) for x, z, width in line[[0, -1]]]
    return join(skin(np.insert(edges, 1, 0, axis=2), WHITE), *tips)


def written(kit: Kit, strokes: tuple[Stroke, ...]) -> Mesh:
    return join(*(_brushed(kit, stroke) for stroke in strokes)).made_of(Material.GLOW)


@prop("icon_kanji_win", place="icons")
def kanji_win(kit: Kit) -> Mesh:
    return written(kit, WIN)


@prop("icon_kanji_lose", place="icons")
def kanji_lose(kit: Kit) -> Mesh:
    return written(kit, LOSE)


@prop("icon_kanji_entrance", place="icons")
def kanji_entrance(kit: Kit) -> Mesh:
    return join(written(kit, ENTER), written(kit, PLACE).at(1.06))
