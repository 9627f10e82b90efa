"""The left of the window: a search, the places, and a picture of each model."""

from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE, RIGHT, Canvas
from floe.render.profile import HIGH
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import height_of, label, paragraph, wrap
from floe.viewer.desk import Desk
from floe.viewer.panels.parts import (
    CHIP_HEIGHT,
    GAP,
    TEXT,
    badge,
    chip,
    explain,
    flowed,
    key_name,
    moved,
    shortened,
)
from floe.viewer.panels.scroller import BAR_ROOM, Scroller
from floe.viewer.shelf import EVERYWHERE, FILES, Entry
from floe.viewer.thumbnails import Thumbnails

_TILE_WIDTH, _TILE_HEIGHT, _NAME = 92, 104, 12.5
_TILE, _SEARCH_HEIGHT = "d3e8f5", 38
_FEWEST_COLUMNS_FOR_PLACES = 3


def gallery_width(columns: int) -> float:
    return columns * (_TILE_WIDTH + GAP) + BAR_ROOM


def place_name(ui: Ui, place: str) -> str:
    return place.capitalize() if place else ui.words("viewer.gallery.everywhere")


class Gallery:
    def __init__(self, screen: Canvas, thumbnails: Thumbnails) -> None:
        self._thumbnails, self.scroller = thumbnails, Scroller("gallery", screen)
        self.scroller.canvas.use_icons(thumbnails)
        self._is_unfolded: bool | None = None
        self._narrowed: object = None
        self._revealed: Entry | None = None

    def draw(self, ui: Ui, desk: Desk, rect: Rect, columns: int) -> None:
        shelf = desk.viewing.shelf
        self._search(ui, desk, Rect(rect.left, rect.top, rect.width - GAP, _SEARCH_HEIGHT))
        top = self._places(ui, desk, moved(rect, 0, _SEARCH_HEIGHT + GAP), columns)
        area = Rect(rect.left - GAP, top, rect.width + GAP, rect.bottom - top)
        if self._narrowed != (shelf.place, shelf.query):
            self._narrowed = shelf.place, shelf.query
            self.scroller.rewind(ui)
        if shelf.entries:
            self._tiles(ui, desk, area, columns)
        else:
            self._nothing(ui, desk, area)

    def _search(self, ui: Ui, desk: Desk, rect: Rect) -> None:
        shelf, skin, end = desk.viewing.shelf, ui.skin, Rect.centred(rect.right - 20, rect.y, 28, 28)
        explain(ui, desk, rect, "search")
        if ui.intent.pointer_pressed and not desk.has_sheet:
            desk.is_typing = rect.holds(ui.pointer)
        ui.touch("search", rect, focusable=False)
        widgets.plate(ui, rect, WHITE, 12, lift=0)
        ui.canvas.panel(
            rect.x, rect.y, *rect[2:], skin.accent if desk.is_typing else skin.well, 12, border=2.5
        )
        query = shortened(ui, shelf.query, TEXT + 2, rect.width - 56)
        typed = label(ui, query, rect.left + 14, rect.y, TEXT + 2)
        if desk.is_typing and ui.time % 1 < 0.6:
            ui.canvas.panel(rect.left + 15 + typed, rect.y, 2, 20, skin.ink)
        if not shelf.query:
            with ui.canvas.layer(opacity=0.7):
                label(ui, ui.words("viewer.gallery.search"), rect.left + 18, rect.y, TEXT + 1, skin.faint)
                widgets.keycap(ui, key_name(ui, "search"), end.x, end.y, 20)
        elif chip(ui, "clear", end, "", icon="close", color=WHITE):
            shelf.narrow(shelf.place, "")

    def _places(self, ui: Ui, desk: Desk, rect: Rect, columns: int) -> float:
        """Gives where they end. In a narrow window they are folded away once one has been chosen."""
        shelf, has_room = desk.viewing.shelf, columns >= _FEWEST_COLUMNS_FOR_PLACES
        is_unfolded = has_room if self._is_unfolded is None else self._is_unfolded
        fold = Rect(rect.left, rect.top, rect.width - GAP, CHIP_HEIGHT)
        if ui.touch("places", fold, focusable=False).used:
            self._is_unfolded = not is_unfolded
        ui.canvas.icon(
            "chevron", fold.left + 10, fold.y, 15, turn=ui.ease("places turn", is_unfolded) * 1.571
        )
        label(ui, place_name(ui, shelf.place), fold.left + 24, fold.y, TEXT + 1)
        count = ui.words("viewer.gallery.count", count=len(shelf.entries))
        label(ui, count, fold.right - 4, fold.y, TEXT - 1, ui.skin.faint, RIGHT)
        if not is_unfolded:
            return fold.bottom + GAP
        places = shelf.places
        cells = flowed(ui, [place_name(ui, place) for place in places], fold.width)
        for place, cell in zip(places, cells, strict=True):
            at = moved(cell, fold.left, fold.bottom + 2)
            if chip(ui, f"place {place}", at, place_name(ui, place), is_on=place == shelf.place):
                shelf.narrow(place, shelf.query)
                self._is_unfolded = None
        return fold.bottom + cells[-1].bottom + 2 * GAP

    def _tiles(self, ui: Ui, desk: Desk, area: Rect, columns: int) -> None:
        entries, chosen, pitch = desk.viewing.shelf.entries, desk.viewing.chosen, _TILE_HEIGHT + GAP
        if chosen != self._revealed and chosen in entries:
            row = entries.index(chosen) // columns
            self.scroller.reveal(row * pitch, (row + 1) * pitch + GAP, area.height)
        self._revealed = chosen
        with self.scroller.region(ui, area, -(-len(entries) // columns) * pitch + GAP) as top:
            first, last = (int((edge - top) // pitch) for edge in (area.top, area.bottom))
            for index in range(max(first, 0) * columns, min((last + 1) * columns, len(entries))):
                row, column = divmod(index, columns)
                left = area.left + GAP + column * (_TILE_WIDTH + GAP)
                self._tile(
                    ui,
                    desk,
                    entries[index],
                    Rect(left, top + GAP + row * pitch, _TILE_WIDTH, _TILE_HEIGHT),
                    area,
                )

    def _tile(self, ui: Ui, desk: Desk, entry: Entry, rect: Rect, area: Rect) -> None:
        canvas, skin, name = ui.canvas, ui.skin, f"tile {entry.path or entry.name}"
        top, bottom = max(rect.top, area.top), min(rect.bottom, area.bottom)
        touch = ui.touch(name, rect._replace(top=top, height=bottom - top), focusable=False)
        is_chosen = entry == desk.viewing.chosen
        widgets.face(ui, name, rect, touch, skin.accent if is_chosen else _TILE, 14, lift=0)
        picture, y = self._thumbnails.ask_for(entry), rect.top + 44
        is_taken = picture in self._thumbnails.cells
        grown = ui.ease(f"{name} grown", (1.08 if touch.hovered else 1) * is_taken, 20)
        if is_taken:
            canvas.icon(picture, rect.x, y, 82 * grown)
        elif picture in self._thumbnails.broken:
            badge(ui, rect.x, y, 36, skin.danger)
        else:
            canvas.panel(rect.x, y, 26, 26, WHITE, opacity=0.5)
        if entry.path is None and desk.viewing.library.origin(entry.name, HIGH.kit):
            canvas.panel(rect.right - 19, rect.top + 13, 28, 16, skin.main)
            label(
                ui, ui.words("viewer.gallery.from_a_file"), rect.right - 19, rect.top + 12, 12, WHITE, CENTRE
            )
        room = rect.width - 8
        label(
            ui,
            shortened(ui, entry.name, _NAME - 2, room),
            rect.x,
            rect.bottom - 12,
            _NAME,
            align=CENTRE,
            room=room,
        )
        if touch.used:
            desk.viewing.choose(entry)

    def _nothing(self, ui: Ui, desk: Desk, area: Rect) -> None:
        shelf = desk.viewing.shelf
        is_bare = shelf.place == FILES and not shelf.query
        text = ui.words("viewer.gallery.no_files" if is_bare else "viewer.gallery.nothing")
        lines = wrap(ui, text, TEXT + 1, area.width - 30)
        ui.canvas.icon("face_bored", area.x, area.top + 60, 64)
        paragraph(ui, lines, area.x, area.top + 104, TEXT + 1, ui.skin.faint, CENTRE)
        button = Rect.centred(area.x, area.top + 134 + height_of(lines, TEXT + 1), 160, 32)
        if shelf.place and chip(ui, "everywhere", button, ui.words("viewer.gallery.look_everywhere")):
            shelf.narrow(EVERYWHERE, shelf.query)
