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
from floe.ui.cooking.finale import CARD, Finale
from floe.ui.cooking.kitchen import STAGE
from floe.ui.cooking.season import Season
from floe.ui.cooking.stir import Stir
from floe.ui.cooking.throw import Throw
from floe.ui.frame import Rect, Ui
from floe.ui.panel import PADDING, Column, Panel
from floe.ui.skins import SKINS
from floe.ui.text import label

ACTS = (Cut, Throw, Season, Stir)
# A frame that hangs must not cost the player a move.
_LONGEST_FRAME_S = 0.1
# A card takes no press until then, so that one meant for the step before cannot skip it.
_GUARD_S = 0.35
_SETTLING_S, _RATING_S, _FINALE_GUARD_S = 0.7, 2.2, 0.9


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

    least_height = 680

    def __init__(self, game: Game) -> None:
        super().__init__()
        self._game, self.judge = game, _judge_of(game)
        self.stars = list(game.world.cookery.stars)
        self.stage = STAGE
        self.act: Act | None = None
        self.beat, self._age = Beat.TITLE, 0.0
        self.finale = self._tell_the_bonus(None) if game.world.cookery.bonus_at(game.now) else None

    def draw(self, ui: Ui) -> None:
        outer, ui.skin = ui.skin, SKINS["cellar"]
        super().draw(ui)
        ui.skin = outer

    def fill(self, ui: Ui, column: Column) -> None:
        header, self.stage, footer = column.next(50), column.next(STAGE.height), column.next(34, gap=0)
        # A faster game is for getting through the waits, and this has none.
        dt = min(ui.dt, _LONGEST_FRAME_S) * min(ui.settings.game_speed / 100, 1)
        self._age += dt
        if self.finale:
            label(ui, self.finale.advice(ui), footer.x, footer.y, 20, align=CENTRE, room=footer.width)
            self._show_the_finale(ui, self.finale)
        else:
            self.act = self.act or self.next_act(ui)
            cards.hint(ui, footer, self.act)
            self._run(ui, self.act, dt)
        # A step's stars go up once they have been shown.
        stars = self.stars[: self.act.step] if self.act else self.stars
        cards.progress(ui, header, [act.icon for act in ACTS], stars, self.act.step if self.act else None)

    def next_act(self, ui: Ui) -> Act:
        world = self._game.world
        luck = Random(f"{world.dice.seed} {world.cookery.played}")
        return ACTS[len(self.stars)](ui, self.judge, luck)

    def hands(self, ui: Ui, act: Act) -> Hands:
        pointer = (ui.pointer[0] - self.stage.x, ui.pointer[1] - self.stage.y) if ui.pointer else None
        return Hands(ui.intent, pointer, ui.settings.toggle_cooking)

    def _run(self, ui: Ui, act: Act, dt: float) -> None:
        hands = self.hands(ui, act)
        if self.beat is Beat.PLAY:
            act.play(hands, dt)
        if self.beat is not Beat.TITLE:
            act.time += dt
        with ui.canvas.layer(self.stage.x, self.stage.y):
            act.draw(ui.canvas)
            if self.beat is Beat.TITLE:
                cards.title_card(ui, act, self._age)
            elif self.beat is Beat.RATING:
                self._rate(ui, act, dt)
            act.flourishes.draw(ui.canvas, dt)
        match self.beat:
            case Beat.TITLE if self._age > _GUARD_S:
                go = Rect.centred(self.stage.x, self.stage.y + 134, 200, 54)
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
        with ui.canvas.layer(self.stage.x, self.stage.y):
            finale.draw(ui, self._age)
        if self._age < _FINALE_GUARD_S:
            return
        row = Rect.centred(self.stage.x + CARD.x, self.stage.y + CARD.bottom - 50, CARD.width - 44, 50)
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
