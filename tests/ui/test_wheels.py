from copy import deepcopy

import pytest

from floe.app.poses.panels import PANELS
from floe.input.intent import Action, Device
from floe.kit.props.roulette import BOXES, FELT_Z
from floe.kit.props.slot_machine import PIVOT
from floe.render.window import Window
from floe.sim.casino.commands import PullLever, SpinWheel
from floe.sim.casino.roulette import color_of, spin_wheel
from floe.sim.casino.slots import spin_reels
from floe.sim.core.commands import WalkTo
from floe.sim.core.units import dollars
from tests.evening import aboard

FAST_S = 0.5


def ready(game, result, *settings):
    """With the dice wound on to a colour, or to a line of symbols."""
    story = aboard(None, 1000, *settings)
    story.send(WalkTo(*story.spot(f"{game}_pad")))
    story.run(20)
    rules = story.rules.balance.casino.slots

    def roll(dice):
        if game == "roulette":
            return color_of(spin_wheel(dice))
        return " ".join(rules.reel[stop] for stop in spin_reels(dice, rules))

    while roll(deepcopy(story.world.dice)) != result:
        roll(story.world.dice)
    return story


def sit(booth, story):
    booth.begin(story)
    booth.frame(1)
    return booth.scene.tables.open


def cash(booth):
    return booth.game.world.wallet.cash / 100


def watch(booth, table):
    """Gives the cash, and all that the screen said, at each moment of the round."""
    seen = []
    while table.is_busy:
        seen.append((cash(booth), " ".join(booth.lines), list(getattr(table, "numbers", ()))))
        booth.frame(FAST_S)
    return seen


def click_on(booth, table, point):
    booth.click(booth.app.renderer.stage.project(*table.at(point)))


TO_BLACK = {
    "pointer": lambda booth: [booth.click(name) for name in ("chip 1", "black", "spin")],
    "keys": lambda booth: (booth.press(digit=2), booth.press(digit=8), booth.press(Action.MAIN)),
    "gamepad": lambda booth: booth.tap(
        *["dpad_right"] * 2, "face_a", *["dpad_left"] * 4, "face_a", *["dpad_right"] * 2, "face_a"
    ),
}
TO_PULL = {
    "pointer": lambda booth: [booth.click(name) for name in ("chip 1", "pull")],
    "keys": lambda booth: (booth.press(digit=2), booth.press(Action.MAIN)),
    "gamepad": lambda booth: booth.tap(*["dpad_right"] * 2, "face_a", *["dpad_left"] * 2, "face_a"),
}


@pytest.mark.parametrize("way", TO_BLACK)
def test_a_spin_tells_nothing_until_the_ball_has_settled(booth, way):
    table = sit(booth, ready("roulette", "black"))
    TO_BLACK[way](booth)
    (number,) = booth.game.world.evening.last_numbers
    seen = watch(booth, table)
    assert {money for money, _, _ in seen} == {975} and cash(booth) == 1025
    told = [(f"{number} black" in said, board) for _, said, board in seen]
    assert told[:10] == [(False, [])] * 10 and told[-1] == (True, [number])
    assert {"wheel_spin", "ball_click", "ball_drop", "small_win"} <= booth.sounds
    booth.frame()
    assert table.staked.amount == dollars(25) and booth.shows("18 in 37") and booth.shows("97.3%")


def test_a_box_on_the_felt_can_be_clicked_and_the_zero_takes_a_colour_bet(booth):
    table = sit(booth, ready("roulette", "green"))
    table.stake.add(2)
    click_on(booth, table, (*BOXES["black"][0], FELT_Z))
    booth.press(Action.MAIN)
    click_on(booth, table, (*BOXES["green"][0], FELT_Z))
    assert any("Zero!" in said for _, said, _ in watch(booth, table))
    assert (table.bet, cash(booth), table.numbers) == ("black", 900, [0]) and "table_loss" in booth.sounds


def test_the_croupier_welcomes_once_a_visit(booth):
    def is_welcomed():
        return any(booth.says(f"roulette.welcome_{line}") for line in (1, 2, 3))

    def come_back_from(*spot):
        for place in (spot, story.spot("roulette_pad")):
            story.send(WalkTo(*place))
            booth.run_until(lambda: story.player.is_still(story.now), dt=1)
            booth.run(1, dt=FAST_S)

    sit(booth, story := ready("roulette", "red"))
    assert is_welcomed()
    come_back_from(-24, 8)
    assert booth.scene.tables.open and not is_welcomed()
    come_back_from(-12.9, 2.6)
    assert is_welcomed()


