"""What each purchase is worth: the world is forked as it is made, and played on with and without it."""

from collections.abc import Callable
from fractions import Fraction
from functools import partial

from msgspec import Struct

from floe.lab.bots import Bot, play
from floe.lab.steady import steady
from floe.sim.core.commands import BuyLevel, HoldBuy
from floe.sim.core.events import Bought
from floe.sim.core.units import MINUTE_MS, Money, Ms, in_dollars
from floe.sim.game import Command, Game

_STEP_MS = 1000
# Neither fork buys anything more, so the one purchase is all that sets them apart.
_thrifty = partial(steady, shops=False)


class Worth(Struct):
    """Money is in dollars, and `at_s` is in game seconds from the start of the run."""

    at_s: float
    id: str
    kind: str
    level: int
    price: float
    # Takings a minute over the horizon without the purchase, and how much it adds to them.
    income: float
    gain: float
    # None if it gains nothing.
    payback_s: float | None


def worths(
    game: Game, bot: Bot | None, duration: Ms, horizon: Ms, each_step: Callable[[Ms], None] = lambda _: None
) -> list[Worth]:
    """The game itself plays out as it would have unwatched."""
    began, found = game.now, list[Worth]()

    def watched(game: Game) -> Command | None:
        command = bot(game) if bot else None
        if command and _begins_a_purchase(game, command) and (worth := _weigh(game, command, horizon, began)):
            found.append(worth)
        return command

    while (step := min(_STEP_MS, began + duration - game.now)) > 0:
        play(game, watched, step)
        each_step(step)
    return found


def _begins_a_purchase(game: Game, command: Command) -> bool:
    return isinstance(command, BuyLevel) or (command == HoldBuy(True) and not game.player.buying)


def _weigh(game: Game, purchase: Command, horizon: Ms, began: Ms) -> Worth | None:
    """None if the purchase is not through within the horizon."""
    having, lacking = game.fork(), game.fork()
    having.send(purchase)
    bought = next((event for event in play(having, _thrifty, horizon) if isinstance(event, Bought)), None)
    if bought is None:
        return None
    play(lacking, _thrifty, horizon)
    income = (_sales(lacking) - _sales(game)) * MINUTE_MS // horizon
    gain = (_sales(having) - _sales(lacking)) * MINUTE_MS // horizon
    return Worth(
        at_s=(bought.time - began) / 1000,
        id=bought.upgrade,
        kind=bought.kind,
        level=bought.level,
        price=in_dollars(bought.price),
        income=in_dollars(income),
        gain=in_dollars(gain),
        payback_s=round(Fraction(bought.price * 60, gain)) if gain > 0 else None,
    )


def _sales(game: Game) -> Money:
    """Bills that are yet to be paid count, or who happens to be at the till would sway the result."""
    return game.world.books.earned + sum(held.money for held in game.site.holdings())
