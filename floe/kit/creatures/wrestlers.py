"""The wrestlers who are people: the champion, the locals and the sparring partner."""

from collections.abc import Callable

from floe.kit.creatures.anatomy import Creature, Joint, on, swaying
from floe.kit.creatures.faces import Eyes, Mouth, cheeks
from floe.kit.creatures.forms import Egg, limb, oval, strand
from floe.kit.creatures.sumo import BELLY, HAIR, SUMO, arm, at_wrist, belt, legs, shaded, topknot
from floe.kit.mesh import Mesh, join
from floe.kit.palette import CREAM, GREEN, IRON, OURS, RED, TEAL, THEIRS, WHITE, Color
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

HEAD = Egg((0, 0.1, 1.79), (0.47, 0.42, 0.39))
_SMILE = Mouth(-0.135, 0.1)


def human_head(kit: Kit, skin: Color, hair: Color, eyes: Eyes, mouth: Mouth = _SMILE) -> Mesh:
    cap = kit.ball(1, hair, 22, start=0).at(p=44).at(*HEAD.middle, s=[r + 0.025 for r in HEAD.radii])
    return join(
        HEAD.solid(kit, skin),
        cap,
        paired(kit.ball(0.085, skin, 7).at(0.47, 0.13, 1.74, s=(0.7, 0.8, 1))),
        *kit.fine(HEAD.stand(kit.ball(0.04, _flushed(skin, 0.88), 6), 0, -0.05)),
        cheeks(kit, HEAD, 0.3, -0.085, 0.075, _flushed(skin, 0.68)),
        eyes.paint(kit, HEAD),
        mouth.paint(kit, HEAD),
    )


def headband(kit: Kit, color: Color) -> Mesh:
    ends = (strand(kit, [(0, 0, 0, 0.03), (0.14, -0.04, up, 0.05)], color, 6, 1) for up in (0.14, -0.05))
    bow = swaying(join(*ends), (0, 0, 0), 0.25).at(0.41, 0, 0)
    return join(kit.ring(0.405, 0.05, color, 20), bow).at(0, 0.05, 2.0, p=14, s=(1.04, 0.94, 1))


def _flushed(skin: Color, share: float) -> Color:
    red, green, blue = bytes.fromhex(skin)
    return bytes((red, round(green * share), round(blue * share))).hex()


def _wrestler(
    skin: Color,
    sash: Color,
    hair: Color,
    eyes: Eyes,
    extras: Callable[[Kit], Mesh],
    size: float,
    mouth: Mouth = _SMILE,
) -> Creature:
    def recipe(kit: Kit) -> Mesh:
        crease = _flushed(shaded(skin, 0.92), 0.86)
        head = join(human_head(kit, skin, hair, eyes, mouth), topknot(kit, (0, 0.06, 2.18), hair))
        return join(
            BELLY.solid(kit, skin),
            paired(BELLY.line(oval(kit, 0.22, 0.33, 0.17, 0.09, 200, 340), crease, 0.022)),
            BELLY.line(oval(kit, 0, 0.07, 0.036, 0.03, 160, 380), crease, 0.026),
            belt(kit, BELLY, sash),
            on(Joint.HEAD, head),
            paired(arm(kit, SUMO, skin)),
            legs(kit, SUMO, skin),
            extras(kit),
        )

    return Creature(recipe, SUMO, size)


def _wristbands(kit: Kit, color: Color) -> Mesh:
    return paired(at_wrist(SUMO, kit.ring(0.135, 0.045, color, 12).at(z=0.05, s=(1, 1, 1.4))))


