"""A café to tell stories in."""

from floe.content.balance import load_balance
from floe.content.rulebook import load_rulebook
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.staff import Hire, Search
from floe.sim.cafe.till import kroner


class Bistro:
    def __init__(self, seed=1, **numbers):
        """`guests__gap_s=9` sets `cafe.guests.gap_s`."""
        overrides = {"cafe." + key.replace("__", "."): value for key, value in numbers.items()}
        self.cafe = Cafe.new(load_rulebook(load_balance(overrides=overrides)), seed)
        self.events = []

    def __getattr__(self, name):
        return getattr(self.cafe, name)

    @property
    def numbers(self):
        return self.cafe.rules.balance.cafe

    @property
    def plan(self):
        return self.house.plan

    def do(self, *commands):
        for command in commands:
            assert self.cafe.send(command) is None, command

    def run(self, seconds):
        self.events += self.cafe.advance(round(seconds * 1000))

    def until(self, is_there, most_s=1200):
        for _ in range(most_s * 10):
            if found := is_there():
                return found
            self.run(0.1)
        raise AssertionError("it never happened")

    def heard(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def first(self, use):
        return self.plan.used_as[use][0]

    def order_at(self, stage):
        return self.until(
            lambda: next((one for one in self.world.orders.values() if one.stage is stage), None)
        )

    def hire(self, role):
        self.do(Search("notice", role), Hire(0))
        return self.world.staff[max(self.world.staff)]

    def staff(self, role):
        return [employee for employee in self.world.staff.values() if employee.role == role]

    def books_balance(self):
        books = self.world.books
        return self.world.till == kroner(self.numbers.opening_till) + books.profit - books.invested


def rich(seed=1, **numbers):
    return Bistro(seed, opening_till=1e6, **numbers)
