"""Lays a table's items out along the foot of the screen, and works them by pointer, keys and gamepad."""

import math
from itertools import accumulate
from typing import Any

from floe.input.intent import Action, Device
from floe.kit.props.tables.pieces import CHIP_COLORS
from floe.render.canvas import CENTRE
from floe.sim.core.units import Money
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.money import Currency
from floe.ui.tables import faces
from floe.ui.tables.controls import Controls
from floe.ui.tables.items import Button, Chips, Item, Readout, Slider
from floe.ui.tables.layout import CRAMPED, ROOMY, Layout
from floe.ui.text import height_of, label, paragraph, wrapped
from floe.ui.widgets import MEDIUM, SMALL
from floe.view.tables.chips import face_value

_SMALL_PRINT, _CROSS = 22, 38
_LEAST_WIDTH = 620
_REFUSAL_S = 3.5
# A chip that is held goes down again after this long, and then ever faster.
_REPEATS_AFTER_S, _REPEATS_S, _FASTEST_S = 0.4, 0.14, 0.03
_LAST_DIGIT = 9


class Bar:
    def __init__(self, controls: Controls[Any]) -> None:
        self.controls, self._table, self._game = controls, controls.table, controls.game
        self.extent = self._card = Rect(0, 0, 0, 0)
        self._layout = Layout(())
        # Why the game cannot be saved, if it cannot.
        self.save_failure = ""
        self._refusal, self._refused_at = "", -math.inf
        self._held, self._held_s, self._repeats_at = "", 0.0, 0.0
        self._digit, self._confirmed = 0, ""
        self._main, self._is_on_a_slider = "", False

    def draw(self, ui: Ui) -> bool:
        """True if the player asks to leave."""
        items, is_tall = self.controls.items(ui), ui.is_upright and not ui.is_tiny
        layout = Layout(self._table.chips(), CRAMPED if ui.is_cramped else ROOMY)
        self._layout = layout = layout.squeezed(items, ui.width) if ui.is_slim else layout
        rows = layout.rows(items, ui.width, is_tall)
        self._refocus(ui, items)
        factor = layout.magnification(rows, ui.width) if is_tall else 1
        with ui.magnified(factor):
            leaves = self._draw_card(ui, rows)
        self.extent = self._card.scaled(factor)
        return leaves

    def _draw_card(self, ui: Ui, rows: list[list[Item]]) -> bool:
        odds, layout, sizes = self.controls.odds(ui), self._layout, self._layout.measures
        widest = min(
            max(_LEAST_WIDTH, *map(layout.span, rows)) + 2 * sizes.padding, ui.width - 2 * sizes.margin
        )
        width = min(max(widest, ui.ease("table width", widest)), ui.width)
        small_print = wrapped(ui, odds, SMALL, widest - 2 * sizes.padding) if odds else []
        heights = (max(map(layout.height, row)) + sizes.gap for row in rows)
        *tops, foot = accumulate(heights, initial=sizes.padding)
        spacing = _SMALL_PRINT - 3 * (sizes is not ROOMY)
        height = foot + sizes.padding - sizes.gap + len(small_print) * spacing - 2 * bool(odds)
        self._card = rect = Rect((ui.width - width) / 2, ui.height - sizes.gap - height, width, height)
        with ui.scope("table", walking=True), ui.canvas.layer(y=height * (1 - ui.ease("table shown", 1, 10))):
            widgets.card(ui, rect)
            ui.canvas.panel(rect.x, rect.y, rect.width, rect.height, ui.skin.accent, border=2.5)
            self._digit, self._confirmed = 0, self.controls.clicked(ui)
            for row, top in zip(rows, tops, strict=True):
                self._draw_row(ui, row, rect.top + top)
            self.controls.work_the_felt(ui)
            for number, line in enumerate(reversed(small_print)):
                y = rect.bottom - sizes.padding - 3 - number * spacing
                label(ui, line, rect.x, y, SMALL, ui.skin.faint, CENTRE)
            self._draw_note(ui)
            x, y = (rect.right - 16, rect.top - 12) if sizes is not ROOMY else (rect.right - 8, rect.top - 4)
            crossed = widgets.round_button(ui, "leave", x, y, "close", _CROSS, ui.skin.ink)
            # In the middle of a round Esc only pauses, so that it never throws a hand away.
            return crossed or (not self._table.is_in_play and ui.take(Action.BACK))

    def _refocus(self, ui: Ui, items: list[Item]) -> None:
        """A new question starts from its main answer. The arrows step through the items in order."""
        main = next((one.name for one in items if isinstance(one, Button | Slider) and one.is_main), "")
        if main != self._main:
            self._main, self._is_on_a_slider = main, False
            ui.forget("table")
        pressed = ui.intent.pressed
        steps = {Action.UP: Action.PREVIOUS}
        if not self._is_on_a_slider:
            steps |= {Action.LEFT: Action.PREVIOUS, Action.RIGHT: Action.NEXT}
        pressed |= {step for arrow, step in steps.items() if arrow in pressed and not ui.intent.sets_off}
        self._is_on_a_slider = False

    def _draw_row(self, ui: Ui, row: list[Item], top: float) -> None:
        layout = self._layout
        left, middle = (ui.width - layout.span(row)) / 2, top + max(map(layout.height, row)) / 2
        for item in row:
            rect = Rect(left, middle - layout.height(item) / 2, layout.width(item), layout.height(item))
            left = rect.right + layout.measures.gap
            match item:
                case Chips():
                    self._chips(ui, rect, item)
                case Button():
                    self._button(ui, rect, item)
                case Slider():
                    self._slider(ui, rect, item)
                case Readout():
                    faces.draw_readout(ui, rect, item)

    def _touch(self, ui: Ui, name: str, rect: Rect, main: bool = False) -> tuple[Touch, str]:
        """And the key to show on it. A digit leaves the focus where it is, on the main button."""
        touch = ui.touch(name, rect, main=main)
        if ui.intent.device is Device.MOUSE:
            # Whoever lays chips with one hand can spin or deal with the other.
            ui.focus, touch.focused = self._main, name == self._main
        self._digit += 1
        touch.used |= ui.intent.digit == self._digit or name == self._confirmed
        if touch.focused and ui.intent.device is not Device.MOUSE:
            return touch, ui.main_button()
        has_digit = ui.intent.device is Device.KEYS and self._digit <= _LAST_DIGIT
        return touch, str(self._digit) if has_digit else ""

    def _button(self, ui: Ui, rect: Rect, button: Button, cue: str = "ui_press") -> None:
        touch, key = self._touch(ui, button.name, rect, button.is_main)
        waits = self._table.is_busy and not button.is_eager
        refusal = "" if waits else self._why_not(ui, button)
        faces.draw_button(ui, rect, button, touch, not (waits or refusal))
        faces.draw_key(ui, rect, key)
        if touch.used and self._allows(ui, waits, refusal, cue):
            if callable(button.does):
                button.does()
            else:
                self._game.send(button.does)

    def _why_not(self, ui: Ui, button: Button) -> str:
        words = ui.words
        if button.spends and self.save_failure:
            return words("tables.cannot_save", why=self.save_failure)
        if button.refusal or callable(button.does) or not (reason := self._game.check(button.does)):
            return button.refusal
        own, shared = (
            words.lines.get(f"{whose}.refusals.{reason}") for whose in (self._table.does, "tables")
        )
        return own or shared or words("tables.refused")

    def _allows(self, ui: Ui, waits: bool, refusal: str, cue: str) -> bool:
        ui.cues.append("effect/ui_move" if waits else "effect/ui_deny" if refusal else f"effect/{cue}")
        self._refusal, self._refused_at = refusal, ui.time
        return not (waits or refusal)

    def _chips(self, ui: Ui, rect: Rect, chips: Chips) -> None:
        stake, words, cash = self._table.stake, ui.words, self._game.world.wallet.cash
        currency, ranks = Currency.of(self._game, words), self._layout.ranks(chips)
        sizes, chip = self._layout.measures, rect._replace(width=rect.height)
        for place, rank in enumerate(ranks):
            self._chip(ui, chip._replace(left=rect.left + place * (chip.width + sizes.chip_gap)), rank, chips)
        total = rect._replace(
            left=rect.right - sizes.small_button - sizes.gap - sizes.total, width=sizes.total
        )
        caption = words("tables.stake_up_to", limit=currency.cash(chips.limit)) if chips.limit else ""
        icon = "chip" if currency.chip else ""
        shown = Readout(caption or words("tables.stake"), currency.cash(stake.amount), icon)
        is_too_much = stake.amount > cash and not self._table.is_in_play
        faces.draw_readout(ui, total, shown, ui.skin.danger if is_too_much else "")
        most = self._most(chips)
        less, more = ("clear", "all_in") if chips.limit is None else ("undo", "max")
        take_back = Button(
            less,
            words(f"tables.{less}"),
            stake.clear if chips.limit is None else stake.undo,
            refusal="" if stake.amount else words("tables.nothing_down"),
        )
        put_down = Button(
            more,
            words(f"tables.{more}"),
            lambda: stake.set(most),
            refusal="" if most else words("tables.broke"),
        )
        upper = Rect(rect.right - sizes.small_button, rect.top - 2, sizes.small_button, rect.height / 2 - 2)
        self._button(ui, upper, take_back, "chips_clear")
        self._button(ui, upper._replace(top=rect.y + 4), put_down, "chips_slide")

    def _most(self, chips: Chips) -> Money:
        """All that can be staked, or nothing if that is less than the smallest chip."""
        cash = self._game.world.wallet.cash
        most = cash if chips.limit is None else min(cash, chips.limit)
        return most if most >= self._table.stake.chips()[0] else 0

    def _chip(self, ui: Ui, rect: Rect, rank: int, chips: Chips) -> None:
        stake, name, words = self._table.stake, f"chip {rank}", ui.words
        value, (touch, key) = stake.chips()[rank], self._touch(ui, name, rect)
        refusal = words("tables.short") if stake.amount + value > self._game.world.wallet.cash else ""
        if chips.limit is not None and stake.amount + value > chips.limit:
            refusal = words("tables.over_the_limit")
        waits = self._table.is_busy
        text = face_value(value, self._table)
        text = text if self._game.is_below else words("numbers.money", amount=text)
        faces.draw_chip(ui, name, rect, CHIP_COLORS[rank], text, touch, not (waits or refusal))
        faces.draw_key(ui, rect, key)
        if count := stake.counts.get(rank):
            faces.draw_count(ui, rect, words.short(count))
        has_repeated = name == self._held and self._held_s >= _REPEATS_AFTER_S
        if self._repeats(ui, name, touch.held) and not (waits or refusal):
            ui.cues.append("effect/chip_down")
            stake.add(rank)
        elif touch.used and not has_repeated and self._allows(ui, waits, refusal, "chip_down"):
            stake.add(rank)

    def _repeats(self, ui: Ui, name: str, is_held: bool) -> bool:
        if not is_held:
            self._held = "" if self._held == name else self._held
            return False
        if name != self._held:
            self._held, self._held_s, self._repeats_at = name, 0, _REPEATS_AFTER_S
        self._held_s += ui.dt
        if self._held_s < self._repeats_at:
            return False
        self._repeats_at = self._held_s + max(_FASTEST_S, _REPEATS_S / max(1, self._held_s))
        return True

    def _slider(self, ui: Ui, rect: Rect, slider: Slider) -> None:
        touch, wanted, intent = ui.touch(slider.name, rect, main=slider.is_main), slider.value, ui.intent
        faces.draw_slider(ui, rect, slider, touch)
        self._is_on_a_slider |= touch.focused
        if touch.held and (intent.pointer_held or intent.pointer_pressed) and ui.pointer:
            track = faces.track_of(rect)
            along = (ui.pointer[0] - track.left) / track.width * (slider.most - slider.least)
            wanted = slider.least + round(along / slider.step) * slider.step
        elif touch.focused and not intent.sets_off:
            way = (Action.RIGHT in intent.held) - (Action.LEFT in intent.held)
            is_tapped = not intent.pressed.isdisjoint((Action.LEFT, Action.RIGHT))
            if self._repeats(ui, slider.name, bool(way)) or is_tapped:
                wanted += way * slider.step
        if touch.focused and intent.device is not Device.MOUSE and slider.confirms:
            faces.draw_key(ui, rect, ui.main_button())
            self._confirmed = slider.confirms if touch.used else ""
        wanted = min(max(wanted, slider.least), slider.most)
        if wanted != slider.value and not self._table.is_busy:
            ui.cues.append("effect/ui_move")
            slider.change(wanted)

    def _draw_note(self, ui: Ui) -> None:
        is_refused = bool(self._refusal) and ui.time - self._refused_at < ui.to_read(_REFUSAL_S)
        if not (text := self._refusal if is_refused else self.controls.prompt(ui)):
            return
        is_cramped = self._layout.measures is not ROOMY
        size = SMALL + 1 if is_cramped else MEDIUM - 2
        lines = wrapped(ui, text, size, round(self._card.width) - (3 if is_cramped else 4) * _CROSS)
        width, height = max(ui.canvas.width(line, size) for line in lines), height_of(lines, size)
        since, shakes = ui.time - self._refused_at, is_refused and not ui.settings.reduced_motion
        x = self._card.x + (6 * math.sin(since * 40) * math.exp(-since * 9) if shakes else 0)
        rect = Rect(x - width / 2 - 16, self._card.top - height - 4 - 3 * is_cramped, width + 32, height + 10)
        widgets.plate(ui, rect, ui.skin.danger if is_refused else ui.skin.ink, 16, lift=0.6)
        paragraph(ui, lines, rect.x, rect.top + 4, size, ui.skin.on_main, CENTRE)
