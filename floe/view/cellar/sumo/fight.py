"""From the charge to the straw. Both wrestlers stand either side of the point where they meet."""

import math

from floe.kit.creatures import sumo_stances as sumo
from floe.kit.creatures.anatomy import Face
from floe.kit.creatures.stances import Stance
from floe.kit.props.arena.ring import CIRCLE
from floe.view.cellar.beats import CLASH_S, COMEBACK_S, FINISH_S, GRAPPLE_S, STRAW, winners_lead
from floe.view.cellar.sumo.marks import EAST, WEST, Hit, Hits, Mark, Trick, Wrestler, hump
from floe.view.cellar.sumo.warm_up import SEATING_S, crouch_m, crouching
from floe.view.motion import clamp, smooth

_HEELS_M, _LEANING_M = CIRCLE - 0.3, 0.2
_SLAPS_BEGIN_S, _SLAP_S, _SLAPS = 0.95, 0.3, 5
# When a boss plays his trick in the grapple.
_TRICKS_S = (4.6, 9.2)
_TRICK_HITS = {Trick.SIDEWAYS: Hit.SNAP, Trick.QUAKE: Hit.QUAKE, Trick.LUNGE: Hit.SNAP}
# Each turns this much towards the camera, as actors do, and turns his head further.
_CHEAT, _HEAD_CHEAT = 0.2, {EAST: 0.4, WEST: -0.62}


