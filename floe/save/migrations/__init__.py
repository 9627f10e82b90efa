"""Brings older saves up to the current format.

Each step is a module `to_N.py` with one function on plain dictionaries. A step never imports the live
classes, which will have moved on by the time that it runs.
"""

from collections.abc import Callable, Sequence
from typing import Any

from floe.save.migrations.to_2 import to_2

Step = Callable[[dict[str, Any]], dict[str, Any]]

# The first turns format 1 into format 2, and so on.
STEPS: Sequence[Step] = (to_2,)
# The café's formats are numbered on their own.
CAFE_STEPS: Sequence[Step] = ()


def migrate(contents: dict[str, Any], written_as: int, steps: Sequence[Step] = STEPS) -> dict[str, Any]:
    for step in steps[written_as - 1 :]:
        contents = step(contents)
    return contents
