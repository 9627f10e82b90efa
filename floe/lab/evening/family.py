"""What the Family's offers are worth to the steady bot, which would never take one by itself.

From each moment it plays on to the buyout, once as usual and once after walking to the club to take an offer.
"""

import os
from collections.abc import Callable, Collection, Iterator, Sequence
from statistics import fmean

from msgspec import Struct

from floe.content.files import BadInputError
from floe.lab.bots import Bot, play
from floe.lab.evening.errands import get_into_the_club, insist, stand_on
from floe.lab.intervals import interval
from floe.lab.steady import steady, thrifty
from floe.lab.sweep.workers import on_this_machine
from floe.lab.turns import TURN_MS
from floe.save.format import Contents
from floe.save.snapshot import capture, restore
from floe.sim.casino.commands import Collect
from floe.sim.cellar.ring import Phase, bout_at, ring_at
from floe.sim.core.units import MINUTE_MS, Money, Ms, in_dollars
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game, Rulebook
from floe.sim.undertow.fixes import BuyFix, FixTable, Offer
from floe.sim.undertow.loans import Borrow, LoanDesk
from floe.sim.undertow.monte import DealMonte, MonteTable, PickCard
from floe.sim.undertow.way_in import MATCHBOOK, is_invited

FORKS = 4
LOAN, FIX, LAST_LOAN = KINDS = ("loan", "fix", "last_loan")
_LONGEST_MS = 180 * MINUTE_MS
_FIGHTS_AT_MONTE = 4


class Deal(Struct):
    # One of `KINDS`, with the percent of any fix.
    kind: str
    percent: int
    # In dollars: what was borrowed, or paid.
    amount: float
    # How much sooner the buyout comes, with its 95% interval. A fix's is the mean of its coin's two faces.
    saves_s: float
    bounds: tuple[float, float] | None
    # The share of the forks in which it comes at least half a fight sooner.
    helps: float
    # What is still owed at the buyout, in dollars.
    owed: float = 0
    # For a loan after the last boss, when only the buyout is left to buy: how much more is in hand than
    # without it, once it has been repaid.
    richer: float | None = None
    richer_bounds: tuple[float, float] | None = None

    @property
    def verdict(self) -> str:
        low, high = self.bounds or (-1, 1)
        return "worth it" if low > 0 else "a loss" if high < 0 else "unclear"


class Monte(Struct):
    """In dollars. The rest are for each minute."""

    limit: float
    never_missing: float
    # What the ring takes meanwhile, and what it takes with the player at work.
    crew_alone: float
    at_work: float


class Moment(Struct):
    bosses: int
    # From the start, and from here to the buyout with no deal.
    at_s: float
    buyout_s: float
    deals: list[Deal]
    monte: Monte
    # Not borrowing now, but playing on and borrowing as the last boss falls.
    last_loan: Deal | None = None


def moments(game: Game, every: Ms, at: Sequence[Ms] = ()) -> Iterator[Game]:
    """Between fights, with the way into the club open. Given times `at`, only the first after each."""
    began = game.now
    while not (is_invited(game.world.upgrades) or game.world.upgrades.has(MATCHBOOK)) or not game.is_below:
        _step(game, began)
    get_into_the_club(game)
    times = sorted(began + time for time in at)
    due: Ms | None = times[0] if at else game.now
    while due is not None and not game.world.upgrades.has(BUYOUT):
        if game.now >= due and bout_at(game.site).is_local and bout_at(game.site).phase is Phase.SEATING:
            due = next((time for time in times if time > game.now), None) if at else game.now + every
            yield game.fork()
        _step(game, began)


def weigh_the_family(
    game: Game,
    every: Ms,
    forks: int,
    tell: Callable[[float], None],
    at: Sequence[Ms] = (),
    kinds: Collection[str] = KINDS,
) -> list[Moment]:
    """`tell` is given each further share of the work as it is done."""
    began = game.now
    starts = [capture(one) for one in moments(game, every, at)]
    with on_this_machine(min(len(starts), os.cpu_count() or 1)) as workers:
        jobs = [workers.submit(_weigh, start, game.rules, began, forks, kinds) for start in starts]
        for job in jobs:
            job.add_done_callback(lambda _: tell(1 / len(jobs)))
        return [job.result() for job in jobs]


