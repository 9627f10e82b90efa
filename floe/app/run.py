"""Runs the game in a window until it is closed, or fails."""

import logging
import signal
import sys
import time
from pathlib import Path

from floe.app.app import App
from floe.app.crash import write_crash_log
from floe.app.folder import AlreadyOpenError, held
from floe.app.frame_cap import FrameCap
from floe.app.live_balance import LiveBalance
from floe.app.rest import Rest
from floe.app.shell import Shell
from floe.app.start import Start
from floe.content.files import BadInputError
from floe.render.photo import Photo
from floe.save.settings import Graphics
from floe.sim.game import Rulebook
from floe.ui.screens.notice import Notice

log = logging.getLogger(__name__)

_ALREADY_OPEN_S, _CRASH_NOTICE_S = 6, 60


def run_in_window(
    shell: Shell,
    folder: Path,
    rules: Rulebook,
    graphics: Graphics | None,
    start: Start | None,
    live: LiveBalance | None = None,
) -> int:
    """Gives the exit status."""
    words = shell.words
    try:
        with held(folder):
            return _play(shell, folder, rules, graphics, start, live)
    except AlreadyOpenError:
        title = words("trouble.already_open.title", game=words("game.title"))
        log.warning("%s.", title)
        shell.tell(title, words("trouble.already_open.text"), _ALREADY_OPEN_S)
        raise BadInputError(
            f"{folder}: the game is already open. Close it, or name another --data-dir."
        ) from None
    finally:
        shell.close()


def _play(
    shell: Shell,
    folder: Path,
    rules: Rulebook,
    graphics: Graphics | None,
    start: Start | None,
    live: LiveBalance | None,
) -> int:
    app: App | None = None

    def stop_unasked(*_: object) -> None:
        shell.window.is_closing = True
        if app:
            app.quit()

    # Closing the terminal sends the second, which Windows does not have.
    for stop in (signal.SIGTERM, getattr(signal, "SIGHUP", signal.SIGTERM)):
        signal.signal(stop, stop_unasked)
    try:
        app = App(shell, folder, rules, graphics, start.home if start else None, may_sync=start is None)
        logging.getLogger("floe").addHandler(app.online.reporter.errors)
        app.live_balance = live
        if start:
            app.start(start)
        else:
            app.show_title()
        app.wait_for_loading()
        _loop(app)
    except KeyboardInterrupt:
        pass
    except Exception as error:
        _crash(shell, app, folder, error)
        return 1
    finally:
        if app:
            logging.getLogger("floe").removeHandler(app.online.reporter.errors)
    if app:
        app.save()
        app.stop()
        app.close()
    return 0


def _loop(app: App) -> None:
    app.renderer.stage.backlog.is_live = True
    rest, cap, last = Rest(app), FrameCap(), time.perf_counter()
    while app.is_running:
        cap.wait(app.settings.frame_cap)
        now = time.perf_counter()
        rest.frame(now - last)
        last = now


def _crash(shell: Shell, app: App | None, folder: Path, error: Exception) -> None:
    """Whatever else is broken, each of these steps is still tried."""
    words, saved = shell.words, False
    path = write_crash_log(folder, error)
    try:
        # Only the progress is kept: the moment is what failed, and might fail again on loading.
        saved = app is not None and app.save(progress_alone=True) and app.keeper.flush()
    except Exception:
        log.exception("The game could not be saved.")
    text = words("trouble.crash.saved" if saved else "trouble.crash.unsaved", game=words("game.title"))
    text += "\n" + (words("trouble.crash.log", path=path) if path else repr(error))
    print(text, file=sys.stderr, flush=True)
    try:
        if app:
            _offer_a_report(app, Notice(words("trouble.crash.title"), text), error)
        else:
            shell.tell(words("trouble.crash.title"), text, _CRASH_NOTICE_S)
    except Exception:
        log.exception("The window could not show this.")
    if app:
        app.online.cloud.close()


def _offer_a_report(app: App, notice: Notice, error: Exception) -> None:
    """Its picture is of the last frame that was drawn."""
    reporter, photo = app.online.reporter, Photo(app.shell.window)
    # A panel may show the player's name, a link code or a folder.
    is_private = not {"account", "scoreboard", "notice"}.isdisjoint(app.panels.names)
    app.stop()
    app.panels.close_all()
    notice.report = lambda: reporter.open_about(error, photo, with_picture=not is_private)
    app.panels.open(notice)
    app.shell.show(app.panels, _CRASH_NOTICE_S, reporter.listen)
