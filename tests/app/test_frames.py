import pytest

from floe.app.auto_graphics import FrameWatch
from floe.app.ticker import LONGEST_FRAME_S, Ticker
from floe.lab.bots import play
from floe.lab.steady import steady
from tests.story import market


@pytest.mark.parametrize("start", ["half-built", "premium_menu"])
@pytest.mark.parametrize("graphics", ["low", "high"])
def test_neither_frame_rate_nor_graphics_changes_the_game(booth, graphics, start):
    booth.choose_graphics(graphics)
    assert booth.app.renderer.profile.name == graphics
    for fps in (30, 60, 144):
        game, headless = market(start), market(start)
        booth.start(game, bot=steady)
        booth.run(4, dt=1 / fps)
        booth.frame(0.001)  # a frame's length is rounded to nanoseconds, which can leave the last tick owed
        play(headless, steady, 4000)
        assert game.digest() == headless.digest() != market(start).digest()


def test_a_long_sleep_is_not_played_out():
    assert Ticker().due(3600) == LONGEST_FRAME_S * 1000


def test_a_panel_holds_the_game_still(booth):
    game = booth.begin()
    booth.escape()
    paused_at = game.now
    booth.run(1, move=(1, 0))
    assert (booth.panel, game.now) == ("pause", paused_at)
    booth.escape()
    assert booth.panel is None
    assert game.now > paused_at


def gives_up_after(*spells):
    """Each spell is frames a second, and seconds."""
    watch, elapsed = FrameWatch(), 0
    for fps, seconds in spells:
        for _ in range(round(fps * seconds)):
            elapsed += 1 / fps
            if watch.is_too_slow(1 / fps):
                return elapsed
    return None


def test_auto_gives_up_after_six_seconds_under_45():
    assert gives_up_after((60, 10), (44, 20)) == pytest.approx(16.5, abs=0.7)


@pytest.mark.parametrize(
    "spells",
    [[(46, 60)], [(10, 8), (60, 20)], [(60, 5), (30, 4), (60, 2), (30, 4)], [(60, 5), (1 / 30, 30), (60, 5)]],
    ids=["just fast enough", "a slow start", "two short spells", "hidden for a while"],
)
def test_auto_stays_on_high(spells):
    assert gives_up_after(*spells) is None


def test_auto_drops_to_low_for_the_visit_and_says_so(booth):
    booth.begin()
    booth.choose_graphics("auto")
    assert booth.app.graphics.in_use == "high"
    assert booth.run_until(lambda: booth.says("trouble.slow.title"), dt=0.25) >= 6
    booth.run(1, dt=1 / 60)
    assert (booth.app.graphics.in_use, booth.settings.graphics) == ("low", "auto")

    booth.choose_graphics("high")
    booth.run(15, dt=0.5)
    assert booth.app.graphics.in_use == "high"
