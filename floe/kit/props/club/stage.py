"""The three arches, the bandstand under them, and the dance floor."""

import numpy as np

from floe.kit.mesh import Floats, Mesh, join
from floe.kit.palette import GOLD
from floe.kit.props.arena.oddments import BRASS, plank
from floe.kit.props.club.bar import WALL_M, brickwork
from floe.kit.props.club.style import (
    CHERRY,
    DEEP_PLUSH,
    IRON,
    NEON_PINK,
    NEON_TEAL,
    PALE_IRON,
    PLUSH,
    SOOT,
    WALNUT,
    drape,
    globe,
    glowing,
    level,
    neon,
    polished,
    upright,
)
from floe.kit.props.forms import paired, patch, tube
from floe.kit.props.pictures import lying, oblong, polygon, star
from floe.kit.recipe import prop
from floe.kit.shapes import Kit, sagging

STAGE_M = 0.45
_ARCH_M, _SPRING_M, _POINT_M = 1.42, 2.3, 4.0
_APRON_M, _DANCE_M = 1.2, 3.6
_BOARDS = ("8c5444", "80483c", "965c48")


def _lancet(kit: Kit, half_width: float, top: float) -> Floats:
    """One side of a pointed arch, from the floor to its point."""
    turn = np.radians(np.linspace(0, 60, 7 if kit.high else 4))
    curve = np.stack(
        [half_width * (2 * np.cos(turn) - 1), _SPRING_M + np.sin(turn) / 0.866 * (top - _SPRING_M)], -1
    )
    return np.vstack([(half_width, 0), (half_width, _SPRING_M - 0.1), curve])


@prop("club_arch", place="undertow")
def club_arch(kit: Kit) -> Mesh:
    """A bay of the back wall, hung with velvet that is cut to the arch."""
    side = _lancet(kit, _ARCH_M, _POINT_M)

    def under_the_arch(points: Floats) -> Floats:
        top = np.interp(np.abs(points[:, 0]), side[:1:-1, 0], side[:1:-1, 1])
        return np.outer(points[:, 2] * (top / _POINT_M - 1), (0, 0, 1))

    velvet = drape(kit, 2 * _ARCH_M, _POINT_M).fade(DEEP_PLUSH, 1, 6).shifted(under_the_arch).at(y=-0.11)
    rib = tube(kit, upright(side, -0.2), 0.1, PALE_IRON)
    tube_light = neon(kit, upright(_lancet(kit, _ARCH_M - 0.16, _POINT_M - 0.2), -0.27), NEON_PINK, 0.028)
    swag = tube(kit, sagging((0, -0.24, 2.95), (1.2, -0.24, 2.65), 6, 0.22), 0.03, GOLD, 4)
    crest = glowing(star(0.2, GOLD).at(0, -0.28, 3.05))
    return join(brickwork(kit, 3.26, 2), velvet, paired(rib, tube_light, *kit.fine(swag)), crest)


@prop("club_column", place="undertow", spots={"light": (0, 0, WALL_M + 0.1)})
def club_column(kit: Kit) -> Mesh:
    shaft = [
        (0.27, 0),
        (0.27, 0.7),
        (0.16, 0.85),
        (0.14, WALL_M - 0.7),
        (0.28, WALL_M - 0.35),
        (0, WALL_M - 0.3),
    ]
    collars = (kit.lathe([(0.18, z), (0.18, z + 0.08)], BRASS, 8) for z in (1.0, _SPRING_M))
    return join(kit.lathe(shaft, IRON, 8).facet(), *collars, globe(kit, 0.25, NEON_TEAL).at(z=WALL_M - 0.32))


def _footlight(kit: Kit) -> Mesh:
    """Standing on the stage, with its shell towards -Y."""
    shell = polished(polygon(kit.arc(0.1, 0, 180, 4), BRASS).at(y=-0.08))
    return join(shell, glowing(kit.ball(0.075, "ffd890", 6, start=-20).at(z=0.06))).at(z=STAGE_M)


@prop(
    "bandstand",
    place="undertow",
    spots={
        "pianist": (-2.2, 0.1, 0.95),
        "pianist_faces": (-4, 0.1, 0),
        "drummer": (-0.4, 0.75, 1.05),
        "vibes": (0.85, 0.7, 1.3),
        "bassist": (1.95, 0.35, STAGE_M),
        "sax": (2.75, -0.65, STAGE_M),
        "trumpet": (3.95, -0.45, STAGE_M),
        "focus": (-1, -9, 0),
    },
)
def bandstand(kit: Kit) -> Mesh:
    boards = (lying(oblong(9.6, 0.28, _BOARDS[row % 3]), STAGE_M).at(y=0.3 * row - 1.35) for row in range(10))
    lip = [(_APRON_M, -1.54, 0.3), (4.7, -1.54, 0.3), (4.84, -1.4, 0.3), (4.84, -1.3, 0.3), (4.84, 1.3, 0.3)]
    lights = (_footlight(kit).at(x, -1.36) for x in (1.6, 2.35, 3.1, 3.85, 4.6))
    return join(
        plank(kit, 9.6, 3, STAGE_M - 0.01, SOOT), *boards, paired(neon(kit, lip, NEON_PINK, 0.045), *lights)
    )


@prop("stage_apron", place="undertow", spots={"singer": (0, -0.35, STAGE_M), "focus": (-1, -9, 0)})
def stage_apron(kit: Kit) -> Mesh:
    """The half-round where Velvet sings."""
    rim = kit.arc(_APRON_M, 180, 360, 14)
    side = kit.lathe([(_APRON_M, 0), (_APRON_M, STAGE_M)], SOOT, 14, sweep=180).at(h=180)
    tops = (
        patch(level(rim * share, STAGE_M + z), color)
        for share, z, color in ((1, 0, BRASS), (0.94, 0.004, PLUSH))
    )
    lights = (_footlight(kit).at(y=0.12 - _APRON_M).at(h=turn) for turn in (-70, -35, 0, 35, 70))
    return join(side, *tops, neon(kit, level(rim * 1.03, 0.3), NEON_PINK, 0.045), *lights)


@prop(
    "dance_floor",
    place="undertow",
    spots={"couple_1": (-1.75, -1.75, 0), "couple_2": (1.6, -1.9, 0), "focus": (0, 0, 0)},
)
def dance_floor(kit: Kit) -> Mesh:
    """Parquet that fans out from the apron."""
    woods, radii, blocks = (
        ("d8a068", CHERRY, "c48450", WALNUT),
        np.linspace(_APRON_M - 0.1, _DANCE_M - 0.14, 6),
        [],
    )
    for ring in range(5):
        for ray in range(18):
            inner, outer = (
                kit.arc(radius, 180 + 10 * ray, 190 + 10 * ray, 1) for radius in radii[ring : ring + 2]
            )
            color = woods[(ring + ray) % 2 + 2 * (ring == 4)]
            blocks.append(patch(level([inner[0], outer[0], outer[1], inner[1]], 0.024), color))
    edging = patch(level(Kit(high=True).arc(_DANCE_M, 180, 360, 18), 0.016), BRASS)
    return join(polished(edging), *blocks)
