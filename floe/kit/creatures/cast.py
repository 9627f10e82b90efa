"""Every creature, by name."""

from floe.kit.creatures.anatomy import Creature
from floe.kit.creatures.catfish import CATFISH
from floe.kit.creatures.club import CLUB
from floe.kit.creatures.crab import CRAB
from floe.kit.creatures.fugu import FUGU
from floe.kit.creatures.octopus import OCTOPUS
from floe.kit.creatures.officials import DRUMMER, REFEREE
from floe.kit.creatures.porcupine_fish import PORCUPINE_FISH
from floe.kit.creatures.shark import SHARK
from floe.kit.creatures.wrestlers import CHAMPION, LOCALS, SPARRING_PARTNER

RINGSIDE: dict[str, Creature] = {
    "fugu": FUGU,
    "champion": CHAMPION,
    **{f"local_{number}": local for number, local in enumerate(LOCALS, 1)},
    "practice": SPARRING_PARTNER,
    "boss_1": OCTOPUS,
    "boss_2": CRAB,
    "boss_3": CATFISH,
    "boss_4": SHARK,
    "boss_5": PORCUPINE_FISH,
    "referee": REFEREE,
    "drummer": DRUMMER,
}
CAST = RINGSIDE | CLUB
