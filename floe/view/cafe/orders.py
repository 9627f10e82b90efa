"""Where each order is when nobody holds it: a ticket on the rail, a pan on the stove, a plate, or cash."""

import math
from collections import Counter
from collections.abc import Callable

from floe.kit.palette import GOLD, PURPLE
from floe.kit.props.cafe.measures import TABLE_TOP_M
from floe.render.movers import copy_at
from floe.sim.cafe.events import Did, Took
from floe.sim.cafe.world import (
    CASH,
    COOK,
    EATING,
    FETCH,
    HAND_IN,
    PLATE_UP,
    READ,
    READY,
    SERVE,
    TICKET,
    TRY,
    Order,
    Worker,
)
from floe.sim.core.units import CENTS, ms
from floe.view.cafe.crew import Crew
from floe.view.cafe.show import CafeShow
from floe.view.flights import Flight
from floe.view.motion import Vector, clamp, mix
from floe.view.show import Floater

# From the middle of a chair.
_PLATE_AHEAD_M = 0.84
_TICKETS_A_RAIL, _TICKET_GAP_M, _TICKET_M = 5, 0.165, 0.2
_PLATES = ((-0.27, 0.13), (0.1, 0.13), (0.29, -0.16), (-0.08, -0.16))
_BITES, _LAST_BITE = 4, 0.55
_TOSS_EVERY_S, _TOSS_S = 1.3, 0.5
# Where the till's figure is on the screen, and how far from the eye to the ground cash flies to meet it.
_TILL, _TILL_DEPTH = (0.04, 0.06), 0.7
_GLINTS_EVERY_S = 1.4
_MOST_FLOATERS, _MOST_STEAMING = 8, 8


