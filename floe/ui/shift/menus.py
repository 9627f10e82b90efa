"""The way into a shift: a welcome, the choice of who cooks, and for two, who does what."""

from collections.abc import Callable
from dataclasses import dataclass

from floe.input.shift import Binding, Hands
from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE, RIGHT
from floe.sim.core.difficulty import Difficulty
from floe.sim.shift.stations import STATIONS, Station, owner
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.screens.difficulty import name_of
from floe.ui.shift.sheets import Rows, Sheet
from floe.ui.shift.style import COOKS, CORAL, CREAM, PURPLE, TEAL, Badges, big_button, cook_mark
from floe.ui.text import label
from floe.view.shift.scene import icon_of

Deed = Callable[[], None]

# In any less, the briefing has no room for a cook and their jobs in one row.
_FOLDS_UNDER = 692


@dataclass(frozen=True)
class WayOut:
    # Its words, under `shift.leave`.
    to: str
    take: Deed

    def offer(self, ui: Ui, rect: Rect, main: bool = False) -> None:
        if big_button(ui, "leave", rect, ui.words(f"shift.leave.{self.to}"), CREAM, main=main):
            self.take()


class Welcome(Sheet):
    name, width, height = "welcome", 440, 244

    def __init__(self, start: Deed, way_out: WayOut) -> None:
        super().__init__()
        self._start, self._way_out = start, way_out

    def fill(self, ui: Ui, rows: Rows) -> None:
        if big_button(ui, "start", rows.next(86), ui.words("shift.menu.start"), CORAL, main=True):
            self._start()
        self._way_out.offer(ui, rows.next(48))

    def back(self) -> None:
        self._way_out.take()


class Modes(Sheet):
    name, width, height = "modes", 560, 250

    def __init__(
        self,
        level: Callable[[], Difficulty],
        solo: Deed,
        coop: Deed,
        practice: Deed,
        change_level: Deed,
        back: Deed,
    ) -> None:
        super().__init__()
        self._solo, self._coop, self._practice, self._back = solo, coop, practice, back
        self._level, self._change_level = level, change_level

    def fill(self, ui: Ui, rows: Rows) -> None:
        words, level = ui.words, self._level()
        bests = [ui.settings.best(level, is_coop) for is_coop in (False, True)]
        choices = (("solo", TEAL, self._solo), ("coop", PURPLE, self._coop))
        for (name, paint, choose), best, rect in zip(choices, bests, rows.pair(92), strict=True):
            note = (
                words("shift.menu.best", score=words.figure(best)) if best else words(f"shift.menu.{name}_is")
            )
            if big_button(ui, name, rect, words(f"shift.menu.{name}"), paint, note=note, main=name == "solo"):
                choose()
        first, second, third, last = rows.next(48).columns(4, 16 * rows.scale)
        _offer(ui, first, rows.scale, practice=self._practice)
        middle = second._replace(width=third.right - second.left)
        if big_button(ui, "difficulty", middle, words("shift.menu.level", level=name_of(ui, level)), CREAM):
            self._change_level()
        _offer(ui, last, rows.scale, back=self._back)

    def back(self) -> None:
        self._back()


class Briefing(Sheet):
    """Either cook can try their keys here: the badges follow what each has in hand."""

    name, width, height = "briefing", 676, 446

    def __init__(self, ui: Ui, hands: Hands, start: Deed, practice: Deed, back: Deed) -> None:
        super().__init__()
        self._hands, self._badges = hands, Badges(ui)
        self._start, self._practice, self._back = start, practice, back

    def fill(self, ui: Ui, rows: Rows) -> None:
        is_folded = ui.width < _FOLDS_UNDER
        height = 90 if is_folded else 104
        for cook, rect in enumerate((rows.next(height, 10), rows.next(height))):
            with ui.canvas.layer(rect.left, rect.top, rows.scale):
                (self._folded_cook if is_folded else self._cook)(
                    ui, cook, Rect(0, 0, rect.width / rows.scale, height)
                )
        if big_button(ui, "start", rows.button(62), ui.words("shift.menu.start"), CORAL, main=True):
            self._start()
        _offer(ui, rows.next(44), rows.scale, practice=self._practice, swap=self._hands.swap, back=self._back)

    def back(self) -> None:
        self._back()

    def _cook(self, ui: Ui, cook: int, rect: Rect) -> None:
        words, hands = ui.words, self._hands
        widgets.plate(ui, rect, ui.skin.well, 18, lift=0)
        widgets.plate(ui, rect._replace(width=176), COOKS[cook], 18, lift=0)
        cook_mark(ui, cook, 26, 23, 24)
        label(ui, words("shift.cook", number=cook + 1), 48, 22, 22, WHITE, room=120)
        for line, text in enumerate(_devices(ui, hands, cook)):
            label(ui, text, 16, 50 + 18 * line, 15, WHITE, room=150)
        for index, (icon, name, binding) in enumerate(_jobs(ui, hands, cook)):
            x = 216 + 72 * index
            ui.canvas.icon(icon, x, 30, 46)
            label(ui, name, x, 61, 15, align=CENTRE, room=68)
            self._badges.draw(binding, hands.devices[cook], x, 85, 23)

    def _folded_cook(self, ui: Ui, cook: int, rect: Rect) -> None:
        """The name goes over the jobs, and not beside them."""
        hands = self._hands
        widgets.plate(ui, rect, ui.skin.well, 12, lift=0)
        widgets.plate(ui, rect._replace(height=24), COOKS[cook], 12, lift=0)
        cook_mark(ui, cook, 15, 12, 18)
        label(ui, ui.words("shift.cook", number=cook + 1), 32, 11, 18, WHITE, room=90)
        label(
            ui, " · ".join(_devices(ui, hands, cook)), rect.right - 12, 11, 15, WHITE, RIGHT, rect.width - 140
        )
        for index, (icon, name, binding) in enumerate(_jobs(ui, hands, cook)):
            x = 33 + (rect.width - 74) / 5 * index
            ui.canvas.icon(icon, x, 39, 30)
            label(ui, name, x, 59, 14, align=CENTRE, room=62)
            self._badges.draw(binding, hands.devices[cook], x, 78, 20)


def _devices(ui: Ui, hands: Hands, cook: int) -> list[str]:
    pad = ui.words("shift.menu.pad", number=1 if hands.cook_with_pad(0) == cook else 2)
    return [ui.words("shift.menu.keys"), pad, *[ui.words("shift.menu.mouse")] * (hands.mouse_cook == cook)]


def _jobs(ui: Ui, hands: Hands, cook: int) -> list[tuple[str, str, Binding]]:
    jobs = [_job(ui, hands, station) for station in STATIONS if owner(station) == cook and station != "rack"]
    return [*jobs, ("undo", ui.words("shift.menu.undo"), hands.taking_back(cook))]


def _job(ui: Ui, hands: Hands, station: Station) -> tuple[str, str, Binding]:
    binding = hands.binding(station, is_coop=True)
    if station == "board":
        return "cook_knife", ui.words("shift.menu.serve"), binding
    return icon_of(station), ui.words(f"shift.ingredients.{station}"), binding


def _offer(ui: Ui, row: Rect, scale: float, **deeds: Deed) -> None:
    for (name, deed), rect in zip(deeds.items(), row.columns(len(deeds), 16 * scale), strict=True):
        if big_button(ui, name, rect, ui.words(f"shift.menu.{name}"), CREAM):
            deed()
