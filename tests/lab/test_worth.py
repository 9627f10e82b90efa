import pytest

from floe.lab.bots import play
from floe.lab.intervals import interval
from floe.lab.presets import cellar_with, start_game
from floe.lab.steady import steady
from floe.lab.weighing import Scales
from floe.lab.worth import is_wall, load_yardstick, worths
from floe.sim.cellar.ring import ring_at
from floe.sim.core.commands import BuyLevel
from floe.sim.core.events import Bought
from floe.sim.game import Game
from tests.story import market, rules_with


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


def weigh(game, *tracks, horizon=60_000, forks=3):
    """Buys each in turn, from where the player stands."""
    commands = [BuyLevel(track) for track in tracks]
    return worths(game, lambda _: commands.pop(0) if commands else None, 2000, horizon, forks=forks)


@pytest.fixture
def shopper(game):
    def at_the_square(*settings):
        game.given(*settings, quiet=False)
        game.give(1000)
        game.walk_to("upgrade_square")
        return game.game

    return at_the_square


def test_forks_roll_different_dice_and_so_give_an_interval(shopper):
    (worth,) = weigh(shopper(), "fine_fillets")
    assert 0 < worth.gain_low < worth.gain < worth.gain_high and worth.verdict == "pays"


def test_one_fork_gives_no_interval(shopper):
    (worth,) = weigh(shopper(), "fine_fillets", forks=1)
    assert (worth.gain_low, worth.gain_high, worth.verdict) == (None, None, "pays")


def test_what_is_no_use_alone_or_with_the_next_purchase_is_a_trap(shopper):
    worth, _ = weigh(shopper("market.tracks.fine_fillets.gain=0"), "fine_fillets", "marketing")
    assert (worth.gain, worth.gain_together, worth.verdict) == (0, 0, "trap")


def test_what_opens_the_way_to_a_gain_is_no_trap():
    fillets = "market.tracks.fine_fillets"
    rules = rules_with(
        "market.tiles.bigger_arms.arms=6", f'{fillets}.after=["bigger_arms"]', f"{fillets}.gain=2"
    )
    worth = worths(Game.new(rules, seed=1), steady, 60_000, horizon=60_000)[0]
    assert (worth.id, worth.verdict) == ("bigger_arms", "enables")
    assert abs(worth.gain) < worth.income / 10 and worth.gain_together > worth.income


def test_what_is_bought_for_fun_is_named_so_and_not_flagged():
    assert set(load_yardstick().for_fun) <= set(rules_with().tiles)
    found = worths(market("new"), steady, 240_000, horizon=1000, forks=1)
    assert [one.verdict for one in found if one.id == "casino_boat"] == ["fun"]


def test_the_attendant_adds_no_income_but_wins_fans():
    game = start_game(cellar_with(1), rules_with(), seed=1)
    while not game.world.upgrades.has("picker", "back_alley"):
        play(game, steady, 1000)
    attendant = Bought("attendant", "craft", 1, 0, game.now)
    found = Scales(game, 0, 3 * ring_at(game.site).cycle, forks=4).weigh([attendant])
    assert found.gain.mean < found.income / 10 and found.fans.mean > 20 and found.freed.mean > 0.05


@pytest.mark.parametrize(
    ("waits_s", "walls"),
    [
        ([30, 40, 200, 35, 50], [2]),
        ([10, 10, 100, 10, 10], []),
        ([150, 180, 200, 240], []),
        ([150, 0, 0, 0, 200, 0, 0, 0, 150], []),
        ([200], []),
    ],
)
def test_a_wall_is_a_long_wait_among_short_ones(waits_s, walls):
    waits = [wait * 1000 for wait in waits_s]
    assert [index for index in range(len(waits)) if is_wall(waits, index)] == walls


def test_an_interval_is_students():
    assert interval([5]) is None and interval([5, 5]) == (5, 5)
    assert interval([1, 2, 3, 4]) == pytest.approx((0.446, 4.554), abs=0.001)
    assert interval([0, 2] * 10) == pytest.approx((0.520, 1.480), abs=0.001)
