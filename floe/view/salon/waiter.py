"""The waiter: his beat along the windows, his tray, and the toast that he drinks with each buyer."""

import math
from dataclasses import dataclass

from floe.kit.props.salon.glassware import BOWL_M, STEM_M
from floe.kit.wardrobe import Appearance, Look, Role, dress
from floe.render.crowd import Pose
from floe.render.movers import copy_at
from floe.sim.casino.drinks import CHAMPAGNE, WAITERS_PAD, Bar
from floe.sim.casino.events import Drank, LeftTheGlass, Poured
from floe.sim.core.events import Event
from floe.sim.core.geometry import Point, between, distance
from floe.view.camera import HEADING, TO_CAMERA, on_the_ground
from floe.view.crew import Crew
from floe.view.figure import Figure
from floe.view.motion import Vector, approach, bearing, clamp, mix, shortest_turn, smooth
from floe.view.salon import toast
from floe.view.salon.grips import HANGING, Grip, along, grip_in, in_hand
from floe.view.show import Bubble, Show, Speech
from floe.view.tables.framing import Framing, box
from floe.view.tables.table import Table

# He walks this far either side of his pad's middle, and stops for someone within arm's reach.
BEAT_M, REACH_M, _IN_HIS_WAY_M = 2.0, 1.5, 1.0
_LOOK = Appearance(skin="tan", hair="black", cut="quiff", extra="moustache", height="taller")
_LINES = 3
_STROLL_M_PER_S, _STEP_M_PER_S, _PAUSE_S, _PATIENCE_S = 0.7, 3.0, 2.2, 0.6
# For the toast they stand this far from the middle, and this many degrees from face to face.
_APART_M, _OPENED_OUT = 0.67, 28
_FLUTE_SIZE, _HELD_AT_M, _HANDS_OVER_S, _HICCUP_S = 1.3, 0.07, 0.4, 0.9
_GLANCE, _ROUND_BEHIND_M = 0.9, 1.6
_TRAY = (-0.4, 0.4, 0.66)
_ON_THE_TRAY = ((0.1, 0.09), (0.1, -0.09), (-0.1, 0.09), (-0.1, -0.09))
_BEHIND_HIS_BACK = Grip(-0.06, 0.04)


@dataclass
class _Flute:
    left: float = 1
    # From 0 on the tray to 1 in a hand.
    taken: float = 0
    grip: Grip = HANGING


