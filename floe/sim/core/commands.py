"""What a player, a bot or a replay can ask for in any place. Each can be checked before it is applied."""

from enum import StrEnum
from math import isfinite

from msgspec import Struct

from floe.sim.core.events import Climbed, Tossed, WorkedAlone
from floe.sim.core.goods import use_up
from floe.sim.core.money import charge
from floe.sim.core.pads import pads_underfoot
from floe.sim.core.player import FULL_TILT, body_at, player_at
from floe.sim.core.shop import Menu, grant, next_level_price
from floe.sim.core.site import Site
from floe.sim.core.units import Money, Ms
from floe.sim.core.world import ARMS

_WORLD_EDGE_M = 10_000
_LONGEST_ALONE_MS = 3_600_000


class Refusal(StrEnum):
    """Why a command cannot be applied. Each has its words in `content/text/`."""

    OUT_OF_RANGE = "out_of_range"
    NOT_SOLD = "not_sold"
    NEEDS_UPGRADE = "needs_upgrade"
    TOP_LEVEL = "top_level"
    TOO_DEAR = "too_dear"
    NOT_THERE = "not_there"
    EMPTY_HANDED = "empty_handed"
    BOSS_IS_IN = "boss_is_in"
    NOBODY_LEFT = "nobody_left"
    BONUS_IS_ON = "bonus_is_on"
    COOLING_DOWN = "cooling_down"
    NOT_NOW = "not_now"
    TOO_LITTLE = "too_little"
    OVER_THE_LIMIT = "over_the_limit"
    NO_ROUNDS_LEFT = "no_rounds_left"
    ONE_AT_A_TIME = "one_at_a_time"


class Steer(Struct, frozen=True, tag=True):
    """Keep moving this way, in hundredths of full speed, until told otherwise."""

    east: int
    north: int

    def check(self, site: Site) -> Refusal | None:
        return Refusal.OUT_OF_RANGE if max(abs(self.east), abs(self.north)) > FULL_TILT else None

    def apply(self, site: Site) -> None:
        body_at(site).steer(player_at(site), site, (self.east, self.north))


class WalkTo(Struct, frozen=True, tag=True):
    """Walk round whatever is in the way, to this spot or as near to it as can be."""

    x: float
    y: float

    def check(self, site: Site) -> Refusal | None:
        in_range = all(isfinite(part) and abs(part) < _WORLD_EDGE_M for part in (self.x, self.y))
        return None if in_range else Refusal.OUT_OF_RANGE

    def apply(self, site: Site) -> None:
        # Adding 0.0 turns -0.0 into 0.0: the two share a remembered path, but not a digest.
        body_at(site).walk_to(player_at(site), site, (self.x + 0.0, self.y + 0.0))


class HoldBuy(Struct, frozen=True, tag=True):
    """Pay into whichever tile the player stands still on, until this is let go or the tile is bought."""

    held: bool

    def check(self, site: Site) -> Refusal | None:
        return None

    def apply(self, site: Site) -> None:
        player = player_at(site)
        player.buying = self.held
        for pad in player.pads:
            site.signal(pad)


class BuyLevel(Struct, frozen=True, tag=True):
    track: str

    def check(self, site: Site) -> Refusal | None:
        menu, upgrades = self._menu(site), site.world.upgrades
        if menu is None:
            return Refusal.NOT_SOLD
        if not upgrades.has(*menu.tracks[self.track].after):
            return Refusal.NEEDS_UPGRADE
        if upgrades.level(self.track) >= menu.tracks[self.track].levels:
            return Refusal.TOP_LEVEL
        if self.price(site) > site.world.wallet.cash:
            return Refusal.TOO_DEAR
        return None if menu.is_underfoot(site) else Refusal.NOT_THERE

    def apply(self, site: Site) -> None:
        price, menu = self.price(site), self._menu(site)
        charge(site, price)
        grant(site, self.track, "level" if menu and menu.tracks[self.track].boosts else "craft", price)

    def price(self, site: Site) -> Money:
        menu = self._menu(site)
        return next_level_price(menu.tracks[self.track], site.world.upgrades.level(self.track)) if menu else 0

    def _menu(self, site: Site) -> Menu | None:
        return next((menu for menu in site.jobs_of(Menu) if self.track in menu.tracks), None)


class Toss(Struct, frozen=True, tag=True):
    """Throw everything that is carried into the bin at hand."""

    def check(self, site: Site) -> Refusal | None:
        if not pads_underfoot(site, "toss"):
            return Refusal.NOT_THERE
        return None if site.stocks[ARMS].count else Refusal.EMPTY_HANDED

    def apply(self, site: Site) -> None:
        arms, bin_pad = site.stocks[ARMS], pads_underfoot(site, "toss")[0]
        for good, count in sorted(arms.goods.items()):
            use_up(site, arms, good, "tossed", count)
            site.emit(Tossed(bin_pad.name, good, count))


class Climb(Struct, frozen=True, tag=True):
    """Down the open hatch, or up the ladder. What is carried stays behind, to be taken up again."""

    def check(self, site: Site) -> Refusal | None:
        if not (site.elsewhere and pads_underfoot(site, "climb")):
            return Refusal.NOT_THERE
        return Refusal.BOSS_IS_IN if site.needs_the_player() else None

    def apply(self, site: Site) -> None:
        if there := site.elsewhere:
            site.catch_up()
            body_at(site).step_out(player_at(site), site)
            site.place.is_deserted, there.place.is_deserted = True, False
            body_at(there).step_in(player_at(there), there)
            there.emit(Climbed())


class WorkAlone(Struct, frozen=True, tag=True):
    """The crew works on for this long with the player frozen, and nobody who is there leaves a review."""

    duration: Ms

    def check(self, site: Site) -> Refusal | None:
        if not 0 < self.duration <= _LONGEST_ALONE_MS:
            return Refusal.OUT_OF_RANGE
        return Refusal.BOSS_IS_IN if site.needs_the_player() else None

    def apply(self, site: Site) -> None:
        player, earned, heard = player_at(site), site.world.books.earned, len(site.events)
        body_at(site).step_out(player, site)
        site.catch_up()
        site.is_unattended = True
        site.advance(self.duration)
        site.catch_up()
        site.is_unattended = False
        site.world.shore.first_reviewer = site.world.shore.next_id
        site.world.away += self.duration
        site.scheduler.wake(player)
        # Nobody was there to see any of it.
        del site.events[heard:]
        site.emit(WorkedAlone(self.duration, site.world.books.earned - earned))
