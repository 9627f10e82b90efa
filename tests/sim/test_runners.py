import pytest

from floe.sim.core.goods import use_up


@pytest.fixture(autouse=True)
def runners_of_known_strength(game):
    game.given("market.haulers.runners.walk_m_per_s=3.3", "market.haulers.runners.load=8")


def hire(game):
    """Gives the runner once they stand at the pile."""
    game.own("runner")
    game.run(seconds=5)
    return game.crew("runners")[0]


def test_a_runner_carries_8_at_a_time_to_the_counter(game):
    runner = hire(game)
    game.stock("pile", slices=20)
    assert game.run_until(lambda: runner.bound_for == "walk_up") == pytest.approx(8 * 0.08, abs=0.011)
    assert (runner.arms.count, game.count("pile")) == (8, 12)
    game.run(seconds=40)
    assert (runner.arms.count, game.count("pile"), game.count("walk_up")) == (0, 0, 20)


def test_a_runner_waits_at_an_empty_pile(game):
    runner = hire(game)
    game.run(seconds=60)
    assert runner.walk.at(game.now) == game.rules.shore.routes["runners"].spots["pile"][0]


def test_a_runner_leaves_part_loaded_after_waiting_1200_ms(game):
    runner = hire(game)
    game.stock("pile", slices=3)
    assert game.run_until(lambda: runner.bound_for == "walk_up") == pytest.approx(3 * 0.08 + 1.2, abs=0.011)
    assert runner.arms.count == 3


@pytest.mark.parametrize(("fuller", "lower"), [("walk_up", "drive_up"), ("drive_up", "walk_up")])
def test_a_runner_goes_to_the_lowest_counter(game, fuller, lower):
    game.own("drive_up", "runner")
    game.stock(fuller, slices=1)
    game.stock("pile", slices=8)
    game.run(seconds=20)
    assert (game.count(fuller), game.count(lower)) == (1, 8)


def test_no_runner_goes_to_a_window_that_is_not_built(game):
    game.stock("walk_up", slices=30)
    game.stock("pile", slices=8)
    game.own("runner")
    game.run(seconds=20)
    assert (game.count("walk_up"), game.count("drive_up")) == (38, 0)


def test_two_runners_do_not_both_run_to_the_same_empty_counter(game):
    game.own("drive_up", "runner", "second_runner")
    game.run(seconds=5)
    game.stock("pile", slices=16)
    game.run(seconds=20)
    assert (game.count("walk_up"), game.count("drive_up")) == (8, 8)


def test_a_runner_holds_on_at_a_full_counter_until_it_has_room(game):
    runner = hire(game)
    game.stock("walk_up", slices=45)
    game.stock("pile", slices=8)
    game.run(seconds=20)
    assert (runner.arms.count, game.count("walk_up")) == (5, 48)
    game.customer(wants=3)
    game.run(seconds=5)
    assert (runner.arms.count, game.count("walk_up")) == (2, 48)


def test_a_runner_at_a_full_counter_moves_on_when_the_other_has_room(game):
    game.own("drive_up")
    runner = hire(game)
    for stock, slices in (("walk_up", 48), ("drive_up", 48), ("pile", 8)):
        game.stock(stock, slices)
    game.run(seconds=20)
    assert runner.bound_for == "walk_up"
    use_up(game.site, game.site.stocks["drive_up"], "slice", "sold", 20)
    game.run(seconds=20)
    assert (runner.arms.count, game.count("drive_up")) == (0, 36)


@pytest.mark.parametrize(("level", "pace"), [(0, 1), (1, 1.15), (4, 1.15**4), (5, 2), (8, 2)])
def test_crew_training_speeds_runners_up_to_twice(game, level, pace):
    game.own("crew_training", levels=level)
    runner = hire(game)
    game.stock("pile", slices=8)
    assert game.run_until(lambda: runner.bound_for == "walk_up") == pytest.approx(0.64 / pace, abs=0.015)
    assert runner.walk.metres_per_ms * 1000 == pytest.approx(3.3 * pace)


def test_three_runners_stand_side_by_side(game):
    game.own("runner", "second_runner", "third_runner")
    game.run(seconds=10)
    assert len({runner.walk.at(game.now) for runner in game.crew("runners")}) == 3
