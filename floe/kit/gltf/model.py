"""What a model file holds, in the kit's terms: metres, Z up, sRGB."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from floe.kit.mesh import Indices, Material, Mesh
from floe.kit.recipe import Spot


@dataclass(frozen=True)
class MaterialFacts:
    name: str
    drawn_as: Material
    triangles: int
    texture: str | None = None
    double_sided: bool = False


@dataclass(frozen=True)
class TextureFacts:
    """As it is in the file: a large one is scaled down to be drawn."""

    name: str
    width: int
    height: int


@dataclass(frozen=True, eq=False)
class Clip:
    name: str
    seconds: float
    # The whole model at a time in the clip, with the same triangles as at rest.
    pose: Callable[[float], Mesh]


@dataclass(frozen=True, eq=False)
class Model:
    mesh: Mesh
    # The file's empties, by name.
    spots: Mapping[str, Spot] = field(default_factory=dict)
    # The numbers of each object's triangles.
    parts: Mapping[str, Indices] = field(default_factory=dict)
    materials: tuple[MaterialFacts, ...] = ()
    textures: tuple[TextureFacts, ...] = ()
    clips: tuple[Clip, ...] = ()
    # Whatever is not drawn as the file asks, each with what to do about it.
    warnings: tuple[str, ...] = ()
    # How many of the mesh's triangles were added as the backs of double-sided sheets.
    backs: int = 0
    # The files that it was read from: its own, then any buffers and images beside it.
    files: tuple[Path, ...] = ()

    def part(self, name: str) -> Mesh:
        return self.mesh.keeping(self.parts[name])
