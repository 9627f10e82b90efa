import pytest

from floe.app.rest import RESTING_FRAME_S, SETTLING_S, Rest
from floe.input.intent import Intent
from floe.render.window import Window
from floe.ui.hud.news import Toast


class Loop:
    def __init__(self, booth):
        self.booth, self.slept = booth, []
        self.rest = Rest(booth.app, self.slept.append)

    def sleeps_after(self, seconds, dt=0.25):
        """How long the last turn slept."""
        for _ in range(round(seconds / dt)):
            self.slept.clear()
            self.booth._intent = Intent()
            self.rest.frame(dt)
        return sum(self.slept)


@pytest.fixture
def loop(booth):
    booth.begin()
    return Loop(booth)


def test_a_game_in_play_never_sleeps(loop):
    assert loop.sleeps_after(2 * SETTLING_S) == 0


def test_a_paused_game_sleeps_once_it_has_settled_and_wakes_for_the_player_or_for_news(booth, loop):
    booth.escape()
    assert loop.sleeps_after(SETTLING_S / 2) == 0
    assert loop.sleeps_after(SETTLING_S) == pytest.approx(RESTING_FRAME_S)
    booth.pad.tilt = (0, 1)
    assert loop.sleeps_after(0.25) == 0
    booth.pad.tilt = (0, 0)
    assert loop.sleeps_after(2 * SETTLING_S) > 0
    booth.app.news.post(Toast("check", "news"))
    assert loop.sleeps_after(0.5) == 0


def test_slow_frames_do_not_send_it_to_sleep_before_a_new_panel_has_been_shown(booth, loop):
    booth.escape()
    assert loop.sleeps_after(4 * SETTLING_S, dt=SETTLING_S) == 0


def test_a_minimised_game_sleeps_and_loses_no_time(booth, loop, monkeypatch):
    monkeypatch.setattr(Window, "is_seen", False)
    began = booth.game.now
    assert loop.sleeps_after(5, RESTING_FRAME_S) == pytest.approx(RESTING_FRAME_S)
    assert booth.game.now - began == 5000
