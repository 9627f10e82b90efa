"""Waiters and chefs: their errands, what is in their hands, and their first and last walk."""

import math
from dataclasses import dataclass

from floe.kit.palette import PALE_WOOD
from floe.kit.props.cafe.measures import TILE_M
from floe.render.movers import copy_at
from floe.sim.cafe.guests import way_out
from floe.sim.cafe.room import Tile
from floe.sim.cafe.world import ASK, IDLE_HANDS, PLATE_UP, READ, RUNNING, SERVE, TRY, Worker
from floe.sim.core.geometry import Point
from floe.sim.core.walking import length
from floe.view.cafe import quay
from floe.view.cafe.cast import HANDS_AHEAD_M, Part, in_front_of
from floe.view.cafe.looks import look_of
from floe.view.cafe.posts import post_for, way_between
from floe.view.cafe.scenery import tile_at, to_world
from floe.view.cafe.script import SIZE, Script, Stance
from floe.view.cafe.show import OUTDOORS_M_PER_S, CafeShow
from floe.view.camera import TO_CAMERA
from floe.view.motion import Vector, bearing, clamp
from floe.view.show import Bubble

_BUBBLE_M = 2.5
# Where one, two or three plates sit on a tray, right of its middle and beyond it.
_ON_A_TRAY = (((0, 0),), ((-0.16, 0), (0.16, 0)), ((-0.17, -0.08), (0.17, -0.08), (0, 0.17)))
# A new hire is first seen this far from the door, and hurries to catch up with the rules.
_HIRED_AT_M, _HURRIES_M_PER_S, _AMBLES_M_PER_S = 4.5, 5.0, 2.6
# Anything further than the next tile takes Long Arms.
_WITHIN_REACH_M = 1.05 * TILE_M
_MOST_IDEAS = 4


@dataclass(slots=True)
class _Seen:
    part: Part
    # What their script was written for.
    state: object = None
    # Until then, a new hire is still coming in.
    arrives: float = 0
    # Until then they are not where the rules have them, so their next walk starts from where they are seen.
    astray_until: float = 0


