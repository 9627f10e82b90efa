"""The rules of Sushi Chef."""

from collections import Counter
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floe.content.files import BadInputError
from floe.lab.bots import play
from floe.lab.players.perfect import perfect
from floe.sim.shift.commands import CycleRack, Pick, Serve, TakeOff, tap
from floe.sim.shift.events import Added, Ended, Plated, Refusal, Removed, Spoiled, Ticked
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import INGREDIENTS, STATIONS
from floe.sim.shift.world import Ending
from tests.story import rules_with

RECIPES = {
    "salmon_roll": (("rice", "nori", "salmon"), 100),
    "tuna_nigiri": (("rice", "tuna"), 80),
    "avocado_roll": (("rice", "nori", "avocado"), 90),
    "shrimp_roll": (("rice", "nori", "shrimp"), 110),
}


def new(seed=1, **how):
    shift = Shift.new(rules_with(), seed, **how)
    shift.advance(0)
    return shift


def work(shift, *stations):
    for station in stations:
        assert shift.send(tap(station, shift.cook_at(station))) is None
    return shift.advance(0)


def serve(shift, recipe):
    shift.world.order = recipe
    return work(shift, *RECIPES[recipe][0], "board")


def spoil(shift):
    return work(shift, "nori", "board")


def test_a_shift_opens_with_a_minute_three_lives_and_the_four_recipes():
    shift = new()
    world = shift.world
    assert (world.seconds_left, world.lives, world.score, world.combo, world.board) == (60, 3, 0, 0, [])
    assert {name: (one.sequence, one.reward) for name, one in shift.kitchen.rules.recipes.items()} == RECIPES


def test_an_order_scores_its_reward_and_ten_for_each_right_one_before_it():
    shift = new()
    points = [event.points for recipe in RECIPES for event in serve(shift, recipe) if type(event) is Plated]
    assert points == [100, 80 + 10, 90 + 20, 110 + 30]
    assert (shift.world.score, shift.world.combo, shift.world.board) == (440, 4, [])


def test_a_wrong_order_costs_a_life_and_the_combo_and_is_still_wanted():
    shift = new()
    serve(shift, "salmon_roll")
    wanted = shift.world.order
    assert spoil(shift)[-1] == Spoiled(wanted, ("nori",), 2)
    world = shift.world
    assert (world.order, world.score, world.combo, world.best_combo, world.board) == (wanted, 100, 0, 1, [])
    serve(shift, "tuna_nigiri")
    assert world.score == 180


@pytest.mark.parametrize("recipe", RECIPES)
def test_only_the_exact_sequence_is_right(recipe):
    shift, right = new(is_practice=True), []
    for board in (board for length in range(1, 5) for board in permutations(INGREDIENTS, length)):
        shift.world.order = recipe
        right += [event.board for event in work(shift, *board, "board") if type(event) is Plated]
    assert right == [RECIPES[recipe][0]]


def test_a_second_tap_takes_an_ingredient_off_and_the_rest_close_up():
    shift = new()
    assert work(shift, "rice", "nori", "tuna", "rice", "rice")[-2:] == [
        Removed("rice", 0, 0),
        Added("rice", 2, 0),
    ]
    assert shift.send(TakeOff(1)) is None
    assert shift.world.board == ["nori", "rice"]
    assert [shift.send(TakeOff(slot)) for slot in (2, -1)] == [Refusal.NOT_ON_THE_BOARD] * 2


def test_the_rack_gives_the_first_fish_that_is_missing_and_then_comes_round():
    shift = new()
    work(shift, "rack", "rack", "rack")
    assert shift.world.board == ["salmon", "tuna", "shrimp"]
    work(shift, "rack")
    assert shift.world.board == ["tuna", "shrimp"]
    work(shift, "rack")
    assert shift.world.board == ["tuna", "shrimp", "salmon"]


def test_a_double_tap_on_the_board_is_free_but_serving_it_bare_is_not():
    shift = new()
    serve(shift, "tuna_nigiri")
    assert shift.send(Serve()) is Refusal.JUST_SERVED
    shift.advance(400)
    work(shift, "board")
    assert shift.world.lives == 2


def test_the_clock_shows_whole_seconds_rounded_up_and_ends_the_shift():
    shift = new()
    serve(shift, "shrimp_roll")
    assert (shift.advance(999), shift.world.seconds_left) == ([], 60)
    assert shift.advance(59_000) == [Ticked(left) for left in range(59, 0, -1)]
    assert (shift.world.seconds_left, shift.is_over) == (1, False)
    assert shift.advance(5000) == [Ticked(0), Ended(Ending.TIME, 110)]
    assert shift.world.seconds_left == 0
    assert {shift.send(tap(station)) for station in STATIONS} == {Refusal.OVER}


