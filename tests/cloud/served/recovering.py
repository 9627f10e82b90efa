"""Lost answers, lost files, bad downloads, races and a server that is killed."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from floe.cloud.client.notices import Arrived, Conflict, HeldBack, Status
from floe.cloud.client.wire import Wire
from floe.cloud.protocol import CloudError, Reason, Report
from tests.cloud.players import Caller, a_save


def sync_unanswered(device, monkeypatch):
    upload = Wire.upload

    def unanswered(*arguments):
        upload(*arguments)
        raise CloudError(Reason.OFFLINE)

    with monkeypatch.context() as patch:
        patch.setattr(Wire, "upload", unanswered)
        device.sync()
    assert device.cloud.status is Status.OFFLINE


def as_caller(device):
    token = json.loads(next(device.folder.rglob("session.json")).read_text())["token"]
    return Caller(device.cloud.address, Authorization=f"Bearer {token}")


def test_a_lost_answer_is_no_conflict(desk, laptop, monkeypatch):
    desk.play(1)
    sync_unanswered(desk, monkeypatch)
    desk.play(1)
    desk.reopen()
    assert desk.sync() == []
    assert laptop.sync()[0].there.played_ms == 12_000


def test_a_lost_answer_is_no_conflict_after_another_device_has_built_on_it(desk, laptop, monkeypatch):
    desk.play(1)
    sync_unanswered(desk, monkeypatch)
    laptop.sync()
    laptop.cloud.take("market")
    laptop.play(5)
    laptop.sync()
    assert [(type(notice), notice.there.played_ms) for notice in desk.sync()] == [(Arrived, 16_000)]


@pytest.mark.parametrize("later", [{"format": 99, "contents": "who knows"}, {"version": "99.0.0"}])
def test_a_newer_save_neither_replaces_the_local_one_nor_is_replaced(desk, laptop, later):
    caller, newer = as_caller(laptop), json.dumps(json.loads(a_save()) | later).encode()
    caller.write(newer, after=1).raise_for_status()
    assert desk.sync() == [HeldBack("market", Reason.NEWER_SAVE)]
    desk.play(1)
    desk.play(1, "cafe")
    assert (desk.sync(), desk.cloud.take("market"), desk.cloud.status) == ([], None, Status.TROUBLE)
    assert desk.seconds() == 11
    assert caller.get("saves/market").content == newer
    assert caller.get("saves/cafe").status_code == 200


@pytest.mark.parametrize("spoil", [lambda save: save[:-200], lambda _: a_save(7)])
def test_a_damaged_download_changes_nothing_and_is_tried_again(desk, laptop, monkeypatch, spoil):
    desk.play(5)
    desk.sync()
    with monkeypatch.context() as patch:
        download = Wire.download
        patch.setattr(Wire, "download", lambda *arguments: spoil(download(*arguments)))
        assert laptop.sync() == [HeldBack("market", Reason.DAMAGED_SAVE)]
    assert (laptop.cloud.take("market"), laptop.seconds()) == (None, 10)
    assert [type(notice) for notice in laptop.sync()] == [Arrived]
    assert laptop.cloud.status is Status.SYNCED


def test_damage_on_the_device_never_goes_up_and_the_cloud_mends_it(desk, laptop):
    desk.play(20)
    desk.sync()
    (desk.folder / "market.json").write_text("{")
    (desk.folder / "market.backup-1.json").write_text("{")
    (conflict,) = desk.sync()
    assert (type(conflict), conflict.here.played_ms, conflict.there.played_ms) == (Conflict, 10_000, 30_000)
    (desk.folder / "market.backup-2.json").unlink()
    assert [type(notice) for notice in desk.sync()] == [Arrived]
    desk.cloud.take("market")
    assert desk.seconds() == 30
    assert (desk.folder / "market.damaged-1.json").read_text() == "{"


def test_a_server_that_has_gone_back_in_time_does_not_take_the_game_with_it(desk, laptop, servers):
    (old,) = servers.sql("SELECT checksum, data FROM saves")
    desk.play(5)
    desk.sync()
    servers.sql("UPDATE saves SET revision = 1, checksum = :checksum, data = :data", **old._mapping)
    assert [type(notice) for notice in desk.sync()] == [Conflict]
    servers.sql("DELETE FROM saves")
    assert desk.sync() == []
    assert servers.sql("SELECT slot FROM saves") == [("market",)]


def test_a_newer_save_on_the_device_is_left_alone(desk, laptop):
    desk.play(5)
    desk.sync()
    laptop.sync()
    (laptop.folder / "market.json").write_text('{"format": 99}')
    assert laptop.cloud.take("market") is None
    assert laptop.sync() == [HeldBack("market", Reason.NEWER_SAVE)]
    assert (laptop.folder / "market.json").read_text() == '{"format": 99}'


def test_the_game_that_loses_a_race_is_asked_at_once(desk, laptop, monkeypatch):
    def overtaken(*arguments):
        monkeypatch.setattr(Wire, "upload", upload)
        desk.sync()
        return upload(*arguments)

    desk.play(1)
    laptop.play(2)
    upload = Wire.upload
    monkeypatch.setattr(Wire, "upload", overtaken)
    assert [(type(notice), notice.there.played_ms) for notice in laptop.sync()] == [(Conflict, 11_000)]


def test_of_racing_writes_through_two_processes_exactly_one_wins(caller, servers):
    racers = [caller.at(server.address) for server in (servers.first, servers.second) * 2]
    saves, gun = [a_save(seed) for seed in range(4)], threading.Barrier(4)

    def race(racer, save, after):
        gun.wait()
        return racer.write(save, after).status_code

    with ThreadPoolExecutor(4) as pool:
        for after in range(6):
            statuses = list(pool.map(race, racers, saves, [after] * 4))
            assert sorted(statuses) == [200, 409, 409, 409]
            assert caller.get("saves/market").content == saves[statuses.index(200)]


def test_a_killed_server_loses_nothing_acknowledged_and_the_game_plays_on_meanwhile(desk, laptop, servers):
    writers = [Caller(servers.first.address).signed_in() for _ in range(3)]
    saves, busy = [a_save(seed) for seed in range(4)], threading.Semaphore(0)

    def write_until_it_dies(writer):
        acknowledged = 0
        try:
            while True:
                answer = writer.write(saves[(acknowledged + 1) % 4], acknowledged)
                acknowledged = answer.json()["revision"]
                busy.release()
        except httpx.TransportError:
            return acknowledged

    with ThreadPoolExecutor(3) as pool:
        acknowledged = pool.map(write_until_it_dies, writers)
        was_busy = all(busy.acquire(timeout=60) for _ in range(20))
        servers.first.kill()
    try:
        desk.play(5)
        assert (desk.sync(), desk.cloud.status) == ([], Status.OFFLINE)
        assert desk.cloud.report(Report("bug", "Nobody home")).result().is_waiting
    finally:
        servers.first.start()
    assert was_busy and servers.first.address == desk.cloud.address

    for writer, revision in zip(writers, acknowledged, strict=True):
        stored = writer.get("saves").json()["latest"].get("market", {"revision": 0})["revision"]
        assert stored in (revision, revision + 1)
        assert not stored or writer.get("saves/market").content == saves[stored % 4]
    assert (desk.sync(), desk.cloud.status) == ([], Status.SYNCED)
    assert laptop.sync()[0].there.played_ms == 15_000
    assert servers.sql("SELECT count(*) FROM reports") == [(1,)]
