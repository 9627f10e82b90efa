"""The belt and its plates, the chefs inside it, the cooks who toss to them, and the menu tags."""

import math
from functools import partial

from floe.kit.wardrobe import Role, dress, mix
from floe.render.crowd import Pose
from floe.render.movers import copy_at
from floe.sim.restaurant.belt import Belt
from floe.sim.restaurant.kitchen import Chef, CookingBegan, Kitchen
from floe.sim.restaurant.map import BELT, FISH, RICE, BeltSpot
from floe.view.camera import PITCH, TO_CAMERA
from floe.view.flights import Flight
from floe.view.hold_ups import HoldUps
from floe.view.motion import Vector, ahead, approach, overshoot, smooth
from floe.view.restaurant.diners import PLATE_RIMS
from floe.view.show import Show

_BELT_TOP_M, _BOARD_TOP_M, _BOARD_REACH_M = 0.72, 0.63, 0.75
_TOQUE_TRACK, _MENU_TRACK = "kitchen_crew", "chefs_specials"
_TOSSED = {FISH: "slice", RICE: "rice"}
_MOST_TAGS, _TAG_GAP_M, _DISHES = 16, 0.41, 8
_THROW_S = 0.3
# A tag is gone within the first of these from the line of sight to the player, and whole beyond the second.
_TAG_GONE_M, _TAG_WHOLE_M = 0.8, 1.3


def round_the_belt(belt: BeltSpot, share: float) -> tuple[float, float, float]:
    """The point so far round, and the heading there in degrees."""
    half, along = divmod(share % 1 * belt.length_m, belt.length_m / 2)
    turned = max(0.0, along - belt.straight_m) / belt.radius_m
    east = min(along, belt.straight_m) - belt.straight_m / 2 + belt.radius_m * math.sin(turned)
    north, side = -belt.radius_m * math.cos(turned), -1 if half else 1
    return belt.centre[0] + side * east, belt.centre[1] + side * north, math.degrees(turned) - 90 * side


