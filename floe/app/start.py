"""A game to go straight into."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from floe.sim.core.playable import Playable


class Watch(NamedTuple):
    bot: str
    speed: float


@dataclass(frozen=True)
class Start:
    game: Playable[Any, Any]
    # What the tutorial has taught. None in a game that no tutorial has watched.
    lessons: list[str] | None = None
    look: dict[str, str] | None = None
    watch: Watch | None = None
    # The data folder with the player's own models, which a game that is thrown away still shows.
    home: Path | None = None
    # Plays in the player's place, with nobody watching: for a picture or a benchmark.
    bot: Any = None
