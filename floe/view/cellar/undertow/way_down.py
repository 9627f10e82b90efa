"""The tunnel and the club's doors: how the view closes in on the way, and what is drawn at either end."""

import math

from floe.render.movers import copy_at
from floe.render.stagecraft import Stagecraft
from floe.sim.core.geometry import Box, Point, distance
from floe.sim.game import Game
from floe.sim.undertow.way_in import UNDERTOW
from floe.view.cellar.scenery import CellarScenery
from floe.view.cellar.undertow import air
from floe.view.cellar.undertow.outlook import CLUB, UNDERTOW_SIDE, Outlook, is_deep
from floe.view.cellar.undertow.tunnel import Tunnel
from floe.view.motion import approach, clamp, smooth
from floe.view.show import Show

_TUNNEL_DISTANCE, _CLUB_DISTANCE, _SIDE_ROOM_DISTANCE = 18.5, 26, 19.5
_SIDE_ROOMS = ("harrys_office", "card_room", "vip_room")
_CLOSING_RATE, _DARKEST = 3, 0.92
_SMOKE_SEEN_FROM_Y = 0
_DOORS_OPEN_M, _DOORS_SWING_S, _DOORS_DEGREES = 2.5, 0.3, 88
# The camera is drawn this share of the way, east and north, to the middle of the back wall of the room.
_DRAWN_IN_THE_CLUB, _DRAWN_IN_A_SIDE_ROOM, _FURTHEST_AHEAD_M = (0.15, 0.3), (0.55, 0.5), 2.8


def distance_in(game: Game) -> float:
    """How far back the camera stands, or 0 if the player is not in the Undertow."""
    at = game.position
    if CLUB.holds(at):
        return _SIDE_ROOM_DISTANCE if _side_room(game) else _CLUB_DISTANCE
    return _TUNNEL_DISTANCE if UNDERTOW_SIDE.holds(at) else 0


def _side_room(game: Game) -> Box | None:
    at, rooms = game.position, game.rules.cellar.rooms
    return next((rooms[name].box for name in _SIDE_ROOMS if rooms[name].box.holds(at)), None)


class WayDown:
    def __init__(self, show: Show, scenery: CellarScenery) -> None:
        self._show, self._scenery, self._tunnel = show, scenery, Tunnel(show)
        self._doors = scenery.placings("club_doors")[0].at
        self._hinges = [scenery.spot(f"club_doors.hinge_{leaf}") for leaf in (1, 2)]
        self._singer, self._room = (
            scenery.spot("stage_apron.singer"),
            show.game.rules.cellar.rooms["club"].box,
        )
        self._closed_in = float(distance_in(show.game) == _TUNNEL_DISTANCE)
        self._ajar, self._were_opening = 0.0, False

    def lean(self) -> Point | None:
        """How far from the player the camera looks, while they are in the Undertow."""
        show = self._show
        if not CLUB.holds(show.watched):
            return (0, -0.6) if UNDERTOW_SIDE.holds(show.watched) else None
        side_room, (x, y) = _side_room(show.game), show.watched
        room, (across, along) = (
            (side_room, _DRAWN_IN_A_SIDE_ROOM) if side_room else (self._room, _DRAWN_IN_THE_CLUB)
        )
        return (room.middle[0] - x) * across, min((room.north - y) * along, _FURTHEST_AHEAD_M)

    def draw(self, *, is_steady: bool, is_boss_night: bool) -> None:
        """Before the scenery is culled. The bulbs don't flicker for a player who wants it steady."""
        show, is_open = self._show, self._is_open
        # A boss's crowd needs every triangle, and takes the camera back until the club's edge would show.
        is_crowded_out = is_boss_night and not UNDERTOW_SIDE.holds(show.watched)
        is_shrouded = is_crowded_out or (show.is_smoky and not show.dial("smoke"))
        outlook = Outlook(is_shrouded, is_deep(show.watched)) if is_open else Outlook()
        self._scenery.leave_out(outlook)
        show.outlook = outlook if any(outlook) else None
        if not is_open:
            return
        in_the_tunnel = distance_in(show.game) == _TUNNEL_DISTANCE
        self._closed_in = approach(self._closed_in, in_the_tunnel, _CLOSING_RATE, show.dt)
        show.renderer.stage.close_in(_DARKEST * self._closed_in * (1 - show.dial("directed")))
        self._tunnel.draw(is_steady=is_steady)
        self._swing_the_doors()

    def light_the_air(self, craft: Stagecraft) -> None:
        show = self._show
        if not self._is_open:
            return
        self._tunnel.light_the_air(craft)
        air.from_the_door(show, craft)
        if show.is_in_view(*self._doors, margin=0.5):
            air.from_the_doors(show, craft, self._doors, smooth(self._ajar))
        if show.is_in_view(*self._singer, margin=0.4):
            air.spotlight(show, craft, self._singer)
        if show.is_smoky and show.watched[1] < _SMOKE_SEEN_FROM_Y:
            air.smoke_over_the_club(show, craft, self._doors)

    @property
    def _is_open(self) -> bool:
        return self._show.game.world.upgrades.has(UNDERTOW)

    def _swing_the_doors(self) -> None:
        """Into the club. The first time, a scene opens them."""
        show = self._show
        is_near = distance(show.watched, self._doors) < _DOORS_OPEN_M
        are_opening = show.dial("doors") > 0 if show.is_smoky else is_near
        if are_opening != self._were_opening:
            show.cues.append(("effect/door_swing" if are_opening else "effect/heavy_door", (*self._doors, 1)))
        self._were_opening = are_opening
        self._ajar = clamp(self._ajar + math.copysign(show.dt / _DOORS_SWING_S, are_opening - 0.5))
        if show.is_in_view(*self._doors):
            turn = _DOORS_DEGREES * smooth(self._ajar)
            leaves = (
                copy_at(*hinge, h=side * (90 + turn))
                for hinge, side in zip(self._hinges, (-1, 1), strict=True)
            )
            show.renderer.movers.add("club_door_leaf", b"".join(leaves))
