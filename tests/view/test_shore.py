"""The shore's scene in the real app: the stage-up, the restaurant's people, the seasons and the landmarks."""

import math
from itertools import combinations, product

import pytest

from floe.input.intent import Action
from floe.kit.wardrobe import Role
from floe.sim.core.commands import WalkTo
from floe.sim.core.events import Paid
from floe.sim.core.seasons import Season
from floe.sim.restaurant.dining import Dining
from floe.sim.restaurant.waiters import Waiting
from floe.ui.hud.news import BANNER_S
from floe.ui.hud.overheads import mark_the_player
from floe.ui.hud.pointers import is_in_sight
from floe.view.hold_ups import SHOWN_AFTER_S
from floe.view.shore.scene import STAGE_UP_S
from tests.story import RESTAURANT_TILES

FAR_TERRACE = (-26, -10)


@pytest.fixture
def opening(booth):
    """The gold tile has just been paid off."""
    game = booth.resume("built")
    game.give(12_000)
    game.walk_to("restaurant")
    booth.begin(game)
    booth.run(0.5)
    booth.frame(pressed={Action.MAIN}, held={Action.MAIN})
    booth.run_until(lambda: game.world.stage == 2, held={Action.MAIN})
    return game


@pytest.fixture
def drawn(booth, monkeypatch):
    """Draws a frame, and gives the names of its moving props and the poses of its people."""
    props, people, renderer = [], [], booth.app.renderer
    add_prop, add_person = renderer.movers.add, renderer.crowd.add
    monkeypatch.setattr(renderer.movers, "add", lambda name, at: props.append(name) or add_prop(name, at))
    monkeypatch.setattr(renderer.crowd, "add", lambda *given: people.append(given[1]) or add_person(*given))

    def draw(dt=0.05):
        props.clear()
        people.clear()
        booth.frame(dt)
        return list(props), list(people)

    return draw


def stands(booth, prop):
    return booth.scene.show.scenery.is_in_place(booth.scene.show.scenery.placings(prop)[0])


def test_the_stage_up_stands_back_builds_and_only_then_tells_the_news(booth, opening):
    assert "stage_up" in booth.sounds
    assert not stands(booth, "sushi_bar")
    booth.run(2, dt=0.1)
    assert is_in_sight(booth.scene.show, FAR_TERRACE)
    assert not booth.shows("New:")
    assert booth.run_until(lambda: booth.says("news.opened.text"), dt=0.1) == pytest.approx(
        STAGE_UP_S - 2, abs=0.3
    )
    booth.run(BANNER_S + 0.5, dt=0.25)
    assert booth.shows("New: Rice terrace, $800")
    assert stands(booth, "sushi_bar")
    assert not stands(booth, "stall")
    assert not is_in_sight(booth.scene.show, FAR_TERRACE)


def test_the_queue_shrinks_away_and_no_cash_lies_on_the_grass(booth, opening, drawn):
    booth.run(0.1)
    assert any(0 < pose.size < 1 and pose.y < -4 for pose in drawn()[1])
    booth.run(1.2, dt=0.1)
    assert opening.cash_at("register")
    assert "bill" not in drawn()[0]


def test_a_pause_holds_the_whole_show(booth, opening):
    booth.run(2, dt=0.1)
    booth.escape()
    booth.run(2 * STAGE_UP_S, dt=0.25)
    booth.escape()
    booth.run(1, dt=0.1)
    assert booth.app.news.is_hushed
    assert is_in_sight(booth.scene.show, FAR_TERRACE)
    booth.run_until(lambda: booth.says("news.opened.text"), within=STAGE_UP_S, dt=0.1)


def test_a_reload_in_the_middle_of_the_show_finds_the_restaurant_open(booth, opening):
    booth.run(1, dt=0.1)
    booth.reopen()
    assert (booth.game.world.stage, booth.app.news.is_hushed) == (2, False)
    assert stands(booth, "sushi_bar")


def test_none_of_the_show_follows_the_player_into_a_new_game(booth, opening):
    booth.escape()
    booth.click("leave")
    booth.press(digit=2)
    assert booth.says("hud.built", built=0, of=9)
    assert stands(booth, "stall")
    assert not stands(booth, "sushi_bar")
    for _ in range(14):
        booth.frame(1)
        assert not booth.shows("Floe Sushi")
        assert not booth.shows("Rice terrace")


def test_the_show_outlasts_a_change_of_graphics(booth, opening):
    booth.run(2, dt=0.1)
    booth.app.graphics.choose("high")
    booth.run_until(lambda: stands(booth, "hall_roof") and not booth.app.graphics.is_busy, dt=0.25)
    assert (stands(booth, "sushi_bar"), stands(booth, "stall")) == (True, False)


