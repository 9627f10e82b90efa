"""The shore as it is seen: mirrors a game, and animates its events."""

from floe.content.text import Words
from floe.kit.wardrobe import Role
from floe.render.renderer import Renderer
from floe.sim.core import events as ev
from floe.sim.core.geometry import Point
from floe.sim.core.world import STAGE_UP
from floe.sim.game import Game
from floe.sim.market.fishing import Hooked
from floe.sim.restaurant.dining import Dished
from floe.sim.restaurant.farm import Reaped
from floe.sim.restaurant.kitchen import CookingBegan
from floe.view.camera import CLOSE_UP_DISTANCE, DISTANCE, TO_CAMERA, Camera
from floe.view.effects import Effects
from floe.view.floor import Floor
from floe.view.guide import draw_guide, draw_walk_goal
from floe.view.market.fishery import Fishery
from floe.view.motion import Vector, ahead
from floe.view.pieces import in_world
from floe.view.restaurant.diners import Diners
from floe.view.restaurant.farm import FarmView
from floe.view.restaurant.kitchen import KitchenView
from floe.view.shore.crew import Crew
from floe.view.shore.goods import Goods
from floe.view.shore.her_house import HerHouse
from floe.view.shore.life import Life
from floe.view.shore.scenery import ShoreScenery
from floe.view.shore.signs import Signs
from floe.view.shore.visitors import Visitors
from floe.view.show import Floater, Show

# Built ahead of need, so that the first catch or sale does not stall a frame.
MOVING_PROPS = """
    slice fish bill coin tray flyer snowmobile car fishing_boat buoy guide_arrow pad_disc tile_plate
    rod bobber line cleaver harpoon_gun harpoon_bolt net_bag bin_lid
    plate empty_plate box rice rice_clump belt_slat knife menu_tag water_wheel
""".split()  # noqa: SIM905
FLOATER_S = 1.3
STAGE_UP_S = 6.6
_STAGE_DISTANCES = (DISTANCE, DISTANCE * 1.2)
_STAGE_UP_SIGHT, _STAGE_UP_DISTANCE = (-7.0, -10.0), DISTANCE * 2.6
_NOWHERE = (1000.0, 1000.0)
_HARBOUR_VISIT_S, _HARBOUR_DISTANCE = 5.5, 36


