"""The save file: progress, which migrates for ever, and the moment, which is used only if it still fits.

These structs are the stored format, and share nothing with the live world's. To change one, raise FORMAT
and add a migration.
"""

from dataclasses import dataclass
from hashlib import sha256
from typing import Annotated, Any

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType, field

from floe import __version__
from floe.content.files import decode_text
from floe.save.migrations import FORMAT, migrate

MOST_SAVE_BYTES = 4_000_000

Whole = Annotated[int, Meta(ge=0)]
Level = Annotated[int, Meta(ge=1, le=200)]
Goods = dict[str, Annotated[int, Meta(ge=1, le=1_000_000)]]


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
    played_ms: Annotated[int, Meta(ge=0, le=2**52)]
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


class Moment(Struct):
    fingerprint: str
    # Read only when the fingerprint matches, since its shape is whatever the rules' actors are.
    state: Any


class Contents(Struct):
    progress: Progress
    moment: Moment | None = None
    # What the tutorial has taught. None in a save that no tutorial has watched.
    lessons: list[str] | None = None
    # How the player dresses, by the names of the wardrobe.
    look: dict[str, str] = {}
    saved_at: float = 0


@dataclass(frozen=True)
class _Envelope:
    format: int
    checksum: str
    contents: dict[str, Any]


def encode(contents: Contents) -> bytes:
    body = msgspec.to_builtins(contents, str_keys=True)
    envelope = {"format": FORMAT, "version": __version__, "checksum": checksum(body), "contents": body}
    return msgspec.json.encode(envelope) + b"\n"


def decode(data: bytes) -> Contents:
    try:
        document = msgspec.json.decode(decode_text(data))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise DamagedSaveError(f"it is cut short or is not JSON ({error})") from error
    return from_document(document)


def from_document(document: Any) -> Contents:
    # Asked first, since a later format may be laid out or summed in another way.
    if isinstance(document, dict) and isinstance(document.get("format"), int) and document["format"] > FORMAT:
        raise NewerSaveError(f"its format is {document['format']}, and this version reads up to {FORMAT}")
    try:
        envelope = msgspec.convert(document, _Envelope)
        if envelope.format < 1 or checksum(envelope.contents) != envelope.checksum:
            raise DamagedSaveError("its checksum does not match what it holds")
        return msgspec.convert(migrate(envelope.contents, envelope.format), Contents, str_keys=True)
    except (msgspec.ValidationError, RecursionError) as error:
        raise DamagedSaveError(f"it is not laid out as a save ({error})") from error


def checksum(body: Any) -> str:
    """Of the values rather than the bytes, so a file that an editor has only re-indented still opens."""
    return sha256(msgspec.json.encode(body, order="sorted")).hexdigest()
