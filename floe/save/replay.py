"""A replay is a starting save, the balance and the commands, with digests along the way."""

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
from floe.sim.core.units import Ms
from floe.sim.game import Command, Game
from floe.sim.shift.commands import ShiftCommand
from floe.sim.shift.game import Shift

MOST_REPLAY_BYTES = 64_000_000
_MOST_MS_BETWEEN_MARKS = 60_000
_MARK_DIGITS = 16

C = TypeVar("C")


class _Header(Struct):
    """The part that every version can read."""

    replay: int
    version: str
    start: Any


class _Replay(_Header, Generic[C]):
    fingerprint: str
    balance: Balance
    commands: list[tuple[Ms, C]]
    marks: Annotated[list[tuple[Ms, str]], Meta(min_length=1)]


_REPLAYS: dict[type[AnyContents], type[_Replay[Any]]] = {
    Contents: _Replay[Command],
    CafeContents: _Replay[CafeCommand],
    ShiftContents: _Replay[ShiftCommand],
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
        self._marks: list[tuple[Ms, str]] = []
        game.journal = self._commands
        self.mark()

    def mark(self) -> None:
        """Note the digest. Call it at least once a game minute, before any command of the same instant."""
        self._marks.append((self._game.now, self._game.digest()[:_MARK_DIGITS]))

    def encode(self) -> bytes:
        rules, start = self._game.rules, msgspec.Raw(self._start.strip())
        replay = _Replay(1, __version__, start, rules.fingerprint, rules.balance, self._commands, self._marks)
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
        if not 0 <= time - game.now <= _MOST_MS_BETWEEN_MARKS:
            raise BadInputError(f"{path}: this replay is damaged (it jumps to {time} ms). Record it again.")
        game.advance(time - game.now)
        if not isinstance(step, str):
            game.send(step)
        elif game.digest()[:_MARK_DIGITS] == step:
            matched_at = time
        else:
            return Verdict(game, time, matched_at)
    return Verdict(game)


def starting_save(path: Path) -> AnyContents | None:
    """The save that a replay of any version starts from, or None if the file is not a replay."""
    try:
        document = _parse(path)
    except BadInputError:
        return None
    return _read(path)[1] if isinstance(document, dict) and "replay" in document else None


def _parse(path: Path) -> Any:
    try:
        return msgspec.json.decode(decode_text(read_bytes(path, MOST_REPLAY_BYTES)))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise BadInputError(
            f"{path}: this is not a whole replay ({error}). Make one with --record."
        ) from error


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
