"""A chef reads a ticket at the pass, cooks it at a stove, and brings the plate back."""

from floe.sim.cafe import recipes
from floe.sim.cafe.events import Did
from floe.sim.cafe.house import House
from floe.sim.cafe.till import pay
from floe.sim.cafe.trade import ingredients_of
from floe.sim.cafe.world import COOK, COOKING, IDLE_HANDS, PLATE_UP, PLATED, READ, READY, TRY, Order, Worker
from floe.sim.core.scheduler import IDLE, Next
from floe.sim.core.units import ms

# Of this many of the oldest tickets, one at the pass where the chef stands comes first.
_TICKETS_WEIGHED = 4


def act(chef: Worker, house: House) -> Next:
    if chef.errand is TRY:
        recipes.end_the_trial(house)
    elif order := house.world.orders.get(chef.order):
        house.emit(Did(chef.id, chef.errand, chef.piece, order.dish))
        if chef.errand is READ:
            return _cook(chef, order, house)
        if chef.errand is COOK:
            order.stage = PLATED
            recipes.learn_from(house.employee(chef), order.dish, house)
            _leave_the_stove(chef, house)
            return house.send(chef, PLATE_UP, order.counter, order.id)
        order.stage, order.hand = READY, 0
        house.world.calls.append(order.id)
        house.call("waiter", order.counter)
    _leave_the_stove(chef, house)
    return _choose(chef, house)


def _cook(chef: Worker, order: Order, house: House) -> Next:
    order.stage = COOKING
    pay(house, "ingredients", ingredients_of(house, order.dish))
    return house.send(
        chef, COOK, chef.stove, order.id, recipes.cooking(house.employee(chef), order.dish, house)
    )


def _leave_the_stove(chef: Worker, house: House) -> None:
    stove, chef.stove = chef.stove, 0
    if stove and (trial := house.world.recipes.trial):
        recipes.call_for(trial, house)
    if stove and house.world.tickets:
        house.call("chef", stove)


def _choose(chef: Worker, house: House) -> Next:
    """Nothing is begun without a stove to do it on."""
    world, trial = house.world, house.world.recipes.trial
    if trial and trial.chef == chef.employee:
        if _take_a_stove(chef, house.plan.used_as["pass"][0].id, house):
            return house.send(chef, TRY, chef.stove, working=ms(house.rules.kitchen.trial_s))
    elif tickets := [world.orders[order] for order in world.tickets[:_TICKETS_WEIGHED]]:
        order = next((order for order in tickets if order.counter == chef.piece), tickets[0])
        if _take_a_stove(chef, order.counter, house):
            world.tickets.remove(order.id)
            order.hand = chef.id
            return house.send(chef, READ, order.counter, order.id)
    chef.errand, chef.order = IDLE_HANDS, 0
    return IDLE


def _take_a_stove(chef: Worker, counter: int, house: House) -> bool:
    in_use = {worker.stove for worker in house.crews["chef"]}
    chef.stove = next((one for one in house.plan.nearest_first(counter, "stove") if one not in in_use), 0)
    return chef.stove > 0