class Fight:
    def __init__(self, winner: Wrestler, loser: Wrestler, close: float) -> None:
        self.winner, self.loser, self._close = winner, loser, close

    def lead(self, who: Wrestler, seconds: float) -> float:
        """His own, where 1 has the other's heels on the straw."""
        lead = winners_lead(self._close, min(seconds, FINISH_S)) / STRAW
        return lead if who == self.winner else -lead

    def mark(self, who: Wrestler, seconds: float) -> Mark:
        lead, puff = self.lead(who, seconds), self._puff(who, seconds)
        behind = who if lead < 0 else self.loser if who == self.winner else self.winner
        out = self._reach(who, seconds) - lead * (_HEELS_M - self._reach(behind, seconds))
        stance, face = self._effort(who, seconds, lead)
        mark = who.mark(out + 0.04 * who.side * math.sin(seconds * 5), stance, face, to_camera=0)
        if seconds < CLASH_S:
            share = (seconds / CLASH_S) ** 2
            leap = (0.7 if who.trick is Trick.LUNGE else 0.12) * hump(seconds / CLASH_S)
            mark = mark._replace(x=who.side * (out * share + crouch_m(who, puff) * (1 - share)), lift=leap)
        mark = self._tricked(who, mark, seconds)
        return staged(who, mark._replace(stance=mark.stance._replace(puff=puff)), seconds)

    def hits(self, who: Wrestler) -> Hits:
        first = int(who == self.winner)
        hits = [(_SLAPS_BEGIN_S + _SLAP_S * slap, Hit.SLAP) for slap in range(first, _SLAPS, 2)]
        hits += [(CLASH_S, Hit.CLASH)] * first
        for tick in range(round(GRAPPLE_S / 0.4), round(FINISH_S / 0.4)):
            time = tick * 0.4
            lead, next_lead = self.lead(who, time), self.lead(who, time + 0.4)
            if next_lead < lead - 0.07:
                hits.append((time, Hit.SKID))
            elif lead < -0.3:
                hits.append((time, Hit.SWEAT))
            if who.trick is Trick.PUFF and lead <= 0.1 < next_lead:
                hits.append((time, Hit.INFLATE))
        if who.trick is Trick.INK:
            hits += [
                (time, Hit.INK) for time in (COMEBACK_S - 1.2, FINISH_S - 0.8) if self.lead(who, time) < 0
            ]
        if who.trick in _TRICK_HITS:
            hits += [(time, _TRICK_HITS[who.trick]) for time in _TRICKS_S]
        return hits

    def _puff(self, who: Wrestler, seconds: float) -> float:
        if who.trick is not Trick.PUFF:
            return 0
        return max(smooth((GRAPPLE_S - seconds) / 0.8), smooth((self.lead(who, seconds) - 0.05) / 0.25))

    def _reach(self, who: Wrestler, seconds: float) -> float:
        """From his middle to where they meet. They bounce apart at the clash, and slap from there."""
        apart = 0.3 * smooth((seconds - CLASH_S) / 0.25) * smooth((GRAPPLE_S + 0.2 - seconds) / 0.3)
        return who.girth(self._puff(who, seconds)) + _LEANING_M + apart

    def _effort(self, who: Wrestler, seconds: float, lead: float) -> tuple[Stance, Face]:
        if seconds < CLASH_S:
            return sumo.CROUCH.towards(sumo.CHARGING, smooth(seconds / 0.2)), Face.ROARING
        slaps = (seconds - _SLAPS_BEGIN_S) / _SLAP_S + (who == self.winner)
        slapping = sumo.other_side(sumo.SLAPPING).towards(
            sumo.SLAPPING, 0.5 + 0.5 * math.cos(slaps * math.pi)
        )
        if seconds < GRAPPLE_S:
            jolt = math.exp(-6 * (seconds - CLASH_S))
            stance = slapping.towards(sumo.BRACED, jolt)._replace(squash=0.14 * jolt * math.cos(seconds * 30))
            return stance, Face.STRAINING if jolt > 0.15 else Face.FIERCE
        gain = clamp(5 * (self.lead(who, seconds + 0.15) - self.lead(who, seconds - 0.15)), -1, 1)
        force = clamp(gain + 0.6 * lead, -1, 1)
        stance = sumo.LOCKED.towards(sumo.DRIVING if force > 0 else sumo.BRACED, abs(force))
        stance = sumo.treading(stance, seconds * 13, 0.25 + 0.75 * max(gain, 0))
        peril = smooth((-lead - 0.88) / 0.1)
        stance = stance.towards(sumo.teetering(seconds), peril)
        face = Face.SHOCKED if peril > 0.5 else Face.STRAINING if force < -0.2 else Face.FIERCE
        stance = slapping.towards(stance, smooth((seconds - GRAPPLE_S) / 0.3))
        return stance, Face.ROARING if gain > 0.6 else face

    def _tricked(self, who: Wrestler, mark: Mark, seconds: float) -> Mark:
        """He draws back for most of a second, and strikes in a tenth."""
        until = min((time - seconds for time in _TRICKS_S if time >= seconds), default=math.inf)
        drawn = smooth((0.9 - until) / 0.6) * smooth(until / 0.14)
        if not drawn:
            return mark
        match who.trick:
            case Trick.SIDEWAYS:
                wound_up = mark._replace(stance=mark.stance._replace(right_hand=(0.5, 0, 1), sway=1.5))
            case Trick.QUAKE:
                wound_up = mark._replace(stance=sumo.LEG_UP._replace(sway=2))
            case Trick.LUNGE:
                jaws = sumo.FLEXING._replace(head=(-0.35, 0, 0))
                back = clamp(_HEELS_M + 0.2 - who.side * mark.x, 0, 0.6)
                wound_up = mark._replace(x=mark.x + who.side * back, stance=jaws, lift=0.25)
            case _:
                return mark
        return mark.towards(wound_up._replace(face=Face.ROARING), drawn)


def squaring_up(who: Wrestler, seconds: float) -> Mark:
    return staged(who, crouching(who, seconds), seconds - SEATING_S)


def staged(who: Wrestler, mark: Mark, seconds: float) -> Mark:
    """Wheeled round as they grapple, so that the camera sees between them, and back for the finish."""
    wheel = -0.25 - 0.35 * smooth((seconds - GRAPPLE_S) / 3) * (1 + 0.3 * math.sin(seconds * 1.3))
    wheel *= 1 - smooth((seconds - COMEBACK_S) / (FINISH_S - COMEBACK_S))
    heading = who.facing(_CHEAT) + wheel * (1 - _CHEAT)
    bow, tilt, _ = mark.stance.head
    stance = mark.stance._replace(head=(bow, tilt, _HEAD_CHEAT[who.side]))
    return mark._replace(
        x=mark.x * math.cos(wheel), y=mark.x * math.sin(wheel), heading=heading, stance=stance
    )
