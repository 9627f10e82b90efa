"""The cellar's kitchen at work: its heaps, and everything that flies between them."""

from collections.abc import Callable
from functools import partial

from floe.render.movers import COPY_BYTES, copy_at
from floe.sim.cellar.events import Cooked
from floe.sim.cellar.lines import TrayPad
from floe.sim.cellar.map import BAR, BOWL, COUNTER, POT, ledge
from floe.sim.cellar.pot import pot_at
from floe.sim.cellar.ring import ring_at
from floe.sim.core import events as ev
from floe.sim.core.geometry import distance
from floe.sim.core.world import ARMS
from floe.view.cellar.chutes import Chute
from floe.view.cellar.hearth import Hearth
from floe.view.cellar.rows import Rows
from floe.view.flights import Flight
from floe.view.heaps import HeapView
from floe.view.hold_ups import HoldUps
from floe.view.motion import Vector
from floe.view.pieces import in_world
from floe.view.show import Show

# Each heap's good, the spot that it stands on, its columns and its scale.
_HEAPS = {
    ledge("dry_rice"): ("dry_rice", "pot_ledge.heap_1", (2, 3), 0.62),
    ledge("salt_fish"): ("salt_fish", "pot_ledge.heap_2", (1, 4), 0.72),
    ledge("mushroom"): ("mushroom", "pot_ledge.heap_3", (2, 3), 0.76),
    COUNTER: (BOWL, "bowl_counter.top", (3, 4), 0.88),
}
# The dumbwaiter and the store of each raw good.
_CHUTES = {"wet_rice": ("rice_lift", "rice_store"), "fillet": ("fish_lift", "fish_store")}
_ON_THE_BAR = 0.8
_BAR_BUBBLE_Z, _BAR_DRY_AFTER_S = 1.9, 0.5
_LADLE_S = 0.08
_MOVING_PROPS = ("wet_rice", "dry_rice", "fillet", "salt_fish", "mushroom", BOWL, "stew", "paddle")


class Kitchen:
    def __init__(self, show: Show) -> None:
        self._show, self._rows, self._hearth = show, Rows(show), Hearth(show)
        self._hold_ups = HoldUps(show, _BAR_DRY_AFTER_S)
        trays = (pad.line for pad in show.game.site.jobs_of(TrayPad))
        self._chutes = {line.tray_name: Chute(show, line.takes, *_CHUTES[line.takes]) for line in trays}
        self._heaps = {
            stock: HeapView(good, show.scenery.spot(on), columns, scale)
            for stock, (good, on, columns, scale) in _HEAPS.items()
        }
        self._sizes = {stock: scale for stock, (*_, scale) in _HEAPS.items()} | {BAR: _ON_THE_BAR}
        self._bar, spots = show.scenery.placings(BAR)[0], show.renderer.library.props[BAR].spots
        self._settings = [in_world(self._bar, at) for name, at in spots.items() if name.startswith("bowl_")]
        self._set_out = b"".join(
            copy_at(*at, 47 * turn, s=_ON_THE_BAR) for turn, at in enumerate(self._settings)
        )
        show.tops.update({stock: partial(self._top, stock) for stock in self._sizes})
        show.tops[POT] = self._hearth.surface
        for prop in _MOVING_PROPS:
            show.renderer.movers.prepare(prop)

    def hear(self, event: ev.Event) -> None:
        match event:
            case ev.Moved():
                for index in range(event.count):
                    self._moved(event, event.count - 1 - index, delay=event.each / 1000 * index)
            case ev.Made():
                for index in range(event.count):
                    behind, delay = event.count - 1 - index, _LADLE_S * index
                    self._fly(event.good, self._hearth.surface(), COUNTER, 0.5, behind, delay)
            case Cooked():
                self._cooked()
            case ev.Tossed():
                self._tossed(event)
            case ev.Bought() | ev.Reached():
                self._rows.refit()

    def draw(self) -> None:
        show, site = self._show, self._show.game.site
        self._rows.draw()
        self._hearth.draw()
        for chute in self._chutes.values():
            chute.draw()
        for stock, heap in self._heaps.items():
            if show.is_in_view(*heap.centre, margin=0.1):
                heap.draw(show.renderer.movers, self._landed(stock))
        if show.is_in_view(*self._bar.at) and (bowls := self._landed(BAR)):
            show.renderer.movers.add(BOWL, self._set_out[: bowls * COPY_BYTES])
        is_dry = not site.stocks[BAR].count and ring_at(site).waiting(site) > 0
        self._hold_ups.show_at(BAR, BOWL if is_dry else "", (*self._bar.at, _BAR_BUBBLE_Z))

    def _landed(self, stock: str) -> int:
        return max(0, self._show.game.site.stocks[stock].count - self._show.flights.arriving[stock])

    def _top(self, stock: str) -> Vector:
        return self._place(stock, self._show.game.site.stocks[stock].count - 1)

    def _place(self, stock: str, index: int) -> Vector:
        if stock == BAR:
            return self._settings[max(0, index) % len(self._settings)]
        return self._heaps[stock].slot(index)

    def _moved(self, moved: ev.Moved, behind: int, delay: float) -> None:
        """One item of a load, with so many more `behind` it."""
        tops, machines = self._show.tops, self._rows.machines
        if moved.target in machines:
            self._rows.put_in(moved.target, tops[moved.source]())
        elif moved.source in machines:
            self._rows.take_out(moved.source, moved.target)
        elif moved.source in self._chutes:
            self._fly(moved.good, self._chutes[moved.source].scoop(), moved.target, 0.8, behind, delay)
        else:
            size = self._sizes.get(moved.source, 1)
            self._fly(moved.good, tops[moved.source](), moved.target, size, behind, delay)

    def _fly(self, good: str, start: Vector, target: str, size: float, behind: int, delay: float) -> None:
        show = self._show
        end: Callable[[], Vector] = show.tops[target]
        if target in self._sizes:
            # Each makes for a place of its own, so that a load fans out.
            end = partial(self._place, target, show.game.site.stocks[target].count - 1 - behind)
        flight = Flight.between(good, start, end, target, size, self._sizes.get(target, 1))
        flight.age = -delay
        show.flights.launch(flight)

    def _cooked(self) -> None:
        show, pot = self._show, pot_at(self._show.game.site)
        self._hearth.cooked()
        for good in pot.ingredients if show.is_in_view(*self._hearth.surface()) else ():
            stock, left = ledge(good), show.game.site.stocks[ledge(good)].count
            for index in range(pot.takes):
                start = self._place(stock, left + index)
                toss = Flight(good, start, self._hearth.surface, 0.36, spin=(90, 0, -200), age=-0.06 * index)
                toss.size, toss.end_size = self._sizes[stock], 0.4
                show.flights.launch(toss)

    def _tossed(self, event: ev.Tossed) -> None:
        show, pad = self._show, self._show.game.area.pads[event.pad]
        drum = min(show.scenery.placings("oil_drum"), key=lambda placing: distance(placing.at, pad.at))
        mouth = in_world(drum, show.renderer.library.props[drum.prop].spots["mouth"])
        show.flights.tip_out(event.good, event.count, show.tops[ARMS](), mouth)
