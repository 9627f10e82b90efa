"""The casino yacht's hull and foredeck. The bow is at +X, and z = 0 is the sea."""

import numpy as np

from floe.kit.mesh import Floats, Material, Mesh, join, skin
from floe.kit.palette import CREAM, GOLD, RED, STEEL, WHITE, WINDOW, WOOD, Color
from floe.kit.props.pictures import disc, heart
from floe.kit.props.plans import decking, inset, mirrored, moulding, outward, rail
from floe.kit.props.quay import BURGUNDY, CARPET
from floe.kit.shapes import Kit

HULL_NAVY = "2b4580"
STERN, BOW, HALF_BEAM = -11.1, 11.1, 4.0
STERN_RADIUS = 1.1
SHOULDER = 4.5  # where the sides begin to curve in
DECK = 1.5
GATE_X, GATE_HALF_WIDTH = 6.9, 0.9
BULWARK_THICKNESS = 0.16
BOW_STAFF_TOP = (10.85, 0, 3.7)


def hull(kit: Kit) -> Mesh:
    plan = _deck_plan(kit)
    strakes = [
        _strake(plan, (-0.4, 0.16), RED),
        _strake(plan, (0.16, 0.3), CREAM),
        _strake(plan, (0.3, 0.55, 0.8, 1.1, DECK), HULL_NAVY),
    ]
    porthole = _porthole(kit).at(0, -HALF_BEAM, 1.15)
    portholes = [porthole.at(x) for x in np.linspace(-9.4, -1, 8)]
    shell = join(*strakes).made_of(Material.GLOSS)
    return join(shell, *portholes, decking(inset(plan, 0.02), DECK), _bulwark(kit, plan), _foredeck(kit))


def _deck_plan(kit: Kit) -> Floats:
    quarter = np.add(kit.arc(STERN_RADIUS, 180, 270, 7), (STERN + STERN_RADIUS, STERN_RADIUS - HALF_BEAM))
    gate = (GATE_X - GATE_HALF_WIDTH, GATE_X + GATE_HALF_WIDTH)
    x = np.array([0, SHOULDER, 5.3, gate[0], GATE_X, *np.linspace(gate[1], BOW - 0.1, 10 if kit.high else 5)])
    taper = (np.maximum(x - SHOULDER, 0) / (BOW - SHOULDER)) ** 2.7
    side = np.column_stack([x, HALF_BEAM * (taper - 1) - 0.15 * taper])
    return mirrored(np.vstack([quarter, side, (BOW, -0.08)]))


def _strake(plan: Floats, heights: tuple[float, ...], color: Color) -> Mesh:
    """A band of the hull. Lower down, the bow rakes back and the sides tuck in."""
    x, y = plan.T
    forward = np.clip((x - SHOULDER) / (BOW - SHOULDER), 0, 1)
    rows = []
    for z in heights:
        rake = 1.25 * (DECK - z) * forward**1.5
        tuck = 1 - 0.09 * max(0.8 - z, 0) ** 2
        rows.append(np.column_stack([(x - rake) * tuck, y * tuck, np.full_like(x, z)]))
    return skin(np.array(rows), color)


def _bulwark(kit: Kit, plan: Floats) -> Mesh:
    """One wall from the gate, round the bow and the stern, and back to the gate."""
    in_gate = np.flatnonzero((np.abs(plan[:, 0] - GATE_X) < GATE_HALF_WIDTH + 0.01) & (plan[:, 1] < 0))
    path = np.vstack([plan[in_gate[-1] : -1], plan[: in_gate[0] + 1]])
    top = DECK + 0.16 + 0.95 * (np.maximum(path[:, 0], 0) / BOW) ** 1.7
    inner = path - outward(path) * np.where(path[:, :1] > BOW - 0.2, 0.07, BULWARK_THICKNESS)
    middle = (path + inner) / 2
    foot = np.full_like(top, DECK)
    outside = skin(np.array([np.column_stack([path, z]) for z in (foot, top)]), HULL_NAVY)
    inside = skin(np.array([np.column_stack([inner, z]) for z in (top, foot)]), CREAM)
    pinstripe = moulding(path, [(0.012, -0.2), (0.012, -0.13)], GOLD, lift=top)
    gateposts = [_gatepost(kit, top[end] - DECK + 0.12).at(*middle[end]).at(z=DECK) for end in (0, -1)]
    paintwork = join(outside, pinstripe).made_of(Material.GLOSS)
    return join(paintwork, inside, rail(kit, middle, top, 0.115, WHITE), *gateposts)


def _gatepost(kit: Kit, height: float) -> Mesh:
    return join(
        kit.cone(0.14, 0.14, height, WHITE), kit.ball(0.14, GOLD).at(z=height + 0.1).made_of(Material.GLOSS)
    )


def _porthole(kit: Kit) -> Mesh:
    glass = disc(kit, 0.17, WINDOW, 14).at(y=-0.015).made_of(Material.GLOW)
    return join(glass, kit.ring(0.18, 0.04, GOLD, 12).at(p=90).made_of(Material.GLOSS))


def _foredeck(kit: Kit) -> Mesh:
    # The hull curves away here, so a step squares it off for the gangway.
    step = kit.box(1.65, 0.7, 0.14, WOOD).at(GATE_X, 0.35 - HALF_BEAM, DECK - 0.13)
    runner = join(
        kit.box(1.2, 3, 0.02, CARPET, 0).at(GATE_X, 1.5 - HALF_BEAM, DECK),
        kit.box(0.5, 1.2, 0.02, CARPET, 0).at(GATE_X - 0.85, 2.4 - HALF_BEAM, DECK),
    )
    staff = kit.rod((10.55, 0, DECK), BOW_STAFF_TOP, 0.05, WHITE)
    finial = kit.ball(0.13, GOLD).at(*BOW_STAFF_TOP).made_of(Material.GLOSS)
    capstan = kit.lathe([(0.24, 0), (0.12, 0.14), (0.12, 0.3), (0.22, 0.38), (0, 0.44)], STEEL)
    return join(step, runner, staff, finial, capstan.at(9.8, 0, DECK), _medallion(kit).at(7.9, 0.3, DECK))


def _medallion(kit: Kit) -> Mesh:
    rings = [disc(kit, 0.85, GOLD, 28), disc(kit, 0.76, BURGUNDY, 28), heart(kit, 0.95, GOLD)]
    return join(*(layer.at(z=0.008 * height, p=-90) for height, layer in enumerate(rings, 1)))
