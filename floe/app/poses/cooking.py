"""Pictures of the cooking game."""

from collections.abc import Callable

from floe.app.app import App

POSES: dict[str, Callable[[App], None]] = {}
