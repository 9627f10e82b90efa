import csv
import json
import os
import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from floe.cli.timeline import Figures
from floe.content.rulebook import load_rulebook

KEYS = {"seed", "bot", "game_s", "wall_s", "digest", "stage", "cash", "earned", "rating", "player"}
LONG_NAME = "a" * 300
POSIX = pytest.mark.skipif(os.name != "posix", reason="needs pipes and links")


@pytest.fixture
def sim(floe):
    def document(*arguments):
        result = floe("sim", "--json", *arguments)
        assert (result.exit_code, result.stderr) == (0, "")
        return json.loads(result.stdout)

    return document


def test_the_json_has_the_promised_keys(sim):
    report = sim("--minutes", 1.5)
    assert set(report) >= KEYS | {"milestones", "purchases", "minutes"}
    assert [report[key] for key in ("seed", "bot", "game_s", "stage")] == [1, "steady", 90, 1]
    assert set(report["purchases"][0]) >= {"at_s", "id", "kind", "price"}
    assert set(report["minutes"][0]) >= {"cash", "income", "rating", "bottleneck"}
    assert ("bigger_arms", "tile", 30) in [
        (buy["id"], buy["kind"], buy["price"]) for buy in report["purchases"]
    ]


def test_the_report_for_people_lists_what_was_bought(floe):
    result = floe("sim", "--minutes", 1.5)
    assert result.exit_code == 0
    assert all(text in result.stdout for text in ("bigger_arms", "$30", "After 1:30"))


@pytest.mark.parametrize(("minutes", "seconds"), [(0, 0), (1e-9, 0), (0.025, 1.5)])
def test_minutes_may_be_zero_or_a_fraction(sim, minutes, seconds):
    report = sim("--minutes", minutes)
    assert (report["game_s"], report["cash"], report["rating"]) == (seconds, 0, 3.0)


def test_one_seed_gives_one_game(sim):
    first, again, other = (sim("--minutes", 0.2, "--seed", seed)["digest"] for seed in (5, 5, 2**64 - 1))
    assert first == again != other


def test_a_run_carried_on_from_its_save_ends_as_one_long_run(sim):
    sim("--minutes", 0.7001, "--seed", 4, "--save", "deep/half.json")
    saved = Path("deep/half.json").read_bytes()
    second = sim("--minutes", 0.3, "--seed", 99, "--start", "deep/half.json")
    assert (second["seed"], second["digest"]) == (4, sim("--minutes", 1.0001, "--seed", 4)["digest"])
    assert Path("deep/half.json").read_bytes() == saved


