"""An item where a player meets it: in someone's arms, in a heap, or going round on the belt."""

from abc import ABC, abstractmethod
from itertools import product

import numpy as np

from floe.kit.mesh import Floats
from floe.kit.props.house_style import BELT_RADIUS, BELT_REACH
from floe.kit.props.sushi_bar import BELT_TOP
from floe.kit.wardrobe import PLAYER, Look, Role, dress, mix
from floe.render.crowd import Pose
from floe.render.movers import copy_at
from floe.render.renderer import Renderer
from floe.sim.restaurant.map import BeltSpot
from floe.view.figure import Figure
from floe.view.heaps import HeapView
from floe.view.restaurant.diners import PLATE_RIMS
from floe.view.restaurant.kitchen import round_the_belt
from floe.viewer.poses import LOOP_S, STEPS_A_S
from floe.viewer.setting import Context, Light, Setting

_CARRIED, _HEAPED, _BELT_SLOTS = 6, 19, 30


def player_in(setting: Setting) -> Look:
    return dress(PLAYER, Role.BELOW if setting.light is Light.CELLAR else Role.CUSTOMER, setting.season)


def _corners(low: tuple[float, ...], high: tuple[float, ...]) -> Floats:
    return np.array(list(product(*zip(low, high, strict=True))))


class Scene(ABC):
    # All that stands on the ground, and the part of it that the camera takes in, if not all.
    extent: Floats
    focus: Floats | None = None
    seconds: float = 0

    def __init__(self, item: str) -> None:
        self._item = item

    @abstractmethod
    def draw(self, renderer: Renderer, setting: Setting, time: float) -> None: ...


class _Carried(Scene):
    extent, seconds = _corners((-0.75, -0.3, 0), (0.35, 0.5, 1.7)), LOOP_S

    def __init__(self, item: str) -> None:
        super().__init__(item)
        self._figure = Figure((0, 0))
        # Long enough for the load to swing to where it is held.
        self._figure.move((0, 0), 1, loaded=True)

    def draw(self, renderer: Renderer, setting: Setting, time: float) -> None:
        figure, look = self._figure, player_in(setting)
        figure.pose.step, figure.pose.stride = time * STEPS_A_S, 1
        renderer.crowd.add(look, figure.pose)
        figure.draw_stack(renderer, look, [self._item] * _CARRIED)


class _Stacked(Scene):
    extent = _corners((-0.6, -0.5, 0), (0.6, 0.5, 0.9))

    def draw(self, renderer: Renderer, setting: Setting, time: float) -> None:
        HeapView(self._item, (0, 0, 0), (2, 2)).draw(renderer.movers, _HEAPED)


class _OnTheBelt(Scene):
    extent = _corners(
        (-BELT_REACH - BELT_RADIUS, -BELT_RADIUS, 0), (BELT_REACH + BELT_RADIUS, BELT_RADIUS, 1)
    )
    focus = _corners((-BELT_REACH - BELT_RADIUS, -BELT_RADIUS - 0.5, 0.4), (2 - BELT_REACH, 0, 1.7))
    # Until each plate has moved up to the next of its colour.
    seconds = 1.2 * len(PLATE_RIMS)

    def draw(self, renderer: Renderer, setting: Setting, time: float) -> None:
        movers, belt = renderer.movers, BeltSpot((0, 0), 2 * BELT_REACH, BELT_RADIUS)
        movers.add("sushi_bar", copy_at(0, 0, 0))
        chef = dress(mix(Role.CHEF.value), Role.CHEF, setting.season, rank=2)
        renderer.crowd.add(chef, Pose(x=0.6 - BELT_REACH, y=0.1, heading=np.pi, work=1))
        for slot in range(_BELT_SLOTS):
            x, y, heading = round_the_belt(belt, (slot + time / self.seconds * len(PLATE_RIMS)) / _BELT_SLOTS)
            movers.add("belt_slat", copy_at(x, y, BELT_TOP, heading))
            rim = PLATE_RIMS[slot % len(PLATE_RIMS)]
            movers.add(self._item, copy_at(x, y, BELT_TOP + 0.015, heading, tint=rim))


SCENES: dict[Context, type[Scene]] = {
    Context.CARRIED: _Carried,
    Context.STACKED: _Stacked,
    Context.BELT: _OnTheBelt,
}
