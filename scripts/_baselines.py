"""Plain programs to time beside the game, since a machine's speed drifts. Each prints one number.

_baselines.py frame   the median ms of a frame of 1,080 people, with a node for each limb
_baselines.py hour    CPU seconds to poll 60 walkers 60 times a second for an hour
_baselines.py window  the clock at the first frame of a bare window that has imported numpy
"""

import math
import random
import statistics
import sys
import time
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from direct.showbase.ShowBase import ShowBase

_PEOPLE, _ACROSS, _STILL_PARTS, _LIMBS, _FRAMES = 1080, 36, 2, 4, 40
_WALKERS, _TICKS_A_SECOND, _MINUTES_TIMED = 60, 60, 15
_M_PER_S, _REST_S, _FIELD_M = 3, 1.8, 30


def _engine(settings: str) -> "ShowBase":
    from direct.showbase.ShowBase import ShowBase
    from panda3d.core import load_prc_file_data

    load_prc_file_data("", f"audio-library-name null\n{settings}")
    return ShowBase()


def frame() -> float:
    from panda3d.core import CardMaker

    base = _engine("window-type offscreen\nload-display p3headlessgl")
    base.camera.set_y(-150)
    crowd = []
    for _ in range(_PEOPLE):
        body = base.render.attach_new_node("body")
        parts = [body.attach_new_node(CardMaker("part").generate()) for _ in range(_STILL_PARTS + _LIMBS)]
        crowd.append((body, parts[_STILL_PARTS:]))

    def timed(beat: float) -> float:
        began = time.perf_counter()
        for seat, (body, limbs) in enumerate(crowd):
            (row, column), sway = divmod(seat, _ACROSS), math.sin(beat + seat)
            body.set_pos_hpr((column - 18 + sway, 0, row - 15), (10 * sway, 0, 0))
            for limb in limbs:
                limb.set_p(30 * sway)
        base.graphicsEngine.render_frame()
        return time.perf_counter() - began

    return 1000 * statistics.median(timed(count / 5) for count in range(_FRAMES))


class _Stroller:
    __slots__ = ("dice", "east", "north", "to_east", "to_north", "waits_s")

    def __init__(self, dice: random.Random) -> None:
        self.dice, self.east, self.north, self.waits_s = dice, 0.0, 0.0, 0.0
        self.to_east = self.to_north = 5.0

    def tick(self, dt: float) -> None:
        if self.waits_s > 0:
            self.waits_s -= dt
            return
        east, north = self.to_east - self.east, self.to_north - self.north
        left, step = math.hypot(east, north), _M_PER_S * dt
        if left >= step:
            self.east += east / left * step
            self.north += north / left * step
        else:
            self.to_east, self.to_north = _FIELD_M * self.dice.random(), _FIELD_M * self.dice.random()
            self.waits_s = _REST_S


def hour() -> float:
    dice, dt = random.Random(1), 1 / _TICKS_A_SECOND
    strollers, began = [_Stroller(dice) for _ in range(_WALKERS)], time.process_time()
    for _ in range(_MINUTES_TIMED * 60 * _TICKS_A_SECOND):
        for stroller in strollers:
            stroller.tick(dt)
    return (time.process_time() - began) * 60 / _MINUTES_TIMED


def window() -> float:
    import_module("numpy")
    base = _engine("win-size 1280 720")
    base.taskMgr.step()
    base.win.get_screenshot()
    return time.time()


if __name__ == "__main__":
    print({"frame": frame, "hour": hour, "window": window}[sys.argv[1]]())
