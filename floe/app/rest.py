"""While nothing moves, or nothing is seen, the game hardly draws and mostly sleeps."""

import time
from collections.abc import Callable

from floe.app.app import App
from floe.input.stirring import Stirring

# Long enough for a panel to slide in and the camera to come to a stop.
SETTLING_S = 1.5
# One slow frame must not count as all of that, or the window would keep a panel that is halfway in.
_LONGEST_SETTLING_FRAME_S = 0.25
# Often enough to keep the music fed, and the crew at work behind a minimised window.
RESTING_FRAME_S = 0.5
_LISTENING_S = 1 / 24
# A window that was covered is not told so, so it is painted again as often as this share of a core allows.
_REPAINTING_SHARE = 0.005


class Rest:
    def __init__(self, app: App, sleep: Callable[[float], None] = time.sleep) -> None:
        self._app, self._window, self._sleep = app, app.shell.window, sleep
        self._stirring = Stirring(self._window, app.shell.devices.gamepads)
        self._still_s = self._until_repaint_s = 0.0
        self._frozen_interface: bytes | None = None

    def frame(self, dt: float) -> None:
        """One turn of the loop: a frame, and then a doze if there is nothing to show."""
        app, was_resting = self._app, self._still_s >= SETTLING_S
        is_still = not self._stirring.take() and app.is_still
        self._still_s = self._still_s + min(dt, _LONGEST_SETTLING_FRAME_S) if is_still else 0
        if not self._window.is_seen and not app.loading.is_busy:
            with self._window.drawing_only():
                app.frame(dt)
            self._still_s = 0
            self._doze()
        elif is_still and was_resting:
            self._still_frame(dt)
            self._wake_for_changes()
            self._doze()
        else:
            self._frozen_interface = None
            app.frame(dt, is_frozen=was_resting)

    def _still_frame(self, dt: float) -> None:
        """The world keeps its last picture, so only the interface is ever drawn again."""
        window, began = self._window, time.process_time()
        self._until_repaint_s -= dt
        is_due = self._until_repaint_s <= 0
        with window.drawing_only(*([window.output] if is_due else [])):
            self._app.frame(dt, is_frozen=True)
            if is_due:
                window.engine.flip_frame()
                self._until_repaint_s = (time.process_time() - began) / _REPAINTING_SHARE

    def _wake_for_changes(self) -> None:
        """Such as an answer from the cloud."""
        before, self._frozen_interface = self._frozen_interface, self._app.ui.canvas.last_painted
        if before not in (None, self._frozen_interface):
            self._still_s = 0

    def _doze(self) -> None:
        with self._window.drawing_only():
            for _ in range(round(RESTING_FRAME_S / _LISTENING_S)):
                if self._stirring.is_pending or self._window.is_closing:
                    return
                self._sleep(_LISTENING_S)
                # With nothing to draw, this only collects the window's events.
                self._window.engine.render_frame()
