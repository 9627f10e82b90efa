"""The record of what has been earned, made and sold."""

from collections import defaultdict

from msgspec import Struct, field

from floe.sim.core.units import MINUTE_MS, Money, Ms

MINUTES_KEPT = 30
_SLICE_MS, _SLICES_A_MINUTE = 10_000, 6


class Books(Struct):
    earned: Money = 0
    # Takings by the slice of time that they fell in, for the last minute.
    recent: dict[int, Money] = {}
    # And by the minute, for the last half hour.
    by_minute: dict[int, Money] = {}
    # Goods that entered or left the world, under keys such as "made fish" and "sold slice".
    tally: dict[str, int] = field(default_factory=lambda: defaultdict(int))
    # What has gone to Mr. Fugu instead: the restaurant's takings, and his share of the bowls.
    rent: Money = 0
    cut: Money = 0
    # All takings before either, by where they were made: a till's name, `bowls` or `prizes`.
    sales: dict[str, Money] = field(default_factory=lambda: defaultdict(int))
    # Fought to their end.
    fights: int = 0

    def enter(self, takings: Money, now: Ms) -> None:
        self.earned += takings
        _enter(self.recent, now // _SLICE_MS, takings, _SLICES_A_MINUTE)
        _enter(self.by_minute, now // MINUTE_MS, takings, MINUTES_KEPT)

    def income_a_minute(self, now: Ms) -> Money:
        """The takings of the last whole minute."""
        current = now // _SLICE_MS
        return sum(taken for when, taken in self.recent.items() if 0 < current - when <= _SLICES_A_MINUTE)


def _enter(takings: dict[int, Money], period: int, amount: Money, periods_kept: int) -> None:
    if period not in takings:
        for old in [when for when in takings if period - when > periods_kept]:
            del takings[old]
    takings[period] = takings.get(period, 0) + amount
