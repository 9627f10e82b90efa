"""The suite runs a little of each trial. `scripts/endure.py` runs all of it, on a seed of its own."""

import os
import random

SEED = os.environ.get("FLOE_ENDURE", "")
IS_FULL = bool(SEED)


def sized(in_the_suite, in_full):
    return in_full if IS_FULL else in_the_suite


def dice_for(*names):
    return random.Random(repr((SEED, names)))
