"""Plays a game with no window and writes down how it went."""

import time
from collections.abc import Callable
from itertools import pairwise

from msgspec import UNSET, Struct, UnsetType
from msgspec.structs import asdict

from floe.lab.bots import play
from floe.lab.cafe.log import CafeFigures
from floe.lab.games import AnyGame, kind_of
from floe.lab.ledger import Ledger
from floe.lab.log import Minute, Purchase, in_seconds, shares
from floe.lab.shift_log import ShiftFigures
from floe.sim.core.units import Ms, in_dollars

STEP_MS = 1000
# How often the bottleneck is looked at.
_LOOK_MS = 4000


class Run(Struct):
    """Money is in dollars, kroner or points, and times are game seconds from the start of the run."""

    seed: int
    bot: str
    difficulty: str
    game_s: float
    wall_s: float
    digest: str
    stage: int
    cash: float
    earned: float
    uncollected: float
    rating: float
    player: tuple[float, float]
    milestones: dict[str, float]
    purchases: list[Purchase]
    minutes: list[Minute]
    # Shares of the time, the biggest first.
    bottlenecks: dict[str, float]
    ledger: Ledger
    cafe: CafeFigures | UnsetType = UNSET
    shift: ShiftFigures | UnsetType = UNSET

    @property
    def own_figures(self) -> dict[str, float]:
        """The single numbers that only its game has."""
        figures = asdict(own) if (own := self.cafe or self.shift) else {}
        return {name: figure for name, figure in figures.items() if not isinstance(figure, dict)}


def longest_wait_s(result: Run) -> float | None:
    """Between one tile and the next, or before the first."""
    times = [0, *(bought.at_s for bought in result.purchases if bought.kind == "tile")]
    return max((round(later - earlier, 3) for earlier, later in pairwise(times)), default=None)


def run(
    game: AnyGame,
    bot: str | None,
    duration: Ms,
    each_second: Callable[[], None] = lambda: None,
    until: str | None = None,
) -> Run:
    """With no `bot`, the game's own plays. Stops early at the milestone `until`, or when the game is over."""
    kind, elapsed = kind_of(game), 0
    began, log, bot = time.perf_counter(), kind.log(game), kind.bot_name(bot)
    player, noted = kind.bots[bot], log.NOTED
    while elapsed < duration and (until is None or until in log.awaited) and not log.is_over():
        step = min(STEP_MS, duration - elapsed)
        elapsed += step
        for event in play(game, player, step):
            if type(event) in noted:
                log.note(event, elapsed)
        if elapsed % _LOOK_MS == 0:
            log.look(elapsed)
        each_second()
    log.close_minute(elapsed)
    tally, ledger = log.tally(game), log.ledger()
    return Run(
        seed=game.world.dice.seed,
        bot=bot,
        difficulty=game.difficulty,
        game_s=in_seconds(elapsed),
        wall_s=round(time.perf_counter() - began, 3),
        digest=game.digest(),
        stage=tally.stage,
        cash=ledger.closing.cash,
        earned=in_dollars(tally.earned),
        uncollected=ledger.closing.tills,
        rating=tally.rating,
        player=tally.player,
        milestones=log.milestones,
        purchases=log.purchases,
        minutes=log.minutes,
        bottlenecks=shares(log.held_back),
        ledger=ledger,
        **log.own_figures(),
    )
