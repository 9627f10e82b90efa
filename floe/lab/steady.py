"""The steady bot: a sensible player who never hurries and never dawdles."""

from fractions import Fraction

from floe.lab.chores import Chores
from floe.lab.fight_night import fight_night
from floe.lab.shopping import PAYBACK_MINUTES, Buyer, Shopping
from floe.lab.turns import JOB_TIMEOUT_MS, is_resting
from floe.sim.cellar.offer import Answer, Hatch, is_knocking
from floe.sim.core.commands import BuyLevel, Climb, HoldBuy
from floe.sim.core.geometry import Point
from floe.sim.core.pads import CashPad, Pad, pad_that
from floe.sim.core.units import Money, dollars, exact
from floe.sim.game import Command, Game

# In the stage's plainest sales: $40 in the market.
_SALES_WORTH_COLLECTING = 10
RELIEVES = {
    "customers": ("customers",),
    "crew": ("catching", "carrying", "carrying_rice", "harvesting", "cooking"),
    "growth": ("growing",),
}


def steady(game: Game, shops: bool = True, buys: Buyer | None = None) -> Command | None:
    """It looks only at what is on the screen, and remembers nothing, so a reload never changes its play."""
    if is_resting(game.player, game.now):
        return None
    if game.is_below:
        return fight_night(game, shops, buys)
    turn = _Turn(game)
    if turn.is_busy():
        return None
    shopping = turn.shopping
    if game.world.stage == 3:
        return shopping.go_to(pad_that(game.site, "climb").at) or Climb()
    if shops and is_knocking(game.site):
        return shopping.go_to(game.site.jobs_of(Hatch)[0].at) or Answer(deal=True)
    purchase = (buys(game) if buys else shopping.buy(turn.is_wanted)) if shops else None
    # Having got to the shop it buys, whatever it has picked up on the way there.
    if not isinstance(purchase, BuyLevel | HoldBuy) and (spot := turn.chores.half_done()):
        return shopping.go_to(spot)
    return purchase or shopping.go_to(turn.cash_to_collect() or turn.chores.next())


def thrifty(game: Game) -> Command | None:
    """The steady bot, buying nothing and calling no boss in."""
    return steady(game, shops=False)


class _Turn:
    def __init__(self, game: Game) -> None:
        self._game, self._site, self._player = game, game.site, game.player
        self._cash, self._upgrades = game.world.wallet.cash, game.world.upgrades
        self.chores, self.shopping = Chores(game), Shopping(game)

    def is_busy(self) -> bool:
        if self._game.now - self._player.walk.ends >= JOB_TIMEOUT_MS:
            return False
        here, underfoot = self._game.position, (self._site.jobs.get(name) for name in self._player.pads)
        pads = (pad for pad in underfoot if isinstance(pad, Pad) and pad.at == here)
        return self.shopping.is_paying() or any(map(self._has_work, pads))

    def cash_to_collect(self) -> Point | None:
        stacks = [(sum(self._site.place.tills[pad.till]), pad.at) for pad in self._site.jobs_of(CashPad)]
        loose, a_sale = sum(amount for amount, _ in stacks), "slice" if self._upgrades.stage == 1 else "plate"
        if loose >= dollars(self._game.rules.balance.price_of(a_sale)) * _SALES_WORTH_COLLECTING:
            return max(stacks)[1]
        prices = [price for price, *_ in self.shopping.levels]
        prices += [tile.owed(self._upgrades) for tile in self.shopping.open_tiles()]
        return max(stacks)[1] if any(self._cash < price <= self._cash + loose for price in prices) else None

    def is_wanted(self, price: Money, track: str) -> bool:
        """If it is cheaper than the next tile, or soon pays for itself. With no tile to save for, any is."""
        tiles = self.shopping.tiles
        if not tiles or price < min(tile.price for tile in tiles):
            return True
        return price <= self._gain_a_minute(track) * PAYBACK_MINUTES

    def _has_work(self, pad: Pad) -> bool:
        return (
            bool(self._site.place.tills[pad.till]) if isinstance(pad, CashPad) else self.chores.has_work(pad)
        )

    def _gain_a_minute(self, name: str) -> Fraction:
        """A better price always pays; anything else only when that is what is short."""
        track = self._game.rules.tracks[name]
        if track.boosts != "price" and self._game.bottleneck() not in RELIEVES[track.boosts]:
            return Fraction(0)
        return self._game.world.books.income_a_minute(self._game.now) * exact(track.gain)
