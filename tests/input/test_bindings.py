import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from floe.input.bindings import Layout
from floe.input.controls import BUTTONS, CONTROLS, FIXED_KEYS, KEYS
from floe.input.intent import Action, Intent
from floe.input.latch import Latch


@pytest.mark.parametrize(("is_pad", "inputs"), [(False, (*KEYS, "escape", "lcontrol")), (True, BUTTONS)])
@settings(max_examples=15)
@given(data=st.data())
def test_no_run_of_choices_leaves_a_control_unbound_or_shared_or_takes_a_menu_key(is_pad, inputs, data):
    layout = start = Layout(is_pad)
    choices = st.tuples(st.sampled_from(list(start.inputs)), st.sampled_from(inputs))
    for control, wanted in data.draw(st.lists(choices, min_size=10, max_size=20)):
        after = layout.rebound(control, wanted)
        assert after.inputs[control] == wanted if after else not is_pad
        layout = after or layout
    assert layout.inputs.keys() == start.inputs.keys()
    for name, bound in layout.inputs.items():
        sharing = [other for other, its in layout.inputs.items() if its == bound and other != name]
        assert not any(CONTROLS[name].places & CONTROLS[other].places for other in sharing)
    assert is_pad or FIXED_KEYS.items() <= layout.actions.items()
    assert Layout(is_pad, layout.changes).inputs == layout.inputs


def test_a_clash_trades_places_and_controls_that_never_meet_share():
    assert Layout(True).rebound("main", "face_b").changes == {"main": "face_b", "back": "face_a"}
    assert Layout(False).rebound("rice", "w").changes == {"rice": "w"}


@pytest.mark.parametrize(
    ("control", "key"), [("main", "escape"), ("up", "enter"), ("fold", "3"), ("board", "p")]
)
def test_a_key_that_works_the_menus_is_neither_taken_nor_traded_away(control, key):
    assert Layout(False).rebound(control, key) is None


def test_space_is_a_second_main_key_until_it_is_given_other_work():
    assert Action.MAIN in Layout(False).actions["space"]
    assert Layout(False).rebound("fold", "space").actions["space"] == (Action.FOLD,)


def test_a_tap_sets_the_player_walking_and_the_next_stops_them():
    latch, tap = Latch(), Intent(move=(1, 0), pressed={Action.RIGHT})
    on_the_dpad = Intent(pressed={Action.UP})
    moves = [latch.move(intent) for intent in (tap, Intent(), on_the_dpad, tap, Intent())]
    assert moves == [(1, 0), (1, 0), (1, 0), (0, 0), (0, 0)]
