"""The chef behind the counter, who watches the order and takes it all to heart."""

import math
from enum import Enum, auto
from typing import NamedTuple

from floe.kit.props.shift.chef import NECK_M, SHOULDER
from floe.render.canvas import CENTRE
from floe.view.motion import approach, clamp, smooth, swing
from floe.view.shift.framing import PITCH, Framing, Stand
from floe.view.show import Staging

_HEIGHT_M, _BEHIND_THE_EDGE_M = 2.66, 0.9
# How far below the counter's edge his waist is, and how much less than the wall he leans back.
_SUNK_M, _TIP = 0.24, 5
_POSING_RATE = 16
_BLINK_EVERY_S, _BLINK_S = 3.3, 0.13
_GLANCE_S = 0.7
_UNITS_A_LINE = 20


class Feeling(Enum):
    CALM = auto()
    ANXIOUS = auto()
    CHEERING = auto()
    WINCING = auto()
    BOWING = auto()


class _Pose(NamedTuple):
    """In degrees. Arms are raised sideways from straight up, and reach forwards."""

    arms: float
    reach: float
    nod: float
    bow: float = 0


_LOOKS = {
    Feeling.CALM: ("smiling", _Pose(arms=140, reach=-62, nod=2)),
    Feeling.ANXIOUS: ("anxious", _Pose(arms=215, reach=-70, nod=4)),
    Feeling.CHEERING: ("glad", _Pose(arms=48, reach=14, nod=-9)),
    Feeling.WINCING: ("wincing", _Pose(arms=8, reach=52, nod=8, bow=5)),
    Feeling.BOWING: ("restful", _Pose(arms=195, reach=-50, nod=16, bow=20)),
}
_LASTS_S = {Feeling.CHEERING: 0.9, Feeling.WINCING: 0.9, Feeling.BOWING: 1.8}


class Chef:
    def __init__(self, show: Staging, framing: Framing) -> None:
        self._show = show
        self._feeling, self._felt_s = Feeling.CALM, math.inf
        self._pose = _LOOKS[Feeling.CALM][1]
        self._turn, self._glance, self._glanced_s = 0.0, 0.0, math.inf
        self.refit(framing)

    def refit(self, framing: Framing) -> None:
        box = framing.layout.chef
        edge = framing.depth_of(framing.under(box.x, box.bottom))
        at = framing.at_depth(box.x, box.bottom, edge + _BEHIND_THE_EDGE_M)
        size = box.height * framing.pixel_m(at) / _HEIGHT_M
        self._stand = Stand(at, (size, size, size), pitch=-PITCH).part(z=-_SUNK_M, p=_TIP)

    def feel(self, feeling: Feeling) -> None:
        self._feeling, self._felt_s = feeling, 0

    def glance_at(self, x: float) -> None:
        self._glance, self._glanced_s = clamp((x - self._stand.at[0]) * 5, -20, 20), 0

    def draw(self, *, is_pressed: bool, is_watching: bool) -> None:
        """He sweats while he `is_pressed` for time, and looks down while he `is_watching` the board."""
        time, dt, movers = self._show.time, self._show.dt, self._show.renderer.movers
        self._felt_s, self._glanced_s = self._felt_s + dt, self._glanced_s + dt
        feeling = self._feeling
        if self._felt_s > _LASTS_S.get(feeling, 0):
            feeling = Feeling.ANXIOUS if is_pressed else Feeling.CALM
        face, goal = _LOOKS[feeling]
        if feeling in (Feeling.CALM, Feeling.ANXIOUS):
            goal = goal._replace(nod=goal.nod + 8 * is_watching)
            face = (
                "restful" if face == "smiling" and time % _BLINK_EVERY_S > _BLINK_EVERY_S - _BLINK_S else face
            )
        self._pose = pose = _Pose(
            *(approach(*pair, _POSING_RATE, dt) for pair in zip(self._pose, goal, strict=True))
        )
        looking = self._glance if self._glanced_s < _GLANCE_S else 5 * math.sin(time * 0.7)
        self._turn = approach(self._turn, looking, _POSING_RATE, dt)

        hop = 0.3 * abs(swing(self._felt_s, 2.2, 0.4)) * (feeling is Feeling.CHEERING)
        shake = 20 * swing(self._felt_s, 5, 0.3) * (feeling is Feeling.WINCING)
        body = self._stand.part(z=hop + 0.018 * math.sin(time * (9 if is_pressed else 2.2)), p=pose.bow)
        head = body.part(0, -0.08, NECK_M - 0.12, h=self._turn + shake, p=pose.nod)
        movers.add("shift_chef_body", body.copy())
        movers.add("shift_chef_head", head.copy())
        movers.add(f"shift_chef_{face}", head.copy())
        for side in (-1, 1):
            arm = body.part(side * SHOULDER[0], *SHOULDER[1:], p=pose.reach, r=side * pose.arms)
            movers.add("shift_chef_arm", arm.copy())
        self._letter_headband(head)
        if is_pressed:
            self._draw_sweat(head)

    def _letter_headband(self, head: Stand) -> None:
        renderer = self._show.renderer
        for sign in renderer.library.props["shift_chef_head"].signs:
            text, decals = self._show.words(f"signs.{sign.text}"), renderer.decals
            height = head.scale[0] * min(sign.size, sign.width / decals.width(text, 1))
            decals.lay_in_world(
                head.point(*sign.at), head.heading, sign.tilt + head.pitch, height / _UNITS_A_LINE
            )
            decals.text(text, 0, 0, _UNITS_A_LINE, sign.color, CENTRE)

    def _draw_sweat(self, head: Stand) -> None:
        for side, lag in ((-1, 0), (1, 0.5)):
            share = (self._show.time * 1.3 + lag) % 1
            size = 1.1 * smooth(share * 5) * smooth((1 - share) * 5)
            drop = head.part(side * (0.66 + 0.1 * share), -0.56, 0.85 - 0.55 * share**2, s=size)
            self._show.renderer.movers.add("shift_sweat", drop.copy())
