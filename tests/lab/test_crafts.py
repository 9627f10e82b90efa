"""Whatever the bench sells does some good, and it says so when it would not."""

import pytest

from floe.lab.bots import play
from floe.lab.forecast import Forecast
from floe.lab.rounds import rush
from floe.sim.cellar.capacity import adds_nothing
from floe.sim.cellar.ring import Phase
from floe.sim.core.units import MINUTE_MS
from tests.below import Below

HIRES = ("washer", "salter", "picker", "attendant", "cook")
THREE_EACH = {"racks": 2, "barrels": 2, "beds": 5}
CREWED = THREE_EACH | dict.fromkeys(HIRES, 1)


def cellar(beaten, levels):
    game = Below(beaten=beaten)
    for name, level in levels.items():
        game.own(name, levels=level)
    game.cellar.elsewhere = None
    return game


def at_work(game):
    return rush(game.site)


def turned_in_a_rush(beaten, levels, rushes=4):
    """The mean of a few, each from a kitchen that has had time to fill."""
    game, turned = cellar(beaten, levels), []
    for _ in range(rushes):
        play(game.game, at_work, MINUTE_MS)
        while game.bout.phase is not Phase.FIGHT or game.bout.phase_ends - game.now > 3000:
            play(game.game, at_work, 250)
        game.walk_to("gong_pad")
        forecast = Forecast(game.game)
        forecast.finish()
        turned.append(forecast.turned)
    return sum(turned) / len(turned)


def sold_in_five_minutes(beaten, levels, bot):
    game = cellar(beaten, levels)
    play(game.game, bot, 5 * MINUTE_MS)
    return game.tally("sold bowl")


def one_more(levels, name):
    return levels | {name: levels.get(name, 0) + 1}


@pytest.mark.parametrize(
    ("name", "beaten", "levels"),
    [
        ("beds", 2, {"racks": 2, "barrels": 2, "washer": 1, "salter": 1}),
        ("attendant", 2, CREWED | {"attendant": 0, "cook": 0}),
        ("steam_baskets", 3, CREWED | {"cook": 0, "cellar_crew": 3}),
        ("smokehouse", 4, CREWED | {"cellar_crew": 5, "steam_baskets": 1}),
        ("grow_shelves", 5, CREWED | {"cellar_crew": 8, "steam_baskets": 1, "smokehouse": 1}),
    ],
)
def test_it_turns_more_fans_in_the_rush_that_it_is_bought_for(name, beaten, levels):
    without, having = turned_in_a_rush(beaten, levels), turned_in_a_rush(beaten, one_more(levels, name))
    assert having >= without * 1.05


def test_a_trained_crew_turns_more_fans():
    untrained, trained = (turned_in_a_rush(4, CREWED | {"cellar_crew": level}) for level in (0, 4))
    assert trained >= untrained * 1.1


@pytest.mark.parametrize("name", THREE_EACH)
def test_a_second_machine_sells_more_bowls_to_the_first_full_house(name):
    levels = CREWED | {name: 0, "back_alley": 1, "word_on_the_street": 8}
    without, having = (sold_in_five_minutes(4, bought, None) for bought in (levels, one_more(levels, name)))
    assert having >= without * 1.2 and not adds_nothing(cellar(4, levels).site, name)


@pytest.mark.parametrize("name", HIRES)
def test_each_hire_takes_over_a_job_that_would_otherwise_stop_without_the_player(name):
    assert sold_in_five_minutes(4, CREWED | {name: 0}, None) <= 14
    assert sold_in_five_minutes(4, CREWED, None) >= 55


@pytest.mark.parametrize("upgraded", [0, 1])
@pytest.mark.parametrize("name", ["racks", "barrels"])
def test_a_machine_that_is_said_to_add_nothing_adds_nothing(name, upgraded):
    levels = CREWED | {"cellar_crew": 5, name: 0} | dict.fromkeys(("steam_baskets", "smokehouse"), upgraded)
    while not adds_nothing(cellar(4, levels).site, name):
        levels = one_more(levels, name)
    assert 1 <= levels[name] < 5
    # One rush differs from the next by a tenth, so it takes many to see that nothing has changed.
    without, having = (turned_in_a_rush(4, bought, rushes=16) for bought in (levels, one_more(levels, name)))
    assert having <= without * 1.03


def test_the_bench_says_nothing_of_what_is_not_a_machine():
    assert not adds_nothing(cellar(4, CREWED).site, "cook")
