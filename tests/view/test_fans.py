from collections import Counter
from functools import cache
from itertools import pairwise

import numpy as np
import pytest

from floe.content.rulebook import load_cellar
from floe.kit.catalogue import catalogue
from floe.kit.fans import fan_mesh
from floe.kit.props.stands import seating
from floe.kit.shapes import Kit
from floe.render.throng import Column
from floe.sim.cellar.map import BAR, BOWL
from floe.sim.cellar.ring import Phase
from floe.sim.core.geometry import Box
from floe.sim.core.world import Upgrades
from floe.view.cellar.beats import moment
from floe.view.cellar.house.evening import Evening
from floe.view.cellar.house.hall import Hall, flat
from floe.view.cellar.house.house import STANDS_SIZE, House
from floe.view.cellar.house.tween import POSE_S
from tests.below import Below

CELLAR = load_cellar()


@cache
def hall():
    return Hall(CELLAR, catalogue(), Upgrades({"grand_hall": 1}))


def least_gap(places):
    return (np.abs(places[:, None] - places) + 99 * np.eye(len(places))).min()


class Night:
    """Follows one bout as the view does."""

    def __init__(self, story):
        self.story = story
        self.evening = Evening(hall(), story.ring, story.bout)
        self.house = House(self.evening, hall().ring, self.now)

    @property
    def now(self):
        return self.story.game.now / 1000

    def run(self, seconds, bowls_a_second=0):
        """Where everyone is, five times a second."""
        seen = []
        for _ in range(round(seconds * 5)):
            if bowls_a_second:
                self.story.put(BAR, BOWL, bowls_a_second // 5)
            self.story.run(0.2)
            if self.story.bout.number == self.evening.number:
                self.evening.follow(self.story.ring, self.story.bout)
            else:
                self.evening.dismiss(self.now)
            seen.append(self.evening.at(self.now))
        return seen

    def rows(self):
        return self.house.rows(self.now, 1, moment(self.story.bout, self.story.game.now))


def boss_night(beaten):
    story = Below(beaten=beaten)
    story.ring_the_gong()
    story.run_to(Phase.ENTRY)
    return Night(story)


def local_night(bowls):
    story = Below()
    story.put(BAR, BOWL, bowls)
    story.run_to(Phase.SOUP)
    return Night(story)


@cache
def the_final():
    night = boss_night(beaten=5)
    return night, night.run(6) + night.run(45, bowls_a_second=15) + night.run(26)


def test_the_stands_alone_seat_the_biggest_crowd_with_room_for_every_head():
    points = fan_mesh(Kit(high=True), fine=True).points
    head = np.ptp(points[np.abs(points[:, 2] - 1.05) < 0.2, 0])
    assert len(seating.seats()) >= 1080
    assert least_gap(flat(hall().ways_in[:, -1])) >= min(seating.SEAT_M, head * STANDS_SIZE) - 1e-6


def test_the_venues_furnish_24_48_90_and_150_seats():
    counts = Counter(seat.venue for seat in seating.seats())
    in_boxes = len(hall().ways_in) - len(seating.seats())
    totals = np.cumsum([counts[0], counts[1], counts[2], counts[3] + in_boxes])
    assert totals.tolist() == [24, 48, 90, 150]


def test_the_stands_are_placed_where_their_seats_are():
    stands = ("north_stand", "west_stand", "cushioned_benches", "bleachers", "upper_tier", "gilded_stalls")
    assert {one.at for one in CELLAR.props if one.prop in stands} == {seating.CORNER}


@pytest.mark.parametrize(("high", "most"), [(True, 125), (False, 92)])
def test_a_far_fan_takes_few_triangles(high, most):
    assert len(fan_mesh(Kit(high=high), fine=False).triangles) <= most


def test_a_bosss_crowd_is_all_in_and_in_purple_when_his_bell_starts():
    night = boss_night(beaten=5)
    night.run(6)
    assert night.rows()[:, Column.TEAM].tolist() == [-1] * 1080


@pytest.mark.parametrize(("bowls", "held_at"), [(30, 9), (4, 21), (30, 46)])
def test_held_for_a_scene_they_get_where_they_were_going_and_nobody_jumps_back(bowls, held_at):
    night, usual = local_night(bowls), local_night(bowls)
    seen = night.run(held_at)[-1:]
    for _ in range(40):
        night.evening.wind_down(night.now, 0.2)
        seen.append(night.evening.at(night.now))
    assert seen[0].speeds.any() and not seen[-1].speeds.any()
    assert np.abs(seen[-1].places - seen[0].places).max() > 1
    seen += night.run(10)
    for before, after in pairwise(seen):
        is_seen = (before.presence > 0) & (after.presence > 0)
        assert (np.abs(after.places - before.places)[is_seen] < 1.5).all()
    # The rules catch up with them.
    assert night.run(12)[-1].places == pytest.approx(usual.run(held_at + 22)[-1].places)


def test_nobody_walks_through_the_ring_the_bar_the_furniture_or_a_pad():
    places = np.concatenate([where.places[where.heights < 0.01] for where in the_final()[1]])
    assert np.abs(places - hall().floor.bar).min() > 1.9
    for at in (*(pad.at for pad in CELLAR.pads.values()), *CELLAR.tiles.values()):
        assert np.abs(places - complex(*at)).min() > 0.6
    for one in CELLAR.props:
        if one.solid and one.prop != "vip_box":
            box, x, y = Box.around(one.at, *one.solid).grown(-0.1), places.real, places.imag
            assert not ((box.west < x) & (x < box.east) & (box.south < y) & (y < box.north)).any(), one.prop


def test_nobody_jumps_from_place_to_place():
    seen = the_final()[1]
    steps = np.abs(np.diff([where.places for where in seen], axis=0))
    is_there = np.array([where.presence > 0 for where in seen])
    assert steps[is_there[1:] & is_there[:-1]].max() < 3.2


def test_frame_by_frame_they_glide_along_their_ways_one_pose_behind():
    night = boss_night(beaten=1)
    night.run(2)
    fight, began, frames = moment(night.story.bout, night.story.game.now), night.now, []
    for frame in range(60):
        night.house.rows(began + frame / 60, 1 / 60, fight)
        frames.append([complex(*night.house.head(fan)[:2]) for fan in range(night.evening.crowd)])
    first, last = night.evening.at(began), night.evening.at(began + 59 / 60 - POSE_S)
    walking = (first.presence == 1) & (first.speeds > 1) & (last.speeds > 1)
    steps = np.abs(np.diff(frames[6:], axis=0))[:, walking]
    assert walking.sum() > 10
    assert 0 < steps.min() <= steps.max() < 0.3
    assert np.abs(frames[-1] - last.places)[walking].max() < 0.2


def test_for_the_fight_each_has_a_seat_of_their_own_and_the_fed_are_orange():
    night = the_final()[0]
    rows, fed = night.rows(), len(night.story.bout.fed)
    assert night.story.bout.phase is Phase.FIGHT
    assert (night.house.where.settled == 1).all()
    assert least_gap(night.house.where.places) > 0.5
    assert rows[:, Column.TEAM].tolist() == [1] * fed + [-1] * (1080 - fed)


def test_fans_who_are_turned_cross_to_the_champions_side_though_they_are_most_of_the_house():
    night = boss_night(beaten=2)
    night.run(6)
    night.run(25, bowls_a_second=10)
    night.run(15)
    fed, places = len(night.story.bout.fed), night.evening.at(night.now).places
    assert night.evening.crowd * 0.7 < fed < night.evening.crowd
    bearings = np.angle((places - hall().ring) / (-1 + 1j))
    assert bearings[:fed].max() <= bearings[fed:].min()


@pytest.mark.parametrize("seconds", [3, 20, 39, 44])
def test_a_crowd_is_found_as_it_was_by_a_view_that_starts_late(seconds):
    night = boss_night(beaten=2)
    watched = night.run(seconds, bowls_a_second=5)[-1]
    assert np.allclose(Night(night.story).house.where.places, watched.places)


def test_bowls_are_taken_at_the_bar_and_never_on_the_hatchs_side():
    night = local_night(bowls=11)
    night.run(20)
    served = enumerate(night.evening.served)
    from_the_bar = np.array([night.evening.at(time).places[fan] for fan, time in served]) - hall().floor.bar
    assert len(from_the_bar) == 11
    assert np.abs(from_the_bar).max() < 2.8
    assert np.abs(np.degrees(np.angle(from_the_bar))).min() > 50


def test_a_locals_unfed_fans_go_home_and_the_fed_stand_for_the_charge():
    night = local_night(bowls=4)
    night.run(26)
    assert not night.rows()[:, Column.SIT].any()
    night.run(2.4)
    assert night.rows()[:, Column.TEAM].tolist() == [1] * 4


def test_a_dropped_bouts_fans_walk_out():
    night = local_night(bowls=3)
    night.run(12)
    night.story.ring_the_gong()
    counts = [where.presence.sum() for where in night.run(20)]
    assert counts[0] > 8
    assert counts[-1] == 0
    assert night.evening.over < night.now