def test_the_third_wrong_order_ends_the_shift_and_stops_its_clock():
    shift = new()
    shift.advance(10_500)
    assert [type(spoil(shift)[-1]) for _ in range(2)] == [Spoiled, Spoiled]
    assert spoil(shift)[-1] == Ended(Ending.LIVES, 0)
    assert (shift.advance(60_000), shift.world.seconds_left, shift.world.lives) == ([], 50, 0)
    assert shift.send(Pick("rice")) is Refusal.OVER


def test_a_practice_has_no_clock_and_costs_no_lives():
    shift = new(is_practice=True)
    assert shift.advance(3_600_000) == []
    for _ in range(5):
        spoil(shift)
    assert (shift.world.seconds_left, shift.world.lives, shift.is_over) == (None, 3, False)


@pytest.mark.parametrize("recipe", RECIPES)
@pytest.mark.parametrize("cook", [0, 1])
def test_neither_of_two_cooks_can_lay_an_order_alone(recipe, cook):
    shift = new(players=2)
    assert Refusal.NOT_YOURS in [shift.send(Pick(ingredient, cook)) for ingredient in RECIPES[recipe][0]]


def test_two_cooks_share_the_score_and_the_lives_but_not_their_ingredients():
    shift = new(players=2)
    serve(shift, "avocado_roll")
    spoil(shift)
    assert (shift.world.score, shift.world.lives) == (90, 2)
    work(shift, "rice", "tuna")
    assert {shift.send(theirs) for theirs in (TakeOff(0, 1), TakeOff(1, 0), CycleRack(0), Serve(0))} == {
        Refusal.NOT_YOURS
    }


def test_an_unknown_cook_or_ingredient_is_refused():
    assert [new().send(command) for command in (Pick("rice", 1), Pick("fugu"))] == [Refusal.UNKNOWN] * 2


@pytest.mark.parametrize(
    ("sequence", "why"),
    [('["rice", "nori"]', "both cooks"), ("[]", "both cooks"), ('["rice", "tuna", "rice"]', "once")],
)
def test_a_recipe_that_could_not_be_made_or_shared_is_refused(sequence, why):
    with pytest.raises(BadInputError, match=f"shift.recipes.tuna_nigiri.sequence.*{why}"):
        rules_with(f"shift.recipes.tuna_nigiri.sequence={sequence}")


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_the_perfect_bot_serves_all_four_recipes_without_losing_a_life(seed, players):
    shift = new(seed, players=players)
    shift.journal = []
    play(shift, perfect, 60_000)
    world, served = shift.world, sum(shift.world.served.values())
    assert (set(world.served), world.lives, world.ending) == (set(RECIPES), 3, Ending.TIME)
    rewards = sum(RECIPES[recipe][1] * count for recipe, count in world.served.items())
    assert world.score == rewards + 10 * sum(range(served))
    assert len(shift.journal) <= 2 * 60
    assert {command.player for _, command in shift.journal} == set(range(players))


def test_the_perfect_bot_clears_a_board_that_it_finds_wrong():
    shift = new(players=2)
    work(shift, "avocado", "nori", "rice")
    play(shift, perfect, 6000)
    assert (shift.world.combo, shift.world.lives) == (1, 3)


def test_each_recipe_is_ordered_about_as_often_as_the_next():
    orders = Counter(new(seed).world.order for seed in range(400))
    assert set(orders) == set(RECIPES)
    assert all(70 <= count <= 130 for count in orders.values())


@settings(max_examples=30)
@given(st.lists(st.tuples(st.sampled_from(STATIONS), st.integers(0, 1), st.integers(0, 9000)), max_size=30))
def test_any_play_comes_out_the_same_in_long_steps_or_short(moves):
    whole = new(players=2)
    halved, events, again = whole.fork(), [], []
    for station, cook, wait in moves:
        assert whole.send(tap(station, cook)) == halved.send(tap(station, cook))
        events += whole.advance(wait)
        again += halved.advance(wait // 2) + halved.advance(wait - wait // 2)
    assert (events, whole.digest()) == (again, halved.digest())
    assert whole.world.lives == 3 - sum(type(event) is Spoiled for event in events) >= 0
    assert len(set(whole.world.board)) == len(whole.world.board)
