"""What a report says of the game and the machine. Nothing here names the player."""

import logging
import math
import platform
from collections import deque
from typing import TYPE_CHECKING

import msgspec

from floe import __version__
from floe.cloud.protocol import MOST_ERRORS
from floe.save.format import encode
from floe.save.snapshot import capture

if TYPE_CHECKING:
    from floe.app.switchboard import Switchboard

_MOST_LETTERS = 1000
# An address may have a name in it, the save has the next two, and the last could crowd out the rest.
_SETTINGS_LEFT_OUT = ("server", "lessons", "look", "keys", "buttons")


class ErrorLog(logging.Handler):
    """The latest warnings and errors of this visit."""

    def __init__(self) -> None:
        super().__init__(logging.WARNING)
        self.latest: deque[str] = deque(maxlen=MOST_ERRORS)

    def emit(self, record: logging.LogRecord) -> None:
        self.latest.append(self.format(record))


def details_of(app: "Switchboard", frame_s: float) -> dict[str, str]:
    window = app.shell.window
    return {
        "version": __version__,
        "graphics": f"{app.graphics.choice}, using {app.graphics.in_use}",
        "frames a second": f"{1 / frame_s:.0f}" if frame_s else "unknown",
        "window": "{}x{}".format(*window.size),
        "input": app.ui.intent.device.value,
        "system": f"{platform.platform()}, Python {platform.python_version()}",
        "renderer": window.output.get_gsg().driver_renderer[:_MOST_LETTERS],
    }


def state_of(app: "Switchboard", visit_s: float) -> dict[str, str]:
    settings = msgspec.structs.asdict(app.settings)
    kept = ", ".join(f"{name}={value}" for name, value in settings.items() if name not in _SETTINGS_LEFT_OUT)
    state = {
        "mode": type(app.mode).__name__ if app.mode else "loading",
        "open": ", ".join(app.panels.names) or "nothing",
        "cloud": app.ui.cloud.name.lower(),
        "minutes this visit": f"{visit_s / 60:.0f}",
        "settings": kept[:_MOST_LETTERS],
    }
    if playing := app.playing:
        game, table = playing.game, playing.scene.tables.open
        state |= {
            "standing": "{:.2f}, {:.2f}".format(*game.position) + (" in the cellar" * game.is_below),
            "facing": f"{math.degrees(playing.scene.crew.player.pose.heading) % 360:.0f} degrees",
            "season": game.season()[0].value,
            "scene or table": playing.story.name or (table.does if table else "none"),
        }
    return state


def save_of(app: "Switchboard") -> bytes:
    if not (app.mode and app.mode.is_played):
        return b""
    stored = app.mode.stored()
    return encode(stored[1] if stored else capture(app.mode.game))
