"""Rice growing on the terraces, and the water wheel."""

import math

from floe.render.movers import copy_at
from floe.sim.restaurant.farm import Field, Reaped
from floe.view.flights import Flight
from floe.view.motion import clamp
from floe.view.show import Show

# From a seedling to the last of the green. Only ripe rice is gold, so it is plain what can be cut.
_GREENS = ("62c457", "6cc752", "7fca4e", "93cd4b")
_RIPE = "ffcf45"
_WHEEL_DEGREES_A_SECOND = 40


class FarmView:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._mill = show.scenery.placings("mill_race")[0]

    def reaped(self, event: Reaped) -> None:
        show, start = self._show, (*event.at, self._show.ground(*event.at) + 0.4)
        far = math.dist(start, show.tops[event.stock]())
        show.flights.launch(
            Flight("rice", start, show.tops[event.stock], 0.25 + far * 0.04, 0.8 + far * 0.15, event.stock)
        )
        show.effects.chaff(start)

    def draw(self) -> None:
        show = self._show
        if not show.scenery.is_in_place(self._mill):
            return
        for field in show.game.site.jobs_of(Field):
            if show.is_in_view(*field.at, margin=0.35):
                self._draw_field(field)
        if show.is_in_view(*self._mill.at):
            turned = show.time * _WHEEL_DEGREES_A_SECOND
            show.renderer.movers.add(
                "water_wheel", copy_at(*show.scenery.spot("mill_race.axle"), 0, 0, turned)
            )

    def _draw_field(self, field: Field) -> None:
        show, z = self._show, self._show.ground(*field.at)
        for index, ((x, y), ripe_at) in enumerate(
            zip(field.clumps, show.game.site.place.crops[field.name], strict=True)
        ):
            grown = clamp(1 - (ripe_at - show.now) / field.ripens)
            color, size = (
                (_RIPE, 1.2) if grown == 1 else (_GREENS[int(grown * len(_GREENS))], 0.35 + 0.4 * grown)
            )
            sway = 5 * grown * math.sin(show.time * 1.8 + x + y * 0.6)
            show.renderer.movers.add("rice_clump", copy_at(x, y, z, index * 67, sway, 0, size, color))
