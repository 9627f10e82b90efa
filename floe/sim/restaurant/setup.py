"""Works out the jobs of the restaurant and the farm."""

from collections.abc import Iterator
from typing import Any

from floe.sim.core.lane import Lane
from floe.sim.core.site import Job
from floe.sim.core.units import ms
from floe.sim.core.walking import Way
from floe.sim.restaurant.belt import Belt
from floe.sim.restaurant.dining import Bookings, Dining, Seat
from floe.sim.restaurant.farm import Field, Reaping
from floe.sim.restaurant.kitchen import Kitchen
from floe.sim.restaurant.map import BELT, KIOSK
from floe.sim.restaurant.waiters import Waiting
from floe.sim.terms import Terms


def fields(terms: Terms) -> Iterator[Field]:
    farm, growth = terms.balance.restaurant.farm, terms.boost("growth")
    for name, spot in terms.standing(terms.shore.premises.fields).items():
        yield Field(
            name=name,
            at=spot.centre,
            zone=spot.box().grown(farm.reach_m),
            clumps=spot.clumps(),
            takes_in=spot.takes_in,
            across=spot.grid[0],
            ripens=ms(farm.patch_ripens_s) if spot.is_patch else ms(farm.terrace_ripens_s, growth),
            reach_m=farm.reach_m,
            per_clump=ms(farm.harvest_s),
            pile=terms.pile,
        )


def restaurant_jobs(terms: Terms, planted: list[Field], lanes: list[Lane]) -> Iterator[Job[Any]]:
    rules, premises, crew = terms.balance.restaurant, terms.shore.premises, terms.boost("crew")
    diners, kitchen, dining = rules.diners, rules.kitchen, _dining(terms)
    boards: dict[str, tuple[int, ...]] = {
        f"gap at {x}": (_position(terms, x, False), _position(terms, x, True)) for x, _ in premises.chefs
    }
    belt = Belt(dining=dining, slots=rules.caps[BELT], step=ms(kitchen.belt_step_s), boards=boards)
    yield from (dining, belt)
    yield Bookings(
        dining=dining,
        order=(diners.order_least, diners.order_most),
        gap=ms(diners.gap_s, terms.boost("customers")),
        gap_spread=terms.balance.service.gap_spread,
    )
    yield Kitchen(
        headcount=kitchen.chefs + len(terms.hires("chefs")),
        belt=belt,
        boards=tuple(boards),
        takeaway=next((lane for lane in lanes if lane.counter and lane.counter.name == KIOSK), None),
        spare_boxes=kitchen.spare_boxes,
        toss=ms(kitchen.toss_s, crew),
        slicing=ms(kitchen.slice_s, crew),
    )
    yield Waiting(
        headcount=len(terms.hires("waiters")),
        dining=dining,
        spots=premises.waiters,
        tray=rules.waiters.tray,
        metres_per_s=terms.walking(rules.waiters.walk_m_per_s),
        patience=ms(rules.waiters.patience_s),
        serving=ms(rules.waiters.serve_s, crew),
    )
    yield Reaping(
        name="farmers",
        headcount=len(terms.hires("farmers")),
        fields={field.name: field for field in planted},
        hired_at=terms.hired_at("farmers"),
        metres_per_s=terms.walking(rules.farm.farmer_m_per_s),
        cut=ms(rules.farm.cut_s, crew),
    )


def _dining(terms: Terms) -> Dining:
    rules, premises, seats = terms.balance.restaurant, terms.shore.premises, {}
    speed = rules.diners.walk_m_per_s
    for row in premises.rows:
        for index, (x, y) in enumerate(row.seats if row.stands(terms.upgrades) else ()):
            off_the_aisle, table = ((x, row.aisle_y), (x, y)), row.tables[index] if row.tables else None
            position = None if table else _position(terms, x, north=y > premises.belt.centre[1])
            way_in = Way.along((*row.way_in, *off_the_aisle), speed)
            way_out = Way.along((*off_the_aisle[::-1], *row.way_out), speed)
            seats[f"{x} {y}"] = Seat((x, y), way_in, way_out, position, table)
    return Dining(
        seats=seats,
        way_home=Way.along(premises.way_home, speed),
        price=terms.price(rules.plate_price),
        patience=ms(rules.diners.patience_s),
        eating=ms(rules.diners.eat_s),
        till_bills=terms.balance.service.till_bills,
        rating=terms.balance.rating,
    )


def _position(terms: Terms, x: float, north: bool) -> int:
    slots = terms.balance.restaurant.caps[BELT]
    return round(terms.shore.premises.belt.share_round(x, north) * slots) % slots
