"""What each game of chance returns for each unit staked, worked out from the rules in force."""

import os
from math import sqrt

from msgspec import Struct

from floe.lab.evening.strategy import best_move
from floe.lab.sweep.workers import on_this_machine
from floe.sim.balance import Balance
from floe.sim.casino.balance import BlackjackRules
from floe.sim.casino.blackjack import Dealer
from floe.sim.casino.roulette import wheel_returns
from floe.sim.casino.slots import reels_return
from floe.sim.core.dice import Dice
from floe.sim.core.evening import Felt, Step
from floe.sim.core.units import Money
from floe.sim.undertow.monte import PLACES

HANDS = 1_000_000
# The hands are played in sittings of a fixed size, so that the answer is the same on any number of cores.
_SITTING = 50_000
_STAKE = 1000


class Odds(Struct):
    roulette: float
    roulette_green: float
    slots: float
    # For each unit of the first stake, with the margin of its 95% interval.
    blackjack: float
    blackjack_margin: float
    hands: int
    monte_followed: float
    monte_guessed: float


def odds(balance: Balance, hands: int = HANDS, seed: int = 1) -> Odds:
    casino, monte = balance.casino, balance.undertow.monte.pays
    sittings = [min(_SITTING, hands - played) for played in range(0, hands, _SITTING)]
    dice = Dice(seed)
    with on_this_machine(min(len(sittings), os.cpu_count() or 1)) as workers:
        jobs = [workers.submit(_sit, casino.blackjack, size, dice.roll("sittings")) for size in sittings]
        won, squares = map(sum, zip(*(job.result() for job in jobs), strict=True))
    mean = won / hands / _STAKE
    return Odds(
        roulette=float(wheel_returns("red", casino.roulette)),
        roulette_green=float(wheel_returns("green", casino.roulette)),
        slots=float(reels_return(casino.slots)),
        blackjack=1 + mean,
        blackjack_margin=1.96 * sqrt(max(0, squares / hands / _STAKE**2 - mean**2) / hands),
        hands=hands,
        monte_followed=monte,
        monte_guessed=monte / PLACES,
    )


def _sit(rules: BlackjackRules, hands: int, seed: int) -> tuple[Money, int]:
    """What was won in all, and the sum of each hand's square."""
    paid: list[Money] = []
    dealer, won, squares = Dealer(Felt(), rules, Dice(seed), lambda _: None, paid.append), 0, 0
    for _ in range(hands):
        if dealer.felt.step is Step.SHUFFLE:
            dealer.shuffle()
            dealer.finish_alone()
        paid[:] = [-_STAKE]
        dealer.deal(_STAKE)
        while dealer.felt.step in (Step.PLAY, Step.INSURANCE):
            move = best_move(dealer)
            paid.append(-dealer.cost(move))
            dealer.play(move)
        net = sum(paid)
        won, squares = won + net, squares + net * net
    return won, squares
