import json
import sys
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from floe.kit.assets import assets
from floe.kit.gltf import Model, write_model
from floe.kit.shapes import Kit

ASSETS = assets()
BARREL = ASSETS["barrel"].recipe(Kit(high=True))


@pytest.fixture
def models(floe, tmp_path, monkeypatch):
    """`floe models`, with `data` as the player's folder."""
    monkeypatch.setattr("floe.cli.models.default_folder", lambda: tmp_path / "data")
    (tmp_path / "data" / "models").mkdir(parents=True)
    return lambda *arguments: floe("models", *arguments)


def findings(result):
    return {
        (model["name"], finding["kind"], finding["is_fault"])
        for model in json.loads(result.stdout)["models"]
        for finding in model["findings"]
    }


def test_all_that_ships_passes_the_check_which_reads_the_players_folder_too(models):
    write_model(Path("data/models/barrel.glb"), Model(BARREL))
    result = models("check", "--json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["ok"], findings(result)) == (0, True, set())
    assert {model["name"] for model in report["models"] if not model["files"]} == set(ASSETS)
    assert {model["name"] for model in report["models"] if model["files"]} == {"chopping_block", "barrel"}


@pytest.mark.parametrize("name", ["hut", "hood", "boss_2"])
def test_an_export_passes_the_check(models, name):
    models("export", name)
    models("export", name, "--low")
    result = models("check", ".")
    assert result.exit_code == 0
    assert result.stdout.startswith(f"{name}.glb, {name}.low.glb: fine\n")


def test_a_fault_fails_the_check_and_every_file_is_still_heard(models):
    write_model(Path("barrel.glb"), Model(BARREL.at(s=100)))
    write_model(Path("my_keg.glb"), Model(BARREL.at(z=2)))
    Path("stool.glb").write_bytes(Path("barrel.glb").read_bytes()[:300])
    result = models("check", ".", "--json")
    assert result.exit_code == 1
    assert findings(result) == {
        ("barrel", "too_big", True),
        ("my_keg", "off_the_ground", False),
        ("stool", "unreadable", True),
    }
    assert models("check", "my_keg.glb").exit_code == 0
    assert "fault: About a hundred times too big" in models("check", "barrel.glb").stdout


def test_a_wrong_name_is_a_fault_only_where_the_game_would_look(models):
    for folder, is_fault in ((".", False), ("data/models", True)):
        write_model(Path(folder, "barel.glb"), Model(BARREL))
        result = models("check", folder, "--json")
        assert (result.exit_code, findings(result)) == (is_fault, {("barel", "no_such_prop", is_fault)})


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere every file's name is Unicode.")
def test_a_name_that_is_not_unicode_still_comes_out_as_json(models):
    write_model(Path("keg.glb"), Model(BARREL))
    Path("keg.glb").rename("\udcff.glb")
    assert json.loads(models("check", ".", "--json").stdout)["models"][0]["files"] == ["\udcff.glb"]


def test_the_list_keeps_its_keys_and_says_where_each_mesh_comes_from(models):
    write_model(Path("data/models/stool.low.glb"), Model(BARREL))
    rows = {row["name"]: row for row in json.loads(models("list", "--json").stdout)}
    assert set(rows) == set(ASSETS)
    assert all(max(row["size"]) > 0 and row["high"] and row["place"] for row in rows.values())
    assert [rows[name]["kind"] for name in ("stool", "hood", "fugu")] == ["prop", "piece", "creature"]
    stool = rows["stool"]
    assert (stool["file"], Path(stool["low_file"]).name) == (None, "stool.low.glb")
    assert stool["low"] == len(BARREL.triangles)


def test_a_sheet_has_a_picture_and_a_caption_for_each_match(models):
    assert models("sheet", "bin", "--place", "dock", "--cell", 64, "--graphics", "low").exit_code == 0
    pixels = np.asarray(Image.open("sheet.png"))
    assert pixels.shape == (162, 152, 3)
    bin_, lid = (pixels[44:146, left : left + 64] for left in (8, 80))
    for part in (slice(0, 64), slice(64, None)):
        assert all(len(np.unique(card[part].reshape(-1, 3), axis=0)) > 50 for card in (bin_, lid))
        assert (bin_[part] != lid[part]).any()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("check nowhere", "no such file or folder"),
        ("check data", "no .glb or .gltf file"),
        ("sheet barel", "Did you mean 'barrel'?"),
        ("sheet --place moon", "Choose from cafe, cellar"),
        ("sheet --out sheet.txt", "must end in .png"),
        ("sheet --cell 1024", "smaller --cell"),
    ],
)
def test_bad_input_is_refused_by_name(models, arguments, message):
    result = models(*arguments.split())
    assert result.exit_code == 2
    assert message in result.stderr
