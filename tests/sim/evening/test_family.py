import pytest

from floe.lab.forecast import Forecast
from floe.sim.casino.commands import Collect
from floe.sim.casino.drinks import FOR_GUS, SPECIAL, TONIC, Order, tipsy_for
from floe.sim.cellar.map import BAR, BOWL
from floe.sim.cellar.ring import Phase
from floe.sim.core.commands import Refusal
from floe.sim.core.dice import Dice
from floe.sim.undertow import events as ev
from floe.sim.undertow.fixes import BuyFix
from floe.sim.undertow.loans import Borrow, PayOff
from floe.sim.undertow.monte import DealMonte, PickCard
from floe.sim.undertow.way_in import ShowMatchbook, TakeMatchbook
from tests.below import CHIP, Below
from tests.evening import in_the_club

# 11 fans at 1.6 chips less 30% are 12.32 chips a fight. With these, 11 at 11.2 are 123.2.
RICH = "cellar.bowl_price=16000"
CAUGHT, HOLDS = (f"undertow.fix.caught_percents={[percent] * 5}" for percent in (100, 0))


def test_the_way_in_is_the_second_boss_then_the_desk_then_the_door():
    game = Below(beaten=2)
    game.walk_to("desk_pad")
    assert game.check(TakeMatchbook()) is Refusal.NOT_NOW
    game.beat("boss_2")
    game.walk_to("undertow_door")
    assert (game.check(TakeMatchbook()), game.check(ShowMatchbook())) == (Refusal.NOT_THERE, Refusal.NOT_NOW)
    game.walk_to("desk_pad")
    assert (game.send(TakeMatchbook()), game.check(ShowMatchbook())) == (None, Refusal.NOT_THERE)
    game.walk_to("undertow_door")
    assert "harry_pad" not in game.site.jobs
    assert game.send(ShowMatchbook()) is None
    game.reload()
    game.walk_to("harry_pad")
    assert game.check(Borrow(10 * CHIP)) is None


@pytest.mark.parametrize(("settings", "limit", "chips"), [((), 20, [1, 5]), ((RICH,), 120, [1, 5, 25, 100])])
def test_tommys_limit_is_a_fights_takings_in_fives_and_never_under_20(settings, limit, chips):
    game = in_the_club("tommy_pad", 1000, *settings)
    assert game.site.jobs["tommy_pad"].chips == tuple(chip * CHIP for chip in chips)
    assert game.check(DealMonte(limit * CHIP)) is None
    assert game.check(DealMonte(limit * CHIP + 1)) is Refusal.OVER_THE_LIMIT


def test_the_swaps_go_from_four_slow_ones_to_a_blur_of_twelve():
    table = in_the_club(None, 0, RICH).site.jobs["tommy_pad"]
    assert [table.swaps_for(chips * CHIP) for chips in (1, 60, 120)] == [(4, 550), (8, 355), (12, 160)]


def monte(game, follows=True):
    assert game.send(DealMonte(20 * CHIP)) is None
    cards, row = game.world.evening.monte, ["", "queen", ""]
    for one, other in cards.swaps:
        row[one], row[other] = row[other], row[one]
    assert game.check(PickCard(0)) is Refusal.NOT_NOW
    game.run_until(lambda: game.check(PickCard(0)) is None)
    game.send(PickCard(row.index("queen" if follows else "")))
    game.send(Collect())


def test_following_the_queen_pays_half_again_three_times_a_fight():
    game = in_the_club("tommy_pad", 100)
    for follows, chips in ((True, 110), (False, 90), (True, 100)):
        monte(game, follows)
        assert game.cash == chips * CHIP
    game.reload()
    assert game.check(DealMonte(CHIP)) is Refusal.NO_ROUNDS_LEFT
    game.put(BAR, BOWL, 1)
    game.run_to(Phase.RESULT)
    assert game.site.jobs["tommy_pad"].rounds_left(game.site) == 3


def test_walking_off_before_picking_leaves_the_stake_with_tommy():
    game = in_the_club("tommy_pad", 100)
    game.send(DealMonte(5 * CHIP))
    game.walk_to("harry_pad")
    assert (game.cash, game.heard(ev.MonteForfeited)) == (95 * CHIP, [ev.MonteForfeited(5 * CHIP)])


