"""Every kind of table. Each also has its controls listed in `floe/ui/tables/registry.py`."""

from floe.view.salon.waiter import Waiter
from floe.view.tables.blackjack.table import Blackjack
from floe.view.tables.table import Table

TABLES: list[type[Table]] = [
    Waiter,
    Blackjack,
]
