"""The controls at Eddie's table."""

from functools import partial

from floe.sim.cellar.ring import Opponent, ring_at
from floe.sim.core.commands import Refusal
from floe.sim.core.evening import Fix
from floe.sim.undertow.fixes import BuyFix, FixTable, Offer, chance_caught, share_of
from floe.ui.frame import Ui
from floe.ui.hud.fights.coin import GRIMACE
from floe.ui.money import Currency
from floe.ui.tables.controls import Controls
from floe.ui.tables.items import Button, Item, Readout
from floe.view.rackets.fixes import Fixes

# In a tall window they make two rows of three.
_WIDTH, _TALL_WIDTH = 156, 204
# In a low one each is only its figure, and the small print gives the terms of the chosen one.
_ROOM_FOR_FACTS, _LOW_WIDTH, _LOW_SHAKE_WIDTH = 600, 84, 150


def _width(ui: Ui) -> float:
    return _TALL_WIDTH - 12 * ui.is_narrow if ui.is_upright else _WIDTH


def _is_brief(ui: Ui) -> bool:
    return ui.is_slim or (ui.is_cramped and ui.height < _ROOM_FOR_FACTS)


class FixControls(Controls[Fixes]):
    def items(self, ui: Ui) -> list[Item]:
        words, table, fix = ui.words, self.table.pad, self.game.world.evening.fix
        if not (isinstance(table, FixTable) and (boss := self._boss)):
            return [Readout(words("fix.bosses_left"), "0", "trophy")]
        if fix:
            return self._the_deal(ui, fix, boss)
        return [*(self._offer(ui, offer) for offer in table.offers), self._shake(ui)]

    def odds(self, ui: Ui) -> str:
        terms = ui.words("fix.terms") if self._boss else ""
        if terms and _is_brief(ui) and (offer := self.table.chosen) and not self.game.world.evening.fix:
            facts = (ui.words("fix.fans", fans=offer.fans), *(fact for _, fact in self._facts(ui, offer)))
            return f"{' · '.join(facts)}\n{terms}"
        return terms

    def prompt(self, ui: Ui) -> str:
        words = ui.words
        if not (boss := self._boss):
            return words(f"fix.refusals.{Refusal.NOBODY_LEFT}")
        if self.game.site.needs_the_player():
            return words(f"fix.refusals.{Refusal.BOSS_IS_IN}")
        key = "fix.waiting" if self.game.world.evening.fix else "fix.choose"
        return words(key, name=words(f"names.{boss.name}"), crowd=boss.crowd)

    @property
    def _boss(self) -> Opponent | None:
        return ring_at(self.game.cellar).challenger

    def _facts(self, ui: Ui, offer: Offer) -> tuple[tuple[str, str], ...]:
        words, fights = ui.words, offer.scandal_fights
        return (
            ("chip", Currency.of(self.game, words).in_words(offer.price)),
            (GRIMACE, words("fix.risk", percent=offer.caught_percent)),
            ("newspaper", words("fix.scandal" if fights else "fix.no_scandal", fights=fights)),
        )

    def _offer(self, ui: Ui, offer: Offer) -> Button:
        words, is_brief = ui.words, _is_brief(ui)
        return Button(
            f"offer {offer.percent}",
            words("fix.percent", percent=offer.percent),
            partial(self.table.choose, offer.percent),
            "" if is_brief else words("fix.fans", fans=offer.fans),
            facts=() if is_brief else self._facts(ui, offer),
            refusal=self._why_not(ui, offer),
            is_chosen=offer == self.table.chosen,
            width=_LOW_WIDTH if is_brief else _width(ui),
        )

    def _why_not(self, ui: Ui, offer: Offer) -> str:
        if (reason := self.game.check(BuyFix(offer.percent))) is Refusal.TOO_DEAR:
            short = offer.price - self.game.world.wallet.cash
            return ui.words("fix.short", amount=Currency.of(self.game, ui.words).in_words(short))
        return ui.words(f"fix.refusals.{reason}") if reason is Refusal.BOSS_IS_IN else ""

    def _shake(self, ui: Ui) -> Button:
        words, offer = ui.words, self.table.chosen
        return Button(
            "shake",
            words("fix.shake"),
            BuyFix(offer.percent if offer else 0),
            Currency.of(self.game, words).in_words(offer.price) if offer else "",
            is_main=True,
            spends=True,
            width=_LOW_SHAKE_WIDTH if _is_brief(ui) else _width(ui),
        )

    def _the_deal(self, ui: Ui, fix: Fix, boss: Opponent) -> list[Item]:
        words, risk = ui.words, chance_caught(self.game.rules.balance.undertow.fix, fix.percent)
        return [
            Readout(words("fix.kept_home"), f"{share_of(boss.crowd, fix.percent):,}", "crowd", 150),
            Readout(words("fix.at_risk"), words("fix.percent", percent=risk), GRIMACE, 150),
        ]
