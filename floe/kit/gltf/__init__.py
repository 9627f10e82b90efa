"""Reads and writes glTF model files."""

from floe.kit.gltf.faults import ModelError
from floe.kit.gltf.model import Clip, MaterialFacts, Model, TextureFacts
from floe.kit.gltf.names import PROPS, Legend

__all__ = ["PROPS", "Clip", "Legend", "MaterialFacts", "Model", "ModelError", "TextureFacts"]
