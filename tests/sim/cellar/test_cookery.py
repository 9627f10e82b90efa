import pytest

from floe.sim.cellar.cookery import CookStep, Step, judge_at, next_step
from floe.sim.cellar.events import Cooked
from floe.sim.core.commands import Refusal
from tests.below import Below, perfect


@pytest.fixture
def game():
    game = Below()
    game.walk_to("pot_pad")
    return game


def cook(game, perfect_steps):
    for step in Step:
        assert game.send(CookStep(perfect(judge_at(game.site), step) if step < perfect_steps else ())) is None


@pytest.mark.parametrize(
    ("step", "move", "score"),
    [
        *((Step.CUT, *case) for case in [(-140, 1), (141, 0.6), (290, 0.6), (-440, 0.2), (441, 0)]),
        *((Step.THROW, *case) for case in [(350, 1), (351, 0.6), (1000, 0.6), (1001, 0)]),
        *((Step.STIR, *case) for case in [(800, 1), (560, 1), (1041, 0)]),
    ],
)
def test_a_move_scores_by_how_near_it_was(game, step, move, score):
    assert float(judge_at(game.site).score(step, 0, move)) == score


def test_a_pour_speeds_up_and_its_targets_are_in_range_and_stay_put(game):
    judge = judge_at(game.site)
    assert float(judge.level_after(1000)) == 0.46
    assert len(judge.targets) == 3 and all(0.42 <= target <= 0.78 for target in judge.targets)
    game.send(CookStep())
    assert judge_at(game.site).targets == judge.targets
    for _ in range(3):
        game.send(CookStep())
    assert judge_at(game.site).targets != judge.targets


@pytest.mark.parametrize(("beats", "stars"), [(12, 0), (13, 1), (25, 2), (37, 2), (38, 3)])
def test_stirring_goes_by_the_time_in_the_band(game, beats, stars):
    judge = judge_at(game.site)
    assert judge.stars(Step.STIR, perfect(judge, Step.STIR)[:beats]) == stars


@pytest.mark.parametrize(("perfect_steps", "bowls"), [(4, 30), (3, 27), (2, 24), (1, 20)])
def test_the_stars_swell_each_batch(game, perfect_steps, bowls):
    cook(game, perfect_steps)
    game.fill_the_ledge(4)
    game.run(1)
    assert game.heard(Cooked) == [Cooked(bowls, by_the_cook=False)]


def test_the_bonus_lasts_seventy_seconds_and_cannot_be_replayed_meanwhile(game):
    cook(game, 4)
    game.run(69.99)
    assert game.check(CookStep()) is Refusal.BONUS_IS_ON
    game.run(0.01)
    assert game.check(CookStep()) is None and game.site.jobs["pot"].batch(game.site, True) == 20


def test_leaving_keeps_the_step_and_the_scores_even_across_a_changed_balance(game):
    game.send(CookStep((0,) * 6))
    game.walk_to("bar_pad")
    assert game.check(CookStep()) is Refusal.NOT_THERE
    game.reload("cellar.bowl_price=1700")
    assert (next_step(game.world), game.world.cookery.stars) == (Step.THROW, [3])


def test_too_many_moves_are_refused(game):
    assert game.send(CookStep((0,) * 7)) is Refusal.OUT_OF_RANGE
