"""What the campaign, the café and a chef's shift have in common: commands in, events out."""

from abc import ABC, abstractmethod
from enum import StrEnum
from hashlib import sha256
from typing import Generic, Self, TypeVar

import msgspec

from floe.sim.core.difficulty import Difficulty, PlayedAtALevel, SetDifficulty, unless_standard
from floe.sim.core.events import Event
from floe.sim.core.units import Ms

W = TypeVar("W", bound=PlayedAtALevel)
C = TypeVar("C")


class Playable(ABC, Generic[W, C]):
    """All that changes is in `world`. `C` is any of its own commands."""

    def __init__(self, world: W) -> None:
        self.world = world
        # Every command applied, with its time, once something sets this to a list.
        self.journal: list[tuple[Ms, C | SetDifficulty]] | None = None
        # It has had a preset, a bot or another balance. No rule reads this, so it is no part of the world.
        self.is_unranked = False

    @property
    @abstractmethod
    def now(self) -> Ms: ...

    @property
    def difficulty(self) -> Difficulty:
        return self.world.difficulty

    @abstractmethod
    def check(self, command: C) -> StrEnum | None:
        """Why the command would be refused, if it would."""

    @abstractmethod
    def advance(self, duration: Ms) -> list[Event]:
        """Run on, and give all that has happened since the last call. Two steps equal one long one."""

    @abstractmethod
    def fork(self) -> Self:
        """A copy that plays on by itself."""

    @abstractmethod
    def _apply(self, command: C) -> None: ...

    @abstractmethod
    def _take_up_the_level(self) -> None:
        """The world has another difficulty than the one that all in it were timed by."""

    def send(self, command: C | SetDifficulty) -> StrEnum | None:
        if not isinstance(command, SetDifficulty) and (refusal := self.check(command)):
            return refusal
        if self.journal is not None:
            self.journal.append((self.now, command))
        if not isinstance(command, SetDifficulty):
            self._apply(command)
        elif command.difficulty != self.difficulty:
            self.world.level = unless_standard(command.difficulty)
            self._take_up_the_level()
        return None

    def at(self, difficulty: Difficulty | None) -> Self:
        """For setting a game up. With no level, it keeps its own."""
        if difficulty:
            self.send(SetDifficulty(difficulty))
        return self

    def digest(self) -> str:
        plain = msgspec.to_builtins(self.world, str_keys=True)
        return sha256(msgspec.json.encode(plain, order="deterministic")).hexdigest()
