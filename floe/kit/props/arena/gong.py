"""The gong that calls in a boss."""

from floe.kit.mesh import Material, Mesh, join
from floe.kit.palette import BLACK_IRON, CREAM, GOLD, OURS, PALE_WOOD, RED, ROPE, THEIRS, WHITE
from floe.kit.props.arena.oddments import BRASS, drum
from floe.kit.props.arena.scrawls import puffer_crest
from floe.kit.props.forms import paired, tube
from floe.kit.props.house_style import DEEP_VERMILION, PAPER, VERMILION, lights, paper_lantern
from floe.kit.props.pictures import polygon
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

_HOOK_Z, _DROP = 1.86, 0.84
_LANTERN = (1.12, 0, 1.62)


@prop(
    "gong",
    place="cellar",
    spots={"hook": (0, 0, _HOOK_Z), "boss": (0, -0.15, _HOOK_Z - _DROP), **lights([(-1.12, 0, 1.62)])},
)
def gong(kit: Kit) -> Mesh:
    """The frame alone: `gong_plate` swings from its hook."""
    post = kit.cone(0.09, 0.08, 2.1, VERMILION, 8).fade(DEEP_VERMILION, 1.4, 0)
    foot = kit.box(0.26, 0.62, 0.18, BLACK_IRON, 0.05)
    collars = [drum(kit, 0.105, 0.07, GOLD, 8).at(z=z) for z in (0.18, 1.72)]
    tip = kit.box(0.5, 0.24, 0.13, BLACK_IRON).at(1.05, 0, 2.13, r=-14)
    side = join(
        join(post, foot, *kit.fine(*collars)).at(0.8), tip, paper_lantern(kit, 0.16, PAPER, 8).at(*_LANTERN)
    )
    beams = (
        kit.box(2.4, 0.11, 0.12, VERMILION).at(z=_HOOK_Z),
        kit.box(1.75, 0.24, 0.13, BLACK_IRON).at(z=2.08),
    )
    streamer = polygon([(0, -0.55), (0.1, -0.68), (0.1, 0), (-0.1, 0), (-0.1, -0.68)], WHITE)
    streamers = [streamer.fade(color, 9, 8).at(x, -0.11, 1.7) for x, color in ((-0.8, OURS), (0.8, THEIRS))]
    shaft = kit.rod((0, 0, 0), (0, 0, 0.8), 0.03, PALE_WOOD, 5)
    mallet = join(shaft, kit.ball(0.13, CREAM, 8).at(z=0.85), drum(kit, 0.05, 0.08, RED, 6).at(z=0.68))
    return join(paired(side), *beams, *streamers, mallet.at(1.12, -0.25, r=-13, p=-8))


@prop("gong_plate", place="cellar")
def gong_plate(kit: Kit) -> Mesh:
    """Hanging from the origin."""
    rim = kit.lathe([(0, -0.06), (0.62, -0.06), (0.64, 0.03), (0.55, 0.07), (0.5, 0.04)], BRASS, 24)
    face = kit.lathe([(0.5, 0.04), (0.42, 0.06), (0.4, 0.045), (0.33, 0.075)], GOLD, 24)
    boss = kit.lathe([(0.33, 0.075), (0, 0.075)], DEEP_VERMILION, 24)
    plate = join(rim, face, boss).at(p=90).made_of(Material.GLOSS)
    cords = paired(tube(kit, [(0.3, 0, 0.52 - _DROP), (0.2, 0, 0.03)], 0.022, ROPE, 4))
    return join(join(plate, puffer_crest(kit, 0.28, GOLD).at(y=-0.08)).at(z=-_DROP), cords)
