"""What the interface paints in a frame, as boxes, and what is wrong with it."""

from dataclasses import dataclass
from itertools import combinations

from floe.render.canvas import LEFT
from floe.render.rect import Rect
from floe.ui.frame import LEAST_HEIGHT, LEAST_WIDTH
from floe.ui.hud import overheads
from floe.ui.hud.news import News

# In the units of an interface at 100%.
LEAST_READABLE = 11
_CAPITALS, _SEEN, _CARET = 0.7, 0.5, 4


@dataclass
class Line:
    words: str
    box: Rect
    size: float
    # How much larger than at 100% the screen that it is on has been drawn.
    growth: float
    # It has been scrolled out of sight, and has only to fit across.
    is_out_of_sight: bool = False
    is_painted_over: bool = False


class Lettering:
    """Stands in for the screen's canvas. Icons and sums that float over the world are left out."""

    def __init__(self, app, monkeypatch):
        self._ui, self._canvas, self._window = app.ui, app.ui.canvas, app.shell.window.size
        self.lines, self._crop = [], None
        begin, cropped, draw_news = self._ui.begin, self._canvas.between, News.draw

        def afresh(window, *how, **named):
            self.lines, self._window = [], window
            begin(window, *how, **named)

        def between(top, bottom):
            self._crop = self._canvas.placed(Rect(0, top, 0, bottom - top))
            return cropped(top, bottom)

        def news(news, *how, **named):
            """Over a panel, a toast is meant to be in the way."""
            if not app.panels.top:
                draw_news(news, *how, **named)

        monkeypatch.setattr(self._ui, "begin", afresh)
        monkeypatch.setattr(News, "draw", news)
        for name, spy in (("text", self._text), ("panel", self._panel), ("between", between)):
            monkeypatch.setattr(self._canvas, name, spy)
        monkeypatch.setattr(self._canvas, "again", lambda paint, *given: paint(*given))
        for name in ("_bubble", "_floater"):
            monkeypatch.setattr(overheads, name, lambda *_: None)

    def faults(self):
        ui = self._ui
        seen = [line for line in self.lines if not line.is_out_of_sight]
        for line in self.lines:
            box = line.box._replace(top=0) if line.is_out_of_sight else line.box
            checks = {
                "off the screen": not self._is_on_screen(box),
                "painted over": line.is_painted_over,
                "too small": line.size < LEAST_READABLE,
                "lacks a glyph": not all(map(self._canvas.glyphs.has, line.words)),
            }
            yield from (f"{line.words!r} {fault}" for fault, is_found in checks.items() if is_found)
        yield from (
            f"{a.words!r} overlaps {b.words!r}" for a, b in combinations(seen, 2) if _meet(a.box, b.box)
        )
        # What is laid on Sushi Chef's board is meant to lie over it.
        targets = [(name, rect) for name, rect in ui.widgets.items() if not name.startswith("laid")]
        yield from (f"[{name}] off the screen" for name, rect in targets if not self._is_on_screen(rect))
        yield from (
            f"[{a}] overlaps [{b}]" for (a, one), (b, other) in combinations(targets, 2) if _meet(one, other)
        )

    @property
    def _enlargement(self):
        """Less whatever is only popping up."""
        width, height = self._window
        return height / self._ui.height / min(width / LEAST_WIDTH, height / LEAST_HEIGHT)

    def _is_on_screen(self, box):
        return min(box.left, box.top, self._ui.width - box.right, self._ui.height - box.bottom) > -0.01

    def _in_sight(self, box):
        is_cropped = any(self._canvas._plane)
        return box.between(self._crop.top, self._crop.bottom) if is_cropped else box

    def _text(self, words, x, y, size, color, align=LEFT, outline=""):
        width, height = self._canvas.width(words, size), size * _CAPITALS
        box = self._canvas.placed(Rect(x - width * align, y - height / 2, width, height))
        is_its_shadow = self.lines and self.lines[-1].words == words and self.lines[-1].box.overlaps(box)
        if words.strip() and self._canvas._opacity > _SEEN and not is_its_shadow:
            seen = self._in_sight(box)
            growth = self._enlargement
            self.lines.append(Line(words, seen, size * growth, growth, not seen.height))

    def _panel(self, x, y, width, height, *_, border=0, opacity=1, turn=0, **__):
        box = self._in_sight(self._canvas.placed(Rect.centred(x, y, width, height)))
        if (
            box.width > self._ui.width * self._canvas._scale
            and box.height > self._ui.height * self._canvas._scale
        ):
            self.lines.clear()  # a panel's shade, under which nothing is meant to be read
        elif opacity * self._canvas._opacity > _SEEN and not (border or turn or width < _CARET):
            left, top, right, bottom = box.left, box.top, box.right, box.bottom
            for line in self.lines:
                x, y, across, down = line.box
                if y < bottom and top < y + down and x < right and left < x + across:
                    line.is_painted_over |= _meet(line.box, box)


def _meet(one, other):
    if one.top > other.top + other.height or other.top > one.top + one.height:
        return False
    across = min(one.right, other.right) - max(one.left, other.left)
    return across > 0.5 and min(one.bottom, other.bottom) - max(one.top, other.top) > 0.5
