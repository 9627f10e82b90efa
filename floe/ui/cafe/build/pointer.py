"""The mouse on the floor: a click, a drag that carries a piece, or one that pans."""

import math
from dataclasses import dataclass

from floe.input.intent import Device
from floe.sim.cafe.room import WALLS, Piece, Tile, step
from floe.sim.cafe.world import Worker
from floe.sim.core.geometry import Point, between
from floe.ui.cafe.build.hands import Hands
from floe.ui.frame import Ui
from floe.view.cafe.markings import strip_of
from floe.view.cafe.scene import CafeScene
from floe.view.cafe.scenery import tile_at

# A press that strays this many units is a drag.
_SLOP = 7
# A piece is felt for at these heights, as far as this from its middle.
_HEIGHTS_M, _PIECE_M = (0.7, 0.35), 0.45
# Outside Build, a worker is felt for at these heights, and only these pieces answer.
_BODY_HEIGHTS_M, _NAMED = (0.5, 1.2), ("pass", "stove", "hatch")
# In tiles.
_A_WALL_HIDES = 2
_A_NOTCH = 1.13
# Carrying a piece this near the window's edge pans the view, in window heights a second.
_EDGE, _EDGE_PAN = 0.04, 0.7


@dataclass
class _Press:
    start: Point
    ground: Point
    # What was pressed, and how high up.
    piece: Piece | None = None
    height: float = 0
    is_drag: bool = False
    is_second: bool = False
    # What was pressed outside Build, which may have walked on by the time of the release.
    subject: Piece | Worker | None = None


class Pointer:
    def __init__(self, ui: Ui, scene: CafeScene, hands: Hands) -> None:
        self._ui, self._scene, self._hands = ui, scene, hands
        self._press: _Press | None = None
        self._second_was_held = False
        # Outside Build, in this frame.
        self.pointed_at: Piece | Worker | None = None
        self.clicked: Piece | Worker | None = None

    def forget(self) -> None:
        """Whatever the button does until it is next pressed counts for nothing."""
        self._press = self.pointed_at = self.clicked = None

    def follow(self, *, is_building: bool, is_in_use: bool) -> None:
        """Call it once all the widgets are drawn. Unless it `is_in_use`, the keys' cursor stays put."""
        intent, press = self._ui.intent, self._press
        second_pressed, self._second_was_held = (
            intent.second_held and not self._second_was_held,
            intent.second_held,
        )
        self.pointed_at = self.clicked = None
        if (at := intent.pointer) is None:
            return
        is_free = not self._ui.covers(at)
        if is_free and not is_building and intent.device is Device.MOUSE and not (press and press.is_drag):
            self.pointed_at = self._subject_under(at)
        if is_free and intent.scroll:
            self._scene.camera.zoom(_A_NOTCH**intent.scroll, self._under(at))
        if press and second_pressed and self._hands.carrying:
            self._hands.put_back()
            press = self._press = None
        elif is_free and (intent.pointer_pressed or second_pressed):
            piece, height = self._piece_under(at) if is_building and not second_pressed else (None, 0)
            press = self._press = _Press(at, self._under(at), piece, height, is_second=second_pressed)
            press.subject = None if second_pressed else self.pointed_at
        if press:
            self._drag(press, at)
        if is_building and is_in_use:
            self._hands.point_at(self._tile_under(at) if is_free or self._hands.carrying else None)
        if press and not (intent.second_held if press.is_second else intent.pointer_held):
            self._press = None
            if is_building:
                self._release(press, is_free)
            elif not press.is_drag:
                self.clicked = press.subject

    def _drag(self, press: _Press, at: Point) -> None:
        ui, camera = self._ui, self._scene.camera
        strayed = math.hypot((at[0] - press.start[0]) * ui.width, (at[1] - press.start[1]) * ui.height)
        if not press.is_drag and strayed > _SLOP:
            press.is_drag = True
            if press.piece:
                self._hands.pick_up(press.piece)
        if press.is_drag and not press.piece:
            x, y = self._under(at)
            camera.drag(press.ground[0] - x, press.ground[1] - y)
        elif press.is_drag and not camera.is_framing:
            right, down = ((share > 1 - _EDGE) - (share < _EDGE) for share in at)
            camera.pan(right * _EDGE_PAN * ui.dt, -down * _EDGE_PAN * ui.dt)

    def _release(self, press: _Press, is_free: bool) -> None:
        hands = self._hands
        if press.is_drag:
            if hands.carrying and not is_free:
                hands.put_back()
            elif hands.carrying and not hands.set_down():
                hands.empty()
        elif press.piece and press.piece.id != hands.chosen and not hands.carrying:
            hands.choose(press.piece)
        elif not press.is_second and (hands.buying or hands.carrying):
            hands.set_down()
        elif not hands.is_empty:
            hands.put_back()
        elif not press.is_second and (wall := hands.strip):
            hands.expand(wall)

    def _tile_under(self, at: Point) -> Tile | None:
        hands, bounds = self._hands, self._scene.show.bounds
        if hands.carrying or hands.buying:
            tile = tile_at(
                bounds, self._under(at, self._press.height if self._press and hands.carrying else 0)
            )
            # Pointing at a wall means the tile against it.
            inside = bounds.nearest(tile)
            return inside if math.dist(inside, tile) <= _A_WALL_HIDES else tile
        if piece := self._piece_under(at)[0]:
            return piece.at
        if bounds.holds(tile := tile_at(bounds, self._under(at))):
            return tile
        strips = ((turn, *strip_of(bounds, wall)) for turn, wall in enumerate(WALLS))
        turn = next((turn for turn, box, z in strips if box.holds(self._under(at, z))), None)
        # Any one of a strip's tiles stands for it.
        return (
            None
            if turn is None
            else step((bounds.east, bounds.north) if turn in (1, 2) else (bounds.west, bounds.south), turn)
        )

    def _subject_under(self, at: Point) -> Piece | Worker | None:
        if worker := self._scene.worker_at([self._under(at, height) for height in _BODY_HEIGHTS_M]):
            return worker
        piece = self._piece_under(at)[0]
        return piece if piece and self._scene.cafe.house.plan.use(piece) in _NAMED else None

    def _piece_under(self, at: Point) -> tuple[Piece | None, float]:
        """With a new piece in hand, only the floor counts, so that one can be set down behind another."""
        scene = self._scene
        pieces, bounds = scene.cafe.house.plan.at, scene.show.bounds
        for height in () if self._hands.buying else _HEIGHTS_M:
            piece = pieces.get(tile_at(bounds, point := self._under(at, height)))
            if piece and math.dist(point, scene.spot(piece.at)[:2]) < _PIECE_M:
                return piece, height
        return pieces.get(tile_at(bounds, self._under(at))), 0

    def _under(self, at: Point, height: float = 0) -> Point:
        stage = self._scene.show.renderer.stage
        eye = stage.camera.get_pos()
        return between(stage.ground_under(*at), (eye.x, eye.y), height / eye.z)
