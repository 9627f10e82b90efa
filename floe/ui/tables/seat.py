"""The interface while the player is at a table: its bar, its floating totals, and room for the camera."""

from floe.input.intent import Action, Device, Intent
from floe.kit.palette import GOLD, NAVY, WHITE
from floe.render.canvas import CENTRE
from floe.sim.core.events import Event, SetOff
from floe.ui.frame import Rect, Ui
from floe.ui.hud.overheads import on_screen
from floe.ui.skins import SKINS
from floe.ui.tables.bar import Bar
from floe.ui.tables.layout import upright_zoom
from floe.ui.tables.registry import CONTROLS
from floe.ui.widgets import GAP, MARGIN, MEDIUM, PILL_HEIGHT, SECOND_ROW
from floe.view.motion import clamp
from floe.view.scene import Scene
from floe.view.tables.table import Spread, Table, Tone

_TONES: dict[Tone, tuple[str, str]] = {
    "plain": (NAVY, WHITE),
    "turn": (WHITE, NAVY),
    "good": (GOLD, NAVY),
    "bad": ("c8372d", WHITE),
}
_TAG_HEIGHT = 32
# A tag's edge may lie this far over a card's blank margin.
_GRAZE = 3


class Seat:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._tables = scene, scene.tables
        self._bars: dict[Table, Bar] = {}
        self._shown: Table | None = None
        self._is_walking_off, self._tallest = False, 0.0
        self._screen = (0.0, 0.0)
        # On a cramped screen, speech must be kept off them.
        self._tags: list[Rect] = []
        # Why the game cannot be saved, if it cannot. No table takes a stake meanwhile.
        self.save_failure = ""

    @property
    def is_taken(self) -> bool:
        return self._tables.open is not None

    @property
    def extents(self) -> list[Rect]:
        return [self._bars[self._shown].extent, *self._tags] if self._shown else []

    def hear(self, event: Event) -> None:
        if isinstance(event, SetOff) and not self._shown:
            self._tables.ask_again()

    def keeps_arrows(self, intent: Intent) -> bool:
        """The arrows are the bar's, but for the one that points away from the table."""
        leaves = intent.sets_off or Action.DOWN in intent.pressed
        self._is_walking_off = leaves or (self._is_walking_off and any(intent.move))
        return self.is_taken and intent.device is not Device.GAMEPAD and not self._is_walking_off

    def draw(self, ui: Ui, live: bool) -> None:
        table, was, self._shown = self._tables.open, self._shown, self._tables.open
        if table is None:
            if live and Action.MAIN in ui.intent.pressed and self._tables.ask_again():
                ui.intent.pressed.discard(Action.MAIN)
            return
        if table not in self._bars:
            self._bars[table] = Bar(CONTROLS[table.does](table))
        if table is not was or self._screen != (ui.width, ui.height):
            self._tallest, self._screen = 0, (ui.width, ui.height)
        if table is not was:
            ui.jolt("table shown", 0)
            ui.forget("table")
            ui.cues.append("effect/ui_open")
        if live:
            with ui.magnified(upright_zoom(ui)):
                self._draw_tags(ui, table)
            self._draw_bar(ui, self._bars[table])
            self._keep_clicks_off(ui, table)

    def _draw_bar(self, ui: Ui, bar: Bar) -> None:
        outer, ui.skin = ui.skin, SKINS["club" if self._scene.is_below else "casino"]
        bar.save_failure = self.save_failure
        if bar.draw(ui):
            ui.cues.append("effect/ui_back")
            self._tables.leave()
        ui.skin = outer
        # So that the camera holds still as rows come and go, unless it needs the room that they leave.
        self._tallest = max(self._tallest * (not ui.is_tiny), ui.height - bar.extent.top)
        top = MARGIN + PILL_HEIGHT + GAP if ui.is_upright and not ui.is_tiny else GAP
        height = ui.height - self._tallest - GAP - top
        self._tables.room = Rect(GAP / ui.width, top / ui.height, 1 - 2 * GAP / ui.width, height / ui.height)

    def _draw_tags(self, ui: Ui, table: Table) -> None:
        self._tags = []
        cards = {tag.of: _extent_of(ui, table, tag.of) for tag in table.tags if tag.of}
        for tag in table.tags:
            (x, y), (color, ink) = on_screen(ui, table.show, tag.at), _TONES[tag.tone]
            width = max(_TAG_HEIGHT + 6, ui.canvas.width(tag.text, MEDIUM + 2) + 20)
            face = Rect.centred(x, y, width - 2 * _GRAZE, _TAG_HEIGHT - 2 * _GRAZE)
            if covered := [rect.bottom for rect in cards.values() if rect.overlaps(face)]:
                if own := tag.of and cards[tag.of]:
                    x, y = _beside(ui, own, tag.side, width)
                else:
                    y = max(covered) + _TAG_HEIGHT / 2 + _GRAZE
            if ui.is_cramped:
                y = self._keep_apart(Rect.centred(x, y, width, _TAG_HEIGHT), is_low=ui.is_low).y
            ui.canvas.panel(x, y, width, _TAG_HEIGHT, color, lift=0.7)
            ui.canvas.text(tag.text, x, y - 1, MEDIUM + 2, ink, CENTRE)

    def _keep_apart(self, tag: Rect, *, is_low: bool) -> Rect:
        """Under the top row, and under any tag that it would cover."""
        tag = tag._replace(top=max(tag.top, SECOND_ROW + GAP * is_low))
        while under := [other.bottom for other in self._tags if other.overlaps(tag)]:
            tag = tag._replace(top=max(under) + 2)
        self._tags.append(tag)
        return tag

    def _keep_clicks_off(self, ui: Ui, table: Table) -> None:
        """A click on the felt is no wish to walk away from it."""
        if table.framing:
            xs, ys = zip(
                *(on_screen(ui, table.show, table.at(at)) for at in table.framing.points), strict=True
            )
            ui.cover(Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)))


def _beside(ui: Ui, cards: Rect, side: int, width: float) -> tuple[float, float]:
    """Or over them, where the window ends too soon."""
    x = cards.x + side * ((cards.width + width) / 2 + 4)
    within = clamp(x, width / 2, ui.width - width / 2)
    return within, cards.y if within == x else cards.top - _TAG_HEIGHT / 2


def _extent_of(ui: Ui, table: Table, cards: Spread) -> Rect:
    (left, top), (right, bottom) = (on_screen(ui, table.show, corner) for corner in cards)
    return Rect(left, top, right - left, bottom - top)
