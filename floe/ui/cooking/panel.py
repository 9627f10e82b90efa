"""The cooking game's running order: for each step a title card, the play and its stars, then the finale."""

from enum import Enum, auto
from random import Random

from floe.render.canvas import CENTRE
from floe.sim.cellar.cookery import CookStep, Judge
from floe.sim.game import Game
from floe.ui import widgets
from floe.ui.cooking import cards
from floe.ui.cooking.act import Act, Hands
from floe.ui.cooking.cut import Cut
from floe.ui.cooking.finale import CARD, FOLDED_CARD, Finale
from floe.ui.cooking.kitchen import STAGE
from floe.ui.cooking.season import Season
from floe.ui.cooking.stir import Stir
from floe.ui.cooking.throw import Throw
from floe.ui.frame import Rect, Ui
from floe.ui.panel import PADDING, Column, Panel
from floe.ui.skins import SKINS
from floe.ui.widgets import EDGE

ACTS = (Cut, Throw, Season, Stir)
# A frame that hangs must not cost the player a move.
_LONGEST_FRAME_S = 0.1
# A card takes no press until then, so that one meant for the step before cannot skip it.
_GUARD_S = 0.35
_SETTLING_S, _RATING_S, _FINALE_GUARD_S = 0.7, 2.2, 0.9
# With less height than the panel takes it is folded, to these.
_HEIGHT, _FOLDED_WIDTH, _HEAD, _FOOT, _RIM = 680, 560, 42, 50, 6


class Beat(Enum):
    TITLE = auto()
    PLAY = auto()
    # The last move is seen to its end.
    SETTLING = auto()
    RATING = auto()
    FINALE = auto()


