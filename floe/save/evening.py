"""How evenings out are stored. All of it is progress: no update may hand back a stake or forgive a loan."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from floe.sim.core.evening import Evening

Whole = Annotated[int, Meta(ge=0)]
Owed = Annotated[int, Meta(ge=1)]
Cards = Annotated[list[Annotated[int, Meta(ge=0, le=51)]], Meta(max_length=416)]
Place = Annotated[int, Meta(ge=0, le=2)]
Percent = Annotated[int, Meta(ge=1, le=100)]


class _Hand(Struct):
    cards: Cards
    stake: Whole
    is_doubled: bool = False


class _Felt(Struct):
    step: Literal["shuffle", "cut", "bet", "insurance", "play"] = "shuffle"
    shoe: Cards = []
    is_cut_card_out: bool = False
    hands: Annotated[list[_Hand], Meta(max_length=2)] = []
    dealer: Cards = []
    turn: Annotated[int, Meta(ge=0, le=1)] = 0

    def __post_init__(self) -> None:
        if self.step in ("insurance", "play"):
            hands = self.hands[self.turn :]
            if not hands or min(len(hands[0].cards), len(self.dealer)) < 2 or not hands[-1].cards:
                raise ValueError("a hand of blackjack is in play, but its cards are missing")
        if self.step == "cut" and len(self.shoe) < 156:
            raise ValueError("the shoe is too small to cut")


class _Glass(Struct):
    drink: str
    at: tuple[float, float]
    empty_at: Whole


class _Monte(Struct):
    stake: Whole
    swaps: list[tuple[Place, Place]]
    dealt_at: Whole
    swaps_from: Whole
    each: Owed


class _Fix(Struct):
    percent: Percent
    scandal_fights: Whole
    is_caught: bool


class _Scandal(Struct):
    percent: Percent
    fights_left: Whole


class _Loan(Struct):
    total: Owed
    owed: Owed


class StoredEvening(Struct, omit_defaults=True):
    """Money is in cents, and times in milliseconds."""

    due: dict[str, Whole] = {}
    last_numbers: list[Annotated[int, Meta(ge=0, le=36)]] = []
    reels: tuple[Whole, Whole, Whole] = (0, 0, 0)
    felt: _Felt = field(default_factory=_Felt)
    glass: _Glass | None = None
    toasts: list[Whole] = []
    tipsy_until: Whole = 0
    monte: _Monte | None = None
    monte_rounds: Whole = 0
    monte_fight: Whole = 0
    fix: _Fix | None = None
    scandal: _Scandal | None = None
    loan: _Loan | None = None
    windfalls: dict[str, Whole] = {}
    outlays: dict[str, Whole] = {}


def capture_evening(evening: Evening) -> StoredEvening:
    return msgspec.convert(msgspec.to_builtins(evening), StoredEvening)


def restore_evening(stored: StoredEvening) -> Evening:
    return msgspec.convert(msgspec.to_builtins(stored), Evening)
