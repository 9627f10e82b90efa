"""Pictures of the Undertow's rooms, and of the way in."""

from functools import partial

from floe.app.modes.campaign import Campaign
from floe.app.poses.story import play_until
from floe.content.files import BadInputError
from floe.lab.evening.errands import walk_to
from floe.sim.core.geometry import Point
from floe.sim.core.shop import reach
from floe.sim.undertow.way_in import MATCHBOOK, UNDERTOW

_DESK, _DOOR, _DOORS = (6.6, 5.5), (-3.6, -7.2), (-3.6, -22.6)


def _go(mode: Campaign, to: Point, *marks: str) -> None:
    """With just these turns of the story behind the player."""
    game, passed = mode.game, {mark for mark in (MATCHBOOK, UNDERTOW) if mode.game.world.upgrades.has(mark)}
    if not game.is_below or game.bosses_beaten < 2 or not passed <= set(marks):
        raise BadInputError("that picture is taken after the second boss. Add --bosses 2.")
    for mark in marks:
        reach(game.site, mark)
    walk_to(game, to)
    mode.sitting.set_afresh()


def _stand(at: Point, mode: Campaign, *, is_first_time: bool = False) -> None:
    _go(mode, at, MATCHBOOK, UNDERTOW)
    if not is_first_time:
        mode.sitting.story.plot.see("smoke")


def _scene(
    at: Point, marks: tuple[str, ...], scene: str, moment: str, after_s: float, mode: Campaign
) -> None:
    _go(mode, at, *marks)
    play_until(mode.sitting.story, scene, moment, after_s)


POSES = {
    "word": partial(_scene, _DESK, (), "word", "word_3", 1),
    "matchbook": partial(_scene, _DESK, (), "word", "matchbook", 1),
    "password": partial(_scene, _DOOR, (), "turned_away", "turned_away", 1),
    "doorman": partial(_scene, _DOOR, (MATCHBOOK,), "doorman", "let_in", 1),
    "door-opens": partial(_scene, _DOOR, (MATCHBOOK,), "doorman", "discovery", 0),
    "tunnel": partial(_stand, (-3.6, -19.6), is_first_time=True),
    "smoke": partial(_scene, _DOORS, (MATCHBOOK, UNDERTOW), "smoke", "door_swing", 0.4),
    "club": partial(_stand, (-14.2, -21.0)),
    "club-bar": partial(_stand, (-19.3, -20.6)),
    "club-lounge": partial(_stand, (-13.6, -26.6)),
    "harrys-office": partial(_stand, (-26.0, -20.4)),
    "card-room": partial(_stand, (-25.6, -28.2)),
    "vip-room": partial(_stand, (-14.6, -35.2)),
}