class KitchenView:
    def __init__(self, show: Show) -> None:
        self._show, self._hold_ups, shore = show, HoldUps(show), show.game.rules.shore
        self._spot, self._bar = shore.premises.belt, show.scenery.placings("sushi_bar")[0]
        self._chefs = [Pose(x, y, heading=math.pi) for x, y in shore.premises.chefs]
        self._cooks = {
            one.cooks: Pose(*one.at, heading=math.radians(one.heading)) for one in shore.extras if one.cooks
        }
        self._dishes: dict[int, tuple[CookingBegan, float]] = {}
        self._hired_at: dict[int, float] = {}
        self._threw_at = -math.inf
        self._filled: list[bool] | None = None
        show.tops[BELT] = lambda: (*self._spot.centre, _BELT_TOP_M)
        self.refit(popping=False)

    def refit(self, popping: bool = True) -> None:
        for kitchen in self._show.game.site.jobs_of(Kitchen):
            for chef in kitchen.actors(self._show.game.site):
                self._hired_at.setdefault(chef.index, self._show.time if popping else -math.inf)
                self._show.tops[chef.hands.name] = partial(self.board, chef.index)

    def board(self, chef: int) -> Vector:
        pose = self._chefs[chef % len(self._chefs)]
        return pose.x, pose.y - _BOARD_REACH_M, _BOARD_TOP_M

    def cooking(self, event: CookingBegan) -> None:
        show, board = self._show, self.board(event.chef)
        self._dishes[event.chef], self._threw_at = (event, show.time), show.time
        for stock, good in _TOSSED.items():
            toss = Flight(good, show.tops[stock](), lambda: board, event.toss / 1000, 2.0, spin=(120, 360, 0))
            toss.size = toss.end_size = 0.6 if good == "rice" else 0.85
            show.flights.launch(toss)

    def draw(self) -> None:
        show = self._show
        if not (show.game.site.jobs_of(Kitchen) and show.scenery.is_in_place(self._bar)):
            return
        kitchen = show.game.site.jobs_of(Kitchen)[0]
        chefs = kitchen.actors(show.game.site)
        self._draw_belt(kitchen.belt, chefs)
        for chef in chefs:
            self._draw_chef(chef, kitchen)
        self._draw_cooks({kitchen.waits_for(chef, show.game.site) for chef in chefs})
        self._draw_menu()

    def _draw_belt(self, belt: Belt, chefs: list[Chef]) -> None:
        show, movers = self._show, self._show.renderer.movers
        filled = belt.actors(show.game.site)[0].filled
        before, self._filled = self._filled or filled, list(filled)
        if not show.is_in_view(*self._spot.centre, margin=0.5):
            return
        for slot, has_plate in enumerate(filled):
            x, y, heading = round_the_belt(self._spot, (slot + show.now / belt.step) / belt.slots)
            movers.add("belt_slat", copy_at(x, y, _BELT_TOP_M, heading))
            rim = PLATE_RIMS[slot % len(PLATE_RIMS)]
            if has_plate and not before[slot]:
                board = min((self.board(chef.index) for chef in chefs), key=lambda board: abs(board[0] - x))
                show.flights.launch(
                    Flight(
                        "plate", board, partial(_just, (x, y, _BELT_TOP_M)), 0.2, 0.35, (BELT, slot), tint=rim
                    )
                )
            elif has_plate and not show.flights.arriving[BELT, slot]:
                movers.add("plate", copy_at(x, y, _BELT_TOP_M + 0.015, heading, tint=rim))

    def _draw_chef(self, chef: Chef, kitchen: Kitchen) -> None:
        show, pose, (x, y, z) = self._show, self._chefs[chef.index % len(self._chefs)], self.board(chef.index)
        dish, began = self._dishes.get(chef.index, (CookingBegan(chef.index, 0, 0), -math.inf))
        is_slicing = dish.toss <= (show.time - began) * 1000 < dish.toss + dish.slicing
        pose.work = approach(pose.work, is_slicing, 18, show.dt)
        pose.size = overshoot((show.time - self._hired_at.get(chef.index, -math.inf)) * 2.5)
        self._draw_in_whites(pose, chef.index)
        chop = pose.work * abs(math.sin(show.time * 16))
        show.renderer.movers.add("knife", copy_at(x + 0.3, y + 0.25, z + 0.03 + 0.12 * chop, 140, 25 * chop))
        waits_for = kitchen.waits_for(chef, show.game.site)
        if is_slicing or waits_for == "customers":
            show.renderer.movers.add("slice" if is_slicing else "plate", copy_at(x, y, z, s=0.8))
        # The cooks do the asking for fish and rice.
        self._hold_ups.show(chef.id, waits_for if waits_for == "customers" and not chef.index else "", pose)

    def _draw_cooks(self, lacking: set[str]) -> None:
        show = self._show
        for index, (stock, pose) in enumerate(self._cooks.items()):
            is_out = bool(lacking & set(_TOSSED.values())) and not show.game.site.stocks[stock].count
            pose.wave = approach(pose.wave, is_out or show.time - self._threw_at < _THROW_S, 14, show.dt)
            self._draw_in_whites(pose, 10 + index)
            self._hold_ups.show(stock, _TOSSED[stock] if is_out else "", pose)

    def _draw_in_whites(self, pose: Pose, who: int) -> None:
        show, toque = self._show, self._show.game.world.upgrades.level(_TOQUE_TRACK)
        if show.is_in_shot(pose.x, pose.y):
            show.renderer.crowd.add(dress(mix(40 + who), Role.CHEF, show.season, rank=min(toque, 8)), pose)

    def _draw_menu(self) -> None:
        """A tag for each of the chef's specials. Those that would hide the player shrink out of the way."""
        show, (x, y, z) = self._show, self._show.scenery.spot("menu_rack.tags")
        tags = min(_MOST_TAGS, show.game.world.upgrades.level(_MENU_TRACK))
        east, north = ahead(TO_CAMERA, (z - 1.2) / math.tan(math.radians(PITCH)))
        in_the_way = (show.watched[0] + east, show.watched[1] + north)
        for index in range(tags if show.is_in_view(x, y, z, margin=0.3) else 0):
            across = x + (index - (tags - 1) / 2) * _TAG_GAP_M
            size = smooth((math.dist((across, y), in_the_way) - _TAG_GONE_M) / (_TAG_WHOLE_M - _TAG_GONE_M))
            if size and (not show.close_up or show.is_in_shot(across, y, z)):
                show.renderer.movers.add("menu_tag", copy_at(across, y, z, s=size))
                show.renderer.decals.again(self._paint_tag, index, (across, y - 0.04, z - 0.3 * size), size)

    def _paint_tag(self, index: int, at: Vector, size: float) -> None:
        self._show.renderer.decals.lay_in_world(at, 0, 90, size)
        self._show.renderer.decals.icon(f"dish_{index % _DISHES + 1}", 0, 0, 0.36)


def _just(spot: Vector) -> Vector:
    return spot
