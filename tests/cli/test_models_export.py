import json
from pathlib import Path

import pytest

from floe.kit.assets import assets
from floe.kit.gltf import read_model
from floe.kit.shapes import Kit
from tests.kit.gltf.likeness import assert_alike


def test_export_names_the_file_after_the_model_and_level(floe):
    assert floe("models", "export", "barrel").exit_code == 0
    report = json.loads(floe("models", "export", "barrel", "--low", "--json").stdout)
    assert report["file"] == "barrel.low.glb"
    for file, kit in (("barrel.glb", Kit(high=True)), ("barrel.low.glb", Kit(high=False))):
        assert_alike(read_model(Path(file)).mesh, assets()["barrel"].recipe(kit))


def test_export_replaces_a_file_only_when_forced(floe):
    Path("mine.glb").write_text("a week's work")
    assert "--force" in floe("models", "export", "barrel", "--out", "mine.glb").stderr
    assert Path("mine.glb").read_text() == "a week's work"
    floe("models", "export", "barrel", "--out", "mine.glb", "--force")
    assert list(read_model(Path("mine.glb")).parts) == ["barrel"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["barel"], "Did you mean barrel?"), (["barrel", "--out", "a.obj"], "ends in .glb")],
)
def test_export_refuses_what_it_cannot_write(floe, tmp_path, arguments, message):
    result = floe("models", "export", *arguments)
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])
    assert message in result.stderr
