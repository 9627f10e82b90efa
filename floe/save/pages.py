"""Large files are read into pages of their own. The heap would keep their room after they were dropped."""

from io import BufferedIOBase
from mmap import mmap


def read_exactly(file: BufferedIOBase, count: int) -> mmap:
    """Raises OSError if the file ends first."""
    if count <= 0 or file.readinto(pages := mmap(-1, count)) < count:
        raise OSError("it is cut short")
    return pages
