"""The café's building, and the harbour round it."""

from floe.view.cafe.scenery.plot import floor_box, tile_at, to_world
from floe.view.cafe.scenery.scenery import CafeScenery

__all__ = ["CafeScenery", "floor_box", "tile_at", "to_world"]
