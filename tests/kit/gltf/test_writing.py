import subprocess
import sys
from pathlib import Path

import gltf
import numpy as np
import panda3d.core as p3
import pygltflib
from numpy.testing import assert_allclose

from floe.kit.assets import assets
from floe.kit.gltf import Model, encode_model, write_model
from floe.kit.mesh import Material, join
from floe.kit.shapes import Kit
from tests.kit.gltf.likeness import assert_alike

HIGH, LOW = Kit(high=True), Kit(high=False)
BOX = LOW.box(1, 1, 1, "ff8000")


def names_in(mesh, asset="barrel"):
    file = pygltflib.GLTF2.load_from_bytes(encode_model("box", Model(mesh), assets()[asset].legend))
    return {node.name for node in file.nodes}, {material.name: material for material in file.materials}


def test_every_model_makes_the_round_trip(read):
    for name, asset in assets().items():
        original = asset.model(LOW)
        model = read(encode_model(name, original, asset.legend), asset.legend)
        assert_alike(model.mesh, original.mesh)
        assert list(model.spots) == list(original.spots), name
        assert_allclose(list(model.spots.values()), list(original.spots.values()), atol=1e-5)
        assert model.warnings == (), name


def test_any_tags_make_the_round_trip(read):
    dice, count = np.random.default_rng(1), len(BOX.vertices)
    boxes = [
        BOX.made_of(material).slot(dice.integers(256)).snowy(dice.random()).limb(3) for material in Material
    ]
    graded = BOX.slot(dice.integers(256, size=count)).snowy(dice.random(count))
    mesh = join(*(box.at(x=2 * place) for place, box in enumerate([*boxes, graded])))
    assert_alike(read(encode_model("boxes", Model(mesh))).mesh, mesh)


def test_a_texture_makes_the_round_trip(draft, read):
    draft.add("samplers", wrapT=33648, magFilter=9728)
    mesh = join(
        read(draft.textured(texture={"source": 0, "sampler": 0}, material={"alphaMode": "MASK"})).mesh, BOX
    )
    back = read(encode_model("sign", Model(mesh))).mesh
    assert_alike(back.baked(), mesh.baked())
    (ours,), (theirs,) = back.texturing.pictures, mesh.texturing.pictures
    assert (ours.pixels.tolist(), ours.wrap, ours.smooth) == (theirs.pixels.tolist(), theirs.wrap, False)


def test_names_say_what_each_surface_is():
    assert set(names_in(join(BOX.snowy(0.6), BOX.made_of(Material.GLOSS).slot(1)))[1]) == {
        "matte snow60",
        "gloss tinted",
    }
    objects, materials = names_in(join(BOX, BOX.limb(4).slot(4)), "angry_eyes")
    assert (objects, set(materials)) == ({"body", "head"}, {"matte", "matte hair"})
    assert names_in(BOX.limb(1).slot(2), "champion")[0] == {"head shut_eyes"}


def test_each_colour_of_glow_is_emitted_in_other_programs():
    _, materials = names_in(
        join(LOW.box(1, 1, 1, "ff0000"), LOW.box(1, 1, 1, "00ffff")).made_of(Material.GLOW)
    )
    assert_allclose(
        [materials[name].emissiveFactor for name in ("glow ff0000", "glow 00ffff")], [(1, 0, 0), (0, 1, 1)]
    )


def test_another_reader_finds_the_same_shape(tmp_path):
    model, path = assets()["stone_lantern"].model(HIGH), tmp_path / "lantern.glb"
    write_model(path, model)
    root = p3.NodePath(gltf.load_model(p3.Filename.from_os_specific(str(path))))
    shape = root.find("**/+GeomNode")
    assert sum(geom.get_primitive(0).get_num_faces() for geom in shape.node().get_geoms()) == len(
        model.mesh.triangles
    )
    assert_allclose(shape.get_tight_bounds(root), model.mesh.bounds(), atol=1e-5)
    assert_allclose(root.find("**/light").get_pos(root), model.spots["light"], atol=1e-5)


def test_reading_imports_nothing_slow(draft, tmp_path):
    (tmp_path / "plain.glb").write_bytes(draft.shape().glb())
    script = (
        "import sys, pathlib, floe.kit.gltf as gltf; gltf.read_model(pathlib.Path(sys.argv[1])); "
        "print(*{'PIL', 'pygltflib', 'panda3d'} & set(sys.modules))"
    )
    root = Path(__file__).parents[3]
    assert not subprocess.check_output(
        [sys.executable, "-c", script, tmp_path / "plain.glb"], cwd=root
    ).strip()
