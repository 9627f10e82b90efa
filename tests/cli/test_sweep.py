import csv
import json
from pathlib import Path

import pytest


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
    result = floe("sweep", *rich, "--minutes", 4, "--seeds", "1-2", "--jobs", 1, "--out", "out")
    cheap, dear = ([line.split() for line in part.splitlines()] for part in result.stdout.split("=1e12"))
    first, last = sorted(int(row["restaurant_open_s"]) for row in table()[:2])
    assert ["restaurant_open", "2", "of", "2", *(f"{s // 60}:{s % 60:02}" for s in (first, last))] in cheap
    assert ["restaurant_open", "0", "of", "2", "-", "-"] in dear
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
