"""Draws the bout. The script says where everyone should be, and this smooths over its changes of scene."""

import math
from dataclasses import dataclass

from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.cast import RINGSIDE
from floe.kit.creatures.stances import Stance
from floe.kit.creatures.sumo_stances import READY
from floe.sim.cellar.events import GongRung
from floe.sim.cellar.ring import Bout, Phase, bout_at
from floe.sim.core.events import Event
from floe.view.cellar.beats import moment
from floe.view.cellar.sumo.aisle import WALK_M_PER_S, aisle_length, in_aisle, nearest_in_aisle
from floe.view.cellar.sumo.impacts import Impacts
from floe.view.cellar.sumo.marks import CHAMPION, EAST, Hit, Mark, Wrestler, hump, underfoot
from floe.view.cellar.sumo.officials import AT_REST, drumbeats, drumming, referee
from floe.view.cellar.sumo.script import roles, script_seconds
from floe.view.cellar.sumo.warm_up import AISLE_CLEAR_S, next_rest
from floe.view.motion import Vector, shortest_turn, smooth
from floe.view.pieces import in_world
from floe.view.show import Show

_REFEREE = Wrestler("referee", EAST)
_CATCH_UP_S, _CATCH_UP_M_PER_S, _LONGEST_CATCH_UP_S = 0.3, 3.0, 1.6
_THROWN_S = 0.7
_WARMING_UP = (Phase.ENTRY, Phase.SOUP)
# After a longer gap between frames, such as time away, the script is taken up where it now is.
_LONGEST_GAP_MS = 1000


@dataclass
class _Performer:
    who: Wrestler
    drawn: Mark
    # Where he was at the last change of scene, and when that was.
    was: Mark | None = None
    since: float = 0
    takes: float = 0
    is_thrown: bool = False

    def catch_up(self, goal: Mark, time: float) -> None:
        metres = self.drawn.distance_to(goal)
        self.was, self.since = self.drawn, time
        self.is_thrown = metres > 1 and goal.face in (Face.DAZED, Face.SHOCKED)
        walk = min(_CATCH_UP_S + metres / _CATCH_UP_M_PER_S, _LONGEST_CATCH_UP_S)
        self.takes = _THROWN_S if self.is_thrown else walk

    def follow(self, mark: Mark, time: float) -> Mark:
        if self.was is None or (share := (time - self.since) / self.takes) >= 1:
            self.drawn = mark
        elif self.is_thrown:
            flying = self.was.towards(mark, share)
            self.drawn = flying._replace(lift=flying.lift + 1.2 * hump(share))
        else:
            self.drawn = self.who.going(self.was, mark, share)
        return self.drawn


@dataclass(frozen=True)
class _Leaver:
    """The last bout's opponent, on his way out."""

    who: Wrestler
    was: Mark
    since: float

    def mark(self, time: float) -> Mark:
        start, seconds = nearest_in_aisle(self.was), time - self.since
        pace = max(WALK_M_PER_S, (aisle_length() - start) / AISLE_CLEAR_S)
        walking = in_aisle(self.who, start + pace * seconds, self.was.face, is_leaving=True)
        return self.was.towards(walking, smooth(seconds / 0.5)) if walking.size else walking


def _at_ease(mark: Mark, stance: Stance, lull: float) -> Mark:
    """On the floor, and out of any hold. Whoever has been knocked down stays down."""
    # Upright by the shortest way, however many somersaults he is into.
    bow, tilt, turn = (angle - shortest_turn(angle) for angle in mark.stance.tumble)
    upright = stance._replace(puff=mark.stance.puff, tumble=(bow, tilt, turn))
    eased = mark.stance if mark.face is Face.DAZED else upright
    return mark.towards(mark._replace(stance=eased, lift=0), smooth(lull))