class Crew:
    def __init__(self, show: CafeShow) -> None:
        self._show, house = show, show.cafe.house
        self._seen: dict[int, _Seen] = {}
        # Where those wait whom the rules have left in the doorway.
        self._posts: dict[int, Tile] = {}
        for key, worker in house.workers.items():
            script, astray_until = self._errand(worker)
            part = show.cast.enter(look_of(house.employee(worker)), script, show.cafe.now, grows=False)
            self._seen[key] = _Seen(part, astray_until=astray_until)

    def where(self, worker: int, z: float = 0) -> Vector | None:
        seen = self._seen.get(worker)
        return (*self._show.cast.where(seen.part), z) if seen else None

    def where_is(self, employee: int, z: float = 0) -> Vector | None:
        workers = self._show.cafe.house.workers.values()
        return self.where(next((worker.id for worker in workers if worker.employee == employee), 0), z)

    def hands(self, worker: int) -> Vector | None:
        seen = self._seen.get(worker)
        return in_front_of(self._show.cast.places[seen.part.row]) if seen else None

    def refit(self) -> None:
        for seen in self._seen.values():
            seen.state = None

    def direct(self) -> None:
        show, workers, now = self._show, self._show.cafe.house.workers, self._show.cafe.now
        for key, worker in workers.items():
            seen, state = self._seen.get(key) or self._welcome(worker), (worker.walk, worker.errand)
            if seen.state != state and seen.arrives <= now:
                here = show.cast.where(seen.part) if seen.astray_until > now else None
                seen.state, (script, seen.astray_until) = state, self._errand(worker, here)
                show.cast.direct(seen.part, script, now)
        if len(self._seen) > len(workers):
            for fired in self._seen.keys() - workers.keys():
                self._posts.pop(fired, None)
                self._see_off(self._seen.pop(fired).part)

    def fill_hands(self) -> None:
        show, cast, orders = self._show, self._show.cast, self._show.cafe.world.orders
        for key, worker in show.cafe.house.workers.items():
            row = self._seen[key].part.row
            if worker.errand is IDLE_HANDS or not cast.is_seen[row] or show.flights.arriving["hands", key]:
                continue
            place, is_there = cast.places[row], show.now >= worker.walk.ends
            held = [orders[order] for order in worker.holding if order in orders]
            if worker.errand is PLATE_UP and (order := orders.get(worker.order)):
                show.renderer.movers.add(f"dish_{order.dish}", copy_at(*in_front_of(place)))
            elif held and held[0].stage is RUNNING:
                reach = self._stretch(worker) if is_there and worker.errand is SERVE else 0
                self._tray(
                    place, [order.dish for order in held], reach * clamp((show.now - worker.walk.ends) / 200)
                )
            elif held or (is_there and worker.errand in (ASK, READ)):
                scribble = 9 * math.sin(show.time * 22) if is_there and worker.errand is ASK else 0
                copy = copy_at(*in_front_of(place, beyond=-0.08), math.degrees(place[3]), -35, scribble, 1.25)
                show.renderer.movers.add("cafe_ticket", copy)

    def hang_bubbles(self) -> None:
        """Over a chef who has an idea, or is trying one."""
        show, house, ideas = self._show, self._show.cafe.house, 0
        for key, worker in house.workers.items():
            if worker.job != "chef" or not show.cast.is_seen[row := self._seen[key].part.row]:
                continue
            (x, y, _, _), trial = show.cast.places[row], house.world.recipes.trial
            if worker.errand is TRY and trial and worker.wakes:
                done = 1 - clamp((worker.wakes - show.now) / worker.working)
                show.bubbles.append(
                    Bubble((x, y, _BUBBLE_M), "idea", f"dish_{trial.dish}", 0, done, show.bubble_size)
                )
            elif house.employee(worker).idea and (ideas := ideas + 1) <= _MOST_IDEAS:
                bob = 0.06 * math.sin(show.time * 4 + key)
                show.bubbles.append(Bubble((x, y, _BUBBLE_M + bob), "idea", size=show.bubble_size))

    def _tray(self, place: list[float], dishes: list[str], reach: float) -> None:
        movers, heading = self._show.renderer.movers, math.degrees(place[3])
        spots = _ON_A_TRAY[min(len(dishes), len(_ON_A_TRAY)) - 1]
        movers.add(
            "tray",
            copy_at(*in_front_of(place, beyond=reach, up=-0.04), heading, s=(1, 1, 0.7), tint=PALE_WOOD),
        )
        for dish, (right, beyond) in zip(dishes, spots, strict=False):
            movers.add(f"dish_{dish}", copy_at(*in_front_of(place, right, beyond + reach), heading, s=0.9))

    def _errand(self, worker: Worker, here: Point | None = None) -> tuple[Script, float]:
        """Their script, from `here` if they are astray, and when it has them back in step with the rules."""
        show, goal = self._show, self._goal_of(worker)
        path, starts, ends = show.path_of(worker.walk), worker.walk.starts, worker.walk.ends
        if here or goal != worker.tile:
            tiles = way_between(tile_at(show.bounds, here) if here else goal, goal, show.cafe.house.plan)
            path, starts = [to_world(show.bounds, tile) for tile in tiles], show.cafe.now
            path[:-1] = [here, *path[1:-1]] if here else []
            speed = _AMBLES_M_PER_S if worker.errand is IDLE_HANDS else _HURRIES_M_PER_S
            ends = max(ends, starts + round(1000 * length(path) / speed))
        astray_until = math.inf if goal != worker.tile else ends if ends > worker.walk.ends else 0
        return self._script(worker, path, starts, ends), astray_until

    def _goal_of(self, worker: Worker) -> Tile:
        """Nobody is left waiting in the doorway."""
        plan = self._show.cafe.house.plan
        self._posts.pop(worker.id, None)
        if worker.errand is IDLE_HANDS and worker.tile == plan.room.bounds.door:
            self._posts[worker.id] = post_for(worker, plan, set(self._posts.values()))
        return self._posts.get(worker.id, worker.tile)

    def _script(self, worker: Worker, path: list[Point], starts: float, ends: float) -> Script:
        carry = float(bool(worker.holding) or worker.errand is PLATE_UP)
        script = Script(path[0], starts).walk(path, ends, Stance(carry=carry))
        if worker.errand is IDLE_HANDS:
            return script.stay(facing=TO_CAMERA + math.sin(worker.id))
        (x, y), (here_x, here_y) = self._target(worker), path[-1]
        reach = 0 if worker.errand is ASK else self._stretch(worker)
        return script.stay(facing=bearing(x - here_x, y - here_y), stance=Stance(work=1 + reach / SIZE))

    def _target(self, worker: Worker) -> Point:
        """A waiter speaks to the guest, but a plate or cash that is out of reach is on the table."""
        plan = self._show.cafe.house.plan
        piece = plan.pieces[worker.piece]
        is_across = (
            piece.id in plan.seats and worker.errand is not ASK and math.dist(worker.tile, piece.at) > 1
        )
        (x, y), (table_x, table_y) = piece.at, piece.front if is_across else piece.at
        return to_world(self._show.bounds, (x + (table_x - x) * 0.75, y + (table_y - y) * 0.75))

    def _stretch(self, worker: Worker) -> float:
        """How much longer than usual their arms must be."""
        away = math.dist(to_world(self._show.bounds, worker.tile), self._target(worker))
        return away - HANDS_AHEAD_M - 0.2 if away > _WITHIN_REACH_M else 0

    def _welcome(self, worker: Worker) -> _Seen:
        show, bounds, now = self._show, self._show.bounds, self._show.cafe.now
        way = [*quay.to_the_door(bounds, quay.COMING_M), to_world(bounds, bounds.door)]
        way = quay.last_stretch(way, _HIRED_AT_M)
        script = Script(way[0], now).walk(way, now + 1000 * _HIRED_AT_M / _HURRIES_M_PER_S, Stance(wave=1))
        arrives, look = script.time, look_of(show.cafe.house.employee(worker))
        show.effects.sparkles((*way[0], 0.2))
        seen = self._seen[worker.id] = _Seen(
            show.cast.enter(look, script.stay(), now), None, arrives, math.inf
        )
        return seen

    def _see_off(self, part: Part) -> None:
        show, here = self._show, self._show.cast.where(part)
        tiles = way_out(tile_at(show.bounds, here), show.cafe.house)[1:]
        way = [here, *(to_world(show.bounds, tile) for tile in tiles), *quay.way_home(show.bounds)]
        script = Script(here, show.cafe.now).stay(show.cafe.now + 900, TO_CAMERA, mood="crying")
        show.cast.direct(
            part, script.stroll(way, OUTDOORS_M_PER_S * 0.8, mood="crying").vanish(), show.cafe.now
        )
