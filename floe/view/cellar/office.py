"""Mr. Fugu at his desk, his fish, and the deed that he leaves."""

import math

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.stances import gesturing, sitting, speaking
from floe.kit.palette import GOLD, PINK, RED, SALMON, WHITE
from floe.kit.props.arena.office import TANK_REACH_M, TANK_RISE_M
from floe.render.movers import copy_at
from floe.render.particles import Particle, Shape
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.world import BUYOUT
from floe.sim.undertow.way_in import is_invited
from floe.view.cellar.remarks import Remarks
from floe.view.motion import approach, bearing, clamp, overshoot, shortest_turn
from floe.view.show import Show, Speech
from floe.view.story.matchbook import MATCHBOOK, draw_matchbook

_SHOAL = (SALMON, GOLD, PINK, WHITE, RED, GOLD)
_BUBBLE = Particle(Shape.DOT, WHITE, life_s=1.1, start_size=0.015, end_size=0.035, opacity=0.8)
_WISP = Particle(Shape.PUFF, "e8e0f0", life_s=2.2, start_size=0.03, end_size=0.16, opacity=0.45)
_LETTERS_A_SECOND, _BLIP_S, _POP_S = 38, 0.085, 0.25
_FACING_THE_DOOR = math.pi
# He looks up from his books at anyone this near, and turns his head no further than this.
_NOTICES_M, _FURTHEST_TURN = 4.5, 0.8
_OVER_HIS_HAT_M, _OVER_THE_DEED_M = 2.75, 1.3


class Office:
    def __init__(self, show: Show) -> None:
        self._show, spot = show, show.scenery.spot
        self._seat, self._water = spot("fugu_desk.seat"), spot("office_tank.water")
        self._cigar, self._seal = spot("fugu_desk_things.cigar"), spot("cafe_deed.seal")
        self._remarks = Remarks(show.game, show.words)
        self._line, self._began = "", 0.0
        self._attention, self._gesture = 0.0, 0.0
        show.renderer.creatures.prepare("fugu")

    def draw(self) -> None:
        show = self._show
        has_left = show.game.world.upgrades.has(BUYOUT)
        if show.is_in_view(*self._water):
            self._stock_the_tank()
        if show.director or not pads_underfoot(show.game.site, "talk"):
            self._line = ""
        elif not self._line:
            self._line, self._began = self._remarks.next(show.met), show.time
            if has_left:
                show.cues.append(("effect/deed_unrolls", self._seal))
        if self._line:
            (x, y, z), over = (self._seal, _OVER_THE_DEED_M) if has_left else (self._seat, _OVER_HIS_HAT_M)
            show.speeches.append(
                Speech((x, y, z + over), self._line, overshoot((show.time - self._began) / _POP_S))
            )
        if "fugu" in show.cast or not show.is_in_view(*self._seat):
            return
        if not has_left:
            self._seat_him()
        elif show.every(1.6):
            show.effects.glint(self._seal)
        if has_left and is_invited(show.game.world.upgrades) and MATCHBOOK not in show.cast:
            draw_matchbook(show, (self._seal[0] + 0.6, self._seal[1] - 0.13, 0.81), -10, -90)

    def _seat_him(self) -> None:
        show, (x, y, _) = self._show, self._seat
        is_talking = show.time - self._began < len(self._line) / _LETTERS_A_SECOND
        east, north = show.watched[0] - x, show.watched[1] - y
        self._attention = approach(self._attention, math.hypot(east, north) < _NOTICES_M, 5, show.dt)
        self._gesture = approach(self._gesture, is_talking, 7, show.dt)
        turn = clamp(shortest_turn(bearing(east, north) - _FACING_THE_DOOR), -_FURTHEST_TURN, _FURTHEST_TURN)
        reading = sitting(show.time)._replace(head=(0.15, 0, 0.18 * math.sin(show.time * 0.8)))
        stance = reading.towards(reading._replace(head=(-0.15, 0, turn)), self._attention)
        face = speaking(show.time) if is_talking else Face.SLY if self._attention > 0.5 else Face.SERENE
        show.renderer.creatures.add(
            "fugu", self._seat, _FACING_THE_DOOR, gesturing(stance, show.time, self._gesture), face=face
        )
        if is_talking and show.every(_BLIP_S) and show.effects.dice.random() < 0.8:
            show.cues.append(("effect/voice_fugu", self._seat))
        if show.every(0.45):
            show.renderer.particles.emit(_WISP, show.time, self._cigar, (0.06, 0, 0.35))

    def _stock_the_tank(self) -> None:
        """Each fish has a long, thin oval of its own, so it turns at the ends."""
        show, (x, y, z) = self._show, self._water
        for index, color in enumerate(_SHOAL):
            lap = show.time * (0.45 + 0.07 * index) + index * 2.4
            rise = 2 * index / (len(_SHOAL) - 1) - 1 + 0.2 * math.sin(lap * 1.7)
            at = (x + TANK_REACH_M * math.sin(lap), y + 0.1 * math.cos(lap), z + TANK_RISE_M * rise)
            heading = math.degrees(bearing(TANK_REACH_M * math.cos(lap), -0.1 * math.sin(lap)))
            wiggle = 9 * math.sin(show.time * 9 + index)
            show.renderer.movers.add("tank_fish", copy_at(*at, h=heading + wiggle, tint=color))
        if show.every(0.5):
            show.renderer.particles.emit(_BUBBLE, show.time, (x - 0.35, y + 0.1, z - 0.3), (0, 0, 0.7))
        if show.every(5):
            show.cues.append(("effect/tank_bubbles", self._water))
