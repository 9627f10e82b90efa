"""Pictures of the cellar's interface. Each is played for, from wherever the game stands."""

from collections.abc import Callable
from functools import partial

from floe.app.app import App
from floe.app.start import Start
from floe.content.files import BadInputError
from floe.lab.bots import Bot, play
from floe.lab.evening.errands import stand_on
from floe.lab.steady import steady
from floe.lab.turns import TURN_MS
from floe.sim.cellar.events import Decided
from floe.sim.cellar.ring import Bout, Phase, RingGong, bout_at, ring_at
from floe.sim.core.units import MINUTE_MS
from floe.sim.game import Game

_PATIENCE_MS = 30 * MINUTE_MS
# A picture is taken a moment after its pose, and a rush is at its best with this much of the bell left.
_BELL_LEFT_MS, _GRAPPLING_MS = 12_000, 4500


def _in_the_cellar(app: App) -> Game:
    if not (app.playing and app.playing.game.is_below):
        raise BadInputError(
            "this panel is in the cellar: add --start cellar, or another start below the dock"
        )
    return app.playing.game


def _bout(game: Game) -> Bout:
    return bout_at(game.cellar)


def _play_until(game: Game, bot: Bot | None, has_come: Callable[[], bool]) -> list[Decided]:
    """Gives the results on the way."""
    gives_up, results = game.now + _PATIENCE_MS, []
    while not has_come():
        if game.now > gives_up or ring_at(game.cellar).challenger is None:
            raise BadInputError("this panel needs an opponent, and none came: start with fewer bosses beaten")
        results += [event for event in play(game, bot, TURN_MS) if isinstance(event, Decided)]
    return results


def _show(app: App, game: Game, bot: Bot | None = None, results: list[Decided] | None = None) -> None:
    """A fresh scene, since this one has missed all that happened."""
    if playing := app.playing:
        app.start(Start(game, bot=bot), playing.slot)
        app.loading.finish()
    for result in results or ():
        if app.playing:
            app.playing.hud.hear(result)


def _bench(app: App) -> None:
    stand_on(game := _in_the_cellar(app), "menu")
    _show(app, game)


def _go_to_the_gong(game: Game) -> None:
    _play_until(game, None, lambda: _bout(game).is_local and not _bout(game).called)
    stand_on(game, "gong")


def _gong(app: App) -> None:
    _go_to_the_gong(game := _in_the_cellar(app))
    _show(app, game)


def _call_him_in(game: Game) -> None:
    if not game.site.needs_the_player():
        _go_to_the_gong(game)
        game.send(RingGong())
    _play_until(game, None, lambda: not (_bout(game).is_local or _bout(game).called))


def _banner(app: App) -> None:
    _call_him_in(game := _in_the_cellar(app))
    _show(app, game)


def _strip(app: App) -> None:
    _call_him_in(game := _in_the_cellar(app))
    bout = _bout(game)
    _play_until(
        game, steady, lambda: bout.phase is not Phase.ENTRY and bout.phase_ends - game.now < _BELL_LEFT_MS
    )
    _show(app, game, steady)


def _fight(app: App) -> None:
    """From the watch spot, with whomever the bot calls next."""
    game = _in_the_cellar(app)
    bout = _bout(game)
    _play_until(game, steady, lambda: bout.phase is Phase.SEATING and not bout.is_local)
    stand_on(game, "watch")
    _play_until(game, None, lambda: bout.phase is Phase.FIGHT and game.now > bout.phase_began + _GRAPPLING_MS)
    _show(app, game)


def _result(won: bool, app: App) -> None:
    """The bot wins when it is ready to. A loss is whatever comes of ringing and standing by."""
    game, bot, results = _in_the_cellar(app), steady if won else None, list[Decided]()
    while not (results and results[-1].won == won):
        if not won:
            _call_him_in(game)
        fights = game.world.books.fights
        results = _play_until(game, bot, partial(_has_fought_more, game, fights))
    _show(app, game, results=results[-1:])


def _has_fought_more(game: Game, fights: int) -> bool:
    return game.world.books.fights > fights


POSES: dict[str, Callable[[App], None]] = {
    "bench": _bench,
    "gong": _gong,
    "banner": _banner,
    "strip": _strip,
    "fight": _fight,
    "win": partial(_result, True),
    "loss": partial(_result, False),
}
