"""The player, and every worker who walks."""

import math
from dataclasses import dataclass
from typing import Any

from floe.kit.wardrobe import PLAYER, Appearance, Look, Role, dress, mix
from floe.sim.core.geometry import Point, between, distance
from floe.sim.core.hauler import Porterage
from floe.sim.core.seasons import Season
from floe.sim.core.site import Job
from floe.sim.core.walking import Walk
from floe.sim.core.world import ARMS, Stock
from floe.sim.restaurant.farm import Farmer, Reaping
from floe.sim.restaurant.waiters import Waiting
from floe.view.camera import TO_CAMERA
from floe.view.figure import Figure
from floe.view.hold_ups import HoldUps
from floe.view.motion import Vector, approach, clamp, overshoot, where_on
from floe.view.restaurant.traffic import Traffic
from floe.view.show import Show
from floe.view.tipsiness import Tipsiness

# What the player wears once an upgrade is bought.
_GEAR = {"bigger_arms": "back_basket", "snow_boots": "snow_boots"}
_BELT_TRACK = "crew_training"
_ROLES = {"runners": Role.RUNNER, "porters": Role.FARMER, "farmers": Role.FARMER, "waiters": Role.WAITER}
_CELLAR_HANDS = ("washer", "salter", "picker", "attendant")
_IDLE_BEFORE_TURNING_MS = 1500
_CHEER_S, _DUCKS_S = 1.1, 0.22
_ASIDE_M_PER_S = 2.2
_GROUND_UNDERFOOT = {Season.WINTER: "snow", Season.AUTUMN: "leaves"}


def dwindled(size: float, show: Show) -> float:
    """Someone who would fill the picture is gone before the camera arrives, and back as it leaves."""
    return clamp(size - show.dt / _DUCKS_S if show.is_first_person else size + (show.dt or 1) / _DUCKS_S)


@dataclass
class _Carrier:
    figure: Figure
    look: Look
    load: Stock
    hired_at: float = -math.inf
    # The walk that a cut-scene let them go on with, and how far ahead of the rules that has put them.
    wound_down: Walk | None = None
    ahead_ms: float = 0

    def time_on(self, walk: Walk, show: Show) -> float:
        if show.lull and (seconds := show.winding_s) and walk.starts <= show.game.now:
            self.ahead_ms = self.ahead_ms * (walk is self.wound_down) + seconds * 1000
            self.wound_down = walk
        return show.now + self.ahead_ms if walk is self.wound_down else show.now


