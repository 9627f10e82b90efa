"""The top right of the HUD: the buttons that open panels, and the chip that tells the time."""

from collections.abc import Callable
from dataclasses import dataclass

from floe.cloud.client.notices import Status
from floe.input.intent import Action, Device
from floe.render.canvas import RIGHT
from floe.sim.cellar.ring import Phase, bout_at
from floe.sim.game import Game
from floe.ui import widgets
from floe.ui.cloud.badge import dot_the_gear
from floe.ui.frame import Rect, Ui
from floe.ui.text import label
from floe.ui.widgets import GAP, KEY_HINT, MARGIN, PILL_HEIGHT, SECOND_ROW, SMALL

_WIDTH, _CHIP_HEIGHT = 3 * PILL_HEIGHT + 2 * GAP, 40
_CONTROLS = {Action.PAUSE: "pause", Action.BOOKS: "books"}
# Jolt this, and the gear pulses for about eight seconds.
GEAR_PULSE, _PULSE_DIES = "gear pulse", 0.3


@dataclass(frozen=True)
class Doors:
    """What the HUD can open."""

    books: Callable[[], None]
    pause: Callable[[], None]
    settings: Callable[[], None]
    cook: Callable[[], None]
    shift: Callable[[], None]
    cafe: Callable[[], None]
    scores: Callable[[], None]


def gear_at(ui: Ui) -> tuple[float, float]:
    return ui.width - MARGIN - PILL_HEIGHT / 2, MARGIN + PILL_HEIGHT / 2 - 1


def trophy_room(ui: Ui) -> float:
    """Its button is there once a server is set up."""
    return 0 if ui.cloud is Status.OFF else PILL_HEIGHT + GAP


def corner_extent(ui: Ui) -> Rect:
    width = MARGIN + _WIDTH + trophy_room(ui)
    return Rect(ui.width - width, 0, width, MARGIN + PILL_HEIGHT + GAP + _CHIP_HEIGHT)


def draw_corner(ui: Ui, doors: Doors, clear_of: float = 0) -> None:
    """Buttons that would reach left of `clear_of` are left out, but their keys still work."""
    x, y = gear_at(ui)
    buttons = [
        ("gear", doors.settings, None),
        ("pause", doors.pause, Action.PAUSE),
        ("book", doors.books, Action.BOOKS),
        *([("trophy", doors.scores, None)] if trophy_room(ui) else []),
    ]
    room = int((ui.width - MARGIN - clear_of + GAP) // (PILL_HEIGHT + GAP))
    if room == 1:
        # The pause menu leads to the rest.
        buttons.insert(0, buttons.pop(1))
    for index, (icon, open_it, key) in enumerate(buttons):
        middle = x - index * (PILL_HEIGHT + GAP)
        is_clicked = index < room and widgets.round_button(ui, icon, middle, y, icon)
        if key and index < room and ui.intent.device is not Device.MOUSE:
            widgets.keycap(ui, ui.button(_CONTROLS[key]), middle, y + PILL_HEIGHT / 2 - 3, KEY_HINT)
        if is_clicked or (key and ui.take(key)):
            ui.intent.pressed.clear()
            open_it()
    if room > 1:
        dot_the_gear(ui, x, y)
        if (pulsing := ui.ease(GEAR_PULSE, 0, _PULSE_DIES)) > 0.1:
            spread = ui.time % 1
            with ui.canvas.layer(opacity=min(1, 4 * pulsing) * (1 - spread)):
                ui.canvas.ring(x, y, PILL_HEIGHT / 2 + 3 + 10 * spread, 4, ui.skin.accent)


def draw_calendar(ui: Ui, game: Game) -> None:
    """The season, or what the ring is doing: the seasons do not reach the cellar."""
    if game.is_below:
        bout = bout_at(game.site)
        key, left = f"cycle.{'called' if bout.called else bout.phase}", bout.phase_ends - game.now + 999
        is_timed = bout.phase is not Phase.EMPTY
    else:
        season, left = game.season()
        key, is_timed = f"seasons.{season}", True
    ui.cover(chip := Rect(ui.width - MARGIN - _WIDTH, SECOND_ROW, _WIDTH, _CHIP_HEIGHT))
    ui.canvas.again(_paint_calendar, ui, chip, key, int(left / 1000) if is_timed else None)


def _paint_calendar(ui: Ui, chip: Rect, key: str, seconds: int | None) -> None:
    widgets.plate(ui, chip)
    ui.canvas.icon(ui.words(f"{key}.icon"), chip.left + 23, chip.y - 2, 28)
    label(ui, ui.words(f"{key}.name"), chip.left + 43, chip.y - 1, 18, room=116 if seconds is None else 78)
    if seconds is not None:
        label(ui, ui.words.clock(seconds), chip.right - 14, chip.y - 1, SMALL, ui.skin.faint, RIGHT, 36)
