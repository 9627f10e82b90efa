"""How the café writes its money and its people's names."""

from floe.content.text import Words
from floe.sim.core.units import CENTS, Money


def figure(words: Words, money: Money, *, signed: bool = False) -> str:
    """In whole kroner, rounded down, with no unit."""
    whole = money // CENTS
    sign = "-" if whole < 0 else "+" if signed else ""
    return sign + words.figure(abs(whole))


def dkk(words: Words, money: Money, *, signed: bool = False) -> str:
    return words("cafe.money", amount=figure(words, money, signed=signed))


def price(words: Words, money: Money) -> str:
    """Rounded up, so that what looks affordable always is."""
    return dkk(words, money + -money % CENTS)


def given_name(words: Words, index: int) -> str:
    names = words("cafe.names").split()
    return names[index % len(names)]