class Orders:
    def __init__(self, show: CafeShow, crew: Crew) -> None:
        self._show, self._crew = show, crew
        self._cooking: set[int] = set()

    def hand_over(self, did: Did) -> None:
        show, hands = self._show, self._crew.hands(did.worker)
        if not (hands and show.furniture.has(did.piece) and show.is_in_view(*hands)):
            return
        dish, spot = f"dish_{did.dish}", show.furniture.spot
        if did.errand is HAND_IN:
            rail = spot(did.piece, "tickets")
            self._pass("cafe_ticket", hands, lambda: rail, ("rail", did.piece))
        elif did.errand is PLATE_UP:
            counter = spot(did.piece, "plates")
            self._pass(dish, hands, lambda: counter, ("pass", did.piece))
        elif did.errand is FETCH or did.errand is COOK:
            start = spot(did.piece, "plates" if did.errand is FETCH else "pan")
            self._pass(dish, start, lambda: self._crew.hands(did.worker) or start, ("hands", did.worker))
        elif did.errand is SERVE:
            place = self._place_at(did.piece)
            self._pass(dish, hands, lambda: place, ("place", did.piece))

    def ring_up(self, took: Took) -> None:
        show = self._show
        if not (show.furniture.has(took.seat) and show.is_in_view(*(at := self._place_at(took.seat)), 0)):
            return
        stage = show.renderer.stage
        eye = stage.camera.get_pos()
        till = mix((eye.x, eye.y, eye.z), (*stage.ground_under(*_TILL), 0), _TILL_DEPTH)
        show.flights.launch(
            Flight("cafe_cash", at, lambda: till, 0.8, 1.2, spin=(300, 0, 40), size=1.5, end_size=0.7)
        )
        if len(show.floaters) < _MOST_FLOATERS:
            text = show.words("cafe_scene.took", amount=show.words.figure(took.money // CENTS))
            show.floaters.append(Floater((at[0], at[1], 1.3), text, color=GOLD))

    def draw(self) -> None:
        show, house = self._show, self._show.cafe.house
        movers, hung, waiting = show.renderer.movers, Counter[int](), Counter[int]()
        being_read = {
            one.order for one in house.workers.values() if one.errand is READ and show.now >= one.walk.ends
        }
        for order in house.world.orders.values():
            if order.stage is EATING:
                self._meal(order)
            elif order.stage is CASH:
                movers.add("cafe_empty_plate", copy_at(*(at := self._place_at(order.seat))))
                movers.add("cafe_cash", copy_at(at[0], at[1], at[2] + 0.03, order.id * 47, s=1.4))
                if show.every(_GLINTS_EVERY_S, order.id * 0.29):
                    show.effects.glint((at[0], at[1], at[2] + 0.25))
            elif order.stage is TICKET and order.id not in being_read:
                hung[order.counter] += 1
            elif order.stage is READY:
                place, waiting[order.counter] = waiting[order.counter], waiting[order.counter] + 1
                self._on_the_pass(order, place)
        for counter, count in hung.items():
            self._rail(counter, count - show.flights.arriving["rail", counter])
        cooks = [
            one for one in house.workers.values() if one.errand in (COOK, TRY) and show.now >= one.walk.ends
        ]
        for index, chef in enumerate(cooks):
            self._cook(chef, steams=index < _MOST_STEAMING)
        self._cooking = {chef.id for chef in cooks}

    def _pass(self, prop: str, start: Vector, end: Callable[[], Vector], into: object) -> None:
        self._show.flights.launch(Flight(prop, start, end, 0.22, 0.22, into, spin=(0, 0, 0)))

    def _place_at(self, seat: int) -> Vector:
        show = self._show
        if seat in show.cafe.house.plan.seats:
            return show.furniture.place(seat, 0, _PLATE_AHEAD_M, TABLE_TOP_M)
        return show.furniture.place(seat, z=TABLE_TOP_M)

    def _meal(self, order: Order) -> None:
        """It goes down a bite at a time."""
        show, house = self._show, self._show.cafe.house
        if show.flights.arriving["place", order.seat]:
            return
        (x, y, z), eaten = (
            self._place_at(order.seat),
            (show.now - house.guests[order.id].since) / ms(house.rules.guests.eat_s),
        )
        if bites := int(max(eaten, 0) * (_BITES + 0.6)):
            show.renderer.movers.add("cafe_empty_plate", copy_at(x, y, z))
        if bites < _BITES:
            left = 1 - (1 - _LAST_BITE) * bites / (_BITES - 1)
            show.renderer.movers.add(f"dish_{order.dish}", copy_at(x, y, z + 0.012 * bool(bites), s=left))

    def _on_the_pass(self, order: Order, place: int) -> None:
        layer, place = divmod(place, len(_PLATES))
        x, y, z = self._show.furniture.spot(order.counter, "plates", *_PLATES[place])
        if place or not self._show.flights.arriving["pass", order.counter]:
            self._show.renderer.movers.add(f"dish_{order.dish}", copy_at(x, y, z + 0.1 * layer))

    def _rail(self, counter: int, count: int) -> None:
        """A backlog hangs in layers."""
        show, heading = self._show, 90 * self._show.cafe.house.plan.pieces[counter].turn
        for index in range(min(count, 3 * _TICKETS_A_RAIL)):
            layer, place = divmod(index, _TICKETS_A_RAIL)
            along = (place - _TICKETS_A_RAIL // 2) * _TICKET_GAP_M
            x, y, z = show.furniture.spot(counter, "tickets", along, 0.015 * layer)
            flutter = 4 * math.sin(show.time * 3 + index * 2)
            show.renderer.movers.add(
                "cafe_ticket", copy_at(x, y, z - _TICKET_M - 0.05 * layer, heading, 0, flutter)
            )

    def _cook(self, chef: Worker, steams: bool) -> None:
        show, movers = self._show, self._show.renderer.movers
        x, y, z = pan = show.furniture.spot(chef.piece, "pan")
        if chef.id not in self._cooking:
            show.cues.append(("effect/into_the_pan", pan))
        heading, clock = 90 * show.cafe.house.plan.pieces[chef.piece].turn, show.time + chef.id * 0.37
        toss = clamp(clock % _TOSS_EVERY_S / _TOSS_S)
        arc, is_trial = 4 * toss * (1 - toss), chef.errand is TRY
        flicker = 1 + 0.15 * math.sin(clock * 19) * (not show.renderer.stage.is_flashless) + 0.9 * arc
        movers.add(
            "cafe_flames", copy_at(x, y, z, clock * 70, s=(1, 1, flicker), tint=PURPLE, wash=0.6 * is_trial)
        )
        movers.add("cafe_pan", copy_at(x, y, z + 0.05 + 0.13 * arc, heading, 16 * math.sin(toss * math.tau)))
        movers.add(
            "cafe_morsels", copy_at(x, y, z + 0.11 + 0.62 * arc, heading, 360 * toss, s=1 + 0.35 * arc)
        )
        if steams and show.every(0.4, chef.id * 0.13):
            show.effects.steam((x, y, z + 0.3))
            if is_trial:
                show.effects.glint((x + show.effects.dice.uniform(-0.3, 0.3), y, z + 0.6))
