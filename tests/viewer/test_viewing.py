import os

import pytest

from floe.content.files import BadInputError
from floe.content.text import load_words
from floe.kit.gltf import PROPS, Model, encode_model
from floe.render.glyphs import Glyphs
from floe.render.library import Library
from floe.render.profile import HIGH
from floe.viewer.commands import COMMANDS, press
from floe.viewer.desk import Desk
from floe.viewer.framing import View
from floe.viewer.legible import legible
from floe.viewer.setting import AT_REST, Context, Graphics, Guide, Light, Setting
from floe.viewer.viewing import Viewing


@pytest.fixture
def desk(tmp_path):
    return Desk(Viewing(Library()), load_words(), Setting(), Graphics.HIGH, View.CLOSE, tmp_path)


def save_cube(path, side=1.0):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(encode_model("cube", Model(HIGH.kit.box(side, side, side, "ee5448", 0)), PROPS))
    return path


def wait(desk):
    for _ in range(8):
        desk.advance(0.2, flutters=False)


def type_in(desk, *keys):
    for key in keys:
        press(desk, key)


def height(desk):
    return desk.viewing.subject.report().size[2]


def names(desk):
    return [entry.name for entry in desk.viewing.shelf.entries]


def test_the_gallery_offers_everything_that_a_file_can_replace_and_the_people(desk):
    assert {*desk.viewing.library.assets, "player", "chef", "fight_fan"} <= set(names(desk))
    assert len(names(desk)) == len(set(names(desk)))


def test_typing_searches_without_setting_off_shortcuts_and_enter_opens_the_best_match(desk):
    type_in(desk, "/", *"PLATEx", "backspace", "enter")
    assert names(desk)[0] == desk.viewing.shown.name == "plate"
    assert "empty_plate" in names(desk)
    assert (desk.wanted, desk.wants_picture) == (Setting(), False)


def test_a_search_keeps_to_its_place_unless_nothing_is_there(desk):
    desk.viewing.shelf.narrow("cellar", "")
    type_in(desk, "/", *"barrel")
    assert names(desk) == ["salt_barrel"]
    type_in(desk, "/", *"snowman", "enter")
    assert desk.viewing.shown.name == "snowman"


def test_a_person_leads_to_the_pieces_that_they_wear(desk):
    desk.viewing.start_with("chef")
    desk.export()
    assert {"whites", "toque_0"} <= set(names(desk))
    assert "parka" not in names(desk)


def test_a_folder_is_stepped_through_and_a_bad_file_leaves_the_last_good_model(desk, tmp_path):
    (tmp_path / "a.glb").write_bytes(b"glTF")
    (
        save_cube(tmp_path / "b.glb", 2),
        save_cube(tmp_path / "deeper" / "c.glb", 3),
        save_cube(tmp_path / ".d.glb"),
    )
    desk.viewing.start_with(str(tmp_path))
    assert (names(desk), height(desk)) == (["a.glb", "b.glb", "c.glb"], 2)
    type_in(desk, "arrow_right")
    assert height(desk) == 3
    type_in(desk, "arrow_right")
    assert (desk.viewing.trouble.path.name, height(desk)) == ("a.glb", 3)
    save_cube(tmp_path / "a.glb", 4), save_cube(tmp_path / "e.glb")
    wait(desk)
    assert (desk.viewing.trouble, height(desk)) == (None, 4)
    assert "e.glb" in names(desk)


def test_a_file_named_after_a_prop_stands_in_for_it_only_while_it_is_shown(desk, tmp_path):
    desk.viewing.start_with("stall")
    own = height(desk)
    desk.viewing.start_with(str(save_cube(tmp_path / "stall.glb", 100 * own)))
    assert desk.viewing.subject.signs
    assert "a hundred times too big" in desk.viewing.subject.report().warnings[0]
    desk.viewing.start_with("stall")
    assert height(desk) == own


def test_an_export_is_shown_and_watched_and_never_written_over(desk, tmp_path):
    desk.viewing.start_with("barrel")
    own = height(desk)
    desk.export()
    assert (desk.viewing.shown.path, height(desk)) == (tmp_path / "barrel.glb", own)
    edited = save_cube(tmp_path / "barrel.glb", 0.5).read_bytes()
    wait(desk)
    assert height(desk) == 0.5
    desk.viewing.start_with("barrel")
    desk.export()
    assert (tmp_path / "barrel.glb").read_bytes() == edited


def test_an_export_that_cannot_be_written_says_so(desk, tmp_path):
    (tmp_path / "taken").touch()
    desk.folder = tmp_path / "taken"
    desk.export()
    assert desk.notice.is_bad
    assert "cannot be written" in desk.notice.text


@pytest.mark.parametrize(
    ("target", "cure"), [("barel", "Did you mean 'barrel'"), ("a\0.glb", "Check the path")]
)
def test_what_is_neither_a_model_nor_a_file_is_refused_with_a_cure(desk, target, cure):
    with pytest.raises(BadInputError, match=cure):
        desk.viewing.start_with(target)


def test_a_setting_that_does_not_suit_one_subject_is_kept_for_the_next(desk):
    desk.viewing.start_with("plate")
    type_in(desk, "c")
    desk.viewing.start_with("fight_fan")
    assert (desk.setting.context, desk.setting.light) == (Context.ALONE, Light.CELLAR)
    desk.viewing.start_with("slice")
    assert (desk.setting.context, desk.setting.light) == (Context.CARRIED, Light.DAY)


def test_a_wireframe_stills_a_person_and_a_pose_takes_it_off(desk):
    desk.viewing.start_with("chef")
    type_in(desk, "a", "w")
    assert (desk.setting.pose, desk.setting.guides) == (AT_REST, {Guide.WIREFRAME})
    type_in(desk, " ")
    assert (desk.setting.pose, desk.setting.guides) == ("standing", set())


def test_every_command_has_its_own_keys_and_its_line_on_the_sheet():
    keys = [key for command in COMMANDS.values() for key in command.keys]
    assert len(keys) == len(set(keys))
    assert {f"viewer.does.{name}" for name in COMMANDS} <= set(load_words().lines)


def test_any_script_is_spelt_in_letters_that_the_font_has():
    glyphs = Glyphs()
    assert legible("cafe\u0301 \u0431\u043e\u0447\u043a\u0430", glyphs) == "café bochka"
    assert all(
        map(glyphs.has, legible("氷 🐟\t\x01\u202e" + os.fsdecode(b"\xe6\xb0\xb7") + "\udcff", glyphs))
    )
