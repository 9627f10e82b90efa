"""The cellar's scenery on the real map, really drawn, on Low and small."""

import contextlib
import math
from itertools import combinations

import numpy as np
import pytest

from floe.content.rulebook import load_cellar
from floe.kit.mesh import join
from floe.render.counting import submitted
from floe.render.profile import HIGH, LOW
from floe.render.window import Window
from floe.sim.core.geometry import between, distance
from floe.sim.core.seasons import Season
from floe.sim.core.world import Upgrades
from floe.view.camera import PITCH, on_the_ground
from floe.view.cellar.bedrock import bedrock
from floe.view.cellar.scenery import CellarScenery
from tests.view.test_scenery import Lookout, difference

CELLAR = load_cellar()
SECRET, FOUND = {"buy_in": 1}, {"buy_in": 1, "boss_1": 1}
OPENED = FOUND | {"matchbook": 1, "undertow": 1}
GROW_ROOM, HEARTH = (CELLAR.rooms[name].box.middle for name in ("grow", "hearth"))


@pytest.fixture(scope="module")
def levels():
    with contextlib.closing(Window((320, 180), offscreen=True)) as window:
        lookout = Lookout(window)
        yield lookout, lookout.scenery, CellarScenery(lookout.renderer, CELLAR)


def enter(lookout, scenery, levels):
    lookout.scenery = scenery
    scenery.show(Upgrades(dict(levels)))
    scenery.enter()


def brightness(lookout, at):
    """Of the two metres or so round a point."""
    return np.median(lookout.look(at, zoom=0.4)[55:125, 120:200].sum(axis=-1))


@pytest.fixture
def below(levels):
    lookout, _, cellar = levels
    enter(lookout, cellar, SECRET)
    return lookout


def test_it_is_built_a_little_at_a_time_and_only_when_asked_for(levels):
    cellar = CellarScenery(levels[0].renderer, CELLAR)
    assert not list(cellar.rebuild())
    for _ in range(100):
        cellar.prepare(0)
    assert cellar.lacks_any_of(Upgrades())
    shares = list(cellar.finish(Upgrades()))
    assert shares == sorted(shares) and len(set(shares)) > 5 and shares[-1] == 1
    assert not (cellar.lacks_any_of(Upgrades()) or list(cellar.finish(Upgrades())))
    assert cellar.lacks_any_of(Upgrades(dict(OPENED)))
    assert not cellar.is_entered
    assert next(cellar.rebuild()) == 0


def test_none_of_the_undertow_is_made_until_the_matchbook_is_taken(levels, monkeypatch):
    lookout, _, cellar = levels
    library, made = lookout.renderer.library, set()
    mesh = library.mesh
    monkeypatch.setattr(
        library, "mesh", lambda name, kit: made.add(library.props[name].place) or mesh(name, kit)
    )
    enter(lookout, cellar, FOUND)
    cellar.prepare(math.inf)
    assert "cellar" in made
    assert "undertow" not in made
    enter(lookout, cellar, FOUND | {"matchbook": 1})
    cellar.prepare(math.inf)
    assert "undertow" in made


def test_the_shore_is_as_it_was_after_a_visit(levels):
    lookout, shore, cellar = levels
    enter(lookout, shore, {})
    shore.set_sky(Season.AUTUMN, dusk=True, raining=False, at_once=True)
    before = lookout.look((0, 0))
    enter(lookout, cellar, SECRET)
    assert not shore.is_entered
    assert difference(before, lookout.look((0, 0))) > 20
    enter(lookout, shore, {})
    assert difference(before, lookout.look((0, 0))) < 0.01


def test_no_season_or_rain_reaches_it(levels, below):
    _, shore, cellar = levels
    first = below.look(HEARTH)
    for season in Season:
        shore.set_sky(season, dusk=False, raining=True, at_once=True)
        assert difference(first, below.look(HEARTH)) == 0
        shore.enter()
        cellar.enter()
        assert difference(first, below.look(HEARTH)) == 0


def test_every_room_is_lit_and_the_rock_is_dark(below):
    enter(below, below.scenery, OPENED)
    rock = max(brightness(below, at) for at in ((1, -11), (16, -12), (24, 3)))
    for name, room in CELLAR.rooms.items():
        # The Undertow's floors are meant to be nearly black between its lamps.
        assert brightness(below, room.box.middle) > rock * (1 if room.needs == "undertow" else 1.5), name


def test_the_grow_room_is_rock_until_the_first_boss_is_beaten(below):
    scenery, gate = below.scenery, below.scenery.placings("iron_gate")[0]
    rock = brightness(below, GROW_ROOM)
    assert scenery.is_in_place(gate)
    scenery.show(Upgrades(dict(FOUND)), animated=True)
    below.wait(6)
    assert not scenery.is_in_place(gate)
    assert brightness(below, GROW_ROOM) > rock * 1.5
    played = below.look(GROW_ROOM)
    enter(below, scenery, FOUND)
    assert difference(played, below.look(GROW_ROOM)) < 0.01


def test_the_rock_fades_into_the_backdrop(below):
    east = CELLAR.rooms["grow"].box.east
    enter(below, below.scenery, FOUND)
    near, midway, far, backdrop = (brightness(below, (east + out, 6)) for out in (2.5, 5.5, 9, 100))
    assert near > midway > backdrop
    assert far == pytest.approx(backdrop, abs=3)


def test_it_takes_few_draw_calls(below):
    for zoom in (1.1, 2.4):
        below.look((0, 0), zoom=zoom)
        assert submitted(below.window).draw_calls <= 20


@pytest.mark.parametrize("profile", [HIGH, LOW], ids=lambda profile: profile.name)
def test_no_rock_hides_the_floor_that_a_wall_would_not(profile):
    pieces = [piece for piece in bedrock(CELLAR) if piece.when.stands(Upgrades(OPENED))]
    points = join(*(mesh for piece in pieces for mesh in piece.meshes(profile.kit))).points
    # Where the line of sight past each point comes down to the height of the rails.
    x, y = (
        points[:, :2] + np.outer(points[:, 2] - 0.9, on_the_ground(0, 1 / math.tan(math.radians(PITCH))))
    ).T
    for name, room in CELLAR.rooms.items():
        box = room.box
        assert not (
            (box.west < x) & (x < box.east) & (box.south < y) & (y < box.north) & (points[:, 2] > 0.9)
        ).any(), name


def test_the_six_door_frames_stand_in_gaps_of_their_own_width():
    ends = [end for wall in CELLAR.walls if wall.kind == "cellar" for end in wall.ends]
    gaps = {between(a, b, 0.5) for a, b in combinations(ends, 2) if distance(a, b) == pytest.approx(1.8)}
    frames = [placing.at for placing in CELLAR.props if placing.prop == "door_frame"]
    assert len(frames) == 6
    for frame in frames:
        assert min(distance(frame, gap) for gap in gaps) < 0.01
