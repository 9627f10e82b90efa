"""Pictures as bytes, so that their files can be written in one go."""

import io

from PIL import Image


def encoded(picture: Image.Image, kind: str, **options: object) -> bytes:
    stream = io.BytesIO()
    picture.save(stream, kind, **options)
    return stream.getvalue()
