"""The campaign: the market, the restaurant and the cellar, in one of the save slots."""

from floe.app.host import Host
from floe.app.island import Island
from floe.app.modes.ashore import Ashore
from floe.app.playing import Playing
from floe.app.runner import Runner
from floe.app.start import Start, fresh_seed
from floe.app.watching import Watching
from floe.input.intent import Intent
from floe.kit.wardrobe import Appearance
from floe.save.format import Contents
from floe.save.slot import Slot
from floe.sim.cellar.offer import MET
from floe.sim.cellar.ring import ring_at
from floe.sim.core.events import Event
from floe.sim.core.units import Money
from floe.sim.core.world import BUYOUT
from floe.sim.game import Game, Rulebook
from floe.sim.restaurant.station import ClaimTip
from floe.sim.undertow.events import CoinTossed
from floe.sim.undertow.fixes import how_it_falls
from floe.ui.cooking.panel import CookingPanel
from floe.ui.hud.corner import Doors
from floe.ui.hud.fights.coin import CoinToss
from floe.ui.screens.books import Books
from floe.ui.screens.controls import Controls
from floe.ui.screens.look import LookPanel
from floe.ui.screens.pause import Choices
from floe.ui.screens.settings import Extras
from floe.ui.screens.welcome_back import WelcomeBack
from floe.view.motion import clamp

# Among a save's lessons, until Eddie's coin has been tapped away.
_COIN_IS_UP = "scene/coin_is_up"
# For building the cellar ahead of need. A slow machine has fewer frames to do it in.
_LEAST_WORK_S, _SHARE_OF_A_FRAME, _MOST_WORK_S = 0.002, 0.1, 0.02


def _tosses_the_coin(events: list[Event]) -> bool:
    return any(isinstance(event, CoinTossed) for event in events)


