"""Puts a sweep's findings into the game's own words, alike for the terminal and the report."""

import json
from itertools import groupby
from typing import NamedTuple

from floe.content.text import load_words
from floe.lab.games import CAFE, CAMPAIGN
from floe.lab.sweep.findings import Difference, in_trouble
from floe.lab.sweep.plan import Plan, as_settings
from floe.lab.sweep.results import Results, Status
from floe.lab.targets import Judgement, Target

_FIGURES = {
    "market_built": "Market built",
    "restaurant_open": "Restaurant opens",
    "restaurant_built": "Restaurant built",
    "buy_in": "Buy-in",
    "practice": "Sparring won",
    "buyout": "Buyout",
    "longest_wait": "Longest wait for a tile",
    "earned": "Total takings",
    "new_dish": "First new dish",
    "long_arms": "Long Arms",
    "full_reputation": "Reputation 100",
    "every_channel": "Recruiter opens",
    "covers": "Covers",
    "walkouts": "Walkouts",
    "average_price": "Average price",
    "tiles_per_cover": "Tiles walked a cover",
    "standing": "Standing",
    "staff": "Staff",
    "profit": "Profit",
    "best_combo": "Best combo",
    "score": "Score",
    "floor": "Strip of floor",
}
# The figures that are sums of money, and whose.
_SUMS = {"earned": CAMPAIGN, "gain": CAMPAIGN, "profit": CAFE, "average_price": CAFE}
_BOTTLENECKS = {
    "guests": "Too few guests",
    "waiters": "The waiters can't keep up",
    "chefs": "The chefs can't keep up",
    "stoves": "Too few stoves",
    "hands": "The cook's own speed",
}
_NAMED_UNDER = ("upgrades", "cafe.pieces", "cafe.roles", "cafe.dishes")
_MOST_STREAKS_NAMED = 10


class Trouble(NamedTuple):
    status: Status
    entrant: int
    seeds: str
    what_happened: str


def clock(seconds: float) -> str:
    return load_words().clock(round(seconds))


def as_typed(value: object) -> str:
    """A balance value, as it would stand in a file."""
    return json.dumps(value, ensure_ascii=False)


def percent(change: float) -> str:
    return f"{round(change * 100, 1):+g}%" if round(change, 3) else "0%"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def figure_name(figure: str) -> str:
    """Of a milestone, or a column of the table."""
    name = figure.removesuffix("_s")
    return _FIGURES.get(name) or f"{load_words().lines.get(f'names.{name}', name)} beaten"


def upgrade_name(upgrade: str) -> str:
    names = (load_words().lines.get(f"{section}.{upgrade}.name") for section in _NAMED_UNDER)
    return next(filter(None, names), None) or figure_name(upgrade)


def purchase_name(upgrade: str, level: int, kind: str) -> str:
    return upgrade_name(upgrade) + (f" {level}" if kind == "level" or level > 1 else "")


def bottleneck_name(bottleneck: str) -> str:
    return load_words().lines.get(f"bottlenecks.{bottleneck}.name") or _BOTTLENECKS.get(
        bottleneck, bottleneck
    )


def entrant_name(plan: Plan, index: int) -> str:
    """By whatever sets it apart from the rest."""
    entrant = plan.entrants[index]
    bot = [entrant.bot] if len(plan.bots) > 1 or not entrant.variant.values else []
    return " ".join([*bot, *as_settings(entrant.variant.values)])


def amount(figure: str, size: float) -> str:
    if figure.endswith("_s"):
        return clock(size)
    return _SUMS[figure].money(size) if figure in _SUMS else f"{size:,.1f}".removesuffix(".0")


def signed(figure: str, size: float) -> str:
    text = amount(figure, abs(size))
    return text if text == amount(figure, 0) else ("-" if size < 0 else "+") + text


def change(found: Difference) -> str:
    """Such as +1:05 ± 0:12."""
    if found.mean is None:
        limit = "at least" if found.reached < found.pairs else "at most"
        return "" if found.bound is None else f"{limit} {signed(found.figure, found.bound)}"
    mean, margin = signed(found.figure, found.mean), found.margin
    return mean if margin is None else f"{mean} ± {amount(found.figure, margin)}"


def meaning(found: Difference) -> str:
    if found.mean is None:
        return f"{found.reached} got there, against {found.rival_reached}"
    if found.margin is None:
        return "one seed: no interval"
    if not found.is_clear:
        return "could be chance" if found.margin else "the same"
    less, more = ("sooner", "later") if found.figure.endswith("_s") else ("less", "more")
    if found.figure == "longest_wait_s":
        less, more = "shorter", "longer"
    # Standing has no true zero, so a share of it means nothing.
    whole = 0 if found.figure == "standing" else found.rival_mean or 0
    share = f"{abs(found.mean) / whole:.1%} " if whole > 0 else ""
    # Where the dice play no part, a hundred seeds say no more than one.
    return share + (more if found.mean > 0 else less) + ("" if found.margin else ", all seeds alike")


def span(target: Target, judged: Judgement) -> str:
    if judged.least_s is None or judged.most_s is None:
        return "-"
    ends = map(target.written if target.figure else clock, (judged.least_s, judged.most_s))
    return " to ".join(dict.fromkeys(ends))


def verdict(judgement: Judgement | None) -> str:
    if judgement is None:
        return "does not apply to this start"
    if judgement.missed:
        return f"missed on {_seeds(judgement.missed)}"
    if judgement.not_reached:
        return f"not reached on {_seeds(judgement.not_reached)}"
    return "met" if judgement.verdict == "met" else "not played on every seed"


def troubles(results: Results) -> list[Trouble]:
    """The worst first. Seeds that went wrong in the same way share an entry."""
    alike: dict[tuple[Status, int, str], list[int]] = {}
    for entrant, seed in in_trouble(results):
        alike.setdefault(
            (results.status(entrant, seed), entrant, _what_happened(results, entrant, seed)), []
        ).append(seed)
    return [Trouble(status, entrant, _seeds(seeds), said) for (status, entrant, said), seeds in alike.items()]


def _what_happened(results: Results, entrant: int, seed: int) -> str:
    if failure := results.failures.get((entrant, seed)):
        return failure.error
    outcome, said = results.outcomes[entrant][seed], []
    if stall := outcome.stall:
        last = f"{upgrade_name(stall.after)} at {clock(stall.since_s)}" if stall.after else "the start"
        said += [f"No purchase or win since {last}.", f"{bottleneck_name(stall.bottleneck)}."]
    if milestone := results.short_of(entrant, seed):
        said.append(f'Ended before "{figure_name(milestone)}".')
    return " ".join(said)


def _seeds(seeds: list[int]) -> str:
    """Such as: seeds 1-4, 7."""
    streaks = [
        [seed for _, seed in streak] for _, streak in groupby(enumerate(seeds), lambda at: at[1] - at[0])
    ]
    named = (f"{one[0]}-{one[-1]}" if one[1:] else str(one[0]) for one in streaks[:_MOST_STREAKS_NAMED])
    more = sum(map(len, streaks[_MOST_STREAKS_NAMED:]))
    return f"seed{'s' * (len(seeds) > 1)} {', '.join(named)}" + (f" and {more:,} more" if more else "")
