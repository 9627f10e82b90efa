"""Works out every job in the cellar from the balance, the map and what has been bought."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from floe.sim.cellar.cookery import CookeryPad
from floe.sim.cellar.lines import Hands, Line, LinePad, TrayPad
from floe.sim.cellar.map import Cellar, ledge
from floe.sim.cellar.pot import Pot
from floe.sim.cellar.ring import Opponent, Phase, Ring
from floe.sim.core.geometry import Circle, distance
from floe.sim.core.hauler import Route
from floe.sim.core.pads import Pad
from floe.sim.core.site import Job, Setup
from floe.sim.core.units import dollars, exact, ms, nearest
from floe.sim.core.world import ARMS, BUY_IN
from floe.sim.fittings import arms_of, body, machine, plain_pad, route, tiles
from floe.sim.terms import Terms
from floe.sim.undertow.setup import in_the_club

COOK, POT_PAD = "cook", "pot_pad"
# The line whose opening doubles the price of a bowl.
MUSHROOMS = "mushrooms"


def plan_cellar(terms: Terms, cellar: Cellar) -> Setup:
    """Until the buy-in there is nothing down there but a place for the player."""
    rules, walls = terms.balance.cellar, cellar.standing_walls(terms.upgrades)
    caps = rules.caps | {ledge(spot.gives): rules.pot.ledge for spot in cellar.lines.values()}
    caps[ARMS] = arms_of(terms)
    if not terms.upgrades.has(BUY_IN):
        return Setup([body(terms, cellar, [])], caps, walls)
    lines = [line_of(terms, cellar, name) for name in terms.standing(cellar.lines)]
    ring = _ring(terms, lines)
    pads = [in_the_club(terms, ring, pad) for pad in _pads(terms, cellar, lines)]
    pads += tiles(terms, cellar, rules.tiles)
    jobs: list[Job[Any]] = [body(terms, cellar, pads), *pads, _pot(terms, lines), ring]
    jobs += [machine(name, cellar.machines[name], one) for name, one in rules.machines.items()]
    jobs += [hands_of(terms, cellar, line) for line in lines]
    return Setup([*jobs, *_routes(terms, cellar)], caps, walls)


def line_of(terms: Terms, cellar: Cellar, name: str) -> Line:
    spot, rules = cellar.lines[name], terms.balance.cellar.lines[name]
    places = [placing.at for placing in cellar.machines_of(spot, terms.upgrades)]
    at = (min(x for x, _ in places) + max(x for x, _ in places)) / 2, spot.aisle_y
    nearest_first = sorted(enumerate(places), key=lambda machine: distance(machine[1], at))
    is_upgraded = terms.upgrades.has(rules.upgrade)
    return Line(
        name=name,
        craft=spot.craft,
        takes=spot.takes,
        gives=spot.gives,
        machines={f"{name} {index}": place for index, place in nearest_first},
        holds=rules.upgraded_holds if is_upgraded else rules.holds,
        readying=ms(rules.upgraded_ready_s if is_upgraded else rules.ready_s),
        at=at,
        tray=spot.tray,
    )


def hands_of(terms: Terms, cellar: Cellar, line: Line) -> Hands:
    rules, hands = terms.balance.cellar.lines[line.name], terms.balance.cellar.hands
    is_upgraded, spot = terms.upgrades.has(rules.upgrade), cellar.lines[line.name]
    most = rules.upgraded_load if is_upgraded else rules.load
    load = min(most, line.capacity, line.capacity if is_upgraded else rules.load_each * len(line.machines))
    return Hands(
        name=rules.hire,
        headcount=terms.upgrades.level(rules.hire),
        line=line,
        at_the_ledge=spot.at_the_ledge,
        hired_at=spot.at_the_ledge,
        load=load,
        most_load=most,
        metres_per_s=terms.walking(hands.walk_m_per_s),
        per_item=ms(hands.stop_s, terms.pace() * load),
    )


def _pads(terms: Terms, cellar: Cellar, lines: list[Line]) -> Iterator[Pad]:
    rules, reach = terms.balance.cellar, terms.balance.player.reach_m
    per_item, ingredients = ms(rules.item_s), tuple(line.gives for line in lines)
    for name, spot in terms.standing(cellar.pads).items():
        pad = plain_pad(terms, name, spot, per_item)
        if name == POT_PAD:
            pad = CookeryPad(**pad.where, ingredients=ingredients, per_item=per_item, rules=rules.cookery)
        yield pad
    for line in lines:
        zone, welcome = Circle(line.at, reach.put), rules.pot.takes if cellar.lines[line.name].needs else 0
        yield LinePad(
            name=f"line {line.name}", at=line.at, zone=zone, line=line, per_item=per_item, welcome=welcome
        )
        if line.takes:
            zone = Circle(line.tray, rules.tray_reach_m)
            yield TrayPad(name=line.tray_name, at=line.tray, zone=zone, line=line, per_item=per_item)


def _pot(terms: Terms, lines: list[Line]) -> Pot:
    rules = terms.balance.cellar.pot
    return Pot(
        pad=POT_PAD,
        ingredients=tuple(line.gives for line in lines),
        takes=rules.takes,
        makes=rules.makes,
        cook_share=exact(rules.cook_share) if terms.upgrades.has(COOK) else Fraction(0),
        per_batch=ms(rules.batch_s),
    )


def _routes(terms: Terms, cellar: Cellar) -> Iterator[Route]:
    """Each is hired by the craft of its own name."""
    for name, rules in terms.balance.cellar.haulers.items():
        spot = cellar.routes[name]
        headcount = min(terms.upgrades.level(name), rules.most)
        yield route(terms, name, spot, headcount, spot.spots, hired_at=spot.spots[spot.source][0])


def _ring(terms: Terms, lines: list[Line]) -> Ring:
    rules, upgrades, fights = terms.balance.cellar, terms.upgrades, terms.balance.cellar.fights
    unbeaten = (
        Opponent(name, one.crowd, ms(one.bell_s), dollars(one.prize))
        for name, one in rules.opponents.items()
        if not upgrades.has(name)
    )
    seats = max([fights.seats, *(tile.seats for tile in terms.owned.values())])
    has_mushrooms = any(line.name == MUSHROOMS for line in lines)
    price = terms.price(float(exact(rules.bowl_price) * exact(rules.mushroom_factor if has_mushrooms else 1)))
    return Ring(
        challenger=next(unbeaten, None),
        seats=seats,
        local_crowd=max(
            1, nearest(seats * min(Fraction(1), exact(fights.turnout) * terms.boost("customers")))
        ),
        price=price,
        cut=int(price * exact(rules.cut)) if upgrades.owes_fugu else 0,
        repaid_share=exact(terms.balance.undertow.loan.repaid_share),
        entering=ms(fights.entering_s),
        walk_in=ms(fights.walk_in_s),
        lengths={
            Phase.ENTRY: ms(fights.walk_in_s),
            Phase.SOUP: ms(fights.soup_s),
            Phase.SEATING: ms(fights.seating_s),
            Phase.FIGHT: ms(fights.fight_s),
            Phase.RESULT: ms(fights.result_s),
        },
        bar_left_empty=ms(fights.bar_left_empty_s),
    )
