"""Puts the parts of a bout in order. Everything here follows from the bout and the time."""

from functools import lru_cache
from typing import NamedTuple

from floe.sim.cellar.ring import Bout, Phase
from floe.view.cellar.beats import FIGHT_S, FINISH_S, RESULT_S, closeness, phase_share
from floe.view.cellar.sumo.fight import Fight, squaring_up
from floe.view.cellar.sumo.finishes import Ending
from floe.view.cellar.sumo.marks import CHAMPION, Hits, Mark, Wrestler, opponent_in
from floe.view.cellar.sumo.warm_up import SEATING_S, crouch_hits, waiting, warm_up_hits, warming_up

_WRITTEN_FOR_S = {Phase.SEATING: SEATING_S, Phase.FIGHT: FIGHT_S, Phase.RESULT: RESULT_S}


class Role(NamedTuple):
    who: Wrestler
    mark: Mark
    hits: Hits


def script_seconds(bout: Bout, now: float) -> float:
    """How far into its part of the script the bout is. The entry and the soup are one part."""
    if bout.phase in _WRITTEN_FOR_S:
        return phase_share(bout, now) * _WRITTEN_FOR_S[bout.phase]
    return max(0, now - bout.began) / 1000


def roles(bout: Bout, seconds: float) -> list[Role]:
    """The champion's, and then his opponent's."""
    both = (CHAMPION, opponent_in(bout))
    match bout.phase:
        case Phase.EMPTY:
            return [Role(CHAMPION, waiting(CHAMPION, seconds), ())]
        case Phase.ENTRY | Phase.SOUP:
            return [Role(who, warming_up(who, seconds), warm_up_hits(who, seconds)) for who in both]
        case Phase.SEATING:
            return [Role(who, squaring_up(who, seconds), crouch_hits(who)) for who in both]
    winner, loser = both if bout.is_won else both[::-1]
    fight, ending, hits = _plot(winner, loser, closeness(bout), bout.number)
    into_finish = seconds - FINISH_S + FIGHT_S * (bout.phase is Phase.RESULT)
    marks = (fight.mark(who, seconds) if into_finish < 0 else ending.mark(who, into_finish) for who in both)
    return [Role(who, mark, hits[who, bout.phase]) for who, mark in zip(both, marks, strict=True)]


@lru_cache(maxsize=2)
def _plot(
    winner: Wrestler, loser: Wrestler, close: float, number: int
) -> tuple[Fight, Ending, dict[tuple[Wrestler, Phase], Hits]]:
    fight = Fight(winner, loser, close)
    ending = Ending(fight, number)
    hits: dict[tuple[Wrestler, Phase], Hits] = {}
    for who in (winner, loser):
        late = [(FINISH_S + time, hit) for time, hit in ending.hits(who)]
        hits[who, Phase.FIGHT] = [*fight.hits(who), *late]
        hits[who, Phase.RESULT] = [(time - FIGHT_S, hit) for time, hit in late]
    return fight, ending, hits
