"""The pot, from above and from the side. It is too big to be an icon, so it is built of shapes."""

import math

from floe.kit.palette import CREAM, GOLD, INK, IRON, PINK, WHITE
from floe.render.canvas import Canvas
from floe.ui.cooking.kitchen import DEEP_SHADE, PIECES, disc, glow

BROTH, PALE_BROTH = "f0bd5a", "ffe6a8"
_RIM, _DARK_IRON, _DEEP_BROTH = "7f9bca", "34486e", "dc9c3c"
# Of the stew in the drawing from above.
_RADIUS = 100
GOLDEN_ANGLE = 2.39996


def from_above(canvas: Canvas, x: float, y: float, radius: float, time: float) -> None:
    """`radius` is the stew's."""
    with canvas.layer(x, y, radius / _RADIUS):
        disc(canvas, 3, 7, 119, DEEP_SHADE, 0.35)
        for side in (-1, 1):
            canvas.panel(side * 119, 0, 40, 56, GOLD, 17, border=8)
        disc(canvas, 0, 0, 117, IRON)
        canvas.ring(0, 0, 114, 8, _RIM)
        disc(canvas, 0, 0, 104, _DARK_IRON)
        disc(canvas, 0, 0, _RADIUS, _DEEP_BROTH)
        disc(canvas, 1, 2, 93, BROTH)
        for bubble in range(9):
            turns, share = divmod(time * 0.7 + bubble * 0.37, 1)
            angle, away = (bubble + 9 * turns) * GOLDEN_ANGLE, 22 + 7.5 * bubble
            with canvas.layer(math.cos(angle) * away, math.sin(angle) * away, opacity=min(1, 3 - 3 * share)):
                canvas.ring(0, 0, 2 + 7 * share, 2, PALE_BROTH)


def from_the_side(canvas: Canvas, x: float, foot: float, scale: float, time: float, joy: float) -> None:
    """On its fire, with a face. `joy` runs from -1 to 1, and makes it hop when it is high."""
    with canvas.layer(x, foot, scale):
        glow(canvas, 0, -95, 135, time)
        for side in (-1, 1):
            canvas.panel(side * 70, -20, 22, 44, _DARK_IRON, 8, turn=-side * 0.25)
        with canvas.layer(y=-9 * max(joy, 0) * abs(math.sin(time * 6))):
            _steam(canvas, time)
            _body(canvas, time)
            _face(canvas, time, joy)
        for flame in (-2, 2, -1, 1, 0):
            size = 54 - 6 * abs(flame) + 6 * math.sin(time * 9 + flame * 2.1)
            canvas.icon(
                "cook_flame", flame * 26, 4 - size * 0.44, size, turn=0.1 * math.sin(time * 7 + flame)
            )


def _steam(canvas: Canvas, time: float) -> None:
    for puff in range(7):
        share = (time * 0.4 + puff / 7) % 1
        x = (puff * 53 % 120 - 60) + 10 * math.sin(share * 6 + puff)
        disc(canvas, x, -165 - 70 * share, 11 + 15 * share, CREAM, 0.3 * math.sin(share * math.pi))


def _body(canvas: Canvas, time: float) -> None:
    for side in (-1, 1):
        canvas.panel(side * 112, -112, 44, 34, GOLD, 16, border=8)
    canvas.panel(0, -88, 216, 128, _DARK_IRON, 60)
    canvas.panel(0, -93, 212, 116, IRON, 56)
    canvas.panel(-84, -100, 9, 34, _RIM, opacity=0.7)
    canvas.panel(0, -152, 190, 30, BROTH, 15)
    for index, piece in enumerate(PIECES):
        bob = math.sin(time * 3 + index * 1.9)
        canvas.icon(piece, 30 * index - 75, -164 + 3 * bob, 44, turn=0.15 * bob)
    canvas.panel(0, -142, 226, 22, _RIM, lift=0.6)


def _face(canvas: Canvas, time: float, joy: float) -> None:
    if joy < -0.2:
        canvas.panel(0, -76, 26, 6, INK, turn=-0.15)
    else:
        # A grin is a disc whose top half is painted out.
        grin = 12 + 9 * max(joy, 0)
        disc(canvas, 0, -90, grin, INK)
        canvas.panel(0, -90 + grin * 0.62, grin, grin * 0.55, PINK)
        canvas.panel(0, -103, 48, 26, IRON, 0)
    blinks = time % 3.1 < 0.12
    for side in (-1, 1):
        canvas.panel(side * 62, -84, 24, 14, PINK, opacity=0.75)
        canvas.panel(side * 38, -102, 18, 5 if blinks else 23, INK)
        if not blinks:
            disc(canvas, side * 38 - 3, -107, 3.5, WHITE)
