"""How a bundle, which is the game with a Python of its own, differs from an install."""

import sys

# It has no interpreter to start, so it starts a copy of itself with this.
SOUND_WORKER_FLAG = "--sound-worker"
# The commands whose libraries it does without.
LEFT_OUT = ("sweep", "bench", "serve", "reports")


def is_bundled() -> bool:
    return getattr(sys, "frozen", False)
