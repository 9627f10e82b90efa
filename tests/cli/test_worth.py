import json
from types import SimpleNamespace

import pytest

from floe.cli.timeline import Figures
from floe.cli.worth import _print_report
from tests.story import rules_with


def test_it_weighs_the_purchases_that_sim_makes(floe):
    asked = ("--minutes", 1.5, "--seed", 2, "--set", "market.slice_price=5", "--json")
    report = json.loads(floe("worth", *asked, "--horizon", 0.5).stdout)
    assert (report["seed"], report["bot"], report["horizon_s"]) == (2, "steady", 30)
    bought = json.loads(floe("sim", *asked).stdout)["purchases"]
    assert [{key: one[key] for key in bought[0]} for one in report["purchases"]][: len(bought)] == bought


def test_the_table_for_people_has_gains_and_paybacks(floe):
    result = floe("worth", "--minutes", 1, "--horizon", 1)
    assert (result.exit_code, result.stderr) == (0, "")
    assert all(text in result.stdout for text in ("fine_fillets 1", "$40", "+$", "Pays back in"))


def test_it_says_so_when_nothing_is_bought(floe):
    assert "Nothing was bought" in floe("worth", "--minutes", 0.5, "--bot", "none").stdout


@pytest.mark.parametrize("horizon", ["0", "nan", "1e9", "soon"])
def test_a_bad_horizon_exits_with_2(floe, horizon):
    result = floe("worth", "--horizon", horizon)
    assert result.exit_code == 2 and "--horizon" in result.stderr


def test_no_name_is_broken_in_a_narrow_terminal(monkeypatch, capsys):
    monkeypatch.setenv("COLUMNS", "80")
    rules = rules_with()
    name = max(rules.tracks | rules.tiles, key=len)
    figures = {"at_s": 4000, "price": 9e7, "gain": 8e6, "gain_high": 9e6, "payback_s": 4000, "fans": 120}
    one = SimpleNamespace(id=name, level=10, stage=3, verdict="wins", is_wall=False, **figures)
    _print_report([one], Figures(rules))
    printed = capsys.readouterr().out
    assert f"{name} 10" in printed and "1:06:40" in printed and "\N{HORIZONTAL ELLIPSIS}" not in printed
    assert all(word in printed for word in ("Verdict", "wins", "fans", "chips", "Gain/min"))
