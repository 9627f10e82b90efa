"""Refuses numbers that are each within their limits, but together would slow the game to a crawl.

The estimates are rough, and take every upgrade as bought. A limit on keys that have been released may be
raised but never lowered, since a balance file that has loaded must go on loading.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from floe.content.files import BadInputError
from floe.sim.balance import Balance
from floe.sim.core.balance import Boost, HaulerRules, StageRules
from floe.sim.core.shop import boost
from floe.sim.core.world import Upgrades
from floe.sim.shore import Shore

_SHORTEST_S = 0.001
_ROUND_TRIP_M = 15
_SEATS, _RUNNERS = 40, 3
# Far beyond any limit, and well within a float.
_ENDLESS = Fraction(10**9)


class Load(NamedTuple):
    what: str
    amount: float
    most: int
    cure: str


def check_workload(balance: Balance, shore: Shore) -> None:
    for load in loads(balance, shore):
        if load.amount > load.most:
            raise BadInputError(
                f"{load.what} would be {load.amount:,.0f}, and over {load.most:,} the game slows to a crawl. "
                f"{load.cure}."
            )


def loads(balance: Balance, shore: Shore) -> Iterator[Load]:
    market, kitchen, cellar = balance.market, balance.restaurant.kitchen, balance.cellar
    for name, lane in market.lanes.items():
        yield Load(
            f"Arrivals a second on market.lanes.{name}",
            min(lane.m_per_s / lane.spacing_m, _arrivals_a_second(balance, shore, name)),
            200,
            "Raise its spacing_m or the gap between arrivals, or lower its m_per_s",
        )
    yield Load(
        "restaurant.kitchen.chefs / restaurant.kitchen.belt_step_s",
        kitchen.chefs / kitchen.belt_step_s,
        10_000,
        "Have fewer chefs, or a slower belt",
    )
    # Each slice that changes hands has every fish or every chef looked at.
    slices = _slices_a_second(balance)
    cure = "Have fewer, or lengthen the times to chop, carry or serve"
    for key, count in (("market.sea.fish", market.sea.fish), ("restaurant.kitchen.chefs", kitchen.chefs)):
        yield Load(f"{key} x slices sold a second", count * slices, 1_000_000, cure)
    for hire in (line.hire for line in cellar.lines.values()):
        yield Load(f"Hires by cellar.tracks.{hire}.levels", cellar.tracks[hire].levels, 10, "Lower it")


def _top_boost(stage: StageRules, what: Boost) -> float:
    everything = Upgrades({name: track.levels for name, track in stage.tracks.items()})
    return float(min(boost(stage.tracks, everything, what), _ENDLESS))


def _rate(seconds: float, pace: float = 1) -> float:
    return 1 / max(_SHORTEST_S, seconds / pace)


def _arrivals_a_second(balance: Balance, shore: Shore, lane: str) -> float:
    """Customers come no faster than they are served or give up."""
    passer_gap_s, service = balance.market.lanes[lane].passer_gap_s, balance.service
    rates = [_rate(passer_gap_s) if passer_gap_s else 0]
    pull = balance.rating.pull_base + 5 * balance.rating.pull_per_star
    for stage in balance.stages:
        for name, counter in stage.counters.items():
            if shore.counters[name].lane == lane:
                leaving = _rate(service.item_s + service.settle_s) + counter.queue / counter.patience_s
                rates.append(min(leaving, _rate(counter.gap_s, pull * _top_boost(stage, "customers"))))
    return max(rates)


def _slices_a_second(balance: Balance) -> float:
    """As many as the slowest of chopping, carrying and serving allows."""
    market, restaurant, player = balance.market, balance.restaurant, balance.player
    block, pace = market.machines["chopper"], balance.service.most_crew_pace
    chopped = block.makes * _rate(block.work_s, _top_boost(market, "crew"))
    arms = max(player.arms, *(tile.arms for tile in balance.all_tiles().values()))
    carried = _carried(arms, player.item_s, player.walk_m_per_s) + max(
        _hauled(stage.haulers["runners"], min(pace, _top_boost(stage, "crew")))
        for stage in (market, restaurant)
    )
    eaten = _SEATS * _rate(restaurant.diners.eat_s)
    served = len(market.counters) * _rate(balance.service.item_s) + eaten
    return min(chopped, carried, served)


def _hauled(runners: HaulerRules, pace: float) -> float:
    return min(runners.most, _RUNNERS) * pace * _carried(runners.load, runners.item_s, runners.walk_m_per_s)


def _carried(load: int, item_s: float, m_per_s: float) -> float:
    return load / (2 * load * item_s + _ROUND_TRIP_M / m_per_s)
