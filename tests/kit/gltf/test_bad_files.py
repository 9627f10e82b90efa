import copy
import os
import socket
import struct
import zlib

import numpy as np
import pytest

from floe.kit.gltf import ModelError, read_model
from floe.kit.gltf.faults import MOST_BYTES
from tests.endurance.size import dice_for, sized
from tests.kit.gltf.drafts import SQUARE, TRIANGLE, Draft, data_uri, image


@pytest.mark.parametrize(
    ("contents", "message"),
    [
        (b"", "it is empty"),
        (b"BLENDER-v400", "not a glTF file"),
        (b"glTF\1\0\0\0\x0c\0\0\0", "export it as glTF 2.0"),
        (b'{"asset": {"version": "1.0"}, "meshes": {}}', "export it as glTF 2.0"),
        (b'{"asset": {"version": "2.0"}, "nod', "cut short"),
        (b'{"asset": {"version": "2.0"}, "nodes": [{"mesh": -1}]}', r"nodes\[0\].mesh"),
        (b'{"asset": {"version": "2.0"}}', "no triangles"),
        (b'{"extras": ' + b"[" * 100_000, "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_a_model(read, contents, message):
    with pytest.raises(ModelError, match=message):
        read(contents)


def test_a_half_written_file(draft, read):
    whole = draft.shape().glb()
    for length in (2, 11, 12, 30, len(whole) - 1):
        with pytest.raises(ModelError, match="cut short"):
            read(whole[:length])


@pytest.mark.parametrize(
    ("extension", "message"),
    [
        ("KHR_draco_mesh_compression", "Compression off"),
        ("EXT_meshopt_compression", "leave out -c"),
        ("ACME_folding", "'ACME_folding'"),
    ],
)
def test_a_needed_extension_that_is_not_read(draft, read, extension, message):
    draft.shape()["extensionsRequired"] = [extension]
    with pytest.raises(ModelError, match=message):
        read(draft)


def test_an_optional_extension_is_a_warning_only_if_something_is_lost(draft, read):
    draft.shape()["extensionsUsed"] = ["KHR_draco_mesh_compression", "EXT_mesh_gpu_instancing", "ACME_{}"]
    instances, unknown = read(draft).warnings
    assert "GPU Instances off" in instances
    assert "ACME_{}" in unknown


DAMAGE = {
    "more data than it holds": lambda draft: draft.shape(draft.accessor(TRIANGLE, count=2**31)),
    "corners are missing": lambda draft: draft.shape(TRIANGLE, [0, 1, 3]),
    "lacks a corner": lambda draft: draft.shape(SQUARE),
    "not numbers": lambda draft: draft.shape([(np.nan, 0, 0), *TRIANGLE[1:]]),
    "absurdly far": lambda draft: draft.shape(node={"scale": [1e300] * 3}),
    "no size": lambda draft: draft.shape(node={"scale": [0, 0, 0]}),
    "2 of NORMAL for 3": lambda draft: draft.shape(NORMAL=TRIANGLE[:2]),
    "its own ancestor": lambda draft: draft.shape(node={"children": [1]}).shape(node={"children": [0]}),
    "two parents": lambda draft: draft.shape(node={"children": [1, 1]}).shape(),
    "refers to material 5": lambda draft: draft.shape(more={"material": 5}),
    "out of order": lambda draft: draft.shape().animate(0, "scale", [1, 0], TRIANGLE[:2]),
    "Loose Points off": lambda draft: draft.shape(more={"mode": 0}),
    "40,000,000 values": lambda draft: draft.shape(draft.accessor(TRIANGLE, count=2**31, bufferView=None)),
    "500,000 triangles": lambda draft: draft.shape(TRIANGLE, np.zeros(500_003), more={"mode": 6}),
    "10,000 objects": lambda draft: draft.update(nodes=[{}] * 10_001),
}


@pytest.mark.parametrize("message", DAMAGE)
def test_damage_is_named(draft, read, message):
    DAMAGE[message](draft)
    with pytest.raises(ModelError, match=message):
        read(draft)


def test_copies_of_a_mesh_count_towards_the_limit(draft, read):
    draft.shape(TRIANGLE, [0, 1, 2] * 1000)["nodes"] *= 501
    with pytest.raises(ModelError, match="500,000 triangles"):
        read(draft)


@pytest.mark.parametrize("side", [9000, 60_000])
def test_a_small_image_that_claims_to_be_vast(draft, read, side):
    header = b"IHDR" + struct.pack(">II", side, side) + image()[24:29]
    vast = image()[:12] + header + struct.pack(">I", zlib.crc32(header)) + image()[33:]
    with pytest.raises(ModelError, match="scale them down"):
        read(draft.textured({"uri": data_uri(vast)}))


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.glb").open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(ModelError, match="over 128 MB"):
        read_model(tmp_path / "huge.glb")


def test_a_missing_model_or_a_folder(tmp_path):
    with pytest.raises(ModelError, match="it is missing"):
        read_model(tmp_path / "gone.glb")
    with pytest.raises(ModelError, match="not a file"):
        read_model(tmp_path)


def test_missing_or_half_written_data(draft, read, tmp_path):
    text = draft.shape().text(uri="my%20box.bin")
    with pytest.raises(ModelError, match=r"'my box\.bin' that it needs is missing"):
        read(text)
    (tmp_path / "my box.bin").write_bytes(draft.data[:10])
    with pytest.raises(ModelError, match="cut short, at 10 of 36 bytes"):
        read(text)


def test_nothing_outside_the_models_folder_is_read(draft, tmp_path):
    outside, model = tmp_path / "data.bin", tmp_path / "inner" / "model.gltf"
    outside.write_bytes(draft.shape().data)
    model.parent.mkdir()
    uris = ["../data.bin", "%2E%2E%2Fdata.bin", "..\\data.bin", str(outside), outside.as_uri()]
    if os.name == "posix":
        (model.parent / "link.bin").symlink_to(outside)
        uris.append("link.bin")
    for uri in uris:
        model.write_bytes(draft.text(uri=uri))
        with pytest.raises(ModelError, match="only its own folder is read"):
            read_model(model)


def test_a_url_is_not_fetched(draft, read):
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        with pytest.raises(ModelError, match="only its own folder is read"):
            read(draft.shape().text(uri=f"http://127.0.0.1:{server.getsockname()[1]}/data.bin"))
        with pytest.raises(BlockingIOError):
            server.accept()


def everything():
    draft = Draft().skinned().animate(1, "rotation", [0, 1], np.eye(4)[[0, 1, 2, 3, 3, 3]], "CUBICSPLINE")
    moved = {"KHR_texture_transform": {"rotation": 1, "scale": [2, 2]}}
    draft.textured(
        use={"extensions": moved}, material={"alphaMode": "MASK", "alphaCutoff": 0.5, "doubleSided": True}
    )
    indices = {"bufferView": draft.view(b"\1"), "componentType": 5121}
    sparse = draft.accessor(SQUARE, sparse={"count": 1, "indices": indices, "values": {"bufferView": 1}})
    glow = {"name": "glow graded", "emissiveFactor": [1, 1, 0], "doubleSided": True}
    more = {"mode": 5, "targets": [{"POSITION": sparse}]}
    draft.shape(
        SQUARE, [0, 1, 2, 3], glow, more, COLOR_0=SQUARE, TEXCOORD_1=np.eye(4, 2), node={"weights": [1]}
    )
    draft.add("nodes", name="light", rotation=[0, 0, 0, 1], scale=[1, 1, 1])
    draft.add("scenes", nodes=[0, 2, 3, 4, 5])
    return draft.animate(4, "weights", [0, 1], [0, 1])


def places_in(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places_in(value[key])


def damaged(whole, dice):
    if dice.random() < 0.3:
        data = bytearray(whole.glb())
        for _ in range(3):
            data[dice.choice([dice.randrange(len(data)), -dice.randrange(len(whole.data))])] = dice.randrange(
                256
            )
        return bytes(data)
    draft = copy.deepcopy(whole)
    holder, key = dice.choice(list(places_in(draft)))
    odd = [0, 1, 2, 3, 5, 9, -1, 2**32, 1e308, -1e308, 5121, 5126, None, "", "\0", "VEC4", "MAT3", [], {}]
    holder[key] = dice.choice(odd)
    if dice.random() < 0.15:
        del holder[key]
    return draft.glb()


@pytest.mark.filterwarnings("error")
def test_any_damage_gives_a_sound_model_or_a_message(read):
    whole, dice, drawn = everything(), dice_for("models"), 0
    assert len(read(whole).clips) == 2
    for _ in range(sized(200, 5000)):
        try:
            model = read(damaged(whole, dice))
        except ModelError:
            continue
        drawn += 1
        for mesh in (model.mesh, *(clip.pose(0.5) for clip in model.clips)):
            assert np.isfinite(mesh.baked().vertices[mesh.triangles]).all()
    assert drawn > 30
