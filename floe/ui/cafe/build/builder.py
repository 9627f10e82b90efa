"""The player's hands in the café: they move the view, and in Build the furniture."""

from floe.input.intent import Action, Device
from floe.kit.palette import RED, WHITE
from floe.sim.cafe.building import Preview
from floe.sim.cafe.events import Refusal
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.room import WALLS, Piece, Tile, Wall
from floe.sim.cafe.world import Worker
from floe.ui.cafe.build.cursor import Cursor
from floe.ui.cafe.build.hands import Hands
from floe.ui.cafe.build.legend import LEGEND_ROOM, draw_legend
from floe.ui.cafe.build.pointer import Pointer
from floe.ui.cafe.build.tags import Tags
from floe.ui.cafe.build.tray import Tray
from floe.ui.cafe.name_tag import draw_name_tag
from floe.ui.frame import Rect, Ui
from floe.view.cafe.markings import FREE, SWAP, Marks
from floe.view.cafe.scene import CafeScene

# A second of a key or a stick pans this many window heights, or zooms by this factor.
_PAN, _ZOOM = 0.9, 3.0
# What the HUD takes at the top and the bottom, in units.
_HUD_TOP, _HUD_BOTTOM, _SIDES = 50, 70, 16
# In a wide window, the room keeps to the right of most of the gauges.
_GAUGES, _UNDER_THE_CLOCK = 210, 120
_SCOPE = "build"


