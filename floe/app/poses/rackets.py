"""Pictures of the Family's business. Each is played for, with the chips for it put in the player's pocket."""

from collections.abc import Callable
from functools import partial

from floe.app.app import App
from floe.app.poses.regulars import in_the_undertow
from floe.app.start import Start
from floe.content.files import BadInputError
from floe.lab.bots import play
from floe.lab.evening.errands import insist, stand_on
from floe.lab.steady import steady
from floe.lab.turns import TURN_MS
from floe.sim.cellar.ring import RingGong, ring_at
from floe.sim.core.evening import ABSTAINS, Scandal
from floe.sim.core.money import windfall
from floe.sim.core.units import MINUTE_MS, Money
from floe.sim.game import Game
from floe.sim.undertow.fixes import BuyFix, FixTable
from floe.sim.undertow.loans import Borrow, LoanDesk, PayOff
from floe.sim.undertow.monte import DealMonte, MonteTable, PickCard
from floe.view.rackets.fixes import Fixes
from floe.view.rackets.loans import Loans
from floe.view.tables.table import Table

_STEP_S = 0.05
# A picture is taken this long after its pose.
_LEAD_S = 1.5
_FORECAST_S = 3
_SECOND_MS, _PATIENCE_MS = 1000, 10 * MINUTE_MS


def _at(app: App, does: str) -> Game:
    game = in_the_undertow(app).game
    if game.world.upgrades.has(ABSTAINS) or not ring_at(game.site).challenger:
        raise BadInputError("this panel needs the tables open and a boss to come: add --start undertow")
    stand_on(game, does)
    return game


def _afford(game: Game, price: Money) -> None:
    windfall(game.site, "winnings", max(0, price - game.world.wallet.cash))


def _show(app: App, game: Game) -> Table | None:
    """A fresh scene, since this one has missed all that happened. Gives the table that is open."""
    app.start(Start(game), in_the_undertow(app).slot)
    app.loading.finish()
    _play(app, _LEAD_S)
    return in_the_undertow(app).scene.tables.open


def _play(app: App, seconds: float) -> None:
    for _ in range(round(seconds / _STEP_S)):
        app.renderer.stage.set_visible(False)
        app.frame(_STEP_S)


def _monte(moment: str, app: App) -> None:
    game = _at(app, "monte")
    stake = game.site.jobs_of(MonteTable)[0].limit * 2 // 5
    _afford(game, 2 * stake)
    if table := _show(app, game):
        table.stake.set(stake)
    if moment == "stake":
        return
    insist(game, DealMonte(stake))
    if (cards := game.world.evening.monte) is None or moment == "queen":
        return
    until = cards.swaps_from + 1.4 * cards.each - _LEAD_S * _SECOND_MS if moment == "swap" else cards.ready_at
    _play(app, (until - game.now) / _SECOND_MS + _STEP_S)
    if moment == "win":
        insist(game, PickCard(cards.queen))


def _desk(app: App) -> None:
    game = _at(app, "loan")
    amounts = game.site.jobs_of(LoanDesk)[0].amounts
    if isinstance(desk := _show(app, game), Loans):
        desk.amount = amounts[len(amounts) // 2]


def _in_debt(app: App) -> Game:
    game = _at(app, "loan")
    if not game.world.evening.loan:
        amounts = game.site.jobs_of(LoanDesk)[0].amounts
        insist(game, Borrow(amounts[len(amounts) // 4]))
    return game


def _paid(app: App) -> None:
    game = _in_debt(app)
    _afford(game, game.world.evening.loan.owed if game.world.evening.loan else 0)
    _show(app, game)
    insist(game, PayOff())


def _iou(app: App) -> None:
    """Part paid, and with a scandal to live down as well."""
    game = _in_debt(app)
    loan, gives_up = game.world.evening.loan, game.now + _PATIENCE_MS
    while loan and loan.owed > loan.total * 0.7 and game.now < gives_up:
        play(game, steady, TURN_MS)
    rules = game.rules.balance.undertow.fix
    game.world.evening.scandal = Scandal(rules.percents[-1], max(1, rules.scandal_fights[-1]))
    stand_on(game, "watch")
    _show(app, game)


def _offers(app: App) -> None:
    game = _at(app, "fix")
    offers = game.site.jobs_of(FixTable)[0].offers
    _afford(game, offers[-2:][0].price)
    if isinstance(table := _show(app, game), Fixes):
        table.choose(offers[len(offers) // 2].percent)


def _gong(app: App) -> Game:
    game = _at(app, "fix")
    if not game.world.evening.fix:
        offers = game.site.jobs_of(FixTable)[0].offers
        _afford(game, (offer := offers[len(offers) // 2]).price)
        insist(game, BuyFix(offer.percent))
    stand_on(game, "gong")
    _show(app, game)
    _play(app, _FORECAST_S)
    return game


def _coin(is_caught: bool, head_start_s: float, app: App) -> None:
    game = _gong(app)
    if fix := game.world.evening.fix:
        fix.is_caught = is_caught
    insist(game, RingGong())
    _play(app, head_start_s)


POSES: dict[str, Callable[[App], object]] = {
    **{f"monte-{moment}": partial(_monte, moment) for moment in ("stake", "queen", "swap", "pick", "win")},
    "loan": _desk,
    "loan-paid": _paid,
    "iou": _iou,
    "fix": _offers,
    "gong-fixed": _gong,
    "coin": partial(_coin, False, 0.55),
    "coin-holds": partial(_coin, False, 3.6),
    "coin-caught": partial(_coin, True, 3.6),
}
