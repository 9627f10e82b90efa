"""What the parts of the café's scene share."""

from dataclasses import dataclass

from floe.sim.cafe.game import Cafe
from floe.sim.cafe.room import Bounds
from floe.sim.core.geometry import Point
from floe.sim.core.seasons import Season
from floe.sim.core.walking import Walk
from floe.view.cafe.cast import Cast
from floe.view.cafe.furniture import Furniture
from floe.view.cafe.scenery import to_world
from floe.view.show import Staging

# A brisk walk, for those whom the rules do not time.
OUTDOORS_M_PER_S = 2.6


@dataclass
class CafeShow(Staging):
    cafe: Cafe
    cast: Cast
    furniture: Furniture
    season: Season
    # Bubbles shrink as the camera draws back.
    bubble_size: float = 1

    @property
    def bounds(self) -> Bounds:
        return self.cafe.world.room.bounds

    def path_of(self, walk: Walk) -> list[Point]:
        bounds = self.bounds
        return [to_world(bounds, corner) for corner in walk.path]
