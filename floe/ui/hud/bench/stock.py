"""What the bench has for sale, room by room, and the words for each thing."""

from dataclasses import dataclass

from floe.content.text import Words
from floe.sim.cellar.capacity import adds_nothing
from floe.sim.core.balance import TrackRules
from floe.sim.core.commands import BuyLevel, Refusal
from floe.sim.core.units import Money
from floe.sim.game import Game

ROOMS = ("ring", "prep", "grow", "hearth")


@dataclass(frozen=True)
class Ware:
    name: str
    track: TrackRules
    level: int
    price: Money
    refusal: Refusal | None
    # Whoever must be beaten first.
    behind: str
    adds_nothing: bool

    @property
    def is_done(self) -> bool:
        return self.refusal is Refusal.TOP_LEVEL

    @property
    def dots(self) -> tuple[int, int]:
        """How many are had, and of how many. A line comes with its first machine."""
        free = 0 if self.track.boosts else 1
        return self.level + free, self.track.levels + free

    def does(self, words: Words) -> str:
        return words(f"upgrades.{self.name}.does", gain=words.gain(self.track.gain))


@dataclass(frozen=True)
class Room:
    name: str
    wares: list[Ware]
    # While the room is still to be found: whoever opens it.
    behind: str = ""

    @property
    def locked_last(self) -> list[Ware]:
        return sorted(self.wares, key=lambda ware: bool(ware.behind))

    @property
    def affordable(self) -> int:
        return sum(ware.refusal is None for ware in self.wares)


def rooms_of(game: Game, words: Words, tracks: dict[str, TrackRules]) -> list[Room]:
    """In the order of their words."""
    order = [
        key.split(".")[1] for key in words.lines if key.startswith("upgrades.") and key.endswith(".room")
    ]
    rooms = []
    for room in ROOMS:
        spot = game.rules.cellar.rooms.get(room)
        if spot and not spot.stands(game.world.upgrades):
            rooms.append(Room(room, [], spot.needs))
            continue
        names = (name for name in order if name in tracks and words(f"upgrades.{name}.room") == room)
        rooms.append(Room(room, [_ware(game, name, tracks[name]) for name in names]))
    return rooms


def _ware(game: Game, name: str, track: TrackRules) -> Ware:
    upgrades, buy = game.world.upgrades, BuyLevel(name)
    refusal = game.check(buy)
    behind = next((first for first in track.after if not upgrades.has(first)), "")
    is_spare = refusal in (None, Refusal.TOO_DEAR) and adds_nothing(game.site, name)
    return Ware(name, track, upgrades.level(name), buy.price(game.site), refusal, behind, is_spare)
