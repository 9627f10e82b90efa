"""Works out every job on the shore from the balance, the map and what has been bought."""

from collections.abc import Iterator
from typing import Any

from floe.sim.casino.setup import GAME_TILES, aboard
from floe.sim.cellar.offer import Hatch
from floe.sim.core.counter import Counter
from floe.sim.core.evening import ABSTAINS
from floe.sim.core.geometry import Box
from floe.sim.core.hauler import Route
from floe.sim.core.lane import Arrivals, Lane, Road
from floe.sim.core.machine import Machine
from floe.sim.core.map import CounterSpot, LaneSpot
from floe.sim.core.pads import Pad
from floe.sim.core.shop import boost
from floe.sim.core.site import Job, Setup
from floe.sim.core.units import dollars, exact, ms
from floe.sim.core.walking import length
from floe.sim.core.world import ARMS, BUY_IN, STAGE_UP
from floe.sim.fittings import arms_of, body, machine, plain_pad, route, tiles
from floe.sim.market.setup import fishing_jobs
from floe.sim.restaurant.setup import fields, restaurant_jobs
from floe.sim.restaurant.station import Station
from floe.sim.shore import HATCH
from floe.sim.terms import Terms

_LANE_HALF_WIDTH_M = 1.05


def plan(terms: Terms) -> Setup:
    balance, shore = terms.balance, terms.shore
    planted = list(fields(terms))
    pads = [*_pads(terms), *planted]
    lanes = [_lane(terms, *spot) for spot in terms.standing(shore.lanes).items()]
    machines = {one.name: one for one in _machines(terms)}
    jobs: list[Job[Any]] = [body(terms, shore, pads, lanes), *pads, *machines.values()]
    jobs += [*fishing_jobs(terms, machines[shore.landing]), *_routes(terms)]
    jobs += [*lanes, *(_arrivals(terms, lane) for lane in lanes)]
    if terms.upgrades.stage > 1:
        jobs += restaurant_jobs(terms, planted, lanes)

    # A machine's waiting input needs no cap of its own: whatever feeds it minds the room downstream.
    caps = (
        {spot.source: 0 for spot in shore.machines.values()} | balance.market.caps | balance.restaurant.caps
    )
    caps[ARMS] = arms_of(terms)
    stock_heirs, till_heirs = (
        {name: heap.heir for name, heap in heaps.items() if terms.upgrades.has(heap.until)}
        for heaps in (shore.heaps, shore.till_heaps)
    )
    kept_share = exact(balance.cellar.trickle) if terms.upgrades.owes_fugu else None
    walls = shore.standing_walls(terms.upgrades)
    return Setup(jobs, caps, walls, list(shore.till_heaps), stock_heirs, till_heirs, kept_share)


def _pads(terms: Terms) -> Iterator[Pad]:
    balance, shore, every_tile = terms.balance, terms.shore, terms.balance.all_tiles()
    for name, spot in terms.standing(shore.pads).items():
        pad = plain_pad(terms, name, spot, ms(balance.player.item_s))
        if name == HATCH:
            after, cash = tuple(balance.restaurant.tiles), dollars(balance.cellar.buy_in_price)
            pad = Hatch(**pad.where, knocks_after=after, knocks_from=cash)
        elif spot.does == "shift":
            price, tip = terms.price(balance.restaurant.plate_price), balance.shift.tip
            pad = Station(**pad.where, plate_price=price, rules=tip)
        yield aboard(terms, pad)
    gold = {name: every_tile[name] for name in (STAGE_UP, BUY_IN)}
    closed = GAME_TILES if terms.upgrades.has(ABSTAINS) else ()
    landmarks = {name: tile for name, tile in balance.landmarks.items() if name not in closed}
    yield from tiles(terms, shore, terms.stage.tiles | gold | landmarks)


def _machines(terms: Terms) -> Iterator[Machine]:
    """Each is sped up by the training of the stage that brought it."""
    standing = terms.standing(terms.shore.machines)
    for stage in terms.balance.stages:
        for name, rules in stage.machines.items():
            if name in standing:
                yield machine(name, standing[name], rules, boost(stage.tracks, terms.upgrades, "crew"))


def _routes(terms: Terms) -> Iterator[Route]:
    """A stage that has numbers for a route runs it, and may keep on fewer than were hired."""
    open_stocks = terms.standing(terms.shore.heaps)
    for name, rules in terms.stage.haulers.items():
        headcount = min(len(terms.hires(name)), rules.most)
        yield route(terms, name, terms.shore.routes[name], headcount, open_stocks, terms.hired_at(name))


def _lane(terms: Terms, name: str, spot: LaneSpot) -> Lane:
    rules, service = terms.balance.market.lanes[name], terms.balance.service
    counters = (entry for entry in terms.standing(terms.shore.counters).items() if entry[1].lane == name)
    road = Road(
        zone=Box.spanning(spot.path[0], spot.path[-1]).grown(_LANE_HALF_WIDTH_M),
        beep_after=ms(service.beep_after_s),
        angry_after=ms(service.angry_after_s),
        honk_gap=ms(service.honk_gap_s),
    )
    return Lane(
        name=name,
        path=spot.path,
        length_m=length(spot.path),
        metres_per_ms=rules.m_per_s / 1000,
        spacing_m=rules.spacing_m,
        keep_clear_m=spot.keep_clear_m,
        counter=next((_counter(terms, *entry) for entry in counters), None),
        road=road if spot.road else None,
    )


def _counter(terms: Terms, name: str, spot: CounterSpot) -> Counter:
    rules, service, tracks = terms.stage.counters[name], terms.balance.service, terms.stage.tracks
    fame = sum(terms.upgrades.level(key) for key, track in tracks.items() if track.boosts == "customers")
    return Counter(
        name=name,
        good=spot.good,
        stop_m=length(terms.shore.lanes[spot.lane].path[: spot.stop + 1]),
        price=terms.price(float(exact(terms.balance.price_of(spot.good)) * exact(rules.markup))),
        order=(rules.order_least, rules.order_most),
        queue_cap=rules.queue + int(exact(rules.queue_per_level) * fame),
        gap=ms(rules.gap_s, terms.boost("customers")),
        patience=ms(rules.patience_s),
        per_item=ms(service.item_s),
        settling=ms(service.settle_s),
        till_bills=service.till_bills,
        rating=terms.balance.rating,
    )


def _arrivals(terms: Terms, lane: Lane) -> Arrivals:
    gap_s, spread = terms.balance.market.lanes[lane.name].passer_gap_s, terms.balance.service.gap_spread
    return Arrivals(
        name=f"arrivals {lane.name}", lane=lane, passer_gap=ms(gap_s) if gap_s else 0, gap_spread=spread
    )
