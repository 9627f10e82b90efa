"""What nobody in the café is pushed into: the furniture, and the walls but for the doorway."""

from floe.kit.props.cafe.measures import PAVEMENT_M, WALL_M
from floe.sim.cafe.room import Room
from floe.sim.core.geometry import Box
from floe.view.cafe.scenery import floor_box, to_world
from floe.view.elbow_room import Obstacles

_PIECE_M, _DOORWAY_M = 0.95, 1.0


def obstacles_in(room: Room) -> Obstacles:
    floor, (_, door) = floor_box(room.bounds), to_world(room.bounds, room.bounds.door)
    outer = floor.grown(WALL_M)
    walls = (
        Box(outer.west, outer.south, floor.west, door - _DOORWAY_M / 2),
        Box(outer.west, door + _DOORWAY_M / 2, floor.west, outer.north),
        Box(floor.east, outer.south, outer.east, outer.north),
        Box(outer.west, outer.south, outer.east, floor.south),
        Box(outer.west, floor.north, outer.east, outer.north),
    )
    pieces = (Box.around(to_world(room.bounds, piece.at), _PIECE_M, _PIECE_M) for piece in room.pieces)
    return Obstacles(outer.grown(PAVEMENT_M), [*walls, *pieces])
