import pytest

from floe.sim.cellar.events import Cooked
from floe.sim.core.commands import BuyLevel, Refusal, Toss
from floe.sim.core.events import Bought
from tests.audit import audit
from tests.below import CHIP, Below


@pytest.fixture
def game():
    return Below()


@pytest.mark.parametrize(("name", "raw"), [("rice", "wet_rice"), ("fish", "fillet")])
def test_a_tray_gives_only_what_its_line_has_room_for(game, name, raw):
    game.walk_to(f"tray {name}")
    game.run(3)
    assert game.goods("arms") == {raw: 6}


@pytest.mark.parametrize(("upgrades", "holds", "seconds"), [((), 6, 8), (("steam_baskets",), 10, 5)])
def test_a_rack_holds_so_many_for_so_long(game, upgrades, holds, seconds):
    game.own(*upgrades)
    game.put("arms", "wet_rice", 14)
    game.walk_to((12.5, -5.0))
    game.walk_to("line rice")
    game.run(1)
    line, times = game.line("rice"), game.world.cellar.crops["rice 0"]
    assert (len(times), game.count("arms"), line.ready(game.site)) == (holds, 14 - holds, 0)
    assert line.readying == seconds * 1000
    game.run(seconds)
    assert game.goods("arms")["dry_rice"] == holds


def test_with_full_arms_ready_ones_swap_for_raw(game):
    game.world.cellar.crops["fish 0"][:] = [0] * 6
    game.put("arms", "fillet", 6)
    game.put("arms", "bowl", 8)
    game.walk_to("line fish")
    game.run(1)
    assert game.goods("arms") == {"bowl": 8, "salt_fish": 6}
    assert len(game.world.cellar.crops["fish 0"]) == 6


def test_the_spot_moves_to_the_middle_of_the_row_and_fills_the_nearest_first(game):
    first = game.line("rice").at
    game.own("racks", levels=2)
    line = game.line("rice")
    assert first[0] == line.machines["rice 0"][0] and line.at[0] == pytest.approx(line.machines["rice 1"][0])
    game.put("arms", "wet_rice", 6)
    game.walk_to("line rice")
    game.run(1)
    assert [len(game.world.cellar.crops[f"rice {index}"]) for index in range(3)] == [0, 6, 0]


def test_four_of_each_make_twenty_bowls_but_only_while_the_pot_is_tended(game):
    game.fill_the_ledge(7)
    game.run(5)
    assert not game.heard(Cooked)
    game.walk_to("pot_pad")
    game.run(1)
    assert game.heard(Cooked) == [Cooked(20, by_the_cook=False)]
    assert game.count("ledge dry_rice") == game.count("ledge salt_fish") == 3
    assert 0 < game.count("bowl_counter") < 20
    game.run(1.5)
    assert (game.count("pot"), game.count("bowl_counter")) == (0, 20)


def test_the_pot_and_the_counter_hold_forty_each_and_the_bar_thirty(game):
    game.walk_to("pot_pad")
    for _ in range(3):
        game.fill_the_ledge(8 - game.count("ledge dry_rice"))
        game.run(6)
    assert (game.count("pot"), game.count("bowl_counter"), game.site.stocks["soup_bar"].cap) == (40, 40, 30)


def test_the_player_unloads_at_the_pot_on_every_visit(game):
    for good in ("dry_rice", "salt_fish"):
        game.walk_to("desk_pad")
        game.put("arms", good, 3)
        game.walk_to("pot_pad")
        game.run(1)
        assert game.count(f"ledge {good}") == 3


def test_the_cook_makes_fourteen_from_the_same(game):
    game.own("cook")
    game.fill_the_ledge(4)
    game.run(1)
    assert game.heard(Cooked) == [Cooked(14, by_the_cook=True)]


def test_the_first_boss_opens_the_grow_room_with_a_crop_and_a_batch_of_mushrooms():
    game = Below(beaten=1)
    assert not game.site.walls.is_free((16.0, 3.6))
    game.fight(bowls=81)
    assert game.site.walls.is_free((16.0, 3.6))
    assert (game.line("mushrooms").ready(game.site), game.count("ledge mushroom")) == (6, 4)
    assert game.site.jobs["pot"].ingredients == ("dry_rice", "salt_fish", "mushroom")


@pytest.mark.parametrize(("upgrades", "holds", "seconds"), [((), 6, 8), (("grow_shelves",), 9, 4)])
def test_a_bed_grows_one_at_a_time(upgrades, holds, seconds):
    game = Below(beaten=2)
    game.own(*upgrades)
    game.run(60)
    game.walk_to("line mushrooms")
    game.run(1)
    assert game.count("arms") == holds
    game.run(3 * seconds)
    assert game.count("arms") == holds + 3


def test_what_is_carried_can_be_thrown_in_a_drum(game):
    game.put("arms", "fillet", 5)
    game.walk_to("prep_bin")
    assert game.send(Toss()) is None and game.count("arms") == 0


def test_the_five_hires_run_the_kitchen_with_nobody_there():
    game = Below(beaten=4)
    game.own("washer", "salter", "picker", "attendant", "cook")
    game.run(240)
    assert game.tally("sold bowl") >= 44
    audit(game.game)


PRICES = {
    "racks": ([10, 15, 21, 30, 44], 0),
    "barrels": ([12, 17, 25, 37, 53], 0),
    "washer": ([15], 1),
    "salter": ([20], 1),
    "beds": ([15, 22, 32, 46, 66], 2),
    "picker": ([100], 2),
    "attendant": ([150], 2),
    "steam_baskets": ([350], 3),
    "cook": ([500], 4),
    "smokehouse": ([800], 4),
    "grow_shelves": ([4000], 5),
    "word_on_the_street": ([20, 35, 61, 107, 188, 328, 574, 1005], 0),
    "cellar_crew": ([150, 218, 315, 457, 663, 961, 1394, 2021], 0),
}


@pytest.mark.parametrize("name", PRICES)
def test_the_bench_sells_each_thing_at_its_price_once_its_opponent_is_beaten(name):
    prices, beaten = PRICES[name]
    if beaten:
        assert Below(beaten=beaten - 1).check(BuyLevel(name)) is Refusal.NEEDS_UPGRADE
    game = Below(beaten=beaten)
    game.give(1000 * sum(prices))
    assert game.check(BuyLevel(name)) is Refusal.NOT_THERE
    game.walk_to("bench")
    while game.send(BuyLevel(name)) is None:
        game.run(0.01)
    assert [bought.price / CHIP for bought in game.heard(Bought)] == prices
    assert game.check(BuyLevel(name)) is Refusal.TOP_LEVEL
    assert game.heard(Bought)[0].kind == ("level" if len(prices) == 8 else "craft")
