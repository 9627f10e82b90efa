import os
import sys
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest

from floe.content.text import load_words
from floe.input.intent import Intent
from floe.kit.gltf import PROPS, Model, encode_model
from floe.kit.mesh import Mesh
from floe.render.library import Library
from floe.render.profile import HIGH
from floe.render.window import Window
from floe.sim.core.seasons import Season
from floe.viewer.desk import Desk
from floe.viewer.framing import View
from floe.viewer.setting import Context, Graphics, Guide, Light, Setting
from floe.viewer.viewing import Viewing
from floe.viewer.window import ViewerWindow
from tests.endurance.fence import fenced
from tests.endurance.monkey import monkey_at
from tests.endurance.size import dice_for, sized

CUBE = HIGH.kit.box(1, 1, 1, "58c96b", 0)


class Artist:
    def __init__(self, viewer):
        self.viewer, self.desk, self.ui = viewer, viewer.desk, viewer.ui
        # The frames are real, but only a photograph is worth drawing.
        viewer.window.step = lambda: None

    def frame(self, **intent):
        self.viewer.frame(Intent(**intent), 0.2)

    def open(self, target):
        self.desk.viewing.start_with(str(target))
        self.frame()

    def at(self, widget, across=0.5):
        rect = self.ui.widgets[widget]
        return (rect.left + rect.width * across) / self.ui.width, rect.y / self.ui.height

    def click(self, widget, across=0.5):
        self.frame(pointer=self.at(widget, across), pointer_pressed=True, pointer_released=True)
        self.frame()

    def drag(self, start, end, **buttons):
        self.frame(pointer=start, **buttons), self.frame(pointer=end, **buttons), self.frame()
        self.desk.orbit.arrive()

    def photograph(self, time=0, **setting):
        studio = self.viewer.panes.in_use[0]
        studio.show(self.desk.viewing.subject, replace(self.desk.wanted, **setting))
        return studio.photograph((64, 64), time=time).astype(int)


@pytest.fixture(scope="module")
def shared_artist(tmp_path_factory):
    folder = tmp_path_factory.mktemp("desk")
    desk = Desk(Viewing(Library()), load_words(), Setting(), Graphics.LOW, View.CLOSE, folder)
    with closing(Window((320, 180), offscreen=True)) as window:
        yield Artist(ViewerWindow(window, desk))


@pytest.fixture
def artist(shared_artist):
    desk = shared_artist.desk
    desk.wanted, desk.graphics, desk.notice = Setting(), Graphics.LOW, None
    desk.viewing.shelf.narrow("", "barrel")
    shared_artist.open("barrel")
    return shared_artist


def save(path, mesh, spots=()):
    path.write_bytes(encode_model("氷", Model(mesh, dict(spots)), PROPS))
    return path


def differ(one, other):
    return np.abs(one - other).max(axis=2).clip(max=30).mean() > 0.2


def test_the_mouse_alone_finds_a_model_and_sets_the_scene(artist):
    for widget in ("clear", "place goods", "tile slice", "season autumn", "light dusk", "grid", "top"):
        artist.click(widget)
    assert artist.desk.viewing.shown.name == "slice"
    assert artist.desk.wanted == Setting(Season.AUTUMN, Light.DUSK, guides={Guide.GRID})
    assert artist.desk.orbit.view is View.TOP


def test_the_scrubber_stops_a_pose_where_it_is_pressed(artist):
    artist.open("chef")
    artist.click("pose walking")
    artist.click("scrubber")
    assert (artist.desk.setting.pose, artist.desk.is_playing) == ("walking", False)
    assert artist.desk.time == pytest.approx(artist.desk.seconds / 2)


def test_a_drag_moves_the_camera_only_if_it_began_on_the_picture(artist):
    before = artist.desk.orbit.aim
    artist.drag(artist.at("grid"), (0.5, 0.5), pointer_held=True)
    assert artist.desk.orbit.aim == before
    artist.drag((0.5, 0.5), (0.6, 0.5), pointer_held=True)
    assert artist.desk.orbit.aim[:3] == before[:3]
    assert artist.desk.orbit.aim.heading < before.heading
    artist.drag((0.5, 0.5), (0.6, 0.5), second_held=True)
    assert artist.desk.orbit.aim[:3] != before[:3]


