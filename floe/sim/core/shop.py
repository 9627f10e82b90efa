"""What is for sale: one-off tiles that are paid into, and tracks that are bought a level at a time."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from floe.sim.core.balance import Boost, RatingRules, TileRules, TrackRules
from floe.sim.core.events import Bought, Offered, PaidInto, PurchaseKind, Reached, Unlocked
from floe.sim.core.money import CASH_SIGNAL, charge, refund
from floe.sim.core.pads import Pad
from floe.sim.core.player import player_at
from floe.sim.core.rating import RATING_SIGNAL, rating
from floe.sim.core.scheduler import IDLE, Next, sleep, wait_for
from floe.sim.core.site import Site
from floe.sim.core.units import CENTS, Money, Ms, dollars, exact, nearest
from floe.sim.core.world import Actor, Upgrades


def on_offer(tiles: dict[str, TileRules], upgrades: Upgrades, most: int) -> list[str]:
    """The first few of the queue that can be bought, and any that stand aside from it."""
    unbought = {
        name: tile for name, tile in tiles.items() if not upgrades.has(name) and upgrades.has(*tile.after)
    }
    queue = [name for name, tile in unbought.items() if not tile.aside]
    return queue[:most] + [name for name, tile in unbought.items() if tile.aside]


def scaled_price(base: float, factor: Fraction, rounds_to: int = 1) -> Money:
    """A price that an upgrade has raised is a round number of dollars."""
    unraised, raised = dollars(base), nearest(exact(base) * factor / rounds_to) * rounds_to * CENTS
    return unraised if factor == 1 else max(unraised, raised)


@lru_cache(maxsize=256)
def next_level_price(track: TrackRules, level: int) -> Money:
    return scaled_price(track.first_price, exact(track.price_step) ** level, track.price_rounds_to)


@lru_cache(maxsize=256)
def track_factor(track: TrackRules, level: int) -> Fraction:
    return (1 + exact(track.gain)) ** level if track.compounds else 1 + exact(track.gain) * level


def boost(tracks: dict[str, TrackRules], upgrades: Upgrades, what: Boost) -> Fraction:
    factor = Fraction(1)
    for name, track in tracks.items():
        if track.boosts == what:
            factor *= track_factor(track, upgrades.level(name))
    return factor


def grant(site: Site, upgrade: str, kind: PurchaseKind, price: Money) -> None:
    """Hand over something that has been paid for."""
    site.emit(Bought(upgrade, kind, site.world.upgrades.level(upgrade) + 1, price, site.place.now))
    # A track changes only the place that sells it.
    _raise(site, upgrade, everywhere=kind == "tile")


def reach(site: Site, milestone: str) -> None:
    """Whatever `needs` it, or comes `after` it, follows as from a purchase."""
    if not site.world.upgrades.has(milestone):
        site.emit(Reached(milestone))
        _raise(site, milestone, everywhere=True)


def _raise(site: Site, upgrade: str, everywhere: bool) -> None:
    levels, was_offered = site.world.upgrades.levels, set(site.jobs)
    site.catch_up()
    levels[upgrade] = levels.get(upgrade, 0) + 1
    site.refit(everywhere)
    for tile in site.jobs_of(Tile):
        if tile.name not in was_offered:
            site.emit(Offered(tile.upgrade))


@dataclass(frozen=True, kw_only=True)
class Tile(Pad):
    does: str = "buy"
    upgrade: str
    price: Money
    stars: float
    # Bought for its own sake: no goal leads to it.
    is_landmark: bool
    instalment: Money
    per_instalment: Ms
    rating: RatingRules

    def is_locked(self, upgrades: Upgrades) -> bool:
        return self.stars > 0 and self.upgrade not in upgrades.unlocked

    def owed(self, upgrades: Upgrades) -> Money:
        return max(0, self.price - upgrades.part_paid.get(self.upgrade, 0))

    def recruit(self, site: Site, index: int) -> Actor:
        """The price may have been cut, since the game was saved, to less than has been paid in."""
        part_paid = site.world.upgrades.part_paid
        if (overpaid := part_paid.get(self.upgrade, 0) - self.price) > 0:
            part_paid[self.upgrade] = self.price
            refund(site, overpaid)
        return Actor()

    def act(self, actor: Actor, site: Site) -> Next:
        """A tile that the rating has once opened stays open."""
        if self.is_locked(site.world.upgrades):
            if rating(site.world.reviews, self.rating) < self.stars:
                return wait_for(RATING_SIGNAL)
            site.world.upgrades.unlocked.append(self.upgrade)
            site.emit(Unlocked(self.upgrade))
        return super().act(actor, site)

    def work(self, site: Site) -> Next:
        player, upgrades = player_at(site), site.world.upgrades
        if not (player.buying and player.is_still(site.place.now) and self._is_uppermost(site)):
            return wait_for(self.name)
        owed = self.owed(upgrades)
        amount = min(self.instalment, owed, site.world.wallet.cash)
        if owed and not amount:
            return wait_for(self.name, CASH_SIGNAL)
        charge(site, amount)
        if amount < owed:
            upgrades.part_paid[self.upgrade] = paid = self.price - owed + amount
            site.emit(PaidInto(self.upgrade, paid / self.price))
            return sleep(self.per_instalment)
        upgrades.part_paid.pop(self.upgrade, None)
        # The next tile may appear on this very spot, and must not drain the wallet unasked.
        player.buying = False
        self.hand_over(site)
        return IDLE

    def hand_over(self, site: Site) -> None:
        grant(site, self.upgrade, "tile", self.price)

    def _is_uppermost(self, site: Site) -> bool:
        """Where open tiles overlap, only the earliest takes money."""
        underfoot = (tile for tile in site.jobs_of(Tile) if tile.is_underfoot(site))
        return self is next(tile for tile in underfoot if not tile.is_locked(site.world.upgrades))


@dataclass(frozen=True, kw_only=True)
class Menu(Pad):
    """The square where tracks are sold."""

    sells: str
    tracks: dict[str, TrackRules]
