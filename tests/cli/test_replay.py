import json
from pathlib import Path

import pytest

RECORDING = Path("run.json")


@pytest.fixture
def recorded(floe):
    """The digest of a recorded run, which starts from a save made on another balance."""
    floe("sim", "--minutes", 0.2, "--save", "start.json")
    arguments = ("--start", "start.json", "--minutes", 0.505, "--set", "market.slice_price=9")
    return json.loads(floe("sim", *arguments, "--record", RECORDING, "--json").stdout)["digest"]


def tamper(change):
    document = json.loads(RECORDING.read_bytes())
    change(document)
    RECORDING.write_text(json.dumps(document))
    return document


def test_a_replay_ends_on_the_digest_of_its_run(floe, recorded):
    before = RECORDING.read_bytes()
    result = floe("replay", RECORDING, "--json")
    assert (result.exit_code, json.loads(result.stdout)["digest"]) == (0, recorded)
    assert recorded in floe("replay", RECORDING).stdout
    assert RECORDING.read_bytes() == before


def test_a_recording_of_no_time_replays(floe):
    floe("sim", "--minutes", 0, "--record", RECORDING)
    assert floe("replay", RECORDING).exit_code == 0


def test_a_changed_command_exits_with_1_at_the_next_digest(floe, recorded):
    def misdirect(document):
        document["commands"][1][1] = {"type": "Steer", "east": 50, "north": 0}

    second = tamper(misdirect)["commands"][1][0] // 1000
    result = floe("replay", RECORDING, "--json")
    assert (result.exit_code, json.loads(result.stdout)["differs_at_tick"]) == (1, second * 100 + 100)
    assert f"last matched at tick {second * 100}" in result.stderr


@pytest.mark.parametrize("mark", [0, -1])
def test_a_changed_digest_exits_with_1(floe, recorded, mark):
    document = tamper(lambda document: document["marks"][mark].__setitem__(1, "0" * 16))
    result = floe("replay", RECORDING)
    assert result.exit_code == 1
    assert f"at tick {document['marks'][mark][0] // 10}" in result.stderr


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda replay: replay.update(version="0.0.1"), "recorded with version 0.0.1"),
        (lambda replay: replay["balance"]["market"].update(slice_price=1), "other rules, map or balance"),
        (lambda replay: replay["start"].update(format=999), "from a newer version"),
        (lambda replay: replay["start"]["contents"]["progress"].update(cash_cents=7), "checksum"),
        (lambda replay: replay.update(marks=[]), "damaged"),
        (lambda replay: replay["marks"].append([10**15, "0"]), "jumps to"),
        (lambda replay: replay["commands"].append([-5, {"type": "Toss"}]), "jumps to"),
        (lambda replay: replay["commands"].append([15_000, {"type": "Cheat"}]), "damaged"),
        (lambda replay: replay.clear(), "not a whole replay"),
    ],
)
def test_a_recording_that_cannot_be_run_exits_with_2(floe, recorded, change, message):
    tamper(change)
    result = floe("replay", RECORDING, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "run.json" in result.stderr and message in result.stderr


def test_a_save_a_scrap_or_a_missing_file_exits_with_2(floe, recorded):
    RECORDING.write_bytes(RECORDING.read_bytes()[:-50])
    for name in ("start.json", "run.json", "absent.json"):
        result = floe("replay", name)
        assert result.exit_code == 2 and name in result.stderr


def test_the_start_of_any_versions_replay_opens_with_start(floe, recorded):
    tamper(lambda replay: replay.update(version="0.0.1", commands="of another shape"))
    arguments = ("--start", RECORDING, "--minutes", 0.505, "--set", "market.slice_price=9", "--json")
    assert json.loads(floe("sim", *arguments).stdout)["digest"] == recorded
