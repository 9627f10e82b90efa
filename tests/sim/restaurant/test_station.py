"""The tip for a shift at the chef's station."""

import pytest

from floe.lab.ledger import Bookkeeper
from floe.sim.core.commands import Refusal
from floe.sim.restaurant.station import ClaimTip, Tipped
from tests.audit import assert_books_balance
from tests.story import reloaded


@pytest.fixture
def chef(game):
    game.given_a_restaurant()
    game.walk_to("chefs_station")
    return game


def price(story):
    return story.site.jobs["diners"].price


@pytest.mark.parametrize(("score", "plates"), [(250, 1), (1000, 4), (5000, 20), (10**9, 20)])
def test_a_score_pays_in_plates_up_to_twenty(chef, score, plates):
    assert chef.send(ClaimTip(score)) is None
    assert chef.cash == plates * price(chef)
    assert Tipped(chef.cash) in chef.advance(0)


def test_the_tip_follows_the_price_of_a_plate(chef):
    before = price(chef)
    chef.own("premium_menu")
    chef.send(ClaimTip(500))
    assert chef.cash == 2 * price(chef) > 2 * before


def test_the_ledger_names_the_tip_and_balances(chef):
    keeper = Bookkeeper(chef.world)
    chef.send(ClaimTip(1000))
    ledger = keeper.close()
    assert ledger.sources == {"tips": ledger.closing.cash - ledger.opening.cash}
    assert_books_balance(chef.game)


def test_the_next_tip_is_five_minutes_off_even_across_a_save(chef):
    chef.send(ClaimTip(1000))
    chef.run(100)
    assert reloaded(chef.game).digest() == chef.digest()
    chef.reload("restaurant.plate_price=31")
    chef.walk_to("chefs_station")
    chef.run_until(lambda: chef.check(ClaimTip()) is None, within=200)
    assert chef.now - chef.world.tipped_at == 300_000
    assert [chef.send(ClaimTip(1000)) for _ in range(2)] == [None, Refusal.COOLING_DOWN]


def test_a_shift_with_no_score_starts_no_cool_down(chef):
    assert [chef.send(ClaimTip(score)) for score in (0, -1, 250)] == [None, Refusal.OUT_OF_RANGE, None]
    assert chef.cash == price(chef)


def test_a_tip_is_paid_only_at_the_station(chef):
    chef.walk_to("kitchen_square")
    assert chef.send(ClaimTip(1000)) is Refusal.NOT_THERE
