"""What a sweep is asked to play: every seed, for each bot and each variant of the balance."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from pathlib import Path

import msgspec
from msgspec import Struct

from floe.content.balance import differences, load_balance
from floe.content.rulebook import load_rulebook
from floe.lab.games import CAMPAIGN, Kind
from floe.lab.targets import Target
from floe.save.format import AnyContents
from floe.sim.core.difficulty import STANDARD, Difficulty
from floe.sim.core.units import Ms

# A chart can tell this many lines apart, and gains nothing from more seeds than this.
MOST_DRAWN, MOST_SEEDS_DRAWN = 6, 100


class Variant(Struct, frozen=True):
    # The value of each key that is varied, as it was typed.
    values: dict[str, str]
    # As JSON, which is small enough to keep thousands of.
    balance: bytes
    fingerprint: str
    is_unchanged: bool
    # With none, the game keeps its own.
    difficulty: Difficulty | None = None


class Entrant(Struct, frozen=True):
    """One bot on one variant. It plays every seed."""

    bot: str
    variant: Variant


@dataclass(frozen=True)
class Plan:
    start: str
    # What `start` holds, if it is a file.
    save: AnyContents | None
    seeds: range
    bots: Sequence[str]
    variants: Sequence[Variant]
    # What all the variants change: by key, the shipped value and the one in force.
    overrides: dict[str, tuple[object, object]]
    duration: Ms
    targets: dict[str, Target]
    # How many runs have their purchases weighed, and for how much of each.
    weighed: int = 0
    weighed_for: Ms = 0
    kind: Kind = CAMPAIGN

    @cached_property
    def entrants(self) -> list[Entrant]:
        return [Entrant(bot, variant) for variant in self.variants for bot in self.bots]

    @property
    def runs(self) -> int:
        return len(self.entrants) * len(self.seeds)

    @cached_property
    def baseline(self) -> int:
        """The first bot, on the variant that changes nothing or failing that on the first."""
        return next((index for index, one in enumerate(self.entrants) if one.variant.is_unchanged), 0)

    @cached_property
    def order(self) -> list[int]:
        """Of the entrants: a bot at a time, each with the baseline's variant first."""
        bots = len(self.bots)
        return sorted(range(len(self.entrants)), key=lambda at: (at % bots, at - at % bots != self.baseline))

    def rival(self, entrant: int) -> int | None:
        """Whom it is measured against, so that only the balance or only the bot differs."""
        same_bot = self.baseline + entrant % len(self.bots)
        return None if entrant == self.baseline else self.baseline if entrant == same_bot else same_bot

    def is_drawn(self, entrant: int, seed: int) -> bool:
        return entrant in self.order[:MOST_DRAWN] and seed in self.seeds[:MOST_SEEDS_DRAWN]

    def to_weigh(self, seed: int) -> list[int]:
        """The entrants whose purchases are weighed on this seed."""
        return self.order[: max(0, self.weighed - self.seeds.index(seed) * len(self.entrants))]


def variants(
    file: Path | None,
    settings: Sequence[str],
    values: dict[str, list[str]],
    levels: Sequence[Difficulty | None] = (),
) -> list[Variant]:
    """Each value with each of the other keys', on each level. A bad one is refused before any is played."""
    unchanged, made = load_balance(file, settings), []
    for chosen in product(*values.values()):
        typed = dict(zip(values, chosen, strict=True))
        balance = load_balance(file, settings, as_settings(typed))
        numbers, fingerprint = msgspec.json.encode(balance), load_rulebook(balance).fingerprint
        for level in levels or [None]:
            named = typed | ({"difficulty": level} if level else {})
            is_unchanged = balance == unchanged and level in (None, STANDARD)
            made.append(Variant(named, numbers, fingerprint, is_unchanged, level))
    return made


def overrides(file: Path | None, settings: Sequence[str]) -> dict[str, tuple[object, object]]:
    return differences(load_balance(), load_balance(file, settings))


def as_settings(values: dict[str, str]) -> list[str]:
    return [f"{key}={value}" for key, value in values.items()]
