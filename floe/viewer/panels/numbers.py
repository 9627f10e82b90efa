"""The top right of the window: what is wrong with the model, and its numbers."""

from collections.abc import Sequence

from floe.kit.inspection import Report
from floe.kit.palette import Color
from floe.render.canvas import RIGHT, Canvas
from floe.ui import widgets
from floe.ui.frame import Rect, Ui
from floe.ui.text import height_of, label, paragraph, wrap
from floe.viewer.legible import legible
from floe.viewer.marks import length_in_words
from floe.viewer.panels.parts import GAP, TEXT, badge, heading
from floe.viewer.panels.scroller import BAR_ROOM, Scroller
from floe.viewer.subject import Subject

_LINE, _LABEL_WIDTH, _SMALL = 21, 76, 14
_MOST_LISTED, _LONGEST_NAME = 12, 60
_FAULT, _DOUBT, _WELL = "fde0da", "fff0c4", "dff3dc"


class Numbers:
    def __init__(self, screen: Canvas) -> None:
        self.scroller = Scroller("numbers", screen)
        self._height = 0.0
        self._report: Report | None = None
        self._wrapped: dict[tuple[str, float], list[str]] = {}

    def draw(self, ui: Ui, subject: Subject, report: Report, rect: Rect) -> None:
        if report != self._report:
            self._report, self._wrapped = report, {}
            self.scroller.rewind(ui)
        with self.scroller.region(ui, rect._replace(width=rect.width + BAR_ROOM), self._height) as top:
            rest = rect._replace(top=top)
            rest = self._triangles(ui, report, rest)
            x, y, z = (length_in_words(ui.words, side) for side in report.size)
            size = ui.words("viewer.numbers.sides", x=x, y=y, z=z)
            rest = self._fact(ui, ui.words("viewer.numbers.size"), size, rest)
            rest = self._warnings(ui, report, _below(rest, GAP))
            for title, names in _lists(ui, subject, report).items():
                rest = self._fact(ui, ui.words(f"viewer.numbers.{title}"), _listed(ui, names), rest)
            self._height = rest.top - top

    def _triangles(self, ui: Ui, report: Report, rest: Rect) -> Rect:
        budget = report.budget
        heading(ui, ui.words("viewer.numbers.budget", name=budget.name), rest.left, rest.top + _LINE / 2)
        for level, count, most in (
            ("high", report.triangles, budget.high),
            ("low", report.low_triangles, budget.low),
        ):
            rest = _below(rest, _LINE)
            y, color = rest.top + _LINE / 2, ui.skin.danger if count > most else ui.skin.main
            label(ui, ui.words(f"viewer.graphics.{level}"), rest.left, y, TEXT)
            widgets.bar(
                ui,
                Rect(rest.left + 42, y - 5, rest.width - 164, 10),
                ui.ease(f"{level} share", min(count / most, 1)),
                color,
            )
            figures = ui.words("viewer.numbers.triangles", count=f"{count:,}", budget=f"{most:,}")
            label(ui, figures, rest.right, y, TEXT, color if count > most else "", RIGHT, room=116)
        return _below(rest, _LINE + GAP)

    def _warnings(self, ui: Ui, report: Report, rest: Rect) -> Rect:
        for finding in report.findings:
            paper, ink = (_FAULT, ui.skin.danger) if finding.is_fault else (_DOUBT, ui.skin.accent)
            badge_at, rest = rest, self._card(ui, finding.text, paper, rest)
            badge(ui, badge_at.left + 16, badge_at.top + 16, 18, ink)
        if not report.findings:
            dot_at, rest = rest, self._card(ui, ui.words("viewer.numbers.all_well"), _WELL, rest)
            ui.canvas.panel(dot_at.left + 16, dot_at.top + 16, 11, 11, ui.skin.main)
        return rest

    def _card(self, ui: Ui, text: str, paper: Color, rest: Rect) -> Rect:
        lines = self._lines(ui, text, rest.width - 38)
        card = rest._replace(height=height_of(lines, _SMALL) + 14)
        widgets.plate(ui, card, paper, 10, lift=0)
        paragraph(ui, lines, card.left + 31, card.top + 7, _SMALL)
        return _below(rest, card.height + GAP)

    def _fact(self, ui: Ui, title: str, text: str, rest: Rect) -> Rect:
        lines = self._lines(ui, text, rest.width - _LABEL_WIDTH)
        heading(ui, title, rest.left, rest.top + _LINE / 2)
        paragraph(ui, lines, rest.left + _LABEL_WIDTH, rest.top + 1.5, _SMALL)
        return _below(rest, height_of(lines, _SMALL) + 3)

    def _lines(self, ui: Ui, text: str, room: float) -> list[str]:
        if (text, room) not in self._wrapped:
            self._wrapped[text, room] = wrap(ui, legible(text, ui.canvas.glyphs), _SMALL, room)
        return self._wrapped[text, room]


def _below(rest: Rect, down: float) -> Rect:
    return rest._replace(top=rest.top + down)


def _lists(ui: Ui, subject: Subject, report: Report) -> dict[str, Sequence[str]]:
    """A file's materials go by the artist's own names."""
    model, lists = subject.model, {"materials": report.materials, "textures": report.textures}
    if model is None:
        return {**lists, "spots": list(subject.spots)}
    materials = [material.name for material in model.materials]
    return {**lists, "materials": materials, "spots": list(subject.spots), "objects": list(model.parts)}


def _listed(ui: Ui, names: Sequence[str]) -> str:
    listed = ", ".join(name[:_LONGEST_NAME] for name in names[:_MOST_LISTED]) or ui.words(
        "viewer.numbers.none"
    )
    more = len(names) - _MOST_LISTED
    return ui.words("viewer.numbers.more", listed=listed, count=more) if more > 0 else listed
