"""The form of the scripts in `content/scenes/`."""

from functools import cache
from typing import Literal

import msgspec
from msgspec import Struct

from floe.content.files import read_folder
from floe.content.folders import CONTENT
from floe.view.camera import HEADING, PITCH
from floe.view.motion import Vector

# The numbers that a script can turn. The stage is drawn from them alone, so a scene can be skipped or
# posed at any point. All start at 0.
Dial = Literal[
    "directed",  # how far the shot has taken over from the game's own camera
    "bars",
    "black",
    "iris",  # 1 is shut
    "flash",
    "shake",
    "night",
    "lid",  # the hatch, in degrees
    "eyes",
    "glow",  # light from under the hatch
    "smoke",  # from the burst at 0 until it has cleared at 1
    "shade",  # 1 makes a silhouette
    "spotlight",
    "suitcase",
    "hush",  # takes the fight's crowd out of the shot
    "slot",  # in the Undertow's door, and then the door itself, and the club's pair
    "door",
    "doors",
    "in_hand",  # brings the matchbook from its mark up to the camera
    "book_turn",  # this and the next in degrees
    "book_tilt",
    "dim",  # darkens all that is behind it
]


class Shot(Struct, frozen=True, forbid_unknown_fields=True):
    at: Vector
    distance: float
    heading: float = HEADING
    pitch: float = PITCH


class Mark(Struct, frozen=True, forbid_unknown_fields=True):
    # Left out, it is where the player really stands.
    at: Vector | None = None
    # In degrees, once they have stopped walking.
    facing: float | None = None


class Choice(Struct, frozen=True, forbid_unknown_fields=True):
    says: str
    then: str


class Beat(Struct, frozen=True, forbid_unknown_fields=True):
    """Everything in a beat starts together. One with a line or a card lasts until the player goes on."""

    # How long its moves take, and how long until the next beat, if that is not the same.
    s: float = 0
    wait: float | None = None
    shot: Shot | None = None
    dials: dict[Dial, float] = {}
    marks: dict[str, Mark] = {}
    # Each actor's gesture, until they are given another.
    acts: dict[str, str] = {}
    exits: tuple[str, ...] = ()
    cue: str = ""
    # What it changes in the game. This is done even when the scene is skipped.
    does: str = ""
    who: str = ""
    # Of a speaker whom the place itself draws, for this line.
    gesture: str = ""
    says: str = ""
    choices: tuple[Choice, ...] = ()
    card: str = ""
    # The actor that the player is given to turn over, until they pocket it.
    hands: str = ""


class Script(Struct, frozen=True, forbid_unknown_fields=True):
    beats: tuple[Beat, ...]
    # The prop that its places are measured from. Left out, they are the map's.
    on: str = ""
    # The script that follows without a break.
    then: str = ""


@cache
def load_scripts() -> dict[str, Script]:
    return msgspec.convert(read_folder(CONTENT / "scenes"), dict[str, Script])
