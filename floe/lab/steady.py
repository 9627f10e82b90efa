"""The steady bot: a sensible player who never hurries and never dawdles."""

from fractions import Fraction
from functools import cached_property

from floe.lab.chores import Chores
from floe.sim.core.commands import BuyLevel, Command, HoldBuy, WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.pads import CashPad, Pad
from floe.sim.core.shop import Menu, Tile, next_level_price
from floe.sim.core.units import Money, dollars, exact
from floe.sim.game import Game

_PAYBACK_MINUTES = 5
# In the stage's plainest sales: $40 in the market.
_SALES_WORTH_COLLECTING = 10
_JOB_TIMEOUT_MS = 10_000
_RELIEVES = {
    "customers": ("customers",),
    "crew": ("catching", "carrying", "carrying_rice", "harvesting", "cooking"),
    "growth": ("growing",),
}


def steady(game: Game, shops: bool = True) -> Command | None:
    """It looks only at what is on the screen, and remembers nothing, so a reload never changes its play."""
    if not game.player.is_still(game.now):
        return None
    turn = _Turn(game)
    if turn.is_busy():
        return None
    purchase = (turn.buy_level() or turn.buy_tile()) if shops else None
    # Having got to the shop it buys, whatever it has picked up on the way there.
    if not isinstance(purchase, BuyLevel | HoldBuy) and (spot := turn.chores.half_done()):
        return turn.go_to(spot)
    return purchase or turn.go_to(turn.cash_to_collect() or turn.chores.next())


class _Turn:
    def __init__(self, game: Game) -> None:
        self._game, self._site, self._player = game, game.site, game.player
        self._cash, self._upgrades = game.world.wallet.cash, game.world.upgrades
        self._here, self.chores = game.position, Chores(game)
        self._tiles = [tile for tile in self._site.jobs_of(Tile) if not tile.is_landmark]

    def is_busy(self) -> bool:
        if self._game.now - self._player.walk.ends >= _JOB_TIMEOUT_MS:
            return False
        underfoot = (self._site.jobs.get(name) for name in self._player.pads)
        return any(self._has_work(pad) for pad in underfoot if isinstance(pad, Pad) and pad.at == self._here)

    def buy_level(self) -> Command | None:
        """The cheapest level, if it is cheaper than the next tile or soon pays for itself."""
        for price, track, menu in self._levels:
            if price <= self._cash and self._is_wanted(price, track, menu):
                return self.go_to(menu.at) or BuyLevel(track)
        return None

    def buy_tile(self) -> Command | None:
        tiles = [tile for tile in self._open_tiles() if tile.owed(self._upgrades) <= self._cash]
        tile = min(tiles, key=lambda tile: tile.price, default=None)
        return (self.go_to(tile.at) or HoldBuy(True)) if tile else None

    def cash_to_collect(self) -> Point | None:
        stacks = [(sum(self._site.place.tills[pad.till]), pad.at) for pad in self._site.jobs_of(CashPad)]
        loose, a_sale = sum(amount for amount, _ in stacks), "slice" if self._upgrades.stage == 1 else "plate"
        if loose >= dollars(self._game.rules.balance.price_of(a_sale)) * _SALES_WORTH_COLLECTING:
            return max(stacks)[1]
        prices = [price for price, *_ in self._levels] + [
            tile.owed(self._upgrades) for tile in self._open_tiles()
        ]
        return max(stacks)[1] if any(self._cash < price <= self._cash + loose for price in prices) else None

    def go_to(self, spot: Point) -> Command | None:
        return None if self._here == spot else WalkTo(*spot)

    def _has_work(self, pad: Pad) -> bool:
        if isinstance(pad, CashPad):
            return bool(self._site.place.tills[pad.till])
        if isinstance(pad, Tile):
            return self._player.buying and self._cash > 0
        return self.chores.has_work(pad)

    @cached_property
    def _levels(self) -> list[tuple[Money, str, Menu]]:
        """What is for sale, cheapest first."""
        return sorted(
            (next_level_price(track, self._upgrades.level(name)), name, menu)
            for menu in self._site.jobs_of(Menu)
            for name, track in menu.tracks.items()
            if self._upgrades.level(name) < track.levels and self._upgrades.has(*track.after)
        )

    def _open_tiles(self) -> list[Tile]:
        return [tile for tile in self._tiles if not tile.is_locked(self._upgrades)]

    def _is_wanted(self, price: Money, track: str, menu: Menu) -> bool:
        """With no tile left to save for, every level is."""
        if not self._tiles or price < min(tile.price for tile in self._tiles):
            return True
        return price <= self._gain_a_minute(menu, track) * _PAYBACK_MINUTES

    def _gain_a_minute(self, menu: Menu, name: str) -> Fraction:
        """A better price always pays; anything else only when that is what is short."""
        track = menu.tracks[name]
        if track.boosts != "price" and self._game.bottleneck() not in _RELIEVES[track.boosts]:
            return Fraction(0)
        return self._game.world.books.income_a_minute(self._game.now) * exact(track.gain)
