"""Pictures of the yacht's waiter."""

from collections.abc import Callable
from functools import partial

from floe.app.app import App
from floe.content.files import BadInputError
from floe.sim.casino.drinks import CHAMPAGNE, WAITERS_PAD, Order
from floe.sim.core.commands import WalkTo

_STEP_S = 0.1


def _toast(head_start_s: float, app: App) -> None:
    """The head start comes before the frames that lead up to the picture."""
    if not (playing := app.playing) or WAITERS_PAD not in playing.game.site.jobs:
        raise BadInputError("this panel needs the yacht's waiter: add --start yacht")
    game = playing.game

    def play(steps: int) -> None:
        for _ in range(steps):
            playing.simulate(_STEP_S)
            playing.draw(_STEP_S, held=False)

    x, y = game.area.pads[WAITERS_PAD].at
    game.send(WalkTo(x, y + 0.3))
    play(1 + round((game.player.walk.ends - game.now) / 1000 / _STEP_S))
    if game.send(Order(CHAMPAGNE)):
        raise BadInputError("this panel needs money for a glass: add --start yacht")
    play(round(head_start_s / _STEP_S))


POSES: dict[str, Callable[[App], None]] = {"toast": partial(_toast, 0.9), "toast-sip": partial(_toast, 2.1)}
