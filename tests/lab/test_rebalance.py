import pytest

from floe.lab.bots import play
from floe.lab.rebalance import rebalance
from floe.lab.steady import steady
from floe.sim.cellar.events import Decided
from floe.sim.core.commands import Steer, WalkTo
from tests.audit import assert_books_balance, goods_in, money_in, without_raw
from tests.below import bout_of, campaign
from tests.story import market, reloaded, rules_with

OTHER = ("market.slice_price=9", "restaurant.caps.belt=12", "market.sea.fish=3", "cellar.lines.rice.holds=2")


@pytest.mark.parametrize("start", ["half-built", "opening", "premium_menu", "boss_2"])
def test_nothing_is_lost_and_the_player_stays_put(start):
    game = (campaign if start.startswith("boss") else market)(start)
    for settings in (OTHER, (), OTHER, ()):
        before = (without_raw(goods_in(game)), money_in(game), game.position, game.now, game.is_below)
        rebalance(game, rules := rules_with(*settings))
        assert (without_raw(goods_in(game)), money_in(game), game.position, game.now, game.is_below) == before
        assert game.rules is rules and reloaded(game).digest() == game.digest()
        play(game, steady, 7300)
        assert_books_balance(game)


def test_the_same_numbers_change_nothing():
    game = market("half-built")
    before = game.digest()
    rebalance(game, rules_with("market.slice_price=4"))
    assert game.digest() == before


@pytest.mark.parametrize("command", [WalkTo(2, -2), Steer(0, -40)])
def test_a_walk_goes_on(command):
    game = market("new")
    game.send(command)
    game.advance(200)
    undisturbed = game.fork()
    rebalance(game, rules_with(*OTHER))
    for each in (game, undisturbed):
        each.advance(3000)
    assert game.position == pytest.approx(undisturbed.position)


def test_a_boss_stays_for_his_fight_and_pays_the_new_prize():
    game = campaign("boss_1")
    while bout_of(game).is_local or len(bout_of(game).fed) < bout_of(game).to_win:
        play(game, steady, 1000)
        assert game.now < 10_000_000
    fed = list(bout_of(game).fed)
    rebalance(game, rules_with("cellar.opponents.boss_1.prize=77"))
    assert (bout_of(game).opponent, bout_of(game).fed) == ("boss_1", fed)
    (decided,) = (event for event in game.advance(60_000) if isinstance(event, Decided))
    assert (decided.won, decided.prize) == (True, 7700)
