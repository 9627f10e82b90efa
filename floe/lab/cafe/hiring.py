"""Whom a bot looks for, takes on and lets go."""

from floe.lab.cafe import capacity
from floe.sim.cafe.balance import Role
from floe.sim.cafe.house import House
from floe.sim.cafe.staff import Fire, Hire, Search
from floe.sim.cafe.till import kroner
from floe.sim.cafe.world import Employee

# Nobody is let go until the rest could manage this many times the trade.
_SLACK = 1.3
# A channel is worth its fee once the till holds this many times as much.
_FEES_IN_HAND = 3
# Staff are replaced out of money that there is no other use for.
_FEES_TO_SPARE = 5


def choice(house: House) -> Hire | None:
    """The ablest candidate whom the till can pay for, or failing that the cheapest."""
    candidates = list(enumerate(house.world.candidates))
    if affordable := [one for one in candidates if one[1].signing <= house.world.till]:
        return Hire(max(affordable, key=lambda one: _merit(one[1]))[0])
    return Hire(min(candidates, key=lambda one: one[1].signing)[0]) if candidates else None


def to_match(trade: float, role: Role, house: House) -> Search | Fire | None:
    crew, able = house.crews[role], capacity.staffing(role, house)
    places = len(house.plan.used_as["stove"]) if role == "chef" else house.rules.staff.most
    if able < trade and len(crew) < places:
        return Search(_channel(_FEES_IN_HAND, house), role)
    if len(crew) > places or able * (len(crew) - 1) / len(crew) > _SLACK * trade:
        return Fire(min(map(house.employee, crew), key=_merit).id)
    return None


def improvement(house: House) -> Search | Fire | None:
    """Lets go of someone whom any applicant would outdo, which leaves a place to fill."""
    name = _channel(_FEES_TO_SPARE, house)
    weakest = min(house.world.staff.values(), key=_merit)
    if weakest.pace + weakest.skill >= 2 * house.rules.channels[name].least_stat - 2:
        return None
    return Fire(weakest.id) if len(house.crews[weakest.role]) > 1 else None


def _channel(fees: int, house: House) -> str:
    """The best that is open and within its means, or failing that the cheapest."""
    world, channels = house.world, house.rules.channels
    within = [
        name
        for name, one in channels.items()
        if one.fame <= world.fame and fees * kroner(one.fee) <= world.till
    ]
    if within:
        return max(within, key=lambda name: channels[name].least_stat)
    return min(channels, key=lambda name: (channels[name].fame, channels[name].fee))


def _merit(employee: Employee) -> int:
    return 3 * (employee.pace + employee.skill) + employee.loyalty
