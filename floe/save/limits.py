"""How large the things that grow in play may be in a file that has been changed.

Play can carry a game past any limit that it opens under, so a save that bears the game's own seal has none.
"""

from collections.abc import Iterator
from typing import Any

_LARGEST = 2**52
# Python will not write a number of more than 4,300 digits.
_LARGEST_WRITTEN = 10**1000
_MOST_GOODS, _MOST_STAFF, _MOST_SIDE = 1_000_000, 200, 40
_ANY_SIZE = ("seed", "dice")


def excesses_in_a_campaign(progress: dict[str, Any]) -> Iterator[str]:
    """Of progress that is known to be laid out as a save's."""
    yield from _numbers_over(_LARGEST, progress["played_ms"], "played_ms")
    for name in ("shore", "cellar"):
        place = progress[name]
        goods = [place["stocks"], *(holding.get("goods") for holding in place["held"])]
        yield from _numbers_over(_MOST_GOODS, goods, f"goods in {name}")
    for name, value in progress.items():
        yield from _numbers_over(_LARGEST_WRITTEN, value, name)


def excesses_in_a_cafe(progress: dict[str, Any]) -> Iterator[str]:
    room = progress["room"]
    if max(room["east"] - room["west"], room["north"] - room["south"]) >= _MOST_SIDE:
        yield f"each side of the room must be from 1 to {_MOST_SIDE} tiles"
    if len(progress["staff"]) > _MOST_STAFF:
        yield f"it has more than {_MOST_STAFF} staff"
    for name, value in progress.items():
        yield from _numbers_over(_LARGEST_WRITTEN if name in _ANY_SIZE else _LARGEST, value, name)


def _numbers_over(most: int, value: object, name: str) -> Iterator[str]:
    if isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from _numbers_over(most, part, name)
    elif isinstance(value, int) and abs(value) > most:
        yield f"a number is too large: {name}"
