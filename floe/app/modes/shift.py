"""Sushi Chef: the way from its menus, through a shift, to the results."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from floe.app.ears.shift import ShiftEars
from floe.app.host import Host, Tipper
from floe.app.modes.mode import Mode
from floe.app.runner import Runner
from floe.app.start import Start, fresh_seed
from floe.input.intent import Action, Intent
from floe.input.shift import Hands, Target
from floe.sim.game import Rulebook
from floe.sim.shift.commands import ShiftCommand
from floe.sim.shift.game import Shift
from floe.ui.screens.pause import Choices
from floe.ui.shift.hud import ShiftHud
from floe.ui.shift.menus import Briefing, Modes, WayOut, Welcome
from floe.ui.shift.order_card import is_lifted
from floe.ui.shift.pills import draw_help, draw_pills
from floe.ui.shift.results import Outcome, Results
from floe.ui.shift.sheets import Sheet
from floe.ui.shift.stations import WORKS
from floe.ui.skins import SKINS
from floe.view.shift.layout import Layout
from floe.view.shift.scene import ShiftScene

# Down, clear of the board's label.
_BADGE_LIFT = -16


class ShiftMode(Mode[Shift]):
    def __init__(self, host: Host, game: Shift, start: Start | None, tipper: Tipper | None = None) -> None:
        """With no `start`, it opens on its menus. A `tipper` means that the restaurant is waiting."""
        super().__init__(host, game)
        self.scene, self.hands = ShiftScene(host.renderer, host.words), Hands(host.shell.devices.bindings)
        self._ears = ShiftEars(host.sound)
        self.layout = Layout(host.ui.width, host.ui.height)
        # A sheet is up whenever no shift is running.
        self.sheet: Sheet | None = None
        self._hud: ShiftHud | None = None
        self._runner, self._tipper = Runner(start or Start(game)), tipper
        self._way_out = WayOut("restaurant" if tipper else "title", host.go_back)
        self._pointed_at: tuple[str, Target] | None = None
        if start:
            self.work(game, start)
        elif tipper:
            self.show_modes()
        else:
            self.show_welcome()

    @classmethod
    def prepare(cls, host: Host, game: Shift) -> Iterator[float]:
        return iter(())

    @classmethod
    def loading_line(cls, game: Shift) -> str:
        return "shift"

    @property
    def shift(self) -> Shift | None:
        """The one that is running or has just ended. Behind the menus there is none."""
        return self.game if self._hud else None

    @property
    def is_watched(self) -> bool:
        return self._runner.is_watched

    @property
    def is_engrossing(self) -> bool:
        return self.sheet is None

    def show_welcome(self) -> None:
        self._show(Welcome(self.show_modes, self._way_out))

    def show_modes(self) -> None:
        back = self.host.go_back if self._tipper else self.show_welcome
        solo, practice = partial(self.begin, 1), partial(self.begin, 1, is_practice=True)
        self._show(
            Modes(
                lambda: self.game.difficulty,
                solo,
                self.show_briefing,
                practice,
                self.host.open_difficulty,
                back,
            )
        )

    def show_briefing(self) -> None:
        start, practice = partial(self.begin, 2), partial(self.begin, 2, is_practice=True)
        self.hands.sit_two(self.host.ui.intent)
        self._show(Briefing(self.host.ui, self.hands, start, practice, self.show_modes))

    def begin(self, players: Literal[1, 2], is_practice: bool = False) -> None:
        self.host.panels.close_all()
        self.host.ui.cues.append("effect/shift_start")
        self.work(Shift.new(self.host.rules, fresh_seed(), players, is_practice).at(self.game.difficulty))

    def work(self, shift: Shift, start: Start | None = None) -> None:
        self.game, self.sheet, self._runner = shift, None, Runner(start or Start(shift))
        self._hud = ShiftHud(self.host.ui, shift, self.hands)

    def restart(self) -> None:
        self.begin(2 if self.game.world.is_coop else 1, self.game.world.is_practice)

    def control(self, intent: Intent) -> None:
        hud, self._pointed_at = self._hud, None
        is_coop = isinstance(self.sheet, Briefing) or (self.sheet is None and self.game.world.is_coop)
        self.hands.follow(intent, is_coop)
        if hud is None or self.sheet or self._runner.bot or self._runner.is_watched:
            return
        if intent.lost_focus:
            self.host.pause()
            return
        for stroke in intent.strokes:
            if command := self.hands.stroke(stroke, self.game):
                self._send(command, hud)
        self._pointed_at = hud.pointed_at(self.layout, intent.pointer)
        if intent.pointer_pressed and self._pointed_at:
            self._send(self.hands.click(self._pointed_at[1], self.game), hud)

    def simulate(self, dt: float) -> None:
        self.events = self._runner.run(self.game, dt) if self._hud else []
        if self._hud is None or self.sheet:
            return
        if not self.events and not self._runner.is_watched:
            # A frame shorter than a tick still answers what was pressed in it.
            self.events = self.game.advance(0)
        for event in self.events:
            self.scene.hear(event)
            self._hud.hear(event)
        if self.game.is_over:
            self.sheet = Results(self.game, self._settle(), self.restart, self.show_modes, self._way_out)

    def draw(self, dt: float) -> None:
        scene, shift = self.scene, self.shift
        name, target = self._pointed_at or ("", "")
        scene.lit, scene.lit_place = {name} & WORKS.keys(), target if isinstance(target, int) else None
        is_split = shift is not None and shift.world.is_coop
        scene.owners = {name: self.game.cook_at(station) for name, station in WORKS.items() if is_split}
        scene.chef_is_aside = shift is not None and is_lifted(self.host.ui, self.layout)
        scene.draw(shift, 0 if self.is_held else dt)

    def draw_interface(self, live: bool) -> None:
        ui = self.host.ui
        ui.skin = SKINS["shift"]
        if self.layout.size != (ui.width, ui.height):
            self.layout = Layout(ui.width, ui.height)
        if sheet := self.sheet:
            sheet.draw(ui, self.layout, live)
            if ui.is_shallow:
                self._take_the_pause_key(live)
                return
        with ui.scope("shift", live=live):
            if self._hud and not sheet:
                self._hud.draw(self.layout)
            if draw_pills(ui, self.layout, self.game.world) or ui.take(Action.PAUSE):
                self.host.pause()
        self._draw_the_foot()

    def sound(self, dt: float) -> None:
        self._ears.listen(self.shift, self.events, dt)

    def rebalance(self, rules: Rulebook) -> None:
        self.game.rules, self.game.kitchen.rules = rules, rules.levels[self.game.difficulty].shift

    def set_afresh(self) -> None:
        self.scene.leave()
        self.scene = ShiftScene(self.host.renderer, self.host.words)

    def leave(self) -> None:
        self.scene.leave()

    def pause_choices(self) -> Choices:
        return (
            {} if self.sheet else {"again": ("restart", self.restart), "end_shift": ("chef", self.show_modes)}
        )

    def _show(self, menu: Sheet) -> None:
        """The pills go back to what a shift begins with."""
        self.host.panels.close_all()
        self.game, self.sheet, self._hud = Shift.new(self.host.rules, 0).at(self.game.difficulty), menu, None
        self.host.ui.jolt("shift score", 0)

    def _take_the_pause_key(self, live: bool) -> None:
        """On a low screen a sheet leaves no room for the pills."""
        with self.host.ui.scope("shift", live=live):
            if self.host.ui.take(Action.PAUSE):
                self.host.pause()

    def _draw_the_foot(self) -> None:
        """A watcher's badge takes the place of the help."""
        ui, seconds = self.host.ui, round(self.game.kitchen.rules.length_s)
        if self._runner.is_watched:
            self._runner.draw_badge(ui, lift=_BADGE_LIFT)
        elif self._hud and not self.sheet:
            draw_help(ui, self.layout, self._hud.help())
        else:
            draw_help(ui, self.layout, ui.words("shift.help.menu", seconds=seconds))

    def _send(self, command: ShiftCommand, hud: ShiftHud) -> None:
        if refusal := self.game.check(command):
            hud.refused(refusal, command.player)
        else:
            self.game.send(command)

    def _settle(self) -> Outcome:
        """A bot sets no record."""
        world, settings = self.game.world, self.host.settings
        best = settings.best(world.scored_as, world.is_coop)
        if not self._runner.bot:
            settings.keep_if_best(world.score, world.scored_as, world.is_coop)
        return Outcome(best, self._tipper(world.score) if self._tipper else None)
