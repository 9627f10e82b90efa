"""Scatters the trees, bushes and rocks that nobody placed by hand."""

from collections.abc import Iterator

import numpy as np

from floe.kit.mesh import Floats
from floe.sim.core.geometry import Box
from floe.sim.core.map import Placing
from floe.sim.market.map import Shore
from floe.view.land import SEA_LEVEL, Landscape, outside

# Anything further than this from a floor is never on screen.
_SEEN_WITHIN_M = 17
_PINES = ("pine", "pine_dark", "pine_light")
_UNDERGROWTH = ("bush", "bush", "rock", "reeds", "reeds", "stump")


def wilds(shore: Shore, land: Landscape, extent: Box) -> Iterator[Placing]:
    dice = np.random.default_rng(7)
    floors = [floor.box for floor in shore.floors]
    placed = [Box.around(placing.at, 1, 1) for placing in shore.props]

    def spots(gap: float, clearance: float) -> tuple[Floats, Floats]:
        grid = np.mgrid[extent.west : extent.east : gap, extent.south : extent.north : gap].reshape(2, -1)
        x, y = grid + dice.uniform(-0.35, 0.35, grid.shape) * gap
        from_floors = outside(floors, x, y)
        is_clear = np.min([from_floors, outside(placed, x, y), land.to_path(x, y) - 0.8], axis=0) > clearance
        wanted = is_clear & (from_floors < _SEEN_WITHIN_M)
        return x[wanted], y[wanted]

    def plant(kinds: tuple[str, ...], x: Floats, y: Floats, sizes: tuple[float, float]) -> Iterator[Placing]:
        for at in zip(x.tolist(), y.tolist(), strict=True):
            z = max(float(land.height(*at)) - 0.05, SEA_LEVEL)
            heading, scale = dice.uniform(-60, 30), dice.uniform(*sizes)
            yield Placing(prop=str(dice.choice(kinds)), at=at, z=z, heading=heading, scale=scale)

    x, y = spots(gap=2.9, clearance=1.4)
    wooded = (outside(shore.land.woods, x, y) == 0) & (land.to_sea(x, y) < -1.6)
    yield from plant(_PINES, x[wooded], y[wooded], (0.75, 1.35))

    x, y = spots(gap=2.6, clearance=0.9)
    open_ground = (outside(shore.land.woods, x, y) > 0) & (land.to_sea(x, y) < -1.1)
    yield from plant(_UNDERGROWTH, x[open_ground], y[open_ground], (0.7, 1.1))

    x, y = spots(gap=0.9, clearance=0.3)
    waterside = np.abs(land.to_sea(x, y) + 0.15) < 0.22
    yield from plant(("rock", "rock", "reeds"), x[waterside], y[waterside], (0.7, 1.5))
