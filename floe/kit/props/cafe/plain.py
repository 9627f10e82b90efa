"""Blocks that stand for the café's props."""

from floe.kit.palette import CREAM, GREEN, RED, WOOD
from floe.kit.props.cafe.measures import CHAIR_SEAT_M as SEAT
from floe.kit.props.cafe.measures import COUNTER_TOP_M as TOP
from floe.kit.props.cafe.measures import TABLE_TOP_M as TABLE
from floe.kit.recipe import Prop, Spot, prop


def _block(name: str, width: float, height: float, color: str, place: str = "cafe", **spots: Spot) -> Prop:
    return prop(name, place, spots=spots)(lambda kit: kit.box(width, width, height, color, 0))


_DISHES = "soup salad pasta toastie fish_cakes cinnamon_bun omelette open_sandwich pancakes fish_and_chips meatballs mussels risotto berry_tart salmon crab oysters lobster".split()
_KINDS = "table chair pass stove planter hatch lacquer_table lacquer_chair fugu_lantern".split()
_PERKS = "cushions long_arms big_tray sharp_knives good_shoes tip_jar trolley fugus_suppliers".split()
_ICONS = "krone reputation standing fame waiter notice advert recruiter idea undo redo heat cafe".split()
SERIES = (
    *(_block(f"cafe_{k}table", 0.94, TABLE, WOOD, top=(0, 0, TABLE)) for k in ("", "lacquer_")),
    *(_block(f"cafe_{k}chair", 0.5, SEAT, RED, seat=(0, -0.16, SEAT)) for k in ("", "lacquer_")),
    _block("cafe_table_leaf", 0.2, TABLE, WOOD),
    _block("cafe_pass", 1, TOP, CREAM, top=(0, 0, TOP), plates=(0, -0.1, TOP), tickets=(0, 0.34, 1.3)),
    _block("cafe_stove", 1, TOP, RED, pan=(-0.2, -0.14, TOP + 0.03), steam=(0.24, 0.14, 1.15)),
    _block("cafe_hatch", 1, TOP, WOOD, sill=(0, 0.3, TOP)),
    *(_block(f"cafe_planter{k}", 0.6, 0.9, GREEN) for k in ("", "_2", "_3")),
    _block("cafe_fugu_lantern", 0.5, 1.4, RED, light=(0, 0, 1.25)),
    *(_block(f"cafe_{name}", 0.2, 0.05, CREAM) for name in ("ticket", "cash", "pan", "empty_plate")),
    *(_block(f"dish_{name}", 0.35, 0.08, CREAM) for name in _DISHES),
    *(_block(f"icon_dish_{name}", 1, 1, RED, "icons") for name in _DISHES),
    *(_block(f"icon_piece_{name}", 1, 1, WOOD, "icons") for name in _KINDS),
    *(_block(f"icon_perk_{name}", 1, 1, GREEN, "icons") for name in _PERKS),
    *(_block(f"icon_{name}", 1, 1, RED, "icons") for name in _ICONS),
)
