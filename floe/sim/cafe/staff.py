"""Searching, hiring and firing."""

from msgspec import Struct

from floe.sim.cafe.balance import LEAST_STAT, MOST_STAT, Role, by_stat
from floe.sim.cafe.events import Fired, Hired, Refusal, Searched
from floe.sim.cafe.house import House
from floe.sim.cafe.regrouping import put_down
from floe.sim.cafe.till import kroner, pay, too_dear
from floe.sim.cafe.world import NAMES, Employee, Worker
from floe.sim.core.units import CENTS
from floe.sim.core.walking import Walk

CANDIDATES = 3


def applicant(role: Role, pace: int, skill: int, loyalty: int, house: House, haggling: float = 0) -> Employee:
    """`haggling`, from -1 to 1, is how far their wage is from the going rate."""
    rules, world = house.rules.staff, house.world
    taken = {one.name for one in (*world.staff.values(), *world.candidates)}
    names = [name for name in range(NAMES) if name not in taken] or range(NAMES)
    rate = (by_stat(rules.wage, pace) + by_stat(rules.wage, skill)) / 2
    wage = round(rate * (1 + rules.wage_spread * haggling))
    hours = by_stat(rules.signing_hours, round((pace + skill + loyalty) / 3))
    name, look = names[world.dice.whole("names", 0, len(names) - 1)], world.dice.roll("looks") >> 32
    return Employee(role, name, look, pace, skill, loyalty, wage * CENTS, round(wage * hours) * CENTS)


def take_on(employee: Employee, house: House) -> None:
    world = house.world
    employee.id, world.next_id = world.next_id, world.next_id + 1
    world.staff[employee.id] = employee
    clock_in(employee, house)


def clock_in(employee: Employee, house: House) -> None:
    """They start at the door."""
    x, y = door = house.world.room.bounds.door
    house.spawn(
        Worker(employee.id, Walk.standing((float(x), float(y)), house.place.now), door), employee.role
    )


def staff_of(role: Role, house: House) -> list[Employee]:
    return [employee for employee in house.world.staff.values() if employee.role == role]


class Search(Struct, frozen=True, tag=True):
    """Pay a channel's fee for three candidates, in place of any who are waiting."""

    channel: str
    role: Role

    def check(self, house: House) -> Refusal | None:
        channel = house.rules.channels.get(self.channel)
        if channel is None or self.role not in ("waiter", "chef"):
            return Refusal.UNKNOWN
        if house.world.fame < channel.fame:
            return Refusal.NEEDS_FAME
        return _fully_staffed(house) or too_dear(house, kroner(channel.fee))

    def apply(self, house: House) -> None:
        world, channel = house.world, house.rules.channels[self.channel]
        pay(house, "hiring", kroner(channel.fee))
        world.candidates = []
        for _ in range(CANDIDATES):
            pace, skill = (world.dice.whole("hires", channel.least_stat, channel.most_stat) for _ in range(2))
            # The more they have to offer, the likelier they are to know it.
            loyalty = world.dice.whole("hires", LEAST_STAT + 2, MOST_STAT + 2) - (pace + skill) // 4
            loyalty, haggling = max(LEAST_STAT, min(MOST_STAT, loyalty)), world.dice.between("hires", -1, 1)
            world.candidates.append(applicant(self.role, pace, skill, loyalty, house, haggling))
        house.emit(Searched(self.channel))


class Hire(Struct, frozen=True, tag=True):
    """One of the candidates, by their place in the list. The others go."""

    candidate: int

    def check(self, house: House) -> Refusal | None:
        if not 0 <= self.candidate < len(house.world.candidates):
            return Refusal.UNKNOWN
        return _fully_staffed(house) or too_dear(house, house.world.candidates[self.candidate].signing)

    def apply(self, house: House) -> None:
        employee, house.world.candidates = house.world.candidates[self.candidate], []
        pay(house, "hiring", employee.signing)
        take_on(employee, house)
        house.note("hired", employee.role, employee)
        house.emit(Hired(employee))


class TurnDown(Struct, frozen=True, tag=True):
    """All of the candidates."""

    def check(self, house: House) -> Refusal | None:
        return None if house.world.candidates else Refusal.NOTHING_TO_DO

    def apply(self, house: House) -> None:
        house.world.candidates = []


class Fire(Struct, frozen=True, tag=True):
    """A chef's mastery and idea go with them. An unfinished trial's ingredients go back to the grocer."""

    employee: int

    def check(self, house: House) -> Refusal | None:
        if (employee := house.world.staff.get(self.employee)) is None:
            return Refusal.UNKNOWN
        return Refusal.LAST_ONE if len(staff_of(employee.role, house)) == 1 else None

    def apply(self, house: House) -> None:
        recipes = house.world.recipes
        if recipes.trial and recipes.trial.chef == self.employee:
            pay(house, "trials", -recipes.trial.paid)
            recipes.trial = None
        worker = next(worker for worker in house.workers.values() if worker.employee == self.employee)
        house.dismiss(worker)
        put_down(worker, house)
        employee = house.world.staff.pop(self.employee)
        house.note("fired", employee.role, employee)
        house.emit(Fired(employee))


def _fully_staffed(house: House) -> Refusal | None:
    return Refusal.FULLY_STAFFED if len(house.world.staff) >= house.rules.staff.most else None
