"""A running game: commands in, events out."""

from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256

import msgspec

from floe.sim.balance import Balance
from floe.sim.core.commands import Command, Refusal
from floe.sim.core.counter import Visitor
from floe.sim.core.dice import Dice
from floe.sim.core.events import Event
from floe.sim.core.geometry import Point
from floe.sim.core.hauler import Hauler
from floe.sim.core.machine import Works
from floe.sim.core.player import Player, player_at
from floe.sim.core.rating import rating
from floe.sim.core.site import Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor, World
from floe.sim.market.fishing import Fish
from floe.sim.market.map import Shore
from floe.sim.market.setup import MarketPlan

# Raise this whenever the same world and commands would play out differently. A test holds us to it.
RULES_VERSION = 1

AnyActor = Actor | Player | Works | Hauler | Visitor | Fish


@dataclass(frozen=True)
class Rulebook:
    balance: Balance
    shore: Shore

    @cached_property
    def fingerprint(self) -> str:
        """Equal only when actors who were saved mid-task can carry on exactly."""
        return sha256(msgspec.json.encode((RULES_VERSION, self.balance, self.shore))).hexdigest()[:16]


class Game:
    def __init__(self, world: World, rules: Rulebook) -> None:
        self.world, self.rules = world, rules
        self.site = Site(
            world, world.shore, lambda: MarketPlan(rules.balance, rules.shore, world.upgrades).setup()
        )
        # Every command applied, with its time, once something sets this to a list.
        self.journal: list[tuple[Ms, Command]] | None = None

    @classmethod
    def new(cls, rules: Rulebook, seed: int) -> "Game":
        return cls(World(Dice(seed)), rules)

    @property
    def now(self) -> Ms:
        return self.world.shore.now

    @property
    def player(self) -> Player:
        return player_at(self.site)

    @property
    def position(self) -> Point:
        return self.player.walk.at(self.now)

    @property
    def rating(self) -> float:
        return rating(self.world.reviews, self.rules.balance.rating)

    @property
    def tiles_built(self) -> int:
        return sum(map(self.world.upgrades.has, self.rules.balance.market.tiles))

    @property
    def is_built(self) -> bool:
        return self.tiles_built == len(self.rules.balance.market.tiles)

    def check(self, command: Command) -> Refusal | None:
        return command.check(self.site)

    def send(self, command: Command) -> Refusal | None:
        refusal = self.check(command)
        if refusal is None:
            command.apply(self.site)
            if self.journal is not None:
                self.journal.append((self.now, command))
        return refusal

    def advance(self, duration: Ms) -> list[Event]:
        """Run on, and give all that has happened since the last call. Two steps equal one long one."""
        self.site.advance(duration)
        events = self.site.events.copy()
        self.site.events.clear()
        return events

    def digest(self) -> str:
        plain = msgspec.to_builtins(self.world, str_keys=True)
        return sha256(msgspec.json.encode(plain, order="deterministic")).hexdigest()
