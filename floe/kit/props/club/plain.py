"""The Undertow's furniture, as blocks."""

from functools import partial

from floe.kit.mesh import Mesh
from floe.kit.recipe import Prop, Spot
from floe.kit.shapes import Kit

_BLOCKS: dict[str, tuple[Spot, dict[str, Spot]]] = {
    "shored_span": ((1, 0.2, 0.85), {}),
    "piped_span": ((1, 0.2, 2.2), {}),
    "club_span": ((1, 0.2, 0.85), {}),
    "ledger_span": ((1, 0.2, 3.2), {}),
    "harlequin_span": ((1, 0.2, 2.4), {}),
    "quilted_span": ((1, 0.2, 2.6), {}),
    "back_bar": ((8, 0.6, 4.2), {}),
    "club_bar": (
        (7.3, 0.9, 1.05),
        {"barman": (1.2, 1, 0.25), "focus": (1.2, -2, 0), "top": (1.6, -0.1, 1.05)},
    ),
    "club_stool": ((0.5, 0.5, 0.68), {"seat": (0, 0, 0.68), "focus": (0, 1, 0)}),
    "high_table": (
        (0.8, 0.8, 1.05),
        {"stand_1": (-0.8, 0.15, 0), "stand_2": (0.8, 0.15, 0), "focus": (0, -0.2, 0), "top": (0, 0, 1.05)},
    ),
    "bandstand": (
        (9.6, 3, 0.45),
        {
            "pianist": (-2.2, 0.1, 0.95),
            "pianist_faces": (-4, 0.1, 0),
            "drummer": (-0.4, 0.75, 1.05),
            "vibes": (0.85, 0.7, 1.3),
            "bassist": (1.95, 0.35, 0.45),
            "sax": (2.75, -0.65, 0.45),
            "trumpet": (3.95, -0.45, 0.45),
            "focus": (-1, -9, 0),
        },
    ),
    "stage_apron": ((2.2, 2.4, 0.45), {"singer": (0, -0.35, 0.45), "focus": (-1, -9, 0)}),
    "dance_floor": (
        (7, 7, 0.02),
        {"couple_1": (-1.75, -1.75, 0), "couple_2": (1.6, -1.9, 0), "focus": (0, 0, 0)},
    ),
    "club_table": (
        (0.8, 0.8, 0.72),
        {
            "seat_1": (-0.75, -0.1, 0.45),
            "seat_2": (0.75, -0.1, 0.45),
            "focus": (0, 1.2, 0),
            "top": (0, 0, 0.72),
        },
    ),
    "club_booth": (
        (2.6, 1.5, 0.45),
        {"seat_1": (-0.82, 0, 0.45), "seat_2": (0.82, 0, 0.45), "focus": (0, 0, 0), "top": (0, 0, 0.74)},
    ),
    "club_lounge": ((4, 3, 0.02), {"corner": (1.3, 0.55, 0), "focus": (-3, -1, 0)}),
    "lounge_table": (
        (1, 1, 0.72),
        {"seat_1": (-0.8, 0.15, 0.45), "seat_2": (0.8, 0.15, 0.45), "focus": (0, 0, 0), "top": (0, 0, 0.72)},
    ),
    "harry_desk": (
        (2.5, 1.2, 0.85),
        {"seat": (0, 1.05, 0.55), "focus": (0, -2, 0), "top": (0, -0.2, 0.85), "cash_box": (0.8, -0.1, 1.05)},
    ),
    "inky_desk": ((1.7, 0.9, 0.85), {"seat": (0, 0.9, 0.6), "focus": (0, -2, 0), "top": (0, 0, 0.85)}),
    "tommy_screen": ((3, 0.1, 1.9), {"seat": (0, -0.45, 0.5), "focus": (0, -3, 0)}),
    "eddie_table": ((1.6, 1.6, 0.78), {"top": (0, -0.2, 0.78)}),
    "eddie_banquette": (
        (0.5, 0.5, 0.5),
        {"seat": (0, 1.2, 0.5), "guard_1": (-2.15, 0.5, 0), "guard_2": (2.1, 0.3, 0), "focus": (-0.5, -5, 0)},
    ),
}


def _block(kit: Kit, size: Spot) -> Mesh:
    return kit.box(*size, "8a4433")


SERIES = [
    Prop(name, "cellar", partial(_block, size=size), (), spots) for name, (size, spots) in _BLOCKS.items()
]
