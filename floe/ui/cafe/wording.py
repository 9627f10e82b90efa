"""How the café writes its money, its times, its names and its reasons."""

from floe.content.text import Words
from floe.sim.cafe.balance import PerkRules
from floe.sim.cafe.clock import TimeOfDay
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.world import Employee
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


def dish_name(words: Words, dish: str) -> str:
    return words(f"cafe.dishes.{dish}.name")


def role_name(words: Words, employee: Employee) -> str:
    return words(f"cafe.roles.{employee.role}.name")


def hour_and_minute(words: Words, time: TimeOfDay) -> str:
    """To ten minutes, since single ones would be a blur."""
    return words("cafe.hud.time", hour=time.hour, minute=time.minute // 10 * 10)


def benefits(words: Words, perk: PerkRules) -> str:
    """Put together from its rules, so that it stays true whatever they are."""
    said = [words("cafe.benefits.long_arms")] if perk.long_arms else []
    said += [words("cafe.benefits.hands", count=perk.hands)] if perk.hands else []
    for rule in ("patience", "pace", "cooking", "tips", "ingredients"):
        if (factor := getattr(perk, rule)) != 1:
            said.append(words(f"cafe.benefits.{rule}", change=words.percent(factor)))
    return ", ".join(said)


def why_not(words: Words, cafe: Cafe, refusal: Refusal | None, cost: Money = 0) -> str:
    """Nothing, for a command that would be carried out."""
    if refusal is Refusal.TOO_DEAR:
        return words("cafe.why.short", amount=price(words, cost - cafe.world.till))
    if refusal is Refusal.COOLING_DOWN:
        return words(
            "cafe.why.cooling", time=words.clock((cafe.world.recipes.next_trial - cafe.now + 999) / 1000)
        )
    return words(f"cafe.refusals.{refusal}") if refusal else ""
