"""A replay is a starting save, the balance and the commands, with digests along the way."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from floe import __version__
from floe.content.files import BadInputError, decode_text, read_bytes
from floe.content.rulebook import load_rulebook
from floe.save.cafe.format import CafeContents
from floe.save.format import AnyContents, Contents, DamagedSaveError, NewerSaveError, encode, from_document
from floe.save.shift import ShiftContents
from floe.save.snapshot import capture, restore
from floe.sim.balance import Balance
from floe.sim.cafe.game import Cafe, CafeCommand
from floe.sim.core.difficulty import SetDifficulty
from floe.sim.core.units import Ms
from floe.sim.game import Command, Game, Rulebook
from floe.sim.shift.commands import ShiftCommand
from floe.sim.shift.game import Shift

MOST_REPLAY_BYTES = 64_000_000
MOST_MS_BETWEEN_MARKS = 60_000
_MARK_DIGITS = 16

# In a report that was saved as a file.
_ZIP_START, _IN_A_REPORT = b"PK\x03\x04", "replay.json"

C = TypeVar("C")
# A time, and the start of the digest then.
Mark = tuple[Ms, str]


class _Header(Struct):
    """The part that every version can read."""

    replay: int
    version: str
    start: Any


class _Replay(_Header, Generic[C]):
    fingerprint: str
    balance: Balance
    commands: list[tuple[Ms, C]]
    marks: Annotated[list[Mark], Meta(min_length=1)]
    # The digest after the last command, if no mark could follow that.
    end: str = ""


_REPLAYS: dict[type[AnyContents], type[_Replay[Any]]] = {
    Contents: _Replay[Command | SetDifficulty],
    CafeContents: _Replay[CafeCommand | SetDifficulty],
    ShiftContents: _Replay[ShiftCommand | SetDifficulty],
}


@dataclass(frozen=True)
class Verdict:
    game: Game | Cafe | Shift
    # The time of the first digest that differed, and of the last that matched.
    differs_at: Ms | None = None
    matched_at: Ms | None = None


class Recorder:
    def __init__(self, game: Game | Cafe | Shift) -> None:
        self._game, self._start = game, encode(capture(game))
        self._commands: list[tuple[Ms, Any]] = []
        self._marks: list[Mark] = []
        game.journal = self._commands
        self.mark()

    def mark(self) -> None:
        """Note the digest. Call it at least once a game minute, before any command of the same instant."""
        self._marks.append(mark_of(self._game))

    def encode(self) -> bytes:
        return encode_replay(self._start, self._game.rules, self._commands, self._marks)


def mark_of(game: Game | Cafe | Shift) -> Mark:
    return game.now, game.digest()[:_MARK_DIGITS]


def encode_replay(
    save: bytes, rules: Rulebook, commands: list[tuple[Ms, Any]], marks: list[Mark], end: str = ""
) -> bytes:
    start = msgspec.Raw(save.strip())
    replay = _Replay(1, __version__, start, rules.fingerprint, rules.balance, commands, marks, end)
    return msgspec.json.encode(replay) + b"\n"


def rerun(path: Path) -> Verdict:
    document, start = _read(path)
    try:
        if document["version"] != __version__:
            raise _made_elsewhere(path, f"version {document['version']}")
        replay = msgspec.convert(document, _REPLAYS[type(start)])
    except msgspec.ValidationError as error:
        raise BadInputError(f"{path}: this replay is damaged ({error}). Record it again.") from error
    game = restore(start, load_rulebook(replay.balance))
    if game.rules.fingerprint != replay.fingerprint:
        raise _made_elsewhere(path, "other rules, map or balance than it names")

    # A mark comes before the commands of the same instant.
    steps = sorted(
        [*replay.marks, *replay.commands], key=lambda step: (step[0], not isinstance(step[1], str))
    )
    matched_at = None
    for time, step in steps:
        if not 0 <= time - game.now <= MOST_MS_BETWEEN_MARKS:
            raise BadInputError(f"{path}: this replay is damaged (it jumps to {time} ms). Record it again.")
        game.advance(time - game.now)
        if not isinstance(step, str):
            game.send(step)
        elif game.digest()[:_MARK_DIGITS] == step:
            matched_at = time
        else:
            return Verdict(game, time, matched_at)
    return Verdict(game) if game.digest().startswith(replay.end) else Verdict(game, game.now, matched_at)


def starting_save(path: Path) -> AnyContents | None:
    """The save that a replay of any version starts from, or None if the file is not a replay."""
    try:
        document = _parse(path)
    except BadInputError:
        return None
    return _read(path)[1] if isinstance(document, dict) and "replay" in document else None


def _parse(path: Path) -> Any:
    data = read_bytes(path, MOST_REPLAY_BYTES)
    try:
        return msgspec.json.decode(decode_text(_unpack(path, data) if data.startswith(_ZIP_START) else data))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInputError(
            f"{path}: this is not a whole replay ({error}). Make one with --record."
        ) from error


def _unpack(path: Path, report: bytes) -> bytes:
    import zipfile

    try:
        with zipfile.ZipFile(io.BytesIO(report)) as archive, archive.open(_IN_A_REPORT) as file:
            return file.read(MOST_REPLAY_BYTES)
    except KeyError as error:
        raise BadInputError(
            f"{path}: this report has no replay, since it was made on the title screen or without the game "
            "state. Unzip it to read the note."
        ) from error
    # Each way of packing has errors of its own.
    except Exception as error:
        raise BadInputError(f"{path}: this report cannot be unzipped ({error}). Ask for it again.") from error


def _read(path: Path) -> tuple[dict[str, Any], AnyContents]:
    document = _parse(path)
    try:
        return document, from_document(msgspec.convert(document, _Header).start)
    except (msgspec.ValidationError, DamagedSaveError) as error:
        raise BadInputError(
            f"{path}: this is not a whole replay ({error}). Make one with --record."
        ) from error
    except NewerSaveError as error:
        raise BadInputError(
            f"{path}: this replay is from a newer version: {error}. Update the game."
        ) from error


def _made_elsewhere(path: Path, made_with: str) -> BadInputError:
    return BadInputError(
        f"{path}: this replay was recorded with {made_with}, and this is version {__version__}. "
        "Run it on the version that made it, or open its starting save with --start."
    )
