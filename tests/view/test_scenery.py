"""The scenery of the real map, really drawn, on Low and small."""

import contextlib
from itertools import combinations

import numpy as np
import panda3d.core as p3
import pytest

from floe.content.rulebook import load_rulebook
from floe.render.canvas import screen_canvas
from floe.render.counting import submitted
from floe.render.library import Library
from floe.render.profile import LOW
from floe.render.renderer import Renderer
from floe.render.window import Window
from floe.sim.core.seasons import Season
from floe.sim.core.world import STAGE_UP, Upgrades
from floe.view.camera import DISTANCE, HEADING, PITCH
from floe.view.land import Landscape
from floe.view.shore.scenery import ShoreScenery
from floe.view.wilds import Wilds

RULES = load_rulebook()
SHORE, MARKET = RULES.shore, RULES.balance.market
FIRST_STAGE = [*MARKET.tiles, *MARKET.tracks, *RULES.balance.landmarks]
BUILT_MARKET = dict.fromkeys(MARKET.tiles, 1)
OPENED = BUILT_MARKET | {STAGE_UP: 1}
HALL = next(floor.box for floor in SHORE.floors if floor.indoors)
IN_THE_HALL, GARDEN, FAR_OFF = (-4, -11), (-4, -24), (40, 40)


class Lookout:
    def __init__(self, window):
        self.window, self.renderer = window, Renderer(window, LOW, screen_canvas(window), Library())
        self.scenery = ShoreScenery(self.renderer, SHORE, FIRST_STAGE)
        list(self.scenery.build())

    def begin(self, levels, season=Season.WINTER, dusk=False, raining=False):
        self.scenery.show(Upgrades(dict(levels)))
        self.scenery.set_sky(season, dusk=dusk, raining=raining, at_once=True)

    def wait(self, seconds, player=FAR_OFF):
        for _ in range(round(seconds * 20)):
            self.scenery.animate(1 / 20, player)

    def look(self, at, player=FAR_OFF, zoom=1.2, time=0):
        stage = self.renderer.stage
        stage.set_visible(True)
        stage.aim(p3.Point3(*at, 0), HEADING, PITCH, DISTANCE * zoom)
        self.scenery.animate(0, player)
        stage.set_moment(time, (*player, 1))
        self.renderer.flush()
        self.window.engine.render_frame()
        return self.window.pixels().astype(float)

    def brightness_at(self, x, y):
        picture = self.look((x, y))
        rows, columns = (side // 2 for side in picture.shape[:2])
        return np.median(picture[rows - 4 : rows + 4, columns - 4 : columns + 4].sum(axis=-1))


@pytest.fixture(scope="module")
def lookout():
    with contextlib.closing(Window((320, 180), offscreen=True)) as window:
        yield Lookout(window)


def difference(one, other):
    return np.abs(one - other).mean()


def test_the_restaurant_is_not_built_until_the_market_nearly_is(lookout, monkeypatch):
    asked, library = set(), lookout.renderer.library
    monkeypatch.setattr(
        library, "mesh", lambda name, kit, real=library.mesh: asked.add(name) or real(name, kit)
    )
    lookout.begin({})
    list(lookout.scenery.build())
    lookout.wait(5)
    assert "stall" in asked
    assert "sushi_bar" not in asked
    lookout.begin(BUILT_MARKET)
    lookout.wait(200)
    assert "sushi_bar" in asked


def test_the_restaurant_goes_up_in_a_wave_once_the_stall_has_gone(lookout):
    scenery = lookout.scenery
    lookout.begin(OPENED)
    lookout.begin(BUILT_MARKET)
    new = [placing for placing in SHORE.props if placing.needs == STAGE_UP]
    scenery.show(Upgrades(OPENED), animated=True)
    assert not scenery.is_in_place(scenery.placings("stall")[0])
    in_place = []
    for seconds in (1.5, 2, 2.2):
        lookout.wait(seconds)
        in_place.append(sum(map(scenery.is_in_place, new)) / len(new))
    assert in_place == [0, pytest.approx(0.45, abs=0.25), 1]
    played = lookout.look(GARDEN)
    lookout.begin(OPENED)
    assert difference(played, lookout.look(GARDEN)) < 0.01


def test_a_change_of_graphics_does_not_hurry_the_wave(lookout):
    lookout.begin(BUILT_MARKET)
    lookout.scenery.show(Upgrades(OPENED), animated=True)
    list(lookout.scenery.build())
    bar = lookout.scenery.placings("sushi_bar")[0]
    assert not lookout.scenery.is_in_place(bar)
    lookout.wait(7)
    assert lookout.scenery.is_in_place(bar)


def test_one_purchase_rises_at_once(lookout):
    lookout.begin({})
    lookout.scenery.show(Upgrades({"auto_harpoon": 1}), animated=True)
    harpoon = lookout.scenery.placings("harpoon_base")[0]
    assert not lookout.scenery.is_in_place(harpoon)
    lookout.wait(0.7)
    assert lookout.scenery.is_in_place(harpoon)


def test_the_eight_moods_and_the_rain_all_differ(lookout):
    pictures = []
    for sky in [
        *((season, dusk) for season in Season for dusk in (False, True)),
        (Season.SUMMER, False, True),
    ]:
        lookout.begin(OPENED, *sky)
        pictures.append(lookout.look((18, -6)))
    assert min(difference(*pair) for pair in combinations(pictures, 2)) > 10


def test_ice_and_snowmen_go_with_their_seasons(lookout):
    scenery = lookout.scenery
    floe, snowman = scenery.placings("floe")[0], scenery.placings("snowman")[0]
    lookout.begin({})
    there = []
    for season in Season:
        scenery.set_sky(season, dusk=False, raining=False)
        lookout.wait(4.1)
        there.append((scenery.is_in_place(floe), scenery.is_in_place(snowman)))
    assert there == [(True, True), (True, False), (False, False), (True, False)]


def test_the_roof_fades_for_the_player_and_comes_back(lookout):
    lookout.begin(OPENED, dusk=True)
    roofed = lookout.look(IN_THE_HALL)
    lookout.wait(0.2, IN_THE_HALL)
    fading = lookout.look(IN_THE_HALL, IN_THE_HALL)
    lookout.wait(1, IN_THE_HALL)
    opened = lookout.look(IN_THE_HALL, IN_THE_HALL)
    assert 5 < difference(roofed, fading) < difference(roofed, opened) - 5
    lookout.wait(1)
    assert difference(roofed, lookout.look(IN_THE_HALL)) < 0.01


@pytest.mark.parametrize("raining", [False, True])
def test_nothing_falls_in_the_hall(lookout, raining):
    def flickers(at):
        first, second = (lookout.look(at, IN_THE_HALL, zoom=0.4, time=time) for time in (0, 3))
        return (np.abs(first - second).max(axis=-1) > 30).sum()

    lookout.begin(OPENED, dusk=True, raining=raining)
    assert flickers(IN_THE_HALL) == 0
    assert flickers(GARDEN) > 0


def test_a_lamp_lights_the_ground_at_dusk_once_it_is_built(lookout):
    x, y = min((placing.at for placing in lookout.scenery.placings("stone_lantern")), key=lambda at: at[1])
    lookout.begin(OPENED, Season.SUMMER)
    by_day = lookout.brightness_at(x + 1.7, y) / lookout.brightness_at(x + 1.7, y - 12)
    lookout.begin(OPENED, Season.SUMMER, dusk=True)
    assert lookout.brightness_at(x + 1.7, y) / lookout.brightness_at(x + 1.7, y - 12) > by_day * 1.1


@pytest.mark.parametrize(("at", "zoom"), [((0, 0), 1.2), (GARDEN, 1.2), ((-26, -10), 1.2), ((-6, -9), 2.6)])
def test_the_scenery_takes_few_draw_calls(lookout, at, zoom):
    lookout.begin(
        dict.fromkeys([*RULES.balance.all_tiles(), *RULES.balance.all_tracks()], 8), Season.SPRING, True
    )
    lookout.look(at, zoom=zoom)
    assert submitted(lookout.window).draw_calls <= 55


def test_the_ground_stays_under_every_floor():
    land = Landscape(SHORE)
    for floor in SHORE.floors:
        x, y = np.mgrid[floor.box.west : floor.box.east : 40j, floor.box.south : floor.box.north : 40j]
        assert land.height(x, y).max() < floor.z


def test_what_grows_on_the_site_of_the_hall_is_cleared_for_it(lookout):
    wilds = Wilds(SHORE, lookout.scenery.land, lookout.renderer.library, {STAGE_UP})
    on_the_site = [piece.when for piece in wilds.pieces() if HALL.grown(0.1).holds(piece.foot[:2])]
    assert len(on_the_site) > 10
    assert not any(when.stands(Upgrades(OPENED)) for when in on_the_site)
