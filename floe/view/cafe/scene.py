"""The café as it is seen: mirrors a game, and animates its events."""

import math
from collections.abc import Sequence

from floe.content.text import Words
from floe.kit.palette import GOLD, RED
from floe.render.renderer import Renderer
from floe.sim.cafe import events as ev
from floe.sim.cafe.clock import time_of_day
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.room import WALLS, Edit
from floe.sim.cafe.world import Worker
from floe.sim.core.events import Event
from floe.sim.core.geometry import Point, between
from floe.sim.core.units import CENTS
from floe.view.cafe.camera import CafeCamera
from floe.view.cafe.cast import Cast
from floe.view.cafe.crew import Crew
from floe.view.cafe.door import Door
from floe.view.cafe.furniture import Furniture
from floe.view.cafe.guests import Guests
from floe.view.cafe.markings import Markings
from floe.view.cafe.obstacles import obstacles_in
from floe.view.cafe.orders import Orders
from floe.view.cafe.scenery import CafeScenery, floor_box, to_world
from floe.view.cafe.show import CafeShow
from floe.view.effects import Effects
from floe.view.motion import Vector, clamp
from floe.view.show import Floater

# Bubbles are their usual size from this far, and grow and shrink with the view between these sizes.
_BUBBLES_USUAL_M, _BUBBLE_SIZES = 31, (0.62, 1.45)
_CANDLE_M, _BODY_M = 0.9, 0.45
_NOBODY = (0.0, 0.0, -100.0)


