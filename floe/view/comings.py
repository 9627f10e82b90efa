"""When each piece of scenery comes and goes, and the size and place that it has meanwhile."""

from collections.abc import Sequence

import numpy as np

from floe.kit.mesh import Floats, Indices
from floe.render.chunks import Flags
from floe.sim.core.geometry import Point
from floe.sim.core.map import Feature
from floe.sim.core.seasons import Season
from floe.sim.core.world import Upgrades
from floe.view.pieces import Piece

_SAILS_FROM_M = 30
_ARRIVAL_S = {"rising": 0.6, "unrolling": 1.6, "sailing": 4.0}
_LEAVING_S = 0.45
_SPROUTS_FROM_M = 0.4

# When this many come at once, a wave clears the ground and a second one builds on it.
_WAVE_PIECES = 30
_CLEARING_STARTS_S, _CLEARING_S = 0.5, 1.2
_WAVE_STARTS_S, _WAVE_S = 1.5, 3.4


class Comings:
    """Every array has a row for each piece."""

    def __init__(self, pieces: Sequence[Piece], origin: Point) -> None:
        """Waves spread from `origin`."""
        whens = [Feature(needs=one.when.needs, level=one.when.level, until=one.when.until) for one in pieces]
        numbers = {when: number for number, when in enumerate(dict.fromkeys(whens))}
        self._conditions, self._condition = list(numbers), np.array([numbers[when] for when in whens])
        self._feet = np.array([piece.foot for piece in pieces], np.float32)
        self._from_origin = np.hypot(*(self._feet[:, :2] - origin).T)
        self._arrives = np.array([piece.when.arrives for piece in pieces])
        self._arrival_s = np.array([_ARRIVAL_S[piece.when.arrives] for piece in pieces])
        self._sprouts = np.array([piece.sprouts for piece in pieces])
        self._is_roof = np.array([piece.fades_over is not None for piece in pieces])
        self._widths = np.array([[piece.width_in(season) for season in Season] for piece in pieces], float)
        self._unmelted_widths = self._widths.copy()
        self._east_of_foot, self._wait_s = np.zeros(len(pieces)), np.zeros(len(pieces))
        self._unrolls_from = self._feet[:, 0].copy()

        self.melts: Flags = np.zeros(len(pieces), bool)
        self.standing: Flags = np.zeros(len(pieces), bool)
        # From 0 where it is not there, to 1 once it is in place.
        self.grown: Floats = np.zeros(len(pieces))
        # How far each has been moved from where its mesh was made.
        self.slid: Floats = np.zeros((len(pieces), 3))
        self.is_settled = True

    @property
    def moving(self) -> Flags:
        return np.asarray(self.grown != self.standing)

    @property
    def travelling(self) -> Flags:
        """Away from where they will stand."""
        return np.asarray(self.moving & (self._arrives != "rising"))

    def measure(self, piece: int, east_edge: float, *, melts: bool) -> None:
        """What only its mesh can tell."""
        self._east_of_foot[piece] = east_edge - self._feet[piece, 0]
        if melts != self.melts[piece]:
            self.melts[piece] = melts
            lasts = [season is Season.WINTER or not melts for season in Season]
            self._widths[piece] = self._unmelted_widths[piece] * lasts

    def show(self, upgrades: Upgrades, *, animated: bool) -> None:
        standing = np.array([when.stands(upgrades) for when in self._conditions])[self._condition]
        arriving, leaving = (
            np.flatnonzero(a & ~b) for a, b in ((standing, self.standing), (self.standing, standing))
        )
        self.standing = standing
        self._wait_s[arriving] = self._wait_s[leaving] = 0
        self.grown = self.grown if animated else standing.astype(float)
        self.is_settled = not self.moving.any()
        if not animated:
            return
        if len(unrolling := arriving[self._arrives[arriving] == "unrolling"]):
            self._unrolls_from[unrolling] = (self._feet[:, 0] + self._east_of_foot)[unrolling].max()
        # A boat brings all that is aboard with it.
        if len(arriving) >= _WAVE_PIECES and "sailing" not in self._arrives[arriving]:
            self._wait_s[leaving] = _CLEARING_STARTS_S + _CLEARING_S * self._turns(leaving)
            self._wait_s[arriving] = _WAVE_STARTS_S + _WAVE_S * self._turns(arriving)

    def advance(self, dt: float, *, hold_arrivals: bool = False) -> None:
        """While `hold_arrivals`, their wave does not break."""
        if hold_arrivals and (self._wait_s[self.standing & self.moving] < dt).any():
            spent = np.where(self.standing, 0, dt)
        else:
            spent = np.full_like(self._wait_s, dt)
        moved_s = np.maximum(spent - self._wait_s, 0)
        self._wait_s = np.maximum(self._wait_s - spent, 0)
        self.grown = np.clip(
            self.grown + moved_s / np.where(self.standing, self._arrival_s, -_LEAVING_S), 0, 1
        )
        self.is_settled = not self.moving.any()

    def there(self, seasons: Sequence[float]) -> Flags:
        """Standing or still on its way out, and in season."""
        return np.asarray((self.standing | (self.grown > 0)) & (self._widths @ seasons > 0))

    def poses(self, seasons: Sequence[float]) -> tuple[Floats, Floats]:
        """The scale and then the offset that bring each piece's vertices to where they are now."""
        grown, feet = self.grown, self._feet.copy()
        scales, shifts = np.repeat(_smooth(grown)[:, None], 3, axis=1), np.zeros_like(feet)
        arriving = self.standing & (grown > 0) & (grown < 1)
        rising, unrolling, sailing = (arriving & (self._arrives == how) for how in _ARRIVAL_S)

        left = grown[rising] - 1
        scales[rising, :2], scales[rising, 2] = (1 - left**4)[:, None], 1 + left * left * (2.7 * left + 1.7)
        scales[unrolling, 1:], feet[unrolling, 0] = 1, self._unrolls_from[unrolling]
        scales[sailing], shifts[sailing, 0] = 1, -_SAILS_FROM_M * (1 - grown[sailing]) ** 2

        scales[:, :2] *= (self._widths @ seasons)[:, None]
        scales[:, 2] *= (self._widths > 0) @ np.array(seasons)
        shifts[self._sprouts, 2] = _SPROUTS_FROM_M * (scales[self._sprouts, 2] - 1)
        scales[self._sprouts] = scales[self._sprouts, 2:] > 0
        return scales, feet * (1 - scales) + shifts + self.slid

    def _turns(self, pieces: Indices) -> Floats:
        """Each one's place in a wave, from 0 to 1. A floor goes before what is on it, and a roof last."""
        near_edge = self._from_origin[pieces] - self._east_of_foot[pieces]
        order = np.where(self._is_roof[pieces], np.inf, near_edge).argsort().argsort()
        return np.asarray(order / max(len(pieces) - 1, 1))


def _smooth(shares: Floats) -> Floats:
    return np.asarray(shares * shares * (3 - 2 * shares))
