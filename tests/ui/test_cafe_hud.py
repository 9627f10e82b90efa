"""The café's HUD, panels and tutorial, through the real app."""

import pytest

from floe.app.start import Watch
from floe.content.rulebook import load_rulebook
from floe.content.text import load_words
from floe.input.intent import Action, Device, Intent
from floe.sim.cafe.building import Buy, Move
from floe.sim.cafe.events import DayEnded, GotARaise, HadAnIdea, PerkEarned, Refusal
from floe.sim.cafe.office import today
from floe.sim.cafe.recipes import Offer, SetPrices
from floe.sim.cafe.world import NAMES
from floe.ui.cafe.holdup import Holdup
from floe.ui.cafe.poses import POSES
from floe.ui.cafe.tutorial import STEPS
from floe.ui.cafe.wording import benefits, dkk, given_name, price
from tests.cafe import Bistro, rich
from tests.ui.lettering import Lettering


def sit(booth, bistro, lessons=None):
    hud = booth.start(bistro.cafe, lessons=lessons).hud
    booth.frame()
    return hud


def crowded():
    """The most staff, every dish but three, long names and large sums."""
    bistro = rich(staff__most=61)
    while len(bistro.world.staff) < 60:
        bistro.hire("chef" if len(bistro.world.staff) % 2 else "waiter")
    bistro.run(60)
    world, dishes = bistro.world, sorted(bistro.numbers.dishes, key=len)
    world.recipes.known = list(dict.fromkeys([*world.recipes.known, *dishes[:-3]]))
    for dish in world.recipes.known:
        bistro.send(Offer(dish, True))
        world.stats.sold[dish], world.stats.sold_for[dish] = 12_345, 98_765_400
    for chef, dish in zip(bistro.staff("chef"), dishes[-3:], strict=False):
        chef.idea, world.recipes.lessons[dish] = dish, 2
    world.till, world.fame = 9_999_900, 88_888
    bistro.do(SetPrices(bistro.numbers.prices.most_percent))
    return bistro


def test_the_text_still_fits_in_a_crowded_cafe(booth, monkeypatch):
    hud, lettering = booth.start(crowded().cafe).hud, Lettering(booth.app, monkeypatch)
    for name, show in POSES.items():
        hud.open("")
        hud.day_card, hud.hints.pinned = None, ""
        show(hud)
        for size in ((1280, 720), (1080, 1920), (900, 720)):
            for _ in range(2):
                booth.ui.begin(size, Intent(), 2)
                hud.draw(True)
                booth.ui.end()
            assert lettering.lines and list(lettering.faults()) == [], (name, size)


def test_everything_in_the_rules_has_its_words():
    words, rules = load_words(), load_rulebook().balance.cafe
    assert len({given_name(words, index) for index in range(NAMES)}) == NAMES
    for table in ("pieces", "dishes", "perks", "channels"):
        assert all(words(f"cafe.{table}.{name}.name") for name in getattr(rules, table))
    assert all(words(f"cafe.refusals.{refusal}") for refusal in Refusal)
    assert all(benefits(words, perk) for perk in rules.perks.values())
    assert (dkk(words, 123_499), price(words, 123_401), dkk(words, -1)) == (
        "1,234 DKK",
        "1,235 DKK",
        "-1 DKK",
    )


def test_the_mouse_alone_hires_and_fires_while_the_cafe_runs_on(booth):
    bistro = Bistro()
    sit(booth, bistro)
    for widget in ("tab staff", "page hire", "search advert"):
        booth.click(widget)
    assert booth.says("cafe.why.fame", fame=bistro.numbers.channels["advert"].fame)
    assert not bistro.world.candidates
    booth.click("search notice")
    chosen = bistro.world.candidates[1]
    chosen.skill = 1
    booth.frame()
    assert booth.says("cafe.staff.does.untipped")
    assert not booth.shows("up to 0%")
    booth.click("hire 1")
    assert bistro.world.staff[chosen.id] is chosen
    for widget in (f"employee {chosen.id}", "fire", "cancel", "fire"):
        booth.click(widget)
    assert chosen.id in bistro.world.staff
    booth.click("confirm")
    assert chosen.id not in bistro.world.staff
    booth.click(f"employee {bistro.staff('chef')[0].id}")
    assert booth.shows("Your only chef")
    assert bistro.now > 1000


def test_keys_alone_reach_the_last_of_a_long_list_and_back_out(booth):
    bistro = rich()
    for _ in range(9):
        bistro.hire("waiter")
    hud = sit(booth, bistro)
    hud.speed = 0
    booth.press(digit=2)
    booth.run(1.8, dt=0.1, held={Action.DOWN})
    booth.press(Action.MAIN)
    assert given_name(booth.words, bistro.staff("waiter")[-1].name) in booth.lines
    assert "fire" in booth.ui.widgets
    for tab, panel in (("staff", None), ("", None), ("", "pause")):
        booth.escape()
        assert (hud.tab, booth.panel) == (tab, panel)


