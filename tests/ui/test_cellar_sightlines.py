"""Nothing that the player needs to see in the cellar is hidden by something else."""

import pytest

from floe.sim.cellar.ring import Phase
from floe.sim.core.commands import WalkTo
from floe.sim.core.world import ARMS
from floe.ui.frame import Rect
from floe.ui.hud import overheads
from floe.ui.hud.news import Banner, Toast
from floe.view.cellar.scenery import CellarScenery
from floe.view.guide import arrow_lift
from floe.view.show import Bubble, Speech
from tests.app.booth import EVERY_LESSON
from tests.below import Below

RING = (-4.4, 1.4)


def last_boss_night(booth, standing_on):
    game = Below("cellar.fights.walk_in_s=60", beaten=5)
    game.ring_the_gong()
    game.run_to(Phase.ENTRY)
    game.walk_to(standing_on)
    booth.begin(game, None)
    booth.run(2, dt=0.5)
    return game


def test_a_slot_in_the_cellar_opens_behind_the_loading_screen(booth, monkeypatch):
    booth.begin(Below(), None)
    booth.escape()
    booth.click("leave")
    shares = [0.3, 0.6, 0.9]
    monkeypatch.setattr("floe.app.loading.work_for", lambda _, steps: next(steps, None))
    monkeypatch.setattr(CellarScenery, "finish", lambda *_: (shares.pop(0) for _ in list(shares)))
    booth.press(digit=1)
    assert (booth.app.playing, booth.says("loading.cellar"), shares) == (None, True, [0.9])
    booth.run(0.1)
    assert booth.game.is_below


def test_a_bosss_night_keeps_one_distance_and_the_player_in_view(booth):
    game = last_boss_night(booth, "bar_pad")
    distance = booth.scene.camera.aim.distance
    assert booth.scene.is_thronged
    assert all(0.2 < share < 0.8 for share in booth.on_screen(RING))
    for pad in ("tray fish", "line mushrooms", "gong_pad"):
        game.walk_to(pad)
        booth.run(1, dt=0.5)
        assert booth.scene.camera.aim.distance == pytest.approx(distance)
        assert all(0.2 < share < 0.8 for share in booth.on_screen(booth.scene.player))


def test_from_the_watch_spot_no_panel_covers_a_tall_wrestler(booth):
    last_boss_night(booth, "watch_pad")
    panels = booth.app.playing.hud.fights.extents
    assert len(panels) == 2
    for east, north, up in ((0, 0, 1), (0, 0, 5), (-2, 2.5, 4.2)):
        spot = overheads.on_screen(booth.ui, booth.scene.show, (RING[0] + east, RING[1] + north, up))
        assert not any(panel.holds(spot) for panel in panels)


def test_the_strip_has_the_champion_on_the_right_as_the_ring_does(booth, monkeypatch):
    last_boss_night(booth, "bar_pad")
    faces = {}
    monkeypatch.setattr("floe.ui.hud.fights.strip.portrait", lambda _, who, rect: faces.update({who: rect.x}))
    booth.frame()
    assert faces["boss_5"] < faces["champion"]


def test_the_arrow_hangs_over_the_first_rack_but_stays_low_in_the_open(booth):
    jobs = booth.begin(Below(), None).game.site.jobs
    assert arrow_lift(booth.scene.show, jobs["line rice"].at) > 1
    assert arrow_lift(booth.scene.show, (16, -5)) == 0


@pytest.mark.parametrize(("lessons", "is_said"), [((), False), (("soup_bar",), True)])
def test_a_pad_does_not_argue_with_the_first_nights_arrow(booth, lessons, is_said):
    game = Below()
    game.walk_to("line rice")
    game.put(ARMS, "fillet", 6)
    booth.begin(game, (*EVERY_LESSON, "scene/tour", *lessons))
    booth.run(1, dt=0.25)
    assert booth.says("hud.stops.rice.empty") == is_said


def test_a_speech_ducks_under_the_strip_and_a_note_gives_way(booth, monkeypatch):
    booth.begin(Below(), None)
    show = booth.scene.show
    monkeypatch.setattr(overheads, "on_screen", lambda *_: (600, 110))
    show.speeches[:], show.bubbles[:] = [Speech((0, 0, 0), "Psst")], [Bubble((0, 0, 0), "clock", note="Full")]
    taken, booth.lines = [Rect(300, 15, 640, 96)], []
    overheads.draw_overheads(booth.ui, show, taken)
    assert (booth.lines, taken[0].overlaps(taken[1])) == (["Psst"], False)


def test_news_is_left_behind_at_the_ladder(booth):
    game = booth.begin(Below(), None)
    booth.app.news.post(Toast("star", "Old news", seconds=99))
    game.game.send(WalkTo(*game.game.site.jobs["ladder_pad"].at))
    booth.run_until(lambda: not booth.scene.is_below, within=5, dt=0.1)
    assert not booth.app.news.toasts


def test_a_banner_waits_for_the_cooking_game(booth):
    booth.begin(Below(), None)
    booth.app.news.banner = banner = Banner("tutorial.night")
    booth.app.mode.open_cooking()
    booth.run(0.2)
    assert (banner.age, booth.says("tutorial.night.text")) == (0, False)
