"""Turns the time between frames into whole ticks, so that the frame rate never changes an outcome."""

from floe.sim.core.units import TICK_MS, Ms

# After a longer gap than this, such as a laptop's sleep, the game takes up where it was.
LONGEST_FRAME_S = 5.0
_NS_A_MS = 1_000_000


class Ticker:
    def __init__(self) -> None:
        self._owed_ns = 0

    def due(self, elapsed_s: float) -> Ms:
        self._owed_ns += round(min(max(elapsed_s, 0), LONGEST_FRAME_S) * 1e9)
        ticks, self._owed_ns = divmod(self._owed_ns, TICK_MS * _NS_A_MS)
        return ticks * TICK_MS

    def shown(self, now: Ms) -> float:
        """The time to draw: inside the last tick, so that motion is smooth at any frame rate."""
        return now - TICK_MS + self._owed_ns / _NS_A_MS
