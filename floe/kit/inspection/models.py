"""Inspects what the library holds: a recipe, or the files that replace it."""

from dataclasses import replace

from floe.kit.assets import Asset, Kind
from floe.kit.gltf import Model
from floe.kit.inspection.budgets import OVERSPENDING, budget_for, overspending
from floe.kit.inspection.finding import Finding
from floe.kit.inspection.placement import length
from floe.kit.inspection.report import Report, inspect, measured
from floe.kit.recipe import Prop
from floe.kit.shapes import Kit

_HIGH, _LOW = Kit(high=True), Kit(high=False)
# A new hat or hairdo may well reach where the old one did not.
_LOOSE_ON_A_PIECE = ("off_the_ground", "off_centre", "on_its_side")


def inspect_recipe(asset: Asset) -> Report:
    """It is its own measure of size and place, so only its budget can be wrong."""
    high, low = asset.recipe(_HIGH), asset.recipe(_LOW)
    budget = budget_for(length(high), asset.name, asset.place)
    return measured(
        high, low, budget, overspending(budget, len(high.triangles), len(low.triangles), asset.name)
    )


def inspect_model(high: Model | None, low: Model | None, asset: Asset | None) -> Report:
    """What High and Low take from files. With no `asset` they replace nothing, and `high` is needed.

    The triangles are counted as the artist's own program counts them.
    """
    report = _as_drawn(high, low, asset)
    on_high, on_low = high.backs if high else 0, model.backs if (model := low or high) else 0
    if not (backs := on_high or on_low):
        return report
    text = (
        f"Double-sided: {backs:,} more triangles are drawn as the backs of its open sheets, and count "
        "against its budget. Tick Backface Culling on the material to do without them."
    )
    return replace(
        report,
        triangles=report.triangles - on_high,
        low_triangles=report.low_triangles - on_low,
        findings=(*report.findings, Finding("double_sided", text, is_fault=False)),
    )


def _as_drawn(high: Model | None, low: Model | None, asset: Asset | None) -> Report:
    if asset is None:
        assert high
        return inspect(high.mesh, low.mesh if low else None, textures=_textures(high), notes=high.warnings)
    high_mesh = high.mesh if high else asset.recipe(_HIGH)
    low_mesh = low.mesh if low else high.mesh if high else asset.recipe(_LOW)
    findings = _slips(high, asset, _HIGH) if high else []
    if low:
        said = {slip.text for slip in findings}
        slips = [slip for slip in _slips(low, asset, _LOW) if slip.text not in said]
        findings += [replace(slip, text=f"On Low: {slip.text}") for slip in slips]
    budget = budget_for(length(asset.recipe(_HIGH)), asset.name, asset.place)
    findings += overspending(budget, len(high_mesh.triangles), len(low_mesh.triangles), asset.name)
    return measured(high_mesh, low_mesh, budget, findings, _textures(high or low))


def _slips(model: Model, asset: Asset, kit: Kit) -> list[Finding]:
    """All but its budget. A piece's spots are only guides, and the game takes none from Low."""
    is_piece = asset.kind is Kind.PIECE
    spots = asset.spots if kit.high and not is_piece else {}
    original = Prop(asset.name, asset.place, lambda _: asset.recipe(kit), (), spots)
    report = inspect(
        model.mesh,
        prop=original,
        spots=model.spots,
        limbs_missing=asset.missing_limbs(model.mesh),
        notes=model.warnings,
    )
    return [
        replace(finding, is_fault=False) if is_piece and finding.kind in _LOOSE_ON_A_PIECE else finding
        for finding in report.findings
        if finding.kind not in OVERSPENDING
    ]


def _textures(model: Model | None) -> list[str]:
    return (
        [f"{texture.name} ({texture.width} x {texture.height})" for texture in model.textures]
        if model
        else []
    )
