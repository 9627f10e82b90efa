"""Photographs as files."""

from itertools import count
from pathlib import Path

from PIL import Image

from floe.content.files import status
from floe.viewer.batch.encoding import encoded
from floe.viewer.studio import Pixels


def encode(pixels: Pixels, ending: str = ".png") -> bytes:
    """As a `.png` or a `.jpg` file. It has an alpha channel only if some of it is transparent."""
    picture = Image.fromarray(pixels if pixels[..., 3].min() < 255 else pixels[..., :3])
    return encoded(picture, "PNG" if ending.lower() == ".png" else "JPEG", quality=90)


def unused_name(folder: Path, stem: str) -> Path:
    names = (folder / (f"{stem}-{number}.png" if number > 1 else f"{stem}.png") for number in count(1))
    return next(path for path in names if not status(path))
