"""Reads the system's clipboard, which the engine cannot. Another program does it, while frames go on."""

import subprocess
import sys
import threading
from concurrent.futures import Future

_PATIENCE_S = 5
_TK = (
    "import sys, tkinter; window = tkinter.Tk(); window.withdraw(); "
    "sys.stdout.buffer.write(window.clipboard_get().encode())"
)
_POWERSHELL = "[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-Clipboard -Raw"
_READERS = {"darwin": [["pbpaste"]], "win32": [["powershell", "-NoProfile", "-Command", _POWERSHELL]]}
_ELSEWHERE = [["wl-paste", "--no-newline"], ["xclip", "-out", "-selection", "clipboard"], ["xsel", "-ob"]]


def read_clipboard() -> Future[str]:
    """Its text is empty if the clipboard is, or if nothing can read it."""
    text: Future[str] = Future()
    threading.Thread(target=lambda: text.set_result(_read()), name="clipboard", daemon=True).start()
    return text


def _read() -> str:
    for command in (*_READERS.get(sys.platform, _ELSEWHERE), [sys.executable, "-I", "-c", _TK]):
        try:
            read = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=_PATIENCE_S, check=True
            )
        except (OSError, subprocess.SubprocessError):
            continue
        return read.stdout.decode(errors="replace")
    return ""
