"""Standing outside her house: the rain, and the crooner that the player turns into."""

import math

from floe.render.crowd import Pose
from floe.view.camera import TO_CAMERA
from floe.view.show import Floater, Show

PAD = "her_house"
_RAIN_EVERY_S, _SOB_EVERY_S = 1.5, 5.0


class HerHouse:
    def __init__(self, show: Show) -> None:
        self._show = show
        # When the player stepped into the circle, while they are in it.
        self.since: float | None = None

    def draw(self, crooner: Pose) -> float | None:
        """Gives which way he faces: her window, and now and then away from it in despair."""
        show, at = self._show, (crooner.x, crooner.y, 0.0)
        was_here, is_here = self.since is not None, PAD in show.game.player.pads
        if is_here != was_here:
            self.since = show.time if is_here else None
            show.effects.dust((crooner.x, crooner.y, 0.7))
            show.cues.append(("effect/build", at))
        if self.since is None:
            return None
        if show.every(_RAIN_EVERY_S, -self.since - 0.05):
            show.cues.append(("effect/rain", at))
        if show.every(_SOB_EVERY_S, -self.since - 2.5):
            show.cues.append(("effect/sob", at))
        if show.every(0.22):
            show.effects.tears((crooner.x, crooner.y, 1.2))
        if show.every(1.4):
            show.floaters.append(Floater((crooner.x - 0.5, crooner.y + 0.3, 1.6), icon="note"))
        looks_away = (show.time - self.since) % _SOB_EVERY_S > 2.4
        return TO_CAMERA - 0.7 if looks_away else math.radians(25)
