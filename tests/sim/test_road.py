import pytest

from floe.sim.core.commands import Steer, WalkTo
from floe.sim.core.counter import Errand
from floe.sim.core.events import Honked, Served
from tests.audit import assert_nobody_overlaps

ROADS = ["southbound", "northbound"]


def crossing(game, road):
    zebra = game.rules.shore.land.crossing
    return game.site.jobs[road].path[0][0], (zebra.south + zebra.north) / 2


def hold_up(game, road, drivers=1):
    """Stand on the crossing until some drivers have all stopped."""
    game.walk_to(crossing(game, road))
    queue = [game.set_off(road) for _ in range(drivers)]
    game.run_until(lambda: all(driver.held_since is not None for driver in queue))
    return queue


def metres_short(game, driver):
    return abs(game.site.jobs[driver.job].position(driver, game.now)[1] - game.position[1])


def test_drivers_only_pass_by_until_the_window_is_built(game):
    game.given(quiet=False)
    game.stock("drive_up", slices=20)
    game.run(seconds=60)
    assert game.count("drive_up") == 20
    assert {driver.wants for road in ROADS for driver in game.crew(road)} == {0}
    assert not game.heard(Honked)


def test_a_road_with_no_passers_by_fills_once_its_window_opens(game):
    game.given("market.lanes.southbound.passer_gap_s=0", quiet=False)
    game.run(seconds=30)
    assert game.crew("southbound") == []
    game.own("drive_up")
    game.run(seconds=1)
    assert game.crew("southbound")[0].wants >= 4


@pytest.mark.parametrize("road", ROADS)
def test_drivers_stop_for_the_player_and_those_behind_wait_in_line(game, road):
    queue = hold_up(game, road, drivers=3)
    game.run(seconds=30)
    spacing = game.site.jobs[road].spacing_m
    expected = [2, 2 + spacing, 2 + 2 * spacing]
    assert [metres_short(game, driver) for driver in queue] == pytest.approx(expected, abs=0.25)


def test_a_driver_in_the_other_lane_goes_by(game):
    game.walk_to(crossing(game, "northbound"))
    game.set_off("southbound")
    game.run_until(lambda: not game.crew("southbound"), within=20)
    assert not game.heard(Honked)


def test_a_driver_who_is_already_past_goes_on(game):
    driver = game.set_off("southbound")
    lane, (_, y) = game.site.jobs["southbound"], crossing(game, "southbound")
    game.run_until(lambda: lane.position(driver, game.now)[1] < y)
    game.walk_to(crossing(game, "southbound"))
    game.run_until(lambda: not game.crew("southbound"), within=20)
    assert not game.heard(Honked)


def test_a_driver_kept_waiting_beeps_and_then_gets_angry(game):
    game.given("service.beep_after_s=1.5", "service.honk_gap_s=2", "service.angry_after_s=5")
    (driver,) = hold_up(game, "southbound")
    times = game.times_of(Honked, seconds=8)
    assert [time - driver.held_since for time in times] == [1500, 3500, 5500, 7500]
    assert [honk.angry for honk in game.heard(Honked)] == [False, False, True, True]


@pytest.mark.parametrize("road", ROADS)
def test_everyone_calms_down_and_drives_on_once_the_way_is_clear(game, road):
    queue = hold_up(game, road, drivers=3)
    game.run(seconds=10)
    game.walk_to(game.rules.shore.start)
    honks = len(game.heard(Honked))
    assert [(driver.held_up, driver.honks) for driver in queue] == [(False, 0)] * 3
    while game.crew(road):
        assert_nobody_overlaps(game)
        game.run(seconds=0.1)
        assert game.now < 120_000
    assert len(game.heard(Honked)) == honks


def test_the_player_cannot_be_steered_through_a_stopped_driver(game):
    (driver,) = hold_up(game, "southbound")
    _, y = game.position
    game.send(Steer(0, 100))
    game.run(seconds=3)
    assert y < game.position[1] < y + 1
    assert driver.held_up and metres_short(game, driver) >= 1.25


def test_a_walk_goes_round_stopped_drivers(game):
    hold_up(game, "southbound", drivers=2)
    x, y = game.position
    game.send(WalkTo(x, y + 9))
    while not game.player.is_still(game.now):
        vehicles = game.site.jobs["southbound"].stopped_vehicles(game.site)
        assert not any(vehicle.holds(game.position) for vehicle in vehicles)
        game.run(seconds=0.01)
    assert game.position == (x, y + 9)


def test_a_customer_held_up_on_the_road_loses_no_patience(game):
    game.own("drive_up")
    game.stock("drive_up", slices=4)
    lane = game.lane_of("drive_up")
    x, y = lane.path[game.rules.shore.counters["drive_up"].stop]
    game.walk_to((x, y + 3))
    driver = game.set_off(lane.name, wants=4)
    game.run(seconds=90)
    assert (driver.errand, driver.got) == (Errand.ORDERING, 0)
    game.walk_to(game.rules.shore.start)
    game.run(seconds=10)
    assert game.world.reviews == [5]


def test_stepping_about_in_front_of_a_driver_at_the_window_neither_hurries_nor_annoys_them(game):
    game.given("service.item_s=30")
    game.own("drive_up")
    game.stock("drive_up", slices=8)
    lane = game.lane_of("drive_up")
    x, y = lane.path[game.rules.shore.counters["drive_up"].stop]
    game.walk_to((x, y - 2.4))
    driver = game.customer(wants=8, at="drive_up")
    for _ in range(4):
        game.walk_to((x, y - 1.6))
        game.walk_to((x, y - 2.4))
    game.walk_to((x, y - 1.6))
    game.run(seconds=10)
    assert len(game.heard(Served)) == 1 and driver.owes > 0
    assert not game.heard(Honked)
