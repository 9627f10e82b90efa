"""Eases from one season, hour and weather to the next."""

from floe.sim.core.seasons import Season
from floe.view.motion import clamp, smooth

SEASON_S, _DUSK_S, _RAIN_S = 4, 5, 2


class Sky:
    def __init__(self) -> None:
        self.season, self._is_dusk, self._is_raining = Season.WINTER, False, False
        self._turning_from = [float(season is self.season) for season in Season]
        self._turned, self._dusk, self._rain = 1.0, 0.0, 0.0

    @property
    def seasons(self) -> list[float]:
        """The share of each season, from winter on."""
        turned = smooth(self._turned)
        shares = zip(Season, self._turning_from, strict=True)
        return [share * (1 - turned) + turned * (season is self.season) for season, share in shares]

    @property
    def dusk(self) -> float:
        return smooth(self._dusk)

    @property
    def rain(self) -> float:
        return smooth(self._rain)

    @property
    def is_turning(self) -> bool:
        return self._turned < 1

    @property
    def is_settled(self) -> bool:
        return (self._turned, self._dusk, self._rain) == (1, self._is_dusk, self._is_raining)

    def head_for(self, season: Season, *, dusk: bool, raining: bool) -> None:
        if season is not self.season:
            self._turning_from, self.season, self._turned = self.seasons, season, 0
        self._is_dusk, self._is_raining = dusk, raining

    def advance(self, dt: float) -> None:
        self._turned = clamp(self._turned + dt / SEASON_S)
        self._dusk = clamp(self._dusk + (dt if self._is_dusk else -dt) / _DUSK_S)
        self._rain = clamp(self._rain + (dt if self._is_raining else -dt) / _RAIN_S)
