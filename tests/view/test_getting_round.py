"""A close-up gets round the scenery."""

import math

import numpy as np

from floe.view.camera import CLOSE_UP_PITCH, TO_CAMERA
from floe.view.motion import ahead
from floe.view.vantage import best_vantage


def screen(metres_in_front, width, height):
    (x, y), (east, north) = ahead(TO_CAMERA, metres_in_front), ahead(TO_CAMERA + math.pi / 2, width / 2)
    a, b, c, d = ((x + side * east, y + side * north, z) for z in (0, height) for side in (-1, 1))
    return np.array([(a, b, c), (b, c, d)])


def test_the_close_up_minds_only_what_hides_the_player():
    for scenery in (screen(-1, 4, 3), screen(3, 4, 0.3), np.zeros((0, 3, 3))):
        assert best_vantage((0, 0, 0), scenery) == (0, CLOSE_UP_PITCH)


def test_the_close_up_rises_over_a_fence_and_goes_round_a_post():
    over, beside = (best_vantage((0, 0, 0), one) for one in (screen(1.5, 20, 0.85), screen(2, 0.5, 5)))
    assert over.turn == 0 and over.pitch > CLOSE_UP_PITCH
    assert beside.turn and beside.pitch == CLOSE_UP_PITCH
