"""Those who never seem to go home: a blobfish, a squid, and three sardines in one coat."""

from floe.kit.creatures.anatomy import Creature, Joint, on, swaying
from floe.kit.creatures.club.tailor import BLACK, GLASS, Physique, brimmed_hat, rims, tumbler
from floe.kit.creatures.faces import Eyes, Mouth
from floe.kit.creatures.forms import Egg, fin, oval, strand
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, TEAL, WHITE
from floe.kit.props.forms import cutout, paired
from floe.kit.recipe import Spot
from floe.kit.shapes import Kit

_GUS, _DOC = Physique(0.54, 0.42, 1.05), Physique(0.37, 0.48, 1.2, suppleness=0.9)
_SARDINES = Physique(0.37, 0.74, 1.3, brim=(0.3, 0.2, 2.1), suppleness=1)


def _gus(kit: Kit) -> Mesh:
    body, hide, flushed = _GUS, "f7b3b5", "ee8f9c"
    head = Egg((0, 0.1, 1.28), (0.58, 0.48, 0.4))
    nose = strand(kit, [(0, 0.5, 1.38, 0.08), (0, 0.62, 1.28, 0.125), (0, 0.63, 1.17, 0.135)], flushed, 12, 2)
    jowl = Egg((0.36, 0.22, 1.05), (0.25, 0.25, 0.2)).solid(kit, hide, 12)
    lip = [(*head.place((x, -0.25 - 0.7 * x * x), 0.03)[0], 0.045) for x in (-0.32, -0.17, 0, 0.17, 0.32)]
    face = join(
        join(head.solid(kit, hide, 22), paired(jowl), swaying(nose, (0, 0.5, 1.4), 0.2)).made_of(
            Material.GLOSS
        ),
        strand(kit, lip, "d9728a", 6, 2),
        paired(head.line(oval(kit, 0.26, 0.05, 0.1, 0.07, 200, 340), "c98aa8", 0.025, 1.5)),
        Eyes(0.26, 0.1, 0.08, white="fff0e0", lid=0.45, slant=-0.35).paint(kit, head),
        Mouth(-0.2, 0.27, curl=-1, gape=0.5).paint(kit, head),
        brimmed_hat(kit, "7d6a58", "4f4238", 0.3, 0.2, 0.18).at(0.14, -0.02, 1.63, r=17, p=10),
    )
    return join(
        body.coat(kit, "8f8068", flare=1.1),
        body.shirt("e8e2cc", -0.3),
        body.tie(TEAL, askew=0.16),
        body.tail(kit, flushed, 0.8),
        on(Joint.HEAD, face),
        body.sleeves(kit, "8f8068", 0.12),
        body.hands(kit, hide, 0.11),
        body.holding(tumbler(kit, "f0a63c", 1.3)),
        body.legs(kit, "5f5648", DARK_WOOD),
    )


def _doc(kit: Kit) -> Mesh:
    body, hide, dark = _DOC, "e88aa8", "c25f8c"
    head = Egg((0, 0.04, 1.5), (0.41, 0.38, 0.36))
    mantle = kit.lathe([(0.36, 1.68), (0.39, 1.72), (0.33, 2.0), (0.16, 2.34), (0, 2.52)], hide, 16)
    wing = cutout([(0, 1.98), (0.5, 2.16), (0, 2.56), (-0.5, 2.16)], 0.07, dark)
    beard = (
        swaying(
            strand(
                kit,
                [(x, 0.33, 1.3, 0.05), (x * 1.3, 0.45, 1.16, 0.04), (x * 1.9, 0.47, low, 0.015)],
                hide,
                6,
                2,
            ),
            (x, 0.33, 1.3),
            0.4,
        )
        for x, low in ((0.06, 0.98), (0.17, 1.06))
    )
    flask = join(
        kit.lathe([(0, -0.08), (0.17, -0.08), (0.17, -0.03), (0.075, 0.14)], "6dff7a", 10).made_of(
            Material.GLOW
        ),
        kit.lathe([(0.075, 0.14), (0.045, 0.2), (0.045, 0.3), (0.065, 0.32), (0, 0.3)], GLASS, 10),
    )
    face = join(
        head.solid(kit, hide, 20),
        join(mantle.fade(dark, 1.9, 2.6), wing),
        kit.ring(0.395, 0.035, DARK_WOOD, 16, 230).at(0, 0.04, 1.55, h=155, s=(1.02, 0.95, 1.4)),
        paired(head.fill(oval(kit, 0.18, 0.04, 0.15, 0.15), "c8f7d8", 1), *beard),
        Eyes(0.18, 0.04, 0.075).paint(kit, head),
        rims(kit, head, 0.18, 0.04, 0.15, 0.036),
        Mouth(-0.17, 0.075).paint(kit, head),
    )
    return join(
        body.coat(kit, WHITE, 0.26, 1.1),
        body.shirt("5a4a8c"),
        body.lapels("d5dcec"),
        body.buttons(kit, BLACK),
        body.chest.fill(oval(kit, -0.22, -0.02, 0.06, 0.045), "8fe07a", 5),
        on(Joint.HEAD, face),
        body.sleeves(kit, WHITE, 0.095, None),
        body.hands(kit, hide, 0.085),
        body.holding(flask.at(y=0.06)),
        body.tentacles(kit, hide, (-25,), 0.08),
    )


