import json
import os
import subprocess
import sys

import pytest


@pytest.mark.parametrize(("graphics", "most_triangles"), [("high", 600_000), ("low", 250_000)])
def test_the_built_market_keeps_to_its_budgets(graphics, most_triangles):
    """The driver is told to draw nothing, which it reads once, so this needs a process of its own."""
    options = ["--start", "market-built", "--graphics", graphics, "--frames", "240", "--json"]
    command = [sys.executable, "-m", "floe", "bench", *options]
    bench = json.loads(subprocess.check_output(command, env=os.environ | {"GALLIUM_NOOP": "1"}))
    assert 10 < bench["draw_calls"] <= 150
    assert 10_000 < bench["triangles"] <= most_triangles
    assert bench["people"] >= 4
    assert 0 < bench["frame_ms"]["p50"] <= bench["frame_ms"]["p99"] <= bench["frame_ms"]["worst"]
    assert min(bench["startup_s"], bench["rss_mb"]) > 0
