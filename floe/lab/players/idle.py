"""The idle bot: collects and buys, and leaves the carrying to the crew whenever it can."""

from floe.lab.shopping import Shopping
from floe.lab.steady import steady
from floe.sim.cellar.offer import is_knocking
from floe.sim.core.geometry import Point
from floe.sim.core.pads import CashPad
from floe.sim.core.units import Money
from floe.sim.game import Command, Game

# It lends a hand at the start of each round, for long enough to see a whole fight in the cellar.
_ROUND_MS, _LENDS_A_HAND_MS = 300_000, 60_000
_LOOKS_UP_EVERY_MS = 2000


def idle(game: Game) -> Command | None:
    """Besides its one minute in five, it works only for a boss, or for the stars that its next tile needs."""
    if _must_work(game):
        return steady(game, buys=_buy)
    if game.now % _LOOKS_UP_EVERY_MS or not game.player.is_still(game.now):
        return None
    shopping = Shopping(game)
    if shopping.is_paying():
        return None
    till = _fullest_till(game)
    return _buy(game) or (shopping.go_to(till) if till else None)


def _must_work(game: Game) -> bool:
    if game.now % _ROUND_MS < _LENDS_A_HAND_MS or game.site.needs_the_player():
        return True
    if game.is_below:
        return False
    if game.world.stage == 3 or is_knocking(game.site):
        return True
    shopping = Shopping(game)
    return bool(shopping.tiles) and not shopping.open_tiles()


def _buy(game: Game) -> Command | None:
    """The cheapest thing first, but no more customers while those it has go unserved."""
    shopping = Shopping(game)

    def is_wanted(price: Money, name: str) -> bool:
        if any(tile.price < price for tile in shopping.tiles):
            return False
        return game.rules.tracks[name].boosts != "customers" or game.bottleneck() in ("customers", "fans")

    return shopping.buy(is_wanted)


def _fullest_till(game: Game) -> Point | None:
    stacks = [(sum(game.site.place.tills[pad.till]), pad.at) for pad in game.site.jobs_of(CashPad)]
    return max(stacks)[1] if any(amount for amount, _ in stacks) else None
