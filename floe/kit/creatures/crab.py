"""The second boss: a spiked shell, eyes on stalks, and one claw far too big."""

from dataclasses import replace

from floe.kit.creatures.anatomy import Creature, Joint, on, swaying
from floe.kit.creatures.faces import Eyes, Mouth, cheeks
from floe.kit.creatures.forms import SIDES, Egg, limb, oval, spike, strand
from floe.kit.creatures.stances import Stance
from floe.kit.creatures.sumo import SUMO, at_wrist, belt, legs, topknot
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, THEIRS, WHITE
from floe.kit.props.forms import mirrored, paired
from floe.kit.shapes import Kit

_SHELL, _DARK, _PLATE, _SEAM = "e2483a", "b32f36", "ffe2bd", "e0a57e"
_CARAPACE = Egg((0, 0.02, 1.55), (0.92, 0.64, 0.43))
_BELLY = Egg((0, 0, 0.98), (0.64, 0.56, 0.5))
_BUILD = replace(SUMO, shoulder=(0.56, 0.1, 1.17), wrist=(1.02, 0.14, 0.82), suppleness=0.15, girth=0.66)


def _claw(kit: Kit, size: float) -> Mesh:
    outer = [(0.09, 0, -0.25, 0.15), (0.16, 0, -0.48, 0.115), (0.04, 0, -0.72, 0.02)]
    inner = [(-0.11, 0, -0.25, 0.11), (-0.2, 0, -0.44, 0.08), (-0.12, 0, -0.62, 0.02)]
    tooth = spike(kit, 0.035, 0.07, CREAM).at(h=90)
    return at_wrist(
        _BUILD,
        join(
            Egg((0, 0, -0.17), (0.25, 0.19, 0.25)).solid(kit, _SHELL, 14),
            strand(kit, outer, _SHELL, 10).fade(_PLATE, -0.52, -0.7),
            swaying(strand(kit, inner, _SHELL, 8).fade(_PLATE, -0.46, -0.6), (-0.11, 0, -0.2), 0.4),
            *kit.fine(*(tooth.at(0.05, 0, z) for z in (-0.45, -0.54))),
        )
        .at(s=size, h=-30)
        .made_of(Material.GLOSS),
    )


def _stalk(kit: Kit, side: int) -> Mesh:
    ball = Egg((side * 0.3, 0.3, 2.27), (0.19, 0.18, 0.2))
    stalk = strand(kit, [(side * 0.22, 0.24, 1.85, 0.075), (side * 0.3, 0.29, 2.15, 0.055)], _SHELL, 8, 2)
    eye = Eyes(0, 0, 0.125, white=WHITE, lid=0.2, slant=0.3).paint_one(kit, ball, side)
    return swaying(join(stalk, ball.solid(kit, _SHELL, 14), eye), (side * 0.22, 0.24, 1.85), 0.45)


def _head(kit: Kit) -> Mesh:
    rim = [(side * around, 10, 0.3) for side in SIDES for around in (62, 84, 108, 134, 164)]
    top = [(side * around, up, 0.19) for side in SIDES for around, up in ((68, 42), (112, 44), (156, 42))]
    spikes = (
        _CARAPACE.stand(spike(kit, length * 0.42, length, _PLATE), *_CARAPACE.by_angle(around, up))
        for around, up, length in rim + top
    )
    return join(
        _CARAPACE.solid(kit, _SHELL, 26).made_of(Material.GLOSS),
        _CARAPACE.fill(oval(kit, 0, -0.2, 0.8, 0.3), _PLATE),
        *spikes,
        cheeks(kit, _CARAPACE, 0.46, 0, 0.1, "ffa085"),
        Mouth(-0.03, 0.24, curl=-0.5, gape=0.7).paint(kit, _CARAPACE),
        *(_stalk(kit, side) for side in SIDES),
        topknot(kit, (0, -0.1, 1.97), tie=THEIRS),
    )


def _crab(kit: Kit) -> Mesh:
    arm = on(Joint.ARM, limb(kit, _BUILD.shoulder, _BUILD.wrist, (0.15, 0.11, 0.14), _DARK, 8))
    knots = [(0.45, 0, 0.95, 0.08), (0.92, 0, 0.98, 0.075), (1.1, 0, 0.7, 0.06), (1.08, 0, 0.36, 0.015)]
    spare = swaying(strand(kit, knots, _DARK, 6, 1), (0.45, 0, 0.95), 0.7)
    seams = (_BELLY.line(oval(kit, 0, y, 0.4, 0.05, 190, 350), _SEAM, 0.025) for y in (0.07, 0.2))
    return join(
        _BELLY.solid(kit, _SHELL, 18),
        _BELLY.fill(oval(kit, 0, 0.1, 0.44, 0.32), _PLATE),
        *seams,
        belt(kit, _BELLY, THEIRS),
        on(Joint.HEAD, _head(kit)),
        paired(arm, spare.at(h=-22), spare.at(h=-50)),
        _claw(kit, 1.6),
        mirrored(_claw(kit, 0.68)),
        legs(kit, _BUILD, _SHELL, 0.8, _DARK),
    )


def _with_claw_up(stance: Stance) -> Stance:
    """It is too big to hang."""
    out, forwards, up = stance.right_hand
    return stance._replace(right_hand=(max(out, 0.62), min(forwards, 0.55), max(up, 0.5)))


CRAB = Creature(_crab, _BUILD, 1.1, _with_claw_up)
