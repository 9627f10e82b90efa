"""Works out the jobs of the fishery, which goes on through every stage."""

from collections.abc import Iterator
from typing import Any

from floe.sim.core.machine import Machine
from floe.sim.core.shop import boost
from floe.sim.core.site import Job
from floe.sim.core.units import ms
from floe.sim.market.fishing import Catcher, Sea
from floe.sim.terms import Terms


def fishing_jobs(terms: Terms, block: Machine) -> Iterator[Job[Any]]:
    market = terms.balance.market
    rules, training = market.sea, boost(market.tracks, terms.upgrades, "crew")
    sea = Sea(
        headcount=rules.fish,
        waters=terms.shore.sea,
        speeds=(rules.slowest_m_per_s, rules.fastest_m_per_s),
        returns=(ms(rules.soonest_return_s), ms(rules.latest_return_s)),
        flight=ms(rules.flight_s),
        block=block,
    )
    yield sea
    for name, spot in terms.standing(terms.shore.catchers).items():
        gap, line = ms(market.catchers[name].gap_s, training), ms(market.catchers[name].line_s)
        yield Catcher(name=name, sea=sea, at=spot.at, pad=spot.pad, reach_m=rules.reach_m, gap=gap, line=line)
