"""The tile cursor, which lets keys or a gamepad do all that the mouse does on the floor."""

import math

from floe.input.intent import Action
from floe.sim.cafe.room import WALLS, Tile, step
from floe.ui.cafe.build.hands import Hands
from floe.ui.frame import Ui
from floe.view.cafe.scene import CafeScene
from floe.view.cafe.scenery import tile_at

# In the order of a piece's turns. North is near enough to straight up the screen.
_WAYS = (Action.DOWN, Action.RIGHT, Action.UP, Action.LEFT)
_FIRST_REPEAT_S, _REPEAT_S = 0.32, 0.085
_LEANS = 0.5


class Cursor:
    def __init__(self, ui: Ui, scene: CafeScene, hands: Hands) -> None:
        self._ui, self._scene, self._hands = ui, scene, hands
        self._repeats_in = math.inf

    def steer(self) -> None:
        ui, hands = self._ui, self._hands
        tile = self._within_reach(hands.tile or self._middle_of_the_view())
        hands.tile = piece.at if hands.chosen and (piece := hands.piece) else tile
        for turn in self._steps():
            if hands.chosen:
                hands.nudge(turn)
            elif self._within_reach(to := step(hands.tile or tile, turn)) == to:
                hands.point_at(to)
                if hands.is_empty:
                    ui.cues.append("effect/piece_step")
            self._keep_in_sight(hands.tile or tile)
        if ui.take(Action.MAIN):
            self._act()

    def _middle_of_the_view(self) -> Tile:
        scene, frame = self._scene, self._scene.camera.frame
        return tile_at(scene.show.bounds, scene.show.renderer.stage.ground_under(frame.x, frame.y))

    def _act(self) -> None:
        hands = self._hands
        if hands.buying or hands.carrying:
            hands.set_down()
        elif hands.chosen:
            hands.put_back()
        elif piece := hands.pointed_at:
            hands.pick_up(piece)
        elif hands.tile and (wall := hands.strip):
            hands.expand(wall)
            # It keeps to the strip, so that a second press buys the next.
            hands.tile = self._within_reach(step(hands.tile, WALLS.index(wall)))
        else:
            self._ui.cues.append("effect/ui_deny")

    def _steps(self) -> list[int]:
        """A direction that is held repeats, unless it would go on shoving a piece."""
        ui, (right, up) = self._ui, self._ui.intent.move
        if pressed := [turn for turn, way in enumerate(_WAYS) if ui.take(way)]:
            self._repeats_in = _FIRST_REPEAT_S
            return pressed
        leanings = zip(_WAYS, (-up, right, up, -right), strict=True)
        held = [
            turn for turn, (way, leaning) in enumerate(leanings) if way in ui.intent.held or leaning > _LEANS
        ]
        self._repeats_in = self._repeats_in - ui.dt if held and not self._hands.chosen else math.inf
        if self._repeats_in > 0:
            return []
        self._repeats_in = _REPEAT_S
        return held

    def _within_reach(self, tile: Tile) -> Tile:
        """An empty hand can also reach the strips."""
        x, y = inside = self._scene.show.bounds.nearest(tile)
        return tile if self._hands.is_empty and abs(x - tile[0]) + abs(y - tile[1]) == 1 else inside

    def _keep_in_sight(self, tile: Tile) -> None:
        scene, (x, y, z) = self._scene, self._scene.spot(tile)
        if not scene.camera.is_framing and not scene.camera.frame.holds(
            scene.show.renderer.stage.project(x, y, z)
        ):
            scene.camera.look_at((x, y))
