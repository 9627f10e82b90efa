"""Lights the stage as the game does, at any hour and on either level."""

from collections.abc import Sequence

from floe.kit.recipe import Spot
from floe.render.stage import Level, Stage
from floe.sim.core.seasons import Season
from floe.view.cellar.lighting import TO_THE_LAMPS, cold_glow, washes_round
from floe.viewer.setting import Light, Setting


def light(stage: Stage, setting: Setting, prop: str, lamps: Sequence[Spot], reach: float) -> None:
    """The cellar's room extends `reach` metres each way."""
    is_below = setting.light is Light.CELLAR
    stage.set_level(Level("cellar", is_underground=True) if is_below else None)
    seasons = [float(season is setting.season) for season in Season]
    stage.mood.night = float(setting.light is Light.NIGHT)
    stage.mood.blend(seasons, dusk=setting.light is not Light.DAY, rain=0)
    room = (-reach, -reach, reach, reach)
    stage.lamps.set_rooms([room] if is_below else [])
    if is_below:
        stage.mood.move_sun(TO_THE_LAMPS)
        stage.lamps.set_washes(washes_round(prop, room))
    glow = cold_glow(prop) if is_below else ""
    stage.lamps.set_pools([] if glow else [(*lamp, 1) for lamp in lamps])
    stage.lamps.set_halos([((*lamp, 1), glow) for lamp in lamps])
