"""Blackjack's controls: the stake and Deal, the moves of a hand, the insurance and the cut."""

from floe.sim.casino.blackjack import Move
from floe.sim.casino.cards import DECK, total
from floe.sim.casino.commands import CutShoe, DealHand, PlayHand
from floe.sim.core.commands import Refusal
from floe.sim.core.evening import Step
from floe.ui.frame import Rect, Ui
from floe.ui.hud.overheads import on_screen
from floe.ui.tables.controls import Controls
from floe.ui.tables.items import Button, Chips, Item, Readout, Slider
from floe.view.tables.blackjack.hands import BEST
from floe.view.tables.blackjack.printing import ratio
from floe.view.tables.blackjack.table import Blackjack

_CUT_STEP = 4


def _deal_width(ui: Ui) -> float:
    if ui.is_upright or ui.is_slim:
        return 480 if ui.is_cramped else 540
    return 130 if ui.is_cramped else 170


class BlackjackControls(Controls[Blackjack]):
    def items(self, ui: Ui) -> list[Item]:
        words, table = ui.words, self.table
        match table.step:
            case Step.BET:
                deal, width = (DealHand(table.stake.amount), _deal_width(ui))
                return [
                    Chips(),
                    Button("deal", words("blackjack.deal"), deal, is_main=True, spends=True, width=width),
                ]
            case Step.INSURANCE:
                return self._insurance(ui)
            case Step.PLAY:
                return self._moves(ui)
        return self._cut(ui)

    def odds(self, ui: Ui) -> str:
        rules = self.game.rules.balance.casino.blackjack
        if self.table.step is Step.INSURANCE:
            # Four ranks in thirteen make the dealer's blackjack.
            return ui.words("blackjack.insurance_odds", back=4 / 13 * (1 + rules.insurance_wins))
        return ui.words("blackjack.odds", back=rules.stated_return, decks=rules.decks)

    def prompt(self, ui: Ui) -> str:
        table = self.table
        if table.is_busy:
            return ""
        if table.step is Step.CUT:
            return ui.prompt("blackjack.how_to_cut")
        return ui.words("tables.first_chips") if table.step is Step.BET and not table.stake.amount else ""

    def work_the_felt(self, ui: Ui) -> None:
        """The cut card can be dragged up and down the stack itself."""
        table = self.table
        if table.step is not Step.CUT or table.is_busy:
            return
        (left, top), (right, foot) = (
            on_screen(ui, table.show, table.at(at)) for at in table.shoe.face_to_cut
        )
        # A drag may begin on its top card too.
        stack = Rect(left, 2 * top - foot, right - left, 2.3 * (foot - top))
        if ui.touch("stack", stack, focusable=False).held and ui.pointer:
            cards = len(table.felt.shoe)
            above = min(max(round(cards * (ui.pointer[1] - top) / (foot - top)), DECK), cards - DECK)
            if above != table.shoe.above:
                table.shoe.aim_at(above)

    def _moves(self, ui: Ui) -> list[Item]:
        fans = self.table.round.hands
        riding = sum(fan.bet.amount for fan in fans if fan.bet) or self.table.stake.amount
        stake = self._stake(ui)
        return [
            Readout(ui.words("tables.stake"), ui.words.cash(riding), width=104),
            self._move(ui, "hit", is_main=True),
            self._move(ui, "stand"),
            self._move(ui, "double", stake),
            self._move(ui, "split", stake),
        ]

    def _insurance(self, ui: Ui) -> list[Item]:
        fan, rules = self.table.round.hands[0], self.game.rules.balance.casino.blackjack
        if total(fan.numbers) == BEST:
            offer = self._move(ui, "even_money", ui.words("blackjack.sure"), width=220)
        else:
            cost = ui.words.price(self.table.felt.hands[0].stake // 2)
            detail = ui.words("blackjack.covers", cost=cost, **ratio(rules.insurance_wins))
            offer = self._move(ui, "insure", detail, width=220)
        return [offer, self._move(ui, "decline", is_main=True, width=220)]

    def _cut(self, ui: Ui) -> list[Item]:
        shoe, words = self.table.shoe, ui.words
        if not (shoe.is_offered or self.table.step is Step.CUT):
            return [Readout(words("blackjack.shoe"), words("blackjack.shuffling"), width=300)]
        cards = max(len(self.table.felt.shoe), 2 * DECK)
        text = words("blackjack.above", cards=shoe.above)
        return [
            Slider("depth", text, shoe.above, DECK, cards - DECK, shoe.aim_at, _CUT_STEP, True, "cut"),
            Button("cut", words("blackjack.cut"), CutShoe(shoe.above), color="c98a12"),
        ]

    def _stake(self, ui: Ui) -> str:
        """What a double or a split would add."""
        felt = self.table.felt
        if self.table.is_busy or not felt.hands:
            return ""
        return ui.words("blackjack.more", amount=ui.words.price(felt.hands[felt.turn].stake))

    def _move(
        self, ui: Ui, move: Move, detail: str = "", is_main: bool = False, width: float = 120
    ) -> Button:
        command = PlayHand(move)
        is_barred = self.game.check(command) is Refusal.NOT_NOW
        return Button(
            move,
            ui.words(f"blackjack.moves.{move}"),
            command,
            "" if is_barred and move in ("double", "split") else detail,
            is_main=is_main,
            spends=move in ("double", "split", "insure"),
            refusal=ui.words.lines.get(f"blackjack.barred.{move}", "") if is_barred else "",
            width=width,
        )
