"""The café's ambience: the harbour outside, and as much talk and cooking as there is within."""

import math
from random import Random

from floe.sim.cafe.game import Cafe
from floe.sim.cafe.world import COOK, DINING, TRY, WAITING
from floe.view.motion import clamp
from floe.view.soundscape.placing import LISTENING_EVERY_S, Output, Placed, call, talk_of

# From nearer than the first the room is heard in full, and from the second, this much of it.
_CLOSE_M, _FAR_M, _FROM_AFAR = 22.0, 90.0, 0.6
# What the walls let in of the harbour, which opens up as the camera draws back.
_THROUGH_THE_WALLS = 0.7
_WATER_PAN = -0.5
_GULLS_A_MINUTE = 4
_A_FULL_HOUSE, _ALL_EATING, _A_FULL_RANGE = 50, 24, 6
_GLIDE_S = 1.5


def closeness(camera_m: float) -> float:
    """How much of the room is heard from this far off."""
    return float(_FROM_AFAR ** clamp(math.log(camera_m / _CLOSE_M) / math.log(_FAR_M / _CLOSE_M)))


def ambience_of(cafe: Cafe, camera_m: float, is_running: bool) -> dict[str, Placed]:
    """While its clock is stopped, only the harbour is heard."""
    house, close = cafe.house, closeness(camera_m)
    seated = [guest.course for guest in house.guests.values() if not guest.is_passing]
    eating = seated.count(DINING)
    pans = sum(chef.errand in (COOK, TRY) and chef.walk.ends <= cafe.now for chef in house.workers.values())
    outside, inside = min(1, _THROUGH_THE_WALLS / close), close * is_running
    return {
        "ambience/moorings": Placed(outside),
        "ambience/sea": Placed(0.3 * outside, _WATER_PAN),
        "ambience/cutlery": Placed(inside * math.sqrt(clamp(eating / _ALL_EATING))),
        "ambience/sizzle": Placed(inside * clamp(pans / _A_FULL_RANGE) ** 0.3),
        **talk_of(eating + seated.count(WAITING), _A_FULL_HOUSE, inside),
    }


class CafeListener:
    def __init__(self, mixer: Output) -> None:
        self._mixer, self._dice = mixer, Random(0)
        self._loops: dict[str, Placed] = {}
        self._waited_s = LISTENING_EVERY_S

    def update(self, cafe: Cafe, camera_m: float, is_running: bool, dt: float) -> None:
        self._waited_s += dt
        if self._waited_s >= LISTENING_EVERY_S:
            self._loops = ambience_of(cafe, camera_m, is_running)
            if self._dice.random() < _GULLS_A_MINUTE * min(self._waited_s, 1) / 60:
                gull = Placed(0.7 * self._loops["ambience/moorings"].gain, _WATER_PAN)
                call(self._mixer, "ambience/gull", gull, self._dice)
            self._waited_s = 0
        for name, (gain, pan) in self._loops.items():
            if gain:
                self._mixer.loop(name, gain, pan=pan, rise_s=_GLIDE_S, fall_s=_GLIDE_S)