def test_every_tile_is_bought_by_holding_buy_and_is_answered(booth, game):
    game.given_a_restaurant()
    game.give(300_000)
    game.rate(5)
    booth.begin(game)
    for built, tile in enumerate(RESTAURANT_TILES, 1):
        booth.walk(game, tile)
        assert booth.says(f"upgrades.{tile}.name")
        booth.sounds.clear()
        booth.frame(pressed={Action.MAIN}, held={Action.MAIN})
        booth.run_until(lambda tile=tile: game.upgrades.has(tile), dt=0.25, held={Action.MAIN})
        assert {"pay_in", "bought"} <= booth.sounds
        assert booth.says("hud.built", built=built, of=12)
    assert booth.says("news.built_2.text")


@pytest.mark.parametrize(
    ("slices", "bags", "asked"), [(0, 0, ["rice", "slice"]), (5, 0, ["rice"]), (0, 5, ["slice"]), (9, 9, [])]
)
def test_the_cooks_ask_for_what_is_missing(booth, game, slices, bags, asked):
    game.given_a_restaurant()
    game.walk_to((-3, -8))
    game.stock("line_fish", slices=slices)
    game.stock("line_rice", bags=bags)
    booth.begin(game)
    booth.run(SHOWN_AFTER_S - 0.5, dt=0.25)
    assert booth.asked_for == []
    booth.run(1, dt=0.25)
    assert sorted(booth.asked_for) == asked


def test_of_runners_kept_waiting_together_one_speaks_for_all(booth, game):
    game.given_a_restaurant(owning=["runner", "second_runner", "third_runner"])
    game.stock("line_fish", slices=game.site.stocks["line_fish"].room)
    game.stock("pile", slices=game.site.stocks["pile"].room)
    game.run(30)
    waits = [game.site.jobs["runners"].waits_for(runner, game.site) for runner in game.crew("runners")]
    assert waits.count("room") > 1
    booth.begin(game)
    booth.run(SHOWN_AFTER_S + 1, dt=0.25)
    assert booth.asked_for.count("clock") == 1
    assert booth.says("floor.no_room")


def test_a_farmer_with_nothing_ripe_says_so(booth, game):
    game.given_a_restaurant(owning=["rice_terrace", "farmer"])
    game.walk_to((-14.3, -10.6))
    game.ripen("bottom_terrace", clumps=[])
    booth.begin(game)
    booth.run_until(lambda: "sprout" in booth.asked_for, within=10, dt=0.25)


def test_a_full_kitchen_is_called_a_kitchen(booth, game):
    game.given_a_restaurant()
    game.stock("line_fish", slices=game.site.stocks["line_fish"].room)
    game.stock("arms", slices=3)
    game.walk_to("fish_pad")
    booth.begin(game)
    assert booth.shows("Kitchen full")


def test_a_queue_found_waiting_has_its_bubbles_up_in_the_first_frame(booth, game):
    game.customer(wants=2)
    booth.begin(game)
    assert [(bubble.count, bubble.size) for bubble in booth.scene.show.bubbles] == [(2, 1)]


def test_waiting_diners_are_found_sitting_and_their_bubbles_keep_apart_and_indoors(booth, game):
    game.given_a_restaurant(owning=["more_seats"])
    game.walk_to((-3, -8))
    party = game.party(18, wants=2)
    game.run(3)
    booth.begin(game)
    show, ui = booth.scene.show, booth.ui
    assert all(show.people[diner.id].sit > 0.99 for diner in party)
    spots = [booth.app.renderer.stage.project(*one.at) for one in show.bubbles if one.good == "plate"]
    assert len(spots) == 18
    apart = [
        math.hypot((a[0] - b[0]) * ui.width, (a[1] - b[1]) * ui.height) for a, b in combinations(spots, 2)
    ]
    assert min(apart) > 32
    booth.walk(game, (-4, -22))
    assert not any(bubble.good for bubble in show.bubbles)


def test_each_special_hangs_a_tag_which_never_hides_the_player(booth, game, drawn):
    game.given_a_restaurant()
    game.own("chefs_specials", levels=12)
    game.walk_to((-3, -8))
    booth.begin(game)
    assert drawn()[0].count("menu_tag") == 12
    booth.walk(game, (-0.5, -1.8))
    assert 0 < drawn()[0].count("menu_tag") < 12


def test_nobody_stands_in_the_close_up(booth, game, drawn):
    game.given_a_restaurant()
    game.party(10, wants=2)
    game.walk_to((-4, -9))
    booth.begin(game)

    def near():
        return [pose for pose in drawn()[1] if math.dist((pose.x, pose.y), game.position) < 1.4]

    assert len(near()) > 1
    booth.app.mode.open_look()
    assert near() == [booth.scene.crew.player.pose]


def test_the_camera_comes_in_on_the_statue_and_the_player_leaves_its_plaque_clear(booth, game):
    game.own("statue")
    game.walk_to("statue_pad")
    booth.begin(game)
    booth.run(2, dt=0.25)
    assert booth.scene.camera.aim.distance < 15
    assert booth.scene.player[0] > game.position[0] + 0.5
    game.send(WalkTo(14, -3.3))
    booth.run(2, dt=0.25)
    assert booth.scene.camera.aim.distance > 24
    assert booth.scene.player == pytest.approx(game.position)


