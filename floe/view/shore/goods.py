"""The heaps of goods and cash, and everything that flies between them."""

import math
from functools import partial

from floe.render.movers import copy_at
from floe.sim.core import events as ev
from floe.sim.core.geometry import distance
from floe.sim.core.units import Money
from floe.sim.core.world import ARMS
from floe.sim.restaurant.map import BELT
from floe.sim.shore import Heap
from floe.view.crew import Crew
from floe.view.flights import MOST_AT_ONCE, Flight
from floe.view.heaps import HeapView
from floe.view.motion import Vector, clamp
from floe.view.pieces import in_world
from floe.view.show import Floater, Show

_LID_OPEN_S = 0.9
_TAKINGS = "d2ffc0"
# Payments this close together are shown as one sum, since their figures would overlap.
_ONE_SUM_S = 0.85


class Goods:
    def __init__(self, show: Show, crew: Crew) -> None:
        self._show, self._crew, self._shore = show, crew, show.game.rules.shore
        self._heaps = {name: self._heap(heap, heap.good) for name, heap in self._shore.heaps.items()}
        self._tills = {name: self._heap(heap, "bill") for name, heap in self._shore.till_heaps.items()}
        show.tops.update({name: partial(self._heap_top, name) for name in self._heaps})
        self._opened_at = dict.fromkeys(show.scenery.placings("bin"), -math.inf)
        self._takings: dict[str, tuple[Floater, Money]] = {}

    def hear(self, event: ev.Event) -> None:
        match event:
            case ev.Moved() if event.target != BELT:  # the belt shows its own plates arriving
                for index in range(min(event.count, MOST_AT_ONCE)):
                    self._fly(event.good, event.source, event.target, delay=event.each / 1000 * index)
            case ev.Made() if (spot := self._shore.machines[event.machine]).target in self._heaps:
                for index in range(min(event.count, MOST_AT_ONCE)):
                    self._fly(event.good, spot.source, spot.target, delay=0.06 * index)
            case ev.Served():
                self._served(event)
            case ev.Paid():
                self._paid(event)
            case ev.Collected():
                self._collected(event)
            case ev.PaidInto():
                self._paid_into(event)
            case ev.Tossed():
                self._tossed(event)

    def draw(self) -> None:
        show, movers = self._show, self._show.renderer.movers
        place, arriving = show.game.site.place, show.flights.arriving
        for name, heap in self._heaps.items():
            spot = self._shore.heaps[name]
            if spot.good and show.scenery.is_in_place(spot) and show.is_in_view(*heap.centre):
                heap.draw(movers, place.stocks[name].count - arriving[name])
        for name, heap in self._tills.items():
            if show.scenery.is_in_place(self._shore.till_heaps[name]) and show.is_in_view(*heap.centre):
                heap.draw(movers, len(place.tills[name]) - arriving[name,])
        hinge = show.renderer.library.props["bin"].spots["hinge"]
        for placing, opened_at in self._opened_at.items():
            if show.scenery.is_in_place(placing):
                lift = math.sin(clamp((show.time - opened_at) / _LID_OPEN_S) * math.pi) ** 0.4
                movers.add("bin_lid", copy_at(*in_world(placing, hinge), 0, -85 * lift))

    def _fly(self, good: str, source: str, target: str, delay: float = 0) -> None:
        start, end = self._show.tops[source](), self._show.tops[target]
        flight = Flight.between(good, start, end, target)
        flight.age = -delay
        self._show.flights.launch(flight)

    def _served(self, event: ev.Served) -> None:
        if hands := self._show.person(event.visitor):
            start = self._heap_top(event.counter)
            for index in range(min(event.count, MOST_AT_ONCE)):
                wait = event.each / 1000 * index
                self._show.flights.launch(
                    Flight(event.good, start, lambda: hands, 0.3, 0.5, event.visitor, age=-wait)
                )

    def _paid(self, event: ev.Paid) -> None:
        show, till = self._show, event.counter
        if hands := show.person(event.visitor):
            end = self._till_top(till)
            show.flights.launch(Flight("bill", hands, lambda: end, 0.5, 1.5, into=(till,), spin=(360, 0, 0)))
            show.effects.glint(hands)
            self._show_takings(till, event.amount)

    def _show_takings(self, till: str, amount: Money) -> None:
        show, (x, y, z) = self._show, self._till_top(till)
        floater, so_far = self._takings.get(till, (None, 0))
        if floater is None or floater.age > _ONE_SUM_S:
            so_far = 0
            floater = Floater((x + show.effects.dice.uniform(-0.3, 0.3), y, z + 0.3), color=_TAKINGS)
            show.floaters.append(floater)
        floater.text = show.words("floor.paid", amount=show.words.cash(so_far + amount))
        self._takings[till] = floater, so_far + amount

    def _collected(self, event: ev.Collected) -> None:
        show, dice, pocket = self._show, self._show.effects.dice, self._crew.pocket
        show.flights.launch(Flight("bill", self._till_top(event.till), pocket, 0.22, 0.7, end_size=0.3))
        if show.renderer.profile.particles and dice.random() < 0.5:
            x, y, z = pocket()
            end = (x + dice.uniform(-0.7, 0.7), y + dice.uniform(-0.7, 0.7), z + 0.7)
            hop = Flight("coin", (x, y, z + 0.9), lambda: end, 0.5, spin=(540, 0, 0), end_size=0.2, age=-0.2)
            show.flights.launch(hop)

    def _paid_into(self, event: ev.PaidInto) -> None:
        dice, (x, y, z) = self._show.effects.dice, self._show.tile(event.tile)
        end = (x + dice.uniform(-0.7, 0.7), y + dice.uniform(-0.7, 0.7), z)
        bill = Flight("bill", self._crew.pocket(), lambda: end, 0.35, 1.3, spin=(200, 360, 0), end_size=0.3)
        self._show.flights.launch(bill)

    def _tossed(self, event: ev.Tossed) -> None:
        show = self._show
        nearest = min(
            self._opened_at, key=lambda placing: distance(placing.at, self._shore.pads[event.pad].at)
        )
        self._opened_at[nearest] = show.time
        show.flights.tip_out(event.good, event.count, show.tops[ARMS](), (*nearest.at, 0.6))

    def _heap_top(self, stock: str) -> Vector:
        shown = self._show.game.site.stocks[stock].count if self._shore.heaps[stock].good else 0
        return self._heaps[stock].slot(shown - 1)

    def _till_top(self, till: str) -> Vector:
        return self._tills[till].slot(len(self._show.game.site.place.tills[till]) - 1)

    def _heap(self, heap: Heap, prop: str) -> HeapView:
        centre = self._show.scenery.spot(heap.on) if heap.on else (*heap.at, 0.015)
        return HeapView(prop, centre, heap.columns, heap.scale)
