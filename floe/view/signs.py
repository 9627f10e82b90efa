"""The lettering on props, and the price board's stars."""

from floe.kit.recipe import Sign
from floe.render.canvas import CENTRE, Canvas
from floe.sim.cellar.ring import ring_at
from floe.sim.core.lane import Lane
from floe.sim.core.map import Placing
from floe.view.motion import Vector
from floe.view.pieces import in_world
from floe.view.show import Show

_UNITS_A_LINE = 20
_STAR_M, _STAR_ROW_M = 0.24, 1.15
_MOST_STARS = 24


def letter(decals: Canvas, placing: Placing, sign: Sign, at: Vector, text: str) -> None:
    height = placing.scale * min(sign.size, sign.width / decals.width(text, 1))
    decals.lay_in_world(at, placing.heading + sign.heading, sign.tilt, height / _UNITS_A_LINE)
    decals.text(text, 0, 0, _UNITS_A_LINE, sign.color, CENTRE)


class Signs:
    def __init__(self, show: Show) -> None:
        self._show, props = show, show.renderer.library.props
        placings = show.game.area.props
        self._signs = [
            (one, sign, in_world(one, sign.at)) for one in placings for sign in props[one.prop].signs
        ]
        self._blanks: dict[str, str] = {}
        self._texts: dict[str, str] = {}

    def draw(self) -> None:
        show, decals = self._show, self._show.renderer.decals
        counters = (lane.counter for lane in show.game.site.jobs_of(Lane))
        blanks = {counter.name: show.words.price(counter.price) for counter in counters if counter}
        if show.game.is_below:
            blanks |= show.words.names
            blanks["bowl"] = show.price(ring_at(show.game.site).price)
        if blanks != self._blanks:
            self._blanks, self._texts = blanks, {}
        for index, (placing, sign, at) in enumerate(self._signs):
            if show.is_showing(placing) and show.is_in_view(*at):
                if sign.text not in self._texts:
                    self._texts[sign.text] = show.words(f"signs.{sign.text}", **blanks)
                decals.again(self._letter, index, self._texts[sign.text])
        if any(map(show.is_showing, show.scenery.placings("stall"))):
            self._draw_stars()

    def _letter(self, index: int, text: str) -> None:
        letter(self._show.renderer.decals, *self._signs[index], text)

    def _draw_stars(self) -> None:
        """One a level, overlapping once the row is full."""
        show, decals = self._show, self._show.renderer.decals
        tracks, upgrades = show.game.rules.balance.market.tracks, show.game.world.upgrades
        stars = min(
            _MOST_STARS, sum(upgrades.level(name) for name in tracks if tracks[name].boosts == "price")
        )
        gap = min(_STAR_M, _STAR_ROW_M / max(1, stars - 1))
        decals.lay_in_world(show.scenery.spot("stall.stars"), 0, 90, 1)
        for index in range(stars):
            decals.icon("star", (index - (stars - 1) / 2) * gap, 0, _STAR_M)
