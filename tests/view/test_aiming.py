import pytest

from floe.view.aiming import WORKED
from tests.story import Story


def seen_at(booth, x, y, z=0):
    return booth.scene.show.renderer.stage.project(x, y, z)


@pytest.mark.parametrize(
    ("pointed_at", "pad"),
    [
        ((1.4, 3.4, 0), "pile_pad"),
        ((1.0, 5.4, 0.5), "pile_pad"),
        ((2.5, -4.5, 1.0), "counter_pad"),
        ((2.5, -4.5, 2.4), "counter_pad"),
    ],
)
def test_a_click_on_a_pad_or_on_what_it_works_leads_to_its_middle(booth, pointed_at, pad):
    story = Story()
    booth.begin(story)
    assert booth.scene.goal_under(*seen_at(booth, *pointed_at)) == story.spot(pad)


def test_bare_floor_is_itself_unless_the_tutorials_arrow_hangs_in_front(booth):
    story = Story()
    booth.begin(story)
    scene, pad = booth.scene, story.spot("counter_pad")
    assert scene.goal_under(*seen_at(booth, -4, 1)) == pytest.approx((-4, 1), abs=0.01)
    arrow = seen_at(booth, *pad, 1.8)
    assert scene.goal_under(*arrow) != pad
    scene.guide_to = pad
    assert scene.goal_under(*arrow) == pad


def test_every_worked_prop_is_on_a_map_and_has_a_size(game):
    placings = [placing for area in (game.rules.shore, game.rules.cellar) for placing in area.props]
    sized = {one.prop for one in placings if one.prop in WORKED and all(one.solid or WORKED[one.prop].size)}
    assert sized == set(WORKED)
