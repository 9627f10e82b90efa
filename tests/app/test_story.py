import pytest

from floe.app.island import Island
from floe.app.modes.cafe import CafeMode
from floe.app.poses.story import POSES
from floe.app.unattended import seat
from floe.content.files import BadInputError
from floe.input.intent import Action
from floe.lab.steady import steady
from floe.save.slot import Slot
from floe.save.snapshot import capture
from floe.sim.cellar.offer import DEAL, MET, is_knocking
from floe.sim.cellar.ring import Phase
from floe.sim.core.commands import WalkTo
from floe.sim.core.units import dollars
from floe.sim.core.world import BUYOUT
from floe.view.shore.visitors import Visitors
from tests.app.booth import EVERY_LESSON
from tests.below import Below
from tests.story import Story

HATCH, OFF_THE_HATCH = (6.3, 5.1), (4.5, 3.0)
TOURED = (*EVERY_LESSON, "scene/tour")


def on(booth):
    return booth.app.playing.story.name


def walk(booth, spot):
    booth.game.send(WalkTo(*spot))
    booth.run_until(lambda: on(booth) or booth.game.player.is_still(booth.game.now), dt=0.1)
    booth.run(0.5, dt=0.1)


def skip(booth):
    booth.run_until(lambda: "skip" in booth.ui.widgets, within=5, dt=0.1)
    booth.press(Action.FOLD)
    booth.run(0.5, dt=0.1)


def knocking(booth):
    story = Story()
    story.given_a_restaurant(owning=tuple(story.rules.balance.restaurant.tiles))
    story.world.wallet.most_held = dollars(1_000_000)
    story.walk_to(OFF_THE_HATCH)
    return booth.begin(story)


def test_the_world_holds_still_and_quiet_for_the_offer_which_a_gamepad_can_take(booth):
    knocking(booth)
    booth.run(3, dt=0.1)
    assert "hatch_knock" in booth.sounds
    walk(booth, HATCH)
    now, booth.sounds = booth.game.now, set()
    while not booth.game.world.upgrades.has(DEAL):
        booth.run(0.4, dt=0.1)
        booth.tap("face_a")
    assert booth.game.now == now
    assert not booth.says("stages.2.name")
    assert {"voice_stranger", "hatch_shove", "hatch_burst", "voice_fugu"} <= booth.sounds
    assert not {"step_boards", "splash", "plate", "news"} & booth.sounds
    assert booth.app.renderer.stage.mood.night == 1
    booth.tap("face_y")
    booth.run(0.2)
    assert (on(booth), booth.app.renderer.stage.mood.night) == ("", 0)
    assert "tile buy_in" in booth.game.site.jobs
    assert booth.game.now > now


def test_he_can_be_put_off_twice_with_the_mouse_and_comes_out_once_a_visit(booth):
    knocking(booth)
    walk(booth, HATCH)
    skip(booth)
    booth.click("not_now")
    booth.click("skip")
    booth.run(1)
    assert (on(booth), booth.game.world.upgrades.has(MET), is_knocking(booth.game.site)) == ("", False, True)
    for scene, answers in (("whisper", ["wait", "no_deal"]), ("again", ["deal"])):
        assert not booth.game.world.upgrades.has(DEAL)
        walk(booth, OFF_THE_HATCH)
        walk(booth, HATCH)
        assert on(booth) == scene
        for answer in answers:
            skip(booth)
            booth.click(answer)
        skip(booth)
    assert DEAL in booth.saved().progress.levels


def test_the_road_empties_and_fills_again_only_while_the_screen_is_dark(booth, monkeypatch):
    drawn = []
    monkeypatch.setattr(Visitors, "draw", lambda _: drawn.append(True))
    knocking(booth)
    walk(booth, HATCH)
    skip(booth)
    changes = []
    for answer in ("wait", "no_deal"):
        drawn.clear()
        booth.click(answer)
        director = booth.app.playing.director
        while on(booth) and not director.choices:
            before = bool(drawn)
            drawn.clear()
            director.press()
            booth.frame(0.1)
            changes += [director.dial("black")] * (bool(drawn) != before)
        booth.run(0.5, dt=0.1)
    assert changes == [1, 1]


def test_pausing_changing_graphics_and_leaving_at_night_are_all_safe(booth):
    knocking(booth)
    walk(booth, HATCH)
    skip(booth)
    booth.press(digit=1)
    skip(booth)
    booth.escape()
    time = booth.app.playing.director.time
    booth.press(digit=2)
    booth.choose_graphics("high")
    assert (booth.panel is not None, booth.app.playing.director.time) == (True, time)
    booth.app.panels.close_all()
    booth.escape()
    booth.click("leave")
    assert booth.app.renderer.stage.mood.night == 0
    booth.press(digit=1)
    assert on(booth) == "whisper"


def test_standing_at_the_ladder_climbs_it_and_the_hatch_leads_back(booth):
    story = booth.begin(Below(), TOURED)
    for pad, is_below in (("ladder_pad", False), ("open_hatch", True)):
        walk(booth, story.spot(pad))
        booth.run_until(lambda: on(booth), within=1)
        booth.run_until(lambda: not on(booth), within=3)
        booth.run(1, dt=0.1)
        assert (booth.game.is_below, booth.scene.is_below, on(booth)) == (is_below, is_below, "")
    assert "climb" in booth.sounds


