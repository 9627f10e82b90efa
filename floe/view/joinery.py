"""Joins the pieces into chunks for one profile, a little at a time, and draws those that are in view."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
import panda3d.core as p3

from floe.kit.mesh import MATERIAL, Material, Mesh
from floe.render.chunks import Chunk, Flags, PieceTable, Stock, Stocks, Veil, parts_drawn
from floe.render.passes import DEPTH_MASK, EYE_MASK, casts_shadow
from floe.render.profile import LOW
from floe.render.shaders import program
from floe.render.sight import Sight
from floe.render.stage import Level, Stage
from floe.sim.core.geometry import Box
from floe.sim.core.map import Floor
from floe.view.comings import Comings
from floe.view.pieces import Piece
from floe.view.yard import Yard

# Shadows are cast by the Low mesh, so their chunks can afford to be bigger.
_SEEN_CHUNK_M, _CASTING_CHUNK_M = 21, 42
_CHUNKS_FROM = (-13.5, -4.8)
_VERTICES_A_STEP = 8000
# From this many times the usual distance, the Low mesh is also the one that is seen.
_COARSE_FROM = 2.1


@dataclass(frozen=True)
class _Slot:
    """Pieces with the same slot share a chunk."""

    casting: bool
    cell: tuple[float, float] | None = None
    see_through: bool = False
    fades_over: Box | None = None
    # Its Low meshes are only for the view from far off.
    is_shadowless: bool = False
    seen_from: Box | None = None


class Joinery:
    """Nothing of it shows until it is put up."""

    def __init__(
        self, stage: Stage, pieces: Sequence[Piece], comings: Comings, level: Level, yard: Yard
    ) -> None:
        self._yard = yard
        self._stage, self._pieces, self._comings, self._kit = stage, pieces, comings, stage.profile.kit
        self._root, self._from_above = p3.NodePath("scenery"), p3.NodePath("scenery from above")
        self._program = partial(
            program, "pieces", "surface", high=self._kit.high, underground=level.is_underground
        )
        self._level = level
        self._root.set_shader(self._program())
        self._solid = self._root.attach_new_node("solid")
        self._table = PieceTable(self._root)
        self._from_above.set_shader_input(self._root.get_shader_input("rows"))
        for node in (self._solid, self._from_above):
            casts_shadow(node, "pieces")
        self.veils: dict[Box, Veil] = {}
        self._chunks: list[tuple[_Slot, Chunk]] = []
        self._surveyed: list[Chunk] = []
        self._vertices: list[p3.GeomVertexArrayData] = []
        # The pieces that are in each slot's chunks, and how many times any have been remade.
        self._joined: defaultdict[_Slot, set[int]] = defaultdict(set)
        self._revision = 0
        self._sight = Sight(stage, len(pieces))
        self._there: Flags = np.zeros(len(pieces), bool)
        self._casts: Flags = np.array([piece.casts_shadow for piece in pieces])
        self._seasonal, self._is_stale = [True, False, False], True

    def put_up(self) -> None:
        level, fading = self._level, self._program(fades=True)
        self._stage.compile_ahead(fading, program("pieces", "depth", fades=True), program("halo", "sprite"))
        self._root.reparent_to(level.seen)
        self._from_above.reparent_to(level.surveyed)

    def mothball(self) -> None:
        """While another level is drawn."""
        for vertices in self._vertices:
            self._stage.window.pager.take_back(vertices)

    def take_down(self) -> None:
        self._root.remove_node()
        self._from_above.remove_node()

    def join(self, numbers: Sequence[int]) -> Iterator[float]:
        """Make chunks of these pieces, yielding the share done."""
        slots: defaultdict[_Slot, list[int]] = defaultdict(list)
        for number in numbers:
            piece = self._pieces[number]
            for casting in (False,) if piece.sprouts else (False, True):
                slots[_slot_of(piece, casting)].append(number)
            yield 0
        done, total = 0, sum(map(len, slots.values()))
        for slot, members in slots.items():
            for _ in self._join_slot(slot, members):
                yield done / total
            done += len(members)
            yield done / total
        self._yard.sweep(self._pieces[number] for number in numbers)

    def remake(self, numbers: Sequence[int]) -> None:
        """Give these pieces their new meshes now, in chunks of their own. The rest stay as they are."""
        self._revision += 1
        for chunk in (*self._surveyed, *(chunk for _, chunk in self._chunks)):
            chunk.drop(numbers)
        self._surveyed = [chunk for chunk in self._surveyed if not chunk.is_empty]
        self._chunks = [(slot, chunk) for slot, chunk in self._chunks if not chunk.is_empty]
        for slot, joined in self._joined.items():
            for _ in self._join_slot(slot, sorted(joined.intersection(numbers))):
                pass
        self._is_stale = True

    def pose(self, seasons: Sequence[float], shut_in: Flags | None = None) -> None:
        """Take up the pieces' sizes and places, and which of them are there to be seen at all."""
        winter, spring, _, autumn = seasons
        self._table.pose(*self._comings.poses(seasons))
        self._there, self._seasonal = self._comings.there(seasons), [winter > 0, spring > 0, autumn > 0]
        if shut_in is not None:
            self._there &= ~shut_in
        self._is_stale = True

    def cull(self) -> None:
        if not (self._is_stale or self._sight.has_moved):
            return
        self._is_stale, is_coarse = False, self._stage.pulled_back > _COARSE_FROM
        in_sight = self._sight.look(self._comings.slid)
        seen, shading = (self._there & (flags | self._comings.travelling) for flags in in_sight)
        shading &= self._casts | is_coarse
        in_view = parts_drawn(seen, self._seasonal)
        # A coat of snow or blossom adds nothing to a shadow, unless it is all that there is.
        casting = parts_drawn(shading, self._seasonal, None if is_coarse else self._comings.melts)
        for slot, chunk in self._chunks:
            swaps = is_coarse and not slot.fades_over
            if slot.casting:
                chunk.node.show(EYE_MASK) if swaps else chunk.node.hide(EYE_MASK)
            chunk.show(casting if slot.casting else in_view & (not swaps))

    def survey(self) -> None:
        """Show the ground map all that is in place, in view or not."""
        parts = parts_drawn(self._there & self._casts & ~self._comings.moving, self._seasonal)
        for chunk in self._surveyed:
            chunk.show(parts)

    def _join_slot(self, slot: _Slot, numbers: Sequence[int]) -> Iterator[None]:
        """It starts again if any mesh changes on the way."""
        in_order = sorted(numbers, key=lambda number: _is_underfoot(self._pieces[number]))
        key = f"chunk {self._kit.high} {slot} {in_order}"
        stocks = self._from_the_pantry(key, slot, in_order)
        revision = self._revision if stocks else None
        while revision != self._revision:
            revision, stocks = self._revision, Stocks()
            yield from self._fill(stocks, in_order, slot.casting)
            if list(stocks) == [None]:
                measures = (
                    self._sight.low[in_order],
                    self._sight.high[in_order],
                    self._comings.melts[in_order],
                )
                self._yard.pantry.put(key, (stocks[None].stored(), *measures))
        for stock in stocks.values():
            self._add_chunk(slot, stock)
        self._joined[slot].update(numbers)

    def _from_the_pantry(self, key: str, slot: _Slot, numbers: list[int]) -> Stocks:
        """Empty if it is not there, or if there is no time to read it."""
        if self._yard.is_in_a_frame or not (stored := self._yard.pantry.get(key)):
            return Stocks()
        stock, low, high, melts = stored
        if not slot.casting:
            self._sight.low[numbers], self._sight.high[numbers] = low, high
            for number, west, east, does_melt in zip(numbers, low[:, 0], high[:, 0], melts, strict=True):
                if west <= east:
                    self._comings.measure(number, east, melts=does_melt)
        return Stocks({None: Stock.restored(*stock)})

    def _fill(self, stocks: Stocks, numbers: Sequence[int], casting: bool) -> Iterator[None]:
        loose: list[tuple[int, Mesh]] = []
        vertices = 0
        for number in numbers:
            piece = self._pieces[number]
            for mesh in (yield from self._yard.cut(piece, LOW.kit if casting else self._kit)):
                if not casting:
                    self._sight.take_in(number, mesh)
                    melts = bool(piece.placing and np.all(mesh.vertices[:, MATERIAL] == Material.SNOWCAP))
                    self._comings.measure(number, self._sight.high[number, 0], melts=melts)
                loose.append((number, mesh))
                vertices += len(mesh.vertices)
                yield
                if vertices > _VERTICES_A_STEP:
                    stocks.add(loose)
                    loose, vertices = [], 0
                    yield
        if loose:
            stocks.add(loose)
            yield

    def _add_chunk(self, slot: _Slot, stock: Stock) -> None:
        self._vertices.append(stock.data.modify_array(0))
        self._stage.window.pager.send_ahead(self._vertices[-1])
        parent, fades, textured = self._solid, slot.fades_over is not None, stock.picture is not None
        if slot.fades_over:
            if slot.fades_over not in self.veils:
                self.veils[slot.fades_over] = Veil(self._root, self._program(fades=True))
            veil = self.veils[slot.fades_over]
            parent = veil.casting if slot.casting else veil.seen
        elif slot.casting and not (slot.is_shadowless or slot.seen_from):
            # What fades is kept out of the ground map, where a roof would shade the room under it.
            self._surveyed.append(Chunk(self._from_above, stock))
            if textured:
                casts_shadow(self._surveyed[-1].node, "pieces", textured=True)
        chunk = Chunk(parent, stock)
        chunk.node.hide(EYE_MASK if slot.casting else DEPTH_MASK)
        if slot.is_shadowless:
            chunk.node.hide(DEPTH_MASK)
        if slot.see_through or textured:
            chunk.node.set_shader(self._program(see_through=slot.see_through, fades=fades, textured=textured))
        if textured:
            casts_shadow(chunk.node, "fading" if fades else "pieces", textured=True)
        self._chunks.append((slot, chunk))


def _is_underfoot(piece: Piece) -> bool:
    """Floors are drawn after what stands on them."""
    is_floor = isinstance(piece.when, Floor) or not piece.casts_shadow
    return is_floor or bool(piece.placing and piece.placing.z == 0)


def _slot_of(piece: Piece, casting: bool) -> _Slot:
    if piece.fades_over:
        return _Slot(casting, fades_over=piece.fades_over)
    if piece.seen_from:
        return _Slot(casting, seen_from=piece.seen_from)
    if piece.when.see_through and not casting:
        return _Slot(casting, see_through=True)
    if casting and not piece.casts_shadow:
        return _Slot(casting, is_shadowless=True)
    size = _CASTING_CHUNK_M if casting else _SEEN_CHUNK_M
    return _Slot(
        casting, ((piece.foot[0] - _CHUNKS_FROM[0]) // size, (piece.foot[1] - _CHUNKS_FROM[1]) // size)
    )
