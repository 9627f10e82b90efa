"""How the steady bot spends: the cheapest level that it wants, and then the cheapest tile."""

from collections.abc import Callable

from floe.sim.core.commands import BuyLevel, HoldBuy, WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.shop import Menu, Tile, next_level_price
from floe.sim.core.site import Site, until_refit
from floe.sim.core.units import Money
from floe.sim.game import Command, Game

PAYBACK_MINUTES = 5

# Another bot's way of spending: the next step towards a purchase, if it wants one.
Buyer = Callable[[Game], Command | None]


@until_refit
def _for_sale(site: Site) -> tuple[list[Tile], list[tuple[Money, str, Menu]]]:
    """The tiles that lead somewhere, and the levels, cheapest first."""
    upgrades = site.world.upgrades
    levels = [
        (next_level_price(track, upgrades.level(name)), name, menu)
        for menu in site.jobs_of(Menu)
        for name, track in menu.tracks.items()
        if upgrades.level(name) < track.levels and upgrades.has(*track.after)
    ]
    return [tile for tile in site.jobs_of(Tile) if not tile.is_landmark], sorted(levels)


class Shopping:
    def __init__(self, game: Game) -> None:
        self._game, self._cash, self._upgrades = game, game.world.wallet.cash, game.world.upgrades
        self.tiles, self.levels = _for_sale(game.site)

    def is_paying(self) -> bool:
        player = self._game.player
        return player.buying and self._cash > 0 and any(tile.name in player.pads for tile in self.tiles)

    def buy(self, is_wanted: Callable[[Money, str], bool]) -> Command | None:
        for price, track, menu in self.levels:
            if price > self._cash:
                break
            if is_wanted(price, track):
                return self.go_to(menu.at) or BuyLevel(track)
        tiles = [tile for tile in self.open_tiles() if tile.owed(self._upgrades) <= self._cash]
        tile = min(tiles, key=lambda tile: tile.price, default=None)
        return (self.go_to(tile.at) or HoldBuy(True)) if tile else None

    def go_to(self, spot: Point) -> Command | None:
        return None if self._game.position == spot else WalkTo(*spot)

    def open_tiles(self) -> list[Tile]:
        return [tile for tile in self.tiles if not tile.is_locked(self._upgrades)]
