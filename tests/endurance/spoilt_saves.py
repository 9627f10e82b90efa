"""Saves that have been changed, and given a checksum to match."""

import contextlib
import json
from functools import cache

from floe.lab.bots import play
from floe.lab.games import bot_for
from floe.save.format import DamagedSaveError, checksum, decode, encode
from floe.save.snapshot import capture
from floe.sim.game import Game
from tests.endurance.damage import spoil, strings_in
from tests.save.releases import SAVES, latest, resumed


@cache
def names():
    return sorted(strings_in([json.loads(latest(save).read_bytes())["contents"] for save in SAVES]))


@cache
def saved_today(save):
    """With a moment that fits today's rules."""
    game = resumed(save)
    play(game, bot_for(game), 8000 * (save not in ("blackjack", "loan-and-fix")))
    contents = capture(game)
    if isinstance(game, Game):
        contents.lessons, contents.look = ["catch", "scene/tour"], {"hat": "beanie"}
    return encode(contents)


def spoilt_saves(save, dice, count):
    """Those that are not refused as damaged, each with what was done to it."""
    for _ in range(count):
        document = json.loads(saved_today(save))
        contents = document["contents"]
        parts = [contents.get("progress", contents) if dice.random() < 0.8 else contents for _ in range(2)]
        done = [spoil(part, dice, names()) for part in parts[: dice.randint(1, 2)]]
        document["checksum"] = checksum(contents)
        with contextlib.suppress(DamagedSaveError):
            yield decode(json.dumps(document).encode()), done
