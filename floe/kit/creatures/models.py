"""The cast in the catalogue: each as a statue, and the stars as portraits."""

import numpy as np

from floe.kit.creatures.anatomy import Face, jointed, stilled
from floe.kit.creatures.cast import CAST
from floe.kit.mesh import Floats, Mesh
from floe.kit.recipe import Prop
from floe.kit.shapes import Kit
from floe.kit.stand_ins import stand_in

_TO_THE_RIGHT, _TO_THE_LEFT = 196, 164
_UNSQUEEZED = 0.72


def _still(name: str, kit: Kit, face: Face = Face.CALM) -> Mesh:
    body = stand_in(kit, name) or jointed(CAST[name], Kit(kit.high))
    return stilled(body, face).at(s=CAST[name].size)


def _statue(name: str) -> Prop:
    return Prop(name, "creatures", lambda kit: _still(name, kit), (), {})


def _portrait(
    name: str,
    sitter: str,
    foot: float,
    half_width: float,
    face: Face = Face.CALM,
    heading: float = _TO_THE_LEFT,
) -> Prop:
    """A bust, cut off `foot` metres up the model."""

    def framed(points: Floats) -> Floats:
        """What is below the foot is flattened, so that the edge is straight, and the arms are drawn in."""
        x, room = points[:, :1], (1 - _UNSQUEEZED) * half_width
        over = np.maximum(np.abs(x) - _UNSQUEEZED * half_width, 0)
        drawn_in = np.sign(x) * (room * np.tanh(over / room) - over)
        return np.asarray(drawn_in * (1, 0, 0) + np.minimum(points, 0) * (0, 0, -1))

    def bust(kit: Kit) -> Mesh:
        whole = _still(sitter, kit, face).at(z=-foot, h=heading, s=1 / CAST[sitter].size)
        is_above = whole.points[whole.triangles, 2].max(axis=1) > 0
        # A sitter from a file may be too short to reach the frame.
        return whole.keeping(is_above).shifted(framed) if is_above.any() else whole

    return Prop(f"icon_portrait_{name}", "icons", bust, (), {})


SERIES = (
    *map(_statue, CAST),
    _portrait("champion", "champion", 1.1, 0.72, heading=_TO_THE_RIGHT),
    _portrait("local", "local_1", 1.1, 0.72),
    _portrait("practice", "practice", 1.1, 0.72),
    _portrait("boss_1", "boss_1", 1.1, 0.8),
    _portrait("boss_2", "boss_2", 1.0, 1.1, Face.FIERCE),
    _portrait("boss_3", "boss_3", 0.98, 1.05),
    _portrait("boss_4", "boss_4", 1.15, 0.85),
    _portrait("boss_5", "boss_5", 0.86, 1.05),
    _portrait("fugu", "fugu", 0.85, 0.78),
    _portrait("eddie", "eddie", 1.0, 0.66),
    _portrait("harry", "harry", 0.8, 1.05),
    _portrait("tommy", "tommy", 0.75, 0.82),
)
