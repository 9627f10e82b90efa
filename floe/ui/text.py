"""Text that always fits: a line shrinks, and a paragraph wraps."""

from functools import lru_cache

from anyascii import anyascii

from floe.kit.palette import Color
from floe.render.canvas import LEFT
from floe.ui.frame import Ui

LINE_SPACING = 1.3


def label(
    ui: Ui,
    text: str,
    x: float,
    y: float,
    size: float,
    color: Color = "",
    align: float = LEFT,
    room: float = 0,
) -> float:
    """Gives the width that it took."""
    width = ui.canvas.width(text, size)
    if 0 < room < width:
        size, width = size * room / width, room
    ui.canvas.text(text, x, y, size, color or ui.skin.ink, align)
    return width


def legible(ui: Ui, text: str) -> str:
    """For what a player wrote: each character that the font lacks is spelt in Latin letters, if it can be."""
    has = ui.canvas.glyphs.has
    return "".join(each if has(each) else each.isprintable() * (anyascii(each) or "?") for each in text)


def wrap(ui: Ui, text: str, size: float, room: float) -> list[str]:
    """A word too long for a line, such as a file's path, is broken wherever it must be."""
    lines: list[str] = []
    for given in text.splitlines():
        line = ""
        for word in given.split(" "):
            if ui.canvas.width(longer := f"{line} {word}".lstrip(), size) <= room:
                line = longer
                continue
            lines += [line] if line else []
            line = ""
            for character in word:
                if line and ui.canvas.width(line + character, size) > room:
                    lines.append(line)
                    line = ""
                line += character
        lines.append(line)
    return lines


# For words that are wrapped in every frame. The lines are shared, and so must not be changed.
wrapped = lru_cache(maxsize=64)(wrap)


@lru_cache(maxsize=16)
def wrap_evenly(ui: Ui, text: str, size: float, room: float) -> list[str]:
    """For a bubble that fits its words: as few lines, but with no last word left on its own."""
    lines = wrap(ui, text, size, room)
    if len(lines) < 2:
        return lines
    even = ui.canvas.width(text, size) / len(lines)
    tries = (wrap(ui, text, size, min(room, even * slack)) for slack in (1.1, 1.25))
    return next((evened for evened in tries if len(evened) == len(lines)), lines)


def paragraph(
    ui: Ui, lines: list[str], x: float, top: float, size: float, color: Color = "", align: float = LEFT
) -> None:
    for index, line in enumerate(lines):
        label(ui, line, x, top + (index + 0.5) * size * LINE_SPACING, size, color, align)


def height_of(lines: list[str], size: float) -> float:
    return len(lines) * size * LINE_SPACING
