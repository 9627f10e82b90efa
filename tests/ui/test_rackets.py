from itertools import pairwise
from math import dist

import pytest

from floe.app.plot import Plot
from floe.app.poses.panels import PANELS
from floe.content.files import BadInputError
from floe.input.intent import Action, Device
from floe.kit.props.rackets.monte import TOP
from floe.lab.forecast import Forecast
from floe.render.window import Window
from floe.save.snapshot import capture, restore
from floe.sim.cellar.map import BAR, BOWL
from floe.sim.cellar.ring import Phase
from floe.sim.core.evening import Fix, Loan, Scandal
from floe.sim.undertow.monte import DealMonte
from floe.ui.hud.fights import coin
from floe.view.rackets.shuffle import QUEEN, x_of
from tests.below import CHIP
from tests.evening import in_the_club
from tests.ui.lettering import Lettering

FAST_S = 0.5


@pytest.fixture(autouse=True)
def an_old_hand(booth):
    booth.settings.controls_seen = True


def sit(booth, story):
    booth.begin(story, None)
    booth.run(1.5, dt=FAST_S)
    return booth.scene.tables.open


def wait(booth, table):
    booth.frame()
    booth.run_until(lambda: not table.is_busy, dt=FAST_S)


def chips(booth):
    return booth.game.world.wallet.cash / CHIP


def evening(booth):
    return booth.game.world.evening


def step(booth, way, by):
    """The focus, so many places to the right."""
    for _ in range(abs(by)):
        if way == "keys":
            booth.press(Action.RIGHT if by > 0 else Action.LEFT)
        else:
            booth.tap("dpad_right" if by > 0 else "dpad_left")


def use(booth, way, name, steps=0):
    if way == "pointer":
        booth.click(name)
    else:
        step(booth, way, steps)
        booth.press(Action.MAIN) if way == "keys" else booth.tap("face_a")


WAYS = pytest.mark.parametrize("way", ["pointer", "keys", "gamepad"])


@WAYS
def test_following_the_drawn_queen_wins_half_again_once_it_has_been_seen(booth, way):
    table = sit(booth, in_the_club("tommy_pad"))
    use(booth, way, "max", -1)
    limit = table.pad.limit / CHIP
    assert table.stake.amount == table.pad.limit and "12" in booth.lines
    use(booth, way, "deal", 1)
    assert chips(booth) == 1000 - limit
    wait(booth, table)
    place = next(place for place in range(3) if table.cards[QUEEN].place.value[0] == x_of(place))
    assert not any(card.is_up for card in table.cards)
    use(booth, way, f"card {place}", place - 1)
    assert chips(booth) == 1000 - limit
    wait(booth, table)
    assert chips(booth) == 1000 + limit / 2 and all(card.is_up for card in table.cards)
    assert {"card_swap", "card_flip", "small_win"} <= booth.sounds


def test_the_camera_has_closed_in_on_the_cards_and_is_still_by_the_first_swap(booth):
    table = sit(booth, in_the_club("tommy_pad"))

    def row():
        left, right = (booth.app.renderer.stage.project(*table.at((x_of(end), 0, TOP)))[0] for end in (0, 2))
        return right - left

    before = row()
    booth.game.send(DealMonte(table.pad.limit))
    booth.run(2.5, dt=FAST_S)
    assert booth.game.now <= evening(booth).monte.swaps_from
    at_the_first_swap = row()
    wait(booth, table)
    assert row() == pytest.approx(at_the_first_swap, rel=0.01) and row() > 1.5 * before


def test_a_pick_waits_for_his_hands_a_miss_loses_and_the_rounds_run_out(booth):
    table = sit(booth, in_the_club("tommy_pad", 1000, "undertow.monte.rounds_a_fight=1"))
    assert booth.says("monte.odds", pays=1.5, blind=0.5)
    for name in ("chip 1", "chip 1", "undo", "deal", "card 0", "pick 0"):
        booth.click(name)
    assert evening(booth).monte.stake == 5 * CHIP
    wait(booth, table)
    booth.press(digit=(evening(booth).monte.queen + 1) % 3 + 1)
    wait(booth, table)
    booth.frame()
    assert chips(booth) == 995 and "table_loss" in booth.sounds
    assert booth.says("monte.refusals.no_rounds_left")


