"""One thing that is wrong with a model."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Finding:
    kind: str  # a short name that programs can rely on, such as `too_big`
    text: str  # what is wrong, then the cure
    is_fault: bool = True  # otherwise it is a guess, or something that the game gets by without
