"""What the pictures of the yacht's games share."""

from floe.app.app import App
from floe.app.playing import Playing
from floe.app.start import Start
from floe.content.files import BadInputError
from floe.lab.evening.errands import walk_to
from floe.sim.casino.tables import Table
from floe.sim.game import Command, Game

_STEP_S = 0.1


def walk_up_to(app: App, kind: type[Table]) -> Game:
    tables = app.playing.game.site.jobs_of(kind) if app.playing else ()
    if not (app.playing and tables):
        raise BadInputError("this panel needs one of the yacht's games: add --start yacht")
    game = app.playing.game
    walk_to(game, tables[0].at)
    return game


def sit_down(app: App, game: Game) -> Playing:
    """A fresh scene, which finds the table as the game now has it."""
    app.start(Start(game), app.playing.slot if app.playing else None)
    app.loading.finish()
    assert app.playing
    play_out(app.playing, None, 0)
    return app.playing


def play_out(playing: Playing, command: Command | None, seconds: float) -> None:
    """For so long, or until the table is waiting."""
    if command and playing.game.send(command):
        raise BadInputError("this panel needs money to play with: add --start yacht")
    for _ in range(1 + round(seconds / _STEP_S)):
        playing.simulate(_STEP_S)
        playing.draw(_STEP_S, held=False)
        if not (playing.scene.tables.open and playing.scene.tables.open.is_busy):
            return
