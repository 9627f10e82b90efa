from itertools import combinations

import pytest

from floe.app.poses.panels import PANELS
from floe.content.files import BadInputError
from floe.input.intent import Action
from floe.lab.forecast import Forecast, Verdict
from floe.render.window import Window
from floe.sim.cellar.map import BAR, BOWL, COUNTER
from floe.sim.cellar.ring import Phase
from floe.sim.core.evening import Fix
from floe.ui.hud.fights import gong
from floe.ui.hud.overheads import player_extent
from tests.below import Below

FAST_S = 0.5


def fights(booth):
    return booth.app.playing.hud.fights


def at_the_gong(booth, beaten=0):
    game = Below(beaten=beaten)
    game.walk_to("gong_pad")
    return booth.begin(game, None)


def fight(booth, game, bowls):
    game.ring_the_gong()
    game.run_to(Phase.SOUP)
    game.put(BAR, BOWL, bowls)
    game.run_to(Phase.FIGHT)
    game.run(14.9)
    booth.begin(game, None)
    booth.run(1.5, dt=FAST_S)


def test_the_panel_gives_the_forecast_as_a_word(booth):
    game = Below()
    game.put(BAR, BOWL, 30)
    game.walk_to("gong_pad")
    booth.begin(game, None)
    booth.run_until(lambda: fights(booth).gong.tipster.verdict, within=1, dt=0.001)
    assert booth.words(f"gong.verdicts.{Forecast(game.game).finish()}") in booth.lines
    assert {"Chunkos", "Sparring partner", "40", "0:30", "35"} <= set(booth.lines)


def test_a_slow_machine_gets_its_forecast_in_fewer_frames(booth, monkeypatch):
    at_the_gong(booth)
    steps = []
    monkeypatch.setattr(Forecast, "step", lambda _: steps.append(1))
    booth.run(2, dt=1)
    for dt, expected in ((1 / 60, 16), (0.2, 180)):
        steps.clear()
        booth.frame(dt)
        assert len(steps) == expected


def test_a_click_on_the_fixs_note_walks_to_the_gong(booth):
    game = Below(beaten=2)
    game.world.evening.fix = Fix(40, 2, is_caught=True)
    booth.begin(game, None)
    booth.frame(1)
    [note] = booth.app.playing.hud.status.notes
    booth.click((note.x / booth.ui.width, note.y / booth.ui.height))
    assert game.player.walk.path[-1] == game.spot("gong_pad")


def test_the_list_of_modifiers_folds_away_for_a_boss_and_can_still_be_opened(booth):
    game = at_the_gong(booth)
    assert booth.says("modifiers.bowls")
    game.ring_the_gong()
    game.run_to(Phase.SOUP)
    booth.frame(1)
    assert not booth.says("modifiers.bowls")
    booth.frame(1, pressed={Action.FOLD})
    assert booth.says("modifiers.bowls") and not booth.settings.modifiers_folded


def test_a_forecast_that_wavers_does_not_change_the_word(monkeypatch):
    found = iter([Verdict.MAYBE, Verdict.LIKELY_WIN, Verdict.MAYBE, Verdict.LIKELY_WIN, Verdict.LIKELY_WIN])
    monkeypatch.setattr(Forecast, "step", lambda _: next(found))
    tipster, said = gong.Tipster(Below().game), []
    for _ in range(5):
        tipster.think(1)
        tipster.think(1)
        said.append(tipster.verdict)
    assert said == [Verdict.MAYBE] * 4 + [Verdict.LIKELY_WIN]


@pytest.mark.parametrize(
    "ring", [lambda b: b.press(Action.MAIN), lambda b: b.click("ring"), lambda b: b.tap("face_a")]
)
def test_any_device_rings_the_gong_and_a_banner_follows(booth, ring):
    game = at_the_gong(booth, beaten=1)
    ring(booth)
    booth.frame()
    assert game.bout.opponent == "boss_1"
    assert booth.says("entrance.terms", crowd=160, to_win=81)
    assert booth.says("strip.goal", fans=81)


