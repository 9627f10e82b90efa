import math

import pytest

from floe.app.poses.cooking import POSES, deft_keys
from floe.audio.catalogue import CUES
from floe.input.gamepad import Gamepads
from floe.input.intent import Action, Device, Intent
from floe.render.window import Window
from floe.sim.cellar.cookery import CookStep, Step
from floe.ui.cooking import stir, throw
from floe.ui.cooking.panel import Beat, CookingPanel
from tests.app.booth import FakePad
from tests.below import Below

FRAME_S = 1 / 30


class Cook:
    """At the panel alone, since the frames of a whole app are too slow for this many."""

    def __init__(self, ui, story, device=Device.KEYS):
        self.ui, self.game, self.device = ui, story.game, device
        self.panel, self.pad, self.cues = CookingPanel(story.game), FakePad(), []
        self._gamepads, self._was_down, self._pointer = Gamepads(lambda: [self.pad]), False, None
        ui.forget("cooking")

    def frame(self, down=False, at=(0, 0), **extra):
        """The device's one button is up or `down`, and a mouse is `at` a place on the stage."""
        ui, stage, intent = self.ui, self.panel.stage, Intent(device=self.device, **extra)
        went_down, went_up, self._was_down = down and not self._was_down, self._was_down and not down, down
        if self.device is Device.MOUSE:
            intent.pointer = ((stage.x + at[0]) / ui.width, (stage.y + at[1]) / ui.height)
            intent.pointer_moved, self._pointer = at != self._pointer, at
            intent.pointer_pressed, intent.pointer_held, intent.pointer_released = went_down, down, went_up
        elif self.device is Device.GAMEPAD:
            self.pad.down = self.pad.down - {"face_a"} | ({"face_a"} if down else set())
            self._gamepads.read_into(intent)
        elif down:
            intent.held.add(Action.MAIN)
            intent.pressed |= {Action.MAIN} if went_down else set()
        ui.begin((1280, 720), intent, FRAME_S)
        self.panel.draw(ui)
        ui.end()
        self.cues += ui.cues
        ui.cues.clear()

    def until(self, condition, move=None):
        for _ in range(round(60 / FRAME_S)):
            if condition():
                return
            (move or self.frame)()
        raise AssertionError(f"stuck at {self.panel.beat}")

    def use(self, button):
        self.frame()
        self.until(lambda: button in self.ui.widgets)
        rect, stage = self.ui.widgets[button], self.panel.stage
        for down in (True, False):
            self.frame(down, (rect.x - stage.x, rect.y - stage.y))

    def cook(self, move=None):
        """Play the next step, and give its stars."""
        self.use("go")
        self.until(lambda: self.panel.beat is not Beat.PLAY, move)
        return self.panel.stars[-1]

    def deftly(self):
        act = self.panel.act
        if act.step is Step.STIR:
            self.circle(0.8)
        elif act.step is Step.THROW and self.device is Device.MOUSE:
            self.frame(down=True)
            pull = tuple((hand - pot) / throw.SLING for hand, pot in zip(throw.HAND, act.pot, strict=True))
            self.frame(True, pull)
            self.frame(False, pull)
            self.until(lambda: act.is_in_hand or act.is_over)
        else:
            self.frame(down=Action.MAIN in deft_keys(act).held)

    def circle(self, turns_per_s, by_dpad=False):
        turns = self.panel.act.time * turns_per_s
        x, y, quarter = math.cos(turns * math.tau), math.sin(turns * math.tau), math.floor(4 * turns)
        if self.device is Device.KEYS:
            is_new = quarter != math.floor(4 * (turns - turns_per_s * FRAME_S))
            self.frame(pressed={stir.DIRECTIONS[quarter % 4]} if is_new else set())
        elif by_dpad:
            self.pad.down = {f"dpad_{stir.DIRECTIONS[quarter % 4].name.lower()}"}
            self.frame()
        else:
            self.pad.tilt = (x, -y)
            self.frame(at=(stir.MIDDLE[0] + 90 * x, stir.MIDDLE[1] + 90 * y))


@pytest.fixture(autouse=True)
def blank_screen(booth):
    booth.lines = []


def at_the_pot(step=Step.CUT):
    story = Below()
    story.walk_to("pot_pad")
    for _ in range(step):
        assert story.send(CookStep()) is None
    return story


@pytest.mark.parametrize("device", Device)
def test_good_play_earns_every_star_and_the_best_bonus(booth, device):
    cook = Cook(booth.ui, at_the_pot(), device)
    assert [cook.cook(cook.deftly) for _ in Step] == [3, 3, 3, 3]
    cook.pad.tilt = (0, 0)
    cook.use("serve")
    assert not cook.panel.is_open
    assert cook.game.world.cookery.bonus_at(cook.game.now) == 50
    assert {"+50%", "for the next 70 seconds"} <= set(booth.lines)
    assert set(cook.cues) <= CUES.keys()
    counts = [cook.cues.count(f"effect/cook_{cue}") for cue in ("chop", "toss", "star_3", "feast")]
    assert counts == [6, 12, 4, 1]


def test_doing_nothing_earns_nothing_and_can_be_tried_again(booth):
    cook = Cook(booth.ui, at_the_pot())
    assert [cook.cook() for _ in Step] == [0, 0, 0, 0]
    cook.use("again")
    assert cook.game.world.cookery.bonus_at(cook.game.now) == 0
    assert cook.cook(cook.deftly) == 3
    assert cook.game.world.cookery.stars == [3]