def test_a_file_that_is_saved_again_is_measured_again_and_the_camera_stays(artist, tmp_path):
    path = save(tmp_path / "氷 {0} %s.glb", CUBE, {"光 {x}": (0, 0, 1)})
    artist.open(path)
    artist.click("spots")
    before = artist.desk.orbit.aim
    for content, height in ((save(tmp_path / "taller", CUBE.at(s=2)).read_bytes(), 2), (b"glTF", 2)):
        path.write_bytes(content)
        artist.frame(), artist.frame(), artist.frame()
        assert (artist.viewer.report.size[2], artist.desk.orbit.aim) == (height, before)
    assert artist.desk.viewing.trouble.path == path


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a name hold any bytes")
def test_a_file_whose_name_is_not_text_can_still_be_carried(artist, tmp_path):
    artist.open(save(tmp_path / os.fsdecode(b"\xff.glb"), CUBE.at(s=0.2)))
    artist.click("context carried")
    assert artist.desk.setting.context is Context.CARRIED


@pytest.mark.parametrize("scale", [0.01, 1, 100])
def test_a_file_of_any_size_is_in_the_picture_on_a_transparent_ground(artist, tmp_path, scale):
    artist.open(save(tmp_path / "cube.glb", CUBE.at(s=scale)))
    picture = artist.photograph(ground=False)
    red, green, _, alpha = picture[32, 32]
    assert (green > red, alpha, picture[0, 0, 3]) == (True, 255, 0)
    assert 0.3 < (picture[..., 3] == 255).mean() < 0.8


def test_back_faces_show_what_is_inside_out_and_nothing_else(artist, tmp_path):
    for name, mesh, shows in (
        ("cube", CUBE, False),
        ("turned", Mesh(CUBE.vertices, CUBE.triangles[:, ::-1]), True),
    ):
        artist.open(save(tmp_path / f"{name}.glb", mesh))
        assert differ(artist.photograph(), artist.photograph(guides={Guide.BACK_FACES})) == shows


def test_each_season_light_guide_and_context_changes_the_picture(artist, tmp_path):
    artist.open(save(tmp_path / "cube.glb", CUBE.at(s=0.3), {"lid": (0, 0, 0.3)}))
    plain = artist.photograph()
    assert plain[0, 0, :3].min() > 100
    changes = [{"season": Season.SUMMER}, *({"light": light} for light in list(Light)[1:])]
    changes += [{"guides": {guide}} for guide in Guide if guide is not Guide.BACK_FACES]
    changes += [{"context": context} for context in list(Context)[1:]]
    assert [change for change in changes if not differ(plain, artist.photograph(**change))] == []


@pytest.mark.parametrize("name", ["chef", "top_hat", "referee"])
def test_people_and_creatures_move(artist, name):
    artist.open(name)
    assert differ(artist.photograph(pose="walking"), artist.photograph(0.2, pose="walking"))


def test_a_saved_picture_takes_a_name_that_is_free(artist):
    artist.click("picture"), artist.click("picture")
    assert sorted(path.name for path in artist.desk.folder.glob("*.png")) == ["barrel-2.png", "barrel.png"]


def test_random_hands_never_crash_it(artist, tmp_path, monkeypatch):
    """Its way up from folder to folder ends at the test's own."""
    viewer, viewing, browse = artist.viewer, artist.desk.viewing, artist.desk.viewing.browse
    (tmp_path / "broken.glb").write_bytes(b"glTF")
    monkeypatch.setattr(artist.desk, "folder", tmp_path)
    monkeypatch.setattr(viewing, "browse", lambda to: browse(to if to.is_relative_to(tmp_path) else tmp_path))
    viewing.browse(tmp_path)
    with fenced(tmp_path), monkey_at(viewer.devices, viewer.window, viewer.ui, dice_for("viewer")) as monkey:
        for _ in range(sized(25, 1200)):
            dt = monkey.act()
            viewer.frame(viewer.devices.read(), dt)
    assert viewing.shown.name
