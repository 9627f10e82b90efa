"""The game as a program: the tasks of a frame, and the way from screen to screen."""

import gc
import secrets
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from direct.task.Task import Task

from floe.app.absence import Absence
from floe.app.graphics import GraphicsSwitch, first_profile
from floe.app.keeper import Keeper
from floe.app.live_balance import LiveBalance
from floe.app.live_models import LiveModels
from floe.app.playing import Playing
from floe.app.shell import LOADING_FRAME_S, Shell
from floe.app.sitting import Sitting
from floe.app.slices import work_for
from floe.app.sound import Sound, cache_folder
from floe.app.watching import Watch, Watching
from floe.content.folders import model_folders
from floe.content.rulebook import load_cellar
from floe.input.intent import Intent
from floe.kit.wardrobe import Appearance
from floe.lab.bots import Bot, play
from floe.lab.steady import steady
from floe.render.library import Library
from floe.render.renderer import Renderer
from floe.render.stagecraft import Stagecraft
from floe.save.settings import Graphics
from floe.save.slot import SLOTS, Slot
from floe.save.snapshot import restore
from floe.sim.cellar.offer import MET
from floe.sim.game import Game, Rulebook
from floe.ui.cooking.panel import CookingPanel
from floe.ui.hud.corner import Doors
from floe.ui.hud.news import News, Toast
from floe.ui.panel import Panels
from floe.ui.screens.books import Books
from floe.ui.screens.controls import Controls
from floe.ui.screens.loading import draw_loading
from floe.ui.screens.look import LookPanel
from floe.ui.screens.notice import Notice, notice_of_damage
from floe.ui.screens.pause import Pause
from floe.ui.screens.settings import SettingsPanel
from floe.ui.screens.sound import SoundPanel
from floe.ui.screens.title import Title
from floe.ui.screens.welcome_back import WelcomeBack
from floe.view.cellar.scene import CellarScene
from floe.view.cellar.scenery import CellarScenery
from floe.view.scene import Scene
from floe.view.shore.scene import ShoreScene
from floe.view.shore.scenery import ShoreScenery

_TITLE_SEED, _TITLE_HEAD_START_MS = 1, 240_000


