import pytest

from floe.lab.bots import play
from floe.lab.steady import steady
from floe.sim.cellar.events import Decided, Fed, PhaseBegan
from floe.sim.cellar.map import BAR, BOWL, COUNTER
from floe.sim.cellar.ring import Phase, RingGong
from floe.sim.core.commands import Climb, Refusal, WorkAlone
from tests.below import CHIP, OPPONENTS, Below, bout_of, campaign
from tests.story import reloaded


@pytest.fixture
def game():
    return Below()


def test_nobody_comes_until_the_first_bowl_is_out(game):
    game.run(100)
    assert game.bout.phase is Phase.EMPTY
    game.put("soup_bar", "bowl", 1)
    game.run(0.01)
    assert (game.bout.phase, game.bout.crowd) == (Phase.SOUP, 11)


def test_a_local_fight_comes_round_every_47_seconds(game):
    game.put("soup_bar", "bowl", 1)
    began = game.now
    assert [time - began for time in game.times_of(PhaseBegan, 48)] == [0, 20_000, 25_000, 40_000, 47_000]
    assert game.world.books.fights == 1


def test_fans_come_over_twelve_seconds_and_take_six_to_reach_the_bar(game):
    game.put("soup_bar", "bowl", 30)
    began = game.now
    assert [time - began for time in game.times_of(Fed, 21)] == list(range(6000, 18_001, 1200))


def test_those_who_get_no_bowl_pay_nothing_and_the_count_starts_again(game):
    game.put("soup_bar", "bowl", 4)
    game.run(19)
    assert (len(game.bout.fed), game.ring.waiting(game.site)) == (4, 7)
    game.run(29)
    assert (game.bout.fed, game.cash) == ([], 4 * 112_000)


