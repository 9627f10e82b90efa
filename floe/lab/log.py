"""What is written down while any of the games is played. Times count from the start of the run."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, ClassVar, Generic

from msgspec import Struct

from floe.lab.bots import G
from floe.lab.ledger import Ledger
from floe.sim.core.events import Event
from floe.sim.core.units import MINUTE_MS, Money, Ms, in_dollars


class Purchase(Struct):
    at_s: float
    id: str
    kind: str
    price: float
    level: int = 1
    # Since the last purchase of any kind, or the start of the run.
    wait_s: float = 0
    stage: int = 1


class Minute(Struct):
    cash: float
    income: float
    rating: float
    bottleneck: str
    bottlenecks: dict[str, float]
    # When it ended.
    at_s: float
    stage: int


class Tally(Struct):
    """How a game stands, in the terms that all three share."""

    stage: int
    cash: Money
    earned: Money
    rating: float
    player: tuple[float, float] = (0, 0)


class Log(ABC, Generic[G]):
    MILESTONES: ClassVar[Mapping[str, Callable[[Any], bool]]] = {}
    # The events that may be a purchase, or bring a milestone.
    NOTED: ClassVar[frozenset[type[Event]]] = frozenset()

    def __init__(self, game: G) -> None:
        self.game, self._began, opening = game, game.now, self.tally(game)
        self._stage, self._earned_before = opening.stage, opening.earned
        self._last_look = self._last_purchase = 0
        self._held_back_this_minute, self.held_back = Counter[str](), Counter[str]()
        self.awaited = [name for name, is_reached in self.MILESTONES.items() if not is_reached(game)]
        self.milestones: dict[str, float] = {}
        self.purchases: list[Purchase] = []
        self.minutes: list[Minute] = []

    @staticmethod
    @abstractmethod
    def tally(game: G) -> Tally: ...

    @abstractmethod
    def bottleneck(self) -> str: ...

    @abstractmethod
    def ledger(self) -> Ledger: ...

    def own_figures(self) -> dict[str, Any]:
        """What only this game has, under its key in a run."""
        return {}

    def is_over(self) -> bool:
        return False

    @staticmethod
    def can_stall(game: G) -> bool:
        """There is an end to buy the way to, and it is still ahead."""
        return False

    @staticmethod
    def already_bought(game: G) -> Collection[str]:
        """The things that are bought only once, or have a first level."""
        return ()

    def note(self, event: Event, elapsed: Ms) -> None:
        for name in [name for name in self.awaited if self.MILESTONES[name](self.game)]:
            self.awaited.remove(name)
            self.milestones[name] = in_seconds(elapsed)

    def look(self, elapsed: Ms) -> None:
        self._blame(elapsed)
        if elapsed % MINUTE_MS == 0:
            self.close_minute(elapsed)

    def close_minute(self, elapsed: Ms) -> None:
        self._blame(elapsed)
        if not self._held_back_this_minute:
            return
        tally, held_back = self.tally(self.game), shares(self._held_back_this_minute)
        minute = Minute(
            cash=in_dollars(tally.cash),
            income=in_dollars(tally.earned - self._earned_before),
            rating=tally.rating,
            bottleneck=next(iter(held_back)),
            bottlenecks=held_back,
            at_s=in_seconds(elapsed),
            stage=tally.stage,
        )
        self.minutes.append(minute)
        self._earned_before = tally.earned
        self.held_back.update(self._held_back_this_minute)
        self._held_back_this_minute.clear()

    def _blame(self, elapsed: Ms) -> None:
        if elapsed > self._last_look:
            self._held_back_this_minute[self.bottleneck()] += elapsed - self._last_look
            self._last_look = elapsed

    def _bought(self, time: Ms, name: str, kind: str, price: Money, level: int) -> None:
        when = time - self._began
        wait_s = in_seconds(when - self._last_purchase)
        self.purchases.append(
            Purchase(in_seconds(when), name, kind, in_dollars(price), level, wait_s, self._stage)
        )
        self._last_purchase, self._stage = when, self.tally(self.game).stage


def shares(times: Counter[str]) -> dict[str, float]:
    whole = times.total()
    return {name: round(part / whole, 6) for name, part in times.most_common()}


def in_seconds(duration: Ms) -> float:
    return duration // 1000 if duration % 1000 == 0 else duration / 1000
