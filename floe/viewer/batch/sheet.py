"""A contact sheet: labelled pictures in rows, under the name of each place."""

import math
from collections.abc import Callable, Sequence
from itertools import groupby

from PIL import Image, ImageDraw, ImageFont

from floe.content.files import BadInputError
from floe.content.folders import FONT_FILE
from floe.kit.inspection import nearest_name
from floe.kit.palette import CREAM, NAVY, RED
from floe.viewer.framing import View
from floe.viewer.setting import Light, Setting
from floe.viewer.studio import Studio
from floe.viewer.subject import Subject

_PAPER, _INK, _FAINT_INK, _ALARM = (f"#{color}" for color in (CREAM, NAVY, "6f7c9c", RED))
_DAY_CARD, _NIGHT_CARD = "#b5d7ec", "#39406b"
_GAP, _HEADING, _CAPTION = 8, 44, 38
_SMALLEST_TEXT = 7


def chosen(subjects: Sequence[Subject], words: Sequence[str], places: Sequence[str]) -> list[Subject]:
    """Those in any of the places with any of the words in their names. Either list may be empty."""
    known = sorted({subject.place for subject in subjects})
    if unknown := [place for place in places if place not in known]:
        raise BadInputError(f"There is no place {unknown[0]!r}. Choose from {', '.join(known)}.")
    here = [subject for subject in subjects if subject.place in (places or known)]
    sought = [word.lower().replace(" ", "_") for word in words] or [""]
    if found := [subject for subject in here if any(word in subject.name for word in sought)]:
        return found
    nearest = nearest_name(words[0], [subject.name for subject in here])
    hint = f"Did you mean {nearest!r}?" if nearest else "`floe models list` shows the names."
    raise BadInputError(f"No model has {' or '.join(map(repr, words))} in its name. {hint}")


class Sheet:
    def __init__(self, subjects: Sequence[Subject], cell: int, columns: int) -> None:
        """`cell` is the side of each picture, in pixels."""
        ordered = sorted(subjects, key=lambda subject: (subject.place, subject.name))
        self._places = {
            place: list(group) for place, group in groupby(ordered, lambda subject: subject.place)
        }
        self._cell, self._columns = cell, min(columns, max(map(len, self._places.values())))
        self._pitch = cell + _GAP, cell + _CAPTION + _GAP
        heights = sum(self._height_of(group) for group in self._places.values())
        self.size = self._columns * self._pitch[0] + _GAP, heights + _GAP

    def draw(self, studio: Studio, setting: Setting, advance: Callable[[float], None]) -> Image.Image:
        """`advance` is told of each picture as it is taken."""
        paper, top = Image.new("RGB", self.size, _PAPER), 0
        for place, group in self._places.items():
            heading = f"{place.capitalize()} ({len(group)})"
            _write(paper, heading, (self.size[0] / 2, top + 26), 24, self.size[0], _INK)
            for number, subject in enumerate(group):
                row, column = divmod(number, self._columns)
                corner = _GAP + column * self._pitch[0], top + _HEADING + row * self._pitch[1]
                paper.paste(self._card(studio, subject, setting), corner)
                advance(1)
            top += self._height_of(group)
        return paper

    def _height_of(self, group: Sequence[Subject]) -> int:
        return _HEADING + math.ceil(len(group) / self._columns) * self._pitch[1]

    def _card(self, studio: Studio, subject: Subject, setting: Setting) -> Image.Image:
        side = self._cell
        card = Image.new("RGB", (side, side + _CAPTION), _PAPER)
        backdrop = _DAY_CARD if setting.light is Light.DAY else _NIGHT_CARD
        ImageDraw.Draw(card).rounded_rectangle((0, 0, side - 1, side - 1), 10, backdrop)
        studio.show(subject, setting)
        view = View.FRONT if subject.place == "icons" else View.CLOSE
        picture = Image.fromarray(studio.photograph((side, side), view))
        card.paste(picture, mask=picture)

        report = subject.report(setting.season)
        is_high = studio.renderer.profile.kit.high
        spent, budget = (
            (report.triangles, report.budget.high) if is_high else (report.low_triangles, report.budget.low)
        )
        numbers = f"{spent:,} of {budget:,}" + (", from a file" if subject.model else "")
        _write(card, subject.name, (side / 2, side + 11), 15, side, _ALARM if report.has_fault else _INK)
        _write(card, numbers, (side / 2, side + 28), 12, side, _ALARM if spent > budget else _FAINT_INK)
        return card


def _write(
    picture: Image.Image, text: str, middle: tuple[float, float], size: int, room: int, color: str
) -> None:
    """Smaller, where it would not fit."""
    font = ImageFont.truetype(FONT_FILE, size)
    if (length := font.getlength(text)) > room:
        font = font.font_variant(size=max(_SMALLEST_TEXT, math.floor(size * room / length)))
    ImageDraw.Draw(picture).text(middle, text, color, font, anchor="mm")
