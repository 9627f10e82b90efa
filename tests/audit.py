"""What must be true of any game at any moment."""

from collections import Counter
from itertools import pairwise

from floe.save.snapshot import capture, restore
from floe.sim.core.lane import Lane


def goods_in(game):
    """In stocks and in actors' hands."""
    goods = Counter()
    for holder in (*game.site.stocks.values(), *game.site.holdings()):
        goods.update(holder.goods)
    return goods


def money_in(game):
    """In the wallet, in tills, paid into tiles and owed by customers."""
    world, owed = game.world, sum(held.money for held in game.site.holdings())
    in_tills = sum(map(sum, world.shore.tills.values()))
    return world.wallet.cash + in_tills + sum(world.upgrades.part_paid.values()) + owed


def assert_books_balance(game):
    world, booked = game.world, Counter()
    for entry, count in world.books.tally.items():
        fate, good = entry.split()
        booked[good] += count if fate == "made" else -count
    assert goods_in(game) == booked
    for stock in game.site.stocks.values():
        assert stock.count == sum(stock.goods.values())
        assert all(count > 0 for count in stock.goods.values())
    bills = [bill for till in world.shore.tills.values() for bill in till]
    assert world.books.earned == world.wallet.cash + world.wallet.spent + sum(bills)
    assert min([world.wallet.cash, world.wallet.spent, *bills]) >= 0


def assert_within_caps(game):
    for name in (*game.rules.balance.market.caps, "arms"):
        assert game.site.stocks[name].count <= game.site.stocks[name].cap
    assert all(runner.arms.count <= runner.arms.cap for runner in game.site.crews["runners"])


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


def audit(game):
    assert_books_balance(game)
    assert_within_caps(game)
    assert_nobody_overlaps(game)
