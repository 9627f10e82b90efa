import json
import os
import subprocess
import sys
from pathlib import Path

from tests.graphics import draws

pytestmark = draws
LEAST_PEOPLE = {
    "market-built": 4,
    "restaurant": 4,
    "restaurant-built": 15,
    "yacht": 8,
    "cellar-built": 150,
    "boss-final": 1080,
    "undertow": 8,
    "cafe-built": 8,
}
MOST_TRIANGLES = {"high": 600_000, "low": 250_000}


def undrawn(*arguments):
    """The driver is told to draw nothing, which it reads once, so this needs a process of its own."""
    return subprocess.check_output([sys.executable, *arguments], env=os.environ | {"GALLIUM_NOOP": "1"})


def check(start, bench):
    case = f"{start}: {bench}"
    assert 10 < bench["draw_calls"] <= 150, case
    assert 10_000 < bench["triangles"] <= MOST_TRIANGLES[bench["graphics"]], case
    assert bench["people"] >= LEAST_PEOPLE[start], case
    assert 0 < bench["frame_ms"]["p50"] <= bench["frame_ms"]["p99"] <= bench["frame_ms"]["worst"], case
    assert min(bench["startup_s"], bench["rss_mb"]) > 0, case


def test_each_preset_keeps_to_its_budgets():
    lines = undrawn(Path(__file__).with_name("bench_tour.py"), *LEAST_PEOPLE).splitlines()
    benches = [json.loads(line) for line in lines]
    cases = [(start, graphics) for graphics in MOST_TRIANGLES for start in LEAST_PEOPLE]
    assert [(start, bench["graphics"]) for start, bench in benches] == cases
    for start, bench in benches:
        check(start, bench)


def test_the_command_benches_a_preset_with_the_mixer_on():
    options = ["--start", "market-built", "--graphics", "low", "--frames", "240", "--json"]
    bench = json.loads(undrawn("-m", "floe", "bench", *options))
    assert bench["graphics"] == "low"
    check("market-built", bench)
