"""The chips that the player has put down. They are no money until a round takes them."""

from collections.abc import Callable, Sequence

from floe.sim.core.units import Money


def make_change(amount: Money, chips: Sequence[Money]) -> list[int]:
    """How many of each chip, with as few as can be. What is less than the smallest is left out."""
    counts = []
    for chip in reversed(chips):
        count, amount = divmod(amount, chip)
        counts.append(count)
    return counts[::-1]


class Stake:
    """It counts chips and not money, so it moves up when they do."""

    def __init__(self, chips: Callable[[], Sequence[Money]]) -> None:
        self.chips = chips
        # How many of each chip, by its place among them, and the small change of going all in.
        self.counts: dict[int, int] = {}
        self._odd: Money = 0
        self._before: list[tuple[dict[int, int], Money]] = []

    @property
    def amount(self) -> Money:
        chips = self.chips()
        return sum(chips[rank] * count for rank, count in self.counts.items()) + self._odd

    def add(self, rank: int) -> None:
        self._change(self.counts | {rank: self.counts.get(rank, 0) + 1}, self._odd)

    def set(self, amount: Money) -> None:
        counts = make_change(amount, chips := self.chips())
        odd = amount - sum(chip * count for chip, count in zip(chips, counts, strict=True))
        self._change({rank: count for rank, count in enumerate(counts) if count}, odd)

    def undo(self) -> None:
        self.counts, self._odd = self._before.pop() if self._before else ({}, 0)

    def clear(self) -> None:
        self.counts, self._odd, self._before = {}, 0, []

    def take_over(self, other: "Stake") -> None:
        """The same chips, unless some are down already."""
        if not self.counts:
            self.counts, self._odd = other.counts, other._odd

    def _change(self, counts: dict[int, int], odd: Money) -> None:
        self._before.append((self.counts, self._odd))
        self.counts, self._odd = counts, odd
