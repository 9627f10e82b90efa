"""A game to go straight into."""

import secrets
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Self

from floe.lab.games import AnyBot, AnyGame
from floe.save.format import AnyContents, Contents
from floe.save.shift import ShiftContents
from floe.save.snapshot import restore
from floe.sim.game import Rulebook


def fresh_seed() -> int:
    return secrets.randbits(32)


class Watch(NamedTuple):
    bot: str
    speed: float


@dataclass(frozen=True)
class Start:
    game: AnyGame
    # What the tutorial has taught. None in a game that no tutorial has watched.
    lessons: list[str] | None = None
    look: dict[str, str] | None = None
    watch: Watch | None = None
    # The data folder with the player's own models, which a game that is thrown away still shows.
    home: Path | None = None
    # Plays in the player's place, with nobody watching: for a picture or a benchmark.
    bot: AnyBot | None = None

    @classmethod
    def saved_as(cls, contents: AnyContents, rules: Rulebook) -> Self:
        lessons = None if isinstance(contents, ShiftContents) else contents.lessons
        return cls(
            restore(contents, rules), lessons, contents.look if isinstance(contents, Contents) else None
        )
