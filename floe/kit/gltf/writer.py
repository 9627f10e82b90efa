"""Writes a model as a .glb file, with all its meaning in what a modelling program keeps."""

import io
from collections import defaultdict
from typing import Any

import numpy as np
import pygltflib as gl
from numpy.typing import NDArray
from PIL import Image

from floe.kit.gltf.accessors import COMPONENTS, WIDTHS
from floe.kit.gltf.model import Model
from floe.kit.gltf.names import GRADES, PAINTED, Legend
from floe.kit.gltf.pictures import LINEAR, NEAREST, WRAPS
from floe.kit.gltf.sorting import Batch, batches
from floe.kit.gltf.spaces import to_linear, y_up
from floe.kit.mesh import COLOR, NORMAL, Floats, Material, Mesh, face_normals, unit
from floe.kit.palette import WHITE, rgb
from floe.kit.texturing import Picture

_COMPONENT_TYPES = {np.dtype(component): number for number, component in COMPONENTS.items()}
_KINDS = {width: kind for kind, width in WIDTHS.items()}
_WRAP_NUMBERS = {wrap: number for number, wrap in WRAPS.items()}
_ROUGHNESS = {Material.GLOSS: 0.25, Material.WATER: 0.1}
_MATTE_ROUGHNESS = 0.9


class Writer:
    def __init__(self, legend: Legend) -> None:
        self._legend = legend
        self._file = gl.GLTF2(asset=gl.Asset(generator="Floe"))
        self._data = bytearray()
        self._materials: dict[tuple[str, Picture | None], int] = {}
        self._textures: dict[Picture, int] = {}

    def encode(self, name: str, model: Model) -> bytes:
        file, objects = self._file, defaultdict(list)
        for batch in batches(model.mesh):
            objects[self._legend.object_name(batch.tag) or name].append(batch)
        for object_name, parts in objects.items():
            # A modelling program gives every face of an object the same UV maps.
            graded = any(part.tag.graded for part in parts)
            mesh = gl.Mesh(name=object_name, primitives=[self._primitive(part, graded) for part in parts])
            file.nodes.append(gl.Node(name=object_name, mesh=_add(file.meshes, mesh)))
        for spot, at in model.spots.items():
            file.nodes.append(gl.Node(name=spot, translation=y_up(at).tolist()))
        file.scene = _add(file.scenes, gl.Scene(name=name, nodes=list(range(len(file.nodes)))))
        file.buffers.append(gl.Buffer(byteLength=len(self._data)))
        file.set_binary_blob(bytes(self._data))
        return b"".join(file.save_to_bytes())

    def _primitive(self, batch: Batch, graded: bool) -> gl.Primitive:
        mesh = batch.mesh
        columns = {
            "POSITION": y_up(mesh.points),
            "NORMAL": y_up(_unit_normals(mesh)),
            "COLOR_0": to_linear(mesh.vertices[:, COLOR]),
        }
        if batch.picture or graded:
            columns["TEXCOORD_0"] = mesh.texturing.uvs if mesh.texturing else np.zeros((len(mesh.points), 2))
        if graded:
            columns[GRADES] = batch.grades()
        attributes = {
            name: self._accessor(rows.astype("<f4"), gl.ARRAY_BUFFER) for name, rows in columns.items()
        }
        positions = self._file.accessors[attributes["POSITION"]]
        positions.min, positions.max = (end(columns["POSITION"], axis=0).tolist() for end in (np.min, np.max))
        corners = mesh.triangles.reshape(-1, 1).astype("<u2" if len(mesh.points) < 2**16 else "<u4")
        indices = self._accessor(corners, gl.ELEMENT_ARRAY_BUFFER)
        return gl.Primitive(
            attributes=gl.Attributes(**attributes), indices=indices, material=self._material(batch)
        )

    def _material(self, batch: Batch) -> int:
        tag, glow, picture = batch.tag, batch.glow, batch.picture
        name = self._legend.material_name(tag, glow) + (f" {PAINTED}" if picture else "")
        if (name, picture) not in self._materials:
            pbr = gl.PbrMetallicRoughness(
                baseColorFactor=[*to_linear(rgb(self._legend.preview(tag) or WHITE)).tolist(), 1],
                baseColorTexture=gl.TextureInfo(index=self._texture(picture)) if picture else None,
                metallicFactor=0,
                roughnessFactor=_ROUGHNESS.get(tag.material or Material.MATTE, _MATTE_ROUGHNESS),
            )
            material = gl.Material(name=name, pbrMetallicRoughness=pbr, alphaCutoff=None)
            if glow:
                material.emissiveFactor, material.emissiveTexture = (
                    to_linear(rgb(glow)).tolist(),
                    pbr.baseColorTexture,
                )
            if picture and picture.has_holes:
                material.alphaMode = gl.MASK
            self._materials[name, picture] = _add(self._file.materials, material)
        return self._materials[name, picture]

    def _texture(self, picture: Picture) -> int:
        if picture not in self._textures:
            file, png = self._file, io.BytesIO()
            Image.fromarray(picture.pixels).save(png, "PNG")
            image = gl.Image(name=picture.name, mimeType="image/png", bufferView=self._view(png.getvalue()))
            across, down = (_WRAP_NUMBERS[wrap] for wrap in picture.wrap)
            sampler = gl.Sampler(magFilter=LINEAR if picture.smooth else NEAREST, wrapS=across, wrapT=down)
            texture = gl.Texture(source=_add(file.images, image), sampler=_add(file.samplers, sampler))
            self._textures[picture] = _add(file.textures, texture)
        return self._textures[picture]

    def _accessor(self, rows: NDArray[Any], target: int) -> int:
        accessor = gl.Accessor(
            bufferView=self._view(rows.tobytes(), target),
            componentType=_COMPONENT_TYPES[rows.dtype],
            count=len(rows),
            type=_KINDS[rows.shape[1]],
        )
        return _add(self._file.accessors, accessor)

    def _view(self, data: bytes, target: int | None = None) -> int:
        view = gl.BufferView(buffer=0, byteOffset=len(self._data), byteLength=len(data), target=target)
        self._data += data + bytes(-len(data) % 4)
        return _add(self._file.bufferViews, view)


def _add(entries: list[Any], entry: object) -> int:
    entries.append(entry)
    return len(entries) - 1


def _unit_normals(mesh: Mesh) -> Floats:
    """glTF allows no others. A vertex that has no normal takes one of its triangles', or else points up."""
    normals = mesh.vertices[:, NORMAL].astype(float)
    faces = np.zeros_like(normals)
    faces[mesh.triangles] = face_normals(mesh.points[mesh.triangles].astype(float))[:, None]
    for spare in (faces, (0, 0, 1)):
        normals = np.where(np.linalg.norm(normals, axis=1, keepdims=True) > 1e-8, normals, spare)
    return unit(normals)
