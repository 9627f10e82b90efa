import pytest

from floe.ui.hud import guidance
from floe.ui.hud.pointers import point_at
from floe.view.aiming import WORKED
from tests.story import Story


def seen_at(booth, x, y, z=0):
    return booth.scene.show.renderer.stage.project(x, y, z)


def middle_of(booth, rect):
    return rect.x / booth.ui.width, rect.y / booth.ui.height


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


def test_a_click_on_the_tutorials_words_or_on_the_goal_walks_there(booth, monkeypatch):
    story, bubbles = Story(), []
    monkeypatch.setattr(
        guidance, "point_at", lambda *a, **k: bubbles.append(point_at(*a, **k)) or bubbles[-1]
    )
    booth.begin(story, lessons=())
    booth.frame()
    booth.click(middle_of(booth, bubbles[-1]))
    assert story.player.walk.path[-1] == story.spot("fishing_pad")

    story = Story()
    booth.begin(story)
    booth.settings.controls_seen = True
    booth.run(0.2)
    booth.click(middle_of(booth, booth.app.mode.sitting.hud.guidance.chip_at))
    assert story.player.walk.path[-1] == story.spot("bigger_arms")


def test_every_worked_prop_is_on_a_map_and_has_a_size(game):
    placings = [placing for area in (game.rules.shore, game.rules.cellar) for placing in area.props]
    sized = {one.prop for one in placings if one.prop in WORKED and all(one.solid or WORKED[one.prop].size)}
    assert sized == set(WORKED)
