"""The club's walls, in spans and posts, and what marks its doorways."""

import numpy as np

from floe.kit.mesh import Mesh, join
from floe.kit.palette import Color
from floe.kit.props.arena.oddments import BRASS, drum, plank
from floe.kit.props.club.style import (
    CHERRY,
    DEEP_PLUSH,
    HONEY,
    IRON,
    NEON_PINK,
    PALE_IRON,
    PLUSH,
    SOOT,
    WALNUT,
    globe,
    glowing,
    neon,
    pedestal,
    polished,
    upright,
)
from floe.kit.props.dungeon.walls import LOW_M
from floe.kit.props.forms import around, paired, tube
from floe.kit.props.pictures import collage, disc, oblong, polygon
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit, sagging

_DADO_M, _NAME_M, _GILT = 1.0, 2.42, "ffd870"


def _panelled(kit: Kit, height: float) -> Mesh:
    panel = collage(oblong(0.42, height - 0.36, SOOT), oblong(0.38, height - 0.4, CHERRY))
    panels = around(paired(panel.at(0.24, -0.104, height / 2 - 0.02)), 2)
    return join(plank(kit, 1, 0.2, height - 0.04, WALNUT).at(z=-0.04), panels)


@prop("club_span", place="undertow")
def club_span(kit: Kit) -> Mesh:
    return join(_panelled(kit, LOW_M), polished(plank(kit, 1, 0.3, 0.08, CHERRY).at(z=LOW_M - 0.08)))


@prop("club_post", place="undertow")
def club_post(kit: Kit) -> Mesh:
    return join(plank(kit, 0.16, 0.32, LOW_M + 0.06, WALNUT), *kit.fine(drum(kit, 0.06, 0.94, BRASS, 6)))


@prop("wall_lamp", place="undertow", spots={"light": (0, 0, LOW_M + 0.22)})
def wall_lamp(kit: Kit) -> Mesh:
    return globe(kit, 0.13, "ffb868").at(z=LOW_M + 0.05)


def _papered(kit: Kit, height: float, color: Color, pattern: Mesh) -> Mesh:
    """A back wall, with the pattern's foot at the top of its dado."""
    rails = (plank(kit, 1, 0.28, 0.09, CHERRY).at(z=z) for z in (_DADO_M - 0.09, height - 0.09))
    paper = plank(kit, 1, 0.16, height - _DADO_M - 0.02, color).at(z=_DADO_M)
    return join(_panelled(kit, _DADO_M), paper, pattern.at(0, -0.086, _DADO_M), *rails)


def _lozenges(width: float, height: float, rows: int, color: Color) -> Mesh:
    lozenge = polygon([(0, 0), (width / 2, height / 2), (0, height), (-width / 2, height / 2)], color)
    return join(*(lozenge.at(x, 0, row * height) for row in range(rows) for x in (-0.25, 0.25)))


@prop("ledger_span", place="undertow")
def ledger_span(kit: Kit) -> Mesh:
    """Pinstriped, like its owner."""
    stripes = (oblong(0.025, 2.1, "8fa8b8").at(x, 0, 1.05) for x in (-0.375, -0.125, 0.125, 0.375))
    return _papered(kit, 3.2, "4c647c", join(*stripes))


@prop("harlequin_span", place="undertow")
def harlequin_span(kit: Kit) -> Mesh:
    return _papered(kit, 2.4, "2f6c78", _lozenges(0.5, 0.65, 2, "3f8c8c"))


@prop("quilted_span", place="undertow")
def quilted_span(kit: Kit) -> Mesh:
    studs = (disc(kit, 0.03, BRASS, 6).at(x, -0.006, z) for z in (0.5, 1) for x in (-0.25, 0.25))
    return _papered(kit, 2.6, "582c7c", join(_lozenges(0.46, 0.5, 3, "70409c"), *kit.fine(*studs)))


def _jambs(kit: Kit, height: float) -> Mesh:
    collars = (plank(kit, 0.24, 0.34, 0.1, PALE_IRON).at(z=z) for z in (0, LOW_M, height - 0.1))
    post = join(plank(kit, 0.16, 0.24, height - 0.02, IRON), *collars)
    return join(paired(post.at(0.82)), plank(kit, 1.64, 0.14, 0.12, IRON).at(z=height - 0.16))


@prop("club_doorway", place="undertow")
def club_doorway(kit: Kit) -> Mesh:
    return _jambs(kit, 2.15)


def _frosted(kit: Kit) -> Mesh:
    """A name light that stands on a doorway's lintel, where it can be turned to the camera."""
    case = kit.box(1.9, 0.16, 0.58, WALNUT).at(z=_NAME_M - 0.29)
    glass = glowing(collage(oblong(1.8, 0.49, HONEY), oblong(1.75, 0.44, "284442")))
    return join(case, glass.at(0, -0.085, _NAME_M))


def _gilded(*lines: str) -> list[Sign]:
    return [
        Sign(line, (0, -0.11, _NAME_M + z), 0.22, 1.65, _GILT)
        for line, z in zip(lines, (0.1, -0.11), strict=True)
    ]


@prop("harry_name", place="undertow", signs=_gilded("harry_door", "harry_trade"))
def harry_name(kit: Kit) -> Mesh:
    return _frosted(kit)


@prop("tommy_name", place="undertow", signs=_gilded("tommy_door", "tommy_trade"))
def tommy_name(kit: Kit) -> Mesh:
    return _frosted(kit)


@prop(
    "vip_doorway",
    place="undertow",
    signs=[Sign("vip", (0, -0.1, 2.62), 0.56, 1, "ffd0ec")],
    spots={"light": (0, -0.1, 2.6)},
)
def vip_doorway(kit: Kit) -> Mesh:
    turn = np.linspace(0, 2 * np.pi, 19)
    oval = np.stack([0.72 * np.cos(turn), 2.62 + 0.36 * np.sin(turn)], -1)
    board = polygon(oval[:-1], DEEP_PLUSH).at(y=-0.075)
    return join(_jambs(kit, 2.3), board, neon(kit, upright(oval, -0.08), NEON_PINK, 0.04))


@prop("velvet_rope", place="undertow")
def velvet_rope(kit: Kit) -> Mesh:
    post = join(pedestal(kit, 0.15, 0.85), polished(kit.ball(0.075, BRASS, 8).at(z=0.9)))
    rope = tube(kit, sagging((-0.55, 0, 0.8), (0.55, 0, 0.8), 6, 0.25), 0.045, PLUSH)
    return join(paired(post.at(0.55)), rope)