@pytest.mark.parametrize("is_slow", [False, True])
def test_a_climb_to_unfinished_scenery_shows_its_progress_only_if_the_wait_is_long(
    booth, monkeypatch, is_slow
):
    story, shares = booth.begin(Below(), TOURED), []
    monkeypatch.setattr(booth.app.renderer.stage.backlog, "is_live", True)
    monkeypatch.setattr(Island, "work_left", lambda *_: iter((0.2, 0.5, 0.9)))
    monkeypatch.setattr("floe.app.switchboard.UNNOTICED_S", -1 if is_slow else 60)
    monkeypatch.setattr("floe.app.loading.UNNOTICED_S", -1)
    story.walk_to(story.spot("ladder_pad"))
    booth.app.playing.story.play("up")
    began = story.now
    booth.run_until(lambda: not story.is_below, dt=0.1)
    while booth.says("loading.scenery"):
        shares.append(booth.app.loading.share)
        assert booth.app.save()
        monkeypatch.setattr(Island, "work_left", lambda *_: iter(()))
        booth.frame(0.1, pressed={Action.PAUSE} if len(shares) < 3 else set())
    assert shares == [0.2, 0.5, 0.9] * is_slow
    assert (booth.scene.is_below, booth.panel, on(booth), story.now) == (False, None, "up", began)


def test_the_ladder_says_why_it_cannot_be_climbed_on_a_bosss_night(booth):
    story = Below()
    story.ring_the_gong()
    story.walk_to("ladder_pad")
    booth.begin(story, TOURED)
    booth.run(2, dt=0.1)
    assert booth.game.is_below
    assert booth.says("hud.stops.stay")


def test_the_tour_is_given_until_it_has_been_seen_and_again_in_a_new_game(booth):
    booth.begin(Below())
    assert on(booth) == "tour"
    booth.reopen()
    assert on(booth) == "tour"
    skip(booth)
    booth.reopen()
    assert on(booth) == ""
    booth.begin(Below())
    assert on(booth) == "tour"


def test_the_grow_room_waits_for_the_first_bosss_result_to_be_over(booth):
    story = Below(beaten=1)
    story.fight(bowls=story.ring.challenger.crowd)
    assert story.bosses_beaten == 1
    booth.begin(story, TOURED)
    assert on(booth) == ""
    booth.run_until(lambda: on(booth) == "grow_room", within=10, dt=0.25)
    assert story.bout.phase is not Phase.RESULT


def test_the_ending_counts_up_the_career_rolls_the_credits_and_lets_play_go_on(booth):
    story = Below(beaten=6)
    story.own(BUYOUT)
    story.world.books.tally["sold bowl"], story.world.books.rent = 4321, dollars(76_543)
    booth.begin(story)
    seen = set()
    while on(booth):
        director = booth.app.playing.director
        if director.beat.card == "credits":
            director.advance(1)
        if director.ready_for >= 0 or director.beat.card != "credits":
            booth.press(Action.MAIN)
        booth.frame(0.1)
        seen.update(booth.lines)
    assert {"4,321", "$76,543", booth.words("names.boss_5"), booth.words("story.credits.thanks")} <= seen
    assert any("Panda3D" in line for line in seen)
    now = booth.game.now
    booth.reopen()
    assert (on(booth), booth.game.now > now) == ("", True)


@pytest.mark.parametrize("bot", [None, steady])
def test_no_scene_stops_a_preset_or_a_bot(booth, bot):
    story = Below(beaten=2)
    seat(booth.app, story.game, bot)
    now = story.game.now
    booth.run(1, dt=0.25)
    assert story.game.now == now + 1000


def test_each_pose_stops_inside_its_scene_and_names_the_start_that_it_needs(booth):
    for name, pose in POSES.items():
        is_on_the_dock = name in ("whisper", "nightfall", "entrance", "offer")
        booth.begin(Story() if is_on_the_dock else Below(), TOURED)
        pose(booth.app)
        booth.frame()
        assert booth.app.playing.director, name
    with pytest.raises(BadInputError, match="--start restaurant-built"):
        POSES["offer"](booth.app)


def test_the_deed_leads_to_the_cafe_from_the_desk_and_from_the_pause_menu(booth):
    story = Below(beaten=6)
    booth.start(story.game)
    booth.escape()
    assert "cafe" not in booth.ui.widgets
    story.own(BUYOUT)
    booth.start(story.game)
    booth.frame()
    booth.escape()
    assert booth.says("pause.cafe")
    booth.escape()
    assert booth.says("tutorial.deed")
    walk(booth, story.game.area.pads["desk_pad"].at)
    assert (on(booth), booth.says("hud.deed")) == ("left_behind", False)
    skip(booth)
    assert booth.says("hud.deed") and not booth.says("tutorial.deed")
    booth.press(Action.MAIN)
    booth.app.loading.finish()
    assert isinstance(booth.app.mode, CafeMode) and booth.app.mode.game.world.has_deed
    assert BUYOUT in booth.saved().progress.levels


def test_a_buyout_in_any_slot_gives_the_cafe_its_deed(booth):
    def has_deed():
        booth.app.open_cafe()
        booth.app.loading.finish()
        booth.app.keeper.flush()
        return booth.app.mode.game.world.has_deed

    assert not has_deed()
    (story := Below(beaten=6)).own(BUYOUT)
    Slot(booth.app.keeper.folder, 3).write(capture(story.game))
    assert has_deed()
