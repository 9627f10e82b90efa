"""Paints panels, icons and text in one draw call, on the screen or on planes in the world.

Everything is painted afresh each frame, back to front. X runs right and Y down.
"""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from struct import Struct
from typing import Protocol, TypeVarTuple

import panda3d.core as p3

from floe.kit.palette import WHITE, Color, rgb
from floe.render.geometry import sprite_node
from floe.render.glyphs import Glyphs
from floe.render.icons import Cell
from floe.render.rect import Rect
from floe.render.shaders import program
from floe.render.table import Batch, Table
from floe.render.window import Window

# A row is a shape (box, detail), its paint and placing, and the plane it lies on.
_SHAPE, _PAINT, _PLANE = Struct("8f"), Struct("10f"), Struct("6f")
# The kinds of mark. An enum would be a tenth of the cost of painting one.
_PANEL, _ICON, _GLYPH, _RING, _ARROWHEAD, _SNAPSHOT = map(float, range(6))
_ORDER = 4
_OUTLINE_TEXELS = 3.0
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0

Given = TypeVarTuple("Given")


class Atlas(Protocol):
    """Pictures in one texture, with premultiplied alpha."""

    texture: p3.Texture
    cells: dict[str, Cell]


class Canvas:
    def __init__(self, parent: p3.NodePath, glyphs: Glyphs) -> None:
        self.glyphs = glyphs
        self.root = parent.attach_new_node("canvas")
        self._size = p3.PTA_LVecBase4f.empty_array(1)
        self._light = p3.PTA_LVecBase4f.empty_array(1)
        self.fill_screen(0, 0)
        self.set_light(p3.Vec3(1))
        self.root.set_shader_input("canvas_light", self._light)
        self.root.set_shader_inputs(
            glyphs=glyphs.texture, icons=p3.Texture(), album=p3.Texture(), canvas_size=self._size
        )
        # Multisampling reads past a glyph's edge into its neighbour.
        self.root.set_antialias(p3.AntialiasAttrib.M_none, 1)
        self._table = Table(self.root, row_texels=6)
        quad = sprite_node("marks", program("canvas", "canvas"), _ORDER)
        quad.reparent_to(self.root)
        self._batch = Batch(quad)
        self._icons: Atlas | None = None
        self._album: Atlas | None = None
        self._rows: list[bytes] = []
        self.last_painted = b""
        # What `again` has painted in this frame, and in the last.
        self._kept: dict[object, bytes] = {}
        self._kept_before: dict[object, bytes] = {}
        self._x, self._y, self._scale, self._opacity = 0.0, 0.0, 1.0, 1.0
        self._plane = bytes(_PLANE.size)

    def use_icons(self, icons: Atlas) -> None:
        self._icons, self._kept_before = icons, {}
        self.root.set_shader_input("icons", icons.texture)

    def fill_screen(self, width: float, height: float) -> None:
        """Stretch this many units over the window. With none, the canvas is in the world."""
        self._size[0], self._is_on_screen = p3.UnalignedLVecBase4f(width, height, 0, 0), width > 0

    def set_light(self, light: p3.Vec3) -> None:
        """Multiplies all that is painted."""
        self._light[0] = p3.UnalignedLVecBase4f(light.x, light.y, light.z, 1)

    def lay_in_world(
        self,
        at: tuple[float, float, float],
        heading: float,
        tilt: float,
        unit: float,
        *,
        see_through: bool = False,
    ) -> None:
        """Paint on a plane from now on. Tilt is 0 on the ground and 90 upright; `unit` is in metres.

        A see-through one opens for the player as scenery does. The unit's sign tells the shader so.
        """
        signed = -abs(unit) if see_through else abs(unit)
        self._plane = _PLANE.pack(math.radians(tilt), math.radians(heading), *at, signed)

    @contextmanager
    def layer(self, x: float = 0, y: float = 0, scale: float = 1, opacity: float = 1) -> Iterator[None]:
        """Paint with (x, y) as the origin, scaled about it and faded."""
        outer = self._x, self._y, self._scale, self._opacity
        self._x, self._y = self._x + x * self._scale, self._y + y * self._scale
        self._scale, self._opacity = self._scale * scale, self._opacity * opacity
        try:
            yield
        finally:
            self._x, self._y, self._scale, self._opacity = outer

    def placed(self, rect: Rect) -> Rect:
        """Where something in this layer comes out."""
        zoom, (left, top, width, height) = self._scale, rect
        return Rect(self._x + left * zoom, self._y + top * zoom, width * zoom, height * zoom)

    @contextmanager
    def between(self, top: float, bottom: float) -> Iterator[None]:
        """On the screen, which needs no plane, the plane's numbers say where painting stops."""
        outer = self._plane
        self._plane = _PLANE.pack(0, 0, self._y + top * self._scale, self._y + bottom * self._scale, 0, 1)
        try:
            yield
        finally:
            self._plane = outer

    def panel(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        color: Color,
        radius: float = 26,
        *,
        lift: float = 0,
        tail: float = 0,
        border: float = 0,
        opacity: float = 1,
        turn: float = 0,
    ) -> None:
        """Centred on (x, y). `lift` gives it a lip and a shadow; `border` draws its rim alone."""
        radius = min(radius, width / 2, height / 2)
        shape = _SHAPE.pack(0, 0, width / 2, height / 2, radius, tail, lift, border)
        self._rows.append(shape + self._paint(_PANEL, x, y, color, opacity, turn=turn))

    def icon(
        self,
        name: str,
        x: float,
        y: float,
        size: float,
        *,
        grey: float = 0,
        opacity: float = 1,
        turn: float = 0,
        tint: Color = WHITE,
        squash: tuple[float, float] = (1, 1),
    ) -> None:
        if self._icons is None:
            raise LookupError(f"the icon {name!r} was asked for before the icons were made")
        shape = _SHAPE.pack(0, 0, size / 2 * squash[0], size / 2 * squash[1], *self._icons.cells[name])
        self._rows.append(shape + self._paint(_ICON, x, y, tint, opacity, turn=turn, weight=grey))

    def snapshot(self, album: Atlas, name: str, x: float, y: float, size: float, aspect: float = 1) -> None:
        """A picture from a second atlas, of which a frame can use one. `size` is its height."""
        if album is not self._album:
            self._album = album
            self.root.set_shader_input("album", album.texture)
        shape = _SHAPE.pack(0, 0, size * aspect / 2, size / 2, *album.cells[name])
        self._rows.append(shape + self._paint(_SNAPSHOT, x, y, WHITE, 1))

    def ring(
        self, x: float, y: float, radius: float, thickness: float, color: Color, share: float = 1
    ) -> None:
        shape = _SHAPE.pack(0, 0, radius + 1, radius + 1, thickness, share, 0, 0)
        self._rows.append(shape + self._paint(_RING, x, y, color, 1))

    def arrowhead(self, x: float, y: float, size: float, color: Color, turn: float) -> None:
        """Points right, then is turned clockwise by `turn` radians."""
        shape = _SHAPE.pack(0, 0, size / 2, size / 2, 0, 0, 0, 0)
        self._rows.append(shape + self._paint(_ARROWHEAD, x, y, color, 1, turn=turn))

    def text(
        self,
        words: str,
        x: float,
        y: float,
        size: float,
        color: Color,
        align: float = LEFT,
        outline: Color = "",
    ) -> None:
        """One line, with its middle at `y`. No character has a special meaning."""
        line = self.glyphs.line(words)
        if not line.quads:
            return
        x -= line.width * size * align
        for ink, weight in ((outline, _OUTLINE_TEXELS), (color, 0)):
            if ink:
                paint = self._paint(_GLYPH, x, y, ink, 1, scale=size, weight=weight)
                self._rows.append(paint.join(line.quads) + paint)

    def width(self, words: str, size: float) -> float:
        return self.glyphs.line(words).width * size

    def again(self, paint: Callable[[*Given], object], *given: *Given) -> None:
        """Calls `paint(*given)`, unless the last frame did so in the same layer and its marks can be used.

        So `paint` must depend on nothing else that changes. In the world it must lay its own plane.
        """
        plane = self._plane
        key = paint, given, self._x, self._y, self._scale, self._opacity, self._is_on_screen and plane
        painted = self._kept_before.get(key)
        if painted is None:
            first = len(self._rows)
            paint(*given)
            painted, self._plane = b"".join(self._rows[first:]), plane
            del self._rows[first:]
        self._kept[key] = painted
        self._rows.append(painted)

    def flush(self) -> None:
        self.last_painted = b"".join(self._rows)
        self._table.draw({self._batch: self.last_painted})
        self._rows.clear()
        self._kept_before, self._kept = self._kept, {}

    def _paint(
        self,
        kind: float,
        x: float,
        y: float,
        color: Color,
        opacity: float,
        scale: float = 1,
        turn: float = 0,
        weight: float = 0,
    ) -> bytes:
        (red, green, blue), zoom = rgb(color), self._scale
        x, y, alpha = self._x + x * zoom, self._y + y * zoom, opacity * self._opacity
        return _PAINT.pack(red, green, blue, alpha, x, y, zoom * scale, turn, kind, weight) + self._plane


def screen_canvas(window: Window) -> Canvas:
    """Needs nothing else, so the loading screen can be up before the renderer is."""
    # Its shader reads the stage's numbers only in the world, but the engine wants them given.
    window.base.render2d.set_shader_input("frame", p3.PTA_LVecBase4f.empty_array(5))
    return Canvas(window.base.render2d, Glyphs())
