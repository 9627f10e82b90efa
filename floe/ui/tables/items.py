"""The things that a table's bar can hold. Widths are in the interface's units."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from floe.kit.palette import Color
from floe.sim.core.units import Money
from floe.sim.game import Command


@dataclass(frozen=True)
class Chips:
    """The table's chips, the stake so far, and Clear and All in. With a `limit` those are Undo and Max."""

    limit: Money | None = None


@dataclass(frozen=True)
class Button:
    # What tests and the focus know it by.
    name: str
    text: str
    # A command is checked, to grey the button and say why, and then sent.
    does: Command | Callable[[], object]
    # A smaller line under the text, such as a price or what it pays.
    detail: str = ""
    icon: str = ""
    # Lines of small print, each with an icon, which make it taller.
    facts: Sequence[tuple[str, str]] = ()
    # It has the focus whenever it appears.
    is_main: bool = False
    # It takes a stake or a fee, so it is refused while the game cannot be saved.
    spends: bool = False
    # Why it cannot be pressed, in words, where no command says so.
    refusal: str = ""
    # One of a set of options, with a colour of its own.
    is_chosen: bool = False
    color: Color = ""
    # It can be pressed while the table's timeline is playing.
    is_eager: bool = False
    width: float = 132


@dataclass(frozen=True)
class Slider:
    """Whole numbers from `least` to `most`. Left and right move it by `step`, and up or Tab leaves it."""

    name: str
    text: str
    value: int
    least: int
    most: int
    change: Callable[[int], object]
    step: int = 1
    is_main: bool = False
    # What the main button does while the slider has the focus: the name of a button to press.
    confirms: str = ""
    width: float = 380


@dataclass(frozen=True)
class Readout:
    caption: str
    text: str
    icon: str = ""
    width: float = 132


Item = Chips | Button | Slider | Readout
