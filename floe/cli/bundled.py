"""Where a bundle starts. Double-clicked, it has no console, so it keeps a log and tells errors in a box.

It imports the rest only inside its guard, since a library that will not load is one of those errors.
"""

import contextlib
import ctypes
import os
import subprocess
import sys
import tempfile
import textwrap
import traceback
from pathlib import Path

from floe.content.bundle import SOUND_WORKER_FLAG

_TITLE, _LOG = "Floe", "floe.log"
_NO_RUNTIME = (
    "Floe needs the Microsoft Visual C++ runtime. Install it from "
    "https://aka.ms/vs/17/release/vc_redist.x64.exe and start Floe again."
)
_WINDOWS_ERROR_ICON = 0x10


def start() -> None:
    if sys.argv[1:] == [SOUND_WORKER_FLAG]:
        from floe.audio.workshop.worker import serve

        return serve()
    if sys.stderr is not None and (sys.argv[1:] or _has_a_terminal()):
        from floe.cli.main import main

        return main()
    log = _keep_a_log()
    if trouble := _play():
        print(trouble, file=sys.stderr, flush=True)
        alert(f"{trouble}\n\nThe log is {log}" if log else trouble)
        sys.exit(1)
    return None


def _has_a_terminal() -> bool:
    """On Windows, even the null device claims to be one."""
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.GetConsoleWindow())
    return sys.stderr.isatty()


def _play() -> str:
    """Gives what went wrong, unless the game could say so in its own window."""
    try:
        import click

        from floe.cli.main import floe

        try:
            floe(prog_name="floe", standalone_mode=False)
        except click.ClickException as error:
            return error.format_message()
    except Exception as error:
        traceback.print_exc()
        return _NO_RUNTIME if "DLL load failed" in str(error) else f"Floe could not start: {error!r}"
    return ""


def _keep_a_log() -> Path | None:
    """Of this run alone. It takes what the engine writes too."""
    from platformdirs import user_log_path

    for folder in (user_log_path("floe", appauthor=False), Path(tempfile.gettempdir())):
        with contextlib.suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            log = (folder / _LOG).open("w", buffering=1, encoding="utf-8", errors="backslashreplace")
            for standard in (1, 2):
                os.dup2(log.fileno(), standard)
            sys.stdout = sys.stderr = log
            return folder / _LOG
    return None


def alert(text: str) -> None:
    """In the system's own message box, which needs no OpenGL."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _WINDOWS_ERROR_ICON)
        return
    script = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv) as critical\nend run'
    # xmessage cuts off a line that is wider than its box.
    wrapped = "\n".join(textwrap.fill(line, break_long_words=False) for line in text.splitlines())
    for command in (
        ["osascript", "-e", script, text],
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", text],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", wrapped],
        ["notify-send", _TITLE, text],
    ):
        with contextlib.suppress(OSError):
            subprocess.run(command, check=False)
            return
