"""The club and the arena are each left undrawn while nobody could see them."""

from typing import NamedTuple

from floe.sim.core.geometry import Box, Point

# The club and its rooms, from its doors in; and all that with the tunnel, from a little way down it.
CLUB, UNDERTOW_SIDE = Box(-40, -45, -5.2, -14), Box(-40, -45, -1, -9.95)
# By here the view has closed in so far that the arena is out of it.
_DEEP_FROM_Y = -19.5
_DOORS_FROM_Y = -22.4


class Outlook(NamedTuple):
    # The club is still under its smoke, or lost in the dark beyond a boss's crowd.
    is_shrouded: bool = False
    # The player is far down the tunnel, or past it.
    is_deep: bool = False

    def hides(self, spot: Point) -> bool:
        return (self.is_shrouded and CLUB.holds(spot)) or (self.is_deep and not UNDERTOW_SIDE.holds(spot))


def is_at_the_club(spot: Point) -> bool:
    """At its doors, or past them."""
    return CLUB.holds(spot) or (UNDERTOW_SIDE.holds(spot) and spot[1] < _DOORS_FROM_Y)


def is_deep(spot: Point) -> bool:
    return CLUB.holds(spot) or (UNDERTOW_SIDE.holds(spot) and spot[1] < _DEEP_FROM_Y)