class Waiter(Table):
    does, steps_back = CHAMPAGNE, False

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        self._middle = show.game.area.pads[WAITERS_PAD].at
        self._floor = show.ground(*self._middle)
        self.figure, self._look = Figure(self._middle), dress(_LOOK, Role.STEWARD, show.season)
        self.figure.pose.z = self._floor
        self.flutes = [_Flute() for _ in _ON_THE_TRAY]
        self._way, self._rested_s = 1, 0.0
        self._is_hailed, self._was_waved_on, self._ignored_s = False, False, 0.0
        # Where he stands for a toast, how far it has got, and how many there have been.
        self._mark: Point | None = None
        self._moment, self._toasts = 0.0, 0
        self._hiccups_at = math.inf

    @property
    def spot(self) -> Point:
        return self.figure.pose.x, self.figure.pose.y

    @property
    def is_busy(self) -> bool:
        glass = self.show.game.world.evening.glass
        return glass is not None and glass.drink == CHAMPAGNE

    def invites(self) -> bool:
        return self._is_hailed or self.is_busy

    def opened(self) -> None:
        if not self.is_busy:
            self.say(self._one_of("offers"))

    def hear(self, event: Event) -> None:
        match event:
            case Poured(drink="champagne"):
                self._toasts += 1
                self.say("", 0.01)
                self.cue("pour")
            case Drank(drink="champagne"):
                self._hiccups_at = self.show.time + _HICCUP_S
                if event.is_one_too_many:
                    self.say(self.show.words("champagne.one_too_many"))
            case LeftTheGlass(drink="champagne"):
                self.say(self.show.words("champagne.left"))

    def draw(self) -> None:
        show, pose = self.show, self.figure.pose
        self._hiccup()
        if show.scenery.is_roofed_over(self._middle):
            return
        before, self._moment = self._moment, self._toast_so_far()
        self._notice_the_player()
        self._set_the_stage()
        self._walk()
        # The player is drawn already, so their glass goes to where their hand is before the hand moves on.
        self._draw_flute(0, self.crew.player.pose, self.crew.look)
        self._raise(self.flutes[0], toast.GUEST, self.crew.player.pose, HANGING)
        self._raise(self.flutes[1], toast.HOST, pose, _BEHIND_HIS_BACK)
        for number in range(1, len(self.flutes)):
            self._draw_flute(number, pose, self._look)
        if self._mark:
            self._mark_the_moments(before)
        show.renderer.crowd.add(self._look, pose)
        show.renderer.movers.add("salver", copy_at(*self._on_the_tray(0, 0)))
        if self.is_staffed and not (self._is_hailed or self._mark or show.is_at_a_table):
            show.bubbles.append(Bubble((*self.spot, self._floor + 2.15), CHAMPAGNE, size=1.15))
        self.voice_at = (*self.spot, self._floor + (1.8 if self._mark else 2.6))

    def _one_of(self, lines: str) -> str:
        return self.show.words(f"champagne.{lines}.{(self._toasts - self.is_busy) % _LINES + 1}")

    def _toast_so_far(self) -> float:
        game = self.show.game
        bar, glass = game.site.jobs.get(WAITERS_PAD), game.world.evening.glass
        if not (glass and self.is_busy and isinstance(bar, Bar)):
            return 0
        return toast.WHOLE * clamp(1 - (glass.empty_at - self.show.now) / bar.drinks[CHAMPAGNE].takes)

    def _notice_the_player(self) -> None:
        """He stops for someone who comes to him, and once for someone who stands in his way."""
        game, was_hailed = self.show.game, self._is_hailed
        gap, is_still = distance(game.position, self.spot), game.player.is_still(game.now)
        self._ignored_s = (
            self._ignored_s + self.show.dt if was_hailed and is_still and not self.is_open else 0
        )
        self._was_waved_on = is_still and (self._was_waved_on or self._ignored_s > _PATIENCE_S)
        is_met = gap < _IN_HIS_WAY_M or (gap < REACH_M and (was_hailed or not is_still))
        self._is_hailed = (is_met and not self._was_waved_on) or (self.is_open and is_still)
        if self._is_hailed and not was_hailed and not self.is_staffed:
            self.say(self.show.words("champagne.closed"))

    def _set_the_stage(self) -> None:
        """They stand side by side, with him on the right, where his tray is not between them."""
        if not self.is_busy:
            self._mark = self.framing = None
        elif not self._mark:
            player, (beat_x, beat_y) = self.show.game.position, self._middle
            x, y = between(player, self.spot, 0.5)
            x, y = clamp(x, beat_x - BEAT_M, beat_x + BEAT_M), max(y, beat_y)
            east, north = on_the_ground(_APART_M, 0)
            self._mark = (x + east, y + north)
            self.framing = Framing(
                box((x - 1, y - 0.5, self._floor + 0.2), (x + 1, y + 0.5, self._floor + 2.1)),
                pitch=22,
                heading=HEADING,
                stand=(x - east, y - north),
                stands_facing=HEADING - 90 - _OPENED_OUT,
            )
            for flute in self.flutes:
                flute.left = 1

    def _walk(self) -> None:
        show, here = self.show, self.spot
        goal, speed = (self._middle[0] + self._way * BEAT_M, self._middle[1]), _STROLL_M_PER_S
        facing = TO_CAMERA
        if self._mark:
            # From further off, he goes round behind the player.
            east, north = on_the_ground(0, clamp(abs(self._mark[0] - here[0]) - 0.3) * _ROUND_BEHIND_M)
            goal, speed = (self._mark[0] + east, self._mark[1] + north), _STEP_M_PER_S
            facing = math.radians(HEADING + 90 + _OPENED_OUT)
        elif self._is_hailed:
            (x, y), goal = show.game.position, here
            facing = bearing(x - here[0], y - here[1])
        elif here == goal:
            self._rest()
        gap = distance(here, goal)
        there = between(here, goal, speed * show.dt / gap) if gap > speed * show.dt else goal
        self.figure.move(there, show.dt, facing=facing, ground=self._floor)
        pose = self.figure.pose
        pose.carry = 1
        # On his beat he looks about him, rather than show the camera the back of his head.
        pose.glance = pose.stride * clamp(shortest_turn(TO_CAMERA - pose.heading), -_GLANCE, _GLANCE)

    def _rest(self) -> None:
        """At the end of his beat, where he fills any empty glass."""
        self._rested_s += self.show.dt
        for flute in self.flutes:
            flute.left = min(1, flute.left + self.show.dt)
        if self._rested_s > _PAUSE_S:
            self._way, self._rested_s = -self._way, 0

    def _raise(self, flute: _Flute, part: toast.Part, pose: Pose, at_rest: Grip) -> None:
        """A toast that is broken off ends with every hand and glass easing back."""
        dt, is_in_hand = self.show.dt, part.takes < self._moment < part.returns
        flute.taken = clamp(flute.taken + (dt if is_in_hand else -dt) / _HANDS_OVER_S)
        if self._mark:
            flute.grip, flute.left = grip_in(part.move, self._moment), part.left_at(self._moment)
        else:
            flute.grip = Grip(*(approach(part, 0, 12, dt) * (abs(part) > 0.01) for part in flute.grip))
        (flute.grip if flute.grip.out else at_rest).take(pose)

    def _on_the_tray(self, right: float, forward: float) -> Vector:
        pose, (x, y, z) = self.figure.pose, _TRAY
        bounce = (0.07 * abs(math.cos(pose.step)) - 0.05) * pose.stride
        return pose.locate(self._look, x + right, y + forward, z + bounce)

    def _draw_flute(self, number: int, holder: Pose, look: Look) -> None:
        if not self.is_staffed:
            return
        movers, flute, (x, y, z) = (
            self.show.renderer.movers,
            self.flutes[number],
            self._on_the_tray(*_ON_THE_TRAY[number]),
        )
        share = smooth(flute.taken)
        heading, tilt = math.degrees(holder.heading), flute.grip.tilt * share
        foot = mix((x, y, z + 0.02), in_hand(holder, look, tilt, _HELD_AT_M), share)
        movers.add("flute", copy_at(*foot, heading, tilt, s=_FLUTE_SIZE))
        if flute.left > 0.02:
            width = _FLUTE_SIZE * min(1, 0.6 + flute.left)
            bowl = along(foot, holder.heading, tilt, STEM_M * _FLUTE_SIZE)
            movers.add(
                "flute_fill", copy_at(*bowl, heading, tilt, s=(width, width, _FLUTE_SIZE * flute.left))
            )

    def _mark_the_moments(self, before: float) -> None:
        show, player = self.show, self.crew.player.pose

        def passes(moment: float) -> bool:
            return before < moment <= self._moment

        if passes(toast.PROPOSED):
            self.say(self._one_of("toasts"), 1.5)
        if passes(toast.CLINKED):
            self.cue("clink")
            x, y, z = mix(player.hand(self.crew.look), self.figure.pose.hand(self._look), 0.5)
            show.effects.glint((x, y, z + BOWL_M * _FLUTE_SIZE))
        if any(passes(starts) for starts, _ in toast.GUEST.sips):
            self.cue("sip")
        if 0 < (since := self._moment - toast.CLINKED) < 1.3:
            at, size = (player.x, player.y, player.z + 1.85), smooth(min(since, 1.3 - since) * 6)
            show.speeches.insert(0, Speech(at, self._one_of("answers"), size, at))

    def _hiccup(self) -> None:
        if self.show.time >= self._hiccups_at:
            self._hiccups_at = math.inf
            self.crew.tipsiness.hiccup()
