"""Writes the files that a command or a script was asked for."""

import os
import stat
from pathlib import Path

from floe.content.files import BadInputError, status
from floe.save.disk import write_atomically

_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg")


def check_outputs(outputs: list[Path | None], inputs: list[Path | str | None]) -> None:
    """No command changes a file that it was given to read, or writes two things to one file."""
    taken = [_identity(Path(given)) for given in inputs if given and status(Path(given))]
    for output in filter(None, outputs):
        identity = _identity(_destination(output))
        if identity in taken:
            raise BadInputError(f"{output}: this command already reads or writes that file. Name another.")
        taken.append(identity)


def check_picture_name(path: Path) -> None:
    if path.suffix.lower() not in _PICTURE_ENDINGS:
        raise BadInputError(f"{path}: a picture's name must end in {', '.join(_PICTURE_ENDINGS)}.")


def write_output(path: Path, data: bytes) -> None:
    try:
        write_atomically(_destination(path), data)
    except OSError as error:
        raise BadInputError(f"{path}: cannot be written ({error.strerror}). Name another file.") from error


def _destination(output: Path) -> Path:
    """Writing replaces whatever has the name, which must not be a link, a folder, a pipe or a device."""
    if (found := status(output)) and not stat.S_ISREG(found.st_mode):
        raise BadInputError(f"{output}: this is not a file. Name a file instead.")
    return Path(os.path.realpath(output))


def _identity(path: Path) -> object:
    """The same for every name of one file, as on a drive that ignores case."""
    found = status(path)
    return (found.st_dev, found.st_ino) if found and found.st_ino else os.path.realpath(path)