def _sardine(kit: Kit, at: Spot, size: float, eyes: Eyes, turn: float = 0) -> Mesh:
    head = Egg((0, 0, 0), (0.26, 0.33, 0.25))
    return join(
        head.solid(kit, "d5e3f0", 14).fade("4f8fc4", 0.06, 0.22).made_of(Material.GLOSS),
        eyes.paint(kit, head),
        Mouth(-0.1, 0.065, curl=0.2).paint(kit, head),
    ).at(*at, h=turn, s=size)


def _sardines(kit: Kit) -> Mesh:
    """One wears the hat. The others see out between the buttons."""
    body, coat, lapel = _SARDINES, "c9a56e", "e0c28c"
    collar = kit.lathe([(0.2, 1.6), (0.33, 1.74), (0.37, 1.88), (0.33, 1.85), (0.16, 1.62)], lapel, 12, 240)
    gaps = (body.chest.fill(oval(kit, 0, y, 0.2, 0.2), "4a3a30", 2) for y in (0.2,))
    feet = fin(kit, [(0, 0.08, 0.05), (0.24, 0.05, 0.06)], "7fb0d9", 1.6).at(body.build.ankle[0], h=-8)
    shins = strand(kit, [(*body.build.hip, 0.06), (*body.build.ankle, 0.045)], "d5e3f0", 6, 4)
    return join(
        body.coat(kit, coat, 0.24, 1.16, 16),
        collar.at(h=150),
        *gaps,
        kit.lathe([(0.36, 0.84), (0.385, 0.85), (0.39, 0.95), (0.36, 0.96)], "7d5a3a", 16).at(s=(1, 0.88, 1)),
        kit.box(0.13, 0.04, 0.13, GOLD, 0.02).at(0, 0.34, 0.835),
        _sardine(kit, (0.02, 0.26, 1.22), 0.72, Eyes(0.13, 0.04, 0.085, white=WHITE), -14),
        _sardine(
            kit, (-0.03, 0.3, 0.56), 0.72, Eyes(0.13, 0.04, 0.085, white=WHITE, lid=0.3, slant=-0.4), 16
        ),
        on(Joint.HEAD, _sardine(kit, (0, 0.06, 1.88), 1, Eyes(0.13, 0.03, 0.08, white=WHITE, lid=0.38))),
        on(Joint.HAT, brimmed_hat(kit, "7d5a3a", CREAM, 0.38, 0.23, 0.22).at(0, 0, 2.06, p=14)),
        body.sleeves(kit, coat, 0.09, lapel),
        paired(on(Joint.LEG, shins), on(Joint.FOOT, feet)),
    )


GUS = Creature(_gus, _GUS.build, 0.85, casts=False)
DOC = Creature(_doc, _DOC.build, 0.8, casts=False)
SARDINES = Creature(_sardines, _SARDINES.build, 0.92, casts=False)