class Campaign(Ashore[Playing]):
    def __init__(self, host: Host, game: Game, slot: Slot, start: Start) -> None:
        self._island = host.sceneries[Island]
        sit = Watching if start.watch else Playing
        playing = sit(
            game,
            self._island.scene,
            host.craft,
            Runner(start),
            slot,
            start.lessons and [lesson for lesson in start.lessons if lesson != _COIN_IS_UP],
            host.ui,
            host.settings,
            host.news,
        )
        playing.scene.crew.appearance = Appearance.from_stored(start.look or host.settings.look)
        self._owes_a_toss = _COIN_IS_UP in (start.lessons or ())
        playing.waits_for_scenery = self._waits_for_scenery
        super().__init__(host, playing)

    @property
    def is_worth_saving(self) -> bool:
        return self.sitting.is_worth_saving

    @property
    def is_watched(self) -> bool:
        return self.sitting.runner.is_watched

    @property
    def is_engrossing(self) -> bool:
        """A scene, a show, a table or a boss."""
        playing = self.sitting
        is_watching = playing.director is not None or self.host.news.is_hushed
        return is_watching or playing.hud.seat.is_taken or self.game.site.needs_the_player()

    @property
    def kept_in(self) -> Slot:
        return self.sitting.slot

    def must_be_saved(self) -> bool:
        return self.sitting.has_new_stakes()

    def control(self, intent: Intent) -> None:
        self.sitting.control(Intent() if self.sitting.director else intent)

    def come_back(self, away_s: float) -> None:
        """Saved at once, so that killing the game cannot make one absence pay twice."""
        if worked := self.sitting.come_back(away_s):
            self.host.save()
            if worked.earned:
                self.host.panels.open(WelcomeBack(away_s, worked, self.game))

    def simulate(self, dt: float) -> None:
        """The coin goes up before anything is drawn of the crowd that it decides. A bot waits for none."""
        super().simulate(0 if self._owes_a_toss else dt)
        if self._owes_a_toss or _tosses_the_coin(self.sitting.events):
            self._owes_a_toss = False
            self._toss_the_coin()

    def draw(self, dt: float) -> None:
        self.sitting.scene.is_fitting = isinstance(self.host.panels.top, LookPanel)
        super().draw(dt)
        if self.game.world.upgrades.has(MET):
            self._island.cellar.prepare(clamp(dt * _SHARE_OF_A_FRAME, _LEAST_WORK_S, _MOST_WORK_S))

    def draw_interface(self, live: bool) -> None:
        host = self.host
        doors = Doors(
            self.open_books,
            host.pause,
            host.open_settings,
            self.open_cooking,
            self.open_shift,
            self.go_to_the_cafe,
            host.open_scoreboard,
        )
        self.sitting.hud.seat.save_failure = host.keeper.failure
        self.sitting.draw_hud(live, doors)

    def draw_news(self) -> None:
        if not self.sitting.director:
            self.host.news.draw(self.host.ui, self.sitting.hud.status.extent.right, self.is_held)

    def rebalance(self, rules: Rulebook) -> None:
        super().rebalance(rules)
        # Its step was being played by the old numbers.
        if isinstance(self.host.panels.top, CookingPanel):
            self.host.panels.close_all()
            self.open_cooking()

    def pause_choices(self) -> Choices:
        choices: Choices = {"books": ("book", self.open_books), "controls": ("keyboard", self.open_controls)}
        if self.game.world.upgrades.has(BUYOUT) and not self.sitting.director:
            choices["cafe"] = ("cafe", self.go_to_the_cafe)
        return choices

    def settings_extras(self) -> Extras:
        return Extras(self.open_controls, self._restart, None if self.sitting.director else self.open_look)

    def stored(self) -> tuple[Slot, Contents]:
        contents = self.sitting.contents()
        is_tossing = self._owes_a_toss or CoinToss.name in self.host.panels.names
        if is_tossing or _tosses_the_coin(self.game.site.events):
            contents.lessons = [*(contents.lessons or ()), _COIN_IS_UP]
        return self.sitting.slot, contents

    def open_look(self) -> None:
        playing, renderer = self.sitting, self.host.renderer
        appearance = playing.scene.crew.appearance
        self.host.panels.open(LookPanel(appearance, playing.wear, lambda: renderer.profile.kit.high))

    def open_books(self) -> None:
        self.host.panels.open(Books(self.game, self.sitting.hud.bottlenecks.commonest()))

    def open_cooking(self) -> None:
        self.host.panels.open(CookingPanel(self.game))

    def open_shift(self) -> None:
        self.host.open_shift(self._tip)

    def open_controls(self) -> None:
        self.host.panels.open(Controls())

    def _waits_for_scenery(self) -> bool:
        """After a climb, or as the Undertow's door opens, if too little was built ahead."""
        game, island = self.game, self._island
        has_climbed = self.sitting.scene.is_below != game.is_below
        if not (has_climbed or (game.is_below and island.cellar.lacks_any_of(game.world.upgrades))):
            return False
        return self.host.wait_for(island.work_left(game), self.loading_line(game))

    def _toss_the_coin(self) -> None:
        cellar, fix = self.game.cellar, self.game.world.evening.fix
        boss = ring_at(cellar).challenger
        if fix and boss and cellar.needs_the_player() and not self.sitting.runner.bot:
            self.host.panels.open(CoinToss(how_it_falls(fix, boss.crowd), boss.name))

    def _tip(self, score: int) -> Money | None:
        cash = self.game.world.wallet.cash
        if self.game.send(ClaimTip(score)):
            return None
        self.host.save()
        return self.game.world.wallet.cash - cash

    def go_to_the_cafe(self) -> None:
        self.host.save_then(self.host.open_cafe)

    def _slide(self) -> float:
        return self.sitting.hud.slide()

    def _rise(self) -> float:
        return self.sitting.hud.rise()

    def _restart(self) -> None:
        host, slot = self.host, self.sitting.slot
        host.start_over(slot)
        game = Game.new(host.rules, fresh_seed()).at(self.game.difficulty)
        host.enter(lambda: Campaign(host, game, slot, Start(game, [])))
