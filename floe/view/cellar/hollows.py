"""Every space that is dug out of the rock, and the light that fills it."""

from floe.kit.palette import Color
from floe.render.lamps import Wash
from floe.sim.cellar.map import Cellar, Room
from floe.sim.core.geometry import Box
from floe.sim.core.world import Upgrades

# Nobody walks in these, so they are not among the map's rooms.
NORTH_STANDS, WEST_STANDS = Box(-22.5, 7.6, 3.8, 18.6), Box(-22.5, -7.7, -11.5, 7.6)
LIFT_ROOM = Box(20.9, -8.0, 24.8, -1.4)
PORCH = Box(-4.75, -9.9, -2.45, -7.7)

# The light from above in each: its colour and its gain.
_LIGHTS: dict[str, tuple[Color, float]] = {
    "arena": ("ffc8a8", 0.42),
    "north_stands": ("ffc4c0", 0.34),
    "west_stands": ("ffc4c0", 0.34),
    "office": ("ffc890", 0.42),
    "landing": ("c8d4ff", 0.42),
    "hearth": ("ffc088", 0.5),
    "workshop": ("ffd4a0", 0.5),
    "prep": ("ffdcb8", 0.5),
    "lift": ("d0c8ff", 0.22),
    "porch": ("ff9890", 0.25),
    "grow": ("68ffe0", 0.5),
}
# The light that a prop has to itself: how far it reaches, its colour and its gain.
_SPOTLIGHTS: dict[str, tuple[float, Color, float]] = {
    "ring": (5.6, "fff0c8", 0.75),
    "chanko_pot": (3.0, "ff8840", 0.4),
    "ladder": (2.4, "c0dcff", 0.6),
}


def hollows(cellar: Cellar) -> dict[str, Room]:
    unwalked = {"north_stands": NORTH_STANDS, "west_stands": WEST_STANDS, "lift": LIFT_ROOM, "porch": PORCH}
    return cellar.rooms | {name: Room(box=box) for name, box in unwalked.items()}


def washes(cellar: Cellar, upgrades: Upgrades) -> list[Wash]:
    rooms = [(room.box, *_LIGHTS[name]) for name, room in hollows(cellar).items() if room.stands(upgrades)]
    spots = [
        (placing.at, *_SPOTLIGHTS[placing.prop]) for placing in cellar.props if placing.prop in _SPOTLIGHTS
    ]
    return [
        *(
            Wash((box.west, box.south, box.east, box.north), 0, 0.8, color, gain)
            for box, color, gain in rooms
        ),
        *(
            Wash((x, y, x, y), reach * 0.75, reach * 0.35, color, gain)
            for (x, y), reach, color, gain in spots
        ),
    ]
