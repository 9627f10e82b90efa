"""Draws the game's icon, a fish leaping over a floe, into `floe/content/icon`.

Run it with the Python of `.venv`, as `python -m scripts.draw_icon`.
"""

import math
from collections.abc import Iterable

from PIL import Image, ImageDraw

from floe.content.folders import CONTENT
from floe.kit import palette

Point = tuple[float, float]

# It is laid out in hundredths of a side, drawn large, and shrunk for smooth edges.
_DRAWN, _KEPT = 2048, 512
_WINDOWS_SIDES = (16, 24, 32, 48, 64, 256)
_SKY_TOP, _SKY_FOOT, _SEA, _ICE_SHADE = palette.NAVY, "4f8fd0", "1f8fa8", "86c8e6"
_FLOE = ((13, 73), (25, 65), (52, 63), (78, 65), (88, 73), (74, 81), (46, 83), (24, 80))
_FLAKES = ((18, 20, 1.8), (31, 13, 1.2), (85, 50, 1.5), (84, 16, 1.2), (13, 29, 1.2))


def draw_icon() -> Image.Image:
    size = _DRAWN, _DRAWN
    top, foot = (Image.new("RGBA", size, f"#{color}") for color in (_SKY_TOP, _SKY_FOOT))
    picture = Image.composite(foot, top, Image.linear_gradient("L").resize(size))
    pen = ImageDraw.Draw(picture)

    def fill(points: Iterable[Point], color: str) -> None:
        pen.polygon([(x * _DRAWN / 100, y * _DRAWN / 100) for x, y in points], f"#{color}")

    fill(((0, 70), (100, 70), (100, 100), (0, 100)), _SEA)
    for x, y, radius in _FLAKES:
        fill(_disc(x, y, radius), palette.SNOW)
    fill([*_FLOE[4:], _FLOE[0], *((x, y + 7) for x, y in reversed([*_FLOE[4:], _FLOE[0]]))], _ICE_SHADE)
    fill(_FLOE, palette.SNOW)
    fill(_disc(51, 73, 20, squash=0.2), palette.ICE)
    for outline, color in _fish():
        fill(map(_leaping, outline), color)
    corners = Image.new("L", size)
    margin = _DRAWN * 0.04
    box = margin, margin, _DRAWN - margin, _DRAWN - margin
    ImageDraw.Draw(corners).rounded_rectangle(box, _DRAWN * 0.21, fill=255)
    picture.putalpha(corners)
    return picture.resize((_KEPT, _KEPT), Image.Resampling.LANCZOS)


def _fish() -> list[tuple[list[Point], str]]:
    """Lying straight, with its nose to the right."""
    body = [(x, y * (0.86 + x / 150)) for x, y in _disc(0, 0, 28, squash=0.68)]
    belly = [(x, y) for x, y in body if y > 5]
    return [
        ([(-22, 0), (-40, -15), (-35, 0), (-40, 15)], palette.RED),
        ([(-12, -11), (-8, -23), (10, -15)], palette.RED),
        (body, palette.SALMON),
        (belly, palette.CREAM),
        ([(5, 2), (-8, 2), (-4, 12)], palette.RED),
        (_disc(15, -4, 5), palette.WHITE),
        (_disc(16, -4, 3), palette.INK),
    ]


def _leaping(point: Point) -> Point:
    (x, y), tilt = point, math.radians(-18)
    return 55 + x * math.cos(tilt) - y * math.sin(tilt), 38 + x * math.sin(tilt) + y * math.cos(tilt)


def _disc(x: float, y: float, radius: float, squash: float = 1) -> list[Point]:
    turns = [math.radians(degrees) for degrees in range(0, 360, 3)]
    return [(x + radius * math.cos(turn), y + radius * squash * math.sin(turn)) for turn in turns]


if __name__ == "__main__":
    icon = draw_icon()
    icon.save(CONTENT / "icon" / "floe.png", optimize=True)
    icon.save(CONTENT / "icon" / "floe.ico", sizes=[(side, side) for side in _WINDOWS_SIDES])
