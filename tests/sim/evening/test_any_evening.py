"""What holds however an evening is spent."""

import copy
from functools import cache
from random import Random

import msgspec
import pytest

from floe.lab.bots import play
from floe.lab.ledger import Bookkeeper
from floe.lab.steady import steady
from floe.save.format import DamagedSaveError, checksum, decode, encode, from_document
from floe.save.snapshot import capture, restore
from floe.sim.casino import commands as casino
from floe.sim.casino.drinks import Order
from floe.sim.casino.events import Binding, Outing
from floe.sim.cellar.map import BAR, BOWL
from floe.sim.cellar.ring import RingGong
from floe.sim.core.commands import WalkTo
from floe.sim.core.world import STAGE_UP
from floe.sim.undertow.fixes import BuyFix
from floe.sim.undertow.loans import Borrow, PayOff
from floe.sim.undertow.monte import DealMonte, PickCard
from tests.below import CHIP
from tests.evening import aboard, in_the_club
from tests.story import market, reloaded

# Tracing would treble these long games.
pytestmark = pytest.mark.no_cover

MOVES = ("hit", "stand", "double", "split", "insure", "even_money", "decline")
COMMANDS = (
    *(casino.SpinWheel("red", 500), casino.PullLever(500), casino.Collect(), casino.DealHand(1001)),
    *(casino.ShuffleShoe(), casino.CutShoe(99), *map(casino.PlayHand, MOVES)),
    *(DealMonte(5 * CHIP), *map(PickCard, range(3)), Borrow(15 * CHIP), PayOff(), BuyFix(40), RingGong()),
    *map(Order, ("champagne", "special", "tonic", "for_gus")),
)
PADS = {
    "yacht": ["roulette_pad", "slots_pad", "champagne_pad", *["blackjack_pad"] * 4],
    "club": ["tommy_pad", "tommy_pad", "harry_pad", "eddie_pad", "gong_pad", "al_pad", "gus_pad"],
}


def evening(place, seed, steps=120):
    """Gives the game after each thing that the player does, and that thing."""
    rng, story = Random(seed), aboard(None, 10_000) if place == "yacht" else in_the_club(None, 20_000)
    if place == "club":
        story.put(BAR, BOWL, 30)
    for _ in range(steps):
        allowed = [command for command in COMMANDS if story.check(command) is None]
        if rng.random() < 0.1 or not (allowed or story.world.evening.monte):
            walk = WalkTo(*story.spot(rng.choice(PADS[place])))
            yield story.game, walk
            story.run_until(lambda: story.player.is_still(story.now))
        elif allowed:
            yield story.game, rng.choice(allowed)
        story.run(rng.choice((0.01, 2)))


@pytest.mark.parametrize("place", PADS)
@pytest.mark.parametrize("seed", range(2))
def test_a_kill_before_or_after_any_move_changes_nothing(place, seed):
    """A move that is not on disk comes out the same when made again, and one that is cannot be undone."""
    kinds = set()
    for game, command in evening(place, seed):
        before = reloaded(game)
        assert (game.send(command), before.send(command)) == (None, None)
        assert game.digest() == before.digest() == reloaded(game).digest()
        kinds |= {type(event) for event in game.site.events if isinstance(event, Binding)}
    assert len(kinds) >= 4


@pytest.mark.parametrize("place", PADS)
def test_an_update_in_mid_round_settles_it_as_walking_off_would(place):
    for game, command in evening(place, 5, steps=60):
        game.send(command)
        saved = decode(encode(capture(game)))
        saved.moment = None
        updated, walked = restore(saved, game.rules), game.fork()
        updated.advance(1)
        walked.send(casino.Abstain(closed=True))
        assert updated.world.wallet == walked.world.wallet
        for kept in ("loan", "fix", "scandal", "felt", "monte_rounds"):
            assert getattr(updated.world.evening, kept) == getattr(walked.world.evening, kept)


@pytest.mark.parametrize("place", PADS)
def test_the_ledger_balances(place):
    keeper = None
    for game, command in evening(place, 7):
        keeper = keeper or Bookkeeper(game.world)
        game.send(command)
    ledger = keeper.close()
    assert {"stakes", "drinks"} <= ledger.sinks.keys()
    change = sum(ledger.sources.values()) - sum(ledger.sinks.values())
    assert ledger.closing.cash - ledger.opening.cash == pytest.approx(change)


def test_gambling_never_shifts_the_markets_luck():
    sober, rng = market("built"), Random(1)
    for game in (sober, punter := sober.fork()):
        for tile in ("slot_machine", "blackjack_table"):
            game.world.upgrades.levels[tile] = 1
        game.world.wallet.cash += 10**7
        game.site.refit()
    trade, rounds = ([], []), 0
    for pad in PADS["yacht"][:4]:
        for game in (sober, punter):
            game.send(WalkTo(*game.rules.shore.pads[pad].at))
        for _ in range(40):
            if allowed := [command for command in COMMANDS if punter.check(command) is None]:
                rounds += punter.send(rng.choice(allowed)) is None
            for game, events in zip((sober, punter), trade, strict=True):
                events += [event for event in game.advance(1000) if not isinstance(event, Outing)]
    assert rounds > 80
    assert len(trade[0]) > 500
    assert trade[0] == trade[1]
    assert punter.world.dice.streams.keys() - sober.world.dice.streams.keys() == {
        "roulette",
        "slots",
        "blackjack",
    }
    assert sober.world.dice.streams.items() <= punter.world.dice.streams.items()


def test_with_the_tables_closed_the_market_still_becomes_a_restaurant():
    game = market("new")
    game.send(casino.Abstain(closed=True))
    play(game, steady, 900_000)
    assert game.world.upgrades.has("casino_boat", STAGE_UP)


@cache
def mid_hand():
    game = aboard("blackjack_pad")
    for command in (casino.ShuffleShoe(), casino.CutShoe(60), casino.DealHand(500)):
        game.send(command)
    assert game.world.evening.felt.step in ("play", "insurance")
    return msgspec.json.decode(encode(capture(game.game)))


@pytest.mark.parametrize(
    "damage", [{"hands": []}, {"dealer": [1]}, {"turn": 1}, {"shoe": [52]}, {"step": "x"}]
)
def test_a_hand_that_could_not_be_played_is_a_damaged_save(damage):
    document = copy.deepcopy(mid_hand())
    document["contents"]["progress"]["evening"]["felt"] |= damage
    with pytest.raises(DamagedSaveError, match="felt"):
        from_document(document | {"checksum": checksum(document["contents"])})
