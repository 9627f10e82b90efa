"""Writing a file so that it is either all there or not changed at all."""

import contextlib
import os
from pathlib import Path

from floe.content.files import BadInputError, read_bytes
from floe.save.format import MOST_SAVE_BYTES, AnyContents, DamagedSaveError, NewerSaveError, decode

_OWNER_ONLY = 0o600


def write_atomically(path: Path, data: bytes, is_private: bool = False) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if is_private:
            draft.touch(_OWNER_ONLY)
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise
    _sync_folder(path.parent)


def set_aside(path: Path, why: str) -> Path:
    """Rename a file to a name that nothing else has, or will ever be written to."""
    return path.rename(unused_name(path, why))


def unused_name(path: Path, why: str) -> Path:
    number = 1
    while (kept := path.with_name(f"{path.stem}.{why}-{number}{path.suffix}")).exists():
        number += 1
    return kept


def read_save(path: Path) -> AnyContents:
    """For a file that was named on the command line, which is never changed."""
    try:
        return decode(read_bytes(path, MOST_SAVE_BYTES))
    except DamagedSaveError as error:
        raise BadInputError(f"{path}: this save is damaged: {error}. Try one of its backups.") from error
    except NewerSaveError as error:
        raise BadInputError(
            f"{path}: this save is from a newer version: {error}. Update the game."
        ) from error


def _sync_folder(folder: Path) -> None:
    """Makes the rename survive a power cut. Windows has no such call, and some drives refuse it."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)
