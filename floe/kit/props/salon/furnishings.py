"""What stands about in the salon, and on the foredeck."""

import numpy as np

from floe.kit.mesh import Mesh, join, skin
from floe.kit.palette import CREAM, GOLD, WHITE, WINDOW
from floe.kit.props.forms import around, cutout
from floe.kit.props.pictures import collage, oblong
from floe.kit.props.quay import BURGUNDY
from floe.kit.props.salon.glassware import bottle, coupe
from floe.kit.props.salon.style import BRASS, EBONY, IVORY, PLUSH, aglow, shiny
from floe.kit.recipe import Sign, prop
from floe.kit.shapes import Kit, arc

_KEYS_M, _BENCH_M = 0.56, 0.34


@prop("salon_palm", place="salon")
def palm(kit: Kit) -> Mesh:
    urn = kit.lathe([(0.17, 0), (0.11, 0.07), (0.25, 0.3), (0.27, 0.42), (0.22, 0.42)], BRASS, 12)
    soil = kit.lathe([(0.23, 0.4), (0, 0.41)], "5a3a34", 8)
    trunk = kit.cone(0.06, 0.04, 0.55, "a8794a", 6).at(z=0.4)
    low, high = around(_frond(kit, 0.62, 0.24, "2f8f5b"), 6), around(_frond(kit, 0.42, 0.5, "52b86a"), 4)
    return join(shiny(urn), soil, trunk, low.at(z=0.88), high.at(z=0.92, h=25))


def _frond(kit: Kit, length: float, lift: float, color: str) -> Mesh:
    along = np.linspace(0, 1, 7 if kit.high else 4)
    width, z = 0.14 * np.sin(np.pi * (0.08 + 0.9 * along)), lift * np.sin(along * 2.5) - 0.1 * along**2
    points = np.array(
        [np.column_stack([side * width, along * length, z - 0.4 * abs(side) * width]) for side in (1, 0, -1)]
    )
    return join(skin(points, color), skin(points[::-1] - (0, 0, 0.004), color))


@prop("salon_lamp", place="salon", spots={"light": (0, 0, 1.25)})
def lamp(kit: Kit) -> Mesh:
    stem = kit.lathe(
        [(0.18, 0), (0.03, 0.08), (0.025, 0.55), (0.05, 0.6), (0.025, 0.65), (0.025, 1.1)], BRASS, 8
    )
    shade = kit.cone(0.27, 0.15, 0.3, WINDOW, 12).fade("ffe2a8", 0, 0.3).at(z=1.1)
    fringe = kit.lathe([(0.275, 1.04), (0.275, 1.13)], PLUSH, 12)
    return join(shiny(stem), aglow(shade), fringe)


@prop("salon_piano", place="salon", spots={"seat": (-0.92, 0, _BENCH_M)})
def piano(kit: Kit) -> Mesh:
    """A baby grand with its keys at -X, and its lid down so that it hides nobody."""
    tail = np.add(arc(0.3, -80, 90, 6), (0.65, 0.2))
    outline = np.vstack([(-0.35, 0.5), (-0.35, -0.5), (0.1, -0.5), (0.3, -0.42), (0.48, -0.18), tail])
    case = cutout(outline, 0.24, IVORY).at(z=_KEYS_M + 0.04, p=-90)
    band = cutout(outline * 1.03, 0.035, BRASS).at(z=_KEYS_M + 0.1, p=-90)
    legs = [kit.cone(0.035, 0.07, 0.5, BRASS, 6).at(x, y) for x, y in ((-0.3, -0.4), (-0.3, 0.4), (0.7, 0.2))]
    keys = join(
        kit.box(0.26, 1, 0.08, IVORY).at(-0.46, 0, _KEYS_M - 0.09),
        kit.box(0.2, 0.88, 0.02, WHITE, 0).at(-0.47, 0, _KEYS_M - 0.01),
        *(
            kit.box(0.11, 0.035, 0.03, EBONY, 0).at(-0.42, 0.065 * key, _KEYS_M)
            for key in (-6, -5, -3, -2, -1, 1, 2, 4, 5, 6)
        ),
    )
    bench = join(
        kit.box(0.26, 0.56, _BENCH_M - 0.1, BRASS),
        kit.box(0.36, 0.7, 0.12, PLUSH, 0.05).at(z=_BENCH_M - 0.12),
    )
    candle = join(shiny(kit.cone(0.05, 0.025, 0.08, BRASS, 6)), kit.cone(0.025, 0.025, 0.2, CREAM, 5))
    candles = [
        join(candle, aglow(kit.ball(0.04, WINDOW, 5).at(z=0.24))).at(x, 0.28) for x in (0.35, 0.52, 0.69)
    ]
    music = kit.box(0.03, 0.42, 0.26, WHITE, 0).at(-0.22, r=16)
    on_top = join(*candles, music, coupe(kit).at(0.05, -0.28)).at(z=_KEYS_M + 0.16)
    return join(shiny(case, band, *legs), keys, bench.at(-0.95), on_top)


@prop("champagne_tower", place="salon")
def champagne_tower(kit: Kit) -> Mesh:
    cloth = kit.lathe([(0.46, 0), (0.42, 0.46), (0.42, 0.46), (0, 0.46)], IVORY, 16)
    swag = kit.lathe([(0.46, 0.3), (0.43, 0.465), (0.36, 0.468)], PLUSH, 16)
    glass = coupe(kit)
    tiers = [
        around(glass.at(radius), count).at(z=0.47 + 0.17 * tier)
        for tier, (radius, count) in enumerate(((0.23, 7), (0.13, 4), (0, 1)))
    ]
    return join(cloth, swag, *tiers, bottle(kit, "2f7a52").at(0.52, 0.05))


@prop(
    "closed_card",
    place="salon",
    signs=[Sign("table_closed", (0, -0.085, 0.2), 0.24, 0.66, BURGUNDY, tilt=68)],
)
def closed_card(kit: Kit) -> Mesh:
    face = collage(oblong(0.82, 0.42, GOLD), oblong(0.75, 0.35, CREAM)).at(z=0.21).at(y=-0.14, p=-22)
    return join(face, face.at(h=180))
