"""What an artist does to a model, and where they save it."""

import numpy as np

from floe.kit.gltf import Model, write_model
from floe.kit.mesh import COLOR, Mesh
from floe.kit.shapes import Kit
from floe.kit.texturing import Picture, Texturing

HIGH, LOW = Kit(high=True), Kit(high=False)
MAGENTA, GREEN, HOLE = (255, 0, 255, 255), (0, 255, 0, 255), (255, 0, 255, 0)


def save(library, path, mesh, spots=None):
    """Under the legend of the model that it is named after."""
    path.parent.mkdir(exist_ok=True)
    write_model(path, Model(mesh, spots or {}), library.assets[path.name.split(".")[0]].legend)


def settle(library):
    """Two looks at the disk."""
    return library.poll(0.1) + library.poll(0.1)


def painted(mesh, color):
    vertices = mesh.vertices.copy()
    vertices[:, COLOR] = np.divide(color[:3], 255)
    return Mesh(vertices, mesh.triangles)


def papered(mesh, *stripes):
    """White, under stripes that repeat every half metre up. No UV is between 0 and 1."""
    picture = Picture("paper", np.array(stripes, np.uint8).repeat(8, axis=0)[:, None].repeat(4, axis=1))
    uvs = mesh.points[:, [0, 2]] * 2 + 9
    return Mesh(painted(mesh, [255] * 3).vertices, mesh.triangles, Texturing.all_over(picture, uvs))
