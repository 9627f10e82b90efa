"""Each rule, on a stacked shoe. The cards come: player, dealer's up card, player, hole card, then draws."""

from collections import Counter

import pytest

from floe.sim.casino import events as ev
from floe.sim.casino.cards import DECK, count
from floe.sim.casino.commands import Collect, CutShoe, DealHand, PlayHand, ShuffleShoe
from floe.sim.casino.events import DEALER
from floe.sim.core.commands import Refusal
from floe.sim.core.evening import Step
from tests.evening import aboard

STAKE, PURSE = 1000, 100_000


def cards(text):
    return ["A23456789TJQK".index(rank) for rank in text.split()]


def dealt(shoe, *moves, behind=100, dollars=1000):
    game = aboard("blackjack_pad", dollars)
    felt = game.world.evening.felt
    felt.shoe, felt.step = [*cards("2") * behind, *reversed(cards(shoe))], Step.BET
    for command in (DealHand(STAKE), *map(PlayHand, moves)):
        assert game.send(command) is None, command
    game.run(0)
    return game


def won(game):
    assert game.world.evening.felt.step in (Step.BET, Step.SHUFFLE)
    game.send(Collect())
    return (game.cash - PURSE) / STAKE


def outcomes(game):
    return " ".join(event.outcome for event in game.heard(ev.HandSettled))


@pytest.mark.parametrize(
    ("rule", "shoe", "moves", "outcome", "stakes_won"),
    [
        ("the higher hand wins evens", "T 9 T T", "stand", "win", 1),
        ("the lower loses", "T 9 8 T", "stand", "lose", -1),
        ("a tie is a push", "T 9 9 T", "stand", "push", 0),
        ("a bust loses though the dealer might have bust too", "T 6 6 T K K", "hit", "bust", -1),
        ("the dealer draws to 16", "T 6 9 T 4", "stand", "lose", -1),
        ("and may bust", "T 6 2 T K", "stand", "win", 1),
        ("the dealer stands on hard 17", "T 7 8 T 4", "stand", "win", 1),
        ("and on soft 17", "T 6 8 A 4", "stand", "win", 1),
        ("but draws to soft 16", "T 5 8 A 4", "stand", "lose", -1),
        ("an ace falls back to 1", "A 7 5 T 9 5", "hit hit stand", "win", 1),
        ("21 stands by itself", "T 7 5 T 6", "hit", "win", 1),
        ("blackjack pays 3 to 2", "A 9 K T", "", "blackjack", 1.5),
        ("under a ten too", "A K K 9", "", "blackjack", 1.5),
        ("two blackjacks push", "A K K A", "", "push", 0),
        ("the peek ends it before any double", "6 K 5 A", "", "lose", -1),
        ("insurance pays 2 to 1", "T A 9 K", "insure", "lose", 0),
        ("and is otherwise lost", "T A T 8", "insure stand", "win", 0.5),
        ("it can be turned down", "T A 9 K", "decline", "lose", -1),
        ("even money pays against a blackjack", "A A K K", "even_money", "even_money", 1),
        ("and against none", "A A K 5", "even_money", "even_money", 1),
        ("turned down, it may push", "A A K K", "decline", "push", 0),
        ("or pay in full", "A A K 5", "decline", "blackjack", 1.5),
        ("a double wins twice", "6 9 5 T K", "double", "win", 2),
        ("and takes one card only", "6 9 5 T 2 K", "double", "lose", -2),
        ("any two cards may be doubled", "T 9 6 T K", "double", "bust", -2),
        ("split hands are played in turn", "8 9 8 T K A", "split stand stand", "lose push", -1),
        ("any two tens are a pair", "K 9 J T Q T", "split stand stand", "win win", 2),
        ("a split hand may be doubled", "8 9 8 T 3 K 2 K", "split double double", "win win", 4),
        ("one may bust and the other win", "8 7 8 T 7 K K", "split hit stand", "bust win", 0),
        ("split aces get one card each", "A 9 A T 2 9 K", "split", "lose win", 0),
        ("21 after a split pays evens", "A 9 A T K K", "split", "win win", 2),
        ("and only pushes a drawn 21", "A 6 A T K K 5", "split", "push push", 0),
    ],
)
def test_a_rule(rule, shoe, moves, outcome, stakes_won):
    game = dealt(shoe, *moves.split())
    assert (outcomes(game), won(game)) == (outcome, stakes_won), rule


