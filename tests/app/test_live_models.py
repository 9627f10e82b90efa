"""Model files saved while the real game runs."""

import numpy as np
import panda3d.core as p3
import pytest

from floe.app.unattended import run_unseen, seat, unattended
from floe.kit.creatures.stances import standing
from floe.kit.mesh import Material
from floe.kit.recipe import Sign
from floe.render.icons import IconAtlas
from floe.render.movers import copy_at
from floe.render.stage import Level
from floe.sim.core.map import Placing
from floe.view.signs import letter
from tests.render.artist import GREEN, HOLE, LOW, MAGENTA, papered, save
from tests.story import Story


class Artist:
    def __init__(self, app):
        self.app, self.library, self.folder = app, app.renderer.library, app.keeper.folder / "models"

    def save(self, name, mesh, spots=None):
        save(self.library, self.folder / f"{name}.glb", mesh, spots)
        self.wait()

    def wait(self):
        run_unseen(self.app, 3 / 60, passing=6)

    def clear(self):
        for path in self.folder.glob("*"):
            path.unlink()
        self.wait()
        self.app.news.toasts.clear()

    def look(self):
        self.app.frame(0)
        return self.app.shell.window.pixels().astype(int)

    @property
    def toast(self):
        return self.app.news.toasts[0]


def magenta(picture):
    red, green, blue = np.moveaxis(picture, -1, 0)
    return int(((red > 100) & (green < 70) & (blue > 100)).sum())


def green(picture):
    red, green, blue = np.moveaxis(picture, -1, 0)
    return int(((red < 60) & (green > 120) & (blue < 60)).sum())


@pytest.fixture(scope="module")
def app():
    game = Story()
    game.walk_to("pile_pad")
    with unattended(game.game, "low", (320, 180)) as app:
        seat(app, game.game, None)
        app.settings.controls_seen = True
        yield app


@pytest.fixture
def artist(app):
    artist = Artist(app)
    yield artist
    artist.clear()


def test_a_textured_prop_comes_and_goes_as_play_and_the_camera_go_on(app, artist):
    before = artist.look()
    camera, began = app.sitting.scene.camera, app.sitting.game.now
    artist.save(
        "chopping_block", papered(LOW.box(1.2, 1.2, 1, "ffffff"), MAGENTA, GREEN), {"smoke": (0, 0, 1)}
    )
    assert artist.toast.text == "Reloaded chopping_block.glb"
    picture = artist.look()
    assert min(magenta(picture) - magenta(before), green(picture) - green(before)) > 30
    assert app.sitting.scene.camera is camera
    assert app.sitting.game.now == began + 300

    artist.clear()
    assert magenta(artist.look()) <= magenta(before) + 5


def test_a_bad_save_is_told_until_it_is_mended_and_the_last_good_model_stays(app, artist):
    block = papered(LOW.box(1.2, 1.2, 0.6, "ffffff"), MAGENTA)
    artist.save("chopping_block", block)
    (path,) = artist.folder.iterdir()
    path.write_bytes(path.read_bytes()[:-99])
    artist.wait()
    assert artist.toast.text == "chopping_block.glb can't be used"
    assert "last good model" in artist.toast.detail
    assert magenta(artist.look()) > 60

    artist.save("chopping_block", block)
    assert [toast.text for toast in app.news.toasts if "glb" in toast.text] == ["Reloaded chopping_block.glb"]


def test_saving_again_and_again_leaves_no_chunks_behind(app, artist):
    chunks = []
    for side in (0.8, 0.9, 1):
        artist.save("barrel", papered(LOW.box(side, side, side, "ffffff"), MAGENTA))
        chunks.append(len(app.renderer.stage.scene.find_all_matches("**/chunk;+s")))
    assert chunks[0] == chunks[1] == chunks[2] > 0


def test_a_slip_of_units_is_told(artist):
    artist.save("yacht", artist.library.mesh("yacht", LOW).at(s=0.01))
    assert "hundred times too small" in artist.toast.detail


