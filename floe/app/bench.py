"""Times the real frame loop, with a bot playing."""

import statistics
import time

import psutil
from msgspec import Struct

from floe.app.app import App
from floe.app.unattended import FRAME_S
from floe.render.counting import submitted

# Shaders compile and textures upload in the first frames, which count as start-up.
_START_UP_FRAMES = 3


class FrameTimes(Struct):
    p50: float
    p99: float
    worst: float


class Bench(Struct):
    frame_ms: FrameTimes
    draw_calls: int
    triangles: int
    people: int
    startup_s: float
    rss_mb: float
    graphics: str
    driver: str


def measure(app: App, frames: int) -> Bench:
    renderer, window, process = app.renderer, app.shell.window, psutil.Process()
    renderer.stage.backlog.is_live = True
    for _ in range(_START_UP_FRAMES):
        app.frame(FRAME_S)
    window.finish()
    startup_s = time.time() - process.create_time()
    times, counts, people = [], [], 0
    for _ in range(frames):
        began = time.perf_counter()
        app.frame(FRAME_S)
        window.finish()
        times.append((time.perf_counter() - began) * 1000)
        counts.append(submitted(window))
        people = max(people, renderer.crowd.drawn + renderer.throng.drawn + renderer.creatures.drawn)
    times.sort()
    p50, p99 = statistics.median(times), times[min(frames - 1, int(frames * 0.99))]
    return Bench(
        frame_ms=FrameTimes(round(p50, 2), round(p99, 2), round(times[-1], 2)),
        draw_calls=max(count.draw_calls for count in counts),
        triangles=max(count.triangles for count in counts),
        people=people,
        startup_s=round(startup_s, 2),
        rss_mb=round(process.memory_info().rss / 2**20, 1),
        graphics=app.renderer.profile.name,
        driver=window.output.get_gsg().driver_renderer,
    )
