from itertools import pairwise

import numpy as np
import pytest

from floe.audio import mixer as mixer_module
from floe.audio.conductor import Request
from floe.audio.cue import Cue, Group, Loop
from floe.audio.mixer import Mixer
from floe.audio.playback.deck import GROWING_LEAD_S, LEAD_S
from floe.audio.playback.device import Device
from floe.audio.workshop.orders import Order, Urgency
from tests.audio.fakes import FakeManager, FakeSupplier

COIN, STEP, CHIPS = "effect/coin", "effect/step_snow", "effect/chips"
GULL, SEA = "ambience/gull", "ambience/sea"


@pytest.fixture(autouse=True)
def few_cues(monkeypatch):
    cues = (
        Cue(COIN, None, -20, least_gap_s=0.04, takes=1, pitched=True),
        Cue(STEP, None, -20, least_gap_s=0.1, takes=4),
        Cue(GULL, None, -20, least_gap_s=1, takes=1, group=Group.AMBIENCE),
        Cue(CHIPS, None, -20, least_gap_s=1, takes=1),
    )
    monkeypatch.setattr(mixer_module, "CUES", {cue.name: cue for cue in cues})
    monkeypatch.setattr(mixer_module, "FIRST_CUES", (COIN, STEP, GULL))
    monkeypatch.setattr(mixer_module, "LATER_CUES", (CHIPS,))
    monkeypatch.setattr(mixer_module, "LOOPS", {SEA: Loop(SEA, None, -30)})


@pytest.fixture
def manager():
    return FakeManager()


@pytest.fixture
def supplier():
    return FakeSupplier()


@pytest.fixture
def mixer(manager, supplier):
    mixer = Mixer(Device(manager), supplier)
    mixer.update(0)
    assert mixer.is_ready
    for bus in mixer.buses.values():
        assert bus.step == 7
    yield mixer
    mixer.close()


@pytest.fixture
def run(mixer, manager):
    """Frames in each of which the same is asked for."""

    def run(seconds, *requests, dt=0.05, **loop):
        for _ in range(round(seconds / dt)):
            manager.advance(dt)
            for request in requests:
                mixer.tune(request)
            if loop:
                mixer.loop(SEA, **loop)
            mixer.update(dt)

    return run


def at_the_top_step(mixer):
    for bus in mixer.buses.values():
        bus.step = 10


def test_a_burst_is_thinned_cue_by_cue(mixer, manager):
    for _ in range(60):
        for cue in (COIN, COIN, STEP):
            mixer.play(cue)
        mixer.update(1 / 64)
    assert sum("coin" in sound.file for sound in manager.started) == 20
    assert sum("step" in sound.file for sound in manager.started) == 9


def test_copies_overlap_and_finished_voices_are_used_again(mixer, manager):
    for _ in range(100):
        mixer.play(COIN)
        mixer.update(0.06)
    assert len(manager.started) == 100
    assert len(set(manager.started[:4])) == len(set(manager.started)) == 4


def test_takes_are_played_in_turn(mixer, manager):
    for _ in range(8):
        mixer.play(STEP)
        mixer.update(1)
    files = [sound.file for sound in manager.started]
    assert len(set(files)) == 4
    assert files[:4] == files[4:]


def test_a_delayed_cue_waits_for_the_mixers_clock(mixer, manager):
    mixer.play(COIN, delay=0.22, pan=-1, gain=0.5, semitones=12)
    mixer.update(0.2)
    assert not manager.started
    mixer.update(0.03)
    [sound] = manager.started
    assert sound.x < 0
    assert (sound.rate, sound.volume) == pytest.approx((2, 0.25), abs=0.01)


def test_volume_moves_2_db_a_step_and_what_is_sounding_follows(mixer, manager):
    mixer.play(COIN)
    [sound], volumes = manager.started, []
    for step in range(1, 11):
        mixer.buses[Group.EFFECTS].step = step
        mixer.update(0)
        volumes.append(sound.volume)
    assert volumes[-1] == 1
    assert [20 * np.log10(up / down) for down, up in pairwise(volumes)] == pytest.approx([2] * 9)


