"""The cast in the catalogue: each as a statue, and the stars as portraits."""

import numpy as np

from floe.kit.creatures.anatomy import Face, keeping, statue
from floe.kit.creatures.cast import CAST
from floe.kit.mesh import Mesh
from floe.kit.recipe import Prop
from floe.kit.shapes import Kit

_TO_THE_RIGHT, _TO_THE_LEFT = 196, 164


def _statue(name: str) -> Prop:
    return Prop(name, "creatures", lambda kit: statue(CAST[name], kit), (), {})


def _portrait(name: str, sitter: str, face: Face, foot: float, heading: float = _TO_THE_LEFT) -> Prop:
    """A bust, cut off `foot` metres up the model and no wider than it is tall."""

    def bust(kit: Kit) -> Mesh:
        creature = CAST[sitter]
        whole = statue(creature, kit, face).at(s=1 / creature.size, h=heading).at(z=-foot)
        # Flattened rather than dropped, so that the edge is straight.
        cut = keeping(whole, whole.points[whole.triangles, 2].max(axis=1) > 0)
        return cut.shifted(lambda points: np.minimum(points, 0) * (0, 0, -1))

    return Prop(f"icon_portrait_{name}", "icons", bust, (), {})


SERIES = (
    *map(_statue, CAST),
    _portrait("champion", "champion", Face.CALM, 1.15, _TO_THE_RIGHT),
    _portrait("local", "local_1", Face.CALM, 1.15),
    _portrait("practice", "practice", Face.CALM, 1.15),
    _portrait("boss_1", "boss_1", Face.CALM, 1.1),
    _portrait("boss_2", "boss_2", Face.FIERCE, 1.05),
    _portrait("boss_3", "boss_3", Face.CALM, 1.0),
    _portrait("boss_4", "boss_4", Face.CALM, 1.15),
    _portrait("boss_5", "boss_5", Face.CALM, 1.0),
    _portrait("fugu", "fugu", Face.CALM, 0.85),
)
