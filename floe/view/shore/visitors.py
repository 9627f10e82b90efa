"""Customers on foot and drivers on the road, with their bubbles."""

import math
from dataclasses import dataclass

from floe.kit.wardrobe import COATS, Appearance, Look, Role, dress, mix
from floe.render.movers import copy_at
from floe.sim.core.counter import Errand, Visitor
from floe.sim.core.lane import Lane
from floe.sim.core.rating import WORST_REVIEW, stars_for
from floe.sim.core.seasons import Season
from floe.sim.core.walking import point_along
from floe.view.camera import TO_CAMERA
from floe.view.figure import ITEM_HEIGHT_M, Figure
from floe.view.motion import Vector, ahead, approach, bearing, clamp, overshoot, shortest_turn
from floe.view.show import Bubble, Show

FACES = {5: "face_happy", 4: "face_fine", 3: "face_bored", 2: "face_cross", 1: "face_angry"}
MOODS = {5: "", 4: "", 3: "bored", 2: "cross", 1: "cross"}
_BUBBLE_HEIGHT_M = 2.15
# Further back in the queue, full bubbles would cover the people behind.
_FULL_BUBBLES = 4
_ASKS_FROM_M = 3
_BRAKING_RATE = 9
_FADE_M = 1.0
_STORM_OFF_M = 6
_VANISH_S = 0.5


@dataclass
class _Seen:
    figure: Figure
    appearance: Appearance
    # Along the lane. It trails the rules a little, so that stopping and starting are soft.
    metres: float
    noticed_at: float | None = None
    honked_at: float = -math.inf


