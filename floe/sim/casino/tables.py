"""The pads at which games are played. A round's winnings lie on its table until they are collected."""

from dataclasses import dataclass

from floe.sim.casino.balance import BlackjackRules, RouletteRules, SlotRules
from floe.sim.casino.blackjack import Dealer
from floe.sim.casino.events import Pocketed
from floe.sim.core.commands import Refusal
from floe.sim.core.money import windfall
from floe.sim.core.pads import Pad
from floe.sim.core.scheduler import Next, wait_for
from floe.sim.core.site import Site
from floe.sim.core.units import Money
from floe.sim.core.world import Actor


@dataclass(frozen=True, kw_only=True)
class Table(Pad):
    """What it `does` is the name of its game."""

    # From the least up. The first is the least stake.
    chips: tuple[Money, ...]
    limit: Money | None = None

    def act(self, actor: Actor, site: Site) -> Next:
        """Time away is not walking off, or loading a save would stand on a hand."""
        if not (self.is_underfoot(site) or site.is_unattended):
            self.close(site)
        return wait_for(self.name)

    def close(self, site: Site) -> None:
        self.collect(site)

    def due(self, site: Site) -> Money:
        return site.world.evening.due.get(self.does, 0)

    def owe(self, site: Site, amount: Money) -> None:
        if amount:
            site.world.evening.due[self.does] = self.due(site) + amount

    def collect(self, site: Site) -> None:
        if amount := site.world.evening.due.pop(self.does, 0):
            windfall(site, "winnings", amount)
            site.emit(Pocketed(self.does, amount))

    def refuses(self, site: Site, stake: Money) -> Refusal | None:
        """What lies on the table counts, since a new stake collects it first."""
        if stake < self.chips[0]:
            return Refusal.TOO_LITTLE
        if self.limit is not None and stake > self.limit:
            return Refusal.OVER_THE_LIMIT
        return Refusal.TOO_DEAR if stake > site.world.wallet.cash + self.due(site) else None


@dataclass(frozen=True, kw_only=True)
class RouletteTable(Table):
    rules: RouletteRules


@dataclass(frozen=True, kw_only=True)
class SlotMachine(Table):
    rules: SlotRules


@dataclass(frozen=True, kw_only=True)
class BlackjackTable(Table):
    rules: BlackjackRules

    def dealer(self, site: Site) -> Dealer:
        world = site.world
        return Dealer(
            world.evening.felt, self.rules, world.dice, site.emit, lambda paid: self.owe(site, paid)
        )

    def close(self, site: Site) -> None:
        self.dealer(site).finish_alone()
        super().close(site)
