"""The title screen. Behind it, the bot runs a market of its own."""

from floe.app.host import Host
from floe.app.island import Island
from floe.app.modes.ashore import Ashore
from floe.app.sitting import Sitting
from floe.lab.bots import play
from floe.lab.steady import steady
from floe.save.slot import SLOTS, Slot
from floe.sim.game import Game, Rulebook
from floe.ui.screens.controls import Controls
from floe.ui.screens.settings import Extras
from floe.ui.screens.title import Title

_SEED, _HEAD_START_MS = 1, 240_000


def backdrop(rules: Rulebook) -> Game:
    game = Game.new(rules, _SEED)
    play(game, steady, _HEAD_START_MS)
    return game


class TitleMode(Ashore[Sitting]):
    def __init__(self, host: Host, game: Game) -> None:
        super().__init__(host, Sitting(game, host.sceneries[Island].scene, host.craft, steady))
        self.sitting.scene.looking_at = host.rules.shore.middles[0]
        slots = [Slot(host.keeper.folder, number).look() for number in range(1, SLOTS + 1)]
        balance = host.rules.balance
        tiles = [list(stage.tiles) for stage in balance.stages]
        self.screen = Title(slots, tiles, host.open_slot, host.open_settings, host.quit, balance.cellar.chip)
        host.ui.forget("title")

    @property
    def is_held(self) -> bool:
        return False

    def settings_extras(self) -> Extras:
        return Extras(show_controls=lambda: self.host.panels.open(Controls()))

    def draw_interface(self, live: bool) -> None:
        self.screen.draw(self.host.ui, live)
