import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from subprocess import PIPE
from threading import Event
from unittest.mock import Mock

import pytest

from floe.audio.workshop import cache as cache_module
from floe.audio.workshop import workshop as workshop_module
from floe.audio.workshop.cache import Cache, fingerprint
from floe.audio.workshop.orders import Order, Urgency, make
from floe.audio.workshop.workshop import Workshop

COIN = Order("effect/coin")
PATIENCE_S = 120
STUCK_WORKER = """
import os, time
from floe.audio.workshop import worker

worker.make = lambda order: os.write(1, b"busy") and time.sleep(600)
worker.serve()
"""


@pytest.fixture
def no_worker(monkeypatch):
    """With no interpreter to start, the workshop's own thread does the work."""
    monkeypatch.setattr(sys, "executable", "none")


def test_the_worker_makes_a_sound_once_and_the_cache_serves_it_after(tmp_path, monkeypatch):
    monkeypatch.setattr(workshop_module, "make", None)
    with closing(Workshop(Cache(tmp_path))) as workshop:
        assert workshop.order(COIN, Urgency.NOW).result(PATIENCE_S)[:] == make(COIN)
    monkeypatch.setattr(workshop_module, "Worker", None)
    with closing(Workshop(Cache(tmp_path))) as workshop:
        assert workshop.order(COIN, Urgency.NOW).result(PATIENCE_S)[:] == make(COIN)


def test_the_worker_is_let_go_when_idle(monkeypatch):
    monkeypatch.setattr(workshop_module, "_IDLE_S", 0.01)
    monkeypatch.setattr(workshop_module, "Worker", worker := Mock())
    worker.return_value.make.return_value = "maker", b"sound"
    worker.return_value.close = (closed := Event()).set
    with closing(Workshop(None)) as workshop:
        workshop.order(COIN, Urgency.NOW).result(PATIENCE_S)
        assert closed.wait(PATIENCE_S)


def test_the_worker_ends_with_its_game_even_in_the_middle_of_a_sound(pytestconfig):
    command, order = [sys.executable, "-c", STUCK_WORKER], b'["effect/coin"]'
    with subprocess.Popen(command, stdin=PIPE, stdout=PIPE, cwd=pytestconfig.rootpath) as worker:
        try:
            worker.stdin.write(len(order).to_bytes(4, "little") + order)
            worker.stdin.flush()
            assert worker.stdout.read(4) == b"busy"
            worker.stdin.close()
            assert worker.wait(PATIENCE_S) == 0
        finally:
            worker.kill()


def test_with_a_worker_that_cannot_start_sounds_are_still_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    with closing(Workshop(None)) as workshop:
        assert workshop.order(COIN, Urgency.NOW).result(PATIENCE_S)[:] == make(COIN)


def test_the_most_urgent_is_made_first_and_what_was_cancelled_never(no_worker, monkeypatch):
    made, began, go_on = [], Event(), Event()

    def slowly(order):
        began.set()
        go_on.wait(PATIENCE_S)
        made.append(order.cue)
        return b"sound"

    monkeypatch.setattr(workshop_module, "make", slowly)
    with closing(Workshop(None)) as workshop:
        workshop.order(Order("first"), Urgency.SOME_DAY)
        began.wait(PATIENCE_S)
        sounds = [workshop.order(Order(urgency.name), urgency) for urgency in reversed(Urgency)]
        sounds[1].cancel()
        go_on.set()
        sounds[0].result(PATIENCE_S)
    assert made == ["first", "NOW", "NEXT", "SOME_DAY"]


def test_a_recipe_that_fails_is_logged_and_the_rest_go_on(no_worker, caplog):
    with closing(Workshop(None)) as workshop:
        broken = workshop.order(Order("music/missing"), Urgency.NOW)
        assert workshop.order(COIN, Urgency.NOW).result(PATIENCE_S)
    assert not broken.done()
    assert "music/missing" in caplog.text


@pytest.mark.parametrize("name", ["audio/effects/coin.py", "scores/market.toml"])
def test_a_changed_recipe_or_score_is_never_served_stale(name, tmp_path, monkeypatch):
    monkeypatch.setattr(cache_module, "_AUDIO", tmp_path / "audio")
    monkeypatch.setattr(cache_module, "SCORES", tmp_path / "scores")
    (source := tmp_path / name).parent.mkdir(parents=True)
    source.write_text("a = 1")
    cache = Cache(tmp_path / "cache")
    cache.put(fingerprint(), COIN, b"sound")
    assert cache.get(fingerprint(), COIN)[:] == b"sound"
    assert cache.get(fingerprint(), COIN._replace(number=1)) is None
    source.write_text("a = 2")
    assert cache.get(fingerprint(), COIN) is None


@pytest.mark.parametrize("damage", [lambda data: b"", lambda data: data[:-1], lambda data: data[:-1] + b"?"])
def test_a_damaged_file_is_made_again(damage, tmp_path):
    cache = Cache(tmp_path)
    cache.put("maker", COIN, b"sound")
    [file] = tmp_path.iterdir()
    file.write_bytes(damage(file.read_bytes()))
    assert cache.get("maker", COIN) is None
    cache.put("maker", COIN, b"sound")
    assert cache.get("maker", COIN)[:] == b"sound"


def test_a_folder_that_cannot_be_written_or_has_gone_does_no_harm(tmp_path):
    (tmp_path / "file").touch()
    blocked, cleared = Cache(tmp_path / "file" / "cache"), Cache(tmp_path / "cache")
    for cache in (blocked, cleared):
        cache.put("maker", COIN, b"sound")
    shutil.rmtree(tmp_path / "cache")
    assert blocked.get("maker", COIN) is cleared.get("maker", COIN) is None


def test_a_write_that_fails_leaves_nothing_behind(tmp_path, monkeypatch):
    def full(*_):
        raise OSError("No space left on device")

    monkeypatch.setattr(type(tmp_path), "replace", full)
    Cache(tmp_path).put("maker", COIN, b"sound")
    assert not list(tmp_path.iterdir())


def test_a_full_cache_drops_what_was_heard_longest_ago_and_nothing_that_is_not_its_own(tmp_path):
    (tmp_path / "notes.sound").write_bytes(bytes(1000))
    cache, takes = Cache(tmp_path, most_bytes=350), [COIN._replace(number=number) for number in range(4)]
    for take in takes[:3]:
        cache.put("maker", take, bytes(100))
        for file in tmp_path.iterdir():
            os.utime(file, (0, file.stat().st_mtime - 10))
    cache.get("maker", takes[0])
    cache.put("maker", takes[3], bytes(100))
    assert [bool(cache.get("maker", take)) for take in takes] == [True, False, True, True]
    assert (tmp_path / "notes.sound").exists()


def test_two_games_can_share_a_cache(tmp_path):
    def churn(_):
        cache, found = Cache(tmp_path, most_bytes=250_000), []
        for turn in range(60):
            cache.put("maker", Order("cue", turn % 4), bytes([turn % 4]) * 100_000)
            found.append(cache.get("maker", Order("cue", 1)))
        return found

    with ThreadPoolExecutor(2) as games:
        assert {data and data[:] for found in games.map(churn, range(2)) for data in found} == {
            None,
            b"\1" * 100_000,
        }
