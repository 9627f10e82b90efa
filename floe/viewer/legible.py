"""Users' text, in the letters that the font has."""

import unicodedata

from anyascii import anyascii

from floe.render.glyphs import Glyphs


def legible(text: str, glyphs: Glyphs) -> str:
    """Other scripts are spelt in Latin letters, and what has no spelling becomes a dot."""
    composed = unicodedata.normalize("NFC", text)
    return "".join(letter if glyphs.has(letter) else _spelt(letter) for letter in composed)


def _spelt(letter: str) -> str:
    if letter.isspace():
        return " "
    return anyascii(letter) if letter.isprintable() else "•"
