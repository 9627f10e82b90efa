"""Every kind of table. Each also has its controls listed in `floe/ui/tables/registry.py`."""

from floe.view.cellar.undertow.bar import AlsBar, GussCorner
from floe.view.rackets.fixes import Fixes
from floe.view.rackets.loans import Loans
from floe.view.rackets.monte import Monte
from floe.view.salon.waiter import Waiter
from floe.view.tables.blackjack.table import Blackjack
from floe.view.tables.table import Table
from floe.view.wheels.roulette import Roulette
from floe.view.wheels.slots import Slots

TABLES: list[type[Table]] = [Waiter, Blackjack, Roulette, Slots, Monte, Loans, Fixes, AlsBar, GussCorner]
