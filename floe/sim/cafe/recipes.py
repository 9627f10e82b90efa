"""Mastery, ideas and trials; and the card, with its prices."""

from msgspec import Struct

from floe.sim.cafe.balance import by_stat
from floe.sim.cafe.events import HadAnIdea, Mastered, Refusal, TrialEnded
from floe.sim.cafe.house import House
from floe.sim.cafe.till import pay, too_dear
from floe.sim.cafe.trade import ingredients_of
from floe.sim.cafe.world import Employee, Trial
from floe.sim.core.units import Money, Ms, ms


def mastery(chef: Employee, dish: str, house: House) -> float:
    """The share of its cooking time that they save."""
    rules = house.rules.kitchen
    return rules.most_saving * min(chef.plates.get(dish, 0), rules.plates_to_master) / rules.plates_to_master


def cooking(chef: Employee, dish: str, house: House) -> Ms:
    pace = by_stat(house.rules.staff.cooking, chef.skill) * house.benefit.cooking
    return round(ms(house.rules.dishes[dish].cook_s) * pace * (1 - mastery(chef, dish, house))) or 1


def learn_from(chef: Employee, dish: str, house: House) -> None:
    """One more plate of it has been cooked."""
    rules, dice = house.rules.kitchen, house.world.dice
    chef.plates[dish] = plates = chef.plates.get(dish, 0) + 1
    if plates == rules.plates_to_master:
        house.note("mastered", dish, chef)
        house.emit(Mastered(chef.id, dish))
    is_inspired = not chef.idea and dice.between("ideas", 0, 1) < by_stat(rules.idea_odds, chef.skill)
    if is_inspired and (ideas := _within_reach(house)):
        chef.idea = ideas[dice.whole("ideas", 0, len(ideas) - 1)]
        house.note("idea", chef.idea, chef)
        house.emit(HadAnIdea(chef.id, chef.idea))


def trial_cost(dish: str, house: House) -> Money:
    return ingredients_of(house, dish) * house.rules.kitchen.trial_portions


def trial_odds(chef: Employee, dish: str, house: House) -> float:
    rules, lessons = house.rules.kitchen, house.world.recipes.lessons.get(dish, 0)
    odds = by_stat(rules.trial_odds, chef.skill) - rules.harder_a_level * house.rules.dishes[dish].level
    return min(rules.best_odds, max(0, odds) + rules.lesson * lessons)


def call_for(trial: Trial, house: House) -> None:
    """Its chef first finishes the dish in hand."""
    for worker in house.workers.values():
        if worker.employee == trial.chef and worker.wakes is None:
            house.scheduler.wake(worker)


def end_the_trial(house: House) -> None:
    """A chef who fails keeps the idea, to try again."""
    world, recipes = house.world, house.world.recipes
    if (trial := recipes.trial) is None:
        return
    chef, recipes.trial = world.staff[trial.chef], None
    succeeded = world.dice.between("trials", 0, 1) < trial_odds(chef, trial.dish, house)
    if succeeded:
        recipes.known.append(trial.dish)
        chef.idea = ""
    else:
        recipes.lessons[trial.dish] = recipes.lessons.get(trial.dish, 0) + 1
        recipes.next_trial = house.place.now + house.rules.kitchen.cool_down_hours * ms(
            house.rules.clock.hour_s
        )
    house.note("discovered" if succeeded else "failed", trial.dish, chef)
    house.emit(TrialEnded(chef.id, trial.dish, succeeded))


def _within_reach(house: House) -> list[str]:
    dishes, known = house.rules.dishes, house.world.recipes.known
    thought_of = {*known, *(employee.idea for employee in house.world.staff.values())}
    best = max(dishes[dish].level for dish in known)
    return [name for name, dish in dishes.items() if name not in thought_of and dish.level <= best + 1]


class TryIdea(Struct, frozen=True, tag=True):
    """Buy the ingredients, and take the chef off the line."""

    chef: int

    def check(self, house: House) -> Refusal | None:
        chef, recipes = house.world.staff.get(self.chef), house.world.recipes
        if not (chef and chef.idea):
            return Refusal.NO_IDEA
        if recipes.trial:
            return Refusal.TRIAL_IS_ON
        if house.place.now < recipes.next_trial:
            return Refusal.COOLING_DOWN
        return too_dear(house, trial_cost(chef.idea, house))

    def apply(self, house: House) -> None:
        dish = house.world.staff[self.chef].idea
        house.world.recipes.trial = trial = Trial(self.chef, dish, trial_cost(dish, house))
        pay(house, "trials", trial.paid)
        call_for(trial, house)


class DropIdea(Struct, frozen=True, tag=True):
    """Which leaves the chef free to have another."""

    chef: int

    def check(self, house: House) -> Refusal | None:
        chef, trial = house.world.staff.get(self.chef), house.world.recipes.trial
        if not (chef and chef.idea):
            return Refusal.NO_IDEA
        return Refusal.TRIAL_IS_ON if trial and trial.chef == self.chef else None

    def apply(self, house: House) -> None:
        house.world.staff[self.chef].idea = ""


class Offer(Struct, frozen=True, tag=True):
    """Put a known dish on the card, or take it off."""

    dish: str
    on_the_card: bool

    def check(self, house: House) -> Refusal | None:
        recipes = house.world.recipes
        if self.dish not in recipes.known:
            return Refusal.UNKNOWN
        if (self.dish in recipes.card) == self.on_the_card:
            return Refusal.NOTHING_TO_DO
        if self.on_the_card:
            return Refusal.CARD_IS_FULL if len(recipes.card) >= house.rules.prices.card else None
        return Refusal.LAST_ONE if len(recipes.card) == 1 else None

    def apply(self, house: House) -> None:
        card = house.world.recipes.card
        if self.on_the_card:
            card.append(self.dish)
        else:
            card.remove(self.dish)


class SetPrices(Struct, frozen=True, tag=True):
    percent: int

    def check(self, house: House) -> Refusal | None:
        rules = house.rules.prices
        return None if rules.least_percent <= self.percent <= rules.most_percent else Refusal.OUT_OF_RANGE

    def apply(self, house: House) -> None:
        house.world.price_percent = self.percent
