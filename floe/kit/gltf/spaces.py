"""Between glTF's axes and linear colours, and the kit's axes and sRGB."""

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.mesh import Floats

# Multiplies a column in glTF's space, where Y is up and the front faces +Z.
Z_UP = np.array([(1, 0, 0, 0), (0, 0, -1, 0), (0, 1, 0, 0), (0, 0, 0, 1)], float)


def y_up(rows: ArrayLike) -> Floats:
    return np.asarray(np.asarray(rows) @ Z_UP[:3, :3], np.float32)


def to_srgb(linear: ArrayLike) -> Floats:
    shares = np.clip(linear, 0, 1)
    return np.asarray(np.where(shares < 0.0031308, shares * 12.92, 1.055 * shares ** (1 / 2.4) - 0.055))


def to_linear(srgb: ArrayLike) -> Floats:
    shares = np.clip(srgb, 0, 1)
    return np.asarray(np.where(shares < 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4))
