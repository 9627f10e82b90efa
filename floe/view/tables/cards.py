"""Playing cards, which slide and turn. They are painted, not modelled, so they are sharp from any distance.

    card = Card(table, (0, 0.3, FELT_M), Face(QUEEN, "hearts"))
    yield card.slide_to((0.4, 0, FELT_M), 0.4, turn=90, hop=0.1)
    yield card.turn_over(up=True)

Draw them every frame with `draw_cards`, from the bottom of a heap to its top.
"""

import math
from collections.abc import Iterable
from typing import NamedTuple

from floe.content.text import Words
from floe.kit.props.tables.pieces import BACK, CARD_HEIGHT_M, CARD_WIDTH_M, CUT_CARD, PAPER
from floe.render.canvas import CENTRE, Canvas
from floe.view.motion import Vector
from floe.view.tables.table import Table
from floe.view.tables.timeline import Glide

SUITS = ("spades", "hearts", "diamonds", "clubs")
ACE, JACK, QUEEN, KING = 1, 11, 12, 13

# A card is painted 100 units wide.
_WIDTH, _HEIGHT, _CORNER = 100, 100 * CARD_HEIGHT_M / CARD_WIDTH_M, 9
_INKS = {"spades": "262a4a", "clubs": "262a4a", "hearts": "d9263a", "diamonds": "d9263a"}
_EDGE, _SHADOW, _COURT, _GILT = "b9a98f", "10202a", "fdeec4", "f2c65a"
_ABOVE_THE_FELT_M = 0.004
# Pips stand clear of the corner that shows in a fan, in three columns and on rows from -1 to 1.
_PIPS_X, _PIPS_ACROSS, _PIPS_DOWN = 14, 17, 45
_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
_SIX = (*_CORNERS, (-1, 0), (1, 0))
_EIGHT = (*_CORNERS, *((x, y / 3) for x, y in _CORNERS))
_PIPS: dict[int, tuple[tuple[float, float], ...]] = {
    2: ((0, -0.8), (0, 0.8)),
    3: ((0, -1), (0, 0), (0, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: _SIX,
    7: (*_SIX, (0, -0.5)),
    8: (*_SIX, (0, -0.5), (0, 0.5)),
    9: (*_EIGHT, (0, 0)),
    10: (*_EIGHT, (0, -2 / 3), (0, 2 / 3)),
}
_COURTIERS = {JACK: "card_jack", QUEEN: "card_queen", KING: "card_king"}


class Face(NamedTuple):
    # From 1 for an ace to 13 for a king.
    rank: int
    suit: str


class Card:
    """With no face it is the yellow cut card. `size` scales it."""

    def __init__(
        self, table: Table, at: Vector, face: Face | None, *, up: bool = False, size: float = 1
    ) -> None:
        self._table, self.face, self._size = table, face, size
        self.place = Glide(table.timeline, at)
        # Degrees anticlockwise; and degrees from lying face up, with the metres that it is held up by.
        self._turn, self._tilt = (
            Glide(table.timeline, (0, 0, 0)),
            Glide(table.timeline, (180 * (not up), 0, 0)),
        )
        self._hop = 0.0

    @property
    def is_up(self) -> bool:
        """Far enough over to be read."""
        return self._tilt.value[0] < 90

    @property
    def tilt(self) -> float:
        return self._tilt.value[0]

    @property
    def lift(self) -> float:
        """How far off the felt it is, in a hop or on its way over."""
        on_edge = math.sin(math.radians(self._tilt.value[0])) * CARD_HEIGHT_M * self._size / 2
        return on_edge + self._tilt.value[1] + self._hop * math.sin(math.pi * self.place.share)

    def slide_to(self, at: Vector, seconds: float = 0.4, *, turn: float = 0, hop: float = 0) -> float:
        """Gives the seconds back, for a script to yield, as `turn_over` does."""
        self._hop = hop
        self._turn.to((turn, 0, 0), seconds)
        return self.place.to(at, seconds)

    def turn_over(self, up: bool = True, seconds: float = 0.3) -> float:
        return self.lean(0 if up else 180, seconds)

    def lean(self, degrees: float, seconds: float = 0.3) -> float:
        """0 lies face up, 90 stands facing the player and 180 lies face down."""
        return self._tilt.to((degrees, 0, 0), seconds)

    def hold(self, at: Vector, turn: float, tilt: float, raised: float) -> None:
        """At once, for a card that follows a clock of its own."""
        self.slide_to(at, 0, turn=turn)
        self._tilt.to((tilt, raised, 0))

    def draw(self) -> None:
        show, (x, y, z) = self._table.show, self._table.at(self.place.value)
        heading, tilt, lift = (
            self._table.placing.heading + self._turn.value[0],
            self._tilt.value[0],
            self.lift,
        )
        eye = show.renderer.stage.camera.get_pos()
        turn, lean = math.radians(heading), math.radians(tilt)
        towards = (eye.x - x) * math.sin(turn) - (eye.y - y) * math.cos(turn)
        shows_face = towards * math.sin(lean) + (eye.z - z - lift) * math.cos(lean) > 0
        show.renderer.decals.again(self._paint, (x, y, z), heading, tilt, lift, shows_face, self.face)

    def _paint(
        self, at: Vector, heading: float, tilt: float, lift: float, shows_face: bool, face: Face | None
    ) -> None:
        show, (x, y, z), lean = self._table.show, at, math.radians(tilt)
        decals, unit = show.renderer.decals, CARD_WIDTH_M * self._size / _WIDTH
        decals.lay_in_world((x, y, z + _ABOVE_THE_FELT_M), heading, 0, unit)
        shade = (_WIDTH + 3, _HEIGHT * abs(math.cos(lean)) + 4)
        decals.panel(-1.5, 2, *shade, _SHADOW, _CORNER + 2, opacity=0.3)
        decals.lay_in_world(
            (x, y, z + _ABOVE_THE_FELT_M + lift), heading, tilt - 180 * (not shows_face), unit
        )
        if face is None:
            paint_cut_card(decals)
        elif shows_face:
            paint_face(decals, face, show.words)
        else:
            paint_back(decals)


def draw_cards(cards: Iterable[Card]) -> None:
    """One that is in the air passes over the rest."""
    for card in sorted(cards, key=lambda card: round(card.lift, 4)):
        card.draw()


def paint_face(canvas: Canvas, face: Face, words: Words) -> None:
    ink, pip, rank = _INKS[face.suit], f"suit_{face.suit}", words("tables.ranks").split()[face.rank - 1]
    _paper(canvas, PAPER)
    canvas.text(rank, -32, -48, min(40, 30 / canvas.width(rank, 1)), ink, CENTRE)
    canvas.icon(pip, -32, -17, 27, tint=ink)
    if face.rank in _COURTIERS:
        canvas.panel(_PIPS_X + 1, 0, 58, _HEIGHT - 14, _COURT, 6)
        canvas.panel(_PIPS_X + 1, 0, 58, _HEIGHT - 14, ink, 6, border=1.5)
        canvas.icon(_COURTIERS[face.rank], _PIPS_X + 1, -14, 84)
        canvas.icon(pip, _PIPS_X + 1, 43, 30, tint=ink)
    elif face.rank == ACE:
        canvas.icon(pip, _PIPS_X - 2, 14, 70, tint=ink)
    for across, down in _PIPS.get(face.rank, ()):
        x, size = _PIPS_X + across * _PIPS_ACROSS, 36 if face.rank < 4 else 27 if face.rank < 7 else 23
        canvas.icon(pip, x, down * _PIPS_DOWN, size, tint=ink, turn=math.pi * (down > 0))


def paint_back(canvas: Canvas) -> None:
    _paper(canvas, PAPER)
    canvas.panel(0, 0, _WIDTH - 12, _HEIGHT - 12, BACK, _CORNER - 4)
    canvas.panel(0, 0, _WIDTH - 22, _HEIGHT - 22, _GILT, 3, border=1.6)
    canvas.panel(0, 0, 40, 40, _GILT, 4, border=2, turn=math.pi / 4)
    canvas.panel(0, 0, 22, 22, _GILT, 3, turn=math.pi / 4)
    for across, down in (*_CORNERS, (0, -1), (0, 1)):
        canvas.panel(across * 25, down * 44, 9, 9, _GILT, 1, turn=math.pi / 4)


def paint_cut_card(canvas: Canvas) -> None:
    _paper(canvas, CUT_CARD)


def _paper(canvas: Canvas, color: str) -> None:
    canvas.panel(0, 0, _WIDTH, _HEIGHT, _EDGE, _CORNER)
    canvas.panel(0, -0.6, _WIDTH - 2.4, _HEIGHT - 3.6, color, _CORNER - 1)
