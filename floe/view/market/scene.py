"""The market as it is seen: mirrors a game, and animates its events."""

from floe.content.text import Words
from floe.render.renderer import Renderer
from floe.sim.core import events as ev
from floe.sim.core.geometry import Point
from floe.sim.game import Game
from floe.sim.market.fishing import Hooked
from floe.view.camera import Camera
from floe.view.effects import Effects
from floe.view.floor import Floor
from floe.view.guide import draw_guide, draw_walk_goal
from floe.view.market.crew import Crew
from floe.view.market.fishery import Fishery
from floe.view.market.goods import Goods
from floe.view.market.life import Life
from floe.view.market.signs import Signs
from floe.view.market.visitors import Visitors
from floe.view.motion import Vector
from floe.view.scenery import Scenery, in_world
from floe.view.show import Floater, Show

# Built ahead of need, so that the first catch or sale does not stall a frame.
MOVING_PROPS = (
    *("slice", "fish", "bill", "coin", "tray", "flyer", "snowmobile", "fishing_boat", "buoy", "guide_arrow"),
    *(
        "rod",
        "bobber",
        "line",
        "cleaver",
        "harpoon_gun",
        "harpoon_bolt",
        "net_bag",
        "bin_lid",
        "pad_disc",
        "tile_plate",
    ),
)
FLOATER_S = 1.3
_HARBOUR_VISIT_S = 5.5


class MarketScene:
    def __init__(self, game: Game, renderer: Renderer, scenery: Scenery, words: Words) -> None:
        self.show = show = Show(game, renderer, scenery, words, Effects(renderer), now=game.now)
        scenery.show(game.world.upgrades)
        renderer.particles.clear()
        self.camera = Camera(renderer.stage, game.position)
        self._crew, self._visitors, self._fishery = Crew(show), Visitors(show), Fishery(show)
        self._goods = Goods(show, self._crew, self._visitors)
        self._parts = (self._visitors, self._goods, Floor(show), Signs(show), Life(show))
        # Where the tutorial's arrow points, and where the camera looks instead of at the player.
        self.guide_to: Point | None = None
        self.looking_at: Point | None = None

    @property
    def player(self) -> Point:
        return self._crew.player.pose.x, self._crew.player.pose.y

    def hear(self, event: ev.Event) -> None:
        match event:
            case ev.Moved():
                self._goods.moved(event)
            case ev.Served():
                self._goods.served(event)
            case ev.Collected():
                self._goods.collected(event)
            case ev.Made():
                self._goods.made(event)
            case ev.Paid():
                self._goods.paid(event)
            case ev.PaidInto():
                self._goods.paid_into(event)
            case ev.Tossed():
                self._goods.tossed(event)
            case Hooked():
                self._fishery.hooked(event)
            case ev.WorkBegan():
                self._fishery.chopping(event)
            case ev.Honked():
                self._visitors.honk(event.visitor)
            case ev.Reviewed() if at := self._visitors.position(event.visitor):
                self.show.floaters.append(Floater((at[0], at[1], 1.5), stars=event.stars))
            case ev.Unlocked():
                self.show.effects.sparkles((*self.show.game.rules.shore.tiles[event.tile], 0.1))
            case ev.Bought():
                self._build(event)

    def locate(self, event: ev.Event) -> Vector | None:
        """Where an event is heard from. The player's own doings have no place."""
        match event:
            case ev.Moved():
                return self._goods.top_of(event.target)
            case ev.Served() | ev.Paid() | ev.Reviewed() | ev.Honked():
                return self._visitors.position(event.visitor)
            case Hooked():
                return (*self.show.game.rules.shore.catchers[event.catcher].at, 0)
            case ev.WorkBegan() | ev.Made():
                return self._goods.top_of(self.show.game.rules.shore.machines[event.machine].source)
        return None

    def draw(self, now: float, dt: float, held: bool = False) -> None:
        """While the game is `held`, only the camera moves."""
        show, renderer = self.show, self.show.renderer
        self.camera.follow(self.looking_at or self.player, dt)
        show.now, show.dt = now, 0 if held else dt
        show.effects.time = show.time = show.time + show.dt
        show.bubbles.clear()
        for floater in show.floaters:
            floater.age += show.dt
        show.floaters = [floater for floater in show.floaters if floater.age < FLOATER_S]

        show.scenery.animate(show.dt)
        show.flights.draw(renderer.movers, show.dt)
        self._crew.draw(self._fishery.fishing_towards())
        self._fishery.draw(self._crew.player)
        for part in self._parts:
            part.draw()
        draw_walk_goal(show)
        if self.guide_to:
            draw_guide(show, self.guide_to)
        renderer.stage.set_moment(show.time, (*self.player, 0.95))
        renderer.flush()

    def _build(self, bought: ev.Bought) -> None:
        show, shore = self.show, self.show.game.rules.shore
        show.scenery.show(show.game.world.upgrades, animated=True)
        self._crew.refit()
        self._crew.cheer()
        show.effects.sparkles((*shore.tiles.get(bought.upgrade, self.player), 0.1))
        for placing in shore.props:
            if (placing.needs, placing.level) != (bought.upgrade, bought.level):
                continue
            at = in_world(placing, (0, 0, 0.2))
            if placing.arrives == "sailing":
                self.camera.visit((at[0] + 1.5, at[1]), _HARBOUR_VISIT_S)
                show.cues.append(("effect/yacht_horn", (*self.player, 0)))
            elif placing.arrives == "rising":
                show.effects.dust(at)
                show.cues.append(("effect/build", at))
