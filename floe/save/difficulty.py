"""A level of difficulty, as saves and settings spell it."""

from typing import Literal

StoredDifficulty = Literal["carefree", "gentle", "standard", "demanding"]
