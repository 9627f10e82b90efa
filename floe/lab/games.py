"""The three games, and what the workbench needs to know of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from floe.content.files import BadInputError
from floe.lab.bots import BOTS
from floe.lab.cafe.owner import premium, volume
from floe.lab.players.perfect import perfect
from floe.sim.cafe.game import Cafe
from floe.sim.game import Game
from floe.sim.shift.game import Shift

AnyGame = Game | Cafe | Shift
AnyBot = Callable[[Any], object]


@dataclass(frozen=True)
class Kind:
    title: str
    # The first is the one that plays unless another is asked for.
    bots: Mapping[str, AnyBot | None]

    def bot_name(self, name: str | None) -> str:
        if name is None:
            return next(iter(self.bots))
        if name not in self.bots:
            raise BadInputError(f"bot {name} does not play {self.title}. Its bots: {', '.join(self.bots)}.")
        return name


KINDS: dict[type[AnyGame], Kind] = {
    Game: Kind("the campaign", BOTS),
    Cafe: Kind("the café", {"volume": volume, "premium": premium, "none": None}),
    Shift: Kind("Sushi Chef", {"perfect": perfect, "none": None}),
}
BOT_NAMES = list(dict.fromkeys(name for kind in KINDS.values() for name in kind.bots))


def bot_for(game: AnyGame, name: str | None = None) -> AnyBot | None:
    """With no name, the game's own."""
    kind = KINDS[type(game)]
    return kind.bots[kind.bot_name(name)]
