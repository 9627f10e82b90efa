"""How the scenery follows the room's size. It is all built once, for the largest room.

The size is told as upgrades, so a piece comes and goes like any other.
One that is tied to a wall slides with it.
"""

from collections.abc import Iterable, Sequence
from enum import Enum
from typing import NamedTuple

import numpy as np

from floe.kit.mesh import Floats
from floe.kit.props.cafe.measures import TILE_M
from floe.render.chunks import Flags
from floe.sim.cafe import room
from floe.sim.cafe.room import DOOR_ROW, WALLS, Bounds, Wall
from floe.sim.core.map import Feature
from floe.sim.core.world import Upgrades
from floe.view.cafe.scenery.plot import NORTH_M, WEST_M
from floe.view.comings import Comings
from floe.view.motion import smooth
from floe.view.pieces import Piece

_SLIDE_S, _RIPPLE_S = 0.4, 0.7


class Tie(Enum):
    """Whether a piece moves with the east wall, the south wall and the door."""

    NORTH_WEST = (0, 0, 0)
    NORTH_EAST = (1, 0, 0)
    SOUTH_WEST = (0, 1, 0)
    SOUTH_EAST = (1, 1, 0)
    DOOR = (0, 0, 1)


class Tied(NamedTuple):
    """It is laid out as if the room had no size, with all its corners at the north-west one."""

    piece: Piece
    tie: Tie


def once(across: int = 0, down: int = 0, *, unless: str = "") -> Feature:
    """Stands in a room of at least this many tiles."""
    return Feature(needs=f"across_{across}+down_{down}", until=unless)


def gap(wall: Wall, place: int) -> str:
    """The name of an opening, counted in tiles from the wall's north or west end."""
    return f"gap_{wall}_{place}"


def as_upgrades(bounds: Bounds, hatches: Iterable[room.Piece]) -> Upgrades:
    across, down = bounds.size
    names = [f"across_{tiles}" for tiles in range(across + 1)] + [
        f"down_{tiles}" for tiles in range(down + 1)
    ]
    names.append(gap("west", bounds.north - DOOR_ROW))
    for hatch in hatches:
        behind = WALLS[(hatch.turn + 2) % len(WALLS)]
        x, y = hatch.at
        names.append(gap(behind, x - bounds.west if behind in ("north", "south") else bounds.north - y))
    return Upgrades(dict.fromkeys(names, 1))


class Growth(Comings):
    def __init__(self, layout: Sequence[Tied]) -> None:
        super().__init__([piece for piece, _ in layout], (WEST_M, NORTH_M))
        self._ties = np.array([tie.value for _, tie in layout], float)
        # Where each piece is sliding from and to, and how far it has got.
        self._from = self.goals = self.slid
        self._progress = 1.0

    @property
    def moving(self) -> Flags:
        return np.asarray(super().moving | (self.slid != self.goals).any(axis=1))

    def slide(self, bounds: Bounds, *, animated: bool) -> None:
        across, down = bounds.size
        tiles = np.array([(across, 0, 0), (0, -down, 0), (0, DOOR_ROW - bounds.north - 0.5, 0)])
        self._from, self.goals, self._progress = self.slid, self._ties @ tiles * TILE_M, 0
        self._slide_on(0 if animated else _SLIDE_S)

    def show(self, upgrades: Upgrades, *, animated: bool) -> None:
        """A new strip is laid from one end to the other, as the wall makes way."""
        stood = self.standing
        super().show(upgrades, animated=animated)
        self._wait_s[:] = 0
        if animated and len(arriving := np.flatnonzero(self.standing & ~stood)):
            self._wait_s[arriving] = _RIPPLE_S * self._turns(arriving)

    def advance(self, dt: float, *, hold_arrivals: bool = False) -> None:
        super().advance(dt, hold_arrivals=hold_arrivals)
        self._slide_on(dt)

    def _slide_on(self, dt: float) -> None:
        self._progress = min(1, self._progress + dt / _SLIDE_S)
        left: Floats = (self._from - self.goals) * (1 - smooth(self._progress))
        self.slid = self.goals + left
        self.is_settled = not self.moving.any()
