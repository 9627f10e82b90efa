import pytest

from floe.sim.core.commands import Toss
from floe.sim.core.goods import use_up
from floe.sim.restaurant.farm import Field, Reaped
from tests.audit import assert_books_balance

TERRACES = ("rice_terrace", "second_terrace", "third_terrace")
# Rice that is put down stays on the kitchen line.
NO_COOKING = "restaurant.machines.cooker.work_s=3600"


def clumps(game, field):
    return game.site.jobs[field].clumps


def ripe(game, field):
    return game.site.jobs[field].ripe(game.site)


def seconds_to_regrow(game, field):
    game.ripen(field, [])
    game.walk_to(clumps(game, field)[0])
    game.ripen(field, [0])
    game.run_until(lambda: not ripe(game, field))
    cut = game.now
    game.walk_to("rice_pad")
    game.run_until(lambda: ripe(game, field))
    return pytest.approx((game.now - cut) / 1000, abs=0.011)


def test_the_restaurant_opens_with_six_clumps_and_each_terrace_has_18(game):
    game.given_a_restaurant()
    counts = []
    for terrace in (None, *TERRACES):
        game.own(*filter(None, [terrace]))
        counts.append(sum(len(field.clumps) for field in game.site.jobs_of(Field)))
    assert counts == [6, 18, 36, 54]


def test_a_new_field_ripens_a_clump_at_a_time(game):
    game.given_a_restaurant()
    counts = []
    for _ in range(6):
        game.run(seconds=2.5)
        counts.append(len(ripe(game, "patch")))
    assert counts == [1, 2, 3, 4, 5, 6]


def test_planting_round_the_patch_leaves_its_ripe_rice_standing(game):
    game.given_a_restaurant()
    game.run(seconds=15)
    patch = clumps(game, "patch")
    game.own("rice_terrace")
    standing = [clumps(game, "bottom_terrace")[clump] for clump in ripe(game, "bottom_terrace")]
    assert standing == [pytest.approx(spot) for spot in patch]


def test_the_patch_ripens_in_15_seconds_whatever_is_bought(game):
    game.given_a_restaurant(owning=["kitchen_crew", "fertilizer"])
    assert seconds_to_regrow(game, "patch") == 15


@pytest.mark.parametrize(("level", "seconds"), [(0, 30), (1, 20), (2, 13.333), (3, 8.889)])
def test_a_terrace_ripens_in_30_seconds_and_only_fertilizer_speeds_it_up(game, level, seconds):
    game.given_a_restaurant(owning=["rice_terrace", "kitchen_crew", *["fertilizer"] * level])
    assert seconds_to_regrow(game, "bottom_terrace") == seconds


def test_fertilizer_helps_the_rice_that_is_already_growing(game):
    game.given_a_restaurant(owning=["rice_terrace"])
    game.own("fertilizer")
    game.run(seconds=20)
    assert len(ripe(game, "bottom_terrace")) == 18


def test_rice_sown_under_a_slower_balance_does_not_keep_its_pace(game):
    game.given_a_restaurant("restaurant.farm.patch_ripens_s=3600")
    game.reload()
    game.run(seconds=15)
    assert len(ripe(game, "patch")) == 6


def test_wading_cuts_the_ripe_clumps_in_reach_and_no_others(game):
    game.given_a_restaurant()
    game.ripen("patch", [])
    game.walk_to(clumps(game, "patch")[2])
    game.ripen("patch", [0, 2, 3])
    game.walk_to(clumps(game, "patch")[0])
    game.run(seconds=1)
    assert (game.goods("arms"), ripe(game, "patch")) == ({"rice": 2}, [3])
    assert [reaped.at for reaped in game.heard(Reaped)] == [clumps(game, "patch")[clump] for clump in (2, 0)]


def wade_through_the_patch(game):
    game.ripen("patch")
    for clump in clumps(game, "patch"):
        game.walk_to(clump)
        game.run(seconds=0.2)


def test_full_arms_leave_the_rice_standing_while_the_kitchen_wants_their_fish(game):
    game.given_a_restaurant()
    game.walk_to("patch_bin")
    game.stock("arms", slices=6)
    wade_through_the_patch(game)
    assert (game.goods("arms"), len(ripe(game, "patch"))) == ({"slice": 6}, 6)


