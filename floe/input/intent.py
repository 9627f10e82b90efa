"""What the player asked for in one frame, whatever they asked with."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    # Step through a list that is open while the player can still walk.
    PREVIOUS = auto()
    NEXT = auto()
    MAIN = auto()
    BACK = auto()
    PAUSE = auto()
    FOLD = auto()
    BOOKS = auto()
    # The café's.
    HEAT = auto()
    TURN = auto()
    SELL = auto()
    UNDO = auto()
    REDO = auto()
    SLOWER = auto()
    FASTER = auto()
    ZOOM_IN = auto()
    ZOOM_OUT = auto()
    BUILD = auto()
    # Stops the café's clock, or starts it again.
    STILL = auto()
    FULLSCREEN = auto()


class Device(StrEnum):
    KEYS = "keys"
    MOUSE = "mouse"
    GAMEPAD = "gamepad"


class Stroke(NamedTuple):
    """A key that went down, or a button of the gamepad with this number."""

    button: str
    pad: int | None = None


@dataclass
class Intent:
    # Right and up on the screen, at most 1 long.
    move: tuple[float, float] = (0, 0)
    # The right stick, likewise.
    look: tuple[float, float] = (0, 0)
    # A walking key or the stick has just gone down. The arrows and the D-pad stay free for a panel.
    sets_off: bool = False
    pressed: set[Action] = field(default_factory=set)
    held: set[Action] = field(default_factory=set)
    # 1 to 9, or 0 for none.
    digit: int = 0
    # From (0, 0) at the window's top left to (1, 1).
    pointer: tuple[float, float] | None = None
    pointer_moved: bool = False
    # A quick click sets both the first and the last in one frame.
    pointer_pressed: bool = False
    pointer_held: bool = False
    pointer_released: bool = False
    # Notches of the wheel, towards the foot of a list.
    scroll: int = 0
    # In order and with repeats: characters as they were typed, and other keys by name, such as `backspace`.
    typed: list[str] = field(default_factory=list)
    # The right or the middle button is down, or Shift is.
    second_held: bool = False
    shift_held: bool = False
    # In order, for where it matters whose hand it was.
    strokes: list[Stroke] = field(default_factory=list)
    # How many gamepads are plugged in, which asks for nothing.
    pads: int = field(default=0, compare=False)
    # One that the player had been using has just been pulled out.
    lost_pad: bool = field(default=False, compare=False)
    # Another window has just come to the front.
    lost_focus: bool = False
    # The one last used, which prompts follow.
    device: Device = Device.KEYS
