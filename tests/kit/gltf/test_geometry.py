import numpy as np
import pytest
from numpy.testing import assert_allclose

from floe.kit.inspection import inspect_model
from floe.kit.mesh import NORMAL, face_normals, unit
from tests.kit.gltf.drafts import SQUARE, STANDING, TETRAHEDRON, TRIANGLE, data_uri

FORWARDS = [(0, 0, 1)] * 3
DOUBLE_SIDED = {"doubleSided": True}


def corners(model):
    return model.mesh.points[model.mesh.triangles].reshape(-1, 3)


def facing(model):
    return unit(face_normals(model.mesh.points[model.mesh.triangles]))


def test_a_model_stands_up_and_shows_its_front_to_the_south(draft, read):
    model = read(draft.shape(NORMAL=FORWARDS))
    assert_allclose(corners(model), STANDING)
    assert_allclose(model.mesh.vertices[:, NORMAL], [(0, -1, 0)] * 3)
    assert model.warnings == ()


@pytest.mark.parametrize("normals", [{}, {"NORMAL": [(0, 0, 0)] * 3}])
def test_missing_normals_are_flat(draft, read, normals):
    assert_allclose(read(draft.shape(**normals)).mesh.vertices[:, NORMAL], [(0, -1, 0)] * 3)


def test_interleaved_points_at_an_offset(draft, read):
    rows = np.array([(9, 9, *point) for point in TRIANGLE], "f4")
    view = draft.view(rows.tobytes(), byteStride=20)
    assert_allclose(
        corners(read(draft.shape(draft.accessor(TRIANGLE, bufferView=view, byteOffset=8)))), STANDING
    )


@pytest.mark.parametrize("component", ["i1", "u1", "i2", "u2"])
@pytest.mark.parametrize("normalized", [True, False])
def test_quantized_points(draft, read, component, normalized):
    draft["extensionsRequired"] = ["KHR_mesh_quantization"]
    points = draft.accessor(np.multiply(TRIANGLE, 50), component, normalized=normalized)
    scale = (np.iinfo(component).max if normalized else 1) / 50
    assert_allclose(corners(read(draft.shape(points, node={"scale": [scale] * 3}))), STANDING, atol=1e-5)


@pytest.mark.parametrize("over_zeros", [True, False])
def test_sparse_points(draft, read, over_zeros):
    indices = {"bufferView": draft.view(bytes([1, 2])), "componentType": 5121}
    values = {"bufferView": draft.view(np.array(TRIANGLE, "f4").tobytes()), "byteOffset": 12}
    sparse = {"count": 2, "indices": indices, "values": values}
    points = draft.accessor([(0, 0, 0), (7, 7, 7), (8, 8, 8)], sparse=sparse)
    if over_zeros:
        del draft["accessors"][points]["bufferView"]
    assert_allclose(corners(read(draft.shape(points))), STANDING)


@pytest.mark.parametrize(
    ("mode", "indices"),
    [(5, None), (5, [0, 1, 2, 2, 2, 2, 2, 1, 3]), (6, [0, 1, 3, 2])],
    ids=["strip", "joined", "fan"],
)
def test_strips_and_fans_face_one_way(draft, read, mode, indices):
    model = read(draft.shape(SQUARE, indices, more={"mode": mode}))
    assert_allclose(facing(model), [(0, -1, 0)] * 2)
    assert len(np.unique(corners(model), axis=0)) == 4


def test_points_and_lines_are_left_out_with_a_warning(draft, read):
    model = read(draft.shape().shape(more={"mode": 1}).shape(more={"mode": 0}))
    (warning,) = model.warnings
    assert len(model.mesh.triangles) == 1
    assert "Loose Edges" in warning


def test_vertices_that_no_triangle_uses_add_no_size(draft, read):
    assert (
        read(draft.shape([*TRIANGLE, (99, 0, 0)], [0, 1, 2], NORMAL=[(0, 0, 1)] * 4)).mesh.points.max() == 2
    )


