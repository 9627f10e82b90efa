"""How a capable cook gets about the cellar's kitchen. The steady bot and the gong's forecast both do."""

from floe.lab.turns import JOB_TIMEOUT_MS, is_resting
from floe.sim.cellar.lines import Hands, Line, LinePad, TrayPad
from floe.sim.cellar.map import BAR, BOWL, COUNTER, POT, ledge
from floe.sim.cellar.pot import PotPad, pot_at
from floe.sim.cellar.ring import ENTRY, SOUP, ring_at
from floe.sim.core.commands import Toss, WalkTo
from floe.sim.core.geometry import Point, distance
from floe.sim.core.hauler import Route
from floe.sim.core.pads import GoodsPad, Pad
from floe.sim.core.player import player_at
from floe.sim.core.site import Site
from floe.sim.core.world import ARMS


class Rounds:
    """It looks only at what is on the screen, and remembers nothing."""

    def __init__(self, site: Site) -> None:
        self._site, self._stocks, self._arms = site, site.stocks, site.stocks[ARMS]
        self._player, self._pot, ring = player_at(site), pot_at(site), ring_at(site)
        self.here, self.bout = self._player.walk.at(site.place.now), ring.bout(site)
        bout = self.bout
        # The fans who still want a bowl, or will in a moment.
        self.hungry = bout.crowd - len(bout.fed) if bout.phase in (ENTRY, SOUP) else 0
        if bout.called and ring.challenger:
            self.hungry = ring.challenger.crowd

    def is_busy(self) -> bool:
        if not self._player.is_still(self._site.place.now):
            return True
        if self._site.place.now - self._player.walk.ends >= JOB_TIMEOUT_MS:
            return False
        underfoot = (self._site.jobs.get(name) for name in self._player.pads)
        return any(self._has_work(pad) for pad in underfoot if isinstance(pad, Pad) and pad.at == self.here)

    def is_needed_at_the_bar(self) -> bool:
        return self.hungry > self._stocks[BAR].count

    def command(self, goal: Point | None) -> WalkTo | Toss | None:
        if goal is None or goal != self.here:
            return WalkTo(*goal) if goal else None
        return Toss() if Toss().check(self._site) is None else None

    def next(self) -> Point | None:
        """Nothing, once the kitchen is as well stocked as it can be."""
        return self._deliver() or self._fetch_bowls() or self._cook() or self._work_a_line() or self._unclog()

    def _has_work(self, pad: Pad) -> bool:
        arms, site = self._arms, self._site
        match pad:
            case GoodsPad(source=source) if source == COUNTER:
                is_coming = self._stocks[COUNTER].count or self._stocks[POT].count
                return bool(is_coming and arms.room and arms.goods.get(BOWL, 0) < self._bowls_wanted())
            case GoodsPad():
                return BOWL in arms.goods and self._stocks[BAR].room > 0
            case PotPad():
                return self._can_unload() or self._can_cook()
            case TrayPad():
                return pad.has_work(site)
            case LinePad(line=line):
                can_put = line.takes in arms.goods and line.room(site)
                return bool(can_put or (self._ledge_room(line) > 0 and line.has_work_for(site, arms)))
        return False

    def _deliver(self) -> Point | None:
        arms = self._arms
        if BOWL in arms.goods and (self._stocks[BAR].room or self.is_needed_at_the_bar()):
            return self._goods_pad(BAR)
        for line in self._lines():
            if line.takes in arms.goods and (line.room(self._site) or self._is_worth_emptying(line)):
                return line.at
        if not self._can_unload():
            return None
        pot = self._site.jobs_of(PotPad)[0].at
        on_the_way = self._work_a_line(only_ready=True) if arms.room >= self._pot.takes else None
        is_nearer = on_the_way and distance(self.here, on_the_way) < distance(on_the_way, pot)
        return on_the_way if is_nearer else pot

    def _fetch_bowls(self) -> Point | None:
        """With an attendant at work, only what piles up behind him."""
        counter, pot, arms = self._stocks[COUNTER], self._stocks[POT], self._arms
        if not (arms.room and self._bowls_wanted() > arms.goods.get(BOWL, 0)):
            return None
        attendant = self._site.jobs_of(Route)[0]
        if attendant.headcount:
            is_worth_it = (
                self.is_needed_at_the_bar() and counter.count + pot.count >= attendant.load + arms.room
            )
        else:
            armful = min(arms.room, self._bowls_wanted())
            is_worth_it = counter.count + pot.count >= (armful if self._can_cook() else 1)
        return self._goods_pad(COUNTER) if is_worth_it else None

    def _cook(self) -> Point | None:
        is_left_to_the_cook = self._pot.cook_share and not self.is_needed_at_the_bar()
        return self._site.jobs_of(PotPad)[0].at if self._can_cook() and not is_left_to_the_cook else None

    def _work_a_line(self, only_ready: bool = False) -> Point | None:
        """The one that the ledge is shortest of: by way of its tray, so that no machine is left empty.

        A line that has its own hire gets a hand only when it is keeping fans waiting.
        """
        site, arms = self._site, self._arms
        lacking = self._pot.lacks(site) if self.is_needed_at_the_bar() else ""
        lines = (one.line for one in site.jobs_of(Hands) if not one.headcount or one.line.gives == lacking)
        for line in sorted(lines, key=self._ledge_room, reverse=True):
            is_ready = self._is_worth_emptying(line)
            is_bare = bool(line.takes) and line.room(site) * 2 > line.capacity
            if arms.room and (is_ready or (is_bare and not only_ready)):
                return line.tray if line.takes and line.takes not in arms.goods else line.at
        return None

    def _unclog(self) -> Point | None:
        """Arms that are mostly full of what nothing has room for are emptied into a bin."""
        if (self._arms.count - self._arms.goods.get(BOWL, 0)) * 2 <= self._arms.cap:
            is_stuck = not self._arms.room and self._pot.lacks(self._site)
            if not is_stuck:
                return None
        bins = (pad.at for pad in self._site.jobs_of(Pad) if pad.does == "toss")
        return self._site.walls.nearest_free(min(bins, key=lambda at: distance(at, self.here)))

    def _bowls_wanted(self) -> int:
        return self._stocks[BAR].room + self.hungry

    def _can_cook(self) -> bool:
        has_room = self._stocks[POT].room >= self._pot.batch(self._site, by_the_player=True)
        return has_room and not self._pot.lacks(self._site)

    def _can_unload(self) -> bool:
        return any(
            good in self._arms.goods and self._stocks[ledge(good)].room for good in self._pot.ingredients
        )

    def _is_worth_emptying(self, line: Line) -> bool:
        """For a batch's worth, or for less when the pot is waiting on it."""
        in_hand = self._stocks[ledge(line.gives)].count + self._arms.goods.get(line.gives, 0)
        least = min(
            self._pot.takes - in_hand if in_hand < self._pot.takes else self._pot.takes, line.capacity
        )
        return line.ready(self._site) >= least and self._ledge_room(line) >= least

    def _ledge_room(self, line: Line) -> int:
        return self._stocks[ledge(line.gives)].room - self._arms.goods.get(line.gives, 0)

    def _lines(self) -> list[Line]:
        return [pad.line for pad in self._site.jobs_of(LinePad)]

    def _goods_pad(self, stock: str) -> Point:
        return next(pad.at for pad in self._site.jobs_of(GoodsPad) if stock in (pad.source, pad.target))


def rush(site: Site) -> WalkTo | Toss | None:
    """Nothing but the kitchen. With no job to do, the place to wait is at the pot."""
    if is_resting(player_at(site), site.place.now):
        return None
    rounds = Rounds(site)
    if rounds.is_busy():
        return None
    return rounds.command(rounds.next() or site.jobs_of(PotPad)[0].at)
