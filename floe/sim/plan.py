"""Works out every job on the shore from the balance, the map and what has been bought."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from floe.sim.core.counter import Counter
from floe.sim.core.geometry import Box, Circle, Point
from floe.sim.core.hauler import Route
from floe.sim.core.lane import Arrivals, Lane, Road
from floe.sim.core.machine import Machine
from floe.sim.core.map import CounterSpot, LaneSpot, PadSpot
from floe.sim.core.pads import CashPad, GoodsPad, Pad
from floe.sim.core.player import Body
from floe.sim.core.shop import Menu, Tile, boost, on_offer
from floe.sim.core.site import Job, Setup
from floe.sim.core.units import CENTS, dollars, exact, ms
from floe.sim.core.walking import length
from floe.sim.core.world import ARMS, STAGE_UP
from floe.sim.market.setup import fishing_jobs
from floe.sim.restaurant.farm import StackPad
from floe.sim.restaurant.map import STACK
from floe.sim.restaurant.opening import OpeningTile
from floe.sim.restaurant.setup import fields, restaurant_jobs
from floe.sim.terms import Terms

_LANE_HALF_WIDTH_M = 1.05


def plan(terms: Terms) -> Setup:
    balance, shore = terms.balance, terms.shore
    planted = list(fields(terms))
    pads = [*(_pad(terms, *spot) for spot in terms.standing(shore.pads).items()), *_tiles(terms), *planted]
    lanes = [_lane(terms, *spot) for spot in terms.standing(shore.lanes).items()]
    machines = {machine.name: machine for machine in _machines(terms)}
    jobs: list[Job[Any]] = [_body(terms, pads, lanes), *pads, *machines.values()]
    jobs += [*fishing_jobs(terms, machines[shore.landing]), *_routes(terms)]
    jobs += [*lanes, *(_arrivals(terms, lane) for lane in lanes)]
    if terms.upgrades.stage == 2:
        jobs += restaurant_jobs(terms, planted, lanes)

    # A machine's waiting input needs no cap of its own: whatever feeds it minds the room downstream.
    caps = (
        {spot.source: 0 for spot in shore.machines.values()} | balance.market.caps | balance.restaurant.caps
    )
    caps[ARMS] = max([balance.player.arms, *(tile.arms for tile in terms.owned.values())])
    stock_heirs, till_heirs = (
        {name: heap.heir for name, heap in heaps.items() if terms.upgrades.has(heap.until)}
        for heaps in (shore.heaps, shore.till_heaps)
    )
    return Setup(
        jobs, caps, list(shore.till_heaps), shore.standing_walls(terms.upgrades), stock_heirs, till_heirs
    )


def _body(terms: Terms, pads: list[Pad], lanes: list[Lane]) -> Body:
    speed = max([terms.balance.player.walk_m_per_s, *(tile.walk_m_per_s for tile in terms.owned.values())])
    zones, roads = {pad.name: pad.zone for pad in pads}, tuple(lane for lane in lanes if lane.road)
    return Body(start=terms.shore.start, metres_per_s=speed, pads=zones, roads=roads)


def _pad(terms: Terms, name: str, spot: PadSpot) -> Pad:
    player = terms.balance.player
    where: dict[str, Any] = {"name": name, "does": spot.does, "at": spot.at}
    if spot.does == "menu":
        tracks = {key: track for key, track in terms.stage.tracks.items() if track.sold_at == spot.target}
        return Menu(**where, zone=_square(spot.at, player.reach_m.square), sells=spot.target, tracks=tracks)
    where["zone"] = Circle(spot.at, getattr(player.reach_m, spot.does))
    if spot.does == "collect":
        return CashPad(**where, till=spot.target, per_bill=ms(player.bill_s))
    if spot.does not in ("take", "put"):
        return Pad(**where)
    source, target = (spot.target, ARMS) if spot.does == "take" else (ARMS, spot.target)
    where |= {"good": spot.good, "source": source, "target": target, "per_item": ms(player.item_s)}
    return StackPad(**where, pile=terms.pile) if source == STACK else GoodsPad(**where)


def _tiles(terms: Terms) -> Iterator[Tile]:
    balance, upgrades, every_tile = terms.balance, terms.upgrades, terms.balance.all_tiles()
    for_sale = terms.stage.tiles | {STAGE_UP: every_tile[STAGE_UP]} | balance.landmarks
    for name in on_offer(for_sale, upgrades, balance.buying.tiles_on_offer):
        tile, at, reach = every_tile[name], terms.shore.tile_at(name, upgrades), balance.player.reach_m
        details: dict[str, Any] = {
            "name": f"tile {name}",
            "at": at,
            "zone": _square(at, reach.gold_square if name == STAGE_UP else reach.square),
            "upgrade": name,
            "price": dollars(tile.price),
            "stars": tile.stars,
            "is_landmark": name in balance.landmarks,
            "instalment": ceil(exact(tile.price) / balance.buying.payments_a_tile) * CENTS,
            "per_instalment": ms(balance.buying.payment_s),
            "rating": balance.rating,
        }
        free_bags = balance.restaurant.kitchen.opening_bags
        yield OpeningTile(**details, free_bags=free_bags) if name == STAGE_UP else Tile(**details)


def _square(centre: Point, half_side: float) -> Box:
    return Box.around(centre, 2 * half_side, 2 * half_side)


def _machines(terms: Terms) -> Iterator[Machine]:
    """Each is sped up by the training of the stage that brought it."""
    standing = terms.standing(terms.shore.machines)
    for stage in terms.balance.stages:
        for name, rules in stage.machines.items():
            if name in standing:
                work = ms(rules.work_s, boost(stage.tracks, terms.upgrades, "crew"))
                yield Machine(name=name, spot=standing[name], work=work, makes=rules.makes)


def _routes(terms: Terms) -> Iterator[Route]:
    """A stage that has numbers for a route runs it, and may keep on fewer than were hired."""
    open_stocks = terms.standing(terms.shore.heaps)
    for name, rules in terms.stage.haulers.items():
        spot = terms.shore.routes[name]
        yield Route(
            name=name,
            headcount=min(len(terms.hires(name)), rules.most),
            good=spot.good,
            source=spot.source,
            targets=tuple(stock for stock in spot.spots if stock != spot.source and stock in open_stocks),
            spots=spot.spots,
            hired_at=terms.hired_at(name),
            load=rules.load,
            metres_per_s=terms.walking(rules.walk_m_per_s),
            per_item=ms(rules.item_s, terms.pace()),
            patience=ms(rules.patience_s),
        )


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
