"""The log that a crash leaves."""

import platform
import tempfile
import time
import traceback
from pathlib import Path

from floe import __version__
from floe.app.folder import is_throw_away


def write_crash_log(folder: Path, error: BaseException) -> Path | None:
    """In the data folder, or among the system's temporary files if that cannot keep it."""
    heading = f"floe {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    name = time.strftime("floe-crash-%Y%m%d-%H%M%S.log")
    for place in ([] if is_throw_away(folder) else [folder]) + [Path(tempfile.gettempdir())]:
        try:
            (place / name).write_text(
                heading + "".join(traceback.format_exception(error)), "utf-8", "replace"
            )
        except OSError:
            continue
        return place / name
    return None
