"""The wrestlers and the sea creatures."""

from floe.kit.creatures import models, octopus
from floe.kit.creatures.club import drinks

FAMILIES = (models, octopus, drinks)
