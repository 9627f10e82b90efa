"""The three games, and what the workbench needs to know of each."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from floe.content.files import BadInputError
from floe.content.folders import CONTENT
from floe.content.text import load_words
from floe.lab.bots import BOTS
from floe.lab.cafe.log import CafeFigures, CafeLog
from floe.lab.cafe.owner import premium, volume
from floe.lab.campaign_log import CampaignLog
from floe.lab.log import Log
from floe.lab.players.perfect import perfect
from floe.lab.shift_log import ShiftLog
from floe.sim.cafe.game import Cafe
from floe.sim.game import Game
from floe.sim.shift.game import Shift

AnyGame = Game | Cafe | Shift
AnyBot = Callable[[Any], Any]


@dataclass(frozen=True)
class Kind:
    title: str
    # The first is the one that plays unless another is asked for.
    bots: Mapping[str, AnyBot | None]
    log: type[Log[Any]]
    # What it counts in, and the key of the words for a sum of that.
    unit: str
    sum_words: str
    # The figures that a sweep compares, besides milestones. The last ranks the runs.
    compared: tuple[str, ...]
    targets: Path
    # The columns that it adds to a sweep's table.
    figures: tuple[str, ...] = ()
    # Its purchases can be weighed, by playing on with and without each.
    is_weighed: bool = False
    # Every run is meant to reach every milestone, and the sooner the better.
    is_a_race: bool = False

    def bot_name(self, name: str | None) -> str:
        if name is None:
            return next(iter(self.bots))
        if name not in self.bots:
            raise BadInputError(f"bot {name} does not play {self.title}. Its bots: {', '.join(self.bots)}.")
        return name

    def check_milestone(self, option: str, name: str) -> None:
        if name not in self.log.MILESTONES:
            listed = ", ".join(self.log.MILESTONES) or "none"
            raise BadInputError(f"{option} {name} is no milestone of {self.title}. Its milestones: {listed}.")

    def money(self, amount: float) -> str:
        """Whole units, rounded toward zero."""
        words = load_words()
        figure = words.figure(round(abs(amount) * 100) // 100)
        return ("-" if amount <= -1 else "") + words(self.sum_words, amount=figure)


CAMPAIGN = Kind(
    title="the campaign",
    bots=BOTS,
    log=CampaignLog,
    unit="dollars",
    sum_words="numbers.money",
    compared=("longest_wait_s", "earned"),
    targets=CONTENT / "targets.toml",
    is_weighed=True,
    is_a_race=True,
)
CAFE = Kind(
    title="the café",
    bots={"volume": volume, "premium": premium, "none": None},
    log=CafeLog,
    unit="kroner",
    sum_words="cafe.money",
    compared=("covers", "walkouts", "average_price", "tiles_per_cover", "standing", "staff", "profit"),
    targets=CONTENT / "targets_cafe.toml",
    figures=CafeFigures.__struct_fields__,
)
SHIFT = Kind(
    title="Sushi Chef",
    bots={"perfect": perfect, "none": None},
    log=ShiftLog,
    unit="points",
    sum_words="numbers.points",
    compared=("best_combo", "score"),
    targets=CONTENT / "targets_shift.toml",
    figures=("score", "lives", "best_combo"),
)
KINDS: dict[type[AnyGame], Kind] = {Game: CAMPAIGN, Cafe: CAFE, Shift: SHIFT}
BOT_NAMES = list(dict.fromkeys(name for kind in KINDS.values() for name in kind.bots))
MILESTONE_NAMES = [name for kind in KINDS.values() for name in kind.log.MILESTONES]


def kind_of(game: AnyGame) -> Kind:
    return KINDS[type(game)]


def bot_for(game: AnyGame, name: str | None = None) -> AnyBot | None:
    """With no name, the game's own."""
    kind = kind_of(game)
    return kind.bots[kind.bot_name(name)]
