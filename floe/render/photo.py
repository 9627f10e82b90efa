"""A picture of the window, which the interface can show and a report can carry."""

import io
from collections.abc import Sequence

import panda3d.core as p3

from floe.kit.palette import Color
from floe.render.window import Window

# From (0, 0) at the picture's top left to (1, 1).
Scribble = list[tuple[float, float]]

# A share of the picture's longer side.
SCRIBBLE_WIDTH = 0.007
_LONGEST_SIDE, _JPEG_QUALITY = 1600, 85


class Photo:
    """An atlas whose one cell is `whole`."""

    def __init__(self, window: Window) -> None:
        # Here, since most visits take no picture.
        from PIL import Image

        self._image = Image.fromarray(window.pixels())
        self._image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
        self.aspect = self._image.width / self._image.height
        self.texture, self.cells = p3.Texture("photo"), {"whole": (0.0, 1.0, 1.0, 0.0)}
        self.texture.setup_2d_texture(*self._image.size, p3.Texture.T_unsigned_byte, p3.Texture.F_rgb8)
        self.texture.set_ram_image(self._image.tobytes("raw", "BGR"))
        self.texture.minfilter = p3.SamplerState.FT_linear_mipmap_linear
        self.texture.wrap_u = self.texture.wrap_v = p3.SamplerState.WM_clamp

    def as_jpeg(self, scribbles: Sequence[Scribble], color: Color) -> bytes:
        from PIL import ImageDraw

        image, file = self._image.copy(), io.BytesIO()
        crayon, radius = ImageDraw.Draw(image), max(1, SCRIBBLE_WIDTH * max(image.size) / 2)
        for scribble in scribbles:
            points = [(x * image.width, y * image.height) for x, y in scribble]
            crayon.line(points, f"#{color}", round(2 * radius))
            for x, y in points:
                crayon.ellipse((x - radius, y - radius, x + radius, y + radius), f"#{color}")
        image.save(file, "JPEG", quality=_JPEG_QUALITY)
        return file.getvalue()
