"""Pictures of the cellar's interface."""

from collections.abc import Callable

from floe.app.app import App

POSES: dict[str, Callable[[App], None]] = {}
