from importlib import import_module
from pkgutil import walk_packages
from typing import NamedTuple

import pytest

import floe.sim
from floe.audio.catalogue import CUES
from floe.audio.sounds import FAR_M, EventSounds
from floe.audio.tables.cafe import CAFE
from floe.audio.tables.campaign import CAMPAIGN
from floe.audio.tables.shift import SHIFT
from floe.sim.cafe.events import CafeEvent
from floe.sim.cellar import events as cellar
from floe.sim.core import events
from floe.sim.market.fishing import Hooked
from floe.sim.restaurant.farm import Reaped
from floe.sim.shift.events import ShiftEvent

PICK_UP = events.Moved("slice", "pile", "arms")
PUT_DOWN = events.Moved("slice", "arms", "walk_up")
COIN = events.Collected("walk_up", 400)


def hooked(catcher):
    return Hooked(catcher, (0, 0), look=1, line=220, flight=600)


EXAMPLES = [
    (hooked("rod"), ["line_whip", "splash"]),
    (hooked("harpoon"), ["harpoon", "splash"]),
    (hooked("net"), ["net_haul"]),
    (events.WorkBegan("chopper", 420), ["chop"] * 3),
    (events.Made("chopper", "slice", 3), []),
    (PICK_UP, ["pick_up"]),
    (PUT_DOWN, ["put_down"]),
    (events.Moved("slice", "pile", "runners 0"), ["crew_carry"]),
    (events.Served(1, "walk_up", "slice", 1, 160), ["serve"]),
    (events.Paid(1, "walk_up", 400), ["sale"]),
    (COIN, ["coin"]),
    *((events.Reviewed(1, stars), [f"review_{stars}"]) for stars in range(1, 6)),
    (events.Honked(1, angry=False), ["car_beep"]),
    (events.Honked(1, angry=True), ["car_blare"]),
    (events.Tossed("bin", "slice", 2), ["toss"]),
    (events.SteppedOn("bin"), ["pad_tap"]),
    (events.SetOff((0, 0)), ["set_off"]),
    (events.PaidInto("runner", 0.5), ["pay_in"]),
    (events.Bought("runner", "tile", 1, 300, 0), ["bought"]),
    (events.Bought("marketing", "level", 1, 60, 0), ["level_up"]),
    (events.Offered("runner"), ["news"]),
    (events.Unlocked("runner"), ["news"]),
    (events.Climbed(), ["rungs"]),
    (events.Made("ladle", "bowl", 1), ["ladle"]),
    (cellar.Cooked(20, by_the_cook=False), ["into_the_pot", "stew_ready"]),
    (cellar.GongRung("boss_1"), ["big_gong"]),
    (cellar.PhaseBegan("boss_1", "soup"), ["bell_start"]),
    (cellar.PhaseBegan("boss_1", "seating"), ["bell_end"]),
    (cellar.PhaseBegan("boss_1", "fight"), ["clappers"]),
    (cellar.PhaseBegan("local", "soup"), []),
    (cellar.PhaseBegan("local", "fight"), ["clappers"]),
    (cellar.Fed(0, paid=700), ["bowl_sold", "chips"]),
    (cellar.Fed(0, paid=0), ["bowl_sold"]),
    (cellar.Decided("boss_1", True, 90, 0, 5000, 900, ""), ["fight_won", *["chips"] * 3]),
    (cellar.Decided("boss_1", False, 60, 21, 0, 0, "slow"), ["fight_lost"]),
]


class Played(NamedTuple):
    cue: str
    pan: float
    gain: float
    semitones: float
    delay: float


class Notebook:
    """Stands in for the mixer."""

    def __init__(self):
        self.now, self.played = 0.0, []

    def play(self, cue, **how):
        assert cue in CUES
        self.played.append(Played(cue.removeprefix("effect/"), **how))


def heard(*happenings, gap=0.06, pan=0, distance=0, table=CAMPAIGN):
    """A number among the events is a pause."""
    mixer = Notebook()
    sounds = EventSounds(mixer, table)
    for happening in happenings:
        if isinstance(happening, events.Event):
            sounds.hear(happening, pan, distance)
            mixer.now += gap
        else:
            mixer.now += happening
    return mixer.played


def notes(*happenings, **how):
    return [played.semitones for played in heard(*happenings, **how)]


def kinds_of(base):
    return {kind for child in base.__subclasses__() for kind in (child, *kinds_of(child))}


