"""What a tap on the counter lands on, and each station's label, with its key and its cook."""

import math

from floe.input.shift import Hands, Target
from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE
from floe.sim.shift.game import Shift
from floe.sim.shift.stations import FISH, STATIONS, Station
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.shift.order_card import next_step, right_of_the_order
from floe.ui.shift.style import COOKS, CORAL, Badges, cook_mark, zoom
from floe.ui.text import label
from floe.view.shift.layout import KNIFE, Layout
from floe.view.shift.scene import icon_of

# The layout's targets, and the station that each works. The knife cuts the roll, which is to serve it.
WORKS: dict[str, Station] = {**{station: station for station in STATIONS}, KNIFE: "board"}
_TAG_HEIGHT, _BOARD_TAG_HEIGHT, _CLEAR_OF_THE_MIDDLE = 32, 48, 6
# The labels shrink together once the rack is narrower than this, unless they have been enlarged.
_RACK_WIDTH = 340
# A finished dish lies where the board's label is for this long.
_DISH_MS = 1400
# The least share of its size that a name keeps beside its key.
_SQUEEZED = 0.9
_NARROW = (*FISH, "avocado")


def boxes(layout: Layout, shift: Shift) -> list[tuple[str, Rect, Target]]:
    """By name, with those on top first."""
    # The middle of the board, where a hurried tap lands, always serves.
    foot = layout.board.y - _CLEAR_OF_THE_MIDDLE
    laid = enumerate(box._replace(height=foot - box.top) for box in layout.on_board(len(shift.world.board)))
    return [
        *((f"laid {slot}", box, slot) for slot, box in laid),
        *((name, box, WORKS[name]) for name, box in layout.targets.items()),
    ]


class Labels:
    def __init__(self, ui: Ui, hands: Hands, badges: Badges) -> None:
        self._ui, self._hands, self._badges = ui, hands, badges

    def draw(self, layout: Layout, shift: Shift) -> None:
        ui, targets = self._ui, layout.targets
        scale = zoom(layout) if ui.is_cramped else min(zoom(layout), layout.rack.width / _RACK_WIDTH)
        for station in STATIONS:
            box = targets[station]
            if station == "board":
                self._board(box, shift, scale)
                continue
            y = box.y if station == "rack" else box.bottom - _TAG_HEIGHT * scale / 2
            with ui.canvas.layer(box.x, y, scale * self._swell(station, shift)):
                self._tag(station, shift, ui.words(f"shift.stations.{station}"), box.width / scale - 4)
        knife = targets[KNIFE]
        if not layout.is_tall:
            left = max(knife.left, right_of_the_order(ui, layout))
            knife = knife._replace(left=left, width=knife.right - left)
        with ui.canvas.layer(knife.x, knife.bottom - _TAG_HEIGHT * scale / 2, scale):
            self._tag("board", shift, ui.words("shift.stations.knife"), knife.width / scale, has_badge=False)
        if not (shift.world.served or ui.is_shallow):
            self._invite(layout, scale)

    def _invite(self, layout: Layout, scale: float) -> None:
        """Until the first order is out."""
        ui, text, size = self._ui, self._ui.words("shift.stations.pick_up"), 15
        rect = Rect.centred(0, 0, ui.canvas.width(text, size) + 22, 26)
        for box in (layout.targets["rice"], layout.rack):
            top = max(box.top + 16 * layout.is_tall, box.bottom - box.width * 0.8)
            with ui.canvas.layer(box.x, top + math.sin(ui.time * 4) * 2 - 4, scale):
                ui.canvas.arrowhead(0, rect.bottom + 2, 15, ui.skin.accent, math.pi / 2)
                widgets.plate(ui, rect, ui.skin.accent, lift=0)
                label(ui, text, 0, -1, size, align=CENTRE)

    def _board(self, box: Rect, shift: Shift, scale: float) -> None:
        ui, world, is_laid = self._ui, shift.world, bool(shift.world.board)
        text = ui.words("shift.stations.ready" if is_laid else "shift.stations.board")
        icon = icon_of("salmon_roll") if is_laid else "cook_knife"
        is_showing_a_dish = world.combo > 0 and not is_laid and world.now - (world.served_at or 0) < _DISH_MS
        shown = ui.ease("shift board shown", not is_showing_a_dish, 20)
        y = min(box.top + box.height * 0.8, box.bottom - 20, ui.height - 46)
        height = _TAG_HEIGHT + 4 if ui.is_low or ui.is_slim else _BOARD_TAG_HEIGHT
        with ui.canvas.layer(box.x, y, scale * self._swell("board", shift), shown):
            self._tag("board", shift, text, box.width / scale, icon=icon, height=height)

    def _swell(self, station: Station, shift: Shift) -> float:
        """It bumps when it is worked. The board beckons once the order is right, and in practice all do."""
        ui = self._ui
        beckons = next_step(shift) == station and (station == "board" or shift.world.is_practice)
        beat = ui.ease(f"shift {station} beckons", beckons) * (0.07 + 0.04 * math.sin(ui.time * 8))
        return 1 + beat + 0.18 * ui.ease(f"shift {station} bump", 0, 10)

    def _tag(
        self,
        station: Station,
        shift: Shift,
        text: str,
        room: float,
        *,
        icon: str = "",
        height: float = _TAG_HEIGHT,
        has_badge: bool = True,
    ) -> None:
        """The cook's mark, an icon, the text and the key. A squeeze drops the mark, and lifts the key."""
        ui, is_coop, cook = self._ui, shift.world.is_coop, shift.cook_at(station)
        binding, device = self._hands.binding(station, is_coop), self._hands.devices[cook]
        size, badge_size, pad = height * 0.53, min(height - 7, 28), height * 0.3
        mark = height * 0.86 * (is_coop and station not in _NARROW and not (ui.is_slim and station == "rack"))
        picture = height * 0.95 * bool(icon)
        badge = self._badges.width(binding, device, badge_size) + 8 if has_badge else 0
        extras = 2 * pad + mark + picture + badge - 4 * has_badge
        # The rack's key would hide the name of a fish.
        can_stack = ui.is_cramped and station != "rack"
        if is_stacked := can_stack and ui.canvas.width(text, size) * _SQUEEZED > room - extras:
            size, pad, mark, height = size - 2, 1, 0, height - 8
            extras = 2 * pad + picture
        width = min(ui.canvas.width(text, size), room + 4 * is_stacked - extras)
        rect = Rect.centred(0, 0, width + extras, height)
        is_ready = bool(icon) and next_step(shift) == "board"
        color = CORAL[0] if is_ready else COOKS[cook] if is_coop else ""
        widgets.plate(ui, rect, color, height * 0.36, lift=0.6)
        if mark:
            cook_mark(ui, cook, rect.left + height * 0.52, 0, height * 0.66)
        if icon:
            ui.canvas.icon(icon, rect.left + pad + mark + picture * 0.42, -1, picture * 0.86)
        label(ui, text, rect.left + pad + mark + picture, -1, size, WHITE if color else "", room=width)
        if has_badge and is_stacked:
            self._badges.draw(binding, device, 0, rect.top - 10, 22)
        elif has_badge:
            self._badges.draw(binding, device, rect.right - pad + 8 - badge / 2, -0.5, badge_size)
