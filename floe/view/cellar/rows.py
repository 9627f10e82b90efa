"""The rows of racks, barrels and beds: what lies in each, how far on it is, and where the next will stand."""

import math
from bisect import bisect_right
from dataclasses import dataclass, field
from itertools import starmap

from floe.kit.palette import CREAM, NAVY, WHITE, Color
from floe.kit.props.chanko.ingredients import CURED, DRY
from floe.render.canvas import CENTRE, Canvas
from floe.render.movers import copy_at
from floe.render.particles import Particle, Shape
from floe.sim.cellar.lines import Line, LinePad
from floe.sim.core.geometry import Point
from floe.sim.core.map import Placing
from floe.view.camera import HEADING, PITCH
from floe.view.flights import Flight
from floe.view.motion import Vector, overshoot
from floe.view.pieces import in_world
from floe.view.show import Show

# How large the goods lie in each kind of machine.
_SIZES = {
    "rice_rack": 0.68,
    "steam_basket": 0.58,
    "salt_barrel": 0.66,
    "smokehouse": 0.52,
    "mushroom_bed": 1.15,
    "grow_shelf": 1.05,
}
_FUMES = {
    "steam_basket": Particle(Shape.PUFF, WHITE, 1.3, start_size=0.16, end_size=0.5, opacity=0.45),
    "smokehouse": Particle(Shape.PUFF, "b9aec4", 1.5, start_size=0.09, end_size=0.36, opacity=0.5),
}
_RIPENS_TOWARDS: dict[str, Color] = {"wet_rice": DRY, "fillet": CURED}
# The icon and the size of what is chalked where a line's next machines will stand.
_PLOTS = {"racks": ("rack", 48, 46), "barrels": ("barrel", 48, 46), "beds": ("bed", 92, 58)}
_READY, _TO_GO = "3aa860", "d9cdbd"
# Ripening is drawn in this many steps, so that each step's row is packed only once.
_STEPS = 24
_SPROUT, _MOST_WASH = 0.42, 0.5
_UNIT_M = 0.02


@dataclass
class _Machine:
    """Its items keep their places: the oldest is at `first`, and the rest follow round from there."""

    name: str
    line: Line
    placing: Placing
    places: list[Vector]
    tag: Vector
    vent: Vector | None
    held: int
    first: int = 0
    ready: int = 0
    ready_since: float = -math.inf
    copies: dict[tuple[int, int], bytes] = field(default_factory=dict)
    ripe_rows: dict[tuple[int, int], bytes] = field(default_factory=dict)
    last_raw: tuple[object, bytes] = (None, b"")

    @property
    def size(self) -> float:
        return _SIZES[self.placing.prop]

    def place(self, index: int) -> Vector:
        return self.places[(self.first + index) % len(self.places)]

    def ripe(self) -> bytes:
        key = self.first % len(self.places), self.ready
        if key not in self.ripe_rows:
            self.ripe_rows[key] = b"".join(self.copy(index, _STEPS) for index in range(self.ready))
        return self.ripe_rows[key]

    def raw(self, steps: list[int]) -> bytes:
        """Those behind the ripe ones, each so far on."""
        if (key := (self.first + self.ready, steps)) != self.last_raw[0]:
            self.last_raw = key, b"".join(starmap(self.copy, enumerate(steps, self.ready)))
        return self.last_raw[1]

    def copy(self, index: int, step: int) -> bytes:
        key = (self.first + index) % len(self.places), step
        if key not in self.copies:
            share, askew, size = step / _STEPS, 6 * math.sin(key[0] * 5.3), self.size
            if not self.line.takes:
                size *= 1 if step == _STEPS else _SPROUT + 0.4 * share
                askew *= 20
            tint, wash = _RIPENS_TOWARDS.get(self.line.takes, CREAM), 0.0
            if step < _STEPS:
                wash = _MOST_WASH * (share if self.line.takes else 1 - share)
            self.copies[key] = copy_at(*self.place(index), askew, s=size, tint=tint, wash=wash)
        return self.copies[key]


