"""What in each panel wants the player's attention."""

from floe.sim.cafe.events import ChannelOpened, PerkEarned, TrialEnded
from floe.sim.cafe.game import Cafe
from floe.sim.core.events import Event

# The tab that each such page is under.
_TABS = {"hire": "staff", "card": "dishes", "ideas": "dishes", "perks": "perks"}


class Attention:
    def __init__(self, cafe: Cafe) -> None:
        self._cafe = cafe
        self._unseen = dict.fromkeys(_TABS, 0)

    def hear(self, event: Event) -> None:
        match event:
            case ChannelOpened():
                self._unseen["hire"] += 1
            case PerkEarned():
                self._unseen["perks"] += 1
            case TrialEnded(succeeded=True):
                self._unseen["card"] += 1

    def saw(self, page: str) -> None:
        if page in self._unseen:
            self._unseen[page] = 0

    def by_page(self) -> dict[str, int]:
        """News counts until it is seen, and a choice until it is made."""
        world, counts = self._cafe.world, self._unseen.copy()
        counts["hire"] += len(world.candidates)
        if world.recipes.trial is None and self._cafe.now >= world.recipes.next_trial:
            counts["ideas"] += sum(bool(employee.idea) for employee in world.staff.values())
        return counts

    def by_tab(self) -> dict[str, int]:
        counts = dict.fromkeys(_TABS.values(), 0)
        for page, count in self.by_page().items():
            counts[_TABS[page]] += count
        return counts
