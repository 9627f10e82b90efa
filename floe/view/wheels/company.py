"""The croupier, and the guest who takes the player's side."""

import math

from floe.kit.props.roulette import FELT_Z, HUB, RAKE_M
from floe.kit.wardrobe import Appearance, Role, dress
from floe.render.movers import copy_at
from floe.sim.core.geometry import Point
from floe.sim.core.seasons import Season
from floe.view.figure import Figure
from floe.view.motion import Vector, approach, bearing, clamp, overshoot
from floe.view.show import Speech
from floe.view.tables.table import Table
from floe.view.tables.timeline import Glide

POST: Vector = (0.72, 0.98, 0)
# The guest stands at the end of the table, or behind it in a window that is too narrow for that.
_AT_THE_END: Vector = (-1.8, 0.12, 0)
_BEHIND: Vector = (-1.05, 1.3, 0)
_AT_THE_WHEEL: Vector = (0.24, 0.92, 0)
_RAKE_RESTS: Vector = (1.24, 0.46, FELT_Z)
_CROUPIER = Appearance(
    build="woman", skin="tan", hair="black", cut="bun", eyes="lashes", extra="earrings", height="tall"
)
_GUEST = Appearance(
    skin="peach",
    hair="grey",
    eyes="happy",
    mouth="grin",
    extra="moustache",
    top="yellow",
    evening_hat="bowler",
    height="short",
)
_REMARK_S, _POP_S, _PICKS_UP_S = 2.2, 0.25, 0.25


class _Person:
    def __init__(self, table: Table, at: Vector) -> None:
        self._table, self._place = table, Glide(table.timeline, at)
        self._figure = Figure(table.at(at)[:2], table.facing)
        self._figure.pose.z = table.at(at)[2]
        self._waves_until = 0.0

    def wave(self, seconds: float = 1.4) -> None:
        self._waves_until = self._table.show.time + seconds

    @property
    def _is_waving(self) -> bool:
        return self._table.show.time < self._waves_until

    def _move(self, watching: Point) -> None:
        table, pose, dt = self._table, self._figure.pose, self._table.show.dt
        (x, y, z), (to_x, to_y, _) = table.at(self._place.value), table.at((*watching, 0))
        self._figure.move((x, y), dt, facing=bearing(to_x - x, to_y - y), ground=z)
        pose.wave = approach(pose.wave, self._is_waving, 12, dt)


class Croupier(_Person):
    def __init__(self, table: Table) -> None:
        super().__init__(table, POST)
        self._rake = Glide(table.timeline, _RAKE_RESTS)
        self._is_reaching, self._held = False, 0.0

    @property
    def voice_at(self) -> Vector:
        x, y, _ = self._place.value
        return x, y, 1.68

    def go_to_the_wheel(self, seconds: float) -> float:
        self._is_reaching = True
        return self._place.to(_AT_THE_WHEEL, seconds)

    def let_go(self) -> None:
        self._is_reaching = False

    def go_back(self, seconds: float) -> float:
        return self._place.to(POST, seconds)

    def rake_to(self, at: Vector | None, seconds: float) -> float:
        """With nowhere to go, it is put by."""
        return self._rake.to(at or _RAKE_RESTS, seconds)

    def draw(self, watching: Point) -> None:
        table, pose, dt = self._table, self._figure.pose, self._table.show.dt
        is_raking = self._rake.goal != _RAKE_RESTS
        self._move(HUB[:2] if self._is_reaching else self._rake.value[:2] if is_raking else watching)
        pose.work = approach(pose.work, 1.3 if self._is_reaching else 0, 10, dt)
        self._held = clamp(self._held + (dt if is_raking else -dt) / _PICKS_UP_S)
        pose.hand_out, pose.hand_up = 0.42 * self._held, 0.34 * self._held
        look = dress(_CROUPIER, Role.STEWARD, Season.SPRING)
        table.show.renderer.crowd.add(look, pose)
        self._draw_rake(pose.hand(look), self._held)

    def _draw_rake(self, hand: Vector, held: float) -> None:
        """Its handle runs through her hand, or lies along the rail."""
        table = self._table
        head, (x, y, z) = table.at(self._rake.value), _RAKE_RESTS
        resting = table.at((x - 0.1, y + 1, z + 0.25))
        dx, dy, dz = (r + (h - r) * held - own for r, h, own in zip(resting, hand, head, strict=True))
        length = 0.45 + (math.hypot(dx, dy, dz) - 0.35) * held
        heading, pitch = math.degrees(bearing(dx, dy)), math.degrees(math.atan2(dz, math.hypot(dx, dy)))
        row = copy_at(*head, heading, pitch, s=(1, length / RAKE_M, 1))
        table.show.renderer.movers.add("roulette_rake", row)


class Guest(_Person):
    def __init__(self, table: Table) -> None:
        super().__init__(table, _AT_THE_END)
        self._remark, self._remarked_at, self._frets_until = "", -math.inf, 0.0

    def cheer(self, remark: str, seconds: float) -> None:
        self.wave(seconds)
        self._remark, self._remarked_at = remark, self._table.show.time

    def keep_in_sight(self, *, behind: bool) -> None:
        if (place := _BEHIND if behind else _AT_THE_END) != self._place.goal:
            self._place.to(place, 0.9)

    def wince(self) -> None:
        self._frets_until = self._table.show.time + 1.5

    def draw(self, watching: Point) -> None:
        table, show, pose = self._table, self._table.show, self._figure.pose
        self._move((0.6, -1.6) if self._is_waving else watching)
        if self._is_waving:
            left = self._waves_until - show.time
            pose.z = table.at(_AT_THE_END)[2] + 0.14 * abs(math.sin(left * 8))
        mood = "bored" if show.time < self._frets_until else ""
        show.renderer.crowd.add(dress(_GUEST, Role.DINER, Season.SPRING), pose, mood)
        since, lasts = show.time - self._remarked_at, _REMARK_S * show.prompter.patience
        if since < lasts:
            size = overshoot(min(since, lasts - since) / _POP_S)
            show.speeches.append(Speech(table.at((*self._place.value[:2], 1.6)), self._remark, size))
