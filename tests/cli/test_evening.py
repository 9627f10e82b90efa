"""`floe odds` and `floe family`."""

import json

import pytest


def test_the_odds_come_from_the_rules_in_force(floe):
    shipped, changed = (
        json.loads(floe("odds", "--json", "--hands", 20_000, *settings).stdout)
        for settings in (
            (),
            ("--set=casino.roulette.color_pays=3", "--set=casino.blackjack.blackjack_wins=1.2"),
        )
    )
    assert (shipped["roulette"], shipped["slots"], changed["roulette"]) == (36 / 37, 7787 / 8000, 54 / 37)
    # The same cards, of which about one hand in 22 is a blackjack that is paid.
    assert shipped["blackjack"] - changed["blackjack"] == pytest.approx(0.3 * 0.0453, abs=0.001)


def test_basic_strategy_returns_what_the_table_says(floe):
    result = floe("odds", "--json", "--hands", 200_000)
    found = json.loads(result.stdout)
    assert (found["hands"], result.stderr) == (200_000, "")
    assert found["blackjack"] == pytest.approx(0.995, abs=found["blackjack_margin"])


def test_a_table_that_lies_is_pointed_out(floe):
    result = floe("odds", "--hands", 2000, "--set", "casino.blackjack.blackjack_wins=9")
    assert "casino.blackjack.stated_return" in result.stderr


def test_a_loan_and_a_small_fix_are_worth_taking_early_and_a_big_fix_is_not(floe):
    (moment,) = json.loads(floe("family", "--every", 180, "--forks", 1, "--json").stdout)["moments"]
    saves_s = {deal["percent"]: deal["saves_s"] for deal in moment["deals"]}
    assert min(saves_s[0], saves_s[10]) > 0 > saves_s[50]
    assert [deal["helps"] for deal in moment["deals"]] == [1, 1, 0, 0]
    # A fight's sales are 1,320 chips, of which Mr. Fugu keeps 30% until he is bought out.
    last = moment["last_loan"]
    assert last["saves_s"] > 40 and last["owed"] > last["amount"]
    assert last["richer"] == pytest.approx(
        round(last["saves_s"] / 47) * 396_000 - last["amount"] / 4, abs=1000
    )
    monte = moment["monte"]
    assert monte["never_missing"] == pytest.approx(monte["limit"] * 3 * 0.5 * 60 / 47, rel=0.01)


def test_the_family_is_not_in_the_cafe(floe):
    result = floe("family", "--start", "cafe")
    assert (result.exit_code, "--start cellar" in result.stderr) == (2, True)
