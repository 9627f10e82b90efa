"""The real game with nobody at it, for pictures, benchmarks and tests."""

import contextlib
from collections.abc import Iterator
from functools import partial

from floe.app.app import App
from floe.app.folder import throw_away_folder
from floe.app.modes.cafe import CafeMode
from floe.app.modes.campaign import Campaign
from floe.app.modes.shift import ShiftMode
from floe.app.poses import (
    blackjack,
    cafe,
    cloud,
    cooking,
    rackets,
    regulars,
    ringside,
    salon,
    shift,
    story,
    undertow,
    wheels,
)
from floe.app.poses.pose import Pose, only_in
from floe.app.shell import Shell
from floe.app.start import Start
from floe.content.files import BadInputError
from floe.input.controls import PAGES as KEYS
from floe.lab.bots import play
from floe.lab.games import AnyBot, AnyGame
from floe.save.settings import Graphics
from floe.sim.core.commands import WalkTo
from floe.sim.core.geometry import Point
from floe.sim.core.seasons import Season
from floe.sim.core.shop import Menu
from floe.sim.core.units import TICK_MS, ms
from floe.sim.game import Game
from floe.ui.screens.options import PAGES as OPTIONS
from floe.ui.screens.options import Options
from floe.ui.screens.reading import the_credits
from floe.ui.screens.rebinding import Rebinding
from floe.ui.screens.showcase import Showcase
from floe.ui.skins import SKINS

FRAME_S = 1 / 60
_SETTLING_S = 1.5
_A_NIGHT_S = 8 * 3600

_OF_THE_CAMPAIGN = {
    "away",
    "upgrades",
    *story.POSES,
    *rackets.POSES,
    *regulars.POSES,
    *ringside.POSES,
    *cooking.POSES,
    *blackjack.POSES,
    *wheels.POSES,
    *salon.POSES,
}
PANELS: dict[str, Pose] = {
    "title": App.show_title,
    "loading": lambda app: None,
    "pause": App.pause,
    "settings": partial(App.open_settings, unfolded="graphics"),
    "sound": App.open_sound,
    "credits": lambda app: app.panels.open(the_credits(app.words)),
    "messages": App.open_messages,
    **{page: partial(lambda page, app: app.panels.open(Options(page)), page) for page in OPTIONS},
    **{f"keys-{page}": partial(lambda page, app: app.panels.open(Rebinding(page)), page) for page in KEYS},
    **only_in(
        Campaign,
        "new",
        {"controls": Campaign.open_controls, "books": Campaign.open_books, "look": Campaign.open_look},
    ),
    "away": lambda app: app.absence.resume_from(app.absence.clock() - _A_NIGHT_S),
    "upgrades": lambda app: None,
    "showcase": lambda app: app.panels.open(Showcase()),
    **{
        f"showcase-{skin}": partial(lambda name, app: app.panels.open(Showcase(name)), skin) for skin in SKINS
    },
    **cloud.POSES,
    **story.POSES,
    **regulars.POSES,
    **ringside.POSES,
    **rackets.POSES,
    **cooking.POSES,
    **only_in(Campaign, "cellar --bosses 2", undertow.POSES),
    **blackjack.POSES,
    **wheels.POSES,
    **salon.POSES,
    **only_in(CafeMode, "cafe", cafe.POSES),
    **only_in(ShiftMode, "shift", shift.POSES),
}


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
    if not isinstance(game, Game) and (at or season or panel in _OF_THE_CAMPAIGN):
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
