"""The kerb of rough-cut stone that marks where the rooms stop."""

from collections.abc import Iterator
from functools import partial
from random import Random

from floe.kit.mesh import Mesh
from floe.kit.props.dungeon.slabs import Outline, Stonework, any_tone, area, inset, middle
from floe.kit.props.dungeon.walls import BACK_M, LOW_M
from floe.kit.shapes import Kit
from floe.sim.cellar.map import Cellar
from floe.sim.core.geometry import Box
from floe.sim.core.map import Feature
from floe.sim.undertow.way_in import UNDERTOW
from floe.view.cellar.diggings import Diggings, dug_in_turn
from floe.view.cellar.hollows import hollows
from floe.view.pieces import Piece

KERB_TO_M = 0.72
_FROM_M, _STONE_M = 0.26, 0.72
_STONES = ("e4dcec", "d0cce4", "ece0e4", "c4c0dc")


def kerbs(cellar: Cellar) -> Iterator[Piece]:
    """A secret room is hemmed in by its neighbours' kerb until it has its own."""
    before, after, at_last = dug_in_turn(cellar)
    for room in hollows(cellar).values():
        foot, is_late = (*room.box.middle, 0), room.needs == UNDERTOW
        own = partial(_kerb, boxes=[room.box], dug=at_last if is_late else after)
        yield Piece(Feature(needs=room.needs, until=room.until), foot, own, casts_shadow=False)
        if room.needs and not is_late:
            hem = partial(_kerb, boxes=before.boxes, dug=before, only_in=room.box)
            yield Piece(Feature(until=room.needs), foot, hem, casts_shadow=False)


def _kerb(kit: Kit, boxes: list[Box], dug: Diggings, only_in: Box | None = None) -> Iterator[Mesh]:
    """Along every side that gives on to rock, unless that is banked high."""
    dice = Random(round(boxes[0].west + boxes[0].north * 9))
    for strip in (strip for box in boxes for strip in _strips(box)):
        stones = Stonework()
        for block in _blocks(dice, strip, _STONE_M * (1 if kit.high else 1.5)):
            at, top = middle(block), LOW_M + dice.uniform(-0.08, 0.05)
            if dug.bank(at) > BACK_M - 0.5 or (only_in and not only_in.holds(at)):
                continue
            if area(outline := dug.clear_of(block, _FROM_M - 0.03)) > 0.05:
                crown = (
                    [(outline, top - 0.08), (inset(outline, 0.1), top)]
                    if kit.high
                    else [(outline, top - 0.05)]
                )
                stones.add(any_tone(dice, _STONES, 0.12), (outline, 0.0), *crown)
        yield from stones.meshes()


def _strips(box: Box) -> list[Box]:
    inner, outer = box.grown(_FROM_M), box.grown(KERB_TO_M)
    return [
        Box(outer.west, outer.south, outer.east, inner.south),
        Box(outer.west, inner.north, outer.east, outer.north),
        Box(outer.west, inner.south, inner.west, inner.north),
        Box(inner.east, inner.south, outer.east, inner.north),
    ]


def _blocks(dice: Random, strip: Box, length: float) -> Iterator[Outline]:
    runs_east = strip.east - strip.west > strip.north - strip.south
    start, end = (strip.west, strip.east) if runs_east else (strip.south, strip.north)
    while start < end:
        stop = start + length * dice.uniform(0.7, 1.3)
        stop = end if stop > end - 0.3 else stop
        west, east, south, north = (
            (start, stop, strip.south, strip.north) if runs_east else (strip.west, strip.east, start, stop)
        )
        square = [(west, south), (east, south), (east, north), (west, north)]
        yield [(x + dice.uniform(-0.04, 0.04), y + dice.uniform(-0.04, 0.04)) for x, y in square]
        start = stop + 0.03
