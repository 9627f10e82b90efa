"""The workbench's commands, on the café and on Sushi Chef."""

import csv
import json
from pathlib import Path

import pytest

from floe.api import RefusedError, World

CAFE_KEYS = {"covers", "walkouts", "reputation", "standing", "fame", "profit", "staff", "average_price"}


def sim(floe, *arguments):
    return json.loads(floe("sim", *arguments, "--json").stdout)


def test_a_cafes_run_has_the_usual_keys_and_its_own(floe):
    usual, cafe = sim(floe, "--minutes", 0), sim(floe, "--start", "cafe", "--minutes", 3, "--csv", "out")
    assert cafe.keys() == usual.keys() | {"cafe"} and cafe["cafe"].keys() >= CAFE_KEYS | {"tiles_per_cover"}
    assert cafe["bot"] == "volume" and len(cafe["minutes"]) == 3 and cafe["purchases"]
    ledger = cafe["ledger"]
    takings, sinks = ledger["sources"]["takings"], ledger["sinks"]
    assert ledger["opening"]["cash"] + takings - sum(sinks.values()) == pytest.approx(cafe["cash"])
    assert cafe["cafe"]["profit"] == pytest.approx(takings - sinks["wages"] - sinks["ingredients"])
    assert Path("out/ledger.csv").read_text().startswith("section,line,kroner")
    assert "DKK" in (printed := floe("sim", "--start", "cafe", "--minutes", 1).stdout) and "$" not in printed


def test_a_shifts_run_ends_with_the_shift(floe):
    result = sim(floe, "--start", "shift")
    assert (result["bot"], result["game_s"], result["shift"]["lives"]) == ("perfect", 60, 3)
    assert result["shift"]["score"] == sum(result["ledger"]["sources"].values()) > 0
    assert sum(result["shift"]["served"].values()) == result["shift"]["best_combo"]


@pytest.mark.parametrize("start", ["cafe", "shift"])
def test_a_run_replays_and_goes_on_from_a_save_of_its_middle(floe, start):
    kept = ("--record", "run.json", "--save", "half.json", "--save-at", 30)
    whole = sim(floe, "--start", start, "--minutes", 1, *kept)
    assert json.loads(floe("replay", "run.json", "--json").stdout)["digest"] == whole["digest"]
    assert sim(floe, "--start", "half.json", "--minutes", 0.5)["digest"] == whole["digest"]


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("sim --start cafe --bot steady", "volume, premium, none"),
        ("sim --bot perfect", "does not play the campaign"),
        ("sim --start shift --until buyout", "no milestone of Sushi Chef"),
        ("sweep --start shift --bot volume --out runs", "perfect, none"),
        ("worth --start cafe", "not the café"),
        ("worth --bot volume", "does not play the campaign"),
    ],
)
def test_what_belongs_to_another_game_is_bad_input(floe, arguments, said):
    result = floe(*arguments.split())
    assert result.exit_code == 2 and said in result.stderr


def sweep(floe, *arguments):
    return floe("sweep", "--seeds", "1-2", "--jobs", 1, "--out", "runs", *arguments)


def test_a_sweep_of_the_cafe_begins_on_each_variants_numbers(floe, no_charts):
    assert sweep(floe, "--start", "cafe", "--minutes", 2, "--vary", "cafe.opening_till=0,2500").exit_code == 0
    rows = list(csv.DictReader(Path("runs/runs.csv").read_text().splitlines()))
    alone = sim(floe, "--start", "cafe", "--minutes", 2, "--set", "cafe.opening_till=0")
    assert (rows[0]["digest"], float(rows[0]["profit"])) == (alone["digest"], alone["cafe"]["profit"])
    assert "Tiles walked a cover" in Path("runs/report.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("fields", "status"),
    [
        ("against = 'none'\nleast = 1.01", 0),
        ("against = 'none'\nleast = 50.0", 1),
        ("least = 1.0\nafter_min = 60.0", 1),
        ("in_room_of = 'premium'\nleast = 1.0", 2),
        ("against = 'steady'\nleast = 1.0", 2),
    ],
)
def test_a_target_may_bound_a_figure(floe, no_charts, fields, status):
    Path("mine.toml").write_text(f"play_min = 6.0\n[targets.busy]\nfigure = 'covers'\n{fields}")
    assert sweep(floe, "--start", "cafe", "--check", "--targets", "mine.toml").exit_code == status


def test_the_shipped_targets_of_a_shift_hold(floe, no_charts):
    assert sweep(floe, "--start", "shift", "--check").exit_code == 0


def test_a_script_can_rearrange_a_cafe():
    cafe = World("cafe")
    [counter] = [piece for piece in cafe.state()["pieces"] if piece["kind"] == "pass"]
    moved = cafe.fork(overrides={"cafe.guests.eat_s": 10})
    moved.send("move", piece=counter["id"], x=5, y=2)
    far, near = (one.advance(300)["cafe"]["tiles_per_cover"] for one in (cafe, moved))
    assert near < 0.7 * far and "café" in repr(cafe)
    with pytest.raises(RefusedError) as refused:
        cafe.send("buy", kind="chair", x=0, y=0)
    assert refused.value.reason == "in_the_doorway"


def test_a_script_can_work_a_shift():
    shift = World("shift").fork(overrides={"shift.combo_points": 0})
    for station in (*shift.state()["wanted"], "board"):
        shift.send("tap", station=station)
    assert shift.state()["score"] > 0 and shift.state()["lives"] == 3
    with pytest.raises(RefusedError):
        shift.send("tap", station="sink")
