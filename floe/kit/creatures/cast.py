"""Every creature, by name."""

from floe.kit.creatures.anatomy import Creature
from floe.kit.creatures.fugu import FUGU

CAST: dict[str, Creature] = {"fugu": FUGU}
