"""The greedy bot: works as the steady one does, and saves up for whatever should pay back soonest."""

from collections.abc import Iterator

from floe.lab.shopping import Shopping
from floe.lab.steady import RELIEVES, steady
from floe.sim.cellar.capacity import adds_nothing
from floe.sim.cellar.ring import ring_at
from floe.sim.core.commands import BuyLevel, HoldBuy
from floe.sim.core.geometry import Point
from floe.sim.core.shop import Tile, track_factor
from floe.sim.core.units import Money, dollars
from floe.sim.core.world import GOLD_TILES
from floe.sim.game import Command, Game

# Its guesses at the share that a thing adds to its income, where the shop gives no figure. At a gold
# tile's, a level is bought first only if it pays back before the tile could be saved up for.
_GOLD_TILE, _TILE, _HIRE, _MACHINE = 1.0, 0.25, 0.25, 0.05
# What is left of a level's gain when something else is holding the income back.
_OFF_THE_BOTTLENECK = 0.25

# What it costs, the share that it adds, where it is sold and how it is bought.
_Offer = tuple[Money, float, Point, Command]


def greedy(game: Game) -> Command | None:
    return steady(game, buys=_best_payback)


def _best_payback(game: Game) -> Command | None:
    shopping, cash = Shopping(game), game.world.wallet.cash
    if all(price > cash for price in _prices(game, shopping)):
        return None
    offers = [offer for offer in _offers(game, shopping) if offer[1]]
    if not offers:
        return None
    price, share, spot, command = min(offers, key=lambda offer: offer[0] / offer[1])
    if price > cash or (_is_saving_for_the_knock(game) and price / share > _buy_in(game)):
        return None
    return shopping.go_to(spot) or command


def _prices(game: Game, shopping: Shopping) -> Iterator[Money]:
    yield from (price for price, *_ in shopping.levels)
    yield from (tile.owed(game.world.upgrades) for tile in shopping.open_tiles())


def _offers(game: Game, shopping: Shopping) -> Iterator[_Offer]:
    short_of = game.bottleneck()
    for price, name, menu in shopping.levels:
        yield price, _level_adds(game, name, short_of), menu.at, BuyLevel(name)
    for tile in shopping.open_tiles():
        yield tile.owed(game.world.upgrades), _tile_adds(game, tile), tile.at, HoldBuy(True)


def _level_adds(game: Game, name: str, short_of: str) -> float:
    track, level = game.rules.tracks[name], game.world.upgrades.level(name)
    if not track.boosts:
        return 0 if adds_nothing(game.site, name) else _HIRE if track.levels == 1 else _MACHINE
    share = float(track_factor(track, level + 1) / track_factor(track, level) - 1)
    # In the cellar the fans bring the income and the crew wins the prizes, so both always count.
    counts = track.boosts == "price" or game.is_below or short_of in RELIEVES[track.boosts]
    return share if counts else share * _OFF_THE_BOTTLENECK


def _tile_adds(game: Game, tile: Tile) -> float:
    if tile.upgrade in GOLD_TILES:
        return _GOLD_TILE
    rules = game.rules.tiles[tile.upgrade]
    if rules.seats and game.is_below:
        return max(0, rules.seats / ring_at(game.site).seats - 1)
    return max(_TILE, rules.price_factor - 1)


def _is_saving_for_the_knock(game: Game) -> bool:
    return game.world.stage == 2 and game.is_built


def _buy_in(game: Game) -> Money:
    return dollars(game.rules.balance.cellar.buy_in_price)