def test_a_gong_with_nobody_to_call_says_so(booth):
    at_the_gong(booth, beaten=6)
    booth.run(0.5)
    booth.press(Action.MAIN)
    assert booth.says("hud.stops.gong.nobody_left")
    assert "ui_deny" in booth.sounds


def test_a_win_names_the_prize_and_what_is_new(booth):
    fight(booth, Below(), bowls=21)
    assert booth.says("result.won")
    assert booth.says("result.prize", amount="35")
    assert booth.says("result.new.practice.text")
    booth.escape()
    assert (booth.says("result.won"), booth.panel) == (False, None)


def test_a_loss_names_the_shortfall_the_cause_and_its_cure(booth):
    game = Below()
    game.put(COUNTER, BOWL, 10)
    fight(booth, game, bowls=9)
    assert booth.says("result.short", fans=12)
    assert booth.says("result.causes.bar.text")
    assert booth.says("result.causes.bar.cure")


@pytest.mark.parametrize("bowls", [21, 9])
def test_a_result_is_still_up_after_a_reload(booth, bowls):
    game = Below()
    fight(booth, game, bowls)
    game.reload()
    booth.begin(game, None)
    booth.run(1.5, dt=FAST_S)
    assert booth.says("result.short", fans=12) is (bowls == 9)
    assert booth.says("result.prize", amount="35") is (bowls == 21)


def test_a_local_fight_has_a_strip_only_from_the_watch_spot(booth):
    game = Below()
    game.put(BAR, BOWL, 5)
    game.run_to(Phase.FIGHT)
    booth.begin(game, None)
    assert not booth.says("strip.fight")
    game.walk_to("watch_pad")
    booth.frame()
    assert booth.says("strip.fight")


@pytest.mark.parametrize("window", [(1280, 720), (900, 720), (720, 1280)])
@pytest.mark.parametrize("stands_on", ["gong_pad", "watch_pad", "pot_pad", "bench"])
def test_the_panels_keep_clear_of_each_other_and_of_the_player(booth, monkeypatch, window, stands_on):
    monkeypatch.setattr(Window, "size", window)
    game = Below("cellar.fights.walk_in_s=30", beaten=5)
    game.give(99_999_000)
    game.ring_the_gong()
    game.walk_to(stands_on)
    booth.begin(game, None)
    booth.run(3, dt=0.1)
    hud, ui = booth.app.playing.hud, booth.ui
    panels = [*hud.fights.extents, hud.prompts.card_at, hud.menu.is_open and hud.menu.extent]
    panels = [*filter(None, panels), player_extent(ui, booth.scene.show, booth.scene.player)]
    assert len(panels) >= 3
    assert [pair for pair in combinations(panels, 2) if pair[0].overlaps(pair[1])] == []
    assert all(0 <= one.left < one.right <= ui.width and one.bottom <= ui.height for one in panels)


@pytest.mark.parametrize(
    ("pose", "shows"),
    [
        ("bench", "Prep hall"),
        ("gong", "Your chances"),
        ("banner", "Turn 21 to win"),
        ("strip", "Sparring partner"),
        ("win", "YOU WIN"),
        ("loss", "21 fans short"),
    ],
)
def test_each_pose_plays_its_way_to_its_panel(booth, pose, shows):
    booth.begin(Below(), None)
    PANELS[pose](booth.app)
    booth.frame()
    assert booth.shows(shows)


def test_a_pose_outside_the_cellar_says_what_to_do(booth):
    booth.begin()
    with pytest.raises(BadInputError, match="--start cellar"):
        PANELS["gong"](booth.app)


@pytest.mark.parametrize("is_calm", [False, True])
def test_a_quake_shakes_the_camera_unless_asked_not_to(booth, is_calm):
    booth.settings.reduced_motion = is_calm
    booth.begin(Below(beaten=3), None)
    booth.run(3, dt=1)
    start, booth.scene.show.shake = booth.scene.camera.aim, 1
    booth.run(0.1)
    assert (booth.scene.camera.aim == pytest.approx(start, abs=1e-3)) == is_calm
