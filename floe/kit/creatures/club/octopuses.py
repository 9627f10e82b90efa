"""The bookkeeper and the drummer, who each have work for more than two arms."""

from floe.kit.creatures.anatomy import Creature, Joint, Part, on
from floe.kit.creatures.club.band import dinner_jacket
from floe.kit.creatures.club.tailor import BLACK, BRASS, Physique
from floe.kit.creatures.faces import Eyes, Mouth, cheeks
from floe.kit.creatures.forms import Egg, limb, oval, strand
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, PALE_WOOD, RED, STEEL, WHITE, Color
from floe.kit.props.forms import mirrored, paired
from floe.kit.shapes import Kit

_BODY = Physique(0.35, 0.42, 1.4, suppleness=1)
_HEAD = Egg((0, 0, 1.48), (0.48, 0.47, 0.5))


def _head(kit: Kit, hide: Color, spot: Color, eyes: Eyes, mouth: Mouth) -> Mesh:
    spots = ((0.3, 0.52, 0.08), (-0.5, 0.42, 0.07), (0.8, 0.2, 0.08), (-0.9, 0.1, 0.07), (1.4, 0.3, 0.1))
    return join(
        _HEAD.solid(kit, hide, 22),
        *(_HEAD.fill(oval(kit, x, y, size * 1.3, size), spot) for x, y, size in spots),
        cheeks(kit, _HEAD, 0.34, -0.2, 0.06),
        eyes.paint(kit, _HEAD),
        mouth.paint(kit, _HEAD),
    )


def _arms(kit: Kit, hide: Color, left: Mesh, right: Mesh) -> Mesh:
    """Bare, each with something in its curl."""
    build = _BODY.build
    arm = on(Joint.ARM, limb(kit, build.shoulder, build.wrist, (0.09, 0.08, 0.07, 0.055), hide, 8))
    curl = strand(kit, [(0, 0, 0, 0.055), (0, 0.06, -0.08, 0.045), (0, 0.12, 0, 0.02)], hide, 6, 2)
    return join(paired(arm, _BODY.at_wrist(curl)), mirrored(left), right)


def _inky(kit: Kit) -> Mesh:
    body, hide, green = _BODY, "f0906a", "3fc47f"
    peak = kit.lathe([(0.62, 0.01), (0.44, 0.07), (0.44, 0.05), (0.62, 0.01)], green, 10, 130).at(h=25)
    shade = join(peak.made_of(Material.GLOSS), kit.ring(0.445, 0.03, CREAM, 16).at(z=0.06))
    quill = strand(kit, [(0, 0.04, -0.12, 0.006), (0, 0, 0.1, 0.02), (0.05, -0.06, 0.32, 0.045)], WHITE, 6, 2)
    slip = kit.box(0.2, 0.012, 0.26, CREAM, 0.004).at(y=0.05, p=-12)
    stamp = join(
        kit.box(0.15, 0.11, 0.05, RED, 0.01).at(z=-0.13),
        kit.capsule(0.025, 0.05, 0.16, DARK_WOOD).at(z=-0.08),
    )
    coins = kit.cone(0.07, 0.07, 0.1, BRASS, 8).made_of(Material.GLOSS)
    eyes = Eyes(0.19, -0.06, 0.1, white=WHITE, lid=0.26, slant=-0.25)
    garter = kit.ring(0.105, 0.022, RED, 8).at(z=0.4)
    return join(
        body.coat(kit, CREAM, flare=0.9),
        paired(body.chest.line([(0.17, y) for y in (-0.16, 0, 0.16, 0.32, 0.48)], "8c3b3b", 0.055)),
        body.bow_tie(kit, BLACK),
        on(
            Joint.HEAD,
            join(_head(kit, hide, "d4694c", eyes, Mouth(-0.26, 0.07, curl=-0.3)), shade.at(z=1.63, p=12)),
        ),
        body.sleeves(kit, CREAM, 0.095, None),
        paired(body.at_wrist(garter)),
        _arms(kit, hide, body.holding(slip), body.holding(quill)),
        _arms(kit, hide, body.holding(stamp), body.holding(coins)).slot(Part.SPARE_ARMS),
        body.tentacles(kit, hide, (-30,)),
    )


def _drummer(kit: Kit) -> Mesh:
    body, hide = _BODY, "a77fe8"
    wires = kit.lathe([(0.012, 0), (0.085, 0.2), (0, 0.2)], STEEL, 6).at(0, 0.16, 0, p=-90, s=(1, 0.25, 1))
    brush = body.holding(join(kit.rod((0, -0.08, 0), (0, 0.18, 0), 0.02, RED, 5), wires).at(p=-24))
    stick = join(
        kit.rod((0, -0.06, 0), (0, 0.34, 0), 0.014, PALE_WOOD, 5), kit.ball(0.055, RED, 6).at(y=0.34)
    )
    mallet = body.holding(stick.at(p=-20))
    eyes = Eyes(0.19, -0.03, 0.1, white=WHITE, lid=0.36, slant=-0.25)
    tuft = _HEAD.fill([(-0.045, -0.35), (0.045, -0.35), (0, -0.46)], "4a2b7d", 3)
    return join(
        dinner_jacket(kit, body),
        on(Joint.HEAD, join(_head(kit, hide, "8159c9", eyes, Mouth(-0.23, 0.13)), tuft)),
        _arms(kit, hide, brush, brush),
        _arms(kit, hide, mallet, mallet).slot(Part.SPARE_ARMS),
        body.tentacles(kit, hide, (-30,)),
    )


INKY = Creature(_inky, _BODY.build, 0.8, casts=False)
DRUMMER = Creature(_drummer, _BODY.build, 0.85, casts=False)
