"""Runs the real `floe play` for `performance.py`, and prints what it measures from inside as JSON.

_probe.py start OPTIONS...      the clock at the first frame, and at the first with the scenery
_probe.py paused OPTIONS...     the share of a core, over all of the game's threads
_probe.py minimised OPTIONS...  likewise; xdotool takes the window off the screen
_probe.py tour OPTIONS...       the most memory in a visit to each of the saves in `FLOE_TOUR`
"""

import json
import os
import resource
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from floe.app.app import App

# A menu takes six frames to settle, which in software on High can be most of ten seconds.
_WATCHED_S, _SETTLING_S, _VISIT_S = 15, 10, 3
Figures = dict[str, float]


def _start(app: "App", figures: Figures) -> Iterator[None]:
    app.shell.window.finish()
    figures["scenery"] = time.time()
    yield


def _paused(app: "App", figures: Figures) -> Iterator[None]:
    app.pause()
    yield from _watch(app, figures)


def _minimised(app: "App", figures: Figures) -> Iterator[None]:
    app.panels.close_all()
    window = app.shell.window.on_screen
    assert window
    subprocess.run(["xdotool", "windowunmap", str(window.get_window_handle().get_int_handle())], check=True)
    yield from _watch(app, figures)


def _watch(app: "App", figures: Figures) -> Iterator[None]:
    while app.news.toasts:
        yield
    yield from _for(_SETTLING_S)
    began, used = time.perf_counter(), time.process_time()
    yield from _for(_WATCHED_S)
    figures["share"] = (time.process_time() - used) / (time.perf_counter() - began)


def _tour(app: "App", figures: Figures) -> Iterator[None]:
    import psutil

    from floe.app.start import Start
    from floe.lab.presets import read_start

    process = psutil.Process()
    for save in os.environ["FLOE_TOUR"].split(os.pathsep):
        app.start(Start.saved_as(read_start(save), app.rules))
        app.wait_for_loading()
        for _ in _for(_VISIT_S):
            yield
            worker = sum(child.memory_info().rss for child in process.children())
            for name, size in ((Path(save).stem, process.memory_info().rss), ("worker", worker)):
                figures[name] = max(figures.get(name, 0), size / 2**20)
    # Loading screens included.
    figures["peak"] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**10


def _for(seconds: float) -> Iterator[None]:
    until = time.perf_counter() + seconds
    while time.perf_counter() < until:
        yield


def _after(owner: Any, method: str, then: Callable[[Any], None]) -> None:
    original = getattr(owner, method)

    def followed(self: Any, *arguments: Any, **named: Any) -> None:
        original(self, *arguments, **named)
        then(self)

    setattr(owner, method, followed)


def main(probe: str, *options: str) -> None:
    from floe.cli.main import floe
    from floe.render.window import Window

    probes = {"start": _start, "paused": _paused, "minimised": _minimised, "tour": _tour}
    figures: Figures = {}
    steps: list[Iterator[None]] = []

    def after_a_frame(app: "App") -> None:
        steps[:] = steps or [probes[probe](app, figures)]
        if next(steps[0], StopIteration):
            print(json.dumps(figures), flush=True)
            app.quit()

    def after_a_step(window: Window) -> None:
        if "first" not in figures:
            window.finish()
            figures["first"] = time.time()
            # Only now, so that the first frame does not wait for it.
            from floe.app.app import App

            _after(App, "frame", after_a_frame)

    _after(Window, "step", after_a_step)
    floe(["play", *options])


if __name__ == "__main__":
    main(*sys.argv[1:])
