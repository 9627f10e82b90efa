"""Works out the market's jobs from the balance, the map and what has been bought."""

from collections.abc import Iterator
from math import ceil
from typing import Any

from floe.sim.balance import Balance
from floe.sim.core.counter import Counter
from floe.sim.core.geometry import Box, Circle
from floe.sim.core.hauler import Route
from floe.sim.core.lane import Arrivals, Lane, Road
from floe.sim.core.machine import Machine
from floe.sim.core.map import PadSpot
from floe.sim.core.pads import CashPad, GoodsPad, Pad
from floe.sim.core.player import Body
from floe.sim.core.shop import Menu, Tile, boost, on_offer, scaled_price
from floe.sim.core.site import Job, Setup
from floe.sim.core.units import CENTS, dollars, exact, ms
from floe.sim.core.walking import length
from floe.sim.core.world import ARMS, Upgrades
from floe.sim.market.fishing import Catcher, Sea
from floe.sim.market.map import Shore

_LANE_HALF_WIDTH_M = 1.05


class MarketPlan:
    def __init__(self, balance: Balance, shore: Shore, upgrades: Upgrades) -> None:
        self._balance, self._market, self._shore, self._upgrades = balance, balance.market, shore, upgrades
        self._owned = {name: tile for name, tile in self._market.tiles.items() if upgrades.has(name)}
        self._crew = boost(self._market.tracks, upgrades, "crew")

    def setup(self) -> Setup:
        standing = {name: spot for name, spot in self._shore.pads.items() if spot.stands(self._upgrades)}
        pads = [*(self._pad(name, spot) for name, spot in standing.items()), *self._tiles()]
        lanes = [self._lane(name) for name in self._shore.lanes]
        machines = {name: self._machine(name) for name in self._shore.machines}
        jobs: list[Job[Any]] = [self._body(pads, lanes), *pads, *machines.values()]
        jobs += [*self._fishing(machines[self._shore.landing]), *self._routes()]
        jobs += [*lanes, *map(self._arrivals, lanes)]

        arms = max([self._balance.player.arms, *(tile.arms for tile in self._owned.values())])
        # A machine's waiting input has no cap of its own: whatever feeds it minds the room downstream.
        caps = {machine.spot.source: 0 for machine in machines.values()} | self._market.caps | {ARMS: arms}
        return Setup(jobs, caps, list(self._shore.counters), self._shore.standing_walls(self._upgrades))

    def _body(self, pads: list[Pad], lanes: list[Lane]) -> Body:
        speed = max(
            [self._balance.player.walk_m_per_s, *(tile.walk_m_per_s for tile in self._owned.values())]
        )
        zones, roads = {pad.name: pad.zone for pad in pads}, tuple(lane for lane in lanes if lane.road)
        return Body(start=self._shore.start, metres_per_s=speed, pads=zones, roads=roads)

    def _pad(self, name: str, spot: PadSpot) -> Pad:
        player = self._balance.player
        where: dict[str, Any] = {"name": name, "does": spot.does, "at": spot.at}
        if spot.does == "menu":
            return Menu(**where, zone=self._square(spot.at), tracks=self._market.tracks)
        zone = Circle(spot.at, getattr(player.reach_m, spot.does))
        if spot.does == "collect":
            return CashPad(**where, zone=zone, till=spot.target, per_bill=ms(player.bill_s))
        if spot.does in ("take", "put"):
            source, target = (spot.target, ARMS) if spot.does == "take" else (ARMS, spot.target)
            per_item = ms(player.item_s)
            return GoodsPad(
                **where, zone=zone, good=spot.good, source=source, target=target, per_item=per_item
            )
        return Pad(**where, zone=zone)

    def _tiles(self) -> Iterator[Tile]:
        buying = self._balance.buying
        for name in on_offer(self._market.tiles, self._upgrades, buying.tiles_on_offer):
            tile, at = self._market.tiles[name], self._shore.tiles[name]
            yield Tile(
                name=f"tile {name}",
                at=at,
                zone=self._square(at),
                upgrade=name,
                price=dollars(tile.price),
                stars=tile.stars,
                instalment=ceil(exact(tile.price) / buying.payments_a_tile) * CENTS,
                per_instalment=ms(buying.payment_s),
                rating=self._balance.rating,
            )

    def _square(self, centre: tuple[float, float]) -> Box:
        side = 2 * self._balance.player.reach_m.square
        return Box.around(centre, side, side)

    def _machine(self, name: str) -> Machine:
        rules = self._market.machines[name]
        return Machine(
            name=name, spot=self._shore.machines[name], work=ms(rules.work_s, self._crew), makes=rules.makes
        )

    def _fishing(self, block: Machine) -> Iterator[Job[Any]]:
        rules = self._market.sea
        sea = Sea(
            headcount=rules.fish,
            waters=self._shore.sea,
            speeds=(rules.slowest_m_per_s, rules.fastest_m_per_s),
            returns=(ms(rules.soonest_return_s), ms(rules.latest_return_s)),
            flight=ms(rules.flight_s),
            block=block,
        )
        yield sea
        for name, spot in self._shore.catchers.items():
            if spot.stands(self._upgrades):
                catcher = self._market.catchers[name]
                gap, line = ms(catcher.gap_s, self._crew), ms(catcher.line_s)
                yield Catcher(
                    name=name, sea=sea, at=spot.at, pad=spot.pad, reach_m=rules.reach_m, gap=gap, line=line
                )

    def _routes(self) -> Iterator[Route]:
        closed = [
            name for name, counter in self._shore.counters.items() if not counter.stands(self._upgrades)
        ]
        for name, spot in self._shore.routes.items():
            hires = [tile_name for tile_name, tile in self._owned.items() if tile.hires == name]
            rules = self._market.haulers[name]
            pace = min(self._crew, exact(rules.most_pace))
            yield Route(
                name=name,
                headcount=len(hires),
                good=spot.good,
                source=spot.source,
                targets=tuple(stock for stock in spot.spots if stock not in (spot.source, *closed)),
                spots=spot.spots,
                hired_at=self._shore.tiles[hires[-1]] if hires else self._shore.start,
                load=rules.load,
                metres_per_s=float(exact(rules.walk_m_per_s) * pace),
                per_item=ms(rules.item_s, pace),
                patience=ms(rules.patience_s),
            )

    def _lane(self, name: str) -> Lane:
        spot, rules, service = self._shore.lanes[name], self._market.lanes[name], self._balance.service
        served_here = (key for key, counter in self._shore.counters.items() if counter.lane == name)
        counter = next((key for key in served_here if self._shore.counters[key].stands(self._upgrades)), None)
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
            counter=self._counter(counter) if counter else None,
            road=road if spot.road else None,
        )

    def _counter(self, name: str) -> Counter:
        spot, rules, service = self._shore.counters[name], self._market.counters[name], self._balance.service
        tracks = self._market.tracks
        fame = sum(self._upgrades.level(key) for key, track in tracks.items() if track.boosts == "customers")
        base_price = float(exact(self._market.slice_price) * exact(rules.markup))
        return Counter(
            name=name,
            good=spot.good,
            stop_m=length(self._shore.lanes[spot.lane].path[: spot.stop + 1]),
            price=max(1, scaled_price(base_price, boost(tracks, self._upgrades, "price"))),
            order=(rules.order_least, rules.order_most),
            queue_cap=rules.queue + int(exact(rules.queue_per_level) * fame),
            gap=ms(rules.gap_s, boost(tracks, self._upgrades, "customers")),
            patience=ms(rules.patience_s),
            per_item=ms(service.item_s),
            settling=ms(service.settle_s),
            till_bills=service.till_bills,
            rating=self._balance.rating,
        )

    def _arrivals(self, lane: Lane) -> Arrivals:
        gap_s, spread = self._market.lanes[lane.name].passer_gap_s, self._balance.service.gap_spread
        return Arrivals(
            name=f"arrivals {lane.name}", lane=lane, passer_gap=ms(gap_s) if gap_s else 0, gap_spread=spread
        )
