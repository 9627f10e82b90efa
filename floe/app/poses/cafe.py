"""The café's panels and tools."""

from collections.abc import Callable

from floe.app.modes.cafe import CafeMode
from floe.ui.cafe import poses
from floe.ui.cafe.build import poses as build
from floe.ui.cafe.hud import CafeHud


def _of_the_hud(pose: Callable[[CafeHud], object]) -> Callable[[CafeMode], object]:
    return lambda mode: pose(mode.hud)


def _of_build(name: str) -> Callable[[CafeMode], object]:
    return lambda mode: build.POSES[name](mode.hud.builder, mode.game.house.plan)


POSES: dict[str, Callable[[CafeMode], object]] = {
    "build": lambda mode: mode.hud.open("build"),
    **{name: _of_build(name) for name in build.POSES},
    **{name: _of_the_hud(pose) for name, pose in poses.POSES.items()},
}
