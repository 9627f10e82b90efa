"""How a fight ends: the loser's flight from the straw to the floor, and then the bows."""

import math
from enum import Enum, auto

from floe.kit.creatures import sumo_stances as sumo
from floe.kit.creatures.anatomy import Face
from floe.view.cellar.beats import BOW_S, FIGHT_S, FINISH_S, PARTING_S, RESULT_S
from floe.view.cellar.sumo.aisle import WALK_M_PER_S, in_aisle
from floe.view.cellar.sumo.fight import Fight
from floe.view.cellar.sumo.marks import HOME_M, LANDING_M, WEST, Hit, Hits, Mark, Trick, Wrestler, hump
from floe.view.motion import clamp, smooth

# Seconds into the finish, which runs on into the result.
_LET_GO_S, _LANDS_S, _RESULT_BEGINS_S = 0.65, 1.6, FIGHT_S - FINISH_S
_BALLOON_LANDS_S = 2.9


class Finish(Enum):
    SHOVE = auto()
    HOIST = auto()
    SPIN = auto()
    BALLOON = auto()


_BY_TRICK = {
    Trick.INK: Finish.HOIST,
    Trick.SIDEWAYS: Finish.SHOVE,
    Trick.QUAKE: Finish.HOIST,
    Trick.LUNGE: Finish.SPIN,
    Trick.PUFF: Finish.BALLOON,
}


