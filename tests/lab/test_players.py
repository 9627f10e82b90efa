from collections import Counter, namedtuple
from functools import cache
from statistics import fmean

import pytest

from floe.lab.bots import BOTS, play
from floe.lab.players import tricks
from floe.lab.players.exploiter import ROUND_MS, TRICKS
from floe.lab.run import run
from floe.save.snapshot import capture, restore
from floe.sim.cellar.cookery import CookStep
from floe.sim.cellar.events import Decided
from floe.sim.cellar.offer import Answer
from floe.sim.cellar.ring import RingGong
from floe.sim.core.commands import Climb, Toss
from floe.sim.core.events import Honked, PaidInto, Served
from floe.sim.core.units import MINUTE_MS, dollars
from floe.sim.game import Game
from tests.story import rules_with

PLAYERS = ("casual", "greedy", "idle", "exploiter")
Campaign = namedtuple("Campaign", "run commands saves carrying")


@cache
def campaign(bot):
    """To the buyout, with a save from when each thing was first had."""
    game, saves, laden = Game.new(rules_with(), seed=1), {}, []
    game.journal = []

    def watch():
        laden.append(game.site.stocks["arms"].count > 0 and not game.player.is_still(game.now))
        for upgrade in ("bigger_arms", "drive_up", "farmer", "premium_menu", "buy_in", "boss_1"):
            if upgrade not in saves and game.world.upgrades.has(upgrade):
                saves[upgrade] = capture(game.fork())

    result = run(game, bot, 300 * MINUTE_MS, watch, until="buyout")
    return Campaign(result, Counter(type(command) for _, command in game.journal), saves, fmean(laden))


def moment(upgrade, bot="steady"):
    return restore(campaign(bot).saves[upgrade], rules_with()).fork()


@pytest.mark.parametrize("bot", PLAYERS)
def test_each_bot_finishes_the_campaign(bot):
    assert "buyout" in campaign(bot).run.milestones


@pytest.mark.parametrize("bot", ["steady", *PLAYERS])
def test_a_campaigns_ledger_balances_to_the_cent(bot):
    ledger = campaign(bot).run.ledger
    came, went = sum(ledger.sources.values()), sum(ledger.sinks.values())
    assert round(came - went - ledger.closing.cash - ledger.closing.tills, 2) == 0
    assert set(ledger.sources) == {"walk_up", "drive_up", "register", "kiosk", "bowls", "prizes"}
    assert set(ledger.sinks) >= {"tiles", "levels", "crafts", "rent", "cut"}
    assert ledger.sources["prizes"] == sum(
        one.prize for one in rules_with().balance.cellar.opponents.values()
    )


@pytest.mark.parametrize("bot", PLAYERS)
@pytest.mark.parametrize("upgrade", ["bigger_arms", "farmer", "boss_1"])
def test_a_reload_does_not_change_a_bots_play(bot, upgrade):
    straight, reloaded = moment(upgrade, bot), moment(upgrade, bot)
    play(straight, BOTS[bot], 4 * 15_110)
    for _ in range(4):
        reloaded = restore(capture(reloaded), rules_with())
        play(reloaded, BOTS[bot], 15_110)
    assert reloaded.digest() == straight.digest()


def test_the_greedy_bot_is_first_into_the_restaurant_and_the_idle_one_last():
    opened = {
        bot: campaign(bot).run.milestones["restaurant_open"] for bot in ("idle", "casual", "steady", "greedy")
    }
    assert sorted(opened, key=opened.get) == ["greedy", "steady", "casual", "idle"]


def test_the_idle_bot_buys_every_tile_and_carries_for_under_half_as_much_of_its_time():
    idle, steady = campaign("idle"), campaign("steady")
    its_tiles, tiles = ({one.id for one in bot.run.purchases if one.kind == "tile"} for bot in (idle, steady))
    assert its_tiles == tiles and idle.carrying < steady.carrying / 2


def test_the_exploiter_sends_what_the_steady_bot_has_no_use_for():
    its, honest = campaign("exploiter").commands, campaign("steady").commands
    assert its[CookStep] > honest[CookStep] == 0
    assert all(its[kind] > honest[kind] for kind in (Toss, RingGong))


def test_each_stage_is_long_enough_for_the_exploiter_to_try_all_its_tricks():
    reached = campaign("exploiter").run.milestones
    ends = [reached[name] for name in ("restaurant_open", "buy_in", "buyout")]
    for began, ended, in_turn in zip([0, *ends], ends, TRICKS, strict=False):
        assert (ended - began) * 1000 > (len(in_turn) - 1) * ROUND_MS


def test_losing_on_purpose_earns_less_than_honest_work():
    losing, honest = moment("boss_1"), moment("boss_1")
    fights = [one for one in play(losing, tricks.losing_on_purpose, 5 * MINUTE_MS) if type(one) is Decided]
    play(honest, BOTS["steady"], 5 * MINUTE_MS)
    assert fights and {(one.won, one.takings) for one in fights} == {(False, 0)}
    assert losing.world.books.earned < honest.world.books.earned


def test_the_cooking_game_is_played_for_its_best_bonus():
    game = moment("buy_in")
    play(game, tricks.cooking_spam, MINUTE_MS)
    assert game.world.cookery.bonus_percent == 50


def test_climbing_empties_the_tills_upstairs_and_comes_back():
    game = moment("boss_1")
    game.world.shore.tills["register"].append(dollars(5))
    game.journal = []
    play(game, tricks.climbing, 2 * MINUTE_MS)
    assert [command for _, command in game.journal].count(Climb()) == 2
    assert game.is_below and not any(game.world.shore.tills.values())


def test_standing_in_the_road_gets_honks_and_no_sales_to_drivers():
    events = play(moment("drive_up"), tricks.road_block, MINUTE_MS)
    assert any(type(one) is Honked for one in events)
    assert not any(type(one) is Served and one.counter == "drive_up" for one in events)


def test_a_tile_paid_in_drips_costs_the_same():
    game = moment("bigger_arms")
    events = play(game, tricks.part_payments, 3 * MINUTE_MS)
    bought = [name for name in game.rules.balance.market.tiles if game.world.upgrades.has(name)]
    assert "auto_harpoon" in bought and any(type(one) is PaidInto for one in events)
    prices = sum(dollars(game.rules.tiles[name].price) for name in bought)
    before = moment("bigger_arms").world.wallet.spent - dollars(30)
    assert game.world.wallet.spent - before == prices + sum(game.world.upgrades.part_paid.values())


def test_haggling_makes_no_deal():
    game = moment("premium_menu")
    game.world.wallet.most_held, game.journal = dollars(1_000_000), []
    play(game, tricks.haggling, 30_000)
    assert Answer(deal=False) in [command for _, command in game.journal]
    assert game.world.upgrades.has("met_fugu") and not game.world.upgrades.has("deal")
