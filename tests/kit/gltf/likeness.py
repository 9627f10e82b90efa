"""Compares meshes as the shaders would get them, whatever the order of their triangles."""

import numpy as np

from floe.kit.mesh import COLOR, NORMAL, POSITION, TAG, unit


def corners_of(mesh):
    corners = mesh.vertices[mesh.triangles].astype(np.float32)
    corners[..., NORMAL] = unit(corners[..., NORMAL])
    corners[..., COLOR] = np.clip(corners[..., COLOR], 0, 1)
    corners[..., TAG] = np.floor(np.clip(corners[..., TAG], 0, 255))
    rows = np.concatenate([corners[..., TAG], corners[..., POSITION]], -1).reshape(len(corners), -1)
    return corners[np.lexsort(rows.T)]


def assert_alike(mesh, original):
    ours, theirs = corners_of(mesh), corners_of(original)
    assert ours.shape == theirs.shape
    assert (ours[..., TAG] == theirs[..., TAG]).all()
    assert np.abs(ours[..., POSITION] - theirs[..., POSITION]).max() < 1e-5
    assert np.abs(ours[..., COLOR] - theirs[..., COLOR]).max() < 0.5 / 255
    has_normal = np.linalg.norm(theirs[..., NORMAL], axis=-1) > 0.5
    assert np.abs(ours[..., NORMAL] - theirs[..., NORMAL])[has_normal].max() < 1e-3
