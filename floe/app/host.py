"""What the app gives a mode: the things that all of them share, and the ways out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Any

from floe.app.absence import Absence
from floe.app.graphics import GraphicsSwitch
from floe.app.keeper import Keeper
from floe.app.sceneries import Sceneries
from floe.app.shell import Shell
from floe.app.sound import Sound
from floe.content.text import Words
from floe.render.renderer import Renderer
from floe.render.stagecraft import Stagecraft
from floe.save.settings import Settings
from floe.save.slot import Store
from floe.sim.core.units import Money
from floe.sim.game import Rulebook
from floe.ui.frame import Ui
from floe.ui.hud.news import News
from floe.ui.panel import Panels

if TYPE_CHECKING:
    from floe.app.modes.mode import Mode

# Takes a shift's score, and gives the tip that it earned, or None if none was on offer.
Tipper = Callable[[int], Money | None]


class Host(ABC):
    shell: Shell
    ui: Ui
    words: Words
    rules: Rulebook
    settings: Settings
    keeper: Keeper
    absence: Absence
    sound: Sound
    news: News
    # The app's own stack, which holds the game still. A mode keeps another for panels that do not.
    panels: Panels
    renderer: Renderer
    craft: Stagecraft
    sceneries: Sceneries
    graphics: GraphicsSwitch

    @abstractmethod
    def pause(self) -> None: ...

    @abstractmethod
    def open_settings(self, unfolded: str = "") -> None: ...

    @abstractmethod
    def open_difficulty(self) -> None: ...

    @abstractmethod
    def open_scoreboard(self) -> None: ...

    @abstractmethod
    def start_over(self, slot: Store[Any]) -> None:
        """Erase a slot, here and in the cloud."""

    @abstractmethod
    def save(self) -> object: ...

    @abstractmethod
    def save_then(self, leave: Callable[[], None]) -> None:
        """Leaving a game that could not be saved takes asking twice."""

    @abstractmethod
    def enter(self, make: "Callable[[], Mode[Any]]") -> None:
        """Put a mode whose scenery is built in place of the one on the screen."""

    @abstractmethod
    def wait_for(self, steps: Iterator[float], doing: str) -> bool:
        """Do work that the mode cannot be drawn without. True if it has to go on behind the loading screen.

        The mode is then off the screen, and held as it is, until the work is done.
        """

    @abstractmethod
    def show_title(self) -> None: ...

    @abstractmethod
    def open_slot(self, number: int) -> None: ...

    @abstractmethod
    def open_cafe(self) -> None: ...

    @abstractmethod
    def open_shift(self, tipper: Tipper | None = None) -> None:
        """The mode on the screen waits as it is. `tipper` is told the score of each shift."""

    @abstractmethod
    def go_back(self) -> None:
        """To the mode that is waiting, or else to the title."""

    @abstractmethod
    def quit(self) -> None: ...