@pytest.mark.parametrize("way", TO_PULL)
def test_a_pull_shows_the_rules_symbols_and_then_pays(booth, monkeypatch, way):
    table = sit(booth, ready("slots", "cherry bell cherry"))
    TO_PULL[way](booth)
    assert {money for money, _, _ in watch(booth, table)} == {975} and cash(booth) == 1025
    assert {"lever", "reel_stop", "small_win"} <= booth.sounds and booth.shows("97.3%")
    on_the_line = []
    monkeypatch.setattr(
        booth.app.renderer.decals,
        "icon",
        lambda name, *_, opacity=0, **__: on_the_line.extend([name] * (opacity > 0.99)),
    )
    table.draw()
    assert on_the_line == ["cherry", "bell", "cherry"]


def test_the_lever_can_be_clicked_and_the_glass_and_the_sign_follow_the_balance(booth):
    table = sit(booth, ready("slots", "lemon lemon lemon", "casino.slots.three_pay.lemon=500"))
    assert table.machine.paytable[0] == (("lemon",) * 3, 500) and not booth.shows("97.3%")
    table.stake.add(0)
    click_on(booth, table, (*PIVOT[:2], PIVOT[2] + 0.45))
    said = [said for _, said, _ in watch(booth, table)]
    assert "JACKPOT!" not in "".join(said[:6]) and "JACKPOT!" in "".join(said)
    assert cash(booth) == 995 + 2500


ROUNDS = [
    ("roulette", "green", SpinWheel("green", dollars(10)), 1350),
    ("slots", "bell bell bell", PullLever(dollars(10)), 1140),
]


@pytest.mark.parametrize(("game", "result", "command", "ends_with"), ROUNDS)
def test_walking_off_settles_a_round_at_once(booth, game, result, command, ends_with):
    table = sit(booth, ready(game, result))
    booth.game.send(command)
    booth.click("leave")
    booth.run(0.5, dt=0.25)
    assert (table.is_open, cash(booth)) == (False, ends_with)
    booth.run(1, dt=FAST_S)
    assert not table.is_busy and cash(booth) == ends_with


@pytest.mark.parametrize(("game", "result", "command", "ends_with"), ROUNDS)
def test_a_game_loaded_with_winnings_due_pays_them(booth, game, result, command, ends_with):
    (story := ready(game, result)).send(command)
    story.reload()
    assert watch(booth, sit(booth, story))[0][0] == 990 and cash(booth) == ends_with


@pytest.mark.parametrize("size", [(1280, 720), (540, 960)])
def test_the_game_is_above_the_bar(booth, monkeypatch, size):
    monkeypatch.setattr(Window, "size", size)
    booth.begin(ready("roulette", "red"))
    ui = booth.ui
    for pose in ("roulette-win", "slots-jackpot"):
        PANELS[pose](booth.app)
        for dt in (0.7, 0.7, 0.3, 0):
            booth.frame(dt, device=Device.KEYS)
        table, bar = booth.scene.tables.open, booth.app.playing.hud.seat.extents[0]
        for point in table.framing.points:
            across, down = booth.app.renderer.stage.project(*table.at(point))
            assert 0 < across < 1 and 0 < down < bar.top / ui.height


def test_the_main_key_spins_after_a_chip_has_been_clicked(booth):
    table = sit(booth, ready("roulette", "red"))
    booth.click("chip 1")
    booth.press(Action.MAIN)
    assert table.is_busy and table.stake.amount == dollars(25)


def test_the_stake_stays_down_in_a_scene_that_is_set_afresh(booth):
    table = sit(booth, ready("roulette", "red"))
    booth.click("chip 2")
    booth.app.playing.set_afresh()
    booth.app.playing.set_afresh()
    booth.frame(1)
    assert booth.scene.tables.open is not table and booth.scene.tables.open.stake.amount == dollars(100)


def test_the_players_figure_is_out_of_the_picture_until_they_leave(booth):
    sit(booth, ready("roulette", "red"))
    booth.frame(1)
    assert booth.scene.crew.player.pose.size == 0
    booth.click("leave")
    booth.run(2, dt=FAST_S)
    assert booth.scene.crew.player.pose.size == 1


@pytest.mark.parametrize(("game", "pose"), [("slots", "slots-jackpot"), ("roulette", "roulette-win")])
def test_with_flashes_reduced_a_win_neither_races_nor_pulses(booth, monkeypatch, game, pose):
    booth.begin(aboard(f"{game}_pad", 100_000))
    PANELS[pose](booth.app)
    booth.run(1.5, dt=0.75)
    painted = []

    def panel(x, y, width, height, color, *_, opacity=1, **__):
        painted.append((color, opacity))

    monkeypatch.setattr(booth.app.renderer.decals, "panel", panel)
    for booth.settings.reduced_flashes in (False, True):
        frames = set()
        for _ in range(3):
            painted.clear()
            booth.frame(0.08)
            frames.add(tuple(painted))
        assert (len(frames) == 1) == booth.settings.reduced_flashes
        # The shaders' bulbs, halos and fans go by this.
        assert booth.app.renderer.stage._frame[2][3] == booth.settings.reduced_flashes
