import math

import pytest

from floe.content.text import load_words
from floe.kit.creatures.cast import CAST
from floe.kit.creatures.stances import Stance
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.ring import Phase
from floe.sim.core.evening import Fix
from floe.view.cellar.patter import Patter
from floe.view.cellar.remarks import Remarks
from floe.view.cellar.undertow.company.posing import moment_of, reach_for
from floe.view.cellar.undertow.places import Place
from floe.view.cellar.undertow.rumours import rumours
from floe.view.house_band import count_at
from floe.view.story.cast import GESTURES
from floe.view.story.script import load_scripts
from tests.below import Below
from tests.evening import in_the_club

WORDS = load_words()


def test_what_gus_has_heard_is_what_then_happens():
    game = in_the_club(None, 0, "cellar.opponents.boss_3.crowd=91", "cellar.opponents.boss_3.bell_s=20.0")
    crowd, bell, pace, prize = rumours(game.game, WORDS)
    assert all(WORDS("names.boss_3") in line for line in (crowd, bell, pace, prize))
    game.ring_the_gong()
    game.run_to(Phase.SOUP)
    bout = game.bout
    assert (bout.crowd, bout.to_win, bout.phase_ends - bout.phase_began) == (91, 46, 20_000)
    assert all(("91 fans" in crowd, "46 bowls" in crowd, "20 seconds" in bell))
    assert all(("2.3 bowls" in pace, "600 chips" in prize))


@pytest.mark.parametrize("is_caught", [True, False])
def test_gus_gives_away_nothing_of_a_fix(is_caught):
    game = in_the_club()
    before, game.world.evening.fix = rumours(game.game, WORDS), Fix(50, 3, is_caught)
    assert rumours(game.game, WORDS) == before


def test_gus_moves_on_to_each_boss_and_has_no_rumour_after_the_last():
    game = in_the_club()
    for boss in BOSSES[2:]:
        assert WORDS(f"names.{boss}") in rumours(game.game, WORDS)[0]
        game.beat(boss)
    assert rumours(game.game, WORDS) == []


def test_every_regular_has_several_lines_and_comes_round_to_the_first_again():
    patter = Patter(WORDS, "regulars")
    topics = [key.split(".")[1] for key in WORDS.lines if key.startswith("regulars.")]
    for topic in set(topics):
        *lines, again = (patter.next(topic) for _ in range(topics.count(topic) + 1))
        assert (len(set(lines)), again) == (len(lines), lines[0])
        assert len(lines) > 2 or topic.endswith("_left")


def test_mr_fugu_speaks_of_whom_he_pays_only_once_they_are_met():
    remarks, harry = Remarks(Below(beaten=3).game, WORDS), WORDS("names.harry")
    assert not any(harry in remarks.next() for _ in range(12))
    assert harry in remarks.next({"harry"})
    assert 0 < sum(harry in remarks.next({"harry"}) for _ in range(10)) < 4


def test_the_scripts_gestures_exist():
    assert {beat.gesture for script in load_scripts().values() for beat in script.beats} <= set(GESTURES)


def test_the_house_applauds_once_each_time_through_and_nods_on_three_and_two():
    moments = [moment_of(0, count_at(tenths / 10)) for tenths in range(1100)]
    applauding = [moment.tune.section for moment in moments if moment.applause]
    assert (set(applauding), len(applauding)) == ({"solo"}, pytest.approx(40, abs=1))
    pulses = [moment_of(0, count_at(beat * 60 / 104)).pulse for beat in (0, 1.5, 3, 4, 5)]
    assert pulses == pytest.approx([1, 0, 1, 0, 1], abs=1e-3)


def test_a_hand_reaches_for_a_point_in_the_world_whichever_way_its_owner_faces():
    tommy = CAST["tommy"]
    x, y, z = (tommy.size * metres for metres in tommy.build.shoulder)
    arm = tommy.size * math.dist(tommy.build.shoulder, tommy.build.wrist)
    facing_south = Place((3, 5, 1), math.pi)
    hand = reach_for("tommy", facing_south, Stance(), 1, (3 - x, 5 - y - arm, 1 + z))
    assert hand == pytest.approx((0, 1, 0), abs=1e-6)
