"""The font as a distance field, so that one texture is sharp at every size."""

from dataclasses import dataclass
from functools import lru_cache
from struct import Struct
from typing import cast

import panda3d.core as p3

from floe.content.folders import FONT_FILE
from floe.render.paths import engine_path

_TEXELS_PER_EM = 48
_PAGE_TEXELS = 1024
# Puts the middle of the capitals on the line's y.
_BASELINE_EM = 0.33
_QUAD = Struct("8f")


@dataclass(frozen=True)
class Line:
    """A laid-out line, one em high, starting at x = 0."""

    quads: tuple[bytes, ...]
    width: float


class Glyphs:
    def __init__(self) -> None:
        font = p3.DynamicTextFont(engine_path(FONT_FILE))
        font.clear()
        font.pixels_per_unit, font.scale_factor = _TEXELS_PER_EM, 1
        font.page_size = p3.LVecBase2i(_PAGE_TEXELS, _PAGE_TEXELS)
        font.render_mode = p3.TextFont.RM_distance_field
        font.minfilter = font.magfilter = p3.SamplerState.FT_linear
        self._font, self._probe = font, p3.TextNode("probe")
        self._probe.font = font
        # The font frees the texels of any glyph that nothing holds.
        self._held: dict[str, p3.DynamicTextGlyph] = {}
        self.texture: p3.Texture = self._glyph("?").page
        # A glyph that ends a row of the page reaches half a texel past it, where the border is solid.
        self.texture.wrap_u = self.texture.wrap_v = p3.SamplerState.WM_clamp
        self.line = lru_cache(maxsize=1024)(self._lay_out)

    def has(self, character: str) -> bool:
        # The stubs ask for an int here; the engine takes only a character.
        return character == " " or (
            character.isprintable() and self._probe.has_character(cast(int, character))
        )

    def _glyph(self, character: str) -> p3.DynamicTextGlyph:
        if character not in self._held:
            known = character if self.has(character) else "?"
            self._held[character] = cast(p3.DynamicTextGlyph, self._font.get_glyph(ord(known)))
        return self._held[character]

    def _lay_out(self, words: str) -> Line:
        quads, pen = [], 0.0
        box, uv = p3.Vec4(), p3.Vec4()
        for character in words:
            glyph = self._glyph(character)
            if glyph.get_quad(box, uv):
                left, bottom, right, top = box.x, box.y, box.z, box[3]
                centre = (pen + (left + right) / 2, _BASELINE_EM - (bottom + top) / 2)
                quads.append(
                    _QUAD.pack(*centre, (right - left) / 2, (top - bottom) / 2, uv.x, uv.y, uv.z, uv[3])
                )
            pen += glyph.advance
        return Line(tuple(quads), pen)
