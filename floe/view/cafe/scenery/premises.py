"""The building: a floor, tall walls at the back and low ones in front, and the door."""

from itertools import product

from floe.kit.props.cafe.measures import TALL_WALL_M, TILE_M, WALL_M
from floe.sim.core.map import Feature
from floe.view.cafe.scenery.growth import Tie, gap, once
from floe.view.cafe.scenery.layout import Layout

# Each wall's spans, over and over from its north or west end.
_NORTH = (
    "prints",
    "window",
    "lamp",
    "menu",
    "window",
    "pans",
    "shelf",
    "lamp",
    "window",
    "seascape",
    "window",
    "life_ring",
    "lamp",
    "window",
    "shelf",
)
_EAST = (
    "seascape",
    "window",
    "lamp",
    "life_ring",
    "window",
    "shelf",
    "lamp",
    "window",
    "prints",
    "pans",
    "lamp",
    "window",
    "menu",
)
_LOW = ("low", "flower")
_SIGN_AT_M = 4.4


def lay_out_premises(layout: Layout, most_side: int) -> None:
    for column, row in product(range(most_side), repeat=2):
        layout.lay_tile(
            column, row, ((column + 0.5) * TILE_M, -(row + 0.5) * TILE_M), once(column + 1, row + 1)
        )
    for place in range(most_side):
        _put_up_spans(layout, place)
    out = WALL_M / 2
    layout.put("cafe_tall_post", (-out, out))
    layout.put("cafe_tall_post", (out, out), Tie.NORTH_EAST)
    layout.put("cafe_tall_post", (out, -out), Tie.SOUTH_EAST)
    layout.put("cafe_low_post", (-out, -out), Tie.SOUTH_WEST)
    layout.put("cafe_doorway", (0, 0), Tie.DOOR, heading=90)
    layout.put("cafe_sign", (_SIGN_AT_M, out), z=TALL_WALL_M + 0.12)


def _put_up_spans(layout: Layout, place: int) -> None:
    along, tiles = (place + 0.5) * TILE_M, place + 1
    north, east, low = (f"cafe_{spans[place % len(spans)]}_span" for spans in (_NORTH, _EAST, _LOW))
    layout.put("cafe_lintel_span", (along, 0), Tie.NORTH_WEST, Feature(needs=gap("north", place)))
    layout.put(
        "cafe_lintel_span", (0, -along), Tie.NORTH_EAST, Feature(needs=gap("east", place)), heading=-90
    )
    layout.put(north, (along, 0), Tie.NORTH_WEST, once(across=tiles, unless=gap("north", place)))
    layout.put(low, (along, 0), Tie.SOUTH_WEST, once(across=tiles, unless=gap("south", place)), heading=180)
    layout.put(east, (0, -along), Tie.NORTH_EAST, once(down=tiles, unless=gap("east", place)), heading=-90)
    layout.put(low, (0, -along), Tie.NORTH_WEST, once(down=tiles, unless=gap("west", place)), heading=90)
