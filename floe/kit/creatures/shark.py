"""The fourth boss: a scarred shark, grinning under a tall fin."""

from dataclasses import replace

import numpy as np

from floe.kit.creatures.anatomy import Creature, Joint, on, swaying
from floe.kit.creatures.faces import Eyes, Mouth
from floe.kit.creatures.forms import Egg, fin, oval, strand
from floe.kit.creatures.sumo import SUMO, arm, at_wrist, belt, legs
from floe.kit.mesh import Floats, Mesh, join
from floe.kit.palette import CREAM, THEIRS, WHITE
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

_HIDE, _DARK, _PALE, _SCAR = "6289b3", "46648f", "f1f3f7", "ffb3b8"
_HEAD = Egg((0, 0.1, 1.74), (0.56, 0.52, 0.52))
_BELLY = Egg((0, 0, 1.08), (0.68, 0.6, 0.64))
_BUILD = replace(SUMO, shoulder=(0.57, 0.02, 1.36), wrist=(1.04, 0.08, 0.88), girth=0.68)
_NOSE = (0, 0.56, 1.98)


def _snout(points: Floats) -> Floats:
    away = np.linalg.norm(points - _NOSE, axis=1, keepdims=True)
    return np.asarray(np.exp(-((away / 0.3) ** 1.7)) * (0, 0.27, 0.17))


def _scar(egg: Egg, start: tuple[float, float], end: tuple[float, float]) -> Mesh:
    path = np.linspace(start, end, 5)
    across = (path[1] - path[0])[::-1] * (-0.5, 0.5)
    stitches = (egg.line([point - across, point + across], _SCAR, 0.02, 7) for point in path[1:-1])
    return join(egg.line(path, _SCAR, 0.035, 7), *stitches)


def _head(kit: Kit) -> Mesh:
    gills = (_HEAD.line(oval(kit, x, -0.1, 0.06, 0.16, -60, 60), _DARK, 0.028) for x in (0.7, 0.8, 0.9))
    return join(
        _HEAD.solid(kit, _HIDE, 30).shifted(_snout),
        _HEAD.fill(oval(kit, 0, -0.27, 0.66, 0.4), _PALE, 2).shifted(_snout),
        join(
            paired(*gills),
            _scar(_HEAD, (0.5, 0.55), (0.3, 0.36)),
            Eyes(0.42, 0.22, 0.115, white=WHITE, lid=0.25, slant=0.4, brow=_DARK).paint(kit, _HEAD),
            Mouth(-0.13, 0.44, fangs=7, gape=0.8).paint(kit, _HEAD),
        ).shifted(_snout),
    )


def _shark(kit: Kit) -> Mesh:
    knots = [(0, -0.35, 0.75, 0.28), (0, -0.8, 0.5, 0.19), (0, -1.12, 0.56, 0.1)]
    tail = join(
        strand(kit, knots, _HIDE, 10),
        fin(kit, [(-1.1, 0.56, 0.14), (-1.28, 0.85, 0.12), (-1.48, 1.1, 0.01)], _DARK, 0.4),
        fin(kit, [(-1.1, 0.56, 0.13), (-1.26, 0.38, 0.09), (-1.42, 0.28, 0.01)], _DARK, 0.4),
    )
    blade = fin(kit, [(0, 0, 0.12), (-0.2, 0.08, 0.08), (-0.36, 0.24, 0.01)], _DARK).at(0, -0.08, 0.14)
    tape = kit.ring(0.14, 0.04, CREAM, 12).at(z=0.04, s=(1, 1, 1.6))
    back_fin = [(-0.3, 1.55, 0.46), (-0.42, 2.1, 0.42), (-0.62, 2.5, 0.24), (-0.95, 2.72, 0.02)]
    return join(
        _BELLY.solid(kit, _HIDE),
        _BELLY.fill(oval(kit, 0, 0.1, 0.46, 0.46), _PALE),
        _scar(_BELLY, (-0.3, 0.26), (0.12, -0.04)),
        _scar(_BELLY, (1.75, 0.35), (1.45, 0)),
        fin(kit, back_fin, _DARK, 0.4),
        swaying(tail, knots[0][:3], 0.9),
        belt(kit, _BELLY, THEIRS, 0.66, 0.97),
        on(Joint.HEAD, _head(kit)),
        paired(arm(kit, _BUILD, _HIDE, 1.08), at_wrist(_BUILD, join(blade, tape))),
        legs(kit, _BUILD, _HIDE),
    )


SHARK = Creature(_shark, _BUILD, 1.27)
