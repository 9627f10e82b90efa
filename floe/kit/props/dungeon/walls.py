"""The cellar's walls, in spans a metre long and the posts between them."""

from collections.abc import Sequence
from random import Random

import numpy as np

from floe.kit.mesh import NORMAL, Material, Mesh, join
from floe.kit.palette import GOLD, Color
from floe.kit.props.dungeon.slabs import Stonework, any_tone, area, blob, cracked, inset, within
from floe.kit.props.forms import around, patch
from floe.kit.props.rustic import joints
from floe.kit.recipe import prop
from floe.kit.shapes import Kit

LOW_M, BACK_M = 0.85, 3.2
TIMBER, DARK_TIMBER, RAIL = "865840", "5e3e34", "a06c48"
BLOCKS, MORTAR = ("948ea2", "89859e", "9e95a2", "83819c", "998f9a"), "57506a"
_FIELDSTONE = ("8f8ca6", "a09aac", "7f819e", "a8a0a4")
_DAMP_STONE, MOSSES = ("6f8298", "7d8fa2", "64778f", "86949f"), ("4f9a6c", "66b078", "3f8a6a")
_MAHOGANY, _PANEL, _BAIZE, _BAIZE_STRIPE = "6e3a30", "8a4c38", "2f6f68", "3b8074"


def coursed(kit: Kit, length: float, thickness: float, height: float, courses: int, seed: int) -> Mesh:
    """Squared blocks that show on both faces."""
    rng, dice, rise = np.random.default_rng(seed), Random(seed), height / courses
    stones, half = Stonework(), thickness / 2
    for row in range(courses):
        for x, width in joints(
            rng, length, length / max(1, round(length * (2.4 if kit.high else 1.4)) + row % 2)
        ):
            west, east, out = x - width / 2 + 0.008, x + width / 2 - 0.008, half + dice.uniform(0, 0.02)
            outline = [(west, -out), (east, -out), (east, out), (west, out)]
            foot, top = row * rise, (row + 1) * rise - 0.015
            tone = any_tone(dice, BLOCKS)
            if kit.high:
                stones.add(tone, (outline, foot), (outline, top - 0.03), (inset(outline, 0.035), top))
            else:
                stones.add(tone, ([(west, foot), (east, foot), (east, top - 0.01), (west, top - 0.01)], half))
    core, blocks = (
        kit.box(length, thickness - 0.03, height + 0.04, MORTAR, 0).at(z=-0.05),
        join(*stones.meshes()),
    )
    # On Low they are only faces, which were drawn lying down.
    return join(core, blocks) if kit.high else join(_butted(core), around(blocks.at(p=90), 2))


def _butted(beam: Mesh) -> Mesh:
    """Without its underside and its ends, which its neighbours hide."""
    east, _, up = beam.facet().vertices[::3, NORMAL].T
    return Mesh(beam.vertices, beam.triangles[(np.abs(east) < 0.9) & (up > -0.9)])


def _facing(kit: Kit, height: float, size: float, colors: Sequence[Color]) -> Mesh:
    """A span's worth of uneven stones, standing out from y = 0 towards -Y."""
    dice, stones, reach = Random(5), Stonework(), round(0.5 / size) + 1
    for row in range(-1, round(height / size) + 1):
        for column in range(-reach, reach):
            # Narrowed, since a span is stretched by about a third.
            outline = [(x * 0.75, y) for x, y in cracked(column, row, size)]
            if area(outline := within(outline, -0.5, 0, 0.5, height)) > 0.01:
                face = (inset(outline, 0.06 if kit.high else 0.025), dice.uniform(0.04, 0.09))
                stones.add(any_tone(dice, colors), *([(inset(outline, 0.012), 0.0)] * kit.high), face)
    return join(*stones.meshes()).at(p=90)


def _cap(kit: Kit, height: float, width: float, color: Color = RAIL) -> Mesh:
    return kit.box(1.02, width, 0.13, color, 0.03).at(z=height - 0.13)


def _upright(kit: Kit, height: float, color: Color = TIMBER) -> Mesh:
    return (
        kit.box(0.26, 0.44, height + 0.1, color, 0.035).fade(DARK_TIMBER, height * 0.6, -height).at(z=-0.04)
    )


