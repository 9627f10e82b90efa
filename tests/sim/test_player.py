from math import inf, nan

import pytest

from floe.sim.core.commands import Refusal, Steer, Toss, WalkTo
from floe.sim.core.events import Moved, SetOff, SteppedOn, Tossed
from floe.sim.core.geometry import distance
from floe.sim.core.walking import length
from tests.story import reloaded


@pytest.mark.parametrize(("upgrades", "speed"), [((), 4.2), (("snow_boots",), 5.8)])
def test_walking_speed(game, upgrades, speed):
    game.own(*upgrades)
    took = game.walk_to("fishing_pad")
    assert took == pytest.approx(length(game.player.walk.path) / speed, abs=0.011)
    assert game.position == game.spot("fishing_pad")
    assert game.heard(SetOff) == [SetOff(game.position)]


@pytest.mark.parametrize(
    ("steer", "speed"), [(Steer(100, 0), 4.2), (Steer(-100, 100), 4.2), (Steer(0, -50), 2.1)]
)
def test_steering_goes_by_the_tilt_and_is_no_faster_on_a_diagonal(game, steer, speed):
    start = game.position
    game.send(steer)
    game.run(seconds=0.1)
    game.send(Steer(0, 0))
    game.run(seconds=1)
    assert distance(start, game.position) == pytest.approx(speed / 10)


def test_steering_afresh_every_millisecond_gains_nothing(game):
    start = game.position
    for _ in range(100):
        game.send(Steer(100, 0))
        game.run(seconds=0.001)
    assert distance(start, game.position) == pytest.approx(0.42)


def test_steering_cuts_a_walk_short(game):
    game.send(WalkTo(*game.spot("fishing_pad")))
    game.run(seconds=0.2)
    stopped_at = game.position
    game.send(Steer(0, 0))
    game.run(seconds=5)
    assert game.position == stopped_at


def test_a_purchase_does_not_cut_a_walk_short(game):
    game.send(WalkTo(*game.spot("fishing_pad")))
    game.run(seconds=0.2)
    game.own("snow_boots")
    game.run(seconds=5)
    assert game.position == game.spot("fishing_pad")


def test_the_player_steps_out_of_whatever_is_built_on_them(game):
    window = next(prop for prop in game.rules.shore.props if prop.needs == "drive_up" and prop.solid)
    game.walk_to(window.at)
    stood_at = game.position
    game.own("drive_up")
    assert not game.site.walls.is_free(stood_at)
    assert game.site.walls.is_free(game.position)


@pytest.mark.parametrize(
    "command", [Steer(101, 0), Steer(0, -101), WalkTo(nan, 0), WalkTo(0, inf), WalkTo(-1e9, 0)]
)
def test_a_command_out_of_range_is_refused_and_changes_nothing(game, command):
    game.game.journal, before = [], game.digest()
    assert game.send(command) is Refusal.OUT_OF_RANGE
    assert (game.digest(), game.journal) == (before, [])


def test_minus_zero_is_the_same_place_as_zero(game):
    game.send(WalkTo(0.0, 0.0))
    copy = reloaded(game.game)
    for either in (game, copy):
        either.send(WalkTo(-0.0, -0.0))
    assert game.digest() == copy.digest()


def test_stepping_on_a_pad_is_told_once(game):
    game.walk_to("fishing_pad")
    game.run(seconds=3)
    assert game.heard(SteppedOn).count(SteppedOn("fishing_pad")) == 1


@pytest.mark.parametrize(("upgrades", "armful"), [((), 6), (("bigger_arms",), 14)])
def test_arms_fill_at_the_pile(game, upgrades, armful):
    game.own(*upgrades)
    game.stock("pile", slices=20)
    game.walk_to("pile_pad")
    game.run(seconds=2)
    assert (game.count("arms"), game.count("pile")) == (armful, 20 - armful)


def test_slices_are_picked_up_one_every_60_ms(game):
    game.walk_to("pile_pad")
    game.stock("pile", slices=3)
    began = game.now
    assert game.times_of(Moved, seconds=1) == [began, began + 60, began + 120]


def test_what_a_full_counter_cannot_take_stays_in_the_arms(game):
    game.stock("walk_up", slices=46)
    game.stock("arms", slices=6)
    game.walk_to("counter_pad")
    game.run(seconds=2)
    assert (game.count("arms"), game.count("walk_up")) == (4, 48)


def test_a_bin_takes_everything_carried_but_only_when_asked(game):
    game.stock("arms", slices=5)
    assert game.send(Toss()) is Refusal.NOT_THERE
    game.walk_to("bin_pad")
    assert game.count("arms") == 5
    assert game.send(Toss()) is None
    game.run(seconds=0.01)
    assert game.heard(Tossed) == [Tossed("bin_pad", "slice", 5)]
    assert game.send(Toss()) is Refusal.EMPTY_HANDED
