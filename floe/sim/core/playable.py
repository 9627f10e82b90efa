"""What the campaign, the café and a chef's shift have in common: commands in, events out."""

from abc import ABC, abstractmethod
from enum import StrEnum
from hashlib import sha256
from typing import Generic, Self, TypeVar

import msgspec
from msgspec import Struct

from floe.sim.core.events import Event
from floe.sim.core.units import Ms

W = TypeVar("W", bound=Struct)
C = TypeVar("C")


class Playable(ABC, Generic[W, C]):
    """All that changes is in `world`. `C` is any of its commands."""

    def __init__(self, world: W) -> None:
        self.world = world
        # Every command applied, with its time, once something sets this to a list.
        self.journal: list[tuple[Ms, C]] | None = None
        # It has had a preset, a bot or another balance. No rule reads this, so it is no part of the world.
        self.is_unranked = False

    @property
    @abstractmethod
    def now(self) -> Ms: ...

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

    def send(self, command: C) -> StrEnum | None:
        refusal = self.check(command)
        if refusal is None:
            if self.journal is not None:
                self.journal.append((self.now, command))
            self._apply(command)
        return refusal

    def digest(self) -> str:
        plain = msgspec.to_builtins(self.world, str_keys=True)
        return sha256(msgspec.json.encode(plain, order="deterministic")).hexdigest()
