from collections import Counter
from copy import copy
from itertools import pairwise

import pytest

from floe.app.picture import turn_to
from floe.audio.catalogue import CUES, LOOPS
from floe.content.rulebook import load_cellar
from floe.sim.cellar.ring import Bout, Phase
from floe.sim.core.geometry import between
from floe.sim.core.seasons import Season
from floe.view.soundscape.below import Below as Rooms
from floe.view.soundscape.din import brought_up_to, din_of
from floe.view.soundscape.listener import Listener
from tests.below import Below
from tests.story import Story, reloaded

DOCK, ROAD, HALL, GARDEN = (0, 3), (10, -9), (-4, -8), (-4, -25)
RINGSIDE = (-4.4, -3.5)
ROOMS = {
    "ringside": RINGSIDE,
    "by the stands": (-10.8, 6),
    "far wall": (3.3, -2),
    "landing": (8, 1.5),
    "hearth": (8, -4),
    "workshop": (8, -10),
    "prep": (16, -5),
    "grow": (16, 4),
    "office": (7, 6),
}
LENGTHS_S = {Phase.SOUP: 20, Phase.SEATING: 5, Phase.FIGHT: 15, Phase.RESULT: 7}
CHARGE_S = 25


class Ear:
    """Stands in for the mixer."""

    def __init__(self, game):
        self.gains, self.pans, self.calls = Counter(), {}, []
        self.listener = Listener(game, self)

    def loop(self, name, gain, *, pan, rise_s, fall_s):
        assert name in LOOPS
        assert 0 <= gain <= 1
        if gain:
            self.gains[name.removeprefix("ambience/")], self.pans[name.removeprefix("ambience/")] = gain, pan

    def play(self, cue, **how):
        assert cue in CUES
        self.calls.append(cue.partition("/")[2])

    def listen(self, seconds=1, night=0):
        for _ in range(seconds):
            self.gains.clear()
            self.listener.update(1, night)
        return self


def at(story, spot, season=Season.WINTER):
    story.walk_to(spot)
    turn_to(story.game, season)
    return Ear(story.game).listen()


@pytest.fixture
def restaurant():
    story = Story()
    story.given_a_restaurant()
    return story


def test_the_sea_is_loudest_on_the_dock_and_comes_from_its_side(game):
    dock, road, house = (at(game, spot) for spot in (DOCK, ROAD, "her_house"))
    assert dock.gains["sea"] > 0.95 > 0.6 > road.gains["sea"] > 0
    assert house.gains["sea"] < 0.6
    assert house.pans["sea"] < -0.5


def test_each_season_has_its_own_wind_and_creatures(game):
    heard = {season: at(game, DOCK, season).listen(300) for season in Season}
    assert max(Season, key=lambda season: heard[season].gains["wind"]) is Season.WINTER
    assert [season for season in Season if heard[season].gains["cicadas"]] == [Season.SUMMER]
    assert [season for season in Season if "blackbird" in heard[season].calls] == [
        Season.SPRING,
        Season.SUMMER,
    ]
    assert all(10 < ear.calls.count("gull") < 45 and not ear.gains["crickets"] for ear in heard.values())


def test_crickets_come_with_dusk_and_birds_sleep_at_night(restaurant):
    ear = at(restaurant, GARDEN, Season.SUMMER)
    ear.calls.clear()
    assert ear.listen(120, night=1).gains["crickets"] > 0.8
    assert not ear.calls


def test_it_rains_only_at_her_house(game):
    house, dock = (at(game, spot, Season.SUMMER).gains for spot in ("her_house", DOCK))
    assert (house["rain"], house["cicadas"], dock["rain"]) == (1, 0, 0)


def test_the_hall_muffles_the_outdoors(restaurant):
    hall, garden = (at(restaurant, spot).gains for spot in (HALL, GARDEN))
    assert hall["wind"] < garden["wind"] / 3
    assert hall["behind_walls"] > 0.5
    assert not garden["behind_walls"]


def test_the_murmur_grows_with_the_diners_and_stays_in_the_restaurant():
    story = Story()
    story.given_a_restaurant(quiet=False)
    assert not Ear(story.game).listen().gains["table_talk"]
    story.walk_to(HALL)
    talk = {}
    for _ in range(20):
        story.run(2)
        gains = Ear(story.game).listen().gains
        talk[len(story.crew("diners"))] = gains["table_talk"] + gains["diners"]
    levels = [talk[count] for count in sorted(talk)]
    assert levels == sorted(set(levels))
    assert len(levels) > 2
    assert at(story, DOCK).gains["table_talk"] < 0.15


def test_the_cellar_shuts_the_world_out_and_has_a_fire_by_the_pot():
    story = Below()
    pot, ring = (at(story, spot, Season.SUMMER).listen(60) for spot in ("pot_pad", "watch_pad"))
    assert pot.gains.keys() == {"cellar", "hearth"}
    assert pot.gains["hearth"] > 0.8 > 0.1 > ring.gains["hearth"]
    assert not pot.calls


