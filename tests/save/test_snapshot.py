import pytest

from floe.lab.bots import play
from floe.lab.games import bot_for
from floe.lab.steady import steady
from floe.save.format import encode
from floe.save.snapshot import capture, restore
from floe.sim.core.units import dollars
from floe.sim.market.fishing import Hooked
from tests.audit import assert_books_balance, goods_in, money_in
from tests.save.releases import resumed
from tests.story import market, reloaded, rules_with

ANOTHER_BALANCE = "market.stage_up_price=1"


def test_a_capture_shares_nothing_with_the_game_it_came_from_or_the_game_it_makes():
    game = market("half-built")
    contents = capture(game)
    before = encode(contents)
    for either in (game, restore(contents, game.rules)):
        play(either, steady, 30_000)
    assert encode(contents) == before


def test_a_save_resumes_mid_order(game):
    game.stock("walk_up", slices=1)
    game.customer(wants=2)
    game.reload()
    game.stock("walk_up", slices=1)
    game.run(seconds=3)
    assert (game.cash_at("walk_up"), game.last_review) == (dollars(8), 5)


def test_an_unpaid_bill_goes_to_the_till_and_counts_as_earned(game):
    game.stock("walk_up", slices=2)
    game.customer(wants=3)
    game.run(seconds=2)
    game.reload(ANOTHER_BALANCE)
    assert game.cash_at("walk_up") == game.world.books.earned == dollars(8)
    assert game.world.reviews == []


def test_a_hooked_fish_goes_to_the_block(game):
    game.own("auto_harpoon")
    game.run_until(lambda: game.heard(Hooked))
    game.reload(ANOTHER_BALANCE)
    assert game.count("block") == 1
    assert_books_balance(game)


def test_a_runners_load_goes_back_to_the_pile_even_past_its_cap(game):
    game.own("runner")
    game.stock("pile", slices=20)
    game.run_until(lambda: game.crew("runners")[0].bound_for == "walk_up")
    game.reload("market.caps.pile=6")
    assert game.count("pile") == 20
    game.run_until(lambda: game.count("pile") == 0)
    assert_books_balance(game)


def test_what_was_paid_in_beyond_a_lowered_price_comes_back(game):
    game.give(80)
    game.hold_buy(on="auto_harpoon")
    game.reload("market.tiles.auto_harpoon.price=50")
    assert game.cash == dollars(30)
    game.hold_buy(on="auto_harpoon")
    assert game.upgrades.has("auto_harpoon")
    assert (game.cash, game.world.wallet.spent) == (dollars(30), dollars(50))


def test_a_moment_that_is_missing_or_of_another_shape_is_dropped():
    game = market("built")
    missing, misshapen = capture(game), capture(game)
    missing.moment, misshapen.moment.state = None, {"actors": "none"}
    for contents in (missing, misshapen):
        back = restore(contents, game.rules)
        assert (goods_in(back), money_in(back)) == (goods_in(game), money_in(game))
        assert back.position == game.rules.shore.start


def test_progress_that_was_changed_by_hand_loses_its_moment_and_what_the_rules_could_not_run():
    game = market("built")
    changed = capture(game)
    changed.progress.levels["kiosk"] = 1
    changed.progress.shore.stocks["arms"]["rice"] = changed.progress.shore.stocks["pile"]["bowl"] = 2
    back = restore(changed, game.rules)
    assert (goods_in(back), back.world.upgrades.levels) == (goods_in(game), game.world.upgrades.levels)
    assert back.position == game.rules.shore.start


def test_sums_too_big_for_64_bits_are_saved_exactly(game):
    game.give(10**30 + 1)
    assert reloaded(game.game).world.wallet.cash == 10**32 + 100


@pytest.mark.parametrize("name", ["market", "cafe", "shift"])
def test_a_moment_outlives_a_change_to_any_level_but_its_own(name):
    game = resumed(name).at("gentle")
    play(game, bot_for(game), 5000)
    keys = ("patience", "guest_patience", "shift_time")
    other, own = (
        restore(capture(game), rules_with(*(f"difficulty.{level}.{key}=2.5" for key in keys)))
        for level in ("demanding", "gentle")
    )
    assert other.digest() == game.digest() != own.digest()