class Rows:
    def __init__(self, show: Show) -> None:
        self._show = show
        self.machines: dict[str, _Machine] = {}
        self._plots: list[tuple[str, Point]] = []
        self.refit()

    def refit(self) -> None:
        game = self._show.game
        cellar, self._plots = game.rules.cellar, []
        for line in (pad.line for pad in game.site.jobs_of(LinePad)):
            spot = cellar.lines[line.name]
            standing = {one.at: one for one in cellar.machines_of(spot, game.world.upgrades)}
            planned = {one.at for one in cellar.props if one.prop in spot.props}
            self._plots += [(line.craft, at) for at in sorted(planned - standing.keys())]
            for name, at in line.machines.items():
                if name not in self.machines or self.machines[name].placing is not standing[at]:
                    self.machines[name] = self._fitted(name, line, standing[at])

    def put_in(self, name: str, flight_from: Vector) -> None:
        machine = self.machines[name]
        end, machine.held = machine.place(machine.held), machine.held + 1
        self._show.flights.launch(
            Flight.between(machine.line.takes, flight_from, lambda: end, name, end_size=machine.size)
        )

    def take_out(self, name: str, arms: str) -> None:
        machine, show = self.machines[name], self._show
        start = machine.place(0)
        machine.first, machine.held = machine.first + 1, machine.held - 1
        show.flights.launch(
            Flight.between(machine.line.gives, start, show.tops[arms], arms, size=machine.size)
        )

    def draw(self) -> None:
        show = self._show
        for machine in self.machines.values():
            times = show.game.site.place.crops[machine.name]
            machine.held = len(times)
            if show.is_in_view(*machine.tag, margin=0.12) and show.scenery.is_in_place(machine.placing):
                self._draw_items(machine, times[: max(0, len(times) - show.flights.arriving[machine.name])])
        for craft, at in self._plots:
            if show.is_in_view(*at, margin=0.08):
                show.renderer.decals.again(_paint_plot, show.renderer.decals, craft, at)

    def _fitted(self, name: str, line: Line, placing: Placing) -> _Machine:
        own = self._show.renderer.library.props[placing.prop].spots
        spots = {spot: in_world(placing, at) for spot, at in own.items()}
        places = [at for spot, at in spots.items() if spot.startswith("item")]
        held = len(self._show.game.site.place.crops[name])
        return _Machine(name, line, placing, places, spots["tag"], spots.get("vent"), held)

    def _draw_items(self, machine: _Machine, times: list[int]) -> None:
        show, line = self._show, machine.line
        # A balance file may give a machine room for more than it has places to show.
        times, now = times[: len(machine.places)], show.game.now
        ready = bisect_right(times, now)
        if ready > machine.ready and show.dt:
            show.effects.glint(machine.place(ready - 1))
            if not machine.ready:
                machine.ready_since = show.time
        machine.ready = ready
        steps = [max(0, _STEPS + (now - time) * _STEPS // line.readying) for time in times[ready:]]
        if ready:
            show.renderer.movers.add(line.gives, machine.ripe())
        if steps:
            show.renderer.movers.add(line.takes or line.gives, machine.raw(steps))
        if times:
            self._draw_tag(machine, 1 if ready else 1 - (times[0] - now) / line.readying)
        if steps and machine.vent and show.every(0.4, offset=machine.vent[0]):
            drift = (show.effects.dice.uniform(-0.12, 0.2), 0.05, 0.6)
            show.renderer.particles.emit(_FUMES[machine.placing.prop], show.effects.time, machine.vent, drift)

    def _draw_tag(self, machine: _Machine, share: float) -> None:
        """A dial while the first item readies, and then how many are ready."""
        decals = self._show.renderer.decals
        size = overshoot((self._show.time - machine.ready_since) * 4) if machine.ready else 0.8
        decals.again(_paint_tag, decals, machine.tag, size, machine.ready, max(0, round(share, 2)))


def _paint_plot(decals: Canvas, craft: str, at: Point) -> None:
    icon, width, depth = _PLOTS[craft]
    decals.lay_in_world((*at, 0.03), 0, 0, _UNIT_M)
    decals.panel(0, 0, width, depth, NAVY, 8, opacity=0.3)
    decals.panel(0, 0, width, depth, CREAM, 8, border=1.8, opacity=0.55)
    decals.icon(icon, 0, 0, 34, grey=0.5, opacity=0.55)


def _paint_tag(decals: Canvas, at: Vector, size: float, ready: int, share: float) -> None:
    decals.lay_in_world(at, HEADING, 90 - PITCH, _UNIT_M * size)
    decals.panel(0, 0, 20, 20, CREAM)
    if ready:
        decals.panel(0, 0, 17, 17, _READY)
        decals.text(str(ready), 0, 0, 13, WHITE, CENTRE)
    else:
        decals.ring(0, 0, 8, 5, _TO_GO)
        decals.ring(0, 0, 8, 5, _READY, share)
