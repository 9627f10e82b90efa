"""How each entrant is told from the rest: by a letter, a dash and a shape, and only then by colour."""

from string import ascii_uppercase
from typing import NamedTuple

INK, MUTED, RULE, ALARM = "#22304d", "#5d6b86", "#e1e7f1", "#c0281c"


class Pen(NamedTuple):
    tag: str
    color: str
    # On and off, in line widths. Empty for a solid line.
    dashes: tuple[float, ...]
    marker: str


_LOOKS = (
    ("#2d3f63", (), "o"),
    ("#d9541e", (4, 1.6), "s"),
    ("#0f8a8a", (1, 1.4), "^"),
    ("#7c55cf", (5, 1.4, 1, 1.4), "D"),
    ("#a87400", (8, 2), "v"),
    ("#c2417f", (2.2, 2.2), "P"),
)


def pen(rank: int) -> Pen:
    tag = ascii_uppercase[rank] if rank < len(ascii_uppercase) else str(rank + 1)
    return Pen(tag, *_LOOKS[rank]) if rank < len(_LOOKS) else Pen(tag, MUTED, (), "o")