def test_a_reload_resumes_mid_shuffle_and_walking_off_forfeits_with_no_card_jumping(booth):
    story = in_the_club("tommy_pad")
    story.send(DealMonte(CHIP))
    cards = story.game.world.evening.monte
    story.advance((cards.swaps_from + cards.each // 2 - story.game.now) // 10 * 10)
    story.game = restore(capture(story.game), story.game.rules)
    booth.begin(story, None)
    table = booth.scene.tables.open
    assert sum(card.lift > 0.01 for card in table.cards) == 2
    booth.scene.tables.leave()
    seen = []
    for _ in range(40):
        booth.frame(0.025)
        seen.append([card.place.value for card in table.cards])
    assert max(dist(*pair) for frames in pairwise(seen) for pair in zip(*frames, strict=True)) < 0.1
    assert (evening(booth).monte, chips(booth)) == (None, 999) and booth.says("monte.forfeited")


@WAYS
def test_a_loan_is_set_on_the_slider_taken_and_paid_off(booth, way):
    table = sit(booth, in_the_club("harry_pad"))
    booth.click("amount") if way == "pointer" else step(booth, way, 2)
    amount = table.amount / CHIP
    owed = -(-amount * 1.25 // 1)
    assert amount > 20 if way == "pointer" else amount == 20
    assert f"{owed:.0f}" in booth.lines and booth.says("loan.terms", interest=0.25, share=0.3)
    use(booth, way, "borrow")
    wait(booth, table)
    assert (chips(booth), evening(booth).loan.owed) == (1000 + amount, owed * CHIP)
    use(booth, way, "pay off")
    assert (chips(booth), evening(booth).loan) == (1000 + amount - owed, None)
    assert booth.says("loan.cleared")
    wait(booth, table)
    assert {"cash_box", "chips_slide", "stamp"} <= booth.sounds


def test_the_iou_shows_on_both_levels_and_in_the_books_and_its_end_is_news_upstairs(booth):
    story = in_the_club()
    story.game.world.evening.loan = Loan(50 * CHIP, CHIP)
    story.game.world.evening.windfalls["loans"] = 40 * CHIP
    booth.begin(story, None)
    assert booth.says("loan.hud", amount="1")
    booth.press(Action.BOOKS)
    assert booth.says("loan.books.owed") and "40" in booth.lines
    booth.escape()
    story.put(BAR, BOWL, 10)
    story.game.world.evening.loan.owed = 50 * CHIP
    story.climb()
    booth.begin(story, None)
    story.game.world.evening.loan.owed = 100
    booth.frame()
    assert booth.says("loan.hud", amount="$1")
    booth.run_until(lambda: booth.says("loan.cleared"), dt=2)
    assert not booth.says("loan.hud", amount="$")


@WAYS
def test_an_offer_shows_its_terms_and_is_bought_with_a_handshake(booth, way):
    table = sit(booth, in_the_club("eddie_pad"))
    offers = table.pad.offers
    assert {"45 stay home", "360 chips", "5% caught", "70% caught", "3-fight scandal"} <= set(booth.lines)
    use(booth, way, "shake")
    assert booth.says("fix.refusals.out_of_range")
    use(booth, way, "offer 50", -1)
    assert booth.says("fix.short", amount="792 chips")
    use(booth, way, "offer 20", -3)
    use(booth, way, "shake", 4)
    assert (evening(booth).fix.percent, chips(booth)) == (20, 1000 - offers[1].price / CHIP)
    assert booth.says("fix.waiting", name="Dobu") and "shake" not in booth.ui.widgets


def test_eddie_says_why_he_cannot_just_now(booth):
    story = in_the_club()
    story.ring_the_gong()
    story.walk_to("eddie_pad")
    sit(booth, story)
    assert booth.says("fix.refusals.boss_is_in")
    story = in_the_club("eddie_pad")
    story.beat("boss_3", "boss_4", "boss_5")
    sit(booth, story)
    assert booth.says("fix.refusals.nobody_left")


def at_the_gong(booth, is_caught):
    story = in_the_club("gong_pad")
    story.game.world.evening.fix = Fix(50, 3, is_caught)
    story.put(BAR, BOWL, 5)
    return booth.begin(story, None)


def test_the_gong_gives_the_chances_for_each_face(booth, monkeypatch):
    monkeypatch.setattr("floe.ui.hud.fights.gong._STEPS_A_FRAME", 1000)
    story = at_the_gong(booth, is_caught=True)
    asked = []
    monkeypatch.setattr(
        Forecast,
        "step",
        lambda self: asked.append(self._bout.crowd) or ("win", "lose")[self._bout.crowd > 224],
    )
    booth.app.playing.hud.fights.gong.close(booth.ui)
    booth.run(0.2)
    assert set(asked) == {224, 448} and story.game.world.evening.fix.is_caught
    said = ["If it holds (30%)", "Win", "If caught (70%)", "Lose"]
    assert [line for line in booth.lines if line in said] == said and "224 or 448" in booth.lines


def test_nothing_seen_or_heard_tells_how_the_coin_will_fall(booth, monkeypatch):
    evidence, mixer = {}, booth.app.sound.mixer
    for is_caught in (False, True):
        at_the_gong(booth, is_caught)
        booth.run(0.5, dt=0.25)
        seen, loops = [list(booth.lines)], set()
        booth.sounds.clear()
        booth.frame(pressed={Action.MAIN})
        seen.append(list(booth.lines))
        booth.frame(0.25)
        monkeypatch.setattr(mixer, "loop", lambda name, gain, loops=loops, **_: loops.add((name, gain)))
        while booth.app.panels.top.age < coin.TIPS_S - 0.25:
            seen.append((booth.lines, booth.scene.camera.aim, booth.scene.show.renderer.throng.drawn))
            booth.frame(0.25)
        evidence[is_caught] = seen, set(loops), booth.sounds & {"fix_holds", "fix_caught"}
        # Or the next game's first sounds, from before its coin is up, would be taken for this one's.
        monkeypatch.undo()
        booth.app.panels.close_all()
    assert evidence[False] == evidence[True]
    assert all(coin.lie_at(age / 50, True) == coin.lie_at(age / 50, False) for age in range(155))


@pytest.mark.parametrize(("way", "is_caught"), [("pointer", True), ("keys", False), ("gamepad", True)])
def test_the_world_waits_for_the_coin_until_it_is_tapped_away(booth, way, is_caught):
    story = at_the_gong(booth, is_caught)
    use(booth, way, "ring")
    now, outcome = story.game.now, "caught" if is_caught else "holds"
    booth.press(Action.MAIN)
    booth.run(8, dt=1)
    assert (booth.panel, story.game.now) == ("coin", now) and booth.says(f"coin.{outcome}")
    assert coin.lie_at(9, is_caught).face == (coin.GRIMACE if is_caught else coin.GRIN)
    assert {"big_gong", "coin_toss", "coin_spin", "coin_land", f"fix_{outcome}"} <= booth.sounds
    use(booth, way, "carry on")
    crowd = 448 if is_caught else 224
    assert booth.panel is None and booth.says("entrance.terms", crowd=crowd, to_win=crowd // 2 + 1)
    assert story.game.player.is_still(story.game.now)
    story.run_to(Phase.SOUP)
    booth.frame()
    assert booth.says("fix.hud.caught" if is_caught else "fix.hud.held")


def test_a_reload_tosses_the_coin_again_until_it_has_been_tapped_away(booth):
    at_the_gong(booth, is_caught=True)

    def reload():
        saved = booth.saved()
        booth.app.panels.close_all()
        booth.start(restore(saved, booth.game.rules), lessons=saved.lessons)
        booth.frame()

    booth.frame()
    booth.frame(pressed={Action.MAIN})
    now = booth.game.now
    for _ in range(2):
        reload()
        booth.app.save()
        assert (booth.panel, booth.game.now) == ("coin", now)
    booth.run(5, dt=1)
    assert booth.says("coin.caught")
    booth.press(Action.BACK)
    booth.app.save()
    reload()
    assert booth.panel is None and booth.game.site.needs_the_player()


def test_whoever_has_dealt_with_the_family_is_not_shown_the_way_to_the_club():
    story = in_the_club()
    story.walk_to(story.game.area.pads["gong_pad"].at)
    assert not Plot(story.game, None).has_seen("smoke")
    story.game.world.evening.loan = Loan(CHIP, CHIP)
    assert Plot(story.game, None).has_seen("smoke")


def test_a_scandal_counts_down_in_the_corner_and_its_end_is_news(booth):
    story = in_the_club()
    story.game.world.evening.scandal = Scandal(30, 2)
    story.put(BAR, BOWL, 5)
    booth.begin(story, None)
    assert booth.says("fix.hud.scandal", percent=30) and booth.says("fix.hud.fights_left", fights=2)
    story.run_until(lambda: not story.game.world.evening.scandal)
    booth.frame()
    assert booth.says("fix.hud.blown_over") and not booth.says("fix.hud.scandal", percent=30)


@pytest.mark.parametrize("size", [(1280, 720), (540, 960)])
@pytest.mark.parametrize("pose", ["loan", "fix", "gong-fixed"])
def test_the_text_still_fits_in_debt_and_in_a_scandal(booth, monkeypatch, size, pose):
    monkeypatch.setattr(Window, "size", size)
    monkeypatch.setattr("floe.app.poses.rackets._STEP_S", FAST_S)
    story = in_the_club()
    story.game.world.evening.scandal = Scandal(50, 3)
    story.game.world.evening.loan = None if pose == "loan" else Loan(1234 * CHIP, 1234 * CHIP)
    booth.begin(story, None)
    PANELS[pose](booth.app)
    booth.run(8, dt=2)
    lettering = Lettering(booth.app, monkeypatch)
    booth.frame(0, device=Device.KEYS)
    assert len(lettering.lines) > 4 and min(line.size for line in lettering.lines) >= 12
    assert list(lettering.faults()) == []


def test_a_pose_outside_the_undertow_says_what_to_do(booth):
    booth.begin()
    with pytest.raises(BadInputError, match="--start undertow"):
        PANELS["coin"](booth.app)
