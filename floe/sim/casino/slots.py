"""Three reels and one line."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from math import prod

from floe.sim.casino.balance import SlotRules, Symbol
from floe.sim.core.dice import Dice


def spin_reels(dice: Dice, rules: SlotRules) -> tuple[int, int, int]:
    left, middle, right = (dice.whole("slots", 0, len(rules.reel) - 1) for _ in range(3))
    return left, middle, right


def line_pays(line: Sequence[Symbol], rules: SlotRules) -> int:
    """Times the stake."""
    if len(set(line)) == 1:
        return rules.three_pay[line[0]]
    return rules.two_cherries_pay if line.count("cherry") == 2 else 0


def reels_return(rules: SlotRules) -> Fraction:
    stops = Counter(rules.reel)
    paid = sum(line_pays(line, rules) * prod(stops[one] for one in line) for line in product(stops, repeat=3))
    return Fraction(paid, len(rules.reel) ** 3)
