"""Rice and fish on their way from the dumbwaiters to the trays, which are never empty for long."""

import math

from floe.render.movers import copy_at
from floe.view.flights import Flight
from floe.view.motion import Vector, mix, overshoot
from floe.view.show import Show

_SLIDE_S, _GAP_S = 0.9, 0.28
# With nobody taking any, one still comes down now and then.
_IDLE_S = 4.5
_SIZE, _ALONG_THE_TRAY_M = 0.76, (-0.36, 0, 0.36)
_LAYER_M = 0.085


class Chute:
    def __init__(self, show: Show, good: str, lift: str, store: str) -> None:
        self._show, self._good, spot = show, good, show.scenery.spot
        self._hatch, self._foot = spot(f"{lift}.hatch"), spot(f"{lift}.foot")
        self._store, (x, y, z) = spot(f"{store}.top"), spot(f"{store}.tray")
        self._heading = show.scenery.placings(lift)[0].heading
        self._slope = math.degrees(
            math.asin((self._hatch[2] - self._foot[2]) / math.dist(self._hatch, self._foot))
        )
        self._tray = x, y, z + _LAYER_M
        self._spout = x + 0.4, y, z + 0.45
        self._lower = b"".join(copy_at(x, y + along, z, s=_SIZE) for along in _ALONG_THE_TRAY_M)
        self._upper = [copy_at(x, y + along, z + _LAYER_M, 8, s=_SIZE) for along in _ALONG_THE_TRAY_M]
        self._sent_at = [show.time - _IDLE_S * show.effects.dice.random()]

    def scoop(self) -> Vector:
        """Where the one that is taken leaves from. Another drops in its place, and another is sent down."""
        show = self._show
        self._send()
        show.flights.launch(
            Flight(self._good, self._spout, lambda: self._tray, 0.22, 0.1, self, (0, 0, 0), _SIZE, _SIZE)
        )
        return self._tray

    def draw(self) -> None:
        show, movers = self._show, self._show.renderer.movers
        if not show.is_in_view(*self._store, margin=0.25):
            return
        left = max(0, len(self._upper) - show.flights.arriving[self])
        movers.add(self._good, self._lower + b"".join(self._upper[:left]))
        if show.time - self._sent_at[-1] > _IDLE_S and not show.lull:
            self._send()
        for sent_at in self._sent_at:
            share = (show.time - sent_at) / _SLIDE_S
            if 0 <= share < 1:
                at, size = mix(self._hatch, self._foot, share * (0.4 + 0.6 * share)), overshoot(share * 5)
                movers.add(self._good, copy_at(*at, self._heading, self._slope, s=size))
            elif 1 <= (share := 1 + (share - 1) * 4) < 2:
                at = mix(self._foot, self._store, share - 1)
                movers.add(self._good, copy_at(*at, self._heading, self._slope, s=1 - (share - 1) ** 3))

    def _send(self) -> None:
        now = self._show.time
        if (due := max(now, self._sent_at[-1] + _GAP_S)) < now + _SLIDE_S:
            self._sent_at = [*(at for at in self._sent_at if at > now - 2 * _SLIDE_S), due]