def test_a_changed_price_changes_what_is_earned(sim):
    Path("dear.toml").write_text("[market]\nslice_price = 400")
    by_file = sim("--minutes", 0.5, "--balance", "dear.toml")
    assert by_file["earned"] >= 400 > sim("--minutes", 0.5)["earned"]
    assert by_file["digest"] == sim("--minutes", 0.5, "--set", "market.slice_price=400")["digest"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--minutes", "-1"], "--minutes"),
        (["--minutes", "nan"], "--minutes"),
        (["--minutes", "inf"], "--minutes"),
        (["--seed", "-1"], "--seed"),
        (["--bot", "clever"], "steady"),
        (["--set", "market.slice_price=0"], "market.slice_price"),
        (["--balance", "absent.toml"], "absent.toml"),
        (["--balance", LONG_NAME], LONG_NAME),
        (["--start", "market_built"], "The presets: new, market-built"),
        (["--start", LONG_NAME], "no such file or preset"),
        (["--start", "."], "not a file"),
        (["--start", "junk.json"], "junk.json: this save is damaged"),
        (["--start", "newer.json"], "newer.json: this save is from a newer version"),
        (["--start", "huge.json"], "huge.json: it is over the limit of 4 MB"),
        (["--save-at", "0"], "Add --save FILE"),
        (["--save", "a.json", "--save-at", "soon"], "restaurant_open"),
        (["--save", "a.json", "--save-at", "nan"], "--save-at"),
        (["--save", "a.json", "--save-at", "1:30"], "more --minutes"),
        (["--save", "a.json", "--save-at", "buyout"], "nothing was written"),
        (["--csv", "junk.json"], "junk.json"),
        (["--csv", ".", "--save", "ledger.csv"], "already reads or writes"),
        (["--save", ""], "not a file"),
        (["--save", LONG_NAME], "cannot be written"),
        (["--save", "junk.json/inside.json"], "cannot be written"),
        (["--save", "both.json", "--record", "./both.json"], "already reads or writes"),
        (["--start", "junk.json", "--save", "junk.json"], "already reads or writes"),
        (["--balance", "junk.json", "--record", "junk.json"], "already reads or writes"),
    ],
    ids=lambda value: " ".join(value)[:40] if isinstance(value, list) else "",
)
def test_bad_input_exits_with_2_names_the_cause_and_changes_no_file(floe, arguments, named):
    files = {"junk.json": b"{", "newer.json": b'{"format": 999}', "huge.json": b" " * 4_000_001}
    for name, data in files.items():
        Path(name).write_bytes(data)
    result = floe("sim", "--json", "--minutes", 0, *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert named in result.stderr
    assert {path.name: path.read_bytes() for path in Path().iterdir()} == files


@POSIX
def test_an_input_is_not_written_to_under_another_name(floe, sim):
    sim("--minutes", 0, "--save", "game.json")
    Path("soft.json").symlink_to("game.json")
    Path("hard.json").hardlink_to("game.json")
    for alias in ("soft.json", "hard.json"):
        assert floe("sim", "--minutes", 0, "--start", "game.json", "--save", alias).exit_code == 2


@POSIX
def test_an_output_never_replaces_a_pipe_or_a_link(floe, sim):
    os.mkfifo("pipe")
    assert floe("sim", "--minutes", 0, "--save", "pipe").exit_code == 2
    Path("link.json").symlink_to("game.json")
    sim("--minutes", 0, "--save", "link.json")
    assert Path("pipe").is_fifo() and Path("link.json").is_symlink() and Path("game.json").is_file()


@POSIX
def test_a_link_that_leads_round_in_a_circle_is_no_crash(floe):
    Path("loop").symlink_to("loop")
    assert floe("sim", "--minutes", 0, "--start", "loop", "--save", "loop").exit_code == 2


def test_a_process_of_its_own_gives_the_same_game_and_never_imports_the_engine(sim):
    command = [sys.executable, "-X", "importtime", "-m", "floe", "sim", "--minutes", "0.5", "--json"]
    environment = os.environ | {"PYTHONHASHSEED": "7", "PYTHONPATH": str(Path(__file__).parents[2])}
    done = subprocess.run(command, capture_output=True, text=True, env=environment, check=True)
    imported = {line.split("|")[-1].strip().split(".")[0] for line in done.stderr.splitlines()}
    assert "floe" in imported and not imported & {"panda3d", "direct", "gltf"}
    assert json.loads(done.stdout)["digest"] == sim("--minutes", 0.5)["digest"]


def test_the_report_for_people_has_waits_levels_a_ledger_and_bottlenecks(floe):
    printed = floe("sim", "--minutes", 2).stdout
    assert all(text in printed for text in ("Wait", "fine_fillets 2", "walk_up", "closing", "Held back by:"))


def test_the_cellars_prices_are_written_in_chips():
    figures = Figures(load_rulebook())
    assert [figures.money(15_000, stage) for stage in (2, 3)] == ["$15,000", "15 chips"]


def test_the_sheets_hold_what_the_json_does(sim):
    report = sim("--minutes", 2, "--csv", "run")
    rows = {path.stem: list(csv.DictReader(path.read_text().splitlines())) for path in Path("run").iterdir()}
    assert rows["purchases"] == [{key: str(cell) for key, cell in one.items()} for one in report["purchases"]]
    assert [float(row["income"]) for row in rows["minutes"]] == [one["income"] for one in report["minutes"]]
    assert {row["bottleneck"]: float(row["share"]) for row in rows["bottlenecks"]} == report["bottlenecks"]
    signs = {"opening": 1, "sources": 1, "sinks": -1, "closing": -1}
    assert sum(signs[row["section"]] * Decimal(row["dollars"]) for row in rows["ledger"]) == 0


def test_an_empty_run_still_has_headings(sim):
    sim("--minutes", 0, "--csv", "run")
    assert Path("run/purchases.csv").read_text().startswith("at_s,id,kind,price")


@pytest.mark.parametrize(("moment", "minutes"), [("0", 0), ("45", 0.75), ("0:31.5", 0.525), ("60", 1)])
def test_a_saved_moment_is_the_game_of_a_run_that_ended_there(sim, moment, minutes):
    whole = sim("--minutes", 1, "--save", "moment.json", "--save-at", moment)
    assert sim("--minutes", 0, "--start", "moment.json")["digest"] == sim("--minutes", minutes)["digest"]
    assert whole["digest"] == sim("--minutes", 1)["digest"]


def test_a_milestone_can_be_saved(sim):
    rich = ("--minutes", 12, "--set", "market.slice_price=400")
    sim(*rich, "--save", "built.json", "--save-at", "market_built", "--until", "restaurant_open")
    opened = sim(*rich[2:], "--minutes", 0, "--start", "built.json")
    assert opened["digest"] == sim(*rich, "--until", "market_built")["digest"]
