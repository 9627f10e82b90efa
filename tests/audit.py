"""What must be true of any game at any moment."""

from collections import Counter
from itertools import pairwise

from floe.save.snapshot import capture, restore
from floe.sim.cellar.lines import LinePad
from floe.sim.core.events import Bought, Moved
from floe.sim.core.hauler import Porterage
from floe.sim.core.lane import Lane
from floe.sim.core.world import STAGE_UP
from floe.sim.restaurant.dining import Course


def goods_in(game):
    """In stocks and in actors' hands."""
    goods = Counter()
    hands = [hand.arms for job in game.cellar.jobs_of(Porterage) for hand in job.actors(game.cellar)]
    for holder in (*game.shore.stocks.values(), *game.shore.holdings(), *game.cellar.stocks.values(), *hands):
        goods.update(holder.goods)
    return goods


def without_raw(goods):
    """What the cellar's trays give is endless, and a hire who starts afresh does not hand it in."""
    return Counter({good: count for good, count in goods.items() if good not in ("wet_rice", "fillet")})


def money_in(game):
    """In the wallet, in tills, paid into tiles and owed by customers."""
    world, owed = game.world, sum(held.money for held in game.shore.holdings())
    in_tills = sum(map(sum, world.shore.tills.values()))
    return world.wallet.cash + in_tills + sum(world.upgrades.part_paid.values()) + owed


def assert_books_balance(game):
    world, booked = game.world, Counter()
    for entry, count in world.books.tally.items():
        fate, good = entry.split()
        booked[good] += count if fate == "made" else -count
    assert without_raw(goods_in(game)) == without_raw(booked)
    for stock in (*game.shore.stocks.values(), *game.cellar.stocks.values()):
        assert stock.count == sum(stock.goods.values())
        assert all(count > 0 for count in stock.goods.values())
    bills = [bill for till in world.shore.tills.values() for bill in till]
    assert world.books.earned + sum(
        world.evening.windfalls.values()
    ) == world.wallet.cash + world.wallet.spent + sum(bills)
    assert min([world.wallet.cash, world.wallet.spent, *bills]) >= 0


def assert_within_caps(game, leeway):
    balance, crews = game.rules.balance, game.shore.crews
    assert all(stock.count <= stock.cap for stock in game.cellar.stocks.values())
    for pad in game.cellar.jobs_of(LinePad):
        assert all(len(game.world.cellar.crops[machine]) <= pad.line.holds for machine in pad.line.machines)
    for name in (*balance.market.caps, *balance.restaurant.caps, "arms"):
        assert game.shore.stocks[name].count <= game.shore.stocks[name].cap + leeway.get(name, 0), name
    haulers = (*crews["runners"], *crews.get("porters", ()))
    hands = [hauler.arms for hauler in haulers] + [waiter.tray for waiter in crews.get("waiters", ())]
    assert all(one.count <= one.cap for one in (*hands, *(chef.hands for chef in crews.get("chefs", ()))))


def assert_every_plate_has_a_place(game):
    """A slot on the belt, or a diner's name on a tray or the pass. No two diners have one seat."""
    crews, stocks = game.shore.crews, game.shore.stocks
    if game.world.stage == 1:
        return
    assert sum(crews["conveyor"][0].filled) == min(stocks["belt"].count, stocks["belt"].cap)
    assert all(waiter.tray.count == len(waiter.serving) for waiter in crews["waiters"])
    expecting = [diner.id for diner in crews["diners"] if diner.course is Course.EXPECTING]
    assert sorted(diner for waiter in crews["waiters"] for diner in waiter.serving) == expecting
    assert sum(diner.course is Course.PROMISED for diner in crews["diners"]) <= stocks["garden_pass"].count
    seats = [diner.seat for diner in crews["diners"] if not diner.stars]
    assert len(set(seats)) == len(seats)


def assert_nobody_overlaps(game):
    assert game.site.walls.is_free(game.position)
    for lane in game.site.jobs_of(Lane):
        on_it = [
            metres for one in lane.actors(game.site) if (metres := lane.metres(one, game.now)) < lane.length_m
        ]
        assert all(ahead - behind > lane.spacing_m - 1e-6 for ahead, behind in pairwise(on_it))


def assert_nobody_oversleeps(game):
    """In a copy, rouse everyone who waits with no time-out: none of them may find work to do."""
    copy = restore(capture(game), game.rules)
    actors = copy.site.place.actors.values()
    if any(actor.wakes == copy.now for actor in actors):
        return
    for actor in actors:
        if actor.wakes is None:
            copy.site.scheduler.wake(actor)
    assert copy.advance(1) == []
    assert copy.site.place.next_id == game.site.place.next_id


def audit(game, leeway=None):
    assert_books_balance(game)
    assert_within_caps(game, leeway or {})
    assert_every_plate_has_a_place(game)
    assert_nobody_overlaps(game)


class Auditor:
    """Follows a game, to know how far over their caps the pile and the kitchen's fish are entitled to be.

    The pile may be over by what is handed back to it, and the kitchen line by what it inherits.
    """

    def __init__(self, game):
        self._game = game
        self._leeway = {name: self._excess(name) for name in ("pile", "line_fish")}

    def follow(self, events):
        market, leeway = self._game.rules.balance.market, self._leeway
        for event in events:
            if type(event) is Moved and event.target == "pile":
                leeway["pile"] += 1
            elif type(event) is Bought and event.upgrade == STAGE_UP:
                leeway["pile"] += market.haulers["runners"].load
                inherited = sum(market.caps[counter] for counter in market.counters)
                leeway["line_fish"] = max(0, inherited - self._game.shore.stocks["line_fish"].cap)
        assert_within_caps(self._game, leeway)
        leeway["line_fish"] = self._excess("line_fish")
        # Until then, a fish that was on the block as slices were handed back may yet be added to them.
        if self._game.shore.stocks["pile"].room >= market.machines["chopper"].makes:
            leeway["pile"] = 0

    def audit(self, events=()):
        self.follow(events)
        audit(self._game, self._leeway)

    def _excess(self, name):
        return max(0, self._game.shore.stocks[name].count - self._game.shore.stocks[name].cap)
