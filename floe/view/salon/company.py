"""The bartenders, the pianist and the guests. All that they do is a function of the scene's clock."""

import math
from dataclasses import dataclass

from msgspec.structs import replace

from floe.kit.palette import GOLD, PINK, TEAL
from floe.kit.people import SEAT_M
from floe.kit.wardrobe import Look, Role, dress, mix
from floe.kit.wardrobe.appearance import NONE
from floe.render.crowd import Pose
from floe.render.movers import copy_at
from floe.sim.core.evening import ABSTAINS
from floe.sim.core.map import Placing
from floe.sim.core.seasons import Season
from floe.view.crew import dwindled
from floe.view.motion import approach, clamp, smooth
from floe.view.pieces import in_world
from floe.view.salon.grips import HANGING, HELD, Grip, Move, at_the_lips, grip_in, in_hand
from floe.view.show import Floater, Show
from floe.view.wheels.guests_row import GuestsRow

# The seeds of their looks.
_POLISHER, _SHAKER, _PIANIST = 21, 8, 34
_DRINKERS, _GAMBLERS = (3, 36, None, 14, 11), (7, 28, 52)
_COCKTAILS = (PINK, TEAL, GOLD, "ff7a3c")
_GLASS_SIZE, _STEM_M = 1.25, 0.07
_SIP_EVERY_S, _ROUND_S = 8.3, 11.0
_SIP: Move = [(0, HELD), (0.6, at_the_lips(25, 0.15)), (1.4, at_the_lips(45, 0.15)), (2.0, HELD)]
_SHAKING, _POURING = Grip(0.38, 0.52, -25), Grip(0.5, 0.48, -115)
_MIXING: Move = [(0, HELD), (0.4, _SHAKING), (4, _SHAKING), (4.7, _POURING), (6, _POURING), (6.7, HELD)]
_POLISHING = Grip(0.42, 0.33)
_INSPECTING: Move = [
    (0, _POLISHING),
    (0.6, Grip(0.44, 0.75, -12)),
    (1.8, Grip(0.44, 0.75, 12)),
    (2.4, _POLISHING),
]
_AT_THE_LEVER, _PULLED = Grip(0.45, 0.8), Grip(0.4, 0.35)
_PULLING: Move = [(0, _AT_THE_LEVER), (0.3, _PULLED), (0.9, HELD), (5.6, HELD), (6.2, _AT_THE_LEVER)]
# The bartenders stand half turned to the camera, by this much from straight at the bar.
_HALF_TURN = math.radians(-48)


@dataclass
class _Someone:
    look: Look
    pose: Pose
    # Which way they face when nothing distracts them.
    heading: float


def indoor_look(seed: int, role: Role) -> Look:
    """No scarves, whatever the weather, and no hat so big that it hides a neighbour."""
    who = mix(seed)
    if who.evening_hat in ("top_hat", "wide_hat"):
        who = replace(who, evening_hat=NONE)
    return dress(who, role, Season.SPRING)