@pytest.mark.parametrize(
    ("beaten", "levels", "bought_out", "chips"),
    [(0, 0, False, 1.12), (2, 0, False, 2.24), (0, 4, False, 2.24), (6, 2, True, 4.8)],
)
def test_what_a_bowl_brings_in(beaten, levels, bought_out, chips):
    game = Below(beaten=beaten)
    game.own("pricier_bowls", levels=levels)
    game.own("buyout", levels=bought_out)
    game.put("soup_bar", "bowl", 1)
    game.run(7)
    assert game.cash == round(chips * CHIP)
    assert game.world.books.cut == (0 if bought_out else game.cash * 3 // 7)


def test_each_tier_adds_seats_and_the_eighth_word_fills_them(game):
    game.own("word_on_the_street", levels=7)
    assert game.ring.local_crowd < 24
    game.own("word_on_the_street")
    crowds = [game.ring.local_crowd]
    for tier in ("back_alley", "underground_arena", "grand_hall"):
        game.own(tier)
        crowds.append(game.ring.local_crowd)
    assert crowds == [24, 48, 90, 150]


def test_the_tiers_and_the_buyout_are_tiles_that_wait_for_their_bosses(game):
    offers = []
    for opponent in OPPONENTS:
        game.beat(opponent)
        offers.append({tile: game.rules.tiles[tile].price / 1000 for tile in game.on_offer})
        game.own(*game.on_offer)
    assert offers == [
        {},
        {"back_alley": 120},
        {},
        {"underground_arena": 900},
        {"grand_hall": 2500},
        {"buyout": 12_000},
    ]


@pytest.mark.parametrize(("beaten", "crowd"), list(enumerate([40, 160, 300, 448, 730, 1080])))
def test_it_takes_more_than_half_of_a_crowd(beaten, crowd):
    game = Below(beaten=beaten)
    lost = game.fight(bowls=crowd // 2)
    assert (lost.opponent, lost.won, lost.short_by, game.cash) == (OPPONENTS[beaten], False, 1, 0)
    price = game.ring.price - game.ring.cut
    won = game.fight(bowls=crowd // 2 + 1)
    assert won.won and game.upgrades.has(OPPONENTS[beaten])
    assert game.cash == won.prize + (crowd // 2 + 1) * price


@pytest.mark.parametrize(("beaten", "seconds"), [(4, 45), (5, 60)])
def test_the_last_two_have_long_bells(beaten, seconds):
    game = Below(beaten=beaten)
    game.ring_the_gong()
    assert game.run_to(Phase.SOUP) == pytest.approx(6, abs=0.02)
    assert game.run_to(Phase.SEATING) == pytest.approx(seconds, abs=0.02)


def test_no_bowl_is_taken_before_the_bell_and_it_stops_once_all_are_turned(game):
    game.ring_the_gong()
    game.put("soup_bar", "bowl", 45)
    game.run(5.9)
    assert game.bout.fed == []
    game.run(0.2)
    assert (game.bout.phase, game.count("soup_bar")) == (Phase.SEATING, 5)


@pytest.mark.parametrize(
    ("during", "waits"), [(Phase.SOUP, 0), (Phase.SEATING, 0), (Phase.FIGHT, 7), (Phase.RESULT, 7)]
)
def test_the_gong_drops_a_bout_that_has_not_begun_and_cuts_short_one_that_has(game, during, waits):
    game.walk_to("gong_pad")
    game.put("soup_bar", "bowl", 1)
    game.run_to(during)
    assert game.send(RingGong()) is None
    assert game.run_to(Phase.ENTRY) == pytest.approx(waits, abs=0.02)
    assert game.world.books.fights == bool(waits)


def test_with_a_boss_in_there_is_no_second_gong_no_ladder_and_no_time_away(game):
    assert game.check(RingGong()) is Refusal.NOT_THERE
    game.ring_the_gong()
    assert game.check(RingGong()) is game.check(WorkAlone(1000)) is Refusal.BOSS_IS_IN
    game.walk_to("ladder_pad")
    assert game.check(Climb()) is Refusal.BOSS_IS_IN
    game.run_to(Phase.RESULT)
    assert game.check(Climb()) is None


def test_after_the_fifth_there_is_nobody_to_call():
    game = Below(beaten=6)
    game.walk_to("gong_pad")
    assert game.check(RingGong()) is Refusal.NOBODY_LEFT


def lose_with(game, at):
    game.ring_the_gong()
    game.walk_to(at)
    game.run_to(Phase.RESULT)
    return game.heard(Decided)[-1].cause


@pytest.mark.parametrize("missing", ["dry_rice", "salt_fish", "mushroom"])
def test_a_loss_is_blamed_on_the_ingredient_that_the_pot_waited_for(missing):
    game = Below(beaten=2)
    game.site.stocks["ledge mushroom"].add("mushroom", -4)
    for good in {"dry_rice", "salt_fish", "mushroom"} - {missing}:
        game.put(f"ledge {good}", good, 12)
    assert lose_with(game, at="pot_pad") == missing


def test_a_loss_is_blamed_on_a_pot_that_nobody_tended(game):
    game.fill_the_ledge(12)
    assert lose_with(game, at="gong_pad") == "untended"


def test_a_loss_is_blamed_on_bowls_that_nobody_carried(game):
    game.fill_the_ledge(12)
    assert lose_with(game, at="pot_pad") == "bar"


def test_bowls_left_on_the_counter_for_most_of_the_bell_are_blamed_though_some_were_served():
    game = Below(beaten=1)
    game.put(COUNTER, BOWL, 30)
    game.ring_the_gong()
    game.run_to(Phase.SOUP)
    game.run(7)
    game.put(BAR, BOWL, 14)
    game.site.signal(BAR)
    game.run_to(Phase.RESULT)
    assert game.heard(Decided)[-1].cause == "bar"


def test_a_kitchen_that_lacked_nothing_and_never_stopped_was_too_slow():
    game = Below("cellar.pot.ledge=200", beaten=3)
    game.fill_the_ledge(200)
    game.ring_the_gong()
    (lost,) = [event for event in play(game.game, steady, 55_000) if isinstance(event, Decided)]
    assert (lost.won, lost.cause) == (False, "slow")


@pytest.mark.parametrize("seconds", [3.11, 10.5, 13.26, 40.07, 75, 90])
def test_a_save_in_the_last_rush_resumes_exactly(seconds):
    game = campaign("boss_5")
    play(game, steady, round(seconds * 1000))
    again = reloaded(game)
    assert again.digest() == game.digest() and bout_of(again) == bout_of(game)
    assert play(again, steady, 100_000) == play(game, steady, 100_000)
    assert again.digest() == game.digest() and game.bosses_beaten == 5


def test_a_rush_that_cannot_be_resumed_is_called_off_and_the_soup_is_kept():
    def soup(game):
        held = sum(holding.goods.get("bowl", 0) for holding in game.cellar.holdings())
        return held + sum(game.cellar.stocks[name].count for name in ("pot", "bowl_counter", "soup_bar"))

    game = campaign("boss_5")
    play(game, steady, 30_000)
    again = reloaded(game, campaign("boss_5", "cellar.bowl_price=1700").rules)
    assert again.is_below and bout_of(again).is_local and again.bosses_beaten == 4
    assert soup(again) == soup(game)
