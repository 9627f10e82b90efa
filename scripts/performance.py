"""Measures the figures of docs/performance.md, and prints them as Markdown. A figure over its budget is bold.

Run it with the Python of `.venv`, on a quiet Linux machine that has Xvfb and xdotool.
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Mapping, Sequence
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from bundling.display import own_display

from floe.lab.presets import EVENINGS, LISTED

SCRIPTS = Path(__file__).parent
PRESETS = LISTED.split(", ")
TOUR = ("new", "restaurant-built", "yacht", "boss-final", "undertow", "cafe-built", "shift", "cellar-built")
FRAME_SHARES = {"p50": 1 / 10, "p99": 1 / 4, "worst": 1 / 2}
MOST_CALLS, MOST_TRIANGLES, MOST_MB = 150, {"high": 600_000, "low": 250_000}, 600
HOUR_SHARE, START_TIMES, IDLE_SHARE = 1 / 2, 3, 0.05
UNDRAWN = {"GALLIUM_NOOP": "1"}


class Rig:
    """A folder, a cache and a display of its own. It keeps bytecode, as an installed game does."""

    def __init__(self, folder: Path, display: str, options: argparse.Namespace) -> None:
        self.options, self.folder = options, folder
        self._env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
        self._env |= {
            "FLOE_CACHE_DIR": str(folder / "cache"),
            "PYTHONPYCACHEPREFIX": str(folder / "bytecode"),
            "ALSOFT_DRIVERS": "null",
            "DISPLAY": display,
        }

    def run(self, *arguments: object, env: Mapping[str, str] | None = None) -> str:
        command = [sys.executable, *map(str, arguments)]
        done = subprocess.run(
            command, env={**self._env, **(env or {})}, capture_output=True, text=True, check=False
        )
        if done.returncode:
            sys.exit(f"{' '.join(command)} failed:\n{done.stderr}")
        return done.stdout

    def floe(self, *arguments: object, env: Mapping[str, str] | None = None) -> Any:
        return json.loads(self.run("-m", "floe", *arguments, "--json", env=env))

    def probe(self, *arguments: object, env: Mapping[str, str] | None = None) -> Any:
        with TemporaryDirectory(dir=self.folder) as data:
            return json.loads(self.run(SCRIPTS / "_probe.py", *arguments, "--data-dir", data, env=env))

    def baseline(self, name: str, env: Mapping[str, str] | None = None) -> float:
        return float(self.run(SCRIPTS / "_baselines.py", name, env=env).split()[-1])

    def save(self, preset: str) -> Path:
        if not (path := self.folder / f"{preset}.json").exists():
            self.floe("sim", "--start", preset, "--minutes", 0, "--save", path)
        return path

    @property
    def runs(self) -> range:
        return range(self.options.runs)


class Baseline:
    """A machine's speed drifts from minute to minute, so each run is held to the baselines on either side."""

    def __init__(self, measure: Callable[[], float], given: float | None) -> None:
        self._measure = measure if given is None else lambda: given
        self._last = self._measure()

    def since_the_last(self) -> float:
        before, self._last = self._last, self._measure()
        return (before + self._last) / 2


def frames(rig: Rig) -> None:
    options = rig.options
    saves = {preset: rig.save(preset) for preset in options.presets}
    baseline = Baseline(lambda: rig.baseline("frame", UNDRAWN), options.frame_ms)
    heading("Preset", "Graphics", "Baseline", "Median", "p99", "Worst", "Draw calls", "Triangles", "Memory")
    budgets = (f"{share:.0%}" for share in FRAME_SHARES.values())
    row("Budget", "High / Low", "", *budgets, MOST_CALLS, "600k / 250k", f"{MOST_MB} MB")
    for (preset, save), graphics in product(saves.items(), options.graphics):
        bot = ("--bot", "punter") if preset in EVENINGS else ()
        given = ("--start", save, "--graphics", graphics, "--frames", options.frames, *bot)
        runs = []
        for _ in rig.runs:
            run, ms = rig.floe("bench", *given, env=UNDRAWN), baseline.since_the_last()
            strain = max(run["frame_ms"][name] / ms / share for name, share in FRAME_SHARES.items())
            runs.append((strain, ms, run))
            if strain <= 1:
                break
        _, ms, run = min(runs, key=lambda one: one[0])
        times = run["frame_ms"]
        row(
            f"`{preset}`",
            graphics.title(),
            f"{ms:.0f} ms",
            *(
                held(times[name] / ms, share, f"{times[name]:.1f} ms, {{:.1%}}")
                for name, share in FRAME_SHARES.items()
            ),
            held(run["draw_calls"], MOST_CALLS, "{}"),
            held(run["triangles"] / 1000, MOST_TRIANGLES[graphics] / 1000, "{:.0f}k"),
            held(run["rss_mb"], MOST_MB, "{:.0f} MB"),
        )


