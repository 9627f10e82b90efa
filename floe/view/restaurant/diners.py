"""Diners on the path, at the bar and in the garden."""

from dataclasses import dataclass

from floe.kit.people import SEAT_M
from floe.kit.wardrobe import Appearance, Role, dress, mix
from floe.render.movers import copy_at
from floe.sim.core.geometry import Point, distance
from floe.sim.core.rating import WORST_REVIEW, stars_for
from floe.sim.restaurant.dining import (
    ARRIVING,
    EATING,
    EXPECTING,
    LEAVING,
    PAYING,
    PROMISED,
    WAITING,
    Diner,
    Dining,
    Dished,
    Seat,
)
from floe.sim.restaurant.map import BELT
from floe.view.figure import Figure
from floe.view.flights import Flight
from floe.view.motion import Vector, ahead, approach, bearing, clamp, overshoot, where_on
from floe.view.restaurant.traffic import Traffic
from floe.view.shore.visitors import FACES, MOODS
from floe.view.show import Bubble, Show

PLATE_RIMS = ("3f86c9", "ee5448", "58c96b", "ffc53d", "9b7ede")
_SEATED = (WAITING, PROMISED, EXPECTING, EATING)
_COMING_AND_GOING = (ARRIVING, LEAVING)
STOOL_TOP_M, _PLATE_REACH_M, _BAR_TOP_M, _TABLE_TOP_M = 0.42, 0.62, 0.67, 0.63
# Most plates come sooner than this, and a bubble for each would hide the belt.
_BUBBLE_AFTER_MS = 2500
# Long enough for any pose to be reached.
_SETTLE_S = 2.0


@dataclass
class _Seen:
    figure: Figure
    appearance: Appearance
    was_drawn: bool = False
    seated_s: float = 0


class Diners:
    def __init__(self, show: Show, traffic: Traffic) -> None:
        self._show, self._traffic = show, traffic
        self._seen: dict[int, _Seen] = {}
        self._roof, self._is_roofed = show.scenery.placings("hall_roof")[0], False
        # By seat and rim.
        self._plates: dict[tuple[str, str], bytes] = {}

    def dished(self, event: Dished) -> None:
        show, diner = self._show, self._show.game.site.place.actors.get(event.diner)
        if isinstance(diner, Diner):
            seat = show.game.site.jobs_of(Dining)[0].seats[diner.seat]
            end = self._plate_spot(seat)
            start = self._plate_spot(seat, reach=1.1) if event.source == BELT else show.tops[event.source]()
            show.flights.launch(
                Flight("plate", start, lambda: end, 0.22, 0.25, into=diner.id, tint=_rim(diner))
            )

    def draw(self) -> None:
        show, still_here, seated = self._show, {}, []
        self._is_roofed = show.is_showing(self._roof)
        for dining in show.game.site.jobs_of(Dining):
            for diner in dining.actors(show.game.site):
                seat, is_seated = dining.seats[diner.seat], diner.course in _SEATED
                at = seat.at if is_seated else where_on(diner.walk, show.now)
                seen = still_here[diner.id] = self._seen.get(diner.id) or _Seen(Figure(at), mix(diner.look))
                show.people[diner.id] = seen.figure.pose
                if is_drawn := show.is_in_shot(*at, margin=0.1):
                    if is_seated:
                        seated.append(at)
                    else:
                        at = self._traffic.place(diner.id, diner.walk, at, seat.at)
                    self._draw(diner, seen, dining, seat, at)
                else:
                    seen.figure.pose.x, seen.figure.pose.y = at
                seen.was_drawn = is_drawn
        self._seen = still_here
        self._traffic.look_ahead(seated)

    def _draw(self, diner: Diner, seen: _Seen, dining: Dining, seat: Seat, at: Point) -> None:
        show, pose, is_seated = self._show, seen.figure.pose, diner.course in _SEATED
        look = dress(seen.appearance, Role.DINER, show.season)
        # Whoever sat down out of sight is found sitting.
        dt = show.dt if seen.was_drawn else _SETTLE_S
        if not is_seated or seen.seated_s < _SETTLE_S:
            facing = self._facing(seat) if is_seated else None
            seen.figure.move(at, dt, facing=facing, ground=(STOOL_TOP_M - SEAT_M * look.height) * is_seated)
            pose.sit, seen.seated_s = approach(pose.sit, is_seated, 16, dt), (seen.seated_s + dt) * is_seated
            far_end = diner.walk.path[-1 if diner.course is LEAVING else 0]
            pose.size = clamp(distance(at, far_end)) if diner.course in _COMING_AND_GOING else 1
        pose.eat = approach(pose.eat, diner.course is EATING, 12, dt)
        patience = 0 if diner.stars else dining.patience_left(diner, max(show.now, diner.since))
        stars = diner.stars or stars_for(patience, dining.rating)
        show.renderer.crowd.add(look, pose, MOODS[stars])

        above, spent = (pose.x, pose.y, 2.2), show.now - diner.since
        if diner.course is EATING and not show.flights.arriving[diner.id]:
            plate = "plate" if spent < dining.eating * 0.6 else "empty_plate"
            if (key := (diner.seat, _rim(diner))) not in self._plates:
                self._plates[key] = copy_at(*self._plate_spot(seat), s=0.9, tint=key[1])
            show.renderer.movers.add(plate, self._plates[key])
        elif not seat.table and self._is_roofed:
            return
        elif diner.course is WAITING and spent > _BUBBLE_AFTER_MS:
            size, wanted = 0.85 * overshoot((spent - _BUBBLE_AFTER_MS) / 250), diner.wants - diner.got
            show.bubbles.append(Bubble(above, FACES[stars], "plate", wanted, patience, size, is_narrow=True))
        elif diner.stars == WORST_REVIEW and diner.course is PAYING and spent < 3000:
            show.bubbles.append(Bubble(above, FACES[WORST_REVIEW]))

    def _facing(self, seat: Seat) -> float:
        x, y = seat.table or (seat.at[0], self._show.game.rules.shore.premises.belt.centre[1])
        return bearing(x - seat.at[0], y - seat.at[1])

    def _plate_spot(self, seat: Seat, reach: float = _PLATE_REACH_M) -> Vector:
        east, north = ahead(self._facing(seat), reach)
        return seat.at[0] + east, seat.at[1] + north, _TABLE_TOP_M if seat.table else _BAR_TOP_M


def _rim(diner: Diner) -> str:
    return PLATE_RIMS[(diner.id + diner.got) % len(PLATE_RIMS)]
