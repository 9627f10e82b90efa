"""Pictures of the cut-scenes."""

from collections.abc import Callable
from functools import partial

from floe.app.app import App
from floe.app.story import Story
from floe.content.files import BadInputError

_STEP_S = 0.05


def rehearse(scene: str, moment: str, after_s: float, app: App) -> None:
    if not (playing := app.playing):
        return
    if playing.game.is_below == (scene == "whisper"):
        place, start = ("on the dock", "restaurant-built") if playing.game.is_below else ("below", "cellar")
        raise BadInputError(f"that scene is played {place}. Add --start {start}.")
    play_until(playing.story, scene, moment, after_s)


def play_until(story: Story, scene: str, moment: str, after_s: float) -> None:
    """Give the first answer to everything, until the line, cue or card named `moment` has had its time."""
    story.play(scene)
    while (director := story.director) and moment not in (
        director.beat.says,
        director.beat.cue,
        director.beat.card,
    ):
        if director.is_over:
            raise LookupError(f"the scene {scene} does not stop at {moment}")
        if director.choices:
            director.choose(director.choices[0])
        elif director.awaits_player and director.ready_for >= 0:
            director.press()
        else:
            director.advance(_STEP_S)
    for _ in range(round(after_s / _STEP_S)):
        story.advance(_STEP_S)


POSES: dict[str, Callable[[App], None]] = {
    "whisper": partial(rehearse, "whisper", "whisper_2", 3),
    "nightfall": partial(rehearse, "whisper", "hatch_shut", 3.5),
    "entrance": partial(rehearse, "whisper", "fugu_rises", 1.5),
    "offer": partial(rehearse, "whisper", "offer_5", 2),
    "tour": partial(rehearse, "tour", "tour_1", 2),
    "grow-room": partial(rehearse, "grow_room", "grow_1", 3),
    "farewell": partial(rehearse, "farewell", "farewell_4", 3),
    "leaving": partial(rehearse, "farewell", "floats_away", 0.3),
    "deed": partial(rehearse, "farewell", "deed_1", 3),
    "career": partial(rehearse, "farewell", "career", 7),
    "cast": partial(rehearse, "farewell", "credits", 9),
}
