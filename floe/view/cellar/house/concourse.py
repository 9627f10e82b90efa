"""The arena's floor as a crowd uses it: where to stand, and the shortest way between any two such places."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from floe.kit.mesh import Indices
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box

Places = NDArray[np.complex128]
Flags = NDArray[np.bool_]

_BODY_M, _SPACING_M = 0.25, 0.64
_BAR_M, _AT_THE_BAR_M, _PAD_M = 2.2, 2.32, 0.95
# Degrees from east, and metres further out where a stool is in the way. The hatch's side is the player's.
_BAR_SPOTS = {85: 0, 203: 0, 116: 0, 166: 0.38, 70: 0, 219: 0, 150: 0.38, 187: 0, 55: 0.38, 237: 0.38, 254: 0}
_HUDDLE_RINGS = 4
# Someone who stands this far from a pad, towards the camera, would hide it.
_HIDING = -0.3 - 0.55j


class Concourse:
    """Places are known by their number in `places`. The `gates` come first."""

    def __init__(self, cellar: Cellar, gates: Sequence[complex]) -> None:
        self._room = room = cellar.rooms["arena"].box
        inside = [one for one in cellar.props if room.holds(one.at)]
        self._boxes = [Box.around(one.at, *one.solid).grown(_BODY_M) for one in inside if one.solid]
        self.bar = next(complex(*one.at) for one in inside if one.prop == "soup_bar")
        marked = {*(pad.at for pad in cellar.pads.values()), *cellar.tiles.values()}
        self._pads = [complex(*at) for at in sorted(marked) if room.holds(at)]
        self._circles = [(self.bar, _BAR_M), *((pad, _PAD_M) for pad in self._pads)]
        angles, further = np.array(list(_BAR_SPOTS.items())).T
        spots = self.bar + (_AT_THE_BAR_M + further) * np.exp(1j * np.radians(angles))
        groups = np.array(gates), spots, self._huddle(spots), self._turnings()
        self.places: Places = np.concatenate(groups)
        numbers = np.split(np.arange(len(self.places)), np.cumsum([len(group) for group in groups[:-1]]))
        # Whoever waits at the huddle's nth place steps up to the bar's nth spot, counting round and round.
        _, self.spots, self.huddle, turnings = numbers
        self._next = self._shortest_ways(turnings)

    def ways(self, starts: Indices, ends: Indices) -> Indices:
        """A row of stops for each pair. A short way repeats its end."""
        stops = [starts]
        while (stops[-1] != ends).any():
            stops.append(self._next[stops[-1], ends])
        return np.column_stack(stops)

    def _is_free(self, places: Places) -> Flags:
        return _within(self._room.grown(-_BODY_M), places) & ~self._is_blocked(
            places, places + 1e-6 * (1 + 1j)
        )

    def _huddle(self, spots: Places) -> Places:
        room = self._room
        rows = np.arange(room.south + 0.45, room.north, _SPACING_M * 0.87)
        columns = np.arange(room.west, room.east, _SPACING_M)
        grid = (columns + (np.arange(len(rows)) % 2 * _SPACING_M / 2 + 1j * rows)[:, None]).ravel()
        from_pads = np.abs(grid[:, None] - np.array(self._pads) - _HIDING).min(axis=1)
        is_roomy = (np.abs(grid[:, None] - spots).min(axis=1) > _SPACING_M) & (from_pads > _PAD_M + 0.2)
        by_the_hatch = (grid.real > self.bar.real) & (grid.imag < self.bar.imag + _AT_THE_BAR_M)
        free = grid[is_roomy & ~by_the_hatch & self._is_free(grid)].tolist()
        huddle = []
        for spot in np.tile(spots, _HUDDLE_RINGS):
            huddle.append(free.pop(int(np.abs(np.array(free) - spot).argmin())))
        return np.array(huddle)

    def _turnings(self) -> Places:
        """Just outside everything's corners."""
        corners = [complex(*corner) for box in self._boxes for corner in box.grown(0.06).corners()]
        round_about = np.exp(2j * np.pi * np.arange(12) / 12) * 1.06
        found = np.concatenate(
            [corners, *(middle + radius * round_about for middle, radius in self._circles)]
        )
        return np.asarray(found[self._is_free(found)])

    def _shortest_ways(self, turnings: Indices) -> Indices:
        """For each two places, the first stop on the way from one to the other, by Floyd-Warshall."""
        starts, ends = self.places[:, None], self.places + 1e-6 * (1 + 1j)
        metres = np.where(self._is_blocked(starts, ends), np.inf, np.abs(ends - starts))
        first = np.tile(np.arange(len(ends)), (len(ends), 1))
        for via in turnings:
            round_by = metres[:, via, None] + metres[via]
            first = np.where(round_by < metres - 1e-3, first[:, via, None], first)
            metres = np.minimum(metres, round_by)
        return first

    def _is_blocked(self, starts: Places, ends: Places) -> Flags:
        way = ends - starts
        blocked = np.zeros(way.shape, bool)
        for middle, radius in self._circles:
            nearest = starts + way * np.clip(((middle - starts) / way).real, 0, 1)
            blocked |= np.abs(nearest - middle) < radius
        for box in self._boxes:
            across = (box.west - starts.real) / way.real, (box.east - starts.real) / way.real
            up = (box.south - starts.imag) / way.imag, (box.north - starts.imag) / way.imag
            enters = np.maximum(np.minimum(*across), np.minimum(*up))
            leaves = np.minimum(np.maximum(*across), np.maximum(*up))
            blocked |= np.maximum(enters, 0) < np.minimum(leaves, 1)
        return blocked


def _within(box: Box, places: Places) -> Flags:
    x, y = places.real, places.imag
    return np.asarray((box.west < x) & (x < box.east) & (box.south < y) & (y < box.north))
