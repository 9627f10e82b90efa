"""The casino yacht by ear: its band along the quay, and the bar and the machines in its salon."""

from floe.audio.conductor import Earshot
from floe.sim.core.geometry import Point, distance
from floe.sim.core.map import Placing
from floe.sim.game import Game
from floe.view.motion import smooth
from floe.view.soundscape.placing import Placed, carried, side_of

_BOAT = "casino_boat"
# The band is made ready this near to the gap in the dock's fence.
_CUED_M = 2.5
# What is left of the band, and of the salon's other sounds, out of doors.
_BAND_OUTSIDE, _ROOM_OUTSIDE = 0.7, 0.25
_DOORWAY_M, _BAR_HALVED_AT_M, _MACHINES_HALVED_AT_M = 2.0, 3.5, 2.8


class Aboard:
    def __init__(self, game: Game) -> None:
        self._game, shore = game, game.rules.shore
        floors = [floor for floor in shore.floors if floor.needs == _BOAT]
        self._quay = min((floor.box for floor in floors), key=lambda box: box.south)
        self._gangway = next(floor.box for floor in floors if floor.rise[1])
        self._salon = next(floor.box for floor in floors if floor.indoors)
        self._bar = next(one.at for one in shore.props if one.prop == "salon_bar")
        self._machines: list[Placing] = [one for one in shore.props if one.prop == "slot_machine"]

    def band(self, at: Point) -> Earshot | None:
        """It takes over from the stage's music between the dock's fence and the gangway."""
        if not self._game.world.upgrades.has(_BOAT):
            return None
        quay, (x, y) = self._quay, at
        if x > quay.east or y < quay.south:
            return Earshot() if distance(at, quay.nearest(at)) < _CUED_M else None
        along = 1 if y > quay.north else smooth((quay.east - x) / (quay.east - self._gangway.east))
        return Earshot(along * (_BAND_OUTSIDE + (1 - _BAND_OUTSIDE) * self.indoors(at)), covers=along)

    def indoors(self, at: Point) -> float:
        return self._boarded(at) * smooth(1 - distance(at, self._salon.nearest(at)) / _DOORWAY_M)

    def room_tone(self, at: Point) -> dict[str, Placed]:
        if not (boarded := self._boarded(at)):
            return {}
        reach = boarded * (_ROOM_OUTSIDE + (1 - _ROOM_OUTSIDE) * self.indoors(at))

        def heard(source: Point, halved_at_m: float) -> Placed:
            return Placed(reach * carried(distance(at, source), halved_at_m), side_of(source, at))

        upgrades = self._game.world.upgrades
        machines = (heard(one.at, _MACHINES_HALVED_AT_M) for one in self._machines if one.stands(upgrades))
        return {
            "ambience/deck_below": Placed(boarded),
            "ambience/bar_talk": heard(self._bar, _BAR_HALVED_AT_M),
            "ambience/slot_jingles": max(machines, default=Placed(0)),
        }

    def _boarded(self, at: Point) -> float:
        """From 0 on the quay to 1 at the top of the gangway."""
        if at[0] > self._quay.east:
            return 0
        return smooth((at[1] - self._quay.north) / (self._gangway.north - self._quay.north))
