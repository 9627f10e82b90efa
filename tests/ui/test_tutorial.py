import pytest

from floe.input.intent import Action, Device
from floe.save.snapshot import capture
from floe.sim.core.commands import BuyLevel, Toss, WalkTo
from floe.ui.hud.news import Banner
from floe.ui.tutorial import BASICS, LOOP, RATING_TIP, RICE_LESSON, Tutorial, lessons_implied_by


def follow_the_arrow(booth, story, place, until):
    assert booth.app.playing.scene.guide_to == story.spot(place)
    story.send(WalkTo(*story.spot(place)))
    booth.run_until(until, dt=0.25)


def stop_at(booth, story, place):
    follow_the_arrow(booth, story, place, until=lambda: story.player.is_still(story.now))
    booth.run(0.2)


def test_the_whole_tutorial_in_order(booth, game):
    booth.begin(game, lessons=[])
    tutorial = booth.app.playing.tutorial
    for lesson, place in zip(LOOP, ("fishing_pad", "pile_pad", "counter_pad", "counter_cash"), strict=True):
        if lesson == "collect":
            game.set_off("footpath", wants=1)
            booth.run_until(lambda: game.cash_at("walk_up"), dt=0.5)
        assert booth.says(f"tutorial.{lesson}")
        follow_the_arrow(booth, game, place, until=lambda lesson=lesson: lesson in tutorial.known)

    goals = [("Bigger arms", 30, "bigger_arms"), ("Fine fillets", 40, "upgrade_square")]
    for name, price, place in [*goals, ("Auto harpoon", 90, "auto_harpoon")]:
        booth.run_until(lambda line=f"Next goal: {name}, ${price}": booth.shows(line), within=10)
        assert booth.shows(f"$4 / ${price}")
        assert booth.app.playing.scene.guide_to is None
        game.give(price)
        booth.frame()
        stop_at(booth, game, place)
        assert not booth.says("tutorial.complete.text")
        booth.hold_main(1.5)

    assert tutorial.known == list(BASICS)
    assert booth.says("tutorial.complete.text")
    assert 2 < booth.run_until(lambda: not booth.says("tutorial.complete.text"), dt=0.25) <= 4


def test_the_bubble_steps_aside_for_someone_who_has_arrived(booth, game):
    booth.begin(game, lessons=[])
    stop_at(booth, game, "fishing_pad")
    assert "fish" not in booth.app.playing.tutorial.known
    assert not booth.says("tutorial.fish")


def test_what_is_bought_ahead_of_its_turn_counts(game):
    tutorial = Tutorial(game.game, list(LOOP))
    game.give(60)
    game.own("auto_harpoon")
    game.walk_to("upgrade_square")
    game.send(BuyLevel("marketing"))
    tutorial.watch()
    assert (tutorial.goal().upgrade, tutorial.is_complete) == ("bigger_arms", False)
    game.own("bigger_arms")
    tutorial.watch()
    assert tutorial.is_complete
    assert tutorial.step() is None


def test_it_leads_back_when_the_catch_goes_in_the_bin(game):
    tutorial = Tutorial(game.game, ["fish", "pick_up"])
    game.stock("arms", 3)
    assert tutorial.step().says == "put_down"
    game.walk_to("bin_pad")
    game.send(Toss())
    assert tutorial.step().says == "fish"


def test_a_save_that_no_tutorial_watched_counts_what_it_has_done(game):
    assert lessons_implied_by(game.world) == []
    game.own("bigger_arms")
    assert Tutorial(game.game, lessons_implied_by(game.world)).is_complete


def test_lessons_go_into_the_save_and_onto_the_device(booth):
    booth.begin(lessons=LOOP)
    assert booth.saved().lessons == booth.settings.lessons == list(LOOP)


