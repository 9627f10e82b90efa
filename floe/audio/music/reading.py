"""Reads a score from its TOML file. A fault is named by its file, part or section, and bar."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
from msgspec import Meta, Struct

from floe.audio.instruments.band import band
from floe.audio.music.harmony import read_key
from floe.audio.music.notation import read_chords, read_figure, read_line, read_pitch, read_steps, within
from floe.audio.music.notes import NotationError, Pattern
from floe.audio.music.score import Part, Score, Seat, Section, Turn
from floe.audio.music.verse import players
from floe.content.files import BadInputError, read_toml

_Share = Annotated[float, Meta(ge=0, le=1)]
_Layer = Annotated[int, Meta(ge=1, le=16)]
_Table = TypeVar("_Table")
# What the players of these names cannot do without.
_NEEDS = {"drums": "steps", "sprinkle": "steps", "figure": "figures", "shadow": "follows"}


class ScoreError(BadInputError):
    pass


class _WrittenSection(Struct, forbid_unknown_fields=True):
    chords: str
    lines: dict[str, str] = {}


class _WrittenPart(Struct, forbid_unknown_fields=True):
    instrument: str
    player: str
    layer: _Layer = 1
    until: _Layer | None = None
    sections: list[str] = []
    level_db: Annotated[float, Meta(ge=-60, le=24)] = 0.0
    pan: Annotated[float, Meta(ge=-1, le=1)] = 0.0
    room: _Share = 0.25
    echo: _Share = 0.0
    force: Annotated[float, Meta(gt=0, le=1)] = 0.7
    loose_ms: Annotated[float, Meta(ge=0, le=50)] = 6.0
    legato: bool = False
    transpose: Annotated[int, Meta(ge=-36, le=36)] = 0
    variety: _Share = 0.5
    line: str = "melody"
    rests: bool = True
    follows: str = ""
    low: str = "C3"
    high: str = "C6"
    steps: list[str] = []
    fills: list[str] = []
    figures: list[str] = []
    options: dict[str, float] = {}


class _WrittenScore(Struct, forbid_unknown_fields=True):
    key: str
    bpm: Annotated[float, Meta(ge=30, le=300)]
    form: str
    sections: dict[str, Any]
    parts: Annotated[dict[str, Any], Meta(min_length=1)]
    beats: Annotated[int, Meta(ge=2, le=12)] = 4
    swing: Annotated[float, Meta(ge=0.5, le=0.75)] = 0.5
    room_s: Annotated[float, Meta(ge=0.1, le=2.5)] = 1.5
    once: bool = False


def read_score(path: Path) -> Score:
    try:
        return _score(path.stem, _converted(read_toml(path), _WrittenScore))
    except NotationError as error:
        raise ScoreError(f"{path}: {error}") from None


def _score(name: str, written: _WrittenScore) -> Score:
    sections = {}
    for title, table in written.sections.items():
        with within(f"section {title}"):
            sections[title] = _section(title, _converted(table, _WrittenSection), written.beats)
    parts: list[Part] = []
    for title, table in written.parts.items():
        with within(f"part {title}"):
            part = _part(title, _converted(table, _WrittenPart), sections, written.beats)
            if part.follows and part.follows not in [earlier.name for earlier in parts]:
                raise NotationError(f"it follows {part.follows!r}, which is not a part above it.")
            parts.append(part)
    turns = written.form.split() or [""]
    form = tuple(Turn(sections[_known("form", t.strip("()"), sections)], t.startswith("(")) for t in turns)
    timing = written.bpm, written.beats, written.swing
    return Score(name, read_key(written.key), *timing, written.room_s, written.once, form, tuple(parts))


def _section(name: str, written: _WrittenSection, bar_beats: int) -> Section:
    bars = written.chords.count("|") + 1
    with within("chords"):
        changes = read_chords(written.chords, bar_beats)
    lines = {}
    for title, text in written.lines.items():
        with within(f"line {title}"):
            lines[title] = read_line(text, bar_beats, bars)
    return Section(name, bars, changes, lines)


def _part(name: str, written: _WrittenPart, sections: dict[str, Section], bar_beats: int) -> Part:
    def patterns(field: str, read: Callable[[str, int], Pattern]) -> tuple[Pattern, ...]:
        found = []
        for number, text in enumerate(getattr(written, field), 1):
            with within(f"{field} {number}"):
                found.append(read(text, bar_beats))
        return tuple(found)

    if (needed := _NEEDS.get(written.player)) and not getattr(written, needed):
        raise NotationError(f"it has nothing to play. Give it {needed}.")
    if written.player == "melody":
        _known("line", written.line, {line for section in sections.values() for line in section.lines})
    if not (layers := range(written.layer, (written.until or 16) + 1)):
        raise NotationError(f"it leaves after layer {written.until}, before it joins at {written.layer}.")
    if read_pitch(written.low) > read_pitch(written.high):
        raise NotationError(f"its low note is above its high one, {written.high}.")
    return Part(
        name=name,
        instrument=_known("instrument", written.instrument, band()),
        player=_known("player", written.player, players()),
        seat=Seat(written.level_db, written.pan, written.room, written.echo),
        layers=layers,
        sections=frozenset(_known("sections", title, sections) for title in written.sections or sections),
        force=written.force,
        loose_ms=written.loose_ms,
        legato=written.legato,
        transpose=written.transpose,
        variety=written.variety,
        line=written.line,
        rests=written.rests,
        follows=written.follows,
        low=read_pitch(written.low),
        high=read_pitch(written.high),
        steps=patterns("steps", read_steps),
        fills=patterns("fills", read_steps),
        figures=patterns("figures", read_figure),
        options=written.options,
    )


def _converted(table: object, kind: type[_Table]) -> _Table:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        raise NotationError(f"{str(error).replace('$.', '')}.") from None


def _known(field: str, name: str, names: Collection[str]) -> str:
    if name not in names:
        raise NotationError(f"{field}: {name!r} is not known. Choose from: {', '.join(sorted(names))}.")
    return name
