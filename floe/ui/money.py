"""One wallet, counted in dollars on the dock and in chips below it."""

from dataclasses import dataclass

from floe.content.text import Words
from floe.sim.core.units import Money
from floe.sim.game import Game


@dataclass(frozen=True)
class Currency:
    words: Words
    # What a chip is worth, or zero to count in dollars.
    chip: int = 0

    @classmethod
    def of(cls, game: Game, words: Words) -> "Currency":
        """Wherever the player is."""
        return cls(words, game.rules.balance.cellar.chip if game.is_below else 0)

    @property
    def icon(self) -> str:
        return "chip" if self.chip else "coin"

    def cash(self, money: Money) -> str:
        """Chips are a bare figure, which goes beside the icon."""
        return self.words.chips(money, self.chip) if self.chip else self.words.cash(money)

    def price(self, money: Money) -> str:
        return self.words.chips(money, self.chip, round_up=True) if self.chip else self.words.price(money)

    def in_words(self, price: Money) -> str:
        """For a sentence, where no icon says what is being counted."""
        figure = self.price(price)
        if not self.chip:
            return figure
        return self.words("hud.one_chip") if figure == "1" else self.words("hud.chips", amount=figure)
