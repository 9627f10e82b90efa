"""Measures many players syncing, with the game's own client, against servers that it starts on loopback.

Run it with the Python of `.venv`, with the extra `server`. It deletes the accounts that it makes.
"""

import argparse
import contextlib
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from msgspec.structs import replace

from floe.cloud.client.cloud import SYNC_EVERY_S
from floe.cloud.client.line import Line
from floe.cloud.protocol import CloudError, Score, Session
from floe.cloud.server import accounts
from floe.cloud.server.database import Database
from floe.content.rulebook import load_rulebook
from floe.lab.presets import start_game
from floe.save.format import Contents, encode
from floe.save.snapshot import capture


class Player:
    def __init__(self, folder: Path, address: str, session: Session, start: Contents) -> None:
        self._file, self._start, self.syncs = folder / "market.json", start, 0
        self._line = Line(folder, address)
        self._line.begin(session)

    def play(self) -> None:
        """The save and the score have moved on at every sync, which is the most work that there can be."""
        self.syncs += 1
        was = self._start.progress
        progress = replace(was, played_ms=was.played_ms + self.syncs * SYNC_EVERY_S * 1000)
        self._file.write_bytes(encode(replace(self._start, progress=progress)))
        self._line.best = Score(was.most_held_cents + self.syncs, was.stage)

    def sync(self, after_s: float) -> float | None:
        """How long it took, or None if it failed."""
        time.sleep(after_s)
        began = time.perf_counter()
        try:
            self._line.catch_up()
        except CloudError:
            return None
        return None if self._line.notices else time.perf_counter() - began

    def is_in_the_cloud(self) -> bool:
        wire = self._line.wire
        return wire.download("market", wire.heads().latest["market"].revision) == self._file.read_bytes()


@contextlib.contextmanager
def server(database: str) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "floe", "serve", "--port", "0", "--database", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout.readline().split()[2], psutil.Process(process.pid)
        finally:
            process.terminate()


def measure(
    title: str, players: list[Player], servers: list[psutil.Process], rounds: int, over_s: int
) -> None:
    def cpu_s() -> float:
        return sum(each.cpu_times().user + each.cpu_times().system for each in servers)

    results: list[float | None] = []
    before, delays = cpu_s(), [over_s * number / len(players) for number in range(len(players))]
    with ThreadPoolExecutor(len(players)) as pool:
        for _ in range(rounds):
            for player in players:
                player.play()
            results += pool.map(Player.sync, players, delays)
    times_ms = [took * 1000 for took in results if took is not None]
    cuts = statistics.quantiles(times_ms, n=100, method="inclusive")
    print(
        f"{title}: {len(results)} syncs, {results.count(None)} failed; median {cuts[49]:.0f} ms, "
        f"p99 {cuts[98]:.0f} ms, worst {max(times_ms):.0f} ms; "
        f"server CPU {(cpu_s() - before) / len(results) * 1000:.1f} ms a sync"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=4, help=f"of {SYNC_EVERY_S} s")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--database", help="a new SQLite file unless it is given")
    parser.add_argument("--start", default="restaurant-built", help="a campaign's save or preset")
    asked = parser.parse_args()
    start = capture(start_game(asked.start, load_rulebook(), 1))
    if not isinstance(start, Contents) or min(asked.players - 1, asked.rounds, asked.processes) < 1:
        parser.error("It needs a campaign to start from, two players, a round and a process.")

    with TemporaryDirectory() as folder, contextlib.ExitStack() as stack:
        where = asked.database or str(Path(folder, "floe.db"))
        database = stack.enter_context(contextlib.closing(Database(where)))
        running = [stack.enter_context(server(where)) for _ in range(asked.processes)]
        processes = [process for _, process in running]
        # Made here, since the server would not give one address so many.
        with database.writing() as connection:
            sessions = [accounts.create(connection, f"Player {number}") for number in range(asked.players)]
        try:
            players = [
                Player(Path(folder, str(number)), running[number % len(running)][0], session, start)
                for number, session in enumerate(sessions)
            ]
            print(f"{len(players)} players, each with a save of {len(encode(start)) / 1000:.0f} kB")
            measure(f"Every {SYNC_EVERY_S} s", players, processes, asked.rounds, SYNC_EVERY_S)
            measure("All at once", players, processes, 1, 0)
            memory_mb = sum(process.memory_info().rss for process in processes) / 1e6
            whole = sum(player.is_in_the_cloud() for player in players)
            print(f"{whole} last saves came back byte for byte. Server memory: {memory_mb:.0f} MB")
        finally:
            with database.writing() as connection:
                for session in sessions:
                    accounts.erase(connection, session.account.id)
    sys.exit(whole != len(players))


if __name__ == "__main__":
    main()
