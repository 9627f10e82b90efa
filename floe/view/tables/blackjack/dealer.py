"""The dealer, whose hands and eyes go to whatever she is moving."""

import math

from floe.kit.wardrobe import Appearance, Role, dress
from floe.render.crowd import Pose
from floe.sim.core.seasons import Season
from floe.view.motion import Vector, approach, bearing, clamp, shortest_turn
from floe.view.tables.blackjack.layout import DEALER_AT
from floe.view.tables.table import Table

# The default build is the one that gets a suit, and teal makes it an ivory dinner jacket.
_APPEARANCE = Appearance(skin="honey", hair="ginger", cut="bob", eyes="lashes", extra="earrings", top="teal")
_ARM_M, _MOST_STRETCH_M, _MOST_TURN = 0.38, 0.36, 0.85
# Any larger, and her head would take the room that the cards need in the picture.
_SIZE = 0.84
_WATCHES_WITHIN_M, _WAVE_S = 5, 1.4


class Dealer:
    def __init__(self, table: Table) -> None:
        self._table, self._look = table, dress(_APPEARANCE, Role.DINER, Season.SUMMER)
        self._pose = Pose(*table.at(DEALER_AT), table.facing, size=_SIZE)
        self._target: Vector = DEALER_AT
        self._reaches_until = self._waves_until = -math.inf

    def reach(self, target: Vector, seconds: float) -> None:
        self._target, self._reaches_until = target, self._table.timeline.now + seconds

    def wave(self) -> None:
        self._waves_until = self._table.timeline.now + _WAVE_S

    def draw(self) -> None:
        table, pose, dt = self._table, self._pose, self._table.show.dt
        is_reaching, player = table.timeline.now < self._reaches_until, table.crew.player.pose
        x, y = table.at(self._target)[:2] if is_reaching else (player.x, player.y)
        away = math.hypot(x - pose.x, y - pose.y)
        turn = shortest_turn(bearing(x - pose.x, y - pose.y) - table.facing)
        turn = clamp(turn, -_MOST_TURN, _MOST_TURN) * (away < _WATCHES_WITHIN_M)
        stretch = clamp(away - _ARM_M, 0, _MOST_STRETCH_M)
        pose.heading = approach(pose.heading, table.facing + turn * 0.8 * is_reaching, 12, dt)
        pose.glance = approach(
            pose.glance, 0 if is_reaching else turn * (0.12 if table.is_open else 0.7), 8, dt
        )
        pose.work = approach(pose.work, (1 + stretch) * is_reaching, 13, dt)
        pose.wave = approach(pose.wave, table.timeline.now < self._waves_until, 10, dt)
        table.show.renderer.crowd.add(self._look, pose)