@pytest.mark.parametrize(
    ("group", "silenced"),
    [(Group.EFFECTS, {"coin"}), (Group.AMBIENCE, {"sea", "gull"}), (Group.MUSIC, {"stream"})],
)
def test_a_mute_silences_its_own_bus_alone(mixer, manager, run, group, silenced):
    run(1, Request("market"), gain=1)
    mixer.play(COIN)
    mixer.play(GULL)
    mixer.buses[group].is_muted = True
    run(0.15, Request("market"), gain=1)
    assert len(manager.started) == 4
    assert {sound.name for sound in manager.started if sound.stopped or not sound.volume} == silenced


def test_nothing_is_started_or_made_for_a_muted_bus(mixer, manager, supplier, run):
    for bus in mixer.buses.values():
        bus.is_muted = True
    run(0.2)
    supplier.orders.clear()
    mixer.play(COIN)
    run(1, Request("market"), gain=1)
    assert not manager.started and not supplier.orders


def test_a_loop_glides_up_quickly_and_down_slowly_and_stops_when_unsaid(mixer, manager, run):
    at_the_top_step(mixer)
    run(0.2, gain=1, pan=-1, rise_s=0.2, fall_s=4)
    [sound] = manager.started
    assert sound.volume == pytest.approx(0.95, abs=0.01)
    assert sound.loops and sound.x < 0
    run(0.2)
    assert 0.75 < sound.volume < 0.9
    run(10)
    assert sound.stopped and sound.volume < 0.003


def test_a_loop_that_has_long_been_silent_is_let_go(manager, supplier, run):
    for silence_s in (30, 100, 0):
        run(1, gain=1)
        run(silence_s, dt=1)
    assert supplier.orders.count((Order(SEA), Urgency.NEXT)) == 2


@pytest.mark.parametrize(("is_heard_there_too", "orders"), [(False, 2), (True, 1)])
def test_a_loop_is_let_go_on_moving_to_a_place_without_it(mixer, supplier, run, is_heard_there_too, orders):
    run(1, gain=1)
    if is_heard_there_too:
        mixer.loop(SEA, 1)
    mixer.move_on()
    run(10, dt=1)
    run(1, gain=1)
    assert supplier.orders.count((Order(SEA), Urgency.NEXT)) == orders


@pytest.mark.parametrize(
    ("tune", "shift"), [("market", 0), ("winter", -3), ("spring", 0), ("summer", 2), ("autumn", -2)]
)
def test_pitched_effects_follow_the_key_by_the_smallest_shift(mixer, manager, run, tune, shift):
    run(1, Request(tune))
    mixer.play(COIN)
    mixer.play(STEP)
    assert [sound.rate for sound in manager.started[-2:]] == pytest.approx([2 ** (shift / 12), 1])


@pytest.mark.parametrize("dt", [1 / 30, 0.5, 1.5])
@pytest.mark.parametrize(("layers", "lead_s"), [(1, GROWING_LEAD_S), (6, LEAD_S)])
def test_music_is_fed_ahead_at_any_frame_rate(manager, run, dt, layers, lead_s):
    run(45, Request("market", layers=layers), dt=dt)
    [stream] = manager.started
    assert not stream.starved
    assert lead_s - dt <= stream.fed_s - stream.time < lead_s + 0.5 + 2 * dt


def test_one_tune_fades_into_the_next_and_later_carries_on_from_there(mixer, manager, supplier, run):
    at_the_top_step(mixer)
    run(30, Request("winter"), dt=0.5)
    run(1, Request("gloop_ring"))
    winter, ring = manager.started
    assert (winter.volume, ring.volume) == pytest.approx((0.25, 0.25), abs=0.03)
    run(2, Request("gloop_ring"))
    assert winter.stopped and ring.volume == 1
    supplier.orders.clear()
    run(1, Request("winter"))
    assert supplier.orders[0][0].number == 1


def test_a_tune_from_the_top_starts_again_even_while_it_is_fading(manager, supplier, run):
    rush = Request("gloop_rush", from_the_top=True)
    run(30, rush, dt=0.5)
    run(0.5)
    supplier.orders.clear()
    run(0.5, rush)
    first, second = manager.started
    assert first.stopped and not second.stopped
    assert supplier.orders[0][0].number == 0


def test_a_cued_tune_is_silent_and_starts_in_the_frame_that_it_is_wanted(manager, supplier, run):
    run(1, Request("winter").cued())
    assert not manager.started
    supplier.is_prompt = False
    run(0.05, Request("winter"))
    assert len(manager.started) == 1


