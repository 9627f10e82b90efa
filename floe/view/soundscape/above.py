"""The shore by ear: the sea, the weather, the season's creatures and the diners."""

import math
from typing import NamedTuple

from floe.sim.core.geometry import Box, Point, distance
from floe.sim.core.seasons import Season
from floe.sim.game import Game
from floe.sim.restaurant.dining import Dining
from floe.view.motion import smooth
from floe.view.shore.her_house import PAD
from floe.view.soundscape.placing import Placed, carried, side_of, talk_of


class Nature(NamedTuple):
    wind: float
    cicadas: float
    crickets: float
    # How many times a minute each bird calls.
    birds: dict[str, float]


class Caller(NamedTuple):
    cue: str
    calls_a_minute: float
    placed: Placed


_SEASONS = {
    Season.WINTER: Nature(1, 0, 0, {}),
    Season.SPRING: Nature(0.3, 0, 0.5, {"blackbird": 8, "finch": 7, "warbler": 2.5, "cuckoo": 0.7}),
    Season.SUMMER: Nature(0.2, 1, 1, {"blackbird": 5, "finch": 4, "cuckoo": 1}),
    Season.AUTUMN: Nature(0.6, 0, 1, {}),
}
_GULLS_A_MINUTE = 5
# What is left of the birds and the cicadas at dusk, and of anything outside once under the roof.
_AT_DUSK, _INDOORS = 0.6, 0.2
_WATERSIDE_M, _SEA_HALVED_AT_M, _TALK_HALVED_AT_M, _CROWD_HALVED_AT_M = 4, 13, 4, 3
# From a little outside the hall's wall, to well within it.
_OUTSIDE_M, _INSIDE_M = 0.7, 1.6
_A_FULL_HOUSE = 28
_THROUGH_THE_FLOOR = 0.12


def _weather(seconds: float) -> float:
    """The wind gets up and drops out of step with its loop, so that no gust comes round the same."""
    return 0.8 + 0.1 * math.sin(seconds / 4.3) + 0.1 * math.sin(seconds / 11.9)


class Above:
    def __init__(self, game: Game) -> None:
        self._game, shore = game, game.rules.shore
        # The quay runs west along the water.
        self._harbour = Box(-math.inf, shore.sea.south, shore.sea.east, math.inf)
        self._hall = next(floor for floor in shore.floors if floor.indoors and not floor.z)
        self._dock = next(floor.box for floor in shore.floors if floor.deck)
        east, north = zip(*(seat for row in shore.premises.rows for seat in row.seats), strict=True)
        self._tables = Box(min(east), min(north), max(east), max(north))

    def listen(self, at: Point, night: float, in_the_salon: float) -> tuple[dict[str, Placed], list[Caller]]:
        game, in_the_hall = self._game, self._indoors(at)
        indoors = max(in_the_hall, in_the_salon)
        nature, is_dusk, is_raining = (
            _SEASONS[game.season()[0]],
            game.world.stage > 1,
            PAD in game.player.pads,
        )
        open_air, water = 1 - (1 - _INDOORS) * indoors, self._harbour.nearest(at)
        seaside = carried(max(0, distance(at, water) - _WATERSIDE_M), _SEA_HALVED_AT_M)
        sea = Placed(seaside * open_air, side_of(water, at))
        # Creatures keep to the land, and fall silent in the rain.
        inland = 0 if is_raining else open_air * (1 - 0.4 * seaside)
        awake = 0 if is_raining else (1 - night) * (_AT_DUSK if is_dusk else 1)
        loops = {
            "ambience/sea": sea,
            "ambience/wind": Placed(nature.wind * open_air * _weather(game.now / 1000)),
            "ambience/behind_walls": Placed(indoors * (0.5 + 0.5 * nature.wind)),
            "ambience/rain": Placed(float(is_raining)),
            "ambience/cicadas": Placed(nature.cicadas * inland * awake),
            "ambience/crickets": Placed(nature.crickets * inland * is_dusk),
            **self._diners(at, in_the_hall, night),
        }
        birds = [
            Caller(f"ambience/{bird}", often * awake, Placed(inland)) for bird, often in nature.birds.items()
        ]
        return loops, [Caller("ambience/gull", _GULLS_A_MINUTE * awake, sea), *birds]

    def crowd(self, at: Point) -> float:
        return _THROUGH_THE_FLOOR * carried(distance(at, self._dock.nearest(at)), _CROWD_HALVED_AT_M)

    def _indoors(self, at: Point) -> float:
        if not self._hall.stands(self._game.world.upgrades):
            return 0
        hall, (x, y) = self._hall.box, at
        depth = min(x - hall.west, hall.east - x, y - hall.south, hall.north - y)
        return smooth((depth + _OUTSIDE_M) / (_OUTSIDE_M + _INSIDE_M))

    def _diners(self, at: Point, indoors: float, night: float) -> dict[str, Placed]:
        site = self._game.shore
        count = sum(len(dining.actors(site)) for dining in site.jobs_of(Dining))
        outside = 0.7 * carried(distance(at, self._tables.nearest(at)), _TALK_HALVED_AT_M)
        near = (outside + (1 - outside) * indoors) * (1 - night)
        return talk_of(count, _A_FULL_HOUSE, near)
