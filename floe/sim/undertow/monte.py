"""Tommy's three-card monte. It is straight: the queen ends where the swaps that are shown take her."""

from dataclasses import dataclass
from fractions import Fraction

from msgspec import Struct

from floe.sim.casino.commands import put_down
from floe.sim.casino.tables import Table
from floe.sim.core.commands import Refusal
from floe.sim.core.evening import Shuffled
from floe.sim.core.pads import underfoot
from floe.sim.core.site import Site
from floe.sim.core.units import Money, Ms, exact, ms, nearest
from floe.sim.undertow.balance import MonteRules
from floe.sim.undertow.events import MonteDealt, MonteForfeited, MontePicked

PLACES = 3
_PAIRS = ((0, 1), (0, 2), (1, 2))
# To gather the cards and turn the queen up, and to turn her down again.
GATHER_MS, TURN_DOWN_MS = 700, 400


@dataclass(frozen=True, kw_only=True)
class MonteTable(Table):
    limit: Money
    rules: MonteRules

    def rounds_left(self, site: Site) -> int:
        evening = site.world.evening
        played = evening.monte_rounds if evening.monte_fight == site.world.books.fights else 0
        return max(0, self.rules.rounds_a_fight - played)

    def swaps_for(self, stake: Money) -> tuple[int, Ms]:
        """How many, and how long each takes."""
        rules = self.rules
        span = rules.most_swaps - rules.least_swaps
        extra = nearest(span * Fraction(min(stake, self.limit), self.limit))
        slowest, fastest = ms(rules.slowest_swap_s), ms(rules.fastest_swap_s)
        return rules.least_swaps + extra, slowest - (slowest - fastest) * extra // max(1, span)

    def pays(self, stake: Money) -> Money:
        return int(stake * exact(self.rules.pays))

    def close(self, site: Site) -> None:
        evening = site.world.evening
        if cards := evening.monte:
            evening.monte = None
            site.emit(MonteForfeited(cards.stake))
        super().close(site)


class DealMonte(Struct, frozen=True, tag=True):
    stake: Money

    def check(self, site: Site) -> Refusal | None:
        if (table := underfoot(site, MonteTable)) is None:
            return Refusal.NOT_THERE
        if site.world.evening.monte:
            return Refusal.NOT_NOW
        return table.refuses(site, self.stake) if table.rounds_left(site) else Refusal.NO_ROUNDS_LEFT

    def apply(self, site: Site) -> None:
        if table := underfoot(site, MonteTable):
            world, now, (count, each) = site.world, site.place.now, table.swaps_for(self.stake)
            put_down(table, site, self.stake)
            swaps = [_PAIRS[world.dice.whole("monte", 0, len(_PAIRS) - 1)] for _ in range(count)]
            swaps_from = now + GATHER_MS + ms(table.rules.shown_s) + TURN_DOWN_MS
            evening = world.evening
            evening.monte_rounds = table.rules.rounds_a_fight - table.rounds_left(site) + 1
            evening.monte_fight = world.books.fights
            evening.monte = Shuffled(self.stake, swaps, now, swaps_from, each)
            site.emit(MonteDealt(self.stake))


class PickCard(Struct, frozen=True, tag=True):
    """From 0 for the left."""

    place: int

    def check(self, site: Site) -> Refusal | None:
        if underfoot(site, MonteTable) is None:
            return Refusal.NOT_THERE
        if (cards := site.world.evening.monte) is None or site.place.now < cards.ready_at:
            return Refusal.NOT_NOW
        return None if 0 <= self.place < PLACES else Refusal.OUT_OF_RANGE

    def apply(self, site: Site) -> None:
        evening = site.world.evening
        if (table := underfoot(site, MonteTable)) and (cards := evening.monte):
            evening.monte, paid = None, table.pays(cards.stake) * (self.place == cards.queen)
            table.owe(site, paid)
            site.emit(MontePicked(self.place, cards.queen, cards.stake, paid))
