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
_READ_EVERY_S = 0.1


def letter(decals: Canvas, placing: Placing, sign: Sign, at: Vector, text: str) -> None:
    height = placing.scale * min(sign.size, sign.width / decals.width(text, 1))
    heading, unit = placing.heading + sign.heading, height / _UNITS_A_LINE
    decals.lay_in_world(at, heading, sign.tilt, unit, see_through=placing.see_through)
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
        self._standing: list[tuple[int, Vector, str]] | None = None
        self._stars = 0

    def draw(self) -> None:
        show, decals = self._show, self._show.renderer.decals
        if self._standing is None or not show.dt or show.every(_READ_EVERY_S):
            self._standing, self._stars = self._read(), self._count_stars()
        for index, at, text in self._standing:
            if show.is_in_view(*at):
                decals.again(self._letter, index, text)
        if self._stars:
            decals.again(self._paint_stars, self._stars)

    def _read(self) -> list[tuple[int, Vector, str]]:
        """Those that are standing, and what they say."""
        show = self._show
        counters = (lane.counter for lane in show.game.site.jobs_of(Lane))
        blanks = {counter.name: show.words.price(counter.price) for counter in counters if counter}
        if show.game.is_below:
            blanks |= show.words.names
            blanks["bowl"] = show.price(ring_at(show.game.site).price)
        if blanks != self._blanks:
            self._blanks, self._texts = blanks, {}
        standing = []
        for index, (placing, sign, at) in enumerate(self._signs):
            if show.is_showing(placing):
                if sign.text not in self._texts:
                    self._texts[sign.text] = show.words(f"signs.{sign.text}", **blanks)
                standing.append((index, at, self._texts[sign.text]))
        return standing

    def _letter(self, index: int, text: str) -> None:
        letter(self._show.renderer.decals, *self._signs[index], text)

    def _count_stars(self) -> int:
        """One a level."""
        show = self._show
        if not any(map(show.is_showing, show.scenery.placings("stall"))):
            return 0
        tracks, upgrades = show.game.rules.balance.market.tracks, show.game.world.upgrades
        levels = (upgrades.level(name) for name in tracks if tracks[name].boosts == "price")
        return min(_MOST_STARS, sum(levels))

    def _paint_stars(self, stars: int) -> None:
        """They overlap once the row is full."""
        show, decals = self._show, self._show.renderer.decals
        gap = min(_STAR_M, _STAR_ROW_M / max(1, stars - 1))
        decals.lay_in_world(show.scenery.spot("stall.stars"), 0, 90, 1, see_through=True)
        for index in range(stars):
            decals.icon("star", (index - (stars - 1) / 2) * gap, 0, _STAR_M)
