"""What the scene of any place does: mirrors a game, follows the player, and animates events."""

from abc import ABC, abstractmethod

from floe.content.text import Words
from floe.kit.wardrobe import Role
from floe.render.renderer import Renderer
from floe.render.stagecraft import Stagecraft
from floe.sim.core import events as ev
from floe.sim.core.geometry import Point
from floe.sim.game import Game
from floe.view.aiming import Aiming
from floe.view.camera import CLOSE_UP_DISTANCE, Camera
from floe.view.crew import Crew
from floe.view.effects import Effects
from floe.view.floor import Floor
from floe.view.guide import draw_guide, draw_pointed_at, draw_walk_goal
from floe.view.motion import Vector
from floe.view.scenery import Scenery
from floe.view.show import Show
from floe.view.signs import Signs
from floe.view.tables.tables import Tables
from floe.view.vantage import Vantage, best_vantage


class Scene(ABC):
    def __init__(self, game: Game, renderer: Renderer, scenery: Scenery, words: Words) -> None:
        self.show = Show(
            game,
            scenery,
            game.season()[0],
            renderer=renderer,
            words=words,
            effects=Effects(renderer),
            now=game.now,
        )
        self.is_below = game.is_below
        scenery.show(game.world.upgrades)
        scenery.enter()
        renderer.particles.clear()
        self.camera, self.crew = Camera(renderer.stage, game.position, self._distance()), Crew(self.show)
        self.tables = Tables(self.show, self.crew)
        # Cards are painted, so they come after whatever is printed under them.
        self._markings = (Floor(self.show), Signs(self.show), self.tables)
        # Where the tutorial's arrow points, and where the camera looks instead of at the player.
        self.guide_to: Point | None = None
        self.looking_at: Point | None = None
        # How many times further off than usual the camera stands.
        self.stands_back = 1.0
        # Whether the player is trying on a look.
        self.is_fitting = False
        self._vantage: Vantage | None = None
        # Where in the window the mouse is over the world, for this frame.
        self.pointer: tuple[float, float] | None = None
        self._aiming = Aiming(self.show)

    @property
    def player(self) -> Point:
        return self.crew.player.pose.x, self.crew.player.pose.y

    @property
    def is_thronged(self) -> bool:
        """Whether the player would be hard to pick out."""
        return False

    @abstractmethod
    def hear(self, event: ev.Event) -> None: ...

    @abstractmethod
    def locate(self, event: ev.Event) -> Vector | None:
        """Where an event is heard from. The player's own doings have no place."""

    def goal_under(self, across: float, down: float) -> Point:
        """Where a click at this point of the window leads."""
        return self._aiming.pad_under(across, down, self.guide_to) or self.show.floor_under(across, down)

    def draw(self, now: float, dt: float, held: bool = False) -> None:
        """While the game is `held`, only the camera moves, and a player who is trying on a look."""
        show, pose = self.show, self.crew.player.pose
        self.tables.attend(self.camera, is_free=not (self.is_fitting or show.cast or self.camera.directed))
        self._aim(dt, held)
        self._begin_frame(now, 0 if held else dt)
        self._draw_place(dt)
        for markings in self._markings:
            markings.draw()
        draw_walk_goal(show)
        pointer, self.pointer = self.pointer, None
        if pointer and not (held or show.is_at_a_table):
            draw_pointed_at(show, self._aiming.pad_under(*pointer, self.guide_to))
        if self.guide_to and not self.is_fitting:
            draw_guide(show, self.guide_to)
        show.renderer.stage.set_moment(show.time, (pose.x, pose.y, pose.z + 0.95))
        show.renderer.flush()

    def light_the_air(self, craft: Stagecraft) -> None:  # noqa: B027 - most places have none
        """Beams and smoke, for the frame that is about to be drawn."""

    @abstractmethod
    def _distance(self) -> float:
        """How far back the camera stands."""

    @abstractmethod
    def _draw_place(self, dt: float) -> None: ...

    def _focus(self) -> Point:
        return self.player

    def _draw_crew(
        self, dt: float, costume: Role | None = None, facing: float | None = None, holds_rod: bool = False
    ) -> None:
        self.crew.costume = Role.FITTING if self.is_fitting else costume
        if self._vantage:
            self.crew.draw(self._vantage.facing, holds_rod=False, dt=dt)
        else:
            self.crew.draw(facing, holds_rod, self.show.dt)

    def _celebrate(self, bought: ev.Bought) -> None:
        show = self.show
        show.scenery.show(show.game.world.upgrades, animated=True)
        self.crew.refit()
        self.crew.cheer()
        show.effects.sparkles(show.tile(bought.upgrade) if bought.kind == "tile" else (*self.player, 0.1))

    def _aim(self, dt: float, held: bool) -> None:
        (x, y), ground = self.player, self.crew.player.pose.z
        if self.is_fitting:
            if self._vantage is None:
                near = self.show.scenery.triangles_near((x, y), CLOSE_UP_DISTANCE)
                self._vantage = best_vantage((x, y, ground), near)
            self.camera.close_in(ground, *self._vantage)
        else:
            self._vantage = None
            self.camera.stand_back(self._distance() * self.stands_back, ground)
        focus = self.looking_at or (self.player if self.is_fitting else self._focus())
        self.camera.sway = self.crew.tipsiness.sway()
        self.camera.follow(focus, dt, lingers=held and not self.is_fitting)

    def _begin_frame(self, now: float, dt: float) -> None:
        show = self.show
        show.begin_frame(now, dt)
        show.season, show.watched = show.game.season()[0], self.player
        show.close_up = self._vantage and (self.player, self._vantage.facing)
