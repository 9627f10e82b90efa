import pytest

from floe.sim.cellar.offer import Answer, is_knocking
from floe.sim.core.commands import Climb, Refusal, WorkAlone
from floe.sim.core.events import Climbed, Moved, Paid
from floe.sim.core.units import dollars
from tests.below import Below, campaign
from tests.story import RESTAURANT_TILES, reloaded


def has_held(game, amount):
    game.give(amount)
    game.world.wallet.most_held = game.cash


@pytest.fixture
def knocking(game):
    game.given_a_restaurant(owning=RESTAURANT_TILES)
    has_held(game, 1_000_000)
    return game


@pytest.mark.parametrize(
    ("tiles", "cash", "knocks"), [(12, 1_000_000, True), (11, 2e6, False), (12, 999_999, False)]
)
def test_the_knocking_takes_a_finished_restaurant_and_a_million(game, tiles, cash, knocks):
    game.given_a_restaurant(owning=RESTAURANT_TILES[:tiles])
    has_held(game, cash)
    assert is_knocking(game.site) is knocks


def test_he_is_answered_only_at_the_hatch(knocking):
    assert knocking.send(Answer(deal=True)) is Refusal.NOT_THERE


def test_a_no_leaves_him_knocking_and_a_yes_lays_the_gold_tile(knocking):
    knocking.walk_to("hatch")
    assert knocking.send(Answer(deal=False)) is None
    assert is_knocking(knocking.site) and knocking.on_offer == []
    assert knocking.send(Answer(deal=True)) is None
    assert not is_knocking(knocking.site) and knocking.on_offer == ["buy_in"]


def test_paying_the_million_walks_the_player_onto_the_open_hatch(knocking):
    knocking.walk_to("hatch")
    knocking.send(Answer(deal=True))
    assert knocking.send(Climb()) is Refusal.NOT_THERE
    knocking.hold_buy("buy_in", seconds=3)
    assert (knocking.cash, knocking.world.stage) == (0, 3)
    assert knocking.send(Climb()) is None
    knocking.run(0.01)
    assert knocking.is_below and knocking.heard(Climbed)
    assert knocking.check(Climb()) is Refusal.NOT_THERE, "or he would go straight back up"


def test_each_level_keeps_its_own_load():
    game = Below()
    game.put("arms", "bowl", 5)
    game.climb()
    assert game.count("arms") == 0
    game.stock("arms", slices=3)
    game.climb()
    assert game.goods("arms") == {"bowl": 5}


def test_a_player_who_is_below_works_no_pad_above():
    game = Below()
    game.run(5)
    game.own("racks")
    game.run(5)
    assert game.world.shore.actors[0].pads == ()


@pytest.mark.parametrize("trickle", [0, 0.2])
def test_the_restaurant_runs_on_unseen_and_its_takings_are_rent(trickle):
    game = campaign("cellar", f"cellar.trickle={trickle}")
    books, tills = game.world.books, game.world.shore.tills.values()
    rent, in_tills, plates = books.rent, sum(map(sum, tills)), books.tally["sold plate"]
    assert not [event for event in game.advance(120_000) if isinstance(event, Paid | Moved)]
    kept, rent = sum(map(sum, tills)) - in_tills, books.rent - rent
    assert books.tally["sold plate"] > plates + 50
    assert kept / (kept + rent) == pytest.approx(trickle, abs=0.001)


def test_the_buyout_ends_the_rent():
    game = campaign("buyout")
    rent, tills = game.world.books.rent, game.world.shore.tills.values()
    in_tills = sum(map(sum, tills))
    game.advance(60_000)
    assert game.world.books.rent == rent and sum(map(sum, tills)) > in_tills + dollars(250_000)


@pytest.mark.parametrize("is_below", [True, False])
def test_the_cellars_crew_earns_while_the_player_is_away_on_either_level(is_below):
    game = Below(beaten=4)
    game.own("washer", "salter", "picker", "attendant", "cook")
    if not is_below:
        game.climb()
    assert game.send(WorkAlone(300_000)) is None
    assert game.tally("sold bowl") >= 44 and game.cash > 0
    assert game.world.shore.now == game.world.cellar.now
    assert reloaded(game.game).digest() == game.digest()
