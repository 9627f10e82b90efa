"""The real game with nobody at it, for pictures, benchmarks and tests."""

import contextlib
from collections.abc import Iterator

from floe.app.app import App
from floe.app.folder import throw_away_folder
from floe.app.shell import Shell
from floe.app.start import Start
from floe.lab.games import AnyBot, AnyGame
from floe.save.settings import Graphics
from floe.sim.game import Game

FRAME_S = 1 / 60


@contextlib.contextmanager
def unattended(
    game: AnyGame, graphics: Graphics, size: tuple[int, int], *, sound: bool = False
) -> Iterator[App]:
    """Offscreen, and saving to a folder that is thrown away."""
    with throw_away_folder() as folder, contextlib.closing(Shell(size, offscreen=True, sound=sound)) as shell:
        app = App(shell, folder, game.rules, "high" if graphics == "auto" else graphics)
        try:
            yield app
        finally:
            app.stop()
            app.close()


def seat(app: App, game: AnyGame, bot: AnyBot | None) -> None:
    """Only someone who has yet to buy anything is taken for a new player."""
    app.settings.controls_seen = not isinstance(game, Game) or bool(game.world.upgrades.levels)
    app.start(Start(game, bot=bot))
    app.loading.finish()


def run_unseen(app: App, seconds: float, passing: float = 1) -> None:
    """Real frames, without the cost of drawing them. `passing` is the speed of the clock."""
    app.renderer.stage.set_visible(False)
    app.shell.window.output.active = False
    for _ in range(round(seconds / FRAME_S)):
        app.frame(FRAME_S * passing)
    app.shell.window.output.active = True
    app.renderer.stage.set_visible(True)
