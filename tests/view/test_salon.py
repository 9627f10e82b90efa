"""The yacht's salon in the real app: its roof, its waiter, and what champagne does to a walk."""

import pytest

from floe.input.intent import Action
from floe.sim.core.commands import WalkTo
from floe.sim.core.evening import ABSTAINS
from floe.sim.core.geometry import distance
from floe.sim.core.map import BODY_RADIUS_M
from floe.view.camera import HEADING
from floe.view.salon.waiter import Waiter
from tests.story import Story

QUAY, RUNNER, DOOR = (-12.9, 2.5), (-25.0, 8.3), (-17.0, 7.6)


def aboard(booth, at=RUNNER):
    game = Story()
    game.own("casino_boat")
    game.give(200)
    game.walk_to(at)
    booth.begin(game)
    booth.run(0.5, dt=0.25)
    return game


def walk(booth, spot):
    booth.game.send(WalkTo(*spot))
    booth.run_until(lambda: booth.game.player.is_still(booth.game.now), dt=0.1)
    booth.run(0.6, dt=0.2)


def meet_the_waiter(booth):
    waiter = booth.scene.tables._made[Waiter]
    walk(booth, (waiter.spot[0], waiter.spot[1] + 0.7))
    return waiter


def test_the_salon_and_its_people_are_drawn_only_once_the_roof_is_off(booth):
    aboard(booth, QUAY)
    show, crowd = booth.scene.show, booth.app.renderer.crowd
    roof, bar = (show.scenery.placings(prop)[0] for prop in ("yacht_roof", "salon_bar"))
    outside = crowd.drawn
    assert (show.is_showing(roof), show.is_showing(bar)) == (True, False)
    walk(booth, RUNNER)
    assert (show.is_showing(roof), show.is_showing(bar)) == (False, True)
    assert crowd.drawn > outside + 4
    assert booth.scene.crew.player.pose.z == pytest.approx(2.1)
    assert "step_carpet" in booth.sounds


@pytest.mark.parametrize("spot", [(-22.0, 8.4), (-14.9, 7.6), (-12.5, 9.0), (-12.9, 4.4), (-15.0, 2.4)])
def test_a_click_lands_on_the_floor_that_is_seen_under_it(booth, spot):
    aboard(booth, DOOR)
    show = booth.scene.show
    seen_at = show.renderer.stage.project(*show.over(spot))
    assert show.floor_under(*seen_at) == pytest.approx(spot, abs=0.01)


def test_the_waiter_stops_for_a_toast_and_the_glass_comes_back_empty(booth):
    game = aboard(booth)
    waiter = meet_the_waiter(booth)
    stopped_at, cash = waiter.spot, game.world.wallet.cash
    booth.run(1, dt=0.25)
    assert waiter.spot == stopped_at and booth.says("champagne.buy")
    booth.press(Action.MAIN)
    assert game.world.wallet.cash == cash - 2500
    booth.run(4.2, dt=0.2)
    assert booth.scene.camera.aim.distance < 10
    assert (waiter.flutes[0].taken, waiter.flutes[0].left) == (1, 0.5)
    booth.run(4, dt=0.2)
    assert (waiter.flutes[0].taken, waiter.flutes[0].left) == (0, 0)
    assert {"pour", "clink", "sip", "hic"} <= booth.sounds
    assert booth.scene.crew.player.pose.hand_out == 0


def test_the_glasses_stay_with_the_waiter_when_the_player_walks_off(booth):
    aboard(booth)
    waiter = meet_the_waiter(booth)
    booth.press(Action.MAIN)
    booth.run(2, dt=0.2)
    walk(booth, DOOR)
    assert [flute.taken for flute in waiter.flutes] == [0, 0, 0, 0]
    assert booth.scene.tables.open is None and booth.scene.crew.player.pose.hand_out == 0
    assert "hic" not in booth.sounds


def test_the_waiter_asks_once_of_someone_who_stands_in_his_way(booth):
    aboard(booth, (-21.6, 6.6))
    waiter, passes = booth.scene.tables._made[Waiter], []
    booth.run_until(lambda: booth.scene.tables.open, within=5, dt=0.25)
    booth.escape()
    for _ in range(24):
        booth.frame(0.25)
        passes.append(distance(waiter.spot, booth.game.position))
        assert booth.scene.tables.open is None
    assert min(passes) < 0.3


def test_with_drinking_closed_the_waiter_sells_nothing_and_the_tables_say_so(booth):
    booth.settings.gambling_and_drinking = False
    game = aboard(booth)
    meet_the_waiter(booth)
    assert game.world.upgrades.has(ABSTAINS) and booth.scene.tables.open is None
    assert booth.says("champagne.closed")
    assert any(map(booth.scene.show.is_showing, booth.scene.show.scenery.placings("closed_card")))


@pytest.mark.parametrize("is_steady", [False, True])
def test_a_tipsy_walk_weaves_within_the_body_and_sways_the_camera_unless_it_is_steadied(booth, is_steady):
    game = aboard(booth, (-26.0, 7.6))
    booth.settings.reduced_motion = is_steady
    game.world.evening.tipsy_until = game.now + 5000
    game.send(WalkTo(*DOOR))
    asides, sways = [], []
    for _ in range(40):
        booth.frame()
        asides.append(booth.scene.player[1] - game.position[1])
        sways.append(abs(booth.scene.camera.aim.heading - HEADING))
    assert -BODY_RADIUS_M < min(asides) < -0.15 and 0.15 < max(asides) < BODY_RADIUS_M
    assert max(sways) == 0 if is_steady else max(sways) > 1
    booth.run(3.5, dt=0.25)
    assert booth.scene.player == game.position and booth.scene.camera.aim.heading == HEADING