def _champions_colors(kit: Kit) -> Mesh:
    """An apron with a fish on it, so that he is known from across the room."""
    cloth = Egg((0, 0.25, 0.72), (0.7, 0.47, 1.0))
    panel = [(-0.24, 0.14), (0, 0.14), (0.24, 0.14), (0.27, -0.33), (0, -0.33), (-0.27, -0.33)]
    apron = join(
        cloth.fill(panel, OURS, 0),
        cloth.line([(x, -0.33) for x in (-0.27, -0.09, 0.09, 0.27)], "ffd75e", 0.07),
        cloth.fill(oval(kit, 0.04, -0.06, 0.125, 0.08), CREAM, 3),
        cloth.fill([(-0.05, -0.06), (-0.18, 0.02), (-0.18, -0.14)], CREAM, 3),
    )
    return join(
        swaying(apron, (0, 0.66, 0.86), 0.15), _wristbands(kit, OURS), on(Joint.HEAD, headband(kit, WHITE))
    )


def _moustache(kit: Kit) -> Mesh:
    half = strand(
        kit, [(0.03, 0.52, 1.71, 0.04), (0.13, 0.52, 1.69, 0.05), (0.24, 0.48, 1.73, 0.015)], HAIR, 6, 2
    )
    return on(Joint.HEAD, paired(half))


def _beard(kit: Kit) -> Mesh:
    tuft = kit.ball(0.105, "c8602c", 8)
    places = oval(kit, 0, 0, 0.47, 0.36, 200, 340)[:: 2 if kit.high else 1]
    return on(Joint.HEAD, join(*(HEAD.stand(tuft, x, y, -0.01) for x, y in places)))


def _spectacles(kit: Kit) -> Mesh:
    lens = HEAD.stand(kit.ring(0.105, 0.016, RED, 14).at(p=90), 0.175, 0.02, 0.03)
    return on(Joint.HEAD, join(paired(lens), kit.rod((-0.07, 0.55, 1.83), (0.07, 0.55, 1.83), 0.014, RED)))


def _anchor_tattoo(kit: Kit) -> Mesh:
    strokes = (
        [(0, 0.52), (0, 0.42), (0, 0.32), (0, 0.22)],
        [(-0.07, 0.45), (0.07, 0.45)],
        oval(kit, 0, 0.33, 0.12, 0.11, 190, 350),
    )
    ink = (BELLY.line(stroke, IRON, 0.035, 4) for stroke in strokes)
    return join(*ink, on(Joint.HEAD, headband(kit, IRON)), _wristbands(kit, WHITE))


def _padding(kit: Kit) -> Mesh:
    """He has been practised on before."""
    plaster = (
        HEAD.line([(0.24, -0.085 - way), (0.38, -0.085 + way)], CREAM, 0.05, 5) for way in (-0.05, 0.05)
    )
    muff = kit.ball(0.16, shaded(THEIRS, 0.65), 10).at(0.46, 0.08, 1.78, s=(0.6, 1, 1.15))
    guard = kit.ring(0.39, 0.075, shaded(THEIRS, 0.65), 20).at(0, 0.04, 2.03, p=16, s=(1.05, 0.95, 1))
    knee = limb(kit, (0.326, 0, 0.44), (0.338, 0, 0.33), (0.228, 0.198), CREAM)
    return join(
        on(Joint.HEAD, join(*plaster, paired(muff), guard)), on(Joint.LEG, knee), _wristbands(kit, CREAM)
    )


def _beads(brow: Color, lid: float = 0, slant: float = -0.1) -> Eyes:
    return Eyes(0.175, 0.02, 0.054, lid=lid, slant=slant, brow=brow)


CHAMPION = _wrestler("fcc39a", OURS, HAIR, _beads(HAIR), _champions_colors, 1.03, Mouth(-0.135, 0.125))
LOCALS = (
    _wrestler("dc9a68", TEAL, HAIR, _beads(HAIR, slant=0.25), _moustache, 0.95, Mouth(-0.2, 0.08)),
    _wrestler("ffceb0", GREEN, "c8602c", _beads("c8602c"), _beard, 1.0),
    _wrestler("f3c08f", RED, "d9d6e4", _beads("d9d6e4"), _spectacles, 0.88),
    _wrestler("a8693f", IRON, HAIR, _beads(HAIR, lid=0.25), _anchor_tattoo, 0.98),
)
SPARRING_PARTNER = _wrestler("f3c08f", CREAM, "6b4028", _beads("6b4028", slant=-0.4), _padding, 0.92)
