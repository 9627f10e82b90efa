"""What the HUD shows of the player's dealings with the Family: the IOU, a fix and a scandal."""

from floe.sim.cellar.ring import Phase, ring_at
from floe.sim.core.events import Event
from floe.sim.game import Game
from floe.sim.undertow.events import MonteForfeited
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.hud.fights.coin import GRIMACE, GRIN
from floe.ui.hud.news import News, Toast
from floe.ui.money import Currency
from floe.ui.text import label
from floe.ui.widgets import GAP, SMALL

IOU_WIDTH = 140
_NOTE_HEIGHT = 50


def draw_iou(ui: Ui, game: Game, rect: Rect) -> bool:
    """False when nothing is owed."""
    if (loan := game.world.evening.loan) is None:
        ui.jolt("iou paid", 0)
        return False
    paid, currency = 1 - loan.owed / loan.total, Currency.of(game, ui.words)
    shown = ui.ease("iou paid", paid, 5)
    widgets.card(ui, rect, radius=20)
    ui.canvas.icon("iou", rect.left + 23, rect.y - 2, 32 + min(8, 300 * (paid - shown)))
    owed = ui.words("loan.hud", amount=currency.price(loan.owed))
    label(ui, owed, rect.left + 44, rect.top + 14, SMALL + 1, room=rect.width - 56)
    widgets.bar(ui, Rect(rect.left + 44, rect.top + 25, rect.width - 58, 7), shown)
    return True


def draw_notes(ui: Ui, game: Game, column: Rect) -> list[Rect]:
    """From the top of the `column` down, as many as it holds. Gives where they are."""
    notes = [note for note in (_of_the_fix(ui, game), _of_the_scandal(ui, game)) if note]
    del notes[max(0, int((column.height + GAP) // (_NOTE_HEIGHT + GAP - 2))) :]
    tops = (column.top + place * (_NOTE_HEIGHT + GAP - 2) for place in range(len(notes)))
    rects = [column._replace(top=top, height=_NOTE_HEIGHT) for top in tops]
    for rect, (icon, heading, detail, is_bad) in zip(rects, notes, strict=True):
        left, room = rect.left + 50, rect.width - 62
        widgets.card(ui, rect, radius=20)
        ui.canvas.icon(icon, rect.left + 26, rect.y - 1, 38)
        label(ui, heading, left, rect.top + 16, SMALL + 2, ui.skin.danger if is_bad else "", room=room)
        label(ui, detail, left, rect.top + 35, SMALL - 1, ui.skin.faint, room=room)
    return rects


def _of_the_fix(ui: Ui, game: Game) -> tuple[str, str, str, bool] | None:
    """How the coin fell is told only from the bell on, which is after the toss has been seen."""
    words, fix, ring = ui.words, game.world.evening.fix, ring_at(game.cellar)
    bout = ring.bout(game.cellar)
    if not (fix and ring.challenger) or bout.called or bout.phase is Phase.ENTRY:
        return None
    share = words("fix.hud.share", percent=fix.percent, name=words(f"names.{ring.challenger.name}"))
    if bout.is_local or bout.phase is Phase.RESULT:
        return GRIN, words("fix.hud.waiting"), share, False
    if fix.is_caught:
        why = words("fix.hud.caught_why" if fix.scandal_fights else "fix.hud.caught_only")
        return GRIMACE, words("fix.hud.caught"), why, True
    return GRIN, words("fix.hud.held"), share, False


def _of_the_scandal(ui: Ui, game: Game) -> tuple[str, str, str, bool] | None:
    if (scandal := game.world.evening.scandal) is None:
        return None
    words, fights = ui.words, scandal.fights_left
    left = words("fix.hud.fights_left" if fights > 1 else "fix.hud.last_fight", fights=fights)
    return "newspaper", words("fix.hud.scandal", percent=scandal.percent), left, True


class Dealings:
    """It watches the world and not its events, since a debt can be cleared while the player is upstairs."""

    def __init__(self, ui: Ui, game: Game, news: News) -> None:
        self._ui, self._game, self._news = ui, game, news
        self._loan, self._scandal = game.world.evening.loan, game.world.evening.scandal

    def hear(self, event: Event) -> None:
        if isinstance(event, MonteForfeited):
            words = self._ui.words
            stake = Currency.of(self._game, words).in_words(event.stake)
            why = words("monte.forfeited_why", name=words("names.tommy"), stake=stake)
            self._news.post(Toast("card_queen", words("monte.forfeited"), why, "effect/table_loss"))

    def tell_the_news(self) -> None:
        words, evening = self._ui.words, self._game.world.evening
        if self._loan and not evening.loan:
            why = words("loan.cleared_why", name=words("names.harry"))
            self._news.post(Toast("iou", words("loan.cleared"), why, "effect/news"))
        if self._scandal and not evening.scandal:
            why = words("fix.hud.blown_over_why")
            self._news.post(Toast("newspaper", words("fix.hud.blown_over"), why, "effect/news"))
        self._loan, self._scandal = evening.loan, evening.scandal
