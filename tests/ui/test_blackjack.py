from random import Random

import pytest

from floe.app.poses.blackjack import stacked_shoe
from floe.app.poses.panels import PANELS
from floe.input.intent import Action, Device
from floe.kit.props.tables.pieces import CARD_HEIGHT_M, CARD_WIDTH_M
from floe.render.window import Window
from floe.save.snapshot import capture, restore
from floe.sim.casino.commands import CutShoe, DealHand, PlayHand, ShuffleShoe
from floe.sim.casino.tables import BlackjackTable
from floe.sim.core.commands import WalkTo
from floe.sim.core.evening import Felt, Step
from floe.sim.core.units import dollars
from floe.sim.core.world import STAGE_UP
from floe.ui.hud.overheads import on_screen
from floe.view.tables.chips import stacked
from tests.story import Story, market

FAST_S = 0.5
# The player has 12 against a ten, hits to 20, and the dealer stands on 18.
A_WIN = "Th Ks 2c 8d 8s"


def aboard(cards=A_WIN, cash=1000):
    story = Story()
    story.game = game = market("built")
    game.world.upgrades.levels["blackjack_table"] = 1
    game.site.refit()
    game.send(WalkTo(*game.area.pads["blackjack_pad"].at))
    game.advance(game.player.walk.ends - game.now + 100)
    game.world.wallet.cash = dollars(cash)
    game.world.evening.felt = Felt(Step.BET, stacked_shoe(cards)) if cards else Felt()
    return story


def sit(booth, *how, **named):
    booth.begin(aboard(*how, **named))
    booth.frame(1)
    return booth.scene.tables.open


def wait(booth, table):
    booth.frame()
    booth.run_until(lambda: not table.is_busy, dt=FAST_S)


def cash(booth):
    return booth.game.world.wallet.cash / 100


WAYS = {
    "pointer": (lambda booth: [booth.click(name) for name in ("chip 1", "chip 1", "deal")], "hit", "stand"),
    "keys": (
        lambda booth: (booth.press(digit=2), booth.press(digit=2), booth.press(Action.MAIN)),
        lambda booth: booth.press(Action.MAIN),
        lambda booth: (booth.press(Action.RIGHT), booth.press(Action.MAIN)),
    ),
    "gamepad": (
        lambda booth: booth.tap(*["dpad_right"] * 2, "face_a", "face_a", *["dpad_left"] * 2, "face_a"),
        lambda booth: booth.tap("face_a"),
        lambda booth: booth.tap("dpad_right", "face_a"),
    ),
}


@pytest.mark.parametrize("way", WAYS)
def test_a_hand_is_played_and_the_cash_never_tells_the_result_early(booth, way):
    table = sit(booth)
    for step, expected in zip(WAYS[way], ("12", "20", "20 wins"), strict=True):
        booth.click(step) if isinstance(step, str) else step(booth)
        assert table.is_busy and cash(booth) == 950 and "deal" not in booth.ui.widgets
        wait(booth, table)
        assert expected in booth.lines
    assert cash(booth) == 1050 and table.is_open and table.stake.amount == dollars(50)
    assert {"chip_down", "card_deal", "card_flip", "small_win"} <= booth.sounds


@pytest.mark.parametrize(
    ("cards", "move", "call", "tags"),
    [
        ("Kh As 9c Qd", "insure", "insured", {"Insurance +$25", "-$25"}),
        ("Kh As 9c 5d", "insure", "insured_in_vain", {"Insurance -$13"}),
        ("Ah As Kc 5d", "decline", "braved_it", {"+$37"}),
    ],
)
def test_what_came_of_insurance_is_said_and_shown(booth, monkeypatch, cards, move, call, tags):
    table, said = sit(booth, cards), []
    monkeypatch.setattr(table, "say", said.append)
    for command in (DealHand(dollars(25)), PlayHand(move)):
        booth.game.send(command)
        wait(booth, table)
    assert booth.words(f"blackjack.calls.{call}") in said
    assert tags <= set(booth.lines) and booth.shows("Insurance") == (move == "insure")


def test_chips_repeat_while_held_stop_at_the_cash_and_move_up_with_the_stage(booth):
    table = sit(booth, cash=112)
    booth.click("deal")
    assert booth.says("tables.refusals.too_little")
    booth.click("chip 1", held_s=1.2)
    assert table.stake.counts == {1: 4}
    booth.click("chip 2")
    assert booth.says("tables.short")
    booth.click("all_in")
    assert table.stake.amount == dollars(112)
    booth.click("clear")
    booth.click("chip 1")
    booth.game.world.upgrades.levels[STAGE_UP] = 1
    booth.game.site.refit()
    assert table.stake.amount == dollars(250)


def test_chips_are_stacked_biggest_first_and_a_fortune_is_coloured_up():
    chips = (50, 250, 1000, 5000)
    assert [worth for _, worth in stacked(3250, chips)] == [1000, 1000, 1000, 250]
    assert [worth for _, worth in stacked(10_000_000, chips)] == [500_000] * 20


def test_no_stake_is_taken_while_saves_fail(booth, monkeypatch):
    table = sit(booth)
    table.stake.add(0)
    monkeypatch.setattr(booth.app.keeper, "update", lambda dt: None)
    booth.app.keeper.failure = "disk full"
    booth.press(Action.MAIN)
    assert booth.says("tables.cannot_save", why="disk full") and cash(booth) == 1000


