"""Fight after fight. Fans are not actors: a crowd is a count, and the times at which each was fed."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Self

from msgspec import Struct, field

from floe.sim.cellar.blame import BAR_LEFT_EMPTY, SLOW, what_holds_up_the_rush
from floe.sim.cellar.events import Decided, Fed, GongRung, PhaseBegan
from floe.sim.cellar.map import BAR, BOWL
from floe.sim.core.commands import Refusal
from floe.sim.core.difficulty import same_share
from floe.sim.core.goods import use_up
from floe.sim.core.money import earn
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.shop import reach
from floe.sim.core.site import Job, Occasion, Site
from floe.sim.core.units import Money, Ms
from floe.sim.core.world import Actor
from floe.sim.undertow.fixes import after_a_fight, boss_crowd, local_crowd, toss_the_coin
from floe.sim.undertow.loans import earn_less_repayment

LOCAL = "local"
# How often a stream of local fans is served, and how often a boss's rush is looked at for what holds it up.
_BEAT_MS = 400


class Phase(StrEnum):
    # No fan has come yet.
    EMPTY = "empty"
    # A boss's crowd is coming in. A local's comes while the soup is sold.
    ENTRY = "entry"
    # For a boss, this is his bell.
    SOUP = "soup"
    SEATING = "seating"
    FIGHT = "fight"
    RESULT = "result"


EMPTY, ENTRY, SOUP, SEATING, FIGHT, RESULT = Phase


class Bout(Actor):
    opponent: str = LOCAL
    # Counts up, and gives each crowd and each local their looks.
    number: int = 0
    began: Ms = 0
    phase: Phase = EMPTY
    phase_began: Ms = 0
    phase_ends: Ms = 0
    crowd: int = 0
    # When each fan got a bowl. They are served in the order that they came in.
    fed: list[Ms] = field(default_factory=list)
    # Whom the gong has called, to follow this bout's result.
    called: str = ""
    # How long each cause held up a boss's rush, and when the kitchen is next looked at.
    hold_ups: dict[str, Ms] = field(default_factory=dict)
    next_look: Ms = 0

    @property
    def is_local(self) -> bool:
        return self.opponent == LOCAL

    @property
    def to_win(self) -> int:
        return self.crowd // 2 + 1

    @property
    def is_won(self) -> bool:
        """Settled once the soup is over."""
        return self.is_local or len(self.fed) >= self.to_win


class Opponent(Struct, frozen=True):
    name: str
    crowd: int
    bell: Ms
    prize: Money


@dataclass(frozen=True, kw_only=True)
class Ring(Job[Bout], Occasion):
    name: str = "ring"
    # The next that the gong will call, until all are beaten.
    challenger: Opponent | None
    seats: int
    local_crowd: int
    # What a fan pays, and how much of that is Mr. Fugu's.
    price: Money
    cut: Money
    # Of what is left, while there is a loan to repay.
    repaid_share: Fraction
    entering: Ms
    walk_in: Ms
    # A local's.
    lengths: dict[Phase, Ms]
    bar_left_empty: Ms

    def recruit(self, site: Site, index: int) -> Bout:
        return Bout(number=site.world.books.fights)

    @property
    def cycle(self) -> Ms:
        """From one local fight to the next."""
        return sum(length for phase, length in self.lengths.items() if phase is not ENTRY)

    def bout(self, site: Site) -> Bout:
        return self.actors(site)[0]

    def cause_of_losing(self, bout: Bout) -> str:
        """The kitchen is blamed for the start of any gap at the bar, until that proves a long one."""
        blame = Counter(bout.hold_ups)
        if BAR_LEFT_EMPTY in blame:
            blame.update({BAR_LEFT_EMPTY: self.bar_left_empty, SLOW: -self.bar_left_empty})
        return max(sorted(blame), key=blame.__getitem__, default=SLOW)

    def needs_the_player(self, site: Site) -> bool:
        bout = self.bout(site)
        return bool(bout.called) or not (bout.is_local or bout.phase is RESULT)

    def retimed(self, bout: Bout, site: Site, was: Self) -> None:
        if bout.phase is SOUP and not bout.is_local and self.challenger and was.challenger:
            now = site.place.now
            left = same_share(bout.phase_ends - now, was.challenger.bell, self.challenger.bell)
            bout.phase_ends = now + left
            site.scheduler.wake(bout)

    def enters_at(self, bout: Bout, fan: int) -> Ms:
        """A boss's fans all make for the bar as he is called."""
        return bout.began + (self.entering * fan // max(1, bout.crowd - 1) if bout.is_local else 0)

    def waiting(self, site: Site) -> int:
        """The fans who are at the bar with no bowl."""
        bout = self.bout(site)
        since = site.place.now - self.walk_in - bout.began
        if bout.phase is not SOUP or since < 0:
            return 0
        arrived = bout.crowd
        if bout.is_local and self.entering:
            # Up to the last who has walked in from the tunnel: `enters_at`, turned about.
            arrived = min(arrived, ((since + 1) * max(1, bout.crowd - 1) - 1) // self.entering + 1)
        return arrived - len(bout.fed)

    def call(self, site: Site) -> None:
        """A local bout that has not begun is dropped, and one that has is cut short."""
        bout = self.bout(site)
        bout.called = self.challenger.name if self.challenger else ""
        site.emit(GongRung(bout.called))
        if self.challenger:
            toss_the_coin(site, self.challenger.crowd)
        if bout.phase is FIGHT:
            self._decide(bout, site)
        elif bout.phase is not RESULT:
            self._open(bout, site)
        site.scheduler.wake(bout)

    def act(self, bout: Bout, site: Site) -> Next:
        now = site.place.now
        if bout.phase is EMPTY and not (site.stocks[BAR].count or site.world.books.fights):
            return wait_for(BAR)
        if bout.phase is SOUP and now < bout.phase_ends:
            self._serve(bout, site)
        is_all_turned = bout.phase is SOUP and not bout.is_local and len(bout.fed) == bout.crowd
        if now >= bout.phase_ends or is_all_turned:
            self._move_on(bout, site)
        if bout.phase is not SOUP or len(bout.fed) == bout.crowd:
            return sleep(bout.phase_ends - now)
        if site.stocks[BAR].count:
            next_fan = self.enters_at(bout, len(bout.fed)) + self.walk_in
            if bout.fed:
                next_fan = max(next_fan, bout.fed[-1] + _BEAT_MS)
            return sleep(max(now, min(next_fan, bout.phase_ends)) - now)
        until = bout.phase_ends if bout.is_local else min(bout.next_look, bout.phase_ends)
        return wait_for(BAR, timeout=until - now)

    def _serve(self, bout: Bout, site: Site) -> None:
        now, bar, first = site.place.now, site.stocks[BAR], len(bout.fed)
        if bar.count and (count := min(bar.count, self.waiting(site))):
            use_up(site, bar, BOWL, "sold", count)
            each = self._charge(site, count) // count if bout.is_local else 0
            site.events += [Fed(fan, each) for fan in range(first, first + count)]
            bout.fed += [now] * count
        if not bout.is_local and now >= bout.next_look:
            is_left_empty = now - max([bout.phase_began, *bout.fed[-1:]]) > self.bar_left_empty
            cause = what_holds_up_the_rush(site, is_left_empty)
            bout.hold_ups[cause] = bout.hold_ups.get(cause, 0) + _BEAT_MS
            bout.next_look = now + _BEAT_MS

    def _charge(self, site: Site, bowls: int) -> Money:
        site.world.books.sales["bowls"] += self.price * bowls
        site.world.books.cut += self.cut * bowls
        earn_less_repayment(site, takings := (self.price - self.cut) * bowls, self.repaid_share)
        return takings

    def _move_on(self, bout: Bout, site: Site) -> None:
        match bout.phase:
            case Phase.ENTRY if self.challenger:
                bout.next_look = site.place.now
                self._begin(bout, site, SOUP, self.challenger.bell)
            case Phase.SOUP:
                self._begin(bout, site, SEATING)
            case Phase.SEATING:
                self._begin(bout, site, FIGHT)
            case Phase.FIGHT:
                self._decide(bout, site)
            case _:
                self._open(bout, site)

    def _open(self, bout: Bout, site: Site) -> None:
        boss, evening = self.challenger if bout.called else None, site.world.evening
        bout.opponent = boss.name if boss else LOCAL
        bout.crowd = boss_crowd(evening, boss.crowd) if boss else local_crowd(evening, self.local_crowd)
        bout.number, bout.began = bout.number + 1, site.place.now
        bout.fed, bout.called, bout.hold_ups = [], "", {}
        self._begin(bout, site, ENTRY if boss else SOUP)

    def _begin(self, bout: Bout, site: Site, phase: Phase, length: Ms = 0) -> None:
        now = site.place.now
        bout.phase, bout.phase_began, bout.phase_ends = phase, now, now + (length or self.lengths[phase])
        site.emit(PhaseBegan(bout.opponent, phase))

    def _decide(self, bout: Bout, site: Site) -> None:
        """A boss's fans pay only for a win, or losing on purpose would be the best trade in the cellar."""
        site.world.books.fights += 1
        after_a_fight(site, bout.is_local)
        self._begin(bout, site, RESULT)
        if bout.is_local or not (boss := self.challenger):
            return
        turned = len(bout.fed)
        if not bout.is_won:
            site.emit(
                Decided(boss.name, False, turned, bout.to_win - turned, 0, 0, self.cause_of_losing(bout))
            )
            return
        site.world.books.sales["prizes"] += boss.prize
        earn(site, boss.prize)
        site.emit(Decided(boss.name, True, turned, 0, boss.prize, self._charge(site, turned), ""))
        reach(site, boss.name)


def ring_at(site: Site) -> Ring:
    return site.jobs_of(Ring)[0]


def bout_at(site: Site) -> Bout:
    return ring_at(site).bout(site)


class RingGong(Struct, frozen=True, tag=True):
    def check(self, site: Site) -> Refusal | None:
        if not pads_underfoot(site, "gong"):
            return Refusal.NOT_THERE
        if ring_at(site).challenger is None:
            return Refusal.NOBODY_LEFT
        return Refusal.BOSS_IS_IN if site.needs_the_player() else None

    def apply(self, site: Site) -> None:
        ring_at(site).call(site)
