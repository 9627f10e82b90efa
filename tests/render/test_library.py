import numpy as np
import pytest

from floe.content.folders import asset_folder
from floe.kit.creatures.anatomy import Face, Part, parts_for
from floe.kit.gltf import Model, write_model
from floe.kit.mesh import COLOR, LIMB, SLOT, TAG, join, unit
from floe.kit.people.anatomy import Limb
from floe.render.library import Library
from floe.render.stints import in_stints
from tests.render.artist import HIGH, LOW, MAGENTA, painted, save, settle

HERO = "chopping_block"


def cube(side):
    return LOW.box(side, side, side, "ffffff")


def height(library, name, kit=HIGH):
    return round(float(library.mesh(name, kit).bounds()[1][2]), 3)


@pytest.fixture
def shipped(tmp_path):
    return tmp_path / "shipped"


@pytest.fixture
def own(tmp_path):
    return tmp_path / "Zoë's models"


@pytest.fixture
def library(shipped, own):
    """Neither folder is there yet."""
    return Library(shipped, own)


def test_the_players_files_win_over_the_shipped_and_low_takes_its_own(library, shipped, own):
    heights, recipe = [], (height(library, "barrel"), height(library, "barrel", LOW))
    files = [shipped / "barrel.low.glb", shipped / "barrel.glb", own / "barrel.glb", own / "barrel.low.glb"]
    for side, path in enumerate(files, 1):
        save(library, path, cube(side))
        settle(library)
        heights.append((height(library, "barrel"), height(library, "barrel", LOW)))
    assert heights == [(recipe[0], 1), (2, 1), (3, 3), (3, 4)]
    assert Library(shipped, own).origin("barrel", LOW) == files[-1]

    for path, before in zip(files[::-1], [recipe, *heights][-2::-1], strict=True):
        path.unlink()
        assert [report.is_removed for report in settle(library)] == [True]
        assert (height(library, "barrel"), height(library, "barrel", LOW)) == before


def test_a_file_is_not_read_while_it_is_still_growing(library, own):
    save(library, path := own / "barrel.glb", cube(2))
    whole = path.read_bytes()
    for size in (100, 200, len(whole)):
        path.write_bytes(whole[:size])
        assert library.poll(0.1) == []
    assert [report.error for report in library.poll(0.1)] == [""]
    assert settle(library) == []


def test_a_bad_save_keeps_the_last_good_model_and_a_new_start_has_the_recipe(library, own):
    save(library, path := own / "barrel.glb", cube(2))
    settle(library)
    path.write_bytes(path.read_bytes()[:-40])
    (report,) = settle(library)
    assert "cut short" in report.error
    assert report.has_last_good
    assert height(library, "barrel") == 2

    again = Library(own)
    assert again.problems == [f"barrel.glb: {report.error}"]
    assert height(again, "barrel") == height(Library(), "barrel")


@pytest.mark.parametrize(
    ("file", "hint"),
    [("barel.glb", "did you mean barrel?"), ("Barrel.glb", "did you mean barrel?"), ("barrel.gltf", ".glb")],
)
def test_a_misnamed_file_is_told_of_and_hidden_ones_are_not(tmp_path, file, hint):
    for name in (file, "._barrel.glb", "barrel.blend"):
        write_model(tmp_path / name, Model(cube(1)))
    (problem,) = Library(tmp_path).problems
    assert hint in problem


def test_a_file_too_heavy_for_the_number_of_its_copies_is_refused(library, own):
    save(library, path := own / "pine.glb", cube(2))
    settle(library)
    library.expect({"pine": 80_000})
    assert library.origin("pine", HIGH) == path
    library.expect({"pine": 100_000})
    assert library.origin("pine", HIGH) is None
    assert "bring it under 10," in library.problems[0]
    save(library, path, cube(3))
    assert "Decimate" in settle(library)[0].error


def test_a_files_spots_move_the_recipes_and_add_to_them(library, own):
    before = dict(library.props["stall"].spots)
    save(library, path := own / "stall.glb", cube(1), {"light": (1, 2, 3), "smoke": (0, 0, 4)})
    assert settle(library)[0].has_moved_spots
    assert library.props["stall"].spots == before | {"light": (1, 2, 3), "smoke": (0, 0, 4)}
    path.unlink()
    settle(library)
    assert library.props["stall"].spots == before