class Wrestling:
    def __init__(self, show: Show) -> None:
        self._show = show
        self._ring = show.scenery.placings("ring")[0].at
        self._impacts = Impacts(show, self._ring)
        for name in RINGSIDE:
            show.renderer.creatures.prepare(name)
        self._performers: dict[Wrestler, _Performer] = {}
        self._leaver: _Leaver | None = None
        # The bout's number and phase, the script's clock and the game's, in the last frame.
        self._number, self._phase, self._seconds, self._now = 0, Phase.EMPTY, 0.0, -math.inf
        # Where in the warm-up a cut-scene has let them go on to, and how long such scenes have lasted.
        self._rests_at = self._wound_s = 0.0

    def hear(self, event: Event) -> None:
        if isinstance(event, GongRung) and self._phase is Phase.FIGHT and CHAMPION in self._performers:
            self._impacts.strike(Hit.CLASH, CHAMPION, self._performers[CHAMPION].drawn)

    def draw(self) -> None:
        show = self._show
        bout = bout_at(show.game.site)
        self._wound_s += show.winding_s
        seconds, time = script_seconds(bout, show.now), show.now / 1000 + self._wound_s
        if show.now - self._now > _LONGEST_GAP_MS:
            self._performers, self._leaver, self._rests_at = {}, None, 0
            self._number, self._phase, self._seconds = bout.number, bout.phase, seconds
        if bout.number != self._number:
            self._send_off(time)
        # The entry runs on into the soup.
        is_new_scene = bout.number != self._number or bout.phase not in (self._phase, Phase.SOUP)
        before = 0 if is_new_scene else self._seconds
        if is_new_scene or bout.phase not in _WARMING_UP:
            self._rests_at = 0
        elif show.lull or self._rests_at > seconds:
            seconds = self._wind_down(seconds)
        for who, mark, hits in roles(bout, seconds):
            if show.lull and bout.phase not in _WARMING_UP:
                mark = _at_ease(mark, READY, show.lull)
            drawn = self._perform(who, mark, time, is_new_scene)
            for at, hit in hits:
                if before < at <= seconds:
                    self._impacts.strike(hit, who, drawn)
        mark = referee(bout.phase, seconds, moment(bout, show.now))
        self._perform(_REFEREE, _at_ease(mark, AT_REST, show.lull) if show.lull else mark, time, is_new_scene)
        if self._leaver:
            self._draw(self._leaver.who, mark := self._leaver.mark(time))
            self._leaver = self._leaver if mark.size else None
        self._draw_drummers(bout, before, seconds)
        self._impacts.draw()
        self._number, self._phase, self._seconds, self._now = bout.number, bout.phase, seconds, show.now

    def _wind_down(self, seconds: float) -> float:
        """They finish what they are in the middle of, and wait there for the rules."""
        if self._show.winding_s and self._rests_at < seconds:
            self._rests_at = next_rest(seconds)
        return max(seconds, min(self._seconds + self._show.dt, self._rests_at))

    def _send_off(self, time: float) -> None:
        for who in [who for who in self._performers if who not in (CHAMPION, _REFEREE)]:
            if (drawn := self._performers.pop(who).drawn).size:
                self._leaver = _Leaver(who, drawn, time)

    def _perform(self, who: Wrestler, mark: Mark, time: float, is_new_scene: bool) -> Mark:
        if who not in self._performers:
            self._performers[who] = _Performer(who, mark)
        elif is_new_scene:
            self._performers[who].catch_up(mark, time)
        self._draw(who, drawn := self._performers[who].follow(mark, time))
        return drawn

    def _draw(self, who: Wrestler, mark: Mark) -> None:
        x, y, floor = self._ring[0] + mark.x, self._ring[1] + mark.y, underfoot(mark.x, mark.y)
        if mark.size and self._show.is_in_view(x, y, floor + 1):
            self._show.renderer.creatures.add(
                who.name,
                (x, y, floor + mark.lift),
                mark.heading,
                mark.stance,
                mark.face,
                size=mark.size,
                floor=floor,
            )

    def _draw_drummers(self, bout: Bout, before: float, seconds: float) -> None:
        show, beats = self._show, drumbeats(bout.phase, seconds)
        face = Face.ROARING if bout.phase in (Phase.SEATING, Phase.FIGHT) and not show.lull else Face.GLAD
        for stand in show.scenery.placings("taiko_stand"):
            if not show.scenery.is_in_place(stand):
                continue
            spots = show.renderer.library.props[stand.prop].spots
            feet: list[Vector] = [in_world(stand, spots[name]) for name in ("drummer_1", "drummer_2")]
            if int(beats) > int(drumbeats(bout.phase, before)):
                show.cues.append(("effect/ringside_drum", feet[0]))
            for turn, at in enumerate(feet):
                if show.is_in_view(*at):
                    stance = drumming(beats + turn)
                    stance = stance.towards(READY, smooth(show.lull)) if show.lull else stance
                    show.renderer.creatures.add("drummer", at, math.pi, stance, face)
