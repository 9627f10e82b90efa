"""Eddie's fixes, and the scandal when one is caught. The ring asks here how big each crowd is."""

from dataclasses import dataclass

from msgspec import Struct

from floe.sim.core.commands import Refusal
from floe.sim.core.evening import Evening, Fix, Scandal
from floe.sim.core.money import lay_out
from floe.sim.core.pads import Pad, underfoot
from floe.sim.core.site import Site
from floe.sim.core.units import Money, dollars
from floe.sim.undertow.balance import FixRules
from floe.sim.undertow.events import CoinTossed, FixBought, ScandalOver


class Offer(Struct, frozen=True):
    percent: int
    fans: int
    price: Money
    caught_percent: int
    scandal_fights: int


def offers_against(crowd: int, rules: FixRules) -> tuple[Offer, ...]:
    terms = zip(rules.percents, rules.caught_percents, rules.scandal_fights, strict=True)
    return tuple(
        Offer(percent, fans := share_of(crowd, percent), fans * dollars(rules.price_a_fan), caught, fights)
        for percent, caught, fights in terms
    )


def chance_caught(rules: FixRules, percent: int) -> int:
    """In percent. A fix bought under other numbers goes by the nearest."""
    pairs = zip(rules.percents, rules.caught_percents, strict=True)
    return min(pairs, key=lambda pair: abs(pair[0] - percent))[1]


@dataclass(frozen=True, kw_only=True)
class FixTable(Pad):
    # None once every boss is beaten.
    offers: tuple[Offer, ...]

    def offer(self, percent: int) -> Offer | None:
        return next((offer for offer in self.offers if offer.percent == percent), None)


def boss_crowd(evening: Evening, crowd: int) -> int:
    fix = evening.fix
    return crowd - share_of(crowd, fix.percent) if fix and not fix.is_caught else crowd


def local_crowd(evening: Evening, crowd: int) -> int:
    return crowd - share_of(crowd, evening.scandal.percent) if evening.scandal else crowd


def how_it_falls(fix: Fix, crowd: int) -> CoinTossed:
    return CoinTossed(fix.is_caught, fix.percent, share_of(crowd, fix.percent), fix.scandal_fights)


def toss_the_coin(site: Site, crowd: int) -> None:
    if fix := site.world.evening.fix:
        site.emit(how_it_falls(fix, crowd))


def after_a_fight(site: Site, is_local: bool) -> None:
    """A fix is spent, won or lost. Only a local fight that is fought out helps a scandal to blow over."""
    evening = site.world.evening
    if is_local and (scandal := evening.scandal):
        scandal.fights_left -= 1
        if scandal.fights_left <= 0:
            evening.scandal = None
            site.emit(ScandalOver())
    elif not is_local and (fix := evening.fix):
        evening.fix, old = None, evening.scandal or Scandal(0, 0)
        if fix.is_caught and fix.scandal_fights:
            evening.scandal = Scandal(max(fix.percent, old.percent), max(fix.scandal_fights, old.fights_left))


def share_of(crowd: int, percent: int) -> int:
    """To the nearest fan, and never all of them."""
    return min(crowd - 1, (crowd * percent + 50) // 100)


class BuyFix(Struct, frozen=True, tag=True):
    percent: int

    def check(self, site: Site) -> Refusal | None:
        if (table := underfoot(site, FixTable)) is None:
            return Refusal.NOT_THERE
        if not table.offers:
            return Refusal.NOBODY_LEFT
        if site.needs_the_player():
            return Refusal.BOSS_IS_IN
        if site.world.evening.fix:
            return Refusal.ONE_AT_A_TIME
        if (offer := table.offer(self.percent)) is None:
            return Refusal.OUT_OF_RANGE
        return Refusal.TOO_DEAR if offer.price > site.world.wallet.cash else None

    def apply(self, site: Site) -> None:
        if (table := underfoot(site, FixTable)) and (offer := table.offer(self.percent)):
            lay_out(site, "fixes", offer.price)
            is_caught = site.world.dice.whole("fixes", 0, 99) < offer.caught_percent
            site.world.evening.fix = Fix(offer.percent, offer.scandal_fights, is_caught)
            site.emit(FixBought(offer.percent, offer.fans, offer.price))
