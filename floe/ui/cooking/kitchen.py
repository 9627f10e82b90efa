"""The sets that the steps are played on, painted about the middle of the stage."""

import math

from floe.kit.palette import CREAM, DARK_WOOD, GOLD, LOG, NAVY, RED, WOOD, Color
from floe.render.canvas import Canvas
from floe.ui.frame import Rect

STAGE = Rect.centred(0, 0, 780, 440)
COUNTER_TOP = 168
DEEP_SHADE = "3a1f1c"
PIECES = tuple(f"cook_{name}" for name in ("carrot", "shiitake", "prawn", "leek", "tofu", "fishcake"))

_PLANKS = ("a9693f", "9f6139", "b07145", "a4653b", "ab6c42")
_STONES = ("5b4148", "533b44", "62464b")
_MORTAR, _FIRELIGHT, _STRAW = "46313a", "ff9d4d", "e6c47c"


def disc(canvas: Canvas, x: float, y: float, radius: float, color: Color, opacity: float = 1) -> None:
    canvas.panel(x, y, 2 * radius, 2 * radius, color, radius, opacity=opacity)


def glow(canvas: Canvas, x: float, y: float, radius: float, time: float, color: Color = _FIRELIGHT) -> None:
    for ring in range(1, 8):
        disc(canvas, x, y, radius * ring / 7 * (0.98 + 0.02 * math.sin(time * 3 + ring)), color, 0.045)


def table(canvas: Canvas) -> None:
    """Planks, from above."""
    canvas.panel(0, 0, STAGE.width, STAGE.height, DARK_WOOD, 18)
    height = (STAGE.height - 4) / len(_PLANKS)
    for row, color in enumerate(_PLANKS):
        y = STAGE.top + 2 + (row + 0.5) * height
        canvas.panel(0, y, STAGE.width - 8, height - 4, color, 14)
        for streak in range(4):
            x = (row * 263 + streak * 171) % 600 - 300
            across = (row * 17 + streak * 23) % 56 - 28
            canvas.panel(x, y + across, 70 + streak * 22, 3, DARK_WOOD, opacity=0.3)
        for nail in (STAGE.left + 22, STAGE.right - 22):
            disc(canvas, nail, y, 4, DARK_WOOD)


def wall(canvas: Canvas, time: float) -> None:
    """Stone behind a counter, under a short curtain and two lanterns."""
    canvas.panel(0, 0, STAGE.width, STAGE.height, _MORTAR, 18)
    for row in range(7):
        joints = [STAGE.left + 5, *range(-325 + 65 * (row % 2), 380, 130), STAGE.right - 5]
        for index in range(len(joints) - 1):
            left, right, color = joints[index], joints[index + 1], _STONES[(row * 2 + index * index) % 3]
            canvas.panel((left + right) / 2, STAGE.top + 36 + 56 * row, right - left - 5, 51, color, 12)
    for flap in range(10):
        x, sway = STAGE.left + 48 + 76 * flap, 0.035 * math.sin(time * 1.6 + flap * 0.8)
        canvas.panel(x, STAGE.top + 30, 71, 42, NAVY if flap % 2 else "3b5288", 8, turn=sway)
        canvas.ring(x - sway * 30, STAGE.top + 33, 10, 3, CREAM)
    canvas.panel(0, STAGE.top + 9, STAGE.width - 12, 12, LOG)
    for side in (-1, 1):
        sway = 0.06 * math.sin(time * 1.3 + side)
        glow(canvas, side * 318, -128, 70, time)
        canvas.icon("lantern", side * 318 - sway * 40, -134, 88, turn=sway)
    counter(canvas)


def counter(canvas: Canvas) -> None:
    canvas.panel(0, (COUNTER_TOP + STAGE.bottom) / 2, STAGE.width, STAGE.bottom - COUNTER_TOP, WOOD, 18)
    canvas.panel(0, COUNTER_TOP + 9, STAGE.width, 18, LOG, 4)


def basket(canvas: Canvas, x: float, y: float, radius: float) -> None:
    """A flat one of woven bamboo, from above."""
    canvas.panel(x, y, 2 * radius, 2 * radius, _STRAW, radius, lift=1)
    for weave in range(12, round(radius) - 10, 11):
        canvas.ring(x, y, weave, 3, "d2a95e")
    canvas.ring(x, y, radius, 9, "c4924c")


def cloth(canvas: Canvas, x: float, y: float, width: float, height: float, turn: float = 0) -> None:
    """Indigo, with white spots."""
    canvas.panel(x, y, width, height, "3b5288", 8, turn=turn, lift=0.6)
    cos, sin = math.cos(turn), math.sin(turn)
    columns, rows = int(width // 26), int(height // 26)
    for column in range(columns):
        for row in range(column % 2, rows, 2):
            across, down = 26 * (column - (columns - 1) / 2), 26 * (row - (rows - 1) / 2)
            disc(canvas, x + across * cos - down * sin, y + across * sin + down * cos, 4, CREAM)


def fuse(canvas: Canvas, left: float) -> None:
    """The share of the time that is left, along the foot of the stage."""
    length, y = 400, STAGE.bottom - 15
    canvas.panel(0, y, length + 8, 16, DEEP_SHADE, opacity=0.7)
    if (lit := length * left) > 0:
        canvas.panel((lit - length) / 2, y, lit, 8, GOLD if left > 0.25 else RED)
    canvas.icon("clock", -length / 2 - 12, y - 3, 32)
