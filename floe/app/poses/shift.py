"""Sushi Chef's screens."""

from collections.abc import Callable

from floe.app.modes.shift import ShiftMode

POSES: dict[str, Callable[[ShiftMode], object]] = {}