def test_every_event_has_a_sound_in_its_games_table_or_is_silent_on_purpose():
    for module in walk_packages(floe.sim.__path__, "floe.sim."):
        import_module(module.name)
    of_the_cafe, of_a_shift = kinds_of(CafeEvent), kinds_of(ShiftEvent)
    of_the_campaign = kinds_of(events.Event) - of_the_cafe - of_a_shift - {CafeEvent, ShiftEvent}
    for table, kinds in ((CAMPAIGN, of_the_campaign), (CAFE, of_the_cafe), (SHIFT, of_a_shift)):
        assert {kind for kind in kinds if kind.__module__.startswith("floe.")} == {
            *table.voicings,
            *table.silent,
        }
        assert not table.silent & table.voicings.keys()
        assert table.routine <= CUES.keys()


@pytest.mark.parametrize(("event", "cues"), EXAMPLES)
def test_an_event_plays_its_cues_from_its_side(event, cues):
    assert [(played.cue, played.pan) for played in heard(event, pan=-0.5)] == [(cue, -0.5) for cue in cues]


def test_the_splash_waits_for_the_line():
    assert [played.delay for played in heard(hooked("rod"))] == [0, 0.22]


@pytest.mark.parametrize("takes", [420, 137])
def test_three_even_cuts_fit_the_work(takes):
    cuts = [played.delay * 1000 / takes for played in heard(events.WorkBegan("chopper", takes))]
    assert cuts == pytest.approx([1 / 6, 1 / 2, 5 / 6])


@pytest.mark.parametrize("event", [PICK_UP, COIN])
def test_a_run_climbs_and_goes_round_its_octave(event):
    assert notes(*[event] * 7) == [0, 2, 4, 7, 9, 0, 2]


def test_putting_down_steps_down():
    assert notes(*[PUT_DOWN] * 7) == [9, 7, 4, 2, 0, 9, 7]


def test_a_run_starts_again_after_a_pause():
    assert notes(PICK_UP, PICK_UP, 0.2, PICK_UP, 1.0, PICK_UP) == [0, 2, 4, 0]


def test_a_thinned_run_skips_no_note():
    assert notes(*[COIN] * 10, gap=0.025) == [0, 2, 4, 7, 9]


def test_a_rush_of_bowls_is_thinned_to_a_climbing_tune():
    assert notes(*[cellar.Fed(0, paid=0)] * 15, gap=1 / 15) == [0, 2, 4, 7, 9, 0, 2, 4]


def test_runs_keep_their_own_places():
    assert notes(PICK_UP, COIN, PICK_UP, COIN) == [0, 0, 2, 2]


def test_paying_rises_through_the_scale():
    paying = notes(*(events.PaidInto("runner", paid / 45) for paid in range(1, 46)))
    assert paying == sorted(paying)
    assert set(paying) == {0, 2, 4, 7, 9, 12, 14, 16}


def test_sounds_fade_with_distance_and_are_dropped_when_far():
    here, near, far = (heard(COIN, distance=metres)[0].gain for metres in (0, 8, 18))
    assert 1 == here > near > far > 0
    assert heard(COIN, distance=FAR_M) == []


CHOP, PLATE = events.WorkBegan("chopper", 140), events.Moved("plate", "chefs 0", "belt")


def test_a_quiet_market_loses_no_cut():
    assert len(heard(*[events.WorkBegan("chopper", 420)] * 20, gap=1)) == 60


def test_a_fast_kitchen_is_thinned_to_a_few_sounds_a_second_of_every_kind():
    played = [one.cue for one in heard(*[CHOP, PLATE, CHOP, hooked("harpoon")] * 100, gap=0.05)]
    assert 3 < len(played) / 20 < 8
    assert played.count("chop") % 3 == 0
    assert min(played.count(cue) for cue in ("plate", "harpoon", "splash")) > 10


def test_a_fast_kitchen_takes_nothing_from_sales_or_from_what_the_player_does():
    reaped = Reaped((0, 0), "arms")
    played = [one.cue for one in heard(*[CHOP, PICK_UP, reaped, events.Paid(1, "walk_up", 400)] * 30)]
    assert [played.count(cue) for cue in ("pick_up", "reap", "sale")] == [30, 30, 30]


def test_work_too_far_off_to_hear_is_not_played():
    assert heard(CHOP, distance=19) == []


def test_a_bosss_rush_slows_its_runs_but_keeps_their_tunes():
    rush = [PUT_DOWN, cellar.Fed(0, paid=0), events.Made("ladle", "bowl", 1)] * 100
    played = heard(*rush, gap=5 / len(rush))
    assert len(played) / 5 < 18
    bowls = [one.semitones for one in played if one.cue == "bowl_sold"]
    assert bowls[:15] == [0, 2, 4, 7, 9] * 3
