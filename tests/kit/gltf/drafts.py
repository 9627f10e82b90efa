"""Builds small glTF files by hand, so that each test can store its data in its own odd way."""

import base64
import io
import json
import struct

import numpy as np
from PIL import Image

TRIANGLE = [(0, 0, 0), (1, 0, 0), (0, 2, 0)]
# The same, once Z is up.
STANDING = [(0, 0, 0), (1, 0, 0), (0, 0, 2)]
SQUARE = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (1, 1, 0)]
TETRAHEDRON = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)], [0, 2, 1, 0, 1, 3, 1, 2, 3, 0, 3, 2]
RED, GREEN, BLUE, CLEAR = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255), (255, 255, 255, 40)

_COMPONENTS = {"i1": 5120, "u1": 5121, "i2": 5122, "u2": 5123, "u4": 5125, "f4": 5126}
_KINDS = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}


def image(rows=((RED, GREEN), (BLUE, CLEAR)), kind="PNG"):
    file = io.BytesIO()
    Image.fromarray(np.array(rows, np.uint8)).save(file, kind, lossless=True)
    return file.getvalue()


def data_uri(data):
    return "data:application/octet-stream;base64," + base64.b64encode(data).decode()


class Draft(dict):
    def __init__(self):
        super().__init__(asset={"version": "2.0"})
        self.data = b""

    def add(self, kind, /, **entry):
        self.setdefault(kind, []).append(entry)
        return len(self[kind]) - 1

    def view(self, data, **more):
        number = self.add("bufferViews", buffer=0, byteOffset=len(self.data), byteLength=len(data), **more)
        self.data += data + bytes(-len(data) % 4)
        return number

    def accessor(self, values, component="f4", **more):
        rows = np.array(values, component).reshape(len(values), -1)
        entry = {"componentType": _COMPONENTS[component], "count": len(rows), "type": _KINDS[rows.shape[1]]}
        return self.add("accessors", **{"bufferView": self.view(rows.tobytes()), **entry, **more})

    def mesh(self, points=TRIANGLE, indices=None, material=None, more=None, **attributes):
        """An attribute is a list of values, or the number of an accessor."""
        columns = {"POSITION": points, **attributes}
        numbers = {
            name: rows if isinstance(rows, int) else self.accessor(rows) for name, rows in columns.items()
        }
        primitive = {"attributes": numbers, **(more or {})}
        if indices is not None:
            primitive["indices"] = self.accessor(indices, "u2")
        if material is not None:
            primitive["material"] = self.add("materials", **material)
        return self.add("meshes", primitives=[primitive])

    def shape(self, *arguments, node=None, **keywords):
        self.add("nodes", mesh=self.mesh(*arguments, **keywords), **(node or {}))
        return self

    def textured(self, source=None, use=None, texture=None, material=None, **attributes):
        number = self.add("images", **(source or {"bufferView": self.view(image())}))
        use = {"index": self.add("textures", **(texture or {"source": number})), **(use or {})}
        material = {"pbrMetallicRoughness": {"baseColorTexture": use}, **(material or {})}
        uvs = {"TEXCOORD_0": [(0.25, 0.25), (0.75, 0.25), (0.25, 0.75)], **attributes}
        return self.shape(material=material, **{name: rows for name, rows in uvs.items() if rows})

    def animate(self, node, path, times, values, interpolation="LINEAR"):
        keys = {
            "input": self.accessor(times),
            "output": self.accessor(values),
            "interpolation": interpolation,
        }
        self.add(
            "animations", channels=[{"sampler": 0, "target": {"node": node, "path": path}}], samplers=[keys]
        )
        return self

    def skinned(self):
        """A triangle whose tip follows a joint at (0, 1, 0), and whose second corner half does."""
        joints = self.accessor([(0, 1, 0, 0)] * 3, "u1")
        pulls = [(1, 0, 0, 0), (0.5, 0.5, 0, 0), (0, 1, 0, 0)]
        self.shape(JOINTS_0=joints, WEIGHTS_0=pulls, node={"skin": 0, "translation": [50, 0, 0]})
        elbow = self.add("nodes", name="elbow", translation=[0, 1, 0])
        root = self.add("nodes", name="root", children=[elbow])
        unbent = np.eye(4)
        unbent[3, 1] = -1
        self.add("skins", joints=[root, elbow], inverseBindMatrices=self.accessor([np.eye(4), unbent]))
        return self

    def text(self, **buffer):
        return json.dumps({"buffers": [{"byteLength": len(self.data), **buffer}], **self}).encode()

    def glb(self):
        text = self.text()
        text += b" " * (-len(text) % 4)
        body = struct.pack("<I4s", len(text), b"JSON") + text
        body += struct.pack("<I4s", len(self.data), b"BIN\0") + self.data
        return struct.pack("<4sII", b"glTF", 2, 12 + len(body)) + body
