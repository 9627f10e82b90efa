"""The heaps of slices and cash, and everything that flies between them."""

import math

from floe.render.movers import copy_at
from floe.sim.core.events import Collected, Made, Moved, Paid, PaidInto, Served, Tossed
from floe.sim.core.machine import Machine
from floe.sim.core.world import ARMS
from floe.sim.market.map import Heap
from floe.view.flights import Flight
from floe.view.heaps import HeapView
from floe.view.market.crew import Crew
from floe.view.market.visitors import Visitors
from floe.view.motion import Vector, clamp
from floe.view.show import Floater, Show

_LID_OPEN_S = 0.9
_TAKINGS = "d2ffc0"


class Goods:
    def __init__(self, show: Show, crew: Crew, visitors: Visitors) -> None:
        self._show, self._crew, self._visitors = show, crew, visitors
        shore = show.game.rules.shore
        self._heaps = {name: self._heap(heap, "slice") for name, heap in shore.heaps.items()}
        self._tills = {name: self._heap(heap, "bill") for name, heap in shore.till_heaps.items()}
        self._tossed_at = -math.inf

    def top_of(self, stock: str) -> Vector:
        if self._crew.carries(stock):
            return self._crew.top_of(stock)
        return self._heaps[stock].slot(self._show.game.site.stocks[stock].count - 1)

    def moved(self, event: Moved) -> None:
        target = event.target
        self._show.flights.launch(
            Flight(event.good, self.top_of(event.source), lambda: self.top_of(target), into=target)
        )

    def made(self, event: Made) -> None:
        spot = next(one.spot for one in self._show.game.site.jobs_of(Machine) if one.name == event.machine)
        block, end = self._heaps[spot.source].slot(0), self.top_of(spot.target)
        for index in range(min(event.count, 6)):
            self._show.flights.launch(
                Flight(event.good, block, lambda: end, 0.3, into=spot.target, age=-0.06 * index)
            )

    def served(self, event: Served) -> None:
        if hands := self._visitors.position(event.visitor):
            start = self.top_of(event.counter)
            self._show.flights.launch(Flight(event.good, start, lambda: hands, 0.3, 0.5, into=event.visitor))

    def paid(self, event: Paid) -> None:
        show, till = self._show, event.counter
        if hands := self._visitors.position(event.visitor):
            end = self._till_top(till)
            show.flights.launch(Flight("bill", hands, lambda: end, 0.5, 1.5, into=(till,), spin=(360, 0, 0)))
            show.effects.glint(hands)
            amount = show.words("floor.paid", amount=show.words.cash(event.amount))
            show.floaters.append(Floater((end[0], end[1], end[2] + 0.3), amount, color=_TAKINGS))

    def collected(self, event: Collected) -> None:
        show, dice = self._show, self._show.effects.dice
        show.flights.launch(
            Flight("bill", self._till_top(event.till), self._crew.pocket, 0.22, 0.7, end_size=0.3)
        )
        if show.renderer.profile.particles and dice.random() < 0.5:
            x, y, z = self._crew.pocket()
            end = (x + dice.uniform(-0.7, 0.7), y + dice.uniform(-0.7, 0.7), z + 0.7)
            show.flights.launch(
                Flight(
                    "coin", (x, y, z + 0.9), lambda: end, 0.5, 0.9, spin=(540, 0, 0), end_size=0.2, age=-0.2
                )
            )

    def paid_into(self, event: PaidInto) -> None:
        dice, (x, y) = self._show.effects.dice, self._show.game.rules.shore.tiles[event.tile]
        end = (x + dice.uniform(-0.7, 0.7), y + dice.uniform(-0.7, 0.7), 0.05)
        self._show.flights.launch(
            Flight("bill", self._crew.pocket(), lambda: end, 0.35, 1.3, spin=(200, 360, 0), end_size=0.3)
        )

    def tossed(self, event: Tossed) -> None:
        self._tossed_at = self._show.time
        (x, y), (start_x, start_y, z) = self._show.scenery.placings("bin")[0].at, self.top_of(ARMS)
        for index in range(min(event.count, 14)):
            start = (start_x, start_y, z + index * 0.11)
            self._show.flights.launch(
                Flight(event.good, start, lambda: (x, y, 0.6), 0.3 + index * 0.03, end_size=0.5)
            )

    def draw(self) -> None:
        show, movers = self._show, self._show.renderer.movers
        place, shore, arriving = show.game.site.place, show.game.rules.shore, show.flights.arriving
        for name, heap in self._heaps.items():
            if show.scenery.is_in_place(shore.heaps[name]):
                heap.draw(movers, place.stocks[name].goods.get("slice", 0) - arriving[name])
        for name, heap in self._tills.items():
            heap.draw(movers, len(place.tills[name]) - arriving[name,])
        lid = math.sin(clamp((show.time - self._tossed_at) / _LID_OPEN_S) * math.pi) ** 0.4
        movers.add("bin_lid", copy_at(*show.scenery.spot("bin.hinge"), 0, -85 * lid))

    def _till_top(self, till: str) -> Vector:
        return self._tills[till].slot(len(self._show.game.site.place.tills[till]) - 1)

    def _heap(self, heap: Heap, prop: str) -> HeapView:
        centre = self._show.scenery.spot(heap.on) if heap.on else (*heap.at, 0.015)
        return HeapView(prop, centre, heap.columns, heap.scale)
