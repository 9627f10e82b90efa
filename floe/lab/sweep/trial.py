"""The work that a sweep hands to a worker, and the little of it that comes back."""

import msgspec
from msgspec import Struct

from floe.content.rulebook import load_rulebook
from floe.lab.bots import BOTS
from floe.lab.games import AnyGame, Kind, kind_of
from floe.lab.presets import CELLAR, PRESETS, start_game
from floe.lab.run import Run, longest_wait_s, run
from floe.lab.sweep.plan import Entrant
from floe.lab.sweep.rivalry import Rivalry
from floe.lab.targets import FIRST_PURCHASE, START, Reading, Target, measure
from floe.lab.worth import Worth, worths
from floe.save.format import AnyContents
from floe.save.snapshot import capture, restore
from floe.sim.balance import Balance
from floe.sim.core.units import Ms
from floe.sim.core.world import BUY_IN
from floe.sim.game import Game

# A run has stalled if it ends short of the buyout, with no purchase or milestone for this long.
STALL_S = 15 * 60
# The presets that begin at a moment from which targets are timed.
_ORIGINS = {"restaurant": "restaurant_open", CELLAR: BUY_IN}


class Trial(Struct, frozen=True):
    entrant: Entrant
    seed: int
    start: str
    # None for a new game.
    save: AnyContents | None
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


def reach(preset: str, seed: int) -> AnyContents | Failure:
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
        game = _game(trial)
        return worths(game, BOTS[trial.entrant.bot], trial.duration) if isinstance(game, Game) else []
    except Exception as error:
        return failure(error)


def failure(error: Exception) -> Failure:
    return Failure(f"{type(error).__name__}: {error}".removesuffix(": "))


def _game(trial: Trial) -> AnyGame:
    rules = load_rulebook(msgspec.json.decode(trial.entrant.variant.balance, type=Balance))
    if rules.fingerprint != trial.entrant.variant.fingerprint:
        raise RuntimeError("the worker's rules or map are not the sweep's. Give both the same copy of Floe.")
    game = restore(trial.save, rules) if trial.save else PRESETS[trial.start](rules, trial.seed)
    return game.at(trial.entrant.variant.difficulty)


def _play(trial: Trial) -> Outcome:
    game = _game(trial)
    kind, origin = kind_of(game), _ORIGINS.get(trial.start) if game.now else START
    bought = kind.log.already_bought(game)
    behind = {START, *bought, *(name for name, has in kind.log.MILESTONES.items() if has(game))}
    behind |= {FIRST_PURCHASE} if bought else set()
    result = run(game, trial.entrant.bot, trial.duration)
    rivalry = Rivalry(game, result, lambda: _game(trial)) if origin == START else None
    readings = {
        name: (rivalry and rivalry.measure(target))
        if target.figure
        else measure(target, result, origin, behind)
        for name, target in trial.targets.items()
    }
    return Outcome(
        figures=_figures(result, kind),
        digest=result.digest,
        bottlenecks=result.bottlenecks,
        readings={name: reading for name, reading in readings.items() if reading},
        stall=_stall(result) if kind.log.can_stall(game) else None,
        run=result if trial.is_drawn else None,
    )


def _figures(result: Run, kind: Kind) -> dict[str, float | None]:
    return {
        "game_s": result.game_s,
        **{f"{name}_s": result.milestones.get(name) for name in kind.log.MILESTONES},
        "longest_wait_s": longest_wait_s(result),
        "stage": result.stage,
        "cash": result.cash,
        "earned": result.earned,
        "last_minute_income": result.minutes[-1].income if result.minutes else None,
        "rating": result.rating,
        "wall_s": result.wall_s,
        **result.own_figures,
    }


def _stall(result: Run) -> Stall | None:
    steps = [(bought.at_s, bought.id) for bought in result.purchases]
    since_s, after = max([(0, ""), *steps, *((at, name) for name, at in result.milestones.items())])
    if result.game_s - since_s < STALL_S:
        return None
    return Stall(since_s, after or None, result.minutes[-1].bottleneck)
