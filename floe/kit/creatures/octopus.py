"""The first boss: two tentacles for arms, two to stand on, and four more below the belt."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from floe.kit.creatures.anatomy import Creature, Joint, on, swaying
from floe.kit.creatures.faces import THROAT, Eyes, cheeks
from floe.kit.creatures.forms import Egg, curved, limb, oval, strand
from floe.kit.creatures.sumo import SUMO, at_wrist, belt, topknot
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import THEIRS, WHITE
from floe.kit.props.forms import paired
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_HIDE, _PALE, _SPOT, _BROW = "ee6a8c", "ffd3d0", "cf4672", "7a2450"
_INK = "33204f"
_HEAD = Egg((0, 0.04, 1.88), (0.62, 0.58, 0.62))
_BELLY = Egg((0, 0, 1.0), (0.6, 0.56, 0.52))
_BUILD = replace(SUMO, shoulder=(0.46, 0.02, 1.27), wrist=(0.98, 0.08, 0.77), suppleness=1, girth=0.62)


def _tentacle(kit: Kit, knots: ArrayLike) -> Mesh:
    """Curls in the XZ plane, with suckers down the outside of the curl."""
    path = curved(knots, 2)
    along = np.gradient(path[:, :3], axis=0)
    under = along[:, ::-1] * (1, 0, -1) / np.linalg.norm(along, axis=1, keepdims=True)
    suckers = (
        kit.ball(0.022 + radius * 0.22, _PALE, 5).at(*(point + way * radius * 0.85))
        for point, radius, way in zip(path[1:-1, :3], path[1:-1, 3], under[1:-1], strict=True)
    )
    return join(strand(kit, knots, _HIDE, 8), *kit.fine(*suckers))


def _head(kit: Kit) -> Mesh:
    lips = kit.lathe([(0.13, 0), (0.1, 0.12), (0.15, 0.2), (0.14, 0.25), (0.085, 0.24)], _SPOT, 14)
    siphon = join(lips, kit.cone(0.09, 0.09, 0.235, THROAT)).at(p=-75)
    spots = ((-0.34, 0.5, 0.09), (0.42, 0.44, 0.07), (0.2, 0.62, 0.06), (0.85, 0.25, 0.1), (-0.9, 0.2, 0.08))
    return join(
        _HEAD.solid(kit, _HIDE, 26),
        *(_HEAD.fill(oval(kit, x, y, size * 1.3, size), _SPOT) for x, y, size in spots),
        *kit.fine(*(_HEAD.fill(oval(kit, x, 0.35, 0.15, 0.11), _SPOT) for x in (1.4, -1.5, 1.95))),
        _HEAD.stand(siphon, 0, -0.27, -0.04),
        cheeks(kit, _HEAD, 0.43, -0.2, 0.085, "ffa3ae"),
        Eyes(0.24, 0, 0.135, white=WHITE, lid=0.2, slant=0.3, brow=_BROW).paint(kit, _HEAD),
        topknot(kit, (0, 0.02, 2.49), tie=THEIRS),
    )


def _octopus(kit: Kit) -> Mesh:
    curl = [(0, 0, 0.02, 0.125), (0.02, 0, -0.2, 0.1), (0.19, 0, -0.32, 0.07), (0.28, 0, -0.18, 0.035)]
    sucker = kit.ball(0.055, _PALE, 6).at(s=(1, 0.6, 1))
    suckers = (sucker.at(0, 0.115 + 0.09 * up, up) for up in (0.02, 0.17, 0.32))
    arm = join(
        on(Joint.ARM, limb(kit, _BUILD.shoulder, _BUILD.wrist, (0.19, 0.17, 0.145, 0.125), _HIDE, 10)),
        at_wrist(_BUILD, join(swaying(_tentacle(kit, curl), (0, 0, 0), 0.5), *kit.fine(*suckers))),
    )
    hanging = [(0.3, 0, 0.62, 0.15), (0.56, 0, 0.36, 0.135), (0.82, 0, 0.17, 0.11), (1.06, 0, 0.28, 0.075)]
    spare = swaying(_tentacle(kit, [*hanging, (1.0, 0, 0.48, 0.035)]), (0.3, 0, 0.62))
    toe = [(0, 0, 0.13, 0.14), (0.2, 0, 0.1, 0.105), (0.38, 0, 0.17, 0.065), (0.33, 0, 0.3, 0.03)]
    return join(
        _BELLY.solid(kit, _HIDE),
        _BELLY.fill(oval(kit, 0, 0.1, 0.36, 0.3), _PALE),
        belt(kit, _BELLY, THEIRS),
        on(Joint.HEAD, _head(kit)),
        paired(arm, spare.at(h=8), spare.at(h=-52)),
        on(Joint.LEG, paired(limb(kit, _BUILD.hip, _BUILD.ankle, (0.22, 0.18, 0.14), _HIDE, 10))),
        on(Joint.FOOT, paired(_tentacle(kit, toe).at(_BUILD.ankle[0], h=80))),
    )


@prop("ink_blot", place="creatures")
def ink_blot(kit: Kit) -> Mesh:
    drops = ((0, 0, 0.15), (0.12, 0.05, 0.08), (-0.14, 0.17, 0.035))
    return join(*(kit.ball(radius, _INK, 10).at(x, y) for x, y, radius in drops)).made_of(Material.GLOSS)


OCTOPUS = Creature(_octopus, _BUILD, 1.02)
