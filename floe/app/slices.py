"""Long work, done a slice of a frame at a time."""

import time
from collections.abc import Iterator
from typing import TypeVar

Step = TypeVar("Step")


def work_for(seconds: float, steps: Iterator[Step]) -> Step | None:
    """Gives the step at which the time ran out, or None once there are none left."""
    until = time.perf_counter() + seconds
    return next((step for step in steps if time.perf_counter() > until), None)
