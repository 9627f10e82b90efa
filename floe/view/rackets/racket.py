"""What the Family's tables have in common: patter, and chips that change hands."""

from collections import Counter

from floe.sim.core.units import Money, dollars
from floe.view.crew import Crew
from floe.view.motion import Vector, clamp, overshoot
from floe.view.show import Show
from floe.view.tables.chips import Pile
from floe.view.tables.table import Table

# How far to either side a hand goes, and how near to the middle of the table.
_REACH_M, _NEAREST_M = 0.7, 0.3
_NEWS_S, _NEWS_RISES_M = 2.0, 0.12


class Racket(Table):
    chip_size = 1.2

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        self._said: Counter[str] = Counter()
        self._news: tuple[Vector, Money, float] = (0, 0, 0), 0, 0
        self._passing: list[Pile] = []

    def chips(self) -> tuple[Money, ...]:
        """The house has one set."""
        return tuple(map(dollars, self.show.game.rules.balance.undertow.monte.chips))

    def patter(self, topic: str, act: str = "") -> None:
        """The next of the lines under `says`, with a gesture."""
        lines = self.show.words(f"{self.does}.says.{topic}").splitlines()
        self.say(lines[self._said[topic] % len(lines)])
        self._said[topic] += 1
        if act:
            self.show.prompter.act(self.speaker, act)

    def announce(self, at: Vector, change: Money) -> None:
        """What the player has gained or lost."""
        self._news = at, change, self.show.time

    def pile(self, at: Vector, amount: Money = 0) -> Pile:
        return Pile(self, at, amount, self.chip_size)

    def hand_over(self, amount: Money, start: Vector, end: Vector, seconds: float = 0.55) -> float:
        """Chips that slide, and are gone when they get there. Gives the seconds back."""
        self.cue("chips_slide", start)
        self._passing.append(pile := self.pile(start, amount))
        return pile.slide_to(end, seconds)

    def draw(self) -> None:
        self._passing = [pile for pile in self._passing if pile.place.share < 1]
        for pile in self._passing:
            pile.draw()
        (x, y, z), change, since = self._news
        if change and (age := self.show.time - since) < _NEWS_S:
            figure = "-+"[change > 0] + self.show.price(abs(change))
            self.tag((x, y, z + _NEWS_RISES_M * overshoot(age * 3)), figure, "good" if change > 0 else "bad")

    def reach_for_what_passes(self) -> None:
        """With the nearer hand, as far as an arm goes. He faces the player, so his left is at +x."""
        if self._passing:
            x, y, z = self._passing[-1].place.value
            hand = self.at((clamp(x, -_REACH_M, _REACH_M), max(y + 0.2, _NEAREST_M), z + 0.12))
            self.show.prompter.reach(self.speaker, *((hand, None) if x >= 0 else (None, hand)))
