"""The left of the window: a search, the places, and a picture of each model."""

from floe.kit.palette import WHITE
from floe.render.canvas import CENTRE, RIGHT, Canvas
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import height_of, label, paragraph, wrap
from floe.viewer.desk import Desk
from floe.viewer.panels.parts import CHIP_HEIGHT, GAP, TEXT, chip, explain, flowed, key_name, moved, shortened
from floe.viewer.panels.tiles import Tiles
from floe.viewer.shelf import EVERYWHERE, FILES
from floe.viewer.thumbnails import Thumbnails

_SEARCH_HEIGHT, _FEWEST_COLUMNS_FOR_PLACES = 38, 3


def place_name(ui: Ui, place: str) -> str:
    return place.capitalize() if place else ui.words("viewer.gallery.everywhere")


class Gallery:
    def __init__(self, screen: Canvas, thumbnails: Thumbnails) -> None:
        self.tiles = Tiles(screen, thumbnails)
        self._is_unfolded: bool | None = None

    def draw(self, ui: Ui, desk: Desk, rect: Rect, columns: int) -> None:
        shelf = desk.viewing.shelf
        self._search(ui, desk, Rect(rect.left, rect.top, rect.width - GAP, _SEARCH_HEIGHT))
        top = self._places(ui, desk, moved(rect, 0, _SEARCH_HEIGHT + GAP), columns)
        if shelf.place == FILES:
            self._folder(ui, desk, Rect(rect.left, top, rect.width - GAP, CHIP_HEIGHT))
            top += CHIP_HEIGHT + GAP
        area = Rect(rect.left - GAP, top, rect.width + GAP, rect.bottom - top)
        if shelf.entries or shelf.ways_down:
            self.tiles.draw(ui, desk.viewing, area, columns)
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

    def _folder(self, ui: Ui, desk: Desk, rect: Rect) -> None:
        """Which folder the files are in, and the way up from it."""
        viewing = desk.viewing
        folder, up = viewing.folder or desk.folder, rect._replace(width=44)
        if chip(ui, "up", up, ui.words("viewer.gallery.up"), enabled=folder.parent != folder):
            folder = folder.parent
        if folder != viewing.folder:
            viewing.browse(folder)
        path = shortened(ui, str(folder), TEXT - 1, rect.right - up.right - 2 * GAP)
        label(ui, path, up.right + 2 * GAP, rect.y, TEXT - 1, ui.skin.faint)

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
