"""What Gus has heard. It is read from the rules, so it is true, and it gives away nothing of a fix."""

import math

from floe.content.text import Words
from floe.sim.cellar.ring import Bout, ring_at
from floe.sim.game import Game


def rumours(game: Game, words: Words) -> list[str]:
    """Of the next boss, the most useful first. There are none once all are beaten."""
    if (boss := ring_at(game.cellar).challenger) is None:
        return []
    to_win, seconds = Bout(crowd=boss.crowd).to_win, boss.bell / 1000
    facts = {
        "boss": words(f"names.{boss.name}"),
        "crowd": f"{boss.crowd:,}",
        "to_win": f"{to_win:,}",
        "seconds": f"{seconds:g}",
        # Rounded up, so that keeping to it is enough.
        "pace": f"{math.ceil(10 * to_win / seconds) / 10:g}",
        "prize": words.chips(boss.prize, game.rules.balance.cellar.chip),
    }
    return [words(key, **facts) for key in words.lines if key.startswith("rumours.")]
