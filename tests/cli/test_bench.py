import json
import os
import subprocess
import sys

import pytest

from tests.graphics import draws


@pytest.mark.parametrize(
    ("start", "people"),
    [
        ("market-built", 4),
        ("restaurant", 4),
        ("restaurant-built", 15),
        ("cellar-built", 150),
        ("boss-final", 1080),
    ],
)
@pytest.mark.parametrize(("graphics", "most_triangles"), [("high", 600_000), ("low", 250_000)])
@draws
def test_each_preset_keeps_to_its_budgets(start, people, graphics, most_triangles, tmp_path_factory):
    """The driver is told to draw nothing, which it reads once, so this needs a process of its own."""
    options = ["--start", start, "--graphics", graphics, "--frames", "240", "--json"]
    command = [sys.executable, "-m", "floe", "bench", *options]
    settings = {"GALLIUM_NOOP": "1", "FLOE_CACHE_DIR": str(tmp_path_factory.getbasetemp() / "bench-cache")}
    bench = json.loads(subprocess.check_output(command, env=os.environ | settings))
    assert 10 < bench["draw_calls"] <= 150
    assert 10_000 < bench["triangles"] <= most_triangles
    assert bench["people"] >= people
    assert 0 < bench["frame_ms"]["p50"] <= bench["frame_ms"]["p99"] <= bench["frame_ms"]["worst"]
    assert min(bench["startup_s"], bench["rss_mb"]) > 0
