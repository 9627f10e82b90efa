"""The wrestlers and the sea creatures."""

from floe.kit.creatures import models, octopus

FAMILIES = (models, octopus)
