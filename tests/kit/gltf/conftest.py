import pytest

from floe.kit.gltf import PROPS, read_model
from tests.kit.gltf.drafts import Draft


@pytest.fixture
def draft():
    return Draft()


@pytest.fixture
def read(tmp_path):
    """Saves a draft, or a file's bytes, and reads it."""

    def read(contents, legend=PROPS):
        path = tmp_path / "model.glb"
        path.write_bytes(contents.glb() if isinstance(contents, Draft) else contents)
        return read_model(path, legend)

    return read
