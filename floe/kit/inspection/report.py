"""All that there is to say about one model."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass

import numpy as np

from floe.kit.inspection import placement
from floe.kit.inspection.budgets import Budget, budget_for, overspending
from floe.kit.inspection.finding import Finding
from floe.kit.inspection.names import missing_limbs, missing_spots
from floe.kit.inspection.surface import inside_out
from floe.kit.mesh import MATERIAL, Material, Mesh
from floe.kit.recipe import Prop
from floe.kit.shapes import Kit


@dataclass(frozen=True)
class Report:
    triangles: int
    low_triangles: int
    budget: Budget
    size: tuple[float, ...]  # x, y and z in metres, with Z up
    materials: tuple[str, ...]
    textures: tuple[str, ...]
    findings: tuple[Finding, ...]

    @property
    def warnings(self) -> list[str]:
        return [finding.text for finding in self.findings]

    @property
    def has_fault(self) -> bool:
        return any(finding.is_fault for finding in self.findings)

    def as_json(self) -> dict[str, object]:
        return {**asdict(self), "warnings": self.warnings}


def inspect(
    high: Mesh,
    low: Mesh | None = None,
    prop: Prop | None = None,
    *,
    spots: Collection[str] | None = None,
    limbs_missing: Collection[str] = (),
    textures: Sequence[str] = (),
    notes: Sequence[str] = (),
) -> Report:
    """Judge a mesh as `prop`, or by common sense if it stands for none.

    The keywords are for a file: the spots that it names, and its reader's `notes` on what was left out.
    """
    low = low or high
    counts = len(high.triangles), len(low.triangles)
    if prop:
        original = prop(Kit(high=True))
        budget = budget_for(placement.length(original), prop.name, prop.place)
        findings = placement.against_original(high, original) + inside_out(high, original)
        findings += missing_spots(prop.spots, prop.spots if spots is None else spots)
    else:
        budget = budget_for(placement.length(high))
        findings = placement.by_common_sense(high) + inside_out(high, None)
    findings += missing_limbs(limbs_missing) + overspending(budget, *counts, prop.name if prop else "")
    findings += [Finding("left_out", _as_sentence(note), is_fault=False) for note in notes]
    return measured(high, low, budget, findings, textures)


def measured(
    high: Mesh, low: Mesh, budget: Budget, findings: Sequence[Finding], textures: Sequence[str] = ()
) -> Report:
    """Faults come first."""
    least, most = high.bounds()
    return Report(
        len(high.triangles),
        len(low.triangles),
        budget,
        size=tuple(round(float(side), 4) for side in most - least),
        materials=tuple(Material(int(kind)).name.lower() for kind in np.unique(high.vertices[:, MATERIAL])),
        textures=tuple(textures),
        findings=tuple(sorted(findings, key=lambda finding: not finding.is_fault)),
    )


def _as_sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:].rstrip('.')}."