def test_a_gamepad_alone_sets_the_speed_the_prices_and_the_card_and_reads_a_gauge(booth):
    bistro = Bistro()
    hud = sit(booth, bistro)
    booth.tap("rshoulder", "rshoulder", "rshoulder")
    assert hud.speed == 4
    booth.tap(
        "face_a", "dpad_right", "dpad_right", "face_a", "dpad_right", "dpad_right", "dpad_down", "face_a"
    )
    assert (bistro.world.price_percent, len(bistro.world.recipes.card)) == (110, 2)
    assert booth.shows("compared with")
    bistro.do(SetPrices(100))
    booth.frame()
    assert not booth.shows("compared with")
    booth.tap("face_b", "dpad_up")
    assert booth.says("cafe.holdups.calls")


def test_an_idea_is_tried_once_it_can_be_paid_for(booth):
    bistro = Bistro()
    chef = bistro.staff("chef")[0]
    chef.idea, bistro.world.till = "toastie", 0
    sit(booth, bistro).open("dishes", "ideas")
    booth.frame()
    booth.click(f"try {chef.id}")
    assert booth.shows("DKK short")
    assert bistro.world.recipes.trial is None
    bistro.world.till = 100_000
    booth.click(f"try {chef.id}")
    assert bistro.world.recipes.trial.dish == "toastie"


def test_a_new_cafe_must_be_confirmed(booth):
    bistro = Bistro()
    sit(booth, bistro)
    booth.press(digit=2)
    booth.click("new cafe")
    booth.press(Action.MAIN)
    assert booth.app.mode.game is bistro.cafe
    booth.click("new cafe")
    booth.click("confirm")
    booth.app.loading.finish()
    assert booth.app.mode.game is not bistro.cafe


def test_a_watcher_can_read_the_panels_and_change_nothing(booth):
    bistro = Bistro()
    booth.start(bistro.cafe, watch=Watch("none", 1)).hud.open("dishes")
    booth.frame()
    booth.press(Action.RIGHT)
    assert booth.says("cafe.refusals.only_watching")
    assert bistro.world.price_percent == 100


def test_a_debt_is_explained_under_the_pointer(booth):
    bistro = Bistro()
    bistro.world.till = -5000
    sit(booth, bistro)
    till = booth.ui.widgets["till"]
    booth.frame(pointer=(till.x / booth.ui.width, till.y / booth.ui.height), device=Device.MOUSE)
    assert "-50 DKK" in booth.lines
    assert booth.says("cafe.till.debt")


def test_small_news_is_thinned_at_speed_and_the_days_card_stops_nothing(booth):
    bistro = rich()
    chef, hud, toasts = bistro.staff("chef")[0], sit(booth, bistro), []
    ideas = [HadAnIdea(bistro.hire("chef").id, "crab") for _ in range(3)]
    for hud.speed in (1, 4):
        booth.app.news.toasts.clear()
        hud.hear([*ideas, PerkEarned("long_arms"), GotARaise(chef.id, chef.wage)])
        toasts.append([toast.icon for toast in booth.app.news.toasts])
    assert toasts == [["perk_long_arms", "idea", "idea", "idea"], ["perk_long_arms"]]
    hud.hear([DayEnded(1, today(bistro.house))])
    before = bistro.now
    booth.run(0.2)
    assert booth.says("cafe.day.guests", covers=0, walkouts=0)
    assert bistro.now - before == 800


def test_the_tutorial_is_learned_by_doing_and_remembered(booth):
    bistro, lessons = Bistro(), []
    hud = sit(booth, bistro, lessons)
    deeds = {
        "watch": lambda: bistro.until(lambda: bistro.world.books.covers),
        "pass": lambda: bistro.do(Move(bistro.first("pass").id, (5, 2))),
        "seat": lambda: bistro.do(Buy("chair", (2, 1))),
        "hire": lambda: bistro.hire("waiter"),
        "prices": lambda: bistro.do(SetPrices(105)),
    }
    for step, deed in deeds.items():
        assert booth.says(f"cafe.tutorial.{step}.title")
        deed()
        booth.frame()
    assert hud.lessons == list(STEPS)
    sit(booth, Bistro(), hud.lessons)
    assert "skip" not in booth.ui.widgets
    hud = sit(booth, Bistro(), [])
    booth.click("skip")
    assert hud.lessons == list(STEPS)


@pytest.mark.parametrize(
    ("numbers", "percent", "pass_at", "cause"),
    [
        ({"guests__gap_s": 60}, 100, None, "reputation"),
        ({}, 180, None, "prices"),
        ({"guests__gap_s": 0.5}, 100, None, "walking"),
        (
            {"guests__gap_s": 0.5, "staff__handling_s": [3, 3], "staff__cooking": [0.1, 0.1]},
            100,
            (5, 2),
            "waiters",
        ),
        ({"guests__gap_s": 0.5, "staff__cooking": [5, 5], "guests__patience_s": 600}, 100, (5, 2), "chefs"),
        ({"guests__gap_s": 0.5, "guests__eat_s": 600}, 100, (5, 2), "seats"),
    ],
)
def test_the_holdup_names_what_is_short(numbers, percent, pass_at, cause):
    bistro = Bistro(**numbers)
    bistro.do(SetPrices(percent), *[Move(bistro.first("pass").id, pass_at)] * bool(pass_at))
    holdup = Holdup(bistro.cafe)
    for _ in range(240):
        bistro.run(1)
        holdup.update()
    assert holdup.cause == cause