class CafeScene:
    def __init__(self, cafe: Cafe, renderer: Renderer, scenery: CafeScenery, words: Words) -> None:
        self.cafe, self.scenery, self._plan = cafe, scenery, cafe.house.plan
        self._rules = cafe.house.rules
        scenery.enter()
        scenery.set_time(time_of_day(cafe.house.rules.clock, cafe.now), at_once=True)
        parts = Cast(renderer, obstacles_in(self._plan.room)), Furniture(renderer, self._plan), scenery.season
        self.show = show = CafeShow(
            cafe, *parts, renderer=renderer, words=words, effects=Effects(renderer), now=cafe.now
        )
        self.camera = CafeCamera(renderer.stage, floor_box(show.bounds))
        self._guests, self._crew, self._door = Guests(show), Crew(show), Door(show)
        self._orders, self.markings = Orders(show, self._crew), Markings(show)
        renderer.particles.clear()
        self._fit_the_building(animated=False)

    def hear(self, event: Event) -> None:
        show = self.show
        self._keep_up_with_the_room()
        match event:
            case ev.Did():
                self._orders.hand_over(event)
            case ev.Took():
                self._orders.ring_up(event)
            case ev.TurnedAway():
                self._guests.turn_one_away()
            case ev.WalkedOut() if at := self._guests.where(event.guest, 1.4):
                show.floaters.append(Floater(at, icon="broken_heart"))
            case ev.Edited():
                self._raise_dust(event.edit)
            case ev.HadAnIdea() if at := self._crew.where_is(event.chef, 2.2):
                show.effects.flash(at)
            case ev.Mastered() if at := self._crew.where_is(event.chef, 1):
                show.effects.sparkles(at)
            case ev.TrialEnded() if at := self._crew.where_is(event.chef, 1.1):
                self._end_a_trial(event, at)

    def locate(self, event: Event) -> Vector | None:
        """Where an event is heard from."""
        match event:
            case (
                ev.Did(piece=piece)
                | ev.Arrived(seat=piece)
                | ev.Smiled(seat=piece)
                | ev.WalkedOut(seat=piece)
                | ev.Took(seat=piece)
            ):
                return self.show.furniture.place(piece) if self.show.furniture.has(piece) else None
            case ev.Edited(edit=edit) if edit.added or edit.removed:
                return self.spot((edit.added or edit.removed)[0].at)
            case ev.TurnedAway():
                return self.spot(self.show.bounds.door)
        return None

    def worker_at(self, points: Sequence[Point]) -> Worker | None:
        """Whoever is seen nearest to any of these points of the floor, if anyone is on one."""
        workers = self.cafe.house.workers
        seen = ((key, at[:2]) for key in workers if (at := self._crew.where(key)))
        away, key = min(
            ((math.dist(at, point), key) for key, at in seen for point in points), default=(math.inf, 0)
        )
        return workers[key] if away < _BODY_M else None

    def over(self, worker: Worker, z: float) -> Vector:
        return self._crew.where(worker.id, z) or self.spot(worker.tile, z)

    def spot(self, tile: Point, z: float = 0) -> Vector:
        return (*to_world(self.show.bounds, tile), z)

    def draw(self, now: float, dt: float) -> None:
        """People keep to the café's clock, `now`. All else keeps to `dt`, and goes on while it is paused."""
        show, stage = self.show, self.show.renderer.stage
        game_dt = max(0.0, now - show.now) / 1000
        show.begin_frame(now, dt)
        self._keep_up_with_the_room()
        self.camera.follow(dt)
        sides_of_view = stage.sides_of_view()
        show.furniture.draw(dt, sides_of_view)
        self._guests.direct()
        self._crew.direct()
        show.cast.advance(now, dt, game_dt)
        show.cast.draw(sides_of_view)
        show.flights.draw(show.renderer.movers, max(dt, game_dt / 2))
        self._door.draw(max(dt, game_dt))
        self._crew.fill_hands()
        self._guests.fill_hands()
        self._orders.draw()
        self.markings.draw()
        show.bubble_size = clamp(_BUBBLES_USUAL_M / self.camera.distance, *_BUBBLE_SIZES)
        if not self.markings.marks.is_building:
            self._guests.hang_bubbles()
            self._crew.hang_bubbles()
        self.scenery.set_time(time_of_day(self.cafe.house.rules.clock, self.cafe.now))
        self.scenery.draw(dt)
        show.season = self.scenery.season
        stage.set_moment(show.time, _NOBODY)
        show.renderer.flush()
        self.markings.keep_bright()

    def _keep_up_with_the_room(self) -> None:
        if (plan := self.cafe.house.plan) is not self._plan:
            self._plan = plan
            self.show.furniture.fit(plan)
            self.show.cast.obstacles = obstacles_in(plan.room)
            self._guests.refit()
            self._crew.refit()
        if (rules := self.cafe.house.rules) is not self._rules:
            # On another level, tempers fray at other times.
            self._rules = rules
            self._guests.refit()
            self.camera.floor = floor_box(plan.room.bounds)
            self._fit_the_building(animated=True)

    def _fit_the_building(self, animated: bool) -> None:
        plan = self._plan
        lit = [*plan.used_as["table"], *(one for one in plan.used_as["decor"] if one.kind == "fugu_lantern")]
        self.scenery.fit(plan.room.bounds, plan.used_as["hatch"], animated=animated)
        self.scenery.set_lamps([self.spot(piece.at, _CANDLE_M) for piece in lit])

    def _raise_dust(self, edit: Edit) -> None:
        show, were = self.show, {piece.id: piece.at for piece in edit.removed}
        tiles: list[Point] = [piece.at for piece in edit.added if were.get(piece.id) != piece.at]
        tiles += [piece.at for piece in edit.removed if piece.id not in {one.id for one in edit.added}]
        if edit.bounds != edit.was:
            tiles = _along_the_moved_wall(edit)
        for tile in tiles:
            show.effects.dust(self.spot(tile, 0.1))
        if edit.cost and tiles:
            key, color = ("spent", RED) if edit.cost > 0 else ("took", GOLD)
            text = show.words(f"cafe_scene.{key}", amount=show.words.figure(abs(edit.cost) // CENTS))
            show.floaters.append(Floater(self.spot(tiles[len(tiles) // 2], 1.2), text, color=color))

    def _end_a_trial(self, trial: ev.TrialEnded, at: Vector) -> None:
        show = self.show
        show.effects.sparkles(at) if trial.succeeded else show.effects.soot(at)
        text = show.words("cafe_scene.it_works" if trial.succeeded else "cafe_scene.burnt")
        show.floaters.append(
            Floater((at[0], at[1], 2.2), text, "sparkle" if trial.succeeded else "face_cross")
        )


def _along_the_moved_wall(edit: Edit) -> list[Point]:
    was, now = edit.was, edit.bounds
    corners = ((now.west, now.south), (now.east, now.south), (now.east, now.north), (now.west, now.north))
    side = next(side for side, wall in enumerate(WALLS) if getattr(was, wall) != getattr(now, wall))
    return [between(corners[side], corners[(side + 1) % len(corners)], share / 6) for share in range(7)]
