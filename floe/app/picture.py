"""Brings an unattended game to the moment of a picture."""

from floe.app.app import App
from floe.app.poses.panels import OF_THE_CAMPAIGN, PANELS
from floe.app.unattended import FRAME_S, run_unseen, seat
from floe.content.files import BadInputError
from floe.lab.bots import play
from floe.lab.games import AnyBot, AnyGame
from floe.sim.core.commands import WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.seasons import Season
from floe.sim.core.shop import Menu
from floe.sim.core.units import TICK_MS, ms
from floe.sim.game import Game

_SETTLING_S = 1.5


def turn_to(game: Game, season: Season) -> None:
    """Set the calendar to the start of a season. No rule reads it, so nothing else changes."""
    game.world.away = game.now - list(Season).index(season) * ms(game.rules.balance.time.season_s)
    game.world.away %= len(Season) * ms(game.rules.balance.time.season_s)


def pose(
    app: App,
    game: AnyGame,
    bot: AnyBot | None,
    after_s: float,
    at: Point | None,
    panel: str | None,
    season: Season | None = None,
) -> None:
    """Bring the game to the moment of a picture, and draw it. Its last moments are played frame by frame."""
    if not isinstance(game, Game) and (at or season or panel in OF_THE_CAMPAIGN):
        asked = "--at" if at else "--season" if season else f"--panel {panel}"
        raise BadInputError(f"{asked} is for the campaign. Leave it out, or try another --start.")
    watched_s = min(after_s, _SETTLING_S)
    play(game, bot, round((after_s - watched_s) * 1000 / TICK_MS) * TICK_MS)
    if isinstance(game, Game):
        if season:
            turn_to(game, season)
        if spot := game.site.jobs_of(Menu)[0].at if panel == "upgrades" else at:
            game.send(WalkTo(*spot))
            game.advance(game.player.walk.ends - game.now + TICK_MS)
            bot, watched_s = None, _SETTLING_S
    seat(app, game, bot)
    run_unseen(app, watched_s)
    if panel:
        PANELS[panel](app)
        app.loading.finish()
        run_unseen(app, _SETTLING_S)
    # Twice, since what the interface asks of the view shows a frame later.
    run_unseen(app, 2 * FRAME_S, passing=0)
    app.frame(0)
    if panel == "loading":
        app.stop()
        app.shell.draw_loading(0.6, "scenery", 0)
