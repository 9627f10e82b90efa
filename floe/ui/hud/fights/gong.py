"""The panel on the gong's pad: the champion against the next opponent, and how it is likely to go."""

import math

from floe.input.intent import Action, Device
from floe.kit.palette import CREAM, GOLD, INK, Color
from floe.lab.forecast import Forecast, Verdict
from floe.render.canvas import CENTRE, RIGHT
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.ring import Opponent, RingGong
from floe.sim.game import Game
from floe.sim.undertow.fixes import chance_caught, share_of
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.fights.broadcast import CHAMPION, SEAL, portrait, seal, stamping
from floe.ui.hud.fights.coin import GRIMACE, GRIN, HOLDS
from floe.ui.money import Currency
from floe.ui.text import label
from floe.ui.widgets import MEDIUM, SMALL
from floe.view.motion import clamp

_WIDTH, _FULL_WIDTH, _HEIGHT = 700, 860, 232
# In a tall window the figures and the forecast go under the portraits, this much larger.
_TALL_HEIGHT, _MAGNIFIED = 446, 1.5
_PORTRAIT, _PADDING, _BUTTON = 168, 14, 132
# On a cramped screen the two shrink to a heading.
_SMALL_SIZE, _SMALL_PORTRAIT = (544, 196), 46
# The least is about a millisecond. A slow machine does more in each of its long frames.
_STEPS_A_FRAME, _STEPS_A_SECOND, _MOST_STEPS = 16, 900, 240
_REST_S = 0.7


class Tipster:
    """Plays the forecast a little each frame, over and over. Its word changes once two in a row agree."""

    def __init__(self, game: Game, fix_holds: bool = True) -> None:
        self._game, self._fix_holds, self._level = game, fix_holds, game.difficulty
        self._forecast: Forecast | None = None
        self._latest: Verdict | None = None
        self.verdict: Verdict | None = None
        self._rest_s = 0.0

    def forget(self) -> None:
        self._forecast = self._latest = self.verdict = None
        self._rest_s = 0

    def think(self, dt: float, steps: int = _STEPS_A_FRAME) -> None:
        if self._level != self._game.difficulty:
            self._level = self._game.difficulty
            self.forget()
        if self._forecast is None:
            self._rest_s -= dt
            self._forecast = Forecast(self._game, fix_holds=self._fix_holds) if self._rest_s <= 0 else None
            return
        for _ in range(steps):
            if found := self._forecast.step():
                if self.verdict is None or found is self._latest:
                    self.verdict = found
                self._forecast, self._latest, self._rest_s = None, found, _REST_S
                return


def _bill(ui: Ui, opponent: Opponent) -> str:
    if opponent.name in BOSSES:
        return ui.words("gong.boss", number=BOSSES.index(opponent.name) + 1, of=len(BOSSES))
    return ui.words("gong.practice")