@pytest.mark.parametrize("kept_by", ["device", "save", "restart"])
def test_no_idea_is_shown_twice(booth, game, kept_by):
    contents = capture(game.game)
    contents.lessons = [] if kept_by == "device" else list(BASICS)
    booth.settings.lessons = list(BASICS) if kept_by == "device" else []
    booth.slot.write(contents)
    booth.app.open_slot(1)
    booth.frame()
    if kept_by == "restart":
        booth.click("gear")
        booth.click("restart")
        booth.run(1)
        booth.press(Action.MAIN)
        assert booth.panel is None
    assert booth.app.playing.scene.guide_to is None
    assert not any(map(booth.shows, ("Stand here", "Next goal", "Tutorial complete")))


def test_the_rating_tip_stays_for_nine_seconds_in_view(booth, game):
    game.own("bigger_arms", "auto_harpoon")
    booth.begin(game, lessons=BASICS)
    assert booth.says("tutorial.rating", stars=3.5)
    assert booth.app.playing.hud.guidance.star_pulses
    shown_s = booth.run_until(lambda: not booth.says("tutorial.rating", stars=3.5), dt=0.25)
    assert shown_s == pytest.approx(9, abs=0.5)
    assert RATING_TIP in booth.settings.lessons
    assert not booth.says("tutorial.complete.text")


def test_the_rating_tip_makes_way_for_a_locked_tiles_reminder(booth, game):
    game.own("bigger_arms", "auto_harpoon")
    game.walk_to("runner")
    booth.begin(game, lessons=BASICS)
    booth.run(2.5)
    assert booth.says("hud.locked", stars=3.5)
    assert not booth.says("tutorial.rating", stars=3.5)


def test_the_rice_lesson(booth, game):
    game.given_a_restaurant()
    game.ripen("patch", clumps=[])
    booth.begin(game, lessons=BASICS)
    assert booth.says("tutorial.rice_green")
    game.ripen("patch")
    booth.frame()
    assert booth.says("tutorial.rice")
    patch = game.site.jobs["patch"].at
    follow_the_arrow(booth, game, patch, until=lambda: game.count("arms"))
    assert booth.says("tutorial.rice_in")
    follow_the_arrow(booth, game, "rice_pad", until=lambda: RICE_LESSON in booth.settings.lessons)
    booth.frame()
    assert booth.scene.guide_to is None


def test_the_rice_lesson_ends_once_a_porter_does_the_work(booth, game):
    game.given_a_restaurant(owning=["rice_terrace", "farmer"])
    booth.begin(game, lessons=BASICS)
    assert booth.scene.guide_to
    game.own("porter")
    booth.run(0.2)
    assert booth.scene.guide_to is None


def test_the_first_takings_lead_to_the_register_once(booth, game):
    game.given_a_restaurant()
    booth.begin(game, lessons=[*BASICS, RICE_LESSON])
    assert booth.scene.guide_to is None
    game.stock_the_kitchen(2)
    game.diner(1)
    booth.run_until(lambda: booth.says("tutorial.register"), dt=0.5)
    follow_the_arrow(booth, game, "register_cash", until=lambda: "register" in booth.settings.lessons)
    assert not booth.says("tutorial.register")


def test_a_finished_restaurant_has_a_goal_until_the_knocking(game):
    game.given_a_restaurant(owning=list(game.rules.balance.restaurant.tiles))
    goal = Tutorial(game.game, BASICS).goal()
    assert (goal.upgrade, goal.price) == ("met_fugu", 100_000_000)
    game.world.wallet.most_held = goal.price
    assert Tutorial(game.game, BASICS).goal() is None


def test_the_corner_names_its_keys_unless_the_mouse_is_in_hand(booth):
    booth.begin()
    for device in Device:
        booth.frame(device=device)
        assert booth.shows({Device.GAMEPAD: "Start"}.get(device, "Q")) is (device is not Device.MOUSE)


def test_the_rating_tip_waits_for_a_banner(booth, game):
    game.own("bigger_arms", "auto_harpoon")
    booth.begin(game, lessons=BASICS)
    booth.app.news.banner = Banner("tutorial.complete")
    booth.frame()
    waited_s = booth.run_until(lambda: booth.says("tutorial.rating", stars=3.5), dt=0.25)
    assert waited_s == pytest.approx(4, abs=0.5)
