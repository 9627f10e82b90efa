"""The way into the Undertow, through the real app."""

import math

import pytest

from floe.app.poses.undertow import POSES
from floe.content.files import BadInputError
from floe.input.intent import Action, Device
from floe.sim.core.commands import WalkTo
from floe.sim.core.hauler import Porterage
from floe.sim.core.shop import reach
from floe.sim.core.world import BUYOUT
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW
from tests.app.booth import EVERY_LESSON
from tests.app.test_story import on, skip
from tests.below import Below

SEEN = (*EVERY_LESSON, "scene/tour", "scene/grow_room")
ARENA, TUNNEL, DOORS, CLUB = (-3.6, -4.6), (-3.6, -13.0), (-3.6, -23.0), (-9.0, -24.4)


def invited(booth, *marks, at=ARENA, seen=()):
    story = Below(beaten=3)
    for mark in marks:
        reach(story.site, mark)
    story.walk_to(at)
    return booth.begin(story, (*SEEN, *seen))


def walk(booth, spot):
    booth.game.send(WalkTo(*spot))
    booth.run_until(lambda: on(booth) or booth.game.player.is_still(booth.game.now), dt=0.2)
    booth.run(0.2, dt=0.1)


def jump(booth, story, place):
    story.walk_to(place)
    booth.run(0.2, dt=0.1)


def watch(booth):
    """With a tap for everything. Gives the lines."""
    lines = []
    while director := booth.app.playing.director:
        lines += [director.beat.says] * (director.beat.says not in (*lines, ""))
        director.advance(0.25)
        booth.frame(0.1, pressed={Action.MAIN})
    return lines


def pointed_at(booth, monkeypatch):
    spots = []
    with monkeypatch.context() as patch:
        patch.setattr("floe.app.story.point_at", lambda ui, show, at, *_, **__: spots.append(at))
        booth.frame()
    return spots


def test_the_cellar_winds_down_for_his_word_while_the_rules_stand_still(booth):
    story = Below(beaten=3)
    story.own("washer")
    story.walk_to(ARENA)
    booth.begin(story, SEEN)
    (washer,) = (one for job in story.site.jobs_of(Porterage) for one in job.actors(story.site))
    story.run_until(lambda: washer.walk.starts <= story.game.now < washer.walk.ends - 1000)
    booth.frame()
    pose, goal = booth.scene.crew._workers[washer.id].figure.pose, washer.walk.path[-1]
    booth.app.playing.story.play("word")
    digest, trail = story.game.digest(), []

    def follow(seconds):
        for _ in range(seconds * 4):
            booth.frame(0.25)
            trail.append((pose.x, pose.y))

    follow(6)
    assert (trail[0] != goal, trail[-1], story.game.digest()) == (True, goal, digest)
    assert pose.stride < 0.01 and booth.scene.show.lull == 1
    booth.app.playing.director.skip()
    follow(7)
    assert max(map(math.dist, trail, trail[1:])) < 0.6
    assert (pose.x, pose.y) == pytest.approx(washer.walk.at(story.game.now), abs=0.05)
    assert trail[-1] != goal and booth.scene.show.lull == 0


def test_it_is_told_from_the_knock_to_the_club_and_a_reload_never_asks_twice(booth, monkeypatch):
    story = invited(booth)
    scenery = booth.scene.show.scenery
    assert pointed_at(booth, monkeypatch) == [scenery.spot("fugu_desk.seat")[:2]]
    jump(booth, story, "undertow_door")
    assert watch(booth) == ["password", "turned_away"]
    walk(booth, TUNNEL)
    assert booth.game.position[1] > -7.7

    jump(booth, story, "desk_pad")
    now = booth.game.now
    assert watch(booth) == ["word_1", "word_2", "word_3"]
    assert booth.game.now == now
    assert pointed_at(booth, monkeypatch) == [scenery.spot("undertow_door.leaf")[:2]]
    assert MATCHBOOK in booth.saved().progress.levels

    jump(booth, story, "undertow_door")
    assert watch(booth) == ["password", "let_in"]
    assert {"door_knock", "door_slot", "voice_doorman", "door_bolts", "door_swing"} <= booth.sounds
    assert pointed_at(booth, monkeypatch) == [scenery.spot("club_doors.hinge_1")[:2]]

    bar = scenery.placings("club_bar")[0]
    walk(booth, CLUB)
    assert on(booth) == "smoke"
    assert not booth.scene.show.is_showing(bar)
    watch(booth)
    assert booth.scene.show.is_showing(bar)
    assert not pointed_at(booth, monkeypatch)

    booth.reopen()
    booth.run(0.3, dt=0.1)
    assert not on(booth)
    assert booth.scene.show.is_showing(bar)