class GongPanel:
    def __init__(self, game: Game) -> None:
        self._game, self.tipster = game, Tipster(game)
        self.if_caught = Tipster(game, fix_holds=False)
        # Each one's word, and when it was stamped.
        self._stamped: dict[Tipster, tuple[Verdict, float]] = {}

    def close(self, ui: Ui) -> None:
        self.tipster.forget()
        self.if_caught.forget()
        self._stamped.clear()
        ui.jolt("gong shown", 0)

    def size(self, ui: Ui) -> tuple[float, float]:
        if ui.is_cramped:
            return _SMALL_SIZE
        if ui.is_upright:
            return _FULL_WIDTH, _TALL_HEIGHT
        return _FULL_WIDTH if self._game.world.evening.fix else _WIDTH, _HEIGHT

    def draw(self, ui: Ui, rect: Rect, opponent: Opponent) -> None:
        tipsters = (self.tipster, self.if_caught) if self._game.world.evening.fix else (self.tipster,)
        steps = int(clamp(ui.dt * _STEPS_A_SECOND, _STEPS_A_FRAME, _MOST_STEPS))
        for tipster in tipsters:
            tipster.think(ui.dt, steps // len(tipsters))
        shown = ui.ease("gong shown", 1, 12)
        with ui.canvas.layer(y=40 * (1 - shown), opacity=shown):
            widgets.card(ui, rect)
            if ui.is_cramped:
                inside = Rect(rect.left + _PADDING, rect.top + 10, rect.width - 2 * _PADDING, _SMALL_PORTRAIT)
                self._heading(ui, inside, opponent)
                self._terms(ui, inside._replace(top=inside.bottom + 6), opponent)
                return
            side = Rect(rect.left + _PADDING, rect.top + _PADDING, _PORTRAIT, _PORTRAIT)
            self._wrestler(ui, opponent.name, side, -60 * (1 - shown))
            self._wrestler(
                ui, CHAMPION, side._replace(left=rect.right - _PADDING - _PORTRAIT), 60 * (1 - shown)
            )
            middle = Rect(
                side.right + _PADDING, rect.top, rect.width - 2 * (_PORTRAIT + 2 * _PADDING), rect.height
            )
            if rect.height == _HEIGHT:
                self._billing(ui, middle, opponent)
                self._terms(ui, middle._replace(top=rect.top + 88), opponent)
            else:
                below = Rect(side.left, rect.top + _HEIGHT, rect.width - 2 * _PADDING, 0)
                with ui.magnified(_MAGNIFIED):
                    self._billing(ui, middle._replace(top=rect.top + 36).scaled(1 / _MAGNIFIED), opponent)
                    self._terms(ui, below.scaled(1 / _MAGNIFIED), opponent)

    def _heading(self, ui: Ui, rect: Rect, opponent: Opponent) -> None:
        face, room = rect._replace(width=rect.height), rect.width / 2 - rect.height - 44
        portrait(ui, opponent.name, face, 10)
        portrait(ui, CHAMPION, face._replace(left=rect.right - face.width), 10)
        label(ui, ui.words(f"names.{opponent.name}"), face.right + 10, rect.y - 9, MEDIUM + 2, room=room)
        label(ui, _bill(ui, opponent), face.right + 10, rect.y + 13, SMALL - 1, ui.skin.faint, room=room)
        ours = ui.words(f"names.{CHAMPION}")
        label(ui, ours, rect.right - face.width - 10, rect.y, MEDIUM + 2, align=RIGHT, room=room)
        ui.canvas.text(ui.words("gong.versus"), rect.x, rect.y, 36, GOLD, CENTRE, outline=INK)

    def _terms(self, ui: Ui, rect: Rect, opponent: Opponent) -> None:
        self._what_he_brings(ui, rect._replace(height=52), opponent)
        foot = Rect(rect.left, rect.top + 62, rect.width, 68)
        if fix := self._game.world.evening.fix:
            self._both_ways(ui, foot._replace(width=foot.width - _BUTTON - _PADDING), fix.percent)
            button = foot._replace(left=foot.right - _BUTTON, width=_BUTTON)
        else:
            verdict, button = foot.columns(2, _PADDING)
            self._verdict(ui, verdict, self.tipster, ui.words("gong.chances"))
        self._button(ui, button._replace(top=button.top + 16, height=52))

    def _wrestler(self, ui: Ui, who: str, rect: Rect, slid: float) -> None:
        with ui.canvas.layer(x=slid):
            portrait(ui, who, rect)
            name = ui.words(f"names.{who}")
            label(ui, name, rect.x, rect.bottom + 23, MEDIUM + 4, align=CENTRE, room=rect.width)

    def _billing(self, ui: Ui, rect: Rect, opponent: Opponent) -> None:
        label(ui, _bill(ui, opponent), rect.x, rect.top + 22, SMALL, ui.skin.faint, CENTRE, rect.width)
        for side in (-1, 1):
            ui.canvas.panel(rect.x + side * 100, rect.top + 57, 104, 4, GOLD, opacity=0.45)
        ui.canvas.text(ui.words("gong.versus"), rect.x, rect.top + 57, 50, GOLD, CENTRE, outline=INK)

    def _what_he_brings(self, ui: Ui, rect: Rect, opponent: Opponent) -> None:
        words, fix, crowd = ui.words, self._game.world.evening.fix, f"{opponent.crowd:,}"
        if fix:
            fewer = opponent.crowd - share_of(opponent.crowd, fix.percent)
            crowd = words("coin.either", fewer=fewer, crowd=opponent.crowd)
        figures = {
            "crowd": ("crowd", crowd),
            "bell": ("bell", words.clock(opponent.bell / 1000)),
            "prize": ("chip", Currency.of(self._game, words).cash(opponent.prize)),
        }
        for cell, (name, (icon, figure)) in zip(rect.columns(3, 6), figures.items(), strict=True):
            widgets.plate(ui, cell, ui.skin.well, 12, lift=0)
            ui.canvas.icon(icon, cell.left + 21, cell.y, 32)
            label(
                ui,
                words(f"gong.{name}"),
                cell.left + 41,
                cell.top + 15,
                13,
                ui.skin.faint,
                room=cell.width - 46,
            )
            label(ui, figure, cell.left + 41, cell.top + 35, MEDIUM, room=cell.width - 46)

    def _both_ways(self, ui: Ui, rect: Rect, percent: int) -> None:
        words, risk = ui.words, chance_caught(self._game.rules.balance.undertow.fix, percent)
        faces = (
            (self.tipster, words("coin.if_holds", percent=100 - risk), GRIN, HOLDS),
            (self.if_caught, words("coin.if_caught", percent=risk), GRIMACE, SEAL),
        )
        for cell, (tipster, caption, face, color) in zip(rect.columns(2, 8), faces, strict=True):
            self._verdict(
                ui, Rect(cell.left + 26, cell.top, cell.width - 26, cell.height), tipster, caption, color
            )
            ui.canvas.icon(face, cell.left + 18, cell.top + 42, 50)

    def _verdict(self, ui: Ui, rect: Rect, tipster: Tipster, caption: str, color: Color = SEAL) -> None:
        verdict, y = tipster.verdict, rect.top + 42
        label(ui, caption, rect.x, rect.top + 3, 13, ui.skin.faint, CENTRE, rect.width)
        if verdict is None:
            for dot in (-1, 0, 1):
                hop = 4 * math.sin(ui.time * 9 - dot)
                ui.canvas.panel(rect.x + 18 * dot, y + hop, 10, 10, ui.skin.faint)
            return
        if tipster not in self._stamped or verdict is not self._stamped[tipster][0]:
            self._stamped[tipster] = verdict, ui.time - ui.dt
            ui.cues.append("effect/ui_open")
        with ui.canvas.layer(rect.x, y, *stamping(ui, ui.time - self._stamped[tipster][1])):
            seal(ui, rect.width, 52, color)
            label(ui, ui.words(f"gong.verdicts.{verdict}"), 0, -1, MEDIUM + 5, CREAM, CENTRE, rect.width - 36)

    def _button(self, ui: Ui, rect: Rect) -> None:
        touch = ui.touch("ring", rect, focusable=False)
        touch.used |= ui.take(Action.MAIN)
        widgets.face(ui, "ring", rect, touch, ui.skin.accent, lift=0.7)
        ui.canvas.icon("gong", rect.left + 30, rect.y - 2, 38)
        label(
            ui,
            ui.words("gong.ring"),
            rect.x + 18,
            rect.y - 1,
            MEDIUM + 2,
            ui.skin.on_main,
            CENTRE,
            rect.width - 66,
        )
        if ui.intent.device is not Device.MOUSE:
            widgets.keycap(ui, ui.main_button(), rect.right - 8, rect.top, 26)
        if widgets.answer(ui, touch):
            self._game.send(RingGong())
