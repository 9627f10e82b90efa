"""The player and the runners."""

from floe.kit.wardrobe import PLAYER, Look, Role, dress, mix
from floe.sim.core.geometry import Point
from floe.sim.core.hauler import Route
from floe.sim.core.seasons import Season
from floe.sim.core.world import ARMS, Stock
from floe.view.camera import TO_CAMERA
from floe.view.figure import Figure
from floe.view.motion import Vector, approach, overshoot, where_on
from floe.view.show import Show

# What the player wears once an upgrade is bought.
_GEAR = {"bigger_arms": "back_basket", "snow_boots": "snow_boots"}
_BELT_TRACK = "crew_training"
_IDLE_BEFORE_TURNING_MS = 1500
_CHEER_S = 1.1


class Crew:
    def __init__(self, show: Show) -> None:
        self._show = show
        self.player = Figure(show.game.position)
        # By the name of their arms.
        self._carriers: dict[str, tuple[Figure, Look, Stock]] = {}
        self._hired_at: dict[str, float] = {}
        self._cheers_until = 0.0
        self.refit()
        self._hired_at.clear()

    def refit(self) -> None:
        show, upgrades = self._show, self._show.game.world.upgrades
        gear = tuple(piece for upgrade, piece in _GEAR.items() if upgrades.has(upgrade))
        look = dress(PLAYER, Role.CUSTOMER, Season.WINTER, rank=upgrades.level(_BELT_TRACK), gear=gear)
        self._carriers[ARMS] = self.player, look, show.game.site.stocks[ARMS]
        for route in show.game.site.jobs_of(Route):
            for hauler in route.actors(show.game.site):
                if hauler.arms.name not in self._carriers:
                    figure = Figure(hauler.walk.at(show.game.now))
                    uniform = dress(mix(hauler.index + 7), Role.RUNNER, Season.WINTER)
                    self._carriers[hauler.arms.name] = figure, uniform, hauler.arms
                    self._hired_at[hauler.arms.name] = show.time

    def cheer(self) -> None:
        self._cheers_until = self._show.time + _CHEER_S

    def carries(self, stock: str) -> bool:
        return stock in self._carriers

    def top_of(self, stock: str) -> Vector:
        figure, look, arms = self._carriers[stock]
        return figure.top_of_stack(max(0, arms.count - self._show.flights.arriving[stock]), look)

    def pocket(self) -> Vector:
        return self.player.pose.x, self.player.pose.y, 0.6

    def draw(self, fishing_towards: float | None) -> None:
        show, player = self._show, self._show.game.player
        idle = show.now - player.walk.ends > _IDLE_BEFORE_TURNING_MS or show.time < self._cheers_until
        facing = fishing_towards if fishing_towards is not None else TO_CAMERA if idle else None
        self.player.pose.wave = approach(self.player.pose.wave, show.time < self._cheers_until, 14, show.dt)
        self._draw(ARMS, where_on(player.walk, show.now), facing, holds_rod=fishing_towards is not None)
        if self.player.footfall:
            self._step()
        for route in show.game.site.jobs_of(Route):
            for hauler in route.actors(show.game.site):
                waiting = show.now - hauler.walk.ends > _IDLE_BEFORE_TURNING_MS
                self._draw(hauler.arms.name, where_on(hauler.walk, show.now), TO_CAMERA if waiting else None)

    def _draw(self, stock: str, at: Point, facing: float | None, holds_rod: bool = False) -> None:
        show, (figure, look, arms) = self._show, self._carriers[stock]
        figure.move(at, show.dt, loaded=arms.count > 0 or holds_rod, facing=facing)
        figure.pose.size = overshoot((show.time - self._hired_at.get(stock, -1)) * 2.5)
        show.renderer.crowd.add(look, figure.pose)
        goods = [good for good, count in arms.goods.items() for _ in range(count)]
        if goods or not holds_rod:
            figure.draw_stack(show.renderer, look, goods[: max(0, len(goods) - show.flights.arriving[stock])])

    def _step(self) -> None:
        show, pose = self._show, self.player.pose
        floors = show.game.rules.shore.floors
        surface = next((floor.surface for floor in floors if floor.box.holds((pose.x, pose.y))), "boards")
        show.cues.append((f"effect/step_{surface}", (pose.x, pose.y, 0)))
        if surface == "snow":
            show.effects.footprint((pose.x, pose.y, 0.01))