def test_the_player_wears_a_textured_hood(artist):
    before = magenta(artist.look())
    artist.save("hood", papered(artist.library.rigged("hood", LOW).slot(0), MAGENTA))
    assert magenta(artist.look()) > before + 20


def test_an_icon_is_photographed_again_and_no_other_changes(app, artist):
    def atlas():
        return app.renderer.icons.texels()[..., 2::-1].copy()

    before = atlas()
    artist.save("icon_coin", papered(artist.library.mesh("icon_coin", LOW), MAGENTA))
    after = atlas().copy()
    left, foot, right, top = (round(edge * len(after)) for edge in app.renderer.icons.cells["coin"])
    assert magenta(after[foot:top, left:right]) > 5000
    after[foot:top, left:right] = before[foot:top, left:right]
    assert np.array_equal(after, before)


def test_copies_and_creatures_wear_their_pictures_underground_with_holes_in_them(app, artist):
    renderer, stage, window = app.renderer, app.renderer.stage, app.shell.window

    def count(draw):
        stage.aim(p3.Point3(0, 0, 1), 0, 10, 12)
        draw()
        renderer.flush()
        window.engine.render_frame()
        return magenta(window.pixels().astype(int))

    def barrels(*across):
        return lambda: renderer.movers.add("barrel", b"".join(copy_at(x, 0, 0) for x in across))

    def underground(name, mesh, *draws):
        artist.save(name, mesh)
        stage.set_level(Level("below", is_underground=True))
        counts = [count(draw) for draw in draws]
        app.sitting.scene.show.scenery.enter()
        return counts

    panel = LOW.box(1, 0.02, 2, "ffffff").made_of(Material.GLOW)
    one, two = underground("barrel", papered(panel, MAGENTA), barrels(-1), barrels(-1, 1))
    (holed,) = underground("barrel", papered(panel, MAGENTA, HOLE), barrels(-1))
    assert one > 500
    assert two / one == pytest.approx(2, rel=0.2)
    assert holed / one == pytest.approx(0.5, rel=0.3)

    body = papered(artist.library.rigged("champion", LOW).made_of(Material.GLOW), MAGENTA)
    (shown,) = underground(
        "champion", body, lambda: renderer.creatures.add("champion", (0, 0, 0), 0, standing(0))
    )
    assert shown > 500


@pytest.mark.parametrize(("portraits", "others"), [(1, 0), (2, 1), (1, 5), (5, 3)])
def test_every_icon_and_portrait_has_a_whole_cell_to_itself(app, portraits, others):
    names = [*(f"icon {n}" for n in range(others)), *(f"portrait_{n}" for n in range(portraits))]
    atlas = IconAtlas(app.shell.window, dict.fromkeys(names, app.renderer.library.mesh("icon_coin", LOW)))
    texels = atlas.texels()
    owners = np.zeros(texels.shape[:2], int)
    for name in names:
        left, foot, right, top = (round(edge * len(texels)) for edge in atlas.cells[name])
        assert max(right, top) <= len(texels) and texels[foot:top, left:right, 3].mean() > 100
        owners[foot:top, left:right] += 1
    assert owners.max() == 1


def test_the_lettering_on_see_through_scenery_opens_for_the_player_with_it(app):
    renderer, stage, window = app.renderer, app.renderer.stage, app.shell.window
    sign = Sign("", (0, 0, 0), 0.8, 0.8, "ff00ff")

    def ink(hero_x, see_through):
        stage.aim(p3.Point3(0, 0, 20), 0, 0, 8)
        stage.set_moment(0, (hero_x, 0, 20))
        letter(renderer.decals, Placing("gong", (0, 0), see_through=see_through), sign, (0, -2, 20), "H")
        renderer.flush()
        window.engine.render_frame()
        return magenta(window.pixels().astype(int))

    assert ink(0, see_through=False) == ink(3, see_through=True) > 20
    assert ink(0, see_through=True) == 0