def test_a_sound_card_that_runs_fast_is_kept_up_with(manager, run):
    manager.speed = 1.003
    run(1, Request("market", layers=1))
    run(400, Request("market", layers=1), dt=1)
    [stream] = manager.started
    assert stream.fed_s - stream.time > GROWING_LEAD_S - 0.1


def test_a_new_game_thins_the_band_at_once(manager, run):
    run(5, Request("market"))
    run(0.5, Request("market", grown=0))
    assert [stream.stopped for stream in manager.started] == [True, False]


def test_a_song_that_was_late_or_strayed_joins_its_clock(mixer, manager, supplier):
    def sing(start_s, seconds):
        for clock_s in np.arange(start_s, start_s + seconds, 0.1):
            manager.advance(0.1)
            mixer.tune(Request("ballad", clock_s=clock_s))
            mixer.update(0.1)

    supplier.is_prompt = False
    sing(0, 1.5)
    supplier.catch_up()
    sing(1.5, 4)
    sing(9, 4)
    assert [stream.begins_at_s for stream in manager.started] == pytest.approx([1.5, 9], abs=0.01)


def test_closing_stops_everything(mixer, manager, run):
    run(1, Request("market"), gain=1)
    mixer.play(COIN)
    mixer.play(STEP, delay=0.1)
    mixer.close()
    run(1, Request("market"), gain=1)
    mixer.play(COIN)
    assert [sound.stopped for sound in manager.started] == [True] * 3


def test_the_cellars_cues_wait_for_the_first_frame_and_one_that_is_missed_is_hurried(manager, supplier):
    supplier.is_prompt = False
    mixer = Mixer(Device(manager), supplier)
    assert {order.cue for order, _ in supplier.orders} >= {COIN}
    assert CHIPS not in {order.cue for order, _ in supplier.orders}
    mixer.update(0)
    assert (Order(CHIPS), Urgency.SOME_DAY) in supplier.orders
    mixer.play(CHIPS)
    assert not manager.started
    assert supplier.orders[-1] == (Order(CHIPS), Urgency.NOW)
    supplier.catch_up()
    mixer.update(1)
    mixer.play(CHIPS)
    assert len(manager.started) == 1
    mixer.close()


def test_with_no_device_nothing_is_made_or_played_but_a_wrong_name_still_shows(supplier):
    manager = FakeManager(valid=False)
    mixer = Mixer(Device(manager), supplier)
    assert mixer.is_ready
    mixer.play(COIN)
    mixer.loop(SEA, 1)
    mixer.tune(Request("market"))
    mixer.update(1)
    with pytest.raises(KeyError, match="effect/coyn"):
        mixer.play("effect/coyn")
    mixer.close()
    assert not manager.started and not supplier.orders


def test_a_nimble_tune_gains_and_sheds_layers_without_starting_again(manager, supplier, run):
    for layers in (1, 2, 3, 1):
        run(2, Request("sushi_chef", layers=layers, is_nimble=True))
        assert Order("music/sushi_chef", 0, layers + 1) in dict(supplier.orders)
    [stream] = manager.started
    assert not stream.starved
    assert stream.fed_s - stream.time < 1.5


def test_a_cue_that_nobody_prepared_is_made_when_it_is_first_asked_for(manager, supplier, monkeypatch):
    monkeypatch.setattr(mixer_module, "LATER_CUES", ())
    mixer = Mixer(Device(manager), supplier)
    for _ in range(2):
        mixer.play(CHIPS)
        mixer.update(0.1)
    assert len(manager.started) == 1
    mixer.close()


def test_a_muffled_tune_clears_without_starting_again(mixer, manager, run):
    at_the_top_step(mixer)
    run(3, Request("back_booth", clarity=0))
    lows, rest = manager.started
    assert (lows.volume, rest.volume) == (1, 0)
    run(1, Request("back_booth", clarity=1))
    assert (lows.volume, rest.volume) == (1, 1)
    assert manager.started == [lows, rest]
    assert lows.fed_s == rest.fed_s
    assert mixer.position_s("back_booth") == pytest.approx(4, abs=0.1)
    run(3)
    assert lows.stopped and rest.stopped
    assert mixer.position_s("back_booth") is None
