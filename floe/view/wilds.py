"""Scatters what nobody placed by hand: trees, bushes and rocks, and the grass and flowers between them."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from zlib import crc32

import numpy as np

from floe.kit.mesh import NORMAL, POSITION, Floats, Mesh
from floe.kit.shapes import Kit
from floe.render.library import Library
from floe.render.pantry import Pantry
from floe.sim.core.geometry import Box
from floe.sim.core.map import Feature, Placing
from floe.sim.core.seasons import Season
from floe.sim.shore import Shore
from floe.view.camera import on_the_ground
from floe.view.land import EXTENT, SEA_LEVEL, Landscape, footprint, outside
from floe.view.pieces import Piece, placed

# Metres from a floor: within the first there is detail, and past the others nothing is ever on screen.
_CLOSE_M, _SEEN_FROM_FIRST_STAGE_M, _SEEN_FROM_AFAR_M = 9, 20, 34
# Trees grow wild this far from any floor, whatever the map calls woods.
_WILDERNESS_M = 10
# How much ground, straight away from the camera, a tree or a bush hides.
_TREE_HIDES_M, _BUSH_HIDES_M = 3.6, 0.5
# The tallest hide this much, so a tree with a floor that far behind it stays small.
_TALL_TREE_HIDES_M = 5.4
_PATH_HALF_WIDTH_M = 0.8
_PATCH_M = 7

_PINES = ("pine", "pine_dark", "pine_light")
_UNDERGROWTH = ("bush", "bush", "rock", "reeds", "reeds", "stump")
_SNOWLESS = (Season.SPRING, Season.SUMMER, Season.AUTUMN)
# A prop, the metres between one and the next, and its seasons.
_GROUND_COVER = (
    ("grass_tuft", 0.72, _SNOWLESS),
    ("daisies", 1.9, (Season.SPRING, Season.SUMMER)),
    ("tulips", 2.3, (Season.SPRING,)),
    ("poppies", 2.1, (Season.SUMMER,)),
    ("toadstools", 3.4, (Season.AUTUMN,)),
)

# Where something grows, and the upgrade that clears it away, if any.
_Spot = tuple[float, float, str]


class Wilds:
    def __init__(
        self,
        shore: Shore,
        land: Landscape,
        library: Library,
        later_stages: set[str],
        pantry: Pantry | None = None,
    ) -> None:
        self._pantry = pantry or Pantry()
        self._shore, self._land, self._library = shore, land, library
        self._dice = np.random.default_rng(7)
        self._floors = [floor.box for floor in shore.floors]
        self._first_floors = [floor.box for floor in shore.floors if not floor.needed & later_stages]
        self._later_stages = later_stages

    def pieces(self) -> Iterator[Piece]:
        land = self._land
        x, y = self._grid(2.9, _SEEN_FROM_AFAR_M)
        from_floors = outside(self._floors, x, y)
        wooded = (outside(self._shore.land.woods, x, y) == 0) | (from_floors > _WILDERNESS_M)
        wanted = wooded & (land.to_sea(x, y) < -1.6)
        away_x, away_y = on_the_ground(0, _TALL_TREE_HIDES_M)
        in_front = outside(self._floors, x + away_x, y + away_y) < 1
        for among, sizes in ((wanted & in_front, (0.65, 0.8)), (wanted & ~in_front, (0.75, 1.35))):
            yield from self._plant(_PINES, self._clear(x[among], y[among], 1.4, _TREE_HIDES_M), sizes)

        x, y = self._grid(2.6, _WILDERNESS_M + 1)
        inland = land.to_sea(x, y) < -1.1
        yield from self._plant(
            _UNDERGROWTH, self._clear(x[inland], y[inland], 0.9, _BUSH_HIDES_M), (0.7, 1.1)
        )

        x, y = self._grid(4.6, _WILDERNESS_M)
        inland = land.to_sea(x, y) < -1.4
        spots = self._clear(x[inland], y[inland], 0.8, _BUSH_HIDES_M)
        yield from self._plant(("pumpkins",), spots, (0.75, 1.15), (Season.AUTUMN,))

        x, y = self._grid(0.9, _SEEN_FROM_AFAR_M)
        waterside = np.abs(land.to_sea(x, y) + 0.15) < 0.22
        yield from self._plant(
            ("rock", "rock", "reeds"), self._clear(x[waterside], y[waterside], 0.3), (0.7, 1.5)
        )

        for prop, gap, seasons in _GROUND_COVER:
            x, y = self._grid(gap, _WILDERNESS_M + 1)
            inland = land.to_sea(x, y) < -0.9
            yield from self._cover(prop, self._clear(x[inland], y[inland], 0.15), seasons)

    def _grid(self, gap: float, reach: float) -> tuple[Floats, Floats]:
        """Roughly `gap` apart, and within `reach` of a floor."""
        grid = np.mgrid[EXTENT.west : EXTENT.east : gap, EXTENT.south : EXTENT.north : gap].reshape(2, -1)
        x, y = grid + self._dice.uniform(-0.4, 0.4, grid.shape) * gap
        near = outside(self._floors, x, y) < reach
        return x[near], y[near]

    def _clear(self, x: Floats, y: Floats, clearance: float, hides_m: float = 0) -> list[_Spot]:
        """Those that are in nothing's way, or only in the way of something that has yet to be built."""
        key = f"wilds {crc32(x.tobytes() + y.tobytes())} {clearance} {hides_m}"
        return self._pantry.kept(key, lambda: self._find_clear(x, y, clearance, hides_m))

    def _find_clear(self, x: Floats, y: Floats, clearance: float, hides_m: float) -> list[_Spot]:
        shore, (away_x, away_y) = self._shore, on_the_ground(0, hides_m)

        def to_hiding(box: Box) -> Floats:
            behind = outside([box], x + away_x, y + away_y) + clearance / 2
            return np.asarray(np.minimum(outside([box], x, y), behind))

        blocked: dict[str, Floats] = defaultdict(lambda: np.full(len(x), math.inf))
        for floor in shore.floors:
            blocked[floor.needs] = np.minimum(blocked[floor.needs], to_hiding(floor.box))
        for placing in shore.props:
            # Room is always kept for the first stage's props, which can be bought in any order.
            needs = min(placing.needed & self._later_stages, default="")
            blocked[needs] = np.minimum(blocked[needs], to_hiding(footprint(placing, 1)))
        for needs, to_path in self._land.to_each_path(x, y):
            blocked[needs] = np.minimum(blocked[needs], to_path - _PATH_HALF_WIDTH_M)

        free = blocked.pop("") > clearance
        until = np.full(len(x), "", object)
        # The map lists floors before what stands on them, and earlier upgrades before later ones.
        for needs, distance in reversed(blocked.items()):
            until[distance <= clearance] = needs
        return list(zip(x[free].tolist(), y[free].tolist(), until[free].tolist(), strict=True))

    def _plant(
        self,
        kinds: Sequence[str],
        spots: Sequence[_Spot],
        sizes: tuple[float, float],
        seasons: tuple[Season, ...] = (),
    ) -> Iterator[Piece]:
        x, y = np.reshape([spot[:2] for spot in spots], (-1, 2)).T
        heights = np.maximum(self._land.height(x, y) - 0.05, SEA_LEVEL).tolist()
        is_far, is_outlying = outside(self._floors, x, y) > _CLOSE_M, self._is_outlying(x, y)
        for index, (east, north, until) in enumerate(spots):
            placing = Placing(
                prop=kinds[int(self._dice.integers(len(kinds)))],
                at=(east, north),
                z=heights[index],
                heading=self._dice.uniform(-60, 30),
                scale=self._dice.uniform(*sizes),
                until=until,
                seasons=seasons,
            )
            yield placed(
                placing, self._library, coarse=bool(is_far[index]), is_outlying=bool(is_outlying[index])
            )

    def _cover(self, prop: str, spots: Sequence[_Spot], seasons: tuple[Season, ...]) -> Iterator[Piece]:
        """Too many to be a piece each, so a patch of them is one."""
        patches: defaultdict[tuple[float, float, str], list[tuple[float, float]]] = defaultdict(list)
        for x, y, until in spots:
            patches[x // _PATCH_M, y // _PATCH_M, until].append((x, y))
        for (_, _, until), places in patches.items():
            meshes, props = partial(self._patch, prop, np.array(places)), {prop: len(places)}
            yield Piece(Feature(until=until), (*places[0], 0), meshes, seasons, sprouts=True, props=props)

    def _patch(self, prop: str, places: Floats, kit: Kit) -> Iterator[Mesh]:
        mesh, (x, y) = self._library.mesh(prop, kit), places[:: 1 if kit.high else 2].T
        # Their places are random already, and so serve for their headings and sizes.
        turns, sizes = np.exp(1j * x * 997)[:, None], (0.75 + y * 613 % 0.55)[:, None, None]
        vertices = np.repeat(mesh.vertices[None], len(x), axis=0)
        for first in (POSITION.start, NORMAL.start):
            turned = (vertices[..., first] + 1j * vertices[..., first + 1]) * turns
            vertices[..., first], vertices[..., first + 1] = turned.real, turned.imag
        vertices[..., POSITION] *= sizes
        vertices[..., POSITION] += np.stack([x, y, self._land.height(x, y)], axis=-1)[:, None]
        triangles = mesh.triangles + np.arange(len(x))[:, None, None] * len(mesh.vertices)
        texturing = mesh.texturing and mesh.texturing.of(np.tile(np.arange(len(mesh.vertices)), len(x)))
        yield Mesh(np.concatenate(vertices), np.concatenate(triangles), texturing)

    def _is_outlying(self, x: Floats, y: Floats) -> Floats:
        return np.asarray(outside(self._first_floors, x, y) > _SEEN_FROM_FIRST_STAGE_M)
