"""What is kept on the device rather than in a save."""

import contextlib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from floe.content.files import BadInputError, decode_text, read_bytes
from floe.save.disk import set_aside

SETTINGS_FILE = "settings.json"
_MOST_BYTES = 1_000_000

Graphics = Literal["auto", "low", "high"]
Volume = Annotated[int, Meta(ge=1, le=10)]
Score = Annotated[int, Meta(ge=0, le=10**12)]


class Settings(Struct):
    """Every field has a default and unknown ones are ignored, so old and new files both open."""

    graphics: Graphics = "auto"
    effects_volume: Volume = 7
    effects_muted: bool = False
    buy_button: bool = True
    toggle_buy: bool = False
    time_away: bool = True
    modifiers_folded: bool = False
    controls_seen: bool = False
    lessons: list[str] = []
    look: dict[str, str] = {}
    ambience_volume: Volume = 7
    ambience_muted: bool = False
    music_volume: Volume = 7
    music_muted: bool = False
    mute_unfocused: bool = True
    # Sushi Chef's best scores, alone and together.
    best_solo: Score = 0
    best_coop: Score = 0
    gambling_and_drinking: bool = True
    reduced_motion: bool = False
    # The cloud's address. With none, the game makes no connection.
    server: str = ""
    reports_known: bool = False


def encode_settings(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"


def load_settings(folder: Path) -> tuple[Settings, bool]:
    """The settings, and whether any were damaged. Those fall back to their defaults; the file is kept."""
    path = folder / SETTINGS_FILE
    try:
        if not path.exists():
            return Settings(), False
        stored = msgspec.json.decode(decode_text(read_bytes(path, _MOST_BYTES)), type=dict[str, Any])
    except (BadInputError, OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        stored = None
    sound = {key: value for key, value in (stored or {}).items() if _is_valid(key, value)}
    if damaged := sound != stored:
        _keep(path)
    return msgspec.convert(sound, Settings), damaged


def _is_valid(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings)
    except msgspec.ValidationError:
        return False
    return True


def _keep(path: Path) -> None:
    with contextlib.suppress(OSError):
        set_aside(path, "damaged")