@pytest.mark.parametrize("leave", ["cross", "arrow"])
def test_walking_off_settles_the_hand_and_brings_the_hud_back(booth, leave):
    table = sit(booth, "Th 9s Tc 8d")
    table.stake.add(2)
    booth.press(Action.MAIN)
    assert "gear" in booth.ui.widgets and not booth.says("seasons.winter.name")
    if leave == "cross":
        booth.click("leave")
    else:
        booth.frame(pressed={Action.DOWN}, move=(0, -1))
    booth.run(1.2, dt=0.1, move=(0, -1) if leave == "arrow" else (0, 0))
    assert (table.is_open, table.is_busy, cash(booth)) == (False, False, 1100)
    assert booth.scene.camera.table is None and "hit" not in booth.ui.widgets


def test_a_fresh_shoe_is_shuffled_and_cut_where_the_player_says(booth):
    table = sit(booth, "")
    felt = booth.game.world.evening.felt
    booth.run_until(lambda: table.step is Step.CUT, dt=FAST_S)
    before = list(felt.shoe)
    booth.click("stack")
    assert table.shoe.above == 52
    booth.press(Action.RIGHT)
    booth.press(Action.MAIN)
    wait(booth, table)
    assert felt.shoe == (before[-56:] + before[:-56])[:-1] and table.shoe.tray.count == 1
    assert {"riffle", "cut_card"} <= booth.sounds and "deal" in booth.ui.widgets


def test_a_game_loaded_in_the_middle_of_a_split_shows_it_as_it_stands(booth):
    story = aboard("8h 6c 8s Td 3d Jc 2h")
    for command in (DealHand(dollars(25)), PlayHand("split"), PlayHand("double")):
        assert story.game.send(command) is None
    story.game = restore(capture(story.game), story.game.rules)
    booth.begin(story)
    booth.frame(1)
    table = booth.scene.tables.open
    assert [tag.text for tag in table.tags] == ["6", "11 + ?", "10"] and booth.shows("$75")
    booth.click("stand")
    wait(booth, table)
    assert table.round.hands[0].showing == booth.game.world.evening.felt.hands[0].cards


def test_the_felt_agrees_with_the_rules_through_whole_shoes_of_any_play(booth):
    table, dice = sit(booth, "", cash=1_000_000), Random(7)
    game, felt, made = booth.game, booth.game.world.evening.felt, set()
    dealer = game.site.jobs_of(BlackjackTable)[0].dealer(game.site)
    asked = {Step.SHUFFLE: ShuffleShoe(), Step.CUT: CutShoe(100), Step.BET: DealHand(dollars(25))}
    booth.frame(0)
    for _ in range(600):
        command = asked.get(felt.step) or PlayHand(move := dice.choice(dealer.moves()))
        made |= {move} if isinstance(command, PlayHand) else set()
        assert game.send(command) is None
        for event in game.advance(0):
            table.hear(event)
        table.timeline.finish()
        table.draw()
        assert [fan.numbers for fan in table.round.hands] == [hand.cards for hand in felt.hands]
        out = len(felt.dealer) + sum(len(hand.cards) for hand in felt.hands)
        assert table.shoe.tray.count == 312 - len(felt.shoe) - out
        assert table.round.has_bets == table.is_in_play
        booth.app.renderer.flush()
    assert made >= {"hit", "stand", "double", "split", "insure", "decline"}


@pytest.mark.parametrize("size", [(1280, 720), (540, 960)])
def test_the_cards_are_above_the_bar(booth, monkeypatch, size):
    monkeypatch.setattr(Window, "size", size)
    sit(booth)
    ui = booth.ui
    for pose in ("bet", "insurance", "split", "cut"):
        PANELS[f"blackjack-{pose}"](booth.app)
        for dt in (1, 1, 0):
            booth.frame(dt, device=Device.KEYS)
        table, bar = booth.scene.tables.open, booth.app.playing.hud.seat.extents[0]
        for point in table.framing.points:
            across, down = booth.app.renderer.stage.project(*table.at(point))
            assert 0 < across < 1 and 0 < down < bar.top / ui.height


@pytest.mark.parametrize("size", [(800, 600), (700, 700)])
@pytest.mark.parametrize("pose", ["blackjack-split", "blackjack-insured", "blackjack-win"])
def test_no_total_covers_a_cards_rank_or_goes_under_the_bar_at_200_percent(booth, monkeypatch, pose, size):
    monkeypatch.setattr("floe.app.poses.seat._STEP_S", FAST_S)
    monkeypatch.setattr(Window, "size", size)
    booth.settings.ui_scale, booth.settings.reduced_motion = 200, True
    booth.begin(aboard())
    PANELS[pose](booth.app)
    booth.run(0.003, dt=0.001)
    table = booth.scene.tables.open
    cards = [card for fan in (table.round._house, *table.round.hands) for card in fan.cards]
    bar, *tags = booth.app.playing.hud.seat.extents
    assert len(tags) >= 3 and len(cards) >= 4 and all(tag.bottom <= bar.top + 8 for tag in tags)
    assert all(tag.left >= 0 and tag.right <= booth.ui.width for tag in tags)
    for card in cards:
        x, y, z = card.place.goal
        for spot in ((x, y, z), (x - 0.35 * CARD_WIDTH_M, y + 0.35 * CARD_HEIGHT_M, z)):
            assert not any(tag.holds(on_screen(booth.ui, table.show, table.at(spot))) for tag in tags)
