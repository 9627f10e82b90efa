"""A café as someone who is watching a bot has it."""

from floe.sim.cafe.events import Refusal
from floe.sim.cafe.game import Cafe, CafeCommand


class Onlooker(Cafe):
    """It shows all that the real one does, and takes no command."""

    def __init__(self, cafe: Cafe) -> None:
        self.world, self.rules, self.house, self.journal = cafe.world, cafe.rules, cafe.house, None

    def check(self, command: CafeCommand) -> Refusal:
        return Refusal.ONLY_WATCHING
