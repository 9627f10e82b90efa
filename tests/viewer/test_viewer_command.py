import json

import pytest
from PIL import Image

from floe.kit.gltf import PROPS, Model, encode_model
from floe.render.profile import HIGH


@pytest.fixture
def viewer(floe, tmp_path, monkeypatch):
    monkeypatch.delenv("DISPLAY", raising=False)
    slab = HIGH.kit.box(1, 2, 3, "ee5448", 0).at(z=5)
    (tmp_path / "氷 slab.glb").write_bytes(encode_model("slab", Model(slab), PROPS))
    (tmp_path / "cut.glb").write_bytes((tmp_path / "氷 slab.glb").read_bytes()[:200])
    (tmp_path / "bare").mkdir()
    return lambda *arguments: floe("viewer", "--data-dir", tmp_path / "data", *arguments)


def test_the_numbers_need_no_graphics(viewer, monkeypatch):
    monkeypatch.delattr("floe.render.window.Window.__init__")
    numbers = json.loads(viewer("氷 slab.glb", "--json").stdout)
    assert (numbers["triangles"], numbers["size"]) == (12, [1, 2, 3])
    assert numbers["warnings"][0].startswith("Pivot off the ground")


def test_a_replacement_that_cannot_be_read_is_among_the_warnings(viewer, tmp_path):
    (tmp_path / "data" / "models").mkdir(parents=True)
    (tmp_path / "cut.glb").rename(tmp_path / "data" / "models" / "barrel.glb")
    assert json.loads(viewer("barrel", "--json").stdout)["warnings"][0].startswith("barrel.glb is not used")


def test_a_shot_of_low_beside_high_needs_no_display(viewer, tmp_path):
    result = viewer("barrel", "--shot", "a.png", "--transparent", "--graphics", "both", "--window", "480x240")
    assert result.exit_code == 0
    with Image.open(tmp_path / "a.png") as picture:
        assert [picture.getpixel((x, 120))[3] for x in (1, 120, 241, 360)] == [0, 255, 0, 255]
        assert picture.crop((0, 0, 240, 240)).tobytes() != picture.crop((240, 0, 480, 240)).tobytes()


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        (["cut.glb", "--json"], "cut.glb: it is cut short"),
        (["bare", "--json"], "no .glb or .gltf file"),
        (["chef", "--json", "--pose", "flying"], "standing, walking"),
        (["hut", "--json", "--context", "belt"], "Leave out --context"),
        (["hut", "--shot", "a.jpg", "--transparent"], "must end in .png"),
        (["hut", "--shot", "a.png", "--turntable", "a.png"], "Name another"),
    ],
)
def test_bad_input_is_refused_with_a_cure(viewer, arguments, cure):
    result = viewer(*arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cure in result.stderr
