import json
import tomllib
from pathlib import Path


def test_the_balance_is_printed_as_toml(floe):
    result = floe("balance")
    assert (result.exit_code, tomllib.loads(result.stdout)["market"]["slice_price"]) == (0, 4)


def test_what_is_printed_can_be_given_back(floe):
    printed = floe("balance", "--set", "market.slice_price=5.5").stdout
    Path("all.toml").write_text(printed, encoding="utf-8")
    assert floe("balance", "--balance", "all.toml").stdout == printed
    assert (
        json.loads(floe("balance", "--balance", "all.toml", "--json").stdout)["market"]["slice_price"] == 5.5
    )
    assert Path("all.toml").read_text(encoding="utf-8") == printed


def test_a_mistyped_key_exits_with_2_and_offers_the_nearest(floe):
    Path("typo.toml").write_text("[market]\nslice_prize = 5")
    result = floe("balance", "--balance", "typo.toml")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "typo.toml: there is no key market.slice_prize. Did you mean market.slice_price?" in result.stderr


def test_the_limits_of_every_key_are_printed(floe):
    printed, limits = (
        floe("balance", "--limits").stdout,
        json.loads(floe("balance", "--limits", "--json").stdout),
    )
    assert "player.arms = 6 # a whole number from 1 to 1000\n" in printed
    assert "and at most 10,000" in printed
    assert limits["cellar.cut"] == "a number from 0 to 0.95" and all(key in printed for key in limits)
