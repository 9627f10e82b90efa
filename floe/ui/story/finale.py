"""The ending's two cards: the career's figures, counted up, and the credits."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from floe.content.text import Words
from floe.kit.palette import CREAM, GOLD
from floe.render.canvas import CENTRE, RIGHT
from floe.sim.cellar.balance import BOSSES
from floe.sim.game import Game
from floe.ui.frame import LEAST_HEIGHT, LEAST_WIDTH, Rect, Ui
from floe.ui.story.screen import BAR_HEIGHT
from floe.ui.text import label, paragraph, wrap, wrap_evenly
from floe.ui.widgets import EDGE, GAP, MARGIN, MEDIUM, SMALL
from floe.view.motion import clamp, overshoot, smooth

_TILE, _FAINT = "2e2347", "bfb0e0"
_ACROSS, _WIDTH, _TILE_HEIGHT = 4, 860, 140
# Rather than shrink to less than this, the career takes a smaller plan, which grows to fill the screen.
_FOLDS_UNDER, _FOLDED, _MOST_UNFOLDED = 0.75, Rect(0, 0, 434, 244), 1.4
_CHAMPION, _HOST = "champion", "fugu"


@dataclass(frozen=True)
class Tally:
    # Its key under `story.career`.
    name: str
    icon: str
    amount: int
    written: Callable[[int], str] = "{:,}".format


def career(game: Game, words: Words) -> list[Tally]:
    books = game.world.books
    return [
        Tally("played", "clock", game.played // 1000, words.clock),
        Tally("fish", "fish", books.tally.get("made fish", 0)),
        Tally("plates", "plate", books.tally.get("sold plate", 0)),
        Tally("bowls", "bowl", books.tally.get("sold bowl", 0)),
        Tally("fights", "gong", books.fights),
        Tally("earned", "coin", books.earned, words.cash),
        Tally("rent", "torii", books.rent, words.cash),
        Tally("cut", "chip", books.cut, words.cash),
    ]


def draw_career(game: Game, ui: Ui, share: float) -> None:
    """Each figure has a turn, and then the bosses have two between them."""
    tallies, bosses = career(game, ui.words), BOSSES[: game.bosses_beaten]
    fit = ui.fit(LEAST_WIDTH, LEAST_HEIGHT)
    is_folded = fit < _FOLDS_UNDER
    room = min(ui.width / (_FOLDED.width + 2 * EDGE), (ui.height - 2 * BAR_HEIGHT) / _FOLDED.height)
    with ui.magnified(min(room, _MOST_UNFOLDED) if is_folded else fit):
        (_folded_career if is_folded else _career)(ui, tallies, bosses, share)


def _folded_career(ui: Ui, tallies: list[Tally], bosses: Sequence[str], share: float) -> None:
    """Two across with each icon beside its figure, over a row of faces."""
    card, turn = Rect.centred(ui.width / 2, ui.height / 2, *_FOLDED[2:]), share * (len(tallies) + 3) - 0.5
    with ui.canvas.layer(opacity=clamp(share * 20)):
        label(ui, ui.words("story.career.title"), card.x, card.top + 15, 24, GOLD, CENTRE, card.width)
    for index, tally in enumerate(tallies):
        row, column = divmod(index, 2)
        cell = Rect(card.left, card.top + 32 + row * 43, card.width, 40).columns(2, 6)[column]
        if (counted := turn - index) > 0:
            with ui.canvas.layer(cell.left + 52, cell.y, overshoot(counted * 2.5)):
                ui.canvas.panel(cell.width / 2 - 52, 0, cell.width, cell.height, _TILE, 12)
                ui.canvas.icon(tally.icon, -27, 0, 34)
                label(ui, _count(ui, tally, counted), 0, -8, MEDIUM, CREAM, room=cell.width - 58)
                label(
                    ui, ui.words(f"story.career.{tally.name}"), 0, 10, SMALL - 1, _FAINT, room=cell.width - 58
                )
    turn, y = turn - len(tallies), card.bottom - 20
    with ui.canvas.layer(opacity=clamp(turn * 3)):
        label(
            ui, ui.words("story.career.bosses"), card.x - 16, y, SMALL + 1, _FAINT, RIGHT, card.width / 2 - 16
        )
    for index, boss in enumerate(bosses):
        if (shown := turn - 2 * index / len(bosses)) > 0:
            with ui.canvas.layer(card.x + 21 + 44 * index, y, overshoot(shown * 2)):
                _portrait(ui, boss, 0, 0, 36)


def _career(ui: Ui, tallies: list[Tally], bosses: Sequence[str], share: float) -> None:
    x, top, turn = ui.width / 2, ui.height / 2 - 290, share * (len(tallies) + 3) - 0.5
    with ui.canvas.layer(opacity=clamp(share * 20)):
        label(ui, ui.words("story.career.title"), x, top + 30, 38, GOLD, CENTRE, _WIDTH)
    for index, tally in enumerate(tallies):
        row, column = divmod(index, _ACROSS)
        line = Rect(x - _WIDTH / 2, top + 76 + row * (_TILE_HEIGHT + GAP), _WIDTH, _TILE_HEIGHT)
        if (counted := turn - index) > 0:
            _tally(ui, tally, line.columns(_ACROSS, GAP)[column], counted)
    turn -= len(tallies)
    with ui.canvas.layer(opacity=clamp(turn * 3)):
        label(ui, ui.words("story.career.bosses"), x, top + 400, MEDIUM, _FAINT, CENTRE)
    cells = Rect(x - _WIDTH / 2, top + 420, _WIDTH, 150).columns(len(BOSSES), GAP)
    for index, (boss, cell) in enumerate(zip(bosses, cells, strict=False)):
        if (shown := turn - 2 * index / len(bosses)) > 0:
            with ui.canvas.layer(cell.x, cell.y, overshoot(shown * 2)):
                _portrait(ui, boss, 0, -18, 104)
                ui.canvas.icon("check", 44, 22, 30)
                label(ui, ui.words(f"names.{boss}"), 0, 56, MEDIUM, CREAM, CENTRE, cell.width)


def _count(ui: Ui, tally: Tally, counted: float) -> str:
    if counted >= 1:
        return tally.written(tally.amount)
    ui.cues.append("effect/counting")
    return tally.written(round(tally.amount * smooth(counted)))


def _tally(ui: Ui, tally: Tally, rect: Rect, counted: float) -> None:
    with ui.canvas.layer(rect.x, rect.y, overshoot(counted * 2.5)):
        ui.canvas.panel(0, 0, rect.width, rect.height, _TILE, 20, lift=1)
        ui.canvas.icon(tally.icon, 0, -36, 52)
        label(ui, _count(ui, tally, counted), 0, 12, 32, CREAM, CENTRE, rect.width - 24)
        label(ui, ui.words(f"story.career.{tally.name}"), 0, 44, SMALL + 1, _FAINT, CENTRE, rect.width - 24)


def _portrait(ui: Ui, who: str, x: float, y: float, size: float) -> None:
    ui.canvas.panel(x, y, size, size, _TILE, size / 6, lift=1)
    ui.canvas.icon(f"portrait_{who}", x, y + 0.06 * size, size)


def draw_credits(ui: Ui, share: float) -> None:
    """They roll up until the last lines rest in the middle."""
    rows = list(_rows(ui))
    length = sum(height for height, _ in rows) - rows[-1][0] / 2
    y = ui.height - (length + ui.height / 2) * share
    for height, draw in rows:
        if -height < y < ui.height:
            with ui.canvas.layer(ui.width / 2, y + height / 2):
                draw()
        y += height


def _rows(ui: Ui) -> Iterator[tuple[float, Callable[[], object]]]:
    """Each with its height. It draws about its own middle."""
    words, room = ui.words, min(_WIDTH, ui.width - 2 * MARGIN)
    left = -150 if ui.is_slim else -110

    def centred(text: str, size: float, color: str = CREAM) -> Callable[[], object]:
        return lambda: label(ui, text, 0, 0, size, color, CENTRE, room)

    def member(who: str) -> Callable[[], object]:
        def draw() -> None:
            if who == "chef":
                ui.canvas.icon("chef", left, 0, 88)
            else:
                _portrait(ui, who, left, 0, 96)
            label(
                ui,
                words(f"story.credits.{who}"),
                left + 70,
                -20,
                MEDIUM - 2,
                _FAINT,
                room=room / 2 - left - 70,
            )
            label(ui, words(f"names.{who}"), left + 70, 14, 32, CREAM)

        return draw

    def thanks() -> None:
        ui.canvas.icon("bowl", 0, -96 + 24 * ui.is_low, 110 - 30 * ui.is_low)
        label(ui, words("story.credits.thanks"), 0, 0, 48, GOLD, CENTRE, room)
        paragraph(
            ui, wrap_evenly(ui, words("story.credits.goes_on"), MEDIUM, room), 0, 41, MEDIUM, CREAM, CENTRE
        )

    yield 110, centred(words("game.title"), 96, GOLD)
    yield 40, centred(words("game.tagline"), MEDIUM + 2)
    yield 150, centred(words("story.credits.cast"), 28, GOLD)
    yield from ((116, member(who)) for who in (_HOST, _CHAMPION, *BOSSES, "chef"))
    yield 130, centred(words("story.credits.made"), 28, GOLD)
    notices = "\n".join(words(f"credits.{part}.text") for part in ("game", "font", "engine"))
    for line in wrap(ui, notices, MEDIUM - 2, room):
        yield 32, centred(line, MEDIUM - 2)
    yield ui.height, thanks
