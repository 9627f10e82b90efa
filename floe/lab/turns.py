"""When a bot may act."""

# A bot gets a turn whenever the game's clock is a multiple of this, which stands for its reaction time.
TURN_MS = 250
# However much work a pad still has, a bot looks up from it after this long.
JOB_TIMEOUT_MS = 10_000
