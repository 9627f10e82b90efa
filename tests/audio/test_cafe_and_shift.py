"""What is heard in the café and in Sushi Chef."""

from collections import Counter
from typing import get_args

import pytest

from floe.audio.catalogue import CAFE_CUES, CLUB_CUES, CUES, FIRST_CUES, LATER_CUES, LOOPS, SHIFT_CUES
from floe.audio.conductor import Moment, programme
from floe.audio.tables.cafe import CAFE
from floe.audio.tables.shift import SHIFT
from floe.sim.cafe import events as cafe
from floe.sim.cafe.building import Buy, Expand, Move, Sell, Turn, Undo
from floe.sim.cafe.world import Errand
from floe.sim.shift import events as shift
from floe.sim.shift.stations import Ingredient
from floe.sim.shift.world import Ending
from floe.view.soundscape.cafe import ambience_of, closeness
from tests.audio.test_sounds import heard, notes
from tests.cafe import Bistro, rich

A_COVER = [
    cafe.Arrived(1, 1),
    *(cafe.Did(1, errand, 1) for errand in Errand),
    cafe.Smiled(1, 1),
    cafe.Took(1, 4000, 0),
]


def cues(*happenings, **how):
    return [played.cue for played in heard(*happenings, **how)]


def test_every_cue_is_made_ready_by_one_game_or_another():
    assert {*FIRST_CUES, *LATER_CUES, *CAFE_CUES, *SHIFT_CUES, *CLUB_CUES} == CUES.keys()


def test_a_quiet_cafe_is_heard_from_the_chair_to_the_till():
    bistro = Bistro()
    bistro.until(lambda: bistro.heard(cafe.Took))
    in_turn = list(dict.fromkeys(cues(*bistro.events, gap=2, table=CAFE)))
    story = ["take_a_seat", "pencil", "ticket", "ladle", "pass_bell", "plate", "smile", "coins_down", "till"]
    assert in_turn == story


def test_a_hundred_guests_at_full_speed_are_a_few_sounds_a_second_of_every_kind():
    seconds, covers_a_second = 30, 10
    covers = A_COVER * covers_a_second * seconds
    played = Counter(cues(*covers, gap=seconds / len(covers), table=CAFE))
    assert 2 < played.total() / seconds < 4
    assert len(played) == 9 and min(played.values()) > 4


def test_each_kind_of_building_has_its_own_sound_and_undoing_it_the_opposite():
    bistro = rich()
    planter, stove = bistro.world.next_id, bistro.first("stove").id
    bistro.do(Buy("planter", (4, -2)), Move(planter, (4, -1)), Turn(stove), Sell(planter), Undo())
    bistro.do(Expand("east"), Undo())
    bistro.run(0.1)
    sounds = [cue.removeprefix("piece_") for cue in cues(*bistro.heard(cafe.Edited), table=CAFE)]
    assert sounds == ["place", "move", "turn", "sell", "place", "floor_strip", "sell"]


def test_the_room_is_heard_as_it_fills_and_only_the_harbour_while_it_is_paused():
    def loops(is_running=True):
        levels = ambience_of(bistro.cafe, 20, is_running)
        assert levels.keys() <= LOOPS.keys()
        return {name.removeprefix("ambience/") for name, level in levels.items() if level.gain}

    bistro = Bistro()
    assert loops() == {"moorings", "sea"}
    for loop in ("table_talk", "cutlery", "sizzle"):
        bistro.until(lambda loop=loop: loop in loops())
    assert loops(is_running=False) == {"moorings", "sea"}


def test_drawing_back_quietens_the_room_and_lets_in_the_harbour():
    assert 1 == closeness(13) > closeness(40) > closeness(90) > 0.3
    near, far = (ambience_of(Bistro().cafe, metres, True)["ambience/moorings"].gain for metres in (13, 90))
    assert near < far


def test_the_cafes_band_grows_with_its_furniture_and_nothing_else_is_kept_ready():
    opening = len(Bistro().world.room.pieces)
    asked = [list(programme(Moment(cafe_pieces=opening + more))) for more in (0, 3, 10, 25, 200)]
    assert [(request.tune, request.layers) for [request] in asked] == [("cafe", n) for n in range(1, 6)]


def test_a_shifts_band_follows_the_combo_and_waits_for_the_ending():
    def request(**how):
        [only] = programme(Moment(is_at_the_counter=True, **how))
        return only

    assert [request(combo=combo).layers for combo in (0, 1, 3, 6, 40)] == [1, 2, 3, 4, 4]
    assert request(combo=0).gain > request().gain > request(is_in_a_fanfare=True).gain == 0


def test_each_ingredient_is_a_higher_note_however_full_the_board():
    rising = notes(
        *(shift.Added(each, slot, 0) for slot, each in enumerate(get_args(Ingredient))), table=SHIFT
    )
    assert rising == sorted(set(rising)) and len(rising) == len(get_args(Ingredient))


def test_a_right_order_chimes_higher_through_a_combo():
    played = heard(*(shift.Plated("tuna_nigiri", (), 80, combo) for combo in range(1, 8)), table=SHIFT)
    assert [one.semitones for one in played if one.cue == "order_right"] == [-5, -3, 0, 2, 7, 7, 7]


def test_only_the_last_ten_seconds_tick():
    assert cues(*map(shift.Ticked, range(60, -1, -1)), gap=1, table=SHIFT) == ["last_seconds"] * 10


@pytest.mark.parametrize(
    ("event", "sounds"),
    [
        (shift.Spoiled("tuna_nigiri", (), 2), ["order_wrong", "life_lost"]),
        (shift.Ended(Ending.TIME, 0), ["time_up"]),
        (shift.Ended(Ending.LIVES, 0), ["out_of_lives"]),
    ],
)
def test_a_mistake_and_each_ending_have_their_own_sounds(event, sounds):
    assert cues(event, table=SHIFT) == sounds
