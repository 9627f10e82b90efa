"""Any balance of the café or of Sushi Chef that loads can be played, reported and saved."""

import random

import msgspec
import pytest

from floe.content.files import BadInputError
from floe.lab.presets import start_game
from floe.lab.run import run
from floe.save.snapshot import capture, restore
from tests.lab.test_extremes import limits
from tests.story import reloaded, rules_with

# These are checked against other keys, so they cannot go to their limits alone.
TIED = ("fast_s", "slow_s", "least_stat", "most_stat")
LISTS = {
    "cafe.guests.by_reputation": ("[[0,0]]", "[[0,10]]"),
    "cafe.guests.by_dishes": ("[[0,0]]", "[[0,10]]"),
    "cafe.guests.by_price": ("[[0,0]]", "[[0,10]]"),
    "cafe.guests.casual_by_price": ("[[0,0]]", "[[0,1]]"),
    "cafe.clock.rush": ("[0.01]", "[100]"),
    "cafe.staff.wage": ("[0,0]", "[1000,1000]"),
    "cafe.staff.handling_s": ("[0.001,0.001]", "[3600,3600]"),
    "cafe.staff.tiles_per_s": ("[0.1,0.1]", "[50,50]"),
    "cafe.kitchen.idea_odds": ("[0,0]", "[1,1]"),
}


def extreme(game, seed):
    """Everything at its least, everything at its most, and then mixtures."""
    dice, numbers = random.Random(seed), limits() | LISTS
    free = sorted(key for key in numbers if key.startswith(game) and not key.endswith(TIED))
    keys = free if seed < 2 else dice.sample(free, len(free) // 3)
    return rules_with(*(f"{key}={numbers[key][seed if seed < 2 else dice.randrange(2)]}" for key in keys))


def survives(game, bot):
    result = run(game, bot, 90_000)
    assert msgspec.json.decode(msgspec.json.encode(result))["digest"] == reloaded(game).digest()
    ledger = result.ledger
    gained = sum(ledger.sources.values()) - sum(ledger.sinks.values())
    assert ledger.opening.cash + gained == pytest.approx(ledger.closing.cash, abs=0.01)


@pytest.mark.parametrize("seed", range(12))
def test_the_cafes_numbers_at_their_limits(seed):
    rules, grown = extreme("cafe.", seed), start_game("cafe", rules_with(), seed)
    run(grown, "volume", 120_000)
    survives(start_game("cafe", rules, seed), ("volume", "premium")[seed % 2])
    survives(restore(capture(grown), rules), ("premium", "volume")[seed % 2])


def test_the_dearest_books_fit_in_a_save():
    dearest = [
        f"{key}={most}" for key, (_, most) in limits().items() if key.endswith((".price", ".ingredients"))
    ]
    rules = rules_with(*(setting for setting in dearest if setting.startswith("cafe.")))
    survives(restore(capture(start_game("cafe-built", rules_with(), 1)), rules), "none")


@pytest.mark.parametrize("seed", range(4))
def test_a_shifts_numbers_at_their_limits(seed):
    survives(start_game("shift", extreme("shift.", seed), seed), "perfect")


@pytest.mark.parametrize(
    "setting",
    [
        "cafe.guests.by_price=[[50,1],[50,2]]",
        "cafe.guests.by_dishes=[]",
        "cafe.guests.casual_by_price=[[50,2]]",
        "cafe.pieces.stove.use='decor'",
        "cafe.pieces.planter.use='hatch'",
        "cafe.standing.fast_s=100",
        "cafe.clock.rush=[]",
    ],
)
def test_a_number_that_could_not_be_played_is_refused_by_its_key(setting):
    with pytest.raises(BadInputError, match=setting.partition("=")[0]):
        rules_with(setting)
