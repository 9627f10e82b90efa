from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from floe.sim.casino import events as ev
from floe.sim.casino.commands import Abstain, Collect, DealHand, PullLever, SpinWheel
from floe.sim.casino.drinks import CHAMPAGNE, Bar, Order, tipsy_for
from floe.sim.casino.roulette import WHEEL, color_of, spin_wheel, wheel_returns
from floe.sim.casino.slots import line_pays, reels_return
from floe.sim.casino.tables import Table
from floe.sim.core.commands import Refusal, Steer
from floe.sim.core.dice import Dice
from floe.sim.core.shop import Tile
from floe.sim.core.units import dollars
from floe.sim.core.world import STAGE_UP
from tests.evening import aboard
from tests.story import rules_with

CASINO = rules_with().balance.casino
RED = {1, 3, 5, 7, 9, 12, 14, 16, 18, 19, 21, 23, 25, 27, 30, 32, 34, 36}


def test_the_wheel_is_european_and_fair():
    assert sorted(WHEEL) == list(range(37))
    assert {number for number in WHEEL if color_of(number) == "red"} == RED
    assert {wheel_returns(bet, CASINO.roulette) for bet in ("red", "black", "green")} == {Fraction(36, 37)}
    dice = Dice(1)
    seen = Counter(spin_wheel(dice) for _ in range(37_000))
    assert all(880 < seen[number] < 1120 for number in WHEEL)


@pytest.mark.parametrize(("bet", "pays"), [("red", 2), ("black", 2), ("green", 36)])
def test_a_spin_pays_on_its_colour_and_only_once_it_is_collected(bet, pays):
    game = aboard("roulette_pad")
    for _ in range(120):
        before = game.cash
        game.send(SpinWheel(bet, 500))
        assert game.cash == before - 500
        game.send(Collect())
        number = game.world.evening.last_numbers[-1]
        assert game.cash == before - 500 + 500 * pays * (color_of(number) == bet)
    game.run(0)
    assert game.heard(ev.Pocketed)
    assert game.world.evening.last_numbers == [spin.number for spin in game.heard(ev.WheelSpun)[-8:]]
    assert game.world.books.earned == dollars(1000)


def test_the_paytable_and_what_it_returns():
    rules = CASINO.slots
    pays = {symbol: line_pays([symbol] * 3, rules) for symbol in rules.reel}
    assert pays == {"seven": 100, "diamond": 50, "fish": 25, "bell": 15, "lemon": 10, "cherry": 8}
    assert [line_pays(["cherry", other, "cherry"], rules) for other in ("bell", "seven")] == [2, 2]
    assert line_pays(["cherry", "bell", "bell"], rules) == 0
    assert reels_return(rules) == Fraction(7787, 8000)
    paying = sum(bool(line_pays(line, rules)) for line in product(rules.reel, repeat=3))
    assert round(paying / 8000, 3) == 0.243


def test_the_machine_pays_by_where_its_reels_stop_and_walking_off_collects():
    game = aboard("slots_pad")
    while not game.world.evening.due:
        game.send(PullLever(500))
    game.walk_to("roulette_pad")
    spins = game.heard(ev.ReelsSpun)
    paid = 500 * line_pays([CASINO.slots.reel[stop] for stop in spins[-1].stops], CASINO.slots)
    assert game.cash == dollars(1000) - 500 * len(spins) + paid


def test_a_stake_is_from_the_least_chip_to_all_there_is_and_only_at_its_own_table():
    game = aboard("roulette_pad")
    refusals = [game.check(SpinWheel("red", stake)) for stake in (-500, 499, 500, 100_000, 100_001)]
    assert refusals == [Refusal.TOO_LITTLE] * 2 + [None, None, Refusal.TOO_DEAR]
    assert game.check(SpinWheel("blue", 500)) is Refusal.OUT_OF_RANGE
    assert game.check(PullLever(500)) is game.check(DealHand(500)) is Refusal.NOT_THERE


def test_chips_and_champagne_cost_ten_times_as_much_in_stage_2():
    game = aboard()
    for chips in ([5, 25, 100, 500], [50, 250, 1000, 5000]):
        assert {table.chips for table in game.site.jobs_of(Table)} == {tuple(map(dollars, chips))}
        assert game.site.jobs_of(Bar)[0].drinks[CHAMPAGNE].price == dollars(chips[1])
        game.own(STAGE_UP)


def test_the_two_games_are_for_sale_outside_the_queue_once_the_boat_is_in(game):
    def asides():
        return {tile.upgrade: tile.price for tile in game.site.jobs_of(Tile) if tile.is_landmark}

    assert asides() == {"statue": 1000}
    game.own("casino_boat")
    assert asides() == {"statue": 1000, "slot_machine": 25_000, "blackjack_table": 40_000}
    assert game.tiles_built == 1


@pytest.mark.parametrize(("between_s", "tipsy"), [(0, [0, 0, 5000 - 1000]), (30, [0, 0, 0])])
def test_three_glasses_in_quick_succession_are_one_too_many(between_s, tipsy):
    game, felt = aboard("champagne_pad"), []
    for _ in range(3):
        game.run(between_s)
        assert (game.send(Order(CHAMPAGNE)), game.send(Order(CHAMPAGNE))) == (None, Refusal.NOT_NOW)
        game.run(CASINO.champagne.takes_s + 1)
        felt.append(tipsy_for(game.site))
    assert (felt, game.cash) == (tipsy, dollars(925))


def test_a_glass_that_is_walked_away_from_does_not_count():
    game = aboard("champagne_pad")
    game.send(Order(CHAMPAGNE))
    game.send(Steer(100, 0))
    game.run(10)
    assert (len(game.heard(ev.LeftTheGlass)), game.heard(ev.Drank), game.world.evening.toasts) == (1, [], [])


def test_closing_the_tables_pays_what_is_due_and_takes_away_every_game_and_glass():
    game = aboard("roulette_pad")
    while not game.world.evening.due:
        game.send(SpinWheel("red", 500))
    cash = game.cash
    assert (game.send(Abstain(closed=True)), game.send(Abstain(closed=True))) == (None, Refusal.NOT_NOW)
    assert game.cash == cash + 1000
    assert game.site.jobs_of(Table) == game.site.jobs_of(Bar) == []
    game.reload()
    assert game.check(SpinWheel("red", 500)) is Refusal.NOT_THERE
    game.send(Abstain(closed=False))
    game.run(0.01)
    assert game.check(SpinWheel("red", 500)) is None