def test_the_crowd_falls_off_room_by_room():
    rooms = Rooms(load_cellar())
    reach = {name: rooms.crowd(spot) for name, spot in ROOMS.items()}
    assert reach["ringside"] == reach["by the stands"] == 1
    assert reach["far wall"] == pytest.approx(0.5, abs=0.05)
    assert reach["far wall"] > reach["landing"] > reach["hearth"] > reach["workshop"] > reach["grow"] > 0
    assert (reach["prep"], reach["office"]) == (reach["workshop"], reach["grow"])


def test_the_crowd_eases_through_every_doorway_and_not_through_a_wall():
    rooms = Rooms(load_cellar())
    tour = [(1, 1.6), (6.6, 1.6), (6.6, 6), (6.6, 2), (5.4, 1), (5.4, -4), (6.6, -5), (6.6, -10), (6.6, -4.6)]
    tour += [(19, -4.6), (19, 4), (19, -4.6), (8, -4.6), (6, -5.6), (1, -5.6)]
    levels = [rooms.crowd(between(*leg, step / 200)) for leg in pairwise(tour) for step in range(200)]
    assert max(abs(after - before) for before, after in pairwise(levels)) < 0.012
    assert rooms.crowd((4.1, 7)) == rooms.crowd(ROOMS["office"])


def din(seconds, opponent="boss_1", crowd=160, fed=100):
    began = 0
    for phase, length in LENGTHS_S.items():
        if seconds < began + length:
            times = {"phase_began": began * 1000, "phase_ends": (began + length) * 1000}
            bout = Bout(opponent=opponent, phase=phase, crowd=crowd, fed=[0] * fed, **times)
            return din_of(bout, seconds * 1000)
        began += length
    raise AssertionError(seconds)


def test_a_fight_can_be_followed_by_ear():
    arriving, stepped_up, ready, stamp = (din(seconds) for seconds in (1, 9, 17.1, 17.3))
    assert arriving.chant == 0 < stepped_up.chant < ready.chant < stamp.chant - 0.3
    assert sum(din(CHARGE_S - 1)) < 0.1
    charge, push, edge, finish = (din(CHARGE_S + seconds) for seconds in (0.5, 4.5, 12.5, 14))
    assert charge.roaring == 1
    assert 0.3 < push.roaring < 0.6 < 0.9 < edge.roaring
    assert edge.cheering == 0 < finish.roaring < finish.cheering
    bow, over = din(CHARGE_S + 19), din(46.99)
    assert bow.clapping == max(bow) == 1
    assert over == pytest.approx(din(0), abs=0.01)


@pytest.mark.parametrize("fed", [20, 81, 160])
def test_the_crowd_never_drops_suddenly_or_falls_silent(fed):
    heard = [din(step / 20, fed=fed) for step in range(47 * 20)]
    assert all(one.murmur > 0 and min(one) >= 0 and max(one) <= 1 for one in heard)
    drops = (was - now for before, after in pairwise(heard) for was, now in zip(before, after, strict=True))
    assert max(drops) < 0.13


def test_an_upset_has_the_biggest_cheer_and_a_small_house_the_least_voice():
    winner_known = CHARGE_S + 14.5
    upset, loss = (din(winner_known, fed=fed).cheering for fed in (100, 20))
    full, small = (din(winner_known, "local", crowd).cheering for crowd in (150, 11))
    assert upset > 1.7 * max(full, loss)
    assert full > 2 * small > 0


def test_a_fight_is_heard_through_with_one_outcry_a_beat_and_a_loaded_save_hears_the_same():
    story = Below()
    story.ring_the_gong()
    ear = at(story, "watch_pad")
    story.run_to(Phase.SEATING)
    for step in range(52):
        story.run(0.5)
        ear.listen()
        if step == 20:
            loaded = Ear(reloaded(story.game)).listen()
            assert (loaded.gains, loaded.calls) == (ear.gains, [])
    assert ear.calls == ["crowd_roar", "crowd_gasp", "crowd_groan", "crowd_applause"]


def test_a_bout_that_lags_is_heard_as_it_will_have_played_out():
    story = Below()
    story.fight(bowls=40)
    stale = copy(story.bout)
    for _ in range(12):
        story.run(4.3)
        assert din_of(brought_up_to(stale, story.ring, story.now), story.now) == din_of(story.bout, story.now)


def test_on_the_dock_the_crowd_is_faint_and_muffled():
    story = Below()
    story.fight(bowls=40)
    story.climb()
    story.run(10)
    crowd = {name: gain for name, gain in Ear(story.game).listen().gains.items() if name.startswith("crowd")}
    assert crowd.keys() == {"crowd_far_murmur"}
    assert crowd["crowd_far_murmur"] < 0.1