@pytest.mark.parametrize(
    ("shoe", "moves", "refused"),
    [
        ("8 9 8 T 8", "split", "split"),
        ("8 9 7 T", "", "split"),
        ("2 9 3 T 2", "hit", "double"),
        ("T 9 9 T", "", "insure"),
        ("T A 9 5", "", "hit"),
        ("T A 9 5", "", "even_money"),
        ("A A K 5", "", "insure"),
    ],
)
def test_a_move_out_of_turn_is_refused(shoe, moves, refused):
    game = dealt(shoe, *moves.split())
    assert game.send(PlayHand(refused)) is game.send(DealHand(STAKE)) is Refusal.NOT_NOW


@pytest.mark.parametrize(
    ("shoe", "move"), [("8 9 8 T", "split"), ("8 9 8 T", "double"), ("8 A 8 5", "insure")]
)
def test_a_move_must_be_paid_for(shoe, move):
    assert dealt(shoe, dollars=14).send(PlayHand(move)) is Refusal.TOO_DEAR


@pytest.mark.parametrize(("up", "peeks"), [("T", 1), ("K", 1), ("9", 0)])
def test_the_dealer_peeks_only_where_there_could_be_a_blackjack(up, peeks):
    game = dealt(f"9 {up} 9 8")
    assert len(game.heard(ev.Peeked)) == peeks
    assert [card.face_up for card in game.heard(ev.CardDealt)] == [True, True, True, False]


@pytest.mark.parametrize(("hand", "face_up"), [("6 5", False), ("6 4", False), ("5 4", True), ("A 9", True)])
def test_a_double_on_hard_10_or_11_stays_face_down_until_the_dealer_is_done(hand, face_up):
    game = dealt("{} 6 {} T 7 3".format(*hand.split()), "double")
    shown = [event for event in game.log if isinstance(event, ev.CardDealt | ev.CardTurned)][4:]
    assert shown == [
        ev.CardDealt(0, *cards("7"), face_up, sideways=True),
        ev.CardTurned(DEALER),
        ev.CardDealt(DEALER, *cards("3")),
        *[ev.CardTurned(0)] * (not face_up),
    ]


def test_a_fresh_shoe_is_six_decks_cut_by_the_player_with_one_card_burned():
    game = aboard("blackjack_pad")
    felt = game.world.evening.felt
    assert (game.send(DealHand(STAKE)), game.send(ShuffleShoe())) == (Refusal.NOT_NOW, None)
    from_the_top = felt.shoe[::-1]
    assert Counter(from_the_top) == dict.fromkeys(range(DECK), 6)
    assert [game.check(CutShoe(above)) is None for above in (51, 52, 260, 261)] == [False, True, True, False]
    game.send(CutShoe(100))
    assert felt.shoe[::-1] == from_the_top[101:] + from_the_top[:100]


def test_the_cut_card_lets_the_round_finish_and_then_calls_for_a_shuffle():
    assert not dealt("T 9 T T", "stand", behind=DECK).heard(ev.CutCardOut)
    game = dealt("T 9 T T", "stand", behind=DECK - 1)
    assert (len(game.heard(ev.CutCardOut)), won(game)) == (1, 1)
    assert (game.send(DealHand(STAKE)), game.send(ShuffleShoe())) == (Refusal.NOT_NOW, None)


def test_walking_off_turns_down_insurance_stands_and_is_paid():
    game = dealt("T A T 7")
    game.walk_to("roulette_pad")
    assert (outcomes(game), game.heard(ev.Insured), game.cash) == ("win", [], PURSE + STAKE)


def test_the_dealer_cuts_for_one_who_walks_off_but_begins_no_shuffle():
    game = aboard("blackjack_pad")
    game.walk_to("roulette_pad")
    assert game.world.evening.felt.step is Step.SHUFFLE
    game.walk_to("blackjack_pad")
    game.send(ShuffleShoe())
    game.walk_to("roulette_pad")
    assert game.world.evening.felt.step is Step.BET


def test_time_away_leaves_a_hand_as_it_was():
    game = dealt("T 9 5 T")
    assert game.send(game.time_away(600)) is None
    game.run(1)
    assert game.send(PlayHand("hit")) is None


@pytest.mark.parametrize(
    ("hand", "total"), [("A A", (12, True)), ("A A K", (12, False)), ("A K", (21, True))]
)
def test_at_most_one_ace_counts_11(hand, total):
    assert count(cards(hand)) == total
