import math

import numpy as np
import pytest

from floe.kit.catalogue import catalogue
from floe.kit.people.anatomy import HEAD_Z
from floe.kit.shapes import Kit
from floe.kit.wardrobe import PLAYER, Role, dress
from floe.sim.core.seasons import Season
from floe.view.camera import PITCH, TO_CAMERA
from floe.view.figure import Figure
from floe.view.motion import ahead

LOOK, FRAME_S, RUNNING_M_PER_S = dress(PLAYER, Role.CUSTOMER, Season.WINTER), 1 / 60, 5.8
FACE_RADIUS_M = 0.2
TO_EYE = np.array([*ahead(TO_CAMERA, math.cos(math.radians(PITCH))), math.sin(math.radians(PITCH))])


class Slices:
    """Stands in for the renderer, and keeps the corners of each slice that is drawn."""

    mesh = catalogue()["slice"](Kit(high=False))

    def __init__(self):
        self.movers, self.points = self, []

    def add(self, prop, placing):
        x, y, z, heading, scale = placing
        self.points.append(self.mesh.at(x, y, z, h=heading, s=scale).points)


@pytest.fixture(autouse=True)
def plain_placings(monkeypatch):
    monkeypatch.setattr("floe.view.figure.copy_at", lambda x, y, z, heading, s: (x, y, z, heading, s))


def covers_the_face(figure):
    pose, stack = figure.pose, Slices()
    figure.draw_stack(stack, LOOK, ["slice"] * 14, tray=False)
    from_head = np.concatenate(stack.points) - (pose.x, pose.y, HEAD_Z * LOOK.height)
    nearer = from_head @ TO_EYE
    aside = np.linalg.norm(from_head - np.outer(nearer, TO_EYE), axis=1)
    return bool(np.any((nearer > 0) & (aside < FACE_RADIUS_M)))


@pytest.mark.parametrize("turn", [45, 100, 180, 290])
def test_the_stack_never_covers_the_face_while_running_turning_or_stopping(turn):
    for degrees in range(0, 360, 15):
        figure = Figure((0, 0))
        for heading, speed in ((degrees, RUNNING_M_PER_S), (degrees + turn, RUNNING_M_PER_S), (0, 0)):
            east, north = ahead(TO_CAMERA + math.radians(heading), speed * FRAME_S)
            for frame in range(30):
                figure.move((figure.pose.x + east, figure.pose.y + north), FRAME_S, loaded=True)
                assert frame % 3 or not covers_the_face(figure), (degrees, heading, frame)


def test_people_stride_while_they_walk_and_settle_when_they_stop():
    figure = Figure((0, 0))
    for frame in range(60):
        figure.move((frame * 0.07, 0), FRAME_S)
    assert figure.pose.stride > 0.9
    for _ in range(60):
        figure.move((figure.pose.x, 0), FRAME_S)
    assert figure.pose.stride < 0.01