class Builder:
    def __init__(self, ui: Ui, cafe: Cafe, scene: CafeScene) -> None:
        self._ui, self._cafe, self._scene = ui, cafe, scene
        self.is_open = self.shows_heat = False
        self.hands = hands = Hands(cafe, ui.cues.append)
        self._pointer, self._cursor = Pointer(ui, scene, hands), Cursor(ui, scene, hands)
        self._tray, self._tags = Tray(ui, cafe, hands), Tags(ui, scene, hands)
        # What the HUD leaves free beside a panel, while one is open.
        self.clear: Rect | None = None
        # Whether the mouse has the floor, rather than the cursor.
        self._is_pointing = ui.intent.device is Device.MOUSE

    @property
    def extent(self) -> Rect:
        return self._tray.extent if self.is_open else Rect(0, self._ui.height, 0, 0)

    @property
    def clicked(self) -> Piece | Worker | None:
        """Outside Build, in the frame that it has just drawn."""
        return self._pointer.clicked

    def open(self) -> None:
        self.is_open, self._tray.has_focus = True, False
        self._is_pointing = self._ui.intent.device is Device.MOUSE
        self._ui.jolt("build shown", 0)
        self._ui.cues.append("effect/ui_open")
        # The press that opened it must not also close it, turn a piece or take one.
        self._ui.intent.pressed -= {Action.BUILD, Action.TURN, Action.MAIN}
        self._ui.intent.digit = 0

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.hands.put_back()

    def draw(self, live: bool, *, has_keys: bool = True) -> None:
        """Every frame, after the HUD's own widgets. It does not have the keys while a panel is open."""
        ui, marks = self._ui, Marks()
        self.hands.age(ui.dt / ui.to_read(1))
        self._frame_the_room()
        self._tags.flag_idle_chairs(are_named=self.is_open)
        if live and self.is_open:
            self._choose_between_tray_and_floor()
        with ui.scope(_SCOPE, live=live, walking=not self._tray.has_focus):
            is_empty = not self._cafe.world.stats.heat
            if self.shows_heat and has_keys and draw_legend(ui, is_empty=is_empty, is_building=self.is_open):
                self._toggle_heat()
            if self.is_open:
                marks = self._build(live)
            if live:
                self._pointer.follow(is_building=self.is_open, is_in_use=self._is_pointing)
                self._steer_the_camera(has_keys)
                if subject := self._pointer.pointed_at:
                    draw_name_tag(ui, self._scene, subject)
            else:
                self._pointer.forget()
                self.hands.carrying = 0
            if ui.take(Action.HEAT):
                self._toggle_heat()
        marks.shows_heat = self.shows_heat
        self._scene.markings.marks = marks

    def _build(self, live: bool) -> Marks:
        ui, hands, bounds = self._ui, self.hands, self._cafe.world.room.bounds
        shown = ui.ease("build shown", 1)
        with ui.canvas.layer(y=40 * (1 - shown), opacity=shown):
            pressed = self._tray.draw(self._device(), self.shows_heat)
        self._take_keys(pressed)
        if live and not (self._is_pointing or self._tray.has_focus):
            self._cursor.steer()
        most = max(self._cafe.house.rules.room.most_side, *bounds.size)
        strips: list[Wall] = [
            wall for wall in WALLS if hands.is_empty and max(bounds.beyond(wall).size) <= most
        ]
        marks = Marks(is_building=True, strips=strips, lit_strip=self._tags.offer_strips(strips))
        verdict = self._mark_what_is_held(marks)
        if hands.complaint and hands.complaint.at:
            verdict = hands.complaint.preview, hands.complaint.at
        if verdict:
            marks.tiles |= {piece.at: RED for piece in verdict[0].cut_off}
            self._tags.give_verdict(*verdict)
        return marks

    def _device(self) -> Device:
        """A shortcut key does not take the floor from the mouse."""
        device = self._ui.intent.device
        return Device.MOUSE if self._is_pointing else Device.KEYS if device is Device.MOUSE else device

    def _mark_what_is_held(self, marks: Marks) -> tuple[Preview, Tile] | None:
        """Gives the preview that is worth a verdict, and where."""
        hands, plan, tile = self.hands, self._cafe.house.plan, self.hands.tile
        if not self._is_pointing:
            marks.cursor = tile
        elif tile in plan.at and not hands.carrying:
            marks.tiles[tile] = WHITE
        if hands.chosen and (piece := hands.piece):
            marks.cursor = piece.at
            marks.tiles |= {
                move.to: SWAP if move.to in plan.at else FREE
                for move in hands.nudges().values()
                if not hands.preview(move).refusal
            }
            return self._tags.offer_nudges()
        if tile is None or (placing := hands.placing) is None:
            return None
        preview = hands.preview(placing)
        # What has just been bought is not at once in its own way.
        if preview.refusal is Refusal.OCCUPIED:
            return None
        is_home = preview.refusal is Refusal.NOTHING_TO_DO
        marks.ghost, marks.is_refused = hands.ghost, preview.refusal is not None and not is_home
        marks.tiles[tile] = RED if marks.is_refused else SWAP if tile in plan.at and not is_home else FREE
        return None if is_home else (preview, tile)

    def _choose_between_tray_and_floor(self) -> None:
        """And between the mouse and the cursor, by which was touched last."""
        ui, intent, tray = self._ui, self._ui.intent, self._tray
        steers = not intent.pressed.isdisjoint(
            (Action.UP, Action.DOWN, Action.LEFT, Action.RIGHT, Action.MAIN)
        )
        # The D-pad's down is also a step through lists, which Tab alone means here.
        tabs = Action.NEXT in intent.pressed and not (steers or tray.has_focus)
        if tabs or Action.FOLD in intent.pressed:
            intent.pressed -= {Action.NEXT, Action.FOLD}
            tray.has_focus, steers = not tray.has_focus, True
            ui.cues.append("effect/ui_move")
        if intent.pointer_moved or intent.pointer_pressed:
            self._is_pointing, tray.has_focus = True, False
        elif steers and not intent.pointer_held:
            self._is_pointing = False

    def _take_keys(self, pressed: str) -> None:
        """`pressed` is the tray's button that does the same as a key, if one was."""
        ui, hands = self._ui, self.hands
        if ui.take(Action.TURN):
            ui.take(Action.BUILD)  # a gamepad's one button is both
            hands.turn()
        if ui.take(Action.SELL):
            hands.sell()
        if ui.take(Action.UNDO) or pressed == "undo":
            hands.undo()
        if ui.take(Action.REDO) or pressed == "redo":
            hands.redo()
        if pressed == "heat":
            self._toggle_heat()
        if ui.take(Action.BACK):
            self._step_back()
        elif ui.take(Action.BUILD) or pressed == "done":
            self.close()

    def _step_back(self) -> None:
        self._pointer.forget()
        if self._tray.has_focus:
            self._tray.has_focus = False
            self._ui.cues.append("effect/ui_back")
        elif self.hands.is_empty:
            self.close()
        else:
            self.hands.put_back()

    def _toggle_heat(self) -> None:
        self.shows_heat = not self.shows_heat
        self._ui.cues.append("effect/ui_press")

    def _steer_the_camera(self, has_keys: bool) -> None:
        intent, dt, camera = self._ui.intent, self._ui.dt, self._scene.camera
        right, up = intent.look if any(intent.look) or self.is_open or not has_keys else intent.move
        if right or up:
            camera.pan(right * _PAN * dt, up * _PAN * dt)
        if outward := (Action.ZOOM_OUT in intent.held) - (Action.ZOOM_IN in intent.held):
            camera.zoom(_ZOOM ** (outward * dt))

    def _frame_the_room(self) -> None:
        ui = self._ui
        bottom = self.extent.top if self.is_open else ui.height - _HUD_BOTTOM + 20 * ui.is_low
        side = _SIDES if ui.is_upright or (ui.is_shallow and self.is_open) else _GAUGES
        side, right = (_SIDES, LEGEND_ROOM) if ui.is_tiny and self.shows_heat else (side, _SIDES)
        under = _UNDER_THE_CLOCK if ui.is_tiny and not self.is_open else _HUD_TOP
        left, top, width, height = self.clear or Rect(side, under, ui.width - side - right, bottom - under)
        self._scene.camera.frame = Rect(
            left / ui.width, top / ui.height, width / ui.width, height / ui.height
        )
