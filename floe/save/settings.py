"""What is kept on the device rather than in a save."""

import contextlib
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from floe.content.files import BadInputError, decode_text, read_bytes
from floe.save.difficulty import StoredDifficulty
from floe.save.disk import set_aside

SETTINGS_FILE = "settings.json"
_MOST_BYTES = 1_000_000

Graphics = Literal["auto", "low", "high"]
Step = Annotated[int, Meta(ge=1, le=10)]
# These are in per cent.
UiScale = Literal[100, 125, 150, 175, 200]
GameSpeed = Literal[50, 75, 100, 150, 200]
RenderScale = Literal[50, 75, 100]
ReadingTime = Literal[100, 200, 400]
# Frames a second, or 0 for no limit.
FrameCap = Literal[30, 60, 120, 144, 240, 0]
Score = Annotated[int, Meta(ge=0, le=10**12)]


class Settings(Struct):
    """Every field has a default and unknown ones are ignored, so old and new files both open."""

    graphics: Graphics = "auto"
    effects_volume: Step = 7
    effects_muted: bool = False
    buy_button: bool = True
    toggle_buy: bool = False
    time_away: bool = True
    modifiers_folded: bool = False
    controls_seen: bool = False
    lessons: list[str] = []
    look: dict[str, str] = {}
    ambience_volume: Step = 7
    ambience_muted: bool = False
    music_volume: Step = 7
    music_muted: bool = False
    mute_unfocused: bool = True
    # Sushi Chef's best scores, alone and together, on Standard.
    best_solo: Score = 0
    best_coop: Score = 0
    gambling_and_drinking: bool = True
    reduced_motion: bool = False
    # The cloud's address. With none, the game makes no connection.
    server: str = ""
    reports_known: bool = False
    reduced_flashes: bool = False
    ui_scale: UiScale = 100
    game_speed: GameSpeed = 100
    pause_unfocused: bool = False
    toggle_cooking: bool = False
    toggle_walk: bool = False
    # The controls that have been rebound, and to what.
    keys: dict[str, str] = {}
    buttons: dict[str, str] = {}
    dead_zone: Step = 4
    stick_sensitivity: Step = 5
    fullscreen: bool = False
    vsync: bool = True
    frame_cap: FrameCap = 0
    render_scale: RenderScale = 100
    # Counted only until the player has been told where the support link is.
    minutes_played: Score = 0
    ballad_muted: bool = False
    reading_time: ReadingTime = 100
    # The last that was chosen. New games and Sushi Chef begin on it; a save has its own.
    difficulty: StoredDifficulty = "standard"
    # Sushi Chef's best scores on the other levels, under names such as `gentle_solo`.
    other_bests: dict[str, Score] = {}

    def best(self, difficulty: StoredDifficulty, is_coop: bool) -> int:
        if difficulty == "standard":
            return self.best_coop if is_coop else self.best_solo
        return self.other_bests.get(_name_of_a_best(difficulty, is_coop), 0)

    def keep_if_best(self, score: int, difficulty: StoredDifficulty, is_coop: bool) -> None:
        if score <= self.best(difficulty, is_coop):
            return
        if difficulty != "standard":
            self.other_bests = self.other_bests | {_name_of_a_best(difficulty, is_coop): score}
        elif is_coop:
            self.best_coop = score
        else:
            self.best_solo = score


def _name_of_a_best(difficulty: StoredDifficulty, is_coop: bool) -> str:
    return f"{difficulty}_{'coop' if is_coop else 'solo'}"


def encode_settings(settings: Settings) -> bytes:
    return msgspec.json.format(msgspec.json.encode(settings)) + b"\n"


def load_settings(folder: Path) -> tuple[Settings, bool]:
    """The settings, and whether any were damaged. Those fall back to their defaults; the file is kept."""
    settings, damaged = read_settings(folder)
    if damaged:
        keep_damaged_settings(folder)
    return settings, damaged


def read_settings(folder: Path) -> tuple[Settings, bool]:
    """Touches nothing, so it needs no hold on the folder."""
    path = folder / SETTINGS_FILE
    try:
        if not path.exists():
            return Settings(), False
        stored = msgspec.json.decode(decode_text(read_bytes(path, _MOST_BYTES)), type=dict[str, Any])
    except (BadInputError, OSError, msgspec.DecodeError, UnicodeError, RecursionError):
        stored = None
    sound = {key: value for key, value in (stored or {}).items() if _is_valid(key, value)}
    return msgspec.convert(sound, Settings), sound != stored


def _is_valid(key: str, value: object) -> bool:
    try:
        msgspec.convert({key: value}, Settings)
    except msgspec.ValidationError:
        return False
    return True


def keep_damaged_settings(folder: Path) -> None:
    with contextlib.suppress(OSError):
        set_aside(folder / SETTINGS_FILE, "damaged")
