"""Draws what wears a picture. It has draw calls and programs of its own, so bare meshes pay nothing."""

from typing import Literal
from weakref import WeakKeyDictionary

import panda3d.core as p3

from floe.kit.texturing import Picture, Wrap

_WRAPS: dict[Wrap, Literal[0, 1, 2]] = {
    Wrap.REPEAT: p3.SamplerState.WM_repeat,
    Wrap.CLAMP: p3.SamplerState.WM_clamp,
    Wrap.MIRROR: p3.SamplerState.WM_mirror,
}
# The camera sees most surfaces at a slant.
_ANISOTROPY = 4

_textures: WeakKeyDictionary[Picture, p3.Texture] = WeakKeyDictionary()


def wear(node: p3.NodePath, picture: Picture) -> None:
    """Give `shaders/picture.glsl` its input. A picture is on the GPU once, for as long as a mesh has it."""
    if picture not in _textures:
        _textures[picture] = _texture(picture)
    node.set_shader_input("picture", _textures[picture])


def _texture(picture: Picture) -> p3.Texture:
    height, width, _ = picture.pixels.shape
    texture, filters = p3.Texture(picture.name), p3.SamplerState
    texture.setup_2d_texture(width, height, p3.Texture.T_unsigned_byte, p3.Texture.F_srgb_alpha)
    # The top row goes first, as V runs from the top.
    texture.set_ram_image_as(picture.pixels.tobytes(), "RGBA")
    texture.wrap_u, texture.wrap_v = (_WRAPS[wrap] for wrap in picture.wrap)
    texture.minfilter = filters.FT_linear_mipmap_linear
    texture.magfilter = filters.FT_linear if picture.smooth else filters.FT_nearest
    texture.anisotropic_degree = _ANISOTROPY if picture.smooth else 1
    return texture
