"""What can be rebound, and where it starts. Keys are named for where they sit on a US keyboard."""

import sys
from enum import Flag, auto
from typing import NamedTuple

from floe.input.intent import Action


class Place(Flag):
    """Two controls can share a key or a button if they have no place in common."""

    CAMPAIGN = auto()
    CAFE = auto()
    # Build has two, since what turns a piece may also be what opened Build.
    TOOLS = auto()
    FLOOR = auto()
    KITCHEN = auto()


class Control(NamedTuple):
    # One of these is empty where that device has no use for the control, or a fixed way to do it.
    key: str
    button: str
    places: Place
    # Sushi Chef reads its own from the strokes, since it matters whose hand it was.
    action: Action | None = None


_BUILD = Place.TOOLS | Place.FLOOR
_WHOLE_CAFE = Place.CAFE | _BUILD
_MENUS = Place.CAMPAIGN | _WHOLE_CAFE

PAGES: dict[str, dict[str, Control]] = {
    "general": {
        "up": Control("w", "dpad_up", _MENUS, Action.UP),
        "left": Control("a", "dpad_left", _MENUS, Action.LEFT),
        "down": Control("s", "dpad_down", _MENUS, Action.DOWN),
        "right": Control("d", "dpad_right", _MENUS, Action.RIGHT),
        "main": Control("e", "face_a", _MENUS, Action.MAIN),
        "back": Control("", "face_b", _MENUS, Action.BACK),
        "next": Control("tab", "", _MENUS, Action.NEXT),
        "fold": Control("q", "face_y", _MENUS, Action.FOLD),
        "books": Control("b", "face_x", Place.CAMPAIGN, Action.BOOKS),
        "pause": Control("p", "start", _MENUS | Place.KITCHEN, Action.PAUSE),
    },
    "cafe": {
        "build": Control("b", "face_x", Place.CAFE | Place.TOOLS, Action.BUILD),
        "turn": Control("r", "face_x", Place.FLOOR, Action.TURN),
        "sell": Control("x", "back", _BUILD, Action.SELL),
        "undo": Control("", "lshoulder", _BUILD, Action.UNDO),
        "redo": Control("", "rshoulder", _BUILD, Action.REDO),
        "heat": Control("h", "lstick", _WHOLE_CAFE, Action.HEAT),
        "still": Control("space", "", Place.CAFE, Action.STILL),
        # Someone who is watching a bot uses these two in the campaign as well.
        "slower": Control(",", "lshoulder", Place.CAFE, Action.SLOWER),
        "faster": Control(".", "rshoulder", Place.CAFE, Action.FASTER),
        "zoom_in": Control("=", "rtrigger", _WHOLE_CAFE, Action.ZOOM_IN),
        "zoom_out": Control("-", "ltrigger", _WHOLE_CAFE, Action.ZOOM_OUT),
    },
    # The first cook's keys lie under a left hand, and the second's under a right.
    "kitchen": {
        "rice": Control("a", "dpad_left", Place.KITCHEN),
        "nori": Control("s", "dpad_down", Place.KITCHEN),
        "take_back": Control("d", "lshoulder", Place.KITCHEN),
        "salmon": Control("j", "face_x", Place.KITCHEN),
        "tuna": Control("k", "face_y", Place.KITCHEN),
        "shrimp": Control("l", "face_b", Place.KITCHEN),
        "avocado": Control("i", "dpad_right", Place.KITCHEN),
        "rack": Control("u", "dpad_up", Place.KITCHEN),
        "board": Control("enter", "face_a", Place.KITCHEN),
        "second_takes_back": Control("backspace", "", Place.KITCHEN),
        # Under anybody's thumb, so it works only for a cook who is alone.
        "serve_alone": Control("space", "", Place.KITCHEN),
    },
}
CONTROLS = {name: control for page in PAGES.values() for name, control in page.items()}
WALKING = ("up", "left", "down", "right")

# These always work the menus, so that no choice of keys can lock the player out.
FIXED_KEYS: dict[str, tuple[Action, ...]] = {
    "arrow_up": (Action.UP,),
    "arrow_down": (Action.DOWN,),
    "arrow_left": (Action.LEFT,),
    "arrow_right": (Action.RIGHT,),
    "enter": (Action.MAIN,),
    "escape": (Action.BACK, Action.PAUSE),
    "f11": (Action.FULLSCREEN,),
}
# These work until the player finds another use for them.
SPARE_KEYS = {"space": Action.MAIN, "tab": Action.NEXT, "delete": Action.SELL}
# A gamepad has no Tab, so its up and down also step through a list.
ALSO_ON_A_PAD = {"up": Action.PREVIOUS, "down": Action.NEXT}

# With Ctrl, or a Mac's Command. These go by the letter on the key, as in every other program.
SHORTCUTS = {"z": Action.UNDO, "y": Action.REDO}
# Likewise, for someone who is typing. On Windows the engine types out the clipboard by itself.
TYPING_SHORTCUTS = {"a": "select_all"} | ({} if sys.platform == "win32" else {"v": "paste"})
SHORTCUT_KEYS = ("lcontrol", "rcontrol", "lmeta", "rmeta")
SHIFT_KEYS = ("lshift", "rshift")
# Those that type no character, but matter to someone who is typing.
EDITING_KEYS = (
    "backspace",
    "delete",
    "home",
    "end",
    "enter",
    "escape",
    "tab",
    "f1",
    "arrow_up",
    "arrow_down",
    "arrow_left",
    "arrow_right",
)

KEYS = (
    *"abcdefghijklmnopqrstuvwxyz0123456789`-=[]\\;',./<",
    *(f"f{number}" for number in range(1, 13)),
    *("space", "tab", "enter", "backspace", "insert", "delete", "home", "end", "page_up", "page_down"),
    *("arrow_up", "arrow_down", "arrow_left", "arrow_right", "lshift", "rshift", "lalt", "ralt"),
)
BUTTONS = (
    *("dpad_up", "dpad_down", "dpad_left", "dpad_right", "face_a", "face_b", "face_x", "face_y"),
    *("lshoulder", "rshoulder", "ltrigger", "rtrigger", "lstick", "rstick", "start", "back"),
)
