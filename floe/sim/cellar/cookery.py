"""The cooking game's scoring. The interface measures each move as a whole number, and these judge it.

| Step | A move |
|---|---|
| Cut | Milliseconds off the mark, either way |
| Throw | From the middle of the pot, in thousandths of its radius |
| Season | Milliseconds for which the pour was held |
| Stir | Thousandths of a turn a second, for each beat after the grace |

A move that was never made scores nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction

from msgspec import Struct

from floe.sim.cellar.balance import CookeryRules
from floe.sim.cellar.events import StepCooked
from floe.sim.cellar.map import POT
from floe.sim.cellar.pot import PotPad
from floe.sim.core.commands import Refusal
from floe.sim.core.dice import Dice
from floe.sim.core.site import Site
from floe.sim.core.units import Ms, exact, ms, nearest
from floe.sim.core.world import World

MOST_STARS = 3
STIR_BEAT_MS = 100


class Step(IntEnum):
    CUT = 0
    THROW = 1
    SEASON = 2
    STIR = 3


@dataclass(frozen=True)
class Judge:
    rules: CookeryRules
    # The level to pour to, each time.
    targets: tuple[Fraction, ...]

    @classmethod
    def of(cls, rules: CookeryRules, world: World) -> "Judge":
        """The targets stay the same until the game is finished, so leaving it rerolls nothing."""
        dice, (least, most) = Dice(world.dice.seed), (round(share * 1000) for share in rules.pour_targets)
        rolls = (dice.whole(f"pours {world.cookery.played}", least, most) for _ in range(rules.pours))
        return cls(rules, tuple(Fraction(roll, 1000) for roll in rolls))

    def moves_in(self, step: Step) -> int:
        rules = self.rules
        return (rules.cuts, rules.throws, rules.pours, ms(rules.stir_s) // STIR_BEAT_MS)[step]

    def level_after(self, held: Ms) -> Fraction:
        seconds = Fraction(held, 1000)
        return exact(self.rules.pour_rate) * seconds + exact(self.rules.pour_gain) * seconds * seconds / 2

    def stir_aim(self, since: Ms) -> Fraction:
        """In turns a second, so long after the grace. It drifts up, then down, in straight lines."""
        rules = self.rules
        round_the_cycle = (Fraction(since, ms(rules.stir_drift_s)) + Fraction(3, 4)) % 1
        return exact(rules.stir_turns_per_s) + exact(rules.stir_drift) * (abs(4 * round_the_cycle - 2) - 1)

    def score(self, step: Step, index: int, move: int) -> Fraction:
        """From 0 to 1."""
        rules, measured = self.rules, Fraction(abs(move), 1000)
        match step:
            case Step.CUT:
                return self._graded(measured, rules.cut_within_s)
            case Step.THROW:
                return self._graded(measured, rules.throw_within)
            case Step.SEASON:
                return self._graded(abs(self.level_after(abs(move)) - self.targets[index]), rules.pour_within)
        return Fraction(abs(measured - self.stir_aim(index * STIR_BEAT_MS)) <= exact(rules.stir_tolerance))

    def stars(self, step: Step, moves: Sequence[int]) -> int:
        total = sum((self.score(step, *move) for move in enumerate(moves)), Fraction(0))
        mean = total / self.moves_in(step)
        if step is Step.STIR:
            return sum(mean >= exact(share) for share in self.rules.stir_stars_from)
        return nearest(MOST_STARS * mean)

    def bonus_percent(self, stars: int) -> int:
        bands = zip(self.rules.bonus_from_stars, self.rules.bonus_percent, strict=True)
        return max((percent for least, percent in bands if stars >= least), default=0)

    def _graded(self, off_by: Fraction, limits: Sequence[float]) -> Fraction:
        grades = zip(limits, self.rules.scores, strict=False)
        return next((exact(score) for limit, score in grades if off_by <= exact(limit)), Fraction(0))


@dataclass(frozen=True, kw_only=True)
class CookeryPad(PotPad):
    """The pad at the pot is also where the cooking game is played."""

    rules: CookeryRules


def judge_at(site: Site) -> Judge:
    return Judge.of(site.jobs_of(CookeryPad)[0].rules, site.world)


def next_step(world: World) -> Step:
    return Step(len(world.cookery.stars))


class CookStep(Struct, frozen=True, tag=True):
    """All the moves of the step that is next. With none, checking it asks whether the game can be played."""

    moves: tuple[int, ...] = ()

    def check(self, site: Site) -> Refusal | None:
        if not any(pad.is_underfoot(site) for pad in site.jobs_of(CookeryPad)):
            return Refusal.NOT_THERE
        if site.world.cookery.bonus_at(site.place.now):
            return Refusal.BONUS_IS_ON
        return (
            Refusal.OUT_OF_RANGE if len(self.moves) > judge_at(site).moves_in(next_step(site.world)) else None
        )

    def apply(self, site: Site) -> None:
        cookery, judge, step = site.world.cookery, judge_at(site), next_step(site.world)
        stars = judge.stars(step, self.moves)
        cookery.stars.append(stars)
        if step is Step.STIR:
            cookery.bonus_percent = judge.bonus_percent(sum(cookery.stars))
            cookery.bonus_ends = site.place.now + ms(judge.rules.bonus_s)
            cookery.stars, cookery.played = [], cookery.played + 1
            site.signal(POT)
        site.emit(StepCooked(int(step), stars, cookery.bonus_at(site.place.now)))