class Ending:
    def __init__(self, fight: Fight, number: int) -> None:
        self._fight = fight
        usual = (Finish.SHOVE, Finish.HOIST, Finish.SPIN)[number % 3]
        # Nobody would be seen over a ball of spines.
        usual = Finish.SHOVE if fight.winner.trick is Trick.PUFF else usual
        self.finish = _BY_TRICK.get(fight.loser.trick, usual)
        self._lands = _BALLOON_LANDS_S if self.finish is Finish.BALLOON else _LANDS_S
        self._wound_up = self._loser_wound_up()
        self._down = self._loser_down()
        self._keys = {fight.winner: self._winners_keys(), fight.loser: self._losers_keys()}

    def mark(self, who: Wrestler, seconds: float) -> Mark:
        """`seconds` count from the start of the finish."""
        if who == self._fight.loser and _LET_GO_S < seconds < self._lands:
            return self._in_flight((seconds - _LET_GO_S) / (self._lands - _LET_GO_S))
        mark, parted = who.following(self._keys[who], seconds), seconds - _RESULT_BEGINS_S - PARTING_S
        if who.side != WEST or parted <= 0:
            return mark
        face = Face.SLY if who == self._fight.winner else Face.GLUM
        walking_off = in_aisle(who, abs(mark.x) - HOME_M + parted * WALK_M_PER_S, face, is_leaving=True)
        return mark.towards(walking_off, smooth(parted / 0.4))

    def hits(self, who: Wrestler) -> Hits:
        if who == self._fight.winner:
            return [(_LET_GO_S, Hit.CLASH)]
        hits = [(self._lands, Hit.QUAKE if who.trick is Trick.QUAKE else Hit.FALL)]
        hits += [(self._lands + 0.05, Hit.INK)] * (who.trick is Trick.INK)
        return hits + [(_LET_GO_S, Hit.DEFLATE)] * (self.finish is Finish.BALLOON)

    def _loser_wound_up(self) -> Mark:
        mark = self._fight.mark(self._fight.loser, FINISH_S)
        if self.finish is Finish.HOIST:
            return mark._replace(x=mark.x * 0.8, lift=1.15, stance=sumo.FLUNG)
        if self.finish is Finish.BALLOON:
            return mark._replace(stance=sumo.FLUNG._replace(puff=1), lift=0.15)
        return mark._replace(stance=sumo.teetering(0))

    def _loser_down(self) -> Mark:
        loser = self._fight.loser
        match self.finish:
            case Finish.SHOVE:
                return loser.mark(LANDING_M, sumo.ON_HIS_BACK, Face.DAZED, 0.1)
            case Finish.SPIN:
                return loser.mark(LANDING_M, sumo.ON_HIS_BELLY, Face.DAZED, 1.35)
            case Finish.BALLOON:
                return loser.mark(LANDING_M, sumo.SAT_DOWN._replace(puff=-1.2), Face.DAZED)
        return loser.mark(LANDING_M, sumo.SAT_DOWN, Face.DAZED, 0.8)

    def _in_flight(self, share: float) -> Mark:
        mark = self._wound_up.towards(self._down, share)._replace(face=Face.SHOCKED)
        (bow, tilt, turn), arc, out = mark.stance.tumble, hump(share), self._fight.loser.side
        match self.finish:
            case Finish.HOIST:
                bow, arc = bow - math.tau * smooth(share), 1.5 * arc
            case Finish.SPIN:
                turn, arc = turn + 2 * math.tau * share, 0.7 * arc
            case Finish.BALLOON:
                loops, wide = 2 * math.tau * share, clamp(1.6 * arc)
                x, y = mark.x - out * wide * (2.0 - 1.4 * math.cos(loops)), 1.4 * wide * math.sin(loops)
                mark = mark._replace(x=x, y=y, size=1 - 0.35 * wide)
                tilt, turn, arc = 0.7 * wide * math.sin(3 * loops), loops, 2.6 * wide
        return mark._replace(lift=mark.lift + arc, stance=mark.stance._replace(tumble=(bow, tilt, turn)))

    def _losers_keys(self) -> list[tuple[float, Mark]]:
        who, down = self._fight.loser, self._down
        stance = down.stance
        slumped = sumo.SLUMPED._replace(puff=stance.puff * 0.6)
        up = who.mark(LANDING_M, slumped, Face.GLUM, 0.6)
        return [
            (0, self._fight.mark(who, FINISH_S)),
            (_LET_GO_S, self._wound_up),
            (self._lands, down),
            (self._lands + 0.08, down._replace(stance=stance._replace(squash=0.25))),
            (self._lands + 0.28, down._replace(lift=0.22)),
            (self._lands + 0.46, down),
            (_RESULT_BEGINS_S + BOW_S - 0.8, down),
            *self._bow(up),
            (_RESULT_BEGINS_S + RESULT_S, up if who.side == WEST else who.mark(HOME_M, sumo.READY)),
        ]

    def _winners_keys(self) -> list[tuple[float, Mark]]:
        who = self._fight.winner
        start = self._fight.mark(who, FINISH_S)
        strike = start._replace(x=start.x - who.side * 0.45, stance=sumo.DRIVING, face=Face.ROARING)
        wound_up = start._replace(x=start.x + who.side * 0.35, stance=sumo.CROUCH)
        if self.finish is Finish.HOIST:
            wound_up = strike._replace(stance=sumo.HOISTING, face=Face.STRAINING)
        elif self.finish is Finish.SPIN:
            wound_up = start._replace(stance=sumo.other_side(sumo.SLAPPING)._replace(trunk=(0.1, 0, -0.8)))
            strike = strike._replace(stance=sumo.SLAPPING._replace(trunk=(0.3, 0, 0.8)))
        puff = float(who.trick is Trick.PUFF)
        wound_up, strike = (key._replace(stance=key.stance._replace(puff=puff)) for key in (wound_up, strike))
        face = Face.ROARING if who.side == WEST else Face.GLAD
        proud = strike._replace(heading=who.facing(1), stance=sumo.FLEXING._replace(puff=puff), face=face)
        leap = proud._replace(stance=sumo.CHEERING._replace(puff=puff), lift=0.4)
        home = who.mark(HOME_M, sumo.READY, Face.SERENE, 0.3)
        cheering = home if who.side == WEST else who.mark(HOME_M, sumo.CHEERING, Face.GLAD)
        return [
            (0, start),
            (_LET_GO_S - 0.14, wound_up),
            (_LET_GO_S + 0.06, strike),
            (1.5, strike),
            *((2.0 + 0.28 * beat, leap if beat % 2 else proud) for beat in range(7)),
            *self._bow(home),
            (_RESULT_BEGINS_S + PARTING_S + 0.5, cheering),
            (_RESULT_BEGINS_S + RESULT_S, cheering),
        ]

    def _bow(self, upright: Mark) -> list[tuple[float, Mark]]:
        bowed = upright._replace(stance=sumo.BOWING._replace(puff=upright.stance.puff))
        keys = ((BOW_S, upright), (BOW_S + 0.45, bowed), (PARTING_S - 0.45, bowed), (PARTING_S, upright))
        return [(_RESULT_BEGINS_S + time, mark) for time, mark in keys]
