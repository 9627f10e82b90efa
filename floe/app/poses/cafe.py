"""The café's panels and tools."""

from collections.abc import Callable

from floe.app.modes.cafe import CafeMode

POSES: dict[str, Callable[[CafeMode], object]] = {"build": lambda mode: mode.hud.open("build")}
