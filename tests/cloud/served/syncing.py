"""Two copies of the game, in step and out of it."""

import pytest

from floe.cloud.client import sync
from floe.cloud.client.notices import Arrived, Conflict, Status
from floe.cloud.protocol import SLOT_NAMES
from floe.save.disk import read_save
from tests.cloud.players import Device


def test_every_slot_follows_the_player_and_the_side_that_moved_on_wins(desk, laptop):
    for seconds, slot in enumerate(SLOT_NAMES, 1):
        laptop.play(seconds, slot)
    assert laptop.sync() == []
    notices = desk.sync()
    assert [(type(notice), notice.slot) for notice in notices] == [(Arrived, slot) for slot in SLOT_NAMES]
    assert [notice.there.stage for notice in notices] == [1, 1, 1, 4]
    assert desk.seconds() == 10
    for slot in SLOT_NAMES:
        assert desk.cloud.take(slot).backup is None
        assert desk.saved(slot) == laptop.saved(slot)
    assert desk.sync() == laptop.sync() == []
    assert desk.cloud.status is Status.SYNCED


def test_it_syncs_every_thirty_seconds_and_on_exit(desk, laptop, monkeypatch):
    syncs, sync_now = [], desk.cloud.sync_now
    monkeypatch.setattr(desk.cloud, "sync_now", lambda: syncs.append(sync_now()))
    desk.cloud.update(29.9)
    assert not syncs
    desk.cloud.update(0.2)
    syncs[0].result()
    desk.play(5)
    desk.cloud.close(most_s=60)
    assert laptop.sync()[0].there.played_ms == 15_000


def test_saving_a_paused_game_again_is_not_moving_on(desk, laptop, servers):
    laptop.play(0)
    laptop.sync()
    assert servers.sql("SELECT revision FROM saves") == [(1,)]


@pytest.mark.parametrize(("choice", "kept", "lost"), [("take", 13, 17), ("keep", 17, 13)])
def test_when_both_moved_on_the_player_chooses_and_the_loser_is_a_backup(desk, laptop, choice, kept, lost):
    desk.play(3)
    desk.sync()
    laptop.play(7)
    (conflict,) = laptop.sync()
    assert (conflict.here.played_ms, conflict.there.played_ms) == (17_000, 13_000)
    assert conflict.there.saved_at == desk.saved().saved_at
    # It is asked once, and nothing moves until it is answered.
    assert laptop.sync() == desk.sync() == []
    assert (laptop.cloud.status, laptop.cloud.conflicts) == (Status.CONFLICT, {"market": conflict})

    getattr(laptop.cloud, choice)("market")
    assert laptop.sync() == []
    for notice in desk.sync():
        desk.cloud.take(notice.slot)
    assert desk.seconds() == laptop.seconds() == kept
    assert read_save(laptop.folder / "market.conflict-1.json").progress.played_ms == lost * 1000
    assert laptop.cloud.status is Status.SYNCED


def test_a_choice_does_not_overwrite_what_the_player_has_not_seen(desk, laptop):
    desk.play(1)
    desk.sync()
    laptop.play(2)
    laptop.sync()
    desk.play(30)
    desk.sync()
    laptop.cloud.keep("market")
    (again,) = laptop.sync()
    assert (type(again), again.there.played_ms) == (Conflict, 41_000)


@pytest.mark.parametrize(("seed", "notices"), [(1, []), (2, [Conflict])])
def test_a_first_sign_in_asks_only_if_the_device_has_another_game(desk, servers, tmp_path, seed, notices):
    desk.play(10)
    desk.sync()
    newcomer = Device(tmp_path / "new", servers.first.address)
    newcomer.play(10, seed=seed)
    newcomer.join(desk)
    assert [type(notice) for notice in newcomer.sync()] == notices


def test_a_moment_of_play_gives_way_to_an_arrival_but_more_is_a_conflict(desk, laptop, monkeypatch):
    for grace_s in (600, 0):
        monkeypatch.setattr(sync, "GRACE_S", grace_s)
        desk.play(10)
        desk.sync()
        laptop.sync()
        laptop.play(1)
        taken = laptop.cloud.take("market")
        assert read_save(taken.backup).progress.played_ms == 11_000 if grace_s else taken is None
    assert laptop.seconds() == 21
    assert [type(notice) for notice in laptop.sync()] == [Conflict]


def test_restart_starts_the_cloud_save_over_even_across_a_crash(desk, laptop):
    desk.restart()
    desk.reopen()
    assert desk.sync() == []
    assert laptop.sync() == [Arrived("market", None)]
    assert read_save(laptop.cloud.take("market").backup).progress.played_ms == 10_000
    assert laptop.saved() is None
    desk.play(2, seed=5)
    assert desk.sync() == []
    assert laptop.sync()[0].there.played_ms == 2000


def test_a_sync_between_restart_and_the_erasing_does_not_bring_the_old_game_back(desk, laptop):
    desk.cloud.start_over("market")
    desk.sync()
    for path in desk.folder.glob("market*.json"):
        path.unlink()
    desk.play(1, seed=5)
    assert desk.sync() == []
    assert laptop.sync()[0].there.played_ms == 1000


def test_restart_asks_before_it_erases_play_on_another_device(desk, laptop):
    laptop.play(5)
    laptop.sync()
    desk.restart()
    (conflict,) = desk.sync()
    assert (conflict.here, conflict.there.played_ms) == (None, 15_000)
    desk.cloud.keep("market")
    desk.sync()
    assert laptop.sync() == [Arrived("market", None)]


def test_signing_out_keeps_the_game_and_signing_in_again_carries_on(desk, laptop):
    laptop.cloud.sign_out().result()
    laptop.play(5)
    laptop.reopen()
    assert (laptop.cloud.status, laptop.sync(), desk.sync()) == (Status.SIGNED_OUT, [], [])
    assert desk.cloud.account.devices == 1
    laptop.join(desk)
    assert laptop.sync() == []
    assert desk.sync()[0].there.played_ms == 15_000


def test_a_restart_while_signed_out_does_not_cost_the_cloud_its_game(desk, laptop):
    laptop.cloud.sign_out().result()
    laptop.restart()
    laptop.play(60, seed=9)
    laptop.join(desk)
    assert [type(notice) for notice in laptop.sync()] == [Conflict]
