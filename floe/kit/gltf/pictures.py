"""Decodes a file's textures into pictures."""

import io
import warnings
from urllib.parse import unquote

import numpy as np
from numpy.typing import NDArray

from floe.kit.gltf import schema
from floe.kit.gltf.faults import MOST_KEPT_PIXELS, MOST_PIXELS, WIDEST_PICTURE, ModelError, limit, pick
from floe.kit.gltf.model import TextureFacts
from floe.kit.gltf.source import Source
from floe.kit.texturing import Picture, Wrap

WRAPS = {10497: Wrap.REPEAT, 33071: Wrap.CLAMP, 33648: Wrap.MIRROR}
NEAREST, LINEAR = 9728, 9729
_FORMATS = ("PNG", "JPEG", "WEBP")
_REMEDY = "export it with Images set to Automatic or JPEG"


class _UnreadableError(Exception):
    """One image is lost, but not the model."""


class Pictures:
    def __init__(self, source: Source) -> None:
        self.facts: list[TextureFacts] = []
        self._source = source
        self._images: dict[int, NDArray[np.uint8] | None] = {}
        self._pictures: dict[tuple[int, schema.Sampler, float], Picture] = {}
        self._decoded_pixels = self._kept_pixels = 0

    def picture(self, texture_number: int, cutoff: float) -> Picture | None:
        """Cut away where its alpha is below `cutoff`. Where it cannot be read, there is a warning."""
        document = self._source.document
        texture = pick(document.textures, texture_number, "texture")
        number = (texture.extensions.webp or texture).source if texture.source is None else texture.source
        if number is None:
            self._source.warn(f"textures in KTX2 or AVIF are left out: {_REMEDY}")
            return None
        if (pixels := self._image(number)) is None:
            return None
        sampler = (
            schema.Sampler()
            if texture.sampler is None
            else pick(document.samplers, texture.sampler, "sampler")
        )
        if (key := (number, sampler, cutoff)) not in self._pictures:
            self._kept_pixels += pixels.size // 4
            limit(self._kept_pixels, MOST_KEPT_PIXELS, "pixels of texture", "use fewer or smaller images")
            cut = pixels.copy()
            cut[..., 3] = (pixels[..., 3] >= np.float32(min(cutoff, 2) * 255)) * np.uint8(255)
            wrap = WRAPS[sampler.wrap_s], WRAPS[sampler.wrap_t]
            self._pictures[key] = Picture(self._name(number), cut, wrap, sampler.mag_filter != NEAREST)
        return self._pictures[key]

    def _name(self, number: int) -> str:
        image = self._source.document.images[number]
        in_file = image.uri and not image.uri.lower().startswith("data:")
        return (image.name or (unquote(image.uri or "") if in_file else f"image {number}"))[:80]

    def _image(self, number: int) -> NDArray[np.uint8] | None:
        if number not in self._images:
            image, name = pick(self._source.document.images, number, "image"), self._name(number)
            try:
                self._images[number] = self._decode(self._bytes(image), name)
            except _UnreadableError as error:
                self._images[number] = None
                self._source.warn(f"the texture {name!r} is left out, as {error}")
        return self._images[number]

    def _bytes(self, image: schema.Image) -> bytes:
        if image.buffer_view is not None:
            return bytes(self._source.view(image.buffer_view))
        try:
            return self._source.at_uri(image.uri or "data:,")
        except ModelError as error:
            raise _UnreadableError(error) from error

    def _decode(self, data: bytes, name: str) -> NDArray[np.uint8]:
        from PIL import Image

        too_large = ModelError(
            f"with {name!r}, its images have more than {MOST_PIXELS:,} pixels: "
            f"scale them down to {WIDEST_PICTURE} a side"
        )
        try:
            with warnings.catch_warnings(action="ignore"):
                image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
                facts = TextureFacts(name, *image.size)
                self._decoded_pixels += image.width * image.height
                if self._decoded_pixels > MOST_PIXELS:
                    raise too_large
                if image.mode.startswith("I"):  # 16-bit grey, which Pillow would clip to white
                    image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
                image = image.convert("RGBA")
        except Image.DecompressionBombError as error:
            raise too_large from error
        except (OSError, ValueError, SyntaxError, EOFError) as error:
            raise _UnreadableError(f"it is not a whole PNG, JPEG or WebP image: {_REMEDY}") from error
        self.facts.append(facts)
        if max(image.size) > WIDEST_PICTURE:
            self._source.warn(
                f"the texture {name!r} is scaled down: make it at most {WIDEST_PICTURE} pixels a side"
            )
            size = min(image.width, WIDEST_PICTURE), min(image.height, WIDEST_PICTURE)
            # Band by band, or colours would be lost wherever alpha is 0.
            image = Image.merge("RGBA", [band.resize(size, Image.Resampling.BOX) for band in image.split()])
        return np.asarray(image)
