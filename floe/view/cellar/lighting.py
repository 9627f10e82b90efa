"""The cellar's light, apart from its lanterns: what fills each room, and what some props give off."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from floe.kit.palette import Color
from floe.render.lamps import Room, Wash
from floe.sim.cellar.map import Cellar
from floe.sim.core.world import Upgrades
from floe.view.cellar.hollows import edges_of, hollows
from floe.view.pieces import Piece

TO_THE_LAMPS = np.array((-0.42, -0.2, 0.88))


class _Light(NamedTuple):
    color: Color
    gain: float
    reach_m: float = 0
    softness_m: float = 0.8
    # The prop's lamps glow in this colour, and throw no lantern's pool.
    is_cold: bool = False
    # How far its light runs east and west of a long prop, before it begins to reach.
    half_length_m: float = 0


_ROOMS = {
    "arena": _Light("ffc4b0", 0.29),
    "north_stands": _Light("fff0e8", 0.18),
    "west_stands": _Light("fff0e8", 0.18),
    "office": _Light("ffd0a0", 0.42),
    "landing": _Light("e8dcff", 0.4),
    "hearth": _Light("ffd4b0", 0.38),
    "workshop": _Light("ffdcb8", 0.32),
    "prep": _Light("ffc8b0", 0.3),
    "lift": _Light("d0c8ff", 0.16),
    "porch": _Light("ff9890", 0.2),
    "grow": _Light("b0f0e8", 0.45),
    "tunnel": _Light("a0a0ff", 0.05),
    "lobby": _Light("ff80c0", 0.4),
    "club": _Light("f0a8e0", 0.24),
    "harrys_office": _Light("e0ffd8", 0.26),
    "card_room": _Light("ffd0b0", 0.26),
    "vip_passage": _Light("ff80c0", 0.3),
    "vip_room": _Light("f0b0ff", 0.26),
}
_PROPS = {
    "ring": _Light("ffecc0", 0.7, 4.3, 1.9),
    "soup_bar": _Light("ffb860", 0.35, 3.2, 1.4),
    "chanko_pot": _Light("ff9850", 0.4, 2.2, 1.6),
    "ladder": _Light("c8e0ff", 0.7, 1.9, 1.1, is_cold=True),
    "office_tank": _Light("60e0f0", 0.45, 1.4, 1.2, is_cold=True),
    "teal_glowcaps": _Light("40ffd8", 0.75, 1.9, 1.9, is_cold=True),
    "violet_glowcaps": _Light("c080ff", 0.8, 1.7, 1.7, is_cold=True),
    # The Undertow's lamps are all dimmer than lanterns, and their pools smaller.
    "tunnel_frame": _Light("ffc070", 0.6, 1.0, 1.2),
    "club_doors": _Light("ff50a0", 1.1, 1.2, 1.2),
    "back_bar": _Light("ff50a8", 0.5, 2.6, 2.2, is_cold=True),
    "bar_lamps": _Light("ffb060", 0.6, 1.5, 1.3, is_cold=True, half_length_m=2.6),
    "bandstand": _Light("ffc8b0", 0.55, 1.7, 0.9, half_length_m=3.6),
    "stage_apron": _Light("ffe8f0", 0.6, 1.5, 0.5),
    "dance_floor": _Light("ff70c0", 0.45, 3.6, 1.4),
    "club_column": _Light("30e0d0", 0.35, 1.0, 1.0, is_cold=True),
    "club_table": _Light("ffa050", 0.85, 1.05, 0.9, is_cold=True),
    "high_table": _Light("ffa050", 0.85, 1.2, 1.0, is_cold=True),
    "club_booth": _Light("ffa868", 0.75, 1.3, 0.9, is_cold=True),
    "club_lounge": _Light("ffc070", 0.35, 1.9, 1.2, is_cold=True),
    "club_easel": _Light("ffe0c0", 0.3, 0.8, 0.8),
    "undertow_rug": _Light("70d8ff", 0.35, 1.7, 1.4),
    "wall_lamp": _Light("ffa850", 0.5, 0.9, 1.1, is_cold=True),
    "club_sconce": _Light("ffb060", 0.6, 1.3, 1.2, is_cold=True),
    "vip_doorway": _Light("ff50a8", 0.8, 1.4, 1.3, is_cold=True),
    "neon_heart": _Light("ff50a8", 0.6, 1.3, 1.2, is_cold=True),
    "green_pendant": _Light("70e090", 0.15, 1.0, 1.0, is_cold=True),
    "harry_desk": _Light("ffe8b0", 0.65, 2.1, 1.3),
    "inky_desk": _Light("ffe8b0", 0.3, 1.1, 0.9),
    "monte_table": _Light("ffe0b0", 0.65, 2.1, 1.3),
    "eddie_table": _Light("ffd8b8", 0.65, 2.3, 1.3),
}
# Where the work is done, as if under a lamp that hangs out of sight.
_AISLE = _Light("ffc868", 0.55, 1.5, 1.3)


def washes(cellar: Cellar, upgrades: Upgrades) -> list[Wash]:
    lit = [
        (edges_of(room.box), _ROOMS[name]) for name, room in hollows(cellar).items() if room.stands(upgrades)
    ]
    for one in cellar.props:
        if (light := _PROPS.get(one.prop)) and one.stands(upgrades):
            x, y = one.at
            lit.append(((x - light.half_length_m, y, x + light.half_length_m, y), light))
    for line in cellar.lines.values():
        if line.takes and (row := [machine.at[0] for machine in cellar.machines_of(line, upgrades)]):
            lit.append(((min(row) + 1, line.aisle_y, max(max(row), min(row) + 1), line.aisle_y), _AISLE))
    return [_wash(*one) for one in lit]


def washes_round(prop: str, room: Room) -> list[Wash]:
    """For a prop that stands alone at the origin, in a room like the hearth, where work is done."""
    return [_wash(room, _ROOMS["hearth"]), _wash((0, 0, 0, 0), _PROPS.get(prop, _AISLE))]


def cold_glow(prop: str) -> Color:
    """The colour of its lamps, unless they are lanterns."""
    light = _PROPS.get(prop)
    return light.color if light and light.is_cold else ""


def with_own_glow(piece: Piece) -> Piece:
    glow = cold_glow(piece.placing.prop) if piece.placing else ""
    return replace(piece, glow=glow) if glow else piece


def _wash(box: Room, light: _Light) -> Wash:
    return Wash(box, light.reach_m, light.softness_m, light.color, light.gain)
