import re

import numpy as np
import pytest

from floe.content.folders import asset_folder
from floe.kit.catalogue import catalogue
from floe.kit.creatures.anatomy import Face, Joint, Part, jointed, stilled
from floe.kit.creatures.cast import CAST
from floe.kit.creatures.club import LOCALS
from floe.kit.mesh import COLOR, LIMB, SLOT
from floe.kit.palette import OURS, THEIRS, rgb
from floe.kit.shapes import Kit
from floe.sim.cellar.balance import BOSSES, PRACTICE

LOW = Kit(high=False)


def wears(name, color):
    return (
        np.isclose(stilled(jointed(CAST[name], LOW), Face.CALM).vertices[:, COLOR], rgb(color))
        .all(axis=1)
        .any()
    )


@pytest.mark.parametrize("name", CAST)
def test_a_creature_has_both_arms_and_legs_and_every_pair_of_eyes(name):
    mesh = jointed(CAST[name], LOW)
    for joint in (Joint.ARM, Joint.LEG, Joint.FOOT):
        assert set(np.sign(mesh.points[mesh.vertices[:, LIMB] == joint, 0])) == {-1, 1}
    eyes = {part for part in Part if part.name.endswith("EYES")}
    # There are many of the club's locals, and nothing ever shocks them.
    needed = {Part.OPEN_EYES, Part.SHUT_EYES, Part.GLAD_EYES, Part.TINTED_HIDE} if name in LOCALS else eyes
    assert needed <= set(mesh.vertices[:, SLOT])


def test_every_face_is_a_different_picture():
    pictures = {stilled(jointed(CAST["champion"], LOW), face).vertices.tobytes() for face in Face}
    assert len(pictures) == len(Face.__members__)


def test_each_boss_is_stouter_than_the_last_and_wears_the_purple():
    girths = [CAST[boss].build.girth * CAST[boss].size for boss in BOSSES]
    assert girths == sorted(girths)
    assert all(wears(boss, THEIRS) and not wears(boss, OURS) for boss in BOSSES)
    assert wears("champion", OURS)


def test_the_cast_and_the_portraits_are_in_the_catalogue():
    portraits = {f"icon_portrait_{name}" for name in ("champion", "local", "fugu", PRACTICE, *BOSSES)}
    assert {*CAST, *portraits} <= set(catalogue())


def test_the_shader_numbers_the_joints_as_the_kit_does():
    shader = (asset_folder("shaders") / "creatures.vert").read_text()
    numbers = {name: int(number) for name, number in re.findall(r"(\w+) = (\d+)[,;]", shader)}
    assert all(numbers[joint.name] == joint for joint in Joint if joint)
    assert all(numbers[part.name] == 1 << part for part in (Part.OPEN_EYES, Part.SHUT_EYES))
    assert all(numbers[part.name] == part for part in (Part.TINTED_HIDE, Part.TINTED_CLOTH))
