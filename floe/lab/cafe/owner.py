"""The café's bots. Both run it in the same way, toward different rooms and cards."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from floe.lab.cafe import capacity, furnishing, hiring
from floe.lab.cafe.plans import CANTEEN, SALON, Plan
from floe.sim.cafe.balance import DishRules
from floe.sim.cafe.building import Buy, Expand
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.game import Cafe, CafeCommand
from floe.sim.cafe.house import House
from floe.sim.cafe.recipes import DropIdea, Offer, SetPrices, TryIdea
from floe.sim.cafe.till import kroner
from floe.sim.cafe.trade import standing

# It does one thing this often, and looks over its card and prices at every fourth turn.
TURN_MS, _REVIEW_MS = 5000, 20_000
_PRICE_STEPS = (0, -5, 5, -15, 15)
# Seats are added until there are this many times as many as an ordinary hour fills.
_SPARE_SEATS = 1.3
_SEATS_A_HATCH, _STOVES_A_PASS = 7, 4


@dataclass(frozen=True)
class Owner:
    # With none, it leaves the room alone.
    plan: Plan | None
    # Its card is this many of the dishes that it rates highest.
    dishes: int
    rating: Callable[[DishRules], float]

    def __call__(self, cafe: Cafe) -> CafeCommand | None:
        """The first thing on its list that it may do, unless it must save up for an earlier one."""
        if cafe.now % TURN_MS:
            return None
        for wish in filter(None, self._wishes(cafe.house)):
            if (refusal := _refusal(wish, cafe.house)) is None:
                return wish
            if refusal is Refusal.TOO_DEAR:
                break
        return None

    def _wishes(self, house: House) -> Iterator[CafeCommand | None]:
        plan = self.plan if self.plan and furnishing.suits(self.plan, house.world.room.bounds) else None
        if house.place.now % _REVIEW_MS == 0:
            yield self.change_of_card(house)
            yield _change_of_prices(house)
        yield furnishing.tidy(plan, house) if plan else None
        yield hiring.choice(house)
        yield self._idea(house)
        trade = capacity.trade(house)
        yield hiring.to_match(trade, "waiter", house)
        yield hiring.to_match(trade, "chef", house)
        if plan:
            yield from (
                furnishing.add(plan, kind, house) for kind in _wanted(trade, house) if plan.spots[kind]
            )
        yield hiring.improvement(house)

    def _best(self, dishes: list[str], house: House) -> list[str]:
        ranked = sorted(dishes, key=lambda dish: -self.rating(house.rules.dishes[dish]))
        return ranked[: min(self.dishes, house.rules.prices.card)]

    def change_of_card(self, house: House) -> Offer | None:
        recipes = house.world.recipes
        best = self._best(recipes.known, house)
        offers = [Offer(dish, True) for dish in best if dish not in recipes.card]
        offers += [Offer(dish, False) for dish in recipes.card if dish not in best]
        return next((offer for offer in offers if offer.check(house) is None), None)

    def _idea(self, house: House) -> TryIdea | DropIdea | None:
        """It tries what would go on its card for good, or is a step up toward that."""
        chef = next((one for one in house.world.staff.values() if one.idea), None)
        if chef is None or house.world.recipes.trial:
            return None
        dishes, known = house.rules.dishes, house.world.recipes.known
        dreamt_of = self._best(list(dishes), house)
        reached, aim = (max(dishes[dish].level for dish in listed) for listed in (known, dreamt_of))
        is_better = chef.idea in self._best([*known, chef.idea], house) and dishes[chef.idea].level < aim
        is_wanted = chef.idea in dreamt_of or (is_better and dishes[chef.idea].level >= reached)
        return TryIdea(chef.id) if is_wanted else DropIdea(chef.id)


def _refusal(wish: CafeCommand, house: House) -> Refusal | None:
    """The price tag is quicker to read than the floor."""
    if isinstance(wish, Buy) and kroner(house.rules.pieces[wish.kind].price) > house.world.till:
        return Refusal.TOO_DEAR
    if isinstance(wish, Expand) and not isinstance(edit := wish.edit(house), Refusal):
        return Refusal.TOO_DEAR if edit.cost > house.world.till else wish.check(house)
    return wish.check(house)


def _change_of_prices(house: House) -> SetPrices | None:
    rules, percent = house.rules.prices, house.world.price_percent
    near = [max(rules.least_percent, min(rules.most_percent, percent + step)) for step in _PRICE_STEPS]
    best = capacity.best_price(house, near)
    return None if best == percent else SetPrices(best)


def _wanted(trade: float, house: House) -> Iterator[str]:
    """Kinds of piece, the most pressing first."""
    used_as, seats = house.plan.used_as, len(house.plan.seats)
    if len(used_as["stove"]) <= len(house.crews["chef"]) and capacity.staffing("chef", house) < trade:
        yield "stove"
    if len(used_as["stove"]) > _STOVES_A_PASS * len(used_as["pass"]):
        yield "pass"
    if seats >= _SEATS_A_HATCH * (len(used_as["hatch"]) + 2):
        yield "hatch"
    guests = capacity.callers(house)[0]
    if capacity.seating(house) < guests:
        yield "chair"
    if standing(house).decor < house.rules.standing.most_decor:
        yield "planter"
    yield "hatch"
    if capacity.seating(house) < _SPARE_SEATS * guests:
        yield "chair"


volume = Owner(CANTEEN, dishes=12, rating=lambda dish: -dish.price)
premium = Owner(SALON, dishes=3, rating=lambda dish: dish.price)
