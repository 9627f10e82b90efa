"""When a bot may act."""

from floe.sim.core.player import Player
from floe.sim.core.units import Ms

# A bot gets a turn whenever the game's clock is a multiple of this, which stands for its reaction time.
TURN_MS = 250
# However much work a pad still has, a bot looks up from it after this long.
JOB_TIMEOUT_MS = 10_000
# One who has stood still for a while looks round only this often.
_IDLE_AFTER_MS, IDLE_TURN_MS = 2000, 1000


def is_resting(player: Player, now: Ms) -> bool:
    """Walking, or idle and not due to look round."""
    still_for = now - player.walk.ends
    return (
        still_for < 0 or player.steering != (0, 0) or (still_for > _IDLE_AFTER_MS and now % IDLE_TURN_MS > 0)
    )
