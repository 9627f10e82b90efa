"""Marks in the world that point: the tutorial's arrow, the pad under the mouse, and the end of a walk."""

import math

from floe.kit.palette import GOLD, WHITE
from floe.render.movers import copy_at
from floe.sim.core.geometry import Point
from floe.view.camera import HEADING, on_the_ground
from floe.view.show import Show

ARROW_TOP_M = 2.3
_UNIT_M, _ON_IT_M = 0.02, 1.1
_BEHIND_M, _OVER_IT_M = 1.6, 1.4


def arrow_lift(show: Show, at: Point) -> float:
    """The cellar's pads lie right against what they work, so there the arrow hangs over that too."""
    east, north = on_the_ground(0, _BEHIND_M)
    is_backed = show.game.is_below and not show.game.site.walls.is_clear(at, (at[0] + east, at[1] + north))
    return _OVER_IT_M * is_backed


def draw_guide(show: Show, at: Point) -> None:
    """The ring alone is left once the player stands there, where the arrow would go through their head."""
    beat, (x, y) = math.sin(show.time * 4.5), show.game.position
    ground = show.ground(*at)
    if math.hypot(x - at[0], y - at[1]) > _ON_IT_M:
        sway = HEADING + 22 * math.sin(show.time * 2)
        height = ground + 0.95 + arrow_lift(show, at) + 0.2 * beat
        show.renderer.movers.add("guide_arrow", copy_at(*at, height, sway, s=1.15))
    show.renderer.decals.lay_in_world((*at, ground + 0.07), 0, 0, _UNIT_M)
    show.renderer.decals.ring(0, 0, 60 + 4 * beat, 7, GOLD)


def draw_pointed_at(show: Show, pad: Point | None) -> None:
    if pad and math.dist(pad, show.game.position) > _ON_IT_M and not show.scenery.is_roofed_over(pad):
        decals = show.renderer.decals
        decals.lay_in_world((*pad, show.ground(*pad) + 0.08), 0, 0, _UNIT_M)
        decals.panel(0, 0, 108, 108, WHITE, 54, opacity=0.18)
        decals.ring(0, 0, 54, 5, WHITE)


def draw_walk_goal(show: Show) -> None:
    player = show.game.player
    if player.steering == (0, 0) and show.game.now < player.walk.ends:
        goal, landing = player.walk.path[-1], max(0.0, 1 - (show.now - player.walk.starts) / 200)
        show.renderer.decals.lay_in_world((*goal, show.ground(*goal) + 0.07), 0, 0, _UNIT_M)
        show.renderer.decals.ring(0, 0, 14 + 14 * landing, 4, WHITE)
