"""Says how the game draws each of a file's materials."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import msgspec
import numpy as np

from floe.kit.gltf import schema
from floe.kit.gltf.faults import pick
from floe.kit.gltf.names import GLOWING, PAINTED, Legend, has_word
from floe.kit.gltf.pictures import Pictures
from floe.kit.gltf.source import Source
from floe.kit.gltf.spaces import to_srgb
from floe.kit.mesh import Floats, Material
from floe.kit.palette import hex_of
from floe.kit.texturing import Picture

_ROUGHEST_GLOSS = 0.35
_FAINTEST_GLOW = 0.1
_BLEND_CUTOFF = 0.5
_WHITE = np.ones(3)
_UNMOVED = schema.TextureTransform()


@dataclass(frozen=True, eq=False)
class Finish:
    name: str
    material: Material
    double_sided: bool
    # Linear. The first multiplies vertex colours; the second is used where there are none, or no tint.
    tint: Floats | None
    plain: Floats
    picture: Picture | None = None
    uv_set: int = 0
    uv_transform: schema.TextureTransform = _UNMOVED

    @property
    def has_own_color(self) -> bool:
        return self.tint is None or self.picture is not None or bool((self.tint != 1).any())

    def colors(self, painted: Floats | None) -> Floats:
        """As sRGB, for a surface with these vertex colours."""
        if painted is None or self.tint is None:
            return to_srgb(self.plain)
        # Blender paints black whatever is joined to a painted object, but shows it in its material's colour.
        return to_srgb(self.plain if self.has_own_color and not painted.any() else painted * self.tint)

    def place_uvs(self, uvs: Floats) -> Floats:
        transform = self.uv_transform
        cos, sin = np.cos(transform.rotation), np.sin(transform.rotation)
        return np.asarray(uvs * transform.scale @ [(cos, -sin), (sin, cos)] + transform.offset)


class Finishes:
    def __init__(self, source: Source, pictures: Pictures, legend: Legend) -> None:
        self._source, self._pictures, self._legend = source, pictures, legend
        self._finishes: dict[int | None, Finish] = {None: Finish("", Material.MATTE, False, _WHITE, _WHITE)}

    def finish(self, number: int | None) -> Finish:
        if number is not None and number not in self._finishes:
            material = pick(self._source.document.materials, number, "material")
            self._finishes[number] = self._read(material, material.name[:200] or f"material {number}")
        return self._finishes[number]

    def without_stale_paint(self, mesh: schema.Mesh) -> Iterator[schema.Primitive]:
        """Faces of an export that are given a new material in Blender show its colour there.

        Blender writes their old vertex colours all the same, which would muddy it.
        """
        finishes = [self.finish(primitive.material) for primitive in mesh.primitives]
        is_edited_export = "Blender" in self._source.document.asset.generator and any(
            self._legend.read(one.name, ()).material is not None and not one.has_own_color for one in finishes
        )
        for primitive, finish in zip(mesh.primitives, finishes, strict=True):
            if is_edited_export and finish.has_own_color and not has_word(finish.name, PAINTED):
                kept = {name: number for name, number in primitive.attributes.items() if name != "COLOR_0"}
                primitive = msgspec.structs.replace(primitive, attributes=kept)
            yield primitive

    def _read(self, material: schema.Material, name: str) -> Finish:
        pbr, tag = material.pbr_metallic_roughness, self._legend.read(name, ())
        base = _WHITE if self._legend.preview(tag) else np.array(pbr.base_color_factor[:3])
        guess = Material.GLOSS if pbr.roughness_factor <= _ROUGHEST_GLOSS else Material.MATTE
        made_of = guess if tag.material is None else tag.material
        finish, use = Finish(name, made_of, material.double_sided, base, base), pbr.base_color_texture

        emission = self._emission(material, name)
        if emission is not None:
            # An export's emission is the average of its vertex colours, and is in its name. Unless it has
            # been changed since, they know better.
            tint = base if hex_of(to_srgb(emission)) in name else None
            finish = replace(
                finish, material=made_of if made_of in GLOWING else Material.GLOW, tint=tint, plain=emission
            )
            use = material.emissive_texture or use
        elif material.extensions.unlit and tag.material is None:
            finish = replace(finish, material=Material.GLOW)

        if material.normal_texture or material.occlusion_texture or pbr.metallic_roughness_texture:
            self._source.warn(
                "the normal, occlusion or roughness map of {} is not drawn: bake it into Base Color", name
            )
        cutoff = self._cutoff(material, name)
        if use is None:
            return finish
        transform = use.extensions.transform
        uv_set = use.tex_coord if transform.tex_coord is None else transform.tex_coord
        picture = self._pictures.picture(use.index, cutoff)
        return replace(finish, picture=picture, uv_set=uv_set, uv_transform=transform)

    def _emission(self, material: schema.Material, name: str) -> Floats | None:
        """The colour that it glows all over, if it does."""
        emission = np.multiply(material.emissive_factor, material.extensions.strength.emissive_strength)
        if not emission.any():
            return None
        emission = np.nan_to_num(emission)
        base_use, use = material.pbr_metallic_roughness.base_color_texture, material.emissive_texture
        if use and base_use and self._image_of(use) != self._image_of(base_use):
            self._source.warn(
                "the emission map of {} is not drawn: give the faces that glow a material named `glow`", name
            )
            return None
        if emission.max() < _FAINTEST_GLOW and self._legend.read(name, ()).material not in GLOWING:
            self._source.warn(
                "the emission of {} is too faint to draw: raise its Strength, or make it 0", name
            )
            return None
        return np.asarray(emission / max(emission.max(), 1))

    def _image_of(self, use: schema.TextureUse) -> int | None:
        return pick(self._source.document.textures, use.index, "texture").source

    def _cutoff(self, material: schema.Material, name: str) -> float:
        """The alpha below which its texture has holes. Nothing is drawn half transparent."""
        if material.alpha_mode == "OPAQUE":
            return 0
        pbr = material.pbr_metallic_roughness
        alpha = max(pbr.base_color_factor[3], 1e-6)
        if material.alpha_mode == "MASK" and (pbr.base_color_texture or alpha >= material.alpha_cutoff):
            return max(material.alpha_cutoff, 0) / alpha
        self._source.warn(
            "the transparency of {} is drawn as solid or clear, and nothing between: set Alpha to 1", name
        )
        return _BLEND_CUTOFF
