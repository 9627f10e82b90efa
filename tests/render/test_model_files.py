import numpy as np
import pygltflib as gl
import pytest

from floe.app.unattended import pose, unattended
from floe.kit.mesh import COLOR, NORMAL
from floe.kit.shapes import Kit
from floe.render.library import Library

# glTF has Y up. This is 1 m wide, 3 m tall and 2 m deep, with its feet on the ground.
POINTS = [(0, 0, 0), (1, 0, 0), (0, 3, 0), (0, 0, 2)]
TRIANGLES = [(0, 2, 1), (0, 1, 3), (0, 3, 2), (1, 2, 3)]
MAGENTA, LOW = [1, 0, 0.214, 1], Kit(high=False)


def glb(points=POINTS, triangles=TRIANGLES, mode=gl.TRIANGLES, node=None, **document):
    positions, indices = np.array(points, "<f4").tobytes(), np.array(triangles, "<u2").tobytes()
    primitive = gl.Primitive(attributes=gl.Attributes(POSITION=0), indices=1, material=0, mode=mode)
    model = gl.GLTF2(
        scene=0,
        scenes=[gl.Scene(nodes=[0])],
        nodes=[gl.Node(mesh=0, **node or {})],
        meshes=[gl.Mesh(primitives=[primitive])],
        materials=[gl.Material(pbrMetallicRoughness=gl.PbrMetallicRoughness(baseColorFactor=MAGENTA))],
        accessors=[
            gl.Accessor(bufferView=0, componentType=gl.FLOAT, count=len(points), type=gl.VEC3),
            gl.Accessor(
                bufferView=1, componentType=gl.UNSIGNED_SHORT, count=len(indices) // 2, type=gl.SCALAR
            ),
        ],
        bufferViews=[
            gl.BufferView(buffer=0, byteLength=len(positions)),
            gl.BufferView(buffer=0, byteOffset=len(positions), byteLength=len(indices)),
        ],
        buffers=[gl.Buffer(byteLength=len(positions + indices))],
        **document,
    )
    model.set_binary_blob(positions + indices)
    return b"".join(model.save_to_bytes())


def library(folder, name, data):
    (folder / name).write_bytes(data)
    return Library(folder)


@pytest.mark.parametrize("high", [True, False])
def test_a_file_replaces_its_prop_in_metres_in_colour_and_z_up(tmp_path, high):
    props = library(tmp_path, "barrel.glb", glb())
    mesh = props.mesh("barrel", Kit(high=high))
    assert props.problems == []
    assert len(mesh.triangles) == 4
    assert np.allclose(mesh.bounds(), [(0, -2, 0), (1, 0, 3)], atol=1e-5)
    assert np.allclose(mesh.vertices[:, COLOR], (1, 0, 0.5), atol=0.01)


@pytest.mark.parametrize("across", [2, -2], ids=["scaled", "mirrored"])
def test_a_nodes_placing_is_kept_and_its_faces_still_look_outwards(tmp_path, across):
    node = {"scale": [across, 2, 2], "translation": [0, 1, 0]}
    mesh = library(tmp_path, "barrel.glb", glb(node=node)).mesh("barrel", LOW)
    assert np.allclose(mesh.bounds(), [(min(across, 0), -4, 1), (max(across, 0), 0, 7)], atol=1e-5)
    a, b, c = (mesh.points[corner] for corner in mesh.triangles.T)
    outwards = (a + b + c) / 3 - mesh.points.mean(axis=0)
    for normals in (np.cross(b - a, c - a), mesh.vertices[mesh.triangles[:, 0], NORMAL]):
        assert ((normals * outwards).sum(axis=1) > 0).all()


BAD = {
    "empty": b"",
    "not a model": b"a fine barrel, drawn in words",
    "cut in its head": glb()[:60],
    "cut in its body": glb()[:-30],
    "more points than it holds": glb().replace(b'"count":4', b'"count":9'),
    "data past its end": glb().replace(b'"byteOffset":48', b'"byteOffset":98'),
    "compressed": glb(extensionsRequired=["KHR_draco_mesh_compression"]),
    "only points": glb(mode=gl.POINTS),
    "not a number": glb([(np.nan, 0, 0), *POINTS[1:]]),
    "a corner that is not there": glb(triangles=[(0, 1, 9)]),
    "no size": glb([(0, 0, 0)] * 4),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_file_leaves_the_recipe_and_says_why(tmp_path, fault):
    props = library(tmp_path, "barrel.glb", BAD[fault])
    (problem,) = props.problems
    assert problem.startswith("barrel.glb: it ")
    assert np.array_equal(props.mesh("barrel", LOW).vertices, props.props["barrel"](LOW).vertices)


def test_a_misspelt_name_is_told(tmp_path):
    assert "floe models list" in library(tmp_path, "barel.glb", glb()).problems[0]


def test_the_game_draws_the_good_file_and_tells_of_the_bad(tmp_path, monkeypatch, game):
    (tmp_path / "chopping_block.glb").write_bytes(glb())
    (tmp_path / "barrel.glb").write_bytes(b"")
    monkeypatch.setattr("floe.app.app.model_folders", lambda _: [tmp_path])
    game.walk_to("pile_pad")
    with unattended(game.game, "low", (480, 270)) as app:
        pose(app, game.game, None, 0, None, None)
        red, green, blue = np.moveaxis(app.shell.window.pixels().astype(int), -1, 0)
        assert any("barrel.glb" in toast.detail for toast in app.news.toasts)
    assert ((red > 120) & (green < 30) & (blue > 60)).sum() > 100
