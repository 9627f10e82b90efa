"""What is marked on the counter: whose each station is in co-op, and which has the pointer or the focus."""

from collections.abc import Collection, Mapping

from floe.kit.palette import CREAM, PURPLE, TEAL
from floe.kit.props.shift.stations import BAY_SIZE
from floe.render.renderer import Renderer
from floe.sim.shift.stations import FISH
from floe.view.shift.framing import UNITS_A_METRE, Stand
from floe.view.shift.stations import PROPS, Stations

_PLAYER_COLORS = (TEAL, PURPLE)
# In hundredths of the prop's metres.
_MARGIN, _CORNER, _RIM = 11, 38, 5
_ABOVE_M = 0.02


class Marks:
    def __init__(self, renderer: Renderer, stations: Stations) -> None:
        self._decals, self._stations = renderer.decals, stations
        self._footprints: dict[str, tuple[float, float]] = {}
        for name, prop in PROPS.items():
            low, high = renderer.library.mesh(prop, renderer.profile.kit).bounds()
            self._footprints[name] = float(high[0] - low[0]), float(high[1] - low[1])

    def draw(self, owners: Mapping[str, int], lit: Collection[str]) -> None:
        """A mat in its player's colour under each station, and a bright rim round whatever is lit."""
        for name, stand in self._stations.stands.items():
            width, depth = self._lay_under(stand, *self._footprints[name], _MARGIN)
            corner: float = _CORNER
            if name == "rice":
                width = corner = depth
            if name in owners:
                self._decals.panel(0, 0, width, depth, _PLAYER_COLORS[owners[name]], corner)
            if name in lit:
                self._decals.panel(0, 0, width, depth, CREAM, corner, opacity=0.35)
                self._decals.panel(0, 0, width, depth, CREAM, corner, border=_RIM)
        for fish in FISH:
            if fish in lit:
                width, depth = self._lay_under(self._stations.bay(fish).part(z=0.04), *BAY_SIZE, _RIM)
                self._decals.panel(0, 0, width, depth, CREAM, _CORNER / 2, border=_RIM * 1.5)

    def _lay_under(self, stand: Stand, width: float, depth: float, margin: float) -> tuple[float, float]:
        """Paint flat at its foot from now on. Gives the size to paint."""
        across, along, _ = stand.scale
        self._decals.lay_in_world(stand.point(z=_ABOVE_M), 0, 0, across / UNITS_A_METRE)
        return width * UNITS_A_METRE + 2 * margin, depth * along / across * UNITS_A_METRE + 2 * margin