class Company:
    def __init__(self, show: Show) -> None:
        self._show, placings = show, show.scenery.placings
        self._bar, piano = placings("salon_bar")[0], placings("salon_piano")[0]
        self._polisher = self._place(_POLISHER, Role.BARTENDER, self._bar, "polisher", math.pi + _HALF_TURN)
        self._shaker = self._place(_SHAKER, Role.BARTENDER, self._bar, "shaker", math.pi + _HALF_TURN)
        self._pianist = self._place(_PIANIST, Role.DINER, piano, "seat", -math.pi / 2)
        self._drinkers = [
            self._place(seed, Role.DINER, stool, "seat")
            for seed, stool in zip(_DRINKERS, placings("salon_stool"), strict=False)
            if seed
        ]
        self._row, self._winners = GuestsRow(show), set[int]()
        self._gamblers = [
            self._place(seed, Role.DINER, stool, "seat")
            for seed, stool in zip(_GAMBLERS, placings("slot_stool"), strict=True)
        ]

    def draw(self) -> None:
        show = self._show
        if not show.is_showing(self._bar):
            return
        is_dry = show.game.world.upgrades.has(ABSTAINS)
        self._polish(self._polisher, show.time)
        if is_dry:
            self._polish(self._shaker, show.time + 4)
        else:
            self._mix(self._shaker)
        self._play(self._pianist)
        for number, guest in enumerate(self._drinkers):
            self._chat(guest, number, is_dry)
        self._row.draw()
        for number, guest in enumerate(() if is_dry else self._gamblers):
            self._gamble(guest, number)

    def _place(self, seed: int, role: Role, on: Placing, spot: str, turn: float = 0) -> _Someone:
        look, heading = indoor_look(seed, role), math.radians(on.heading) + turn
        x, y, z = in_world(on, self._show.renderer.library.props[on.prop].spots[spot])
        sits = spot == "seat"
        return _Someone(look, Pose(x, y, z - SEAT_M * look.height * sits, heading, sit=sits), heading)

    def _add(self, who: _Someone) -> bool:
        if is_seen := self._show.is_in_shot(who.pose.x, who.pose.y, who.pose.z):
            self._show.renderer.crowd.add(who.look, who.pose)
        return is_seen

    def _hold(self, who: _Someone, prop: str, grip: Grip, tint: str = GOLD) -> None:
        foot, heading = in_hand(who.pose, who.look, grip.tilt, _STEM_M), math.degrees(who.pose.heading)
        self._show.renderer.movers.add(prop, copy_at(*foot, heading, grip.tilt, s=_GLASS_SIZE, tint=tint))

    def _polish(self, who: _Someone, clock: float) -> None:
        """Now and then the glass is held up to the light."""
        show, pose = self._show, who.pose
        (grip := grip_in(_INSPECTING, clock % _ROUND_S)).take(pose)
        pose.heading, pose.work, pose.glance = who.heading, 1, -0.35 + 0.25 * math.sin(clock * 0.5)
        if not self._add(who):
            return
        self._hold(who, "flute", grip)
        cloth = pose.locate(who.look, -0.1, 0.42, 0.62 + 0.07 * math.sin(clock * 10))
        show.renderer.movers.add("bar_cloth", copy_at(*cloth, clock * 200, s=1.2))
        if show.every(_ROUND_S, clock - show.time - 1.2):
            show.effects.glint(in_hand(pose, who.look, 0, -0.25))

    def _mix(self, who: _Someone) -> None:
        show, pose, since = self._show, who.pose, self._show.time % _ROUND_S
        pose.work = 0
        shake = math.sin(show.time * 19) * clamp(min(since - 0.3, 4 - since) * 4)
        out, up, tilt = grip_in(_MIXING, since)
        (grip := Grip(out + 0.05 * shake, up + 0.09 * shake, tilt - 14 * shake)).take(pose)
        pouring = smooth(min(since - 4, 6.7 - since) / 0.7)
        pose.heading, pose.glance = who.heading - _HALF_TURN * pouring + 0.05 * shake, -0.4 * (1 - pouring)
        if not self._add(who):
            return
        self._hold(who, "shaker", grip)
        glass = show.scenery.spot("salon_bar.glass")
        show.renderer.movers.add("cocktail", copy_at(*glass, s=_GLASS_SIZE, tint=PINK))
        for cue, at_s in (("shaker", 0.4), ("shaker", 2.2), ("pour", 4.7)):
            if show.every(_ROUND_S, -at_s) and math.dist(show.watched, glass[:2]) < 4:
                show.cues.append((f"effect/{cue}", glass))

    def _play(self, who: _Someone) -> None:
        show, pose = self._show, who.pose
        pose.work, pose.glance = 1, -0.75 + 0.3 * math.sin(show.time * 0.6)
        pose.heading = who.heading + 0.16 * math.sin(show.time * 1.4)
        if self._add(who) and show.every(2.3):
            at = (pose.x + show.effects.dice.uniform(0.8, 1.5), pose.y, pose.z + 1.1)
            show.floaters.append(Floater(at, icon="note"))

    def _chat(self, who: _Someone, number: int, is_dry: bool) -> None:
        """They sit in pairs, and turn to each other between sips."""
        clock = self._show.time + number * 3.1
        since, to_neighbour = clock % _SIP_EVERY_S, -1 if number % 2 == 0 else 1
        talking = smooth(min(since - 2.4, _SIP_EVERY_S - since) / 0.6)
        who.pose.heading = who.heading + 0.45 + 0.1 * to_neighbour * talking
        who.pose.glance = talking * (0.45 * to_neighbour + 0.08 * math.sin(clock * 5))
        grip = HANGING if is_dry else grip_in(_SIP, since)
        grip.take(who.pose)
        if self._add(who) and not is_dry:
            self._hold(who, "cocktail", grip, _COCKTAILS[number % len(_COCKTAILS)])

    def _gamble(self, who: _Someone, number: int) -> None:
        """A winner swivels round, to be sure that the room has seen."""
        show, pose, since = self._show, who.pose, self._row.since_pull(number)
        is_winning = self._row.is_winning(number) and since < _PULLING[-2][0]
        pose.wave = approach(pose.wave, is_winning, 9, show.dt)
        pose.heading, pose.glance = who.heading - 1.5 * pose.wave, -0.6 * pose.wave
        pose.stride, pose.step = 0.8 * pose.wave, show.time * 9
        (HANGING if pose.wave > 0.1 else grip_in(_PULLING, since)).take(pose)
        pose.size = dwindled(pose.size, show)
        if pose.size and self._add(who) and is_winning and number not in self._winners:
            show.effects.sparkles((pose.x, pose.y, pose.z + 0.9))
            show.cues.append(("effect/coins_down", (pose.x, pose.y, pose.z)))
        self._winners = self._winners | {number} if is_winning else self._winners - {number}
