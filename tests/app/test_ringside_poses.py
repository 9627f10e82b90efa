import pytest

from floe.app.poses.ringside import POSES
from floe.content.files import BadInputError
from floe.sim.cellar.ring import Phase
from tests.below import bout_of, campaign


@pytest.mark.parametrize(
    ("pose", "phase", "shows"),
    [
        ("banner", Phase.ENTRY, "Yokobashiri"),
        ("strip", Phase.SOUP, "151 to win"),
        ("fight", Phase.FIGHT, "FIGHT!"),
        ("win", Phase.RESULT, "YOU WIN"),
    ],
)
def test_each_pose_finds_its_moment_of_a_bosss_night(booth, pose, phase, shows):
    booth.start(game := campaign("boss_2"))
    POSES[pose](booth.app)
    booth.run(1.5, dt=0.25)
    assert (bout_of(game).opponent, bout_of(game).phase) == ("boss_2", phase)
    assert any(shows in line for line in booth.lines)


@pytest.mark.parametrize("pose", POSES)
def test_on_the_shore_each_says_where_to_start(booth, game, pose):
    booth.begin(game)
    with pytest.raises(BadInputError, match="--start cellar"):
        POSES[pose](booth.app)
