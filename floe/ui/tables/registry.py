"""The controls of every table, by what its pad does."""

from typing import Any

from floe.ui.rackets.fixes import FixControls
from floe.ui.rackets.loans import LoanControls
from floe.ui.rackets.monte import MonteControls
from floe.ui.tables.blackjack import BlackjackControls
from floe.ui.tables.champagne import ChampagneControls
from floe.ui.tables.club_bar import ClubBarControls
from floe.ui.tables.controls import Controls
from floe.ui.tables.wheels import RouletteControls, SlotsControls

CONTROLS: dict[str, type[Controls[Any]]] = {
    "drink": ClubBarControls,
    "champagne": ChampagneControls,
    "blackjack": BlackjackControls,
    "roulette": RouletteControls,
    "slots": SlotsControls,
    "monte": MonteControls,
    "loan": LoanControls,
    "fix": FixControls,
}