def test_harry_lends_from_10_to_four_fights_takings_in_fives_and_one_loan_at_a_time():
    game = in_the_club("harry_pad", 0)
    assert [chips for chips in range(100) if not game.check(Borrow(chips * CHIP))] == [*range(10, 50, 5)]
    game.send(Borrow(45 * CHIP))
    assert (game.cash, game.world.evening.loan.owed, game.world.books.earned) == (45 * CHIP, 57 * CHIP, 0)
    assert (game.check(Borrow(10 * CHIP)), game.check(PayOff())) == (Refusal.ONE_AT_A_TIME, Refusal.TOO_DEAR)
    game.give(12_000)
    assert (game.send(PayOff()), game.cash, game.check(Borrow(10 * CHIP))) == (None, 0, None)


def test_he_takes_30_percent_of_the_bowls_until_he_is_paid_and_no_more():
    game = in_the_club("harry_pad", 0)
    game.send(Borrow(10 * CHIP))
    game.put(BAR, BOWL, 30)
    game.run_to(Phase.SEATING)
    takings = game.world.books.earned
    assert game.world.evening.loan.owed == 13 * CHIP - takings * 3 // 10
    assert game.cash == game.world.wallet.most_held == 10 * CHIP + takings * 7 // 10
    game.run_until(lambda: game.heard(ev.LoanCleared))
    assert game.cash == game.world.books.earned - 3 * CHIP


def test_eddies_offers_against_the_third_boss():
    offers = in_the_club().site.jobs["eddie_pad"].offers
    assert [(one.fans, one.price // CHIP, one.caught_percent, one.scandal_fights) for one in offers] == [
        (45, 360, 5, 1),
        (90, 720, 15, 1),
        (134, 1072, 30, 2),
        (179, 1432, 50, 2),
        (224, 1792, 70, 3),
    ]


@pytest.mark.parametrize(("percent", "chance"), [(10, 0.05), (50, 0.7)])
def test_the_papers_hear_as_often_as_he_says(percent, chance):
    game, caught = in_the_club("eddie_pad", 10**7), 0
    for seed in range(1000):
        game.world.dice, game.world.evening.fix = Dice(seed), None
        game.send(BuyFix(percent))
        caught += game.world.evening.fix.is_caught
    assert caught / 1000 == pytest.approx(chance, abs=0.03)


def crowds_to_come(game, fights):
    crowds = []
    for _ in range(fights):
        game.run_to(Phase.SOUP)
        crowds.append(game.bout.crowd)
        game.run_to(Phase.RESULT)
    return crowds


@pytest.mark.parametrize(("luck", "crowd", "locals_"), [(HOLDS, 224, [11] * 4), (CAUGHT, 448, [5, 5, 5, 11])])
def test_a_fix_comes_out_at_the_gong_and_is_spent_on_that_fight(luck, crowd, locals_):
    game = in_the_club("eddie_pad", 2000, luck)
    assert (game.send(BuyFix(50)), game.check(BuyFix(10))) == (None, Refusal.ONE_AT_A_TIME)
    assert not game.fight(bowls=0).won
    assert game.heard(ev.CoinTossed) == [ev.CoinTossed(luck == CAUGHT, 50, 224, 3)]
    assert (game.bout.crowd, game.cash, game.world.evening.fix) == (crowd, 208 * CHIP, None)
    assert crowds_to_come(game, 4) == locals_


def test_the_forecast_is_for_the_face_that_is_asked_for_whichever_was_rolled():
    verdicts = set()
    for luck in (HOLDS, CAUGHT):
        game = in_the_club("eddie_pad", 2000, luck)
        game.send(BuyFix(50))
        game.put(BAR, BOWL, 150)
        verdicts.add(tuple(Forecast(game.game, fix_holds=holds).finish() for holds in (True, False)))
    ((holding, caught),) = verdicts
    assert (holding, caught) == ("win", "likely_lose")


def test_he_fixes_nothing_while_a_boss_is_in_or_once_none_is_left():
    game = in_the_club()
    game.ring_the_gong()
    game.walk_to("eddie_pad")
    assert game.check(BuyFix(10)) is Refusal.BOSS_IS_IN
    game.beat("boss_3", "boss_4", "boss_5")
    assert game.check(BuyFix(10)) is Refusal.NOBODY_LEFT


def test_the_special_goes_to_the_head_and_a_tonic_clears_it():
    game = in_the_club("al_pad", 17)
    for drink, tipsy, chips in ((SPECIAL, 12_000 - 1000, 7), (TONIC, 0, 5)):
        assert game.send(Order(drink)) is None
        game.run(4.5)
        assert (tipsy_for(game.site), game.cash) == (tipsy, chips * CHIP)
    assert game.check(Order(FOR_GUS)) is Refusal.NOT_THERE
    game.walk_to("gus_pad")
    assert (game.send(Order(FOR_GUS)), game.cash) == (None, 0)
