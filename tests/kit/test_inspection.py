import re
from dataclasses import replace

import numpy as np
import pytest

from floe.kit.assets import assets
from floe.kit.gltf import Model
from floe.kit.inspection import BUDGETS, budget_for, inspect_model, misnamed
from floe.kit.mesh import join
from floe.kit.shapes import Kit

ASSETS, HIGH, LOW = assets(), Kit(high=True), Kit(high=False)
SHAPES = ("barrel", "bench", "hut", "lamp_post", "car", "stool")


def judged(name, change):
    """The recipe, changed, and given back as files for High and Low."""
    asset = ASSETS[name]
    high, low = (Model(change(asset.recipe(kit)), asset.spots) for kit in (HIGH, LOW))
    return inspect_model(high, low, asset)


def kinds(report):
    return {finding.kind for finding in report.findings}


def flipped(mesh):
    return replace(mesh, triangles=mesh.triangles[:, ::-1])


@pytest.mark.parametrize("name", [*SHAPES, "hatch_well", "lantern", "paddy_water", "hood", "boss_1"])
def test_a_model_of_about_its_recipes_shape_has_nothing_wrong(name):
    assert judged(name, lambda mesh: mesh.at(h=5, s=(1.2, 0.9, 1.03))).warnings == []


@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize(
    ("change", "kind", "cure"),
    [
        (lambda mesh: mesh.at(s=100), "too_big", "hundred times too big.*Scale it by 0.01,"),
        (lambda mesh: mesh.at(s=0.01), "too_small", "hundred times too small.*Scale it by 100,"),
        (lambda mesh: mesh.at(p=90), "on_its_side", "-90° about X"),
        (lambda mesh: mesh.at(p=-90), "on_its_side", " 90° about X"),
        (lambda mesh: mesh.at(z=0.75), "off_the_ground", "floats by 0.75 m. Move it down"),
        (lambda mesh: mesh.at(z=-0.75), "off_the_ground", "sunk by 0.75 m. Move it up"),
        (lambda mesh: mesh.at(5, -2), "off_centre", "-5.00 m along X and 2.00 m along Y"),
        (flipped, "inside_out", "Recalculate Outside"),
    ],
)
def test_each_slip_is_one_fault_that_names_its_cure(name, change, kind, cure):
    report = judged(name, change)
    assert kinds(report) == {kind}
    assert report.has_fault
    assert re.search(cure, report.warnings[0])


def test_a_model_that_replaces_nothing_gets_warnings_and_no_faults():
    barrel = ASSETS["barrel"].recipe(HIGH)
    slips = {
        "too_big": barrel.at(s=100),
        "too_small": barrel.at(s=0.01),
        "on_its_side": barrel.at(p=90),
        "off_the_ground": barrel.at(z=1),
        "off_centre": barrel.at(4),
        "inside_out": flipped(barrel),
    }
    assert inspect_model(Model(barrel), None, None).findings == ()
    for kind, mesh in slips.items():
        report = inspect_model(Model(mesh), None, None)
        assert (kinds(report), report.has_fault) == ({kind}, False)


@pytest.mark.parametrize(("spare", "found"), [(0, set()), (1, {"over_budget"})])
def test_the_budget_is_met_to_the_triangle(spare, found):
    asset = ASSETS["barrel"]
    mesh = join(*[asset.recipe(HIGH)] * 9).keeping(np.arange(1500 + spare))
    assert kinds(inspect_model(Model(mesh), asset.model(LOW), asset)) == found


def test_a_file_with_no_low_twin_must_fit_lows_budget_too():
    report = inspect_model(ASSETS["hut"].model(HIGH), None, ASSETS["hut"])
    assert kinds(report) == {"over_low_budget"}
    assert "hut.low.glb" in report.warnings[0]


def test_a_file_earns_no_larger_budget_by_being_larger():
    assert judged("barrel", lambda mesh: mesh.at(s=2)).budget == budget_for(0.9)


def test_a_slip_on_low_alone_says_so():
    asset = ASSETS["barrel"]
    report = inspect_model(asset.model(HIGH), Model(asset.recipe(LOW).at(s=100)), asset)
    assert [text[:36] for text in report.warnings] == ["On Low: About a hundred times too bi"]


def test_missing_limbs_are_a_fault_and_missing_spots_a_warning():
    stiff = judged("champion", lambda mesh: mesh.limb(0))
    assert stiff.has_fault
    assert re.match("Limbs missing: head.*arm.*leg", stiff.warnings[0])
    hut = ASSETS["hut"]
    dark = inspect_model(Model(hut.recipe(HIGH), {"smoke": (0, 0, 4)}), hut.model(LOW), hut)
    assert not dark.has_fault
    assert dark.warnings[0].startswith("Spots missing: light.")


def test_a_wrong_name_is_told_the_nearest():
    assert "Did you mean 'barrel'?" in misnamed("Barel", ASSETS).text
    assert "Did you mean" not in misnamed("zzzz", ASSETS).text


def test_the_manual_states_every_budget(request):
    manual = (request.config.rootpath / "docs" / "art.md").read_text(encoding="utf-8")
    for budget in BUDGETS:
        assert f"| {budget.name} | {budget.high:,} | {budget.low:,} |" in manual
