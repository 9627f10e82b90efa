"""What a player can ask for at the yacht's tables."""

from typing import get_args

from msgspec import Struct

from floe.sim.casino.blackjack import Move
from floe.sim.casino.events import Abstained, ReelsSpun, WheelSpun
from floe.sim.casino.roulette import Color, spin_wheel, wheel_pays
from floe.sim.casino.slots import line_pays, spin_reels
from floe.sim.casino.tables import BlackjackTable, RouletteTable, SlotMachine, Table
from floe.sim.core.commands import Refusal
from floe.sim.core.evening import ABSTAINS, Step
from floe.sim.core.money import lay_out
from floe.sim.core.pads import underfoot
from floe.sim.core.site import Site
from floe.sim.core.units import Money


def put_down(table: Table, site: Site, stake: Money) -> None:
    table.collect(site)
    lay_out(site, "stakes", stake)


class Collect(Struct, frozen=True, tag=True):
    """Take up what has been won, once it has been seen. Walking off, or a new stake, does so too."""

    def check(self, site: Site) -> Refusal | None:
        table = underfoot(site, Table)
        return Refusal.NOT_THERE if table is None else None if table.due(site) else Refusal.NOT_NOW

    def apply(self, site: Site) -> None:
        if table := underfoot(site, Table):
            table.collect(site)


class SpinWheel(Struct, frozen=True, tag=True):
    bet: Color
    stake: Money

    def check(self, site: Site) -> Refusal | None:
        if (table := underfoot(site, RouletteTable)) is None:
            return Refusal.NOT_THERE
        return table.refuses(site, self.stake) if self.bet in get_args(Color) else Refusal.OUT_OF_RANGE

    def apply(self, site: Site) -> None:
        if table := underfoot(site, RouletteTable):
            put_down(table, site, self.stake)
            evening, number = site.world.evening, spin_wheel(site.world.dice)
            evening.last_numbers = [*evening.last_numbers, number][-table.rules.numbers_shown :]
            table.owe(site, paid := self.stake * wheel_pays(self.bet, number, table.rules))
            site.emit(WheelSpun(self.bet, self.stake, number, paid))


class PullLever(Struct, frozen=True, tag=True):
    stake: Money

    def check(self, site: Site) -> Refusal | None:
        machine = underfoot(site, SlotMachine)
        return machine.refuses(site, self.stake) if machine else Refusal.NOT_THERE

    def apply(self, site: Site) -> None:
        if machine := underfoot(site, SlotMachine):
            put_down(machine, site, self.stake)
            site.world.evening.reels = stops = spin_reels(site.world.dice, machine.rules)
            paid = self.stake * line_pays([machine.rules.reel[stop] for stop in stops], machine.rules)
            machine.owe(site, paid)
            site.emit(ReelsSpun(self.stake, stops, paid))


def _refusal_unless_at(site: Site, step: Step) -> Refusal | None:
    if underfoot(site, BlackjackTable) is None:
        return Refusal.NOT_THERE
    return None if site.world.evening.felt.step is step else Refusal.NOT_NOW


class ShuffleShoe(Struct, frozen=True, tag=True):
    def check(self, site: Site) -> Refusal | None:
        return _refusal_unless_at(site, Step.SHUFFLE)

    def apply(self, site: Site) -> None:
        if table := underfoot(site, BlackjackTable):
            table.dealer(site).shuffle()


class CutShoe(Struct, frozen=True, tag=True):
    """With so many cards above the cut."""

    above: int

    def check(self, site: Site) -> Refusal | None:
        table, refusal = underfoot(site, BlackjackTable), _refusal_unless_at(site, Step.CUT)
        return refusal or (
            None if table and self.above in table.dealer(site).cuts() else Refusal.OUT_OF_RANGE
        )

    def apply(self, site: Site) -> None:
        if table := underfoot(site, BlackjackTable):
            table.dealer(site).cut(self.above)


class DealHand(Struct, frozen=True, tag=True):
    stake: Money

    def check(self, site: Site) -> Refusal | None:
        table = underfoot(site, BlackjackTable)
        return _refusal_unless_at(site, Step.BET) or (table.refuses(site, self.stake) if table else None)

    def apply(self, site: Site) -> None:
        if table := underfoot(site, BlackjackTable):
            put_down(table, site, self.stake)
            table.dealer(site).deal(self.stake)


class PlayHand(Struct, frozen=True, tag=True):
    move: Move

    def check(self, site: Site) -> Refusal | None:
        if (table := underfoot(site, BlackjackTable)) is None:
            return Refusal.NOT_THERE
        if self.move not in (dealer := table.dealer(site)).moves():
            return Refusal.NOT_NOW
        return Refusal.TOO_DEAR if dealer.cost(self.move) > site.world.wallet.cash else None

    def apply(self, site: Site) -> None:
        if table := underfoot(site, BlackjackTable):
            dealer = table.dealer(site)
            lay_out(site, "stakes", dealer.cost(self.move))
            dealer.play(self.move)


class Abstain(Struct, frozen=True, tag=True):
    """Close all gambling and drinking, or open it again. A round in play ends as if walked away from."""

    closed: bool

    def check(self, site: Site) -> Refusal | None:
        return Refusal.NOT_NOW if site.world.upgrades.has(ABSTAINS) == self.closed else None

    def apply(self, site: Site) -> None:
        world = site.world
        site.catch_up()
        if self.closed:
            for table in site.jobs_of(Table):
                table.close(site)
            world.upgrades.levels[ABSTAINS] = 1
            world.evening.glass, world.evening.tipsy_until = None, 0
        else:
            del world.upgrades.levels[ABSTAINS]
        site.refit()
        site.emit(Abstained())