@pytest.mark.parametrize(
    ("name", "user"), [("lantern", "hut"), ("slice", "icon_slice"), ("champion", "icon_portrait_champion")]
)
def test_a_file_also_shows_in_the_props_that_are_made_from_it(library, own, name, user):
    def is_magenta():
        return (library.mesh(user, LOW).vertices[:, COLOR].round(2) == (1, 0, 1)).all(axis=1).any()

    assert not is_magenta()
    save(library, own / f"{name}.glb", painted(library.rigged(name, LOW), MAGENTA))
    assert user in settle(library)[0].changed
    assert is_magenta()


@pytest.mark.parametrize("part", [0, Part.LUGGAGE])
def test_a_creature_of_any_size_and_parts_has_a_statue_and_a_portrait(library, own, part):
    save(library, own / "fugu.glb", cube(0.02).slot(part))
    settle(library)
    assert [len(library.mesh(name, HIGH).triangles) for name in ("fugu", "icon_portrait_fugu")] == [12, 12]


def test_an_outside_file_stands_for_any_name_until_it_is_forgotten(library, tmp_path):
    recipe = height(library, "barrel")
    write_model(path := tmp_path / "draft.glb", Model(cube(2)))
    write_model(tmp_path / "draft.low.glb", Model(cube(1)))
    for name in ("barrel", "draft"):
        library.show(path, name)
        assert (height(library, name), height(library, name, LOW)) == (2, 1)
    write_model(path, Model(cube(3)))
    assert settle(library)[0].changed == {"barrel", "draft"}
    assert height(library, "draft") == 3

    library.forget("barrel"), library.forget("draft")
    assert height(library, "barrel") == recipe
    assert "draft" not in library.assets
    assert library.reports == {}


def test_what_is_added_to_a_hat_goes_with_the_head_and_no_slot_is_out_of_range(library, own):
    hat = library.rigged("beret", LOW)
    save(library, own / "beret.glb", join(hat, cube(0.1).at(z=1.5).slot(200)))
    settle(library)
    worn = library.rigged("beret", LOW).vertices
    assert set(worn[:, LIMB]) == {Limb.HEAD}
    assert set(worn[:, SLOT]) == {0, *hat.vertices[:, SLOT]}


def test_a_creature_with_one_face_and_no_arms_keeps_its_face_and_is_told_of_its_arms(library, own):
    asset, body = library.assets["champion"], library.rigged("champion", LOW)
    tags = body.vertices[body.triangles[:, 0]]
    plain = np.isin(tags[:, SLOT], (0, Part.OPEN_EYES, Part.OWN_MOUTH))
    spots = {"neck": (0, 0, 1.25), "wrist": asset.spots["shoulder"]}
    save(
        library,
        own / "champion.glb",
        body.keeping(plain & (tags[:, LIMB] != asset.legend.limbs["arm"])),
        spots,
    )
    (report,) = settle(library)
    edited = library.rigged("champion", LOW)
    assert set(parts_for(edited).values()) == {Face.CALM}
    assert asset.missing_limbs(edited) == ["arm"]
    assert library.spots("champion") == {**asset.spots, "neck": (0, 0, 1.25)}
    assert "shoulder and wrist" in report.warnings[-1]


@pytest.mark.parametrize("kit", [HIGH, LOW], ids=["high", "low"])
def test_the_shipped_file_matches_its_recipe(kit):
    def corners(mesh):
        rows = mesh.vertices[mesh.triangles.ravel()]
        rows = np.column_stack([rows[:, :3], unit(rows[:, 3:6]), rows[:, COLOR], rows[:, TAG]])
        return np.sort(rows, axis=0)

    library = Library(asset_folder("models"))
    file, flag = (f"{HERO}.glb", "") if kit.high else (f"{HERO}.low.glb", " --low")
    refresh = f"Refresh it with: floe models export {HERO}{flag} --out models/{file} --force"
    assert library.problems == []
    assert library.origin(HERO, kit) == asset_folder("models") / file, refresh
    filed, made = corners(library.mesh(HERO, kit)), corners(library.assets[HERO].recipe(kit))
    assert filed.shape == made.shape, refresh
    assert np.allclose(filed, made, atol=0.005), refresh
    assert library.model(HERO, kit).spots == {
        name: pytest.approx(at) for name, at in library.assets[HERO].spots.items()
    }, refresh


def test_a_mesh_made_in_stints_arrives_though_it_is_let_go_of_between_any_two(library):
    for turn in range(-12, 0):
        library.let_go_of_all()
        made = []
        turns = sum(1 for _ in in_stints(lambda: library.mesh("coin", HIGH), stint_s=-1))
        library.let_go_of_all()
        stints = in_stints(lambda made=made: made.append(library.mesh("coin", HIGH)), stint_s=-1)
        for done, _ in enumerate(stints):
            if done == turns + turn:
                library.let_go_of(["coin"])
        assert len(made[0].triangles)
