"""Al's counter, and the corner of it where Gus can be bought a drink."""

import math

from floe.kit.palette import WHITE
from floe.render.movers import copy_at
from floe.render.particles import Particle, Shape
from floe.sim.casino.drinks import FOR_GUS, SPECIAL, TONIC
from floe.sim.casino.events import Drank, LeftTheGlass, Poured
from floe.sim.core.events import Event
from floe.sim.undertow.setup import GUS_PAD
from floe.view.cellar.patter import Patter
from floe.view.cellar.undertow.places import places
from floe.view.cellar.undertow.rumours import rumours
from floe.view.crew import Crew
from floe.view.motion import Vector, approach, clamp, mix, smooth
from floe.view.salon.grips import HANGING, HELD, Grip, at_the_lips, grip_in, in_hand
from floe.view.show import Show
from floe.view.tables.framing import Framing, box
from floe.view.tables.table import Table

# How far through an order each thing is over: the shaking, the pouring, the glass's slide and its lifting.
_SHAKEN, _POURED, _SLID, _LIFTED = 0.26, 0.4, 0.52, 0.6
_DRINKING = (
    (_POURED, HANGING),
    (_SLID, HELD),
    (_LIFTED, HELD),
    (0.7, at_the_lips(35, 0.16)),
    (0.9, at_the_lips(75, 0.16)),
    (1, HELD),
)
_COLORS = {TONIC: "6fe08a", SPECIAL: "ff5fa8", FOR_GUS: "f0a63c"}
_HICCUP_S = 0.9
_STREAM = Particle(Shape.DOT, "fff0d0", life_s=0.22, start_size=0.03, end_size=0.025, gravity=10)


class Counter(Table):
    """An order is played out by the rules' own clock, so a loaded save finds the glass where it was."""

    does = "drink"
    drinks: tuple[str, ...]

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        self._patter = Patter(show.words, "regulars")
        self._al, self._top = places(show, "club_bar.barman")[0].at, show.scenery.spot("club_bar.top")
        self._share = 0.0

    @property
    def is_busy(self) -> bool:
        glass = self.show.game.world.evening.glass
        return glass is not None and glass.drink in self.drinks

    def _serve(self, goal: Vector) -> Vector:
        """Al shakes and pours. Gives where the glass has got to along the counter."""
        show, before, game = self.show, self._share, self.show.game
        glass, takes = game.world.evening.glass, game.rules.balance.undertow.bar.takes_s * 1000
        self._share = share = clamp(1 - (glass.empty_at - show.now) / takes) if glass else 0
        start = (self._al[0] - 0.3, self._top[1] + 0.1, self._top[2])
        if share < _SHAKEN:
            show.prompter.act("al", "shake", 0.1)
        elif share < _POURED:
            show.prompter.act("al", "pour", 0.1)
            show.prompter.reach("al", right=(start[0], start[1] + 0.12, start[2] + 0.45))
            if show.every(0.04):
                show.renderer.particles.emit(_STREAM, show.time, (start[0], start[1], start[2] + 0.45))
        for moment, effect in ((_SHAKEN, "pour"), (_SLID, "clink"), (0.72, "sip")):
            if before < moment <= share:
                self.cue(effect)
        return mix(start, goal, smooth((share - _POURED) / (_SLID - _POURED)))

    def _draw_glass(self, foot: Vector, heading: float = 0, tilt: float = 0) -> None:
        glass, share = self.show.game.world.evening.glass, self._share
        is_full = _SHAKEN + 0.06 < share < 0.86
        tint = _COLORS[glass.drink] if glass and is_full else WHITE
        self.show.renderer.movers.add(
            "club_highball", copy_at(*foot, heading, tilt, s=smooth(share * 12), tint=tint)
        )


class AlsBar(Counter):
    speaker, drinks = "al", (TONIC, SPECIAL)

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        (x, y, z), front = self._al, self._top[1] - 0.85
        self.voice_at, self._place = (x - 1.3, y, z + 1.85), (x + 0.6, front + 0.7, self._top[2])
        corners = box((x - 1.4, front - 0.2, 0.5), (x + 1.2, y, z + 2.45))
        self.framing = Framing(
            corners, pitch=18, heading=-6, stand=(x + 0.85, front - 0.15), stands_facing=125
        )
        self._grip, self._hiccups_at = HANGING, math.inf

    def invites(self) -> bool:
        return self.pad is not None and self.pad.name != GUS_PAD

    def opened(self) -> None:
        self.say(self._patter.next("al_asks"))

    def hear(self, event: Event) -> None:
        match event:
            case Poured(drink) if drink in self.drinks:
                self.show.prompter.hush("al")
                self.cue("shaker")
            case Drank(drink) if drink in self.drinks:
                self.say(self._patter.next(f"al_{drink}"))
                if event.is_one_too_many:
                    self._hiccups_at = self.show.time + _HICCUP_S
                else:
                    pose = self.crew.player.pose
                    self.show.effects.flash((pose.x, pose.y, pose.z + 1.7))
            case LeftTheGlass(drink) if drink in self.drinks:
                self.show.prompter.say("al", self._patter.next("al_left"))

    def draw(self) -> None:
        pose, dt = self.crew.player.pose, self.show.dt
        if self.show.time >= self._hiccups_at:
            self._hiccups_at = math.inf
            self.crew.tipsiness.hiccup()
        if self.is_busy:
            on_the_counter = self._serve(self._place)
            lifted = smooth((self._share - _SLID) / (_LIFTED - _SLID))
            held = in_hand(pose, self.crew.look, self._grip.tilt, 0.08)
            self._draw_glass(mix(on_the_counter, held, lifted), math.degrees(pose.heading), self._grip.tilt)
            self._grip = grip_in(_DRINKING, self._share)
            self._grip.take(pose)
        elif self._grip != HANGING:
            self._grip = Grip(*(approach(part, 0, 12, dt) * (abs(part) > 0.01) for part in self._grip))
            self._grip.take(pose)


class GussCorner(Counter):
    speaker, drinks = "gus", (FOR_GUS,)

    def __init__(self, show: Show, crew: Crew) -> None:
        super().__init__(show, crew)
        x, y, z = places(show, "club_stool.seat")[0].at
        self.voice_at, self._place = (x, y, z + 1.75), (x + 0.6, self._top[1] - 0.2, self._top[2])
        corners = box((x - 0.8, y - 0.8, 0.3), (x + 2.0, y + 1.0, z + 2.2))
        self.framing = Framing(corners, pitch=30, heading=14, stand=(x + 1.3, y - 0.7), stands_facing=85)
        self._told = 0

    def invites(self) -> bool:
        return self.show.prompter.addressed == "gus" or self.is_busy

    def opened(self) -> None:
        self.say(self._patter.next("gus"))

    def closed(self) -> None:
        self.show.prompter.addressed = ""

    def hear(self, event: Event) -> None:
        match event:
            case Poured(drink) if drink in self.drinks:
                self.show.prompter.hush("gus")
                self.cue("shaker")
            case Drank(drink) if drink in self.drinks:
                heard = rumours(self.show.game, self.show.words)
                self.say(heard[self._told % len(heard)] if heard else self._patter.next("gus_has_nothing"), 9)
                self._told += 1
            case LeftTheGlass(drink) if drink in self.drinks:
                self.show.prompter.say("gus", self._patter.next("gus_left"))

    def draw(self) -> None:
        if self.is_busy:
            at = self._serve(self._place)
            if self._share < _LIFTED:
                self._draw_glass(at)
            else:
                self.show.prompter.act("gus", "drink", 0.1)
