"""Pictures of everyone in the Undertow."""

from functools import partial

from floe.app.app import App
from floe.app.playing import Playing
from floe.app.plot import INTRODUCTIONS
from floe.app.poses.pose import Pose
from floe.app.poses.story import rehearse
from floe.content.files import BadInputError
from floe.lab.evening.errands import walk_to
from floe.sim.casino.drinks import FOR_GUS, SPECIAL, Order
from floe.sim.core.geometry import Point
from floe.sim.core.pads import pad_that
from floe.sim.undertow.way_in import UNDERTOW
from floe.view.camera import on_the_ground
from floe.view.cellar.undertow.places import places
from floe.view.house_band import band_count

_STEP_S, _SETTLING_S, _LOOKS_S = 0.1, 1.5, 60


def in_the_undertow(app: App) -> Playing:
    playing = app.playing
    if not (playing and playing.game.is_below and playing.game.world.upgrades.has(UNDERTOW)):
        raise BadInputError("this panel is in the Undertow: add --start undertow")
    return playing


def _run(app: App, seconds: float) -> None:
    app.renderer.stage.set_visible(False)
    for _ in range(round(seconds / _STEP_S)):
        app.frame(_STEP_S)
    app.renderer.stage.set_visible(True)


def _stand(app: App, spot: Point) -> None:
    playing = in_the_undertow(app)
    for scene in INTRODUCTIONS:
        playing.story.plot.see(scene)
    walk_to(playing.game, spot)
    _run(app, 0.8)


def _look_at(spot: str, aside: Point, distance: float, section: str, app: App) -> None:
    """With the player `aside` of someone, and the band a little way into a section of the tune."""
    scene = in_the_undertow(app).scene
    (x, y, z), (east, north) = places(scene.show, spot)[0].at, on_the_ground(0, 1)
    while section and band_count(scene.show).section != section:
        _run(app, 0.5)
    _stand(app, (x + aside[0], y + aside[1]))
    # The camera looks at knee height, so it looks a little past them.
    scene.camera.visit((x + east * z, y + north * z), _LOOKS_S, distance)
    scene.show.prompter.address()


def _order(pad: str, drink: str, after_s: float, app: App) -> None:
    playing = in_the_undertow(app)
    _stand(app, playing.game.area.pads[pad].at)
    playing.scene.show.prompter.address()
    _run(app, 0.3)
    playing.game.send(Order(drink))
    _run(app, after_s - _SETTLING_S)


def _meet(scene: str, line: str, app: App) -> None:
    _stand(app, pad_that(in_the_undertow(app).game.site, INTRODUCTIONS[scene]).at)
    rehearse(scene, line, 0.8, app)


POSES: dict[str, Pose] = {
    "meet-eddie": partial(_meet, "meet_eddie", "eddie_2"),
    "meet-harry": partial(_meet, "meet_harry", "harry_4"),
    "meet-tommy": partial(_meet, "meet_tommy", "tommy_4"),
    "band": partial(_look_at, "bandstand.vibes", (-6.5, -4), 16, "a3"),
    "band-bridge": partial(_look_at, "bandstand.vibes", (-6.5, -4), 11, "b"),
    "applause": partial(_look_at, "dance_floor.couple_1", (-0.5, -4.5), 19, "solo"),
    "doc": partial(_look_at, "club_booth.seat_2", (1.7, -1.2), 9, ""),
    "sardines": partial(_look_at, "club_lounge.corner", (-1.6, 0.9), 10, ""),
    "inky": partial(_look_at, "inky_desk.seat", (1.7, -2.0), 9, ""),
    "al": partial(_order, "al_pad", SPECIAL, 2.5),
    "gus": partial(_order, "gus_pad", FOR_GUS, 4.6),
}
