"""The title screen. Behind it, the bot runs a market of its own."""

from floe.app.host import Host
from floe.app.island import Island
from floe.app.modes.ashore import Ashore
from floe.app.runner import Runner
from floe.app.sitting import Sitting
from floe.app.start import Start
from floe.lab.bots import play
from floe.lab.steady import steady
from floe.save.slot import CafeSlot, look_at_slots
from floe.sim.game import Game, Rulebook
from floe.ui.hud.corner import gear_at, trophy_room
from floe.ui.screens.controls import Controls
from floe.ui.screens.settings import Extras
from floe.ui.screens.title import Title, TitleDoors, is_stacked, menu_width
from floe.ui.widgets import round_button
from floe.view.camera import TO_CAMERA
from floe.view.motion import ahead

_SEED, _HEAD_START_MS = 1, 240_000
# In a tall window the camera looks this far short of the market, which then shows above the cards.
_OVER_THE_STACK_M = 8
# In a wide one it stands back, to fit the whole market beside them.
_BESIDE_THE_MENU = 1.32


def backdrop(rules: Rulebook) -> Game:
    game = Game.new(rules, _SEED)
    play(game, steady, _HEAD_START_MS)
    return game


class TitleMode(Ashore[Sitting]):
    def __init__(self, host: Host, game: Game) -> None:
        runner = Runner(Start(game, bot=steady))
        super().__init__(host, Sitting(game, host.sceneries[Island].scene, host.craft, runner))
        folder = host.keeper.folder
        doors = TitleDoors(
            host.open_slot,
            host.open_cafe,
            host.open_shift,
            host.open_difficulty,
            host.open_settings,
            host.quit,
        )
        self.screen = Title(look_at_slots(folder), CafeSlot(folder).look(), host.rules.balance, doors)
        host.ui.forget("title")

    @property
    def is_held(self) -> bool:
        return False

    @property
    def is_played(self) -> bool:
        return False

    def see_to_new_saves(self) -> None:
        folder = self.host.keeper.folder
        self.screen.slots, self.screen.cafe = look_at_slots(folder), CafeSlot(folder).look()

    @property
    def is_still(self) -> bool:
        """The market is only for show, so it stops for a menu, or behind another window."""
        return super().is_still or not self.host.shell.window.is_in_front

    def settings_extras(self) -> Extras:
        return Extras(show_controls=lambda: self.host.panels.open(Controls()))

    def draw(self, dt: float) -> None:
        x, y = self.host.rules.shore.middles[0]
        east, north = ahead(TO_CAMERA, _OVER_THE_STACK_M * is_stacked(self.host.ui))
        self.sitting.scene.looking_at = (x + east, y + north)
        self.sitting.scene.stands_back = 1 if is_stacked(self.host.ui) else _BESIDE_THE_MENU
        super().draw(dt)

    def _slide(self) -> float:
        return menu_width(self.host.ui) / 2 / self.host.ui.height

    def draw_interface(self, live: bool) -> None:
        ui = self.host.ui
        self.screen.draw(ui, live)
        if live and trophy_room(ui):
            with ui.scope("title corner"):
                if round_button(ui, "trophy", *gear_at(ui), "trophy"):
                    self.host.open_scoreboard()
