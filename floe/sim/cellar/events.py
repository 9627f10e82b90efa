"""What happens in the cellar."""

from floe.sim.core.events import Event
from floe.sim.core.units import Money


class Cooked(Event, frozen=True):
    """A batch went from the ledge into the pot."""

    bowls: int
    by_the_cook: bool


class GongRung(Event, frozen=True):
    opponent: str


class PhaseBegan(Event, frozen=True):
    opponent: str
    phase: str


class Fed(Event, frozen=True):
    """A fan took a bowl from the bar. A boss's fans pay later, if at all."""

    fan: int
    paid: Money


class Decided(Event, frozen=True):
    """A fight with one of the gong's opponents is over."""

    opponent: str
    won: bool
    turned: int
    short_by: int
    prize: Money
    # For their bowls.
    takings: Money
    # Of a loss: an ingredient, or `untended`, `bar` or `slow`.
    cause: str


class StepCooked(Event, frozen=True):
    """A step of the cooking game is done. The last brings the bonus, if there is one."""

    step: int
    stars: int
    bonus_percent: int
