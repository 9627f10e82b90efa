"""The pot turns the ledge's ingredients into stew, for as long as someone tends it."""

from dataclasses import dataclass
from fractions import Fraction

from floe.sim.cellar.events import Cooked
from floe.sim.cellar.map import POT, STEW, ledge
from floe.sim.core.goods import make, move, use_up
from floe.sim.core.pads import Pad
from floe.sim.core.player import player_at
from floe.sim.core.scheduler import Next, sleep, wait_for
from floe.sim.core.site import Job, Site
from floe.sim.core.units import Ms
from floe.sim.core.world import ARMS, Actor

UNTENDED = "untended"


@dataclass(frozen=True, kw_only=True)
class PotPad(Pad):
    """Takes the ingredients out of the player's arms."""

    ingredients: tuple[str, ...]
    per_item: Ms

    def work(self, site: Site) -> Next:
        arms = site.stocks[ARMS]
        if any(move(site, arms, site.stocks[ledge(good)], good) for good in self.ingredients):
            return sleep(self.per_item)
        return wait_for(ARMS, *map(ledge, self.ingredients))


@dataclass(frozen=True, kw_only=True)
class Pot(Job[Actor]):
    name: str = POT
    pad: str
    ingredients: tuple[str, ...]
    takes: int
    makes: int
    # Zero until the cook is hired.
    cook_share: Fraction
    per_batch: Ms

    def is_tended_by_the_player(self, site: Site) -> bool:
        return self.pad in player_at(site).pads

    def batch(self, site: Site, by_the_player: bool) -> int:
        """Never more than the pot holds, or it could not be cooked at all."""
        bowls = self.makes * (100 + site.world.cookery.bonus_at(site.place.now))
        if not by_the_player:
            bowls = max(100, bowls * self.cook_share.numerator // self.cook_share.denominator)
        return min(bowls // 100, site.stocks[POT].cap)

    def lacks(self, site: Site) -> str:
        """The ingredient of which there is least, if that is too little for a batch."""
        least = min(self.ingredients, key=lambda good: site.stocks[ledge(good)].count)
        return least if site.stocks[ledge(least)].count < self.takes else ""

    def waits_for(self, actor: Actor, site: Site) -> str:
        """An ingredient, `untended` or `room`."""
        by_the_player = self.is_tended_by_the_player(site)
        if site.stocks[POT].room < self.batch(site, by_the_player or not self.cook_share):
            return "room"
        return self.lacks(site) or ("" if by_the_player or self.cook_share else UNTENDED)

    def act(self, actor: Actor, site: Site) -> Next:
        if lacking := self.waits_for(actor, site):
            # Once the bonus is over, a smaller batch may fit.
            bonus_left = site.world.cookery.bonus_ends - site.place.now
            stock = POT if lacking in ("room", UNTENDED) else ledge(lacking)
            return wait_for(self.pad, stock, timeout=bonus_left if bonus_left > 0 else None)
        by_the_player = self.is_tended_by_the_player(site)
        bowls = self.batch(site, by_the_player)
        for good in self.ingredients:
            use_up(site, site.stocks[ledge(good)], good, "used", self.takes)
        make(site, site.stocks[POT], STEW, bowls)
        site.emit(Cooked(bowls, not by_the_player))
        return sleep(self.per_batch)


def pot_at(site: Site) -> Pot:
    return site.jobs_of(Pot)[0]
