"""Whether a line has any use for one more machine."""

from floe.sim.cellar.lines import Hands, LinePad
from floe.sim.cellar.pot import pot_at
from floe.sim.core.machine import Machine
from floe.sim.core.player import body_at
from floe.sim.core.site import Site, until_refit
from floe.sim.core.walking import length
from floe.sim.core.world import ARMS


@until_refit
def adds_nothing(site: Site, craft: str) -> bool:
    """The line already makes more than can be carried off, or more than the ladle could ever pass on."""
    hands = next((hands for hands in site.jobs_of(Hands) if hands.line.craft == craft), None)
    if hands is None:
        return False
    line, pot = hands.line, pot_at(site)
    load, per_trip = _trips(site, hands)
    ladled = min(machine.makes / machine.work for machine in site.jobs_of(Machine))
    used = ladled * pot.takes / (pot.makes * (pot.cook_share or 1))
    made = (line.capacity if line.takes else len(line.machines)) / line.readying
    # A player who lends a hand should find an armful, besides the hire's next load and his last.
    fills_any_arms = line.capacity >= site.stocks[ARMS].cap + 2 * load * hands.headcount
    if hands.headcount and load < hands.most_load and load / per_trip < used:
        return False
    return made >= used or (fills_any_arms and made >= load / per_trip)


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
