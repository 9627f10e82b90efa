"""How a model file is refused, and how much of one is too much."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MEGABYTE = 2**20
# A file and everything beside it that it uses.
MOST_BYTES = 128 * MEGABYTE
MOST_JSON_BYTES = 32 * MEGABYTE
MOST_TRIANGLES = 500_000
# A few bytes of JSON can ask for any number of values, so all that are unpacked are counted.
MOST_VALUES = 40_000_000
MOST_OBJECTS = 10_000
MOST_PIXELS = 8192 * 8192
MOST_KEPT_PIXELS = 8 * 2048 * 2048
# Larger pictures are scaled down to this.
WIDEST_PICTURE = 2048
FARTHEST_M = 1e7


class ModelError(Exception):
    """A model file cannot be used. The message says why, and follows the file's name."""


def damaged(fault: str) -> ModelError:
    return ModelError(f"it is damaged ({fault}): export it again")


def limit(count: int, most: int, things: str, remedy: str) -> None:
    if count > most:
        raise ModelError(f"it has more than {most:,} {things}: {remedy}")


def pick(items: Sequence[T], number: int, kind: str) -> T:
    """One of the things that a file refers to by number."""
    if not 0 <= number < len(items):
        raise damaged(f"it refers to {kind} {number}, and has {len(items)}")
    return items[number]
