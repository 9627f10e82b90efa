"""Every pose, by the name that `--panel` gives it."""

from functools import partial

from floe.app.app import App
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
from floe.app.poses.pose import Pose, only_in, opening
from floe.input.controls import PAGES as KEYS
from floe.ui.screens.options import PAGES as OPTIONS
from floe.ui.screens.options import Options
from floe.ui.screens.reading import the_page
from floe.ui.screens.rebinding import Rebinding
from floe.ui.screens.showcase import Showcase
from floe.ui.skins import SKINS

_A_NIGHT_S = 8 * 3600


def _difficulty_on_the_title(app: App) -> None:
    app.show_title()
    app.loading.finish()
    app.open_difficulty()


OF_THE_CAMPAIGN: dict[str, Pose] = {
    "away": lambda app: app.absence.resume_from(app.absence.clock() - _A_NIGHT_S),
    "upgrades": lambda app: None,
    **story.POSES,
    **regulars.POSES,
    **ringside.POSES,
    **rackets.POSES,
    **cooking.POSES,
    **blackjack.POSES,
    **wheels.POSES,
    **salon.POSES,
}
PANELS: dict[str, Pose] = {
    "difficulty-title": _difficulty_on_the_title,
    "title": App.show_title,
    "loading": lambda app: None,
    "pause": App.pause,
    "settings": partial(App.open_settings, unfolded="graphics"),
    "difficulty": App.open_difficulty,
    "sound": App.open_sound,
    "credits": lambda app: app.panels.open(the_page(app.words, "credits")),
    "aids": lambda app: app.panels.open(the_page(app.words, "aids")),
    "messages": App.open_messages,
    **{page: opening(Options, page) for page in OPTIONS},
    **{f"keys-{page}": opening(Rebinding, page) for page in KEYS},
    "showcase": opening(Showcase),
    **{f"showcase-{skin}": opening(Showcase, skin) for skin in SKINS},
    **cloud.POSES,
    **only_in(
        Campaign,
        "new",
        {"controls": Campaign.open_controls, "books": Campaign.open_books, "look": Campaign.open_look},
    ),
    **OF_THE_CAMPAIGN,
    **only_in(Campaign, "cellar --bosses 2", undertow.POSES),
    **only_in(CafeMode, "cafe", cafe.POSES),
    **only_in(ShiftMode, "shift", shift.POSES),
}
