"""Reads and writes glTF model files."""

from pathlib import Path

import numpy as np

from floe.kit.gltf.faults import ModelError
from floe.kit.gltf.model import Clip, MaterialFacts, Model, TextureFacts
from floe.kit.gltf.names import PROPS, Legend
from floe.kit.gltf.reader import Reader

__all__ = [
    "PROPS",
    "Clip",
    "Legend",
    "MaterialFacts",
    "Model",
    "ModelError",
    "TextureFacts",
    "encode_model",
    "read_model",
    "write_model",
]


def read_model(path: Path, legend: Legend = PROPS) -> Model:
    """Raises `ModelError` where the file cannot be used."""
    # Wild numbers in a file may overflow. The reader checks what comes of them.
    with np.errstate(all="ignore"):
        return Reader(path, legend).model()


def encode_model(name: str, model: Model, legend: Legend = PROPS) -> bytes:
    """A .glb file's bytes, for the model's mesh and spots."""
    # Its libraries are slow to import, and the game only ever reads.
    from floe.kit.gltf.writer import Writer

    return Writer(legend).encode(name, model)


def write_model(path: Path, model: Model, legend: Legend = PROPS) -> None:
    path.write_bytes(encode_model(path.name.partition(".")[0], model, legend))