class Crew:
    def __init__(self, show: Show) -> None:
        self._show, self._hold_ups = show, HoldUps(show)
        self.appearance: Appearance = PLAYER
        # Worn instead of the season's clothes, at her house or while trying on a look.
        self.costume: Role | None = None
        self._player = self._enrol(ARMS, Figure(show.game.position), show.game.site.stocks[ARMS])
        self.player = self._player.figure
        self._workers: dict[int, _Carrier] = {}
        self._cheers_until, self.tipsiness = 0.0, Tipsiness(show)
        # Where the player's figure steps to at a table, and how far from the rules' own place it has got.
        self.stand: Point | None = None
        self.stands_facing = 0.0
        self._aside: Point = (0, 0)
        # Where there are diners for the waiters to get round.
        self.traffic: Traffic | None = None
        self.refit(popping=False)

    @property
    def look(self) -> Look:
        return self._player.look

    def refit(self, popping: bool = True) -> None:
        show = self._show
        for job in self._jobs():
            for worker in job.actors(show.game.site):
                if worker.id not in self._workers:
                    load = getattr(worker, "arms", None) or getattr(worker, "tray", None) or Stock(job.name)
                    self._workers[worker.id] = self._enrol(
                        load.name, Figure(worker.walk.at(show.game.now)), load
                    )
                    self._workers[worker.id].hired_at = show.time if popping else -math.inf

    def cheer(self) -> None:
        self._cheers_until = self._show.time + _CHEER_S

    def pocket(self) -> Vector:
        pose = self.player.pose
        return pose.x, pose.y, pose.z + 0.6

    def draw(self, facing: float | None, holds_rod: bool, dt: float) -> None:
        """The player moves by `dt` even while the game is held, to turn round for the look panel."""
        self._draw_player(facing, holds_rod, dt)
        for job in self._jobs():
            for index, worker in enumerate(job.actors(self._show.game.site)):
                if worker.id in self._workers:
                    self._draw_worker(job, worker, index)

    def _jobs(self) -> list[Job[Any]]:
        site = self._show.game.site
        return [*site.jobs_of(Porterage), *site.jobs_of(Waiting), *site.jobs_of(Reaping)]

    def _enrol(self, name: str, figure: Figure, load: Stock) -> _Carrier:
        show, carrier = self._show, _Carrier(figure, dress(PLAYER, Role.CUSTOMER, self._show.season), load)
        show.tops[name] = lambda: figure.top_of_stack(
            max(0, load.count - show.flights.arriving[name]), carrier.look
        )
        return carrier

    def _draw_player(self, facing: float | None, holds_rod: bool, dt: float) -> None:
        show, player, upgrades = self._show, self._show.game.player, self._show.game.world.upgrades
        if self.costume or show.game.is_below:
            self._player.look = dress(self.appearance, self.costume or Role.BELOW, show.season)
        else:
            gear = tuple(piece for upgrade, piece in _GEAR.items() if upgrades.has(upgrade))
            belt = upgrades.level(_BELT_TRACK) if upgrades.stage == 1 else 0
            self._player.look = dress(self.appearance, Role.CUSTOMER, show.season, rank=belt, gear=gear)
        is_cheering = show.time < self._cheers_until and not self.costume
        if facing is None and (is_cheering or show.now - player.walk.ends > _IDLE_BEFORE_TURNING_MS):
            facing = TO_CAMERA
        carrying = self._player.load.count > 0 and not self.costume
        figure, at = (
            self.player,
            self._step_aside(self.tipsiness.stagger(where_on(player.walk, show.now)), dt),
        )
        if self.stand:
            facing, carrying = TO_CAMERA if is_cheering else self.stands_facing, False
        figure.move(at, dt, loaded=carrying or holds_rod, facing=facing, ground=show.ground(*at))
        self.tipsiness.loll(figure.pose)
        figure.pose.wave = approach(figure.pose.wave, is_cheering, 14, dt)
        # The crooner lifts his microphone as a diner does a mouthful.
        figure.pose.eat = approach(figure.pose.eat, self.costume is Role.CROONER, 8, dt)
        figure.pose.size = dwindled(figure.pose.size, show)
        if "chef" in show.cast or not figure.pose.size:
            return
        show.renderer.crowd.add(
            self._player.look, figure.pose, "crying" if self.costume is Role.CROONER else ""
        )
        if carrying and not show.is_first_person:
            self._draw_load(self._player)
        if figure.footfall and show.dt:
            self._step()

    def _step_aside(self, at: Point, dt: float) -> Point:
        goal = (self.stand[0] - at[0], self.stand[1] - at[1]) if self.stand else (0, 0)
        if gap := distance(self._aside, goal):
            self._aside = (
                between(self._aside, goal, share) if (share := _ASIDE_M_PER_S * dt / gap) < 1 else goal
            )
        return at[0] + self._aside[0], at[1] + self._aside[1]

    def _draw_worker(self, job: Job[Any], worker: Any, index: int) -> None:
        show, carrier = self._show, self._workers[worker.id]
        figure, at = carrier.figure, where_on(worker.walk, carrier.time_on(worker.walk, show))
        is_in_shot = show.is_in_shot(*at)
        if is_in_shot and self.traffic and isinstance(job, Waiting):
            at = self.traffic.place_waiter(worker.id, worker.walk)
        facing = TO_CAMERA if show.now - worker.walk.ends > _IDLE_BEFORE_TURNING_MS else None
        figure.move(at, show.dt, loaded=carrier.load.count > 0, facing=facing, ground=show.ground(*at))
        if not is_in_shot:
            return
        appearance = mix(index + 7 * len(job.name) + ord(job.name[0]))
        if job.name in _CELLAR_HANDS:
            carrier.look = dress(
                appearance, Role.CELLAR_HAND, show.season, rank=_CELLAR_HANDS.index(job.name)
            )
        else:
            carrier.look = dress(appearance, _ROLES.get(job.name, Role.RUNNER), show.season)
        is_cutting = isinstance(worker, Farmer) and worker.aim is not None and show.now >= worker.walk.ends
        figure.pose.work = approach(figure.pose.work, is_cutting, 18, show.dt)
        figure.pose.size = overshoot((show.time - carrier.hired_at) * 2.5)
        show.renderer.crowd.add(carrier.look, figure.pose)
        self._draw_load(carrier)
        self._hold_ups.show(worker.id, job.waits_for(worker, show.game.site), figure.pose)

    def _draw_load(self, carrier: _Carrier) -> None:
        goods = [good for good, count in sorted(carrier.load.goods.items()) for _ in range(count)]
        landed = max(0, len(goods) - self._show.flights.arriving[carrier.load.name])
        carrier.figure.draw_stack(self._show.renderer, carrier.look, goods[:landed])

    def _step(self) -> None:
        show, pose = self._show, self.player.pose
        floors = (floor for floor in show.game.area.floors if floor.box.holds((pose.x, pose.y)))
        surface: str = next((floor.surface for floor in floors), "boards")
        if surface == "ground":
            surface = _GROUND_UNDERFOOT.get(show.season, "grass")
        show.cues.append((f"effect/step_{surface}", (pose.x, pose.y, 0)))
        if surface == "snow":
            show.effects.footprint((pose.x, pose.y, 0.01))
