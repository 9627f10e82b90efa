"""The shore as it is seen: mirrors a game, and animates its events."""

import math

from floe.content.text import Words
from floe.kit.palette import GOLD
from floe.kit.wardrobe import Role
from floe.render.renderer import Renderer
from floe.sim.core import events as ev
from floe.sim.core.geometry import Point
from floe.sim.core.pads import Pad, pads_underfoot
from floe.sim.core.world import STAGE_UP
from floe.sim.game import Game
from floe.sim.market.fishing import Hooked
from floe.sim.restaurant.dining import Dished
from floe.sim.restaurant.farm import Reaped
from floe.sim.restaurant.kitchen import CookingBegan
from floe.sim.restaurant.station import Tipped
from floe.view.camera import DISTANCE
from floe.view.market.fishery import Fishery
from floe.view.motion import Vector
from floe.view.pieces import in_world
from floe.view.restaurant.diners import Diners
from floe.view.restaurant.farm import FarmView
from floe.view.restaurant.kitchen import KitchenView
from floe.view.restaurant.traffic import Traffic
from floe.view.salon.company import Company
from floe.view.scene import Scene
from floe.view.shore.goods import Goods
from floe.view.shore.her_house import HerHouse
from floe.view.shore.life import Life
from floe.view.shore.scenery import ShoreScenery
from floe.view.shore.visitors import Visitors
from floe.view.show import Floater

# Built ahead of need, so that the first catch or sale does not stall a frame.
MOVING_PROPS = """
    slice fish bill coin tray flyer snowmobile car fishing_boat buoy guide_arrow pad_disc tile_plate
    rod bobber line cleaver harpoon_gun harpoon_bolt net_bag bin_lid
    plate empty_plate box rice rice_clump belt_slat knife menu_tag water_wheel hatch
""".split()  # noqa: SIM905
STAGE_UP_S = 6.6
_STAGE_DISTANCES = (DISTANCE, DISTANCE * 1.2)
_SALON_DISTANCE, _LANDMARK_DISTANCE = 23, 14
_LANDMARK_AHEAD_M = 1.0
# The player reads the statue's plaque from one side, so as not to hide it.
_BESIDE_THE_PLAQUE_M, _FACING_THE_PLAQUE = 0.55, math.radians(50)
_STAGE_UP_SIGHT, _STAGE_UP_DISTANCE = (-7.0, -10.0), DISTANCE * 2.6
_TOO_DARK_TO_DRIVE = 0.15
_NOWHERE = (1000.0, 1000.0)
_HARBOUR_VISIT_S, _HARBOUR_DISTANCE = 5.5, 42


class ShoreScene(Scene):
    def __init__(self, game: Game, renderer: Renderer, scenery: ShoreScenery, words: Words) -> None:
        super().__init__(game, renderer, scenery, words)
        show, self._scenery = self.show, scenery
        scenery.set_sky(show.season, dusk=game.world.stage > 1, raining=False, at_once=True)
        self.her_house = HerHouse(show)
        self._visitors, self._fishery, self._goods = Visitors(show), Fishery(show), Goods(show, self.crew)
        self._traffic = self.crew.traffic = Traffic(show)
        self._diners, self._kitchen, self._farm = (
            Diners(show, self._traffic),
            KitchenView(show),
            FarmView(show),
        )
        self._parts = (self._diners, self._kitchen, self._farm, self._goods, Life(show), Company(show))
        self._roof_stays_until = 0.0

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
            case Tipped():
                text = self.show.words("floor.paid", amount=self.show.words.cash(event.amount))
                self.show.floaters.append(Floater((*game.position, 2), text, color=GOLD))
                self.show.effects.sparkles((*game.position, 0))
            case ev.Unlocked():
                self.show.effects.sparkles(self.show.tile(event.tile))
            case ev.Bought():
                self._build(event)

    def locate(self, event: ev.Event) -> Vector | None:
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

    def _distance(self) -> float:
        game = self.show.game
        if self._landmark():
            return _LANDMARK_DISTANCE
        is_aboard = self.show.scenery.room_at(game.position) is not None
        return _SALON_DISTANCE if is_aboard else _STAGE_DISTANCES[game.world.stage > 1]

    def _focus(self) -> Point:
        """A landmark stands north of its pad."""
        x, y = self.player
        return (x, y + _LANDMARK_AHEAD_M) if self._landmark() else (x, y)

    def _landmark(self) -> Pad | None:
        """The pad of the one that the player has stopped at."""
        game = self.show.game
        if not (game.player.pads and game.player.is_still(game.now)):
            return None
        return next(iter(pads_underfoot(game.site, "visit")), None)

    def _draw_place(self, dt: float) -> None:
        show = self.show
        if show.time < self._roof_stays_until:
            show.watched = _NOWHERE
        crooning = self.her_house.draw(self.crew.player.pose)
        if crooning is None and not self.is_fitting and (pad := self._landmark()):
            self.crew.stand = (pad.at[0] + _BESIDE_THE_PLAQUE_M, pad.at[1])
            self.crew.stands_facing = _FACING_THE_PLAQUE
        fishing = None if self.is_fitting else self._fishery.fishing_towards()
        self._scenery.set_sky(show.season, dusk=show.game.world.stage > 1, raining=crooning is not None)
        show.scenery.animate(show.dt, show.watched)
        show.flights.draw(show.renderer.movers, show.dt)
        costume = None if crooning is None else Role.CROONER
        self._draw_crew(dt, costume, crooning if fishing is None else fishing, holds_rod=fishing is not None)
        self._fishery.draw(self.crew.player, is_fishing=fishing is not None)
        show.people.clear()
        # No driver is left parked in the road to witness the night's business.
        if show.renderer.stage.mood.night < _TOO_DARK_TO_DRIVE:
            self._visitors.draw()
        for part in self._parts:
            part.draw()

    def _build(self, bought: ev.Bought) -> None:
        show, shore, here = self.show, self.show.game.rules.shore, (*self.player, 0.1)
        self._celebrate(bought)
        self._kitchen.refit()
        self._traffic.refit()
        if bought.upgrade == STAGE_UP:
            self.camera.visit(_STAGE_UP_SIGHT, STAGE_UP_S, _STAGE_UP_DISTANCE, travel_s=1.3)
            self._roof_stays_until = show.time + STAGE_UP_S - 0.6
            show.cues.append(("effect/stage_up", here))
            return
        for placing in shore.props:
            is_new = placing.is_built_by(bought.upgrade, show.game.world.upgrades)
            if not is_new or show.scenery.is_shut_in(placing):
                continue
            at = in_world(placing, (0, 0, 0.2))
            if placing.arrives == "sailing" and not placing.fades_over:
                self.camera.visit((at[0] + 1.5, at[1]), _HARBOUR_VISIT_S, _HARBOUR_DISTANCE)
                show.cues.append(("effect/yacht_horn", here))
            elif placing.arrives == "rising":
                show.effects.dust(at)
                show.cues.append(("effect/build", at))
