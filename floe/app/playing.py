"""A sitting that the player is at: with controls, a HUD, a tutorial, a story and a slot to save to."""

from collections.abc import Callable
from dataclasses import replace

from floe.app.plot import without_scenes
from floe.app.runner import Runner
from floe.app.sitting import Sitting
from floe.app.story import Story
from floe.audio.mixer import Mixer
from floe.audio.sounds import EventSounds
from floe.input.intent import Action, Device, Intent
from floe.input.latch import Latch
from floe.input.pilot import Pilot, Viewpoint
from floe.kit.wardrobe import Appearance
from floe.render.stagecraft import Stagecraft
from floe.save.format import Contents
from floe.save.settings import Settings
from floe.save.slot import Slot
from floe.save.snapshot import capture
from floe.sim.casino.commands import Abstain
from floe.sim.casino.events import Binding
from floe.sim.core.events import Bought, Event, Reached, WorkedAlone
from floe.sim.game import Game
from floe.ui.frame import Ui
from floe.ui.hud.corner import Doors
from floe.ui.hud.hud import Hud
from floe.ui.hud.news import News
from floe.ui.story.screen import draw_cut
from floe.ui.tutorial import Tutorial, lessons_implied_by
from floe.view.camera import on_the_ground
from floe.view.scene import Scene
from floe.view.story.director import Director


class Playing(Sitting):
    def __init__(
        self,
        game: Game,
        set_scene: Callable[[Game], Scene],
        craft: Stagecraft,
        runner: Runner,
        slot: Slot,
        lessons: list[str] | None,
        ui: Ui,
        settings: Settings,
        news: News,
    ) -> None:
        super().__init__(game, set_scene, craft, runner)
        self.slot, self._ui, self.settings, self._news = slot, ui, settings, news
        in_the_save = lessons_implied_by(self.game.world) if lessons is None else without_scenes(lessons)
        self.tutorial = Tutorial(self.game, settings.lessons + in_the_save)
        self.hud = self._make_hud()
        self.story = Story(game, lessons, lambda: self.scene, ui, news)
        self.pilot = Pilot(
            self.game,
            Viewpoint(on_the_ground, lambda *at: self.scene.goal_under(*at), lambda: ui.width / ui.height),
        )
        self._buy_was_held, self._latch = False, Latch()
        self._last_saved_for: Event | None = None
        self._follow_the_settings()

    @property
    def director(self) -> Director | None:
        return self.story.director

    @property
    def is_worth_saving(self) -> bool:
        return self.story.just_ended or any(isinstance(event, Bought | Reached) for event in self.events)

    def has_new_stakes(self) -> bool:
        """Since it was last asked. What the interface has done in this frame is yet to be handed on."""
        bindings = (event for event in (*self.events, *self.game.site.events) if isinstance(event, Binding))
        before, self._last_saved_for = self._last_saved_for, [self._last_saved_for, *bindings][-1]
        return self._last_saved_for is not before

    def simulate(self, dt: float) -> None:
        """The world holds still for a cut-scene. A bot waits for none."""
        wants_to_climb, self.hud.prompts.wants_to_climb = self.hud.prompts.wants_to_climb, False
        self._follow_the_settings()
        if self.runner.bot:
            self.story.plot.pass_over()
        elif wants_to_climb:
            self.story.play("up" if self.game.is_below else "down")
        elif dt:
            self.story.start_what_is_due()
        super().simulate(0 if self.director else dt)

    def draw(self, dt: float, held: bool) -> None:
        if held or self.director:
            self._latch.let_go()
        self.story.advance(0 if held else dt)
        self.scene.show.prompter.patience = self.settings.reading_time / 100
        self.scene.show.met = self.story.plot.met
        self.scene.show.is_smoky = not self.story.plot.has_seen("smoke")
        super().draw(dt, held)

    def sound(self, sounds: EventSounds, mixer: Mixer) -> None:
        if self.director:
            self.story.sound(self.director, mixer)
        else:
            super().sound(sounds, mixer)

    def control(self, intent: Intent) -> None:
        """The Buy button on the screen is one more main button."""
        if self.runner.bot:
            return
        wanted = replace(
            intent, move=self.hud.walking(intent), pressed=set(intent.pressed), held=set(intent.held)
        )
        if self.settings.toggle_walk:
            wanted.move = self._latch.move(wanted)
        if self.hud.prompts.buy_is_held:
            wanted.held.add(Action.MAIN)
            if not self._buy_was_held:
                wanted.pressed.add(Action.MAIN)
        self._buy_was_held = self.hud.prompts.buy_is_held
        is_free = not self._ui.covers(intent.pointer)
        if any(intent.move) or (intent.pointer_pressed and is_free):
            self.scene.camera.come_back()
        self.pilot.fly(wanted, pointer_is_free=is_free, toggles_buy=self.settings.toggle_buy)
        if is_free and intent.device is Device.MOUSE and not self.pilot.drag:
            self.scene.pointer = intent.pointer

    def wear(self, appearance: Appearance) -> None:
        """It goes with the save, and stays on the device for the next game."""
        self.scene.crew.appearance, self.settings.look = appearance, appearance.stored()

    def come_back(self, absence_s: float) -> WorkedAlone | None:
        """Let the crew make up its share of an absence. Gives what came of it."""
        if not self.settings.time_away or self.game.send(self.game.time_away(absence_s)):
            return None
        return next(event for event in reversed(self.game.site.events) if isinstance(event, WorkedAlone))

    def draw_hud(self, live: bool, doors: Doors) -> None:
        for event in self.events:
            self.hud.hear(event)
        if self.director:
            self.story.draw(self.director, live, doors.pause)
        else:
            self.hud.draw(self.pilot, live, doors)
            if live and not self.runner.bot:
                self.story.point_to_the_knocking(taken := self.hud.taken_in_all)
                self.story.point_the_way_in(taken)
        draw_cut(self._ui)
        self._keep_lessons()

    def contents(self) -> Contents:
        contents = capture(self.game)
        contents.lessons = [*self.tutorial.known, *self.story.plot.seen]
        contents.look = self.scene.crew.appearance.stored()
        return contents

    def _change_level(self) -> None:
        super()._change_level()
        self._news.move_on()

    def _reset_the_scene(self) -> None:
        super()._reset_the_scene()
        self.hud = self._make_hud()

    def _follow_the_settings(self) -> None:
        """The rules refuse it unless it changes something."""
        self.game.send(Abstain(closed=not self.settings.gambling_and_drinking))

    def _make_hud(self) -> Hud:
        return Hud(self._ui, self.scene, self.tutorial, self.settings, self._news)

    def _keep_lessons(self) -> None:
        self.settings.lessons = self.tutorial.known
