import csv
import json
from pathlib import Path

import pytest

from floe.lab.bots import BOTS
from floe.lab.sweep import trial
from floe.lab.targets_file import load_targets

QUICK = ("--jobs", 1, "--weigh", 0, "--out", "out")

pytestmark = pytest.mark.usefixtures("no_charts")


def table(folder="out"):
    with Path(folder, "runs.csv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))


def test_a_row_a_run_with_the_digest_that_sim_gives_however_many_jobs(floe):
    asked = ("--minutes", 0.7, "--set", "player.arms=9")
    for jobs in (1, 2):
        result = floe(
            "sweep",
            *asked,
            "--seeds",
            "3-4",
            "--vary",
            "market.slice_price=4,40",
            "--weigh",
            0,
            "--jobs",
            jobs,
            "--out",
            jobs,
        )
        assert (result.exit_code, result.stderr) == (0, "")
    alone, together = ([row | {"wall_s": ""} for row in table(folder)] for folder in "12")
    assert alone == together
    assert [(row["market.slice_price"], row["seed"]) for row in alone] == [
        ("4", "3"),
        ("4", "4"),
        ("40", "3"),
        ("40", "4"),
    ]
    sim = json.loads(floe("sim", *asked, "--seed", 4, "--set", "market.slice_price=40", "--json").stdout)
    assert (alone[-1]["digest"], alone[-1]["earned"]) == (sim["digest"], str(sim["earned"]))


def test_the_summary_gives_each_milestones_range_and_the_longest_wait(floe):
    rich = ("--set", "market.slice_price=4000", "--vary", "market.stage_up_price=1,1e12")
    result = floe("sweep", *rich, "--minutes", 4, "--seeds", "1-2", *QUICK)
    cheap, dear = ([line.split() for line in part.splitlines()] for part in result.stdout.split("=1e12")[:2])
    first, last = sorted(int(row["restaurant_open_s"]) for row in table()[:2])
    assert ["restaurant_open", "2", "of", "2", *(f"{s // 60}:{s % 60:02}" for s in (first, last))] in cheap
    assert ["restaurant_open", "0", "of", "2", "-", "-", "at", "least"] in [line[:8] for line in dear]
    assert ["longest_wait", "2", "of", "2"] in [line[:4] for line in cheap]
    assert [row["restaurant_open_s"] for row in table()[2:]] == ["", ""]


def test_every_value_is_tried_with_every_other_keys_and_a_list_is_one_value(floe):
    varied = ("--vary", "player.arms=1, 2", "--vary", 'market.tiles.ice_net.after=[],["runner","drive_up"]')
    result = floe("sweep", *varied, "--seed", 7, "--minutes", 0, "--jobs", 1, "--out", "out", "--json")
    runs = json.loads(result.stdout)["runs"]
    assert [(run["seed"], run["player.arms"], run["market.tiles.ice_net.after"]) for run in runs] == [
        (7, arms, after) for arms in "12" for after in ("[]", '["runner","drive_up"]')
    ]


def test_a_save_runs_once_on_its_own_dice_and_its_name_stays_text(floe):
    name = "=SUM(1,2) [bold]é.json"
    floe("sim", "--minutes", 0, "--seed", 42, "--save", name)
    assert (
        floe("sweep", "--start", name, "--minutes", 0.1, "--vary", "player.arms=+3", "--out", "out").exit_code
        == 0
    )
    assert [(row["seed"], row["start"], row["player.arms"]) for row in table()] == [("42", f"'{name}", "+3")]


def test_the_released_columns_keep_their_places(floe):
    floe("sweep", "--minutes", 0, "--seed", 1, "--vary", "player.arms=5", *QUICK)
    assert list(table()[0])[:5] == ["seed", "player.arms", "start", "bot", "game_s"]
    assert list(table()[0])[-10:] == [
        *("longest_wait_s", "stage", "cash", "earned", "last_minute_income", "rating", "wall_s", "digest"),
        *("status", "error"),
    ]


def test_each_bot_is_measured_against_itself_on_the_value_in_force(floe):
    asked = ("--bot", "steady", "--bot", "none", "--vary", "player.arms=3,9", "--set", "player.arms=9")
    found = json.loads(floe("sweep", *asked, "--minutes", 1, "--seeds", "1-2", *QUICK, "--json").stdout)
    earned = {(run["bot"], run["player.arms"], run["seed"]): run["earned"] for run in found["runs"]}
    changes = {
        tuple((one[side]["bot"], one[side]["variant"]["player.arms"]) for side in ("of", "against")): one[
            "mean"
        ]
        for one in found["differences"]
        if one["figure"] == "earned"
    }
    assert len(earned) == 8
    assert changes.keys() == {
        (("steady", "3"), ("steady", "9")),
        (("none", "3"), ("none", "9")),
        (("none", "9"), ("steady", "9")),
    }
    for (ours, theirs), mean in changes.items():
        assert mean == pytest.approx(sum(earned[*ours, seed] - earned[*theirs, seed] for seed in (1, 2)) / 2)


def test_a_preset_is_reached_once_a_seed_and_gives_the_digests_that_sim_gives(floe, monkeypatch):
    reached, reach = [], trial.reach
    monkeypatch.setattr(trial, "reach", lambda *where: reached.append(where) or reach(*where))
    asked = ("--start", "market-built", "--minutes", 0.5, "--seed", 2)
    floe("sweep", *asked, "--vary", "market.slice_price=4,5", *QUICK)
    assert reached == [("market-built", 2)]
    for row in table():
        sim = floe("sim", *asked, "--set", f"market.slice_price={row['market.slice_price']}", "--json")
        assert row["digest"] == json.loads(sim.stdout)["digest"]


def test_a_run_that_raises_an_error_is_listed_and_the_rest_are_kept(floe, monkeypatch):
    monkeypatch.setitem(BOTS, "none", lambda game: {1: None, 3: None}[game.world.dice.seed])
    result = floe("sweep", "--bot", "none", "--seeds", "1-3", "--minutes", 0.1, *QUICK)
    assert [(row["status"], row["error"], bool(row["digest"])) for row in table()] == [
        ("ok", "", True),
        ("error", "KeyError: 2", False),
        ("ok", "", True),
    ]
    assert result.exit_code == 1 and "error: none, seed 2.\n   KeyError: 2" in result.stdout
    assert "KeyError: 2" in Path("out/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(("minutes", "status"), [(14.9, "ok"), (15, "stalled")])
def test_a_run_with_no_purchase_for_a_quarter_of_an_hour_has_stalled(floe, minutes, status):
    result = floe("sweep", "--bot", "none", "--seed", 1, "--minutes", minutes, *QUICK)
    assert (result.exit_code, table()[0]["status"]) == (0, status)
    assert ("No purchase or win since the start" in result.stdout) == (status == "stalled")


def test_the_shipped_game_passes_the_check(floe):
    result = floe("sweep", "--check", "--seeds", "1-2", *QUICK, "--json")
    found = json.loads(result.stdout)
    assert {one["target"]: one["verdict"] for one in found["targets"]} == dict.fromkeys(
        load_targets().targets, "met"
    )
    assert result.exit_code == 0


@pytest.mark.parametrize(
    ("target", "status", "verdict"),
    [
        ('to = "first_purchase"\nmost_min = 1', 0, "met"),
        ('to = "first_purchase"\nmost_min = 0.01', 1, "missed on seed 1"),
        ('to = "buyout"\nmost_min = 500', 1, "not reached on seed 1"),
    ],
)
def test_the_check_fails_on_a_target_that_is_missed_or_not_reached(floe, target, status, verdict):
    Path("mine.toml").write_text(f"play_min = 1\n[targets.mine]\n{target}", encoding="utf-16")
    asked = ("sweep", "--targets", "mine.toml", "--seed", 1, *QUICK)
    result = floe(*asked, "--check")
    assert (result.exit_code, table()[0]["game_s"]) == (status, "60")
    assert any(line.split()[:1] == ["mine"] and verdict in line for line in result.stdout.splitlines())
    assert floe(*asked, "--minutes", 1).exit_code == 0


def test_a_check_with_nothing_to_time_does_not_pass(floe):
    floe("sim", "--minutes", 1, "--save", "begun.json")
    Path("mine.toml").write_text('[targets.mine]\nto = "runner"\nmost_min = 9')
    result = floe(
        "sweep", "--check", "--targets", "mine.toml", "--start", "begun.json", "--minutes", 0, *QUICK
    )
    assert result.exit_code == 2 and "no target can be timed from begun.json" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--seeds", "5-2"], "--seeds"),
        (["--seeds", "-1"], "--seeds"),
        (["--seeds", f"1-{2**64}"], "--seeds"),
        (["--seeds", f"0-{2**64 - 1}"], "at most 100,000"),
        (["--jobs", "0"], "--jobs"),
        (["--vary", "player.arms"], "write KEY=V1,V2"),
        (["--vary", "player.arms=1,,2"], "write KEY=V1,V2"),
        (["--vary", "player.arm=1,2"], "--vary: there is no key player.arm. Did you mean player.arms?"),
        (["--vary", "player.arms=1,0"], "--vary: player.arms cannot be 0"),
        (["--bot", "steady", "--bot", "nobody"], "--bot"),
        (["--bot", "none", "--check"], "no target is for none"),
        (["--targets", "runs.csv"], "no [targets.NAME] section"),
        (["--out", ".", "--targets", "runs.csv"], "already reads or writes"),
        (["--scheduler", ""], "this is not an address"),
        (["--scheduler", "127.0.0.1:abc"], "this is not an address"),
        (["--scheduler", "127.0.0.1:99999"], "this is not an address"),
        (["--weigh", "-1"], "--weigh"),
        (["--start", "nowhere"], "no such file or preset"),
        (["--out", "runs.csv"], "is a file"),
        (["--out", "runs.csv/inside"], "cannot be made"),
        (["--out", ".", "--balance", "runs.csv"], "already reads or writes"),
    ],
    ids=lambda value: " ".join(value)[:40] if isinstance(value, list) else "",
)
def test_bad_input_exits_with_2_before_any_run_and_changes_no_file(floe, arguments, named):
    Path("runs.csv").write_text("# mine")
    result = floe("sweep", "--out", "out", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert named in result.stderr
    assert {path.name: path.read_text() for path in Path().iterdir()} == {"runs.csv": "# mine"}


def test_each_level_is_measured_against_standard_with_the_digest_that_sim_gives(floe):
    levels = ("--difficulty", "gentle", "--difficulty", "standard")
    found = json.loads(floe("sweep", "--start", "shift", "--seeds", 1, *levels, *QUICK, "--json").stdout)
    alone = json.loads(floe("sim", "--start", "shift", *levels[:2], "--json").stdout)
    assert [(row["difficulty"], row["game_s"]) for row in found["runs"]] == [("gentle", 90), ("standard", 60)]
    assert found["runs"][0]["digest"] == alone["digest"]
    assert found["differences"][0]["against"]["variant"] == {"difficulty": "standard"}
