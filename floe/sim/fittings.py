"""Works out the jobs that every place has: the player's body, pads, tiles, machines and routes."""

from collections.abc import Container, Iterator, Sequence
from fractions import Fraction
from math import ceil
from typing import Any

from floe.sim.cellar.offer import BuyInTile
from floe.sim.core.balance import MachineRules, TileRules
from floe.sim.core.geometry import Box, Circle, Point
from floe.sim.core.hauler import Route
from floe.sim.core.lane import Lane
from floe.sim.core.machine import Machine
from floe.sim.core.map import Area, MachineSpot, PadSpot, RouteSpot
from floe.sim.core.pads import CashPad, GoodsPad, Pad
from floe.sim.core.player import Body
from floe.sim.core.shop import Menu, Tile, on_offer
from floe.sim.core.units import CENTS, Ms, dollars, exact, ms
from floe.sim.core.world import ARMS, BUY_IN, GOLD_TILES, STAGE_UP
from floe.sim.restaurant.farm import StackPad
from floe.sim.restaurant.map import STACK
from floe.sim.restaurant.opening import OpeningTile
from floe.sim.shore import HATCH
from floe.sim.terms import Terms


def arms_of(terms: Terms) -> int:
    return max([terms.balance.player.arms, *(tile.arms for tile in terms.owned.values())])


def body(terms: Terms, area: Area, pads: Sequence[Pad], lanes: Sequence[Lane] = ()) -> Body:
    speed = max([terms.balance.player.walk_m_per_s, *(tile.walk_m_per_s for tile in terms.owned.values())])
    zones, roads = {pad.name: pad.zone for pad in pads}, tuple(lane for lane in lanes if lane.road)
    return Body(start=area.start, way_in=area.way_in, metres_per_s=speed, pads=zones, roads=roads)


def plain_pad(terms: Terms, name: str, spot: PadSpot, per_item: Ms) -> Pad:
    player = terms.balance.player
    where: dict[str, Any] = {"name": name, "does": spot.does, "at": spot.at}
    if spot.does == "menu":
        tracks = {key: track for key, track in terms.stage.tracks.items() if track.sold_at == spot.target}
        return Menu(**where, zone=_square(spot.at, player.reach_m.square), sells=spot.target, tracks=tracks)
    where["zone"] = Circle(spot.at, spot.reach_m or getattr(player.reach_m, spot.does, player.reach_m.visit))
    if spot.does == "collect":
        return CashPad(**where, till=spot.target, per_bill=ms(player.bill_s))
    if spot.does not in ("take", "put"):
        return Pad(**where)
    source, target = (spot.target, ARMS) if spot.does == "take" else (ARMS, spot.target)
    where |= {"good": spot.good, "source": source, "target": target, "per_item": per_item}
    return StackPad(**where, pile=terms.pile) if source == STACK else GoodsPad(**where)


def tiles(terms: Terms, area: Area, for_sale: dict[str, TileRules]) -> Iterator[Tile]:
    balance, upgrades = terms.balance, terms.upgrades
    for name in on_offer(for_sale, upgrades, balance.buying.tiles_on_offer):
        tile, at, reach = for_sale[name], area.tile_at(name, upgrades), balance.player.reach_m
        details: dict[str, Any] = {
            "name": f"tile {name}",
            "at": at,
            "zone": _square(at, reach.gold_square if name in GOLD_TILES else reach.square),
            "upgrade": name,
            "price": dollars(tile.price),
            "stars": tile.stars,
            "is_landmark": name in balance.landmarks,
            "instalment": ceil(exact(tile.price) / balance.buying.payments_a_tile) * CENTS,
            "per_instalment": ms(balance.buying.payment_s),
            "rating": balance.rating,
        }
        if name == STAGE_UP:
            yield OpeningTile(**details, free_bags=balance.restaurant.kitchen.opening_bags)
        else:
            yield BuyInTile(**details, hatch=area.pads[HATCH].at) if name == BUY_IN else Tile(**details)


def route(
    terms: Terms, name: str, spot: RouteSpot, headcount: int, open_stocks: Container[str], hired_at: Point
) -> Route:
    rules = terms.stage.haulers[name]
    return Route(
        name=name,
        headcount=headcount,
        good=spot.good,
        source=spot.source,
        targets=tuple(stock for stock in spot.spots if stock != spot.source and stock in open_stocks),
        spots=spot.spots,
        hired_at=hired_at,
        load=rules.load,
        metres_per_s=terms.walking(rules.walk_m_per_s),
        per_item=ms(rules.item_s, terms.pace()),
        patience=ms(rules.patience_s),
    )


def machine(name: str, spot: MachineSpot, rules: MachineRules, pace: Fraction = Fraction(1)) -> Machine:
    work, rest = ms(rules.work_s, pace), ms(rules.rest_s) if rules.rest_s else 0
    return Machine(name=name, spot=spot, work=work, makes=rules.makes, at_once=rules.at_once, rest=rest)


def _square(centre: Point, half_side: float) -> Box:
    return Box.around(centre, 2 * half_side, 2 * half_side)
