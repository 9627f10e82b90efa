from collections import defaultdict
from functools import cache
from random import Random

import pytest

from floe.lab.bots import play
from floe.lab.forecast import Forecast, Verdict, verdict_for
from floe.lab.rounds import rush
from floe.lab.steady import steady
from floe.sim.cellar.cookery import CookStep, judge_at, next_step
from floe.sim.cellar.ring import Phase, RingGong
from floe.sim.core.commands import WalkTo
from floe.sim.core.units import MINUTE_MS
from tests.below import bout_of, campaign, perfect
from tests.story import rules_with

GONG = rules_with().cellar.pads["gong_pad"].at


def go_to_the_gong(game):
    game.send(WalkTo(*GONG))
    game.advance(game.player.walk.ends - game.now + 10)


def sharp(game):
    return rush(game.site)


def dawdling(dice):
    """Lets one turn in three go by."""
    return lambda game: None if dice.random() < 1 / 3 else sharp(game)


def showing_off(game):
    """Plays a perfect cooking game whenever it can."""
    if game.check(CookStep()) is None:
        return CookStep(perfect(judge_at(game.site), next_step(game.world)))
    return sharp(game)


def rung_and_played(game, bot):
    game = game.fork()
    game.cellar.elsewhere = None
    assert game.send(RingGong()) is None
    while bout_of(game).called or bout_of(game).phase in (Phase.ENTRY, Phase.SOUP):
        play(game, bot, 1000)
    return bout_of(game)


@cache
def sampled_states():
    """Along the steady bot's way to the last boss, some after the kitchen has been left to run down."""
    game, dice, states = campaign("cellar"), Random(1), defaultdict(list)
    game.cellar.elsewhere = None
    while game.bosses_beaten < 5:
        play(game, steady, dice.randrange(4000, 14_000, 250))
        if not game.site.needs_the_player() and game.bosses_beaten < 5:
            for neglect_s in (0, dice.randrange(20, 100)):
                state = game.fork()
                state.cellar.elsewhere = None
                go_to_the_gong(state)
                state.advance(neglect_s * 1000)
                states[Forecast(state).finish()].append(state)
    return {verdict: dice.sample(found, min(len(found), 30)) for verdict, found in states.items()}


def share_won(verdict, bot):
    states = sampled_states()[verdict]
    assert len(states) >= 20
    return sum(rung_and_played(state, bot).is_won for state in states) / len(states)


@pytest.mark.parametrize(
    ("turned", "verdict"),
    [
        (59, "lose"),
        (60, "likely_lose"),
        (84, "likely_lose"),
        (85, "maybe"),
        (100, "likely_win"),
        (120, "win"),
    ],
)
def test_the_verdict_goes_by_the_share_of_what_it_takes(turned, verdict):
    assert verdict_for(turned, 100, rules_with().balance.cellar.forecast) == verdict


def test_the_verdicts_can_be_trusted():
    dawdler = dawdling(Random(2))
    shares = {verdict: share_won(verdict, dawdler) for verdict in Verdict}
    assert list(shares.values()) == sorted(shares.values())
    assert (
        shares[Verdict.WIN] >= 0.9
        and shares[Verdict.WIN] > shares[Verdict.LIKELY_WIN] > shares[Verdict.MAYBE]
    )
    assert shares[Verdict.LOSE] == share_won(Verdict.LOSE, sharp) == share_won(Verdict.LOSE, showing_off) == 0


def test_a_forecast_is_exact_for_its_own_way_of_playing_and_leaves_the_game_alone():
    game = campaign("boss_3")
    while game.site.needs_the_player() or not bout_of(game).is_local:
        play(game, steady, 1000)
    go_to_the_gong(game)
    before, forecast = game.digest(), Forecast(game)
    forecast.finish()
    assert game.digest() == before and game.advance(0) == []
    assert forecast.turned == len(rung_and_played(game, sharp).fed) > 100


def test_ringing_the_gong_nonstop_earns_less_than_steady_play():
    def gong_happy(game):
        if not game.player.is_still(game.now):
            return None
        if game.bosses_beaten < 5 and not game.site.needs_the_player():
            return RingGong() if game.position == GONG else WalkTo(*GONG)
        return steady(game)

    earned = []
    for bot in (gong_happy, steady):
        game = campaign("cellar")
        before = game.world.books.earned
        play(game, bot, 20 * MINUTE_MS)
        earned.append(game.world.books.earned - before)
    assert earned[0] < earned[1]
