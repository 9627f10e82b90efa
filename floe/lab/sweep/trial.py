"""The work that a sweep hands to a worker, and the little of it that comes back."""

import msgspec
from msgspec import Struct

from floe.content.rulebook import load_rulebook
from floe.lab.bots import BOTS
from floe.lab.presets import CELLAR, start_game
from floe.lab.run import MILESTONES, Run, longest_wait_s, run
from floe.lab.sweep.plan import Entrant
from floe.lab.targets import FIRST_PURCHASE, START, Reading, Target, measure
from floe.lab.worth import Worth, worths
from floe.save.format import Contents
from floe.save.snapshot import capture, restore
from floe.sim.balance import Balance
from floe.sim.core.units import Ms
from floe.sim.core.world import BUY_IN, BUYOUT
from floe.sim.game import Game

NEW = "new"
# A run has stalled if it ends short of the buyout, with no purchase or milestone for this long.
STALL_S = 15 * 60
# The presets that begin at a moment from which targets are timed.
_ORIGINS = {"restaurant": "restaurant_open", CELLAR: BUY_IN}


class Trial(Struct, frozen=True):
    entrant: Entrant
    seed: int
    start: str
    # None for a new game.
    save: Contents | None
    duration: Ms
    targets: dict[str, Target]
    is_drawn: bool = False


class Stall(Struct):
    since_s: float
    # The last purchase or milestone, if there was one.
    after: str | None
    bottleneck: str


class Outcome(Struct):
    """A run's figures, under the names of its columns. Its size does not grow with the run, but for `run`."""

    figures: dict[str, float | None]
    digest: str
    bottlenecks: dict[str, float]
    readings: dict[str, Reading]
    stall: Stall | None
    # All of it, if the report draws it.
    run: Run | None


class Failure(Struct):
    error: str


def reach(preset: str, seed: int) -> Contents | Failure:
    """Once for each seed, however many entrants start from there."""
    try:
        return capture(start_game(preset, load_rulebook(), seed))
    except Exception as error:
        return failure(error)


def play(trial: Trial) -> Outcome | Failure:
    """One run that raises an error must not cost the rest."""
    try:
        return _play(trial)
    except Exception as error:
        return failure(error)


def weigh(trial: Trial) -> list[Worth] | Failure:
    try:
        return worths(_game(trial), BOTS[trial.entrant.bot], trial.duration)
    except Exception as error:
        return failure(error)


def failure(error: Exception) -> Failure:
    return Failure(f"{type(error).__name__}: {error}".removesuffix(": "))


def _game(trial: Trial) -> Game:
    rules = load_rulebook(msgspec.json.decode(trial.entrant.variant.balance, type=Balance))
    if rules.fingerprint != trial.entrant.variant.fingerprint:
        raise RuntimeError("the worker's rules or map are not the sweep's. Give both the same copy of Floe.")
    return restore(trial.save, rules) if trial.save else Game.new(rules, trial.seed)


def _play(trial: Trial) -> Outcome:
    game = _game(trial)
    origin = _ORIGINS.get(trial.start) if game.now else START
    behind = {START, *game.world.upgrades.levels, *(name for name, has in MILESTONES.items() if has(game))}
    behind |= {FIRST_PURCHASE} if game.world.upgrades.levels else set()
    result = run(game, trial.entrant.bot, trial.duration)
    readings = {name: measure(target, result, origin, behind) for name, target in trial.targets.items()}
    return Outcome(
        figures=_figures(result),
        digest=result.digest,
        bottlenecks=result.bottlenecks,
        readings={name: reading for name, reading in readings.items() if reading},
        stall=None if game.world.upgrades.has(BUYOUT) else _stall(result),
        run=result if trial.is_drawn else None,
    )


def _figures(result: Run) -> dict[str, float | None]:
    return {
        "game_s": result.game_s,
        **{f"{name}_s": result.milestones.get(name) for name in MILESTONES},
        "longest_wait_s": longest_wait_s(result),
        "stage": result.stage,
        "cash": result.cash,
        "earned": result.earned,
        "last_minute_income": result.minutes[-1].income if result.minutes else None,
        "rating": result.rating,
        "wall_s": result.wall_s,
    }


def _stall(result: Run) -> Stall | None:
    steps = [(bought.at_s, bought.id) for bought in result.purchases]
    since_s, after = max([(0, ""), *steps, *((at, name) for name, at in result.milestones.items())])
    if result.game_s - since_s < STALL_S:
        return None
    return Stall(since_s, after or None, result.minutes[-1].bottleneck)
