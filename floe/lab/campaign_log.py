"""The campaign's milestones, purchases and ledger."""

from collections.abc import Callable, Collection
from functools import partial

from floe.lab.ledger import Bookkeeper, Ledger
from floe.lab.log import Log, Tally
from floe.sim.cellar.balance import BOSSES, PRACTICE
from floe.sim.core.balance import Boost
from floe.sim.core.events import Bought, Event, Reached
from floe.sim.core.units import Ms
from floe.sim.core.world import BUY_IN, BUYOUT
from floe.sim.game import Game


def is_at_top_level(game: Game, boost: Boost) -> bool:
    """In each of this stage's tracks that give the boost."""
    tracks = ((name, track) for name, track in game.stage_rules.tracks.items() if track.boosts == boost)
    return all(game.world.upgrades.level(name) >= track.levels for name, track in tracks)


def restaurant_is_built(game: Game) -> bool:
    """Every tile of stage 2, and all the fertilizer."""
    return game.world.stage == 3 or (
        game.world.stage == 2 and game.is_built and is_at_top_level(game, "growth")
    )


def _has(upgrade: str, game: Game) -> bool:
    return game.world.upgrades.has(upgrade)


MILESTONES: dict[str, Callable[[Game], bool]] = {
    "market_built": lambda game: game.world.stage > 1 or game.is_built,
    "restaurant_open": lambda game: game.world.stage > 1,
    "restaurant_built": restaurant_is_built,
    **{name: partial(_has, name) for name in (BUY_IN, PRACTICE, *BOSSES, BUYOUT)},
}


class CampaignLog(Log[Game]):
    MILESTONES = MILESTONES
    NOTED = frozenset((Bought, Reached))

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._bookkeeper = Bookkeeper(game.world)

    @staticmethod
    def tally(game: Game) -> Tally:
        world, (x, y) = game.world, game.position
        return Tally(
            world.stage, world.wallet.cash, world.books.earned, game.rating, (round(x, 3), round(y, 3))
        )

    def bottleneck(self) -> str:
        return self.game.bottleneck()

    def ledger(self) -> Ledger:
        return self._bookkeeper.close()

    @staticmethod
    def can_stall(game: Game) -> bool:
        return not _has(BUYOUT, game)

    @staticmethod
    def already_bought(game: Game) -> Collection[str]:
        return game.world.upgrades.levels

    def note(self, event: Event, elapsed: Ms) -> None:
        if isinstance(event, Bought):
            self._bookkeeper.enter(event)
            self._bought(event.time, event.upgrade, event.kind, event.price, event.level)
        super().note(event, elapsed)
