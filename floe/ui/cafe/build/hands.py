"""What the player has hold of in Build, and what comes of it. Pointer and keys both act through this."""

from collections.abc import Callable
from typing import NamedTuple

from floe.sim.cafe.building import Buy, Expand, Move, Preview, Redo, Sell, Turn, Undo
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.game import Building, Cafe
from floe.sim.cafe.room import STEPS, WALLS, Piece, Tile, Wall, step
from floe.sim.cafe.till import too_dear

_COMPLAINS_S = 2.6
_PREVIEWS_KEPT = 64


class Complaint(NamedTuple):
    """A refusal, which stays up for a while."""

    preview: Preview
    at: Tile | None
    seconds_left: float


class Hands:
    def __init__(self, cafe: Cafe, cue: Callable[[str], None]) -> None:
        self._cafe, self._cue = cafe, cue
        # At most one of these: a kind from the tray, a piece that is carried, or one with nudge arrows.
        self.buying, self.carrying, self.chosen = "", 0, 0
        # The tile that is pointed at, which may be outside the room.
        self.tile: Tile | None = None
        self.complaint: Complaint | None = None
        self._turn = 0
        self._plan = cafe.house.plan
        self._previews: dict[tuple[Building, bool], Preview] = {}

    @property
    def is_empty(self) -> bool:
        return not (self.buying or self.carrying or self.chosen)

    @property
    def piece(self) -> Piece | None:
        """The one that is carried or chosen."""
        return self._cafe.house.plan.pieces.get(self.carrying or self.chosen)

    @property
    def pointed_at(self) -> Piece | None:
        return self._cafe.house.plan.at.get(self.tile) if self.tile else None

    @property
    def strip(self) -> Wall | None:
        """The one that is pointed at."""
        bounds, tile = self._cafe.world.room.bounds, self.tile
        if tile is None or bounds.holds(tile) or self.buying or self.carrying:
            return None
        return next((wall for wall in WALLS if bounds.beyond(wall).holds(tile)), None)

    @property
    def placing(self) -> Buy | Move | None:
        """What setting down would do."""
        if self.tile and self.buying:
            return Buy(self.buying, self.tile, self._turn)
        return Move(self.carrying, self.tile) if self.tile and self.carrying else None

    @property
    def ghost(self) -> Piece | None:
        """What is held, turned as it would be set down."""
        if (placing := self.placing) is None:
            return None
        edit, piece = self.preview(placing).edit, self.piece
        if edit:
            return edit.added[0]
        if isinstance(placing, Buy):
            return Piece(self._cafe.world.next_id, placing.kind, placing.at, placing.turn)
        return piece and Piece(piece.id, piece.kind, placing.to, piece.turn)

    def age(self, dt: float) -> None:
        if complaint := self.complaint:
            left = complaint.seconds_left - dt
            self.complaint = complaint._replace(seconds_left=left) if left > 0 else None
        if (self.carrying or self.chosen) and self.piece is None:
            self.empty()

    def preview(self, command: Building) -> Preview:
        """Worked out once for each room, since it searches the whole floor."""
        house = self._cafe.house
        if house.plan is not self._plan or len(self._previews) > _PREVIEWS_KEPT:
            self._plan, self._previews = house.plan, {}
        key = command, house.world.has_deed
        known = self._previews.get(key)
        # The till changes while the room does not.
        if known and known.edit and known.refusal in (None, Refusal.TOO_DEAR):
            known = known if known.refusal == too_dear(house, known.edit.cost) else None
        if known is None:
            known = self._previews[key] = command.preview(house)
        return known

    def nudges(self) -> dict[int, Move]:
        """By direction: the chosen piece's neighbours that are inside the room."""
        if not self.chosen or (piece := self.piece) is None:
            return {}
        moves = {turn: Move(piece.id, step(piece.at, turn)) for turn in range(len(STEPS))}
        return {turn: move for turn, move in moves.items() if self._cafe.world.room.bounds.holds(move.to)}

    def point_at(self, tile: Tile | None) -> None:
        if tile and tile != self.tile and (self.buying or self.carrying):
            self.complaint = None
            self._cue("effect/piece_step")
        self.tile = tile

    def take_from_the_tray(self, kind: str) -> None:
        if self._cafe.house.rules.pieces[kind].needs_deed and not self._cafe.world.has_deed:
            self._complain(Preview(Refusal.NEEDS_DEED), None)
        else:
            self._hold(buying=kind)

    def pick_up(self, piece: Piece) -> None:
        self._hold(carrying=piece.id)

    def choose(self, piece: Piece) -> None:
        self._hold(chosen=piece.id)

    def empty(self) -> None:
        self.buying, self.carrying, self.chosen = "", 0, 0

    def put_back(self) -> None:
        self.empty()
        self.complaint = None
        self._cue("effect/ui_back")

    def set_down(self) -> bool:
        """A kind from the tray stays in hand, for the next one. So does anything that is refused."""
        placing, piece = self.placing, self.piece
        if piece and piece.at == self.tile:
            self.choose(piece)
        elif placing is None or not self._do(placing, self.tile):
            return False
        self.carrying = 0
        return True

    def nudge(self, turn: int) -> None:
        if (piece := self.piece) and self._do(Move(piece.id, to := step(piece.at, turn)), to):
            self.tile = to

    def turn(self) -> None:
        if self.buying:
            self._turn = ((ghost.turn if (ghost := self.ghost) else self._turn) + 1) % len(STEPS)
            self._cue("effect/piece_step")
        elif piece := self.piece or self.pointed_at:
            self._do(Turn(piece.id), piece.at)

    def sell(self) -> None:
        piece = None if self.buying else self.piece or self.pointed_at
        if piece and self._do(Sell(piece.id), piece.at):
            self.empty()

    def expand(self, wall: Wall) -> None:
        self._do(Expand(wall), None)

    def undo(self) -> None:
        self._retrace(Undo(), "effect/undo")

    def redo(self) -> None:
        self._retrace(Redo(), "effect/redo")

    def _retrace(self, command: Undo | Redo, cue: str) -> None:
        self.carrying = 0
        if self._do(command, None):
            self._cue(cue)

    def _hold(self, buying: str = "", carrying: int = 0, chosen: int = 0) -> None:
        self.buying, self.carrying, self.chosen, self.complaint = buying, carrying, chosen, None
        self._cue("effect/piece_lift")

    def _do(self, command: Building, at: Tile | None) -> bool:
        self.complaint = None
        if is_refused := self._cafe.send(command) is not None:
            self._complain(self.preview(command), at)
        return not is_refused

    def _complain(self, preview: Preview, at: Tile | None) -> None:
        self.complaint = Complaint(preview, at, _COMPLAINS_S)
        self._cue("effect/ui_deny")
