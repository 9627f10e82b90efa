from unittest.mock import Mock

import pytest

from floe.content.text import load_words
from floe.input.intent import Action
from floe.sim.cellar.map import BAR, BOWL, ledge
from floe.sim.cellar.ring import RingGong
from floe.sim.core.commands import BuyLevel, Toss
from floe.sim.core.world import ARMS
from floe.ui.first_night import FIRST_NIGHT
from floe.ui.hud.stops import what_stops
from floe.ui.skins import SKINS
from floe.ui.tutorial import Tutorial
from floe.view.cellar.house.shouts import Shouts, _Shout
from floe.view.show import Speech
from tests.below import Below


def test_money_is_chips_below_and_dollars_and_rent_above(booth):
    game = Below(beaten=2)
    game.give(42_000)
    booth.begin(game, None)
    assert {"42", "1/5", "42 / 120 chips"} <= set(booth.lines)
    assert (booth.ui.skin, booth.shows("$")) == (SKINS["cellar"], False)
    game.walk_to("ladder_pad")
    booth.run_until(lambda: not booth.scene.is_below, within=5)
    booth.run_until(lambda: booth.says("hud.rent.name"), within=20, dt=0.25)
    assert (booth.ui.skin, booth.shows("$42,000")) == (SKINS["market"], True)


def test_the_ladder_is_refused_while_a_challenger_is_in(booth):
    game = Below()
    game.ring_the_gong()
    game.walk_to("ladder_pad")
    booth.begin(game, None)
    booth.run(1.5, dt=0.25)
    assert game.is_below
    assert booth.says("hud.stops.stay")


def test_the_pot_opens_the_cooking_game_unless_its_bonus_is_on(booth):
    game = Below()
    game.walk_to("pot_pad")
    game.world.cookery.bonus_percent, game.world.cookery.bonus_ends = 35, game.now + 1000
    booth.begin(game, None)
    booth.press(Action.MAIN)
    assert (booth.panel, booth.says("hud.bonus", percent=35)) == (None, True)
    booth.run(1, dt=0.5)
    booth.click("cook")
    assert booth.panel == "cooking"


@pytest.mark.parametrize(
    ("stocks", "pad", "reason"),
    [
        ({}, "tray rice", "stops.rice.enough"),
        ({}, "line fish", "stops.fish.empty"),
        ({ARMS: ("wet_rice", 3)}, "line rice", "stops.rice.waiting"),
        ({ARMS: (BOWL, 14)}, "tray fish", "full.arms"),
        ({ARMS: ("wet_rice", 3)}, "pot_pad", "stops.rice.raw"),
        ({ledge("dry_rice"): ("dry_rice", 4)}, "pot_pad", "stops.fish.lacking"),
        ({}, "counter_pad", "stops.no_bowls"),
        ({ARMS: (BOWL, 14), BAR: (BOWL, 30)}, "bar_pad", "full.bar"),
    ],
)
def test_a_pad_says_why_it_does_nothing(stocks, pad, reason):
    game = Below()
    for stock, (good, count) in stocks.items():
        game.put(stock, good, count)
    game.walk_to(pad)
    game.run(1)
    assert what_stops(game.game) == reason
    assert f"hud.{reason}" in load_words().lines


@pytest.mark.parametrize("bins_the_first_load", [False, True])
def test_following_the_arrow_leads_through_the_first_night(bins_the_first_load):
    game = Below()
    tutorial, said = Tutorial(game.game, []), []
    if bins_the_first_load:
        game.walk_to("tray rice")
        game.run(1)
        game.walk_to((18.5, -4.7))
        game.walk_to("hearth_bin")
        assert game.send(Toss()) is None
    game.give(10_000)
    while game.now < 600_000 and "tutorial.night" not in tutorial.finished:
        if step := tutorial.step():
            said.append(step.says)
            game.walk_to(step.pad.at)
            game.send(RingGong())
            game.send(BuyLevel("racks"))
        game.run(1)
        for event in game.log:
            tutorial.hear(event)
        game.log.clear()
        tutorial.watch()
    lines = ("rice_line.tray", "rice_line.put", "fish_line.tray", "fish_line.put")
    rest = ("rice_line.take", "fish_line.take", "pot", "bowl_counter", "soup_bar", "gong", "bench")
    assert tuple(dict.fromkeys(said)) == lines + rest
    assert {f"tutorial.{says}" for says in said} <= set(load_words().lines)
    assert set(FIRST_NIGHT) <= set(tutorial.known)
    assert tutorial.step() is None


@pytest.mark.parametrize("percent", [100, 400])
def test_a_shout_stays_for_the_players_time_to_read(booth, percent):
    booth.settings.reading_time = percent
    booth.begin(Below(), None)
    show, house = booth.scene.show, Mock(head=lambda fan: (0, 0, 1), where=Mock(presence=[1]))
    shouts = Shouts(show)
    shouts._shouts.append(_Shout(house, 0, "More soup!"))
    shouts._pipe_up, show.dt = Mock(), 0.1
    show.speeches.clear()
    for _ in range(120):
        shouts.draw(house, "dobu", None)
    assert len(show.speeches) * show.dt == pytest.approx(2.6 * percent / 100, abs=0.15)


def test_in_a_bosss_crowd_a_shout_gives_way_to_the_players_marker(booth, monkeypatch):
    booth.begin(Below(beaten=2), None)
    scene = booth.scene
    for is_thronged in (False, True):
        monkeypatch.setattr(type(scene), "is_thronged", is_thronged)
        booth.frame()
        scene.show.speeches.append(Speech(scene.show.over(scene.player, 2.2), "More soup!"))
        booth.app._interface()
        assert booth.shows("More soup!") != is_thronged
