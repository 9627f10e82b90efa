"""The steady bot: a sensible player who never hurries and never dawdles."""

from fractions import Fraction

from floe.sim.core.commands import BuyLevel, Command, HoldBuy, Refusal, WalkTo
from floe.sim.core.money import income_a_minute
from floe.sim.core.pads import CashPad, GoodsPad, Pad
from floe.sim.core.shop import Menu, Tile
from floe.sim.core.units import Money, dollars, exact
from floe.sim.core.world import ARMS
from floe.sim.game import Game
from floe.sim.market.bottleneck import bottleneck

_PAYBACK_MINUTES = 5
_WORTH_COLLECTING = dollars(40)
_WORTH_CARRYING, _ENOUGH_CAUGHT = 6, 9
_JOB_TIMEOUT_MS = 10_000
_RELIEVES = {"customers": ("customers",), "crew": ("catching", "carrying")}


def steady(game: Game) -> Command | None:
    """It looks only at what is on the screen, and remembers nothing, so a reload never changes its play."""
    turn = _Turn(game)
    if not game.player.is_still(game.now) or turn.is_busy():
        return None
    return turn.buy_level() or turn.buy_tile() or turn.go_to(turn.cash_to_collect() or turn.work())


class _Turn:
    def __init__(self, game: Game) -> None:
        self._game, self._site, self._player = game, game.site, game.player
        self._cash, self._upgrades = game.world.wallet.cash, game.world.upgrades
        self._arms = game.site.stocks[ARMS]

    def is_busy(self) -> bool:
        if self._game.now - self._player.walk.ends >= _JOB_TIMEOUT_MS:
            return False
        here = (self._site.jobs.get(name) for name in self._player.pads)
        return any(
            self._has_work(pad) for pad in here if isinstance(pad, Pad) and pad.at == self._game.position
        )

    def buy_level(self) -> Command | None:
        """The cheapest level, if it is cheaper than the next tile or soon pays for itself."""
        menu = self._site.jobs_of(Menu)[0]
        wanted = [(price, track) for price, track in self._levels(menu) if price <= self._cash]
        for price, track in sorted(wanted):
            if (
                price < self._next_tile_price()
                or price <= self._gain_a_minute(menu, track) * _PAYBACK_MINUTES
            ):
                return self.go_to(menu) or BuyLevel(track)
        return None

    def buy_tile(self) -> Command | None:
        tiles = [tile for tile in self._open_tiles() if tile.owed(self._upgrades) <= self._cash]
        tile = min(tiles, key=lambda tile: tile.price, default=None)
        return (self.go_to(tile) or HoldBuy(True)) if tile else None

    def cash_to_collect(self) -> Pad | None:
        stacks = [(sum(self._site.place.tills[pad.till]), pad) for pad in self._site.jobs_of(CashPad)]
        loose = sum(amount for amount, _ in stacks)
        prices = [price for price, _ in self._levels(self._site.jobs_of(Menu)[0])]
        prices += [tile.owed(self._upgrades) for tile in self._open_tiles()]
        covers_a_buy = any(self._cash < price <= self._cash + loose for price in prices)
        return (
            max(stacks, key=lambda stack: stack[0])[1] if loose >= _WORTH_COLLECTING or covers_a_buy else None
        )

    def work(self) -> Pad:
        stocks, pads = self._site.stocks, self._site.jobs_of(GoodsPad)
        if self._arms.count:
            return min((pad for pad in pads if pad.source == ARMS), key=lambda pad: stocks[pad.target].count)
        if self._pile_count() >= min(_WORTH_CARRYING, self._pile_holds()):
            return self._pile_pad()
        return next(pad for pad in self._site.jobs_of(Pad) if pad.does == "tend")

    def go_to(self, pad: Pad) -> Command | None:
        return None if self._game.position == pad.at else WalkTo(*pad.at)

    def _has_work(self, pad: Pad) -> bool:
        stocks = self._site.stocks
        if isinstance(pad, GoodsPad):
            return bool(stocks[pad.source].count and stocks[pad.target].room)
        if isinstance(pad, CashPad):
            return bool(self._site.place.tills[pad.till])
        if isinstance(pad, Tile):
            return self._player.buying and self._cash > 0
        return pad.does == "tend" and self._pile_count() < min(_ENOUGH_CAUGHT, self._pile_holds())

    def _pile_pad(self) -> GoodsPad:
        return next(pad for pad in self._site.jobs_of(GoodsPad) if pad.target == ARMS)

    def _pile_count(self) -> int:
        return self._site.stocks[self._pile_pad().source].count

    def _pile_holds(self) -> int:
        """The least that a pile holds when there is no room for another fish."""
        market = self._game.rules.balance.market
        a_fish = market.machines[self._game.rules.shore.landing].makes
        return self._site.stocks[self._pile_pad().source].cap - a_fish + 1

    def _levels(self, menu: Menu) -> list[tuple[Money, str]]:
        for_sale = (BuyLevel(track) for track in menu.tracks)
        barred = (Refusal.NEEDS_UPGRADE, Refusal.TOP_LEVEL)
        return [(buy.price(self._site), buy.track) for buy in for_sale if self._game.check(buy) not in barred]

    def _open_tiles(self) -> list[Tile]:
        return [tile for tile in self._site.jobs_of(Tile) if not tile.is_locked(self._upgrades)]

    def _next_tile_price(self) -> Money:
        stage_up = dollars(self._game.rules.balance.market.stage_up_price)
        return min((tile.price for tile in self._site.jobs_of(Tile)), default=stage_up)

    def _gain_a_minute(self, menu: Menu, name: str) -> Fraction:
        """A better price always pays; more customers or speed only when that is what is short."""
        track = menu.tracks[name]
        if track.boosts != "price" and bottleneck(self._site) not in _RELIEVES[track.boosts]:
            return Fraction(0)
        return income_a_minute(self._game.world.books, self._game.now) * exact(track.gain)
