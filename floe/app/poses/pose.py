"""A pose is what `floe shot --panel` does before it takes the picture."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from floe.app.app import App
from floe.app.modes.mode import Mode
from floe.content.files import BadInputError
from floe.ui.panel import Panel

M = TypeVar("M", bound=Mode[Any])
Pose = Callable[[App], object]


def only_in(kind: type[M], start: str, poses: Mapping[str, Callable[[M], object]]) -> dict[str, Pose]:
    """Poses of one mode, each of which is given that mode. `start` is a preset that leads to it."""

    def strike(name: str, app: App) -> None:
        if not isinstance(app.mode, kind):
            raise BadInputError(f"--panel {name} belongs to another game. Try it with --start {start}.")
        poses[name](app.mode)

    return {name: partial(strike, name) for name in poses}


def opening(make: Callable[..., Panel], *arguments: object) -> Pose:
    return lambda app: app.panels.open(make(*arguments))
