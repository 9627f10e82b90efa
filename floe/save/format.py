"""The save file: progress, which migrates for ever, and the moment, which is used only if it still fits.

Every game's save has the same envelope. These structs are the campaign's stored format, and share nothing
with the live world's. To change a field, add a migration. `limits.py` says how large what grows may be.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field

from floe import __version__
from floe.content.files import decode_text
from floe.save.cafe.format import CafeContents
from floe.save.difficulty import StoredDifficulty
from floe.save.evening import StoredEvening
from floe.save.limits import excesses_in_a_cafe, excesses_in_a_campaign
from floe.save.migrations import CAFE_STEPS, STEPS, Step, migrate
from floe.save.moment import Moment, is_sealed, moment_of
from floe.save.shift import ShiftContents

MOST_SAVE_BYTES = 4_000_000

Whole = Annotated[int, Meta(ge=0)]
Level = Annotated[int, Meta(ge=1, le=200)]
Goods = dict[str, Annotated[int, Meta(ge=1)]]


class DamagedSaveError(Exception):
    """The bytes are not a whole save. The message says why."""


class NewerSaveError(Exception):
    """A later version of the game wrote this."""


class Holding(Struct, omit_defaults=True):
    home: str
    goods: Goods = {}
    cents: Whole = 0


class Belongings(Struct):
    """What is in one place."""

    stocks: dict[str, Goods]
    tills_cents: dict[str, list[Whole]]
    held: list[Holding]
    crops_ripe_ms: dict[str, list[Whole]] = {}
    # The place that the player is not in runs a moment behind.
    behind_ms: Annotated[int, Meta(ge=0, le=60_000)] = 0


class CookingGame(Struct):
    stars: Annotated[list[Annotated[int, Meta(ge=0, le=3)]], Meta(max_length=3)] = []
    played: Whole = 0
    bonus_percent: Whole = 0
    bonus_ends_ms: Whole = 0


class Progress(Struct):
    seed: int
    dice: dict[str, Whole]
    stage: Annotated[int, Meta(ge=1, le=3)]
    played_ms: Whole
    cash_cents: Whole
    spent_cents: Whole
    earned_cents: Whole
    most_held_cents: Whole
    recent_cents: dict[int, Whole]
    tally: dict[str, Whole]
    levels: dict[str, Level]
    part_paid_cents: dict[str, Whole]
    unlocked: list[str]
    reviews: list[Annotated[int, Meta(ge=1, le=5)]]
    shore: Belongings
    cellar: Belongings
    away_ms: Whole = 0
    cents_by_minute: dict[int, Whole] = {}
    is_below: bool = False
    rent_cents: Whole = 0
    cut_cents: Whole = 0
    sales_cents: dict[str, Whole] = {}
    fights: Whole = 0
    cooking: CookingGame = field(default_factory=CookingGame)
    # On the shore's clock. Left out until a chef's shift has paid.
    tipped_at_ms: Whole | UnsetType = UNSET
    evening: StoredEvening = field(default_factory=StoredEvening)
    # Left out on Standard.
    difficulty: StoredDifficulty | UnsetType = UNSET

    def __post_init__(self) -> None:
        if [gold in self.levels for gold in ("restaurant", "buy_in")] != [self.stage > 1, self.stage > 2]:
            raise ValueError(f"its purchases are not those of stage {self.stage}")


class Contents(Struct):
    progress: Progress
    moment: Moment | None = None
    # What the tutorial has taught. None in a save that no tutorial has watched.
    lessons: list[str] | None = None
    # How the player dresses, by the names of the wardrobe.
    look: dict[str, str] = {}
    saved_at: float = 0
    # It stays off the scoreboard: see `ranking.py`.
    is_unranked: bool = False


AnyContents = Contents | CafeContents | ShiftContents

# By the name that an envelope gives its game: the contents, and the steps from each older format.
_CAMPAIGN = "campaign"
_GAMES: dict[str, tuple[type[AnyContents], Sequence[Step]]] = {
    _CAMPAIGN: (Contents, STEPS),
    "cafe": (CafeContents, CAFE_STEPS),
    "shift": (ShiftContents, ()),
}


@dataclass(frozen=True)
class _Envelope:
    format: int
    checksum: str
    contents: dict[str, Any]
    game: str = _CAMPAIGN


def encode(contents: AnyContents) -> bytes:
    game, steps = next((game, steps) for game, (kind, steps) in _GAMES.items() if isinstance(contents, kind))
    body = msgspec.to_builtins(contents, str_keys=True)
    if contents.moment is None and _excess(type(contents), body):
        # A moment that fits no rules, for the sake of its seal.
        body["moment"] = msgspec.to_builtins(moment_of(None, "", body["progress"]))
    envelope = {"game": game, "format": len(steps) + 1, "version": __version__, "checksum": checksum(body)}
    return msgspec.json.encode(envelope | {"contents": body}) + b"\n"


def decode(data: bytes) -> AnyContents:
    try:
        document = msgspec.json.decode(decode_text(data))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedSaveError(f"it is cut short or is not JSON ({error})") from error
    return from_document(document)


def from_document(document: Any) -> AnyContents:
    # Asked first, since a later format may be laid out or summed in another way.
    if isinstance(document, dict):
        _refuse_if_newer(document.get("game", _CAMPAIGN), document.get("format"))
    try:
        envelope = msgspec.convert(document, _Envelope)
        is_known = envelope.format >= 1 and envelope.game in _GAMES
        if not is_known or checksum(envelope.contents) != envelope.checksum:
            raise DamagedSaveError("its checksum does not match what it holds")
        kind, steps = _GAMES[envelope.game]
        body = migrate(envelope.contents, envelope.format, steps)
        contents = msgspec.convert(body, kind, str_keys=True)
        is_as_written = contents.moment and is_sealed(contents.moment, envelope.contents.get("progress"))
        if not is_as_written and (excess := _excess(kind, body)):
            raise DamagedSaveError(f"it is not laid out as a save ({excess})")
    except (msgspec.ValidationError, RecursionError) as error:
        raise DamagedSaveError(f"it is not laid out as a save ({error})") from error
    return contents


def _excess(kind: type[AnyContents], body: dict[str, Any]) -> str:
    if kind is ShiftContents:
        return ""
    return next((excesses_in_a_campaign if kind is Contents else excesses_in_a_cafe)(body["progress"]), "")


def _refuse_if_newer(game: object, written_as: object) -> None:
    if isinstance(game, str) and isinstance(written_as, int):
        latest = len(_GAMES.get(game, _GAMES[_CAMPAIGN])[1]) + 1
        if written_as > latest:
            raise NewerSaveError(f"its format is {written_as}, and this version reads up to {latest}")


def checksum(body: Any) -> str:
    """Of the values rather than the bytes, so a file that an editor has only re-indented still opens."""
    return sha256(msgspec.json.encode(body, order="sorted")).hexdigest()
