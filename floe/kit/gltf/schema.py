"""The parts of a glTF 2.0 document that are read, with the format's own defaults."""

from typing import Annotated, Literal

from msgspec import Meta, Raw, Struct

Whole = Annotated[int, Meta(ge=0, le=2**32)]
Pair = tuple[float, float]
Triple = tuple[float, float, float]
Quad = tuple[float, float, float, float]
ComponentType = Literal[5120, 5121, 5122, 5123, 5125, 5126]


class Entry(Struct, rename="camel", frozen=True): ...


class Asset(Entry, frozen=True):
    version: str
    generator: str = ""


class Preface(Entry, frozen=True):
    """What says whether the rest can be understood."""

    asset: Asset
    extensions_used: tuple[str, ...] = ()
    extensions_required: tuple[str, ...] = ()


class Buffer(Entry, frozen=True):
    byte_length: Whole
    uri: str | None = None


class BufferView(Entry, frozen=True):
    buffer: Whole
    byte_length: Whole
    byte_offset: Whole = 0
    byte_stride: Whole = 0


class Run(Entry, frozen=True):
    buffer_view: Whole
    byte_offset: Whole = 0
    component_type: Literal[5121, 5123, 5125] = 5125


class Sparse(Entry, frozen=True):
    count: Whole
    indices: Run
    values: Run


class Accessor(Entry, frozen=True):
    component_type: ComponentType
    count: Whole
    type: Literal["SCALAR", "VEC2", "VEC3", "VEC4", "MAT2", "MAT3", "MAT4"]
    buffer_view: Whole | None = None
    byte_offset: Whole = 0
    normalized: bool = False
    sparse: Sparse | None = None


class Image(Entry, frozen=True):
    name: str = ""
    uri: str | None = None
    buffer_view: Whole | None = None


class Sampler(Entry, frozen=True):
    mag_filter: int = 9729
    wrap_s: Literal[33071, 33648, 10497] = 10497
    wrap_t: Literal[33071, 33648, 10497] = 10497


class TextureSource(Entry, frozen=True):
    source: Whole | None = None


class TextureExtensions(Entry, frozen=True, rename={"webp": "EXT_texture_webp"}):
    webp: TextureSource | None = None


class Texture(Entry, frozen=True):
    source: Whole | None = None
    sampler: Whole | None = None
    extensions: TextureExtensions = TextureExtensions()


class TextureTransform(Entry, frozen=True):
    offset: Pair = (0, 0)
    rotation: float = 0
    scale: Pair = (1, 1)
    tex_coord: Whole | None = None


class TextureUseExtensions(Entry, frozen=True, rename={"transform": "KHR_texture_transform"}):
    transform: TextureTransform = TextureTransform()


class TextureUse(Entry, frozen=True):
    index: Whole
    tex_coord: Whole = 0
    extensions: TextureUseExtensions = TextureUseExtensions()


class Pbr(Entry, frozen=True):
    base_color_factor: Quad = (1, 1, 1, 1)
    base_color_texture: TextureUse | None = None
    roughness_factor: float = 1
    metallic_roughness_texture: TextureUse | None = None


class EmissiveStrength(Entry, frozen=True):
    emissive_strength: float = 1


class MaterialExtensions(
    Entry, frozen=True, rename={"strength": "KHR_materials_emissive_strength", "unlit": "KHR_materials_unlit"}
):
    strength: EmissiveStrength = EmissiveStrength()
    unlit: Entry | None = None


class Material(Entry, frozen=True):
    name: str = ""
    pbr_metallic_roughness: Pbr = Pbr()
    normal_texture: TextureUse | None = None
    occlusion_texture: TextureUse | None = None
    emissive_texture: TextureUse | None = None
    emissive_factor: Triple = (0, 0, 0)
    alpha_mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    alpha_cutoff: float = 0.5
    double_sided: bool = False
    extensions: MaterialExtensions = MaterialExtensions()


class Primitive(Entry, frozen=True):
    attributes: dict[str, Whole]
    indices: Whole | None = None
    material: Whole | None = None
    mode: Literal[0, 1, 2, 3, 4, 5, 6] = 4
    targets: tuple[dict[str, Whole], ...] = ()


class Mesh(Entry, frozen=True):
    primitives: tuple[Primitive, ...]
    name: str = ""
    weights: tuple[float, ...] = ()


class Node(Entry, frozen=True):
    name: str = ""
    children: tuple[Whole, ...] = ()
    mesh: Whole | None = None
    skin: Whole | None = None
    camera: Whole | None = None
    matrix: Annotated[tuple[float, ...], Meta(min_length=16, max_length=16)] | None = None
    translation: Triple = (0, 0, 0)
    rotation: Quad = (0, 0, 0, 1)
    scale: Triple = (1, 1, 1)
    weights: tuple[float, ...] = ()
    extensions: dict[str, Raw] | None = None


class Scene(Entry, frozen=True):
    name: str = ""
    nodes: tuple[Whole, ...] = ()


class Skin(Entry, frozen=True):
    joints: tuple[Whole, ...]
    inverse_bind_matrices: Whole | None = None


class Target(Entry, frozen=True):
    path: str
    node: Whole | None = None


class Channel(Entry, frozen=True):
    sampler: Whole
    target: Target


class Keys(Entry, frozen=True):
    input: Whole
    output: Whole
    interpolation: Literal["LINEAR", "STEP", "CUBICSPLINE"] = "LINEAR"


class Animation(Entry, frozen=True):
    channels: tuple[Channel, ...]
    samplers: tuple[Keys, ...]
    name: str = ""


class Document(Preface, frozen=True):
    scene: Whole = 0
    scenes: tuple[Scene, ...] = ()
    nodes: tuple[Node, ...] = ()
    meshes: tuple[Mesh, ...] = ()
    skins: tuple[Skin, ...] = ()
    animations: tuple[Animation, ...] = ()
    materials: tuple[Material, ...] = ()
    textures: tuple[Texture, ...] = ()
    samplers: tuple[Sampler, ...] = ()
    images: tuple[Image, ...] = ()
    accessors: tuple[Accessor, ...] = ()
    buffer_views: tuple[BufferView, ...] = ()
    buffers: tuple[Buffer, ...] = ()