class App:
    def __init__(
        self,
        shell: Shell,
        folder: Path,
        rules: Rulebook,
        graphics: Graphics | None = None,
        home: Path | None = None,
    ) -> None:
        """`graphics` holds for this visit alone. `home` has the player's own models, if `folder` has not."""
        self.shell, self.ui, self.words, self._rules = shell, shell.ui, shell.words, rules
        self.news, self.panels = News(), Panels(shell.ui)
        self.keeper = Keeper(folder, self.words, self.news)
        self.settings = self.keeper.settings
        self.sound = Sound(shell, self.settings, cache_folder(folder))
        self.sitting: Sitting | None = None
        self.title: Title | None = None
        self.absence = Absence()
        self.live_balance: LiveBalance | None = None
        self.is_running = True
        self._intent, self._dt, self._warned_unsaved = Intent(), 0.0, False
        # The work of opening a slot, and the share of it that is done while there is any left.
        self._opening: Iterator[float] = iter(())
        self._opened: float | None = None
        shell.load(self._build(graphics or self.settings.graphics, home or folder))
        for order, task in enumerate(self._frame_tasks(), 1):
            shell.window.base.taskMgr.add(_every_frame(task), f"floe{task.__name__}", sort=order)

    @property
    def playing(self) -> Playing | None:
        return self.sitting if isinstance(self.sitting, Playing) else None

    def frame(self, dt: float) -> None:
        self._dt = dt
        self.shell.window.step()
        self.is_running &= not self.shell.window.is_closing

    def show_title(self) -> None:
        """Behind it, the bot runs a market of its own."""
        game = Game.new(self._rules, _TITLE_SEED)
        play(game, steady, _TITLE_HEAD_START_MS)
        self._clear_the_screen()
        self.sitting = Sitting(game, self._scene, self._craft, steady)
        self.sitting.scene.looking_at = self._rules.shore.middles[0]
        slots = [Slot(self.keeper.folder, number).look() for number in range(1, SLOTS + 1)]
        tiles = [list(stage.tiles) for stage in self._rules.balance.stages]
        chip = self._rules.balance.cellar.chip
        self.title = Title(slots, tiles, self.open_slot, self.open_settings, self.quit, chip)
        self.ui.forget("title")

    def open_slot(self, number: int) -> None:
        self._opening = self._open(Slot(self.keeper.folder, number))
        self._opened = next(self._opening, None)

    def begin(
        self,
        game: Game,
        slot: Slot,
        lessons: list[str] | None,
        bot: Bot | None = None,
        look: dict[str, str] | None = None,
        watch: Watch | None = None,
    ) -> None:
        self._clear_the_screen()
        sit = partial(Watching, watch) if watch else Playing
        self.sitting = sit(
            game, self._scene, self._craft, bot, slot, lessons, self.ui, self.settings, self.news
        )
        self.sitting.scene.crew.appearance = Appearance.from_stored(look or self.settings.look)
        self.title = None
        self.absence.resume_from(0)
        self.save()

    def rebalance(self, rules: Rulebook) -> None:
        self._rules = rules
        if self.sitting:
            self.sitting.rebalance(rules)
        # Its step was being played by the old numbers.
        if isinstance(self.panels.top, CookingPanel):
            self.panels.close_all()
            self.open_cooking()

    def save(self) -> None:
        if self.playing:
            self.keeper.save(self.playing.slot, self.playing.contents())

    def pause(self) -> None:
        choices = {
            "settings": ("gear", self.open_settings),
            "books": ("book", self.open_books),
            "controls": ("keyboard", self.open_controls),
            "leave": ("home", lambda: self._save_then(self.show_title)),
            "quit": ("door", lambda: self._save_then(self.quit)),
        }
        self.panels.open(Pause(choices))

    def open_settings(self, unfolded: str = "") -> None:
        restart = self._restart if self.playing else None
        look = self.open_look if self.playing and not self.playing.director else None
        self.panels.open(
            SettingsPanel(
                self.settings, self.graphics, self.open_sound, self.open_controls, restart, look, unfolded
            )
        )

    def open_sound(self) -> None:
        self.panels.open(SoundPanel(self.settings, self.sound.mixer))

    def open_look(self) -> None:
        if playing := self.playing:
            appearance = playing.scene.crew.appearance
            self.panels.open(LookPanel(appearance, playing.wear, lambda: self.renderer.profile.kit.high))

    def open_books(self) -> None:
        if playing := self.playing:
            self.panels.open(Books(playing.game, playing.hud.bottlenecks.commonest()))

    def open_cooking(self) -> None:
        if playing := self.playing:
            self.panels.open(CookingPanel(playing.game))

    def open_controls(self) -> None:
        self.panels.open(Controls())

    def quit(self) -> None:
        self.is_running = False

    def stop(self) -> None:
        """End the frame's tasks. Nothing more is drawn but the interface."""
        self.shell.window.base.taskMgr.removeTasksMatching("floe*")
        self.renderer.stage.set_visible(False)
        self.sound.close()

    def _frame_tasks(self) -> tuple[Callable[[], None], ...]:
        return (
            self._input,  # first, so that a key acts in the frame in which it was pressed
            self._balance,  # before the rules run, so that no event outlives the scene it was meant for
            self._models,  # likewise
            self._simulation,
            self._view,  # before the interface, which hangs its bubbles on what the view has placed
            self._interface,
            self._audio,  # after both, since each asks for sounds
            self._autosave,  # last, with the whole frame's changes in
        )

    def _input(self) -> None:
        self._intent = self.shell.devices.read()
        self.panels.let_walk_off(self._intent)
        if self.playing:
            self.playing.control(Intent() if self.panels.top or self.playing.director else self._intent)

    def _balance(self) -> None:
        # A slot that is being opened has already been read by the old numbers.
        live = self.live_balance if self._opened is None else None
        if live and (rules := live.update(self._dt, self._rules, self.news)):
            self.rebalance(rules)

    def _models(self) -> None:
        self._live_models.update(self._dt, self.sitting)

    def _simulation(self) -> None:
        if self._opened is not None:
            self._opened = work_for(LOADING_FRAME_S, self._opening)
        slept = self._make_up_for_absence()
        if self.sitting:
            self.sitting.simulate(0 if slept or self._is_held() else self._dt)

    def _view(self) -> None:
        if self._opened is None and self.graphics.update(self._dt, self.shell.window.is_seen):
            self.news.post(
                Toast("sparkle", self.words("trouble.slow.title"), self.words("trouble.slow.text"))
            )
        if self.sitting:
            panel, playing = self.panels.top, self.playing
            self.sitting.scene.camera.slide = (
                panel.slide(self.ui) if panel else playing.hud.slide() if playing else 0
            )
            self.sitting.scene.is_fitting = isinstance(panel, LookPanel)
            self.sitting.draw(self._dt, self._is_held())
            if self.sitting.game.world.upgrades.has(MET):
                self.cellar_scenery.prepare()

    def _interface(self) -> None:
        self.ui.begin(self.shell.window.size, self._intent, self._dt)
        panel, playing = self.panels.top, self.playing
        if playing:
            playing.draw_hud(
                panel is None, Doors(self.open_books, self.pause, self.open_settings, self.open_cooking)
            )
        elif self.title:
            self.title.draw(self.ui, live=panel is None)
        elif self._opened is not None:
            draw_loading(self.ui, self._opened, "cellar")
        if panel:
            panel.draw(self.ui)
        if not (playing and playing.director):
            self.news.draw(self.ui, playing.hud.status.extent.right if playing else 0, self._is_held())
        self.ui.end()

    def _audio(self) -> None:
        self.sound.update(self.sitting, self.panels.top, self._dt)

    def _autosave(self) -> None:
        if self.playing and (self.keeper.is_due or self.playing.is_worth_saving):
            self.save()
        self.keeper.update(self._dt)
        self._warned_unsaved &= bool(self.keeper.failure)

    def _build(self, graphics: Graphics, home: Path) -> Iterator[tuple[float, str]]:
        yield 0, "icons"
        library = Library(*model_folders(home))
        self.renderer = Renderer(self.shell.window, first_profile(graphics), self.ui.canvas, library)
        self._craft = Stagecraft(self.renderer.stage)
        yield 0.15, "scenery"
        balance = self._rules.balance
        first_stage = [*balance.market.tiles, *balance.market.tracks, *balance.landmarks]
        self.scenery = ShoreScenery(self.renderer, self._rules.shore, first_stage)
        self.cellar_scenery = CellarScenery(self.renderer, load_cellar())
        self._live_models = LiveModels(
            self.renderer, (self.scenery, self.cellar_scenery), self.words, self.news
        )
        self.graphics = GraphicsSwitch(
            self.renderer, self.scenery, self.cellar_scenery, self.settings, graphics
        )
        yield from ((0.25 + 0.75 * share, doing) for share, doing in self.graphics.build())
        self.renderer.stage.set_visible(True)
        # What has been built lasts for good, so the collector need never walk it in the middle of a frame.
        gc.freeze()

    def _open(self, slot: Slot) -> Iterator[float]:
        """Yields the share done, if there is scenery to build first."""
        found = slot.open()
        if found.is_refused:
            self.show_title()
        elif contents := found.contents:
            game = restore(contents, self._rules)
            if game.is_below and not self.cellar_scenery.is_built:
                self.sitting = self.title = None
                self.renderer.stage.set_visible(False)
                yield 0
                yield from self.cellar_scenery.build()
                self.renderer.stage.set_visible(True)
            self.begin(game, slot, contents.lessons, look=contents.look)
            self.absence.resume_from(contents.saved_at)
            self._make_up_for_absence()
        else:
            self.begin(Game.new(self._rules, secrets.randbits(32)), slot, [])
        if notice := notice_of_damage(self.words, found):
            self.panels.open(notice)

    def _clear_the_screen(self) -> None:
        self.panels.close_all()
        self.news.move_on()

    def _scene(self, game: Game) -> Scene:
        if game.is_below:
            return CellarScene(game, self.renderer, self.cellar_scenery, self.words)
        return ShoreScene(game, self.renderer, self.scenery, self.words)

    def _make_up_for_absence(self) -> bool:
        """Saved at once, so that killing the game cannot make one absence pay twice."""
        away_s = self.absence.take()
        if away_s and self.playing and (worked := self.playing.come_back(away_s)):
            self.save()
            if worked.earned:
                self.panels.open(WelcomeBack(away_s, worked, self.playing.game))
        return away_s > 0

    def _is_held(self) -> bool:
        return bool(self.playing and self.panels.top)

    def _restart(self) -> None:
        if playing := self.playing:
            self.keeper.start_over(playing.slot)
            self.begin(Game.new(self._rules, secrets.randbits(32)), playing.slot, [])

    def _save_then(self, leave: Callable[[], None]) -> None:
        """Leaving a game that could not be saved takes asking twice."""
        self.save()
        if self.keeper.flush() or self._warned_unsaved:
            self._warned_unsaved = False
            leave()
        else:
            self._warned_unsaved = True
            text = self.words("trouble.unsaved.text", why=self.keeper.failure)
            self.panels.open(Notice(self.words("trouble.unsaved.title"), text))


def _every_frame(work: Callable[[], None]) -> Callable[[Task], int]:
    def task(_: Task) -> int:
        work()
        return Task.cont

    return task
