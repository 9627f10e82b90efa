import numpy as np
import pytest

from floe.kit.catalogue import catalogue
from floe.kit.shapes import Kit
from floe.view.shore.scene import MOVING_PROPS
from tests.story import rules_with

PROPS = catalogue()


@pytest.mark.parametrize("name", PROPS)
def test_a_prop_builds_on_high_and_low(name):
    high, low = (PROPS[name](Kit(high=high)) for high in (True, False))
    for mesh in (high, low):
        assert np.isfinite(mesh.vertices).all()
        assert 0 <= mesh.triangles.min() <= mesh.triangles.max() < len(mesh.vertices)
    assert 0 < len(low.triangles) <= len(high.triangles)


def test_the_map_and_the_scene_name_only_real_props():
    shore = rules_with().shore
    assert {*(placing.prop for placing in shore.props), *MOVING_PROPS} - set(PROPS) == set()


def test_the_map_names_only_real_spots_on_props_that_it_places():
    shore = rules_with().shore
    things = (*shore.heaps.values(), *shore.till_heaps.values(), *shore.extras)
    spots = {f"{placing.prop}.{spot}" for placing in shore.props for spot in PROPS[placing.prop].spots}
    assert set() < {thing.on for thing in things if thing.on} <= spots
