"""A counter sells one good to the customer at the front of its lane."""

from dataclasses import dataclass
from enum import StrEnum

from floe.sim.core.balance import RatingRules
from floe.sim.core.events import Paid, Served
from floe.sim.core.goods import use_up
from floe.sim.core.money import take_payment
from floe.sim.core.rating import WORST_REVIEW, leave_review, pull, stars_for
from floe.sim.core.site import Site
from floe.sim.core.units import Money, Ms
from floe.sim.core.world import Actor


class Errand(StrEnum):
    ORDERING = "ordering"
    PAYING = "paying"
    LEAVING = "leaving"


ORDERING, PAYING, LEAVING = Errand


class Visitor(Actor):
    """A customer or a passer-by, who travels along a lane from `from_m` at `set_off` until `stop_m`."""

    look: int
    errand: Errand
    set_off: Ms
    from_m: float = 0.0
    stop_m: float = 0.0
    wants: int = 0
    got: int = 0
    owes: Money = 0
    # When they reached the queue, and their patience began to run.
    joined: Ms | None = None
    # The review that they have settled on.
    stars: int = 0
    # Whether the player is what stops them, since when they have stood, and how often they have honked.
    held_up: bool = False
    held_since: Ms | None = None
    honks: int = 0


@dataclass(frozen=True, kw_only=True)
class Counter:
    name: str
    good: str
    stop_m: float
    price: Money
    order: tuple[int, int]
    queue_cap: int
    # Between arrivals, before the rating and the dice have their say.
    gap: Ms
    patience: Ms
    per_item: Ms
    settling: Ms
    till_bills: int
    rating: RatingRules

    def arrival_gap(self, site: Site) -> float:
        return self.gap / pull(site.world.reviews, self.rating)

    def patience_left(self, visitor: Visitor, now: float) -> float:
        """As a share, from 1 down to 0."""
        if visitor.joined is None:
            return 1.0
        return max(0.0, (visitor.joined + self.patience - now) / self.patience)

    def serve(self, visitor: Visitor, site: Site) -> int:
        """Hand over as much of the order as there is. The last of it settles the review."""
        stock = site.stocks[self.name]
        if not (count := min(visitor.wants - visitor.got, stock.goods.get(self.good, 0))):
            return 0
        use_up(site, stock, self.good, "sold", count)
        visitor.got += count
        visitor.owes += count * self.price
        site.emit(Served(visitor.id, self.name, self.good, count, self.per_item))
        if visitor.got == visitor.wants:
            visitor.errand = PAYING
            visitor.stars = stars_for(self.patience_left(visitor, site.place.now), self.rating)
        return count

    def settle_up(self, visitor: Visitor, site: Site) -> None:
        """Pay for what was handed over and leave a review: the worst, if the order was never finished."""
        if visitor.owes:
            take_payment(site, self.name, visitor.owes, visitor.got, self.till_bills)
            site.emit(Paid(visitor.id, self.name, visitor.owes))
        visitor.owes, visitor.errand, visitor.stars = 0, LEAVING, visitor.stars or WORST_REVIEW
        leave_review(site, visitor.id, visitor.stars, self.rating)