def _weigh(start: Contents, rules: Rulebook, began: Ms, forks: int, kinds: Collection[str]) -> Moment:
    game = restore(start, rules)
    evening, ring = game.world.evening, ring_at(game.site)
    champions = [_past_the_last_boss(fork) for fork in _dawdled(game, forks)]
    usual = [_to_the_buyout(fork.fork()) for fork in champions]

    def deal(kind: str, percent: int, amount: Money, ends: Sequence[float]) -> Deal:
        saved = [(was.now - now) / 1000 for was, now in zip(usual, ends, strict=True)]
        helps = fmean(seconds * 2000 >= ring.cycle for seconds in saved)
        return Deal(kind, percent, in_dollars(amount), fmean(saved), interval(saved), helps)

    def loan(kind: str, starts: list[Game]) -> Deal:
        amounts = [one.site.jobs_of(LoanDesk)[0].amounts[-1] for one in starts]
        is_for_the_buyout = not ring_at(starts[0].site).challenger
        debtors = list(map(_with_a_loan, starts, amounts))
        found = deal(kind, 0, sum(amounts) // forks, [one.now for one in debtors])
        found.owed = fmean(in_dollars(_owed(one)) for one in debtors)
        if is_for_the_buyout:
            gains = list(map(in_dollars, map(_richer_once_repaid, debtors, usual)))
            found.richer, found.richer_bounds = fmean(gains), interval(gains)
        return found

    deals = [loan(LOAN, list(_dawdled(game, forks)))] if LOAN in kinds and not evening.loan else []
    for table in game.site.jobs_of(FixTable) if FIX in kinds and not evening.fix else ():
        for offer in table.offers[::2]:
            ends = [_with_a_fix(fork, offer) for fork in _dawdled(game, forks)]
            deals.append(deal(FIX, offer.percent, offer.price, ends))
    can_wait = ring.challenger and not any(map(_owed, champions))
    last_loan = loan(LAST_LOAN, champions) if LAST_LOAN in kinds and can_wait else None
    at_s, buyout_s = (game.now - began) / 1000, fmean(one.now - game.now for one in usual) / 1000
    return Moment(game.bosses_beaten, at_s, buyout_s, deals, _at_monte(game), last_loan)


def _dawdled(game: Game, forks: int) -> Iterator[Game]:
    """The cellar rolls no dice, so its luck is when the player sets off: any time in the next two fights."""
    for roll in range(forks):
        fork = game.fork()
        play(fork, None, 2 * ring_at(game.site).cycle * roll // forks // TURN_MS * TURN_MS)
        yield fork


def _with_a_loan(game: Game, amount: Money) -> Game:
    stand_on(game, "loan")
    insist(game, Borrow(amount))
    return _to_the_buyout(game)


def _owed(game: Game) -> Money:
    return game.world.evening.loan.owed if game.world.evening.loan else 0


def _richer_once_repaid(debtor: Game, usual: Game) -> Money:
    """Both go on from their buyouts, buying nothing, to the end of the fight that finds Harry paid."""
    began, usual = debtor.now, usual.fork()
    while _owed(debtor) or debtor.now < usual.now or bout_at(debtor.site).phase is not Phase.RESULT:
        _step(debtor, began, thrifty)
    play(usual, thrifty, debtor.now - usual.now)
    return debtor.world.wallet.cash - usual.world.wallet.cash


def _save_up(game: Game, cash: Money) -> None:
    began = game.now
    while game.world.wallet.cash < cash:
        _step(game, began, thrifty)


def _with_a_fix(game: Game, offer: Offer) -> float:
    _save_up(game, offer.price)
    stand_on(game, "fix")
    insist(game, BuyFix(offer.percent))
    expected = 0.0
    for is_caught, chance in ((True, offer.caught_percent), (False, 100 - offer.caught_percent)):
        face = game.fork()
        if fix := face.world.evening.fix:
            fix.is_caught = is_caught
        expected += _to_the_buyout(face).now * chance / 100
    return expected


def _at_monte(start: Game) -> Monte:
    """Every round at the limit, which it saves up for first."""
    game, tables = start.fork(), start.site.jobs_of(MonteTable)
    if not tables:
        return Monte(0, 0, 0, 0)
    _save_up(game, tables[0].limit)
    stand_on(game, "monte")
    fights = game.world.books.fights
    while game.world.books.fights == fights:
        game.advance(TURN_MS)
    worker, wallet, evening = start.fork(), game.world.wallet, game.world.evening
    span, cash, earned = _FIGHTS_AT_MONTE * ring_at(game.site).cycle, wallet.cash, game.world.books.earned
    for _ in range(span // TURN_MS - 1):
        game.send(PickCard(evening.monte.queen) if evening.monte else DealMonte(tables[0].limit))
        game.send(Collect())
        game.advance(TURN_MS)
    play(worker, thrifty, span)
    alone, in_play = game.world.books.earned - earned, evening.monte.stake if evening.monte else 0
    amounts = (
        wallet.cash + in_play - cash - alone,
        alone,
        worker.world.books.earned - start.world.books.earned,
    )
    return Monte(in_dollars(tables[0].limit), *(in_dollars(amount * MINUTE_MS // span) for amount in amounts))


def _past_the_last_boss(game: Game) -> Game:
    began = game.now
    while ring_at(game.site).challenger:
        _step(game, began)
    return game


def _to_the_buyout(game: Game) -> Game:
    began = game.now
    while not game.world.upgrades.has(BUYOUT):
        _step(game, began)
    return game


def _step(game: Game, began: Ms, bot: Bot = steady) -> None:
    if game.now - began > _LONGEST_MS:
        raise BadInputError("the bot got no further in three hours of play on this balance.")
    play(game, bot, 1000)
