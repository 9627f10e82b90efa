"""The third boss: a slimy mud catfish, all mouth and whiskers."""

from dataclasses import replace

from floe.kit.creatures.anatomy import Creature, Joint, on, swaying
from floe.kit.creatures.faces import Eyes, Mouth
from floe.kit.creatures.forms import Egg, fin, oval, strand
from floe.kit.creatures.sumo import SUMO, arm, belt, legs, topknot
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import THEIRS
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

_HIDE, _MUD, _PALE, _SLIME, _LIPS = "6d7a4c", "4b5238", "efe0a6", "a8d957", "c9a571"
_HEAD = Egg((0, 0.12, 1.7), (0.76, 0.6, 0.42))
_BELLY = Egg((0, 0, 1.02), (0.76, 0.69, 0.6))
_BUILD = replace(SUMO, shoulder=(0.62, 0.02, 1.26), wrist=(1.08, 0.08, 0.82), girth=0.71)


def _slime(kit: Kit, egg: Egg, x: float, y: float, size: float) -> Mesh:
    """A patch, and a drip running from it."""
    run = [
        (*egg.place((x, y - down * size))[0], radius)
        for down, radius in ((0.3, 0.03), (1.2, 0.025), (2, 0.05))
    ]
    return join(egg.fill(oval(kit, x, y, size * 1.5, size * 0.7), _SLIME, 2), strand(kit, run, _SLIME, 6, 2))


def _head(kit: Kit) -> Mesh:
    long = [
        (0.4, 0.6, 1.72, 0.06),
        (0.72, 0.72, 1.86, 0.055),
        (0.98, 0.66, 1.74, 0.045),
        (1.0, 0.62, 1.4, 0.035),
    ]
    short = [(0.2, 0.6, 1.46, 0.04), (0.3, 0.76, 1.34, 0.032), (0.3, 0.8, 1.12, 0.02)]
    whiskers = (
        swaying(strand(kit, [*long, (1.14, 0.62, 1.22, 0.02)], _MUD, 6), long[0][:3]),
        swaying(strand(kit, short, _MUD, 6), short[0][:3], 0.5),
    )
    lip = _HEAD.place([(x, 0.035 - 0.28 * x * x) for x in (-0.56, -0.3, 0, 0.3, 0.56)])[0]
    blotches = ((-0.75, 0.3), (1.15, 0.12), (-1.3, 0.05), (1.8, 0.25), (-2.0, 0.2))
    return join(
        _HEAD.solid(kit, _HIDE, 26).made_of(Material.GLOSS),
        _HEAD.fill(oval(kit, 0, -0.27, 0.85, 0.27), _PALE),
        *(_HEAD.fill(oval(kit, x, y, 0.17, 0.07), _MUD) for x, y in blotches),
        strand(kit, [(*point, 0.06) for point in lip], _LIPS, 8),
        paired(*whiskers, _HEAD.fill(oval(kit, 0.09, 0.15, 0.025, 0.018), _MUD)),
        _slime(kit, _HEAD, 0.88, 0.3, 0.12).made_of(Material.GLOSS),
        Eyes(0.42, 0.22, 0.11, white="ffe873", lid=0.36, slant=0.1).paint(kit, _HEAD),
        Mouth(-0.12, 0.44, curl=-0.7, gape=0.42).paint(kit, _HEAD),
        topknot(kit, (0, 0.06, 2.11), tie=THEIRS),
    )


def _catfish(kit: Kit) -> Mesh:
    knots = [(0, -0.4, 0.72, 0.3), (0, -0.85, 0.42, 0.22), (0, -1.22, 0.42, 0.12)]
    tail = join(strand(kit, knots, _HIDE, 10), fin(kit, [(-1.2, 0.42, 0.12), (-1.45, 0.6, 0.3)], _MUD, 0.2))
    body = join(
        _BELLY.solid(kit, _HIDE),
        swaying(tail, knots[0][:3]),
        _slime(kit, _BELLY, -0.55, 0.32, 0.12),
        _slime(kit, _BELLY, 1.9, 0.35, 0.15),
        paired(arm(kit, _BUILD, _HIDE, 1.05)),
        legs(kit, _BUILD, _HIDE, 1.08, _MUD),
    )
    return join(
        body.made_of(Material.GLOSS),
        _BELLY.fill(oval(kit, 0, 0.12, 0.48, 0.38), _PALE),
        fin(kit, [(-0.5, 1.3, 0.2), (-0.8, 1.45, 0.12), (-0.95, 1.42, 0.03)], _MUD),
        belt(kit, _BELLY, THEIRS),
        on(Joint.HEAD, _head(kit)),
    )


CATFISH = Creature(_catfish, _BUILD, 1.2)
