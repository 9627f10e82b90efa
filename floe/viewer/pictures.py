"""Photographs as files."""

import io
from itertools import count
from pathlib import Path

from PIL import Image

from floe.content.files import status
from floe.viewer.studio import Pixels


def encode(pixels: Pixels, ending: str = ".png") -> bytes:
    """As a `.png` or a `.jpg` file. It has an alpha channel only if some of it is transparent."""
    picture = Image.fromarray(pixels if pixels[..., 3].min() < 255 else pixels[..., :3])
    return encoded(picture, ending, quality=90)


def encoded(picture: Image.Image, ending: str, **options: object) -> bytes:
    """As bytes, so that its file can be written in one go."""
    stream, kind = io.BytesIO(), ending[1:].upper()
    picture.save(stream, "JPEG" if kind == "JPG" else kind, **options)
    return stream.getvalue()


def unused_name(folder: Path, stem: str) -> Path:
    names = (folder / (f"{stem}-{number}.png" if number > 1 else f"{stem}.png") for number in count(1))
    return next(path for path in names if not status(path))
