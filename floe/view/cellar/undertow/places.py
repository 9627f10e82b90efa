"""Where everyone in the Undertow sits or stands: spots on its furniture, each with a way to face.

club_stool       seat                      four at the bar; the first is Gus's
club_bar         barman                    Al, on his duckboard
high_table       stand_1, stand_2
club_table       seat_1, seat_2            seven, turned to the stage
club_booth       seat_1, seat_2            five; the first is the regulars', where seat_2 faces the camera
lounge_table     seat_1, seat_2
club_lounge      corner                    by the barrels
bandstand        pianist, drummer, bassist, sax, trumpet
stage_apron      singer
dance_floor      couple_1, couple_2        the middle of each one's turn
harry_desk, inky_desk, tommy_screen      seat (the screen's is Tommy's)
eddie_banquette  seat, guard_1, guard_2
"""

from typing import NamedTuple

from floe.view.motion import Vector, bearing
from floe.view.pieces import in_world
from floe.view.show import Show


class Place(NamedTuple):
    at: Vector
    # In radians, as creatures are turned.
    facing: float


def places(show: Show, name: str) -> list[Place]:
    """`prop.spot` on each such prop. One faces its prop's `SPOT_faces`, or else its `focus`."""
    prop, _, spot = name.partition(".")
    spots = show.renderer.library.props[prop].spots
    focus = spots.get(f"{spot}_faces") or spots["focus"]
    pairs = ((in_world(one, spots[spot]), in_world(one, focus)) for one in show.scenery.placings(prop))
    return [Place(at, bearing(to[0] - at[0], to[1] - at[1])) for at, to in pairs]
