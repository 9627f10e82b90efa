"""Hours of play in long frames, and what the process holds along the way."""

import gc
import sys
from typing import NamedTuple
from unittest.mock import patch

import psutil

from floe.lab.steady import steady
from floe.sim.core.commands import Climb, WalkTo
from floe.sim.core.pads import Pad
from floe.sim.core.world import BUYOUT
from tests.graphics import drawing_again

_STEP_S = 20


class Holdings(NamedTuple):
    rss_mb: int
    python_blocks: int
    nodes: int
    tasks: int


def holdings(app):
    gc.collect()
    return Holdings(
        psutil.Process().memory_info().rss >> 20,
        sys.getallocatedblocks(),
        app.renderer.stage.scene.get_top().find_all_matches("**;+s").get_num_paths(),
        len(app.shell.window.base.taskMgr.getAllTasks()),
    )


def climbing(every_ms=300_000):
    """The steady bot, who once it has no more to buy takes turns on each level."""

    def bot(game):
        is_time_to_climb = game.is_below != bool(game.now // every_ms % 2)
        if not game.world.upgrades.has(BUYOUT) or (game.is_below and not is_time_to_climb):
            return steady(game)
        if not (is_time_to_climb and game.player.is_still(game.now)):
            return None
        ladder = next(pad.at for pad in game.site.jobs_of(Pad) if pad.does == "climb")
        return WalkTo(*ladder) if game.check(Climb()) else Climb()

    return bot


def soak(booth, minutes):
    """Every ground map and the last frame are drawn, so that the driver holds what it would."""
    app, window = booth.app, booth.app.shell.window
    with drawing_again(window), patch("floe.app.ticker.LONGEST_FRAME_S", _STEP_S):
        for _ in range(minutes * 60 // _STEP_S):
            app.renderer.stage.set_visible(False)
            booth.frame(_STEP_S)
        app.renderer.stage.set_visible(True)
        window.output.active = True
        app.frame(0)
    app.keeper.flush()
    return holdings(app)


def assert_flat(early, late):
    assert late.nodes <= early.nodes and late.tasks <= early.tasks
    assert late.python_blocks <= early.python_blocks * 1.05 and late.rss_mb <= early.rss_mb * 1.05
