"""A pad is a place to stand. Each has an actor that does its work for as long as the player is on it."""

from dataclasses import dataclass
from typing import Any, TypeVar

from floe.sim.core.geometry import Point, Zone
from floe.sim.core.goods import move
from floe.sim.core.money import collect_bill, till_signal
from floe.sim.core.player import player_at
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import Actor


@dataclass(frozen=True, kw_only=True)
class Pad(Job[Actor]):
    """A plain pad does nothing itself: a machine, a menu or a command asks whether the player is on it."""

    does: str
    at: Point
    zone: Zone

    @property
    def where(self) -> dict[str, Any]:
        """For making a pad of a more particular kind on the same spot."""
        return {"name": self.name, "does": self.does, "at": self.at, "zone": self.zone}

    def is_underfoot(self, site: Site) -> bool:
        return self.name in player_at(site).pads

    def act(self, actor: Actor, site: Site) -> Next:
        return self.work(site) if self.is_underfoot(site) else wait_for(self.name)

    def work(self, site: Site) -> Next:
        return wait_for(self.name)


@dataclass(frozen=True, kw_only=True)
class GoodsPad(Pad):
    """Moves a good into the player's arms, or out of them."""

    good: str
    source: str
    target: str
    per_item: Ms

    def work(self, site: Site) -> Next:
        if move(site, site.stocks[self.source], site.stocks[self.target], self.good):
            return sleep(self.per_item)
        return wait_for(self.source, self.target)


@dataclass(frozen=True, kw_only=True)
class CashPad(Pad):
    till: str
    per_bill: Ms

    def work(self, site: Site) -> Next:
        return sleep(self.per_bill) if collect_bill(site, self.till) else wait_for(till_signal(self.till))


P = TypeVar("P", bound=Pad)


def underfoot(site: Site, kind: type[P]) -> P | None:
    return next((pad for pad in site.jobs_of(kind) if pad.is_underfoot(site)), None)


def pad_that(site: Site, does: str) -> Pad:
    """The first, of a kind that this place is known to have."""
    return next(pad for pad in site.jobs_of(Pad) if pad.does == does)


def pads_underfoot(site: Site, does: str) -> list[Pad]:
    pads = (site.jobs.get(name) for name in player_at(site).pads)
    return [pad for pad in pads if isinstance(pad, Pad) and pad.does == does]