def hours(rig: Rig) -> None:
    saves = {preset: rig.save(preset) for preset in rig.options.presets}
    baseline = Baseline(lambda: rig.baseline("hour"), rig.options.hour_s)
    heading("From", "Baseline", "`wall_s`", "Share")
    for preset, save in saves.items():
        runs = [
            (rig.floe("sim", "--start", save, "--minutes", 60)["wall_s"], baseline.since_the_last())
            for _ in rig.runs
        ]
        seconds, whole = sorted(runs, key=lambda run: run[0] / run[1])[len(runs) // 2]
        row(f"`{preset}`", f"{whole:.2f} s", f"{seconds:.2f} s", held(seconds / whole, HOUR_SHARE, "{:.2f}"))


def start(rig: Rig) -> None:
    def bare() -> float:
        began = time.time()
        return rig.baseline("window") - began

    def game(env: Mapping[str, str]) -> tuple[float, float]:
        began, clocks = time.time(), rig.probe("start", env=env)
        return clocks["first"] - began, clocks["scenery"] - began

    # The first run of each fills the caches.
    bare(), game({})
    baseline = rig.options.window_s or min(bare() for _ in rig.runs)
    print(f"The bare window takes {baseline:.2f} s.\n")
    heading("Start", "The loading screen", "The title, with its scenery")
    for name, env in (("Warm", {}), ("Warm, drawing nothing", UNDRAWN)):
        times = [
            min(column) for column in zip(*(game(env) for _ in range(len(rig.runs) + bool(env))), strict=True)
        ]
        row(name, *(f"{one:.2f} s: {held(one / baseline, START_TIMES, '{:.1f} times')}" for one in times))
    with TemporaryDirectory(dir=rig.folder) as empty:
        row("The first ever", *(f"{one:.2f} s" for one in game({"FLOE_CACHE_DIR": empty})))


def idle(rig: Rig) -> None:
    heading("In `restaurant-built`, drawn in software", "Of a core")
    for state in ("paused", "minimised"):
        share = rig.probe(state, "--start", rig.save("restaurant-built"), "--graphics", "high")["share"]
        row(state.title(), held(share, IDLE_SHARE, "{:.1%}"))


def memory(rig: Rig) -> None:
    tour = {"FLOE_TOUR": os.pathsep.join(str(rig.save(preset)) for preset in TOUR)}
    heading("In one sitting", *(f"`{preset}`" for preset in TOUR), "The peak", "The sound worker")
    for graphics in rig.options.graphics:
        for name, env in (("drawing nothing", UNDRAWN), ("drawn in software", {})):
            sizes = rig.probe("tour", "--graphics", graphics, env=tour | env)
            row(
                f"{graphics.title()}, {name}",
                *(held(sizes[column], MOST_MB, "{:.0f} MB") for column in (*TOUR, "peak")),
                f"{sizes['worker']:.0f} MB",
            )


PARTS = {part.__name__: part for part in (frames, hours, start, idle, memory)}


def held(figure: float, most: float, form: str) -> str:
    return form.format(figure) if figure <= most else f"**{form.format(figure)}**"


def heading(*cells: object) -> None:
    row(*cells)
    print("|---" * len(cells) + "|")


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def main(arguments: Sequence[str]) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--presets", nargs="+", choices=PRESETS, default=PRESETS)
    parser.add_argument("--graphics", nargs="+", choices=MOST_TRIANGLES, default=list(MOST_TRIANGLES))
    parser.add_argument("--frames", type=int, default=3600)
    parser.add_argument("--runs", type=int, default=3, help="to take the best of")
    for name in ("frame-ms", "hour-s", "window-s"):
        parser.add_argument(f"--{name}", type=float, help="a baseline, instead of measuring it")
    options = parser.parse_args(arguments)
    if min(options.runs, options.frames) < 1:
        parser.error("--runs and --frames must be 1 or more")
    with TemporaryDirectory(prefix="floe-performance-") as folder, own_display() as display:
        rig = Rig(Path(folder), display, options)
        for name in options.parts:
            began = time.monotonic()
            print(f"\n### {name.title()}\n")
            PARTS[name](rig)
            print(f"{name} took {time.monotonic() - began:.0f} s", file=sys.stderr)


if __name__ == "__main__":
    main(sys.argv[1:])
