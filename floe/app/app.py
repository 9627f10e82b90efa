"""The game as a program: the tasks of a frame, which call whichever mode is on the screen."""

from collections.abc import Callable, Iterator
from pathlib import Path

from direct.task.Task import Task

from floe.app.absence import Absence
from floe.app.auto_graphics import LEAST_FPS
from floe.app.comfort import Comfort
from floe.app.folder import cache_folder
from floe.app.graphics import GraphicsSwitch, first_profile
from floe.app.keeper import Keeper
from floe.app.live_balance import LiveBalance
from floe.app.live_models import LiveModels
from floe.app.online.online import Online
from floe.app.sceneries import Sceneries
from floe.app.shell import LOADING_FRAME_S, Shell
from floe.app.sound import Sound
from floe.app.switchboard import Switchboard
from floe.content.folders import model_folders
from floe.input.intent import Intent
from floe.render.library import Library
from floe.render.pantry import Pantry
from floe.render.renderer import Renderer
from floe.render.stagecraft import Stagecraft
from floe.save.settings import Graphics
from floe.sim.game import Rulebook
from floe.ui.hud.news import News, Toast
from floe.ui.panel import Panels
from floe.ui.screens.loading import draw_loading


class App(Switchboard):
    def __init__(
        self,
        shell: Shell,
        folder: Path,
        rules: Rulebook,
        graphics: Graphics | None = None,
        home: Path | None = None,
        *,
        may_sync: bool = True,
    ) -> None:
        """`graphics` holds for this visit alone. Models, reports and the cache are in `home`, if given."""
        super().__init__()
        self.shell, self.ui, self.words, self.rules = shell, shell.ui, shell.words, rules
        self.news, self.panels = News(), Panels(shell.ui)
        self.keeper = Keeper(folder, self.words, self.news)
        self.settings = self.keeper.settings
        self.absence, self._comfort = Absence(), Comfort(self)
        cache = cache_folder(home or folder)
        self.sound, self._pantry = Sound(shell, self.settings, cache), Pantry(cache / "art")
        self.online = Online(self, home or folder, is_barred=not may_sync)
        self.live_balance: LiveBalance | None = None
        self._intent, self._dt, self._real_dt = Intent(), 0.0, 0.0
        shell.load(self._set_up_the_stage(graphics or self.settings.graphics, home or folder))
        for order, task in enumerate(self._frame_tasks(), 1):
            shell.window.base.taskMgr.add(_every_frame(task), f"floe{task.__name__}", sort=order)

    @property
    def is_still(self) -> bool:
        """Whether the picture can stay as it is until the player stirs."""
        is_busy = (
            self.loading.is_busy or self.graphics.is_busy or self.renderer.stage.backlog or self.news.extents
        )
        is_pressing = self._intent.held or self._intent.pointer_held
        return self.mode is not None and self.mode.is_still and not (is_busy or is_pressing)

    def frame(self, dt: float, *, is_frozen: bool = False) -> None:
        """In a frozen frame, time passes for the sound and the files alone."""
        self._real_dt, self._dt = dt, 0 if is_frozen else dt
        self.shell.window.step()
        if self.shell.window.is_closing:
            self.shell.window.is_closing = False
            self.save_then(self.quit)

    def wait_for_loading(self) -> None:
        """Frames of the loading screen alone."""
        self._dt = self._real_dt = LOADING_FRAME_S
        while self.loading.is_busy and not self.shell.window.is_closing:
            self.shell.window.step()

    def rebalance(self, rules: Rulebook) -> None:
        self.rules = rules
        if self.mode:
            self.mode.rebalance(rules)

    def stop(self) -> None:
        """End the frame's tasks. Nothing more is drawn but the interface."""
        self.shell.window.base.taskMgr.removeTasksMatching("floe*")
        self.renderer.stage.set_visible(False)
        self.sound.close()
        self._pantry.wait()

    def close(self) -> None:
        """See the last save on to the disk, and then to the cloud."""
        self.keeper.close()
        self.online.close()

    def _frame_tasks(self) -> tuple[Callable[[], None], ...]:
        return (
            self._input,  # first, so that a key acts in the frame in which it was pressed
            self._balance,  # before the rules run, so that no event outlives the scene it was meant for
            self._models,  # likewise
            self._cloud,  # likewise, since it may load another game
            self._simulation,
            self._view,  # before the interface, which hangs its bubbles on what the view has placed
            self._interface,
            self._audio,  # after both, since each asks for sounds
            self._autosave,  # with the whole frame's changes in
            self._memory,
        )

    @property
    def _game_dt(self) -> float:
        """The rules still get whole ticks, only more or fewer of them a second."""
        return self._dt * self.settings.game_speed / 100

    def _input(self) -> None:
        self._comfort.follow_the_settings()
        self._intent = self.shell.devices.read()
        is_in_play = self.mode is not None and self.mode.is_played and not self.mode.is_held
        self._comfort.mind(self._intent, self._dt, is_in_play)
        self.panels.let_walk_off(self._intent)
        if self.mode:
            self.mode.control(Intent() if self.panels.top else self._intent)

    def _balance(self) -> None:
        # A game that is being opened has already been read by the old numbers.
        live = None if self.loading.is_busy else self.live_balance
        if live and (rules := live.update(self._real_dt, self.rules, self.news)):
            self.rebalance(rules)

    def _models(self) -> None:
        # A scenery that is half built would miss the change.
        if not self.loading.is_busy and self._live_models.update(self._real_dt) and self.mode:
            self.mode.set_afresh()

    def _cloud(self) -> None:
        self.online.update(self._real_dt)

    def _simulation(self) -> None:
        was_loading = self.loading.is_busy
        self.loading.work()
        away_s = self.absence.take()
        if self.mode and away_s:
            self.mode.come_back(away_s)
        if self.mode:
            self.mode.simulate(0 if away_s or was_loading or self.mode.is_held else self._game_dt)
        self.online.reporter.follow()

    def _view(self) -> None:
        is_a_fair_test = self.shell.window.is_seen and not 0 < self.settings.frame_cap < LEAST_FPS
        if not self.loading.is_busy and self.graphics.update(self._dt, is_a_fair_test):
            self.news.post(
                Toast("sparkle", self.words("trouble.slow.title"), self.words("trouble.slow.text"))
            )
        if self.mode:
            self.mode.draw(self._game_dt)

    def _interface(self) -> None:
        panel = self.panels.top
        is_unseen = panel is not None and panel.is_unseen
        intent = Intent(device=self._intent.device) if is_unseen else self._intent
        self.ui.begin(self.shell.window.size, intent, self._dt)
        if self.mode:
            self.mode.draw_interface(live=panel is None or is_unseen)
        if self.loading.is_busy:
            draw_loading(self.ui, self.loading.share, self.loading.doing, self.loading.darkness)
        elif panel:
            panel.draw(self.ui)
        if self.mode:
            self.mode.draw_news()
        self.ui.end()

    def _audio(self) -> None:
        if self.mode:
            self.mode.sound(self._real_dt)
        self.sound.update(self.panels.top, self._real_dt)

    def _autosave(self) -> None:
        if self.mode and self.mode.must_be_saved():
            # The engine draws after this task, so no result is seen that killing the game could undo.
            self.save()
            self.keeper.flush()
        elif self.mode and (self.keeper.is_due or self.mode.is_worth_saving):
            self.save()
        self.keeper.update(self._real_dt)
        self._warned_unsaved &= bool(self.keeper.failure)

    def _memory(self) -> None:
        self.heap.update(self._real_dt)

    def _set_up_the_stage(self, graphics: Graphics, home: Path) -> Iterator[tuple[float, str]]:
        yield 0, "icons"
        library = Library(*model_folders(home), pantry=self._pantry)
        self.renderer = Renderer(self.shell.window, first_profile(graphics), self.ui.canvas, library)
        self.craft, self.sceneries = Stagecraft(self.renderer.stage), Sceneries(self.renderer)
        self._live_models = LiveModels(self.renderer, self.sceneries, self.words, self.news)
        self.graphics = GraphicsSwitch(self.renderer, self.sceneries, self.settings, graphics)


def _every_frame(work: Callable[[], None]) -> Callable[[Task], int]:
    def task(_: Task) -> int:
        work()
        return Task.cont

    return task