@pytest.mark.parametrize(("room", "in_arms"), [(0, {"rice": 6}), (2, {"slice": 2, "rice": 4})])
def test_fish_that_the_kitchen_has_no_room_for_goes_back_to_the_pile_even_a_full_one(game, room, in_arms):
    game.given_a_restaurant()
    game.walk_to("patch_bin")
    for stock, slices in (("line_fish", 48 - room), ("pile", 54), ("arms", 6)):
        game.stock(stock, slices)
    wade_through_the_patch(game)
    assert (game.goods("arms"), game.count("pile")) == (in_arms, 54 + 6 - room)
    assert_books_balance(game)


def test_taking_from_the_stack_makes_room_in_the_same_way(game):
    game.given_a_restaurant(owning=["rice_terrace", "farmer"])
    game.ripen("bottom_terrace", [])
    game.walk_to("stack_pad")
    game.stock("line_fish", slices=48)
    game.stock("arms", slices=6)
    game.stock("rice_stack", bags=4)
    game.run(seconds=1)
    assert (game.goods("arms"), game.count("pile")) == ({"slice": 2, "rice": 4}, 4)


def test_arms_carry_both_and_each_pad_takes_its_own(game):
    game.given_a_restaurant(NO_COOKING)
    game.stock("arms", slices=2, bags=4)
    game.walk_to("rice_pad")
    game.run(seconds=1)
    assert (game.goods("arms"), game.goods("line_rice")) == ({"slice": 2}, {"rice": 4})
    game.walk_to("fish_pad")
    game.run(seconds=1)
    assert (game.goods("arms"), game.goods("line_fish")) == ({}, {"slice": 2})


def test_the_bin_by_the_patch_takes_both(game):
    game.given_a_restaurant()
    game.walk_to("patch_bin")
    game.stock("arms", slices=2, bags=4)
    assert game.send(Toss()) is None
    assert (game.count("arms"), game.tally("tossed slice"), game.tally("tossed rice")) == (0, 2, 4)


@pytest.mark.parametrize(("ripened", "first_cut"), [([15, 16, 17], [15, 16, 17]), ([2, 3], None), ([7], [7])])
def test_the_farmer_sweeps_the_ripe_clumps_either_side_but_not_round_a_corner(game, ripened, first_cut):
    game.given_a_restaurant(owning=["rice_terrace", "farmer"])
    game.ripen("bottom_terrace", ripened[1:2] or ripened)
    game.run(seconds=0.01)
    game.ripen("bottom_terrace", ripened)
    game.run_until(lambda: game.count("rice_stack"))
    assert sorted(set(ripened) - set(ripe(game, "bottom_terrace"))) == (first_cut or [3])
    assert game.count("rice_stack") == len(first_cut or [3])


def test_a_trained_farmer_keeps_up_with_a_terrace_until_the_stack_holds_40(game):
    game.given_a_restaurant(owning=["rice_terrace", "farmer", *["kitchen_crew"] * 5])
    job, (farmer,) = game.site.jobs["farmers"], game.crew("farmers")
    game.run(seconds=0.01)
    assert job.waits_for(farmer, game.site) == "sprout"
    game.run_until(lambda: farmer.aim)
    assert job.waits_for(farmer, game.site) == ""
    assert game.run_until(lambda: game.count("rice_stack") == 36) < 66
    game.run(seconds=60)
    assert (game.count("rice_stack"), job.waits_for(farmer, game.site)) == (40, "room")
    use_up(game.site, game.site.stocks["rice_stack"], "rice", "tossed", 5)
    assert game.run_until(lambda: game.count("rice_stack") == 40) < 10


def test_the_farmer_finds_nothing_where_the_player_got_there_first(game):
    game.given_a_restaurant(owning=["rice_terrace", "farmer"])
    game.ripen("bottom_terrace", [0])
    game.run(seconds=0.01)
    game.ripen("bottom_terrace", [])
    game.run(seconds=10)
    assert game.count("rice_stack") == 0


def test_the_porter_carries_18_bags_at_a_time_to_the_kitchen(game):
    game.given_a_restaurant(NO_COOKING, owning=["rice_terrace", "farmer", "porter"])
    game.ripen("bottom_terrace", [])
    route, (porter,) = game.site.jobs["porters"], game.crew("porters")
    game.run(seconds=10)
    assert route.waits_for(porter, game.site) == "rice"
    game.stock("rice_stack", bags=40)
    game.stock("line_rice", bags=20)
    game.run_until(lambda: porter.bound_for == "line_rice")
    assert (porter.arms.count, route.waits_for(porter, game.site)) == (18, "")
    game.run(seconds=60)
    assert (game.count("line_rice"), porter.arms.count, game.count("rice_stack")) == (48, 8, 4)
    assert route.waits_for(porter, game.site) == "room"
