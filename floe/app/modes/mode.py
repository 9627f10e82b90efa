"""What the frame's tasks call, whichever game is on the screen."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, Generic, TypeVar

from floe.app.host import Host
from floe.input.intent import Intent
from floe.save.slot import Store
from floe.sim.core.events import Event
from floe.sim.core.playable import Playable
from floe.sim.game import Rulebook
from floe.ui.screens.pause import Choices
from floe.ui.screens.settings import Extras

G = TypeVar("G", bound=Playable[Any, Any])


class Mode(ABC, Generic[G]):
    """Each frame: `control`, `simulate`, `draw`, `draw_interface`, `sound`, and now and then `stored`."""

    def __init__(self, host: Host, game: G) -> None:
        self.host, self.game = host, game
        # What happened in this frame.
        self.events: list[Event] = []

    @classmethod
    @abstractmethod
    def prepare(cls, host: Host, game: G) -> Iterator[float]:
        """Build what the mode will need, behind the loading screen. Yields the share done, if it has work."""

    @classmethod
    def loading_line(cls, game: G) -> str:
        """What the loading screen says meanwhile, under `loading` in the words."""
        return "scenery"

    @property
    def is_held(self) -> bool:
        """Whether the game's clock stands still."""
        return self.host.panels.top is not None

    @property
    def is_played(self) -> bool:
        """Whether its game is the player's, rather than a backdrop."""
        return True

    @property
    def is_watched(self) -> bool:
        """Whether a bot plays it for someone to watch, who may change nothing in it."""
        return False

    @property
    def is_engrossing(self) -> bool:
        """Whether the player is in the middle of something that the cloud must not break in on."""
        return False

    @property
    def kept_in(self) -> Store[Any] | None:
        return None

    def see_to_new_saves(self) -> None:
        """The cloud has changed a slot that is not being played."""

    @property
    def is_still(self) -> bool:
        """Whether nothing on the screen needs to move, once it has settled."""
        panel = self.host.panels.top
        return panel is not None and not panel.is_lively

    def control(self, intent: Intent) -> None:
        """The intent is blank while one of the app's panels is open."""

    def come_back(self, away_s: float) -> None:
        """The player has been away. Left as it is, no time passes."""

    @abstractmethod
    def simulate(self, dt: float) -> None:
        """`dt` is 0 while the game is held."""

    @abstractmethod
    def draw(self, dt: float) -> None: ...

    @abstractmethod
    def draw_interface(self, live: bool) -> None:
        """It is not `live` while one of the app's panels is open over it."""

    def draw_news(self) -> None:
        self.host.news.draw(self.host.ui, held=self.is_held)

    def sound(self, dt: float) -> None:
        """Tell the mixer what is heard in this frame."""

    @abstractmethod
    def rebalance(self, rules: Rulebook) -> None:
        """Carry on by other numbers."""

    @abstractmethod
    def set_afresh(self) -> None:
        """Set the scene again: its props have changed, or another mode has had the stage."""

    def leave(self) -> None:
        """Take down whatever would otherwise stay on the stage."""

    def pause_choices(self) -> Choices:
        """What it adds to the pause menu."""
        return {}

    def settings_extras(self) -> Extras:
        return Extras()

    @property
    def is_worth_saving(self) -> bool:
        """Whether this frame should not have to wait for the next autosave."""
        return False

    def must_be_saved(self) -> bool:
        """Whether this frame may not be shown until the game is on disk."""
        return False

    def stored(self) -> tuple[Store[Any], Any] | None:
        """What to save and where, if it is kept at all."""
        return None
