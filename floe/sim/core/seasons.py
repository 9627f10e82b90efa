"""The seasons come round with the time played. They change how things look, and no rule."""

from enum import StrEnum

from floe.sim.core.units import Ms


class Season(StrEnum):
    WINTER = "winter"
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"


def season_at(played: Ms, length: Ms) -> tuple[Season, Ms]:
    """The season, and how much of it is left."""
    turns, into = divmod(played, length)
    return tuple(Season)[turns % len(Season)], length - into
