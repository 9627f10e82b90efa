import numpy as np
import pytest
from numpy.testing import assert_allclose

from tests.kit.gltf.drafts import STANDING

QUARTER_TURN = (0, 0, 0.5**0.5, 0.5**0.5)
SLIDE = [(0, 0, 0), (4, 0, 0)]
# With the slopes into and out of each key.
SPLINE = [(9, 9, 9), (0, 0, 0), (8, 0, 0), (0, 0, 0), (4, 0, 0), (9, 9, 9)]


@pytest.mark.parametrize(
    ("interpolation", "values", "expected"),
    [("LINEAR", SLIDE, [0, 1, 4]), ("STEP", SLIDE, [0, 0, 4]), ("CUBICSPLINE", SPLINE, [0, 2.875, 4])],
)
def test_an_object_moves_between_its_keys_and_rests_outside_them(
    draft, read, interpolation, values, expected
):
    model = read(draft.shape().animate(0, "translation", [1, 3], values, interpolation))
    (clip,) = model.clips
    assert clip.seconds == 3
    assert_allclose([clip.pose(time).points[0, 0] for time in (0, 1.5, 9)], expected)
    assert "Animation off" in model.warnings[0]


@pytest.mark.parametrize("sign", [1, -1])
def test_a_turn_is_even_and_takes_the_short_way(draft, read, sign):
    draft.shape().animate(0, "rotation", [0, 3], [(0, 0, 0, 1), np.multiply(QUARTER_TURN, sign)])
    assert_allclose(read(draft).clips[0].pose(1).points[1], (3**0.5 / 2, 0, 0.5), atol=1e-6)


def test_a_skin_follows_its_joints_and_not_its_object(draft, read):
    model = read(draft.skinned().animate(1, "rotation", [0, 1], [(0, 0, 0, 1), QUARTER_TURN]))
    assert_allclose(model.mesh.points, STANDING, atol=1e-6)
    assert_allclose(model.clips[0].pose(1).points, [(0, 0, 0), (1, 0, 1), (-1, 0, 1)], atol=1e-6)
    assert model.spots == {}


def test_shape_keys_apply_at_rest_and_in_a_clip(draft, read):
    targets = [{"POSITION": draft.accessor([(0, 0, 0), (0, 0, 0), tip])} for tip in ((0, 2, 0), (4, 0, 0))]
    draft.shape(more={"targets": targets}).animate(0, "weights", [0, 1], [0, 0, 0, 1])
    draft["meshes"][0]["weights"] = [0.5, 0]
    model = read(draft)
    assert_allclose([model.mesh.points[2], model.clips[0].pose(0.25).points[2]], [(0, 0, 3), (1, 0, 2)])


def test_an_object_may_shrink_to_nothing(draft, read):
    model = read(draft.shape(NORMAL=np.eye(3)).animate(0, "scale", [0, 1], [(1, 1, 1), (0, 0, 0)]))
    pose = model.clips[0].pose(1)
    assert not pose.vertices[:, :6].any()
    assert (pose.triangles == model.mesh.triangles).all()
