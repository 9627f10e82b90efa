"""The referee and the drummers."""

from floe.kit.creatures.anatomy import Build, Creature, Joint, on, swaying
from floe.kit.creatures.faces import Eyes
from floe.kit.creatures.forms import Egg, fin, limb, strand
from floe.kit.creatures.sumo import HAIR, at_wrist, legs
from floe.kit.creatures.wrestlers import headband, human_head
from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import CREAM, DARK_WOOD, GOLD, NAVY, PALE_WOOD, RED, TEAL, WHITE, Color
from floe.kit.props.forms import paired
from floe.kit.shapes import Kit

_SKIN, _GREY = "f8c9a0", "eceaf2"
_CHEST = Egg((0, 0, 0.95), (0.45, 0.41, 0.62))
_SLIGHT = Build(
    shoulder=(0.33, 0.02, 1.3),
    wrist=(0.76, 0.08, 0.86),
    hip=(0.18, 0, 0.62),
    ankle=(0.2, 0, 0.12),
    neck=(0, 0.06, 1.46),
    girth=0.45,
)


def _robe(kit: Kit, color: Color, trim: Color, hem: float) -> Mesh:
    outline = [(0, hem), (0.5, hem), (0.47, hem + 0.2), (0.44, 0.9), (0.41, 1.2), (0.26, 1.45), (0, 1.5)]
    collar = [(0.24, 0.56), (0.14, 0.36), (0.05, 0.17), (-0.04, -0.04)]
    return join(
        kit.lathe(outline, color, 18).at(s=(1, 0.9, 1)),
        kit.ring(0.49, 0.035, trim, 18).at(z=hem, s=(1, 0.9, 1)),
        kit.lathe([(0.43, 0.74), (0.48, 0.75), (0.47, 0.9), (0.42, 0.91)], trim, 18).at(s=(1, 0.9, 1)),
        paired(_CHEST.line(collar, CREAM, 0.09, 7)),
    )


def _arms(kit: Kit, sleeve: Color, cuff: float) -> Mesh:
    arm = limb(kit, _SLIGHT.shoulder, (0.68, 0.069, 0.942), (0.135, 0.14, cuff), sleeve, 10)
    return paired(on(Joint.ARM, arm), at_wrist(_SLIGHT, kit.ball(0.115, _SKIN, 8).at(z=-0.07)))


def _fan(kit: Kit) -> Mesh:
    blade = join(
        Egg((0, 0, -0.62), (0.27, 0.03, 0.29)).solid(kit, GOLD, 16).made_of(Material.GLOSS),
        Egg((0, 0, -0.62), (0.14, 0.045, 0.14)).solid(kit, RED, 10),
    )
    tassel = strand(
        kit, [(0, 0.08, -0.05, 0.015), (0.1, 0.14, 0.05, 0.02), (0.2, 0.16, 0.1, 0.05)], RED, 5, 1
    )
    return at_wrist(
        _SLIGHT, join(kit.rod((0, 0, 0), (0, 0, -0.4), 0.03, DARK_WOOD), blade, *kit.fine(tassel))
    )


def _referee(kit: Kit) -> Mesh:
    whisker = [(0.04, 0.52, 1.71, 0.04), (0.15, 0.52, 1.67, 0.05), (0.21, 0.5, 1.54, 0.015)]
    goatee = strand(kit, [(0, 0.42, 1.53, 0.07), (0, 0.52, 1.33, 0.015)], _GREY, 6, 2)
    head = join(
        human_head(kit, _SKIN, _GREY, Eyes(0.175, 0.02, 0.05, brow=_GREY, slant=-0.2)),
        paired(strand(kit, whisker, _GREY, 6, 2)),
        swaying(goatee, (0, 0.42, 1.55), 0.25),
        fin(kit, [(0.04, 2.1, 0.3), (0, 2.36, 0.27), (-0.12, 2.6, 0.17)], HAIR, 0.8),
        kit.ring(0.29, 0.03, GOLD, 14).at(0, 0.03, 2.2, p=8, s=(0.82, 1, 1)),
    )
    crest = kit.ball(0.07, GOLD, 6).at(s=(1, 0.3, 1))
    crests = (crest.at(0, 0.43, 0.42).at(h=turn) for turn in range(0, 360, 45))
    return join(
        _robe(kit, TEAL, GOLD, 0.24),
        *kit.fine(*(mark.at(s=(1.1, 1, 1)) for mark in crests)),
        on(Joint.HEAD, head),
        _arms(kit, TEAL, 0.2),
        _fan(kit),
        legs(kit, _SLIGHT, NAVY, 0.6, WHITE),
    )


def _drummer(kit: Kit) -> Mesh:
    stick = kit.rod((0, -0.06, 0), (0, 0.36, -0.5), 0.04, PALE_WOOD)
    head = join(human_head(kit, _SKIN, HAIR, Eyes(0.175, 0.02, 0.054, brow=HAIR)), headband(kit, WHITE))
    return join(
        _robe(kit, RED, NAVY, 0.52),
        on(Joint.HEAD, head),
        _arms(kit, RED, 0.13),
        paired(at_wrist(_SLIGHT, stick)),
        legs(kit, _SLIGHT, NAVY, 0.62, WHITE),
    )


REFEREE = Creature(_referee, _SLIGHT, 0.7)
DRUMMER = Creature(_drummer, _SLIGHT, 0.68, casts=False)