def test_the_player_is_marked_only_in_a_crowd(booth, game, monkeypatch):
    game.given_a_restaurant(owning=["more_seats"])
    game.party(18, wants=2)
    game.walk_to((-4, -9))
    booth.begin(game)
    marks = []
    monkeypatch.setattr(booth.ui.canvas, "arrowhead", lambda *given: marks.append(given))
    booth.run(1, dt=0.25)
    assert marks
    booth.walk(game, (0, 2))
    booth.run(1, dt=0.25)
    marks.clear()
    booth.frame()
    assert not marks


def test_payments_close_together_rise_as_one_sum(booth, game):
    game.given_a_restaurant()
    diner = game.diner(wants=3)
    booth.begin(game)
    for wait_s, shown in ((0.1, ["+$30"]), (0.9, ["+$60"]), (0, ["+$60", "+$30"])):
        booth.scene.hear(Paid(visitor=diner.id, counter="register", amount=3000))
        booth.run(wait_s)
        assert [floater.text for floater in booth.scene.show.floaters if floater.text] == shown


def test_the_season_chip_counts_down_and_the_turn_is_announced(booth, game):
    game.run(297)
    booth.begin(game)
    assert booth.shows("Winter 0:0")
    assert booth.run_until(lambda: booth.shows("Spring 4:59"), dt=0.25) == pytest.approx(3.5, abs=0.75)
    assert booth.says("seasons.spring.news")
    assert "season" in booth.sounds
    assert booth.scene.show.season is Season.SPRING


@pytest.mark.parametrize("stage", [1, 2])
def test_her_house_makes_a_crooner_of_whoever_stands_there(booth, game, stage):
    if stage == 2:
        game.given_a_restaurant()
    booth.begin(game)
    first, second = booth.words("ballad.lines").splitlines()[:2]
    for _ in range(2):
        booth.walk(game, "her_house")
        assert booth.shows(first)
        booth.run(6.5, dt=0.5)
        assert booth.shows(second)
        assert booth.scene.crew.costume is Role.CROONER
        booth.run(5, dt=0.5)
        assert "sob" in booth.sounds
        booth.walk(game, (14, -3.3))
        assert (booth.scene.crew.costume, booth.says("ballad.singer")) == (None, False)


@pytest.mark.parametrize("stage", [1, 2])
def test_the_statues_story_closes_by_any_device_until_the_next_visit(booth, game, stage):
    if stage == 2:
        game.given_a_restaurant()
    game.give(10)
    game.walk_to("statue")
    booth.begin(game)
    booth.hold_main(2.5)
    x, y = game.position
    for close in (booth.escape, lambda: booth.click("close"), lambda: booth.tap("face_b")):
        assert booth.shows("one bent bell")
        close()
        booth.run(0.5, dt=0.25)
        assert (booth.shows("one bent bell"), booth.panel, game.position) == (False, None, (x, y))
        booth.walk(game, (x - 3, y) if stage == 1 else (x + 3, y))
        booth.walk(game, (x, y))
    assert game.cash == 0


def test_in_a_full_restaurant_nobody_walks_through_a_diner_and_no_waiter_through_a_stool(booth, monkeypatch):
    monkeypatch.setattr("floe.view.show.Show.is_in_shot", lambda *_, **__: True)
    game = booth.resume("premium_menu").game
    scene, stools = booth.scene, [seat.at for seat in game.site.jobs_of(Dining)[0].seats.values()]
    hired = game.site.jobs_of(Waiting)[0].actors(game.site)
    waiters, nearest, walked_m = [scene.crew._workers[one.id].figure.pose for one in hired], [], 0
    for frame in range(200):
        was = waiters[0].x, waiters[0].y
        game.advance(40)
        scene.draw(game.now, 0.04)
        diners = [scene.show.people[one.id] for one in game.site.jobs_of(Dining)[0].actors(game.site)]
        spots = [(pose.x, pose.y) for pose in (*waiters, *diners) if pose.size > 0.7]
        if frame > 20:
            walked_m += math.dist(was, spots[0])
            nearest.append(min(math.dist(*two) for two in combinations(spots, 2)))
            assert min(math.dist(*two) for two in product(spots[: len(waiters)], stools)) > 0.35
    assert walked_m > 10 and min(nearest) > 0.3
    assert sum(metres < 0.6 for metres in nearest) < len(nearest) / 20


def test_the_players_marker_outstays_a_gap_in_a_passing_crowd(booth, monkeypatch):
    booth.begin()
    show, marks = booth.scene.show, []
    monkeypatch.setattr(booth.ui.canvas, "arrowhead", lambda *_: marks.append(show.time))
    monkeypatch.setattr(booth.ui, "dt", 1)
    for second, near in enumerate((3, 2, 2, 2), 1):
        show.time, show.people = second, dict.fromkeys(range(near), booth.scene.crew.player.pose)
        mark_the_player(booth.ui, show, booth.scene.player, False, [])
    assert set(marks) == {1, 2}
