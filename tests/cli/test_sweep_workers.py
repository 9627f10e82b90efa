"""A sweep's workers: on a cluster, interrupted and lost."""

import csv
import os
import signal
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest

from floe.lab.sweep import trial, workers

ROOT = Path(__file__).parents[2]
ASKED = ("--minutes", 0.5, "--seeds", "1-2", "--vary", "player.arms=3,6", "--weigh-minutes", 0)

pytestmark = pytest.mark.usefixtures("no_charts")


def table(folder):
    with Path(folder, "runs.csv").open(encoding="utf-8", newline="") as file:
        return [row | {"wall_s": ""} for row in csv.DictReader(file)]


def local_cluster(count):
    from distributed import LocalCluster

    on_loopback = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    return LocalCluster(n_workers=count, threads_per_worker=1, processes=False, **on_loopback)


def test_a_cluster_gives_the_same_rows_even_from_a_save(floe):
    floe("sim", "--minutes", 0.5, "--save", "begun.json")
    with local_cluster(2) as cluster:
        for start in ("new", "begun.json"):
            floe("sweep", *ASKED, "--start", start, "--jobs", 1, "--out", "here")
            result = floe(
                "sweep", *ASKED, "--start", start, "--scheduler", cluster.scheduler_address, "--out", "there"
            )
            assert result.exit_code == 0
            assert table("there") == table("here") and all(row["digest"] for row in table("there"))


def test_a_cluster_that_cannot_be_used_is_bad_input(floe, monkeypatch):
    def refusal(address):
        result = floe("sweep", "--scheduler", address, "--out", "out")
        assert result.exit_code == 2 and not Path("out").exists()
        return result.stderr

    with local_cluster(0) as cluster:
        monkeypatch.setattr(workers, "CONNECT_S", 1)
        assert "has no workers" in refusal(cluster.scheduler_address)
    monkeypatch.setattr(workers, "CONNECT_S", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        assert f"--scheduler {address}: it cannot be reached" in refusal(address)
        deaf.listen()
        assert "no answer in 0.2 s" in refusal(address)
        monkeypatch.setitem(sys.modules, "distributed", None)
        assert 'pip install ".[cluster]"' in refusal(address)


def test_a_worker_with_other_rules_refuses_to_play(floe, monkeypatch):
    def on_older_rules(one):
        monkeypatch.setattr("floe.sim.game.RULES_VERSION", 0)
        return play(one)

    play = trial.play
    monkeypatch.setattr(trial, "play", on_older_rules)
    assert floe("sweep", *ASKED, "--jobs", 1, "--out", "out").exit_code == 1
    assert all("the same copy of Floe" in row["error"] for row in table("out"))


@pytest.mark.parametrize(
    ("finished", "mishap", "status", "said"),
    [
        (3, KeyboardInterrupt, 130, "Stopped by Ctrl-C. Kept 3 of 4 runs."),
        (0, KeyboardInterrupt, 130, "nothing was written"),
        (3, ConnectionError, 1, "The workers were lost"),
    ],
)
def test_a_sweep_cut_short_keeps_what_is_finished(floe, monkeypatch, finished, mishap, status, said):
    def until_the_mishap(one):
        if next(count) == finished:
            raise mishap
        return play(one)

    play, count = trial.play, iter(range(9))
    monkeypatch.setattr(trial, "play", until_the_mishap)
    result = floe("sweep", *ASKED, "--jobs", 1, "--out", "out")
    assert result.exit_code == status and said in result.stderr
    if finished:
        assert [(row["player.arms"], row["seed"]) for row in table("out")] == [
            ("3", "1"),
            ("6", "1"),
            ("6", "2"),
        ]
        assert "3 of the 4 runs" in Path("out/report.html").read_text(encoding="utf-8")
    else:
        assert not list(Path("out").iterdir())


@pytest.mark.skipif(os.name == "nt", reason="signals to a process group")
@pytest.mark.parametrize("is_ctrl_c", [True, False], ids=["ctrl-c", "killed"])
def test_no_worker_outlives_its_sweep(tmp_path, is_ctrl_c):
    command = [sys.executable, "-m", "floe", "sweep", "--minutes", "6000", "--jobs", "2", "--out", tmp_path]
    sweep = subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True, start_new_session=True)
    try:
        # Two workers, and multiprocessing's own tracker.
        while len(children := psutil.Process(sweep.pid).children()) < 3 or (
            not is_ctrl_c and sum(child.num_threads() > 1 for child in children) < 2
        ):
            assert sweep.poll() is None
            time.sleep(0.05)
        os.killpg(sweep.pid, signal.SIGINT) if is_ctrl_c else sweep.kill()
        # They all hold the pipe, so it closes only when the last has gone.
        _, said = sweep.communicate(timeout=60)
    except BaseException:
        os.killpg(sweep.pid, signal.SIGKILL)
        raise
    if is_ctrl_c:
        assert (sweep.returncode, said) == (
            130,
            "Stopped by Ctrl-C. No run had finished: nothing was written.\n",
        )
    else:
        assert sweep.returncode == -signal.SIGKILL and "Traceback" not in said
