"""Poses that need more than a new game are tested with the rest of their parts."""

from importlib import import_module
from pkgutil import iter_modules

from floe.app import poses
from floe.app.poses.panels import PANELS

_PARTS = [import_module(part.name) for part in iter_modules(poses.__path__, "floe.app.poses.")]
_LATER = {name for part in _PARTS for name in getattr(part, "POSES", ())}
ON_A_NEW_GAME = {name: pose for name, pose in PANELS.items() if name not in _LATER}
