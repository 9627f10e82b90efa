"""Whether a model is the right size, the right way up and on its pivot.

A replacement is held against the mesh that it replaces. Any other model has only common sense to go by, so
what is said of it is never a fault.
"""

import math

import numpy as np

from floe.kit.inspection.finding import Finding
from floe.kit.mesh import Floats, Mesh

_APPLY = "then Object > Apply > All Transforms"
# A replacement may be this many times larger or smaller before it looks like a slip.
_SIZE_LEEWAY = 2.5
_LIKELY_METRES = (0.03, 40.0)
_UNIT_SLIPS = {10: "ten", 100: "a hundred", 1000: "a thousand"}
# Each turn that would stand a model up: its axis and angle in Blender, and as `Mesh.at` takes it.
_TURNS = (("X", 90, "p"), ("X", -90, "p"), ("Y", 90, "r"), ("Y", -90, "r"))


def against_original(mesh: Mesh, original: Mesh) -> list[Finding]:
    times = length(mesh) / length(original)
    findings = []
    if not 1 / _SIZE_LEEWAY < times < _SIZE_LEEWAY:
        findings.append(_wrong_size(times, length(mesh), length(original)))
        mesh = mesh.at(s=1 / times)
    if turn := _standing_turn(mesh, original):
        return [*findings, _on_its_side(*turn, is_fault=True)]
    # Shifts are told in the file's own units, for whoever moves it before scaling it.
    return findings + _off_pivot(_box(mesh), _box(original), times if findings else 1, is_fault=True)


def by_common_sense(mesh: Mesh) -> list[Finding]:
    findings, longest, box = [], length(mesh), _box(mesh)
    if longest > _LIKELY_METRES[1]:
        text = (
            f"Too big: {longest:,.0f} m long. If it was modelled in centimetres it is a hundred times too big"
        )
        findings.append(Finding("too_big", f"{text}: scale it by 0.01, {_APPLY}.", is_fault=False))
    elif longest < _LIKELY_METRES[0]:
        text = f"Too small: {longest * 1000:.2g} mm long. It may be a hundred times too small"
        findings.append(Finding("too_small", f"{text}: scale it by 100, {_APPLY}.", is_fault=False))
    (_, front, bottom), (_, back, top) = box / longest
    # What stood on its pivot and was tipped over has the pivot at one end, halfway up.
    if abs(bottom + top) < 0.3 * (top - bottom) and min(abs(front), abs(back)) < 0.03 * (back - front):
        return [*findings, _on_its_side("X", 90 if abs(front) < abs(back) else -90, is_fault=False)]
    size = box[1] - box[0]
    standing = np.array([size * (-0.5, -0.5, 0), size * (0.5, 0.5, 1)])
    return findings + _off_pivot(box, standing, 1, is_fault=False)


def length(mesh: Mesh) -> float:
    least, most = mesh.bounds()
    return max(float((most - least).max()), 1e-9)


def _box(mesh: Mesh) -> Floats:
    return np.array(mesh.bounds(), float)


def _wrong_size(times: float, metres: float, wanted: float) -> Finding:
    way, factor = ("big", times) if times > 1 else ("small", 1 / times)
    slip = 10 ** round(math.log10(factor))
    if slip in _UNIT_SLIPS and 0.7 < factor / slip < 1.4:
        amount, factor = _UNIT_SLIPS[slip], slip
    else:
        amount = f"{factor:,.0f}"
    text = (
        f"About {amount} times too {way}: {metres:.3g} m long, where the built-in prop is {wanted:.3g} m. "
        f"Scale it by {1 / factor if times > 1 else factor:.4g}, {_APPLY}."
    )
    return Finding(f"too_{way}", text)


def _standing_turn(mesh: Mesh, original: Mesh) -> tuple[str, int] | None:
    """The quarter turn, if there is one, that makes it fit the original's box far better than it does."""
    wanted = _box(original) / length(original)

    def misfit(box: Floats) -> tuple[float, float]:
        """Of the box where it is, and of its proportions alone."""
        off = box / length(mesh) - wanted
        return float(np.abs(off).max()), float(np.abs(off[1] - off[0]).max())

    turned = {(axis, angle): misfit(_box(mesh.at(**{key: angle}))) for axis, angle, key in _TURNS}
    for measure, as_it_is in enumerate(misfit(_box(mesh))):
        best = min(turned, key=lambda turn: (round(turned[turn][measure], 3), turned[turn][0]))
        if as_it_is > 0.3 and turned[best][measure] < as_it_is / 4:
            return best
    return None


def _on_its_side(axis: str, angle: int, *, is_fault: bool) -> Finding:
    text = (
        f"Lying on its side. Export with Transform > +Y Up ticked. If it lies so in Blender too, "
        f"rotate it {angle}° about {axis}, {_APPLY}."
    )
    return Finding("on_its_side", text, is_fault)


def _off_pivot(box: Floats, wanted: Floats, unit: float, *, is_fault: bool) -> list[Finding]:
    findings, size = [], wanted[1] - wanted[0]
    lift = box[0, 2] - wanted[0, 2]
    # Roots may be left off what is sunk in the ground, and a little may be sunk of what is not.
    rests_on_ground = wanted[0, 2] < 0 and abs(box[0, 2]) < 0.02
    if abs(lift) > max(0.1 * size[2], 0.03 * size.max()) and not rests_on_ground:
        state, way = ("floats", "down") if lift > 0 else ("is sunk", "up")
        text = f"Pivot off the ground: the model {state} by {abs(lift) * unit:.3g} m. Move it {way} that far."
        # With its top still in place, it may only have lost a tassel.
        has_moved = bool((box[1, 2] - wanted[1, 2]) / lift > 0.5)
        findings.append(Finding("off_the_ground", text, is_fault and has_moved))
    x, y, _ = (wanted - box).mean(axis=0)
    if math.hypot(x, y) > 0.6 * size.max():
        text = (
            f"Pivot far to one side. The game places a model by the scene's origin: "
            f"move it {x * unit:z.2f} m along X and {y * unit:z.2f} m along Y."
        )
        findings.append(Finding("off_centre", text, is_fault))
    return findings
