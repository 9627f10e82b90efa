from itertools import count

import pytest

from floe.app.pace import Pace
from floe.app.start import Watch
from floe.input.intent import Action
from floe.lab.bots import BOTS, play
from floe.lab.games import bot_for
from floe.sim.cafe.recipes import SetPrices
from tests.cafe import Bistro
from tests.story import market


def watch(booth, bot, speed, start="new"):
    booth.start(market(start), watch=Watch(bot, speed))
    booth.frame(0)


@pytest.fixture(autouse=True)
def a_machine_that_keeps_up(monkeypatch):
    monkeypatch.setattr(Pace.__init__, "__defaults__", (lambda: 0,))


@pytest.mark.parametrize("bot", BOTS)
def test_a_watched_game_is_the_one_that_runs_headless_whatever_is_pressed(booth, bot):
    watch(booth, bot, 50)
    booth.run(1, dt=0.1, move=(1, 0), pressed={Action.MAIN}, held={Action.MAIN}, digit=1)
    assert booth.says("watching.nobody") if bot == "none" else booth.says("watching.bot", name=bot)
    assert booth.shows("x50") and booth.settings.lessons == []
    play(headless := market("new"), BOTS[bot], 50_000)
    assert booth.game.digest() == headless.digest()


def test_keys_and_buttons_change_the_speed_and_a_pause_stops_the_clock(booth):
    watch(booth, "steady", 3)
    booth.press(Action.RIGHT)
    assert booth.shows("x4")
    for _ in range(5):
        booth.click("slower")
    assert booth.shows("x0.25")
    booth.escape()
    paused_at = booth.game.now
    booth.run(1, dt=0.2)
    assert (booth.panel, booth.game.now) == ("pause", paused_at)


def test_at_speed_only_the_headlines_are_heard_and_news_does_not_pile_up(booth):
    watch(booth, "steady", 100, "rich")
    booth.run(2)
    assert "bought" in booth.sounds and not booth.sounds & {"chop", "sale", "coin", "step_boards"}
    assert len(booth.app.news.toasts) <= 3


def test_a_slow_machine_lets_time_go_rather_than_the_frame_and_says_so():
    """Here each turn takes 20 ms."""
    game, pace = market("new"), Pace(100, clock=count(step=0.02).__next__)
    for _ in range(21):
        pace.play(game, BOTS["steady"], due=5000, dt=0.05)
    assert (game.now, pace.reached) == (21 * 500, pytest.approx(10))
    pace.step(-1)
    assert (pace.speed, pace.reached) == (64, None)


def test_a_watched_cafe_plays_out_as_it_would_unseen_whatever_the_watcher_sends(booth):
    mode, unseen = booth.start(Bistro().cafe, watch=Watch("volume", 16)), Bistro().cafe
    assert mode.hud.cafe.send(SetPrices(150))
    booth.run(3, dt=0.25)
    play(unseen, bot_for(unseen, "volume"), mode.game.now)
    assert mode.game.now > 3000 and mode.game.digest() == unseen.digest()
    assert booth.says("watching.bot", name="volume")
