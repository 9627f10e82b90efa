"""Time is whole milliseconds and money is whole cents."""

from fractions import Fraction
from functools import lru_cache

TICK_MS = 10
MINUTE_MS = 60_000
CENTS = 100
_MOST_IN_A_FLOAT = 2**53

Ms = int
Money = int


@lru_cache(maxsize=512, typed=True)
def exact(number: float) -> Fraction:
    """The decimal that a designer typed, rather than the nearest binary float."""
    return Fraction(str(number))


def nearest(value: Fraction) -> int:
    """Halves round up, where `round` would pick the even neighbour."""
    return int(value + Fraction(1, 2))


@lru_cache(maxsize=512, typed=True)
def ms(seconds: float, pace: Fraction = Fraction(1)) -> Ms:
    """How long a job takes at a pace. Never zero, or its worker could repeat it for ever in one instant."""
    return max(1, nearest(exact(seconds) * 1000 / pace))


@lru_cache(maxsize=512, typed=True)
def dollars(amount: float) -> Money:
    return nearest(exact(amount) * CENTS)


def in_dollars(money: Money) -> int | float:
    return money // CENTS if money % CENTS == 0 or money > _MOST_IN_A_FLOAT else money / CENTS
