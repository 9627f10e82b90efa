from itertools import pairwise

import pytest

from floe.sim.core.events import Made, WorkBegan
from floe.sim.core.geometry import distance
from floe.sim.core.goods import make, use_up
from floe.sim.market.fishing import Hooked


def gaps(times):
    return {later - earlier for earlier, later in pairwise(times)}


def test_nothing_is_caught_until_the_player_is_on_the_pad(game):
    game.run(seconds=10)
    assert not game.heard(Hooked)
    game.walk_to("fishing_pad")
    assert game.heard(Hooked)


def test_fishing_stops_when_the_player_walks_off(game):
    game.walk_to("fishing_pad")
    game.walk_to("upgrade_square")
    caught = len(game.heard(Hooked))
    game.run(seconds=10)
    assert len(game.heard(Hooked)) == caught
    assert game.count("pile") == 3 * caught


def test_the_rod_hooks_a_fish_every_1500_ms(game):
    game.walk_to("fishing_pad")
    assert gaps(game.times_of(Hooked, seconds=4)) == {1500}


@pytest.mark.parametrize(("machine", "gap"), [("auto_harpoon", 6000), ("ice_net", 3000)])
def test_a_machine_fishes_while_the_player_is_away(game, machine, gap):
    game.own(machine)
    assert gaps(game.times_of(Hooked, seconds=13)) == {gap}


def test_crew_training_speeds_up_catching_and_chopping_past_twice(game):
    game.given("market.catchers.harpoon.gap_s=2")
    game.own("auto_harpoon")
    game.own("crew_training", levels=8)
    assert gaps(game.times_of(Hooked, seconds=3)) == {654}
    assert {began.takes for began in game.heard(WorkBegan)} == {137}


def test_a_fish_reaches_the_block_after_the_line_and_the_flight(game):
    game.own("auto_harpoon")
    assert game.times_of(WorkBegan, seconds=1) == [220 + 600]


def test_the_nearest_fish_is_the_one_hooked(game):
    game.run(seconds=3)
    harpoon = game.rules.shore.catchers["harpoon"].at
    nearest = min(game.crew("sea"), key=lambda fish: distance(harpoon, fish.at(game.now)))
    game.own("auto_harpoon")
    game.run(seconds=0.01)
    assert [fish for fish in game.crew("sea") if fish.is_hooked] == [nearest]


def test_a_fish_out_of_reach_is_left_alone(game):
    game.given("market.sea.reach_m=0.1")
    game.own("auto_harpoon")
    game.run(seconds=20)
    assert not game.heard(Hooked)


def test_the_quickest_catcher_does_not_search_empty_water_every_millisecond(game):
    game.given("market.sea.reach_m=0.1", "market.catchers.harpoon.gap_s=0.001")
    game.own("auto_harpoon")
    game.run(seconds=0.001)
    assert game.crew("harpoon")[0].wakes == 200


def test_fish_are_chopped_one_at_a_time_into_three_slices(game):
    make(game.site, game.site.stocks["block"], "fish", 3)
    assert game.times_of(Made, seconds=2) == [420, 840, 1260]
    assert (game.count("block"), game.count("pile")) == (0, 9)


def test_chopping_waits_for_room_on_the_pile(game):
    game.stock("pile", slices=52)
    make(game.site, game.site.stocks["block"], "fish")
    game.run(seconds=5)
    assert game.count("pile") == 52
    use_up(game.site, game.site.stocks["pile"], "slice", "tossed")
    game.run(seconds=0.5)
    assert game.count("pile") == 54


@pytest.mark.parametrize(("on_the_pile", "caught"), [(0, 18), (48, 2), (49, 1), (51, 1), (52, 0)])
def test_fish_on_their_way_count_against_the_piles_54(game, on_the_pile, caught):
    game.stock("pile", slices=on_the_pile)
    game.own("auto_harpoon", "ice_net")
    game.walk_to("fishing_pad")
    game.run(seconds=30)
    assert len(game.heard(Hooked)) == caught
    assert (game.count("block"), game.count("pile")) == (0, on_the_pile + 3 * caught)


def test_a_new_fish_comes_one_to_three_seconds_after_one_is_chopped(game):
    game.given("market.sea.fish=1", "market.sea.reach_m=100")
    game.own("auto_harpoon")
    (fish,) = game.crew("sea")
    for chopped in range(1, 9):
        game.run_until(lambda chopped=chopped: len(game.heard(Made)) == chopped)
        assert 0.99 <= game.run_until(lambda: fish.since <= game.now) <= 3.01


def test_sixteen_fish_swim_and_stay_in_the_sea(game):
    for _ in range(30):
        game.run(seconds=2)
        assert len(game.crew("sea")) == 16
        for fish in game.crew("sea"):
            assert game.rules.shore.sea.holds(fish.at(game.now))
            assert 0.699 <= distance(*fish.line) / fish.lap * 1000 <= 1.3
            assert fish.at(game.now) != fish.at(game.now + 0.25)
