"""The seasons come round with the time played. They change how things look, and no rule."""

from enum import StrEnum

from floe.sim.core.units import Ms


class Season(StrEnum):
    WINTER = "winter"
    SPRING = "spring"
    SUMMER = "summer"
    AUTUMN = "autumn"


_IN_TURN = tuple(Season)


def season_at(played: Ms, length: Ms) -> tuple[Season, Ms]:
    """The season, and how much of it is left."""
    turns, into = divmod(played, length)
    return _IN_TURN[turns % len(_IN_TURN)], length - into
