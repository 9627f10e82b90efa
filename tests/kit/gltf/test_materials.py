import io

import numpy as np
import pytest
from numpy.testing import assert_allclose
from PIL import Image

from floe.kit.gltf import Legend, TextureFacts
from floe.kit.mesh import COLOR, TAG, Material, join
from floe.kit.shapes import Kit
from floe.kit.texturing import Wrap
from tests.kit.gltf.drafts import Draft, data_uri, image

# The linear value that is half way up sRGB.
HALF = 0.21404
PRIMARIES = np.eye(3)


def based(*color, **more):
    return {"pbrMetallicRoughness": {"baseColorFactor": [*color, 1]}, **more}


def colors(model):
    return model.mesh.baked().vertices[:, COLOR]


def test_base_and_vertex_colours_multiply(draft, read):
    painted = draft.accessor([(65535, 65535, 0, 65535)] * 3, "u2", normalized=True)
    model = read(draft.shape(material=based(HALF, 1, 1), COLOR_0=painted))
    assert_allclose(colors(model)[0], (0.5, 1, 0), atol=1e-4)


@pytest.mark.parametrize(
    ("generator", "name", "expected"),
    [
        ("Khronos glTF Blender I/O", "yellow", (1, 1, 0)),
        ("Khronos glTF Blender I/O", "matte painted", (0, 1, 0)),
        ("Another program", "yellow", (0, 1, 0)),
    ],
)
def test_a_new_material_from_blender_covers_an_exports_paint(draft, read, generator, name, expected):
    cyan = [(0, 1, 1)] * 3
    draft["asset"]["generator"] = generator
    draft.shape(material={"name": "matte"}, COLOR_0=cyan).mesh(
        material=based(1, 1, 0, name=name), COLOR_0=cyan
    )
    draft["meshes"][0]["primitives"] += draft["meshes"].pop()["primitives"]
    assert_allclose(colors(read(draft))[[0, 3]], [(0, 1, 1), expected], atol=1e-6)


def test_a_shape_that_was_joined_on_unpainted_has_its_materials_colour(draft, read):
    black = [(0, 0, 0)] * 3
    draft.shape(material=based(1, 0, 0), COLOR_0=black).shape(COLOR_0=black)
    assert_allclose(colors(read(draft))[[0, 3]], [(1, 0, 0), (0, 0, 0)])


@pytest.mark.parametrize(
    ("material", "tag"),
    [
        ({"name": "Snowcap.001"}, (Material.SNOWCAP, 0, 0, 0)),
        ({"name": "gloss_tinted_snow60"}, (Material.GLOSS, 1, 0, 153)),
        ({"name": "Cherry Blossom"}, (Material.MATTE, 0, 0, 0)),
        ({"name": "氷"}, (Material.MATTE, 0, 0, 0)),
        ({"name": "crate snow100"}, (Material.MATTE, 0, 0, 255)),
        ({"pbrMetallicRoughness": {"roughnessFactor": 0.2}}, (Material.GLOSS, 0, 0, 0)),
        ({"extensions": {"KHR_materials_unlit": {}}}, (Material.GLOW, 0, 0, 0)),
    ],
)
def test_what_a_material_is_drawn_as(draft, read, material, tag):
    assert tuple(read(draft.shape(material=material)).mesh.vertices[0, TAG]) == tag


def test_limbs_come_from_the_nearest_object_that_names_one(draft, read):
    legend = Legend({"body": 0, "head": 4, "arm": 3, "arm_bristles": 19}, {"hair": 7}, previews={7: "ff0000"})
    draft.shape(node={"name": "Cube"}, material=based(1, 0, 0, name="matte hair"))
    draft.shape(node={"name": "Arm.L"}).shape(node={"name": "arm_bristles"}).shape(node={"name": "body"})
    draft.add("nodes", name="head", children=[0, 1, 2, 3])
    model = read(draft, legend)
    assert model.mesh.vertices[::3, TAG][:, 1:3].tolist() == [[7, 4], [0, 3], [0, 19], [0, 0]]
    assert_allclose(colors(model)[0], 1, err_msg="the wearer's colour takes the place of a slot's preview")


def test_emission_glows_in_its_own_colour(draft, read):
    strong = {"KHR_materials_emissive_strength": {"emissiveStrength": 5}}
    material = based(0, 0, 0, emissiveFactor=[1, HALF, 0], extensions=strong)
    model = read(draft.shape(material=material, COLOR_0=PRIMARIES))
    assert model.materials[0].drawn_as is Material.GLOW
    assert_allclose(colors(model), [(1, 0.5, 0)] * 3, atol=1e-4)


@pytest.mark.parametrize(("emission", "expected"), [([1, 0, 0], PRIMARIES), ([0, 0, 1], [(0, 0, 1)] * 3)])
def test_an_exported_glow_keeps_its_paint_until_its_emission_is_changed(draft, read, emission, expected):
    draft.shape(material={"name": "glow ff0000", "emissiveFactor": emission}, COLOR_0=PRIMARIES)
    assert_allclose(colors(read(draft)), expected, atol=1e-6)


@pytest.mark.parametrize("stored", ["inside", "as text", "beside", "webp"])
def test_a_texture_is_the_right_way_up_wherever_it_is_stored(draft, read, tmp_path, stored):
    (tmp_path / "é 1.png").write_bytes(image())
    if stored == "webp":
        draft["extensionsRequired"] = ["EXT_texture_webp"]
        draft.textured(
            {"uri": data_uri(image(kind="WEBP"))}, texture={"extensions": {"EXT_texture_webp": {"source": 0}}}
        )
    else:
        draft.textured(
            {"as text": {"uri": data_uri(image())}, "beside": {"uri": "%C3%A9%201.png"}}.get(stored)
        )
    model = read(draft)
    assert_allclose(colors(model), PRIMARIES, atol=1e-6)
    assert model.warnings == ()


