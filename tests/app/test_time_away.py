import time

import pytest

from floe.save.snapshot import capture
from tests.story import market

HOUR_S = 3600


@pytest.fixture
def clock(booth):
    """Seconds to add to the wall clock."""
    ahead = [0]
    booth.app.absence.clock = lambda: time.time() + ahead[0]
    return ahead


def come_back(booth, after_s, start="porter"):
    """To a save of that age. Gives the game as it was left."""
    contents = capture(left := market(start))
    contents.saved_at = time.time() - after_s
    booth.app.keeper.flush()
    booth.slot.write(contents)
    booth.app.open_slot(1)
    booth.run(0.1)
    return left


def in_the_tills(game):
    return sum(map(sum, game.world.shore.tills.values()))


@pytest.mark.parametrize(("after_s", "worked_s"), [(600, 60), (HOUR_S, 360), (72 * HOUR_S, 600)])
def test_the_crew_works_a_tenth_of_it_and_the_card_says_what_they_took(booth, after_s, worked_s):
    left, game = come_back(booth, after_s), booth.game
    assert game.world.away == pytest.approx(worked_s * 1000, abs=500)
    assert game.played == left.played
    taken = game.world.books.earned - left.world.books.earned
    assert taken > 0
    assert (booth.panel, booth.shows(booth.words.cash(taken))) == ("away", True)
    assert in_the_tills(game) - in_the_tills(left) == taken
    assert (game.world.wallet.cash, game.world.reviews) == (left.world.wallet.cash, left.world.reviews)
    booth.tap("face_a")
    assert booth.panel is None


def test_killing_the_game_at_the_card_does_not_pay_twice(booth):
    come_back(booth, HOUR_S)
    earned, away = booth.game.world.books.earned, booth.game.world.away
    booth.app.keeper.flush()
    booth.app.mode = None
    booth.app.open_slot(1)
    assert (booth.game.world.books.earned, booth.game.world.away, booth.panel) == (earned, away, None)


@pytest.mark.parametrize("after_s", [30, -HOUR_S], ids=["a quick restart", "a clock set back"])
def test_what_is_no_absence(booth, after_s):
    left = come_back(booth, after_s)
    assert (booth.game.world.away, booth.panel) == (0, None)
    assert booth.game.world.wallet.cash >= left.world.wallet.cash


def test_a_sleep_in_the_middle_of_play_pays_once(booth, clock):
    game = booth.resume("porter")
    played, clock[0] = game.played, HOUR_S
    booth.frame(HOUR_S)
    assert (booth.panel, game.played) == ("away", played)
    booth.click("ok")
    booth.run(1)
    assert booth.panel is None
    assert game.world.away == booth.saved().progress.away_ms == pytest.approx(360_000, abs=500)


def test_a_clock_set_back_in_play_costs_nothing_now_or_later(booth, clock):
    game = booth.resume("porter")
    began, clock[0] = game.now, -24 * HOUR_S
    booth.run(1)
    assert (game.now - began, game.world.away, booth.panel) == (1000, 0, None)
    clock[0] += 600
    booth.frame()
    assert game.world.away == pytest.approx(60_000, abs=500)


def test_the_setting_turns_it_off_and_nothing_is_owed_when_it_is_back_on(booth):
    booth.begin()
    booth.click("gear")
    booth.click("time away")
    come_back(booth, HOUR_S)
    assert (booth.game.world.away, booth.panel) == (0, None)
    booth.settings.time_away = True
    booth.reopen()
    assert (booth.game.world.away, booth.panel) == (0, None)


def test_there_is_no_card_when_nothing_was_earned(booth):
    come_back(booth, HOUR_S, start="new")
    assert booth.game.world.away
    assert booth.panel is None


def test_time_at_the_title_is_counted_from_the_save_alone(booth, clock):
    booth.resume("porter")
    booth.escape()
    booth.click("leave")
    assert booth.shows("Floe Sushi")
    assert booth.shows(f"{market('porter').tiles_built}/12")
    clock[0] = 600
    booth.frame()
    assert booth.panel is None
    booth.press(digit=1)
    assert booth.game.world.away == pytest.approx(60_000, abs=1000)