def test_hammering_the_button_is_no_way_to_cut(booth):
    cook = Cook(booth.ui, at_the_pot())
    assert cook.cook(lambda: (cook.frame(True), cook.frame())) == 1


def test_a_pour_that_is_never_let_go_stops_at_the_brim(booth):
    cook = Cook(booth.ui, at_the_pot(Step.SEASON))
    cook.use("go")
    cook.until(lambda: cook.panel.act.moves, lambda: cook.frame(True))
    assert (cook.panel.act.level, cook.panel.act.scores) == (pytest.approx(1, abs=0.04), [0])


def test_a_click_with_no_drag_throws_nothing_and_says_why(booth):
    cook = Cook(booth.ui, at_the_pot(Step.THROW), Device.MOUSE)
    cook.use("go")
    for down in (True, False, False):
        cook.frame(down)
    assert cook.panel.act.is_in_hand
    assert booth.says("cooking.praise.drag")


@pytest.mark.parametrize(
    ("device", "turns_per_s", "stars"),
    [(Device.KEYS, -0.8, 3), (Device.KEYS, 0.72, 3), (Device.KEYS, 0.88, 3), (Device.MOUSE, 1.5, 0)],
)
def test_stirring_is_judged_by_its_pace_either_way_round(booth, device, turns_per_s, stars):
    cook = Cook(booth.ui, at_the_pot(Step.STIR), device)
    assert cook.cook(lambda: cook.circle(turns_per_s)) == stars


def test_the_dpad_stirs_as_well_as_the_stick(booth):
    cook = Cook(booth.ui, at_the_pot(Step.STIR), Device.GAMEPAD)
    assert cook.cook(lambda: cook.circle(0.8, by_dpad=True)) == 3


def test_leaving_keeps_the_step_and_the_stars_and_the_world_waits(booth):
    cook = Cook(booth.ui, story := at_the_pot())
    cook.cook(cook.deftly)
    booth.begin(story)
    booth.run_until(lambda: {"skip", "cook"} & booth.ui.widgets.keys(), dt=0.25)
    booth.press(Action.FOLD)  # skips Mr. Fugu's welcome
    booth.run_until(lambda: "cook" in booth.ui.widgets, dt=0.25)
    booth.press(Action.MAIN)
    panel, opened_at = booth.app.panels.top, booth.game.now
    booth.run(0.5)
    booth.press(Action.MAIN)
    assert (panel.act.step, panel.beat, panel.stars) == (Step.THROW, Beat.PLAY, [3])
    assert booth.game.now == opened_at
    booth.escape()
    assert (booth.panel, booth.game.world.cookery.stars) == (None, [3])


def test_there_is_no_replay_while_the_bonus_runs(booth):
    story = at_the_pot()
    story.game.world.cookery.bonus_percent, story.game.world.cookery.bonus_ends = 20, story.game.now + 65_000
    cook = Cook(booth.ui, story)
    cook.use("serve")
    assert (cook.panel.act, cook.panel.is_open) == (None, False)
    assert {"+20%", "1:05 to go"} <= set(booth.lines)


@pytest.mark.parametrize("size", [(1280, 720), (540, 960)])
def test_the_stage_fits_the_window_and_no_line_is_squeezed(booth, monkeypatch, size):
    monkeypatch.setattr(Window, "size", size)
    booth.begin()
    sizes, paint = [], booth.ui.canvas.text
    monkeypatch.setattr(booth.ui.canvas, "text", lambda *how: sizes.append(how[3]) or paint(*how))
    for pose in POSES.values():
        pose(booth.app)
        panel = booth.app.panels.top
        for device in (*Device, *Device):
            booth.ui.begin(size, Intent(device=device), 0.25)
            panel.draw(booth.ui)
            booth.ui.end()
        assert 0 < panel.stage.left < panel.stage.right < booth.ui.width
        assert 100 < panel.stage.top < panel.stage.bottom < booth.ui.height - 60
    assert min(sizes) >= 18


def test_the_mouse_finds_its_place_on_a_stage_that_has_shrunk(booth):
    booth.settings.ui_scale = 200
    ui, panel = booth.ui, CookingPanel(Below().game)
    ui.begin((1024, 768), Intent(), FRAME_S)
    panel.draw(ui)
    ui.end()
    ui.pointer = panel.stage.right, panel.stage.top
    assert panel.stage.width < ui.width == 480
    assert panel.hands(ui, panel.act).pointer == pytest.approx((390, -220))


@pytest.mark.parametrize("step", [Step.THROW, Step.SEASON])
def test_two_taps_can_stand_in_for_each_hold(booth, step):
    booth.settings.toggle_cooking = True
    cook, holding = Cook(booth.ui, at_the_pot(step)), [False]

    def tap_at_each_end():
        holding.append(Action.MAIN in deft_keys(cook.panel.act).held)
        cook.frame(pressed={Action.MAIN} if holding[-1] != holding[-2] else set())
        # A press that came too soon to count is made again.
        act = cook.panel.act
        holding[-1] &= bool(act.aim if step is Step.THROW else act.held_s and not act.is_ready)

    assert cook.cook(tap_at_each_end) == 3
    assert booth.shows("and again")