class ShoreScene:
    def __init__(self, game: Game, renderer: Renderer, scenery: ShoreScenery, words: Words) -> None:
        self.show = show = Show(
            game, renderer, scenery, words, Effects(renderer), game.season()[0], now=game.now
        )
        self._scenery = scenery
        scenery.show(game.world.upgrades)
        scenery.set_sky(show.season, dusk=game.world.stage > 1, raining=False, at_once=True)
        renderer.particles.clear()
        self.camera = Camera(renderer.stage, game.position, _STAGE_DISTANCES[game.world.stage - 1])
        self.crew, self.her_house = Crew(show), HerHouse(show)
        self._visitors, self._fishery, self._goods = Visitors(show), Fishery(show), Goods(show, self.crew)
        self._diners, self._kitchen, self._farm = Diners(show), KitchenView(show), FarmView(show)
        self._parts = (self._visitors, self._diners, self._kitchen, self._farm, self._goods)
        self._dressing = (Floor(show), Signs(show), Life(show))
        # Where the tutorial's arrow points, and where the camera looks instead of at the player.
        self.guide_to: Point | None = None
        self.looking_at: Point | None = None
        # Whether the player is trying on a look.
        self.is_fitting = False
        self._roof_stays_until = 0.0

    @property
    def player(self) -> Point:
        return self.crew.player.pose.x, self.crew.player.pose.y

    def hear(self, event: ev.Event) -> None:
        game = self.show.game
        match event:
            case (
                ev.Moved()
                | ev.Served()
                | ev.Collected()
                | ev.Made()
                | ev.Paid()
                | ev.PaidInto()
                | ev.Tossed()
            ):
                self._goods.hear(event)
            case Hooked():
                self._fishery.hooked(event)
            case ev.WorkBegan() if event.machine == game.rules.shore.landing:
                self._fishery.chopping(event)
            case CookingBegan():
                self._kitchen.cooking(event)
            case Dished():
                self._diners.dished(event)
            case Reaped():
                self._farm.reaped(event)
            case ev.Honked():
                self._visitors.honk(event.visitor)
            case ev.Reviewed() if at := self.show.person(event.visitor):
                self.show.floaters.append(Floater((at[0], at[1], 1.5), stars=event.stars))
            case ev.Unlocked():
                self.show.effects.sparkles(self.show.tile(event.tile))
            case ev.Bought():
                self._build(event)

    def locate(self, event: ev.Event) -> Vector | None:
        """Where an event is heard from. The player's own doings have no place."""
        show, shore = self.show, self.show.game.rules.shore
        match event:
            case ev.Moved():
                return show.tops[event.target]()
            case ev.Served() | ev.Paid() | ev.Reviewed() | ev.Honked():
                return show.person(event.visitor)
            case Dished():
                return show.person(event.diner)
            case Hooked():
                return (*shore.catchers[event.catcher].at, 0)
            case Reaped():
                return (*event.at, 0)
            case CookingBegan():
                return self._kitchen.board(event.chef)
            case ev.WorkBegan() | ev.Made():
                return show.tops[shore.machines[event.machine].source]()
        return None

    def draw(self, now: float, dt: float, held: bool = False) -> None:
        """While the game is `held`, only the camera moves, and a player who is trying on a look."""
        show, renderer, pose = self.show, self.show.renderer, self.crew.player.pose
        self._aim(dt, held)
        self._begin_frame(now, 0 if held else dt)
        crooning, fishing = self.her_house.draw(pose), self._fishery.fishing_towards()
        self._scenery.set_sky(show.season, dusk=show.game.world.stage > 1, raining=crooning is not None)
        show.scenery.animate(show.dt, show.watched)
        show.flights.draw(renderer.movers, show.dt)
        if self.is_fitting:
            self.crew.costume, fishing = Role.FITTING, None
            self.crew.draw(TO_CAMERA, holds_rod=False, dt=dt)
        else:
            self.crew.costume = None if crooning is None else Role.CROONER
            self.crew.draw(
                crooning if fishing is None else fishing, holds_rod=fishing is not None, dt=show.dt
            )
        self._fishery.draw(self.crew.player, is_fishing=fishing is not None)
        show.people.clear()
        for part in (*self._parts, *self._dressing):
            part.draw()
        draw_walk_goal(show)
        if self.guide_to and not self.is_fitting:
            draw_guide(show, self.guide_to)
        renderer.stage.set_moment(show.time, (pose.x, pose.y, pose.z + 0.95))
        renderer.flush()

    def _aim(self, dt: float, held: bool) -> None:
        game, (x, y), ground = self.show.game, self.player, self.crew.player.pose.z
        if self.is_fitting:
            east, north = ahead(TO_CAMERA, CLOSE_UP_DISTANCE)
            self.camera.close_in(
                ground, is_blocked=not game.site.walls.is_clear((x, y), (x + east, y + north))
            )
        else:
            self.camera.stand_back(_STAGE_DISTANCES[game.world.stage - 1], ground)
        self.camera.follow(self.looking_at or self.player, dt, lingers=held and not self.is_fitting)

    def _begin_frame(self, now: float, dt: float) -> None:
        show = self.show
        show.now, show.dt, show.season = now, dt, show.game.season()[0]
        show.effects.time = show.time = show.time + dt
        show.watched = _NOWHERE if show.time < self._roof_stays_until else self.player
        show.close_up = self.player if self.is_fitting else None
        show.bubbles.clear()
        for floater in show.floaters:
            floater.age += dt
        show.floaters = [floater for floater in show.floaters if floater.age < FLOATER_S]

    def _build(self, bought: ev.Bought) -> None:
        show, shore, here = self.show, self.show.game.rules.shore, (*self.player, 0.1)
        show.scenery.show(show.game.world.upgrades, animated=True)
        self.crew.refit()
        self._kitchen.refit()
        self.crew.cheer()
        show.effects.sparkles(show.tile(bought.upgrade) if bought.kind == "tile" else here)
        if bought.upgrade == STAGE_UP:
            self.camera.visit(_STAGE_UP_SIGHT, STAGE_UP_S, _STAGE_UP_DISTANCE, travel_s=1.3)
            self._roof_stays_until = show.time + STAGE_UP_S - 0.6
            show.cues.append(("effect/stage_up", here))
            return
        for placing in shore.props:
            is_new = bought.upgrade in placing.needed and placing.level == bought.level
            if not (is_new and placing.stands(show.game.world.upgrades)):
                continue
            at = in_world(placing, (0, 0, 0.2))
            if placing.arrives == "sailing":
                self.camera.visit((at[0] + 1.5, at[1]), _HARBOUR_VISIT_S, _HARBOUR_DISTANCE)
                show.cues.append(("effect/yacht_horn", here))
            elif placing.arrives == "rising":
                show.effects.dust(at)
                show.cues.append(("effect/build", at))
