"""The gallery's tiles: one for each model, and one for each folder that can be gone into."""

from pathlib import Path

from floe.kit.palette import GOLD, WHITE
from floe.render.canvas import CENTRE, Canvas
from floe.render.profile import HIGH
from floe.ui import widgets
from floe.ui.frame import Rect, Touch, Ui
from floe.ui.text import label
from floe.viewer.panels.parts import GAP, badge, shortened
from floe.viewer.panels.scroller import BAR_ROOM, Scroller
from floe.viewer.shelf import Entry
from floe.viewer.thumbnails import Thumbnails
from floe.viewer.viewing import Viewing

_WIDTH, _HEIGHT, _PICTURE_Y = 92, 104, 44
_PITCH = _HEIGHT + GAP
_NAME, _SMALLEST_NAME = 13, 11
_PAPER, _FOLDER_BACK = "bfdcef", "e8a21f"


def width_for(columns: int) -> float:
    return columns * (_WIDTH + GAP) + BAR_ROOM


class Tiles:
    def __init__(self, screen: Canvas, thumbnails: Thumbnails) -> None:
        self._thumbnails, self.scroller = thumbnails, Scroller("gallery", screen)
        self.scroller.canvas.use_icons(thumbnails)
        self._narrowed: object = None
        self._revealed: object = None

    def draw(self, ui: Ui, viewing: Viewing, area: Rect, columns: int) -> None:
        """Only those in sight."""
        self._follow(ui, viewing, area, columns)
        things: list[Entry | Path] = [*viewing.shelf.entries, *viewing.shelf.ways_down]
        with self.scroller.region(ui, area, -(-len(things) // columns) * _PITCH + GAP) as top:
            first, last = (int((edge - top) // _PITCH) for edge in (area.top, area.bottom))
            for index in range(max(first, 0) * columns, min((last + 1) * columns, len(things))):
                thing, (row, column) = things[index], divmod(index, columns)
                rect = Rect(
                    area.left + GAP + column * (_WIDTH + GAP), top + GAP + row * _PITCH, _WIDTH, _HEIGHT
                )
                if isinstance(thing, Entry):
                    self._model(ui, viewing, thing, rect, area)
                elif _folder(ui, thing, rect, area):
                    viewing.browse(thing)

    def _follow(self, ui: Ui, viewing: Viewing, area: Rect, columns: int) -> None:
        """A new list starts from the top, and a new choice is brought into sight."""
        shelf, chosen = viewing.shelf, viewing.chosen
        if self._narrowed != (narrowed := (shelf.place, shelf.query, viewing.folder)):
            self._narrowed = narrowed
            self.scroller.rewind(ui)
        if self._revealed != (chosen, columns) and chosen in shelf.entries:
            top = shelf.entries.index(chosen) // columns * _PITCH
            self.scroller.reveal(ui, top, top + _PITCH + GAP, area.height)
        self._revealed = chosen, columns

    def _model(self, ui: Ui, viewing: Viewing, entry: Entry, rect: Rect, area: Rect) -> None:
        name, y = f"tile {entry.path or entry.name}", rect.top + _PICTURE_Y
        title = entry.path.stem if entry.path else entry.name.removeprefix("icon_")
        touch = _tile(ui, name, title, rect, area, ui.skin.accent if entry == viewing.chosen else _PAPER)
        picture = self._thumbnails.ask_for(entry)
        is_taken = picture in self._thumbnails.cells
        grown = ui.ease(f"{name} grown", (1.08 if touch.hovered else 1) * is_taken, 20)
        if is_taken:
            ui.canvas.icon(picture, rect.x, y, 82 * grown)
        elif picture in self._thumbnails.broken:
            badge(ui, rect.x, y, 36, ui.skin.danger)
        else:
            ui.canvas.panel(rect.x, y, 26, 26, WHITE, opacity=0.5)
        if origin := entry.path or viewing.library.origin(entry.name, HIGH.kit):
            ui.canvas.panel(
                rect.right - 19, rect.top + 12, 30, 16, ui.skin.faint if entry.path else ui.skin.main
            )
            label(ui, origin.suffix[1:5].lower(), rect.right - 19, rect.top + 11, 12, WHITE, CENTRE, 26)
        if touch.used:
            viewing.choose(entry)


def _folder(ui: Ui, folder: Path, rect: Rect, area: Rect) -> bool:
    touch, y = _tile(ui, f"tile {folder}", folder.name, rect, area, ui.skin.well), rect.top + _PICTURE_Y
    ui.canvas.panel(rect.x - 13, y - 8, 26, 30, _FOLDER_BACK, 6)
    ui.canvas.panel(rect.x, y, 52, 34, _FOLDER_BACK, 6)
    ui.canvas.panel(rect.x, y + 5, 52, 32, GOLD, 6)
    return touch.used


def _tile(ui: Ui, name: str, title: str, rect: Rect, area: Rect, paper: str) -> Touch:
    """Only the part that is in sight can be pressed."""
    top, bottom = max(rect.top, area.top), min(rect.bottom, area.bottom)
    touch = ui.touch(name, rect._replace(top=top, height=bottom - top), focusable=False)
    widgets.face(ui, name, rect, touch, paper, 14, lift=0)
    room = rect.width - 8
    title = shortened(ui, title.replace("_", " "), _SMALLEST_NAME, room)
    label(ui, title, rect.x, rect.bottom - 12, _NAME, align=CENTRE, room=room)
    return touch
