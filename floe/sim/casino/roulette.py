"""A European wheel, and what a bet on a colour pays."""

from fractions import Fraction
from typing import Literal

from floe.sim.casino.balance import RouletteRules
from floe.sim.core.dice import Dice

Color = Literal["red", "black", "green"]

# The pockets, clockwise. After the zero they are red and black by turns.
WHEEL = (
    *(0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10),
    *(5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26),
)


def color_of(number: int) -> Color:
    return "green" if number == 0 else "red" if WHEEL.index(number) % 2 else "black"


def spin_wheel(dice: Dice) -> int:
    return WHEEL[dice.whole("roulette", 0, len(WHEEL) - 1)]


def wheel_pays(bet: Color, number: int, rules: RouletteRules) -> int:
    """Times the stake."""
    if color_of(number) != bet:
        return 0
    return rules.green_pays if bet == "green" else rules.color_pays


def wheel_returns(bet: Color, rules: RouletteRules) -> Fraction:
    return Fraction(sum(wheel_pays(bet, number, rules) for number in WHEEL), len(WHEEL))