class Visitors:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._seen: dict[int, _Seen] = {}
        # Those whose queue was taken from under them shrink away.
        self._vanishing: list[_Seen] = []
        self._seats = show.renderer.library.props["snowmobile"].spots

    def honk(self, visitor: int) -> None:
        if visitor in self._seen:
            self._seen[visitor].honked_at = self._show.time

    def draw(self) -> None:
        show, still_here = self._show, {}
        for lane in show.game.site.jobs_of(Lane):
            place_in_queue = 0
            for visitor in lane.actors(show.game.site):
                metres = max(0, lane.metres(visitor, max(show.now, visitor.set_off)))
                seen = still_here[visitor.id] = self._seen.get(visitor.id) or _meet(visitor, lane, metres)
                seen.metres = approach(seen.metres, metres, _BRAKING_RATE, show.dt)
                show.people[visitor.id] = seen.figure.pose
                self._draw(visitor, seen, lane, place_in_queue)
                place_in_queue += visitor.errand is Errand.ORDERING
        if show.dt:
            self._vanishing += [seen for key, seen in self._seen.items() if key not in still_here]
        self._seen = still_here
        self._draw_vanishing()

    def _draw_vanishing(self) -> None:
        show = self._show
        for seen in self._vanishing:
            pose = seen.figure.pose
            pose.size -= show.dt / _VANISH_S
            if pose.size > 0 and not pose.sit and show.is_in_shot(pose.x, pose.y):
                show.renderer.crowd.add(self._look(seen), pose)
        self._vanishing = [seen for seen in self._vanishing if seen.figure.pose.size > 0]

    def _draw(self, visitor: Visitor, seen: _Seen, lane: Lane, place_in_queue: int) -> None:
        show, pose = self._show, seen.figure.pose
        x, y = point_along(lane.path, seen.metres)
        if not show.is_in_shot(x, y):
            pose.x, pose.y = x, y
            return
        mood = self._mood(visitor, lane)
        holding = max(0, visitor.got - show.flights.arriving[visitor.id])
        size = clamp(min(seen.metres, lane.length_m - seen.metres) / _FADE_M)
        if lane.road:
            self._drive(visitor, seen, lane, holding, size)
        else:
            self._walk(visitor, seen, lane, holding, size)
        show.renderer.crowd.add(self._look(seen), pose, MOODS[mood])
        self._think(visitor, seen, lane, mood, place_in_queue)

    def _walk(self, visitor: Visitor, seen: _Seen, lane: Lane, holding: int, size: float) -> None:
        show, figure, counter = self._show, seen.figure, lane.counter
        at_counter = counter is not None and visitor.stop_m == counter.stop_m
        # Whoever is being served turns half to the stall; the rest look about, mostly our way.
        looking = math.sin(show.time * 0.5 + self._look(seen).rhythm * 20) * 0.7
        facing = math.radians(50) if at_counter else TO_CAMERA - 0.6 + looking
        figure.move(point_along(lane.path, seen.metres), show.dt, loaded=holding > 0, facing=facing)
        figure.pose.size, figure.pose.z = size, -0.03
        impatient = at_counter and not visitor.got and show.now - visitor.set_off > 3000
        figure.pose.wave = approach(
            figure.pose.wave, impatient and (show.time + visitor.id) % 5 < 1.4, 9, show.dt
        )
        figure.draw_stack(
            show.renderer, self._look(seen), [counter.good] * holding if counter else [], tray=False
        )
        if figure.footfall and show.season is Season.WINTER:
            east, north = ahead(
                figure.pose.heading + math.pi / 2, math.copysign(0.11, math.sin(figure.pose.step))
            )
            show.effects.footprint((figure.pose.x + east, figure.pose.y + north, -0.015))

    def _drive(self, visitor: Visitor, seen: _Seen, lane: Lane, holding: int, size: float) -> None:
        show, pose = self._show, seen.figure.pose
        (x, y), (end_x, end_y) = point_along(lane.path, seen.metres), lane.path[-1]
        heading = bearing(end_x - lane.path[0][0], end_y - lane.path[0][1])
        moving = visitor.stop_m - seen.metres > 0.3
        jolt = max(0, 1 - (show.time - seen.honked_at) * 3)
        rumble = (0.015 if moving else 0.006) * math.sin(show.time * 22 + visitor.id)
        rumble += 0.1 * jolt * abs(math.sin(jolt * 9))
        paint = COATS[visitor.look // 7 % len(COATS)]
        vehicle = "snowmobile" if show.season is Season.WINTER else "car"
        show.renderer.movers.add(vehicle, copy_at(x, y, rumble, math.degrees(heading), s=size, tint=paint))

        def on_board(spot: str) -> Vector:
            east, north = ahead(heading, self._seats[spot][1] * size)
            return x + east, y + north, self._seats[spot][2] * size + rumble

        pose.x, pose.y, pose.z = on_board("driver")
        pose.heading, pose.sit, pose.carry, pose.size = heading, 1, 1, size
        pose.glance = approach(
            pose.glance, 0 if moving else clamp(shortest_turn(TO_CAMERA - heading), -0.7, 0.7), 6, show.dt
        )
        pose.wave = approach(
            pose.wave, visitor.held_up and self._mood(visitor, lane) == WORST_REVIEW, 10, show.dt
        )
        box_x, box_y, box_z = on_board("cargo")
        for index in range(min(holding, 12) if lane.counter else 0):
            cargo = copy_at(box_x, box_y, box_z + index * ITEM_HEIGHT_M, 8 * math.sin(index * 5), s=size)
            show.renderer.movers.add(lane.counter.good if lane.counter else "", cargo)
        if moving and show.season is Season.WINTER and show.every(0.09, visitor.id):
            east, north = ahead(heading, -1.15)
            show.effects.spray((x + east, y + north, 0.15))

    def _look(self, seen: _Seen) -> Look:
        return dress(seen.appearance, Role.CUSTOMER, self._show.season)

    def _mood(self, visitor: Visitor, lane: Lane) -> int:
        """In stars: what they would give if they left now."""
        if lane.road and visitor.held_since is not None and visitor.honks:
            return WORST_REVIEW if self._show.now - visitor.held_since >= lane.road.angry_after else 3
        if visitor.stars or not lane.counter:
            return visitor.stars or 5
        return stars_for(lane.counter.patience_left(visitor, self._show.now), lane.counter.rating)

    def _think(self, visitor: Visitor, seen: _Seen, lane: Lane, mood: int, place_in_queue: int) -> None:
        show, pose, counter = self._show, seen.figure.pose, lane.counter
        above = (pose.x, pose.y, pose.z + _BUBBLE_HEIGHT_M * self._look(seen).height)
        if visitor.honks:
            jolt = max(0, 1 - (show.time - seen.honked_at) * 2)
            show.bubbles.append(
                Bubble(above, FACES[mood] if mood == WORST_REVIEW else "horn", size=1.2 + 0.4 * jolt)
            )
        elif counter and _is_asking(visitor, seen.metres):
            seen.noticed_at = show.time if seen.noticed_at is None else seen.noticed_at
            good = counter.good if place_in_queue < _FULL_BUBBLES else ""
            patience = counter.patience_left(visitor, show.now)
            size = overshoot((show.time - seen.noticed_at) * 4)
            show.bubbles.append(Bubble(above, FACES[mood], good, visitor.wants - visitor.got, patience, size))
        elif counter and visitor.stars == WORST_REVIEW and seen.metres < counter.stop_m + _STORM_OFF_M:
            show.bubbles.append(Bubble(above, FACES[WORST_REVIEW]))


def _is_asking(visitor: Visitor, metres: float) -> bool:
    return visitor.errand is Errand.ORDERING and visitor.stop_m - metres < _ASKS_FROM_M


def _meet(visitor: Visitor, lane: Lane, metres: float) -> _Seen:
    # Whoever is found waiting, as on loading a game, has a bubble up already.
    noticed_at = -math.inf if _is_asking(visitor, metres) else None
    return _Seen(Figure(point_along(lane.path, metres)), mix(visitor.look), metres, noticed_at)