def test_a_texture_follows_the_uv_map_that_it_names(draft, read):
    model = read(draft.textured(use={"texCoord": 1}, TEXCOORD_1=[(0.75, 0.25)] * 3))
    assert_allclose(colors(model), [(0, 1, 0)] * 3, atol=1e-6)


def test_a_texture_transform_scales_then_turns_then_moves(draft, read):
    transform = {"scale": [2, 4], "rotation": np.pi / 2, "offset": [10, 20]}
    model = read(draft.textured(use={"extensions": {"KHR_texture_transform": transform}}))
    assert_allclose(model.mesh.texturing.uvs[0], (11, 19.5))


@pytest.mark.parametrize(
    ("number", "wrap", "reds"),
    [(10497, Wrap.REPEAT, [1, 0, 1]), (33071, Wrap.CLAMP, [0, 0, 0]), (33648, Wrap.MIRROR, [0, 1, 1])],
)
def test_wrapping(draft, read, number, wrap, reds):
    sampler = draft.add("samplers", wrapS=number, magFilter=9728)
    uvs = [(1.25, 0), (1.75, 0), (2.25, 0)]
    model = read(draft.textured(texture={"source": 0, "sampler": sampler}, TEXCOORD_0=uvs))
    (picture,) = model.mesh.texturing.pictures
    assert (picture.wrap, picture.smooth) == ((wrap, Wrap.REPEAT), False)
    assert_allclose(colors(model)[:, 0], reds, atol=1e-6)


@pytest.mark.parametrize(
    ("material", "alpha", "warnings"),
    [
        ({}, 255, 0),
        ({"alphaMode": "MASK"}, 0, 0),
        ({"alphaMode": "MASK", "alphaCutoff": 0.1}, 255, 0),
        ({"alphaMode": "BLEND"}, 0, 1),
    ],
)
def test_alpha_cuts_holes_or_nothing(draft, read, material, alpha, warnings):
    model = read(draft.textured(material=material))
    assert model.mesh.texturing.pictures[0].pixels[..., 3].tolist() == [[255, 255], [255, alpha]]
    assert len(model.warnings) == warnings


def test_a_large_texture_is_scaled_down(draft, read):
    model = read(
        draft.textured({"name": "strip", "uri": data_uri(image(np.full((2, 4096, 4), (9, 9, 9, 0))))})
    )
    assert model.textures == (TextureFacts("strip", 4096, 2),)
    assert model.mesh.texturing.pictures[0].pixels.tolist() == [[[9, 9, 9, 255]] * 2048] * 2
    assert "at most 2048 pixels" in model.warnings[0]


def test_sixteen_bit_grey_is_not_white(draft, read):
    file = io.BytesIO()
    Image.fromarray(np.full((2, 2), 0x8000, np.uint16)).save(file, "PNG")
    assert_allclose(colors(read(draft.textured({"uri": data_uri(file.getvalue())}))), 128 / 255, atol=1e-6)


@pytest.mark.parametrize(
    ("changes", "advice"),
    [
        ({"source": {"uri": "wood.png"}}, "'wood.png' that it needs is missing"),
        ({"source": {"uri": data_uri(image()[:50])}}, "not a whole PNG"),
        ({"source": {"uri": "../wood.png"}}, "only its own folder is read"),
        ({"texture": {"extensions": {"KHR_texture_basisu": {"source": 0}}}}, "Images set to Automatic"),
        ({"TEXCOORD_0": None}, "with UVs on"),
    ],
)
def test_a_model_outlives_a_texture_that_cannot_be_drawn(draft, read, changes, advice):
    model = read(draft.textured(**changes))
    (warning,) = model.warnings
    assert model.mesh.texturing is None
    assert advice in warning


@pytest.mark.parametrize(
    ("shape", "advice"),
    [
        ({"material": {"normalTexture": {"index": 0}}}, "bake it into Base Color"),
        ({"material": {"emissiveFactor": [0.01, 0, 0]}}, "raise its Strength"),
        ({"material": {"alphaMode": "MASK", "alphaCutoff": 2}}, "set Alpha to 1"),
        ({"material": {"name": "foliage graded"}}, "second UV map"),
        ({"COLOR_0": np.ones((3, 3)), "COLOR_1": PRIMARIES}, "Use Vertex Color set to Active"),
    ],
)
def test_what_is_not_drawn_is_said(draft, read, shape, advice):
    (warning,) = read(draft.shape(**shape)).warnings
    assert advice in warning


def test_one_warning_covers_many_materials(draft, read):
    for name in ("{a}", "b", "c", "d", "e"):
        draft.shape(material={"name": name, "alphaMode": "BLEND"})
    (warning,) = read(draft).warnings
    assert "'{a}', 'b', 'c' and 2 more" in warning


def test_pictures_stay_on_through_placing_and_joining(read):
    first = read(Draft().textured()).mesh
    second = read(Draft().textured({"uri": data_uri(image([[(255, 255, 0, 255)]]))})).mesh
    box = Kit(high=False).box(1, 1, 1, "ffffff")
    parts = join(first.at(x=1, h=90), box, second.snowy(), first).facet().by_picture()
    assert [len(part.triangles) for part in parts.values()] == [12, 2, 1]
    assert_allclose(parts[first.texturing.pictures[0]].baked().vertices[:3, COLOR], PRIMARIES, atol=1e-6)
    assert_allclose(parts[second.texturing.pictures[0]].baked().vertices[0, COLOR], (1, 1, 0), atol=1e-6)
    assert box.texturing is None
