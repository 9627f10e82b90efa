"""The real app, offscreen, with a test at its controls."""

import time
from dataclasses import dataclass, field

import pytest

from floe.app.absence import Absence
from floe.app.island import Island
from floe.app.modes.title import TitleMode
from floe.app.online.online import Online
from floe.app.start import Start
from floe.app.unattended import unattended
from floe.input.intent import Action, Device, Intent
from floe.save.settings import Settings
from floe.save.slot import Slot
from floe.sim.core.commands import WalkTo
from floe.ui.tutorial import BASICS, RATING_TIP, REGISTER_LESSON, RICE_LESSON
from tests.graphics import leave_undrawn
from tests.story import Story, market

FRAME_S = 0.05
EVERY_LESSON = (*BASICS, RATING_TIP, RICE_LESSON, REGISTER_LESSON)


@dataclass
class FakePad:
    tilt: tuple = (0, 0)
    down: set = field(default_factory=set)
    right_tilt: tuple = (0, 0)

    def stick(self):
        return self.tilt

    def right_stick(self):
        return self.right_tilt

    def buttons(self):
        return set(self.down)


class Booth:
    def __init__(self, app):
        self.app, self.ui, self.settings, self.words = app, app.ui, app.settings, app.words
        leave_undrawn(app.shell.window)
        devices, paint, play = app.shell.devices, app.ui.canvas.text, app.sound.mixer.play

        def read():
            devices.gamepads.read_into(self._intent)
            self.device = self._intent.device
            return self._intent

        def text(words, *rest, **named):
            self.lines.append(words)
            paint(words, *rest, **named)

        def again(*how, paint_again=app.ui.canvas.again):
            """Marks that are used again say what they said when they were painted, stale or not."""
            first = len(self.lines)
            paint_again(*how)
            self.lines[first:] = said.setdefault(hash(app.ui.canvas._rows[-1]), self.lines[first:])

        def sound(cue, **named):
            self.sounds.add(cue.removeprefix("effect/"))
            play(cue, **named)

        app.sound.mixer.play, app.ui.canvas.again, said = sound, again, {}
        devices.read, devices.gamepads.find, app.ui.canvas.text = read, lambda: [self.pad], text

    def reset(self, folder):
        """As on a device that has never run the game."""
        app = self.app
        app.keeper.flush()
        app.keeper.folder, app.keeper.failure, app.is_running = folder, "", True
        app.loading.finish()
        app.mode = app.waiting = None
        app.panels.close_all()
        app.news.toasts.clear()
        app.news.move_on()
        # The clock stands still, or a slow frame on a busy machine would count as time away.
        now = time.time()
        app.absence, self.sounds = Absence(lambda: now), set()
        for name in Settings.__struct_fields__:
            setattr(self.settings, name, getattr(Settings(), name))
        app.online.cloud.close(0)
        app.online = Online(app, folder)
        self.pad, self.device, self.slot = FakePad(), Device.KEYS, Slot(folder, 1)
        self.choose_graphics("low")

    def start(self, game, **how):
        self.app.start(Start(game, **how), self.slot)
        self.app.loading.finish()
        return self.app.mode

    def begin(self, story=None, lessons=EVERY_LESSON):
        story = story or Story()
        story.advance(0)
        self.start(story.game, lessons=None if lessons is None else list(lessons))
        self.frame()
        return story

    def resume(self, start, lessons=EVERY_LESSON):
        """One of the games that the bot has played part of."""
        story = Story()
        story.game = market(start)
        return self.begin(story, lessons)

    def reopen(self):
        """By way of the title screen."""
        self.escape()
        self.click("leave")
        self.press(digit=1)

    def choose_graphics(self, choice):
        self.app.graphics.choose(choice)
        self.frame(0)
        while self.app.graphics.is_busy:
            self.frame(0)

    def frame(self, dt=FRAME_S, **intent):
        self._intent, self.lines = Intent(**{"device": self.device} | intent), []
        # So that a test is the same whether or not it is the one that builds the shore.
        if Island not in self.app.sceneries:
            self.app.loading.finish()
        self.app.frame(dt)

    def run(self, seconds, dt=FRAME_S, **intent):
        for _ in range(round(seconds / dt)):
            self.frame(dt, **intent)

    def run_until(self, condition, within=60, dt=FRAME_S, **intent):
        """Gives the seconds that it took."""
        for frames in range(round(within / dt)):
            if condition():
                return frames * dt
            self.frame(dt, **intent)
        raise AssertionError(f"still waiting after {within} s; the screen says {self.lines}")

    def press(self, *actions, digit=0):
        self.frame(pressed=set(actions), held=set(actions), digit=digit, device=Device.KEYS)
        self.frame()

    def hold_main(self, seconds):
        self.frame(pressed={Action.MAIN}, held={Action.MAIN})
        self.run(seconds, held={Action.MAIN})

    def escape(self):
        self.press(Action.BACK, Action.PAUSE)

    def click(self, target, held_s=0):
        """A widget, or a place on the screen."""
        pointer = target
        if isinstance(target, str):
            self._let_the_panel_settle()
            self._scroll_to(target)
            rect = self.ui.widgets[target]
            pointer = (rect.x / self.ui.width, rect.y / self.ui.height)
        self.frame(pointer=pointer, pointer_pressed=True, pointer_held=True, device=Device.MOUSE)
        self.run(held_s, pointer=pointer, pointer_held=True)
        self.frame(pointer=pointer, pointer_released=True)
        self.frame()

    def tap(self, *buttons):
        for button in buttons:
            self.pad.down = {button}
            self.frame()
            self.pad.down = set()
            self.frame()

    def walk(self, story, place):
        story.send(WalkTo(*story.spot(place)))
        self.run_until(lambda: story.player.is_still(story.now), dt=0.25)
        self.run(0.5, dt=0.25)

    def on_screen(self, spot):
        return self.app.renderer.stage.project(*spot, 0)

    def says(self, key, **values):
        return self.shows(self.words(key, **values))

    def shows(self, text):
        return text in " ".join(self.lines)

    def saved(self):
        self.app.keeper.flush()
        return self.slot.look().contents

    def _scroll_to(self, widget):
        for notches in [2] * 8 + [-2] * 8:
            if widget not in self.ui.widgets and "panel scroll bar" in self.ui.widgets:
                self.frame(scroll=notches)
                self._let_the_panel_settle()

    def _let_the_panel_settle(self):
        tops = None
        while tops != (tops := [round(rect.top) for rect in self.ui.widgets.values()]):
            self.frame()

    @property
    def game(self):
        return self.app.playing.game

    @property
    def scene(self):
        return self.app.playing.scene

    @property
    def speeches(self):
        return [speech.text for speech in self.scene.show.speeches]

    @property
    def asked_for(self):
        """The faces of the bubbles that have a note."""
        return [bubble.face for bubble in self.scene.show.bubbles if bubble.note]

    @property
    def is_on_the_title(self):
        return isinstance(self.app.mode, TitleMode)

    @property
    def panel(self):
        return self.app.panels.top and self.app.panels.top.name


@pytest.fixture(scope="module")
def shared_booth():
    """A process has one window at a time, and an app is slow to build."""
    with unattended(Story().game, "low", (480, 270)) as app:
        yield Booth(app)


@pytest.fixture
def booth(shared_booth, tmp_path):
    shared_booth.reset(tmp_path)
    return shared_booth
