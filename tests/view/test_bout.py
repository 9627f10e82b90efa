"""The script of a bout, and the wrestlers in the real app."""

import math
from itertools import pairwise

import pytest

from floe.kit.props.arena.ring import CIRCLE, HALF
from floe.sim.cellar.balance import BOSSES
from floe.sim.cellar.map import BAR, BOWL
from floe.sim.cellar.ring import LOCAL, Bout, Phase, RingGong
from floe.view.cellar.beats import FIGHT_S, FINISH_S, RESULT_S, STRAW, Beat, moment
from floe.view.cellar.sumo.marks import Hit
from floe.view.cellar.sumo.script import roles
from tests.below import OPPONENTS, Below

LENGTHS = {Phase.SOUP: 30, Phase.SEATING: 5, Phase.FIGHT: FIGHT_S, Phase.RESULT: RESULT_S}
STEP_S = 0.05
WEST_TUNNEL = (-10.65, 7.6)
TOURED = ["scene/tour"]


def bout(phase, opponent="boss_1", fed=60, number=1):
    fields = {"opponent": opponent, "number": number, "phase": phase, "crowd": 100, "fed": [0] * fed}
    return Bout(id=0, job="ring", phase_ends=round(LENGTHS[phase] * 1000), **fields)


def film(of, until=None):
    return [roles(of, step * STEP_S) for step in range(round((until or LENGTHS[of.phase]) / STEP_S) + 1)]


def leads(fed):
    return [moment(bout(Phase.FIGHT, fed=fed), now).lead for now in range(0, 15001, 100)]


def hits_of(opponent):
    return {hit for phase in LENGTHS for _, hit in roles(bout(phase, opponent), 0)[1].hits}


def test_the_struggle_is_as_close_as_the_crowd():
    assert min(leads(51)) < -0.8
    assert min(leads(51)) < min(leads(70)) < min(leads(100)) == 0
    assert max(leads(50)) == pytest.approx(STRAW)
    assert (leads(51)[-1], leads(50)[-1]) == (1, -1)


def test_a_bout_goes_through_every_beat_in_order():
    beats = [
        moment(bout(phase), now).beat
        for phase in LENGTHS
        for now in range(0, int(LENGTHS[phase] * 1000), 200)
    ]
    assert list(dict.fromkeys(beats)) == list(Beat)


@pytest.mark.parametrize("fed", [49, 51])
@pytest.mark.parametrize("opponent", [LOCAL, *OPPONENTS])
def test_both_stay_in_until_the_finish_and_only_the_loser_leaves_the_ring(opponent, fed):
    fight, result = bout(Phase.FIGHT, opponent, fed), bout(Phase.RESULT, opponent, fed)
    assert max(math.hypot(*role.mark[:2]) for frame in film(fight, FINISH_S) for role in frame) < CIRCLE + 0.1
    champion, other = roles(result, 2)
    winner, loser = (champion, other) if opponent == LOCAL or fed > 50 else (other, champion)
    assert abs(winner.mark.x) < CIRCLE < HALF < loser.mark.x * loser.who.side


@pytest.mark.parametrize(("opponent", "fed"), [(LOCAL, 0), ("boss_2", 90), ("boss_4", 10), ("boss_5", 51)])
def test_nobody_jumps_from_the_crouch_to_the_walk_off(opponent, fed):
    frames = [frame for phase in list(LENGTHS)[1:] for frame in film(bout(phase, opponent, fed))]
    steps = [a.mark.distance_to(b.mark) for pair in pairwise(frames) for a, b in zip(*pair, strict=True)]
    assert max(steps) < 14 * STEP_S


def test_locals_differ_and_go_out_in_different_ways():
    losers = [roles(bout(Phase.RESULT, LOCAL, number=number), 1)[1] for number in range(4)]
    assert len({loser.who for loser in losers}) == 4
    assert len({loser.mark.stance for loser in losers}) == 3


def test_each_boss_has_his_trick():
    tricks = [hits_of(boss) - hits_of(LOCAL) for boss in BOSSES]
    assert tricks == [{Hit.INK}, {Hit.SNAP}, {Hit.QUAKE}, {Hit.SNAP}, {Hit.INFLATE, Hit.DEFLATE}]


def test_the_crab_walks_in_sideways():
    def straightness(opponent):
        before, after = (roles(bout(Phase.SOUP, opponent), seconds)[1].mark for seconds in (6.5, 6.6))
        return abs(math.cos(math.atan2(before.x - after.x, after.y - before.y) - after.heading))

    assert straightness("boss_2") < 0.1 < 0.9 < straightness("boss_1")


def test_the_puffer_swells_while_he_leads_and_goes_flat_when_beaten():
    fight = bout(Phase.FIGHT, "boss_5", 51)
    assert [roles(fight, seconds)[1].mark.stance.puff for seconds in (0.3, 4.6, 8.5, 12.5)] == [1, 0, 1, 0]
    assert roles(bout(Phase.RESULT, "boss_5", 51), 2)[1].mark.stance.puff < -1


@pytest.fixture
def tracks(booth, monkeypatch):
    """Everywhere that each creature has been drawn, whether or not the camera was on it."""
    seen = {}

    def add(name, at, *rest, **named):
        seen.setdefault(name, []).append(at)

    monkeypatch.setattr(booth.app.renderer.creatures, "add", add)
    monkeypatch.setattr("floe.view.show.Show.is_in_view", lambda *_, **__: True)
    return seen


def at_the_gong(phase, seconds):
    game = Below()
    game.walk_to("gong_pad")
    game.put(BAR, BOWL, 5)
    game.run_to(phase)
    game.run(seconds)
    return game


@pytest.mark.parametrize(("phase", "seconds"), [(Phase.SOUP, 5), (Phase.SOUP, 12), (Phase.FIGHT, 8)])
def test_a_local_cut_short_by_the_gong_leaves_by_the_tunnel(booth, tracks, phase, seconds):
    game = booth.begin(at_the_gong(phase, seconds), TOURED)
    assert game.send(RingGong()) is None
    booth.run_until(lambda: "practice" in tracks, dt=0.1)
    booth.run(0.5, dt=0.1)
    (local,) = (track for name, track in tracks.items() if name.startswith(LOCAL))
    assert math.dist(local[-1][:2], WEST_TUNNEL) < 1.2
    assert math.dist(tracks["practice"][0][:2], WEST_TUNNEL) < 1.2
    assert max(math.dist(*step) for track in tracks.values() for step in pairwise(track)) < 1.5


def test_a_game_resumed_in_mid_fight_shows_the_grapple_at_once_and_replays_no_sound(booth, tracks):
    booth.begin(at_the_gong(Phase.FIGHT, 8), TOURED)
    (local,) = (track for name, track in tracks.items() if name.startswith(LOCAL))
    assert math.dist(local[0], tracks["champion"][0]) < 2
    assert "clash" not in booth.sounds
    booth.run(7, dt=0.25)
    assert {"clash", "tumble"} <= booth.sounds


def test_the_drummers_come_with_the_underground_arena(booth, tracks):
    game = booth.begin(Below(), TOURED)
    assert "drummer" not in tracks
    game.own("back_alley", "underground_arena")
    booth.begin(game, TOURED)
    assert len(set(tracks["drummer"])) == 2
