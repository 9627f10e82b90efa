"""The café's door swings open for whoever comes near."""

from floe.kit.props.cafe.measures import TILE_M, WALL_M
from floe.render.movers import copy_at
from floe.view.cafe.scenery import to_world
from floe.view.cafe.show import CafeShow
from floe.view.motion import approach

_LEAF_M, _OPENS_WITHIN_M = 1.0, 1.05
# It hangs from its north post, and opens inwards.
_SHUT, _SWING = -90, 95
_STAYS_OPEN_S = 0.35


class Door:
    def __init__(self, show: CafeShow) -> None:
        self._show = show
        self._open, self._shuts_in = 0.0, 0.0

    def draw(self, dt: float) -> None:
        show = self._show
        x, y = to_world(show.bounds, show.bounds.door)
        x -= (TILE_M + WALL_M) / 2
        self._shuts_in -= dt
        if show.cast.is_anyone_passing((x, y), _OPENS_WITHIN_M):
            if self._shuts_in < 0 and self._open < 0.3:
                show.cues.append(("effect/door_bell", (x, y, 1.5)))
            self._shuts_in = _STAYS_OPEN_S
        is_held = self._shuts_in > 0
        self._open = approach(self._open, is_held, 13 if is_held else 5, dt)
        show.renderer.movers.add("cafe_door", copy_at(x, y + _LEAF_M / 2, 0, _SHUT + _SWING * self._open))
