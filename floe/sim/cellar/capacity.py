"""Whether a line has any use for one more machine."""

from math import inf

from floe.sim.cellar.lines import Hands, LinePad
from floe.sim.cellar.pot import pot_at
from floe.sim.cellar.ring import ring_at
from floe.sim.core.machine import Machine
from floe.sim.core.player import body_at
from floe.sim.core.site import Site, until_refit
from floe.sim.core.walking import length
from floe.sim.core.world import ARMS


@until_refit
def adds_nothing(site: Site, craft: str) -> bool:
    """The line already makes more than can be carried off, be matched by the others, or be ladled out."""
    hands = next((hands for hands in site.jobs_of(Hands) if hands.line.craft == craft), None)
    if hands is None:
        return False
    line, pot = hands.line, pot_at(site)
    load, per_trip = _trips(site, hands)
    ladled = min(machine.makes / machine.work for machine in site.jobs_of(Machine))
    used = ladled * pot.takes / (pot.makes * (pot.cook_share or 1))
    made = (line.capacity if line.takes else len(line.machines)) / line.readying
    if _outlasts_another_line(site, hands, made):
        return True
    # A player who lends a hand should find an armful, besides the hire's next load.
    fills_any_arms = line.capacity >= site.stocks[ARMS].cap + load * hands.headcount
    if hands.headcount and load < hands.most_load and load / per_trip < used:
        return False
    return made >= used or (fills_any_arms and made >= load / per_trip)


def _outlasts_another_line(site: Site, hands: Hands, made: float) -> bool:
    """Through the next boss's bell, though the player brings that line an armful. Beds alone can."""
    ring = ring_at(site)
    if hands.line.takes or ring.challenger is None:
        return False
    rush = ring.walk_in + ring.challenger.bell
    others = (_trips(site, other) for other in site.jobs_of(Hands) if other is not hands)
    brought = min((load * rush / per_trip for load, per_trip in others), default=inf)
    return hands.line.capacity + made * rush >= brought + site.stocks[ARMS].cap


def _trips(site: Site, hands: Hands) -> tuple[int, float]:
    """The load of whoever works the line, and the milliseconds that one round takes."""
    line = hands.line
    load, speed, per_item = hands.load, hands.metres_per_s, hands.per_item
    if not hands.headcount:
        pad = next(pad for pad in site.jobs_of(LinePad) if pad.line is line)
        load, speed, per_item = site.stocks[ARMS].cap, body_at(site).metres_per_s, pad.per_item
    stops = [*([line.tray] if line.takes else []), line.at, hands.at_the_ledge]
    metres = sum(length(site.walls.path(stops[index - 1], stop)) for index, stop in enumerate(stops))
    return load, 1000 * metres / speed + len(stops) * load * per_item
