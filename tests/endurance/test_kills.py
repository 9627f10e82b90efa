"""The game is killed, with no chance to save, and opened again from what it left."""

import json
import os
import signal
import subprocess
import sys
import time
from itertools import islice, takewhile
from pathlib import Path

import pytest

from floe.app.keeper import SAVE_EVERY_S
from floe.save.slot import CafeSlot, Health, Slot
from floe.save.snapshot import capture
from tests.endurance.doomed import staked
from tests.endurance.size import IS_FULL, sized
from tests.save.releases import resumed

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only there can the engine be forked")

_ROOT = Path(__file__).parents[2]
_AT_WORK = [("market", 9), ("restaurant", 9), ("cellar", 9), ("cafe", 8)]
_AT_TABLES = [("blackjack", pad, 3) for pad in ("roulette", "slots", "blackjack")]
_AT_TABLES += [("scandal", "monte", 1)] * 4 + [("scandal", "fix", 1)] * 2


def slot_with(save, folder):
    slot = CafeSlot(folder) if save == "cafe" else Slot(folder, 1)
    slot.write(capture(resumed(save)))
    return slot


@pytest.fixture(scope="module")
def games():
    """The driver is kept from starting threads, which a fork would wait on for ever."""
    env = os.environ | {"GALLIUM_NOOP": "1", "LP_NUM_THREADS": "0", "MESA_SHADER_CACHE_DISABLE": "true"}
    command, pipes = [sys.executable, "-m", "tests.endurance.doomed"], subprocess.PIPE
    with subprocess.Popen(command, cwd=_ROOT, env=env, stdin=pipes, stdout=pipes, text=True) as games:
        yield games


def kill(games, slot, save, pad, after_s):
    """So long after the first frame, or at a table the first new stake. Gives the last frame and the save."""
    before = staked(slot.look().contents.progress.evening) if pad else -1
    print(json.dumps([str(slot.path.parent), save, pad]), file=games.stdin, flush=True)
    game = int(games.stdout.readline())
    frames = ([*map(int, line.split())] for line in takewhile(str.strip, games.stdout))
    try:
        first = next(frame for frame in islice(frames, 1000) if frame[1] > before)
        time.sleep(after_s)
    finally:
        os.kill(game, signal.SIGKILL)
        rest = list(frames)
    found = slot.look()
    assert found.health is Health.GOOD
    return *[first, *rest][-1], found.contents.progress


@pytest.mark.parametrize(("save", "pad", "kills"), sized([("blackjack", "slots", 1)], _AT_TABLES))
def test_no_stake_comes_back(games, dice, tmp_path, save, pad, kills):
    slot = slot_with(save, tmp_path)
    for _ in range(kills):
        _, stakes, saved = kill(games, slot, save, pad, dice.choice((0, dice.uniform(0, 1.5))))
        assert staked(saved.evening) >= stakes > 0


if IS_FULL:  # It goes by the clock, so it has no place in the suite.

    @pytest.mark.parametrize(("save", "kills"), _AT_WORK)
    def test_no_more_than_one_autosave_is_lost(games, dice, tmp_path, save, kills):
        slot, lost_ms = slot_with(save, tmp_path), []
        for _ in range(kills):
            now, _, saved = kill(games, slot, save, "", dice.uniform(0, 2.2 * SAVE_EVERY_S))
            lost_ms.append(now - saved.played_ms)
        print(f"{save}: {kills} kills lost at most {max(lost_ms)} ms")
        assert max(lost_ms) <= SAVE_EVERY_S * 1000
