"""Along the bottom in Build: the pieces for sale, undo and redo, and a line about what is in hand."""

from collections.abc import Callable
from typing import NamedTuple

from floe.input.intent import Device
from floe.kit.palette import WHITE, Color
from floe.render.canvas import CENTRE
from floe.sim.cafe.balance import PieceRules
from floe.sim.cafe.building import refund
from floe.sim.cafe.game import Cafe
from floe.sim.cafe.till import kroner
from floe.ui import widgets
from floe.ui.cafe.build.hands import Hands
from floe.ui.cafe.wording import dkk, figure
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.text import height_of, label, paragraph, wrapped
from floe.ui.widgets import EDGE, SMALL

WIDTH, HEIGHT, LINE_HEIGHT, FOOT = 876, 104, 42, 12
_PADDING, _GAP, _TOOLS_WIDTH = 10, 6, 144
_LINE = SMALL + 1
# On a cramped screen a piece is only its picture and its price, and the line names it.
_SMALL_HEIGHT, _SMALL_PADDING, _SMALL_GAP, _SMALL_TOOLS_WIDTH = 76, 7, 3, 102


class _Choice(NamedTuple):
    """A button on the line above the tray."""

    name: str
    text: str
    key: str
    act: Callable[[], None]


class Tray:
    def __init__(self, ui: Ui, cafe: Cafe, hands: Hands) -> None:
        self._ui, self._cafe, self._hands = ui, cafe, hands
        # Whether directions move among its buttons, rather than over the floor.
        self.has_focus = False
        self._is_dragging_out = False
        # What the button under the pointer or the focus does.
        self._tip, self._device = "", Device.KEYS

    @property
    def extent(self) -> Rect:
        ui = self._ui
        width, height, foot = (
            (min(WIDTH, ui.width - 2 * EDGE), _SMALL_HEIGHT, EDGE) if ui.is_cramped else (WIDTH, HEIGHT, FOOT)
        )
        height += _GAP + LINE_HEIGHT
        return Rect((ui.width - width) / 2, ui.height - foot - height, width, height)

    def draw(self, device: Device, shows_heat: bool) -> str:
        """Its hints are for this device. Gives the name of the tool that was pressed, if any."""
        self._device = device
        ui, kinds, self._tip = self._ui, self._cafe.house.rules.pieces, ""
        extent = self.extent
        whole = extent.between(extent.top + LINE_HEIGHT + _GAP, extent.bottom)
        widgets.card(ui, whole, 22)
        padding, gap, tools = (
            (_SMALL_PADDING, _SMALL_GAP, _SMALL_TOOLS_WIDTH)
            if ui.is_cramped
            else (_PADDING, _GAP, _TOOLS_WIDTH)
        )
        inside = Rect.centred(whole.x, whole.y, whole.width - 2 * padding, whole.height - 2 * padding)
        shelf = inside._replace(width=inside.width - tools - 2 * gap)
        for number, (kind, cell) in enumerate(zip(kinds, shelf.columns(len(kinds), gap), strict=True), 1):
            self._piece(kind, kinds[kind], cell, number, is_outside=not whole.holds(ui.pointer))
        pressed = self._tools(inside._replace(left=inside.right - tools, width=tools), shows_heat)
        self._line(extent._replace(height=LINE_HEIGHT))
        if self._is_dragging_out and not ui.intent.pointer_held:
            self._is_dragging_out = False
            if self._hands.buying and self._hands.set_down():
                self._hands.empty()
        return pressed

    def _touch(self, name: str, rect: Rect, color: Color, tip: str = "", digit: int = 0) -> Touch:
        touch = self._ui.touch(f"build {name}", rect, digit=digit, focusable=self.has_focus)
        widgets.face(self._ui, f"build {name}", rect, touch, color, 14, lift=0)
        if touch.focused or (touch.hovered and self._device is Device.MOUSE):
            self._tip = tip
        return touch

    def _piece(self, kind: str, rules: PieceRules, cell: Rect, number: int, is_outside: bool) -> None:
        ui, hands, world, skin = self._ui, self._hands, self._cafe.world, self._ui.skin
        is_locked, is_held = rules.needs_deed and not world.has_deed, hands.buying == kind
        name, is_too_dear = ui.words(f"cafe.pieces.{kind}.name"), kroner(rules.price) > world.till
        tip = f"{name}: {ui.words(f'cafe.pieces.{kind}.does')}"
        touch = self._touch(kind, cell, skin.ink if is_held else skin.well, "" if is_held else tip, number)
        ink = skin.paper if is_held else skin.faint if is_locked else skin.ink
        size = min(40, cell.width) if ui.is_cramped else 50
        ui.canvas.icon(
            f"piece_{kind}",
            cell.x,
            cell.top + size / 2 + 2,
            size,
            grey=is_locked,
            opacity=0.6 if is_locked else 1,
        )
        cost = ui.words("cafe_build.locked") if is_locked else figure(ui.words, kroner(rules.price))
        color, y = skin.danger if is_too_dear and not (is_locked or is_held) else ink, cell.bottom - 11
        if not ui.is_cramped:
            label(ui, name, cell.x, cell.bottom - 27, 12, ink, CENTRE, cell.width - 2)
            width = label(ui, cost, cell.x + 8, y, SMALL, color, CENTRE, cell.width - 26)
            ui.canvas.icon("lock" if is_locked else "krone", cell.x - width / 2 - 2, y, 16, grey=is_too_dear)
        elif is_locked:
            ui.canvas.icon("lock", cell.x, y, 18)
        else:
            label(ui, cost, cell.x, y, SMALL - 1, color, CENTRE, cell.width - 2)
        if is_too_dear and not is_locked:
            # Struck through, for eyes to which the red says nothing.
            ui.canvas.panel(cell.x, y, min(cell.width - 4, 54), 1.5, color, turn=-0.12)
        if self._device is not Device.GAMEPAD:
            label(ui, str(number), cell.left + 6, cell.top + 11, 12, skin.paper if is_held else skin.faint)
        if touch.used:
            hands.put_back() if is_held and not self.has_focus else hands.take_from_the_tray(kind)
            self.has_focus &= is_locked
        elif touch.held and ui.intent.pointer_held and is_outside and not self._is_dragging_out:
            self._is_dragging_out = True
            hands.take_from_the_tray(kind)

    def _tools(self, area: Rect, shows_heat: bool) -> str:
        ui, world, skin, pressed = self._ui, self._cafe.world, self._ui.skin, ""
        upper = area._replace(height=(area.height - _GAP) / 2)
        usable = {"undo": bool(world.done), "redo": bool(world.undone), "heat": True}
        for (name, is_usable), cell in zip(usable.items(), upper.columns(len(usable), _GAP), strict=True):
            key = ui.naming.control(name, self._device)
            tip = ui.words("cafe_build.shortcut", name=ui.words(f"cafe_build.tools.{name}"), button=key)
            if self._touch(name, cell, skin.ink if name == "heat" and shows_heat else skin.well, tip).used:
                pressed = name
            ui.canvas.icon(
                name,
                cell.x,
                cell.y,
                min(28, cell.height - 4),
                grey=not is_usable,
                opacity=1 if is_usable else 0.45,
            )
        lower = upper._replace(top=upper.bottom + _GAP)
        pressed = "done" if self._touch("done", lower, skin.main).used else pressed
        label(ui, ui.words("cafe_build.done"), lower.x, lower.y - 1, widgets.MEDIUM, skin.on_main, CENTRE)
        return pressed

    def _line(self, area: Rect) -> None:
        ui, skin, choices, complaint = self._ui, self._ui.skin, self._choices(), self._hands.complaint
        is_refusal = complaint is not None and complaint.at is None
        text = (
            ui.words(f"cafe.refusals.{complaint.preview.refusal}")
            if complaint and is_refusal
            else self._tip or self._hint()
        )
        widths = [
            ui.canvas.width(choice.text, _LINE) + 24 + self._key_width(choice.key) for choice in choices
        ]
        buttons = sum(widths) + _GAP * len(widths)
        room = min(ui.canvas.width(text, _LINE), area.width - buttons - 36)
        size = _LINE if room == ui.canvas.width(text, _LINE) else _LINE - 2
        lines = wrapped(ui, text, size, room + 0.01)
        # A third line grows it upwards.
        grown = max(0, height_of(lines, size) + 4 - area.height)
        # Buttons keep to the right, where a change of words cannot move them from under the pointer.
        whole = Rect(
            area.right - room - buttons - 36, area.top - grown, room + buttons + 36, area.height + grown
        )
        whole = whole if choices else whole._replace(left=area.x - whole.width / 2)
        ui.cover(whole)
        widgets.plate(ui, whole, skin.danger if is_refusal else "", 18)
        top = whole.y - 1 - height_of(lines, size) / 2
        paragraph(ui, lines, whole.left + 18, top, size, WHITE if is_refusal else "")
        left = whole.right - buttons
        for choice, width in zip(choices, widths, strict=True):
            rect, left = Rect(left, area.top + 5, width, area.height - 10), left + width + _GAP
            touch, key_width = self._touch(choice.name, rect, skin.well), self._key_width(choice.key)
            widgets.keycap(ui, choice.key, rect.left + 5 + key_width / 2, rect.y, 22)
            label(ui, choice.text, rect.left + 12 + key_width, rect.y - 1, _LINE)
            if touch.used:
                choice.act()

    def _key_width(self, key: str) -> float:
        return max(22, self._ui.canvas.width(key, 13) + 10)

    def _hint(self) -> str:
        ui, hands = self._ui, self._hands
        state = (
            "buying"
            if hands.buying
            else "carrying"
            if hands.carrying
            else "chosen"
            if hands.chosen
            else "idle"
        )
        state = "strip" if hands.strip and hands.is_empty else state
        hint = ui.naming.line(f"cafe_build.hints.{self._device}.{state}", self._device)
        kind = piece.kind if (piece := hands.piece) else hands.buying
        return f"{ui.words(f'cafe.pieces.{kind}.name')}: {hint}" if kind else hint

    def _choices(self) -> list[_Choice]:
        ui, hands, words = self._ui, self._hands, self._ui.words
        turn, sell, back = (ui.naming.control(name, self._device) for name in ("turn", "sell", "back"))
        turning = _Choice("turn", words("cafe_build.turn"), turn, hands.turn)
        if hands.buying:
            return [turning, _Choice("put back", words("cafe_build.put_back"), back, hands.put_back)]
        if (piece := hands.piece) and (hands.chosen or self._device is not Device.MOUSE):
            offer = words("cafe_build.sell", refund=dkk(words, refund(piece, self._cafe.house)))
            return [turning, _Choice("sell", offer, sell, hands.sell)]
        return []
