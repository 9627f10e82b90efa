"""What becomes of a file that uses each of glTF's extensions."""

from floe.kit.gltf.faults import ModelError
from floe.kit.gltf.schema import Preface

_NO_DRACO = "Draco compression, which is not read: export it with Data > Compression off"
_NO_MESHOPT = "meshopt compression, which is not read: export it with that off (in gltfpack, leave out -c)"
_COMPRESSIONS = {
    "KHR_draco_mesh_compression": _NO_DRACO,
    "EXT_meshopt_compression": _NO_MESHOPT,
    "KHR_meshopt_compression": _NO_MESHOPT,
}
# Read, or else making no difference under the game's light. An unread image is reported where it is used.
_SILENT = {
    "EXT_texture_avif",
    "EXT_texture_webp",
    "KHR_materials_emissive_strength",
    "KHR_materials_ior",
    "KHR_materials_specular",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_basisu",
    "KHR_texture_transform",
    "KHR_xmp_json_ld",
}
_LEFT_OUT = {
    "EXT_mesh_gpu_instancing": "each instanced object is drawn once: export it with GPU Instances off",
    "KHR_lights_punctual": "its lights are left out: use empties named `light`, with Punctual Lights off",
    "KHR_materials_pbrSpecularGlossiness": (
        "its specular-glossiness colours are left out: export it with metallic-roughness materials"
    ),
    "KHR_materials_transmission": "its glass is drawn solid: set each material's Transmission to 0",
    "KHR_materials_variants": "only its default materials are drawn: export it with Material Variants off",
}


def check_extensions(preface: Preface) -> list[str]:
    """Refuse a file that cannot be drawn without one that is not read, and warn of the others."""
    warnings = []
    for name in dict.fromkeys(preface.extensions_required + preface.extensions_used):
        required = name in preface.extensions_required
        if name in _COMPRESSIONS:
            # Where it is not required, the file holds a plain copy too.
            if required:
                raise ModelError(f"it uses {_COMPRESSIONS[name]}")
        elif name in _LEFT_OUT:
            warnings.append(_LEFT_OUT[name])
        elif name not in _SILENT:
            if required and not name.startswith("KHR_materials_"):
                raise ModelError(f"it needs the extension {name!r}, which is not read: export it without")
            warnings.append(f"what the extension {name!r} adds is not drawn: export it without")
    return warnings
