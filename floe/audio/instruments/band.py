"""Finds the instruments that scores name: every function in this package that is marked `@scored`."""

import importlib
import pkgutil
from collections.abc import Mapping
from functools import cache

from floe.audio import instruments
from floe.audio.instruments.stroke import MARKED, Scored


@cache
def band() -> Mapping[str, Scored]:
    for module in pkgutil.iter_modules(instruments.__path__, f"{instruments.__name__}."):
        importlib.import_module(module.name)
    return MARKED