def test_children_are_placed_by_their_parents(draft, read):
    draft.shape(node={"scale": [2, 1, 1], "rotation": [0, 0, 0.5**0.5, 0.5**0.5]})
    draft.add("nodes", children=[0], matrix=[1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 10, 0, 0, 1])
    assert_allclose(corners(read(draft)), [(10, 0, 0), (10, 0, 2), (8, 0, 0)], atol=1e-6)


@pytest.mark.parametrize("normals", [{}, {"NORMAL": FORWARDS}])
def test_a_mirrored_object_is_not_inside_out(draft, read, normals):
    model = read(draft.shape(node={"scale": [-1, 1, 1]}, **normals))
    assert_allclose([*facing(model), *model.mesh.vertices[:, NORMAL]], [(0, -1, 0)] * 4)


def test_normals_stay_square_to_a_stretched_surface(draft, read):
    slope = draft.shape(np.eye(3), NORMAL=np.ones((3, 3)) / 3**0.5, node={"scale": [1e-4, 4e-4, 1e-4]})
    assert_allclose(read(slope).mesh.vertices[0, NORMAL], unit(np.array([4.0, -4, 1])), atol=1e-6)


def test_only_the_chosen_scene_is_drawn(draft, read):
    draft.shape(SQUARE[:3]).shape()
    draft |= {"scene": 1, "scenes": [{"nodes": [0]}, {"name": "Dock", "nodes": [1]}]}
    model = read(draft)
    assert_allclose(corners(model), STANDING)
    assert "only 'Dock' is drawn: export it with Active Scene on" in model.warnings[0]


def test_a_double_sided_sheet_gets_a_back(draft, read):
    model = read(draft.shape(NORMAL=FORWARDS, material=DOUBLE_SIDED))
    assert_allclose(facing(model), [(0, -1, 0), (0, 1, 0)])
    assert_allclose(model.mesh.vertices[model.mesh.triangles[:, 0], NORMAL], facing(model))
    report = inspect_model(model, None, None)
    assert (model.backs, model.materials[0].triangles, report.triangles) == (1, 1, 1)
    assert "Backface Culling" in report.warnings[-1]


def test_a_double_sided_solid_needs_no_backs_unless_it_is_inside_out(draft, read):
    points, indices = TETRAHEDRON
    solid = np.array(points)[indices]
    shapes = [*solid, *np.add(TRIANGLE, 5), *solid[::-1] + 9]
    assert read(draft.shape(shapes, material=DOUBLE_SIDED)).backs == 1 + 4


def test_objects_are_parts_and_empties_are_spots(draft, read):
    draft.shape(node={"name": "氷の箱"}).shape(SQUARE[:3], node={"name": "lid"})
    draft.add("nodes", name="light.001", translation=[0, 5, 0])
    draft.add("nodes", name="light", translation=[1, 2, 3])
    draft.add("nodes", name="Camera", camera=0)
    model = read(draft)
    assert model.spots == {"light": (1, -3, 2), "light_2": (0, 0, 5)}
    assert {name: model.part(name).points.max() for name in model.parts} == {"氷の箱": 2, "lid": 1}


def test_text_with_its_data_inside_it(draft, read):
    draft.shape()
    assert_allclose(corners(read(b"\xef\xbb\xbf" + draft.text(uri=data_uri(draft.data)))), STANDING)


@pytest.mark.parametrize(
    ("name", "uri"),
    [
        ("氷 box.bin", "%E6%B0%B7%20box.bin"),
        ("氷 box.bin", "氷 box.bin"),
        ("50%25.bin", "50%25.bin"),
        ("data/caf\u00e9.bin", "data\\cafe\u0301.bin"),
    ],
)
def test_text_with_its_data_beside_it(draft, read, tmp_path, name, uri):
    (tmp_path / "data").mkdir()
    (tmp_path / name).write_bytes(draft.shape().data)
    model = read(draft.text(uri=uri))
    assert_allclose(corners(model), STANDING)
    assert model.files[1].samefile(tmp_path / name)
