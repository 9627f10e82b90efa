"""Decides which of the fight's panels are up, and where they go."""

from floe.input.intent import Action
from floe.sim.cellar.events import Decided, GongRung
from floe.sim.cellar.ring import Phase, RingGong, bout_at, ring_at
from floe.sim.core.events import Event
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.units import dollars
from floe.sim.game import Game
from floe.sim.undertow.events import CoinTossed
from floe.ui.frame import Rect, Ui
from floe.ui.hud.corner import corner_extent
from floe.ui.hud.fights import cards, gong, strip
from floe.ui.hud.fights.broadcast import lower_third
from floe.ui.hud.overheads import player_extent
from floe.ui.hud.status import CHIP_WIDTH, Status
from floe.ui.money import Currency
from floe.ui.widgets import EDGE, GAP, MARGIN, PILL_HEIGHT, SECOND_ROW
from floe.view.cellar.scene import is_watching
from floe.view.motion import clamp
from floe.view.scene import Scene

RESULT_S = 10
# In a window too narrow for this much of the strip between the corners, it goes under them.
_NARROWEST_STRIP = 600


class Coverage:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._game = scene, scene.show.game
        self._strip, self.gong = strip.Strip(), gong.GongPanel(self._game)
        self._result = _result_so_far(self._game)
        self._result_age = 0.0
        # Where the strip is, and the one panel that is up.
        self.strip_at: Rect | None = None
        self.panel_at: Rect | None = None

    @property
    def extents(self) -> list[Rect]:
        return [rect for rect in (self.strip_at, self.panel_at) if rect]

    def hear(self, event: Event) -> None:
        if isinstance(event, Decided):
            self._result, self._result_age = event, 0
        elif isinstance(event, GongRung):
            self._result = None

    def draw_strip(self, ui: Ui, status: Status) -> None:
        site = self._game.cellar
        bout = bout_at(site)
        # In the frame in which the gong is rung, his crowd would say how the coin is going to fall.
        is_secret = any(isinstance(event, CoinTossed) for event in site.events)
        has_no_room = ui.is_low and self.panel_at is not None and self.panel_at.top < EDGE + strip.HEIGHT
        if (
            is_secret
            or has_no_room
            or bout.phase is Phase.EMPTY
            or (bout.is_local and not is_watching(self._game))
        ):
            self.strip_at = None
            return
        if self.strip_at is None:
            ui.jolt("strip shown", 0)
            ui.jolt("knot", strip.knot_at(bout, self._scene.show.now))
        self.strip_at, shown = _place_strip(ui, status), ui.ease("strip shown", 1, 10)
        with ui.canvas.layer(y=-50 * (1 - shown), opacity=shown):
            self._strip.draw(ui, self.strip_at, bout, self._scene.show.now)

    def draw_panel(self, ui: Ui, floor: float, gives_way: bool) -> None:
        """A result keeps until there is room for it again."""
        game, ring = self._game, ring_at(self._game.cellar)
        bout, was_up, self.panel_at = ring.bout(game.cellar), self.panel_at, None
        refusal = game.check(RingGong())
        if refusal or self._result:
            self.gong.close(ui)
        if gives_way:
            return
        if self._result:
            self._draw_result(
                ui, self._place(ui, cards.WIDTH, cards.RESULT_HEIGHT, floor, was_up), self._result
            )
        elif bout.phase is Phase.ENTRY:
            rect = self._place(ui, cards.WIDTH, cards.BANNER_HEIGHT, floor, was_up)
            cards.draw_entrance(ui, rect, bout, self._scene.show.now)
        elif ring.challenger and not refusal:
            self.gong.draw(ui, self._place(ui, *self.gong.size(ui), floor, was_up), ring.challenger)
        if refusal and pads_underfoot(game.site, "gong") and ui.take(Action.MAIN):
            ui.cues.append("effect/ui_deny")

    def _place(self, ui: Ui, width: float, height: float, floor: float, was_at: Rect | None) -> Rect:
        ceiling = self.strip_at.bottom if self.strip_at else corner_extent(ui).bottom
        player = player_extent(ui, self._scene.show, self._scene.player)
        rect = lower_third(ui, min(width, ui.width - 2 * EDGE), height, floor, ceiling, player)
        if was_at is None or was_at[2:] != rect[2:]:
            ui.jolt("fight panel left", rect.left)
            ui.jolt("fight panel top", rect.top)
        self.panel_at = rect._replace(
            left=ui.ease("fight panel left", rect.left, 12), top=ui.ease("fight panel top", rect.top, 12)
        )
        return self.panel_at

    def _draw_result(self, ui: Ui, rect: Rect, result: Decided) -> None:
        self._result_age = age = ui.aged(self._result_age, RESULT_S)
        with ui.canvas.layer(y=60 * (1 - ui.popped(age * 4)), opacity=clamp(min(age, RESULT_S - age) * 5)):
            is_closed = cards.draw_result(ui, rect, result, Currency.of(self._game, ui.words), age)
        # At the gong, the main button asks for its panel, which is waiting behind.
        is_at_the_gong = self._game.check(RingGong()) is None
        if is_waved_off := ui.take(Action.BACK) or (is_at_the_gong and ui.take(Action.MAIN)):
            ui.cues.append("effect/ui_back")
        if is_closed or is_waved_off or age >= RESULT_S:
            self._result = None


def strip_has_the_top(ui: Ui) -> bool:
    """All of it that is left of the pause button, but for the cash on a screen that can spare that."""
    return ui.is_tiny or (ui.is_cramped and not ui.is_upright)


def _result_so_far(game: Game) -> Decided | None:
    """For a game saved as an opponent left. A win can change the price of bowls, so takings are left out."""
    bout = bout_at(game.cellar)
    if bout.is_local or bout.phase is not Phase.RESULT:
        return None
    turned, rules = len(bout.fed), game.rules.balance.cellar
    if bout.is_won:
        return Decided(bout.opponent, True, turned, 0, dollars(rules.opponents[bout.opponent].prize), 0, "")
    cause = ring_at(game.cellar).cause_of_losing(bout)
    return Decided(bout.opponent, False, turned, bout.to_win - turned, 0, 0, cause)


def _place_strip(ui: Ui, status: Status) -> Rect:
    corner = corner_extent(ui)
    left, right, top = status.extent.right + GAP, corner.left - GAP, MARGIN - 1.0
    if strip_has_the_top(ui):
        left, right, top = (
            status.row.right * (not ui.is_slim) + EDGE,
            ui.width - MARGIN - PILL_HEIGHT - EDGE,
            EDGE,
        )
    elif ui.is_narrow:
        left, right, top = MARGIN, ui.width - MARGIN, SECOND_ROW
    elif right - left < _NARROWEST_STRIP:
        left, right, top = MARGIN + CHIP_WIDTH + GAP, ui.width - MARGIN, corner.bottom + GAP
    width = min(strip.WIDTH, right - left)
    return Rect(clamp((ui.width - width) / 2, left, right - width), top, width, strip.HEIGHT)
