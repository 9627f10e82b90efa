import pytest

from floe.lab.bots import play
from floe.lab.steady import steady
from floe.lab.worth import worths
from floe.sim.core.commands import BuyLevel
from tests.story import market


def test_a_fork_plays_as_its_game_would_and_leaves_it_alone():
    game = market("garden_tables")
    before, fork = game.digest(), game.fork()
    events = play(fork, steady, 20_000)
    assert game.digest() == before
    assert (play(game, steady, 20_000), game.digest()) == (events, fork.digest())


def test_weighing_a_games_purchases_does_not_change_it():
    watched, unwatched = market("new"), market("new")
    assert worths(watched, steady, 60_000, horizon=10_000)
    play(unwatched, steady, 60_000)
    assert watched.digest() == unwatched.digest()


def test_a_quarter_on_the_price_gains_a_quarter_of_the_income(game):
    game.game = market("garden_tables")
    game.give(1_000_000)
    game.walk_to("kitchen_square")
    (worth,) = worths(game.game, lambda _: BuyLevel("chefs_specials"), 250, horizon=120_000)
    assert (worth.id, worth.kind, worth.level) == ("chefs_specials", "level", game.upgrades.level(worth.id))
    assert worth.gain == pytest.approx(worth.income / 4, rel=0.02)
    assert worth.payback_s == pytest.approx(worth.price / worth.gain * 60, abs=0.5)


def test_what_gains_nothing_never_pays_back(game):
    game.given("market.tracks.fine_fillets.gain=0", quiet=False)
    game.give(40)
    game.stock("walk_up", slices=48)
    game.walk_to("upgrade_square")
    (worth,) = worths(game.game, lambda _: BuyLevel("fine_fillets"), 250, horizon=60_000)
    assert (worth.id, worth.gain, worth.payback_s) == ("fine_fillets", 0, None) and worth.income > 0


def test_a_tile_that_is_not_paid_off_within_the_horizon_is_left_out(game):
    game.given("buying.payment_s=60")
    game.give(30)
    assert worths(game.game, steady, 30_000, horizon=10_000) == []
