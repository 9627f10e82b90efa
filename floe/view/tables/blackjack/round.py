"""Plays out a round: a script for each thing that the rules say has happened."""

from floe.kit.props.tables.blackjack import TRAY_TURN
from floe.sim.casino import events as ev
from floe.sim.casino.blackjack import is_doubled_face_down
from floe.sim.casino.cards import rank_of, total
from floe.sim.casino.events import DEALER
from floe.sim.core.evening import Felt, Step
from floe.sim.core.units import Money
from floe.view.motion import Vector
from floe.view.tables.blackjack import layout
from floe.view.tables.blackjack.dealer import Dealer
from floe.view.tables.blackjack.hands import BEST, Fan, face_of
from floe.view.tables.blackjack.shoe import Shoe
from floe.view.tables.cards import ACE, Card, draw_cards
from floe.view.tables.chips import Pile
from floe.view.tables.table import Table, Tone
from floe.view.tables.timeline import Script

_SLIDE_S, _FLIP_S, _SLOW_FLIP_S = 0.36, 0.24, 0.85
_PEEK_DEGREES = 152
_SUMS: tuple[tuple[str, Tone], ...] = (("blackjack.lost", "bad"), ("blackjack.won", "good"))


class Round:
    def __init__(self, table: Table, dealer: Dealer, shoe: Shoe, felt: Felt) -> None:
        """It starts as the rules have it."""
        self._table, self._dealer, self._shoe = table, dealer, shoe
        self.hands: list[Fan] = []
        self._house, self._turn, self._calls = Fan(), felt.turn, 0
        # Chips that are on their way somewhere, and the insurance.
        self._loose: list[Pile] = []
        # What the insurance won or lost, until the cards are swept.
        self._insurance_won: Money = 0
        self._lay_out(felt)

    @property
    def has_bets(self) -> bool:
        return bool(self._loose) or any(fan.bet and fan.bet.amount for fan in self.hands)

    def draw(self) -> None:
        table, hands, words = self._table, len(self.hands), self._table.show.words
        draw_cards(card for fan in (self._house, *self.hands) for card in fan.cards)
        for pile in (*(fan.bet for fan in self.hands if fan.bet), *self._loose):
            pile.draw()
        for hand, fan in enumerate((self._house, *self.hands), DEALER):
            if fan.showing:
                is_its_turn = hand == self._turn and not fan.is_finished
                cards = layout.spread_of(hand, hands, len(fan.cards), fan.is_doubled)
                side = layout.side_for_total(hand, hands)
                table.tag(layout.total_at(hand, hands), *fan.total(words, is_its_turn), cards, side)
            if fan.won:
                key, tone = _SUMS[fan.won > 0]
                table.tag(layout.sum_at(hand, hands), words(key, amount=words.cash(abs(fan.won))), tone)
        if self.hands and (won := self._insurance_won):
            # Half a stake may end in cents, and is lost at the price that its button gave.
            (key, tone), amount = _SUMS[won > 0], words.cash(won) if won > 0 else words.price(-won)
            text, first = words("blackjack.insurance", sum=words(key, amount=amount)), self.hands[0]
            cards = layout.spread_of(0, hands, len(first.cards), first.is_doubled)
            table.tag(layout.INSURANCE_SUM, text, tone, cards if hands == 1 else None, -1)

    def script(self, event: ev.Binding) -> Script:
        match event:
            case ev.Swept():
                yield from self._sweep()
            case ev.Staked():
                yield from self._stake(event)
            case ev.CardDealt():
                yield from self._deal(event)
            case ev.CardTurned():
                yield from self._turn_over(event.hand)
            case ev.CutCardOut():
                self.call("cut_card")
                yield self._shoe.lay_cut_card_aside() + 0.4
            case ev.InsuranceOffered():
                self.call("offers_even_money" if event.is_even_money else "offers_insurance")
            case ev.Insured():
                yield self._bring(event.amount, layout.PLAYER, layout.INSURANCE) + 0.2
            case ev.Peeked():
                yield from self._peek(event.has_blackjack)
            case ev.InsuranceSettled():
                yield from self._settle_insurance(event.paid)
            case ev.PairSplit():
                yield from self._split(event.stake)
            case ev.Stood():
                self.hands[event.hand].is_finished = True
                self._table.cue("chip_down")
                yield 0.25
            case ev.HandSettled():
                yield from self._settle(event)

    def call(self, moment: str) -> None:
        """A moment with several lines takes them in turn."""
        if not self._table.timeline.is_hurrying:
            lines = self._table.show.words(f"blackjack.calls.{moment}").splitlines()
            self._calls += 1
            self._table.say(lines[self._calls % len(lines)])

    def _fan(self, hand: int) -> Fan:
        return self._house if hand == DEALER else self.hands[hand]

    def _lay_out(self, felt: Felt) -> None:
        table, is_live, hands = self._table, felt.step in (Step.INSURANCE, Step.PLAY), len(felt.hands)
        for index, hand in enumerate(felt.hands):
            bet = Pile(
                table, layout.bet_at(index, hands), hand.stake * (is_live and total(hand.cards) <= BEST)
            )
            fan = Fan(bet, is_doubled=hand.is_doubled, is_finished=not is_live or index < felt.turn)
            self.hands.append(fan)
            for place, card in enumerate(hand.cards):
                is_down = is_live and place == 2 and is_doubled_face_down(hand)
                fan.add(card, Card(table, layout.SHOE, face_of(card), up=not is_down))
            fan.arrange(index, hands, 0)
        for place, card in enumerate(felt.dealer):
            self._house.add(card, Card(table, layout.SHOE, face_of(card), up=not (is_live and place == 1)))
        self._house.arrange(DEALER, hands, 0)

    def _sweep(self) -> Script:
        cards, tray = [card for fan in (*self.hands, self._house) for card in fan.cards], self._shoe.tray
        self._table.cue("card_sweep")
        self._dealer.reach(layout.TRAY, 0.7)
        self._insurance_won = 0
        for fan in self.hands:
            fan.won, fan.outcome = 0, None
        for card in cards:
            card.turn_over(up=False, seconds=0.25)
            card.slide_to(tray.top, 0.5, turn=TRAY_TURN, hop=0.12)
            yield 0.04
        yield 0.5
        self.hands, self._house, self._turn, tray.count = [], Fan(), 0, tray.count + len(cards)

    def _stake(self, staked: ev.Staked) -> Script:
        if not self.hands:
            self.hands = [Fan(Pile(self._table, layout.bet_at(0, 1), staked.amount))]
            return
        fan, hands = self.hands[staked.hand], len(self.hands)
        yield self._bring(staked.amount, layout.PLAYER, layout.bet_at(staked.hand, hands))
        self._loose.pop()
        if fan.bet:
            fan.bet.amount += staked.amount
        self._table.cue("chip_down")
        yield 0.2

    def _deal(self, dealt: ev.CardDealt) -> Script:
        table, fan = self._table, self._fan(dealt.hand)
        if dealt.hand > self._turn:
            self.hands[self._turn].is_finished, self._turn = True, dealt.hand
        self._dealer.reach(layout.SHOE, 0.14)
        yield 0.14
        fan.add(dealt.card, card := self._shoe.take(face_of(dealt.card)))
        fan.is_doubled = dealt.sideways
        fan.is_finished |= dealt.sideways
        table.cue("card_deal")
        fan.arrange(dealt.hand, len(self.hands), _SLIDE_S, hop=0.04)
        self._dealer.reach(card.place.goal, _SLIDE_S + _FLIP_S)
        yield _SLIDE_S
        if dealt.face_up:
            table.cue("card_flip")
            yield card.turn_over(seconds=_FLIP_S)
        if len(fan.cards) > 2:
            yield 0.45 if dealt.hand == DEALER or dealt.sideways else 0.1
        if dealt.hand == DEALER and total(fan.numbers) > BEST:
            self.call("dealer_busts")

    def _turn_over(self, hand: int) -> Script:
        for fan in self.hands:
            fan.is_finished = True
        for card in self._fan(hand).cards:
            if not card.is_up:
                self._dealer.reach(card.place.goal, 0.25 + _SLOW_FLIP_S)
                yield 0.25
                self._table.cue("card_flip")
                yield card.turn_over(seconds=_SLOW_FLIP_S) + 0.4

    def _peek(self, has_blackjack: bool) -> Script:
        hole = self._house.cards[1]
        self._dealer.reach(hole.place.goal, 1)
        yield hole.lean(_PEEK_DEGREES, 0.3) + 0.45
        yield hole.turn_over(up=False, seconds=0.2)
        if has_blackjack:
            self.call("dealer_blackjack")
        elif rank_of(self._house.numbers[0]) == ACE:
            is_natural = total(self.hands[0].numbers) == BEST
            self.call("braved_it" if is_natural else "insured_in_vain" if self._loose else "nobody_home")

    def _split(self, stake: Money) -> Script:
        first, second = self.hands[0], Fan(Pile(self._table, layout.PLAYER, stake))
        second.add(first.numbers.pop(), first.cards.pop())
        self.hands.append(second)
        self._table.cue("chips_slide")
        self._dealer.reach(layout.STACK, 0.6)
        for hand, fan in enumerate(self.hands):
            fan.arrange(hand, 2, 0.5)
            if fan.bet:
                fan.bet.slide_to(layout.bet_at(hand, 2))
        yield 0.7

    def _settle(self, settled: ev.HandSettled) -> Script:
        fan = self.hands[settled.hand]
        fan.outcome, fan.is_finished = settled.outcome, True
        if settled.outcome not in ("win", "lose"):
            self.call(settled.outcome)
        if fan.bet:
            fan.won = settled.paid - fan.bet.amount
            beside = layout.winnings_at(settled.hand, len(self.hands), fan.bet.width + 0.09)
            yield from self._pay(fan.bet, settled.paid, beside, is_big=settled.outcome == "blackjack")

    def _settle_insurance(self, paid: Money) -> Script:
        if paid:
            self.call("insured")
        for pile in list(self._loose):
            (x, y, z), self._insurance_won = layout.INSURANCE, paid - pile.amount
            yield from self._pay(pile, paid, (x - pile.width - 0.06, y, z))
        self._loose.clear()

    def _pay(self, bet: Pile, paid: Money, beside: Vector, is_big: bool = False) -> Script:
        table, won, piles = self._table, paid - bet.amount, [bet]
        table.cue("big_win" if is_big else "small_win" if won > 0 else "table_loss" if won else "table_push")
        yield 0.45
        if won > 0:
            yield self._bring(won, layout.RACK, beside)
            piles.append(self._loose[-1])
            table.crew.cheer()
            yield 0.9 if is_big else 0.55
        elif won:
            self._dealer.reach(bet.place.goal, 0.5)
        table.cue("chips_slide")
        for pile in piles:
            pile.slide_to(layout.PLAYER if paid else layout.RACK)
        yield 0.5
        bet.amount, self._loose = 0, [pile for pile in self._loose if pile not in piles]

    def _bring(self, amount: Money, start: Vector, goal: Vector) -> float:
        self._loose.append(pile := Pile(self._table, start, amount))
        self._table.cue("chips_slide")
        if start == layout.RACK:
            self._dealer.reach(goal, 0.5)
        return pile.slide_to(goal)
