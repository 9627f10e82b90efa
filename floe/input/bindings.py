"""Which button does what. Keys are named for where they sit on a US keyboard, whatever they print."""

import sys

from floe.input.intent import Action

KEYS: dict[str, tuple[Action, ...]] = {
    "w": (Action.UP,),
    "s": (Action.DOWN,),
    "a": (Action.LEFT,),
    "d": (Action.RIGHT,),
    "arrow_up": (Action.UP,),
    "arrow_down": (Action.DOWN,),
    "arrow_left": (Action.LEFT,),
    "arrow_right": (Action.RIGHT,),
    "tab": (Action.NEXT,),
    "e": (Action.MAIN,),
    "enter": (Action.MAIN,),
    "space": (Action.MAIN,),
    "escape": (Action.BACK, Action.PAUSE),
    "p": (Action.PAUSE,),
    "q": (Action.FOLD,),
    "b": (Action.BOOKS, Action.BUILD),
    "h": (Action.HEAT,),
    "r": (Action.TURN,),
    "x": (Action.SELL,),
    "delete": (Action.SELL,),
    ",": (Action.SLOWER,),
    ".": (Action.FASTER,),
    "=": (Action.ZOOM_IN,),
    "-": (Action.ZOOM_OUT,),
}
# With Ctrl, or a Mac's Command. These go by the letter on the key, as in every other program.
SHORTCUTS = {"z": Action.UNDO, "y": Action.REDO}
# Likewise, for someone who is typing. On Windows the engine types out the clipboard by itself.
TYPING_SHORTCUTS = {"a": "select_all"} | ({} if sys.platform == "win32" else {"v": "paste"})
SHORTCUT_KEYS = ("lcontrol", "rcontrol", "lmeta", "rmeta")
SHIFT_KEYS = ("lshift", "rshift")
WALKING_KEYS = ("w", "a", "s", "d")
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

GAMEPAD: dict[str, tuple[Action, ...]] = {
    "dpad_up": (Action.UP, Action.PREVIOUS),
    "dpad_down": (Action.DOWN, Action.NEXT),
    "dpad_left": (Action.LEFT,),
    "dpad_right": (Action.RIGHT,),
    "face_a": (Action.MAIN,),
    "face_b": (Action.BACK,),
    "face_x": (Action.BOOKS, Action.BUILD, Action.TURN),
    "face_y": (Action.FOLD,),
    "start": (Action.PAUSE,),
    "back": (Action.SELL,),
    "lstick": (Action.HEAT,),
    "lshoulder": (Action.UNDO, Action.SLOWER),
    "rshoulder": (Action.REDO, Action.FASTER),
    "ltrigger": (Action.ZOOM_OUT,),
    "rtrigger": (Action.ZOOM_IN,),
}