class CookingPanel(Panel):
    name, width, is_centred, shade = "cooking", STAGE.width + 2 * PADDING, True, 0.6
    is_lively = True

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self.judge = game, _judge_of(game)
        self.stars = list(game.world.cookery.stars)
        # Where it is on the screen, and how much smaller than it is painted.
        self.stage, self._zoom, self._is_folded = STAGE, 1.0, False
        self.act: Act | None = None
        self.beat, self._age = Beat.TITLE, 0.0
        self.finale = self._tell_the_bonus(None) if game.world.cookery.bonus_at(game.now) else None

    def draw(self, ui: Ui) -> None:
        outer, ui.skin = ui.skin, SKINS["cellar"]
        self._is_folded = ui.fit(self.width + widgets.MARGIN, _HEIGHT) < 1
        if self._is_folded:
            self._draw_folded(ui)
        else:
            super().draw(ui)
        ui.skin = outer

    def _draw_folded(self, ui: Ui) -> None:
        """The stage must be seen whole, so it shrinks and the panel loses its title. The words do not."""
        rims = 2 * (EDGE + _RIM)
        zoom = min(1, (ui.width - rims) / STAGE.width, (ui.height - rims - _HEAD - _FOOT) / STAGE.height)
        stage = Rect.centred(ui.width / 2, (ui.height + _HEAD - _FOOT) / 2, *STAGE.scaled(zoom)[2:])
        width = max(stage.width, min(_FOLDED_WIDTH, ui.width - rims))
        header = Rect(stage.x - width / 2, stage.top - _HEAD, width, _HEAD - _RIM)
        footer = header._replace(top=stage.bottom, height=_FOOT)
        self.extent = Rect.centred(
            stage.x, ui.height / 2, width + 2 * _RIM, footer.bottom - header.top + 2 * _RIM
        )
        self.dim_the_game(ui)
        ui.cover(Rect(0, 0, ui.width, ui.height))
        with ui.scope(self.name):
            widgets.plate(ui, self.extent, radius=18)
            self._play(ui, header._replace(width=width - header.height - _RIM), stage, footer)
            self.offer_to_close(ui, header.right - header.height / 2, header.y)

    def fill(self, ui: Ui, column: Column) -> None:
        self._play(ui, column.next(50), column.next(STAGE.height), column.next(34, gap=0))

    def _play(self, ui: Ui, header: Rect, stage: Rect, footer: Rect) -> None:
        self.stage, self._zoom = stage, stage.height / STAGE.height
        # A faster game is for getting through the waits, and this has none.
        dt = min(ui.dt, _LONGEST_FRAME_S) * min(ui.settings.game_speed / 100, 1)
        self._age += dt
        if self.finale:
            cards.say(ui, footer, self.finale.advice(ui), CENTRE)
            self._show_the_finale(ui, self.finale)
        else:
            self.act = self.act or self.next_act(ui)
            cards.hint(ui, footer, self.act, is_folded=self._is_folded)
            self._run(ui, self.act, dt)
        # A step's stars go up once they have been shown.
        stars = self.stars[: self.act.step] if self.act else self.stars
        cards.progress(ui, header, [act.icon for act in ACTS], stars, self.act.step if self.act else None)

    def next_act(self, ui: Ui) -> Act:
        world = self._game.world
        luck = Random(f"{world.dice.seed} {world.cookery.played}")
        return ACTS[len(self.stars)](ui, self.judge, luck)

    def hands(self, ui: Ui, act: Act) -> Hands:
        at, zoom = ui.pointer, self._zoom
        pointer = ((at[0] - self.stage.x) / zoom, (at[1] - self.stage.y) / zoom) if at else None
        return Hands(ui.intent, pointer, ui.settings.toggle_cooking)

    def _run(self, ui: Ui, act: Act, dt: float) -> None:
        hands = self.hands(ui, act)
        if self.beat is Beat.PLAY:
            act.play(hands, dt)
        if self.beat is not Beat.TITLE:
            act.time += dt
        with ui.canvas.layer(self.stage.x, self.stage.y, self._zoom):
            act.draw(ui.canvas)
            if self.beat is Beat.TITLE:
                cards.dim(ui, self._age + 0.1)
            elif self.beat is Beat.RATING:
                self._rate(ui, act, dt)
            act.flourishes.draw(ui, dt)
        if self.beat is Beat.TITLE:
            with ui.canvas.layer(self.stage.x, self.stage.y):
                (cards.folded_title_card if self._is_folded else cards.title_card)(ui, act, self._age)
        match self.beat:
            case Beat.TITLE if self._age > _GUARD_S:
                go = Rect.centred(self.stage.x, self.stage.y + (70 if self._is_folded else 134), 200, 54)
                if widgets.button(ui, "go", go, ui.words("cooking.start"), "main"):
                    act.sound("go")
                    self._move_to(Beat.PLAY)
            case Beat.PLAY if act.is_over:
                self._hand_in(act)
            case Beat.SETTLING if self._age > _SETTLING_S:
                self._move_to(Beat.RATING)
            case Beat.RATING if self._age > _RATING_S or (
                hands.tapped and self._age > cards.STAR_TIMES_S[-1]
            ):
                self._go_on(ui)

    def _hand_in(self, act: Act) -> None:
        """At once, so that leaving during the stars loses nothing."""
        if self._game.send(CookStep(tuple(act.moves))):
            self.close()
        else:
            self.stars.append(self.judge.stars(act.step, act.moves))
            self._move_to(Beat.SETTLING)

    def _rate(self, ui: Ui, act: Act, dt: float) -> None:
        stars = self.stars[-1]
        cards.rating(ui, stars, self._age)
        for star, lands in enumerate(cards.STAR_TIMES_S[: max(stars, 1)]):
            if self._age - dt <= lands < self._age:
                act.sound(f"star_{star + 1}" if stars else "miss")
                act.flourishes.burst(
                    cards.star_at(star)[:2], 9 if stars else 0, icon="star", speed=280, size=26
                )

    def _go_on(self, ui: Ui) -> None:
        self.act = None
        self._move_to(Beat.TITLE)
        if len(self.stars) == len(ACTS):
            self.finale = self._tell_the_bonus(sum(self.stars))
            ui.cues.append("effect/cook_feast" if self.finale.percent else "effect/fight_lost")
        else:
            ui.cues.append("effect/ui_open")

    def _tell_the_bonus(self, stars: int | None) -> Finale:
        cookery, now = self._game.world.cookery, self._game.now
        self._move_to(Beat.FINALE)
        return Finale(self.judge, stars, cookery.bonus_at(now), (cookery.bonus_ends - now) / 1000)

    def _show_the_finale(self, ui: Ui, finale: Finale) -> None:
        with ui.canvas.layer(self.stage.x, self.stage.y, self._zoom):
            finale.draw(ui, self._age, card := FOLDED_CARD if self._is_folded else CARD)
        if self._age < _FINALE_GUARD_S:
            return
        card, zoom = card.scaled(self._zoom), self._zoom
        row = Rect.centred(
            self.stage.x + card.x,
            self.stage.y + card.bottom - max(50 * zoom, 32),
            card.width - 44 * zoom,
            max(50 * zoom, 42),
        )
        if finale.percent:
            if widgets.button(ui, "serve", row, ui.words("cooking.finale.serve"), "main", icon="bowl"):
                self.close()
            return
        again, leave = row.columns(2, widgets.GAP)
        if widgets.button(ui, "again", again, ui.words("cooking.finale.again"), "main"):
            self.judge, self.stars, self.finale = _judge_of(self._game), [], None
            self._move_to(Beat.TITLE)
        if widgets.button(ui, "leave", leave, ui.words("cooking.finale.leave")):
            self.close()

    def _move_to(self, beat: Beat) -> None:
        self.beat, self._age = beat, 0


def _judge_of(game: Game) -> Judge:
    return Judge.of(game.terms().balance.cellar.cookery, game.world)