@pytest.mark.parametrize(
    ("marks", "place", "scene", "gains"),
    [
        ((), "undertow_door", "turned_away", ()),
        ((), "desk_pad", "word", (MATCHBOOK,)),
        ((BUYOUT,), "desk_pad", "left_behind", (MATCHBOOK,)),
        ((MATCHBOOK,), "undertow_door", "doorman", (UNDERTOW,)),
        ((MATCHBOOK, UNDERTOW), DOORS, "smoke", ()),
    ],
)
def test_each_scene_can_be_skipped_and_still_does_its_deed(booth, marks, place, scene, gains):
    story = invited(booth, *marks, at=place, seen=["scene/farewell"])
    assert on(booth) == scene
    skip(booth)
    assert not on(booth)
    assert {mark for mark in (MATCHBOOK, UNDERTOW) if story.upgrades.has(mark)} - set(marks) == set(gains)
    assert booth.scene.camera.directed == 0


def test_the_matchbook_turns_by_drag_keys_and_stick_and_only_its_button_pockets_it(booth):
    story = invited(booth, at="desk_pad")
    director = booth.app.playing.director
    while not director.beat.hands:
        director.press()
        director.advance(0.2)
    handling = director.handling
    booth.frame(pointer=(0.4, 0.4), pointer_pressed=True, pointer_held=True, device=Device.MOUSE)
    for across in (0.45, 0.5):
        booth.frame(pointer=(across, 0.45), pointer_held=True)
    dragged, tilted = handling.turn, handling.tilt
    assert dragged > 50
    assert tilted > 10
    booth.frame(pointer=(0.5, 0.45), pointer_released=True)
    booth.run(0.4, dt=0.1)
    assert handling.turn > dragged + 60
    assert handling.tilt < tilted
    for push in ({"move": (-1, 0)}, {"look": (-1, 0)}):
        booth.frame(**push)
        before = handling.turn
        booth.run(0.4, dt=0.1, **push)
        assert handling.turn < before - 45
    director.advance(30)
    swaying = {round(director.advance(1) or handling.turn) for _ in range(4)}
    assert 1 < max(swaying) - min(swaying) < 25
    assert director.beat.hands
    booth.click("pocket")
    booth.run(0.8, dt=0.1)
    assert story.upgrades.has(MATCHBOOK)


def test_after_the_first_time_he_sends_the_player_off_without_a_scene(booth):
    invited(booth, at="undertow_door", seen=["scene/turned_away"])
    booth.run(1.8, dt=0.2)
    assert (on(booth), booth.speeches) == ("", [booth.words("way_in.sent_off.1")])


def test_once_it_is_open_he_says_good_evening_and_the_arena_is_left_behind(booth):
    story = invited(booth, MATCHBOOK, UNDERTOW, seen=["scene/smoke"])
    show = booth.scene.show
    ring = show.scenery.placings("ring")[0]
    jump(booth, story, (-3.6, -7.0))
    assert booth.words("way_in.good_evening.1") in booth.speeches
    assert "door_swing" in booth.sounds
    assert "heavy_door" not in booth.sounds
    jump(booth, story, TUNNEL)
    assert "heavy_door" in booth.sounds
    assert show.is_showing(ring)
    jump(booth, story, CLUB)
    assert not show.is_showing(ring)
    jump(booth, story, ARENA)
    assert show.is_showing(ring)


def test_a_picture_of_it_needs_the_second_boss_beaten(booth):
    booth.begin(Below(), SEEN)
    with pytest.raises(BadInputError, match="--bosses 2"):
        POSES["club"](booth.app.mode)


def test_every_picture_finds_its_moment(booth):
    invited(booth)
    for name, pose in POSES.items():
        pose(booth.app.mode)
        if director := booth.app.playing.director:
            assert not director.is_over, name
        else:
            assert booth.game.position[1] < -15, name
        booth.app.playing.story.director = None