@prop("cellar_span", place="cellar")
def cellar_span(kit: Kit) -> Mesh:
    return join(
        coursed(kit, 1, 0.22, LOW_M - 0.12, 3 if kit.high else 2, seed=3), _butted(_cap(kit, LOW_M, 0.3))
    )


@prop("cellar_post", place="cellar")
def cellar_post(kit: Kit) -> Mesh:
    return kit.box(0.2, 0.34, LOW_M + 0.08, TIMBER, 0.03).at(z=-0.04)


@prop("rubble_span", place="cellar")
def rubble_span(kit: Kit) -> Mesh:
    dice, coping = Random(2), Stonework()
    for x in (-0.33, 0, 0.34):
        outline = blob(dice, x, 0, 0.25, 6)
        top = dice.uniform(1.04, 1.16)
        coping.add(
            any_tone(dice, _FIELDSTONE), (outline, 0.88), (outline, top - 0.06), (inset(outline, 0.08), top)
        )
    face = _facing(kit, 0.95, 0.36, _FIELDSTONE).at(y=-0.11)
    return join(kit.box(1, 0.22, 0.99, MORTAR, 0).at(z=-0.04), face, *coping.meshes())


@prop("panelled_span", place="cellar")
def panelled_span(kit: Kit) -> Mesh:
    """Mr. Fugu's own: mahogany to the waist, and striped green paper over it."""
    paper = kit.box(1, 0.2, BACK_M - 0.1, _BAIZE, 0)
    stripe = patch([(-0.055, 0, 1.2), (0.055, 0, 1.2), (0.055, 0, 2.9), (-0.055, 0, 2.9)], _BAIZE_STRIPE)
    dado = kit.box(1, 0.26, 1.2, _MAHOGANY, 0).at(z=-0.04)
    panel = kit.box(0.34, 0.06, 0.72, _PANEL, 0.025).at(0, -0.125, 0.26)
    mouldings = [
        kit.box(1, 0.32, rise, _PANEL, 0).at(z=z) for z, rise in ((0, 0.15), (1.12, 0.09), (2.86, 0.2))
    ]
    gilding = [kit.box(1, 0.24, 0.035, GOLD, 0).at(z=z).made_of(Material.GLOSS) for z in (1.23, 2.8)]
    stripes = (stripe.at(x, -0.104) for x in (-0.33, -0.11, 0.11, 0.33))
    panels = (panel.at(x) for x in (-0.2, 0.2))
    return join(
        paper,
        *stripes,
        dado,
        *kit.fine(*panels),
        *map(_butted, mouldings),
        *kit.fine(*gilding),
        _cap(kit, BACK_M, 0.42),
    )


@prop("panelled_post", place="cellar")
def panelled_post(kit: Kit) -> Mesh:
    return kit.box(0.13, 0.3, BACK_M - 0.1, _MAHOGANY, 0.02)


@prop("mossy_span", place="cellar")
def mossy_span(kit: Kit) -> Mesh:
    dice, moss = Random(4), Stonework()
    # It hangs from the cap and creeps up from the floor.
    for x in np.linspace(-0.38, 0.38, 5).tolist():
        for z in (dice.uniform(0.05, 0.3), BACK_M - dice.uniform(0.3, 0.75), BACK_M - 0.3):
            outline = blob(dice, x, z, dice.uniform(0.13, 0.2), 7 if kit.high else 5)
            if not kit.high:
                moss.add(any_tone(dice, MOSSES), (outline, dice.uniform(0.1, 0.15)))
                continue
            moss.add(any_tone(dice, MOSSES), (outline, 0.06), (inset(outline, 0.06), dice.uniform(0.1, 0.15)))
    stones = _facing(kit, BACK_M - 0.12, 0.56, _DAMP_STONE).fade(MOSSES[2], 1.3, -1.2)
    face = join(stones, join(*moss.meshes()).at(p=90)).at(y=-0.08)
    return join(kit.box(1, 0.16, BACK_M - 0.06, "34465a", 0).at(z=-0.04), face, _cap(kit, BACK_M, 0.46))


@prop("mossy_post", place="cellar")
def mossy_post(kit: Kit) -> Mesh:
    return _upright(kit, BACK_M).fade(MOSSES[2], 1.0, -0.6)
